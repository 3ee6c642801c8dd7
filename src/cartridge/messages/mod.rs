//! The Fluent files that a cartridge brings for each language: `messages/en.ftl`, or any number in `messages/en/`.

mod vetting;

use std::collections::{BTreeMap, BTreeSet};

use super::source::Source;
use crate::diagnostics::{Fault, Findings, case, spelling};
use crate::language::{Language, Message, Translation};
use crate::machine::dot_matrix;

const FOLDER: &str = "messages";
/// Of one language's files together.
const LARGEST_KIB: usize = 256;

pub(crate) struct Messages {
    /// The player's, which the cartridge may lack.
    pub(crate) language: Language,
    /// A message is taken from the first that has it. Empty if the cartridge has no such files, or they are faulty.
    translations: Vec<Translation>,
    ids: BTreeSet<String>,
    /// False after a fault, when an id may be missing through no fault of its user's.
    pub(crate) are_all_known: bool,
}

/// The files of one language.
struct Files<'a> {
    tag: String,
    names: Vec<&'a str>,
}

impl Messages {
    /// In the source's language, and in the cartridge's own for what that lacks.
    pub(super) fn read(source: &Source, findings: &mut Findings) -> Self {
        let (language, all) = (source.language, Files::of(source));
        let mut wanted =
            Vec::from_iter([Files::written_in(&all, language), Files::original(&all)].into_iter().flatten());
        wanted.dedup_by_key(|files| &files.tag);
        let read = wanted.iter().map(|files| files.read(source, findings)).collect::<Option<Vec<_>>>();
        let are_all_known = read.is_some();
        let (translations, ids): (_, Vec<_>) = read.into_iter().flatten().unzip();
        if let ([files, original], [translated, all]) = (&wanted[..], &ids[..]) {
            for id in all.difference(translated) {
                let cause = || format!("this lacks `{id}`, so that is shown in `{}`", original.tag);
                findings.warn(|| Fault::in_file(source.label(files.names[0]), cause()));
            }
        }
        Self { language, translations, ids: ids.into_iter().flatten().collect(), are_all_known }
    }

    /// Takes what it lacks from one of the console's own folders.
    pub(super) fn fall_back_on(&mut self, source: &Source) {
        let mut usual = Self::read(source, &mut Findings::default());
        self.translations.append(&mut usual.translations);
        self.ids.append(&mut usual.ids);
    }

    /// The console's languages that a cartridge has been translated into.
    pub(crate) fn translations_in(source: &Source, findings: &mut Findings) -> Vec<Language> {
        let all = Files::of(source);
        let is_read = |files: &&Files<'_>| {
            let read = Language::ALL.map(|it| Files::written_in(&all, it)).into_iter().chain([Files::original(&all)]);
            read.flatten().any(|it| it.tag == files.tag)
        };
        for Files { names, .. } in all.iter().filter(|files| !is_read(files)) {
            let codes = Language::ALL.map(Language::code).join(", ");
            let cause = format!("this is never read, since a cartridge has one translation for each of {codes}");
            findings.warn(|| Fault::in_file(source.label(names[0]), cause));
        }
        Vec::from_iter(Language::ALL.into_iter().skip(1).filter(|&it| Files::written_in(&all, it).is_some()))
    }

    pub(crate) fn text(&self, message: &Message) -> Result<String, String> {
        let text = self.translations.iter().find_map(|translation| translation.text(message));
        text.ok_or_else(|| spelling::unknown("message", &message.id, self.ids.iter().map(String::as_str)))
    }

    pub(crate) fn require(&self, id: &str) -> Result<(), String> {
        if self.ids.contains(id) { Ok(()) } else { self.named(id).map(drop) }
    }

    /// One that takes no arguments.
    pub(crate) fn named(&self, id: &str) -> Result<String, String> {
        self.text(&Message { id: id.to_owned().into(), with: Vec::new() })
    }

    /// `None` unless the text is just `{ id }` and the cartridge has messages.
    pub(crate) fn referred_to(&self, written: &str) -> Option<Result<String, String>> {
        reference(written).filter(|_| !self.translations.is_empty()).map(|id| self.named(id))
    }
}

impl<'a> Files<'a> {
    /// In the order of their tags, so `pt` comes before `pt-br`.
    fn of(source: &'a Source) -> Vec<Self> {
        let mut by_tag = BTreeMap::<_, Vec<_>>::new();
        for name in source.names_in(FOLDER, ".ftl") {
            let tag = name.split(['/', '.']).nth(1).unwrap_or_default();
            by_tag.entry(case::fold(tag).replace('_', "-")).or_default().push(name);
        }
        by_tag.into_iter().map(|(tag, names)| Self { tag, names }).collect()
    }

    fn written_in(all: &[Self], language: Language) -> Option<&Self> {
        all.iter().find(|files| Language::of_tag(&files.tag) == Some(language))
    }

    /// English, or else whatever there is.
    fn original(all: &[Self]) -> Option<&Self> {
        Self::written_in(all, Language::English).or(all.first())
    }

    /// With the ids of their messages.
    fn read(&self, source: &Source, findings: &mut Findings) -> Option<(Translation, BTreeSet<String>)> {
        let mut bytes = 0;
        let read = |&name: &&str| {
            let (label, text) = (source.label(name), source.read_text(name)?);
            bytes += text.len();
            if bytes > LARGEST_KIB << 10 {
                return Err(Fault::in_file(label, format!("the messages are over the limit of {LARGEST_KIB} KiB")));
            }
            Ok((label, text))
        };
        let files: Vec<_> = findings.keep(self.names.iter().map(read).collect())?;
        let (ids, mut translation) = (vetting::vet(&files, findings)?, source.language.new_translation(&self.tag));
        for (label, text) in &files {
            translation.add(text);
            warn_of_missing_letters(label, text, findings);
        }
        Some((translation, ids))
    }
}

fn warn_of_missing_letters(label: &str, text: &str, findings: &mut Findings) {
    if !findings.thorough {
        return;
    }
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with('#')) {
        if let Some(cause) = dot_matrix::warning_about(&dot_matrix::wrap(line, line.len())) {
            findings.warn(|| Fault::new(cause).on_line(label, number, line));
        }
    }
}

/// The spaces tell it from a button's mark, such as `{A}`.
pub(crate) fn reference(text: &str) -> Option<&str> {
    text.strip_prefix("{ ")?.strip_suffix(" }").filter(|id| vetting::is_an_id(id))
}
