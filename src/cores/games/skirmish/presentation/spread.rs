//! The game on a phone: the heroes to choose from, or else the map, the hero's abilities and the reaction cards.

use super::board::SHIELD;
use super::spots::{self, ACT, CARD, END, HEROES_IN_A_ROW, PICK};
use super::words;
use crate::cores::games::skirmish::content::{Hero, Trigger};
use crate::cores::games::skirmish::rules::Position;
use crate::cores::tabletop::spread::{Chip, Form, Icon, Spread, Tile};
use crate::cores::tabletop::{Cell, Entry, Popup, Rules, palette};
use crate::formats::colour::Colour;
use crate::language::{Joint, Message, message};

fn icon(glyph: &str, ink: Colour) -> Icon {
    Icon::glyph("act-icon", glyph, ink)
}

pub(super) fn of(position: &Position, viewer: Option<usize>, picked: Option<&[Cell]>) -> Spread {
    let seats = (0..position.seats()).map(|seat| of_a_seat(position, seat)).collect();
    let mut spread = Spread { seats, ..Spread::default() };
    if position.chooser().is_some() {
        spread.task = Some(message!("phone-skirmish-choose-a-hero"));
        spread.add(Form::Pieces, Message::default(), position.content().heroes.iter().enumerate().map(of_a_hero));
        return spread;
    }
    spread.map = Some(spots::board_of(position));
    let Some(seat) = viewer else { return spread };
    let paws = Chip::new(icon("paw", palette::INK), message!("skirmish-paws", paws = position.paws));
    let health = message!("skirmish-health-of", health = position.cats[seat].health, most = position.hero(seat).health);
    spread.gauges.extend((seat == position.on_turn).then_some(paws));
    spread.gauges.push(Chip::new(icon("heart", palette::WARNING), health));
    let (untitled, cards) = (Message::default, cards(position, seat));
    match picked {
        None => spread.add(Form::Rows, message!("phone-skirmish-cards"), cards),
        Some(_) if position.reactor().is_some() => {
            let pass = Cell::new(CARD, 0, position.cats[seat].hand.len());
            let pass = Tile::new(pass, message!("table-pass"), [icon("no", palette::INK)]);
            let question = [words::about_the_moment(position), message!("phone-skirmish-react")];
            spread.task = Some(Message::list(Joint::Space, question));
            spread.add(
                Form::Rows,
                untitled(),
                cards.chain([Tile { note: message!("skirmish-keep-your-cards"), ..pass }]),
            );
        }
        Some([]) => {
            spread.task = Some(message!("phone-skirmish-act", is_at_home = position.is_home(seat)));
            spread.add(Form::Rows, untitled(), things_to_do(position));
            spread.add(Form::Pills, untitled(), cards);
            let end = Tile::new(END, message!("table-end-the-turn"), []);
            spread.add(Form::Keys, untitled(), [end]);
        }
        Some([row, ..]) => {
            let ability = row.row.checked_sub(1).and_then(|slot| position.ability(slot as u8));
            spread.task = Some(match ability {
                Some(ability) if position.targets(ability).iter().next().is_none() => {
                    message!("skirmish-nobody-in-reach")
                }
                _ => message!("phone-skirmish-tap-the-map", is_an_attack = ability.is_some_and(|it| !it.is_a_leap())),
            });
        }
    }
    spread
}

fn of_a_seat(position: &Position, seat: usize) -> Tile {
    let (cat, hero, goal) = (&position.cats[seat], position.hero(seat), position.scenario.goal);
    if cat.hero.is_none() {
        return Tile::of_a_seat(seat);
    }
    let (health, most, lives) = (cat.health, hero.health, goal.lives.saturating_sub(cat.falls));
    let score = match goal.by_lives {
        true => Chip::brief(icon("life", palette::INK), lives, message!("phone-skirmish-lives", lives)),
        false => {
            let in_full = message!("phone-skirmish-defeats", defeats = cat.defeats, most = goal.defeats);
            Chip::brief(icon("trophy", palette::GOLD), format!("{}/{}", cat.defeats, goal.defeats), in_full)
        }
    };
    let (shield, stun) =
        (message!("skirmish-shield", amount = cat.shield), message!("skirmish-stun", amount = cat.stun));
    let chips = [
        Some(Chip::brief(icon("heart", palette::WARNING), health, message!("skirmish-health-of", health, most))),
        Some(score),
        (cat.shield > 0).then(|| Chip::brief(icon("shield", SHIELD), cat.shield, shield)),
        (cat.stun > 0).then(|| Chip::brief(icon("stun", palette::GOLD), cat.stun, stun)),
        cat.sits_out.then(|| Chip::brief(icon("sleep", palette::INK), "", message!("skirmish-must-sit-out"))),
    ];
    let (about, popup) = (Some(words::about_a_cat(position, seat)), Some(story_of(hero)));
    Tile { chips: chips.into_iter().flatten().collect(), about, popup, ..Tile::of_a_seat(seat) }
}

fn of_a_hero((index, hero): (usize, &Hero)) -> Tile {
    let (badge, cell) = (&hero.badge, Cell::new(PICK, index % HEROES_IN_A_ROW, index / HEROES_IN_A_ROW));
    let health = Chip::new(icon("heart", palette::WARNING), message!("skirmish-health", health = hero.health));
    let abilities = hero.abilities.iter().map(|it| Chip::new(icon(&it.icon, badge.ink), Message::verbatim(&it.name)));
    Tile {
        chips: [health].into_iter().chain(abilities).collect(),
        ink: badge.ink,
        pale: badge.pale,
        about: Some(words::about_a_hero(hero)),
        popup: Some(story_of(hero)),
        ..Tile::new(cell, Message::verbatim(&badge.name), [Icon::glyph("notice-face", &badge.symbol, badge.ink)])
    }
}

fn story_of(hero: &Hero) -> Popup {
    let (ink, pale) = (hero.badge.ink, hero.badge.pale);
    let entries = hero.abilities.iter().map(|ability| {
        let (heading, text) = (message!("skirmish-paws", paws = ability.cost), words::about_an_ability(ability));
        Entry { icon: ability.icon.clone().into(), ink, heading, text }
    });
    let (title, note) = (Message::verbatim(&hero.title), words::about_a_hero(hero));
    Popup { picture: None, ink, pale, title, note, entries: entries.collect() }
}

fn things_to_do(position: &Position) -> impl Iterator<Item = Tile> {
    let hero = position.hero(position.on_turn);
    let tile = |row: usize, glyph: &str, name: Message, note: Message| {
        let tile = Tile::new(Cell::new(ACT, 0, row), name, [icon(glyph, hero.badge.ink)]);
        Tile { note, ink: hero.badge.ink, ..tile }
    };
    let walk = tile(0, "walk", message!("skirmish-walk"), message!("skirmish-each-step"));
    let abilities = (0..).zip(&hero.abilities).map(move |(slot, ability)| {
        let has_no_target = ability.is_aimed() && position.targets(ability).iter().next().is_none();
        let refusal = position.check_it_is_ready(slot).err().and_then(|refusal| refusal.briefly());
        let refusal = refusal.or(has_no_target.then(|| message!("phone-skirmish-no-target")));
        let (paws, note) = (ability.cost, refusal.unwrap_or_else(|| words::briefly(ability)));
        Tile {
            chips: vec![Chip::brief(icon("paw", palette::INK), paws, message!("skirmish-paws", paws))],
            is_a_dead_end: has_no_target,
            ..tile(usize::from(slot) + 1, &ability.icon, Message::verbatim(&ability.name), note)
        }
    });
    [Tile { is_a_dead_end: position.walks().next().is_none(), ..walk }].into_iter().chain(abilities)
}

fn cards(position: &Position, seat: usize) -> impl Iterator<Item = Tile> {
    position.cats[seat].hand.iter().enumerate().map(|(row, &card)| {
        let card = position.card(card);
        let (name, note) = (Message::verbatim(&card.name), words::effects_briefly(&card.effects));
        let when = match card.when {
            Trigger::Attacked => message!("skirmish-only-when-attacked"),
            Trigger::Hurt => message!("skirmish-only-when-hurt"),
            Trigger::Approached => message!("skirmish-only-when-approached"),
        };
        let about = Some(message!("phone-skirmish-card", card = &card.name, does = note.clone(), when));
        Tile { note, about, ..Tile::new(Cell::new(CARD, 0, row), name, [icon(&card.icon, palette::INK)]) }
    })
}
