# News of the link to a light-up board.

board-back = O tabuleiro voltou
board-unplugged = O tabuleiro foi desconectado
board-not-a-port = O tabuleiro não é uma porta serial
board-not-opened = Não dá para abrir o tabuleiro
board-other-version = O tabuleiro usa a versão { $theirs } da conexão, e não a { $ours }
board-silent = O tabuleiro não responde
