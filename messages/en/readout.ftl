# What only a screen reader says.

readout-pair = { $label }: { $value }
readout-cursor = Cursor on: { $what }
# In place of the sign of a bolt.
readout-energy = energy
readout-game-over = Game over
