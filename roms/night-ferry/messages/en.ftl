# What a player reads in Night Ferry. cartridge.toml names each of these.

title = Night Ferry
about = Carry passengers across a busy harbour until dawn.
credits = An original game by the Glasshouse authors.
how-to-play =
    Wait at a pier and passengers board. They pay at the other: 1 point for one, 3 for two and 6 for three. A fuller boat is slower.

    A ship grows as it nears, then crosses your path. Being hit is a miss, and so is keeping a queue waiting until someone swims. Three misses end the night.

    The horn holds the ships and blows fog away. Every 100 points the bell forgives a miss and fills the horn. At 600 the sun rises.

# What the buttons do, in up to 16 letters.
control-steer = Steer
control-horn = Horn
control-clear-night = Clear night
control-foggy-night = Foggy night
control-clock = Clock
control-set-alarm = Set alarm

## Options, in the console's menu

label-head-start = Head start
about-head-start = The score to start from, for practice. Such a game sets no best score.
