# News of the link to a light-up board.

board-back = Доска снова на связи
board-unplugged = Доска отключена
board-not-a-port = Доска указана не как последовательный порт
board-not-opened = Не удаётся подключиться к доске
board-other-version = У доски версия протокола { $theirs }, а не { $ours }
board-silent = Доска не отвечает
