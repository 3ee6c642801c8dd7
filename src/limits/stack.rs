//! `build.rs` has this module too, for the stacks that the linker sets.

/// For each thread that reads a cartridge or runs its scripts. The limits on how deep those may nest count on it.
/// Windows and WebAssembly would give only 1 or 2 MiB.
pub(crate) const STACK: usize = 8 << 20;
