# What a player reads in Cat Arena. cartridge.toml names each of these.

title = Cat Arena
about = Pick a cat hero, and outwit the others in a ten-minute brawl.
credits = The rules follow a hobby game for a light-up board. Its heroes, maps, cards, art and sound here are by the Glasshouse authors.
how-to-play =
    Each turn your hero has a few paws to spend. A step costs 1, and each ability shows its cost. An hourglass counts the rounds until an ability is ready again.

    Blue cells are in reach, and orange ones would be hit. Obstacles block most attacks. Nobody can be touched at home, and nobody may stay there.

    Reaction cards are played in a rival's turn. End your turn with a paw to spare, and you draw one.

    A defeated hero goes home and sits out a round. Be the last with a life left. If nobody falls for a while, rain closes in.

# What the buttons do, in up to 16 letters.
control-move-cursor = Move the cursor
control-choose = Choose
control-back-undo = Back, undo
control-new-game = New game
control-lesson = Lesson
