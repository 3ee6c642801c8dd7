# What the console says of the buttons and options that every board game has.

control-move-cursor = Двигать курсор
control-choose = Выбрать
control-back-undo = Назад, отмена
control-new-game = Новая партия
label-pace = Темп
label-pace-slow = Медленный
label-pace-normal = Обычный
label-pace-fast = Быстрый
about-pace = Как быстро показываются ходы.
label-menus = Подготовка и смена хода
about-menus = Если выключить, игра начнётся сразу и не будет ждать между ходами.
label-music = Музыка
