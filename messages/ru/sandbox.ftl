# Расстановка позиции в «Эволюции». В названии плитки не больше 14 букв.

sandbox-begin = Начать
sandbox-begin-about = Играть с этой позиции. Фаза: { sandbox-phase }. Следующая партия снова начнётся с неё.
sandbox-phase = { $is_feeding ->
    [yes] питание
   *[no] развитие
}
sandbox-adds = Добавить: { $what }.
sandbox-takes-away = Убрать: { $what }.

## Животные

sandbox-add-an-animal = Добавить
sandbox-add-an-animal-about = { $name } получает животное. Выберите животное, игрока, кормовую базу или колоду, чтобы их изменить, а затем НАЧАТЬ.
sandbox-animal = Животное
sandbox-animal-about = Добавляет животное без свойств.
sandbox-anglerfish-about = Добавляет скрытого Удильщика.
sandbox-add-a-trait = Дать свойство
sandbox-add-a-trait-about = Даёт ему свойство из колоды.
sandbox-take-a-trait = Убрать
sandbox-take-a-trait-note = свойство
sandbox-take-a-trait-about = Возвращает свойство в колоду.
sandbox-food = Еда
sandbox-food-about = Меняет его красные и синие фишки и жир.
sandbox-token = { $token ->
    [red] 1 красная
    [blue] 1 синяя
   *[fat] 1 жир
}
sandbox-more = +{ $what }
sandbox-less = -{ $what }
sandbox-remove = Убрать
sandbox-remove-about = Возвращает его в колоду вместе со свойствами.

## Игроки

sandbox-seat-about = Изменить карты в руке или отдать первый ход: { $name }. { $about }
sandbox-add-a-card = Дать карту
sandbox-add-a-card-about = Кладёт карту в руку игрока.
sandbox-hand = Карты в руке
sandbox-hand-about = Показывает карты игрока, чтобы убрать лишние.
sandbox-go-first = Первый ход
sandbox-go-first-about = Этот игрок станет первым и будет ходить.

## Кормовая база и кубики

sandbox-bank-about = Задать фазу, кормовую базу и будущие броски кубиков.
sandbox-more-food = +1 еда
sandbox-more-food-about = Добавляет 1 фишку в кормовую базу.
sandbox-less-food = -1 еда
sandbox-less-food-about = Убирает 1 фишку из кормовой базы.
sandbox-begins-in = Первая фаза
sandbox-begins-in-about = { $is_feeding ->
    [yes] Игра начнётся с фазы питания. Если сменить её на развитие, красные и синие фишки уберутся.
   *[no] Игра начнётся с фазы развития. Сменить на питание.
}
sandbox-dice = Кубики
sandbox-dice-about = Задаёт будущие броски: для кормовой базы и для свойства «Быстрое».
sandbox-die = Затем { $die }
sandbox-die-about = Следующим выпадет { $die }. { $so_far }
sandbox-clear = Очистить
sandbox-clear-about = Все броски будут случайными. { $so_far }
sandbox-rolls = Пока задано: { $rolls }.
sandbox-rolls-counted = { $count ->
    [0] Пока ничего не задано.
   *[other] Задано бросков: { $count }.
}

## Колода

sandbox-deck-about = Положить карты на верх колоды или опустошить её.
sandbox-stack = Верх колоды
sandbox-stack-about = Выбрать верхние карты колоды, от первой к последней.
sandbox-next-card = Карта { $number } в колоде: { $card }.
sandbox-last-round = { $is_empty ->
    [yes] Вернуть колоду
   *[no] Убрать колоду
}
sandbox-last-round-about = { $is_empty ->
    [yes] Возвращает лишние карты в колоду.
   *[no] Опустошает колоду, и этот раунд станет последним.
}
