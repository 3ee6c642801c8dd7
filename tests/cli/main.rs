//! The commands that need no display, tried through the binary.

mod cartridges;
mod commands;
mod pictures;
mod play_scripts;
mod sandbox;
mod saves;
mod scripting;
mod sound;
