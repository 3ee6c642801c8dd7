//! Scenes, and the things in them.

use std::ops::Range;

use super::script::{Condition, Text};
use crate::cartridge::ROOM;
use crate::cores::adventure::floor::{Floor, Point, Tile};
use crate::machine::Set;

/// Left, top, width and height.
pub(crate) type Area = [i32; 4];

/// Figures come in sizes this far apart, in thousandths, so that few masks are needed.
const SCALE_STEP: i32 = 20;

pub(crate) struct Scene {
    pub(crate) id: String,
    pub(crate) name: Text,
    pub(crate) set: Set,
    pub(crate) size: [i32; 2],
    pub(crate) floor: Floor,
    /// Heights, from the top, each with the scale there in thousandths.
    pub(crate) scales: Vec<[i32; 2]>,
    /// There is always one.
    pub(crate) entrances: Vec<Entrance>,
    pub(crate) things: Range<usize>,
    pub(crate) hero: Hero,
    pub(crate) music: Option<Music>,
    /// The script that runs on entering.
    pub(crate) start_up: usize,
}

pub(crate) struct Entrance {
    pub(crate) id: String,
    pub(crate) cell: Tile,
    pub(crate) faces_left: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Hero {
    pub(crate) name: Text,
    pub(crate) standing: usize,
    /// Of that figure, as it is drawn.
    pub(crate) size: [i32; 2],
    pub(crate) walking: Vec<usize>,
    pub(crate) reaching: Option<usize>,
    pub(crate) portrait: Option<usize>,
}

#[derive(PartialEq, Eq)]
pub(crate) struct Music {
    /// Sounds, each with the ticks until the next.
    pub(crate) phrases: Vec<(usize, u32)>,
}

#[derive(Default)]
pub(crate) struct Thing {
    pub(crate) id: String,
    pub(crate) role: Role,
    pub(crate) name: Text,
    /// It is there while this holds.
    pub(crate) condition: Condition,
    /// The first is its own look.
    pub(crate) animations: Vec<Animation>,
    /// Where its foot is; a decoration may have one for each step.
    pub(crate) places: Vec<Point>,
    pub(crate) depth: i32,
    /// In thousandths.
    pub(crate) scale: i32,
    pub(crate) mirrored: bool,
    pub(crate) area: Area,
    /// What its figure covers, if it has one that stays in its place.
    pub(crate) cover: Option<Area>,
    /// Where the hero stands to use it.
    pub(crate) stand: Point,
    pub(crate) portrait: Option<usize>,
    pub(crate) interactions: Vec<Interaction>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Role {
    #[default]
    Object,
    Character,
    Item,
    /// With the script that takes it.
    Exit(usize),
    Decoration,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verb {
    Take,
    Look,
    Talk,
    Combine,
}

pub(crate) struct Interaction {
    pub(crate) verb: Verb,
    /// The one item that it combines with.
    pub(crate) with: Option<usize>,
    pub(crate) condition: Condition,
    pub(crate) script: usize,
}

pub(crate) struct Animation {
    pub(crate) name: String,
    /// Segments; none for something that is printed.
    pub(crate) frames: Vec<usize>,
    pub(crate) ticks_a_frame: u32,
    pub(crate) repeats: bool,
}

impl Scene {
    /// In thousandths.
    pub(crate) fn scale_at(&self, y: i32) -> i32 {
        let below = self.scales.partition_point(|&[height, _]| height <= y);
        let exact = match (below.checked_sub(1).map(|above| self.scales[above]), self.scales.get(below)) {
            (Some([top, far]), Some(&[bottom, near])) => far + (near - far) * (y - top) / (bottom - top),
            (Some([_, scale]), None) | (None, Some(&[_, scale])) => scale,
            (None, None) => 1000,
        };
        ((exact + SCALE_STEP / 2) / SCALE_STEP).max(1) * SCALE_STEP
    }

    /// Whether an area goes well past its right or bottom edge.
    pub(crate) fn is_overrun_by(&self, area: Area) -> bool {
        (0..2).any(|axis| area[axis] + area[axis + 2] > self.size[axis] + self.size[axis] / 20)
    }

    /// A length of the scene, on the glass.
    pub(crate) fn shrunk(&self, length: i32) -> i16 {
        let [room, own] = self.ratio();
        (i64::from(length) * room / own).clamp(-30_000, 30_000) as i16
    }

    pub(crate) fn on_the_glass(&self, point: Point) -> [i16; 2] {
        [0, 1].map(|axis| self.margin(axis) + self.shrunk(point[axis]))
    }

    pub(crate) fn under(&self, on_the_glass: Point) -> Point {
        let [room, own] = self.ratio();
        [0, 1].map(|axis| (i64::from(on_the_glass[axis] - i32::from(self.margin(axis))) * own / room) as i32)
    }

    /// The way that the hero goes to leave by an exit.
    pub(crate) fn heading(&self, exit: &Thing) -> [i32; 2] {
        let [x, y] = exit.middle();
        match 100 * x / self.size[0] {
            ..10 => [-1, 0],
            90.. => [1, 0],
            _ => [0, if y < exit.stand[1] { -1 } else { 1 }],
        }
    }

    fn margin(&self, axis: usize) -> i16 {
        ROOM[axis] as i16 + (ROOM[axis + 2] as i16 - self.shrunk(self.size[axis])) / 2
    }

    /// The side of the room that the scene fills, and the scene's own.
    fn ratio(&self) -> [i64; 2] {
        let [across, down] = [0, 1].map(|axis| [i64::from(ROOM[axis + 2]), i64::from(self.size[axis])]);
        if across[0] * down[1] <= down[0] * across[1] { across } else { down }
    }
}

impl Thing {
    pub(crate) fn name_in_moves(&self) -> String {
        if self.role == Role::Item { format!("my {}", self.id) } else { self.id.clone() }
    }

    /// Its portrait, or else its figure.
    pub(crate) fn face(&self) -> Option<usize> {
        self.portrait.or_else(|| self.animations.first()?.frames.first().copied())
    }

    pub(crate) fn middle(&self) -> Point {
        let [left, top, width, height] = self.area;
        [left + width / 2, top + height / 2]
    }
}

impl Verb {
    pub(crate) const ALL: [Self; 4] = [Self::Take, Self::Look, Self::Talk, Self::Combine];

    pub(crate) fn name(self) -> &'static str {
        ["take", "look", "talk", "combine"][self as usize]
    }
}
