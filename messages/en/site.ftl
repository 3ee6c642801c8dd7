# The pages that a server serves. The browser shows them, in its own letters.

site-your-turn = Your turn
site-your-turn-at = Your turn in { $game }
site-notify = Notify me of my turn
site-server-away = The server cannot be reached. Trying again…

## A table, on any page

site-watch = Watch
site-game-over = The game is over
site-seat-free = Not here yet
site-seat-taken = At the table
site-seat-yours = You
site-seat-resigned = Resigned
site-seat-stand-in = A bot plays for now
site-limit-is = Each turn may take { $time }
site-limit-is-none = No limit on a turn
site-take-the-seat = Take this seat
site-hand = Just the hand

## A link's landing page

site-no-table = No table here
site-cut-link = This link has been cut short. A whole one ends in # and 32 letters and digits. Copy it again, or ask for it again.
site-seat-is-taken = This seat is taken
site-invited = You are invited to play
site-invited-to-watch = You are invited to watch
site-invited-again = Play on this device too
site-this-seat = Your seat
site-your-name = Your name
site-sit-at-the-table = Sit at the full table
site-watch-the-table = Watch the full table
site-sit-with-the-hand = Sit with just the hand
site-watch-in-words = Watch the plain page
site-full-table-about = The whole console, with sound
site-hand-about = A light page with large buttons
site-seat-stays-here = The seat will belong to this browser. To come back, open the same link in it.
site-seat-would-be-lost = This browser does not let the page keep anything, so the seat will be lost for good when this tab closes. Allow this site to store data, or open the link in another browser.

## Opening a table

site-open-a-table = Open a table
site-open-a-table-about = Choose a game, and send each friend a link. Play at once, or a move a day.
site-needs-the-key = Only this server's owner can open tables, from the whole address that it printed when it started. To play, ask them for a link to a seat.
site-wrong-key = That is not this server's key. Check that the address is whole.
site-players = Players
site-rules = Rules
site-nobody = Nobody
site-name = Name
site-name-of = { $seat }: name, if you like
site-needs-a-person = Give at least one seat to a person.
site-limit = Turn limit
site-no-limit = None
site-limit-about = A turn ends when its time runs out.
site-no-limit-about = People may take as long as they like.
site-open-the-table = Open the table

## A table's links

site-links = Links: { $game }
site-links-about = Send each player their own link. A seat belongs to the first device that takes it.
site-links-are-local = These links work only on this computer. For others to join, start the server with --listen or --public-url, and open the address that it prints.
site-links-are-not-kept = This browser will not keep these links. Send or copy them before you leave the page.
site-watchers = Watchers
site-copy = Copy
site-copied = Copied
site-copy-by-hand = Copy it from the box
site-share = Share
site-code = QR code
site-code-of = { $seat }: QR code
site-link-of = { $seat }: link
site-put-away = Put these links away
site-put-away-warning = The table goes on, but these links cannot be shown again. Put them away?

## Your tables

site-your-tables = Your tables
site-no-tables = None yet. Once you take a seat in this browser, its table is listed here.
site-turn-of = To play: { $name }
site-time-left = { $time } left
site-watching = watching
site-remove = Take off the list

## Why the full table cannot reach a server. Each ends a sentence of the console's.

site-only-this-server = this page reaches only its own server
site-line-closed = the connection was closed
