# Playing at a server's table. A note has room for 38 letters, a row beside a picture for 17, and a detail for three lines.

## The way to a table

online-title = Online
online-play = Jogar online
online-play-note = Com amigos que estão em outro lugar.
online-set-up-about = Abre este jogo num servidor, com um link para cada pessoa.
online-open = Abrir a mesa
online-open-note = Pessoas: { $people }. Bots: { $bots }.
online-open-about = Você fica com o primeiro lugar e recebe links para enviar: { $others } para jogar e um para assistir.
online-open-alone = Você é a única pessoa. Para chamar alguém, volte e dê outro lugar a uma pessoa.
online-no-person = Nenhum lugar é de uma pessoa. Volte e dê um lugar a uma pessoa.
online-no-files = Um servidor não aceita arquivos. Escolha uma das opções do próprio jogo.
online-limit = Tempo por vez
online-no-limit = Sem limite
online-no-limit-about = Jogue ao vivo ou um lance por dia. Um bot assume o lugar de quem demora uma semana.
online-limit-about = O relógio começa quando todos se sentam. Um bot assume o lugar de quem se atrasa duas vezes seguidas.
online-server = Servidor
online-server-about = Esquerda e direita escolhem entre os servidores que você já usou.
online-has-a-key = A chave dele fica neste aparelho.
online-has-no-key = Sem chave, ele precisa ser aberto.
online-add-a-server = Adicionar um servidor
online-add-a-server-note = Basta digitar uma vez.
online-add-a-server-about = Digite o endereço que "glasshouse serve" mostrou. Os usados com "invite" já estão aqui.
online-type-the-address = Endereço do servidor
online-type-the-link = O link
online-not-an-address = Isso não é um endereço de servidor. Ele é como example.org/#key= seguido de 32 letras e números.
online-not-a-link = Esse link não está completo. Ele é como example.org/t# seguido de 32 letras e números.
online-connecting = Conectando a { $host }...
online-cancel = Cancelar

## What can go wrong. A $cause from the system is in English.

online-not-opened = A mesa não abriu
online-not-joined = Não deu para entrar
online-not-done = Não deu certo
online-left = Desconectado
online-unreachable = Não foi possível falar com o servidor { $host }: { $cause }.
online-no-answer = ele não responde
online-not-understood = A resposta do servidor não faz sentido. Ele é um servidor Glasshouse?
online-no-cartridge = O jogo desta mesa, { $id }, não está instalado aqui. Instale-o ou abra o link num navegador.
online-another-version = O servidor tem outra versão deste jogo. Instale a mesma ou abra o link num navegador.
online-key-not-kept = O lugar não foi ocupado, pois não deu para guardar a chave: { $cause }
online-went-back = O servidor voltou a um momento anterior desta partida. Abra a mesa de novo.
online-no-files-are-kept = Nenhum arquivo é guardado aqui.
online-reconnecting = Sem servidor. Tentando de novo...
online-off = Não vale numa mesa online

## At a table

online-your-turn = Sua vez
online-menu = Mesa online
online-goes-on = O jogo continua
online-leave = Deixar a mesa
online-seat-is-kept = Seu lugar fica guardado.
online-unsent-question = Sair agora?
online-unsent-warning = O servidor não confirmou seu último lance. Talvez você tenha de refazê-lo.
online-extras-note = Uma foto da tela e as vitórias.
online-options-note = Como o jogo aparece para você.
online-who = Quem está aqui
online-who-note = Os jogadores e o tempo que resta.
online-time-left = Tempo restante: { $time }.
online-no-clock = O relógio não está correndo.
online-wants-a-rematch = quer revanche
online-days = { $count ->
    [one] 1 dia
   *[other] { $count } dias
}
online-hours = { $count } h
online-minutes = { $count } min
online-seconds = { $count } s
online-this-table = Esta mesa
online-this-table-note = Bot no lugar, aparelhos, desistir.
online-this-table-note-over = Revanche e o replay.
online-this-table-note-watching = O replay, quando o jogo acabar.
online-stand-in = Deixar um bot jogar por mim
online-stand-in-note = Até você voltar ao seu lugar.
online-take-back = Retomar meu lugar
online-take-back-note = Agora um bot joga por você.
online-device = Outro aparelho
online-device-note = Jogue neste lugar também no celular.
online-device-about = Vale uma vez, por uma hora.
online-shared-seat = Lugar dividido
online-only-for-you = Só para você:
online-to-a-file = Salvar o link
online-resign = Desistir
online-resign-note = Desista da partida. Pede confirmação.
online-resign-question = Desistir?
online-resign-warning = Você perde esta partida, e não dá para desfazer.
online-has-resigned = Você desistiu desta partida.
online-rematch = Revanche
online-rematch-note = Começa quando todos pedirem.
online-rematch-asked = Você já pediu. Faltam os outros.
online-watch = Ver o replay
online-replay-note = A partida inteira, desde o começo.
online-save = Salvar o replay
online-save-note = Num arquivo que qualquer um pode ver.
online-not-over = Fica pronto quando o jogo acabar.
online-invite = Convidar
online-invite-note = Links para jogar e para assistir.
online-watchers = Plateia
online-for-one = Para uma pessoa:
online-only-here = Só neste PC:
online-only-here-note = Outro aparelho não abre este link.
online-for-anyone = Para todos:
online-links-note = Escaneie, ou escolha para salvar.
online-to-the-game = Ir ao jogo
online-to-the-game-note = Os outros podem chegar quando der.
online-invite-later = Os links ficam no menu, em Convidar.

## The player's tables

online-shelf = { $count ->
    [0] Online
   *[other] Online: { $count }
}
online-shelf-about = { $count ->
    [0] Volte a uma mesa em que você tem lugar, ou entre numa pelo link.
    [one] É a sua vez em uma mesa.
   *[other] É a sua vez em { $count } mesas.
}
online-shelf-footnote = Sua vez numa mesa: veja Online, abaixo
online-ribbon = SUA VEZ
online-tables = Suas mesas
online-no-tables = Você não tem lugar em nenhuma mesa. Para abrir uma, escolha Jogar online ao preparar um jogo de tabuleiro.
online-go-to-it = Vá para esta mesa.
online-state-unknown = Vendo...
online-state-unreachable = Sem servidor
online-state-waiting = Aguardando
online-state-over = Fim de jogo
online-with = Com { $others }.
online-guests = { $count ->
    [one] um convidado
   *[other] { $count } convidados
}
online-bots = { $count ->
    [one] um bot
   *[other] { $count } bots
}
online-join = Entrar por um link
online-join-note = Digite um link que você recebeu.
online-join-about = É mais rápido colá-lo num terminal, depois de "glasshouse play".
online-forget = Esquecer uma mesa
online-forget-note = Tire uma mesa desta lista.
online-forget-about = Uma mesa que o servidor apagou sai da lista sozinha.
online-forget-which = Esquecer qual?
online-forget-this = Tire-a da lista.
online-forget-question = Esquecer a mesa?
online-forget-warning = A partida pode estar em andamento. Este aparelho perde a chave e nunca mais poderá ocupar esse lugar.
online-forget-yes = Esquecer
