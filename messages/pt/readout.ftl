# What only a screen reader says.

readout-pair = { $label }: { $value }
readout-cursor = Cursor: { $what }
readout-energy = energia
readout-game-over = Fim de jogo
