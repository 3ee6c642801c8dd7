//! Rhai, made safe for strangers' scripts. The `script` and `board` cores both run on it.

mod backticks;
pub(super) mod budget;
mod constants;
#[cfg(test)]
pub(super) mod definitions;
mod engine;
mod errors;
mod file;
pub(super) mod functions;
pub(super) mod lint;
pub(super) mod values;

pub(super) use self::constants::share_constants;
pub(super) use self::engine::engine;
pub(super) use self::errors::source_of;
pub(super) use self::file::{ScriptFile, declarations};
