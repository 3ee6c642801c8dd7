//! Arranging the sandbox: each thing on the table opens the edits that it allows.

use super::development::pair;
use super::{BANK, Choosing, DECK, Does, Offers, PASS, Picture, Subject, layout, looks, words};
use crate::cores::games::evolution::card::{self, Card};
use crate::cores::games::evolution::rules::{AnimalId, Edit, Move, Phase, Token};
use crate::cores::games::evolution::traits::Trait;
use crate::cores::tabletop::Cell;
use crate::language::phrase::list;

#[derive(Clone, Copy)]
pub(crate) enum Menu {
    NewAnimal(usize),
    Animal(AnimalId),
    NewTrait(AnimalId),
    OldTrait(AnimalId),
    Food(AnimalId),
    Seat(usize),
    NewCard(usize),
    OldCard(usize),
    Bank,
    Dice,
    Deck,
    NextCard,
}

impl Offers<'_> {
    pub(super) fn things_to_edit(&mut self) {
        let (position, open) = (self.position, |menu: Menu| Does::Open(Choosing::Edit(menu)));
        let has_anglerfish = position.kinds_of_card().contains(&Card::ANGLERFISH);
        for seat in position.clockwise(0) {
            let add = Move::Edit(Edit::AddAnimal { seat, is_an_anglerfish: false });
            let about = format!(
                "Gives {} an animal. Choose an animal, a player, the bank or the deck to change it, and then BEGIN.",
                position.name(seat)
            );
            let does = if has_anglerfish { open(Menu::NewAnimal(seat)) } else { Does::Play(add) };
            self.offer(layout::vacant_pen(position, seat), "Add an animal", does, about);
            let about = format!(
                "Change the hand of {}, or let them go first. {}",
                position.name(seat),
                words::about_a_seat(position, seat)
            );
            self.offer(Cell::new("seat", 0, seat), "Change", open(Menu::Seat(seat)), about);
        }
        for animal in &position.animals {
            self.pen(animal, "Change", open(Menu::Animal(animal.id)), "").is_lit = false;
        }
        self.offer(
            BANK,
            "Change",
            open(Menu::Bank),
            "Set the phase, the food in the bank and the coming dice.".to_owned(),
        );
        self.offer(DECK, "Change", open(Menu::Deck), "Put cards on top of the deck, or empty it.".to_owned())
            .about(Subject::Deck);
        let is_feeding = matches!(position.phase, Phase::Arranging { begins_in_feeding: true, .. });
        let phase = if is_feeding { "feeding" } else { "development" };
        let about = format!("Plays on from this table, in {phase}. The next game comes back to it.");
        self.offer(PASS, "Begin", Does::Play(Move::Edit(Edit::Begin)), about);
    }

    pub(super) fn edits(&mut self, menu: Menu) {
        let position = self.position;
        let Phase::Arranging { begins_in_feeding, stacked } = position.phase else { return };
        let (once, again) = (
            |edit: Edit| Does::Play(Move::Edit(edit)),
            |edit: Edit, keeps: usize| Does::Repeat(Move::Edit(edit), keeps),
        );
        let open = |menu: Menu| Does::Open(Choosing::Edit(menu));
        match menu {
            Menu::NewAnimal(seat) => {
                let add = |is_an_anglerfish: bool| once(Edit::AddAnimal { seat, is_an_anglerfish });
                self.tile(Picture::Icon("animal"), ["Animal", ""], add(false), "Adds a plain animal.");
                self.tile(
                    Picture::Trait(Trait::Anglerfish),
                    ["Anglerfish", ""],
                    add(true),
                    "Adds a hidden Anglerfish.",
                );
            }
            Menu::Animal(id) => {
                self.tile(
                    Picture::Icon("plus"),
                    ["Add a trait", ""],
                    open(Menu::NewTrait(id)),
                    "Gives it a trait from the deck.",
                );
                if position.animal(id).is_ok_and(|animal| position.cards_on(animal).next().is_some()) {
                    self.tile(
                        Picture::Icon("minus"),
                        ["Take a trait", "away"],
                        open(Menu::OldTrait(id)),
                        "Puts a trait back in the deck.",
                    );
                }
                self.tile(
                    Picture::Icon("red"),
                    ["Food", ""],
                    open(Menu::Food(id)),
                    "Changes its red food, blue food and fat.",
                );
                self.tile(
                    Picture::Icon("bin"),
                    ["Remove", ""],
                    once(Edit::RemoveAnimal(id)),
                    "Puts it back in the deck, with its traits.",
                );
                self.tile_to_read(Subject::Animal(id));
            }
            Menu::NewTrait(on) => {
                let mut faces = position.faces_in_the_game();
                faces.sort_by_key(|face| face.name());
                for face in faces.into_iter().filter(|&face| face != Trait::Anglerfish) {
                    let kin = position.animals_of(on.seat()).iter().filter(|other| face.is_a_pair() && other.id != on);
                    let does =
                        self.narrow(kin.map(|other| pair(None, face, on, other.id)), Choosing::Partner(None, face, on));
                    let does = does.unwrap_or(again(Edit::AddTrait { face, on, with: None }, 2));
                    self.tile(
                        Picture::Trait(face),
                        [looks::short_name(face), ""],
                        does,
                        words::about_a_trait(position, face),
                    );
                }
            }
            Menu::OldTrait(id) => {
                for held in position.animal(id).into_iter().flat_map(|animal| position.cards_on(animal)) {
                    self.tile_of_a_card_held(held, again(Edit::RemoveTrait(id, held), 1), "Takes away");
                }
            }
            Menu::Food(on) => {
                for (token, is_more) in Token::ALL.into_iter().flat_map(|token| [(token, true), (token, false)]) {
                    let [sign, deed] = if is_more { ["+", "Adds"] } else { ["-", "Takes away"] };
                    let (name, about) = (format!("{sign}1 {}", token.name()), format!("{deed} 1 {}.", token.name()));
                    self.tile(
                        Picture::Icon(token.name()),
                        [&name, ""],
                        again(Edit::Food { on, token, is_more }, 2),
                        about,
                    );
                }
            }
            Menu::Seat(seat) => {
                self.tile(
                    Picture::Icon("plus"),
                    ["Add a card", ""],
                    open(Menu::NewCard(seat)),
                    "Puts a card in their hand.",
                );
                if !position.players[seat].hand.is_empty() {
                    self.tile(
                        Picture::Icon("cards"),
                        ["See the hand", ""],
                        open(Menu::OldCard(seat)),
                        "Shows their hand, to take cards out of it.",
                    );
                }
                self.tile(
                    Picture::Icon("first"),
                    ["Go first", ""],
                    once(Edit::Lead(seat)),
                    "Makes them the first player, whose turn it is.",
                );
            }
            Menu::NewCard(seat) => {
                self.cards(position.kinds_of_card(), "Adds", |card| again(Edit::Give(seat, card), 2))
            }
            Menu::OldCard(seat) => {
                let hand = Vec::from_iter(card::kinds(&position.players[seat].hand));
                self.cards(hand, "Takes away", |card| again(Edit::Take(seat, card), 1));
            }
            Menu::Bank => {
                self.tile(
                    Picture::Icon("red"),
                    ["+1 food", ""],
                    again(Edit::Bank { is_more: true }, 1),
                    "Adds 1 to the bank.",
                );
                self.tile(
                    Picture::Icon("red"),
                    ["-1 food", ""],
                    again(Edit::Bank { is_more: false }, 1),
                    "Takes 1 from the bank.",
                );
                let [phase, about] = match begins_in_feeding {
                    true => [
                        "feeding",
                        "Play begins in feeding. Switch to development, which clears red and blue food away.",
                    ],
                    false => ["development", "Play begins in development. Switch to feeding."],
                };
                self.tile(Picture::Icon("again"), ["Begins in", phase], again(Edit::SwitchThePhase, 1), about);
                self.tile(
                    Picture::Icon("die-5"),
                    ["Dice", ""],
                    open(Menu::Dice),
                    "Lines up the coming rolls, for the bank and for Running.",
                );
            }
            Menu::Dice => {
                let coming = so_far(position.luck.coming.iter().map(u8::to_string));
                for (die, icon) in (1..).zip(looks::DICE) {
                    self.tile(
                        Picture::Icon(icon),
                        [&format!("Then a {die}"), ""],
                        again(Edit::Die(die), 2),
                        format!("Lines up a {die}. {coming}"),
                    );
                }
                self.tile(
                    Picture::Icon("bin"),
                    ["Clear", ""],
                    again(Edit::ClearTheDice, 2),
                    format!("Leaves every roll to chance. {coming}"),
                );
            }
            Menu::Deck => {
                self.tile(
                    Picture::Icon("deck"),
                    ["Stack cards", ""],
                    open(Menu::NextCard),
                    "Chooses the top cards of the deck, first to last.",
                );
                let [name, about] = match position.deck.is_empty() {
                    true => ["Fill the deck", "Puts the unused cards back in the deck."],
                    false => ["Last round", "Empties the deck, so that the game ends with this round."],
                };
                self.tile(Picture::Icon("timer"), [name, ""], again(Edit::LastRound, 1), about);
            }
            Menu::NextCard => self.cards(
                position.kinds_of_card(),
                &format!("Makes card {} of the deck", u32::from(stacked) + 1),
                |card| again(Edit::Stack(card), 2),
            ),
        }
    }

    fn cards(&mut self, cards: Vec<Card>, deed: &str, does: impl Fn(Card) -> Does) {
        for card in cards {
            self.tile(Picture::Card(card), ["", ""], does(card), format!("{deed} {}.", card.name()));
        }
    }
}

fn so_far(rolls: impl ExactSizeIterator<Item = String>) -> String {
    const MOST_LISTED: usize = 30;
    match rolls.len() {
        0 => "None is lined up yet.".to_owned(),
        count if count > MOST_LISTED => format!("{count} are lined up."),
        _ => format!("So far: {}.", list(rolls)),
    }
}
