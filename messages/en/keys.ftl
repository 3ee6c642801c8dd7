# The strip of keys under a game, and the view that suits the picture's size.

# What the arrows do in a cartridge that does not say.
keys-move = Move
keys-show = Show the keys
keys-show-note = Under the game, until you use them.
keys-at-first = Keys in a new game
keys-at-first-note = They show until you have used them.
view-auto = Automatic
view-auto-note = More glass on a television.
