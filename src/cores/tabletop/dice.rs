//! Chance for shuffles and bots: the machine's PCG32, run forwards only, which is far quicker.

use rand_core::RngCore;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

pub(crate) struct Dice(Pcg32);

/// Bits from the system's randomness. They fill the whole of the generator's state.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entropy(#[serde(with = "hex")] pub(crate) [u8; 16]);

impl From<Entropy> for Dice {
    fn from(entropy: Entropy) -> Self {
        let bits = u128::from_le_bytes(entropy.0);
        Self(Pcg32::new(bits as u64, (bits >> 64) as u64))
    }
}

impl Dice {
    /// Each `purpose` gets a sequence of its own from one seed.
    pub(crate) fn new(seed: u64, purpose: u64) -> Self {
        // Sequences from neighbouring seeds or streams begin alike unless they are stirred.
        let stirred = Pcg32::new(seed, purpose).next_u64();
        Self(Pcg32::new(stirred, purpose))
    }

    /// It fits the numbers of any JSON reader.
    pub(crate) fn seed(&mut self) -> u64 {
        self.0.next_u64() >> 11
    }

    /// For dice that go on from these.
    pub(crate) fn entropy(&mut self) -> Entropy {
        Entropy((u128::from(self.0.next_u64()) << 64 | u128::from(self.0.next_u64())).to_le_bytes())
    }

    /// For the small counts of a board game, the bias is under one in ten million.
    pub(crate) fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    pub(crate) fn one_of<T: Clone>(&mut self, things: &[T]) -> Option<T> {
        things.get(self.below(things.len())).cloned()
    }

    pub(crate) fn shuffle<T>(&mut self, things: &mut [T]) {
        for last in (1..things.len()).rev() {
            things.swap(last, self.below(last + 1));
        }
    }
}
