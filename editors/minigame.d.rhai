/// What a minigame in a Glasshouse adventure can call, besides all that other scripts can.
module static;

/// Ends the minigame with one of the results that its minigame.xml names.
fn finish(result: String) -> ();

/// Says one of the texts that its minigame.xml names.
fn say(text: String) -> ();
