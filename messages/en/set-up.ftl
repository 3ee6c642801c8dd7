# The set-up menu of the board games.

set-up-start = Start
set-up-start-about = Begins a game with these players and this set-up.
set-up-lesson = Learn to play
set-up-learn = Learn
set-up-lesson-about = New here? A coach takes you through a short first game.
set-up-change = Change
set-up-change-or-move = Change, move
set-up-fill-first = Give { $name } a player first.
set-up-no-room = No room here
set-up-switch = { $is_on ->
    [yes] On
   *[no] Off
}

set-up-player = { $kind ->
    [human] Person
    [phone] Phone
    [random] Random bot
    [baseline] Baseline bot
    [easy] Easy bot
    [normal] Normal bot
    [hard] Hard bot
    [master] Master bot
   *[nobody] Nobody
}
set-up-player-about = { $kind ->
    [human] { $name } is played by a person.
    [random] { $name } is a bot that does anything at all. It is for a laugh.
    [baseline] { $name } is the simple bot that the others are measured against.
    [easy] { $name } is a bot that hardly looks ahead. Good for a first game.
    [normal] { $name } is a bot that sees most of its chances.
    [hard] { $name } is a bot that plans its whole turn, and guesses at yours.
    [master] { $name } is the strongest bot. It seldom lets a mistake pass.
   *[nobody] { $name } sits this game out. Change this to add a player.
}

set-up-timer = Timer
set-up-timer-value = { $seconds ->
    [0] Off
   *[other] { $seconds } seconds
}
set-up-timer-about = { $seconds ->
    [0] People may take as long as they like.
   *[other] A person's turn ends when the time runs out.
}

set-up-pace = Pace
set-up-pace-value = { $value ->
    [slow] Slow
    [fast] Fast
   *[normal] Normal
}
set-up-pace-about = { $value ->
    [slow] Moves are shown slowly, so that each step is easy to follow.
    [fast] Moves are shown quickly, for those who know the game.
   *[normal] How quickly moves are shown. { KEY("A") } skips to the end of one.
}

set-up-pads = Pads
set-up-pads-value = { $value ->
    [each] One each
   *[shared] Pass it round
}
set-up-pads-about = { $value ->
    [each] Each person has a pad, which works only on their turn. The keyboard counts as one.
   *[shared] Any pad, the keyboard or the mouse plays for whoever is on turn.
}

set-up-music = Music
set-up-music-about = { $is_on ->
    [yes] A tune plays during the game.
   *[no] The tune is off. The game's other sounds stay.
}
