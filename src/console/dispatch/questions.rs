//! Which commands would lose something, and what the player is asked first.

use crate::console::command::{Command, Exit, PlayerChange, Question};
use crate::console::input::Control;
use crate::console::players::Players;
use crate::console::running::RunningGame;
use crate::console::saves::Saves;
use crate::language::message;

/// A game that is being left is saved here, since only that shows whether it would be lost.
pub(super) fn about(
    command: &Command,
    running: &mut RunningGame,
    saves: &mut Saves,
    players: &Players,
) -> Option<Question> {
    let is_a_chip = running.game.cartridge.manifest.is_a_chip();
    let has_a_memory = is_a_chip && running.has_been_played();
    let (title, text, yes) = match command {
        Command::Leave(exit) => {
            let yes = match exit {
                Exit::Shelf => message!("console-lose-for-the-shelf"),
                Exit::Cartridge(..) => message!("console-lose-for-another"),
                Exit::Quit => message!("console-quit"),
            };
            (message!("console-lose-question"), saves.save_before_leaving(running).err()?, yes)
        }
        Command::Restart if has_a_memory => {
            (message!("handheld-restart-question"), message!("handheld-forgets"), message!("console-restart"))
        }
        Command::Load(_) if has_a_memory => {
            (message!("console-load-question"), message!("handheld-load-warning"), message!("console-load"))
        }
        &Command::Press(pressed) if is_a_chip && running.would_be_ended_by(pressed) => {
            (message!("handheld-reset-question"), message!("handheld-forgets"), Control::Button(pressed).label())
        }
        Command::Restart if running.has_a_game_to_lose() || saves.is_saved(&running.game) => {
            (message!("console-restart-question"), message!("console-restart-warning"), message!("console-restart"))
        }
        Command::Load(_) if running.has_a_game_to_lose() || saves.is_saved(&running.game) => {
            (message!("console-load-question"), message!("console-load-warning"), message!("console-load"))
        }
        Command::SetOption { name, text }
            if starts_anew(running, name, text)
                && (running.has_a_game_to_lose() || running.has_been_played() && saves.is_saved(&running.game)) =>
        {
            (message!("options-question"), message!("options-warning"), message!("console-new-game"))
        }
        &Command::ChangePlayers(PlayerChange::Remove(id)) => {
            let name = players.get(id)?.label();
            (
                message!("players-remove-question"),
                message!("players-remove-warning", name),
                message!("players-remove-yes"),
            )
        }
        // Another running copy may have filled the slot since the page was opened.
        &Command::Save(slot) if saves.is_taken(slot) => (
            message!("console-overwrite-question"),
            message!("console-overwrite-warning", slot),
            message!("console-overwrite"),
        ),
        &Command::Press(pressed) if running.would_be_ended_by(pressed) => {
            let button = Control::Button(pressed).label();
            let text = match running.game.cartridge.manifest.controls.get(&pressed) {
                Some(does) => message!("console-end-warning-with-use", button, does = format!("{does:.24}")),
                None => message!("console-end-warning", button),
            };
            (message!("console-end-question"), text, message!("console-end"))
        }
        _ => return None,
    };
    Some(Question { title, text, yes })
}

/// A row at the end of its values asks for the one that it has.
fn starts_anew(running: &RunningGame, name: &str, text: &str) -> bool {
    let cartridge = &running.game.cartridge;
    let is_the_same = running.game.option(name).is_some_and(|value| value.to_string() == text);
    !cartridge.catalogue.switches.contains_key(name) && !is_the_same
}
