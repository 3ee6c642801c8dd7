//! The names of moves, and reading them as people type them.

use super::refusal::Refusal;
use super::{Move, Position, Steps};
use crate::cores::games::skirmish::content::MOST_PAWS;
use crate::language::Language;

pub(super) fn name(position: &Position, chosen: Move) -> String {
    let (content, grid) = (position.content(), &position.map().grid);
    match chosen {
        Move::Choose(hero) => format!("choose {}", content.heroes[usize::from(hero)].id),
        Move::Walk { to, by: None } => format!("walk to {}", grid.name(to)),
        Move::Walk { to, by: Some(by) } => {
            format!("walk {}", Vec::from_iter(by.iter().chain([to]).map(|place| grid.name(place))).join(" "))
        }
        Move::Use { slot, at } => match position.ability(slot) {
            Some(ability) if ability.is_aimed() => format!("use {} on {}", ability.id, grid.name(at)),
            ability => format!("use {}", ability.map_or("nothing", |ability| &ability.id)),
        },
        Move::EndTurn => "end turn".to_owned(),
        Move::React(card) => format!("play {}", content.cards[usize::from(card)].id),
        Move::Pass => "pass".to_owned(),
    }
}

pub(super) fn parse(position: &Position, text: &str) -> Result<Option<Move>, String> {
    let (content, grid) = (position.content(), &position.map().grid);
    Ok(Some(match text.split_once(' ').unwrap_or((text, "")) {
        ("end", "turn") => Move::EndTurn,
        ("pass", "") => Move::Pass,
        (_, "") => return Ok(None),
        ("choose", hero) => Move::Choose(content.hero(hero)?),
        ("play", card) => Move::React(content.card(card)?),
        ("walk", cells) if let Some(to) = cells.strip_prefix("to ") => Move::Walk { to: grid.named(to)?, by: None },
        ("walk", cells) => {
            let mut places = cells.split(' ').map(|cell| grid.named(cell)).collect::<Result<Vec<_>, _>>()?;
            let to = places.pop().unwrap_or_default();
            Move::Walk { to, by: Some(Steps::new(&places).ok_or(format!("a walk has at most {MOST_PAWS} steps"))?) }
        }
        ("use", _) if position.chooser().is_some() => {
            return Err(Language::English.text(&Refusal::NotNow.words(position)));
        }
        ("use", rest) => {
            let (id, cell) = rest.rsplit_once(" on ").map_or((rest, None), |(id, cell)| (id, Some(cell)));
            let slot = position.hero(position.on_turn).slot(id)?;
            match (position.ability(slot).is_some_and(|ability| ability.is_aimed()), cell) {
                (true, Some(cell)) => Move::Use { slot, at: grid.named(cell)? },
                (false, None) => Move::Use { slot, at: position.here() },
                (true, None) => return Err(format!("it is aimed at a cell, as in `use {id} on c3`")),
                (false, Some(_)) => return Err(format!("it is not aimed, so write `use {id}`")),
            }
        }
        _ => return Ok(None),
    }))
}
