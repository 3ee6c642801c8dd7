//! Liquid crystal darkens in three ticks, and takes twice as long to clear.

use std::collections::BTreeMap;

use crate::machine::{Face, Lcd, Overrides, Stamp};

pub(super) const FULL: u8 = 255;

/// How dark each segment and cell is.
#[derive(Debug, Clone)]
pub(crate) struct Fade {
    target: Lcd,
    levels: Vec<u8>,
    cells: Vec<CellLook>,
    /// A stamp darkens at once, since it mostly replaces another pose of the same figure.
    stamps: BTreeMap<Stamp, u8>,
    settled: bool,
}

/// The glyph that is clearing and the one that is darkening, each with its level.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct CellLook {
    pub(super) old: Option<(Face, u8)>,
    pub(super) new: Option<(Face, u8)>,
}

impl Fade {
    pub(crate) fn settled_on(lcd: &Lcd) -> Self {
        Self {
            target: lcd.clone(),
            levels: lcd.lit.iter().map(|&lit| target(lit)).collect(),
            cells: lcd.faces.iter().map(|&face| CellLook::settled_on(face)).collect(),
            stamps: lcd.stamps.iter().map(|&stamp| (stamp, FULL)).collect(),
            settled: true,
        }
    }

    pub(crate) fn tick(&mut self, lcd: &Lcd) {
        if self.settled && self.target == *lcd {
            return;
        }
        // The backdrop or a grid has changed, so what was lit before has no place to fade in.
        if self.target.overrides != lcd.overrides {
            *self = Self::settled_on(lcd);
        }
        self.target.lit.copy_from_slice(&lcd.lit);
        self.target.faces.copy_from_slice(&lcd.faces);
        self.target.stamps.clone_from(&lcd.stamps);
        self.stamps.values_mut().for_each(|level| *level = clearer(*level));
        self.stamps.extend(lcd.stamps.iter().map(|&stamp| (stamp, FULL)));
        self.stamps.retain(|_, level| *level > 0);
        self.settled = self.stamps.len() == lcd.stamps.len();
        for (level, &lit) in self.levels.iter_mut().zip(&lcd.lit) {
            *level = if lit { darker(*level) } else { clearer(*level) };
            self.settled &= *level == target(lit);
        }
        for (look, &face) in self.cells.iter_mut().zip(&lcd.faces) {
            if look.new.map(|(face, _)| face) != face {
                *look = CellLook { old: look.new, new: face.map(|face| (face, 0)) };
            }
            look.old = look.old.map(|(face, level)| (face, clearer(level))).filter(|&(_, level)| level > 0);
            look.new = look.new.map(|(face, level)| (face, darker(level)));
            self.settled &= *look == CellLook::settled_on(face);
        }
    }

    pub(crate) fn is_settled(&self) -> bool {
        self.settled
    }

    pub(super) fn overrides(&self) -> &Overrides {
        &self.target.overrides
    }

    pub(super) fn level(&self, segment: usize, fading: bool) -> u8 {
        match (self.levels.get(segment), self.target.lit.get(segment)) {
            (Some(&level), _) if fading => level,
            (_, lit) => target(lit == Some(&true)),
        }
    }

    /// Back to front.
    pub(super) fn stamps(&self, fading: bool) -> impl Iterator<Item = (Stamp, u8)> {
        self.stamps.iter().map(|(&stamp, &level)| (stamp, level)).filter(move |&(_, level)| fading || level == FULL)
    }

    pub(super) fn cell(&self, place: usize, fading: bool) -> CellLook {
        match self.cells.get(place) {
            Some(&look) if fading => look,
            _ => CellLook::settled_on(self.face(place)),
        }
    }

    /// What a cell is on its way to showing.
    pub(super) fn face(&self, place: usize) -> Option<Face> {
        self.target.faces.get(place).copied().flatten()
    }
}

impl CellLook {
    pub(super) fn settled_on(face: Option<Face>) -> Self {
        Self { old: None, new: face.map(|face| (face, FULL)) }
    }
}

fn darker(level: u8) -> u8 {
    FULL - (FULL - level).saturating_sub(24) / 3
}

fn clearer(level: u8) -> u8 {
    level.saturating_sub(8 + level / 8 * 3)
}

fn target(lit: bool) -> u8 {
    if lit { FULL } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lcd(lit: &[bool]) -> Lcd {
        Lcd { lit: lit.to_vec(), ..Lcd::default() }
    }

    fn levels_until_settled(fade: &mut Fade, lit: bool) -> Vec<u8> {
        let mut levels = Vec::new();
        while levels.is_empty() || !fade.is_settled() {
            fade.tick(&lcd(&[lit]));
            levels.push(fade.level(0, true));
        }
        levels
    }

    #[test]
    fn a_segment_shows_on_its_first_tick_and_clears_more_slowly_than_it_darkens() {
        let mut fade = Fade::settled_on(&lcd(&[false]));
        assert_eq!(levels_until_settled(&mut fade, true), [178, 238, 255]);
        assert_eq!(levels_until_settled(&mut fade, false), [154, 89, 48, 22, 8, 0]);
    }

    #[test]
    fn with_the_fade_off_a_segment_is_fully_lit_or_dark_at_once() {
        let mut fade = Fade::settled_on(&lcd(&[false, true]));
        fade.tick(&lcd(&[true, false]));
        assert_eq!([fade.level(0, false), fade.level(1, false)], [255, 0]);
    }
}
