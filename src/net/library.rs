//! The board games that a listener can serve. Each is loaded when it is first wanted, on a thread that keeps it.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::{Arc, OnceLock};

use super::painter::{Painter, Scene};
use super::worker::Worker;
use crate::cartridge::{Cartridge, Origin};
use crate::cores::tabletop::hosted::HostedGame;
use crate::cores::tabletop::news;
use crate::cores::{self, names_a_board_game};
use crate::diagnostics::{Fault, case, spelling};
use crate::language::Language;

pub(super) struct Library {
    games: Vec<Listed>,
    /// By the game's place in the list, and the language's.
    cartridges: Worker<BTreeMap<[usize; 2], Cartridge>>,
    painter: Painter,
    /// For phones' sheets, which take a few milliseconds each and must not hold up the tables' moves.
    pub(super) sheets: Worker<()>,
}

struct Listed {
    id: String,
    origin: Origin,
    loaded: [OnceLock<Loaded>; Language::ALL.len()],
}

#[derive(Clone)]
pub(super) struct Loaded {
    pub(super) game: Arc<dyn HostedGame>,
    pub(super) rules: u32,
    pub(super) fingerprint: u32,
}

/// Each with its id. Where two have one id, the first is served, even if it turns out to be broken.
pub(crate) fn board_games(origins: impl IntoIterator<Item = Origin>) -> Vec<(String, Origin)> {
    let mut games = Vec::new();
    for origin in origins {
        let id = origin.manifest().ok().filter(names_a_board_game).map(|manifest| manifest.id.into_inner());
        let id = id.filter(|id| games.iter().all(|(known, _)| known != id));
        games.extend(id.map(|id| (id, origin)));
    }
    games
}

impl Library {
    /// Of the [`board_games`] among them.
    pub(super) fn of(origins: impl IntoIterator<Item = Origin>) -> Result<Self, Fault> {
        let listed = |(id, origin)| Listed { id, origin, loaded: Default::default() };
        let games = board_games(origins).into_iter().map(listed).collect();
        let (cartridges, sheets) = (Worker::start(BTreeMap::new)?, Worker::start(|| ())?);
        Ok(Self { games, cartridges, painter: Painter::start()?, sheets })
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = &str> {
        self.games.iter().map(|game| game.id.as_str())
    }

    pub(super) fn origins(&self) -> impl Iterator<Item = &Origin> {
        self.games.iter().map(|game| &game.origin)
    }

    fn place_of(&self, id: &str) -> Result<usize, Fault> {
        let unknown = || Fault::new(spelling::unknown("board game", id, self.ids()));
        self.ids().position(|known| case::same(known, id.trim())).ok_or_else(unknown)
    }

    pub(super) async fn with_the_cartridge<R: Send + 'static>(
        &self,
        id: &str,
        language: Language,
        work: impl FnOnce(&Cartridge) -> Result<R, Fault> + Send + 'static,
    ) -> Result<R, Fault> {
        let place = self.place_of(id)?;
        let origin = self.games[place].origin.clone();
        let work = move |cartridges: &mut BTreeMap<_, _>| match cartridges.entry([place, language as usize]) {
            Entry::Occupied(known) => work(known.get()),
            Entry::Vacant(room) => work(room.insert(Cartridge::load_in(language, origin)?)),
        };
        self.cartridges.run(work).await
    }

    pub(super) async fn paint(&self, id: &str, language: Language, scene: Scene) -> Result<String, Fault> {
        let place = self.place_of(id)?;
        self.painter.paint(place, self.games[place].origin.clone(), language, scene).await
    }

    pub(super) async fn game(&self, id: &str, language: Language) -> Result<Loaded, Fault> {
        let known = &self.games[self.place_of(id)?].loaded[language as usize];
        if let Some(loaded) = known.get() {
            return Ok(loaded.clone());
        }
        let load = |cartridge: &Cartridge| {
            let (rules, fingerprint) = (cartridge.catalogue.rules, news::fingerprint(cartridge));
            Ok(Loaded { game: cores::host(cartridge)?, rules, fingerprint })
        };
        let loaded = self.with_the_cartridge(id, language, load).await?;
        Ok(known.get_or_init(|| loaded).clone())
    }
}
