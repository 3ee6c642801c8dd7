//! Reads what belongs to no scene: goals, voices, minigames and the engine's own words.

use std::collections::BTreeMap;

use super::element::Element;
use super::files::File;
use super::names::{Context, Names};
use super::reader::Reader;
use crate::cores::adventure::name::plain;
use crate::cores::adventure::story::words::Word;
use crate::cores::adventure::story::{Action, Goal, MinigameText, PAGE, Speaker, Text, Voice, words};
use crate::cores::script::Minigame;
use crate::language::Language;

impl Reader<'_> {
    pub(super) fn goals(&mut self, root: &Element) -> Vec<Goal> {
        let goals = root.all("goal").zip(1..).map(|(goal, number)| {
            self.allow(goal, "", "conditions text hint");
            let count = goal.all("hint").count();
            let hints = goal.all("hint").zip(1..).map(|(hint, step)| {
                let line = Action::Say(Speaker::Hint(step, count), self.text(hint, None));
                self.script(format!("objetivo.{number}/dica.{step}"), hint, vec![line])
            });
            let hints = hints.collect();
            Goal { hints, condition: self.conditions(goal), text: self.needed_text(goal, "text", Some(words::GOAL)) }
        });
        goals.collect()
    }

    pub(super) fn voices(&mut self, root: &Element) -> Vec<Voice> {
        let voices = root.all("voice").map(|voice| {
            self.allow(voice, "id portrait", "name");
            Voice {
                name: self.name(voice, voice.get("id").unwrap_or_default(), Some(words::CAPTION)),
                portrait: self.with_figures(|figures| figures.find_if_given(voice, "portrait")).flatten(),
            }
        });
        voices.collect()
    }

    pub(super) fn minigame(&mut self, File { id, path, root }: &File) -> (MinigameText, Minigame) {
        self.allow(root, "art", "name result text");
        let mut named = |name: &'static str, room: [usize; 2]| {
            let mut ids = Names::new(root.vocabulary.spell(name));
            self.each(root, name, |reader, element| {
                let id = element.allow_attributes("id").and_then(|()| element.id("id"))?;
                ids.add(&id, Context::default(), (), element)?;
                Ok((id, reader.text(element, Some(room))))
            })
        };
        let (results, lines) = (named("result", words::OPTION), named("text", PAGE));
        if results.is_empty() && !root.is_unread() {
            self.findings.fault(root.refuse("a minigame needs at least one `<[result]>`"));
        }
        let set = self.attempt(|reader| if root.is_unread() { Ok(None) } else { reader.set(root, "art", path) });
        let ids = |named: &[(String, Text)]| named.iter().map(|(id, _)| id.clone()).collect();
        let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
        let scripts = Minigame::compile(self.cartridge, folder, ids(&results), ids(&lines), plain, self.findings);
        let (name, set) = (self.name(root, id, Some(words::GOAL)), set.flatten().map(|(set, _)| set.to_owned()));
        (MinigameText { name, set: set.unwrap_or_default(), results, lines }, scripts)
    }

    pub(super) fn words(&mut self, root: &Element) -> BTreeMap<String, (Text, usize)> {
        let built_in = Word::all();
        // `pt-br` is served by `pt`.
        let spoken = Vec::from_iter(self.languages.iter().map(|tag| Language::of_tag(tag)));
        let mut texts = Vec::from_iter(built_in.iter().map(|word| {
            Text(
                spoken
                    .iter()
                    .map(|language| language.map(|it| word.text(it, spoken.len())).unwrap_or_default())
                    .collect(),
            )
        }));
        let numbers = Names::of("word of the engine's called", built_in.iter().map(Word::id).zip(0_usize..));
        self.each(root, "word", |reader, word| {
            let number = word.allow_attributes("id").and_then(|()| numbers.find(word, "id"))?;
            let own = reader.text_in_part(word, built_in[number].room);
            let given = texts[number].0.iter_mut().zip(own.0).filter(|(_, own)| !own.is_empty());
            given.for_each(|(text, own)| *text = own);
            Ok(())
        });
        for (language, name) in self.languages.clone().into_iter().enumerate() {
            let [needed, extras] = [true, false].map(|is_needed| {
                let words = built_in.iter().zip(&texts).filter(|(word, _)| word.is_needed == is_needed);
                let ids = Vec::from_iter(words.filter(|(_, text)| text.0[language].is_empty()).map(|(it, _)| it.id()));
                let (word, list) = (root.spell("word"), ids.join(", "));
                let cause = format!("there is no translation into `{name}` of a `<{word}>` for {list}");
                (!ids.is_empty()).then(|| root.fault(cause))
            });
            needed.into_iter().for_each(|fault| self.fault_for_check(fault));
            extras.into_iter().for_each(|fault| self.findings.warn(|| fault));
        }
        let words = built_in.iter().zip(texts).map(|(word, mut text)| {
            text.0.push(word.text(Language::English, spoken.len()));
            let (id, speaker) = (word.id(), if word.id() == "no-hint" { Speaker::Hint(1, 1) } else { Speaker::Hero });
            let script = self.script(format!("palavra/{id}"), root, vec![Action::Say(speaker, text.clone())]);
            (id.to_owned(), (text, script))
        });
        words.collect()
    }
}
