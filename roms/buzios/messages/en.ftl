# What a player reads in Búzios. cartridge.toml names each of these.

title = Búzios
about = Salvador, 1798. An errand girl learns to read as a city dreams of freedom.
credits = Story, art and music by the Glasshouse authors. The engine follows the one that the State University of Bahia (UNEB) described for its school game on the revolt.
how-to-play =
    Walk with the { KEY("D-pad") }. The nearest thing is marked: press { KEY("A") }, and choose to take it, look at it, talk to it or combine it with something from your bag.

    { KEY("B") } shows everything that can be used, and opens your bag. The ? beside the bag gives a hint, and a plainer one each time.

    With a mouse, click to walk or to use a thing. Drag an item onto another thing to combine them.

    { KEY("GAME B") } opens your notebook, with all that was said and the people, places and words that you have met.

    Your goal is at the top of the screen. You cannot lose, and { KEY("B") } skips a minigame.

# What the buttons do, in up to 16 letters.
control-walk = Walk
control-use-read-on = Use, read on
control-bag-show-all = Bag, show all
control-start-again = Start again
control-notebook = Notebook

option-language = The story's language.
option-music = The tunes.
option-menus = Off, the story begins at once.

## Options, in the console's menu

label-music = Music
label-menus = Title screen
