//! `glasshouse run`

use std::fs::File;
use std::io::{self, Read};
use std::iter;
use std::path::{Path, PathBuf};

use clap::Args;

use super::flags::GameFlags;
use super::link;
use super::outputs::{Force, Outputs};
use crate::audio::WavRecorder;
use crate::cartridge::{Cartridge, Origin};
use crate::console::play_script::{self, Files, Line, Output, PictureFlags, Runner, TestFlags};
use crate::console::{Console, Mode};
use crate::cores::Setup;
use crate::diagnostics::{Fault, terminal};
use crate::display::Size;
use crate::host::{Disk, Draft, Host};
use crate::language::Language;
use crate::protocol::Link;

const SCRIPTS: &str = "\
A play script has one command a line; # starts a comment. 60 ticks are a second.
  press BUTTON [SEAT]          down for one tick, up for one tick
  hold BUTTON [SEAT]           changes the button, as does `release`; no time passes
  point [NAME]                 puts the pointer on a segment or cell; also `pointer down`, `pointer up`
  clock [YYYY-MM-DD] HH:MM     sets the time and perhaps the date, which start at 2000-01-01 12:00
  switch NAME SETTING          moves one of a real handheld's switches, or sets a live option
  type TEXT                    with --console: types a name or an option, then Enter
  wait TICKS                   lets time pass
  move TEXT                    plays one entry of `moves`, then runs until a person must act
  refuse TEXT [=> WORDS]       fails the run unless the rules refuse that move, for such a reason
  await                        at a link's table: waits until this seat must act, or the game is over
  look                         prints one line of JSON
  expect lit|dark SEGMENT      fails the run unless true
  expect KEY VALUE             the same, for a key of `state`, such as score or players.0.name
  expect KEY OP VALUE          OP is <, <=, >, >=, != or contains
  expect cell NAME GLYPH       what a cell shows; \"\" is an empty cell
  expect text contains WORDS   the words are on the screen
  expect sound NAME            it has played since the last `look` or `expect sound`
  expect music NAME            that sound is looping; null for none
  save FILE, load FILE         save states
  rewind TICKS                 goes back in time
  screenshot FILE.png          the whole handheld
  gif FILE.gif                 its last ten seconds
  # run: FLAGS                 adds --seed, --set, --language, --console or the picture's flags
Buttons: up down left right a b game-a game-b time alarm reset menu

Example:
  printf 'press game-a\\npress left\\nexpect lit gardener.1\\nlook\\n' | glasshouse run green-house";

#[derive(Args)]
#[command(after_help = SCRIPTS)]
pub(super) struct Run {
    #[command(flatten)]
    game: GameFlags,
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
    /// The language of the game and the menus [default: en, whatever the system's]
    #[arg(long, value_name = "en|pt|ru")]
    language: Option<Language>,
    /// Mirror the game to a light-up board on that serial port
    #[arg(long, value_name = "PORT")]
    board: Option<String>,
    /// The size of screenshots in pixels [default: the bezel's own, such as 820x1100]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    look: PictureFlags,
}

type Lines<'a> = Box<dyn Iterator<Item = Result<Line, Fault>> + 'a>;

impl Run {
    pub(super) fn execute(self) -> Result<(), Fault> {
        let name = self.script_file().map_or("standard input".to_owned(), |path| path.display().to_string());
        let (mut console, lines) = match self.game.link()? {
            Some(link) => self.join(link, &name)?,
            None => self.switch_on(&name)?,
        };
        self.look.impose_on(&mut console.settings);
        console.picture_size = self.size.or(console.picture_size);

        let mut outputs = Outputs::new(&self.force);
        outputs.protect(console.cartridge().source.inputs().into_iter().chain(self.script_file().map(Path::to_owned)));
        self.record.iter().try_for_each(|path| outputs.reserve(path, Output::Replay))?;
        self.wav.iter().try_for_each(|path| outputs.reserve(path, Output::Wav))?;
        self.record.clone().map_or(Ok(()), |path| console.saves.record_to(path, &mut console.running.game))?;
        self.board.iter().try_for_each(|port| console.board.connect(port, &console.running.game, || ()))?;
        let draft = self.wav.as_deref().map(Draft::begin).transpose()?;
        let record = |draft: &Draft| {
            let file = draft.file().try_clone().map_err(|error| Fault::in_file(draft.path().display(), error))?;
            WavRecorder::create(draft.path(), file, console.cartridge().sounds.clone())
        };
        let mut wav = draft.as_ref().map(record).transpose()?;

        let beside = self.script_file().and_then(Path::parent).map(Path::to_owned);
        let allow = &|path: &Path, output| outputs.allow(path, output);
        let files = if self.replay.is_some() { Files::None } else { Files::Any { storage: &Disk, allow, beside } };
        let mut runner = Runner::new(console, files);
        runner.wav = wav.as_mut();
        let outcome = runner.play(&name, lines, &mut io::stdout().lock());
        let mut console = runner.console;
        console.board.finish(&console.running.game);
        // The sound and the replay up to a failed line are worth having, but not in place of whole ones.
        let is_wanted = |path: &Path| outcome.is_ok() || !path.metadata().is_ok_and(|old| old.len() > 0);
        let recorded =
            self.record.filter(|path| is_wanted(path)).map_or(Ok(()), |_| console.saves.finish(&console.running.game));
        let sound = wav.zip(draft).filter(|(_, draft)| is_wanted(draft.path()));
        let heard = sound.map_or(Ok(()), |(wav, draft)| wav.finish().and_then(|()| draft.commit()));
        outcome.and(recorded).and(heard)
    }

    fn switch_on<'a>(&self, name: &'a str) -> Result<(Console, Lines<'a>), Fault> {
        let mut cartridge = match self.language {
            Some(language) => Cartridge::load_in(language, self.game.locate()?)?,
            None => Cartridge::load(self.game.locate()?)?,
        };
        cartridge.source.notes.iter().for_each(terminal::tell);
        // A wrong option is told before a pipe is waited for.
        self.game.choices.setup(0).resolve_options(&cartridge)?;
        let (flags, lines) = self.open_script(name)?;
        if let (None, Some(language)) = (self.language, flags.language) {
            cartridge = Cartridge::load_in(language, cartridge.origin)?;
        }
        let setup = self.game.choices.applied_to(flags.setup(name, &cartridge, self.replay.is_some())?);
        let mode = match (self.console, flags.console) {
            (false, false) => Mode::NoMenus,
            // A stranger's script cannot ask to see the player's folders.
            (false, true) if self.replay.is_some() => Mode::Sealed,
            _ => Mode::Full,
        };
        self.look.check_against(&cartridge)?;
        Ok((flags.console(cartridge.into(), setup, mode, Host::desktop(|| ()))?, lines))
    }

    fn join<'a>(&self, link: Link, name: &'a str) -> Result<(Console, Lines<'a>), Fault> {
        link::refuse_any(&[("--record", self.record.is_some()), ("--replay", self.replay.is_some())])?;
        let switches = self.game.choices.for_a_link()?;
        let at_the_table = |flags: &TestFlags| {
            let mode = if self.console || flags.console { Mode::Full } else { Mode::NoMenus };
            let language = self.language.or(flags.language).unwrap_or_default();
            let (mut setup, host) = (Setup::default(), Host::desktop(|| ()));
            #[cfg(feature = "net")]
            let host = Host { network: Some(std::rc::Rc::new(crate::net::Internet(|| ()))), ..host };
            setup.choices.skips_menus = true;
            let blank = Cartridge::load_in(language, Origin::template("blank"))?;
            let mut console = flags.console(blank.into(), setup, mode, host)?;
            let switches = [flags.choices.for_a_link()?, switches.clone()].concat();
            link::take_the_seat(&mut console, link.clone(), switches).map(|()| console)
        };
        // A wrong link is told, and the seat is taken, before a pipe is waited for.
        let early = self.script_file().is_none().then(|| at_the_table(&TestFlags::default())).transpose()?;
        let (flags, lines) = self.open_script(name)?;
        Ok((early.filter(|_| flags.are_none()).map_or_else(|| at_the_table(&flags), Ok)?, lines))
    }

    fn script_file(&self) -> Option<&Path> {
        self.script.as_deref().or(self.replay.as_deref()).filter(|path| path.as_os_str() != "-")
    }

    /// A file is looked through first. Of a pipe, only what comes before the first command can be.
    fn open_script<'a>(&self, name: &'a str) -> Result<(TestFlags, Lines<'a>), Fault> {
        if self.script_file().is_some_and(Path::is_file) {
            // A stranger's file is refused whole, before any of it is played.
            let (lines, mut refusal) = (self.lines(name, self.replay.is_some())?, None);
            let flags = TestFlags::read(name, lines.inspect(|line| refusal = line.as_ref().err().cloned()));
            return refusal
                .filter(|_| self.replay.is_some())
                .map_or_else(|| Ok((flags?, self.lines(name, false)?)), Err);
        }
        let mut lines = self.lines(name, self.replay.is_some())?.peekable();
        let head =
            iter::from_fn(|| lines.next_if(|line| line.as_ref().is_ok_and(|(_, line)| play_script::is_idle(line))));
        // A board must light up before anything has been typed.
        let flags = if self.board.is_some() { TestFlags::default() } else { TestFlags::read(name, head)? };
        let rest = lines.map(move |line| match line? {
            (number, line) if play_script::run_flags(&line).is_some() => Err(Fault::at_line(
                name,
                number,
                "in a pipe, `# run:` must come before the first command, and cannot go with `--board`",
            )),
            line => Ok(line),
        });
        Ok((flags, Box::new(rest)))
    }

    fn lines<'a>(&self, name: &'a str, is_limited: bool) -> Result<Lines<'a>, Fault> {
        let script: Box<dyn Read> = match self.script_file() {
            Some(path) => Box::new(File::open(path).map_err(|error| Fault::in_file(name, error))?),
            None => Box::new(io::stdin()),
        };
        let lines = play_script::lines(name, script);
        Ok(if is_limited { Box::new(play_script::limit_a_replay(name, lines)) } else { Box::new(lines) })
    }
}
