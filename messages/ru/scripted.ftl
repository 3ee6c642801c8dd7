# Board games whose rules are a script.

scripted-seat = { $symbol ->
    [circle] Красный
    [triangle] Синий
    [square] Зелёный
    [hexagon] Лиловый
    [star] Золотой
   *[heart] Розовый
}
scripted-seats = игроков в этой игре не меньше { $fewest } и не больше { $most }
scripted-not-now = сейчас есть ходы { $moves }{ $has_more ->
    [yes] , ...
   *[no] { "" }
}
scripted-cannot-play = Сейчас это сыграть нельзя.
scripted-done = Готово
scripted-plays = Ход: { $name }.
scripted-picks = Выберите это, а потом — что с ним сделать.
scripted-log-plays = { $name } ходит: { $chosen }.
scripted-log-moves = { $name } делает ход.
scripted-score = { $name }: { $score }
scripted-points = Очки: { $score }
