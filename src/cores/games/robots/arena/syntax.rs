//! An arena file taken apart: its keys with their values, and its grids with their rows.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::diagnostics::{Fault, case, spelling};

pub(super) const NAME: &str = "LevelName";
pub(super) const ABOUT: &str = "About";
pub(super) const DIFFICULTY: &str = "Difficulty";
pub(super) const TARGET: &str = "PointsToWin";
pub(super) const TARGET_WITH_FOUR: &str = "PointsToWinWithFour";
pub(super) const START_POINTS: &str = "StartPoints";
pub(super) const PLAYERS: &str = "MaxNumberOfPlayers";
pub(super) const ROWS: &str = "NumberOfRows";
pub(super) const COLUMNS: &str = "NumberOfColumns";
/// The designers' own spelling.
const COLLUNS: &str = "NumberOfColluns";
pub(super) const SHAPE: &str = "ArenaShape";
pub(super) const TILES: &str = "ArenaTiles";
pub(super) const ROTATION: &str = "ArenaTileRotation";
const KEYS: [&str; 13] = [
    NAME,
    ABOUT,
    DIFFICULTY,
    TARGET,
    TARGET_WITH_FOUR,
    START_POINTS,
    PLAYERS,
    ROWS,
    COLUMNS,
    COLLUNS,
    SHAPE,
    TILES,
    ROTATION,
];
pub(super) const GRIDS: [&str; 3] = [SHAPE, TILES, ROTATION];

pub(super) struct Entry<'a> {
    key: &'static str,
    pub(super) line: usize,
    pub(super) value: &'a str,
    /// Of a grid.
    pub(super) rows: Vec<Row>,
}

pub(super) struct Row {
    line: usize,
    pub(super) letters: Vec<char>,
}

pub(super) struct ArenaFile<'a> {
    label: &'a str,
    entries: Vec<Entry<'a>>,
    last_line: usize,
}

impl<'a> ArenaFile<'a> {
    /// A line that begins with a key, or has a colon, is a key's. Any other is a row of the grid above it.
    pub(super) fn split(label: &'a str, text: &'a str) -> Result<Self, Fault> {
        let mut file = Self { label, entries: Vec::new(), last_line: text.lines().count().max(1) };
        for (line, written) in (1..).zip(text.lines().map(|line| line.trim_matches(is_blank))) {
            if written.is_empty() || written.starts_with('#') || written.starts_with("//") {
                continue;
            }
            let keyed = written.split_once([':', '=']);
            let is_a_heading = key_named(written).is_some_and(|key| GRIDS.contains(&key));
            let split = keyed.or_else(|| written.split_once(char::is_whitespace).filter(|_| !is_a_heading));
            let (word, value) = split.map_or((written, ""), |(word, value)| (word.trim(), value.trim()));
            match (key_named(word), file.entries.last_mut()) {
                (Some(key), _) => file.add(Entry { key, line, value, rows: Vec::new() })?,
                (None, Some(grid)) if keyed.is_none() && GRIDS.contains(&grid.key) => {
                    grid.rows.push(Row::read(line, written));
                }
                (None, _) => return Err(file.fault(line, spelling::unknown("key", word, KEYS))),
            }
        }
        Ok(file)
    }

    fn add(&mut self, entry: Entry<'a>) -> Result<(), Fault> {
        if let Some(first) = self.entry(entry.key) {
            return Err(self.fault(entry.line, format!("`{}` is already on line {}", entry.key, first.line)));
        }
        if GRIDS.contains(&entry.key) && !entry.value.is_empty() && !entry.value.starts_with('#') {
            return Err(self.fault(entry.line, format!("the rows of `{}` begin on the next line", entry.key)));
        }
        self.entries.push(entry);
        Ok(())
    }

    pub(super) fn fault(&self, line: usize, cause: impl Display) -> Fault {
        Fault::at_line(self.label, line, cause)
    }

    pub(super) fn entry(&self, key: &str) -> Option<&Entry<'a>> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    pub(super) fn require(&self, key: &str) -> Result<&Entry<'a>, Fault> {
        self.entry(key).ok_or_else(|| self.fault(self.last_line, format!("the file ends with no `{key}`")))
    }

    pub(super) fn text(&self, key: &str) -> Option<&'a str> {
        self.entry(key).map(|entry| entry.value).filter(|value| !value.is_empty())
    }

    pub(super) fn number(&self, key: &str, range: RangeInclusive<usize>) -> Result<Option<usize>, Fault> {
        let read = |entry: &Entry<'_>| {
            let value = entry.value.split('#').next().unwrap_or_default().trim();
            let cause =
                format!("`{key}` is a whole number from {} to {}, not `{value:.40}`", range.start(), range.end());
            value.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| self.fault(entry.line, cause))
        };
        self.entry(key).map(read).transpose()
    }

    /// Each letter of a grid, with its line.
    pub(super) fn letters(&self, entry: &Entry<'_>, [columns, rows]: [usize; 2]) -> Result<Vec<(usize, char)>, Fault> {
        for (index, row) in entry.rows.iter().enumerate() {
            let (key, width) = (entry.key, row.letters.len());
            if index == rows {
                return Err(self.fault_in(row, &format!("`{key}` has a row too many: the arena has {rows}")));
            }
            if width != columns {
                let length = if width < columns { "short" } else { "long" };
                let cause =
                    format!("this row of `{key}` is too {length}: it has {width} columns, and the arena has {columns}");
                return Err(self.fault_in(row, &cause));
            }
        }
        if entry.rows.len() < rows {
            let cause = format!("`{}` ends after {} of the arena's {rows} rows", entry.key, entry.rows.len());
            return Err(self.fault(entry.rows.last().map_or(entry.line, |row| row.line), cause));
        }
        Ok(entry.rows.iter().flat_map(|row| row.letters.iter().map(|&letter| (row.line, letter))).collect())
    }

    /// A misspelt heading has been read as a row, so the message offers the heading.
    fn fault_in(&self, row: &Row, cause: &str) -> Fault {
        let heading = spelling::nearest(&String::from_iter(&row.letters), GRIDS);
        let advice = heading.map(|heading| format!("; did you mean `{heading}`?")).unwrap_or_default();
        self.fault(row.line, format!("{cause}{advice}"))
    }
}

impl Row {
    fn read(line: usize, written: &str) -> Self {
        let letters = written.chars().take_while(|&letter| letter != '#').filter(|&it| !is_blank(it) && it != ',');
        // Word processors turn hyphens into dashes.
        let plain = |letter: char| if "–—−".contains(letter) { '-' } else { letter.to_ascii_uppercase() };
        Self { line, letters: letters.map(plain).collect() }
    }
}

fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200B}' | '\u{FEFF}')
}

fn key_named(word: &str) -> Option<&'static str> {
    let bare = word.replace(|letter: char| is_blank(letter) || letter == '_', "");
    case::find(&bare, KEYS).map(|key| if key == COLLUNS { COLUMNS } else { key })
}
