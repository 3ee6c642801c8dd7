# What a player reads in Green House. cartridge.toml names each of these.

title = Green House
about = Keep the worms and spiders off four flowers.
credits =
    After the 1982 Game & Watch title by Nintendo, in the series that Gunpei Yokoi created.
    The art, sounds, timings and code here are our own.
how-to-play =
    Worms creep along the vine above, and spiders climb down their webs below. Spray them before they reach a flower.

    The closer you let one come, the more it is worth: up to three points. A spider that is hit on its way is only driven back.

    An eaten flower is a miss, and three misses end the game. At 300 points your misses are forgiven, and 999 wins.

# What the buttons do, in up to 16 letters.
control-walk = Walk
control-climb = Climb
control-spray = Spray
control-slow-game = Slow game
control-fast-game = Fast game
control-clock = Clock
control-set-alarm = Set alarm

## Options, in the console's menu

label-bonus = Double points
about-bonus = Reaching 300 with no miss doubles points until the next miss. Scores made so are marked with a star.
label-after-loss = After a loss
label-after-loss-clock = The clock
label-after-loss-restart = A new game
about-after-loss = What follows a lost game: the clock, or a new game.
