//! `settings.toml`: the player's choices.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::artwork::ArtworkSettings;
use super::profile::PlayerId;
use crate::cartridge::{Cartridge, Manifest};
use crate::console::input::{Bindings, Control, Device, SecondKeys};
use crate::display::{ArtworkChoice, Density, Effects, Look, Size, View};
use crate::formats::keys::KeyName;
use crate::language::Language;
use crate::machine::Button;

const MOST_OPENED: usize = 24;
pub(super) const FORMAT: u32 = 1;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Settings {
    format: u32,
    /// It does nothing, and is accepted so that a file that has it has no fault.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    keys_seen: bool,
    /// Whether a cartridge's keys show by themselves until they are learned.
    #[serde(skip_serializing_if = "Clone::clone")]
    pub(crate) show_keys: bool,
    pub(crate) volume: Percent<0, 100>,
    pub(crate) mute: bool,
    pub(crate) rumble: bool,
    pub(crate) speed: Speed,
    pub(crate) view: View,
    pub(crate) high_contrast: bool,
    pub(crate) full_screen: bool,
    /// `None` follows the system.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) language: Option<Language>,
    /// The one who was last chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) player: Option<PlayerId>,
    /// A bundled cartridge's id, or another's path.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) last_played: String,
    /// Cartridges from elsewhere that stay on the shelf, the latest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) opened: Vec<String>,
    /// Those whose MAME sets are on the shelf.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) folders: Vec<String>,
    pub(crate) effects: Effects,
    /// The window's size for each shape of picture.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) windows: BTreeMap<Size, Size>,
    /// By the name of a MAME set.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) artwork: BTreeMap<String, ArtworkSettings>,
    /// The view that the command line asked for, until the player chooses another.
    #[serde(skip)]
    pub(crate) imposed_artwork: Option<String>,
    /// The screen's, while the player is using their fingers.
    #[serde(skip)]
    pub(crate) touch: Option<Density>,
    #[serde(skip_serializing_if = "Bindings::is_usual")]
    keys: Bindings,
    #[serde(skip_serializing_if = "SecondKeys::is_usual")]
    pub(crate) second_keys: SecondKeys,
    /// By the model's name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pads: BTreeMap<String, Bindings>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub(crate) struct Percent<const LEAST: u32, const MOST: u32>(pub(crate) u32);

/// Of the game's true speed.
pub(crate) type Speed = Percent<25, 400>;

impl Speed {
    pub(crate) const SLOW: Self = Self(50);
    pub(crate) const NORMAL: Self = Self(100);
}

impl<const LEAST: u32, const MOST: u32> TryFrom<i64> for Percent<LEAST, MOST> {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        let within = u32::try_from(number).ok().filter(|number| (LEAST..=MOST).contains(number));
        within.map(Self).ok_or_else(|| format!("this is a percentage from {LEAST} to {MOST}, not {number}"))
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: FORMAT,
            keys_seen: false,
            show_keys: true,
            volume: Percent(100),
            mute: false,
            rumble: true,
            speed: Speed::NORMAL,
            view: View::default(),
            high_contrast: false,
            full_screen: false,
            language: None,
            player: None,
            last_played: String::new(),
            opened: Vec::new(),
            folders: Vec::new(),
            effects: Effects::default(),
            windows: BTreeMap::new(),
            artwork: BTreeMap::new(),
            imposed_artwork: None,
            touch: None,
            keys: Bindings::USUAL,
            second_keys: SecondKeys::default(),
            pads: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub(crate) fn look(&self) -> Look {
        let Self { effects, view, high_contrast, full_screen, touch, .. } = *self;
        Look { effects, view, high_contrast, is_full_screen: full_screen, touch, ..Look::default() }
    }

    pub(crate) fn artwork_for(&self, cartridge: &Cartridge) -> ArtworkChoice {
        let (Some(artwork), usual) = (&cartridge.art.artwork, ArtworkSettings::default()) else {
            return ArtworkChoice::Usual;
        };
        self.artwork.get(artwork.handheld.set).unwrap_or(&usual).choice(artwork, self.imposed_artwork.as_ref())
    }

    /// From 0 to 1. The ear hears ratios, so the steps are not even.
    pub(crate) fn gain(&self) -> f32 {
        if self.mute { 0.0 } else { (self.volume.0 as f32 / 100.0).powi(2) }
    }

    pub(crate) fn bindings(&self, device: &Device) -> &Bindings {
        static USUAL: Bindings = Bindings::USUAL;
        match device {
            Device::Keyboard => &self.keys,
            Device::Pad(model) => self.pads.get(model).unwrap_or(&USUAL),
        }
    }

    pub(crate) fn bindings_in(&self, game: &Manifest, device: &Device) -> Cow<'_, Bindings> {
        self.bindings(device).for_a_game(device, game, &self.second_keys)
    }

    pub(crate) fn rebind(&mut self, device: &Device, change: impl FnOnce(&mut Bindings)) {
        change(match device {
            Device::Keyboard => &mut self.keys,
            Device::Pad(model) => self.pads.entry(model.clone()).or_default(),
        });
        self.pads.retain(|_, bindings| !bindings.is_usual());
    }
}

/// Picks out one of the settings that are on or off.
pub(crate) type Switch = fn(&mut Settings) -> &mut bool;

/// A change to the settings. It is made again in the file as it then is, so that another running copy's changes stay.
#[derive(Clone)]
pub(crate) enum Setting {
    Switch(Switch, bool),
    Volume(u32),
    Speed(Speed),
    View(View),
    Language(Option<Language>),
    Player(PlayerId),
    ArtworkView { set: String, view: String },
    ArtworkLayer { set: String, name: String, is_shown: bool },
    Bind(Device, Control, KeyName),
    UsualBindings(Device),
    SecondKey(Button, KeyName),
    UsualSecondKeys,
    WindowSize { shape: Size, size: Size },
    LastPlayed(String),
    Opened(String),
    Folder { path: String, is_on_the_shelf: bool },
}

impl Setting {
    pub(crate) fn flipping(switch: Switch, settings: &Settings) -> Self {
        Self::Switch(switch, !*switch(&mut settings.clone()))
    }

    pub(crate) fn apply(self, settings: &mut Settings) {
        match self {
            Self::Switch(switch, is_on) => *switch(settings) = is_on,
            Self::Volume(percent) => (settings.volume, settings.mute) = (Percent(percent), false),
            Self::Speed(speed) => settings.speed = speed,
            Self::View(view) => settings.view = view,
            Self::Language(language) => settings.language = language,
            Self::ArtworkView { set, view } => {
                (settings.artwork.entry(set).or_default().view, settings.imposed_artwork) = (Some(view), None);
            }
            Self::ArtworkLayer { set, name, is_shown } => {
                settings.artwork.entry(set).or_default().layers.insert(name, is_shown);
            }
            Self::Bind(device, control, key) => settings.rebind(&device, |it| it.bind(&device, control, key)),
            Self::UsualBindings(device) => settings.rebind(&device, |bindings| *bindings = Bindings::USUAL),
            Self::SecondKey(button, key) => settings.second_keys.bind(button, key),
            Self::UsualSecondKeys => settings.second_keys = SecondKeys::default(),
            Self::WindowSize { shape, size } => settings.windows.extend([(shape, size)]),
            Self::Player(id) => settings.player = Some(id),
            Self::LastPlayed(name) => settings.last_played = name,
            Self::Folder { path, is_on_the_shelf } => {
                settings.folders.retain(|folder| *folder != path);
                settings.folders.extend(is_on_the_shelf.then_some(path));
            }
            Self::Opened(name) => {
                settings.opened.retain(|opened| *opened != name);
                settings.opened.insert(0, name);
                settings.opened.truncate(MOST_OPENED);
            }
        }
    }
}
