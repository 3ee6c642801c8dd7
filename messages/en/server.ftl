# Why a server says no. A $cause is in English, as faults are.

server-bad-request = The server cannot follow that request: { $cause }.
server-wrong-link = This link leads to no table. Check that it is whole, or ask for a new one.
server-seat-taken = This seat has been taken on another device. If that was you, choose Add a device there. If not, tell whoever sent the link.
server-seat-is-shared = Another device holds this seat too, and sees its cards. If that device is not yours, ask for a new table.
server-trouble = The server could not do that, and nothing has changed. Its disk may be full, or the game may have a fault. Try again later.
server-cannot-load = The server cannot load this table's game. The table is kept; tell the server's owner.
server-idle = The connection was closed, since it was idle.
server-too-fast = Too many requests came at once. Wait a moment.
server-client-too-old = This Glasshouse is too old for that server. Update it, or open the link in a browser.
server-too-old = That server is older than this Glasshouse. Open the link in a browser, or ask its owner to update it.
server-needs-the-key = Only the holder of this server's key can open tables. Use the whole address that the server printed.
server-too-many-new-tables = Too many tables have been opened just now. Try again in a minute.
server-full = This server is full: it has reached its limit on tables, which is { $most }.
server-cannot-open = The table was not opened: { $cause }
server-too-many-watchers = This table is full: { $most } people are watching already.
server-too-many-windows = This seat is open in too many windows, so the oldest was closed.
server-too-many-devices = This seat has { $most } devices already, which is the limit.
server-only-watching = This link is only for watching.
server-game-over = The game is over.
server-not-over = A rematch must wait until the game is over.
server-no-replay-yet = The replay is ready once the game is over.
server-resigned = You have resigned from this game.
server-too-late = The game has gone on since you chose that move.
server-not-your-turn = It is not your turn.
server-too-long = This game has reached the limit of { $most } moves. It can still be ended by resigning.
