//! A copy of the running program that holds one game.

use std::path::Path;

use super::parcel::Parcel;
use crate::cli::outputs::Outputs;
use crate::diagnostics::Fault;

pub(super) fn write(_: &[Parcel], _: &Path, _: &mut Outputs) -> Result<(), Fault> {
    Err(Fault::new("programs cannot be exported yet"))
}
