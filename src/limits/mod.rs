//! What a stranger's file or script may cost.

pub(crate) mod meter;
pub(crate) mod watchdog;

/// For each thread that reads a cartridge or runs its scripts. The limits on how deep those may nest count on it.
pub(crate) const STACK: usize = 8 << 20;
