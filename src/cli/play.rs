//! `glasshouse play`, and `glasshouse` alone.

use std::env;
use std::ffi::OsStr;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use clap::Args;

use super::flags::GameFlags;
use super::link;
use super::outputs::{Force, Outputs};
use super::printing::shell_word;
use crate::cartridge::{Cartridge, Origin};
use crate::console::play_script::{Choices, Output, PictureFlags};
use crate::console::store::Store;
use crate::console::{Console, Mode};
use crate::cores::Setup;
use crate::diagnostics::Fault;
use crate::display::{Renderer, Size};
use crate::host::Payload;
use crate::language::Language;

const CONTROLS: &str = "\
Controls:                keys               gamepad                         mouse
  move                   arrows, WASD       D-pad, left stick               the shell's buttons
  act                    Space, Enter, X    south
  back                   Z, Backspace       east
  Game A, Game B         1, 2               start, north
  time, alarm, reset     3, 4, 0            west (time)
  menu                   Esc                select, guide, start in a game  right button
  rewind, fast forward   hold R, F          hold a bumper                   hold the middle button

L is slow motion, M mutes, F9 makes a GIF, F11 fills the screen and F12 takes a screenshot. The menu
has all of these, and can remap them. F1 shows the keys; F5 to F8 switch the backdrop, ghost, shadow
and fade; Ctrl+Q quits. Drop a cartridge's folder or zip on the window to play it.

For authors: F2 opens the inspector, F3 steps one tick, and F4 runs or holds. With --watch, Ctrl+R
starts again from power-on.";

#[derive(Args)]
#[command(after_help = CONTROLS)]
pub(super) struct Play {
    #[command(flatten)]
    game: GameFlags,
    /// Load the cartridge again whenever one of its files is saved
    #[arg(long)]
    watch: bool,
    /// Write a play script that reproduces the game
    #[arg(long, value_name = "FILE", conflicts_with = "watch")]
    record: Option<PathBuf>,
    /// Watch such a script. It can read and write no file, and sets no score
    #[arg(long, value_name = "FILE", conflicts_with_all = ["watch", "record"])]
    replay: Option<PathBuf>,
    /// Mirror the game to a light-up board on that serial port
    #[arg(long, value_name = "PORT")]
    board: Option<String>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    window: WindowFlags,
}

#[derive(Args)]
#[command(next_help_heading = "Picture")]
pub(super) struct WindowFlags {
    /// The language of the games and the menus [default: as it is set in the menu, or else the system's]
    #[arg(long, value_name = "en|pt|ru", help_heading = None)]
    language: Option<Language>,
    /// Who is playing. One who is new is added [default: the one who was last chosen on the shelf]
    #[arg(long, value_name = "NAME", help_heading = None)]
    player: Option<String>,
    /// Where to listen for a board game's phones [default: on the local network]
    #[arg(long, value_name = "ADDR:PORT", help_heading = None, hide = !cfg!(feature = "net"))]
    #[arg(value_parser = super::flags::address_and_port)]
    listen: Option<SocketAddr>,
    /// Print each phone's link on standard error, besides showing its code
    #[arg(long, help_heading = None)]
    print_links: bool,
    /// The window's size in pixels [default: as you left it, or to fit the monitor]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Fill the monitor
    #[arg(long, alias = "fullscreen")]
    full_screen: bool,
    /// How the picture reaches the window
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    renderer: Renderer,
    #[command(flatten)]
    look: PictureFlags,
}

impl Play {
    pub(super) fn execute(self) -> Result<(), Fault> {
        if let Some(link) = self.game.link()? {
            let (records, replays) = (self.record.is_some(), self.replay.is_some());
            link::refuse_any(&[("--watch", self.watch), ("--record", records), ("--replay", replays)])?;
            let switches = self.game.choices.for_a_link()?;
            // With no display the seat is left free, for a browser to take.
            return self.window.open("LINK".as_ref(), &Choices::default(), Console::on_the_shelf, |console| {
                link::take_the_seat(console, link, switches).and_then(|()| self.connect_the_board(console))
            });
        }
        let (origin, name) = (self.game.locate()?, self.game.cartridge.as_os_str());
        if let Some(folder) = origin.path().filter(|_| origin.is_a_collection()) {
            return self.window.on_the_shelf(Some(folder));
        }
        if self.watch {
            if origin.path().is_none_or(|path| Payload::holding(path).is_some()) {
                let id = shell_word(name);
                return Err(Fault::new(format!(
                    "{id} is built in, so it has no files to watch; copy it with `glasshouse new DIR --from {id}`"
                )));
            }
            // There is no point in waiting for edits to what is no cartridge at all.
            origin.source()?;
        }
        let switch_on = |setup: Setup, store: Store, language: Language| {
            let mut console = match self.watch {
                true => Console::watching(origin, setup, store, language)?,
                false => Console::new(Rc::new(Cartridge::load_in(language, origin)?), setup, Mode::Full, store)?,
            };
            self.replay.iter().try_for_each(|replay| console.open_a_replay(replay, self.game.choices.setup(0)))?;
            let mut outputs = Outputs::new(&self.force);
            outputs.protect(console.cartridge().source.inputs());
            self.record.iter().try_for_each(|path| outputs.allow(path, Output::Replay))?;
            self.connect_the_board(&mut console).map(|()| console)
        };
        self.window.open(name, &self.game.choices, switch_on, |console| {
            self.record.clone().map_or(Ok(()), |path| console.saves.record_to(path, &mut console.running.game))?;
            if !self.watch && self.replay.is_none() {
                console.welcome();
            }
            Ok(())
        })
    }

    #[cfg_attr(not(feature = "desktop"), allow(unused_variables))]
    fn connect_the_board(&self, console: &mut Console) -> Result<(), Fault> {
        #[cfg(feature = "desktop")]
        if let Some(port) = &self.board {
            console.board.connect(port, &console.running.game, crate::desktop::wake)?;
        }
        Ok(())
    }
}

impl WindowFlags {
    /// With no command: the game that the program was exported with, or else the shelf.
    pub(super) fn execute(self) -> Result<(), Fault> {
        let Some(payload) = Payload::own() else { return self.on_the_shelf(None) };
        let (game, force) = (GameFlags { cartridge: payload.game(), ..GameFlags::default() }, Force::default());
        Play { game, watch: false, record: None, replay: None, board: None, force, window: self }.execute()
    }

    fn on_the_shelf(&self, adding: Option<&Path>) -> Result<(), Fault> {
        let first = Origin::bundled().next().ok_or_else(|| Fault::new("this build has no cartridges"))?.manifest()?;
        self.open(first.id.get_ref().as_ref(), &Choices::default(), Console::on_the_shelf, |console| {
            adding.into_iter().for_each(|folder| console.shelve(folder, true));
            Ok(())
        })
    }

    /// `begin` is called once there is a display to play on.
    #[cfg(feature = "desktop")]
    fn open(
        &self,
        cartridge: &OsStr,
        choices: &Choices,
        switch_on: impl FnOnce(Setup, Store, Language) -> Result<Console, Fault>,
        begin: impl FnOnce(&mut Console) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        use crate::cores::tabletop::settings::SEATS;
        use crate::desktop::{self, Desktop};
        use crate::diagnostics::case;

        #[cfg(feature = "net")]
        let lobby = Some(Rc::new(crate::net::room::Listening {
            address: self.listen,
            prints_links: self.print_links,
            wake: desktop::wake,
        }) as _);
        #[cfg(not(feature = "net"))]
        let lobby = match self.listen {
            Some(_) => return Err(Fault::new("this build cannot listen, since it lacks the `net` feature")),
            None => None,
        };
        let mut store = Store::open(crate::host::Host { lobby, ..desktop::host() });
        let setup = choices.setup((store.host.clock)().subsec_nanosecond().unsigned_abs().into());
        let setup = Setup { clock: store.host.local_time(), ..setup };
        let language = self.language.unwrap_or_else(|| store.language());
        if let Some(name) = &self.player {
            store = crate::console::Players::impose(store, name, language)?;
        }
        let sets_the_seats = setup.choices.written.iter().any(|(option, _)| case::same(option, SEATS));
        // A cartridge's fault matters more than a missing display, so the console comes before the window.
        let mut console = switch_on(setup, store, language)?;
        crate::limits::watchdog::disarm();
        self.look.check_against(console.cartridge())?;
        let desktop = Desktop::connect().map_err(|cause| no_window(&cause, cartridge))?;
        self.look.impose_on(&mut console.settings);
        // A size that is asked for is not to be overruled by a full screen that was remembered.
        console.settings.full_screen = self.full_screen || console.settings.full_screen && self.size.is_none();
        console.running.keeps_its_seed = choices.seed.is_some();
        console.running.presses.switch_it_on = true;
        console.phones.is_asked_for = sets_the_seats;
        begin(&mut console)?;
        desktop.play(console, self.size, self.renderer)
    }

    #[cfg(not(feature = "desktop"))]
    fn open(
        &self,
        cartridge: &OsStr,
        _: &Choices,
        _: impl FnOnce(Setup, Store, Language) -> Result<Console, Fault>,
        _: impl FnOnce(&mut Console) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        Err(no_window("this build has no window, since it lacks the `desktop` feature", cartridge))
    }
}

fn no_window(cause: &str, cartridge: &OsStr) -> Fault {
    // It may have been started from a checkout, and not be on the PATH.
    let program = shell_word(&env::args_os().next().unwrap_or_else(|| "glasshouse".into()));
    let cartridge = shell_word(cartridge);
    Fault::new(format!(
        "{cause}. This needs none, and writes a screenshot:\n  \
             printf 'press game-a\\nwait 400\\nscreenshot glasshouse.png\\n' | {program} run {cartridge}"
    ))
}
