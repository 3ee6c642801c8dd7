phones-seat = телефон
phones-help-choosing = { $name } выбирает ход на телефоне...
phones-card = Карта
phones-card-note = в телефоне: { $name }
phones-cards = { $count ->
    [0] Карт нет.
   *[other] Карт в телефоне: { $count }.
}
phones-log-draws = { $name } берёт { $count ->
    [one] { $count } карту
    [few] { $count } карты
   *[many] { $count } карт
}.
phones-set-up-seated = { $name }: играет { $person }, с телефона.
phones-set-up-about = { $name }: игра с телефона. QR-код появится, когда вы уйдёте с этой строки.

phones-title = Телефоны
phones-row-note = Коды и кто подключён.
phones-play-on-note = Коды останутся в меню.
phones-scan = Код: { $name }
phones-scan-note = Отсканируйте телефоном из этой сети.
phones-seat-note = Показать код или сменить игрока.
phones-trouble-note = Повторить или сменить игрока.
phones-connected = Подключён
phones-away = Не подключён
phones-has-a-pad = Играет здесь
phones-new-code = Новый код
phones-new-code-note = Для другого телефона. Старый выйдет.
phones-try-again = Повторить
phones-try-again-note = Снова ждать телефоны.
phones-to-a-phone = С телефона
phones-to-a-phone-note = Место вернётся к телефону.
phones-to-a-pad = Играть здесь
phones-to-a-pad-note = Место займут клавиши или геймпад.
phones-to-a-bot-note = Место займёт бот.
phones-missed = { $name }: телефон не подключён. Откройте в меню пункт Телефоны.

phones-not-here = Здесь телефоны не подключить.
phones-no-network = Нет сети. Нужен тот же Wi-Fi, что у телефонов.
phones-cannot-listen = Порт { $port } занят, или адрес неверный.
phones-trouble = Компьютер не может принять телефоны.

phones-seated = Место за вами. Карты появятся, когда игра начнётся на телевизоре.
phones-wrong-link = Этот код больше не действует. Отсканируйте код на телевизоре: в меню, пункт «Телефоны».
phones-seat-taken = Это место занял другой телефон. Отсканируйте следующий код или выберите «Новый код» в пункте «Телефоны» на телевизоре.
phones-shut-out = У этого места новый код. Он на телевизоре.
phones-seat-given-away = На этом месте больше не играют с телефона.
phones-closed = Телевизор больше не играет с телефонами. Чтобы сыграть снова, отсканируйте новый код.
phones-not-begun = Игра на телевизоре ещё не началась.
phones-paused = Игра на телевизоре приостановлена.
phones-again-on-the-television = Новую игру начинают на телевизоре.
phones-ask-the-television = Это делается на телевизоре: в меню, пункт «Телефоны».
