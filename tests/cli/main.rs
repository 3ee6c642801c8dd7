//! The commands that need no display, tried through the binary.
#![allow(clippy::disallowed_methods, reason = "tests type in any letter case")]

mod adventures;
mod bezels;
mod board_games;
#[cfg(unix)]
mod board_link;
mod board_saves;
mod board_secrets;
mod buzios;
mod cartridges;
mod cat_arena;
mod cells;
mod check;
mod commands;
mod every_cartridge;
mod evolution;
mod evolution_files;
mod hostile;
mod limits;
mod menus;
mod messages;
mod new_and_pack;
mod outputs;
mod overlays;
mod own_buttons;
mod photos;
mod pictures;
mod play_scripts;
mod replays;
mod replays_of_moves;
mod robot_files;
mod safety;
mod sandbox;
mod saves;
mod scripting;
mod solve;
mod sound;
mod story_files;
mod story_saves;
mod svg;
mod svg_names;
mod svg_styles;
mod terminal;
mod test_flags;
mod text;
mod zips;
