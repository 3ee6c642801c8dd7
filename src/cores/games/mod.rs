//! The board games whose rules are written in Rust, on the `tabletop` kit.

pub(super) mod evolution;
pub(super) mod robots;
pub(super) mod skirmish;
