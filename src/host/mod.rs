//! All that the console asks of the world.

mod disk;
mod embedding;

pub(crate) use self::disk::Disk;
