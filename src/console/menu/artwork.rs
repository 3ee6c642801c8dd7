//! The page on which the player chooses how a MAME set's artwork is shown.

use super::row::{Content, Context, Row, Value};
use crate::cartridge::{Artwork, artwork};
use crate::console::command::{Command, Page};
use crate::console::store::Setting;
use crate::display::ArtworkChoice;
use crate::language::{Message, message};

/// The way to the page, for a game that is a set.
pub(super) fn row(context: Context<'_>) -> Option<Row> {
    let cartridge = &context.running.game.cartridge;
    let reason = match &cartridge.art.artwork {
        None if cartridge.source.notes.iter().any(Artwork::is_about_a_failure) => Some(message!("artwork-faulty")),
        None => Some(message!("artwork-not-found")),
        Some(_) => (!context.settings.look().allows_artwork()).then(|| message!("artwork-not-allowed")),
    };
    let row = Row::new("view", message!("artwork"), message!("artwork-note")).opens(Page::Artwork);
    cartridge.manifest.handheld.map(|_| row.unless(reason))
}

pub(super) fn artwork(context: Context<'_>) -> Content {
    let cartridge = &context.running.game.cartridge;
    let Some(artwork) = &cartridge.art.artwork else { return Content::default() };
    let (set, chosen) = match context.settings.artwork_for(cartridge) {
        ArtworkChoice::View { number, hidden } => (artwork.handheld.set, Some((number, hidden))),
        _ => (artwork.handheld.set, None),
    };
    let choice = |number: Option<usize>, view: &str, label: Message, note: Message| {
        let is_chosen = number == chosen.map(|(number, _)| number);
        let row = Row::new(if is_chosen { "yes" } else { "" }, label, note);
        row.does(Command::Set(Setting::ArtworkView { set: set.to_owned(), view: view.to_owned() }))
    };
    let views = artwork.views.iter().enumerate().map(|(number, view)| {
        let note = if number == artwork.usual { message!("artwork-usual-note") } else { message!("artwork-view-note") };
        let row = choice(Some(number), &view.name, Message::verbatim(&view.name), note);
        row.unless(artwork.has_failed(number).then(|| message!("artwork-faulty")))
    });
    let shell = choice(None, artwork::NONE, message!("artwork-none"), message!("artwork-none-note"));
    let layers = chosen.into_iter().flat_map(|(number, hidden)| {
        artwork.views[number].collections.iter().zip(0..).map(move |((name, _), bit)| {
            let is_hidden = hidden >> bit & 1 == 1;
            let flip = Setting::ArtworkLayer { set: set.to_owned(), name: name.clone(), is_shown: is_hidden };
            let mut row = Row::new("effects", Message::verbatim(name), message!("artwork-layer-note"));
            (row.value, row.steps) = (Value::Switch(!is_hidden), Some([flip.clone(), flip.clone()].map(Command::Set)));
            row.does(Command::Set(flip))
        })
    });
    Content::new("view", message!("artwork"), views.chain([shell]).chain(layers))
}
