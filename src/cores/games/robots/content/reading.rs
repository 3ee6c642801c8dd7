//! Turns `game.toml` into content, and finds every fault in it.

use toml::Spanned;

use super::file::{CardEntry, GameFile, KitEntry, OptionEntry, TileEntry, UpgradeEntry, Word};
use super::{
    Card, Content, Kit, MOST_CARDS, MOST_IN_A_ROW, MOST_KINDS_OF_CARD, MOST_ROBOTS, Needs, Play, Tile, TileKind,
    Upgrade,
};
use crate::cartridge::{Cartridge, is_id_letter};
use crate::cores::games::robots::options::RANDOM;
use crate::diagnostics::{Findings, case};
use crate::formats::toml_file::{Checker, TomlFile};
use crate::language::message;

const FILE: &str = "game.toml";
const FORMAT: u32 = 1;
const MOST_OF_EACH: usize = 200;
const LONGEST_ID: usize = 32;
const LAST_ROUND: u16 = 999;

struct Reader<'a> {
    cartridge: &'a Cartridge,
    file: TomlFile,
    findings: &'a mut Findings,
    content: Content,
}

impl Content {
    pub(crate) fn read(cartridge: &Cartridge, findings: &mut Findings) -> Option<Self> {
        let faults_before = findings.faults.len();
        let (file, written): (_, GameFile) = cartridge.read_toml(FILE, FORMAT, findings)?;
        // What was taken out would be missed by all that names it.
        let is_whole = findings.faults.len() == faults_before;
        let badges = written.robots.get_ref().iter().map(|badge| badge.get_ref().clone()).collect();
        let (cards, plays, tiles, upgrades, kits) = Default::default();
        let content = Self { numbers: *written.rules.get_ref(), badges, cards, plays, tiles, upgrades, kits };
        let mut reader = Reader { cartridge, file, findings, content };
        if is_whole && reader.check_the_counts(&written) {
            written.cards.get_ref().iter().for_each(|entry| reader.add_card(entry));
            written.upgrades.iter().for_each(|entry| reader.add_upgrade(entry));
            written.tiles.iter().for_each(|entry| reader.add_tile(entry));
            written.kits.iter().for_each(|entry| reader.add_kit(entry));
            let bare = reader.content.check_a_kit(&[]);
            reader.keep(&written.cards, bare);
        }
        (reader.findings.faults.len() == faults_before).then_some(reader.content)
    }
}

impl Checker for Reader<'_> {
    fn file_and_findings(&mut self) -> (&TomlFile, &mut Findings) {
        (&self.file, self.findings)
    }
}

impl Reader<'_> {
    /// Says whether it is small enough to read on.
    fn check_the_counts(&mut self, written: &GameFile) -> bool {
        let (numbers, cards, robots) = (self.content.numbers, written.cards.get_ref(), written.robots.get_ref());
        let limit = usize::from(numbers.hand_limit);
        self.require(
            &written.rules,
            (1..=MOST_IN_A_ROW).contains(&limit),
            format!("`hand-limit` is from 1 to {MOST_IN_A_ROW}"),
        );
        self.require(
            &written.rules,
            numbers.cards_at_start <= numbers.hand_limit,
            "`cards-at-start` is over `hand-limit`",
        );
        self.require(
            &written.rules,
            numbers.action_points >= 2,
            "`action-points` is at least 2, since damage takes one",
        );
        self.require(
            &written.rules,
            (1..=LAST_ROUND).contains(&numbers.last_round),
            format!("`last-round` is from 1 to {LAST_ROUND}"),
        );
        self.require(
            &written.robots,
            (2..=MOST_ROBOTS).contains(&robots.len()),
            format!("there are 2 to {MOST_ROBOTS} robots"),
        );
        for robot in robots {
            let needed = [("robot", "robot.*"), ("seat-face", "*"), ("log-symbol", "*")];
            self.keep(robot, self.cartridge.catalogue.cells.check_glyphs(&robot.get_ref().symbol, &needed));
        }
        let copies: usize = cards.iter().map(|card| usize::from(card.copies)).sum();
        self.require(
            &written.cards,
            (1..=MOST_CARDS).contains(&copies),
            format!("the deck has {copies} cards; it can have 1 to {MOST_CARDS}"),
        );
        let options = cards
            .iter()
            .map(|card| card.options.len())
            .chain(written.upgrades.iter().map(|upgrade| upgrade.options.len()));
        let most = (options.sum::<usize>() + written.tiles.len()).max(written.upgrades.len()).max(written.kits.len());
        self.require(
            &written.cards,
            cards.len() <= MOST_KINDS_OF_CARD,
            format!("there are at most {MOST_KINDS_OF_CARD} kinds of card"),
        ) && self.require(
            &written.rules,
            most <= MOST_OF_EACH,
            format!("there are at most {MOST_OF_EACH} each of options, upgrades and kits"),
        )
    }

    /// Ids are typed in moves and options.
    fn id(&mut self, word: &Word, is_taken: impl Fn(&Content, &str) -> bool) -> String {
        let id = case::fold(word.get_ref().trim());
        let is_plain =
            (1..=LONGEST_ID).contains(&id.len()) && id.chars().all(|letter| is_id_letter(letter) || letter == '.');
        self.require(word, is_plain, format!("an id is 1 to {LONGEST_ID} letters, digits, `-`, `_` and `.`"));
        self.require(word, !is_taken(&self.content, &id), format!("the id `{id}` is already taken"));
        id
    }

    fn glyph(&mut self, grid: &str, name: &Word) -> String {
        self.keep(name, self.cartridge.catalogue.cells.check_glyphs(name.get_ref(), &[(grid, "*")]));
        name.get_ref().clone()
    }

    fn icon(&mut self, icon: Option<&Word>, otherwise: &str) -> String {
        icon.map_or_else(|| otherwise.to_owned(), |icon| self.glyph("choice-icon", icon))
    }

    fn card(&mut self, id: Option<&Word>) -> Option<u8> {
        id.and_then(|id| self.keep(id, self.content.card(id.get_ref())))
    }

    fn add_card(&mut self, entry: &CardEntry) {
        let CardEntry { name, label, copies, ink, pale, .. } = entry;
        let id = self.id(&entry.id, |content, id| content.card(id).is_ok());
        let (card, icon) = (self.content.cards.len() as u8, self.icon(entry.icon.as_ref().or(Some(&entry.id)), ""));
        self.content.cards.push(Card {
            id,
            name: name.clone(),
            label: label.clone(),
            icon: icon.clone(),
            copies: *copies,
            ink: *ink,
            pale: *pale,
        });
        entry.options.iter().for_each(|option| self.add_play(card, option, Needs::Nothing, [name, &icon]));
    }

    fn add_play(&mut self, card: u8, written: &Spanned<OptionEntry>, needs: Needs, [name, icon]: [&str; 2]) {
        let (option, card_id) = (written.get_ref(), self.content.cards[usize::from(card)].id.clone());
        let words = option.id.as_ref().map_or(card_id.clone(), |id| format!("{card_id} {}", self.id(id, |_, _| false)));
        let is_new = self.content.plays.iter().all(|play| play.words != words);
        self.require(
            written,
            is_new,
            format!("`play {words}` already names a move; give this option an `id` of its own"),
        );
        let play = Play {
            card,
            words,
            name: option.name.as_deref().unwrap_or(name).to_owned(),
            label: option
                .label
                .clone()
                .unwrap_or_else(|| self.cartridge.messages.language.text(&message!("robots-go"))),
            icon: self.icon(option.icon.as_ref(), icon),
            commands: option.does.clone(),
            needs,
        };
        self.content.plays.push(play);
    }

    fn add_upgrade(&mut self, entry: &UpgradeEntry) {
        let id = self.id(&entry.id, |content, id| content.upgrade(id).is_ok());
        let (needs, icon) = (Needs::Upgrade(self.content.upgrades.len()), self.icon(entry.icon.as_ref(), "upgrade"));
        self.require(
            &entry.id,
            entry.card.is_some() != entry.options.is_empty(),
            "an upgrade has both `card` and `options`, or neither",
        );
        self.require(&entry.id, entry.price > 0, "an upgrade costs at least 1");
        if let Some(card) = self.card(entry.card.as_ref()) {
            entry.options.iter().for_each(|option| self.add_play(card, option, needs, [&entry.name, &icon]));
        }
        self.content.upgrades.push(Upgrade {
            id,
            name: entry.name.clone(),
            about: entry.about.clone(),
            icon,
            price: entry.price,
            price_rise: entry.price_rise,
            action_points: entry.action_points,
            draw_points: entry.draw_points,
            at_turn_start: entry.at_turn_start.clone(),
            at_turn_end: entry.at_turn_end.clone(),
        });
    }

    fn add_tile(&mut self, entry: &TileEntry) {
        let id = self.id(&entry.id, |content, id| content.tiles.iter().any(|tile| tile.id == id));
        self.glyph("tile", &entry.id);
        let written = entry.letter.get_ref().trim().to_ascii_uppercase();
        let letter = written.parse().ok().filter(|letter: &char| letter.is_ascii_alphanumeric() && *letter != 'I');
        let letter = self
            .keep(&entry.letter, letter.ok_or("a tile has one letter or digit, and `I` is for starts"))
            .unwrap_or('?');
        let is_new = self.content.tiles.iter().all(|tile| tile.letter != letter);
        self.require(&entry.letter, is_new, format!("another tile has the letter `{letter}`"));
        let (is_right, cause) = match (entry.kind, entry.card.is_some(), entry.does.is_some()) {
            (TileKind::Objective, has_card, does) => (has_card && !does, "an objective has a `card`, and no `does`"),
            (TileKind::Movement, has_card, does) => (does && !has_card, "a movement tile has `does`, and no `card`"),
            (TileKind::Activation, _, does) => (does, "an activation tile needs `does`"),
        };
        self.require(&entry.id, is_right, cause);
        let card = self.card(entry.card.as_ref());
        if let (Some(card), Some(does)) = (card, entry.does.clone()) {
            let option = OptionEntry {
                id: Some(entry.id.clone()),
                name: None,
                label: entry.label.clone(),
                icon: entry.icon.clone(),
                does,
            };
            let (needs, icon) =
                (Needs::Tile(self.content.tiles.len() as u8), self.content.cards[usize::from(card)].icon.clone());
            self.add_play(card, &Spanned::new(entry.id.span(), option), needs, [&entry.name, &icon]);
        }
        let TileEntry { name, about, kind, ink, pale, .. } = entry;
        let commands = entry.does.clone().unwrap_or_default();
        self.content.tiles.push(Tile {
            id,
            letter,
            name: name.clone(),
            about: about.clone(),
            kind: *kind,
            card,
            commands,
            ink: *ink,
            pale: *pale,
        });
    }

    fn add_kit(&mut self, entry: &KitEntry) {
        let id = self.id(&entry.id, |content, id| id == RANDOM || content.kits.iter().any(|kit| kit.id == id));
        let upgrades = Vec::from_iter(
            entry.upgrades.iter().filter_map(|name| self.keep(name, self.content.upgrade(name.get_ref()))),
        );
        self.keep(&entry.id, self.content.check_a_kit(&upgrades));
        self.content.kits.push(Kit { id, name: entry.name.clone(), about: entry.about.clone(), upgrades });
    }
}
