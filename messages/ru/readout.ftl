# What only a screen reader says.

readout-pair = { $label }: { $value }
readout-cursor = Курсор: { $what }
readout-energy = энергия
readout-game-over = Игра окончена
