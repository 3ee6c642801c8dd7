# What the board games share.

## Seats and turns

table-banner = { UPPER($name) } TO PLAY
table-round = ROUND
table-game-over = GAME OVER
table-seat-you = you
table-seat-person = person
table-seat-pad = pad { $pad }
table-seat-bot = { $level ->
    [random] random
    [baseline] baseline
    [easy] easy
    [normal] normal
   *[hard] hard
    [master] master
}
table-turn = { UPPER($name) }'S TURN
table-take-the-pad = Take the { KEY("keyboard", "pad") } and press { KEY("A") }
# $pad is as in "pad 2".
table-take-your-pad = Take { $pad } and press { KEY("A") }
table-another-pad = It is { $name }'s turn, on another pad. To play { $name } with this one, press { KEY("B") }.
table-seat-taken = This pad now plays { $name }.
table-wins = { UPPER($name) } WINS!
table-draw = A DRAW

## The kit's buttons: the name on each, what pressing it does, and its line of help

table-key-hint = Hint
table-hint = Get a hint
table-hint-about = The hard bot shows what it would do in your place.
table-hint-is = Hint: { $about }
table-undo = Undo
table-undo-about = Takes back your last move, if you made it since { $limit }.
table-nothing-to-undo = There is no move to take back since { $limit }.
table-undo-limit-secrets = another player moved or something hidden was seen
table-undo-limit-people = another person played or cards were drawn
table-undo-limit-cards = cards were last drawn
table-undo-needs-the-key = Another player has moved since. The Undo key goes back further.
table-undone = That move is taken back.
table-key-again = Again
table-again = Play again
table-again-about = A new game with the same players and set-up.
table-key-set-up = Setup
table-set-up = Set up
table-set-up-about = Choose other players, or another game.
table-look = Look
table-look-about = Hides or shows the result, to see how the game ended.
table-log = Log
table-read-the-log = Read the log
table-read-the-log-about = All that has happened, and the score.
table-older = Older
table-older-about = Scrolls the log back, to what happened earlier.
table-no-older = The log goes no further back.
table-newer = Newer
table-newer-about = Scrolls the log on, to what has just happened.
table-no-newer = That is the end of the log.
table-music = { $is_on ->
    [yes] Music off
   *[no] Music on
}

## What a key does, in a word or two

table-move = Move
table-back = Back
table-read = Read
table-hold-to-read = Hold to read
table-next-page = Next page
table-close = Close
table-ready = Ready
table-skip = Skip
table-go-on = Go on
table-result = Result
table-no-card = No card
table-take-the-seat = Take the seat

## The help line

table-help-turn = It is { $name }'s turn.
table-help-thinking = { $name } is thinking...
table-help-hinting = Looking for a good move...
table-help-coach = Read what the coach says, then press { KEY("A") }.
table-help-page = Press { KEY("B") } to go back to the table.
table-help-pages = { KEY("Left") } and { KEY("right") } turn the pages.
table-page = { $page } of { $pages }
# $reason is a game's refusal, which has no capital or full stop.
table-refused = { CAPITAL($reason) }.
table-not-yet = Not just yet. Press { KEY("B") } to go back, and follow the red dashes.
table-no-lesson = This cartridge has no lesson.
table-drop-on-a-choice = It cannot go there. Drop it on one of its choices, or on a marked tile if it has one.
table-drop-on-a-lit-place = It cannot go there. Drop it on a place that is lit.

## The log

table-log-draw = It is a draw between { $names }.
table-log-undo = { $name } takes that back.
table-log-time-out = { $name } runs out of time.

## Words that several games use

table-is-over = the game is over
table-key-end = End
table-end-the-turn = End the turn
table-play-it = Play it
table-choose = Choose
table-pass = Pass
table-cards = { $count ->
    [0] Cards: none.
   *[other] Cards: { $cards }.
}
