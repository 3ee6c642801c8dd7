//! Turns the files into content, and finds every fault in them.

use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use toml::Spanned;

use super::file::{AbilityEntry, CardEntry, GameFile, HeroFile, Number, TerrainEntry, Word};
use super::{
    Ability, Card, Content, Effect, HAND_LIMIT, Hero, MOST_ABILITIES, MOST_CARDS, MOST_HEALTH, MOST_HEROES, MOST_PAWS,
    MOST_PLAYERS, Terrain, Trigger, id_of,
};
use crate::cartridge::{Cartridge, reference};
use crate::cores::tabletop::{Badge, palette};
use crate::diagnostics::{Fault, Findings, case};
use crate::formats::toml_file::{Checker, TomlFile};
use crate::language::message;

const FILE: &str = "game.toml";
const FORMAT: u32 = 1;
const MOST_EFFECTS: usize = 4;
const LONGEST_NAME: usize = 12;
const LONGEST_NAME_OF_A_HERO: usize = 8;
const TRIGGERS: [(&str, Trigger); 3] =
    [("attacked", Trigger::Attacked), ("hurt", Trigger::Hurt), ("approached", Trigger::Approached)];

struct Reader<'a> {
    cartridge: &'a Cartridge,
    file: TomlFile,
    findings: &'a mut Findings,
}

impl Content {
    /// It is given with faults too, so that the maps' can be found.
    pub(crate) fn read(cartridge: &Cartridge, findings: &mut Findings) -> Option<Self> {
        let (mut reader, mut heroes) = (Reader { cartridge, file: TomlFile::default(), findings }, Vec::new());
        let files = Vec::from_iter(cartridge.files_in("heroes").map(|(_, file)| file));
        if !(2..=MOST_HEROES).contains(&files.len()) {
            let cause = format!("it has {} files; there are 2 to {MOST_HEROES} heroes", files.len());
            reader.findings.fault(Fault::in_file(cartridge.source.label("heroes"), cause));
        }
        for file in files.into_iter().take(MOST_HEROES + 1) {
            let hero = reader.open(file).map(|written| reader.hero(written, &heroes));
            heroes.extend(hero);
        }
        let written: GameFile = reader.open(FILE)?;
        let cards_at_start = reader.number("cards-at-start", &written.cards_at_start, 0..=HAND_LIMIT as u8);
        let bump = reader.number("bump", &written.bump, 0..=9);
        let dry_rounds = reader.number("dry-rounds", &written.dry_rounds, 1..=99);
        let seats = (1..=MOST_PLAYERS).map(|number| Badge {
            name: cartridge.messages.language.text(&message!("skirmish-player", number)),
            symbol: "nobody".to_owned(),
            ink: palette::INK,
            pale: palette::PLATE,
        });
        let (cards, terrain) = Default::default();
        let mut content = Self { cards_at_start, bump, dry_rounds, seats: seats.collect(), heroes, cards, terrain };
        for entry in written.cards.iter().take(MOST_CARDS + 1) {
            content.cards.push(reader.card(entry, &content.cards));
        }
        for entry in &written.terrain {
            let terrain = reader.terrain(entry, &content.terrain);
            content.terrain.extend(Some(terrain).filter(|terrain| terrain.letter.is_ascii_alphabetic()));
        }
        Some(content)
    }
}

impl Checker for Reader<'_> {
    fn file_and_findings(&mut self) -> (&TomlFile, &mut Findings) {
        (&self.file, self.findings)
    }
}

impl Reader<'_> {
    fn open<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        let (file, written) = self.cartridge.read_toml(name, FORMAT, self.findings)?;
        self.file = file;
        Some(written)
    }

    /// One that is out of range is told of, and replaced by the nearest.
    fn number(&mut self, key: &str, number: &Number, range: RangeInclusive<u8>) -> u8 {
        let nearest = (*number.get_ref()).clamp((*range.start()).into(), (*range.end()).into()) as u8;
        self.findings.keep(self.file.number(number, key, range)).unwrap_or(nearest)
    }

    fn optional(&mut self, key: &str, number: Option<&Number>, range: RangeInclusive<u8>) -> u8 {
        number.map_or(*range.start(), |number| self.number(key, number, range))
    }

    /// Gives its id too, which for `{ id }` is that of the message, so that moves are typed alike in every language.
    fn name<'a>(&mut self, word: &Word, longest: usize, mut taken: impl Iterator<Item = &'a String>) -> [String; 2] {
        let written = self.file.text.get(word.span()).unwrap_or_default().trim_matches(['"', '\'']);
        let (name, id) = (word.get_ref().trim(), id_of(reference(written).unwrap_or(word.get_ref())));
        let is_plain = !id.is_empty() && name.chars().count() <= longest && !name.contains(char::is_control);
        self.require(word, is_plain, format!("this name must have 1 to {longest} letters"));
        self.require(word, taken.all(|other| *other != id), format!("the name `{name}` is already taken"));
        [name.to_owned(), id]
    }

    fn glyph(&mut self, word: &Word, needed: &[(&str, &str)]) -> String {
        let name = case::fold(word.get_ref().trim());
        self.keep(word, self.cartridge.catalogue.cells.check_glyphs(&name, needed));
        name
    }

    fn effects(&mut self, written: &Spanned<Vec<Word>>) -> Vec<Effect> {
        let (words, cause) = (written.get_ref(), format!("there are 1 to {MOST_EFFECTS} `effects`"));
        self.require(written, (1..=MOST_EFFECTS).contains(&words.len()), cause);
        let effects = Vec::from_iter(words.iter().filter_map(|word| self.keep(word, word.get_ref().parse())));
        self.require(written, !effects.iter().skip(1).any(|&it| it == Effect::Leap), "`leap` must be the first effect");
        effects
    }

    fn hero(&mut self, written: HeroFile, others: &[Hero]) -> Hero {
        let [name, id] = self.name(&written.name, LONGEST_NAME_OF_A_HERO, others.iter().map(|hero| &hero.id));
        let glyphs = [
            ("notice-face", "*"),
            ("notice-face", "*.won"),
            ("log-symbol", "*"),
            ("hex-piece", "home.*"),
            ("hex-figure", "*.stand"),
        ];
        let badge = Badge { name, symbol: self.glyph(&written.look, &glyphs), ink: written.ink, pale: written.pale };
        let health = self.number("health", &written.health, 1..=MOST_HEALTH);
        let paws = self.number("paws", &written.paws, 1..=MOST_PAWS as u8);
        let (faults_before, mut abilities) = (self.findings.faults.len(), Vec::new());
        for entry in written.abilities.get_ref().iter().take(MOST_ABILITIES + 1) {
            abilities.push(self.ability(entry, paws, &abilities));
        }
        let (list, can_leap) = (&written.abilities, abilities.iter().any(Ability::is_a_leap));
        self.require(list, abilities.len() <= MOST_ABILITIES, format!("a hero has at most {MOST_ABILITIES} abilities"));
        let is_whole = self.findings.faults.len() == faults_before;
        self.require(list, can_leap || !is_whole, "a hero needs a movement ability, whose first effect is `leap`");
        let HeroFile { title, about, light, ink, .. } = written;
        Hero { id, badge, title, about, light: light.unwrap_or(ink), health, paws, abilities }
    }

    fn ability(&mut self, entry: &AbilityEntry, paws: u8, others: &[Ability]) -> Ability {
        let [name, id] = self.name(&entry.name, LONGEST_NAME, others.iter().map(|ability| &ability.id));
        let most = self.optional("range", entry.range.as_ref(), 0..=9);
        let ability = Ability {
            id,
            name,
            icon: self.glyph(&entry.icon, &[("act-icon", "*")]),
            cost: self.number("cost", &entry.cost, 1..=paws),
            range: [self.optional("least-range", entry.least_range.as_ref(), most.min(1)..=most), most],
            area: self.optional("area", entry.area.as_ref(), 0..=3),
            cooldown: self.optional("cooldown", entry.cooldown.as_ref(), 0..=9),
            over_obstacles: entry.over_obstacles,
            effects: self.effects(&entry.effects),
        };
        let (is_aimed, is_a_leap, is_an_attack) = (ability.is_aimed(), ability.is_a_leap(), ability.is_an_attack());
        let retreats = ability.effects.iter().any(|effect| matches!(effect, Effect::Retreat(_)));
        for (is_wrong, cause) in [
            (is_a_leap && !is_aimed, "`leap` needs a `range`"),
            (is_an_attack && ability.area == 0 && is_a_leap, "a `leap` needs an `area` to hit anyone where it ends"),
            (is_an_attack && ability.area == 0 && !is_aimed, "with no `range` and no `area` this can hit nobody"),
            (retreats && (is_a_leap || !is_aimed), "`retreat` needs a `range`, and cannot follow a `leap`"),
            (is_aimed && !is_a_leap && !is_an_attack, "these effects are all on the hero, so they take no `range`"),
        ] {
            let is_whole = ability.effects.len() == entry.effects.get_ref().len();
            self.require(&entry.effects, !(is_wrong && is_whole), cause);
        }
        ability
    }

    fn card(&mut self, entry: &CardEntry, others: &[Card]) -> Card {
        let [name, id] = self.name(&entry.name, LONGEST_NAME, others.iter().map(|card| &card.id));
        let copies = self.number("copies", &entry.copies, 1..=MOST_CARDS as u8);
        let earlier: usize = others.iter().map(|card| usize::from(card.copies)).sum();
        let has_room = earlier > MOST_CARDS || earlier + usize::from(copies) <= MOST_CARDS;
        self.require(&entry.copies, has_room, format!("the deck can have at most {MOST_CARDS} cards"));
        let effects = self.effects(&entry.effects);
        self.require(&entry.effects, !effects.contains(&Effect::Leap), "a card is not aimed, so it cannot `leap`");
        let when = self.findings.keep(self.file.choice(&entry.when, "moment", &TRIGGERS));
        let (icon, when) = (self.glyph(&entry.icon, &[("act-icon", "*")]), when.unwrap_or(Trigger::Hurt));
        Card { id, name, icon, copies, when, range: self.optional("range", entry.range.as_ref(), 1..=9), effects }
    }

    fn terrain(&mut self, entry: &TerrainEntry, others: &[Terrain]) -> Terrain {
        let written = entry.letter.get_ref().trim().to_ascii_uppercase().parse();
        let letter = written.ok().filter(char::is_ascii_alphabetic).ok_or("`letter` is one letter, from A to Z");
        let letter = self.keep(&entry.letter, letter).unwrap_or_default();
        let is_new = others.iter().all(|other| other.letter != letter);
        self.require(&entry.letter, is_new, format!("the letter `{letter}` is already taken"));
        let [name, _] = self.name(&entry.name, LONGEST_NAME, [].into_iter());
        let glyph = self.glyph(&entry.glyph, &[("hex-piece", "*"), ("hex-piece", "*.back")]);
        let blocks_sight = entry.blocks_sight.unwrap_or(true);
        Terrain { letter, name, glyph, ink: entry.ink, pale: entry.pale, blocks_sight }
    }
}
