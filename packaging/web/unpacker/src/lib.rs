//! Unpacks the console in a page. It is packed with LZMA, which makes it nearly a third smaller than any packing that
//! every browser can undo by itself.

use std::cell::RefCell;

use lzma_rust2::{Action, LzmaStream};

/// A browser takes up the faster code that it has compiled meanwhile only when a function is called anew.
const BYTES_TO_A_CALL: usize = 1 << 16;

struct Unpacker {
    stream: LzmaStream,
    input: Vec<u8>,
    /// The module's streams, and in the end the module.
    output: Vec<u8>,
}

thread_local! {
    static UNPACKER: RefCell<Unpacker> = RefCell::new(Unpacker {
        stream: LzmaStream::new_mem_limit(u32::MAX, None),
        input: Vec::new(),
        output: Vec::new(),
    });
}

/// Gives the place that the next `length` packed bytes are to be put in.
#[unsafe(no_mangle)]
pub extern "C" fn input(length: usize) -> *mut u8 {
    UNPACKER.with_borrow_mut(|Unpacker { input, .. }| {
        let left_over = input.len();
        input.resize(left_over + length, 0);
        input[left_over..].as_mut_ptr()
    })
}

/// Unpacks a little more. Gives how many bytes that made: none if it needs more input, and -1 if that is damaged.
#[unsafe(no_mangle)]
pub extern "C" fn unpack(has_it_all: bool) -> isize {
    UNPACKER.with_borrow_mut(|Unpacker { stream, input, output }| {
        let (action, start) = (if has_it_all { Action::Finish } else { Action::Run }, output.len());
        output.resize(start + BYTES_TO_A_CALL, 0);
        stream.process(input, &mut output[start..], action).map_or(-1, |done| {
            input.drain(..done.bytes_consumed);
            output.truncate(start + done.bytes_produced);
            done.bytes_produced.cast_signed()
        })
    })
}

/// Call once all is unpacked. Gives the length of the module that it has put at `output`, or 0 if it is damaged.
#[unsafe(no_mangle)]
pub extern "C" fn finish() -> usize {
    UNPACKER.with_borrow_mut(|Unpacker { output, .. }| {
        *output = glasshouse_web_streams::join(output).unwrap_or_default();
        output.len()
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn output() -> *const u8 {
    UNPACKER.with_borrow(|unpacker| unpacker.output.as_ptr())
}
