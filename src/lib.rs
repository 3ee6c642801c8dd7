//! A virtual LCD handheld. Load a [`Cartridge`], switch a [`Machine`] on, tick it sixty times a
//! second, and read what it lights or draw it with a [`Picture`].
//!
//! ```
//! use glasshouse::{Button, Cartridge, Input, Machine, Picture, Seat, Setup};
//!
//! let cartridge = Cartridge::bundled("green-house")?;
//! let mut machine = Machine::power_on(&cartridge, &Setup::default().seed(7))?;
//! let mut input = Input::default();
//! for held in [true, false] {
//!     input.set_button(Seat::FIRST, Button::GameA, held);
//!     machine.tick(&input)?;
//! }
//! assert!(machine.lit().any(|segment| segment == "gardener.2"));
//!
//! let rgba = Picture::new(&cartridge, 410, 550)?.render(&machine);
//! assert_eq!(rgba.len(), 410 * 550 * 4);
//! # Ok::<(), glasshouse::Fault>(())
//! ```

// Pausing, stored scores and hit testing have no caller without a window.
#![cfg_attr(not(feature = "desktop"), allow(dead_code, unused_imports))]
// Only the modules that allow these touch files, threads and clocks. `clippy.toml` has the lists.
#![cfg_attr(not(test), warn(clippy::disallowed_methods, clippy::disallowed_types))]

mod audio;
mod cartridge;
#[cfg(not(target_family = "wasm"))]
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
mod cli;
mod console;
mod cores;
#[cfg(feature = "desktop")]
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
mod desktop;
mod diagnostics;
mod display;
mod formats;
#[cfg(any(feature = "desktop", browser))]
#[allow(clippy::disallowed_types)]
mod frontend;
#[cfg(all(unix, any(fuzzing, test)))]
#[doc(hidden)]
pub mod fuzzing;
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
mod host;
mod language;
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
mod light_board;
mod limits;
mod machine;
mod migrations;
#[cfg(feature = "net")]
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
mod net;
mod protocol;
#[cfg(browser)]
#[allow(clippy::disallowed_types)]
mod web;

pub use cartridge::Cartridge;
#[doc(hidden)]
#[cfg(not(target_family = "wasm"))]
pub use cli::main as command_line;
pub use cores::Setup;
pub use diagnostics::Fault;
pub use display::Picture;
pub use limits::meter::MeteredAllocator;
pub use machine::{Button, Input, Machine, OwnButton, Seat, Snapshot, TICKS_PER_SECOND, TimeOfDay};
