# What a player reads in Tall Order. cartridge.toml names each of these.

title = Tall Order
about = Stick your neck out for lunch. It runs on the chip of the real handhelds.
credits = An original game by the Glasshouse authors, in SM510 assembly.
how-to-play =
    Stretch up to a mango, and bite it before the monkey gets there. The nearer he is, the riper it is: 1, 2, 3 or 5 points.

    Birds fly straight across. Duck below one that has reached your neck, or it flies into you.

    A stolen mango is a miss, and so is a bump. Three misses end the meal, and every 100 points forgives one.

# What the buttons do, in up to 16 letters.
control-stretch = Stretch
control-duck = Duck
control-bite-left = Bite left
control-bite-right = Bite right
control-bite = Bite
control-lunch = Lunch
control-rush-hour = Rush hour
control-best = Best scores
