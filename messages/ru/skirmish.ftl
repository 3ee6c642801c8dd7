# Cat Arena. $name is a hero's.

## Counts that other messages quote

skirmish-paws = { $paws ->
    [one] { $paws } лапка
    [few] { $paws } лапки
   *[many] { $paws } лапок
}
skirmish-cells = { $cells ->
    [one] { $cells } клетку
    [few] { $cells } клетки
   *[many] { $cells } клеток
}

## The set-up menu

skirmish-map = Поле
skirmish-homes = Домиков: { $homes }.
skirmish-no-room = { $name }: на этом поле не хватает домика или героя. Выберите другое поле или «Никто».
skirmish-win = Победа
skirmish-by-lives = Кто устоит
skirmish-by-lives-about = Побеждает последний герой, у которого осталась жизнь.
skirmish-by-defeats = Гонка нокаутов
skirmish-by-defeats-about = Побеждает тот, кто первым наберёт столько нокаутов. Никто не выбывает.
skirmish-lives = Жизни
skirmish-lives-about = Сколько раз герой может упасть в игре «Кто устоит».
skirmish-defeats = Нокауты
skirmish-defeats-about = Сколько нокаутов нужно для победы в «Гонке нокаутов».
skirmish-goal = { $is_used ->
    [yes] { $count }
   *[no] ({ $count }: не в счёт)
}
skirmish-rain = Дождь
skirmish-rain-about = { $is_on ->
    [yes] Если долго нет нокаутов (раундов: { $rounds }), с краёв надвигается дождь и ранит тех, кто под ним.
   *[no] Дождь не сгоняет котов в кучу, и партия может затянуться.
}

## Choosing heroes, the turn screen and the result

skirmish-banner-chooses = { UPPER($name) }: ВЫБОР ГЕРОЯ
skirmish-banner-reacts = { UPPER($name) } ОТВЕЧАЕТ
skirmish-health = { $health ->
    [one] { $health } сердце
    [few] { $health } сердца
   *[many] { $health } сердец
}
skirmish-player = Игрок { $number }
skirmish-abilities = { CAPITAL($abilities) }.
skirmish-health-of = Здоровье: { $health } из { $most }
skirmish-stunned = Шок: -{ skirmish-paws }
skirmish-in-the-rain = Уходите из-под дождя!
skirmish-walk-out = Выйдите из домика
# The headings of the result's table.
skirmish-beaten = Побед
skirmish-falls = Падений
skirmish-damage-done = Урон

## Things to do

skirmish-walk = Идти
skirmish-each-step = 1 лапка за шаг
skirmish-walk-about = Идти: 1 лапка за каждый шаг, в обход препятствий и других котов.
skirmish-lay-a-route = Проложите путь клетка за клеткой ({ KEY("D-pad", "крестовина") }). Затем нажмите { KEY("A") }, чтобы пройти его.
skirmish-aim = Прицелиться
skirmish-use = Применить
skirmish-nobody-in-reach = Отсюда никого не достать. Дальность показана синими клетками.
skirmish-go-to-a-blue-cell = Наведите курсор на синюю клетку.
skirmish-end-about = { $is_full ->
    [yes] Закончить ход. Рука полна, так что карту вы не возьмёте.
   *[no] Закончить ход. У вас осталась лапка, так что вы возьмёте карту ответа.
}
skirmish-soaking = Урон от дождя здесь: { $damage }.

## Why a row of the panel cannot be used, in up to 29 letters

skirmish-shut-at-home = сначала выйдите из домика
skirmish-shut-cooling = { $rounds ->
    [one] вернётся через { $rounds } раунд
    [few] вернётся через { $rounds } раунда
   *[many] вернётся через { $rounds } раундов
}
skirmish-shut-too-dear = не хватает лапок: нужно { $paws }
skirmish-shut-unhurt = лечить нечего
skirmish-shut-card = сейчас сыграть нельзя

## Effects and reach, in as few letters as can be

skirmish-damage = урон { $amount }
skirmish-push = толчок { $amount }
skirmish-pull = рывок { $amount }
skirmish-stun = шок { $amount }
skirmish-heal = лечение { $amount }
skirmish-shield = щит { $amount }
skirmish-retreat = отход { $amount }
skirmish-leap = прыжок
skirmish-range = дальн. { $range }
skirmish-range-and-area = дальн. { $range }, радиус { $area }
skirmish-around = вокруг

## An ability in full. $does is one of the skirmish-does messages.

skirmish-ability = { $over_obstacles ->
    [yes] { $ability }: { $does }, через препятствия.
   *[no] { $ability }: { $does }.
}
skirmish-cooldown = { $rounds ->
    [1] Раз за ход.
    [few] Раз в { $rounds } раунда.
   *[many] Раз в { $rounds } раундов.
}
skirmish-does-leap = прыжок на расстояние до { $range }
skirmish-does-leap-and-attack = прыжок на расстояние до { $range }, затем { $effects } всем в радиусе { $area }
skirmish-does-leap-and-more = прыжок на расстояние до { $range }, затем { $effects }
skirmish-does-to-an-area = { $effects } всем в радиусе { $area }, дальность { $range }
skirmish-does-at-range = { $effects }, дальность { $range }
skirmish-does-around = { $effects }, в радиусе { $area }

## Reactions. $moment is one of the first three.

skirmish-is-coming = { $name } атакует, «{ $ability }»: { $effects }.
skirmish-is-beside-you = { $name } рядом с вами, в запасе { skirmish-paws }.
skirmish-has-hurt-you = { $name } ранит вас.
skirmish-pass-about = { $moment } При пасе карты останутся у вас.
skirmish-keep-your-cards = оставить карты себе
skirmish-card = { $moment } { $card }: { $does }.
skirmish-card-damage = нанести сопернику урон { $amount }
skirmish-card-push = оттолкнуть соперника на { skirmish-cells }
skirmish-card-pull = притянуть соперника на { skirmish-cells }
skirmish-card-stun = сопернику -{ skirmish-paws }
skirmish-card-shield = уменьшить урон на { $amount }
skirmish-card-retreat = отскочить на { skirmish-cells }

## A seat. $states is a list of the messages that follow.

skirmish-cat = { $name }: { $states }. { $cards }
skirmish-has-health = здоровье { $health } из { $most }
skirmish-has-a-shield = щит { $amount }
skirmish-must-sit-out = пропуск раунда
skirmish-is-out = { $name } выбывает: жизней нет.

## What a move would do. $what is an ability's name, or the first of these.

skirmish-walk-cells = Пройти { skirmish-cells }
skirmish-forecast = { $what }: сюда. В запасе будет { skirmish-paws }.
skirmish-forecast-of-harm = { $what }: { $fates }. В запасе будет { skirmish-paws }.
skirmish-will-defeat = { $name } упадёт
skirmish-will-hit = { $name } потеряет { $lost }
skirmish-will-stun = { $name } получит шок
skirmish-will-pull = { $name } окажется ближе
skirmish-will-push = { $name } отлетит

## Why a move is refused

skirmish-must-choose = сначала { $name } выбирает героя
skirmish-must-react = сейчас { $name } играет карту ответа или пасует
skirmish-must-act = сейчас { $name } идёт, применяет умение или заканчивает ход
skirmish-taken = { $name } уже в игре
skirmish-no-such-ability = { $name } такого не умеет
skirmish-at-home = из домика действовать нельзя; сначала выйдите
skirmish-must-leave-home = сначала { $name } выходит из домика
skirmish-too-dear = цена - { skirmish-paws }, а { $name } может потратить только { $left }
skirmish-cooling = { $rounds ->
    [one] умение вернётся через { $rounds } раунд
    [few] умение вернётся через { $rounds } раунда
   *[many] умение вернётся через { $rounds } раундов
}
skirmish-into-a-home = в домик нельзя ни входить, ни целиться
skirmish-obstacle = на { $cell } препятствие: { $kind }
skirmish-occupied = на { $cell } стоит { $name }
skirmish-off-the-map = { $cell } за пределами поля
skirmish-no-way = до { $cell } не пройти
skirmish-not-a-step = { $cell } не рядом с предыдущей клеткой
skirmish-out-of-range = { $least ->
    [1] не достать: дальность { $most }
   *[other] не достать: дальность от { $least } до { $most }
}
skirmish-out-of-sight = обзор закрыт препятствием
skirmish-nobody-there = это никого не заденет
skirmish-unhurt = { $name } и так в полном здравии
skirmish-not-in-hand = { $name } не держит такой карты
skirmish-only-when-attacked = эту карту играют, когда вас атакуют
skirmish-only-when-hurt = эту карту играют после того, как вас ранили
skirmish-only-when-approached = эту карту играют, когда соперник встаёт рядом с вами
skirmish-rival-out-of-reach = соперник должен быть на виду и не дальше { $range }
skirmish-no-room-to-retreat = отступать некуда

## The log

skirmish-log-chooses = Игрок { $number }: { $name }.
skirmish-log-dealt = Карты ответа розданы.
skirmish-log-sits-out = { $name } пропускает раунд.
skirmish-log-rain = С краёв надвигается дождь!
skirmish-log-rain-stops = Дождь кончился.
skirmish-log-walks = { $name } проходит { skirmish-cells }.
skirmish-log-pushed = { $name } отлетает на { skirmish-cells }.
skirmish-log-pulled = { $name } на крючке: тянут на { skirmish-cells }.
skirmish-log-retreats = { $name } отскакивает на { skirmish-cells }.
skirmish-log-uses = { $name }: «{ $ability }»!
skirmish-log-reacts = { $name } отвечает: «{ $card }»!
skirmish-log-blocks = { $name } отбивает щитом весь урон ({ $blocked }).
skirmish-log-hurt = { $name } получает урон { $lost }.
skirmish-log-bumped = { $name } врезается: урон { $lost }.
skirmish-log-soaked = { $name } мокнет: урон { $lost }.
skirmish-log-stunned = { $name } в шоке: -{ skirmish-paws }.
skirmish-log-heals = { $name } лечится на { $health }.
skirmish-log-shielded = { $name } получает щит { $shield }.
skirmish-log-misses = Мимо!
skirmish-log-defeat = { $name } в нокауте, { $by } торжествует!
skirmish-log-goes-home = { $name } отдыхает в домике.
skirmish-log-draws = { $name } берёт карту «{ $card }».
