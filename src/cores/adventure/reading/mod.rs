//! Reads a story's XML. Each fault is noted and passed over, so that `check` finds them all at once.

mod actions;
mod element;
mod files;
mod glossary;
mod mask;
mod names;
mod overview;
mod quiz;
mod reader;
mod scene;
mod text;
mod thing;
mod variables;
mod warnings;

use std::collections::BTreeMap;

use self::element::Element;
use self::files::{Entry, Files, STORY};
use self::names::{Context, Names};
use self::reader::Reader;
use self::variables::Variables;
use super::story::{Action, Condition, Speaker, Story, words};
use crate::cartridge::Cartridge;
use crate::cores::script::Minigame;
use crate::diagnostics::{Fault, Findings};
use crate::formats::versioned;

const FORMAT: u32 = 1;
const MOST_LANGUAGES: usize = 4;
const PARTS: &str = "titulo heroi voz objetivo inicio dialogo palavra";

/// If it notes a fault, what it gives is not fit to be played.
pub(crate) fn read(cartridge: &Cartridge, findings: &mut Findings) -> Option<(Story, Vec<Minigame>)> {
    let manifest = &cartridge.manifest;
    let Some(stage) = &cartridge.art.stage else {
        if cartridge.art.is_whole {
            findings.fault(manifest.fault(&manifest.core, "an adventure needs a `[stage]`, with its `figures`"));
        }
        return None;
    };
    let files = &Files::read(&cartridge.source, findings)?;
    let (root, (entries, ranges), catalogue) = (&files.story, files.entries(), &cartridge.catalogue);
    let languages = findings.keep(languages(root))?;
    let figures =
        stage.figures.keys().filter_map(|name| Some((name.as_str(), catalogue.segments.index_of(name).ok()?)));
    let mut reader = Reader {
        cartridge,
        stage,
        findings,
        files,
        entries: &entries,
        languages,
        scenes: Names::new("scene"),
        things: Names::new("thing"),
        items: Names::new("item"),
        speakers: Names::of("character or voice", [("heroi", Speaker::Hero)]),
        dialogues: Names::new("dialogue"),
        minigames: Names::new("minigame"),
        figures: Names::of("segment", figures),
        sounds: Names::of("sound", catalogue.sounds.iter().zip(0..)),
        variables: Variables::default(),
        scripts: Vec::new(),
        mask_pixels: 0,
    };
    reader.allow(root, "formato idiomas cena capa", PARTS);
    reader.learn_the_names();
    reader.read_the_dialogues();
    Some(reader.story(ranges))
}

fn languages(root: &Element) -> Result<Vec<String>, Fault> {
    let format =
        root.number("formato", 0..=1_000_000)?.ok_or_else(|| root.fault("`<historia>` needs `formato=\"1\"`"))?;
    versioned::check_format(format as u32, FORMAT).map_err(|cause| root.fault(cause))?;
    let written = root.get("idiomas").unwrap_or("pt").split([' ', ',']).filter(|language| !language.is_empty());
    let languages: Vec<String> = written.map(|language| root.as_id(language)).collect::<Result<_, _>>()?;
    let has_twins = (1..languages.len().min(MOST_LANGUAGES)).any(|at| languages[..at].contains(&languages[at]));
    if has_twins || !(1..=MOST_LANGUAGES).contains(&languages.len()) {
        return Err(root.fault(format!("`idiomas` has from 1 to {MOST_LANGUAGES} different languages, like `en pt`")));
    }
    Ok(languages)
}

impl Reader<'_> {
    fn learn_the_names(&mut self) {
        let (files, anywhere) = (self.files, Context::default());
        for (number, (file, _)) in files.scenes.iter().enumerate() {
            self.findings.keep(self.scenes.add(&file.id, anywhere, number, &file.root));
        }
        for (number, file) in files.minigames.iter().enumerate() {
            self.findings.keep(self.minigames.add(&file.id, anywhere, number, &file.root));
        }
        for (number, voice) in files.story.all("voz").enumerate() {
            self.attempt(|reader| reader.speakers.add(&voice.id("id")?, anywhere, Speaker::Voice(number), voice));
        }
        for (number, Entry { id, scene, element }) in
            self.entries.iter().enumerate().filter(|(_, entry)| !entry.id.is_empty())
        {
            let at = Context { scene: *scene, thing: None };
            self.attempt(|reader| {
                element.as_id(id)?;
                let Some(_) = scene else { return reader.items.add(id, at, number, element) };
                reader.things.add(id, at, number, element)?;
                let can_speak = matches!(element.name.as_str(), "personagem" | "");
                if can_speak { reader.speakers.add(id, at, Speaker::Character(number), element) } else { Ok(()) }
            });
        }
    }

    fn read_the_dialogues(&mut self) {
        let scenes = self.files.scenes.iter().zip(0..).map(|((file, _), scene)| (&file.root, Some(scene), None));
        let things = self.entries.iter().zip(0..).map(|(entry, thing)| (entry.element, entry.scene, Some(thing)));
        let mut dialogues = Vec::new();
        for (root, scene, thing) in [(&self.files.story, None, None)].into_iter().chain(scenes).chain(things) {
            let at = Context { scene, thing };
            for dialogue in root.all("dialogo") {
                self.attempt(|reader| {
                    let id = dialogue.allow_attributes("id").and_then(|()| dialogue.id("id"))?;
                    let script = reader.reserve(format!("{}/dialogo.{id}", reader.path_of(at)), dialogue);
                    dialogues.push((dialogue, at, script));
                    reader.dialogues.add(&id, at, script, dialogue)
                });
            }
        }
        for (dialogue, at, script) in dialogues {
            let mut actions = Vec::new();
            self.actions(dialogue, "", at, &mut actions);
            self.scripts[script].actions = actions;
        }
    }

    fn story(mut self, ranges: Vec<std::ops::Range<usize>>) -> (Story, Vec<Minigame>) {
        let (files, root) = (self.files, &self.files.story);
        let hero =
            self.attempt(|reader| reader.only(root, "heroi").ok_or_else(|| root.fault("a story needs a `<heroi>`")));
        let hero = hero.and_then(|hero| self.hero(hero)).unwrap_or_default();
        let scenes = files.scenes.iter().zip(ranges).enumerate();
        let scenes =
            Vec::from_iter(scenes.map(|(number, ((file, _), things))| self.scene(number, file, things, &hero)));
        let things = Vec::from_iter((0..self.entries.len()).map(|number| self.thing(number, &scenes)));
        let first_scene = self.attempt(|reader| reader.scenes.find(root, "cena")).unwrap_or_default();
        let mut opening = Vec::new();
        let at = Context { scene: scenes.get(first_scene).map(|_| first_scene), thing: None };
        root.all("inicio").for_each(|actions| self.actions(actions, "", at, &mut opening));
        let test = Action::placeholder(&mut opening);
        opening.extend(scenes.get(first_scene).map(|scene| Action::Call(scene.start_up)));
        opening[test] = Action::JumpUnless(Condition::In(first_scene), opening.len());
        let cover = root.get("capa").and_then(|_| self.attempt(|reader| reader.set(root, "capa", STORY)).flatten());
        let (minigames, scripts) = files.minigames.iter().map(|file| self.minigame(file)).unzip();
        let title = self.text_of(root, "titulo", Some(words::GOAL));
        let (goals, voices, words) = (self.goals(root), self.voices(root), self.words(root));
        let (glossary, quiz) = (self.glossary(&files.glossary, &things), self.quiz(&files.quiz));
        if self.findings.thorough && !files.has_unread {
            self.variables.find_the_unset(self.findings);
        }
        let mut story = Story {
            edition: files.checksum.clone().finalize(),
            ceilings: self.variables.ceilings(),
            title: title.unwrap_or_else(|| super::story::Text(vec![self.cartridge.manifest.title.get_ref().clone()])),
            cover: cover.map(|(path, _)| path.to_owned()),
            opening: self.script("historia/inicio".to_owned(), root, opening),
            first_scene,
            scenes,
            things,
            voices,
            goals,
            minigames,
            words,
            glossary,
            quiz,
            lines: BTreeMap::new(),
            languages: self.languages,
            scripts: self.scripts,
            variables: self.variables.names,
            values: self.variables.words,
        };
        story.list_the_lines();
        if story.glossary.articles.is_empty() {
            story.glossary = glossary::of_the_cast_and_scenes(&story);
        }
        if self.findings.thorough && self.findings.faults.is_empty() {
            warnings::find(&story, self.cartridge, files, self.entries, self.findings);
        }
        (story, scripts)
    }
}
