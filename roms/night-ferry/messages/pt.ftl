title = Balsa Noturna
about = Leve passageiros por um porto movimentado até o amanhecer.
credits = Um jogo original dos autores do Glasshouse.
how-to-play =
    Espere no cais e os passageiros embarcam. Eles pagam do outro lado: 1 ponto por um, 3 por dois e 6 por três. Quanto mais cheia, mais lenta fica a balsa.

    Um barco cresce ao se aproximar e depois cruza o seu caminho. Bater é um erro, e deixar a fila esperando até alguém ir a nado também. Três erros acabam com a noite.

    A buzina segura os barcos e espanta a neblina. A cada 100 pontos, o sino perdoa um erro e recarrega a buzina. Aos 600, o sol nasce.

control-steer = Navegar
control-horn = Buzina
control-clear-night = Noite clara
control-foggy-night = Com neblina
control-clock = Relógio
control-set-alarm = Alarme

## Options, in the console's menu

label-head-start = Pontos iniciais
about-head-start = Os pontos com que o jogo começa, para treinar. Assim ele não vale recorde.
