# What the console says of the buttons and options that every board game has.

control-move-cursor = Mover o cursor
control-choose = Escolher
control-back-undo = Voltar, desfazer
control-new-game = Nova partida
label-pace = Ritmo
label-pace-slow = Lento
label-pace-normal = Normal
label-pace-fast = Rápido
about-pace = A rapidez com que as jogadas são mostradas.
label-menus = Preparação e avisos de vez
about-menus = Se desligar, o jogo começa na hora e não espera entre as vezes.
label-music = Música
