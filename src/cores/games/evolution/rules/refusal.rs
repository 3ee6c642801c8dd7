//! Why the rules forbid a move.

use std::fmt;

use super::{AnimalId, Card, Trait};
use crate::language::{Argument, Language, Message, message};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Refusal {
    Over,
    /// With a word for what is waited for.
    NotNow(&'static str),
    NoSuchAnimal(AnimalId),
    NotYours(AnimalId),
    Itself,
    Lacks(AnimalId, Trait),
    NoSuchCard(AnimalId, Trait),
    Used(AnimalId, Trait),

    NotInHand(Card),
    NotOnTheCard(Trait),
    OnlyAnAnimal,
    OnlyOnARival(Trait),
    HasItAlready(AnimalId, Trait),
    Excluded(Trait, Trait),
    NeedsAPair(Trait),
    NotAPair(Trait),
    SharedAlready(AnimalId, AnimalId, Trait),

    MainActionTaken,
    MustFeed(AnimalId),
    HasActed,
    HasNotActed,
    EmptyBank,
    Full(AnimalId),
    Fed(AnimalId),
    Asleep(AnimalId),
    Closed(AnimalId),
    Waiting(AnimalId, AnimalId),
    NoFat(AnimalId),
    TooMuchFat(AnimalId, u8),
    Costly(Trait),
    NoRoomAfter(AnimalId),
    NotUnique(AnimalId, Trait),
    NoLooseShell,
    HasGrazed(AnimalId),
    NothingToSteal(AnimalId),
    SleptLastRound(AnimalId),
    NoSleepInTheLastRound,
    NotWaiting,

    NoTeeth(AnimalId),
    HasAttacked(AnimalId),
    HuntsOnlySwimmers,
    Barred(AnimalId, Trait),
    BarredTwice(AnimalId, Trait, Trait),
    HasAmbushed(AnimalId),
    CannotSpring(AnimalId),
    MustSpring,
    MustIgnore,
    Ignored(Trait),
    HasRun(AnimalId),
    TrematodeStays,
    TooSudden,
    MustDefend(Trait),

    NoneLeft,
    NoRoom,
    NothingToRemove,
    OnlyInFeeding,
}

impl Refusal {
    pub(crate) fn words(self) -> Message {
        self.worded(Argument::from)
    }

    /// `call` gives what an animal is called.
    fn worded(self, call: fn(AnimalId) -> Argument) -> Message {
        match self {
            Self::Over => message!("table-is-over"),
            Self::NotNow(task) => message!("evolution-not-now", task),
            Self::NoSuchAnimal(animal) => message!("evolution-no-such-animal", animal = call(animal)),
            Self::NotYours(animal) => message!("evolution-not-yours", animal = call(animal)),
            Self::Itself => message!("evolution-itself"),
            Self::Lacks(animal, face) => message!("evolution-lacks", animal = call(animal), face),
            Self::NoSuchCard(animal, face) => message!("evolution-no-such-card", animal = call(animal), face),
            Self::Used(animal, face) => message!("evolution-used", animal = call(animal), face),
            Self::NotInHand(card) => message!("evolution-not-in-hand", card = card.name()),
            Self::NotOnTheCard(face) => message!("evolution-not-on-the-card", face),
            Self::OnlyAnAnimal => message!("evolution-only-an-animal"),
            Self::OnlyOnARival(face) => message!("evolution-only-on-a-rival", face),
            Self::HasItAlready(animal, face) => message!("evolution-has-it-already", animal = call(animal), face),
            Self::Excluded(face, other_face) => message!("evolution-excluded", face, other_face),
            Self::NeedsAPair(face) => message!("evolution-needs-a-pair", face),
            Self::NotAPair(face) => message!("evolution-not-a-pair", face),
            Self::SharedAlready(animal, other, face) => {
                message!("evolution-shared-already", animal = call(animal), other = call(other), face)
            }
            Self::MainActionTaken => message!("evolution-main-action-taken"),
            Self::MustFeed(animal) => message!("evolution-must-feed", animal = call(animal)),
            Self::HasActed => message!("evolution-has-acted"),
            Self::HasNotActed => message!("evolution-has-not-acted"),
            Self::EmptyBank => message!("evolution-empty-bank"),
            Self::Full(animal) => message!("evolution-full", animal = call(animal)),
            Self::Fed(animal) => message!("evolution-fed", animal = call(animal)),
            Self::Asleep(animal) => message!("evolution-asleep", animal = call(animal)),
            Self::Closed(animal) => message!("evolution-closed", animal = call(animal)),
            Self::Waiting(animal, other) => message!("evolution-waiting", animal = call(animal), other = call(other)),
            Self::NoFat(animal) => message!("evolution-no-fat", animal = call(animal)),
            Self::TooMuchFat(animal, most) => message!("evolution-too-much-fat", animal = call(animal), most),
            Self::Costly(face) => message!("evolution-costly", face),
            Self::NoRoomAfter(animal) => message!("evolution-no-room-after", animal = call(animal)),
            Self::NotUnique(animal, face) => message!("evolution-not-unique", animal = call(animal), face),
            Self::NoLooseShell => message!("evolution-no-loose-shell"),
            Self::HasGrazed(animal) => message!("evolution-has-grazed", animal = call(animal)),
            Self::NothingToSteal(animal) => message!("evolution-nothing-to-steal", animal = call(animal)),
            Self::SleptLastRound(animal) => message!("evolution-slept-last-round", animal = call(animal)),
            Self::NoSleepInTheLastRound => message!("evolution-no-sleep-in-the-last-round"),
            Self::NotWaiting => message!("evolution-not-waiting"),
            Self::NoTeeth(animal) => message!("evolution-no-teeth", animal = call(animal)),
            Self::HasAttacked(animal) => message!("evolution-has-attacked", animal = call(animal)),
            Self::HuntsOnlySwimmers => message!("evolution-hunts-only-swimmers"),
            Self::Barred(animal, face) => {
                message!("evolution-barred", animal = call(animal), face, barrier = face.id())
            }
            Self::BarredTwice(animal, face, other_face) => {
                message!("evolution-barred-twice", animal = call(animal), face, other_face)
            }
            Self::HasAmbushed(animal) => message!("evolution-has-ambushed", animal = call(animal)),
            Self::CannotSpring(animal) => message!("evolution-cannot-spring", animal = call(animal)),
            Self::MustSpring => message!("evolution-must-spring"),
            Self::MustIgnore => message!("evolution-must-ignore"),
            Self::Ignored(face) => message!("evolution-ignored", face),
            Self::HasRun(animal) => message!("evolution-has-run", animal = call(animal)),
            Self::TrematodeStays => message!("evolution-trematode-stays"),
            Self::TooSudden => message!("evolution-too-sudden"),
            Self::MustDefend(face) => message!("evolution-must-defend", face),
            Self::NoneLeft => message!("evolution-none-left"),
            Self::NoRoom => message!("evolution-no-room"),
            Self::NothingToRemove => message!("evolution-nothing-to-remove"),
            Self::OnlyInFeeding => message!("evolution-only-in-feeding"),
        }
    }
}

/// For faults and scripts, which are in English and call animals as moves do.
impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&Language::English.text(&self.worded(|id| id.to_string().into())))
    }
}
