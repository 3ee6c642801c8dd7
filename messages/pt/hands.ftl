# Mãos secretas, quando várias pessoas dividem a tela.

hands-show = Ver as cartas
hands-show-about = Mostra as suas cartas até você jogar. Os outros devem olhar para o lado.
hands-hide = Esconder cartas
hands-hide-about = Vira as suas cartas para baixo de novo.
hands-help-covered = É a vez de { $name }. As cartas ficam viradas até { $name } pedir para vê-las.
