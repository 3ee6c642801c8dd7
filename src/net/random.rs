//! The system's randomness, and what is stored of a secret.

use ring::digest;

use crate::diagnostics::Fault;
use crate::protocol::{Holder, Secret};

pub(super) type Hash = [u8; 16];

pub(super) fn bytes<const COUNT: usize>() -> Result<[u8; COUNT], Fault> {
    let mut bytes = [0; COUNT];
    getrandom::fill(&mut bytes)
        .map(|()| bytes)
        .map_err(|error| Fault::new(format!("the system has no randomness: {error}")))
}

pub(super) fn secret() -> Result<Secret, Fault> {
    bytes().map(Secret)
}

/// It fits the numbers of any JSON reader.
pub(super) fn seed() -> Result<u64, Fault> {
    bytes().map(|bytes| u64::from_le_bytes(bytes) >> 11)
}

/// A copy of the database then opens no seat, and the time that a comparison takes tells nothing.
pub(super) fn hash(secret: Secret) -> Hash {
    let digest = digest::digest(&digest::SHA256, &secret.0);
    std::array::from_fn(|index| digest.as_ref()[index])
}

/// Whose a seat is to the device that asks. `taken_by` is the hash of the key that took it.
pub(super) fn holder(taken_by: Option<Hash>, device: Secret) -> Holder {
    match taken_by {
        None => Holder::Nobody,
        Some(holder) if holder == hash(device) => Holder::You,
        Some(_) => Holder::Another,
    }
}
