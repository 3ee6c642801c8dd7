//! Turns `game.toml` into content, and finds every fault in it.

use toml::Spanned;

use super::file::{CardEntry, GameFile, KitEntry, OptionEntry, TileEntry, UpgradeEntry, Word};
use super::{
    Card, Content, Kit, MOST_CARDS, MOST_IN_A_ROW, MOST_KINDS_OF_CARD, MOST_ROBOTS, Needs, Numbers, Play, Tile,
    TileKind, Upgrade,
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
        let (language, numbers) = (cartridge.messages.language, *written.rules.get_ref());
        let content = Self { language, numbers, badges, cards, plays, tiles, upgrades, kits };
        let mut reader = Reader { cartridge, file, findings, content };
        if is_whole && reader.check_the_counts(&written) {
            let all_cards = Spanned::new(written.cards.span(), ());
            written.cards.into_inner().into_iter().for_each(|entry| reader.add_card(entry));
            written.upgrades.into_iter().for_each(|entry| reader.add_upgrade(entry));
            written.tiles.into_iter().for_each(|entry| reader.add_tile(entry));
            written.kits.into_iter().for_each(|entry| reader.add_kit(entry));
            let bare = reader.content.check_a_kit(&[]);
            reader.keep(&all_cards, bare);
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
        let Numbers { hand_limit, cards_at_start, action_points, last_round, .. } = numbers;
        for (holds, cause) in [
            ((1..=MOST_IN_A_ROW).contains(&hand_limit.into()), &*format!("`hand-limit` is from 1 to {MOST_IN_A_ROW}")),
            (cards_at_start <= hand_limit, "`cards-at-start` is over `hand-limit`"),
            (action_points >= 2, "`action-points` is at least 2, since damage takes one"),
            ((1..=LAST_ROUND).contains(&last_round), &format!("`last-round` is from 1 to {LAST_ROUND}")),
        ] {
            self.require(&written.rules, holds, cause);
        }
        let cause = format!("there are 2 to {MOST_ROBOTS} robots");
        self.require(&written.robots, (2..=MOST_ROBOTS).contains(&robots.len()), cause);
        for robot in robots {
            let needed = [("robot", "robot.*"), ("seat-face", "*"), ("log-symbol", "*")];
            self.keep(robot, self.cartridge.catalogue.cells.check_glyphs(&robot.get_ref().symbol, &needed));
        }
        let copies: usize = cards.iter().map(|card| usize::from(card.copies)).sum();
        let cause = format!("the deck has {copies} cards; it can have 1 to {MOST_CARDS}");
        self.require(&written.cards, (1..=MOST_CARDS).contains(&copies), cause);
        let options = cards.iter().flat_map(|it| &it.options).chain(written.upgrades.iter().flat_map(|it| &it.options));
        let most = (options.count() + written.tiles.len()).max(written.upgrades.len()).max(written.kits.len());
        let too_many_kinds = format!("there are at most {MOST_KINDS_OF_CARD} kinds of card");
        let too_many = format!("there are at most {MOST_OF_EACH} each of options, upgrades and kits");
        self.require(&written.cards, cards.len() <= MOST_KINDS_OF_CARD, too_many_kinds)
            && self.require(&written.rules, most <= MOST_OF_EACH, too_many)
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

    fn add_card(&mut self, entry: CardEntry) {
        let CardEntry { name, label, copies, ink, pale, .. } = entry;
        let id = self.id(&entry.id, |content, id| content.card(id).is_ok());
        let (card, icon) = (self.content.cards.len() as u8, self.icon(entry.icon.as_ref().or(Some(&entry.id)), ""));
        self.content.cards.push(Card { id, name: name.clone(), label, icon: icon.clone(), copies, ink, pale });
        entry.options.iter().for_each(|option| self.add_play(card, option, Needs::Nothing, [&name, &icon]));
    }

    fn add_play(&mut self, card: u8, written: &Spanned<OptionEntry>, needs: Needs, [name, icon]: [&str; 2]) {
        let (option, card_id) = (written.get_ref(), self.content.cards[usize::from(card)].id.clone());
        let words = option.id.as_ref().map_or(card_id.clone(), |id| format!("{card_id} {}", self.id(id, |_, _| false)));
        let is_new = self.content.plays.iter().all(|play| play.words != words);
        let cause = format!("`play {words}` already names a move; give this option an `id` of its own");
        self.require(written, is_new, cause);
        let name = option.name.as_deref().unwrap_or(name).to_owned();
        let label = option.label.clone().unwrap_or_else(|| self.content.language.text(&message!("robots-go")));
        let icon = self.icon(option.icon.as_ref(), icon);
        self.content.plays.push(Play { card, words, name, label, icon, commands: option.does.clone(), needs });
    }

    fn add_upgrade(&mut self, entry: UpgradeEntry) {
        let id = self.id(&entry.id, |content, id| content.upgrade(id).is_ok());
        let (needs, icon) = (Needs::Upgrade(self.content.upgrades.len()), self.icon(entry.icon.as_ref(), "upgrade"));
        let has_both_or_neither = entry.card.is_some() != entry.options.is_empty();
        self.require(&entry.id, has_both_or_neither, "an upgrade has both `card` and `options`, or neither");
        self.require(&entry.id, entry.price > 0, "an upgrade costs at least 1");
        if let Some(card) = self.card(entry.card.as_ref()) {
            entry.options.iter().for_each(|option| self.add_play(card, option, needs, [&entry.name, &icon]));
        }
        self.content.upgrades.push(Upgrade {
            id,
            name: entry.name,
            about: entry.about,
            label: entry.label,
            icon,
            price: entry.price,
            price_rise: entry.price_rise,
            action_points: entry.action_points,
            draw_points: entry.draw_points,
            at_turn_start: entry.at_turn_start,
            at_turn_end: entry.at_turn_end,
        });
    }

    fn add_tile(&mut self, entry: TileEntry) {
        let id = self.id(&entry.id, |content, id| content.tiles.iter().any(|tile| tile.id == id));
        self.glyph("tile", &entry.id);
        let written = entry.letter.get_ref().trim().to_ascii_uppercase();
        let letter = written.parse().ok().filter(|letter: &char| letter.is_ascii_alphanumeric() && *letter != 'I');
        let letter = letter.ok_or("a tile has one letter or digit, and `I` is for starts");
        let letter = self.keep(&entry.letter, letter).unwrap_or('?');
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
            let id = Some(entry.id.clone());
            let option = OptionEntry { id, name: None, label: entry.label, icon: entry.icon, does };
            let (needs, icon) =
                (Needs::Tile(self.content.tiles.len() as u8), self.content.cards[usize::from(card)].icon.clone());
            self.add_play(card, &Spanned::new(entry.id.span(), option), needs, [&entry.name, &icon]);
        }
        let TileEntry { name, about, kind, ink, pale, .. } = entry;
        let commands = entry.does.unwrap_or_default();
        self.content.tiles.push(Tile { id, letter, name, about, kind, card, commands, ink, pale });
    }

    fn add_kit(&mut self, entry: KitEntry) {
        let id = self.id(&entry.id, |content, id| id == RANDOM || content.kits.iter().any(|kit| kit.id == id));
        let find = |name: &Word| self.keep(name, self.content.upgrade(name.get_ref()));
        let upgrades = Vec::from_iter(entry.upgrades.iter().filter_map(find));
        self.keep(&entry.id, self.content.check_a_kit(&upgrades));
        self.content.kits.push(Kit { id, name: entry.name, about: entry.about, upgrades });
    }
}
