//! What can happen at the table, one small step at a time.

use serde::{Deserialize, Serialize};

use super::{AnimalId, AttackKind, Edit, Held, Trait};

/// `Asks` means that another turn, or another player, is waited for. In `BankIsRolled`, a zero is a die that was not
/// thrown. At `Kills` and `Dies`, the dead animal is still on the table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Event {
    Asks,
    Edited(Edit),
    RoundBegins,
    Makes(AnimalId),
    Plays { seat: usize, face: Trait, on: AnimalId, with: Option<AnimalId> },
    Passes { seat: usize },
    BankIsRolled { dice: [u8; 3], bonus: u8 },
    Receives { animal: AnimalId, source: Source, tokens: u8, of_them_fat: u8 },
    Burns { animal: AnimalId, fat: u8 },
    Grazes(AnimalId),
    Robs { pirate: AnimalId, victim: AnimalId },
    Sleeps(AnimalId),
    TakesAShell(AnimalId),
    Drops { animal: AnimalId, held: Held, by: Trait },
    GivesBirth { mother: AnimalId, young: AnimalId },
    DeckRunsOut,
    Attacks { attacker: AnimalId, target: AnimalId, kind: AttackKind },
    Springs(AnimalId),
    IsFoiled { attacker: AnimalId, target: AnimalId },
    Ignores { attacker: AnimalId, target: AnimalId, face: Trait },
    Runs { animal: AnimalId, die: u8, escapes: bool },
    Mimics { from: AnimalId, to: AnimalId },
    Closes(AnimalId),
    Inks(AnimalId),
    Kills { attacker: AnimalId, prey: AnimalId },
    IsPoisoned(AnimalId),
    ExtinctionBegins,
    Dies { animal: AnimalId, of_poison: bool },
    Draws { seat: usize, cards: usize },
}

/// Where food comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Source {
    Bank,
    Communication,
    /// Blue food.
    Trait(Trait),
}
