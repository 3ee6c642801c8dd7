//! The real window on a private X server, with real key presses, a fake sound card and a fake pad.
//! The picture is checked against what `glasshouse run` draws for the same buttons.
#![cfg(target_os = "linux")]

mod authoring;
mod board_game;
mod console;
mod desktop;
mod gamepad;
mod handheld;
mod keyboard;
#[cfg(feature = "net")]
mod online;
mod pad_models;
mod players;
mod presenters;
mod programs;
mod quitting;
mod reference;
mod released;
mod resuming;
mod saving;
#[path = "../sm5xx/sets.rs"]
#[expect(dead_code, reason = "these tests need only some of it")]
mod sets;
mod speaker;
mod tutorial;
mod watching;
mod window;
