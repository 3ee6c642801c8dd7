# Robot Killer Arena. $name is a robot's, unless a comment says otherwise.

## The set-up menu

robots-arena = Арена
robots-upgrades = Улучшения
robots-no-room = { $name }: на этой арене не хватает старта. Выберите другую арену или «Никто».
robots-difficulty = { $difficulty ->
    [Beginner] Для новичков.
    [Easy] Лёгкая.
    [Medium] Средняя.
    [Hard] Трудная.
   *[Expert] Для мастеров.
}
robots-arena-size = Поле { $columns } на { $rows }, игроков не больше { $players }.
# On the one way to play a card, in up to 8 letters.
robots-go = Сыграть
robots-random-arena = Случайная
robots-random-arena-about = В каждой партии новая арена, одинаковая с любого старта.
robots-random-kit = Случайные
robots-random-kit-about = { $upgrades }.
robots-first-to = { $points ->
    [one] Игра до { $points } очка
    [few] Игра до { $points } очков
   *[many] Игра до { $points } очков
}
robots-target = До победы
robots-target-value = { $kind ->
    [usual] Как обычно: { $points }
    [full] Полная игра: { $points }
   *[other] { $points }
}
robots-target-about = { $kind ->
    [usual] Сколько очков нужно на этой арене. Вчетвером нужно меньше, чтобы партия не затянулась.
    [full] Сколько очков нужно на этой арене при любом числе игроков. Вчетвером партия выйдет долгой.
   *[other] Сколько очков нужно для победы на любой арене.
}

## The turn screen and the result

robots-points-to-go = { $points ->
    [one] До победы { $points } очко
    [few] До победы { $points } очка
   *[many] До победы { $points } очков
}
robots-behind = За отставание: энергия +{ $energy }
robots-hurt = Поломка: -1 карта, -1 действие
# The headings of the result's table.
robots-points = Очки
robots-goals = Цели
robots-knock-offs = Сбито
robots-falls = Падений

## Buttons and choices

robots-actions-left = { $actions ->
    [0] Действий больше нет
    [one] Ещё { $actions } действие
    [few] Ещё { $actions } действия
   *[many] Ещё { $actions } действий
}
robots-shop = Магазин
robots-discard-label = Сброс
robots-yours = Есть
robots-price = ⚡{ $price }
robots-gain = ⚡+{ $energy }
robots-choose = Выбрать
robots-browse = Открыть
robots-why-not = Почему нельзя?
robots-discard = Сбросить
robots-buy = Купить

## Help on cards, upgrades and tiles, which $name names here

robots-named = { $name }: { $about }
robots-card-locked = { $name }: нужно улучшение или особая клетка. Пока эту карту можно сбросить ради энергии.
robots-card-ways = { $name }: выберите один из { $ways } способов сыграть карту или сбросьте её.
robots-discard-about = Сбросить карту «{ $card }»: энергия +{ $energy }. Её тратят в магазине.
robots-shop-about = В магазине улучшения стоят энергии и одного действия. У вас энергии: { $energy }.
robots-no-shop = В этой партии нет улучшений.
robots-sold-in-the-shop = Продаётся в магазине. { $about }
robots-only-on-its-tile = Работает, только пока вы стоите на этой клетке.
robots-upgrade-for-sale = { $name } (энергии: { $price }). { $about }
robots-upgrade-owned = { $name } (уже есть). { $about }
robots-end-about = { $actions ->
    [one] Закончить ход, не потратив { $actions } действие. Карты останутся у вас.
    [few] Закончить ход, не потратив { $actions } действия. Карты останутся у вас.
   *[many] Закончить ход, не потратив { $actions } действий. Карты останутся у вас.
}

## Help on robots and the floor

robots-seat = { $points ->
    [one] { $name }: { $points } очко, энергии { $energy }.
    [few] { $name }: { $points } очка, энергии { $energy }.
   *[many] { $name }: { $points } очков, энергии { $energy }.
}
robots-seat-damaged = Поломка.
robots-copies = { $copies ->
    [1] «{ $card }»
   *[other] «{ $card }» x{ $copies }
}
robots-robot = { $name } смотрит { robots-way }.
robots-way = { $way ->
    [up] вверх
    [right] вправо
    [down] вниз
   *[left] влево
}
robots-hole = Здесь нет пола. Упавший робот теряет 1 очко и получает поломку.
robots-start = Старт. Сюда { $name } возвращается после падения.
robots-floor = Обычный пол.

## What a move would do

robots-will-push = Будут сдвинуты: { $names }.
robots-will-fall = Полетят вниз: { $names }!
robots-you-will-fall = ВЫ УПАДЁТЕ!
robots-will-score = Точно на цель!
robots-will-gain = { $points ->
    [one] +{ $points } очко.
    [few] +{ $points } очка.
   *[many] +{ $points } очков.
}
robots-will-lose = { $points ->
    [one] -{ $points } очко.
    [few] -{ $points } очка.
   *[many] -{ $points } очков.
}
robots-will-charge = Энергия +{ $energy }.
robots-will-win = Это победа!
robots-will-move = Вы встанете туда, где пунктир.
robots-will-face = Вы будете смотреть { robots-way }.
robots-will-miss = Никого не заденет.

## Why a move is refused

robots-not-in-hand = у вас нет карты «{ $card }»
robots-not-bought = сначала купите в магазине улучшение «{ $upgrade }»
robots-not-in-the-kit = улучшение «{ $upgrade }» в этой партии не продаётся
robots-not-on-the-tile = ваш робот не стоит на клетке «{ $tile }»
robots-already-bought = улучшение «{ $upgrade }» у вас уже есть
robots-too-dear = на улучшение «{ $upgrade }» нужно энергии: { $price }, а у вас { $energy }

## The log

robots-log-turn = Ходит { $name }.
robots-log-catches-up = { $name } отстаёт: энергия +{ $energy }.
robots-log-damaged = { $name } с поломкой: -1 карта, -1 действие.
robots-log-shuffles = { $name } тасует сброс в новую колоду.
robots-log-draws = { $name } берёт { $cards }.
robots-log-plays = { $name } играет «{ $card }».
robots-log-discards = { $name } сбрасывает «{ $card }».
robots-log-buys = { $name } покупает «{ $upgrade }».
robots-log-ends = { $name } заканчивает ход.
robots-log-upgrade-acts = { $name }: срабатывает «{ $upgrade }».
robots-log-tile = { $name } встаёт на клетку «{ $tile }».
robots-log-gains = { $name }: энергия +{ $energy }.
robots-log-pushes = { $is_a_shot ->
    [yes] { $name } стреляет, и { $other } отлетает.
   *[no] { $name } толкает, и { $other } отъезжает.
}
robots-log-falls = { $loses_a_point ->
    [yes] { $name } падает и теряет 1 очко.
   *[no] { $name } падает.
}
robots-log-goal = { $name } встаёт на цель: +1 очко.
robots-log-knock-off = { $other } за бортом, { $name }: +1 очко.
robots-log-returns = { $is_home ->
    [yes] { $name } снова на старте.
   *[no] { $name } появляется рядом со стартом.
}
robots-log-wins = { $points ->
    [one] { $name } набирает { $points } очко и побеждает.
    [few] { $name } набирает { $points } очка и побеждает.
   *[many] { $name } набирает { $points } очков и побеждает.
}
robots-log-last-round = Это был последний раунд.
