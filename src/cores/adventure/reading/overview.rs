//! Reads what belongs to no scene: goals, voices, minigames and the engine's own words.

use std::collections::BTreeMap;

use super::actions::OPTION_ROOM;
use super::element::Element;
use super::files::File;
use super::names::{Context, Names};
use super::reader::Reader;
use super::scene::CAPTION_ROOM;
use crate::cores::adventure::name::plain;
use crate::cores::adventure::story::{Action, Goal, MinigameText, PAGE, Speaker, Text, Voice, WORDS};
use crate::cores::script::Minigame;

pub(super) const GOAL_ROOM: [usize; 2] = [58, 1];

impl Reader<'_> {
    pub(super) fn goals(&mut self, root: &Element) -> Vec<Goal> {
        let goals = root.all("objetivo").zip(1..).map(|(goal, number)| {
            self.allow(goal, "", "condicoes texto dica");
            let count = goal.all("dica").count();
            let hints = goal.all("dica").zip(1..).map(|(hint, step)| {
                let line = Action::Say(Speaker::Hint(step, count), self.text(hint, None));
                self.script(format!("objetivo.{number}/dica.{step}"), hint, vec![line])
            });
            let hints = hints.collect();
            Goal { hints, condition: self.conditions(goal), text: self.needed_text(goal, "texto", Some(GOAL_ROOM)) }
        });
        goals.collect()
    }

    pub(super) fn voices(&mut self, root: &Element) -> Vec<Voice> {
        let voices = root.all("voz").map(|voice| {
            self.allow(voice, "id retrato", "nome");
            Voice {
                name: self.name(voice, voice.get("id").unwrap_or_default(), Some(CAPTION_ROOM)),
                portrait: self.with_figures(|figures| figures.find_if_given(voice, "retrato")).flatten(),
            }
        });
        voices.collect()
    }

    pub(super) fn minigame(&mut self, File { id, path, root }: &File) -> (MinigameText, Minigame) {
        self.allow(root, "arte", "nome resultado texto");
        let mut named = |name: &'static str, room: [usize; 2]| {
            let mut ids = Names::new(name);
            self.each(root, name, |reader, element| {
                let id = element.allow_attributes("id").and_then(|()| element.id("id"))?;
                ids.add(&id, Context::default(), (), element)?;
                Ok((id, reader.text(element, Some(room))))
            })
        };
        let (results, lines) = (named("resultado", OPTION_ROOM), named("texto", PAGE));
        if results.is_empty() && !root.is_unread() {
            self.findings.fault(root.fault("a minigame needs at least one `<resultado>`"));
        }
        let set = self.attempt(|reader| if root.is_unread() { Ok(None) } else { reader.set(root, "arte", path) });
        let ids = |named: &[(String, Text)]| named.iter().map(|(id, _)| id.clone()).collect();
        let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
        let scripts = Minigame::compile(self.cartridge, folder, ids(&results), ids(&lines), plain, self.findings);
        let (name, set) = (self.name(root, id, Some(GOAL_ROOM)), set.flatten().map(|(set, _)| set.to_owned()));
        (MinigameText { name, set: set.unwrap_or_default(), results, lines }, scripts)
    }

    pub(super) fn words(&mut self, root: &Element) -> BTreeMap<String, (Text, usize)> {
        let built_in = self.findings.keep(Element::parse("words.xml", WORDS.as_bytes())).unwrap_or_default();
        let ids = Vec::from_iter(built_in.children.iter().filter_map(|word| word.get("id")));
        let mut texts = Vec::from_iter(built_in.children.iter().map(|word| {
            // `pt-br` is served by `pt`.
            let own =
                |language: &String| word.children.iter().find(|own| language.split('-').next() == Some(&own.name));
            let words = |language| own(language).map(|own| own.text.clone()).unwrap_or_default();
            Text(self.languages.iter().map(words).collect())
        }));
        let numbers = Names::of("word of the engine's called", ids.iter().copied().zip(0_usize..));
        self.each(root, "palavra", |reader, word| {
            let number = word.allow_attributes("id").and_then(|()| numbers.find(word, "id"))?;
            let own = reader.text_in_part(word, None);
            let given = texts[number].0.iter_mut().zip(own.0).filter(|(_, own)| !own.is_empty());
            given.for_each(|(text, own)| *text = own);
            Ok(())
        });
        for (language, name) in self.languages.clone().into_iter().enumerate() {
            let missing = ids.iter().zip(&texts).filter(|(_, text)| text.0[language].is_empty()).map(|(&id, _)| id);
            let missing = Vec::from_iter(missing).join(", ");
            if !missing.is_empty() {
                let cause = format!("there is no translation into `{name}` of a `<palavra>` for {missing}");
                self.fault_for_check(root.fault(cause));
            }
        }
        let words = ids.into_iter().zip(texts).zip(&built_in.children).map(|((id, mut text), word)| {
            text.0.extend(word.children.first().map(|english| english.text.clone()));
            let speaker = if id == "no-hint" { Speaker::Hint(1, 1) } else { Speaker::Hero };
            let script = self.script(format!("palavra/{id}"), root, vec![Action::Say(speaker, text.clone())]);
            (id.to_owned(), (text, script))
        });
        words.collect()
    }
}
