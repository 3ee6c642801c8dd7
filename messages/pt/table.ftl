# What the board games share.

## Seats and turns

table-banner = VEZ DE { UPPER($name) }
table-round = RODADA
table-game-over = FIM DE JOGO
table-seat-you = você
table-seat-person = pessoa
table-seat-pad = controle { $pad }
table-seat-bot = { $level ->
    [random] aleatório
    [baseline] básico
    [easy] fácil
    [normal] normal
   *[hard] difícil
    [master] mestre
}
table-turn = VEZ DE { UPPER($name) }
table-take-the-pad = Pegue o { KEY("keyboard", "controle") } e aperte { KEY("A") }
# $pad is as in "pad 2".
table-take-your-pad = Pegue o { $pad } e aperte { KEY("A") }
table-another-pad = É a vez de { $name }, em outro controle. Para jogar por { $name } com este, aperte { KEY("B") }.
table-seat-taken = Este controle agora joga por { $name }.
table-wins = { UPPER($name) } VENCEU!
table-draw = EMPATE

## The kit's buttons: the name on each, what pressing it does, and its line of help

table-key-hint = Dica
table-hint = Pedir dica
table-hint-about = O bot difícil mostra o que faria no seu lugar.
table-hint-is = Dica: { $about }
table-undo = Desfazer
table-undo-about = Desfaz a sua última jogada, se ela foi feita depois que { $limit }.
table-nothing-to-undo = Não há jogada para desfazer desde que { $limit }.
table-undo-limit-secrets = outro jogador jogou ou algo oculto foi visto
table-undo-limit-people = outra pessoa jogou ou alguém comprou cartas
table-undo-limit-cards = alguém comprou cartas
table-undo-needs-the-key = Outro jogador já jogou. O botão Desfazer volta mais atrás.
table-undone = A jogada foi desfeita.
table-key-again = De novo
table-again = Jogar de novo
table-again-about = Uma nova partida, com os mesmos jogadores e opções.
table-key-set-up = Opções
table-set-up = Mudar opções
table-set-up-about = Escolha outros jogadores, ou outra partida.
table-look = Ver
table-look-about = Esconde ou mostra o resultado, para ver como a partida terminou.
table-log = Diário
table-read-the-log = Ler o diário
table-read-the-log-about = Tudo o que aconteceu, e o placar.
table-older = Antes
table-older-about = Volta o diário, para o que aconteceu antes.
table-no-older = O diário começa aqui.
table-newer = Depois
table-newer-about = Avança o diário, até o que acabou de acontecer.
table-no-newer = O diário termina aqui.
table-music = { $is_on ->
    [yes] Desligar
   *[no] Ligar
}

## What a key does, in a word or two

table-move = Mover
table-back = Voltar
table-read = Ler
table-hold-to-read = Segure e leia
table-next-page = Próxima
table-close = Fechar
table-ready = Pronto
table-skip = Pular
table-go-on = Continuar
table-result = Resultado
table-no-card = Sem carta
table-take-the-seat = Tomar o lugar

## The help line

table-help-turn = É a vez de { $name }.
table-help-thinking = { $name } está pensando...
table-help-hinting = Procurando uma boa jogada...
table-help-coach = Leia o que o treinador diz e aperte { KEY("A") }.
table-help-page = Aperte { KEY("B") } para voltar à mesa.
table-help-pages = { KEY("Left", "Esquerda") } e { KEY("right", "direita") } viram as páginas.
table-page = { $page } de { $pages }
# $reason is a game's refusal, which has no capital or full stop.
table-refused = { CAPITAL($reason) }.
table-not-yet = Ainda não. Aperte { KEY("B") } para voltar e siga o tracejado vermelho.
table-no-lesson = Este cartucho não tem lição.
table-drop-on-a-choice = Aí não dá. Solte a carta em uma das opções dela, ou em uma casa marcada, se houver.
table-drop-on-a-lit-place = Aí não dá. Solte em um lugar aceso.

## The log

table-log-draw = Empate entre { $names }.
table-log-undo = { $name } desfaz a jogada.
table-log-time-out = Acabou o tempo de { $name }.

## Words that several games use

table-is-over = a partida acabou
table-key-end = Encerrar
table-end-the-turn = Encerrar a vez
table-play-it = Jogar
table-choose = Escolher
table-pass = Passar
table-cards = { $count ->
    [0] Cartas: nenhuma.
   *[other] Cartas: { $cards }.
}
