//! Finds and parses a story's files, so that every name is known before any is looked up.

use std::ops::Range;

use super::element::Element;
use crate::cartridge::Source;
use crate::cores::adventure::name::plain;
use crate::diagnostics::{Fault, Findings};

pub(super) const STORY: &str = "data/historia.xml";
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

impl Files {
    pub(super) fn read(source: &Source, findings: &mut Findings) -> Option<Self> {
        let (mut files, mut bytes, mut things) = (Self::default(), 0, Vec::new());
        if source.require(STORY).is_err() {
            let cause = "an adventure starts from this file, but it is missing";
            return findings.keep(Err(Fault::in_file(source.label(STORY), cause)));
        }
        for path in source.names_in("data", ".xml").chain(source.names_in("minigames", ".xml")) {
            let (label, parts) =
                (source.label(path), Vec::from_iter(path[..path.len() - ".xml".len()].split('/').map(plain)));
            let (id, roots): (&str, &[&str]) = match Vec::from_iter(parts.iter().map(String::as_str))[..] {
                ["data", "historia"] => ("historia", &["historia"]),
                ["data", "glossario"] => ("glossario", &["glossario"]),
                ["data", "perguntas"] => ("perguntas", &["perguntas"]),
                ["data", "itens", item] => (item, &["item"]),
                ["data", scene, "cena"] => (scene, &["cena"]),
                ["data", _, "objetos" | "personagens", thing] => (thing, &["objeto", "personagem"]),
                ["minigames", game, "minigame"] => (game, &["minigame"]),
                _ => {
                    findings.warn(|| Fault::in_file(&label, "this is not read: it is not where a story's files go"));
                    continue;
                }
            };
            let content = findings.keep(source.read(path))?;
            bytes += content.len();
            files.checksum.update(&content);
            if bytes > ALL_XML_MIB << 20 {
                let cause = format!("the story's XML is over the limit of {ALL_XML_MIB} MiB");
                return findings.keep(Err(Fault::in_file(label, cause)));
            }
            let root = Element::parse(&label, &content).and_then(|root| match roots.contains(&root.name.as_str()) {
                true => root.as_id(id).map(|_| root),
                false => Err(root.fault(format!("this file must be one `<{}>`", roots.join(">` or `<")))),
            });
            let root = findings.keep(root).unwrap_or_else(|| Element::unread(&label));
            files.has_unread |= root.is_unread();
            let file = File { id: id.to_owned(), path: path.to_owned(), root };
            match roots[0] {
                "historia" => files.story = file.root,
                "glossario" => files.glossary = file.root,
                "perguntas" => files.quiz = file.root,
                "item" => files.items.push(file),
                "cena" => files.scenes.push((file, Vec::new())),
                "minigame" => files.minigames.push(file),
                _ => things.push((parts[1].clone(), file)),
            }
        }
        for path in source.names_in("data", ".xml.txt") {
            findings.warn(|| Fault::in_file(source.label(path), "this is not read: take `.txt` off its name"));
        }
        for (scene, thing) in things {
            match files.scenes.iter_mut().find(|(file, _)| file.id == scene) {
                Some((_, own)) => own.push(thing),
                None => findings.fault(thing.root.fault(format!("the scene `{scene}` has no cena.xml"))),
            }
        }
        findings.keep(files.check_limits())?;
        Some(files).filter(|files| !files.story.is_unread())
    }

    /// Every thing, scene by scene and then the items, with the range of each scene's.
    pub(super) fn entries(&self) -> (Vec<Entry<'_>>, Vec<Range<usize>>) {
        let (mut entries, mut ranges) = (Vec::new(), Vec::new());
        for (number, (scene, own)) in self.scenes.iter().enumerate() {
            let (start, entry) = (entries.len(), |id: String, element| Entry { id, scene: Some(number), element });
            entries.extend(own.iter().map(|file| entry(file.id.clone(), &file.root)));
            for inner in scene.root.all("saida").chain(scene.root.all("enfeite")) {
                entries.push(entry(plain(inner.get("id").or(inner.get("para")).unwrap_or_default()), inner));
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
