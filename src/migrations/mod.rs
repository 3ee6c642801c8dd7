//! Brings what earlier releases stored up to today's formats. Nothing outside this folder knows the old shapes.

mod save_1;
