//! What a stranger's file or script may cost.

pub(crate) mod meter;
mod stack;
pub(crate) mod watchdog;

pub(crate) use self::stack::STACK;
