//! Brings what earlier releases stored up to today's formats. Nothing outside this folder knows the old shapes.

pub(crate) mod replay_1;
mod save_1;
