//! Which view of a MAME set's artwork the player wants.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::cartridge::Artwork;
use crate::diagnostics::case;
use crate::display::ArtworkChoice;

/// Views and collections go by their names, which outlast a new release of the artwork.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct ArtworkSettings {
    pub(super) view: Option<String>,
    /// Whether each of the layout's collections shows.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) layers: BTreeMap<String, bool>,
}

impl ArtworkSettings {
    /// A view that is no longer there gives way to the usual one.
    pub(super) fn choice(&self, artwork: &Artwork, imposed: Option<&String>) -> ArtworkChoice {
        let named = imposed.into_iter().chain(&self.view).find_map(|name| artwork.view_called(name).ok());
        let Some(number) = named.unwrap_or(Some(artwork.usual)) else { return ArtworkChoice::None };
        let is_hidden = |(name, is_shown_at_first): &(String, bool)| {
            !self.layers.iter().find(|(known, _)| case::same(known, name)).map_or(is_shown_at_first, |(_, it)| it)
        };
        let collections = artwork.views[number].collections.iter().rev();
        ArtworkChoice::View { number, hidden: collections.fold(0, |bits, it| bits << 1 | u32::from(is_hidden(it))) }
    }
}
