//! The phones in the room, as the console sees them. Seats count from 0.

use std::collections::BTreeSet;

use crate::cartridge::Cartridge;
use crate::cores::tabletop::Entropy;
use crate::cores::tabletop::phones::{Place, Shown, Signal};
use crate::diagnostics::Fault;
use crate::language::Message;

pub(crate) trait Lobby {
    /// Begins to listen, or says in a few words why it cannot.
    fn open(&self, cartridge: &Cartridge) -> Result<Box<dyn Room>, Message>;

    /// From the system's randomness.
    fn entropy(&self) -> Result<Entropy, Fault>;
}

/// Dropping it stops the listening. None of its calls waits for a phone.
pub(crate) trait Room {
    /// Call whenever the table may have changed.
    fn follow(&self, scene: Scene, shown: Vec<Shown>);

    fn guests(&self) -> Vec<Guest>;

    /// A move is answered by the step that it leads to, or else by [`Self::refuse`].
    fn take_the_signals(&self) -> Vec<Signal>;

    fn refuse(&self, seat: usize, why: Message);

    /// Gives the seat a new link, which shuts its device out.
    fn renew(&self, seat: usize);
}

/// What everyone in the room can see of the table.
#[derive(Default)]
#[cfg_attr(not(feature = "net"), allow(dead_code))]
pub(crate) struct Scene {
    pub(crate) places: Vec<Place>,
    /// The seats that are to have links.
    pub(crate) phones: BTreeSet<usize>,
    pub(crate) is_dealt: bool,
    pub(crate) is_paused: bool,
    pub(crate) seconds_left: Option<u32>,
}

/// A phone's seat, taken or not.
#[derive(Clone)]
pub(crate) struct Guest {
    pub(crate) seat: usize,
    pub(crate) link: String,
    /// The one that the phone gave.
    pub(crate) name: Option<String>,
    pub(crate) is_taken: bool,
    pub(crate) is_here: bool,
}
