# The adventure engine's own words. A story's `<palavra id="take">` takes the place of `story-take`.

story-play = Играть по-русски
story-begin = Начать
story-keys-on-a-keyboard = Нажми { KEY("A") }, чтобы начать
story-the-end = Конец
story-play-again = Нажми { KEY("GAME A") }, чтобы начать заново.

story-goal = ЦЕЛЬ
story-take = ВОЗЬМИ
story-look = ОСМОТРИ
story-talk = ГОВОРИ
story-combine = СОЕДИНИ

story-hint = Подсказка
story-show = Показать всё
story-language = Сменить язык

story-keys-to-use = { KEY("A") }: выбрать   { KEY("B") }: сумка
story-keys-to-go = { KEY("A") }: идти   { KEY("B") }: сумка
story-keys-for-verbs = { KEY("A") }: сделать   { KEY("B") }: назад
story-keys-in-the-bag = { KEY("A") }: выбрать  { KEY("up", "Вверх") }: сцена
story-keys-in-the-scene = { KEY("A") }: выбрать  { KEY("down", "Вниз") }: сумка
story-keys-to-combine = С чем соединить?
story-keys-to-drag = Перетащи на другую вещь

story-what-to-say = (Что сказать?)
story-keys-to-skip = { KEY("B") }: пропустить
story-keep-playing = Играть дальше

story-cannot-take = Это с собой не унести.
story-cannot-take-person = Люди в мою сумку не помещаются.
story-already-have = Это уже у меня.
story-nothing-to-see = Ничего особенного не вижу.
story-no-answer = Не отвечает.
story-nothing-to-say = Сейчас нам не о чем говорить.
story-cannot-combine = Одно с другим не вяжется.
story-empty-bag = Мне не с чем это соединить.
story-no-hint = Осмотрись и поговори со всеми.

story-notebook = { KEY("GAME B") }: Тетрадь
story-said = Разговоры
story-people = Люди
story-places = Места
story-words = Слова
story-nothing-said = Здесь будет записано всё, что скажут.
story-seen-in = Где искать:
story-seen-here = Что здесь есть:
story-keys-in-the-notebook = { KEY("left", "Влево") }/{ KEY("right", "Вправо") }: раздел    { KEY("up", "Вверх") }/{ KEY("down", "Вниз") }: листать    { KEY("B") }: закрыть

story-question = Вопрос
story-right-answers = Верных ответов
story-start-the-quiz = Нажми { KEY("A") }, чтобы ответить на вопросы.
story-right = Верно!
story-wrong = Не совсем. Верный ответ отмечен галочкой.
story-all-right = Ни одной ошибки. Молодец!
story-some-wrong = С остальными поможет тетрадь.
story-open-the-notebook = Открыть тетрадь
story-answer-again = Ответить ещё раз
story-keys-to-answer = { KEY("up", "Вверх") }/{ KEY("down", "Вниз") }: строка    { KEY("A") }: выбрать
story-keys-to-go-on = { KEY("A") }: дальше
