//! Words in each of a story's languages.

use super::element::{Element, tag};
use super::reader::Reader;
use crate::cores::adventure::story::Text;
use crate::cores::adventure::story::words::Room;
use crate::diagnostics::spelling;
use crate::machine::dot_matrix;

impl Reader<'_> {
    pub(super) fn text(&mut self, element: &Element, room: Room) -> Text {
        let text = self.text_in_part(element, room);
        let missing = self.languages.iter().zip(&text.0).filter(|(_, words)| words.is_empty());
        let missing = Vec::from_iter(missing.map(|(language, _)| language.as_str())).join("` or `");
        if !missing.is_empty() && !text.of(0).is_empty() {
            self.fault_for_check(element.fault(format!("this has no translation into `{missing}`")));
        }
        text
    }

    /// It may leave languages out.
    pub(super) fn text_in_part(&mut self, element: &Element, room: Room) -> Text {
        let mut text = Text(vec![String::new(); self.languages.len()]);
        let language_of = |child: &Element| self.languages.iter().position(|known| tag(known) == child.written);
        let written = element.children.iter().map(|child| (language_of(child), child));
        for (language, source) in Vec::from_iter([(Some(0), element)].into_iter().chain(written)) {
            let words = Vec::from_iter(source.text.split_whitespace()).join(" ");
            let known = self.languages.iter().map(String::as_str);
            let cause = match language {
                None => spelling::unknown(
                    &self.files.story.phrase("language in `[languages]` called"),
                    &source.written,
                    known,
                ),
                Some(_) if !std::ptr::eq(source, element) && !source.children.is_empty() => {
                    "text cannot hold elements".to_owned()
                }
                Some(_) if words.is_empty() => continue,
                Some(language) if !text.0[language].is_empty() => {
                    format!("this already has words in `{}`", self.languages[language])
                }
                Some(language) => {
                    self.proofread(source, &words, room);
                    text.0[language] = words;
                    continue;
                }
            };
            self.findings.fault(source.fault(cause));
        }
        if text.of(0).is_empty() {
            self.findings.fault(element.fault(format!("`<{}>` has no words", element.written)));
        }
        text
    }

    /// That of the one child with this name.
    pub(super) fn text_of(&mut self, parent: &Element, name: &str, room: Room) -> Option<Text> {
        let element = self.only(parent, name)?;
        self.findings.keep(element.allow_attributes(""));
        Some(self.text(element, room))
    }

    pub(super) fn needed_text(&mut self, parent: &Element, name: &str, room: Room) -> Text {
        self.text_of(parent, name, room).unwrap_or_else(|| {
            self.findings.fault(parent.fault(format!("`<{}>` needs a `<{}>`", parent.written, parent.spell(name))));
            Text::default()
        })
    }

    /// In one language, an id will do.
    pub(super) fn name(&mut self, parent: &Element, id: &str, room: Room) -> Text {
        self.text_of(parent, "name", room).unwrap_or_else(|| {
            if self.languages.len() > 1 && !parent.is_unread() {
                self.fault_for_check(
                    parent.fault(format!("`{id}` has no `<{}>`, and so no translation", parent.spell("name"))),
                );
            }
            Text(vec![id.replace('-', " ")])
        })
    }

    pub(super) fn proofread(&mut self, element: &Element, words: &str, room: Room) {
        if !self.findings.thorough {
            return;
        }
        let [columns, rows] = room.unwrap_or([words.len(), usize::MAX]);
        let lines = dot_matrix::wrap(words, columns);
        if let Some(cause) = dot_matrix::warning_about(&lines) {
            self.findings.warn(|| element.fault(cause));
        }
        if lines.len() > rows {
            let room = spelling::count(rows, "line");
            self.findings
                .warn(|| element.fault(format!("this is cut short: there is room for {room} of {columns} letters")));
        }
    }
}
