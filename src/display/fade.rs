//! Liquid crystal darkens in three ticks, and takes twice as long to clear.

pub(super) const FULL: u8 = 255;

/// How dark each segment is.
#[derive(Debug, Clone)]
pub(crate) struct Fade {
    lit: Vec<bool>,
    levels: Vec<u8>,
    settled: bool,
}

impl Fade {
    pub(crate) fn settled_on(lit: &[bool]) -> Self {
        Self { lit: lit.to_vec(), levels: lit.iter().map(|&lit| target(lit)).collect(), settled: true }
    }

    pub(crate) fn tick(&mut self, lit: &[bool]) {
        if self.settled && self.lit == lit {
            return;
        }
        self.lit.copy_from_slice(lit);
        self.settled = true;
        for (level, &lit) in self.levels.iter_mut().zip(lit) {
            *level = if lit {
                FULL - (FULL - *level).saturating_sub(24) / 3
            } else {
                level.saturating_sub(8 + *level / 8 * 3)
            };
            self.settled &= *level == target(lit);
        }
    }

    pub(crate) fn is_settled(&self) -> bool {
        self.settled
    }

    pub(super) fn level(&self, segment: usize, fading: bool) -> u8 {
        match (self.levels.get(segment), self.lit.get(segment)) {
            (Some(&level), _) if fading => level,
            (_, lit) => target(lit == Some(&true)),
        }
    }
}

fn target(lit: bool) -> u8 {
    if lit { FULL } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn levels_until_settled(fade: &mut Fade, lit: bool) -> Vec<u8> {
        let mut levels = Vec::new();
        while levels.is_empty() || !fade.is_settled() {
            fade.tick(&[lit]);
            levels.push(fade.level(0, true));
        }
        levels
    }

    #[test]
    fn a_segment_shows_on_its_first_tick_and_clears_more_slowly_than_it_darkens() {
        let mut fade = Fade::settled_on(&[false]);
        assert_eq!(levels_until_settled(&mut fade, true), [178, 238, 255]);
        assert_eq!(levels_until_settled(&mut fade, false), [154, 89, 48, 22, 8, 0]);
    }

    #[test]
    fn with_the_fade_off_a_segment_is_fully_lit_or_dark_at_once() {
        let mut fade = Fade::settled_on(&[false, true]);
        fade.tick(&[true, false]);
        assert_eq!([fade.level(0, false), fade.level(1, false)], [255, 0]);
    }
}
