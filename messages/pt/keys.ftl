keys-move = Mover
keys-show = Mostrar as teclas
keys-show-note = Abaixo do jogo, até você usá-las.
keys-at-first = Teclas em jogo novo
keys-at-first-note = Aparecem até você usá-las.
view-auto = Automática
view-auto-note = Tela maior na televisão.
