keys-move = Движение
keys-show = Показать клавиши
keys-show-note = Под игрой, пока вы их не нажмёте.
keys-at-first = Клавиши в новой игре
keys-at-first-note = Видны, пока вы их не опробуете.
view-auto = Авто
view-auto-note = На телевизоре экран крупнее.
