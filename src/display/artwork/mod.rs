//! A set's artwork at one size. Its pictures become part of the base, and only what can change is kept apart.

mod compose;
mod element;
mod layer;
mod scaling;
mod shown;
mod stack;

pub(super) use self::compose::Composer;
pub(super) use self::layer::ArtworkLayer;
pub(crate) use self::shown::ArtworkChoice;
pub(super) use self::shown::Shown;
