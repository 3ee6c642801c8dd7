# What the menus say to a finger, in place of words about keys or a mouse.

tap-closes-the-alert = Toque aqui para fechar.
tap-switches-on = Toque aqui para ligar de novo.
tap-player-about = Toque para trocar quem joga. Cada um tem seus jogos salvos e recordes.
tap-rewind-note = Cada toque volta mais um pouco.
tap-full-screen-note = Ocupa a tela inteira.
