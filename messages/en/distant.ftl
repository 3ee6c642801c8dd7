# A seat at a distant table, on the glass.

## Under a seat's name, in up to ten letters.

distant-seat-here = online
distant-seat-away = away
distant-seat-invited = invited
distant-seat-stand-in = bot plays
distant-seat-resigned = resigned

## The time that is left, in up to four letters.

distant-minutes = { $count }m
distant-hours = { $count }h
distant-days = { $count }d

##

distant-a-bot-wins = A BOT WINS!
distant-log-had-resigned = { $name } had resigned, so the win is a bot's.
distant-log-resigns = { $name } resigns.
distant-skip-all = Skip all
distant-no-undo = The others see each move at once, so none can be taken back.
distant-again-about = Asks for a rematch, which begins once everyone has asked.
distant-rematch-asked = You have asked for a rematch. It begins once everyone has.
distant-only-watching = You are watching. Only the players can ask for a rematch.
distant-sending = Sending your move...
distant-reconnecting = The server cannot be reached. Trying again...
distant-waiting-for-a-guest = It is the turn of a player who has not opened their link yet.
distant-waiting-for-an-absentee = It is the turn of a player who is away. You can leave and come back.
