//! The table of handhelds: each one's files, screens and wiring, as MAME's contributors recorded them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::cartridge::{ClockCells, Decay, Drive, InputPin, Model, OutputPin};
use crate::diagnostics::case;
use crate::language::{Joint, Language, Message, message};

static TABLE: LazyLock<Vec<Handheld>> =
    LazyLock::new(|| serde_json::from_str(include_str!("handhelds.json")).unwrap_or_default());

/// The segment of a lamp behind the glass.
const LAMP: &str = "led";
const SERIES: [&str; 2] = ["Game & Watch: ", "Micro Vs. System: "];
/// The letters that a button's name has room for.
const LONGEST_NAME: usize = 16;
const SHAPE_OF_OUR_DRAWING: f32 = 10.0 / 7.0;
const SIGNS: [(&str, &str); 7] =
    [("+", "plus"), ("-", "minus"), ("×", "times"), ("÷", "divide"), ("=", "equals"), ("%", "percent"), (".", "point")];

#[derive(Debug, Deserialize)]
pub(crate) struct Handheld {
    /// The name of its zip.
    pub(crate) set: &'static str,
    /// The set that it shares files with.
    pub(crate) parent: Option<&'static str>,
    pub(crate) title: String,
    pub(crate) maker: &'static str,
    /// It may end in `?`.
    pub(crate) year: &'static str,
    pub(crate) chip: Model,
    pub(super) sound: Sound,
    pub(super) decay: Decay,
    pub(crate) screens: Vec<Screen>,
    /// Whether its screens are black, with segments that let light through.
    #[serde(default)]
    pub(crate) inverted: bool,
    pub(crate) files: Vec<File>,
    /// What older releases of MAME had in place of the file of that role.
    #[serde(default)]
    older_files: Vec<File>,
    pub(super) at_rest: BTreeMap<InputPin, u8>,
    pub(crate) buttons: Vec<Button>,
    pub(super) switches: Vec<Switch>,
    pub(super) led: Option<OutputPin>,
    pub(super) clock_ram: Option<ClockCells>,
}

#[derive(Debug, Deserialize)]
pub(super) struct Sound {
    pub(super) r: Drive,
    pub(super) piezo: Vec<OutputPin>,
}

#[derive(Debug, Deserialize)]
pub(crate) struct Screen {
    /// The role of its file.
    pub(crate) file: &'static str,
    /// In MAME's pixels.
    pub(crate) width: u16,
    pub(crate) height: u16,
}

#[derive(Debug, Deserialize)]
pub(crate) struct File {
    /// `program`, `melody`, `effects`, or `screen` and perhaps which.
    pub(crate) role: &'static str,
    pub(crate) name: &'static str,
    pub(crate) size: u64,
    #[serde(with = "hex")]
    crc32: [u8; 4],
}

#[derive(Debug, Deserialize)]
pub(crate) struct Button {
    pub(crate) role: &'static str,
    pub(crate) label: &'static str,
    pub(crate) select: Vec<OutputPin>,
    pub(crate) pin: InputPin,
    /// Only if it is the second's.
    pub(crate) player: Option<u8>,
    /// Its port and mask, as in `IN.1/4`, by which artwork names it.
    pub(super) mame: &'static str,
}

#[derive(Debug, Deserialize)]
pub(super) struct Switch {
    pub(super) label: &'static str,
    pub(super) select: Vec<OutputPin>,
    /// A choice's value goes on these, lowest bit first.
    pub(super) pins: Vec<InputPin>,
    pub(super) default: u8,
    pub(super) choices: BTreeMap<&'static str, u8>,
}

impl Handheld {
    pub(crate) fn all() -> &'static [Self] {
        &TABLE
    }

    pub(crate) fn called(set: &str) -> Option<&'static Self> {
        Self::all().iter().find(|handheld| case::same(handheld.set, set))
    }

    /// Without the name of its series.
    pub(crate) fn short_title(&self) -> &str {
        SERIES.iter().find_map(|series| self.title.strip_prefix(series)).unwrap_or(&self.title)
    }

    /// As its case has it, and then what MAME adds to tell two sets apart, which is often just the maker.
    pub(crate) fn printed_title(&self) -> (&str, &str) {
        self.short_title().split_once(" (").unwrap_or((self.short_title(), ""))
    }

    /// The maker, as its case has it.
    pub(crate) fn brand(&self) -> &'static str {
        self.maker.trim_start_matches("bootleg (").trim_end_matches(')')
    }

    /// The name of each screen, and its width over its height. The set that has none gets our own drawing.
    pub(super) fn screen_shapes(&self) -> Vec<(&'static str, f32)> {
        let shapes = self.screens.iter().map(|it| (it.name(), f32::from(it.width) / f32::from(it.height)));
        if self.screens.is_empty() { vec![("main", SHAPE_OF_OUR_DRAWING)] } else { shapes.collect() }
    }

    /// Those that it cannot be played without. One set also has a sound chip's, which nothing plays.
    /// What the shelf says of it, how it is played, and its credits.
    pub(in crate::cartridge) fn describe(&self, language: Language) -> [String; 3] {
        let about =
            message!("set-about", maker = self.maker, year = self.year, has_a_drawing = !self.screens.is_empty());
        let how_to_play =
            Message::list(Joint::Line, [about.clone(), Message::default(), message!("handheld-how-it-works")]);
        [about, how_to_play, message!("set-credits", maker = self.maker)].map(|message| language.text(&message))
    }

    pub(super) fn needed_files(&self) -> impl Iterator<Item = &File> {
        self.files.iter().filter(|file| file.role != "effects")
    }

    /// Names are compared as text, so `00.0.0` is not one.
    pub(crate) fn has_the_segment(&self, name: &str) -> bool {
        let number = |text: &str| text.parse::<u8>().ok().filter(|number| number.to_string() == text);
        let numbers: Option<Vec<u8>> = name.splitn(4, '.').map(number).collect();
        match (self.chip, numbers.as_deref()) {
            (Model::Sm5a, Some([0..9, 0..4, 0..2])) | (Model::Sm530, Some([0..12, 0..4, 0..2])) => true,
            (Model::Sm5a | Model::Sm530, Some(_)) => false,
            (_, Some([0..2, 0..16, 0..4] | [2, 0..2, 0..4])) | (Model::Sm512, Some([3, 0..16, 0..4])) => true,
            _ => name == LAMP && self.led.is_some(),
        }
    }

    /// Whether that is the size and CRC-32 of a known dump of the file.
    pub(super) fn is_a_dump_of(&self, file: &File, checksum: (u64, u32)) -> bool {
        let mut dumps = self.files.iter().chain(&self.older_files).filter(|dump| dump.role == file.role);
        dumps.any(|dump| (dump.size, u32::from_be_bytes(dump.crc32)) == checksum)
    }
}

impl Screen {
    /// `main`, `top`, `bottom`, `left`, `middle` or `right`.
    pub(crate) fn name(&self) -> &'static str {
        self.file.strip_prefix("screen-").unwrap_or("main")
    }
}

impl File {
    pub(super) fn is_the_same_dump(&self, other: &Self) -> bool {
        (self.size, self.crc32) == (other.size, other.crc32)
    }
}

impl Button {
    /// What a player reads. Where the table has no word for a game's only action, it has a number.
    pub(super) fn caption(&self) -> &'static str {
        if self.label == "Action 1" { "Action" } else { self.label }
    }

    /// In play scripts. A calculator's keys all have one role, so they go by their labels, as in `key-7`.
    pub(crate) fn name(&self) -> String {
        match self.role {
            "action-1" => "a".to_owned(),
            "action-2" => "b".to_owned(),
            "key" => {
                let spelt = SIGNS.iter().fold(self.label.to_owned(), |text, (sign, word)| text.replace(sign, word));
                format!("{:.LONGEST_NAME$}", hyphenated(&format!("key {spelt}"))).trim_end_matches('-').to_owned()
            }
            role => role.to_owned(),
        }
    }
}

impl Switch {
    /// That of its option.
    pub(super) fn name(&self) -> String {
        hyphenated(&self.label.replace("(Cheat)", "").replace('\'', ""))
    }
}

fn hyphenated(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    case::fold(&Vec::from_iter(words).join("-"))
}
