//! `glasshouse run`

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use clap::Args;

use super::flags::{Game, Look};
use crate::audio::WavRecorder;
use crate::console::play_script::{self, Files, Player};
use crate::console::{Console, Reach};
use crate::display::Size;
use crate::{Cartridge, Fault};

const LANGUAGE: &str = "\
A play script has one command a line; # starts a comment. 60 ticks are a second.
  press BUTTON [SEAT]          down for one tick, up for one tick
  hold BUTTON [SEAT]           changes the button, as does `release`; no time passes
  point [NAME]                 puts the pointer on a segment or cell; also `pointer down`, `pointer up`
  clock HH:MM                  sets the time of day, which starts at 12:00
  wait TICKS                   lets time pass
  move TEXT                    plays one entry of `moves`, then runs until a person must act
  refuse TEXT [=> WORDS]       fails the run unless the rules refuse that move, for such a reason
  look                         prints one line of JSON
  expect lit|dark SEGMENT      fails the run unless true
  expect KEY VALUE             the same, for a dotted path into `state`
  save FILE, load FILE         save states
  rewind TICKS                 goes back in time
  screenshot FILE.png          the whole handheld
  gif FILE.gif                 its last ten seconds
Buttons: up down left right a b game-a game-b time alarm reset menu

Example:
  printf 'press game-a\\npress left\\nexpect lit gardener.1\\nlook\\n' | glasshouse run green-house";

#[derive(Args)]
#[command(after_help = LANGUAGE)]
pub(super) struct Run {
    #[command(flatten)]
    game: Game,
    /// The play script [default: standard input]
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// The same, for a script that you do not trust: it may not read or write files
    #[arg(long, value_name = "FILE", conflicts_with = "script")]
    replay: Option<PathBuf>,
    /// Write a replay of the game, however the script plays it
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Write what the speaker would play
    #[arg(long, value_name = "FILE")]
    wav: Option<PathBuf>,
    /// Add the console, as in the window: `menu` opens its menus, and ending a game needs a second press
    #[arg(long)]
    console: bool,
    /// Mirror the game to a light-up board on that serial port
    #[arg(long, value_name = "PORT")]
    board: Option<String>,
    /// The size of screenshots in pixels [default: the bezel's own, such as 820x1100]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    #[command(flatten)]
    look: Look,
}

impl Run {
    pub(super) fn execute(self) -> Result<(), Fault> {
        let cartridge = Cartridge::load(self.game.locate()?)?;
        let reach = if self.console { Reach::Everything } else { Reach::NoMenus };
        let mut console = Console::new(cartridge.into(), self.game.choices.for_a_script(), reach)?;
        self.look.impose_on(&mut console.settings);
        console.picture_size = self.size;
        let (name, script) = self.open_script()?;
        self.record.map_or(Ok(()), |path| console.record_to(path))?;
        self.board.map_or(Ok(()), |port| console.mirror_to(&port, || ()))?;
        let mut wav =
            self.wav.map(|path| WavRecorder::create(&path, console.cartridge().sounds.clone())).transpose()?;

        let mut player = Player::new(console, if self.replay.is_some() { Files::None } else { Files::Disk });
        player.wav = wav.as_mut();
        let outcome = play_script::obey(&name, script, &mut player, &mut io::stdout().lock());
        player.console.let_the_board_catch_up();
        // The sound and the replay up to a failed line are worth having.
        let recorded = player.console.finish_recording();
        outcome.and(recorded).and(wav.map_or(Ok(()), WavRecorder::finish))
    }

    fn open_script(&self) -> Result<(String, Box<dyn Read>), Fault> {
        let Some(path) = self.script.as_ref().or(self.replay.as_ref()).filter(|path| path.as_os_str() != "-") else {
            return Ok(("standard input".to_owned(), Box::new(io::stdin())));
        };
        let file = File::open(path).map_err(|error| Fault::in_file(path.display(), error))?;
        Ok((path.display().to_string(), Box::new(file)))
    }
}
