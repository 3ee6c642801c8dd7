# What a player reads in Robot Killer Arena. The TOML files name each of these as `{ id }`.

title = Robot Killer Arena
about = Играйте карты, чтобы вести своего робота к целям, а соперников - за край арены.
credits = Авторы игры: Фабрисиу Кайшета Андриани и Виктор Травассус Саринью (2015). Арены, рисунки и звук этого издания сделаны авторами Glasshouse.
how-to-play =
    В свой ход вы берёте 2 карты и делаете 3 действия. За действие можно сыграть карту, сбросить карту ради 1 энергии или купить за энергию улучшение. Карты у всех открыты.

    Остановитесь на цели, где нарисована сыгранная карта, и получите 1 очко. Наехав на робота, вы его толкаете. Каждый соперник, упавший в ваш ход, приносит 1 очко.

    Упавший робот теряет 1 очко и возвращается на старт. В следующий ход у него на одну карту и одно действие меньше.

    Отстающие каждый ход получают энергию. Побеждает тот, кто первым наберёт нужные очки.

# What the buttons do, in up to 16 letters.
control-move-cursor = Двигать курсор
control-choose = Выбрать
control-back-undo = Назад, отмена
control-new-game = Новая партия
control-lesson = Урок

## The coach, step by step (lesson.toml).

lesson-1 = Привет! Вы - Красный, слева. У всех по 3 очка, а для победы нужно 8. Вы взяли 2 карты, и у вас 3 действия: это кулаки под ареной.
lesson-2 = Роботом управляют карты. Нажмите { KEY("A") } на отмеченной карте «Вперёд 1». На арене видно, куда вы попадёте. Нажмите { KEY("A") } ещё раз, чтобы сыграть её.
lesson-3 = Видите флаг впереди? Это цель. Остановитесь на флаге, где нарисована ваша карта, и получите очко. Сыграйте «Вперёд 1» ещё раз.
lesson-4 = Есть очко! Ненужная карта даёт 1 энергию. Идите вправо, к шестерёнке: это «Включить». Нажмите { KEY("A") } и сбросьте её.
lesson-5 = Три действия потрачены, теперь ходит Зелёный. Карты у всех открыты: они видны наверху.
lesson-6 = Смотрите, что делает Зелёный.
lesson-7 = Смотрите, что делает Зелёный.
lesson-8 = Ой. Зелёный встал на самом краю...
lesson-9 = Наехав на робота, вы его толкаете. Выберите «Вперёд 2»: череп покажет, кто упадёт. Упавший соперник теряет 1 очко, а вы получаете 1.
lesson-10 = Отличный толчок! Пора за покупками. Выберите «Назад 1», идите вправо, к корзине, и сбросьте карту. Энергии станет 2.
lesson-11 = Спуститесь в магазин и купите «+Карта». Теперь вы будете брать по 3 карты за ход.
lesson-12 = От падения бывает поломка, её знак - разбитая шестерёнка. В этот ход у Зелёного на карту и действие меньше. Зато отстающий получает энергию.
lesson-13 = Смотрите, что делает Зелёный.
lesson-14 = Зелёный без очка: этой цели нужна карта «Вперёд 2».
lesson-15 = Дальше вы сами! Осторожно: перед вами край. { KEY("B") } отменяет ход, а «Совет» покажет хороший. Наведите курсор на что угодно, чтобы узнать, что это.

## The seats.

robot-red = Красный
robot-green = Зелёный
robot-blue = Синий
robot-purple = Лиловый

## Cards. A label is printed on the card, under its arrow and number, in up to 8 letters.

card-forward-1 = Вперёд 1
card-forward-1-label = Вперёд
card-forward-2 = Вперёд 2
card-forward-2-label = Вперёд
card-back-1 = Назад 1
card-back-1-label = Назад
card-rotate = Поворот
card-rotate-label = Поворот
card-rotate-left = Поворот налево
card-rotate-left-label = Налево
card-rotate-right = Поворот направо
card-rotate-right-label = Направо
card-activate = Включить
card-activate-label = Включить

## Tiles.

tile-goal = Цель
tile-goal-forward-1-about = Остановитесь здесь по карте «Вперёд 1» и получите 1 очко.
tile-goal-forward-2-about = Остановитесь здесь по карте «Вперёд 2» и получите 1 очко.
tile-goal-back-1-about = Остановитесь здесь по карте «Назад 1» и получите 1 очко.
tile-recharge = Зарядка
tile-recharge-about = Остановитесь здесь или сыграйте «Включить», и получите 2 энергии.
tile-firing-base = Турель
tile-firing-base-about = Остановитесь здесь или сыграйте «Включить», и она выстрелит туда, куда смотрит.
tile-firing-base-label = Огонь
tile-conveyor = Конвейер
tile-conveyor-about = Везёт вставшего сюда робота на одну клетку.
tile-spring = Пружина
tile-spring-about = Бросает вставшего сюда робота на две клетки.
tile-turntable = Вертушка
tile-turntable-about = Поворачивает вставшего сюда робота направо.

## Upgrades. A label has up to 8 letters.

upgrade-action = +Действие
upgrade-action-label = +Действ.
upgrade-action-about = Ещё одно действие за ход, начиная со следующего. Можно купить снова.
upgrade-draw = +Карта
upgrade-draw-label = +Карта
upgrade-draw-about = Вы берёте на одну карту больше. Можно купить снова.
upgrade-back-1-twice = Назад 1 дважды
upgrade-back-1-twice-about = По карте «Назад 1» можно отъехать на две клетки.
upgrade-forward-1-twice = Вперёд 1 дважды
upgrade-forward-1-twice-about = По карте «Вперёд 1» можно проехать две клетки.
upgrade-forward-1-thrice = Вперёд 1 трижды
upgrade-forward-1-thrice-about = По карте «Вперёд 1» можно проехать три клетки.
upgrade-forward-2-twice = Вперёд 2 дважды
upgrade-forward-2-twice-about = По карте «Вперёд 2» можно проехать четыре клетки.
upgrade-u-turn = Разворот
upgrade-u-turn-about = По карте «Поворот» можно развернуться кругом.
upgrade-u-turn-label = Разворот
upgrade-single-shot = Выстрел
upgrade-single-shot-about = Картой «Включить» можно выстрелить: первый робот впереди отлетит на клетку.
upgrade-single-shot-label = Выстрел
upgrade-four-way-shot = Круговой залп
upgrade-four-way-shot-about = Картой «Включить» можно выстрелить во все четыре стороны.
upgrade-four-way-shot-label = Залп
upgrade-double-shot = Дуплет
upgrade-double-shot-about = Картой «Включить» можно дважды выстрелить вперёд.
upgrade-double-shot-label = Дуплет
upgrade-tail-gun = Задняя пушка
upgrade-tail-gun-about = Картой «Назад 1» можно выстрелить назад, не двигаясь.
upgrade-tail-gun-label = Пушка
upgrade-solar-collector = Солнечная батарея
upgrade-solar-collector-label = Батарея
upgrade-solar-collector-about = В начале каждого хода вы получаете 1 энергию.
upgrade-push = Толчок
upgrade-push-label = Толчок
upgrade-push-about = В конце каждого хода вы толкаете робота перед собой на клетку.
upgrade-sidestep = Шаг вбок
upgrade-sidestep-label = Вбок
upgrade-sidestep-about = По карте «Поворот» можно сдвинуться на клетку вбок.
upgrade-sidestep-slide-left = Шаг влево
upgrade-sidestep-slide-left-label = Вбок
upgrade-sidestep-slide-right = Шаг вправо
upgrade-sidestep-slide-right-label = Вбок
upgrade-hook = Вираж
upgrade-hook-label = Вираж
upgrade-hook-about = По карте «Вперёд 1» можно после шага повернуть.
upgrade-hook-left = Вираж налево
upgrade-hook-left-label = Вираж
upgrade-hook-right = Вираж направо
upgrade-hook-right-label = Вираж
upgrade-dynamo = Динамо
upgrade-dynamo-label = Динамо
upgrade-dynamo-about = Карта «Включить» может дать 3 энергии на любой клетке.

## Kits.

kit-beginner = Набор новичка
kit-beginner-about = В магазине есть лишние карты и действия, длинные ходы, разворот и выстрел.
kit-gunner = Набор стрелка
kit-gunner-about = В магазине есть четыре вида пушек, толчок в конце хода и солнечная батарея, чтобы за всё заплатить.
kit-acrobat = Набор акробата
kit-acrobat-about = В магазине есть шаги вбок, виражи и развороты для ловкой езды и два способа добыть энергию.

## Arenas. A name has up to 20 letters.

arena-sandpit = Песочница
arena-sandpit-about = Пять целей совсем рядом и никаких механизмов.
arena-power-station = Электростанция
arena-power-station-about = Зарядки оплатят улучшения. Берегитесь ямы посередине.
arena-assembly-line = Сборочный цех
arena-assembly-line-about = Конвейеры везут к середине, а оттуда - за край.
arena-crossfire = Перекрёстный огонь
arena-crossfire-about = Каждая цель на прицеле у турели, а за ней обрыв.
arena-scrapheap = Свалка
arena-scrapheap-about = Узкие мостики, пружины, вертушки и ямы. Хватит одного толчка.

## Options, in the console's menu

label-pace = Темп
label-pace-slow = Медленный
label-pace-normal = Обычный
label-pace-fast = Быстрый
about-pace = Как быстро показываются ходы.
label-menus = Подготовка и смена хода
about-menus = Если выключить, игра начнётся сразу и не будет ждать между ходами.
label-music = Музыка
about-music = Мелодия, которая звучит во время игры.
label-arena = Арена
label-energy = Запас энергии
about-energy = С какой энергией начинает каждый игрок.
label-deck = Первые карты
about-deck = Карты на верх колоды: английские идентификаторы через запятую.
