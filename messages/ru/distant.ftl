distant-seat-here = в сети
distant-seat-away = не в сети
distant-seat-invited = приглашён
distant-seat-stand-in = ходит бот
distant-seat-resigned = вне игры

distant-minutes = { $count }м
distant-hours = { $count }ч
distant-days = { $count }д

distant-a-bot-wins = ПОБЕДИЛ БОТ!
distant-log-had-resigned = { $name } уже вне игры: победа достаётся боту.
distant-log-resigns = { $name } сдаётся.
distant-skip-all = К концу
distant-no-undo = Остальные сразу видят каждый ход, поэтому отменить его нельзя.
distant-again-about = Предлагает реванш. Он начнётся, когда согласятся все.
distant-rematch-asked = Вы предложили реванш. Он начнётся, когда согласятся все.
distant-only-watching = Вы зритель. Реванш могут предложить только игроки.
distant-sending = Отправляем ваш ход...
distant-reconnecting = Нет связи с сервером. Пробуем снова...
distant-waiting-for-a-guest = Ход игрока, который ещё не открыл свою ссылку.
distant-waiting-for-an-absentee = Ход игрока, которого нет в сети. Можно уйти и вернуться позже.
