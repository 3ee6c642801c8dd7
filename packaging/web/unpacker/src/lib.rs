//! Unpacks the console in a page. It is packed with LZMA, which makes it nearly a third smaller than any packing that
//! every browser can undo by itself.

use std::cell::RefCell;
use std::io::Read;

use lzma_rust2::LzmaReader;

/// A browser takes up the faster code that it has compiled meanwhile only when a function is called anew.
const BYTES_TO_A_CALL: usize = 1 << 14;

thread_local! {
    static PACKED: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Gives the place that the packed bytes are to be put in.
#[unsafe(no_mangle)]
pub extern "C" fn room_for(length: usize) -> *mut u8 {
    PACKED.set(vec![0; length]);
    PACKED.with_borrow_mut(|packed| packed.as_mut_ptr())
}

/// Gives the place of the `length` bytes that they stand for, or null if they are damaged.
#[unsafe(no_mangle)]
pub extern "C" fn unpack(length: usize) -> *const u8 {
    let (packed, mut plain) = (PACKED.take(), vec![0; length]);
    let read = LzmaReader::new_mem_limit(&packed[..], u32::MAX, None)
        .and_then(|mut reader| plain.chunks_mut(BYTES_TO_A_CALL).try_for_each(|chunk| reader.read_exact(chunk)));
    read.map_or(std::ptr::null(), |()| plain.leak().as_ptr())
}
