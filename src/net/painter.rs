//! Pictures of the glass, for phones that have no television. They are drawn on a thread of their own, in turn.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::worker::Worker;
use crate::cartridge::{Cartridge, Origin};
use crate::cores::Setup;
use crate::cores::tabletop::news::{Arrival, News, Step};
use crate::diagnostics::Fault;
use crate::display::{Effects, FirstFrame, Look, Paint, Picture, Size, View};
use crate::language::Language;
use crate::machine::{Input, Machine};

/// The smallest letters on the glass can still be read at this size.
const ROOM: Size = Size { width: 1400, height: 1400 };

/// A game's place in the library, and the language's.
type Key = [usize; 2];

pub(super) struct Painter(Worker<BTreeMap<Key, (Cartridge, Picture)>>);

/// A seat's last few steps, so that the glass has a log.
pub(super) struct Scene {
    pub(super) arrival: Arrival,
    pub(super) later: Vec<Step>,
}

impl Painter {
    pub(super) fn start() -> Result<Self, Fault> {
        Worker::start(BTreeMap::new).map(Self)
    }

    /// Gives a `data:` address.
    pub(super) async fn paint(
        &self,
        game: usize,
        origin: Origin,
        language: Language,
        scene: Scene,
    ) -> Result<String, Fault> {
        let paint = move |easels: &mut BTreeMap<_, _>| {
            let (cartridge, picture) = match easels.entry([game, language as usize]) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(room) => room.insert(easel(Cartridge::load_in(language, origin)?)),
            };
            let mut machine =
                Machine::power_on(cartridge, &Setup { arrival: Some(scene.arrival), ..Setup::default() })?;
            let news = scene.later.into_iter().map(|step| serde_json::to_string(&News::Step(step)));
            machine
                .tick(&Input { actions: news.collect::<Result<_, _>>().map_err(Fault::new)?, ..Input::default() })?;
            let pixels = picture.render(&machine);
            let png = png_of(picture.size(), png::ColorType::Rgba, &pixels)?;
            Ok(format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png)))
        };
        self.0.run(paint).await
    }
}

/// Shadows and ghosts would make the file much larger.
fn easel(cartridge: Cartridge) -> (Cartridge, Picture) {
    let effects = Effects { ghost: false, shadow: false, ..Effects::default() };
    let look = Look { view: View::Screens, effects, ..Look::default() };
    let picture =
        Picture::with_look(&cartridge, ROOM.shaped_like(look.size(&cartridge.art)), look, &FirstFrame::default());
    (cartridge, picture)
}

pub(super) fn png_of(size: Size, kind: png::ColorType, pixels: &[u8]) -> Result<Vec<u8>, Fault> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size.width, size.height);
    encoder.set_color(kind);
    encoder.set_filter(png::Filter::Up);
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    let mut writer = encoder.write_header().map_err(Fault::new)?;
    writer.write_image_data(pixels).and_then(|()| writer.finish()).map_err(Fault::new)?;
    Ok(file)
}
