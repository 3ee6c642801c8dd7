//! `glasshouse play`, and `glasshouse` alone.

use std::env;
use std::ffi::OsStr;

use clap::Args;

use super::flags::{Game, Look};
use crate::cartridge::Origin;
use crate::display::{Renderer, Size};
use crate::{Cartridge, Fault};

const CONTROLS: &str = "\
Controls:                keys               gamepad
  move                   arrows, WASD       D-pad, left stick
  act                    Space, Enter, X    south
  back                   Z, Backspace       east
  Game A, Game B         1, 2               start, north
  time, alarm, reset     3, 4, 0            west (time)
  pause                  Esc                select, guide, start in a game

The buttons on the shell can be clicked. F1 shows the keys; F5 to F8 switch the backdrop, ghost,
shadow and fade; Ctrl+Q quits.";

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
    #[command(flatten)]
    look: Look,
}

impl Play {
    pub(super) fn execute(self) -> Result<(), Fault> {
        self.open_window(&self.game.load()?)
    }

    pub(super) fn on_the_first_cartridge(mut self) -> Result<(), Fault> {
        let first = Origin::bundled().next().ok_or_else(|| Fault::new("this build has no cartridges"))?;
        self.game.cartridge = first.manifest()?.id.into_inner().into();
        self.execute()
    }

    #[cfg(feature = "desktop")]
    fn open_window(&self, cartridge: &Cartridge) -> Result<(), Fault> {
        use crate::desktop::{self, Launch};

        let launch = Launch {
            setup: self.game.setup(jiff::Timestamp::now().subsec_nanosecond().unsigned_abs().into()),
            size: self.size,
            renderer: self.renderer,
            effects: self.look.effects(),
            without_a_display: &self.screenshot_advice(),
        };
        desktop::play(cartridge, launch)
    }

    #[cfg(not(feature = "desktop"))]
    fn open_window(&self, _: &Cartridge) -> Result<(), Fault> {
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

fn shell_word(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    let is_plain = word.chars().all(|character| character.is_alphanumeric() || "-_./".contains(character));
    if is_plain { word.into_owned() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}
