//! What a stranger's file or script may cost.

pub(crate) mod meter;
pub(crate) mod watchdog;
