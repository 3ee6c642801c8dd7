//! A bad line, which drops, doubles and corrupts whole packets.

use rand_core::RngCore;
use rand_pcg::Pcg32;

pub(super) struct Noise {
    in_a_hundred: u32,
    dice: Pcg32,
    packet: Vec<u8>,
    pub(super) spoilt: u64,
}

impl Noise {
    pub(super) fn new(in_a_hundred: u8, seed: u64, way: u64) -> Self {
        Self { in_a_hundred: in_a_hundred.into(), dice: Pcg32::new(seed, way), packet: Vec::new(), spoilt: 0 }
    }

    pub(super) fn spoil(&mut self, bytes: &[u8]) -> Vec<u8> {
        if self.in_a_hundred == 0 {
            return bytes.to_vec();
        }
        let mut out = Vec::new();
        for &byte in bytes {
            self.packet.push(byte);
            if byte == 0 || self.packet.len() > u8::MAX.into() {
                let (mut packet, [chance, kind, at, bits]) =
                    (std::mem::take(&mut self.packet), [(); 4].map(|()| self.dice.next_u32()));
                let (is_spoilt, at) = (chance % 100 < self.in_a_hundred, at as usize % packet.len());
                match kind % 3 {
                    _ if !is_spoilt => {}
                    0 => packet.clear(),
                    1 => packet.extend_from_within(..),
                    _ => packet[at] ^= (bits as u8).max(1),
                }
                self.spoilt += u64::from(is_spoilt);
                out.extend(packet);
            }
        }
        out
    }
}
