# The hand page. The browser shows these, in its own letters.

phone-turn-of = { $name }'s turn
phone-game-over = Game over
phone-you-win = You win!
phone-wins = { $name } wins!
phone-a-bot-wins = A bot wins!
phone-seat-bot = bot
phone-seat-rematch = wants a rematch
phone-choose = Choose your move
phone-waiting = Waiting for { $name }…
phone-waiting-for-a-guest = { $name } has not joined yet.
phone-a-bot-plays = A bot is playing for you.

## What its script says.

phone-connecting = Connecting…
phone-room-away = The game cannot be reached. Check that it is still running, and that this phone is on the same Wi-Fi.
phone-try-again = Try again
phone-watching = You are watching
phone-confirm = Confirm
phone-sending = Sending…
phone-or = or
phone-players = Players
phone-hand = Your hand and choices
phone-log = What has happened
phone-new = New
phone-map = The map
phone-enlarge-the-map = Enlarge the map
phone-whole-map = Show the whole map
phone-table = The whole table
phone-show-the-table = Show the table
phone-drawing = Drawing the table…
phone-no-picture = The table could not be drawn.
phone-zoom-in = Zoom in
phone-zoom-out = Zoom out
phone-time-left = Time left
phone-menu = Menu
phone-resign = Resign
phone-resign-about = You will lose this game, and it cannot be undone.
phone-stand-in = Let a bot play for me
phone-take-back = Take my seat back
phone-add-a-device = Add a device
phone-add-a-device-about = Open this link on your other device within an hour. It shows your cards, so give it to nobody else.
phone-rematch = Rematch
phone-rematch-asked = Waiting for the others…
phone-replay = Download the replay
phone-full-table = Full table

## Robot Killer Arena.

phone-robots-energy = { $energy } energy
phone-robots-points = Points: { $points } of { $target }
phone-robots-choose-a-card = Tap a card to see what it does
phone-robots-choose-a-way = { $is_the_shop ->
    [yes] Choose an upgrade
   *[no] Choose what to do with it
}

## Cat Arena.

phone-skirmish-choose-a-hero = Choose your hero
phone-skirmish-act = { $is_at_home ->
    [yes] Walk out of your home
   *[no] Walk, or use an ability
}
phone-skirmish-tap-the-map = { $is_an_attack ->
    [yes] Tap a marked cell to aim at it
   *[no] Tap a marked cell to go there
}
phone-skirmish-no-target = nothing in reach
phone-skirmish-react = Play a card, or pass.
phone-skirmish-cards = Your reaction cards
phone-skirmish-card = { $card }: { $does }. { CAPITAL($when) }.
phone-skirmish-lives = Lives: { $lives }
phone-skirmish-defeats = Rivals beaten: { $defeats } of { $most }

## Evolution.

phone-evolution-animals = { $is_own ->
    [yes] Your animals
   *[no] { $name }
}
phone-evolution-phase = { $is_feeding ->
    [yes] Feeding
   *[no] Development
}
phone-evolution-bank = Food: { $food }
phone-evolution-deck = { $cards ->
    [0] Last round
   *[other] Deck: { $cards }
}
phone-evolution-face = { $cost ->
    [0] { $name }
   *[other] { $name } +{ $cost }
}
phone-evolution-feed = { $has_acted ->
    [yes] End your turn, or tap an animal for a free trait
   *[no] Take food, or tap one of your animals
}
phone-evolution-take-food = Take 1 food
phone-evolution-attacker = Attacks!
phone-evolution-prey = Under attack!
