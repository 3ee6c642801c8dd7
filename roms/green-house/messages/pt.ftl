title = Green House
about = Proteja quatro flores das lagartas e das aranhas.
credits =
    Inspirado no Game & Watch de 1982 da Nintendo, da série criada por Gunpei Yokoi.
    A arte, os sons, os tempos e o código daqui são nossos.
how-to-play =
    Lá em cima, as lagartas rastejam pela trepadeira; lá embaixo, as aranhas descem pelas teias. Borrife-as antes que cheguem a uma flor.

    Quanto mais perto você deixa um bicho chegar, mais ele vale: até três pontos. A aranha atingida no caminho apenas recua.

    Cada flor comida é um erro, e três erros acabam com o jogo. Aos 300 pontos os erros são perdoados, e com 999 você vence.

control-walk = Andar
control-climb = Subir, descer
control-spray = Borrifar
control-slow-game = Jogo lento
control-fast-game = Jogo rápido
control-clock = Relógio
control-set-alarm = Alarme

## Options, in the console's menu

label-bonus = Pontos em dobro
about-bonus = Chegar a 300 sem errar dobra os pontos até o próximo erro. O recorde fica marcado com uma estrela.
label-after-loss = Ao perder
label-after-loss-clock = Relógio
label-after-loss-restart = Novo jogo
about-after-loss = O que vem depois de perder: o relógio ou um novo jogo.
