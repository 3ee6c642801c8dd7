//! The kinds of rules that a cartridge can name, and switching one on.

pub(crate) mod adventure;
pub(crate) mod cell;
pub(crate) mod games;
pub(crate) mod grid;
mod guide;
mod mirror;
mod pen;
mod sandbox;
pub(crate) mod script;
mod sm5xx;
pub(crate) mod tabletop;

use std::rc::Rc;
#[cfg(feature = "net")]
use std::sync::Arc;

use self::adventure::story::Story;
pub(crate) use self::adventure::{MOST_STATES, Solution, Verdict, solve};
use self::games::evolution::Evolution;
use self::games::robots::Robots;
use self::games::skirmish::Skirmish;
pub(crate) use self::guide::{Affordance, Attention, Field, Form, Guide, Prompt};
pub(crate) use self::mirror::{Figure, Mirror};
pub(crate) use self::sm5xx::Firmware;
#[cfg(feature = "net")]
use self::tabletop::hosted::HostedGame;
use self::tabletop::news::Arrival;
use self::tabletop::phones::PhoneTable;
use self::tabletop::scripted::Scripted;
pub(crate) use self::tabletop::{Contest, Level, Played};
use crate::cartridge::{Cartridge, Choices, Manifest};
use crate::diagnostics::{Fault, Findings, case, spelling};
use crate::machine::{Battery, Core, Input, LocalTime, Machine, Options, Random, World};

pub(crate) type Construct = fn(&Cartridge, &Options) -> Result<Box<dyn Core>, Fault>;
type Arrange = fn(&Cartridge, Options) -> Result<Contest, Fault>;
type ReadTheStory = fn(&Cartridge) -> Result<Story, Fault>;
type Join = fn(&Cartridge, &Options, &Arrival) -> Result<Box<dyn Core>, Fault>;
#[cfg(feature = "net")]
type HostAGame = fn(&Cartridge) -> Result<Arc<dyn HostedGame>, Fault>;
type FindGuide = fn(&Machine) -> Option<Box<dyn Guide + '_>>;
type FindPhones = fn(&Machine) -> Option<Box<dyn PhoneTable + '_>>;

struct CoreKind {
    name: &'static str,
    construct: Construct,
    /// Finds every fault in the rules that shows without playing.
    check: fn(&Cartridge, &mut Findings),
    board: Option<BoardKind>,
    story: Option<ReadTheStory>,
    /// `None` unless it can be played by pointing alone.
    guide: Option<FindGuide>,
}

/// What only a board game can do.
struct BoardKind {
    contest: Arrange,
    join: Join,
    phones: FindPhones,
    #[cfg(feature = "net")]
    host: HostAGame,
}

const CORES: [CoreKind; 7] = [
    CoreKind { name: "script", construct: script::load, check: script::check, board: None, story: None, guide: None },
    CoreKind {
        name: "adventure",
        construct: adventure::load,
        check: adventure::check,
        board: None,
        story: Some(adventure::story),
        guide: Some(adventure::guide),
    },
    CoreKind { name: "sm5xx", construct: sm5xx::load, check: sm5xx::check, board: None, story: None, guide: None },
    board_game::<Scripted>("board"),
    board_game::<Robots>("robots"),
    board_game::<Evolution>("evolution"),
    board_game::<Skirmish>("skirmish"),
];

const fn board_game<G: tabletop::Presentation>(name: &'static str) -> CoreKind {
    CoreKind {
        name,
        construct: tabletop::load::<G>,
        check: tabletop::check::<G>,
        board: Some(BoardKind {
            contest: tabletop::contest::<G>,
            join: tabletop::join::<G>,
            phones: tabletop::phones::<G>,
            #[cfg(feature = "net")]
            host: tabletop::hosted::host::<G>,
        }),
        story: None,
        guide: Some(tabletop::guide::<G>),
    }
}

#[cfg(test)]
pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    CORES.iter().map(|core| core.name)
}

fn core_of(cartridge: &Cartridge) -> Result<&'static CoreKind, Fault> {
    let name = &cartridge.manifest.core;
    let unknown =
        || cartridge.manifest.fault(name, spelling::unknown("core", name.get_ref(), CORES.map(|core| core.name)));
    CORES.iter().find(|core| case::same(core.name, name.get_ref().trim())).ok_or_else(unknown)
}

pub(crate) fn check(cartridge: &Cartridge, findings: &mut Findings) {
    let name = &cartridge.manifest.core;
    // A missing one has been told of.
    if !name.span().is_empty() {
        findings.keep(core_of(cartridge));
    }
    // The core that was probably meant still has faults to find.
    let meant = spelling::nearest(name.get_ref().trim(), CORES.map(|core| core.name));
    CORES.iter().filter(|core| Some(core.name) == meant).for_each(|core| (core.check)(cartridge, findings));
}

/// Whether a game that is neither `playing` nor `over` is kept. Of the other cores, that is only a title or a menu.
pub(crate) fn resumes_when_idle(cartridge: &Cartridge) -> bool {
    cartridge.manifest.resume_when_idle && core_of(cartridge).is_ok_and(|core| core.name == "script")
}

pub(crate) fn is_a_board_game(cartridge: &Cartridge) -> bool {
    names_a_board_game(&cartridge.manifest)
}

pub(crate) fn names_a_board_game(manifest: &Manifest) -> bool {
    CORES.iter().any(|core| core.board.is_some() && case::same(core.name, manifest.core.get_ref().trim()))
}

fn board_of(cartridge: &Cartridge) -> Result<&'static BoardKind, Fault> {
    let is_none = || Fault::new(format!("{} is not a board game", cartridge.manifest.title.get_ref()));
    core_of(cartridge)?.board.as_ref().ok_or_else(is_none)
}

#[cfg(feature = "net")]
pub(crate) fn host(cartridge: &Cartridge) -> Result<Arc<dyn HostedGame>, Fault> {
    (board_of(cartridge)?.host)(cartridge)
}

pub(crate) fn is_played_by_pointing(manifest: &Manifest) -> bool {
    CORES.iter().any(|core| core.guide.is_some() && case::same(core.name, manifest.core.get_ref().trim()))
}

/// Puts a question to the game's guide. `None` if it has none, or its rules fail.
pub(crate) fn ask_the_guide<T>(machine: &Machine, question: impl FnOnce(&dyn Guide) -> T) -> Option<T> {
    let guide = || CORES.iter().find_map(|core| core.guide?(machine));
    Fault::contain(|| Ok(guide().map(|guide| question(&*guide)))).ok()?
}

/// `None` unless it is a board game that is held on this handheld.
pub(crate) fn phone_table(machine: &Machine) -> Option<Box<dyn PhoneTable + '_>> {
    CORES.iter().find_map(|core| (core.board.as_ref()?.phones)(machine))
}

pub(crate) fn contest(cartridge: &Cartridge, setup: &Setup) -> Result<Contest, Fault> {
    let no_bots = || Fault::new(format!("{} has no bots; only the board games do", cartridge.manifest.title.get_ref()));
    (core_of(cartridge)?.board.as_ref().ok_or_else(no_bots)?.contest)(cartridge, setup.resolve_options(cartridge)?)
}

pub(crate) fn story_to_solve(cartridge: &Cartridge) -> Result<Story, Fault> {
    let no_story =
        || Fault::new(format!("{} has no story to solve; only adventures do", cartridge.manifest.title.get_ref()));
    core_of(cartridge)?.story.ok_or_else(no_story)?(cartridge)
}

/// What a light-up board shows of the game. `None` unless it is Cat Arena's kind.
pub(crate) fn mirror(machine: &Machine) -> Option<Mirror> {
    Fault::contain(|| Ok(tabletop::mirror::<Skirmish>(machine))).ok()?
}

/// How a machine is switched on. The default is seed 0 and the cartridge's own options, at 12:00 on 2000-01-01.
#[derive(Debug, Clone, Default)]
pub struct Setup {
    pub(crate) seed: u64,
    pub(crate) choices: Choices,
    pub(crate) clock: LocalTime,
    pub(crate) battery: Battery,
    /// See [`World::roster`].
    pub(crate) roster: Vec<String>,
    /// See [`World::offers_online`].
    pub(crate) offers_online: bool,
    pub(crate) offers_phones: bool,
    /// For a seat at a distant table.
    pub(crate) arrival: Option<Arrival>,
}

impl Setup {
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    pub(crate) fn resolve_options(&self, cartridge: &Cartridge) -> Result<Options, Fault> {
        let mut options = cartridge.resolve_options(&self.choices)?;
        if is_a_board_game(cartridge) {
            tabletop::names::seat_the_player(&mut options, &self.roster);
        }
        Ok(options)
    }

    /// Only what no record or save holds, but a game needs in order to go the same way again.
    pub(crate) fn surroundings(&self) -> Self {
        let (roster, arrival) = (self.roster.clone(), self.arrival.clone());
        Self {
            roster,
            offers_online: self.offers_online,
            offers_phones: self.offers_phones,
            arrival,
            ..Self::default()
        }
    }

    /// For another cartridge, which declares other options.
    pub(crate) fn without_options(self) -> Self {
        Self { choices: Choices { written: Vec::new(), ..self.choices }, ..self }
    }
}

impl Machine {
    /// Switches a cartridge on.
    pub fn power_on(cartridge: &Cartridge, setup: &Setup) -> Result<Self, Fault> {
        let construct = |cartridge: &Cartridge, options: &Options| match &setup.arrival {
            Some(arrival) => (board_of(cartridge)?.join)(cartridge, options, arrival),
            None => (core_of(cartridge)?.construct)(cartridge, options),
        };
        core_of(cartridge).and_then(|_| Self::power_on_with(construct, cartridge, setup))
    }

    pub(crate) fn power_on_with(
        construct: impl FnOnce(&Cartridge, &Options) -> Result<Box<dyn Core>, Fault>,
        cartridge: &Cartridge,
        setup: &Setup,
    ) -> Result<Self, Fault> {
        let mut world = World::default();
        world.options = setup.resolve_options(cartridge)?;
        world.input = Input::at(setup.clock);
        world.random = Random::seeded(setup.seed);
        (world.battery, world.roster) = (setup.battery.clone(), setup.roster.clone());
        world.offers_online = setup.offers_online;
        world.offers_phones = setup.offers_phones;
        Self::start(Rc::clone(&cartridge.catalogue), Fault::contain(|| construct(cartridge, &world.options))?, world)
    }
}
