//! An element of a story's XML, with its names in English.
//! Its location and its author's own names are kept for messages.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::rc::Rc;

use resvg::usvg::roxmltree::Node;

use super::vocabulary::{Vocabulary, in_english};
use crate::cores::adventure::floor::Point;
use crate::cores::adventure::name::plain;
use crate::diagnostics::spelling::quotable;
use crate::diagnostics::{Fault, Location};
use crate::formats::xml::XmlText;
use crate::limits::watchdog;

const DEEPEST: usize = 32;
pub(super) const COORDINATES: RangeInclusive<i32> = -20_000..=20_000;
const LONGEST_ID: usize = 64;

#[derive(Default)]
pub(super) struct Element {
    pub(super) name: String,
    /// Its name as the author wrote it, made plain.
    pub(super) written: String,
    pub(super) vocabulary: Vocabulary,
    /// Each name is as it was written, made plain.
    attributes: Vec<(String, String)>,
    /// The text that is directly in it, not in a child.
    pub(super) text: String,
    pub(super) children: Vec<Element>,
    pub(super) file: Rc<str>,
    /// The whole file, and where its tag starts there.
    xml: Rc<XmlText>,
    offset: usize,
}

pub(super) fn tag(name: &str) -> String {
    plain(name).replace('-', "_")
}

impl Element {
    pub(super) fn parse(label: &str, bytes: &[u8]) -> Result<Self, Fault> {
        let xml = Rc::new(XmlText::decode(label, bytes)?);
        xml.vet(label)?;
        let document = watchdog::confine(label, || xml.parse(&xml.text, label, "XML"))??;
        let root = document.root_element();
        Self::of(root, &xml, &label.into(), 0, root.descendants().find_map(vocabulary_of).unwrap_or_default())
    }

    /// Stands for a file that could not be read, so that its name is still known.
    pub(super) fn unread(label: &str) -> Self {
        Self { file: label.into(), xml: Rc::new(XmlText::new("")), ..Self::default() }
    }

    pub(super) fn is_unread(&self) -> bool {
        self.name.is_empty()
    }

    fn of(
        node: Node<'_, '_>,
        xml: &Rc<XmlText>,
        file: &Rc<str>,
        depth: usize,
        around: Vocabulary,
    ) -> Result<Self, Fault> {
        let own = node.attributes().filter(|attribute| attribute.namespace().is_none());
        let (written, vocabulary) = (tag(node.tag_name().name()), vocabulary_of(node).unwrap_or(around));
        let mut element = Self {
            name: in_english(&written).to_owned(),
            written,
            vocabulary,
            attributes: own.map(|attribute| (tag(attribute.name()), attribute.value().trim().to_owned())).collect(),
            text: node.children().filter(Node::is_text).filter_map(|text| text.text()).collect(),
            children: Vec::new(),
            file: Rc::clone(file),
            xml: Rc::clone(xml),
            offset: node.range().start,
        };
        if depth >= DEEPEST {
            return Err(element.fault(format!("elements are nested more than the limit of {DEEPEST} deep")));
        }
        let inner =
            node.children().filter(Node::is_element).map(|child| Self::of(child, xml, file, depth + 1, vocabulary));
        element.children = inner.collect::<Result<_, _>>()?;
        Ok(element)
    }

    pub(super) fn location(&self) -> Location {
        self.xml.locate(&self.file, self.offset)
    }

    pub(super) fn fault(&self, cause: impl Display) -> Fault {
        Fault::at(self.location(), cause)
    }

    /// As it is written on or in this element, or else as its author would write it.
    pub(super) fn spell<'a>(&'a self, name: &'a str) -> &'a str {
        let mut written = self.attributes.iter().map(|(key, _)| key).chain(self.children.iter().map(|it| &it.written));
        written.find(|written| in_english(written) == name).map_or_else(|| self.vocabulary.spell(name), String::as_str)
    }

    /// Spells each English name that has square brackets around it. No text of the author's may be in `phrase`.
    pub(super) fn phrase(&self, phrase: &str) -> String {
        let pieces = phrase.split(['[', ']']).zip([false, true].into_iter().cycle());
        pieces.map(|(piece, is_a_name)| if is_a_name { self.spell(piece) } else { piece }).collect()
    }

    /// A fault whose cause is such a phrase.
    pub(super) fn refuse(&self, phrase: &str) -> Fault {
        self.fault(self.phrase(phrase))
    }

    /// Adds what it means, which is the same in either vocabulary.
    pub(super) fn add_to(&self, checksum: &mut crc32fast::Hasher) {
        let mut add = |text: &str| [text.as_bytes(), &[0]].into_iter().for_each(|bytes| checksum.update(bytes));
        add(&self.name);
        for (name, value) in &self.attributes {
            add(in_english(name));
            let plain = plain(value);
            add(if Vocabulary::of(&plain).is_some() { Vocabulary::Portuguese.spell(&plain) } else { value });
        }
        add(&self.text);
        self.children.iter().for_each(|child| child.add_to(checksum));
        checksum.update(&[1]);
    }

    pub(super) fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    /// Refuses any other attribute. The names have spaces between them.
    pub(super) fn allow_attributes(&self, allowed: &str) -> Result<(), Fault> {
        for (index, (name, _)) in self.attributes.iter().enumerate() {
            if !allowed.split_whitespace().any(|known| known == in_english(name)) {
                let what = format!("attribute of `<{}>` called", quotable(&self.written));
                return Err(self.fault(self.vocabulary.unknown(&what, name, allowed)));
            }
            match self.attributes[..index].iter().find(|(earlier, _)| in_english(earlier) == in_english(name)) {
                Some((earlier, _)) if earlier == name => return Err(self.fault(format!("`{name}` is given twice"))),
                Some((earlier, _)) => {
                    return Err(self.fault(format!("`{earlier}` and `{name}` mean the same; keep only one")));
                }
                None => {}
            }
        }
        Ok(())
    }

    pub(super) fn past_the_limit(&self, most: usize, what: &str) -> Fault {
        self.fault(format!("this is past the limit of {most} {what}"))
    }

    pub(super) fn out_of_place(&self, allowed: &str) -> Fault {
        self.fault(self.vocabulary.unknown("element that goes here called", &self.written, allowed))
    }

    pub(super) fn get(&self, attribute: &str) -> Option<&str> {
        let portuguese = Vocabulary::Portuguese.spell(attribute);
        let mut given = self.attributes.iter().filter(|(name, _)| name == attribute || name == portuguese);
        given.find(|(_, value)| !value.is_empty()).map(|(_, value)| &**value)
    }

    pub(super) fn need(&self, attribute: &str) -> Result<&str, Fault> {
        self.get(attribute).ok_or_else(|| self.lacks(attribute))
    }

    pub(super) fn lacks(&self, attribute: &str) -> Fault {
        self.fault(format!("`<{}>` needs `{}=\"...\"`", self.written, self.spell(attribute)))
    }

    pub(super) fn id(&self, attribute: &str) -> Result<String, Fault> {
        self.as_id(self.need(attribute)?)
    }

    /// Ids are written in moves, where `#` would start a comment.
    pub(super) fn as_id(&self, name: &str) -> Result<String, Fault> {
        let id = plain(name);
        let is_fit = (1..=LONGEST_ID).contains(&id.chars().count())
            && id.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '.'));
        let cause =
            || format!("`{}` is not a name: use up to {LONGEST_ID} letters, digits, `-` and `.`", quotable(name));
        if is_fit { Ok(id) } else { Err(self.fault(cause())) }
    }

    pub(super) fn number(&self, attribute: &str, range: RangeInclusive<i32>) -> Result<Option<i32>, Fault> {
        let read = |text: &str| {
            let number = whole(text.trim_end_matches(['%', ' '])).filter(|number| range.contains(number));
            let (least, most) = (range.start(), range.end());
            number.ok_or_else(|| {
                let attribute = self.spell(attribute);
                self.fault(format!("`{attribute}` is a number from {least} to {most}, not `{}`", quotable(text)))
            })
        };
        self.get(attribute).map(read).transpose()
    }

    pub(super) fn coordinate(&self, attribute: &str) -> Result<i32, Fault> {
        self.number(attribute, COORDINATES)?.ok_or_else(|| self.lacks(attribute))
    }

    /// A list of numbers, in groups of `N`. A fault shows `form` as an example.
    pub(super) fn groups<const N: usize>(&self, attribute: &str, form: &str) -> Result<Vec<[i32; N]>, Fault> {
        let words = self.get(attribute).unwrap_or_default().split([',', ';', ' ']).filter(|word| !word.is_empty());
        let numbers: Option<Vec<i32>> = words.map(|word| whole(word).filter(|at| COORDINATES.contains(at))).collect();
        match numbers.as_deref().map(<[i32]>::as_chunks) {
            Some((groups, [])) => Ok(groups.to_vec()),
            _ => Err(self.refuse(&format!("`[{attribute}]` is written as `{form}`, in numbers of up to 20000"))),
        }
    }

    pub(super) fn group<const N: usize>(&self, attribute: &str, form: &str) -> Result<Option<[i32; N]>, Fault> {
        match self.groups(attribute, form)?[..] {
            [] => Ok(None),
            [one] => Ok(Some(one)),
            _ => Err(self.refuse(&format!("`[{attribute}]` is just one `{form}`"))),
        }
    }

    pub(super) fn points(&self, attribute: &str) -> Result<Vec<Point>, Fault> {
        self.groups(attribute, "x,y x,y ...")
    }

    pub(super) fn switch(&self, attribute: &str, otherwise: bool) -> Result<bool, Fault> {
        let cause = |text: &str| {
            let rule = self.phrase(&format!("`[{attribute}]` is `[yes]` or `[no]`"));
            self.fault(format!("{rule}, not `{}`", quotable(text)))
        };
        self.get(attribute).map_or(Ok(otherwise), |text| yes_or_no(text).ok_or_else(|| cause(text)))
    }
}

/// By its tag or, if that is in both or in neither, by its attributes.
fn vocabulary_of(node: Node<'_, '_>) -> Option<Vocabulary> {
    let names = [node.tag_name().name()].into_iter().chain(node.attributes().map(|attribute| attribute.name()));
    names.map(tag).find_map(|name| Vocabulary::of(&name))
}

pub(super) fn yes_or_no(text: &str) -> Option<bool> {
    match plain(text).as_str() {
        "sim" | "yes" | "true" | "verdadeiro" | "1" => Some(true),
        "nao" | "no" | "false" | "falso" | "0" => Some(false),
        _ => None,
    }
}

/// Drawing programs show places with decimals.
fn whole(text: &str) -> Option<i32> {
    text.parse::<f64>().ok().filter(|number| number.is_finite()).map(|number| number.round() as i32)
}
