//! The cartridges' own drawings, as masks that a page tints. Each is drawn once.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::{MethodRouter, get};

use crate::cartridge::Cartridge;
use crate::cores::tabletop::spread::Icon;
use crate::diagnostics::Fault;
use crate::display::IconMask;
use crate::host::lock;
use crate::language::Language;
use crate::net::library::Library;
use crate::net::painter::png_of;

/// The game, the grid and the glyph.
type Name = (String, String, String);

struct Icons {
    library: Arc<Library>,
    /// Only exact names get in, so it cannot outgrow the cartridges.
    drawn: Mutex<BTreeMap<Name, Bytes>>,
}

pub(super) fn route(library: Arc<Library>) -> MethodRouter {
    let icons = Arc::new(Icons { library, drawn: Mutex::default() });
    get(|Path(name): Path<Name>| async move {
        let headers = [(header::CONTENT_TYPE, "image/png"), (header::CACHE_CONTROL, "max-age=86400")];
        icons.file(name).await.map(|file| (headers, file)).ok_or(StatusCode::NOT_FOUND).into_response()
    })
}

impl Icons {
    async fn file(&self, name: Name) -> Option<Bytes> {
        if let Some(known) = lock(&self.drawn).get(&name) {
            return Some(known.clone());
        }
        let (game, grid, glyph) = name.clone();
        self.library.ids().any(|id| id == game).then_some(())?;
        let drawn = self.library.with_the_cartridge(&game, Language::English, move |it| draw(it, &grid, &glyph));
        let file = Bytes::from(drawn.await.ok()??);
        Some(lock(&self.drawn).entry(name).or_insert(file).clone())
    }
}

fn draw(cartridge: &Cartridge, grid: &str, glyph: &str) -> Result<Option<Vec<u8>>, Fault> {
    let mask = match grid {
        Icon::FIGURE => IconMask::of_a_figure(&cartridge.art, glyph),
        _ => IconMask::of_a_glyph(&cartridge.art, grid, glyph),
    };
    let file = mask.map(|IconMask { size, coverage }| {
        png_of(size, png::ColorType::GrayscaleAlpha, &Vec::from_iter(coverage.into_iter().flat_map(|it| [0, it])))
    });
    file.transpose()
}
