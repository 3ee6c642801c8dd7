//! Reads the files line by line. Directives are obeyed, names are noted, and instructions are kept for later, when
//! every label is known.

use std::rc::Rc;

use super::names::{LAST_CELL, Meaning, Names};
use super::rom::{self, BYTES};
use super::word::{self, File, Word};
use crate::cartridge::{Source, beside};
use crate::diagnostics::{Fault, Findings, case, spelling};

const MOST_FILES: usize = 64;
const MOST_TEXT: usize = 1 << 20;
const DIRECTIVES: [&str; 6] = [".ram", ".include", ".byte", ".together", ".org", ".end"];

pub(super) struct Statement {
    pub(super) name: Word,
    pub(super) operands: Vec<Vec<Word>>,
    /// The label that its `@` labels belong to.
    pub(super) scope: Rc<str>,
    /// Whether it is in a `.together`, and not the first there.
    pub(super) is_joined: bool,
}

#[derive(Default)]
pub(super) struct Section {
    /// That of its `.org`. The first section has none, and holds all the other code.
    pub(super) address: Option<u16>,
    pub(super) statements: Vec<Statement>,
}

pub(super) struct Text {
    pub(super) sections: Vec<Section>,
    pub(super) names: Names,
}

struct Reader<'a> {
    source: &'a Source,
    text: Text,
    files: Vec<Rc<File>>,
    scope: Rc<str>,
    /// The `.org` or `.together` that has not ended, and how many statements came before it.
    open: Option<(Word, usize)>,
    section: usize,
    statements: usize,
}

/// `None` if it had to stop early, so that labels are missing through no fault of their users.
pub(super) fn read(source: &Source, name: &str, findings: &mut Findings) -> Option<Text> {
    let text = Text { sections: vec![Section::default()], names: Names::default() };
    let mut reader =
        Reader { source, text, files: Vec::new(), scope: "".into(), open: None, section: 0, statements: 0 };
    reader.file(name, findings)?;
    if let Some((word, _)) = reader.open {
        findings.fault(word.fault(format!("this {} has no `.end`", word.quoted())));
    }
    Some(reader.text)
}

impl Reader<'_> {
    fn file(&mut self, name: &str, findings: &mut Findings) -> Option<()> {
        let text = findings.keep(self.source.read_text(name))?;
        let file = Rc::new(File { name: name.to_owned(), label: self.source.label(name), text });
        self.files.push(Rc::clone(&file));
        if self.files.iter().map(|file| file.text.len()).sum::<usize>() > MOST_TEXT {
            findings.fault(Fault::in_file(&file.label, "the assembly is larger than the limit of 1 MiB"));
            return None;
        }
        for words in word::lines(&file) {
            let Some(words) = findings.keep(words) else { if findings.has_enough() { return None } else { continue } };
            match self.labels(&words, findings) {
                [first, rest @ ..] if first.is(".include") => {
                    let included = findings.keep(self.included(name, first, rest))?;
                    self.file(&included, findings)?;
                }
                [first, rest @ ..] => drop(findings.keep(self.line(first, rest))),
                [] => {}
            }
            if self.statements > BYTES {
                findings.fault(words[0].fault(rom::TOO_LONG));
            }
            if self.statements > BYTES || findings.has_enough() {
                return None;
            }
        }
        Some(())
    }

    /// Notes those that a line begins with, and gives the rest of it.
    fn labels<'w>(&mut self, mut words: &'w [Word], findings: &mut Findings) -> &'w [Word] {
        while let [label, colon, rest @ ..] = words
            && colon.is(":")
        {
            let next = Meaning::Label(self.section, self.text.sections[self.section].statements.len());
            let is_defined = findings.keep(self.text.names.define(label, &self.scope, next)).is_some();
            if is_defined && !label.text().starts_with('@') {
                self.scope = label.folded().into();
            }
            words = rest;
        }
        words
    }

    fn included(&self, from: &str, directive: &Word, rest: &[Word]) -> Result<String, Fault> {
        let (word, name) = match rest {
            [word] if word.text().starts_with('"') => (word, beside(from, word.text().trim_matches('"'))),
            _ => return Err(directive.through(rest).fault("name one file, in quotes, as in `.include \"score.asm\"`")),
        };
        self.source.require(&name).map_err(|cause| word.fault(cause))?;
        if self.files.iter().any(|file| case::same(&file.name, &name)) {
            return Err(word.fault("this file is in the program already"));
        }
        if self.files.len() == MOST_FILES {
            return Err(word.fault(format!("a program may have {MOST_FILES} files")));
        }
        Ok(name)
    }

    fn line(&mut self, first: &Word, rest: &[Word]) -> Result<(), Fault> {
        if let Some((sign, sum)) = rest.split_first().filter(|(sign, _)| sign.is("=")) {
            let value = self.text.names.value(sign, sum);
            // It gets a meaning in any case, or each use of it would be a fault too.
            self.text.names.define(first, "", Meaning::Number(*value.as_ref().unwrap_or(&0)))?;
            return value.map(drop);
        }
        let operands = || rest.split(|word| word.is(",")).map(<[Word]>::to_vec);
        match first.folded().as_str() {
            ".ram" => self.ram(first, rest)?,
            ".byte" => operands().take(BYTES + 1).for_each(|byte| self.keep(first, vec![byte])),
            ".together" | ".end" if !rest.is_empty() => {
                return Err(rest[0].through(rest).fault(format!("nothing follows {}", first.quoted())));
            }
            ".together" | ".org" => self.begin(first, rest)?,
            ".end" => {
                self.open.take().ok_or_else(|| first.fault("no `.org` or `.together` has begun"))?;
                self.section = 0;
            }
            name if name.starts_with('.') => return Err(first.fault(spelling::unknown("directive", name, DIRECTIVES))),
            _ => self.keep(first, if rest.is_empty() { Vec::new() } else { operands().collect() }),
        }
        Ok(())
    }

    fn keep(&mut self, name: &Word, operands: Vec<Vec<Word>>) {
        let is_joined = self.open.as_ref().is_some_and(|(_, before)| self.statements > *before);
        let statement = Statement { name: name.clone(), operands, scope: Rc::clone(&self.scope), is_joined };
        self.text.sections[self.section].statements.push(statement);
        self.statements += 1;
    }

    fn begin(&mut self, directive: &Word, rest: &[Word]) -> Result<(), Fault> {
        if let Some((other, _)) = self.open.replace((directive.clone(), self.statements)) {
            return Err(directive.fault(format!("the {} at {} needs its `.end` first", other.quoted(), other.place())));
        }
        if directive.is(".org") {
            let address = rom::address(&self.text.names, directive, rest)?;
            self.section = self.text.sections.len();
            self.text.sections.push(Section { address: Some(address), statements: Vec::new() });
        }
        Ok(())
    }

    /// As in `.ram score 3 at $20`, where all but the name may be left out.
    fn ram(&mut self, directive: &Word, rest: &[Word]) -> Result<(), Fault> {
        let (name, rest) = rest.split_first().ok_or_else(|| directive.fault("name the cell, as in `.ram score`"))?;
        let (count, place) = rest.split_at(rest.iter().position(|word| word.is("at")).unwrap_or(rest.len()));
        let count = if count.first().is_some_and(|word| word.is(",")) { &count[1..] } else { count };
        let names = &mut self.text.names;
        let count = if count.is_empty() { Ok(1) } else { names.within(name, count, 1..=16) };
        let at = place.split_first().map(|(at, sum)| names.within(at, sum, 0..=LAST_CELL)).transpose();
        names.reserve(name, count.clone().unwrap_or(1) as u8, at.clone().unwrap_or(None).map(|at| at as u8))?;
        count.and(at).map(drop)
    }
}
