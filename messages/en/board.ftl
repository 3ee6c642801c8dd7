# News of the link to a light-up board.

board-back = The board is back
board-unplugged = The board was unplugged
board-not-a-port = The board is not a serial port
board-not-opened = The board cannot be opened
board-other-version = The board speaks version { $theirs } of the link, and not { $ours }
board-silent = The board is not answering
