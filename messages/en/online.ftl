# Playing at a server's table. A note has room for 38 letters, a row beside a picture for 17, and a detail for three lines.

## The way to a table

online-title = Online
online-play = Play online
online-play-note = With friends who are somewhere else.
online-set-up-about = Opens this game on a server, with a link for each person's seat.
online-open = Open the table
online-open-note = People: { $people }. Bots: { $bots }.
online-open-about = You take the first person's seat, and get links to send: { $others } for players, and one for watchers.
online-open-alone = You are the only person. For a friend, go back and give another seat to a person.
online-no-person = No seat is a person's. Go back and give one to a person.
online-no-files = A server takes no files. Choose one of the game's own in the set-up.
online-limit = Time for a turn
online-no-limit = No limit
online-no-limit-about = Play live, or a move a day. A bot stands in for one who keeps the table waiting a week.
online-limit-about = The clock starts once everyone has sat down. A bot stands in for one who is late twice running.
online-server = Server
online-server-about = Left and right choose among the servers that you have used.
online-has-a-key = Its key is kept on this device.
online-has-no-key = With no key, it must be open to all.
online-add-a-server = Add a server
online-add-a-server-note = It is typed once, and remembered.
online-add-a-server-about = Type the address that "glasshouse serve" printed. One that "invite" has used is here already.
online-type-the-address = The server's address
online-type-the-link = The link
online-not-an-address = That is not a server's address. One is like example.org/#key= and then 32 letters and digits.
online-not-a-link = That is not a whole link. One is like example.org/t# and then 32 letters and digits.
online-connecting = Connecting to { $host }...
online-cancel = Cancel

## What can go wrong. A $cause from the system is in English.

online-not-opened = Not opened
online-not-joined = Cannot join
online-not-done = Not done
online-left = Disconnected
online-unreachable = The server at { $host } cannot be reached: { $cause }.
online-no-answer = it does not answer
online-not-understood = The server's answer makes no sense. Is it a Glasshouse server?
online-no-cartridge = This table's game, { $id }, is not installed here. Install it, or open the link in a browser.
online-another-version = The server has another version of this game. Install the same one, or open the link in a browser.
online-key-not-kept = The seat was not taken, since its key cannot be kept: { $cause }
online-went-back = The server has gone back to an earlier moment of this game. Open the table again.
online-no-files-are-kept = No files are kept here.
online-reconnecting = No server. Trying again...
online-off = Off at an online table

## At a table

online-your-turn = Your turn
online-menu = Online table
online-goes-on = The game goes on
online-leave = Leave
online-seat-is-kept = Your seat is kept for you.
online-unsent-question = Leave now?
online-unsent-warning = The server has not confirmed your last move. You may have to make it again.
online-extras-note = A screenshot, and who has won.
online-options-note = How the game is shown to you.
online-who = Who is here
online-who-note = The players, and the time left.
online-time-left = Time left: { $time }.
online-no-clock = No clock is running.
online-wants-a-rematch = wants a rematch
online-days = { $count ->
    [one] 1 day
   *[other] { $count } days
}
online-hours = { $count } h
online-minutes = { $count } min
online-seconds = { $count } s
online-this-table = This table
online-this-table-note = Let a bot play, add a device, resign.
online-this-table-note-over = A rematch, and the replay.
online-this-table-note-watching = The replay, once the game is over.
online-stand-in = Let a bot play for me
online-stand-in-note = Until you come back for your seat.
online-take-back = Take my seat back
online-take-back-note = A bot is playing it now.
online-device = Add a device
online-device-note = Play this seat on a phone too.
online-device-about = It works once, within an hour.
online-shared-seat = A shared seat
online-only-for-you = Only for you:
online-to-a-file = Save the link
online-resign = Resign
online-resign-note = Give this game up. It asks first.
online-resign-question = Resign?
online-resign-warning = You lose this game, and that cannot be undone.
online-has-resigned = You have resigned from this game.
online-rematch = Rematch
online-rematch-note = It begins once everyone has asked.
online-rematch-asked = You have asked. The others have not.
online-watch = Watch the replay
online-replay-note = The whole game, from its deal.
online-save = Save the replay
online-save-note = To a file that anyone can watch.
online-not-over = Ready once the game is over.
online-invite = Invite
online-invite-note = Links for free seats and watchers.
online-watchers = Watchers
online-for-one = For one person:
online-only-here = This PC only:
online-only-here-note = Only this computer can open the link.
online-for-anyone = For anyone:
online-links-note = Scan it, or choose to save to a file.
online-to-the-game = To the game
online-to-the-game-note = The others can come at any time.
online-invite-later = The links stay in the menu, under Invite.

## The player's tables

online-shelf = { $count ->
    [0] Online
   *[other] Online: { $count }
}
online-shelf-about = { $count ->
    [0] Go back to a table at which you have a seat, or join one by its link.
    [one] It is your turn at one table.
   *[other] It is your turn at { $count } tables.
}
online-shelf-footnote = Your turn at a table: see Online, below
online-ribbon = YOUR TURN
online-tables = Your tables
online-no-tables = You have no seat at any table. To open one, choose Play online in a board game's set-up.
online-go-to-it = Go to this table.
online-state-unknown = Asking...
online-state-unreachable = No server
online-state-waiting = Waiting
online-state-over = Game over
online-with = With { $others }.
online-guests = { $count ->
    [one] a guest
   *[other] { $count } guests
}
online-bots = { $count ->
    [one] a bot
   *[other] { $count } bots
}
online-join = Join by a link
online-join-note = Type a link that you were sent.
online-join-about = It is quicker to paste it in a terminal, after "glasshouse play".
online-forget = Forget a table
online-forget-note = Take one off this list.
online-forget-about = A table that its server has deleted leaves the list by itself.
online-forget-which = Forget which?
online-forget-this = Take it off the list.
online-forget-question = Forget this table?
online-forget-warning = Its game may still be on. This device will lose its key, and can never take that seat again.
online-forget-yes = Forget it
