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
mod vocabulary;
mod warnings;

use std::collections::BTreeMap;

use self::element::Element;
use self::files::{Entry, Files};
use self::mask::Masks;
use self::names::{Context, Names};
use self::reader::Reader;
use self::variables::Variables;
pub(crate) use self::vocabulary::Vocabulary;
use super::story::{Action, Condition, Speaker, Story, words};
use crate::cartridge::Cartridge;
use crate::cores::script::Minigame;
use crate::diagnostics::{Fault, Findings};
use crate::formats::versioned;

const FORMAT: u32 = 1;
const MOST_LANGUAGES: usize = 4;
const PARTS: &str = "title hero voice goal start dialogue word";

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
    let sheets = stage.sheets.iter().map(|(stem, (file, part))| {
        let advice = format!("use such a name, or put the whole drawing in a `<g id=\"{stem}\">`");
        (stem.as_str(), format!("{file} has named parts, such as `{part}`, and each is a figure; {advice}"))
    });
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
        speakers: Names::of("character or voice", [(root.vocabulary.spell("hero"), Speaker::Hero)]),
        dialogues: Names::new("dialogue"),
        minigames: Names::new("minigame"),
        figures: Names::of(if root.vocabulary == Vocabulary::English { "figure" } else { "segment" }, figures)
            .explaining(sheets),
        sounds: Names::of("sound", catalogue.sounds.iter().zip(0..)),
        variables: Variables::default(),
        scripts: Vec::new(),
        masks: Masks::of(&cartridge.source),
        out_of_reach: Vec::new(),
    };
    reader.allow(root, "format languages scene cover", PARTS);
    reader.learn_the_names();
    reader.read_the_dialogues();
    Some(reader.story(ranges))
}

fn languages(root: &Element) -> Result<Vec<String>, Fault> {
    let format =
        root.number("format", 0..=1_000_000)?.ok_or_else(|| root.refuse("`<[story]>` needs `[format]=\"1\"`"))?;
    versioned::check_format(format as u32, FORMAT).map_err(|cause| root.fault(cause))?;
    let usual = if root.vocabulary == Vocabulary::English { "en" } else { "pt" };
    let written = root.get("languages").unwrap_or(usual).split([' ', ',']).filter(|language| !language.is_empty());
    let languages: Vec<String> = written.map(|language| root.as_id(language)).collect::<Result<_, _>>()?;
    let has_twins = (1..languages.len().min(MOST_LANGUAGES)).any(|at| languages[..at].contains(&languages[at]));
    if has_twins || !(1..=MOST_LANGUAGES).contains(&languages.len()) {
        return Err(
            root.refuse(&format!("`[languages]` has from 1 to {MOST_LANGUAGES} different languages, like `en pt`"))
        );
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
        for (number, voice) in files.story.all("voice").enumerate() {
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
                let can_speak = matches!(element.name.as_str(), "character" | "");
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
            for dialogue in root.all("dialogue") {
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
            self.attempt(|reader| reader.only(root, "hero").ok_or_else(|| root.refuse("a story needs a `<[hero]>`")));
        let hero = hero.and_then(|hero| self.hero(hero)).unwrap_or_default();
        let scenes = files.scenes.iter().zip(ranges).enumerate();
        let scenes =
            Vec::from_iter(scenes.map(|(number, ((file, _), things))| self.scene(number, file, things, &hero)));
        let things = Vec::from_iter((0..self.entries.len()).map(|number| self.thing(number, &scenes)));
        let first_scene = self.attempt(|reader| reader.scenes.find(root, "scene")).unwrap_or_default();
        let mut opening = Vec::new();
        let at = Context { scene: scenes.get(first_scene).map(|_| first_scene), thing: None };
        root.all("start").for_each(|actions| self.actions(actions, "", at, &mut opening));
        let test = Action::placeholder(&mut opening);
        opening.extend(scenes.get(first_scene).map(|scene| Action::Call(scene.start_up)));
        opening[test] = Action::JumpUnless(Condition::In(first_scene), opening.len());
        let cover = root
            .get("cover")
            .and_then(|_| self.attempt(|reader| reader.set(root, "cover", &files.story_path)).flatten());
        let (minigames, scripts) = files.minigames.iter().map(|file| self.minigame(file)).unzip();
        let title = self.text_of(root, "title", Some(words::GOAL));
        let (goals, voices, words) = (self.goals(root), self.voices(root), self.words(root));
        let (glossary, quiz) = (self.glossary(&files.glossary, &things), self.quiz(&files.quiz));
        if self.findings.thorough && !files.has_unread {
            self.variables.find_the_unset(files, self.findings);
        }
        let mut story = Story {
            edition: files.edition(),
            checksum: files.checksum.clone().finalize(),
            vocabulary: root.vocabulary,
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
            out_of_reach: self.out_of_reach,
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
