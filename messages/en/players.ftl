# The people who share the console, their wins, and the options that they choose. A note has room for 38 letters.

## On the shelf

players-unnamed = Player { $number }
players-playing = Playing
players-shelf-alone = Give yourself a name, or add others. Each has their own saves and scores.
players-shelf-about = Left and right change who is playing. So does pressing { $key }, anywhere on the shelf.
players-welcome-back = Welcome back, { $name }

## The list

players-title = Who is playing?
players-is-playing = Playing now.
players-choose-note = Play with their saves and scores.
players-add = Add a player
players-add-note = With saves and scores of their own.
players-new-name = What is your name?
players-rename = Change a name
players-rename-note = The saves and scores stay.
players-rename-whom = Whose name?
players-remove = Remove a player
players-remove-note = It asks first, and can be undone.
players-remove-whom = Remove whom?
players-remove-question = Remove this player?
players-remove-warning = { $name } will leave the list. Their saves and scores are kept, in case you bring them back.
players-remove-yes = Remove
players-removed = { $name } has left the list
players-bring-back = Bring a player back
players-bring-back-note = With all their saves and scores.
players-bring-back-whom = Bring back whom?
players-number = Player number { $number }.
players-now-playing = { $name } is playing now
players-not-changed = That did not work
players-name-is-empty = A name needs at least one letter.
players-name-is-long = A name can have { $most } letters at most.
players-name-is-taken = Another player has that name. Add a surname or a number to tell them apart.
players-the-only = The only player cannot be removed.
players-too-many = There is no number left for another player.

## Typing

typing-hint = Type
typing-space = Space
typing-erase = Erase
typing-done = Done
typing-note-keyboard = Type it, or click on the letters.
typing-note-pad = Pick the letters one by one.
typing-spelt = Kept as typed; shown in these letters.

## Board games

# In the set-up menu. $name is the seat's.
players-seat-about = { $name } is played by { $person }. Go left for the other players.
players-log-chooses = { $person } chooses { $hero }.
wins-title = Wins
wins-page-note = Who has won this game, and how often.
wins-extras-note = Wins, rewind, speed, pictures.
wins-none = Nobody has finished a game yet. Lessons and sandbox games do not count.
wins-count = { $won } of { $played }
wins-note = Won { $won }, drawn { $drawn }, lost { $lost }.
wins-so-far = Wins so far: { $wins }
wins-of-one = { $name } ({ $won } of { $played })
wins-of-yours = You have won { $won } of { $played } so far

## Options

options-title = Options
options-note = Ways to play this game.
options-at-once = It works at once.
options-new-game = Changing it starts a new game.
options-question = Start a new game?
options-warning = This option needs a new game. The one that you are playing will be lost.
options-not-set = The option is not changed
options-none = None
options-is = { $option }: { $value }
options-on-or-off = { $is_on ->
    [yes] on
   *[no] off
}
options-set-up = Players and set-up
options-set-up-note = It starts a new game.
options-set-up-about = Opens the game's own menu, to choose who plays, and how.
# $option is as in "Map".
options-file = { $option } from a file
options-file-about = Type the whole path of a file that you have made or been given.
