/// The functions that the rules.rhai of a Glasshouse cartridge with `core = "board"` can call. Seats count from 0.
module static;

/// How many players there are.
fn seats() -> int;

/// The seat that the game is being shown to, or `()` if it is nobody's.
fn viewer() -> ?;

/// The value of one of the manifest's options.
fn option(name: String) -> ?;

/// The seats that have the highest score, given an array with each seat's score.
fn leaders(scores: Array) -> Array;

/// A random number from 1 to `sides`. Only in `set_up` and `apply`.
fn roll(sides: int) -> int;

/// A copy of the array in a random order. Only in `set_up` and `apply`.
fn shuffle(items: Array) -> Array;

/// Turns secret cards face down, as in `this.pile.hide(DECK)`. Only in `view`.
/// `deck` is every card that they might be, for the bots to guess from.
fn hide(cards: ?, deck: Array) -> ();

/// Adds a line to the log, which every player can read. Only in `set_up` and `apply`.
fn log(line: String) -> ();

/// Plays one of the manifest's sounds as the move is shown. Only in `set_up` and `apply`.
fn sound(name: String) -> ();

/// Shows the game as it is now for a moment, in the middle of a move. Call it as `this.pause()`.
fn pause(state: ?) -> ();

/// The name of the player in that seat, to put in a text.
fn name(seat: int) -> String;

/// One of the cartridge's messages, which each player reads in their own language.
fn message(id: String) -> String;

/// A message with its variables filled in, as in `message("takes", #{ who: name(0) })`.
fn message(id: String, arguments: Map) -> String;
