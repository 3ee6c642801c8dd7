# The hand page. The browser shows these, in its own letters.

phone-turn-of = Ходит { $name }
phone-game-over = Игра окончена
phone-you-win = Вы победили!
phone-wins = Побеждает { $name }!
phone-a-bot-wins = Победил бот!
phone-seat-bot = бот
phone-seat-rematch = ждёт реванша
phone-choose = Выберите ход
phone-waiting = Ждём: ходит { $name }…
phone-waiting-for-a-guest = Ждём, когда { $name } присоединится.
phone-a-bot-plays = За вас играет бот.

## What its script says.

phone-connecting = Подключаемся…
phone-room-away = Нет связи с игрой. Проверьте, что она ещё идёт и что телефон в той же сети Wi-Fi.
phone-try-again = Попробовать снова
phone-watching = Вы зритель
phone-confirm = Подтвердить
phone-sending = Отправляем…
phone-or = или
phone-players = Игроки
phone-hand = Ваши карты и ходы
phone-log = Что произошло
phone-new = Новое
phone-map = Карта
phone-enlarge-the-map = Увеличить карту
phone-whole-map = Показать всю карту
phone-table = Весь стол
phone-show-the-table = Показать стол
phone-drawing = Рисуем стол…
phone-no-picture = Не удалось нарисовать стол.
phone-zoom-in = Увеличить
phone-zoom-out = Уменьшить
phone-time-left = Осталось времени
phone-menu = Меню
phone-resign = Сдаться
phone-resign-about = Партия будет проиграна, и отменить это нельзя.
phone-stand-in = Пусть за меня играет бот
phone-take-back = Вернуть моё место
phone-add-a-device = Добавить устройство
phone-add-a-device-about = Откройте эту ссылку на другом своём устройстве в течение часа. По ней видны ваши карты, поэтому никому её не давайте.
phone-rematch = Реванш
phone-rematch-asked = Ждём остальных…
phone-replay = Скачать запись партии
phone-full-table = Полный стол

## Robot Killer Arena.

phone-robots-energy = Энергия: { $energy }
phone-robots-points = Очки: { $points } из { $target }
phone-robots-choose-a-card = Нажмите на карту, чтобы увидеть ход
phone-robots-choose-a-way = { $is_the_shop ->
    [yes] Выберите улучшение
   *[no] Выберите, что с ней сделать
}

## Cat Arena.

phone-skirmish-choose-a-hero = Выберите героя
phone-skirmish-act = { $is_at_home ->
    [yes] Выйдите из домика
   *[no] Идите или примените умение
}
phone-skirmish-tap-the-map = { $is_an_attack ->
    [yes] Нажмите на отмеченную клетку, чтобы прицелиться
   *[no] Нажмите на отмеченную клетку, чтобы пойти туда
}
phone-skirmish-no-target = нет цели
phone-skirmish-react = Сыграйте карту или спасуйте.
phone-skirmish-cards = Ваши карты ответа
phone-skirmish-card = { $card }: { $does }. { CAPITAL($when) }.
phone-skirmish-lives = Жизни: { $lives }
phone-skirmish-defeats = Побед: { $defeats } из { $most }

## Evolution.

phone-evolution-animals = { $is_own ->
    [yes] Ваши животные
   *[no] { $name }
}
phone-evolution-phase = { $is_feeding ->
    [yes] Питание
   *[no] Развитие
}
phone-evolution-bank = Еда: { $food }
phone-evolution-deck = { $cards ->
    [0] Последний раунд
   *[other] Колода: { $cards }
}
phone-evolution-face = { $cost ->
    [0] { $name }
   *[other] { $name } +{ $cost }
}
phone-evolution-feed = { $has_acted ->
    [yes] Завершите ход или нажмите на животное для свободного действия
   *[no] Возьмите еду или нажмите на своё животное
}
phone-evolution-take-food = Взять 1 еду
phone-evolution-attacker = Нападает!
phone-evolution-prey = Под ударом!
