site-your-turn = Ваш ход
site-your-turn-at = Ваш ход: { $game }
site-notify = Сообщать о моём ходе
site-server-away = Сервер недоступен. Пробуем снова…
