## Phones as seats. On the glass:

phones-seat = phone
phones-help-choosing = { $name } is choosing on a phone...
phones-card = A card
phones-card-note = on { $name }'s phone
phones-cards = { $count ->
    [0] Cards: none.
   *[other] Cards: { $count }, on a phone.
}
phones-log-draws = { $name } draws { $count ->
    [one] a card
   *[other] { $count } cards
}.
phones-set-up-seated = { $name } is played by { $person }, on a phone.
phones-set-up-about = { $name } is played on a phone. Its QR code shows when you leave this row.

## In the menus. A row has 15 letters, a note 38, and a caption over a link 18.

phones-title = Phones
phones-row-note = Codes, and who is connected.
phones-play-on-note = The codes stay in the menu.
phones-scan = { $name }'s code
phones-scan-note = Scan it with a phone on this Wi-Fi.
phones-seat-note = Its code, or another player.
phones-trouble-note = Try again, or choose another player.
phones-connected = Connected
phones-away = Not connected
phones-has-a-pad = Played here
phones-new-code = New code
phones-new-code-note = For another phone. Shuts the old out.
phones-try-again = Try again
phones-try-again-note = Listen for phones again.
phones-to-a-phone = On a phone
phones-to-a-phone-note = A phone takes the seat back.
phones-to-a-pad = Play here
phones-to-a-pad-note = Keys or a pad take the seat over.
phones-to-a-bot-note = A bot takes the seat over.
phones-missed = { $name }'s phone is not connected. See Phones in the menu.

## Why phones cannot join: four lines of 18 letters.

phones-not-here = Phones cannot join here.
phones-no-network = No network. Connect this computer to the phones' Wi-Fi.
phones-cannot-listen = Port { $port } is taken, or the address is wrong.
phones-trouble = This computer cannot listen for phones.

## What a phone is told.

phones-seated = You have your seat. Your cards come when the game begins on the television.
phones-wrong-link = This code no longer opens a seat. Scan the one on the television, under Phones in its menu.
phones-seat-taken = Another phone has this seat. Scan the next code, or choose New code under Phones on the television.
phones-shut-out = This seat has a new code, which is on the television.
phones-seat-given-away = This seat is no longer played on a phone.
phones-closed = The television is no longer playing with phones. Scan a new code to play again.
phones-not-begun = The game has yet to begin on the television.
phones-paused = The game is paused on the television.
phones-again-on-the-television = Another game is started on the television.
phones-ask-the-television = That is done on the television, under Phones in its menu.
