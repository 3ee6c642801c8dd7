//! A player's choices for the options that a cartridge declares.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::{Cartridge, DeclaredOption, FileSystem, Manifest};
use crate::diagnostics::{Fault, case, spelling};
use crate::language::Language;
use crate::machine::{OptionValue, Options, readable};

/// The switch that scripts turn off, if a cartridge has it.
pub(crate) const MENUS: &str = "menus";
/// The option that chooses a story's language.
pub(crate) const LANGUAGE: &str = "language";
/// Saves and replays carry the whole of it.
const LARGEST_FILE_KIB: usize = 32;

#[derive(Debug, Clone, Default)]
pub(crate) struct Choices {
    pub(crate) written: Vec<(String, String)>,
    /// Where a file that a choice names is. With `None`, as for a stranger's choices, it is one of the cartridge's own.
    pub(crate) files: Option<Arc<dyn FileSystem>>,
    pub(crate) skips_menus: bool,
}

impl Manifest {
    /// Each with a function that makes a fault at its line.
    pub(crate) fn choices_of(&self, option: &str) -> impl Iterator<Item = (&str, impl Fn(String) -> Fault)> {
        let declared = self.options.get(option).into_iter();
        declared.flat_map(move |it| {
            it.get_ref().choices.iter().map(move |choice| (&**choice, move |cause| self.fault(it, cause)))
        })
    }

    pub(crate) fn declared_options(&self) -> impl Iterator<Item = (&str, &DeclaredOption)> {
        self.options.iter().map(|(name, option)| (name.as_str(), option.get_ref()))
    }

    /// Whether a score that is made with these values is as good as one with the defaults.
    pub(crate) fn are_fair(&self, values: &Options) -> bool {
        let mut others = self.declared_options().filter(|(name, option)| !option.fair && *name != MENUS);
        others.all(|(name, option)| values.get(name) == Some(&option.default))
    }

    /// The options that are `live` or are wired to a chip's pins, each with all its settings.
    pub(super) fn switches(&self) -> BTreeMap<String, Vec<OptionValue>> {
        let listed = |option: &DeclaredOption| match option.default {
            OptionValue::Switch(_) => vec![OptionValue::Switch(false), OptionValue::Switch(true)],
            _ => option.choices.iter().cloned().map(OptionValue::Choice).collect(),
        };
        let live = self.declared_options().filter(|(_, option)| option.live);
        let wired = self.chip.iter().flat_map(|chip| &chip.switches).filter_map(|(name, contacts)| {
            let (name, option) = self.declared_options().find(|(known, _)| case::same(known, name.get_ref().trim()))?;
            let mut settings = listed(option);
            let closing = contacts.keys().filter_map(|setting| option.parse(setting.get_ref().trim()).ok());
            for setting in [option.default.clone()].into_iter().chain(closing) {
                if !settings.contains(&setting) {
                    settings.push(setting);
                }
            }
            Some((name.to_owned(), settings))
        });
        live.map(|(name, option)| (name.to_owned(), listed(option))).chain(wired).collect()
    }

    pub(crate) fn option_names(&self) -> impl Iterator<Item = &str> {
        self.options.keys().map(String::as_str)
    }
}

impl Cartridge {
    /// Every option's value: the player's where there is one, otherwise the default.
    pub(crate) fn resolve_options(&self, choices: &Choices) -> Result<Options, Fault> {
        let declared = &self.manifest.options;
        let mut values: Options =
            declared.iter().map(|(name, option)| (name.clone(), option.get_ref().default.clone())).collect();
        if let Some(OptionValue::Switch(on)) = values.get_mut(MENUS) {
            *on &= !choices.skips_menus;
        }
        values.extend(self.readers_language().map(|tag| (LANGUAGE.to_owned(), OptionValue::Choice(tag.to_owned()))));
        for (key, text) in &choices.written {
            values.extend([self.read_option(key, text, choices.files.as_deref())?]);
        }
        Ok(values)
    }

    /// Among the choices of a story's option.
    fn readers_language(&self) -> Option<&str> {
        let mut tags = self.manifest.choices_of(LANGUAGE).map(|(tag, _)| tag);
        let found = tags.find(|tag| Language::of_tag(tag) == Some(self.catalogue.language));
        found.filter(|_| self.has_a_reader && self.art.stage.is_some())
    }

    /// One option's declared name, and the value that `text` gives it.
    pub(crate) fn read_option(
        &self,
        key: &str,
        text: &str,
        files: Option<&dyn FileSystem>,
    ) -> Result<(String, OptionValue), Fault> {
        let refuse = |cause: String| Fault::new(format!("cannot set {key}={text}: {cause}"));
        let mut declared = self.manifest.options.iter();
        let Some((name, option)) = declared.find(|(name, _)| case::same(name, key.trim())) else {
            return Err(refuse(spelling::unknown("option", key, self.manifest.option_names())));
        };
        let value = match &option.get_ref().files {
            // Several lines are a file's name and text, from an earlier reading.
            Some(_) if text.contains('\n') => OptionValue::Choice(text.to_owned()),
            Some(folder) => {
                let known = option.get_ref().choices.iter().map(String::as_str);
                let known = Vec::from_iter(known.chain(self.files_in(folder).map(|(stem, _)| stem)));
                let unknown = || refuse(spelling::unknown(&format!("{name} or file"), text, known.iter().copied()));
                OptionValue::Choice(match case::find(text.trim(), &known) {
                    Some(&known) => known.to_owned(),
                    None => self.read_a_choice(text, files).ok_or_else(unknown)??,
                })
            }
            None => option.get_ref().parse(text.trim()).map_err(refuse)?,
        };
        Ok((name.clone(), value))
    }

    /// The same, but a number must be one that the menu offers.
    pub(crate) fn read_from_the_menu(
        &self,
        name: &str,
        text: &str,
        files: Option<&dyn FileSystem>,
    ) -> Result<OptionValue, Fault> {
        let (name, value) = self.read_option(name, text, files)?;
        self.manifest.options[&name].get_ref().check_the_range(&name, &value).map(|()| value)
    }

    /// The values of an option that the menu steps through, as `--set` takes them.
    pub(crate) fn listed_values(&self, name: &str) -> Vec<String> {
        let Some(option) = self.manifest.options.get(name).map(toml::Spanned::get_ref) else { return Vec::new() };
        let files = option.files.iter().flat_map(|folder| self.files_in(folder)).map(|(stem, _)| stem.to_owned());
        match self.catalogue.switches.get(name) {
            Some(settings) => settings.iter().map(OptionValue::to_string).collect(),
            None => option.choices.iter().cloned().chain(files).collect(),
        }
    }

    /// What a player reads in place of an option's name.
    pub(crate) fn label_of(&self, option: &str) -> String {
        self.messages.named(&format!("label-{option}")).unwrap_or_else(|_| readable(option))
    }

    /// `None` unless the cartridge has words for that value.
    pub(crate) fn label_of_a_value(&self, option: &str, value: &str) -> Option<String> {
        self.messages.named(&format!("label-{option}-{value}")).ok()
    }

    /// Each with its name as a choice.
    pub(crate) fn files_in(&self, folder: &str) -> impl Iterator<Item = (&str, &str)> + use<'_> {
        self.source.names_in(folder, "").filter_map(|file| Some((Path::new(file).file_stem()?.to_str()?, file)))
    }

    /// A file's name on the first line, and then its text; `None` if there is no such file.
    fn read_a_choice(&self, path: &str, files: Option<&dyn FileSystem>) -> Option<Result<String, Fault>> {
        let (label, read) = match files {
            None => self.source.require(path).ok().map(|()| (self.source.label(path), self.source.read_text(path)))?,
            Some(files) => {
                let file = Some(Path::new(path)).filter(|file| files.exists(file))?;
                self.source.note_input(file);
                (path.to_owned(), files.read_text(file))
            }
        };
        Some(read.and_then(|text| match text.len() > LARGEST_FILE_KIB << 10 {
            true => Err(Fault::in_file(label, format!("larger than the limit of {LARGEST_FILE_KIB} KiB"))),
            false => Ok(format!("{label}\n{text}")),
        }))
    }
}
