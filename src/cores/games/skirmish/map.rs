//! A map: its file, and what the rules ask of it again and again.

use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use super::content::{Content, MOST_PLAYERS};
use crate::cores::grid::{Grid, MOST_COLUMNS, MOST_ROWS, Place, Places, Shape};
use crate::diagnostics::{Fault, Findings, line_of};
use crate::formats::colour::Colour;
use crate::formats::toml_file::{self, TomlFile};

const FORMAT: u32 = 1;
const FLOOR: char = '.';
const GAP: char = '-';
const PAVING: Colour = Colour(0xDF_E3CF);
const SHAPES: [(&str, Shape); 2] = [("square", Shape::Square), ("hex", Shape::Hex)];

pub(crate) struct Map {
    /// A save carries it, since the file may be gone.
    pub(super) text: String,
    pub(super) name: String,
    pub(super) about: String,
    pub(super) colours: Vec<Colour>,
    pub(crate) grid: Grid,
    /// Where figures can go, which the homes are not.
    pub(super) floor: Places,
    pub(super) homes: Vec<Place>,
    /// Each with its index in the content's terrain.
    pub(super) obstacles: Vec<(Place, usize)>,
    sight: Vec<Places>,
    /// For each place, those within 0 steps, 1 step and so on.
    discs: Vec<Vec<Places>>,
    /// How many rounds of rain each place stays dry for.
    shelter: Vec<u8>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MapFile {
    #[serde(default, rename = "format")]
    _format: IgnoredAny,
    #[serde(deserialize_with = "toml_file::name")]
    name: String,
    #[serde(default)]
    about: String,
    cells: Spanned<String>,
    #[serde(default)]
    colours: Vec<Colour>,
    plan: Spanned<String>,
}

/// A row of the plan, with its line in the file.
type Row = (usize, Vec<char>);

impl Map {
    pub(super) fn read(label: &str, text: &str, content: &Content, findings: &mut Findings) -> Option<Arc<Self>> {
        let (file, faults_before) =
            (TomlFile { label: label.to_owned(), text: text.to_owned() }, findings.faults.len());
        let written: MapFile = file.read(FORMAT, findings)?;
        let shape = findings.keep(file.choice(&written.cells, "kind of cell", &SHAPES))?;
        let rows = rows_of(&file, &written.plan);
        let columns = rows.first().map_or(0, |(_, letters)| letters.len());
        if !(2..=MOST_COLUMNS).contains(&columns) || !(1..=MOST_ROWS).contains(&rows.len()) {
            let limits = format!("it can have 2 to {MOST_COLUMNS} columns and 1 to {MOST_ROWS} rows");
            findings.fault(file.fault(&written.plan, format!("the plan is {columns} by {}; {limits}", rows.len())));
            return None;
        }
        let grid = Grid::new(shape, columns, rows.len());
        let (mut floor, mut obstacles, mut homes) = (Places::default(), Vec::new(), [None; MOST_PLAYERS]);
        for (row, (line, letters)) in rows.iter().enumerate() {
            let mut fault = |cause: String| findings.fault(Fault::at_line(label, *line, cause));
            let is_short = shape == Shape::Hex && row % 2 == 1;
            let (wanted, why) = if is_short { (columns - 1, "one fewer than") } else { (columns, "as many as") };
            if letters.len() != wanted {
                fault(format!("this row has {} cells; it needs {wanted}, {why} the first", letters.len()));
            }
            for (place, &letter) in letters.iter().enumerate().filter_map(|(at, it)| Some((grid.place(at, row)?, it))) {
                let home = letter.to_digit(10).and_then(|number| homes.get_mut((number as usize).checked_sub(1)?));
                match (letter, home, content.terrain.iter().position(|terrain| terrain.letter == letter)) {
                    (FLOOR, ..) => floor = floor | place.into(),
                    (GAP, ..) => {}
                    (_, Some(Some(_)), _) => fault(format!("there is already a home {letter}")),
                    (_, Some(home), _) => *home = Some(place),
                    (.., Some(terrain)) => obstacles.push((place, terrain)),
                    _ => fault(unknown_letter(letter, content)),
                }
            }
        }
        let MapFile { name, about, colours, plan, .. } = written;
        let colours = if colours.is_empty() { vec![PAVING] } else { colours };
        let (numbered, text) = (homes.into_iter().map_while(|home| home).collect(), text.to_owned());
        let (sight, discs, shelter) = Default::default();
        let map = Self { text, name, about, colours, grid, floor, homes: numbered, obstacles, sight, discs, shelter };
        if findings.faults.len() > faults_before {
            return None;
        } else if map.homes.len() < homes.iter().flatten().count().max(2) {
            findings.fault(file.fault(&plan, format!("the plan has no home {}", map.homes.len() + 1)));
            return None;
        }
        let at_its_row =
            |(place, cause): (Place, String)| Fault::at_line(label, rows[map.grid.column_and_row(place)[1]].0, cause);
        findings.keep(map.check_the_ways().map_err(at_its_row))?;
        Some(Arc::new(map.surveyed(content)))
    }

    fn check_the_ways(&self) -> Result<(), (Place, String)> {
        if let Some(&home) = self.homes.iter().find(|&&home| (self.grid.neighbours(home) & self.floor).is_empty()) {
            return Err((home, format!("the home at {} has no floor beside it", self.grid.name(home))));
        }
        let Some(first) = self.floor.iter().next() else { return Ok(()) };
        match (self.floor - first.into() - self.grid.waves(first, self.floor).collect()).iter().next() {
            Some(far) => {
                Err((far, format!("nobody can walk from {} to {}", self.grid.name(first), self.grid.name(far))))
            }
            None => Ok(()),
        }
    }

    fn surveyed(self, content: &Content) -> Self {
        let (grid, floor) = (&self.grid, self.floor);
        let walls =
            self.obstacles.iter().filter(|&&(_, kind)| content.terrain[kind].blocks_sight).map(|it| it.0).collect();
        let sight =
            grid.places().map(|from| grid.places().filter(|&to| grid.sees(from, to, walls)).collect()).collect();
        let disc = |centre: Place, steps: u8| grid.places().filter(|&it| grid.distance(centre, it) <= steps).collect();
        let widest = (grid.columns + grid.rows) as u8;
        let discs = grid.places().map(|centre| (0..widest).map(|steps| disc(centre, steps)).collect()).collect();
        let outness = |place: Place| floor.iter().map(|other| grid.distance(place, other)).max().unwrap_or(0);
        let edge = floor.iter().map(outness).max().unwrap_or(0);
        let shelter = grid.places().map(|place| edge.saturating_sub(outness(place))).collect();
        Self { sight, discs, shelter, ..self }
    }

    pub(super) fn seen_from(&self, place: Place) -> Places {
        self.sight[place.index()]
    }

    pub(super) fn within(&self, steps: u8, of: Place) -> Places {
        let discs = &self.discs[of.index()];
        discs[usize::from(steps).min(discs.len() - 1)]
    }

    /// From the least steps away to the most.
    pub(super) fn ring(&self, [least, most]: [u8; 2], of: Place) -> Places {
        self.within(most, of) - least.checked_sub(1).map_or_else(Places::default, |inside| self.within(inside, of))
    }

    pub(super) fn shelter(&self, place: Place) -> u8 {
        self.shelter[place.index()]
    }

    pub(super) fn obstacle_at(&self, place: Place) -> Option<usize> {
        self.obstacles.iter().find(|&&(at, _)| at == place).map(|&(_, terrain)| terrain)
    }

    /// All but the gaps.
    pub(crate) fn cells(&self) -> Places {
        self.floor | self.homes.iter().copied().chain(self.obstacles.iter().map(|it| it.0)).collect()
    }
}

fn rows_of(file: &TomlFile, plan: &Spanned<String>) -> Vec<Row> {
    // TOML drops a line's end that comes straight after the opening quotes.
    let raw_lines = file.text.get(plan.span()).map_or(0, |raw| raw.lines().count());
    let skipped = raw_lines.saturating_sub(plan.get_ref().split('\n').count());
    let lines = (line_of(&file.text, plan.span().start) + skipped..).zip(plan.get_ref().lines());
    let letters =
        |line: &str| Vec::from_iter(line.chars().filter(|it| !it.is_whitespace()).map(|it| it.to_ascii_uppercase()));
    lines.map(|(number, line)| (number, letters(line))).filter(|(_, letters)| !letters.is_empty()).collect()
}

fn unknown_letter(letter: char, content: &Content) -> String {
    let obstacles = String::from_iter(content.terrain.iter().map(|it| format!(", `{}` a {}", it.letter, it.name)));
    format!("`{letter}` is no kind of cell: `{FLOOR}` is floor, `{GAP}` a gap, 1 to {MOST_PLAYERS} a home{obstacles}")
}
