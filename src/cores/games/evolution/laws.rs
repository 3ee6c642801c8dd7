//! Holds the game to the kit's laws.

use super::Evolution;
use super::card::{self, Card};
use super::rules::{Action, Defence, Edit, Event, Held, Link, Move, Position, Trigger};
use super::traits::Trait;
use crate::cores::tabletop::{Census, Rules, laws};

laws!(Evolution, "evolution");

impl Census for Evolution {
    fn is_an_open_roll(event: &Event) -> bool {
        matches!(event, Event::BankIsRolled { .. } | Event::Runs { .. })
    }

    fn census(position: &Position) -> Vec<String> {
        let mut cards = Vec::from_iter(position.every_card());
        cards.sort();
        cards.iter().map(Card::to_string).collect()
    }

    /// It is built without the rules' own lists, so that a move that they forget is found.
    fn conceivable_moves(position: &Position) -> Vec<Move> {
        let ids = Vec::from_iter(position.herd.animals.iter().map(|animal| animal.id));
        let mut moves = vec![Move::Pass, Move::EndTurn, Move::Ambush(None), Move::Spring(None), Move::Ignore(None)];
        moves.extend([Defence::Run, Defence::CloseTheShell, Defence::Ink, Defence::GiveUp].map(Move::Defend));
        let mut helds = Vec::from_iter(Trait::all().filter(|face| !face.is_a_pair()).map(Held::Single));
        helds.push(Held::FullFatTissue);
        for held in
            position.herd.links.iter().flat_map(|link| [link.from, link.to].map(|end| Held::Pair(link.face, end)))
        {
            helds.extend(Some(held).filter(|held| !helds.contains(held)));
        }
        moves.extend(helds.iter().flat_map(|&held| [Move::Ignore(Some(held)), Move::Defend(Defence::Drop(held))]));
        for &id in &ids {
            let simple = [Action::Feed, Action::Specialize, Action::TakeAShell, Action::Graze, Action::Hibernate];
            let aimed = ids.iter().flat_map(|&other| [Action::Attack(other), Action::Rob(other)]);
            let morphs = helds.iter().map(|&held| Action::Morph(held)).filter(|_| id.seat() == position.turn);
            let actions = simple.into_iter().chain(aimed).chain(morphs).chain((0..9).map(Action::Burn));
            moves.extend(actions.map(|action| Move::Act(id, action)));
            moves.extend([Move::Ambush(Some(id)), Move::Spring(Some(id)), Move::Scavenge(id)]);
            moves.push(Move::Defend(Defence::Mimic(id)));
            for face in [Trait::Communication, Trait::Cooperation] {
                moves.extend(ids.iter().map(|&to| Move::Share(Trigger { face, from: id, to })));
            }
        }
        for card in card::kinds(&position.players[position.turn].hand) {
            moves.push(Move::Animal(card));
            for (face, &on) in card.faces().flat_map(|face| ids.iter().map(move |on| (face, on))) {
                let partners = ids.iter().filter(|&&with| face.is_a_pair() && Link::ends(face, on, with) == (on, with));
                moves.extend(partners.copied().map(Some).chain([None]).map(|with| Move::Play { card, face, on, with }));
            }
        }
        let edits = if position.is_being_arranged() { position.edits() } else { vec![Edit::Begin] };
        moves.into_iter().chain(edits.into_iter().map(Move::Edit)).collect()
    }
}
