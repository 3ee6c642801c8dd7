# What the console says of the buttons and options that every board game has.

control-move-cursor = Move the cursor
control-choose = Choose
control-back-undo = Back, undo
control-new-game = New game
label-pace = Pace
label-pace-slow = Slow
label-pace-normal = Normal
label-pace-fast = Fast
about-pace = How quickly moves are shown.
label-menus = Set-up and turn screens
about-menus = Off, a game begins at once, and nothing waits between turns.
label-music = Music
