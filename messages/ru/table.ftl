# What the board games share.

## Seats and turns

table-banner = ХОДИТ { UPPER($name) }
table-round = РАУНД
table-game-over = КОНЕЦ ИГРЫ
table-seat-you = вы
table-seat-person = человек
table-seat-pad = геймпад { $pad }
table-seat-bot = { $level ->
    [random] случайный
    [baseline] базовый
    [easy] лёгкий
    [normal] обычный
   *[hard] сильный
    [master] мастер
}
table-turn = ХОДИТ { UPPER($name) }
table-take-the-pad = Готовы? Нажмите { KEY("A") }
# $pad is as in "pad 2".
table-take-your-pad = Возьмите { $pad }, нажмите { KEY("A") }
table-another-pad = Сейчас ходит { $name }, с другого геймпада. Чтобы играть за это место с вашего, нажмите { KEY("B") }.
table-seat-taken = Теперь с этого геймпада ходит { $name }.
table-wins = ПОБЕДА: { UPPER($name) }!
table-draw = НИЧЬЯ

## The kit's buttons: the name on each, what pressing it does, and its line of help

table-key-hint = Совет
table-hint = Дать совет
table-hint-about = Сильный бот покажет, как он сходил бы на вашем месте.
table-hint-is = Совет: { $about }
table-undo = Отмена
table-undo-about = Отменяет ваш последний ход, если он сделан после того, как { $limit }.
table-nothing-to-undo = Отменять нечего с тех пор, как { $limit }.
table-undo-limit-secrets = сходил другой игрок или открылось что-то тайное
table-undo-limit-people = сходил другой человек или кто-то взял карты
table-undo-limit-cards = кто-то взял карты
table-undo-needs-the-key = Другой игрок уже сходил. Кнопка «Отмена» вернёт игру дальше назад.
table-undone = Ход отменён.
table-key-again = Ещё раз
table-again = Сыграть ещё
table-again-about = Новая партия с теми же игроками и настройками.
table-key-set-up = Меню
table-set-up = Настроить
table-set-up-about = Выберите других игроков или другие условия.
table-look = Обзор
table-look-about = Убирает или показывает итог, чтобы увидеть, чем кончилась партия.
table-log = Журнал
table-read-the-log = Открыть журнал
table-read-the-log-about = Всё, что произошло, и счёт.
table-older = Раньше
table-older-about = Листает журнал назад, к тому, что было раньше.
table-no-older = Это начало журнала.
table-newer = Позже
table-newer-about = Листает журнал вперёд, к последним событиям.
table-no-newer = Это конец журнала.
table-music = { $is_on ->
    [yes] Выключить
   *[no] Включить
}

## What a key does, in a word or two

table-move = Курсор
table-back = Назад
table-read = Читать
table-hold-to-read = Держать: текст
table-next-page = Дальше
table-close = Закрыть
table-ready = Начать ход
table-skip = Пропустить
table-go-on = Дальше
table-result = Итог
table-no-card = Без карты
table-take-the-seat = Занять место

## The help line

table-help-turn = Ходит { $name }.
table-help-thinking = { $name } думает...
table-help-hinting = Ищем хороший ход...
table-help-coach = Прочитайте, что говорит тренер, и нажмите { KEY("A") }.
table-help-page = Нажмите { KEY("B") }, чтобы вернуться к столу.
table-help-pages = Страницы листают кнопки { KEY("Left", "влево") } и { KEY("right", "вправо") }.
table-page = { $page } из { $pages }
# $reason is a game's refusal, which has no capital or full stop.
table-refused = { CAPITAL($reason) }.
table-not-yet = Пока рано. Нажмите { KEY("B") }, чтобы вернуться, и следуйте за красным пунктиром.
table-no-lesson = В этом картридже нет урока.
table-drop-on-a-choice = Сюда нельзя. Положите карту на один из её вариантов или на отмеченную клетку, если такая есть.
table-drop-on-a-lit-place = Сюда нельзя. Положите на подсвеченное место.

## The log

table-log-draw = Ничья: { $names }.
table-log-undo = { $name } отменяет ход.
table-log-time-out = { $name } не успевает сходить.

## Words that several games use

table-is-over = игра окончена
table-key-end = Готово
table-end-the-turn = Закончить ход
table-play-it = Сыграть
table-choose = Выбрать
table-pass = Пас
table-cards = { $count ->
    [0] Карт нет.
   *[other] Карты: { $cards }.
}
