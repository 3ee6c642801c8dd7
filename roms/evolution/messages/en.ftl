# What a player reads in Evolution. cartridge.toml names each of these.

title = Evolution
about = Make animals, give them traits, and keep them fed and uneaten.
credits = Designed by Dmitry Knorre, with Sergey Machin, and published by Rightgames (2010). This edition's words, art and sound are by the Glasshouse authors.
how-to-play =
    Each round begins with development. In turn, play a card as a new animal, or as a trait on an animal, until everyone has passed.

    Dice then fill the food bank. In turn, feed one animal or use a trait. An animal needs 1 food, and some traits add to that. A carnivore can eat other animals.

    Hungry animals die. You draw 1 card, and 1 more for each animal that lived.

    The round that begins with an empty deck is the last. Score 2 for each animal, 1 for each trait, and 1 for each extra food that a trait needs.

# What the buttons do, in up to 16 letters.
control-move-cursor = Move the cursor
control-choose = Choose
control-back-read = Back, read
control-new-game = New game
control-lesson = Lesson
