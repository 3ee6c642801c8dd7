//! `glasshouse play`, and `glasshouse` alone.

use std::env;

use clap::Args;

use super::flags::{Game, Look};
use super::shell_word;
use crate::Fault;
use crate::cartridge::Origin;
use crate::console::store::Shelf;
use crate::display::{Renderer, Size};

const CONTROLS: &str = "\
Controls:                keys               gamepad
  move                   arrows, WASD       D-pad, left stick
  act                    Space, Enter, X    south
  back                   Z, Backspace       east
  Game A, Game B         1, 2               start, north
  time, alarm, reset     3, 4, 0            west (time)
  pause                  Esc                select, guide, start in a game

The buttons on the shell can be clicked. F1 shows the keys; F5 to F8 switch the backdrop, ghost,
shadow and fade; Ctrl+Q quits. Drop a cartridge's folder or zip on the window to play it.

For authors: F2 opens the inspector, F3 steps one tick, and F4 runs or holds. With --watch, Ctrl+R
starts again from power-on.";

#[derive(Args, Default)]
#[command(after_help = CONTROLS)]
pub(super) struct Play {
    #[command(flatten)]
    game: Game,
    /// The window's size in pixels [default: to fit the monitor]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// How the picture reaches the window
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    renderer: Renderer,
    /// Load the cartridge again whenever one of its files is saved
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    look: Look,
}

impl Play {
    pub(super) fn execute(self) -> Result<(), Fault> {
        let origin = self.game.locate()?;
        if self.watch {
            if matches!(origin, Origin::Bundled(_)) {
                let id = shell_word(self.game.cartridge.as_os_str());
                return Err(Fault::new(format!(
                    "{id} is built in, so it has no files to watch; copy it with `glasshouse new DIR --from {id}`"
                )));
            }
            // There is no point in waiting for edits to what is no cartridge at all.
            origin.source()?;
        }
        self.open_window(origin, None)
    }

    pub(super) fn on_the_first_cartridge(mut self) -> Result<(), Fault> {
        let first = Origin::bundled().next().ok_or_else(|| Fault::new("this build has no cartridges"))?;
        self.game.cartridge = first.manifest()?.id.into_inner().into();
        self.open_window(first, Shelf::find().cartridges().iter().find_map(|origin| origin.manifest().err()))
    }

    #[cfg(feature = "desktop")]
    fn open_window(&self, origin: Origin, notice: Option<Fault>) -> Result<(), Fault> {
        use crate::desktop::{self, Launch};

        let launch = Launch {
            setup: self.game.choices.setup(jiff::Timestamp::now().subsec_nanosecond().unsigned_abs().into()),
            size: self.size,
            renderer: self.renderer,
            effects: self.look.effects(),
            is_watching: self.watch,
            notice,
            without_a_display: &self.screenshot_advice(),
        };
        desktop::play(origin, launch)
    }

    #[cfg(not(feature = "desktop"))]
    fn open_window(&self, _: Origin, _: Option<Fault>) -> Result<(), Fault> {
        Err(Fault::new(format!(
            "this build has no window, since it lacks the `desktop` feature. {}",
            self.screenshot_advice()
        )))
    }

    fn screenshot_advice(&self) -> String {
        // It may have been started from a checkout, and not be on the PATH.
        let program = shell_word(&env::args_os().next().unwrap_or_else(|| "glasshouse".into()));
        let cartridge = shell_word(self.game.cartridge.as_os_str());
        format!(
            "This needs none, and writes a screenshot:\n  \
             printf 'press game-a\\nwait 400\\nscreenshot glasshouse.png\\n' | {program} run {cartridge}"
        )
    }
}
