#![no_main]

#[global_allocator]
static ALLOCATOR: glasshouse::MeteredAllocator = glasshouse::MeteredAllocator;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    glasshouse::fuzzing::board_script(bytes);
});
