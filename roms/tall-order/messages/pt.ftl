title = Almoço nas Alturas
about = Estique o pescoço para almoçar. Roda no chip dos minigames de verdade.
credits = Um jogo original dos autores do Glasshouse, em assembly do SM510.
how-to-play =
    Estique-se até uma manga e morda antes que o macaco chegue. Quanto mais perto ele estiver, mais madura ela está: 1, 2, 3 ou 5 pontos.

    Os pássaros voam em linha reta. Abaixe-se quando um chegar ao seu pescoço, ou ele bate em você.

    Manga roubada é um erro, e trombada também. Três erros acabam com o almoço, e a cada 100 pontos um é perdoado.

control-stretch = Esticar
control-duck = Abaixar
control-bite-left = Morder à esq.
control-bite-right = Morder à dir.
control-bite = Morder
control-lunch = Almoço
control-rush-hour = Correria
control-best = Recordes
