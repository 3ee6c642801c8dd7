# What the menus say to a finger, in place of words about keys or a mouse.

tap-closes-the-alert = Коснитесь, чтобы закрыть.
tap-switches-on = Коснитесь, чтобы включить снова.
tap-player-about = Коснитесь, чтобы сменить игрока. У каждого свои сохранения и рекорды.
tap-rewind-note = Каждое касание отматывает дальше.
tap-full-screen-note = Занять весь экран.
