//! Faults and warnings with their location, help with mistyped names, and printing that is safe.

pub(crate) mod case;
mod fault;
mod findings;
mod location;
pub(crate) mod spelling;
pub(crate) mod terminal;

#[cfg(any(fuzzing, test))]
pub(crate) use self::fault::BUG;
pub use self::fault::Fault;
#[cfg(feature = "desktop")]
pub(crate) use self::fault::cause_of_a_panic;
pub(crate) use self::findings::Findings;
pub(crate) use self::location::{Location, line_of, token_at};
