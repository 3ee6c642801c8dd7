//! Unpacks the console in a page. It is packed with LZMA, which makes it nearly a third smaller than any packing that
//! every browser can undo by itself.

use std::cell::RefCell;

use lzma_rust2::{Action, LzmaStream};

/// A browser takes up the faster code that it has compiled meanwhile only when a function is called anew.
const BYTES_TO_A_CALL: usize = 1 << 16;

struct Unpacker {
    stream: LzmaStream,
    input: Vec<u8>,
    /// How much of the input has been taken.
    taken: usize,
    output: Vec<u8>,
}

thread_local! {
    static UNPACKER: RefCell<Unpacker> = RefCell::new(Unpacker {
        stream: LzmaStream::new_mem_limit(u32::MAX, None),
        input: Vec::new(),
        taken: 0,
        output: vec![0; BYTES_TO_A_CALL],
    });
}

/// Gives the place that the next `length` packed bytes are to be put in.
#[unsafe(no_mangle)]
pub extern "C" fn input(length: usize) -> *mut u8 {
    UNPACKER.with_borrow_mut(|unpacker| {
        unpacker.input.drain(..std::mem::take(&mut unpacker.taken));
        let left_over = unpacker.input.len();
        unpacker.input.resize(left_over + length, 0);
        unpacker.input[left_over..].as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn output() -> *const u8 {
    UNPACKER.with_borrow(|unpacker| unpacker.output.as_ptr())
}

/// Gives how many bytes it has put at `output`: none if it needs more input, and -1 if that is damaged.
#[unsafe(no_mangle)]
pub extern "C" fn unpack(has_it_all: bool) -> isize {
    UNPACKER.with_borrow_mut(|Unpacker { stream, input, taken, output }| {
        let action = if has_it_all { Action::Finish } else { Action::Run };
        stream.process(&input[*taken..], output, action).map_or(-1, |done| {
            *taken += done.bytes_consumed;
            done.bytes_produced.cast_signed()
        })
    })
}
