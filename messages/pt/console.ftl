# The console, in the Portuguese of Brazil. The English file says where each message is shown.

## Keys and buttons

console-control = { $control ->
    [up] Cima
    [down] Baixo
    [left] Esquerda
    [right] Direita
    [a] Agir
    [b] Voltar
    [game-a] Jogo A
    [game-b] Jogo B
    [time] Hora
    [alarm] Alarme
    [reset] Zerar
    [menu] Menu
    [rewind] Retroceder
    [fast-forward] Acelerar
    [slow-motion] Câmera lenta
    [screenshot] Foto da tela
    [gif] GIF
    [mute] Sem som
   *[full-screen] Tela cheia
}

console-key = { $key ->
    [Escape] Esc
    [Space] Espaço
    [Up] Cima
    [Down] Baixo
    [Left] Esquerda
    [Right] Direita
    [arrows] setas
    [keyboard] teclado
    [gamepad] controle
    [dpad-up] Cima
    [dpad-down] Baixo
    [dpad-left] Esquerda
    [dpad-right] Direita
    [stick-up] Alav. cima
    [stick-down] Alav. baixo
    [stick-left] Alav. esq.
    [stick-right] Alav. dir.
   *[other] { $key }
}

console-hint-play = Jogar
console-hint-choose = Escolher
console-hint-switch = Mudar
console-hint-next = Próximo
console-hint-back = Voltar

## Numbers and dates

console-of = { $number } de { $total }
console-percent = { $percent }%
console-score = Pontos: { $score }
console-date-and-score = { $date }, { $score } pts
console-score-with-no-date = { $score } pts
console-date = { $day } { $month ->
    [1] jan
    [2] fev
    [3] mar
    [4] abr
    [5] mai
    [6] jun
    [7] jul
    [8] ago
    [9] set
    [10] out
    [11] nov
   *[12] dez
} { $time }
console-date-in-full = { $weekday ->
    [1] Segunda
    [2] Terça
    [3] Quarta
    [4] Quinta
    [5] Sexta
    [6] Sábado
   *[7] Domingo
}, { $day } de { $month ->
    [1] janeiro
    [2] fevereiro
    [3] março
    [4] abril
    [5] maio
    [6] junho
    [7] julho
    [8] agosto
    [9] setembro
    [10] outubro
    [11] novembro
   *[12] dezembro
} de { $year }, { $time }

## The shelf

console-window-title = { $title } - Glasshouse
console-shelf-continue = CONTINUAR
console-shelf-players = { $most ->
    [one] { $players } jogador
   *[other] { $players } jogadores
}
console-shelf-broken = Este cartucho não carrega.
console-shelf-waiting = Em andamento: { $game }
console-shelf-no-best = Ainda não há recorde
console-shelf-best = { $is_helped ->
    [yes] Recorde: { $scores } (* com ajuda)
   *[no] Recorde: { $scores }
}
console-open = Abrir
console-open-note = Procure outro cartucho nas suas pastas, ou adicione uma pasta de jogos do MAME.
console-folder-up = Subir uma pasta
console-folder-home = Pasta pessoal
console-not-opened = Não abriu
console-no-folders = Sem pastas
console-no-folders-text = Os testes de um cartucho não podem ver as pastas.

## The pause menu

console-paused = Pausa
console-resume = Continuar
console-resume-note = Volte ao jogo.
console-restart = Reiniciar
console-restart-note = Desliga e liga de novo.
console-shelf = Estante
console-shelf-note = Escolha outro cartucho.
console-quit = Sair
console-quit-note = Fecha o Glasshouse.
console-game-is-kept = O jogo fica guardado para depois.
console-has-stopped = O jogo parou.

## How to play

console-help = Como jogar
console-help-note = As regras e os comandos.
console-help-page = Página
console-help-controls = Comandos
console-help-every-game = Em todos os jogos
console-help-credits = Créditos
console-help-hold = { $control } (segure)
console-help-by-mouse = Menu, com o mouse
console-help-right-click = botão direito
console-help-in-the-menu = no menu

## Saves

console-welcome-back = De volta ao jogo
console-continue = Continuar
console-continue-note = Parou em { $game }.
console-new-game = Novo jogo
console-new-game-note = Ele fica no lugar deste.
console-save = Salvar
console-save-note = Guarde este momento em um espaço.
console-load = Carregar
console-load-note = Volte a um momento que você salvou.
console-slot = { $slot } { $holds }
console-slot-empty = Vazio
console-slot-unreadable = Ilegível
console-slot-undated = Salvo
console-slot-empty-note = Salve aqui.
console-slot-unreadable-note = Não dá para abrir este jogo salvo.
console-slot-nothing-to-load = Não há nada salvo aqui.
console-saved = Salvo no espaço { $slot }
console-not-saved = Não salvou
console-loaded = Jogo carregado
console-not-loaded = Não carregou
console-other-options = { $options }, até você reiniciar

## Questions

console-ok = OK
console-play-on = Continuar jogando
console-go-back = Voltar
console-restart-question = Reiniciar?
console-restart-warning = Esta partida será perdida.
console-load-question = Carregar?
console-load-warning = A partida que você está jogando será perdida.
console-overwrite-question = Salvar por cima?
console-overwrite-warning = Já há um jogo salvo no espaço { $slot }.
console-overwrite = Salvar por cima
console-lose-question = Perder esta partida?
console-nothing-is-kept = Aqui nada fica guardado.
console-lose-for-the-shelf = Sair dela
console-lose-for-another = Abrir
console-end-question = Encerrar a partida?
console-end-warning = { $button } encerra a partida que você está jogando.
console-end-warning-with-use = { $button } ({ $does }) encerra a partida que você está jogando.
console-end = Encerrar
console-press-again = Aperte { $key } de novo e ela acaba.

## Extras

console-extras = Extras
console-extras-note = Retroceder, ritmo, fotos, recordes.
console-rewind = Voltar { $seconds } s
console-rewind-note = Ou segure { $key } no jogo.
console-rewind-no-further = Não dá para voltar mais.
console-rewind-reach = Volta até { $time }
console-not-rewound = Não voltou
console-off-while-secret = Não vale com cartas secretas
console-off-while-shared = Não vale com vários jogadores
console-screenshot-note = Uma imagem deste momento.
console-gif-note = Os últimos dez segundos, animados.
console-press = Apertar { $button }
console-press-note = Como no aparelho.
console-best-games = Recordes
console-best-games-note = Seus recordes e os replays deles.
console-best-game = Jogo { UPPER($game) }
console-best-game-note = { $is_helped ->
    [yes] { "*" } com ajuda. Escolha para assistir.
   *[no] Escolha para assistir ao replay.
}
console-no-score-yet = Ainda não há recorde.

## Replays

console-replay = Replay
console-watch-again = Ver de novo
console-watch-again-note = Desde o começo.
console-stop-watching = Parar de ver
console-stop-watching-note = Volte ao seu jogo.
console-end-of-replay = Fim do replay. { $key }: menu
console-not-in-a-replay = Não vale em um replay.
console-no-replays-are-kept = Aqui os replays não ficam guardados.
console-no-replay = Sem replay

## Settings

console-settings = Ajustes
console-settings-note = Som, imagem, controles e idioma.
console-volume = Volume
console-volume-note = Esquerda abaixa, direita aumenta.
console-mute-note = Nenhum som.
console-full-screen-note = Ocupa o monitor inteiro.
console-view = Vista
console-view-note = Só em Aparelho há botões para clicar.
console-view-handheld = Aparelho
console-view-screens = Só as telas
console-view-side-by-side = Lado a lado
console-contrast = Alto contraste
console-contrast-note = Preto no branco, sem fantasmas.
console-speed = Ritmo
console-speed-note = Recordes em outro ritmo levam um *.
console-rumble = Vibração
console-rumble-note = O controle treme quando você erra.
console-language = Idioma
console-language-note = English, Português, Русский
console-language-system = Automático
console-language-name = Português
console-effects = Efeitos de LCD
console-effects-note = Fundo, fantasma, sombra e rastro.
console-backdrop = Fundo
console-backdrop-note = O desenho colorido atrás do vidro.
console-ghost = Fantasma
console-ghost-note = Segmentos apagados aparecem de leve.
console-shadow = Sombra
console-shadow-note = Segmentos acesos fazem sombra.
console-fade = Rastro
console-fade-note = Os segmentos se apagam devagar.

## Keys and pads

console-devices = Teclas e controles
console-devices-note = Escolha o que cada botão faz.
console-keyboard = Teclado
console-keyboard-note = Vale a posição da tecla, não a letra.
console-pad-note = Vale para todos os deste modelo.
console-no-pad = Nenhum controle
console-no-pad-note = Conecte um quando quiser.
console-binding-note = Escolha e aperte o novo botão.
console-usual-bindings = Voltar ao padrão
console-usual-bindings-note = Desfaz tudo o que você mudou aqui.
console-nothing-changed = Nada foi mudado.
console-new-binding = { $device ->
    [keyboard] Aperte uma tecla
   *[pad] Aperte um botão
}
console-new-binding-text =
    { $device ->
        [keyboard] Aperte a nova tecla para { $control }.
       *[pad] Aperte o novo botão para { $control }.
    }

    Ou espere, e nada muda: { $seconds }
console-only-binding = { $control } só tem { $key }
console-pad-connected = Controle conectado: { $model }
console-pad-disconnected = Controle desconectado: { $model }

## A few words at the top of the window

console-loading = Carregando
console-press-to-play = Aperte { $key } para jogar
console-sound = { $is_mute ->
    [yes] Som desligado
   *[no] Som ligado
}
console-fast = Rápido { $percent }%
console-slow = Lento { $percent }%
console-gone-back = Voltou { $time }
console-no-further-back = Não volta mais
console-too-long-to-replay = Longo demais para repetir inteiro
console-no-window = Não há janela para fechar
console-capture-begun = Desenhando
console-capture-busy = A última captura ainda não terminou
console-capture-nowhere = Não há onde guardar
console-capture-saved =
    { $name } foi salvo
    em { $folder }

## Headings over a fault, and the advice under it

console-file-trouble = Problema com um arquivo
console-cartridge-did-not-load = O cartucho não carregou
console-cannot-resume = Não dá para continuar o último jogo
console-alert-advice = { $key } ou um clique fecha este aviso.
console-edit-failed = O cartucho tem um erro
console-edit-failed-advice = Corrija e salve, e o jogo continua.
console-game-failed = O jogo parou
console-game-failed-advice = { $is_watched ->
    [yes] Corrija e salve, ou aperte { $key } para recomeçar.
   *[no] Aperte { $key } para ligar de novo.
}
