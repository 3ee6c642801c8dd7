# The set-up menu of the board games.

set-up-start = Начать
set-up-start-about = Начинает партию с этими игроками и настройками.
set-up-lesson = Обучение
set-up-learn = Учиться
set-up-lesson-about = Вы здесь впервые? Тренер проведёт вас через короткую партию.
set-up-change = Изменить
set-up-change-or-move = Выбор, курсор
set-up-fill-first = Сначала заполните строку «{ $name }».
set-up-no-room = Нет места
set-up-switch = { $is_on ->
    [yes] Да
   *[no] Нет
}

set-up-player = { $kind ->
    [human] Человек
    [phone] Телефон
    [random] Случайный бот
    [baseline] Базовый бот
    [easy] Лёгкий бот
    [normal] Обычный бот
    [hard] Сильный бот
    [master] Бот-мастер
   *[nobody] Никто
}
set-up-player-about = { $kind ->
    [human] { $name }: играет человек.
    [random] { $name }: бот, который ходит как попало. Это для смеха.
    [baseline] { $name }: простой бот, с которым сравнивают остальных.
    [easy] { $name }: бот, который почти не думает наперёд. Подойдёт для первой партии.
    [normal] { $name }: бот, который замечает почти все свои шансы.
    [hard] { $name }: бот, который продумывает весь свой ход и угадывает ваш.
    [master] { $name }: самый сильный бот. Он редко прощает ошибки.
   *[nobody] { $name } в этой партии не участвует. Измените строку, чтобы добавить игрока.
}

set-up-timer = Таймер
set-up-timer-value = { $seconds ->
    [0] Нет
    [one] { $seconds } секунда
    [few] { $seconds } секунды
   *[many] { $seconds } секунд
}
set-up-timer-about = { $seconds ->
    [0] Думать можно сколько угодно.
   *[other] Ход человека кончается, когда выходит время.
}

set-up-pace = Темп
set-up-pace-value = { $value ->
    [slow] Медленный
    [fast] Быстрый
   *[normal] Обычный
}
set-up-pace-about = { $value ->
    [slow] Ходы показываются медленно, чтобы был виден каждый шаг.
    [fast] Ходы показываются быстро: для тех, кто знает игру.
   *[normal] Как быстро показываются ходы. { KEY("A") } пропускает показ.
}

set-up-pads = Геймпады
set-up-pads-value = { $value ->
    [each] У каждого свой
   *[shared] Один на всех
}
set-up-pads-about = { $value ->
    [each] У каждого свой геймпад, и он работает только в его ход. Клавиатура считается за один.
   *[shared] Любой геймпад, клавиатура или мышь играет за того, чей сейчас ход.
}

set-up-music = Музыка
set-up-music-about = { $is_on ->
    [yes] Во время партии играет музыка.
   *[no] Музыка выключена. Остальные звуки остаются.
}
