//! The Fluent files that a cartridge brings: `messages/en.ftl`, or any number in `messages/en/`.

mod vetting;

use super::source::Source;
use crate::diagnostics::{Fault, Findings, spelling};
use crate::language::{Language, Message, Translation};

const FOLDER: &str = "messages";
/// Of one language's files together.
const LARGEST_KIB: usize = 256;

pub(crate) struct Messages {
    pub(crate) language: Language,
    /// `None` if the cartridge has no such files, or they are faulty.
    translation: Option<Translation>,
    ids: Vec<String>,
    /// False after a fault, when an id may be missing through no fault of its user's.
    pub(crate) are_all_known: bool,
}

impl Messages {
    pub(super) fn read(source: &Source, language: Language, findings: &mut Findings) -> Self {
        let stem = format!("{FOLDER}/{}", language.code());
        let lone = format!("{stem}.ftl");
        let names = source.has(&lone).then_some(&*lone).into_iter().chain(source.names_in(&stem, ".ftl"));
        let mut bytes = 0;
        let read = |name: &str| {
            let (label, text) = (source.label(name), source.read_text(name)?);
            bytes += text.len();
            if bytes > LARGEST_KIB << 10 {
                return Err(Fault::in_file(label, format!("the messages are over the limit of {LARGEST_KIB} KiB")));
            }
            Ok((label, text))
        };
        let files: Option<Vec<_>> = findings.keep(names.map(read).collect());
        let Some((ids, files)) = files.and_then(|files| Some((vetting::vet(&files, findings)?, files))) else {
            return Self { language, translation: None, ids: Vec::new(), are_all_known: false };
        };
        let translation = (!files.is_empty()).then(|| {
            let mut translation = language.new_translation();
            files.iter().for_each(|(_, text)| drop(translation.add(text)));
            translation
        });
        Self { language, translation, ids, are_all_known: true }
    }

    pub(crate) fn text(&self, message: &Message) -> Result<String, String> {
        let text = self.translation.as_ref().and_then(|translation| translation.text(message));
        text.ok_or_else(|| spelling::unknown("message", &message.id, self.ids.iter().map(String::as_str)))
    }

    /// One that takes no arguments.
    pub(crate) fn named(&self, id: &str) -> Result<String, String> {
        self.text(&Message { id: id.to_owned().into(), with: Vec::new() })
    }

    /// `None` unless the text is just `{ id }` and the cartridge has messages.
    pub(super) fn referred_to(&self, written: &str) -> Option<Result<String, String>> {
        reference(written).filter(|_| self.translation.is_some()).map(|id| self.named(id))
    }
}

/// The spaces tell it from a button's mark, such as `{A}`.
pub(crate) fn reference(text: &str) -> Option<&str> {
    text.strip_prefix("{ ")?.strip_suffix(" }").filter(|id| vetting::is_an_id(id))
}
