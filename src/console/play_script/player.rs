//! Carries out a play script's commands on a console.

use std::path::Path;
use std::time::{Duration, Instant};

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use serde::Serialize;
use serde_json::{Map, Value};

use super::command::Command;
use super::{Files, expect};
use crate::audio::WavRecorder;
use crate::console::{Change, Console, store};
use crate::display::{Effects, Picture, Size};
use crate::{Cartridge, Fault};

/// Nearly a day of play.
const MOST_TICKS_IN_A_TEST: u64 = 5_000_000;
const LONGEST_TEST: Duration = Duration::from_secs(10);
/// More cues than this between two looks are not listed.
const MOST_HEARD: usize = 1 << 20;

pub(crate) struct Player<'a> {
    cartridge: &'a Cartridge,
    console: Console,
    files: Files<'a>,
    pub(crate) wav: Option<&'a mut WavRecorder>,
    /// Of screenshots.
    pub(crate) size: Size,
    pub(crate) effects: Effects,
    ticks: u64,
    start: Instant,
    /// Made for the first screenshot; most scripts take none.
    picture: Option<Picture>,
    /// Cues since the last `look`.
    heard: Vec<usize>,
}

#[derive(Serialize)]
struct Look<'a> {
    tick: u64,
    lit: Vec<&'a str>,
    cells: Map<String, Value>,
    text: Vec<String>,
    sounds: Vec<&'a str>,
    state: Map<String, Value>,
    moves: Vec<String>,
}

impl<'a> Player<'a> {
    pub(crate) fn new(cartridge: &'a Cartridge, console: Console, files: Files<'a>) -> Self {
        let [width, height] = cartridge.art.bezel.layout.size;
        let (size, effects) = (Size::clamped(width.into(), height.into()), Effects::default());
        Self {
            cartridge,
            console,
            files,
            wav: None,
            size,
            effects,
            ticks: 0,
            start: Instant::now(),
            picture: None,
            heard: Vec::new(),
        }
    }

    /// Gives the line to print, if the command has one.
    pub(super) fn obey(&mut self, command: Command<'_>) -> Result<Option<String>, Fault> {
        self.check_the_time()?;
        match command {
            Command::Look => return self.look().map(Some),
            Command::Press(seat, button) => {
                for held in [true, false] {
                    self.console.push(Change::Button { seat, button, held });
                    self.wait(1)?;
                }
            }
            Command::Hold(seat, button) => self.console.push(Change::Button { seat, button, held: true }),
            Command::Release(seat, button) => self.console.push(Change::Button { seat, button, held: false }),
            Command::Point(name) => {
                let catalogue = &self.cartridge.catalogue;
                let name = name
                    .map(|name| catalogue.thing(name).map(|thing| catalogue.name_of(thing)))
                    .transpose()
                    .map_err(Fault::new)?;
                self.console.push(Change::PointAt(name));
            }
            Command::PointerDown(down) => self.console.push(Change::PointerDown(down)),
            Command::Clock(time) => self.console.push(Change::Clock(time)),
            Command::Wait(ticks) => self.wait(ticks)?,
            Command::Move(text) => {
                let title = &self.cartridge.manifest.title.get_ref();
                return Err(Fault::new(format!(
                    "`{text}` is not a move: {title} has none, and is played with `press`"
                )));
            }
            Command::ExpectSegment { name, lit } => self.expect_segment(name, lit)?,
            Command::ExpectState { key, value } => {
                expect::check(&self.console.machine().state()?.into(), key, value).map_err(Fault::new)?;
            }
            Command::Save(path) => self.files.save(path, &self.console.machine().snapshot())?,
            Command::Load(path) => {
                let snapshot = self.files.load(path)?;
                self.console.restore(&snapshot).map_err(|fault| Fault::in_file(path.display(), fault))?;
            }
            Command::Rewind(ticks) => self.console.rewind(ticks)?,
            Command::Screenshot(_) if self.files.is_sealed() => {}
            Command::Screenshot(path) => self.screenshot(path)?,
        }
        Ok(None)
    }

    fn wait(&mut self, ticks: u64) -> Result<(), Fault> {
        self.wav.as_ref().map_or(Ok(()), |wav| wav.check_room(ticks))?;
        self.ticks += ticks;
        if self.files.is_sealed() && self.ticks > MOST_TICKS_IN_A_TEST {
            return Err(Fault::new(format!("a test runs for at most {MOST_TICKS_IN_A_TEST} ticks")));
        }
        for _ in 0..ticks {
            self.check_the_time()?;
            let cues = self.console.tick()?;
            self.heard.extend(cues.iter().take(MOST_HEARD - self.heard.len()));
            if let Some(wav) = &mut self.wav {
                wav.record_tick(cues)?;
            }
        }
        Ok(())
    }

    fn check_the_time(&self) -> Result<(), Fault> {
        if self.files.is_sealed() && self.start.elapsed() > LONGEST_TEST {
            return Err(Fault::new(format!("a test runs for at most {} seconds", LONGEST_TEST.as_secs())));
        }
        Ok(())
    }

    fn segment(&self, name: &str) -> Result<usize, Fault> {
        self.cartridge.catalogue.segments.index_of(name).map_err(Fault::new)
    }

    fn expect_segment(&self, name: &str, lit: bool) -> Result<(), Fault> {
        let (wanted, otherwise) = if lit { ("lit", "dark") } else { ("dark", "lit") };
        if self.console.machine().showing().lit[self.segment(name)?] != lit {
            return Err(Fault::new(format!("expected {name} to be {wanted}, but it is {otherwise}")));
        }
        Ok(())
    }

    fn look(&mut self) -> Result<String, Fault> {
        let machine = self.console.machine();
        let look = Look {
            tick: machine.world().tick,
            lit: machine.lit().collect(),
            cells: machine.cells().map(|(name, glyph)| (name, glyph.into())).collect(),
            text: machine.text().collect(),
            sounds: self.heard.drain(..).map(|sound| self.cartridge.catalogue.sounds.name(sound)).collect(),
            state: machine.state()?,
            moves: Vec::new(),
        };
        serde_json::to_string(&look).map_err(Fault::new)
    }

    fn screenshot(&mut self, path: &Path) -> Result<(), Fault> {
        let picture =
            self.picture.get_or_insert_with(|| Picture::with_effects(self.cartridge, self.size, self.effects));
        self.console.show_on(picture);
        let mut png = Vec::new();
        PngEncoder::new(&mut png)
            .write_image(&picture.rgba(), self.size.width, self.size.height, ExtendedColorType::Rgba8)
            .map_err(|error| Fault::in_file(path.display(), error))?;
        store::write_atomically(path, &png)
    }
}
