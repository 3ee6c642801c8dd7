# The console, in Russian. The English file says where each message is shown.

## Keys and buttons

console-control = { $control ->
    [up] Вверх
    [down] Вниз
    [left] Влево
    [right] Вправо
    [a] Действие
    [b] Назад
    [game-a] Игра A
    [game-b] Игра B
    [time] Время
    [alarm] Будильник
    [reset] Сброс
    [menu] Меню
    [rewind] Перемотка
    [fast-forward] Ускорение
    [slow-motion] Замедление
    [screenshot] Снимок экрана
    [gif] GIF
    [mute] Без звука
   *[full-screen] Полный экран
}

console-key = { $key ->
    [Escape] Esc
    [Space] Пробел
    [Up] Вверх
    [Down] Вниз
    [Left] Влево
    [Right] Вправо
    [arrows] стрелки
    [keyboard] клавиатура
    [gamepad] геймпад
    [dpad-up] Вверх
    [dpad-down] Вниз
    [dpad-left] Влево
    [dpad-right] Вправо
    [stick-up] Стик вверх
    [stick-down] Стик вниз
    [stick-left] Стик влево
    [stick-right] Стик вправо
   *[other] { $key }
}

console-hint-play = Играть
console-hint-choose = Выбрать
console-hint-switch = Изменить
console-hint-next = Далее
console-hint-back = Назад

## Numbers and dates

console-of = { $number } из { $total }
console-percent = { $percent }%
console-score = Счёт { $score }
console-date-and-score = { $date }, счёт { $score }
console-score-with-no-date = счёт { $score }
console-date = { $day } { $month ->
    [1] янв
    [2] фев
    [3] мар
    [4] апр
    [5] мая
    [6] июн
    [7] июл
    [8] авг
    [9] сен
    [10] окт
    [11] ноя
   *[12] дек
} { $time }
console-date-in-full = { $weekday ->
    [1] Понедельник
    [2] Вторник
    [3] Среда
    [4] Четверг
    [5] Пятница
    [6] Суббота
   *[7] Воскресенье
}, { $day } { $month ->
    [1] января
    [2] февраля
    [3] марта
    [4] апреля
    [5] мая
    [6] июня
    [7] июля
    [8] августа
    [9] сентября
    [10] октября
    [11] ноября
   *[12] декабря
} { $year }, { $time }

## The shelf

console-window-title = { $title } - Glasshouse
console-shelf-continue = ПРОДОЛЖИТЬ
console-shelf-players = { $most ->
    [one] { $players } игрок
    [few] { $players } игрока
   *[many] { $players } игроков
}
console-shelf-broken = Этот картридж не загружается.
console-shelf-waiting = Игра ждёт: { $game }
console-shelf-no-best = Рекорда пока нет
console-shelf-best = { $is_helped ->
    [yes] Рекорд: { $scores } (* с помощью)
   *[no] Рекорд: { $scores }
}
console-open = Открыть
console-open-note = Найдите в своих папках другой картридж или добавьте папку с играми MAME.
console-folder-up = На папку выше
console-folder-home = Домашняя папка
console-not-opened = Не открылось
console-no-folders = Папки закрыты
console-no-folders-text = Тесты картриджа не могут просматривать папки.

## The pause menu

console-paused = Пауза
console-resume = Продолжить
console-resume-note = Вернуться к игре.
console-restart = Заново
console-restart-note = Выключить и снова включить.
console-shelf = Полка
console-shelf-note = Выбрать другой картридж.
console-quit = Выход
console-quit-note = Закрыть Glasshouse.
console-game-is-kept = Игра сохранится до следующего раза.
console-has-stopped = Игра остановилась.

## How to play

console-help = Как играть
console-help-note = Правила и управление.
console-help-page = Страница
console-help-controls = Управление
console-help-every-game = В любой игре
console-help-credits = Авторы
console-help-hold = { $control } (держать)
console-help-by-mouse = Меню мышью
console-help-right-click = правая кнопка
console-help-in-the-menu = в меню

## Saves

console-welcome-back = С возвращением
console-continue = Продолжить
console-continue-note = Прервана { $game }.
console-new-game = Новая игра
console-new-game-note = Она заменит эту.
console-save = Сохранить
console-save-note = Записать этот момент в ячейку.
console-load = Загрузить
console-load-note = Вернуться к сохранённому моменту.
console-slot = { $slot } { $holds }
console-slot-empty = Пусто
console-slot-unreadable = Не читается
console-slot-undated = Сохранено
console-slot-empty-note = Сохранить сюда.
console-slot-unreadable-note = Это сохранение не открывается.
console-slot-nothing-to-load = Здесь ничего не сохранено.
console-saved = Сохранено в ячейку { $slot }
console-not-saved = Не сохранено
console-loaded = Загружено
console-not-loaded = Не загружено
console-other-options = { $options } (до перезапуска)

## Questions

console-ok = ОК
console-play-on = Играть дальше
console-go-back = Назад
console-restart-question = Начать заново?
console-restart-warning = Эта игра будет потеряна.
console-load-question = Загрузить?
console-load-warning = Текущая игра будет потеряна.
console-overwrite-question = Перезаписать?
console-overwrite-warning = В ячейке { $slot } уже есть сохранение.
console-overwrite = Перезаписать
console-lose-question = Бросить эту игру?
console-nothing-is-kept = Здесь ничего не сохраняется.
console-lose-for-the-shelf = Бросить
console-lose-for-another = Открыть
console-end-question = Закончить игру?
console-end-warning = Кнопка «{ $button }» закончит текущую игру.
console-end-warning-with-use = Кнопка «{ $button }» ({ $does }) закончит текущую игру.
console-end = Закончить
console-press-again = Ещё раз { $key }, и игра закончится.

## Extras

console-extras = Ещё
console-extras-note = Перемотка, скорость, снимки, рекорды.
console-rewind = Назад на { $seconds } с
console-rewind-note = Или держите { $key } в игре.
console-rewind-no-further = Дальше перемотать нельзя.
console-rewind-reach = В запасе { $time }
console-not-rewound = Не перемотано
console-off-while-secret = Нельзя, пока карты скрыты
console-off-while-shared = Нельзя, пока игроков несколько
console-screenshot-note = Снимок этого момента.
console-gif-note = Последние десять секунд в движении.
console-press = Нажать { $button }
console-press-note = Как на корпусе.
console-best-games = Рекорды
console-best-games-note = Ваши рекорды и их повторы.
console-best-game = Игра { UPPER($game) }
console-best-game-note = { $is_helped ->
    [yes] { "*" } с помощью. Выберите для просмотра.
   *[no] Выберите, чтобы посмотреть повтор.
}
console-no-score-yet = Рекордов пока нет.

## Replays

console-replay = Повтор
console-watch-again = Смотреть снова
console-watch-again-note = С самого начала.
console-stop-watching = Закрыть повтор
console-stop-watching-note = Вернуться к своей игре.
console-end-of-replay = Конец повтора. { $key }: меню
console-not-in-a-replay = В повторе нельзя.
console-no-replays-are-kept = Здесь повторы не хранятся.
console-no-replay = Повтора нет

## Settings

console-settings = Настройки
console-settings-note = Звук, вид, управление и язык.
console-volume = Громкость
console-volume-note = Влево тише, вправо громче.
console-mute-note = Полная тишина.
console-full-screen-note = Занять весь монитор.
console-view = Вид
console-view-note = Кнопки для мыши есть лишь на корпусе.
console-view-handheld = Корпус
console-view-screens = Только экраны
console-view-side-by-side = Экраны рядом
console-contrast = Высокий контраст
console-contrast-note = Чёрным по белому, без контуров.
console-speed = Темп
console-speed-note = Рекорды в другом темпе помечены *.
console-rumble = Вибрация
console-rumble-note = Геймпад дрожит при промахе.
console-language = Язык
console-language-note = English, Português, Русский
console-language-system = Как в системе
console-language-name = Русский
console-effects = Эффекты ЖК
console-effects-note = Фон, контуры, тень и угасание.
console-backdrop = Фон
console-backdrop-note = Цветной рисунок за стеклом.
console-ghost = Контуры
console-ghost-note = Погасшие сегменты слегка видны.
console-shadow = Тень
console-shadow-note = Горящие сегменты отбрасывают тень.
console-fade = Угасание
console-fade-note = Сегменты гаснут постепенно.

## Keys and pads

console-devices = Клавиши и геймпады
console-devices-note = Выберите, что делает каждая кнопка.
console-keyboard = Клавиатура
console-keyboard-note = Клавиши не зависят от раскладки.
console-pad-note = Для всех геймпадов этой модели.
console-no-pad = Геймпада нет
console-no-pad-note = Его можно подключить в любой момент.
console-binding-note = Выберите, затем нажмите новую кнопку.
console-usual-bindings = Вернуть как было
console-usual-bindings-note = Отменить все изменения здесь.
console-nothing-changed = Ничего не изменено.
console-new-binding = { $device ->
    [keyboard] Нажмите клавишу
   *[pad] Нажмите кнопку
}
console-new-binding-text =
    { $device ->
        [keyboard] Нажмите новую клавишу для команды «{ $control }».
       *[pad] Нажмите новую кнопку для команды «{ $control }».
    }

    Или подождите, и всё останется: { $seconds }
console-only-binding = У команды «{ $control }» есть только { $key }
console-pad-connected = Подключён геймпад { $model }
console-pad-disconnected = Отключён геймпад { $model }

## A few words at the top of the window

console-loading = Загрузка
console-press-to-play = Нажмите { $key }, чтобы играть
console-sound = { $is_mute ->
    [yes] Звук выключен
   *[no] Звук включён
}
console-fast = Быстро { $percent }%
console-slow = Медленно { $percent }%
console-gone-back = Назад на { $time }
console-no-further-back = Дальше некуда
console-too-long-to-replay = Игра слишком длинна, чтобы повторить её целиком
console-no-window = Окна нет, закрывать нечего
console-capture-begun = Рисуется
console-capture-busy = Прошлый снимок ещё не готов
console-capture-nowhere = Сохранить некуда
console-capture-saved =
    Файл { $name } сохранён
    в { $folder }

## Headings over a fault, and the advice under it

console-file-trouble = Ошибка с файлом
console-cartridge-did-not-load = Картридж не загрузился
console-cannot-resume = Прошлую игру не продолжить
console-alert-advice = Закрыть: { $key } или щелчок мышью.
console-edit-failed = В картридже ошибка
console-edit-failed-advice = Исправьте и сохраните, и игра продолжится.
console-game-failed = Игра остановилась
console-game-failed-advice = { $is_watched ->
    [yes] Исправьте и сохраните или нажмите { $key }, чтобы начать заново.
   *[no] Нажмите { $key }, чтобы включить её снова.
}
