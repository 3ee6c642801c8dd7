//! Reading the kinds of file that people type, and the version that each file carries.

pub(crate) mod colour;
pub(crate) mod footer;
pub(crate) mod json;
pub(crate) mod keys;
pub(crate) mod own_zip;
pub(crate) mod text;
pub(crate) mod toml_file;
mod toml_serde;
pub(crate) mod versioned;
pub(crate) mod xml;
