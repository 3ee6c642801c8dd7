# A handheld that runs on a real chip. All that it remembers is in its RAM, for as long as its battery is in.

handheld-switches = Switches
handheld-switches-note = Settings inside the handheld.
handheld-switch-note = { $is_a_cheat ->
    [yes] A cheat. It works at once.
   *[no] It works at once.
}
handheld-extras-note = Rewind, speed, pictures, buttons.
handheld-restart-note = Takes the battery out.
handheld-restart-question = Take the battery out?
handheld-reset-question = Reset it?
handheld-forgets = The handheld will forget its best scores and its alarm.
handheld-load-warning = Its best scores will go back to what they were in that save.
handheld-press-again = Press { $key } again to reset it.
handheld-how-it-works = It runs the handheld's own program, and goes on where you left it, with its best scores.
handheld-keys-hint = F1 shows the keys
handheld-start-hint = Press { $key } to play. F1: keys
handheld-second-player = Second player
handheld-second-pad = A second gamepad works too.
handheld-shelf-fresh = Keeps its own best scores
# $date is when it was left.
handheld-shelf-left = Goes on where you left it: { $date }
