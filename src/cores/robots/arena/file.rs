//! The designers' format for arenas: lines of `Key: value`, and three grids.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::Path;

use super::{Arena, Difficulty, Ground, LONGEST_SIDE};
use crate::cores::robots::content::{Content, MOST_ROBOTS};
use crate::cores::robots::grid::Facing;
use crate::{Fault, spelling, text};

const NAME: &str = "LevelName";
const ABOUT: &str = "About";
const DIFFICULTY: &str = "Difficulty";
const TARGET: &str = "PointsToWin";
const START_POINTS: &str = "StartPoints";
const PLAYERS: &str = "MaxNumberOfPlayers";
const ROWS: &str = "NumberOfRows";
const COLUMNS: &str = "NumberOfColumns";
/// The designers' own spelling.
const COLLUNS: &str = "NumberOfColluns";
const SHAPE: &str = "ArenaShape";
const TILES: &str = "ArenaTiles";
const ROTATION: &str = "ArenaTileRotation";
const KEYS: [&str; 12] =
    [NAME, ABOUT, DIFFICULTY, TARGET, START_POINTS, PLAYERS, ROWS, COLUMNS, COLLUNS, SHAPE, TILES, ROTATION];
const GRIDS: [&str; 3] = [SHAPE, TILES, ROTATION];
const USUAL_START_POINTS: usize = 3;
const HIGHEST_TARGET: usize = 99;
const LONGEST_NAME: usize = 40;

struct Entry<'a> {
    key: &'static str,
    line: usize,
    value: &'a str,
    /// Of a grid, each with its line.
    rows: Vec<(usize, Vec<char>)>,
}

struct ArenaFile<'a> {
    label: &'a str,
    entries: Vec<Entry<'a>>,
    last_line: usize,
}

impl Arena {
    pub(crate) fn read(label: &str, text: &str, content: &Content) -> Result<Self, Fault> {
        let file = ArenaFile::split(label, text)?;
        let shape = file.require(SHAPE)?;
        let rows = file.number(ROWS, 1..=LONGEST_SIDE)?.unwrap_or(shape.rows.len());
        let widest = shape.rows.iter().map(|(_, row)| row.len()).max().unwrap_or(0);
        let columns = file.number(COLUMNS, 1..=LONGEST_SIDE)?.unwrap_or(widest);
        if !(1..=LONGEST_SIDE).contains(&rows.max(columns)) {
            return Err(file.fault(shape.line, format!("an arena has 1 to {LONGEST_SIDE} rows and columns")));
        }
        file.require(TARGET)?;
        let target = file.number(TARGET, 1..=HIGHEST_TARGET)?.unwrap_or_default();
        let start_points = file.number(START_POINTS, 0..=HIGHEST_TARGET)?.unwrap_or(USUAL_START_POINTS);
        if start_points >= target {
            let cause = format!("`{TARGET}` must be more than the {start_points} points that players start with");
            return Err(file.fault(file.require(TARGET)?.line, cause));
        }
        let stem = Path::new(label).file_stem().map(|stem| stem.to_string_lossy()).unwrap_or_default();
        let arena = Self {
            name: text::one_line(&format!("{:.LONGEST_NAME$}", file.text(NAME).unwrap_or(&stem))),
            about: text::one_line(file.text(ABOUT).unwrap_or_default()),
            difficulty: file.difficulty()?,
            target: target as u8,
            start_points: start_points as u8,
            most_players: 0,
            columns,
            rows,
            squares: file.squares([columns, rows], content)?,
        };
        Ok(Self { most_players: file.players(arena.starts().count())?, ..arena })
    }

    /// What [`Self::read`] would read as this.
    pub(crate) fn lines(&self, content: &Content) -> Vec<String> {
        let keys = [
            (NAME, self.name.clone()),
            (ABOUT, self.about.clone()),
            (DIFFICULTY, self.difficulty.map_or("", Difficulty::name).to_owned()),
            (TARGET, self.target.to_string()),
            (START_POINTS, self.start_points.to_string()),
            (PLAYERS, self.most_players.to_string()),
        ];
        let mut lines = Vec::from_iter(
            keys.iter().filter(|(_, value)| !value.is_empty()).map(|(key, value)| format!("{key}: {value}")),
        );
        for key in GRIDS {
            lines.push(key.to_owned());
            lines.extend(self.grid(key, content));
        }
        lines
    }

    /// The shape, the tiles and the rotations, each as its rows.
    pub(crate) fn grids(&self, content: &Content) -> [Vec<String>; 3] {
        GRIDS.map(|key| self.grid(key, content))
    }

    fn grid(&self, key: &str, content: &Content) -> Vec<String> {
        let letter = |&(ground, facing): &(Ground, Facing)| match (key, ground) {
            (_, Ground::Hole) | (TILES | ROTATION, Ground::Plain) => '-',
            (SHAPE, _) => 'x',
            (ROTATION, _) => facing.letter(),
            (_, Ground::Tile(tile)) => content.tiles[usize::from(tile)].letter,
            _ => 'I',
        };
        self.squares
            .chunks(self.columns)
            .map(|row| Vec::from_iter(row.iter().map(letter).map(String::from)).join(" "))
            .collect()
    }
}

impl<'a> ArenaFile<'a> {
    fn split(label: &'a str, text: &'a str) -> Result<Self, Fault> {
        let mut file = Self { label, entries: Vec::new(), last_line: text.lines().count().max(1) };
        let is_blank = |letter: char| letter.is_whitespace() || matches!(letter, '\u{200B}' | '\u{FEFF}');
        for (line, written) in (1..).zip(text.lines().map(|line| line.trim_matches(is_blank))) {
            if written.is_empty() || written.starts_with('#') || written.starts_with("//") {
                continue;
            }
            let is_a_heading = GRIDS.iter().any(|key| key.eq_ignore_ascii_case(&written.replace(is_blank, "")));
            let keyed = written
                .split_once([':', '='])
                .or_else(|| written.split_once(char::is_whitespace).filter(|_| !is_a_heading));
            let (word, value) = keyed.map_or((written, ""), |(word, value)| (word.trim(), value.trim()));
            let bare = word.replace(|letter: char| is_blank(letter) || letter == '_', "");
            let key = KEYS
                .into_iter()
                .find(|key| key.eq_ignore_ascii_case(&bare))
                .map(|key| if key == COLLUNS { COLUMNS } else { key });
            let is_a_row = !written.contains([':', '=']) && spelling::nearest(&bare, KEYS).is_none();
            match (key, file.entries.last_mut()) {
                (None, Some(grid)) if is_a_row && GRIDS.contains(&grid.key) => {
                    let letters = written
                        .split('#')
                        .next()
                        .unwrap_or_default()
                        .chars()
                        .filter(|&letter| !is_blank(letter) && letter != ',');
                    // Word processors turn hyphens into dashes.
                    let plain =
                        |letter: char| if "–—−".contains(letter) { '-' } else { letter.to_ascii_uppercase() };
                    grid.rows.push((line, letters.map(plain).collect()));
                }
                (None, _) => return Err(file.fault(line, spelling::unknown("key", word, KEYS))),
                (Some(key), _) => file.add(Entry { key, line, value, rows: Vec::new() })?,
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

    fn fault(&self, line: usize, cause: impl Display) -> Fault {
        Fault::at_line(self.label, line, cause)
    }

    fn entry(&self, key: &str) -> Option<&Entry<'a>> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    fn require(&self, key: &str) -> Result<&Entry<'a>, Fault> {
        self.entry(key).ok_or_else(|| self.fault(self.last_line, format!("the file ends with no `{key}`")))
    }

    fn text(&self, key: &str) -> Option<&'a str> {
        self.entry(key).map(|entry| entry.value).filter(|value| !value.is_empty())
    }

    fn number(&self, key: &str, range: RangeInclusive<usize>) -> Result<Option<usize>, Fault> {
        let read = |entry: &Entry<'_>| {
            let value = entry.value.split('#').next().unwrap_or_default().trim();
            let cause =
                format!("`{key}` is a whole number from {} to {}, not `{value:.40}`", range.start(), range.end());
            value.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| self.fault(entry.line, cause))
        };
        self.entry(key).map(read).transpose()
    }

    fn difficulty(&self) -> Result<Option<Difficulty>, Fault> {
        let read = |entry: &Entry<'_>| {
            let found = Difficulty::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(entry.value));
            found.ok_or_else(|| {
                self.fault(
                    entry.line,
                    spelling::unknown("difficulty", entry.value, Difficulty::ALL.map(Difficulty::name)),
                )
            })
        };
        self.entry(DIFFICULTY).map(read).transpose()
    }

    fn players(&self, starts: usize) -> Result<usize, Fault> {
        let written = self.number(PLAYERS, 2..=HIGHEST_TARGET)?;
        let needed = written.unwrap_or(2).min(MOST_ROBOTS);
        if starts < needed {
            let asker =
                self.entry(PLAYERS).map(|entry| format!(" (`{PLAYERS}`, line {})", entry.line)).unwrap_or_default();
            let cause = format!(
                "too few starts: {needed} players{asker} need an `I` each, but there {} {starts}",
                if starts == 1 { "is" } else { "are" }
            );
            return Err(self.fault(self.require(TILES)?.line, cause));
        }
        Ok(written.unwrap_or(starts).min(MOST_ROBOTS))
    }

    /// Each letter of a grid, with its line.
    fn letters(&self, entry: &Entry<'_>, [columns, rows]: [usize; 2]) -> Result<Vec<(usize, char)>, Fault> {
        for (index, (line, row)) in entry.rows.iter().enumerate() {
            if index == rows {
                return Err(self.fault(*line, format!("`{}` has a row too many: the arena has {rows}", entry.key)));
            }
            if row.len() != columns {
                let length = if row.len() < columns { "short" } else { "long" };
                let cause = format!(
                    "this row of `{}` is too {length}: it has {} columns, and the arena has {columns}",
                    entry.key,
                    row.len()
                );
                return Err(self.fault(*line, cause));
            }
        }
        if entry.rows.len() < rows {
            let cause = format!("`{}` ends after {} of the arena's {rows} rows", entry.key, entry.rows.len());
            return Err(self.fault(entry.rows.last().map_or(entry.line, |&(line, _)| line), cause));
        }
        Ok(entry.rows.iter().flat_map(|(line, row)| row.iter().map(|&letter| (*line, letter))).collect())
    }

    fn squares(&self, size: [usize; 2], content: &Content) -> Result<Vec<(Ground, Facing)>, Fault> {
        let unknown = |key: &str, index: usize, (line, letter): (usize, char), known: &str| {
            let column = index % size[0] + 1;
            self.fault(
                line,
                format!("unknown letter `{}` in column {column} of `{key}`; use {known}", letter.escape_debug()),
            )
        };
        let mut squares = Vec::new();
        for (index, written) in self.letters(self.require(SHAPE)?, size)?.into_iter().enumerate() {
            squares.push(match written.1 {
                'X' => (Ground::Plain, Facing::North),
                '-' => (Ground::Hole, Facing::North),
                _ => return Err(unknown(SHAPE, index, written, "`x` for floor and `-` for a hole")),
            });
        }
        let known = String::from_iter(content.tiles.iter().map(|tile| format!(" {}", tile.letter)));
        for (index, written @ (line, letter)) in self.letters(self.require(TILES)?, size)?.into_iter().enumerate() {
            let tile = match (letter, content.tiles.iter().position(|tile| tile.letter == letter)) {
                ('-', _) => continue,
                ('I', _) => Ground::Start,
                (_, Some(tile)) => Ground::Tile(tile as u8),
                _ => return Err(unknown(TILES, index, written, &format!("one of `- I{known}`"))),
            };
            if std::mem::replace(&mut squares[index].0, tile) == Ground::Hole {
                let column = index % size[0] + 1;
                return Err(
                    self.fault(line, format!("the tile `{letter}` in column {column} is over a hole of `{SHAPE}`"))
                );
            }
        }
        let rotations = self.entry(ROTATION).map(|entry| self.letters(entry, size)).transpose()?;
        for (index, written) in rotations.into_iter().flatten().enumerate().filter(|&(_, (_, letter))| letter != '-') {
            let facing = Facing::ALL.into_iter().find(|facing| facing.letter() == written.1);
            let facing = facing.ok_or_else(|| unknown(ROTATION, index, written, "one of `N W S E -`"))?;
            if !matches!(squares[index].0, Ground::Hole | Ground::Plain) {
                squares[index].1 = facing;
            }
        }
        Ok(squares)
    }
}
