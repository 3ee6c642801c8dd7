# «Эволюция». Названия свойств и фаз взяты из правил игры. Клички и имена игроков не склоняются.

## Свойства и карты

evolution-trait = { $face ->
    [flight] Полёт
    [intellect] Интеллект
    [ambush] Засада
    [metamorphosis] Метаморфоза
    [viviparous] Живорождение
    [trematode] Трематода
    [carnivorous] Хищник
    [swimming] Водоплавающее
    [high-body-weight] Большое
    [camouflage] Камуфляж
    [burrowing] Норное
    [shell] Раковина
    [running] Быстрое
    [mimicry] Мимикрия
    [tail-loss] Отбрасывание хвоста
    [ink-cloud] Чернильное облако
    [poisonous] Ядовитое
    [anglerfish] Удильщик
    [sharp-vision] Острое зрение
    [parasite] Паразит
    [scavenger] Падальщик
    [piracy] Пиратство
    [grazing] Топотун
    [hibernation] Спячка
    [specialization-a] Специализация А
    [specialization-b] Специализация В
    [symbiosis] Симбиоз
    [communication] Взаимодействие
    [cooperation] Сотрудничество
   *[fat-tissue] Жировой запас
}
evolution-short-trait = { $face ->
    [tail-loss] Отброс хвоста
    [ink-cloud] Черн. облако
    [specialization-a] Специализ. А
    [specialization-b] Специализ. В
   *[other] { evolution-trait }
}
evolution-with-its-cost = { $cost ->
    [0] { $face }
   *[other] { $face } (+{ $cost } к еде)
}
evolution-either-cost = { $first } или { $second }
evolution-copies = { $copies ->
    [1] { $name }
   *[other] { $name } x{ $copies }
}
evolution-pair = { $face } с { $partner }
evolution-symbiosis = { $is_the_ward ->
    [yes] Симбиоз: под защитой { $partner }
   *[no] Симбиоз: защищает { $partner }
}
evolution-hidden-anglerfish = Скрытый Удильщик
evolution-full-fat-tissue = полный Жировой запас
evolution-empty-fat-tissue = пустой Жировой запас
evolution-explained = { $name }: { $brief }.
evolution-traits = { $names }.
evolution-any-card = Любую карту можно сыграть как животное.
evolution-cards = { $cards ->
    [one] { $cards } карта
    [few] { $cards } карты
   *[many] { $cards } карт
}
evolution-more = ещё { $count }
evolution-fat-tissues = Жир. запас x{ $copies }
evolution-plain = без свойств
evolution-protects = { $is_to_the_right ->
    [yes] Симбиоз >
   *[no] < Симбиоз
}
evolution-points = { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[many] { $points } очков
}

## Животные и игроки

evolution-whose = { $animal } ({ $name })
evolution-animal = { $animal }: { $hunger }.
evolution-is-asleep = в спячке
evolution-is-fed = накормлено
evolution-is-hungry = { $food ->
    [0] нужно еды: { $need }
   *[other] съедено { $food } из { $need }
}
evolution-has-fat = жира: { $fat }
evolution-is-closed = в раковине
evolution-is-poisoned = отравлено
evolution-seat = { $name }: { $animals ->
    [one] { $animals } животное
    [few] { $animals } животных
   *[many] { $animals } животных
}, { evolution-points }, { evolution-cards } в руке, { $discards } в сбросе.
evolution-goes-first = Начинает этот раунд.
evolution-has-passed = Пасует.
evolution-seat-first = первый ход
evolution-seat-passed = пас
evolution-vacant = Новое

## Меню новой игры

evolution-new-game = НОВАЯ ИГРА
evolution-heading = { $is_a_sandbox ->
    [yes] ПЕСОЧНИЦА
   *[no] ЭВОЛЮЦИЯ: ПРОИСХОЖДЕНИЕ ВИДОВ
}
evolution-preview =
    { evolution-cards } на { $players } игроков
    Еды за раунд: от { $least } до { $most }
evolution-no-seat = { $name }: нет места. Впятером и вшестером играют с дополнением «Время летать», а в песочнице своё число игроков.
evolution-expansion = Карты
evolution-base-game = Базовый набор
evolution-base-game-about = Девятнадцать свойств базового набора. От двух до четырёх игроков.
evolution-time-to-fly = Время летать
evolution-time-to-fly-about = Дополнение: ещё десять свойств и до шести игроков.
evolution-deck = Колода
evolution-full-deck = Вся: { evolution-cards }
evolution-full-deck-about = Когда колода кончится, играется последний раунд.
evolution-half-deck = Половина: { evolution-cards }
evolution-half-deck-about = Каждой карты вдвое меньше, и партия короче.
evolution-sandbox = Песочница
evolution-no-sandbox = Нет
evolution-no-sandbox-about = Обычная партия. В песочнице игра идёт с позиции, которую вы выберете или расставите.
evolution-arrange = Расставить самим
evolution-arrange-about = Разложите любых животных, свойства, карты и кубики и играйте с этого места.
evolution-position = { CAPITAL($name) }
evolution-position-about = Позиция, чтобы опробовать свойства. { $about }

## Верхняя полоса и итог

evolution-phase-sandbox = ПЕСОЧНИЦА
evolution-phase-development = ФАЗА РАЗВИТИЯ
evolution-phase-bank = КОРМОВАЯ БАЗА
evolution-phase-feeding = ФАЗА ПИТАНИЯ
evolution-phase-extinction = ВЫМИРАНИЕ
evolution-phase = { $is_the_last ->
    [yes] ПОСЛЕДНИЙ РАУНД: { $phase }
   *[no] { $phase }
}
evolution-banner = { $is_asked ->
    [yes] ВАШ ХОД, { UPPER($name) }
   *[no] ХОДИТ { UPPER($name) }
}
evolution-deck-name = КОЛОДА
evolution-round-name = РАУНД
evolution-bank-has = Красных фишек еды в кормовой базе: { $food }.
evolution-bank-is-unrolled = Кормовую базу определят кубики, когда все спасуют в фазе развития.
evolution-deck-has = { $cards ->
    [0] Колода пуста, так что это последний раунд.
   *[other] В колоде { evolution-cards }. Когда она кончится, играется последний раунд.
}
evolution-task = { $task ->
    [look] Откройте карты, чтобы ходить
    [development] Сыграйте карту или спасуйте
    [face] Выберите: животное или свойство
    [host] Выберите, кому дать свойство
    [partner] Выберите второго в паре
    [pass] Точно пасуете?
    [feeding] Еда, атака или свойство
    [famine] Еды нет: свойство или пас
    [free] Ещё свойство или конец хода
    [eater] Выберите, кого накормить
    [prey] Выберите добычу
    [victim] Выберите, у кого отнять еду
    [fat] Выберите, сколько жира сжечь
    [drop] Выберите, что сбросить
    [decoy] Выберите хищнику новую цель
    [ambush] Нападите из засады или ждите
    [ignore] Выберите, что обойти
    [chain] Выберите, какая пара ест дальше
    [scavenger] Выберите, какой Падальщик ест
   *[arranging] Расставьте всё и жмите НАЧАТЬ
}
evolution-task-action = Что сделает { $animal }?
evolution-task-defend = На { $animal } напали: защищайтесь
evolution-backs = { $name }: карты лежат рубашкой вверх.
evolution-backs-none = { $name }: в руке нет карт.
evolution-backs-wanted =
    { $name }, нажмите { KEY("A") }, чтобы открыть карты.
    Остальные, отвернитесь!
evolution-backs-question =
    { $name }, нажмите { KEY("A") }: вам секретный вопрос.
    Остальные, отвернитесь!
evolution-backs-unneeded =
    { evolution-backs }
    В фазе питания они не нужны.
    Чтобы посмотреть, выберите их.
evolution-points-for = { $column ->
    [animals] Животные
    [traits] Свойства
    [food] Еда
   *[total] Всего
}
evolution-scoring = Животное 2, свойство 1, доп. еда 1
evolution-tie = Очков поровну. В сбросе: { $first } и { $second }

## Пас

evolution-key-begin = НАЧАТЬ
evolution-key-end = ГОТОВО
evolution-key-pass = ПАС
evolution-end-about = Заканчивает ваш ход. В фазе питания вы остаётесь.
evolution-pass-development = Больше не играть карт в этом раунде. Остальные останутся в руке.
evolution-pass-feeding = Больше не ходить в этой фазе питания.
evolution-sure-development = До следующего раунда вы не сыграете ни одной карты.
evolution-sure-feeding = { $hungry ->
    [0] В этом раунде вы больше не ходите.
    [one] В этом раунде вы больше не ходите, а у вас { $hungry } голодное животное.
    [few] В этом раунде вы больше не ходите, а у вас { $hungry } голодных животных.
   *[many] В этом раунде вы больше не ходите, а у вас { $hungry } голодных животных.
}
evolution-yes-pass = Да, пас
evolution-go-back = Нет, назад
evolution-go-back-about = Возвращает к вашему ходу.

## Вторая строка плитки

evolution-note-on = на { $animals }
evolution-note-with = с { $animal }
evolution-note-to = на { $animal }
evolution-note-from-to = { $from } > { $to }
evolution-note-full = полный
evolution-note-empty = пустой
evolution-note-free = сверх хода

## Розыгрыш карты

evolution-new-animal = Новое животное
evolution-new-animal-about = Карта ложится рубашкой вверх как новое животное. Ему нужна 1 фишка еды, и оно приносит 2 очка.
evolution-needs-a-host = { $on_a_rival ->
    [yes] { $is_a_pair ->
        [yes] Нужны два животных одного соперника.
       *[no] Нужно животное соперника.
    }
   *[no] { $is_a_pair ->
        [yes] Нужны два ваших животных.
       *[no] Нужно ваше животное.
    }
}
evolution-play-here = Сыграть сюда.
evolution-play-the-trait-here = Сыграть сюда свойство «{ $face }».
evolution-choose-the-protector = Сначала выберите симбионта-защитника.
evolution-choose-the-ward = Отдать его под защиту { $first }.
evolution-choose-the-first = Выберите первого в паре для свойства «{ $face }».
evolution-choose-the-partner = Связать его с { $first } свойством «{ $face }».
evolution-join-them = Связать
evolution-read-about = Показывает крупно, с полным текстом каждого свойства.

## Питание

evolution-take-food = Взять фишку
evolution-take-food-about = Красных фишек в кормовой базе: { $food }. Дайте одну своему животному.
evolution-feed-it = Накормить
evolution-feed-it-about = Дать ему 1 красную фишку.
evolution-eat = Поесть
evolution-eat-about = { $is_fed ->
    [yes] Берёт 1 красную фишку из кормовой базы и откладывает в жир.
   *[no] Берёт 1 красную фишку из кормовой базы.
}
evolution-attack = Напасть
evolution-attack-about = { $has_prey ->
    [yes] Нападает на другое животное. Добыча даёт 2 синие фишки.
   *[no] Напасть не на кого. Выберите, чтобы узнать почему.
}
evolution-attack-it = Напасть
evolution-attack-it-about = { $is_your_own ->
    [yes] Напасть на своё животное?
   *[no] Напасть на него.
}
evolution-takes-intellect = Понадобится Интеллект.
evolution-use = { $face ->
    [fat-tissue] Сжечь жир
    [metamorphosis] Метаморфоза
    [piracy] Отнять еду
    [grazing] Вытоптать
    [hibernation] В спячку
    [shell] Взять Раковину
   *[specialization] Специализация
}
evolution-use-about = { $face ->
    [fat-tissue] Превращает жир в синие фишки еды.
    [metamorphosis] Сбрасывает свойство и получает 1 синюю фишку.
    [piracy] Отнимает 1 фишку у другого голодного животного.
    [grazing] Уничтожает 1 фишку кормовой базы.
    [hibernation] Засыпает и в этом раунде считается накормленным.
    [shell] Надевает свободную Раковину.
   *[specialization] Получает 1 синюю фишку.
} { $is_free ->
    [yes] Ход на это не тратится.
   *[no] Это ваше основное действие.
}
evolution-rob-it = Отнять еду
evolution-rob-it-about = Отнять у него 1 фишку еды.
evolution-burn = Сжечь { $fat }
evolution-burn-about = Превращает жир в синие фишки еды: { $fat }.
evolution-drop-for-food = За 1 синюю фишку сбросить: { $card }.

## Вопросы по ходу игры

evolution-no = Нет
evolution-reaches = { $animal } тянется за красной фишкой.
evolution-yours-reaches = Ваше животное { $animal } тянется за красной фишкой.
evolution-ambush-about = Пусть { $animal } нападёт прямо сейчас.
evolution-no-ambush-about = Пусть ест.
evolution-attacks-yours = { $animal } нападает на ваше животное { $target }.
evolution-spring = Открыться
evolution-spring-about = Открыть Удильщика { $animal }: он сорвёт атаку и нападёт в ответ.
evolution-no-spring-about = Не открывать Удильщика. Атака продолжится.
evolution-nothing-to-spring = Удильщика у вас нет. Вас всё равно спрашивают, чтобы никто не догадался.
evolution-anglerfish-turns = Ваш Удильщик бросается на { $animal }.
evolution-may-outwit = Интеллект может обойти одно свойство у { $animal }.
evolution-ignore = Обойти: { $card }.
evolution-ignore-nothing-about = Приберечь Интеллект.
evolution-chain-about = Сработало несколько парных свойств, и порядок выбираете вы. { $face } с { $from }: { $to } { $gift ->
    [nothing] ничего не получит, ведь симбионт ещё голоден
    [communication] получит 1 красную фишку из базы
   *[cooperation] получит 1 синюю фишку
}.
evolution-share-about = Следующим еду получит это животное.
evolution-scavenge-about = Один Падальщик получит 1 синюю фишку. Этот?
evolution-run = Убежать
evolution-run-about = Бросить кубик: при 4, 5 или 6 оно убежит.
evolution-mimic = Мимикрия
evolution-mimic-about = Направить хищника на другое ваше животное.
evolution-decoy-about = Направить хищника сюда.
evolution-lose-a-trait = Сбросить хвост
evolution-lose-a-trait-about = Спастись, сбросив свойство. Хищник получит 1 синюю фишку.
evolution-drop-to-escape = Спастись, сбросив: { $card }.
evolution-close-up = Спрятаться
evolution-close-up-about = До конца раунда оно в безопасности, но есть не сможет.
evolution-ink-about = Сорвать атаку. Хищник сможет напасть снова в другой ход.
evolution-give-up = Сдаться
evolution-give-up-about = Его съедят.

## Крупный план

evolution-a-card = КАРТА
evolution-a-card-note = Её можно сыграть одним из этих способов.
evolution-or-an-animal = Или новое животное
evolution-or-an-animal-text = Любую карту можно положить рубашкой вверх как животное. { evolution-no-traits-text }
evolution-a-trait = СВОЙСТВО
evolution-trait-heading = { $cost ->
    [0] { $name }
   *[other] { $name }: +{ $cost } к еде
}
evolution-used-trait = { $name } (использовано)
evolution-brief = { CAPITAL($brief) }.
evolution-animal-note = { $has_slept ->
    [yes] { CAPITAL($hunger) }. Спало в прошлом раунде.
   *[no] { CAPITAL($hunger) }.
}
evolution-no-traits = Свойств пока нет
evolution-no-traits-text = Каждый раунд ему нужна 1 фишка еды. Если оно доживёт до конца игры, то принесёт 2 очка.
evolution-the-bank = КОРМОВАЯ БАЗА
evolution-the-bank-note = Красных фишек: { $food }.
evolution-feeding = Питание
evolution-feeding-text = В свой ход дайте животному 1 красную фишку или примените свойство. Пока в кормовой базе есть еда, а ваше животное может есть, пасовать нельзя. Голодное животное в конце раунда вымирает.
evolution-red-and-blue = Красные и синие фишки
evolution-red-and-blue-text = Красные фишки нарисованы яблоками: их берут из кормовой базы. Синие нарисованы кристаллами: их дают свойства. И те и другие кормят животное и убираются после каждого раунда.
evolution-fat = Жир
evolution-fat-text = Жир нарисован каплей. Это лишняя еда: она хранится в Жировом запасе из раунда в раунд и никого не кормит, пока вы её не сожжёте.
evolution-the-deck = КОЛОДА
evolution-the-deck-note = В колоде { evolution-cards }. Здесь все свойства этой партии.
evolution-discards = В сбросе { evolution-cards }
evolution-hidden-discards = { $cards ->
    [0] Сброс пуст
   *[other] Сброс закрыт
}
evolution-discards-text = Погибшие животные и сброшенные свойства уходят в сброс хозяина, и смотреть его может только он. При равенстве очков побеждает тот, у кого сброс больше.

## Почему так ходить нельзя

evolution-not-now = { $task ->
    [development] сейчас надо сыграть карту или спасовать
    [feeding] сейчас надо кормить, применить свойство или закончить
    [ambush] сейчас надо решить, нападать ли из засады
    [anglerfish] сейчас надо решить, открывать ли Удильщика
    [ignore] сейчас надо назвать свойство, которое обойти
    [defence] сейчас надо выбрать защиту
    [chain] сейчас надо выбрать, какое парное свойство даст еду
    [scavenger] сейчас надо выбрать Падальщика
   *[arranging] сейчас надо расставить позицию
}
evolution-barred = свойство «{ $face }» защищает { $animal }: { $barrier ->
    [swimming] напасть может только водоплавающий хищник
    [high-body-weight] напасть может только большой хищник
    [camouflage] хищнику нужно Острое зрение
    [burrowing] животное накормлено и сидит в норе
    [flight] у хищника должно быть меньше свойств, чем у добычи
    [shell] в этом раунде она закрыта
   *[symbiosis] пока жив симбионт, напасть нельзя
}
evolution-no-such-animal = животного { $animal } нет
evolution-not-yours = { $animal } — не ваше животное
evolution-itself = для этого нужно другое животное
evolution-lacks = у { $animal } нет свойства «{ $face }»
evolution-no-such-card = у { $animal } нет такой карты «{ $face }»
evolution-used = свойство «{ $face }» у { $animal } в этом раунде уже использовано
evolution-not-in-hand = у вас нет карты «{ $card }»
evolution-not-on-the-card = на этой карте нет свойства «{ $face }»
evolution-only-an-animal = Удильщика играют только как животное
evolution-only-on-a-rival = свойство «{ $face }» играют только на животных соперника
evolution-has-it-already = у { $animal } уже есть свойство «{ $face }»
evolution-excluded = свойства «{ $face }» и «{ $other_face }» несовместимы
evolution-needs-a-pair = свойство «{ $face }» связывает двух животных одного игрока
evolution-not-a-pair = свойство «{ $face }» играют на одно животное
evolution-shared-already = у { $animal } и { $other } уже есть общее свойство «{ $face }»
evolution-main-action-taken = основное действие в этом ходу уже сделано
evolution-must-feed = в кормовой базе есть еда, и { $animal } может есть: надо кормить или сделать другое основное действие
evolution-has-acted = вы уже действовали, так что закончите ход
evolution-has-not-acted = вы ещё не действовали, так что пасуйте
evolution-empty-bank = кормовая база пуста
evolution-full = животное { $animal } накормлено, и места для жира нет
evolution-fed = животное { $animal } накормлено
evolution-asleep = { $animal } в спячке и не может есть
evolution-closed = { $animal } сидит в Раковине и не может есть
evolution-waiting = из-за Симбиоза { $animal } не может есть, пока не накормлен симбионт { $other }
evolution-no-fat = у { $animal } нет жира
evolution-too-much-fat = { $animal } может сжечь жира от 1 до { $most }
evolution-costly = Метаморфоза не сбрасывает свойство «{ $face }»: оно требует еды
evolution-no-room-after = без этой карты у { $animal } не будет места для еды
evolution-not-unique = у { $animal } тоже есть свойство «{ $face }»
evolution-no-loose-shell = свободной Раковины нет
evolution-has-grazed = в этом ходу { $animal } больше топтать не может
evolution-nothing-to-steal = у { $animal } нечего отнять
evolution-slept-last-round = животное { $animal } спало в прошлом раунде
evolution-no-sleep-in-the-last-round = в последнем раунде впадать в спячку нельзя
evolution-not-waiting = такое парное свойство сейчас еды не даёт
evolution-no-teeth = { $animal } — не Хищник
evolution-has-attacked = в этом раунде { $animal } больше нападать не может
evolution-hunts-only-swimmers = водоплавающий хищник охотится только на водоплавающих
evolution-barred-twice = свойства «{ $face }» и «{ $other_face }» защищают { $animal }, а Интеллект обходит только одно
evolution-has-ambushed = у { $animal } уже была попытка на этой фишке
evolution-cannot-spring = { $animal } — не скрытый Удильщик без свойств
evolution-must-spring = Удильщик, на которого напали, обязан открыться
evolution-must-ignore = Удильщик обязан назвать свойство
evolution-ignored = хищник обходит свойство «{ $face }»
evolution-has-run = в этой атаке у { $animal } уже был бросок
evolution-trematode-stays = Трематоду сбросить нельзя
evolution-too-sudden = от Засады в Раковине не спрятаться
evolution-must-defend = сначала надо применить свойство «{ $face }»
evolution-none-left = подходящей карты в колоде не осталось
evolution-no-room = больше нет места
evolution-nothing-to-remove = убирать нечего
evolution-only-in-feeding = красные и синие фишки лежат на столе только в фазе питания

## Журнал

evolution-log-round = { $is_the_last ->
    [yes] Раунд { $round }, последний. Начинает { $name }.
   *[no] Раунд { $round }. Начинает { $name }.
}
evolution-log-makes = { $name } создаёт животное: { $animal }.
evolution-log-plays = { $name } играет «{ $face }» на { $host }.
evolution-log-pair = { $name } играет «{ $face }» на { $host } и { $partner }.
evolution-log-symbiosis = { $name } играет «Симбиоз»: { $host } защищает { $ward }.
evolution-log-passes = { $name } пасует.
evolution-log-bank = Питание. Кормовая база: { $sum } = { $food }.
evolution-log-meal = { $fat ->
    [0] { $animal } { $meal }.
   *[other] { $animal } { $meal }, в жир: { $fat }.
}
evolution-log-eats = ест
evolution-log-eats-by-communication = ест по Взаимодействию
evolution-log-eats-a-kill = получает за добычу { $tokens ->
    [one] { $tokens } синюю
    [few] { $tokens } синие
   *[many] { $tokens } синих
}
evolution-log-scavenges = доедает падаль: 1 синяя
evolution-log-eats-by-a-trait = получает 1 синюю за «{ $face }»
evolution-log-burns = { $animal } сжигает жир: { $fat }.
evolution-log-grazes = { $animal } вытаптывает 1 фишку.
evolution-log-robs = { $animal } отнимает еду у { $other }.
evolution-log-hibernates = { $animal } впадает в спячку.
evolution-log-takes-a-shell = { $animal } берёт свободную Раковину.
evolution-log-drops = { $escapes ->
    [yes] { $animal } спасается и теряет: { $card }.
   *[no] { $animal } сбрасывает: { $card }.
}
evolution-log-birth = У { $animal } рождается { $young }.
evolution-log-deck-runs-out = Колода пуста, это последний раунд. Никто не спит.
evolution-log-attacks = { $animal } нападает на { $other }.
evolution-log-ambushes = { $animal } нападает из засады на { $other }.
evolution-log-strikes-back = { $animal } нападает в ответ на { $other }.
evolution-log-springs = { $animal } — Удильщик! Атака сорвана.
evolution-log-foiled = { $animal } не может достать { $other }.
evolution-log-ignores = { $animal } обходит «{ $face }» у { $target }.
evolution-log-runs = { $escapes ->
    [yes] На кубике { $die }: { $animal } убегает.
   *[no] На кубике { $die }: { $animal } не успевает убежать.
}
evolution-log-mimics = { $animal } переводит атаку на { $other }.
evolution-log-closes = { $animal } прячется в Раковину.
evolution-log-inks = { $animal } скрывается в Чернильном облаке.
evolution-log-kills = { $animal } съедает { $other }.
evolution-log-poisoned = { $animal } получает отравление.
evolution-log-extinction = { $all_live ->
    [yes] Вымирание. Выживают все.
   *[no] Вымирание.
}
evolution-log-dies = { $of_poison ->
    [yes] { $animal } гибнет от яда.
   *[no] { $animal } гибнет от голода.
}
evolution-log-draws = { $name } берёт { $cards ->
    [one] { $cards } карту
    [few] { $cards } карты
   *[many] { $cards } карт
}.
