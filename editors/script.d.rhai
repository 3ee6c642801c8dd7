/// The functions that a Glasshouse cartridge with `core = "script"` can call.
module static;

/// Cancels this object's alarms and enters a state, even the one that it is in.
/// The function with that state's name runs once the current one ends.
fn become(state: String) -> ();

/// The name of the state that this object is in.
fn state() -> String;

/// Makes an object. Its kind is the name of a script file: `create("apple")` uses apple.rhai.
fn create(kind: String) -> ();

/// Makes an object that starts with these fields in `this`, as in `create("apple", #{ lane: 2 })`.
fn create(kind: String, fields: Map) -> ();

/// Removes this object, with its alarms and the segments that it shows.
fn remove() -> ();

/// Removes other objects. `whom` is a kind's name, an object, `()` or an array of those.
fn remove(whom: ?) -> ();

/// Sends an event, which runs `on_EVENT` in each object that gets it.
/// `whom` is a kind's name, an object, `()` or an array of those.
fn tell(whom: ?, event: String) -> ();

/// Sends an event with a value, which `on_EVENT(value)` receives.
fn tell(whom: ?, event: String, value: ?) -> ();

/// Copies of all objects of a kind, oldest first. Each has its fields, its `id` and its `state`.
fn every(kind: String) -> Array;

/// Copies of the objects of a kind that have these fields, as in `every("apple", #{ lane: 2 })`.
fn every(kind: String, fields: Map) -> Array;

/// A copy of the oldest object of a kind, or `()` if there is none.
fn first(kind: String) -> ?;

/// A copy of the oldest object of a kind that has these fields, or `()` if there is none.
fn first(kind: String, fields: Map) -> ?;

/// Lights a segment or an array of them, in place of what this object showed before. `show([])` shows nothing.
fn show(segments: ?) -> ();

/// The segments that spell a number on a row of digits, as in `show(digits("score", 12))`.
fn digits(name: String, value: ?) -> Array;

/// The name of every segment.
fn all_segments() -> Array;

/// Shows a glyph in a cell until it is changed, as in `put("board.2.0", "pawn")`. `()` empties the cell.
fn put(cell: String, glyph: ?) -> ();

/// Shows a glyph in a cell, in a colour such as `"#B3201A"`.
fn put(cell: String, glyph: ?, tint: String) -> ();

/// Empties every cell of a grid.
fn wipe(grid: String) -> ();

/// Sets dot-matrix text, and `""` clears it. A button in braces, as in `"Press {A}"`, shows as the player's own key.
fn write(name: String, text: ?) -> ();

/// The text of one of the cartridge's messages, in the player's language.
fn message(id: String) -> String;

/// The text of a message with its variables filled in, as in `message("caught", #{ apples: 3 })`.
fn message(id: String, arguments: Map) -> String;

/// Plays one of the manifest's sounds once.
fn sound(name: String) -> ();

/// Plays a sound again and again, in place of any other music. It does not restart if it is playing already.
fn music(name: String) -> ();

/// Ends the music.
fn stop_music() -> ();

/// Sets an alarm, which sends this object the event later, as in `after(ticks(30), "fall")`.
fn after(delay: delay, event: String) -> ();

/// A delay for `after`. There are 60 ticks in a second.
fn ticks(count: int) -> delay;

/// A delay for `after` that follows the game's speed. A beat is 60 ticks until `set_beat` changes it.
fn beats(count: int) -> delay;

/// A part of a delay, as in `beats(1) / 4`.
op /(delay, int) -> delay;

/// Sets how many ticks a beat lasts. Alarms that are counting beats follow it.
fn set_beat(ticks: int) -> ();

/// For so many ticks, stops all alarms, the pointer, and the buttons that the game is played with. `freeze(0)` ends it.
fn freeze(ticks: int) -> ();

/// A random number from 1 to `sides`.
fn roll(sides: int) -> int;

/// A copy of the array in a random order.
fn shuffle(array: Array) -> Array;

/// Whether anyone holds a button: `"up"`, `"down"`, `"left"`, `"right"`, `"a"`, `"b"`, `"game-a"`, `"game-b"`,
/// `"time"`, `"alarm"`, `"reset"`, or one of the cartridge's own.
fn held(button: String) -> bool;

/// Whether the player in that seat, from 1 to 6, holds a button.
fn held(button: String, seat: int) -> bool;

/// In `on_press` and `on_release`, which player it was, counting from 1.
fn seat() -> int;

/// In `on_press`, whether this press comes from a button that is being held and repeats.
fn is_repeat() -> bool;

/// Minutes since midnight.
fn time_of_day() -> int;

/// Minutes since 2000-01-01 00:00, by the local clock. It goes back if the clock is set back.
fn now() -> int;

/// Today, as a map of `year`, `month`, `day` and `weekday`, with Monday as 1.
fn date() -> Map;

/// The value of one of the manifest's options.
fn option(name: String) -> ?;

/// The best score under that name, or 0.
fn best(game: String) -> int;

/// Makes this the best score under that name, if it is higher.
fn offer_best(game: String, score: int) -> ();

/// Keeps a small value, even while the handheld is off.
fn remember(key: String, value: ?) -> ();

/// What `remember` kept under that key, or `otherwise` if there is nothing.
fn recall(key: String, otherwise: ?) -> ?;
