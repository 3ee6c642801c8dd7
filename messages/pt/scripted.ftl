# Board games whose rules are a script.

scripted-seat = { $symbol ->
    [circle] Vermelho
    [triangle] Azul
    [square] Verde
    [hexagon] Roxo
    [star] Dourado
   *[heart] Rosa
}
scripted-seats = este jogo é para no mínimo { $fewest } jogadores e no máximo { $most }
scripted-not-now = as jogadas agora são { $moves }{ $has_more ->
    [yes] , ...
   *[no] { "" }
}
scripted-cannot-play = Não pode ser jogada agora.
scripted-done = Pronto
scripted-plays = Joga { $name }.
scripted-picks = Escolha isto, e depois o que fazer.
scripted-log-plays = { $name } joga { $chosen }.
scripted-log-moves = { $name } joga.
scripted-score = { $name }: { $score }
scripted-points = Pontos: { $score }
