# The pages that a server serves. The browser shows them, in its own letters.

site-your-turn = Your turn
site-your-turn-at = Your turn in { $game }
site-notify = Notify me of my turn
site-server-away = The server cannot be reached. Trying again…
