title = Morro das Pipas
about = Empine alto, corte a linha dos rivais e guarde o vento na manga.
credits = Um jogo dos autores do Glasshouse.
how-to-play =
    Na sua vez, jogue uma carta:

    EMPINE. Ela substitui a sua pipa desse tipo e corta cada pipa rival do mesmo tipo que esteja 1, 2 ou 3 acima. Cada corte vale 4.

    Ou dê a carta ao VENTO, que sobe 1 para esse tipo.

    Depois da última vez, as três cartas de cada mão também viram vento.

    Cada pipa vale então a altura vezes o vento do seu tipo. Sem vento, não vale nada! Ganha quem tiver mais pontos.

label-turns = Vezes de cada
about-turns = Quantas cartas cada um joga.

kind = { $kind ->
    [swallow] Andorinha
    [carp] Carpa
    [dragon] Dragão
   *[sunburst] Sol
}
kite = { kind } { $height }
fly = Empinar
wind = Vento
cards = { $cards ->
    [0] sem cartas
    [one] 1 carta
   *[other] { $cards } cartas
}
says = { $turns ->
    [one] Última vez! O que sobrar na mão vira vento.
   *[other] Faltam { $turns } vezes. A pipa vale altura x vento.
}
says-over = O vento deu a última palavra.

about-card = { kite }. Empine, ou dê ao vento. O vento de { kind } está em { $wind }.
about-deck = O baralho: { cards } para comprar.
about-wind = O vento de { kind } é { $wind }. Cada pipa desse tipo vale a altura vezes isso.
about-basket = Pipas que { $name } cortou: { $kites }. Valem { $points } pontos.
about-empty = { $name } não tem pipa do tipo { kind } no ar.
about-kite = { kite }, de { $name }. Com vento { $wind }, vale { $points }.
about-to-wind = Sobe o vento de { kind } para { $wind }, para todos que têm essa pipa no ar.
about-to-fly = Empina { kite }{ $old ->
    [0] .
   *[other] , no lugar da sua de altura { $old }.
} { $cuts ->
    [0] Não corta nenhuma.
    [one] Corta uma pipa, e vale { $points } pontos!
   *[other] Corta { $cuts } pipas, e vale { $points } pontos!
}

log-deal = { $name } começa.
log-fly = { $name } empina { kite }.
log-wind = { $name } sobe o vento de { kind } para { $wind }.
log-cut = { $name } corta { kind } de { $rival }! +{ $points }
log-kept = { $name } guardou { $first }, { $second } e { $third }.
