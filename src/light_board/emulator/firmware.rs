//! What the board does with its bytes, and how it looks to people and to programs.

use serde::Serialize;
use serde_json::{Value, json};

use crate::cores::Mirror;
use crate::cores::grid::{Grid, Place, Shape};
use crate::formats::colour::Colour;
use crate::light_board::plan;
use crate::light_board::wire::{self, Layout, MOST_FIGURES, Packet, Payload, Status, VERSION};

const BUFFER: usize = 64;
/// Across the board's rails, and down them.
const TRAVEL_IN_STEPS: [usize; 2] = [23_400, 16_200];

#[derive(Default)]
pub(crate) struct Firmware {
    buffer: Vec<u8>,
    session: u16,
    next_number: u8,
    /// `None` until it is calibrated.
    grid: Option<Grid>,
    steps_per_cell: [usize; 2],
    /// What the next `show` will light.
    painted: Vec<Colour>,
    lights: Vec<Colour>,
    figures: [Option<Place>; MOST_FIGURES],
    head: Place,
    /// The figure that the magnet has.
    held: Option<usize>,
    pub(super) tally: Tally,
}

#[derive(Default, Serialize)]
pub(super) struct Tally {
    commands: u64,
    /// By the emulated line, in either direction.
    pub(super) spoilt: u64,
    /// The most bytes that the buffer has held.
    fullest: usize,
    /// Bytes that did not fit it.
    overflows: u64,
    /// Commands that a real board could not obey, or that would knock a figure over.
    mishaps: u64,
    repaints: u64,
    light_bytes: usize,
    /// What the same repaints would have taken with every light sent.
    full_repaint_bytes: usize,
}

#[derive(Default)]
pub(in crate::light_board) struct Work {
    /// How many cells the motors have travelled.
    pub(super) cells: u32,
    pub(super) is_visible: bool,
}

impl Firmware {
    pub(in crate::light_board) fn receive(&mut self, bytes: &[u8]) {
        let (kept, lost) = bytes.split_at(bytes.len().min(BUFFER - self.buffer.len()));
        self.buffer.extend(kept);
        self.tally.overflows += lost.len() as u64;
        self.tally.fullest = self.tally.fullest.max(self.buffer.len());
    }

    /// The buffer must have no whole packet. What it has is the rest of a damaged one.
    pub(in crate::light_board) fn status(&mut self) -> Packet {
        self.buffer.clear();
        let status = Status {
            version: VERSION,
            session: self.session,
            layout: self.grid.as_ref().map(Layout::of),
            figures: self.figures,
        };
        Packet { number: self.next_number, payload: Payload::Status(status) }
    }

    /// `None` if no whole packet waits.
    pub(in crate::light_board) fn obey_the_next(&mut self) -> Option<Work> {
        let frame = wire::take_a_frame(&mut self.buffer)?;
        let payload = match Packet::read(&frame) {
            Some(Packet { payload: Payload::Hello { session }, number }) if session != self.session => {
                (self.session, self.next_number, self.held) = (session, number, None);
                self.painted.fill(Mirror::DARK);
                self.lights.fill(Mirror::DARK);
                Payload::Hello { session }
            }
            Some(Packet { number, payload }) if number == self.next_number && self.session != 0 => payload,
            _ => return Some(Work::default()),
        };
        (self.next_number, self.tally.commands) = (self.next_number.wrapping_add(1), self.tally.commands + 1);
        if matches!(payload, Payload::Paint(..) | Payload::Show) {
            self.tally.light_bytes += frame.len() + 1;
        }
        let is_visible = !matches!(payload, Payload::Paint(..));
        let cells = self.obey(payload);
        self.tally.mishaps += u64::from(cells.is_none());
        Some(Work { cells: cells.unwrap_or(0), is_visible })
    }

    /// Gives how many cells the motors travel, or `None` for a mishap.
    fn obey(&mut self, payload: Payload) -> Option<u32> {
        match payload {
            Payload::Hello { .. } => {}
            Payload::Status(_) => return None,
            Payload::Paint(colour, places) => {
                places
                    .into_iter()
                    .try_for_each(|place| self.painted.get_mut(place.index()).map(|light| *light = colour))?;
            }
            Payload::Show => {
                self.lights.clone_from(&self.painted);
                let full =
                    plan::repaint(&self.lights, |_| true).into_iter().map(|payload| Packet { number: 1, payload });
                self.tally.full_repaint_bytes += full.map(|packet| packet.bytes().len()).sum::<usize>();
                self.tally.repaints += 1;
            }
            Payload::Calibrate(layout) => {
                let grid = layout.grid();
                self.steps_per_cell = [TRAVEL_IN_STEPS[0] / grid.columns, TRAVEL_IN_STEPS[1] / grid.rows];
                (self.lights, self.figures, self.head, self.held) =
                    (vec![Mirror::DARK; grid.places().count()], Default::default(), Place(0), None);
                (self.painted, self.grid) = (self.lights.clone(), Some(grid));
                return Some(u32::from(layout.columns) + u32::from(layout.rows));
            }
            Payload::Stand { figure, on } => {
                *self.figures.get_mut(usize::from(figure))? =
                    Some(Some(on).filter(|on| on.index() < self.lights.len())?);
            }
            Payload::Go(places) => return places.into_iter().map(|place| self.drive(place, false)).sum(),
            Payload::Slip(place) => return self.drive(place, true),
            Payload::Magnet { is_on: true } => {
                self.held = Some(self.figures.iter().position(|&at| at == Some(self.head))?)
            }
            Payload::Magnet { is_on: false } => self.held = None,
        }
        Some(0)
    }

    fn drive(&mut self, to: Place, between_cells: bool) -> Option<u32> {
        let cells = self.grid.as_ref().filter(|_| to.index() < self.lights.len())?.distance(self.head, to);
        self.head = to;
        if let Some(held) = self.held {
            let is_clear = !self.figures.contains(&Some(to)) && (cells == 1 || between_cells);
            self.figures[held] = Some(to);
            is_clear.then_some(())?;
        }
        Some(cells.into())
    }

    pub(crate) fn json(&self) -> Value {
        let figures = self.figures.into_iter().flatten();
        let mut told = self
            .grid
            .as_ref()
            .map_or(json!({ "lights": {}, "figures": [] }), |grid| Mirror::tell(grid, &self.lights, figures));
        (told["magnet"], told["steps_per_cell"], told["counts"]) =
            (json!(self.held.is_some()), json!(self.steps_per_cell), json!(self.tally));
        told
    }

    /// In a terminal's colours.
    pub(crate) fn picture(&self) -> String {
        let Some(grid) = &self.grid else { return "Waiting for a game.\n".to_owned() };
        let mut text = String::new();
        for row in 0..grid.rows {
            let is_shifted = grid.shape == Shape::Hex && row % 2 == 1;
            let cells =
                (0..grid.columns - usize::from(is_shifted)).filter_map(|column| grid.place(column, row)).map(|place| {
                    let (light, figure) =
                        (self.lights[place.index()], self.figures.iter().position(|&at| at == Some(place)));
                    let [_, red, green, blue] = light.0.to_be_bytes().map(|level| level.max(28));
                    let sign = match figure {
                        Some(figure) if self.held == Some(figure) => format!("*{}*", figure + 1),
                        Some(figure) => format!("({})", figure + 1),
                        None => " . ".to_owned(),
                    };
                    format!("\x1B[48;2;{red};{green};{blue};{}m {sign} \x1B[0m ", if light.is_dark() { 97 } else { 30 })
                });
            text += &format!("{}{}\n\n", if is_shifted { "   " } else { "" }, String::from_iter(cells));
        }
        let tally = &self.tally;
        format!(
            "{text}{} commands, {} packets spoilt, buffer at most {} bytes, {} overflows, {} mishaps\n",
            tally.commands, tally.spoilt, tally.fullest, tally.overflows, tally.mishaps
        )
    }
}
