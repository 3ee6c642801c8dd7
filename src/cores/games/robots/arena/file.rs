//! The designers' format for arenas: lines of `Key: value`, and three grids.

use std::path::Path;

use super::syntax::{
    ABOUT, ArenaFile, COLUMNS, DIFFICULTY, GRIDS, NAME, PLAYERS, ROTATION, ROWS, SHAPE, START_POINTS, TARGET,
    TARGET_WITH_FOUR, TILES,
};
use super::{Arena, Difficulty, Ground, HIGHEST_TARGET, LONGEST_SIDE};
use crate::cores::games::robots::content::{Content, MOST_ROBOTS};
use crate::cores::games::robots::grid::Facing;
use crate::diagnostics::{Fault, spelling, terminal};

const USUAL_START_POINTS: usize = 3;
const LONGEST_NAME: usize = 40;
const LARGEST_KIB: usize = 32;
/// A save spells out the keys, spaces and rotations that a file may leave out.
const LARGEST_IN_A_SAVE_KIB: usize = LARGEST_KIB + 2;

impl Arena {
    pub(crate) fn read(label: &str, text: &str, content: &Content) -> Result<Self, Fault> {
        check_the_size(label, text.len(), LARGEST_KIB)?;
        Self::parse(label, text, content)
    }

    /// Reads what [`Self::lines`] wrote.
    pub(crate) fn from_lines(label: &str, lines: &[String], content: &Content) -> Result<Self, Fault> {
        check_the_size(label, lines.iter().map(|line| line.len() + 1).sum(), LARGEST_IN_A_SAVE_KIB)?;
        Self::parse(label, &lines.join("\n"), content)
    }

    fn parse(label: &str, text: &str, content: &Content) -> Result<Self, Fault> {
        let file = ArenaFile::split(label, text)?;
        let shape = file.require(SHAPE)?;
        let rows = file.number(ROWS, 1..=LONGEST_SIDE)?.unwrap_or(shape.rows.len());
        let first_width = shape.rows.first().map_or(0, |row| row.letters.len());
        let columns = file.number(COLUMNS, 1..=LONGEST_SIDE)?.unwrap_or(first_width);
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
        let target_with_four = file.number(TARGET_WITH_FOUR, start_points + 1..=HIGHEST_TARGET)?;
        let stem = Path::new(label).file_stem().map(|stem| stem.to_string_lossy()).unwrap_or_default();
        let arena = Self {
            name: terminal::one_line(&format!("{:.LONGEST_NAME$}", file.text(NAME).unwrap_or(&stem))),
            about: terminal::one_line(file.text(ABOUT).unwrap_or_default()),
            difficulty: file.difficulty()?,
            target: target as u8,
            target_with_four: target_with_four.map(|target| target as u8),
            start_points: start_points as u8,
            most_players: 0,
            columns,
            rows,
            squares: file.squares([columns, rows], content)?,
        };
        Ok(Self { most_players: file.players(arena.starts().count())?, ..arena })
    }

    /// What [`Self::read`] would read as this, once its target has been chosen.
    pub(crate) fn lines(&self, content: &Content) -> Vec<String> {
        let keys = [
            (NAME, self.name.clone()),
            (ABOUT, self.about.clone()),
            (DIFFICULTY, self.difficulty.map_or("", Difficulty::name).to_owned()),
            (TARGET, self.target.to_string()),
            (START_POINTS, self.start_points.to_string()),
            (PLAYERS, self.most_players.to_string()),
        ];
        let given = keys.iter().filter(|(_, value)| !value.is_empty());
        let mut lines = Vec::from_iter(given.map(|(key, value)| format!("{key}: {value}")));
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
        let line = |row: &[_]| Vec::from_iter(row.iter().map(letter).map(String::from)).join(" ");
        self.squares.chunks(self.columns).map(line).collect()
    }
}

impl ArenaFile<'_> {
    fn difficulty(&self) -> Result<Option<Difficulty>, Fault> {
        let Some(entry) = self.entry(DIFFICULTY) else { return Ok(None) };
        let found = spelling::position("difficulty", entry.value, Difficulty::ALL.map(Difficulty::name));
        found.map(|index| Some(Difficulty::ALL[index])).map_err(|cause| self.fault(entry.line, cause))
    }

    fn players(&self, starts: usize) -> Result<usize, Fault> {
        let written = self.number(PLAYERS, 2..=HIGHEST_TARGET)?;
        let needed = written.unwrap_or(2).min(MOST_ROBOTS);
        if starts < needed {
            let asker =
                self.entry(PLAYERS).map(|entry| format!(" (`{PLAYERS}`, line {})", entry.line)).unwrap_or_default();
            let verb = if starts == 1 { "is" } else { "are" };
            let cause = format!("too few starts: {needed} players{asker} need an `I` each, but there {verb} {starts}");
            return Err(self.fault(self.require(TILES)?.line, cause));
        }
        Ok(written.unwrap_or(starts).min(MOST_ROBOTS))
    }

    fn squares(&self, size: [usize; 2], content: &Content) -> Result<Vec<(Ground, Facing)>, Fault> {
        let unknown = |key: &str, index: usize, (line, letter): (usize, char), known: &str| {
            let (column, letter) = (index % size[0] + 1, letter.escape_debug());
            self.fault(line, format!("unknown letter `{letter}` in column {column} of `{key}`; use {known}"))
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
                let cause = format!("the tile `{letter}` in column {column} is over a hole of `{SHAPE}`");
                return Err(self.fault(line, cause));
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

fn check_the_size(label: &str, bytes: usize, most_kib: usize) -> Result<(), Fault> {
    match bytes > most_kib << 10 {
        true => Err(Fault::in_file(label, format!("larger than the limit of {most_kib} KiB"))),
        false => Ok(()),
    }
}
