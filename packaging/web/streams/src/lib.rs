//! Sorts the bytes of a WebAssembly module into streams by what they mean, and puts them back. Instructions repeat far
//! more often than the numbers between them, so the code packs about 7% smaller that way.
//!
//! The format is the length of each stream, in four bytes with the lowest first, and then the streams.

use std::ops::Range;

#[derive(Clone, Copy)]
enum Stream {
    BeforeTheCode,
    Instructions,
    Constants,
    LongConstants,
    Offsets,
    Labels,
    LocalsRead,
    LocalsWritten,
    AfterTheCode,
}

const STREAMS: usize = Stream::AfterTheCode as usize + 1;

/// `code` is where the module's code section lies.
pub fn split(module: &[u8], code: Range<usize>) -> Vec<u8> {
    let mut streams: [Vec<u8>; STREAMS] = Default::default();
    streams[Stream::BeforeTheCode as usize] = module[..code.start].to_vec();
    streams[Stream::AfterTheCode as usize] = module[code.end..].to_vec();
    let mut bytes = module[code].iter().copied();
    let mut next = |stream: Stream| bytes.next().inspect(|&byte| streams[stream as usize].push(byte));
    while move_some_instructions(&mut next).is_some() {}
    let lengths = streams.iter().flat_map(|stream| (stream.len() as u32).to_le_bytes());
    [lengths.collect(), streams.concat()].concat()
}

/// `None` if it is not what [`split`] gave.
pub fn join(split: &[u8]) -> Option<Vec<u8>> {
    let (lengths, mut rest) = split.split_at_checked(4 * STREAMS)?;
    let mut streams: [&[u8]; STREAMS] = Default::default();
    for (stream, &length) in streams.iter_mut().zip(lengths.as_chunks().0) {
        *stream = rest.split_off(..u32::from_le_bytes(length) as usize)?;
    }
    let mut module = Vec::with_capacity(split.len());
    module.extend_from_slice(streams[Stream::BeforeTheCode as usize]);
    let mut next = |stream: Stream| streams[stream as usize].split_off_first().copied().inspect(|&it| module.push(it));
    while move_some_instructions(&mut next).is_some() {}
    module.extend_from_slice(streams[Stream::AfterTheCode as usize]);
    (module.len() + lengths.len() == split.len()).then_some(module)
}

/// `next` moves one byte to or from a stream, and gives it, until there is none.
///
/// Rare instructions and the heads of functions are misread, which costs a little packing and nothing else, since
/// both directions misread them alike.
// A browser takes up the faster code that it has compiled meanwhile only when a function is called anew.
#[inline(never)]
fn move_some_instructions(next: &mut impl FnMut(Stream) -> Option<u8>) -> Option<()> {
    for _ in 0..1000 {
        match next(Stream::Instructions)? {
            // `block`, `loop`, `if`, `call`, the globals, and the prefixes of longer opcodes.
            0x02..=0x04 | 0x10 | 0x23 | 0x24 | 0xFC | 0xFD => move_a_number(next, Stream::Instructions)?,
            0x0C | 0x0D => move_a_number(next, Stream::Labels)?,
            0x20 => move_a_number(next, Stream::LocalsRead)?,
            0x21 | 0x22 => move_a_number(next, Stream::LocalsWritten)?,
            // Loads and stores, whose alignment goes with the opcode.
            0x28..=0x3E => {
                move_a_number(next, Stream::Instructions)?;
                move_a_number(next, Stream::Offsets)?;
            }
            0x41 => move_a_number(next, Stream::Constants)?,
            0x42 => move_a_number(next, Stream::LongConstants)?,
            _ => {}
        }
    }
    Some(())
}

/// In LEB128, every byte but the last has its top bit set.
#[inline(always)]
fn move_a_number(next: &mut impl FnMut(Stream) -> Option<u8>, stream: Stream) -> Option<()> {
    while next(stream)? >= 0x80 {}
    Some(())
}
