//! One game on a server. It alone has the whole position, and gives out only what a seat may see.

use std::sync::Arc;

use super::{Entry, Hosted};
use crate::cores::tabletop::matches::{PackedView, Update};
use crate::cores::tabletop::settings::Settings;
use crate::cores::tabletop::{Level, Outcome, Presentation, Rules, Seen};
use crate::diagnostics::Fault;
use crate::machine::{BadMove, BotSearch};

pub(crate) trait Referee: Send + Sync {
    fn copy(&self) -> Box<dyn Referee>;

    /// `None` once the game is over.
    fn to_move(&self) -> Option<usize>;

    fn turns(&self) -> u32;

    fn winners(&self) -> Vec<usize>;

    /// Whether two seats can be given different views.
    fn has_secret_hands(&self) -> bool;

    /// The move's usual name. It goes by what the seat on turn can see, so a refusal gives nothing away.
    fn read_move(&self, text: &str) -> Result<String, BadMove>;

    /// Those of the seat on turn.
    fn moves(&self) -> Vec<String>;

    fn idle_move(&self) -> String;

    fn bot_search(&self, level: Level, seed: u64) -> BotSearch;

    /// Plays a move or a resignation.
    fn enter(&mut self, entry: &Entry) -> Result<(), Fault>;

    /// The last step as that seat, or else a watcher, may know it.
    fn view(&self, viewer: Option<usize>) -> PackedView;

    /// How long the last step takes to show.
    fn ticks_to_show(&self) -> u32;
}

pub(super) struct Refereed<G: Presentation> {
    game: Arc<Hosted<G>>,
    settings: Settings,
    position: G::Position,
    /// Those of the last step, each with the position just after it.
    events: Vec<(G::Position, <G::Position as Rules>::Event)>,
    turns_before: u32,
    resigned: Vec<usize>,
}

impl<G: Presentation> Refereed<G> {
    pub(super) fn begin(game: Arc<Hosted<G>>, settings: Settings, mut position: G::Position) -> Self {
        let mut events = Vec::new();
        position.begin(&mut |position, event| events.push((position.clone(), event)));
        position.set_watched(|_| true);
        Self { game, settings, position, events, turns_before: 0, resigned: Vec::new() }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.position.outcome().or_else(|| self.settings.outcome_after(&self.resigned))
    }

    fn as_the_mover_sees_it(&self) -> G::Position {
        self.position.seen_by(Some(self.position.to_move()))
    }
}

impl<G: Presentation> Referee for Refereed<G> {
    fn copy(&self) -> Box<dyn Referee> {
        Box::new(Self {
            game: Arc::clone(&self.game),
            settings: self.settings.clone(),
            position: self.position.clone(),
            events: Vec::new(),
            turns_before: self.position.turns(),
            resigned: self.resigned.clone(),
        })
    }

    fn to_move(&self) -> Option<usize> {
        self.outcome().is_none().then(|| self.position.to_move())
    }

    fn turns(&self) -> u32 {
        self.position.turns()
    }

    fn winners(&self) -> Vec<usize> {
        self.outcome().into_iter().flat_map(Outcome::winners).collect()
    }

    fn has_secret_hands(&self) -> bool {
        self.position.has_secret_hands()
    }

    fn read_move(&self, text: &str) -> Result<String, BadMove> {
        let seen = self.as_the_mover_sees_it();
        seen.read_move(text).map(|chosen| seen.name_of(&chosen))
    }

    fn moves(&self) -> Vec<String> {
        let seen = self.as_the_mover_sees_it();
        seen.moves().iter().map(|legal| seen.name_of(legal)).collect()
    }

    fn idle_move(&self) -> String {
        self.position.name_of(&self.position.idle_move())
    }

    fn bot_search(&self, level: Level, seed: u64) -> BotSearch {
        level.search_in_slices(self.as_the_mover_sees_it(), seed, 0)
    }

    fn enter(&mut self, entry: &Entry) -> Result<(), Fault> {
        (self.events, self.turns_before) = (Vec::new(), self.position.turns());
        match entry {
            Entry::Deal { .. } => return Err(Fault::new("it is dealt in the middle of a game")),
            Entry::Resignation { seat } => self.resigned.push(*seat),
            Entry::Move { text, stir, .. } => {
                G::stir(&mut self.position, &mut (*stir).into());
                let (chosen, events) = (self.position.read_move(text).map_err(Fault::new)?, &mut self.events);
                // It is legal, or it would not have been read.
                let _ = self.position.apply(&chosen, &mut |position, event| events.push((position.clone(), event)));
            }
        }
        self.position.check_for_a_fault()
    }

    fn view(&self, viewer: Option<usize>) -> PackedView {
        Update::of(viewer, &self.position, &self.events, self.turns_before, &[]).pack::<G>()
    }

    fn ticks_to_show(&self) -> u32 {
        let length =
            |(position, event): &(G::Position, _)| self.game.0.narrate(&Seen::by(None, position), event).length;
        self.events.iter().map(length).sum::<u32>() * self.settings.beat / 4
    }
}
