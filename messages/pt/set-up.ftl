# The set-up menu of the board games.

set-up-start = Começar
set-up-start-about = Começa uma partida com estes jogadores e estas opções.
set-up-lesson = Aprender
set-up-learn = Aprender
set-up-lesson-about = Primeira vez? Um treinador guia você por uma partida curta.
set-up-change = Mudar
set-up-change-or-move = Mudar, mover
set-up-fill-first = Antes, escolha quem joga por { $name }.
set-up-no-room = Sem lugar aqui
set-up-switch = { $is_on ->
    [yes] Sim
   *[no] Não
}

set-up-player = { $kind ->
    [human] Pessoa
    [phone] Celular
    [random] Bot aleatório
    [baseline] Bot básico
    [easy] Bot fácil
    [normal] Bot normal
    [hard] Bot difícil
    [master] Bot mestre
   *[nobody] Ninguém
}
set-up-player-about = { $kind ->
    [human] Uma pessoa joga por { $name }.
    [random] { $name } é um bot que faz qualquer coisa. É só para dar risada.
    [baseline] { $name } é o bot simples que serve de medida para os outros.
    [easy] { $name } é um bot que quase não pensa adiante. Bom para a primeira partida.
    [normal] { $name } é um bot que vê quase todas as suas chances.
    [hard] { $name } é um bot que planeja a vez inteira e tenta prever a sua.
    [master] { $name } é o bot mais forte. Raramente perdoa um erro.
   *[nobody] { $name } fica fora desta partida. Mude aqui para incluir um jogador.
}

set-up-timer = Tempo
set-up-timer-value = { $seconds ->
    [0] Sem limite
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}
set-up-timer-about = { $seconds ->
    [0] Cada um pode pensar o quanto quiser.
   *[other] A vez de uma pessoa termina quando o tempo acaba.
}

set-up-pace = Ritmo
set-up-pace-value = { $value ->
    [slow] Lento
    [fast] Rápido
   *[normal] Normal
}
set-up-pace-about = { $value ->
    [slow] As jogadas aparecem devagar, para ser fácil seguir cada passo.
    [fast] As jogadas aparecem depressa, para quem já conhece o jogo.
   *[normal] A velocidade com que as jogadas aparecem. { KEY("A") } pula para o fim de uma.
}

set-up-pads = Controles
set-up-pads-value = { $value ->
    [each] Um para cada
   *[shared] De mão em mão
}
set-up-pads-about = { $value ->
    [each] Cada pessoa tem um controle, que só funciona na vez dela. O teclado conta como um.
   *[shared] Qualquer controle, o teclado ou o mouse joga por quem está na vez.
}

set-up-music = Música
set-up-music-about = { $is_on ->
    [yes] Uma música toca durante a partida.
   *[no] A música está desligada. Os outros sons continuam.
}
