# Playing at a server's table. A note has room for 38 letters, a row beside a picture for 17, and a detail for three lines.

## The way to a table

online-title = По сети
online-play = Игра по сети
online-play-note = С друзьями, которые далеко.
online-set-up-about = Открывает эту игру на сервере, со ссылкой для каждого человека.
online-open = Открыть стол
online-open-note = Людей: { $people }. Ботов: { $bots }.
online-open-about = Вы займёте первое место и получите ссылки: для игроков ({ $others }) и для зрителей.
online-open-alone = Вы здесь один человек. Чтобы позвать друга, вернитесь и отдайте человеку ещё одно место.
online-no-person = За столом только боты. Вернитесь и отдайте место человеку.
online-no-files = Сервер не принимает файлы. Выберите один из вариантов самой игры.
online-limit = Время на ход
online-no-limit = Без срока
online-no-limit-about = Играйте вживую или по ходу в день. За того, кого ждут неделю, играет бот.
online-limit-about = Часы пойдут, когда все сядут за стол. За того, кто дважды подряд опоздал, играет бот.
online-server = Сервер
online-server-about = Влево и вправо: выбор среди серверов, которыми вы пользовались.
online-has-a-key = Его ключ хранится на этом устройстве.
online-has-no-key = Без ключа он должен быть открыт всем.
online-add-a-server = Добавить сервер
online-add-a-server-note = Достаточно ввести один раз.
online-add-a-server-about = Введите адрес, который вывел "glasshouse serve". Адреса из "invite" уже здесь.
online-type-the-address = Адрес сервера
online-type-the-link = Ссылка
online-not-an-address = Это не адрес сервера. Адрес выглядит так: example.org/#key= и затем 32 буквы и цифры.
online-not-a-link = Ссылка неполная. Она выглядит так: example.org/t# и затем 32 буквы и цифры.
online-connecting = Подключение к { $host }...
online-cancel = Отмена

## What can go wrong. A $cause from the system is in English.

online-not-opened = Стол не открыт
online-not-joined = Не удалось сесть
online-not-done = Не получилось
online-left = Связь прервана
online-unreachable = Нет связи с сервером { $host }: { $cause }.
online-no-answer = он не отвечает
online-not-understood = Ответ сервера непонятен. Это точно сервер Glasshouse?
online-no-cartridge = Игра этого стола, { $id }, здесь не установлена. Установите её или откройте ссылку в браузере.
online-another-version = На сервере другая версия этой игры. Установите такую же или откройте ссылку в браузере.
online-key-not-kept = Место не занято: не удалось сохранить его ключ: { $cause }
online-went-back = Сервер вернулся к более раннему моменту партии. Откройте стол заново.
online-no-files-are-kept = Здесь файлы не сохраняются.
online-reconnecting = Нет связи. Пробуем снова...
online-off = Нельзя в игре по сети

## At a table

online-your-turn = Ваш ход
online-menu = Стол в сети
online-goes-on = Игра идёт
online-leave = Уйти
online-seat-is-kept = Ваше место останется за вами.
online-unsent-question = Уйти сейчас?
online-unsent-warning = Сервер не подтвердил ваш последний ход. Возможно, его придётся повторить.
online-extras-note = Снимок экрана и победы.
online-options-note = Как игра выглядит у вас.
online-who = Кто за столом
online-who-note = Игроки и оставшееся время.
online-time-left = Осталось: { $time }.
online-no-clock = Время не ограничено.
online-wants-a-rematch = хочет реванш
online-days = { $count ->
    [one] { $count } день
    [few] { $count } дня
   *[many] { $count } дней
}
online-hours = { $count } ч
online-minutes = { $count } мин
online-seconds = { $count } с
online-this-table = Этот стол
online-this-table-note = Бот вместо вас, устройства, сдаться.
online-this-table-note-over = Реванш и повтор партии.
online-this-table-note-watching = Повтор, когда партия закончится.
online-stand-in = Пусть за меня играет бот
online-stand-in-note = Пока вы не вернётесь за стол.
online-take-back = Вернуть моё место
online-take-back-note = Сейчас за вас играет бот.
online-device = Ещё устройство
online-device-note = Играть за это место и с телефона.
online-device-about = Действует один раз, в течение часа.
online-shared-seat = Общее место
online-only-for-you = Только для вас:
online-to-a-file = В файл
online-resign = Сдаться
online-resign-note = Признать поражение. Сначала спросим.
online-resign-question = Сдаться?
online-resign-warning = Вы проиграете эту партию, и отменить это нельзя.
online-has-resigned = Вы сдались в этой партии.
online-rematch = Реванш
online-rematch-note = Начнётся, когда попросят все.
online-rematch-asked = Вы попросили. Ждём остальных.
online-watch = Смотреть повтор
online-replay-note = Вся партия с самого начала.
online-save = Сохранить повтор
online-save-note = В файл, который откроет любой.
online-not-over = Будет готов, когда партия закончится.
online-invite = Пригласить
online-invite-note = Ссылки для игроков и зрителей.
online-watchers = Зрители
online-for-one = Для одного:
online-only-here = Только на этом ПК:
online-only-here-note = На другом устройстве не откроется.
online-for-anyone = Для всех:
online-links-note = Сканируйте или сохраните в файл.
online-to-the-game = К игре
online-to-the-game-note = Остальные могут прийти позже.
online-invite-later = Ссылки остаются в меню "Пригласить".

## The player's tables

online-shelf = { $count ->
    [0] По сети
   *[other] По сети: { $count }
}
online-shelf-about = { $count ->
    [0] Вернитесь за свой стол или сядьте за новый по ссылке.
    [one] Ваш ход за { $count } столом.
    [few] Ваш ход за { $count } столами.
   *[many] Ваш ход за { $count } столами.
}
online-shelf-footnote = Ваш ход: откройте "По сети" внизу
online-ribbon = ВАШ ХОД
online-tables = Ваши столы
online-no-tables = У вас пока нет столов. Чтобы открыть стол, выберите "Игра по сети" перед началом настольной игры.
online-go-to-it = Сесть за этот стол.
online-state-unknown = Узнаём...
online-state-unreachable = Нет связи
online-state-waiting = Ожидание
online-state-over = Окончена
online-with = Соперники: { $others }.
online-guests = { $count ->
    [one] гость
    [few] { $count } гостя
   *[many] { $count } гостей
}
online-bots = { $count ->
    [one] бот
    [few] { $count } бота
   *[many] { $count } ботов
}
online-join = Сесть по ссылке
online-join-note = Введите ссылку, которую вам прислали.
online-join-about = Быстрее вставить её в терминале после "glasshouse play".
online-forget = Забыть стол
online-forget-note = Убрать стол из этого списка.
online-forget-about = Стол, удалённый на сервере, исчезнет из списка сам.
online-forget-which = Какой забыть?
online-forget-this = Убрать его из списка.
online-forget-question = Забыть этот стол?
online-forget-warning = Партия, возможно, ещё идёт. Это устройство потеряет ключ и больше не сможет занять это место.
online-forget-yes = Забыть
