# What a player reads in Robot Killer Arena. cartridge.toml names each of these.

title = Robot Killer Arena
about = Play cards to drive your robot onto goals, and your rivals over the edge.
credits = Designed by Fabrício Caixeta Andriani and Victor Travassos Sarinho (2015). This edition's arenas, art and sound are by the Glasshouse authors.
how-to-play =
    Each turn you draw 2 cards and have 3 actions. An action plays a card, discards one for 1 energy, or buys an upgrade with energy. All hands are open.

    End a move on the goal that shows the card you played, and you score 1. Walk into a robot and you push it. Each rival that falls on your turn scores you 1.

    A robot that falls loses 1 point and goes back to its start. On its next turn it has one card and one action fewer.

    Whoever is behind gains energy each turn. The first to reach the arena's target wins.

# What the buttons do, in up to 16 letters.
control-move-cursor = Move the cursor
control-choose = Choose
control-back-undo = Back, undo
control-new-game = New game
control-lesson = Lesson
