//! An update as it is sent to a distant seat.

use std::cell::RefCell;
use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::read::ZlibDecoder;
use flate2::{Compress, Compression, FlushCompress};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Frame, Update};
use crate::cores::tabletop::{Game, Rules, Seen};

/// In bytes of JSON. The end of a round at Evolution's most crowded table is a fraction of it.
const LARGEST: u64 = 4 << 20;

/// A [`View`] in JSON, compressed with zlib, in base64. Its frames are so alike that this is a sixth of the size.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PackedView(String);

/// The position is in the terms of a save, so it is checked as one is.
#[derive(Serialize, Deserialize)]
struct View<Still, Event> {
    position: Value,
    frames: Vec<(Still, Event)>,
    turns_before: u32,
}

impl<P: Rules> Update<P> {
    pub(crate) fn pack<G: Game<Position = P>>(&self) -> PackedView {
        let frames = self.frames.iter().map(|frame| (G::still(&frame.position), &frame.event)).collect();
        let view = View { position: self.position.save(), frames, turns_before: self.turns_before };
        PackedView(BASE64_STANDARD.encode(compress(&serde_json::to_vec(&view).unwrap_or_default())))
    }

    pub(crate) fn unpack<G: Game<Position = P>>(
        packed: &PackedView,
        game: &G,
        viewer: Option<usize>,
        names: &[Option<String>],
    ) -> Result<Self, String> {
        let (bytes, mut json) = (BASE64_STANDARD.decode(&packed.0).map_err(|error| error.to_string())?, Vec::new());
        ZlibDecoder::new(&bytes[..]).take(LARGEST).read_to_end(&mut json).map_err(|error| error.to_string())?;
        let view: View<G::Still, P::Event> = serde_json::from_slice(&json).map_err(|error| error.to_string())?;
        let position = game.restore(&view.position)?;
        if viewer.is_some_and(|seat| seat >= position.seats()) {
            return Err("it has no such seat".to_owned());
        }
        let seen = |position: &P| Seen::by(viewer, position).named(names);
        let frames = view.frames.into_iter().map(|(still, event)| {
            let then = G::position_in(still, &position);
            Frame { position: seen(&then), moment: then.moment(&event), event }
        });
        Ok(Self { viewer, frames: frames.collect(), position: seen(&position), turns_before: view.turns_before })
    }
}

fn compress(json: &[u8]) -> Vec<u8> {
    thread_local! {
        /// It is large, and a new one for each view would leave a busy server's heap full of holes.
        static PACKER: RefCell<Compress> = RefCell::new(Compress::new(Compression::fast(), true));
    }
    // At this level no byte takes more than nine bits.
    let mut packed = Vec::with_capacity(json.len() + json.len() / 8 + 64);
    PACKER.with_borrow_mut(|packer| {
        packer.reset();
        let _ = packer.compress_vec(json, &mut packed, FlushCompress::Finish);
    });
    packed
}
