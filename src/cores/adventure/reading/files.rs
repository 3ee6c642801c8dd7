//! Finds and parses a story's files, so that every name is known before any is looked up.

use std::collections::BTreeMap;
use std::ops::Range;

use super::element::Element;
use super::vocabulary::in_english;
use crate::cartridge::Source;
use crate::cores::adventure::name::plain;
use crate::diagnostics::{Fault, Findings, case, spelling};

const ALL_XML_MIB: usize = 4;
const MOST_SCENES: usize = 256;
const MOST_IN_A_SCENE: usize = 500;
const MOST_ITEMS: usize = 200;
const MOST_MINIGAMES: usize = 16;

pub(super) struct File {
    pub(super) id: String,
    pub(super) path: String,
    pub(super) root: Element,
}

#[derive(Default)]
pub(super) struct Files {
    pub(super) story: Element,
    pub(super) story_path: String,
    /// These two are empty if the story has none.
    pub(super) glossary: Element,
    pub(super) quiz: Element,
    /// Each with its objects and characters.
    pub(super) scenes: Vec<(File, Vec<File>)>,
    pub(super) items: Vec<File>,
    pub(super) minigames: Vec<File>,
    pub(super) has_unread: bool,
    pub(super) checksum: crc32fast::Hasher,
}

/// An object, character, exit, decoration or item.
pub(super) struct Entry<'a> {
    pub(super) id: String,
    pub(super) scene: Option<usize>,
    pub(super) element: &'a Element,
}

impl File {
    fn folded_name(&self) -> String {
        case::fold(self.path.rsplit('/').next().unwrap_or_default())
    }
}

impl Files {
    pub(super) fn read(source: &Source, findings: &mut Findings) -> Option<Self> {
        let (mut files, mut bytes, mut things) = (Self::default(), 0, Vec::new());
        if ["data/story.xml", "data/historia.xml"].iter().all(|story| source.require(story).is_err()) {
            let cause = "an adventure starts from this file, or from historia.xml beside it, but both are missing";
            return findings.keep(Err(Fault::in_file(source.label("data/story.xml"), cause)));
        }
        let mut places = BTreeMap::new();
        for path in source.names_in("data", ".xml").chain(source.names_in("minigames", ".xml")) {
            let (label, parts) =
                (source.label(path), Vec::from_iter(path[..path.len() - ".xml".len()].split('/').map(plain)));
            let last = parts.last().map_or("", String::as_str);
            let (id, roots): (&str, &[&str]) = match Vec::from_iter(parts.iter().map(|part| in_english(part)))[..] {
                ["data", "story"] => ("story", &["story"]),
                ["data", "glossary"] => ("glossary", &["glossary"]),
                ["data", "questions"] => ("questions", &["questions"]),
                // A story in Portuguese names is free to have a scene called `items`.
                ["data", "items", _] if parts[1..] != ["items", "cena"] => (last, &["item"]),
                ["data", _, "scene"] => (&parts[1], &["scene"]),
                ["data", _, "objects" | "characters", _] => (last, &["object", "character"]),
                ["minigames", _, "minigame"] => (&parts[1], &["minigame"]),
                _ => {
                    findings.warn(|| Fault::in_file(&label, why_it_is_not_read(&parts)));
                    continue;
                }
            };
            if !matches!(roots[0], "item" | "object")
                && let Some(other) = places.insert((roots[0], id.to_owned()), path)
            {
                findings.fault(Fault::in_file(label, format!("this and {other} mean the same; keep only one")));
                continue;
            }
            let content = findings.keep(source.read(path))?;
            bytes += content.len();
            files.checksum.update(&content);
            if bytes > ALL_XML_MIB << 20 {
                let cause = format!("the story's XML is over the limit of {ALL_XML_MIB} MiB");
                return findings.keep(Err(Fault::in_file(label, cause)));
            }
            let root = Element::parse(&label, &content).and_then(|root| match roots.contains(&root.name.as_str()) {
                true => root.as_id(id).map(|_| root),
                false => Err(root.refuse(&format!("this file must be one `<[{}]>`", roots.join("]>` or `<[")))),
            });
            let root = findings.keep(root).unwrap_or_else(|| Element::unread(&label));
            files.has_unread |= root.is_unread();
            let file = File { id: id.to_owned(), path: path.to_owned(), root };
            match roots[0] {
                "story" => (files.story, files.story_path) = (file.root, file.path),
                "glossary" => files.glossary = file.root,
                "questions" => files.quiz = file.root,
                "item" => files.items.push(file),
                "scene" => files.scenes.push((file, Vec::new())),
                "minigame" => files.minigames.push(file),
                _ => things.push((parts[1].clone(), in_english(&parts[2]) == "characters", file)),
            }
        }
        for path in source.names_in("data", ".xml.txt") {
            findings.warn(|| Fault::in_file(source.label(path), "this is not read: take `.txt` off its name"));
        }
        // The order decides which move is listed first, so it must not depend on what the folders are called.
        things.sort_by_cached_key(|(_, is_a_character, file)| (*is_a_character, file.folded_name()));
        files.items.sort_by_cached_key(File::folded_name);
        for (scene, _, thing) in things {
            match files.scenes.iter_mut().find(|(file, _)| file.id == scene) {
                Some((_, own)) => own.push(thing),
                None => {
                    let name = files.story.vocabulary.spell("scene");
                    findings.fault(thing.root.fault(format!("the scene `{scene}` has no {name}.xml")));
                }
            }
        }
        findings.keep(files.check_limits())?;
        Some(files).filter(|files| !files.story.is_unread())
    }

    /// A checksum of what they mean.
    pub(super) fn edition(&self) -> u32 {
        let mut checksum = crc32fast::Hasher::new();
        [&self.story, &self.glossary, &self.quiz].into_iter().for_each(|root| root.add_to(&mut checksum));
        let scenes = self.scenes.iter().flat_map(|(scene, own)| [scene].into_iter().chain(own));
        for file in scenes.chain(&self.items).chain(&self.minigames) {
            checksum.update(file.id.as_bytes());
            file.root.add_to(&mut checksum);
        }
        checksum.finalize()
    }

    /// Of the files that can hold actions.
    pub(super) fn roots(&self) -> impl Iterator<Item = &Element> {
        let scenes = self.scenes.iter().flat_map(|(scene, own)| [scene].into_iter().chain(own));
        scenes.chain(&self.items).map(|file| &file.root).chain([&self.story])
    }

    /// Every thing, scene by scene and then the items, with the range of each scene's.
    pub(super) fn entries(&self) -> (Vec<Entry<'_>>, Vec<Range<usize>>) {
        let (mut entries, mut ranges) = (Vec::new(), Vec::new());
        for (number, (scene, own)) in self.scenes.iter().enumerate() {
            let (start, entry) = (entries.len(), |id: String, element| Entry { id, scene: Some(number), element });
            entries.extend(own.iter().map(|file| entry(file.id.clone(), &file.root)));
            for inner in scene.root.all("exit").chain(scene.root.all("decoration")) {
                entries.push(entry(plain(inner.get("id").or(inner.get("to")).unwrap_or_default()), inner));
            }
            ranges.push(start..entries.len());
        }
        entries.extend(self.items.iter().map(|file| Entry { id: file.id.clone(), scene: None, element: &file.root }));
        (entries, ranges)
    }

    fn check_limits(&self) -> Result<(), Fault> {
        let refuse = |past: Option<&Element>, most: usize, what: &str| {
            past.map_or(Ok(()), |element| Err(element.past_the_limit(most, what)))
        };
        refuse(self.scenes.get(MOST_SCENES).map(|(file, _)| &file.root), MOST_SCENES, "scenes")?;
        refuse(self.items.get(MOST_ITEMS).map(|file| &file.root), MOST_ITEMS, "items")?;
        refuse(self.minigames.get(MOST_MINIGAMES).map(|file| &file.root), MOST_MINIGAMES, "minigames")?;
        let (entries, ranges) = self.entries();
        ranges.into_iter().try_for_each(|range| {
            refuse(entries[range].get(MOST_IN_A_SCENE).map(|entry| entry.element), MOST_IN_A_SCENE, "things in a scene")
        })
    }
}

/// `parts` are those of its path.
fn why_it_is_not_read(parts: &[String]) -> String {
    let meant = match parts {
        [_, _, folder, _] => spelling::nearest(folder, ["objects", "characters", "objetos", "personagens"]),
        [_, folder, _] => spelling::nearest(folder, ["items", "itens"]),
        _ => None,
    };
    let advice = meant.filter(|_| parts[0] == "data").map(|meant| format!("; should its folder be called `{meant}`?"));
    format!("this is not read: it is not where a story's files go{}", advice.unwrap_or_default())
}
