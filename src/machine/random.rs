//! The machine's dice: PCG32 (XSH-RR 64/32), which gives the same numbers everywhere.

use std::num::NonZeroU32;

use rand_core::RngCore;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

const STREAM: u64 = 54;

/// A place in the sequence. Saves hold this, so they depend on the algorithm and not on a crate.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Random {
    seed: u64,
    draws: u64,
}

impl Random {
    pub(crate) fn seeded(seed: u64) -> Self {
        Self { seed, draws: 0 }
    }

    /// A number from 1 to `sides`, each as likely as the next.
    pub(crate) fn roll(&mut self, sides: NonZeroU32) -> u32 {
        // Draws below this would favour the low numbers.
        let unfair = sides.get().wrapping_neg() % sides;
        loop {
            let draw = self.draw();
            if draw >= unfair {
                return draw % sides + 1;
            }
        }
    }

    /// Fisher and Yates's, from the last item down.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for count in (2..=items.len() as u32).rev().filter_map(NonZeroU32::new) {
            items.swap(count.get() as usize - 1, self.roll(count) as usize - 1);
        }
    }

    fn draw(&mut self) -> u32 {
        let mut generator = Pcg32::new(self.seed, STREAM);
        generator.advance(self.draws);
        self.draws = self.draws.wrapping_add(1);
        generator.next_u32()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sequence_is_the_one_that_the_reference_pcg32_gives_for_seed_42() {
        let mut random = Random::seeded(42);
        let draws = [(); 4].map(|()| random.draw());
        assert_eq!(draws, [0xa15c_02b7, 0x7b47_f409, 0xba1d_3330, 0x83d2_f293]);
    }
}
