//! The board games whose rules are written in Rust, on the `tabletop` kit.

pub(crate) mod evolution;
pub(crate) mod robots;
pub(crate) mod skirmish;
