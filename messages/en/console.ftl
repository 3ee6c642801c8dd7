# The console: its shelf, menus and notices. A line of a page holds 38 letters.
# An id that ends in -note is shown under the rows while its row is chosen.
# $key is what is printed on the player's key or pad button.

## Keys and buttons

console-control = { $control ->
    [up] Up
    [down] Down
    [left] Left
    [right] Right
    [a] Act
    [b] Back
    [game-a] Game A
    [game-b] Game B
    [time] Time
    [alarm] Alarm
    [reset] Reset
    [menu] Menu
    [rewind] Rewind
    [fast-forward] Fast forward
    [slow-motion] Slow motion
    [screenshot] Screenshot
    [gif] GIF
    [mute] Mute
   *[full-screen] Full screen
}

# $key is what is printed on it, or else its name in settings.toml, such as Enter or Comma.
console-key = { $key ->
    [Escape] Esc
    [arrows] arrows
    [keyboard] keyboard
    [gamepad] gamepad
    [dpad-up] Up
    [dpad-down] Down
    [dpad-left] Left
    [dpad-right] Right
    [stick-up] Stick up
    [stick-down] Stick down
    [stick-left] Stick left
    [stick-right] Stick right
   *[other] { $key }
}

# Beside a key's cap, at the foot of a page or of the shelf.
console-hint-play = Play
console-hint-choose = Choose
console-hint-switch = Switch
console-hint-next = Next
console-hint-back = Back

## Numbers and dates

console-of = { $number } of { $total }
console-percent = { $percent }%
console-score = Score { $score }
console-date-and-score = { $date }, score { $score }
console-score-with-no-date = score { $score }
console-date = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
} { $time }
console-date-in-full = { $weekday ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
} { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }, { $time }

## The shelf

console-window-title = { $title } - Glasshouse
console-shelf-continue = CONTINUE
# $players is a number or a range, such as 2-4, and $most is its end.
console-shelf-players = { $most ->
    [one] { $players } player
   *[other] { $players } players
}
console-shelf-broken = This cartridge does not load.
# $game is its date and score.
console-shelf-waiting = A game is waiting: { $game }
console-shelf-no-best = No best score yet
console-shelf-best = { $is_helped ->
    [yes] Best: { $scores }  (* with help)
   *[no] Best: { $scores }
}
console-open = Open
console-open-note = Look through your folders for another cartridge, or add a folder of MAME sets.
console-folder-up = Up one folder
console-folder-home = Home
console-not-opened = Not opened
console-no-folders = No folders
console-no-folders-text = A cartridge's tests cannot look through folders.

## The pause menu

console-paused = Paused
console-resume = Resume
console-resume-note = Play on.
console-restart = Restart
console-restart-note = Switch it off and on again.
console-shelf = Shelf
console-shelf-note = Choose another cartridge.
console-quit = Quit
console-quit-note = Close Glasshouse.
console-game-is-kept = The game is kept for next time.
console-has-stopped = The game has stopped.

## How to play

console-help = How to play
console-help-note = The rules and the controls.
console-help-page = Page
console-help-controls = Controls
console-help-every-game = In every game
console-help-credits = Credits
console-help-hold = { $control } (hold)
console-help-by-mouse = Menu, by mouse
console-help-right-click = right click
# In place of a key, for a control that has none.
console-help-in-the-menu = in the menu

## Saves

console-welcome-back = Welcome back
console-continue = Continue
# $game is its date and score.
console-continue-note = Left { $game }.
console-new-game = New game
console-new-game-note = It will take the place of this one.
console-save = Save
console-save-note = Keep this moment in a slot.
console-load = Load
console-load-note = Go back to a moment that you saved.
# $holds is a date, or one of the three words below.
console-slot = { $slot } { $holds }
console-slot-empty = Empty
console-slot-unreadable = Unreadable
console-slot-undated = Saved
console-slot-empty-note = Save here.
console-slot-unreadable-note = This save cannot be opened.
console-slot-nothing-to-load = Nothing is saved here.
console-saved = Saved in slot { $slot }
console-not-saved = Not saved
console-loaded = Loaded
console-not-loaded = Not loaded
console-other-options = { $options }, until you restart

## Questions: a title, a warning, and the answer that goes ahead

console-ok = OK
console-play-on = Play on
console-go-back = Go back
console-restart-question = Restart?
console-restart-warning = This game will be lost.
console-load-question = Load it?
console-load-warning = The game that you are playing will be lost.
console-overwrite-question = Save over it?
console-overwrite-warning = Slot { $slot } has a save in it already.
console-overwrite = Save over it
console-lose-question = Lose this game?
console-nothing-is-kept = Nothing is kept here.
console-lose-for-the-shelf = Leave it
console-lose-for-another = Open it
console-end-question = End this game?
console-end-warning = { $button } ends the game that you are playing.
# $does is the cartridge's own word for the button.
console-end-warning-with-use = { $button } ({ $does }) ends the game that you are playing.
console-end = End it
console-press-again = Press { $key } again to end it.

## Extras

console-extras = Extras
console-extras-note = Rewind, speed, pictures, best games.
console-rewind = { $seconds ->
    [one] Back { $seconds } second
   *[other] Back { $seconds } seconds
}
console-rewind-note = Or hold { $key } in the game.
console-rewind-no-further = It goes no further back.
console-rewind-reach = { $time } to rewind
console-not-rewound = Not rewound
console-off-while-secret = Off while cards are secret
console-off-while-shared = Off while several people play
console-screenshot-note = A picture of this moment.
console-gif-note = The last ten seconds, moving.
console-press = Press { $button }
console-press-note = As on the handheld.
console-best-games = Best games
console-best-games-note = Your best scores and their replays.
console-best-game = Game { UPPER($game) }
console-best-game-note = { $is_helped ->
    [yes] { "*" } with help. Choose it to watch.
   *[no] Choose it to watch the replay.
}
console-no-score-yet = No score has been set yet.

## Replays

console-replay = Replay
console-watch-again = Watch again
console-watch-again-note = From the start.
console-stop-watching = Stop watching
console-stop-watching-note = Back to your own game.
console-end-of-replay = End of the replay. { $key }: menu
console-not-in-a-replay = Not in a replay.
console-no-replays-are-kept = No replays are kept here.
console-no-replay = No replay

## Settings

console-settings = Settings
console-settings-note = Sound, view, controls and language.
console-volume = Volume
console-volume-note = Left is softer, right is louder.
console-mute-note = No sound at all.
console-full-screen-note = Fill the monitor.
console-view = View
console-view-note = Only Handheld has buttons to click.
console-view-handheld = Handheld
console-view-screens = Screens only
console-view-side-by-side = Side by side
console-contrast = High contrast
console-contrast-note = Black on white, and no ghosts.
console-speed = Speed
console-speed-note = Scores at other speeds are marked *.
console-rumble = Rumble
console-rumble-note = A pad shakes at a miss, if it can.
console-language = Language
console-language-note = English, Português, Русский
console-language-system = Automatic
# That of this file.
console-language-name = English
console-effects = LCD effects
console-effects-note = Backdrop, ghost, shadow and fade.
console-backdrop = Backdrop
console-backdrop-note = The colour print behind the glass.
console-ghost = Ghost
console-ghost-note = Segments show faintly when unlit.
console-shadow = Shadow
console-shadow-note = Lit segments cast a shadow.
console-fade = Fade
console-fade-note = Segments clear slowly, as crystal does

## Keys and pads

console-devices = Keys and pads
console-devices-note = Choose what each button does.
console-keyboard = Keyboard
console-keyboard-note = Keys keep their places in any layout.
console-pad-note = Kept for every pad of this model.
console-no-pad = No gamepad
console-no-pad-note = Plug one in at any time.
console-binding-note = Choose it, then press the new one.
console-usual-bindings = Back to the usual
console-usual-bindings-note = Undo all your changes here.
console-nothing-changed = Nothing has been changed.
console-new-binding = { $device ->
    [keyboard] Press a key
   *[pad] Press a button
}
console-new-binding-text =
    { $device ->
        [keyboard] Press the new key for { $control }.
       *[pad] Press the new button for { $control }.
    }

    Or wait, and it stays as it is: { $seconds }
console-only-binding = { $key } is all that { $control } has
console-pad-connected = { $model } is connected
console-pad-disconnected = { $model } is disconnected

## A few words at the top of the window

console-loading = Loading
console-press-to-play = Press { $key } to play
console-sound = { $is_mute ->
    [yes] Sound off
   *[no] Sound on
}
console-fast = Fast { $percent }%
console-slow = Slow { $percent }%
console-gone-back = Back { $time }
console-no-further-back = No further back
console-too-long-to-replay = Too long to play again in full
console-no-window = There is no window to close
console-capture-begun = Drawing it
console-capture-busy = The last capture is still being drawn
console-capture-nowhere = There is nowhere to keep it
console-capture-saved =
    Saved { $name }
    in { $folder }

## Headings over a fault, and the advice under it

console-file-trouble = Trouble with a file
console-cartridge-did-not-load = That cartridge did not load
console-cannot-resume = The last game cannot be resumed
console-alert-advice = { $key } or a click closes this.
console-edit-failed = The cartridge has a fault
console-edit-failed-advice = Mend it and save, and the game goes on.
console-game-failed = The game has stopped
# $is_watched says whether its author is editing it.
console-game-failed-advice = { $is_watched ->
    [yes] Mend it and save, or press { $key } to start again.
   *[no] Press { $key } to switch it on again.
}
