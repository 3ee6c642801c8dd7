//! Why the rules forbid a move, in words a player can read.

use super::AnimalId;
use crate::cores::games::evolution::card::Card;
use crate::cores::games::evolution::traits::Trait;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("it is time to {0}")]
    NotNow(&'static str),
    #[error("there is no animal {0}")]
    NoSuchAnimal(AnimalId),
    #[error("animal {0} is not yours")]
    NotYours(AnimalId),
    #[error("that needs another animal")]
    Itself,
    #[error("animal {0} has no {1}")]
    Lacks(AnimalId, Trait),
    #[error("animal {0} has no such {1} card")]
    NoSuchCard(AnimalId, Trait),
    #[error("animal {0} has used {1} this round")]
    Used(AnimalId, Trait),

    #[error("you hold no card that is {}", .0.name())]
    NotInHand(Card),
    #[error("that card is not {0}")]
    NotOnTheCard(Trait),
    #[error("an Anglerfish is played only as an animal")]
    OnlyAnAnimal,
    #[error("{0} goes only on a rival's animals")]
    OnlyOnARival(Trait),
    #[error("animal {0} has {1} already")]
    HasItAlready(AnimalId, Trait),
    #[error("no animal can have both {0} and {1}")]
    Excluded(Trait, Trait),
    #[error("{0} joins two animals of one player")]
    NeedsAPair(Trait),
    #[error("{0} goes on one animal")]
    NotAPair(Trait),
    #[error("animals {0} and {1} share {2} already")]
    SharedAlready(AnimalId, AnimalId, Trait),

    #[error("you have taken your main action for this turn")]
    MainActionTaken,
    #[error("the bank has food and {0} can eat, so you must feed or take another main action")]
    MustFeed(AnimalId),
    #[error("you have acted, so end your turn instead")]
    HasActed,
    #[error("you have not acted, so pass instead")]
    HasNotActed,
    #[error("the bank is empty")]
    EmptyBank,
    #[error("animal {0} is fed, and has no room for fat")]
    Full(AnimalId),
    #[error("animal {0} is fed")]
    Fed(AnimalId),
    #[error("animal {0} is in Hibernation, and cannot eat")]
    Asleep(AnimalId),
    #[error("animal {0} is shut in its Shell, and cannot eat")]
    Closed(AnimalId),
    #[error("by Symbiosis, {0} cannot eat until its protector {1} is fed")]
    Waiting(AnimalId, AnimalId),
    #[error("animal {0} has no fat to burn")]
    NoFat(AnimalId),
    #[error("animal {0} can burn from 1 to {1} fat")]
    TooMuchFat(AnimalId, u8),
    #[error("Metamorphosis cannot drop {0}, which costs food")]
    Costly(Trait),
    #[error("without that card, {0} would have no room for the food")]
    NoRoomAfter(AnimalId),
    #[error("animal {0} has {1} too")]
    NotUnique(AnimalId, Trait),
    #[error("no Shell is lying loose")]
    NoLooseShell,
    #[error("animal {0} has grazed in this turn")]
    HasGrazed(AnimalId),
    #[error("animal {0} has no food to steal")]
    NothingToSteal(AnimalId),
    #[error("animal {0} hibernated last round")]
    SleptLastRound(AnimalId),
    #[error("nobody can hibernate in the last round")]
    NoSleepInTheLastRound,
    #[error("no such pair card is waiting to give food")]
    NotWaiting,

    #[error("animal {0} is not Carnivorous")]
    NoTeeth(AnimalId),
    #[error("animal {0} has made its attack for this round")]
    HasAttacked(AnimalId),
    #[error("a carnivore with Swimming hunts only swimmers")]
    HuntsOnlySwimmers,
    #[error("{1} protects {0}: {rule}", rule = rule_of(*.1))]
    Barred(AnimalId, Trait),
    #[error("{1} and {2} protect {0}, and Intellect can lift only one card")]
    BarredTwice(AnimalId, Trait, Trait),
    #[error("animal {0} has had its try at this food")]
    HasAmbushed(AnimalId),
    #[error("animal {0} is not a hidden Anglerfish with no traits")]
    CannotSpring(AnimalId),
    #[error("an Anglerfish that is attacked must spring")]
    MustSpring,
    #[error("an Anglerfish must name a card")]
    MustIgnore,
    #[error("the attacker ignores its {0}")]
    Ignored(Trait),
    #[error("animal {0} has had its roll in this attack")]
    HasRun(AnimalId),
    #[error("a Trematode cannot be dropped")]
    TrematodeStays,
    #[error("no Shell can close against an Ambush")]
    TooSudden,
    #[error("{0} has yet to be tried")]
    MustDefend(Trait),

    #[error("no card for that is left in the deck")]
    NoneLeft,
    #[error("there is no room for more")]
    NoRoom,
    #[error("there is none to take away")]
    NothingToRemove,
    #[error("red and blue food lie on the table only in feeding")]
    OnlyInFeeding,
}

fn rule_of(barrier: Trait) -> &'static str {
    match barrier {
        Trait::Swimming => "only a swimmer can attack it",
        Trait::HighBodyWeight => "only another heavy animal can attack it",
        Trait::Camouflage => "the attacker needs Sharp Vision",
        Trait::Burrowing => "it is fed, and safe underground",
        Trait::Flight => "the attacker needs fewer trait cards than it has",
        Trait::Shell => "it is closed for this round",
        _ => "it is a ward, and safe while its protector lives",
    }
}
