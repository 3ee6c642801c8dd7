//! `settings.toml`: the player's choices.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::settings_file::SettingsFile;
use super::{Folders, Notice, Store, file};
use crate::console::bindings::{Bindings, Device};
use crate::diagnostics::Fault;
use crate::display::{Effects, Look, Size, View};

const FILE: &str = "settings.toml";
pub(super) const FORMAT: u32 = 1;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Settings {
    format: u32,
    /// The card of keys shows by itself only until this is set.
    pub(crate) keys_seen: bool,
    pub(crate) volume: Percent<0, 100>,
    pub(crate) mute: bool,
    pub(crate) rumble: bool,
    pub(crate) speed: Speed,
    pub(crate) view: View,
    pub(crate) high_contrast: bool,
    pub(crate) full_screen: bool,
    /// A bundled cartridge's id, or another's path.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) last_played: String,
    /// Cartridges from elsewhere that stay on the shelf, the latest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) opened: Vec<String>,
    pub(crate) effects: Effects,
    /// The window's size for each shape of picture.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) windows: BTreeMap<Size, Size>,
    #[serde(skip_serializing_if = "Bindings::is_usual")]
    keys: Bindings,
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
            volume: Percent(100),
            mute: false,
            rumble: true,
            speed: Speed::NORMAL,
            view: View::default(),
            high_contrast: false,
            full_screen: false,
            last_played: String::new(),
            opened: Vec::new(),
            effects: Effects::default(),
            windows: BTreeMap::new(),
            keys: Bindings::USUAL,
            pads: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// For a command that only looks: a damaged file is left where it is.
    pub(crate) fn peek(folders: &Folders) -> Result<Self, Fault> {
        file::peek(&folders.settings.join(FILE)).map(|file: SettingsFile| file.settings)
    }

    pub(crate) fn look(&self) -> Look {
        Look { effects: self.effects, view: self.view, high_contrast: self.high_contrast }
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

    pub(crate) fn rebind(&mut self, device: &Device, change: impl FnOnce(&mut Bindings)) {
        change(match device {
            Device::Keyboard => &mut self.keys,
            Device::Pad(model) => self.pads.entry(model.clone()).or_default(),
        });
        self.pads.retain(|_, bindings| !bindings.is_usual());
    }
}

impl Store {
    fn settings_path(&self) -> Option<PathBuf> {
        self.folders.as_ref().map(|folders| folders.settings.join(FILE))
    }

    pub(crate) fn read_settings(&self) -> Settings {
        let read = |path: PathBuf| self.or_tell(file::read(&path, &self.notifier), "settings will not be kept");
        let file: SettingsFile = self.settings_path().and_then(read).unwrap_or_default();
        file.faults.iter().for_each(|fault| self.notifier.tell(Notice::Trouble(fault.and("it is passed over"))));
        file.settings
    }

    /// Changes the file as it now is, so that what another running copy has changed stays.
    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings) + Send + 'static) {
        if let Some((path, notifier)) = self.settings_path().map(|path| (path, self.notifier.clone())) {
            self.keeper.keep(None, move || {
                file::update(&path, &notifier, |file: &mut SettingsFile| change(&mut file.settings))
            });
        }
    }
}
