//! Packets, as bytes.

use crate::cores::grid::{Grid, MOST_COLUMNS, MOST_ROWS, Place, Shape};
use crate::formats::colour::Colour;

pub(super) const LARGEST_PACKET: usize = 20;
/// What is left of a packet by its framing, header, number and checksum.
const LARGEST_BODY: usize = LARGEST_PACKET - 8;
pub(super) const CELLS_IN_A_PACKET: usize = LARGEST_BODY - 3;
pub(super) const MOST_FIGURES: usize = 4;
pub(super) const VERSION: u8 = 1;
const NOWHERE: u8 = 0xFF;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) shape: Shape,
    pub(super) columns: u8,
    pub(super) rows: u8,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Payload {
    Hello {
        session: u16,
    },
    /// The only one that the board sends.
    Status(Status),
    Paint(Colour, Vec<Place>),
    Show,
    Calibrate(Layout),
    /// Tells the board where a person has put a figure.
    Stand {
        figure: u8,
        on: Place,
    },
    /// Through each of those cells.
    Go(Vec<Place>),
    /// Along the lines between cells, for when figures or obstacles leave no route.
    Slip(Place),
    Magnet {
        is_on: bool,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Status {
    pub(super) version: u8,
    /// 0 since power-on.
    pub(super) session: u16,
    pub(super) layout: Option<Layout>,
    pub(super) figures: [Option<Place>; MOST_FIGURES],
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Packet {
    /// A command's own, or in a status the next that the board will take.
    pub(super) number: u8,
    pub(super) payload: Payload,
}

impl Layout {
    pub(super) fn of(grid: &Grid) -> Self {
        Self { shape: grid.shape, columns: grid.columns as u8, rows: grid.rows as u8 }
    }

    #[cfg(unix)]
    pub(super) fn grid(self) -> Grid {
        Grid::new(self.shape, self.columns.into(), self.rows.into())
    }

    fn bytes(self) -> [u8; 3] {
        [if self.shape == Shape::Hex { 6 } else { 4 }, self.columns, self.rows]
    }

    fn read([sides, columns, rows]: [u8; 3]) -> Option<Self> {
        let shape = [(4, Shape::Square), (6, Shape::Hex)].into_iter().find(|it| it.0 == sides)?.1;
        let fits = (1..=MOST_COLUMNS).contains(&columns.into()) && (1..=MOST_ROWS).contains(&rows.into());
        fits.then_some(Self { shape, columns, rows })
    }
}

impl Packet {
    pub(super) fn bytes(&self) -> Vec<u8> {
        let cells = |places: &[Place]| Vec::from_iter(places.iter().map(|place| place.0));
        // The header's high half is the gate.
        let (header, body) = match &self.payload {
            Payload::Hello { session } => (0x01, session.to_be_bytes().into()),
            Payload::Status(Status { version, session, layout, figures }) => {
                let (layout, figures) =
                    (layout.map_or([0; 3], Layout::bytes), figures.map(|it| it.map_or(NOWHERE, |at| at.0)));
                (0x02, [&[*version][..], &session.to_be_bytes(), &layout, &figures].concat())
            }
            Payload::Paint(colour, places) => (0x11, [&colour.0.to_be_bytes()[1..], &cells(places)].concat()),
            Payload::Show => (0x12, Vec::new()),
            Payload::Calibrate(layout) => (0x21, layout.bytes().into()),
            Payload::Stand { figure, on } => (0x22, vec![*figure, on.0]),
            Payload::Go(places) => (0x23, cells(places)),
            Payload::Slip(place) => (0x24, vec![place.0]),
            Payload::Magnet { is_on } => (0x31, vec![u8::from(*is_on)]),
        };
        let mut plain = [&[header, self.number][..], &body].concat();
        plain.extend(crc32fast::hash(&plain).to_be_bytes());
        let mut framed = vec![0; cobs::max_encoding_length(plain.len())];
        let length = cobs::encode(&plain, &mut framed);
        [&framed[..length], &[0]].concat()
    }

    /// `framed` is without the zero that ends it. `None` if it is damaged.
    pub(super) fn read(framed: &[u8]) -> Option<Self> {
        let mut plain = (framed.len() < LARGEST_PACKET).then(|| framed.to_vec())?;
        let length = cobs::decode_in_place(&mut plain).ok()?;
        let (checked, checksum) = plain[..length].split_last_chunk()?;
        let (&[header, number], body) =
            checked.split_first_chunk().filter(|_| crc32fast::hash(checked).to_be_bytes() == *checksum)?;
        let places = |cells: &[u8]| Vec::from_iter(cells.iter().copied().map(Place));
        let payload = match (header, body) {
            (0x01, &[high, low]) => Payload::Hello { session: u16::from_be_bytes([high, low]) },
            (0x02, &[version, high, low, sides, columns, rows, a, b, c, d, ..]) => Payload::Status(Status {
                version,
                session: u16::from_be_bytes([high, low]),
                layout: Layout::read([sides, columns, rows]),
                figures: [a, b, c, d].map(|cell| (usize::from(cell) < MOST_COLUMNS * MOST_ROWS).then_some(Place(cell))),
            }),
            (0x11, &[red, green, blue, ref cells @ ..]) => {
                Payload::Paint(Colour(u32::from_be_bytes([0, red, green, blue])), places(cells))
            }
            (0x12, []) => Payload::Show,
            (0x21, &[sides, columns, rows]) => Payload::Calibrate(Layout::read([sides, columns, rows])?),
            (0x22, &[figure, cell]) => Payload::Stand { figure, on: Place(cell) },
            (0x23, cells) => Payload::Go(places(cells)),
            (0x24, &[cell]) => Payload::Slip(Place(cell)),
            (0x31, &[on]) => Payload::Magnet { is_on: on != 0 },
            _ => return None,
        };
        Some(Self { number, payload })
    }
}

/// Takes the first packet's bytes out of `received`, if they have all come.
pub(super) fn take_a_frame(received: &mut Vec<u8>) -> Option<Vec<u8>> {
    let end = received.iter().position(|&byte| byte == 0)?;
    Some(received.drain(..=end).take(end).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manuals_example_is_what_goes_over_the_wire() {
        let packet = Packet { number: 5, payload: Payload::Paint(Colour(0xFF_6000), vec![Place(0), Place(10)]) };
        let hex = Vec::from_iter(packet.bytes().iter().map(|byte| format!("{byte:02X}"))).join(" ");
        assert!(include_str!("../../docs/modders/board-link.md").contains(&hex), "{hex}");
    }

    #[test]
    fn the_fullest_packets_fit_and_any_flipped_bit_is_noticed() {
        let layout = Layout { shape: Shape::Hex, columns: 13, rows: 9 };
        let status = Status {
            version: VERSION,
            session: 256,
            layout: Some(layout),
            figures: [Some(Place(0)), None, Some(Place(116)), None],
        };
        let cells = Vec::from_iter((0..CELLS_IN_A_PACKET as u8).map(Place));
        for payload in [Payload::Paint(Colour(0x01_0203), cells.clone()), Payload::Go(cells), Payload::Status(status)] {
            let packet = Packet { number: 255, payload };
            let mut bytes = packet.bytes();
            assert!(bytes.len() <= LARGEST_PACKET);
            let frame = take_a_frame(&mut bytes).unwrap();
            assert_eq!((Packet::read(&frame), bytes.len()), (Some(packet), 0));
            for bit in 0..8 * frame.len() {
                let mut damaged = frame.clone();
                damaged[bit / 8] ^= 1 << (bit % 8);
                assert_eq!(Packet::read(&damaged), None);
            }
        }
    }
}
