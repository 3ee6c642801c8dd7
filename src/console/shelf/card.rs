//! What the shelf knows and says of one cartridge.

use std::path::Path;
use std::sync::Arc;

use image::RgbImage;

use crate::cartridge::{Handheld, Manifest, Origin};
use crate::console::captions;
use crate::console::store::{Slot, Store};
use crate::diagnostics::terminal::one_line;
use crate::diagnostics::{Fault, case};
use crate::display::overlay::CartridgeView;
use crate::formats::colour::Colour;
use crate::language::{Language, Message, message};
use crate::machine::{Battery, Label};

const USUAL_PLASTIC: Colour = Colour(0x0A_7A62);
const BROKEN_PLASTIC: Colour = Colour(0x7A_7F7C);

pub(super) struct Card {
    title: String,
    manifest: Result<Manifest, Fault>,
    battery: Battery,
    left_at: Option<Label>,
    /// `None` until it has been looked for.
    pub(super) picture: Option<Option<Arc<RgbImage>>>,
}

/// What is written under the shelf, of whatever is chosen.
#[derive(Default)]
pub(super) struct Description {
    pub(super) heading: Message,
    pub(super) aside: Message,
    pub(super) about: Message,
    /// With its icon.
    pub(super) footnote: (&'static str, Message),
}

/// One that does not load goes by its file's name.
pub(super) fn title(origin: &Origin, manifest: &Result<Manifest, Fault>) -> String {
    let file_name = origin.path().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
    format!("{:.80}", one_line(manifest.as_ref().map_or(&file_name, |it| it.title.get_ref())))
}

impl Card {
    pub(super) fn read(origin: &Origin, store: &Store, language: Language) -> Self {
        let manifest = origin.manifest_in(language);
        let title = title(origin, &manifest);
        let Ok(read) = &manifest else {
            return Self { title, manifest, battery: Battery::default(), left_at: None, picture: Some(None) };
        };
        let name = store.name_of(read.id.get_ref(), origin, None);
        store.flush();
        let left_at = store.saves_of(&name).read(Slot::Resume).and_then(Result::ok).map(|snapshot| snapshot.label);
        // A stranger's picture may be slow to read, and is left to a job.
        let picture = origin.path().is_none().then(|| origin.picture().ok().flatten().map(Arc::new));
        Self { title, manifest, battery: store.peek_at_scores(&name), left_at, picture }
    }

    /// `tables` has a cartridge's id for each distant table that waits for the player.
    fn is_awaited(&self, tables: &[String]) -> bool {
        self.manifest.as_ref().is_ok_and(|manifest| tables.iter().any(|id| case::same(id, manifest.id.get_ref())))
    }

    pub(super) fn view(&self, language: Language, tables: &[String]) -> CartridgeView {
        let resume = self.left_at.as_ref().map(|_| message!("console-shelf-continue"));
        let ribbon = self.is_awaited(tables).then(|| message!("online-ribbon")).or(resume);
        let (manifest, best) = (self.manifest.as_ref().ok(), self.battery.best.iter().max_by_key(|&(_, score)| score));
        CartridgeView {
            title: manifest.and_then(|it| it.handheld).map_or(&*self.title, Handheld::short_title).to_owned(),
            plastic: manifest.map_or(BROKEN_PLASTIC, |manifest| manifest.plastic().unwrap_or(USUAL_PLASTIC)),
            picture: self.picture.clone().flatten(),
            icon: if manifest.is_some() { "cartridge" } else { "warning" },
            players: manifest.map(|manifest| manifest.players.to_string()).unwrap_or_default(),
            best: best.map(|(game, _)| captions::best(&self.battery, game)).unwrap_or_default(),
            ribbon: ribbon.map(|words| language.text(&words)),
        }
    }

    pub(super) fn describe(&self, tables: &[String]) -> Description {
        let (aside, about, footnote) = match &self.manifest {
            Ok(Manifest { players, about, .. }) => {
                let aside =
                    message!("console-shelf-players", players = players.to_string(), most = players.most.number());
                (aside, format!("{:.200}", one_line(about)), self.footnote(tables))
            }
            Err(fault) => {
                let about = one_line(&fault.briefly().replacen('\n', ": ", 1));
                (Message::default(), about, ("warning", message!("console-shelf-broken")))
            }
        };
        Description { heading: Message::verbatim(&self.title), aside, about: Message::verbatim(about), footnote }
    }

    fn footnote(&self, tables: &[String]) -> (&'static str, Message) {
        let games = || self.battery.best.keys().take(3);
        let scores = games().map(|game| format!("{:.8} {}", game.to_uppercase(), captions::best(&self.battery, game)));
        let (scores, is_helped) = (Vec::from_iter(scores).join(", "), games().any(|game| self.battery.is_helped(game)));
        let is_a_chip = self.manifest.as_ref().is_ok_and(Manifest::is_a_chip);
        match &self.left_at {
            _ if self.is_awaited(tables) => ("alarm", message!("online-shelf-footnote")),
            Some(label) if is_a_chip => {
                ("play", message!("handheld-shelf-left", date = captions::date_and_score(label)))
            }
            None if is_a_chip => ("trophy", message!("handheld-shelf-fresh")),
            Some(label) => ("play", message!("console-shelf-waiting", game = captions::date_and_score(label))),
            None if self.battery.best.is_empty() => ("trophy", message!("console-shelf-no-best")),
            None => ("trophy", message!("console-shelf-best", scores, is_helped)),
        }
    }
}
