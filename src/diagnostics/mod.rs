//! Faults and warnings with their place, help with mistyped names, and printing that is safe.

pub(crate) mod case;
mod fault;
mod findings;
pub(crate) mod spelling;
pub(crate) mod terminal;

#[cfg(any(fuzzing, test))]
pub(crate) use self::fault::BUG;
pub use self::fault::Fault;
pub(crate) use self::fault::line_of;
pub(crate) use self::findings::Findings;
