//! Any bytes, to both ends of the link.

use std::time::Instant;

use super::conversation::Conversation;
use super::emulator::Firmware;
use super::wire::{Packet, Payload};
use crate::cores::Mirror;

/// Each piece is a length and a packet. It is heard as it is, and again with a checksum that fits.
pub(crate) fn hear(mut bytes: &[u8], wanted: &Mirror) -> bool {
    let (mut board, mut talk, mut understood) = (Firmware::default(), Conversation::new(1), false);
    while let Some((&length, rest)) = bytes.split_first() {
        let (piece, rest) = rest.split_at(rest.len().min(usize::from(length % 64)));
        bytes = rest;
        let checked = [piece, &crc32fast::hash(piece).to_be_bytes()].concat();
        let mut framed = vec![0; cobs::max_encoding_length(checked.len())];
        let length = cobs::encode(&checked, &mut framed);
        for frame in [piece, &framed[..length]] {
            board.receive(&[frame, &[0]].concat());
            while board.obey_the_next().is_some() {}
            board.status().bytes();
            let Some(packet) = Packet::read(frame) else { continue };
            understood = true;
            if let Payload::Status(status) = packet.payload {
                talk.hear(packet.number, &status, Instant::now());
                talk.is_done_with(wanted, true);
                talk.speak(true, Instant::now()).iter().for_each(|said| assert!(said.bytes().ends_with(&[0])));
            }
        }
    }
    std::hint::black_box((board.json(), board.picture()));
    understood
}
