# Arranging a table by hand in Evolution. A tile's name has at most 14 letters.

sandbox-begin = Begin
sandbox-begin-about = Plays on from this table, in { sandbox-phase }. The next game comes back to it.
sandbox-phase = { $is_feeding ->
    [yes] feeding
   *[no] development
}
# $what is a card, a trait or a token.
sandbox-adds = Adds { $what }.
sandbox-takes-away = Takes away { $what }.

## Animals

sandbox-add-an-animal = Add an animal
sandbox-add-an-animal-about = Gives { $name } an animal. Choose an animal, a player, the bank or the deck to change it, and then BEGIN.
sandbox-animal = Animal
sandbox-animal-about = Adds a plain animal.
sandbox-anglerfish-about = Adds a hidden Anglerfish.
sandbox-add-a-trait = Add a trait
sandbox-add-a-trait-about = Gives it a trait from the deck.
sandbox-take-a-trait = Take a trait
# The second line of that tile.
sandbox-take-a-trait-note = away
sandbox-take-a-trait-about = Puts a trait back in the deck.
sandbox-food = Food
sandbox-food-about = Changes its red food, blue food and fat.
sandbox-token = { $token ->
    [red] 1 red
    [blue] 1 blue
   *[fat] 1 fat
}
sandbox-more = +{ $what }
sandbox-less = -{ $what }
sandbox-remove = Remove
sandbox-remove-about = Puts it back in the deck, with its traits.

## Players

sandbox-seat-about = Change the hand of { $name }, or let them go first. { $about }
sandbox-add-a-card = Add a card
sandbox-add-a-card-about = Puts a card in their hand.
sandbox-hand = See the hand
sandbox-hand-about = Shows their hand, to take cards out of it.
sandbox-go-first = Go first
sandbox-go-first-about = Makes them the first player, whose turn it is.

## The bank and the dice

sandbox-bank-about = Set the phase, the food in the bank and the coming dice.
sandbox-more-food = +1 food
sandbox-more-food-about = Adds 1 to the bank.
sandbox-less-food = -1 food
sandbox-less-food-about = Takes 1 from the bank.
sandbox-begins-in = Begins in
sandbox-begins-in-about = { $is_feeding ->
    [yes] Play begins in feeding. Switch to development, which clears red and blue food away.
   *[no] Play begins in development. Switch to feeding.
}
sandbox-dice = Dice
sandbox-dice-about = Lines up the coming rolls, for the bank and for Running.
sandbox-die = Then a { $die }
sandbox-die-about = Lines up a { $die }. { $so_far }
sandbox-clear = Clear
sandbox-clear-about = Leaves every roll to chance. { $so_far }
sandbox-rolls = So far: { $rolls }.
sandbox-rolls-counted = { $count ->
    [0] None is lined up yet.
   *[other] { $count } are lined up.
}

## The deck

sandbox-deck-about = Put cards on top of the deck, or empty it.
sandbox-stack = Stack cards
sandbox-stack-about = Chooses the top cards of the deck, first to last.
sandbox-next-card = Makes card { $number } of the deck { $card }.
sandbox-last-round = { $is_empty ->
    [yes] Fill the deck
   *[no] Last round
}
sandbox-last-round-about = { $is_empty ->
    [yes] Puts the unused cards back in the deck.
   *[no] Empties the deck, so that the game ends with this round.
}
