//! `cartridge.toml`: what a cartridge is, and where its parts are.

pub(super) mod board;
pub(super) mod entries;
mod option;
mod players;

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use self::entries::{
    BezelEntry, ButtonEntry, CellsEntry, DigitsEntry, Entries, OverlaysEntry, ScreenEntry, StageEntry, StampEntry,
    TextEntry,
};
pub(crate) use self::option::DeclaredOption;
use self::players::Players;
use super::messages::{self, Messages};
use super::sound::SoundEntry;
use super::source::{MANIFEST, Source};
use super::{Circuit, Handheld};
use crate::diagnostics::{Fault, Findings, case, spelling};
use crate::formats::colour::Colour;
use crate::formats::toml_file::TomlFile;
use crate::machine::{Button, KeyRepeat, OwnButton, Seat};

const FORMAT: u32 = 1;
const MOST_BUTTONS: usize = 64;
pub(crate) const LONGEST_ID: usize = 64;

/// Every key has a default, so that one that is missing or wrong does not hide other faults.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Manifest {
    #[serde(default, rename = "format")]
    _format: IgnoredAny,
    #[serde(default = "absent")]
    pub(crate) id: Spanned<String>,
    #[serde(default = "absent")]
    pub(crate) title: Spanned<String>,
    #[serde(default)]
    pub(crate) about: String,
    #[serde(default)]
    pub(crate) credits: String,
    #[serde(default)]
    pub(crate) players: Players,
    pub(super) picture: Option<Spanned<String>>,
    #[serde(default)]
    pub(crate) how_to_play: String,
    /// What each button does, in a few words.
    #[serde(default)]
    pub(crate) controls: BTreeMap<Button, String>,
    /// Those that it has beyond the twelve.
    #[serde(default)]
    pub(crate) buttons: BTreeMap<OwnButton, ButtonEntry>,
    pub(super) repeat: Option<Spanned<KeyRepeat>>,
    /// Those that would end most games, but not this one.
    #[serde(default)]
    safe_buttons: Vec<Button>,
    #[serde(default = "absent")]
    pub(crate) core: Spanned<String>,
    #[serde(default = "first_version")]
    pub(super) rules: u32,
    /// False if nothing is worth keeping while the report says `playing: false`.
    #[serde(default = "yes")]
    pub(crate) resume_when_idle: bool,
    /// False if a game that was left goes on at once, as a pet should.
    #[serde(default = "yes")]
    pub(crate) ask_to_resume: bool,
    pub(crate) chip: Option<Circuit>,
    #[serde(default)]
    pub(super) bezel: BezelEntry,
    #[serde(default)]
    pub(super) screens: Entries<ScreenEntry>,
    pub(super) stage: Option<Spanned<StageEntry>>,
    #[serde(default)]
    pub(super) overlays: Vec<OverlaysEntry>,
    #[serde(default)]
    pub(super) stamps: Entries<StampEntry>,
    #[serde(default)]
    pub(super) digits: Entries<DigitsEntry>,
    #[serde(default)]
    pub(super) cells: Entries<CellsEntry>,
    #[serde(default)]
    pub(super) text: Entries<TextEntry>,
    #[serde(default)]
    pub(super) options: BTreeMap<String, Spanned<DeclaredOption>>,
    #[serde(default)]
    pub(super) sounds: Entries<SoundEntry>,
    #[serde(skip)]
    pub(crate) file: TomlFile,
    /// Only if it was written for a MAME set.
    #[serde(skip)]
    pub(crate) handheld: Option<&'static Handheld>,
}

fn absent() -> Spanned<String> {
    Spanned::new(0..0, String::new())
}

fn yes() -> bool {
    true
}

fn first_version() -> u32 {
    1
}

impl Manifest {
    pub(crate) fn read(source: &Source, findings: &mut Findings) -> Option<Self> {
        let file = findings.keep(source.toml_file(MANIFEST))?;
        // Messages are read only if they are needed, and are not kept, since a shelf holds hundreds of manifests.
        let mut messages = None;
        let parsed: Self = file.read_replacing(FORMAT, findings, |text, findings| {
            messages::reference(text)?;
            messages.get_or_insert_with(|| Messages::read(source, findings)).referred_to(text)
        })?;
        let mut manifest = Self { file, handheld: source.handheld, ..parsed };
        if let Some(handheld) = source.handheld {
            [manifest.about, manifest.how_to_play, manifest.credits] = handheld.describe(source.language);
        }
        if manifest.buttons.len() > MOST_BUTTONS {
            let cause = format!("a cartridge has at most {MOST_BUTTONS} `buttons`");
            findings.fault(Fault::in_file(&manifest.file.label, cause));
            manifest.buttons.clear();
        }
        for (&own, entry) in &manifest.buttons {
            manifest.controls.insert(Button::Own(own), entry.label.clone().unwrap_or(Button::Own(own).to_string()));
        }
        for (key, value) in [("id", &manifest.id), ("title", &manifest.title), ("core", &manifest.core)] {
            // A key with a faulty value has been removed, and reported already.
            let is_written = manifest.file.text.lines().any(|line| line.split('=').next().map(str::trim) == Some(key));
            if value.span().is_empty() && (!is_written || findings.faults.is_empty()) {
                findings.fault(manifest.fault(value, format!("it needs a line like `{key} = \"...\"`")));
            }
        }
        // The id names files in the player's folders.
        let id = manifest.id.get_ref();
        let is_plain = id.chars().all(is_id_letter) && (1..=LONGEST_ID).contains(&id.len());
        if !is_plain && !manifest.id.span().is_empty() {
            let cause = format!("an id is 1 to {LONGEST_ID} small letters, digits, `-` and `_`, like `green-house`");
            findings.fault(manifest.fault(&manifest.id, cause));
        }
        for option in manifest.options.values() {
            findings.keep(option.get_ref().check().map_err(|cause| manifest.fault(option, cause)));
        }
        findings.keep(manifest.check_the_repeat());
        manifest.add_the_boards_defaults(source);
        Some(manifest)
    }

    fn check_the_repeat(&self) -> Result<(), Fault> {
        let Some(repeat) = &self.repeat else { return Ok(()) };
        if !self.is_scripted() {
            return Err(self.fault(repeat, "`repeat` is only for `core = \"script\"`"));
        }
        let fixed = Button::ALL.into_iter().filter(|&button| button != Button::Menu);
        let known = Vec::from_iter(fixed.chain(self.buttons.keys().copied().map(Button::Own)));
        let Some(unknown) = repeat.get_ref().buttons.iter().find(|button| !known.contains(button)) else {
            return Ok(());
        };
        Err(self.fault(repeat, spelling::unknown("button to repeat", unknown.name(), known.iter().map(Button::name))))
    }

    fn is_scripted(&self) -> bool {
        case::same(self.core.get_ref().trim(), "script")
    }

    pub(crate) fn is_safe(&self, button: Button) -> bool {
        self.safe_buttons.contains(&button)
    }

    pub(crate) fn may_be_ended_by(&self, button: Button) -> bool {
        button.leaves_the_game() && !self.is_safe(button)
    }

    /// Whether the keyboard has a second of that button, for another player.
    pub(crate) fn has_a_second_key_for(&self, button: Button) -> bool {
        let is_for_two = self.is_scripted() && self.players.most >= Seat::SECOND;
        is_for_two && button <= Button::B || self.second_players_buttons().any(|theirs| theirs == button)
    }

    /// Such a game keeps all that it remembers, best scores too, in its state,
    /// and never says whether it is being played.
    pub(crate) fn is_a_chip(&self) -> bool {
        self.chip.is_some()
    }

    /// Only a chip's wiring shows for certain that a button does nothing.
    pub(crate) fn lacks(&self, button: Button) -> bool {
        let is_it = |name: &Spanned<String>| case::same(name.get_ref(), button.name());
        button != Button::Menu && self.chip.as_ref().is_some_and(|chip| !chip.buttons.keys().any(is_it))
    }

    /// Those that a handheld has a second of, for another player.
    pub(crate) fn second_players_buttons(&self) -> impl Iterator<Item = Button> {
        let names = self.chip.iter().flat_map(|chip| chip.second_player.keys());
        names.filter_map(|name| Button::fixed_or_own(name.get_ref()).ok())
    }

    pub(crate) fn plastic(&self) -> Option<Colour> {
        self.bezel.plastic
    }

    /// Of the plastic, the plate and the buttons, for a case that is not its shell.
    pub(crate) fn colours(&self) -> [Colour; 3] {
        let BezelEntry { plastic, plate, action, .. } = self.bezel;
        let chosen = [(plastic, 0x0A_7A62), (plate, 0xD5_C7A6), (action, 0xD2_3F31)];
        self.handheld.map_or(chosen.map(|(own, usual)| own.unwrap_or(Colour(usual))), Handheld::colours)
    }

    /// A fault on the line where `value` is written.
    pub(crate) fn fault<T>(&self, value: &Spanned<T>, cause: impl Display) -> Fault {
        self.file.fault(value, cause)
    }
}

pub(crate) fn is_id_letter(letter: char) -> bool {
    matches!(letter, 'a'..='z' | '0'..='9' | '-' | '_')
}
