phones-seat = celular
phones-help-choosing = { $name } está escolhendo no celular...
phones-card = Uma carta
phones-card-note = no celular de { $name }
phones-cards = { $count ->
    [0] Cartas: nenhuma.
   *[other] Cartas: { $count }, no celular.
}
phones-log-draws = { $name } pega { $count ->
    [1] uma carta
   *[other] { $count } cartas
}.
phones-set-up-seated = { $person } joga por { $name }, num celular.
phones-set-up-about = { $name } joga num celular. O código QR aparece quando você sair desta linha.

phones-title = Celulares
phones-row-note = Os códigos e quem está conectado.
phones-play-on-note = Os códigos continuam no menu.
phones-scan = Código: { $name }
phones-scan-note = Leia com um celular neste Wi-Fi.
phones-seat-note = Ver o código ou trocar o jogador.
phones-trouble-note = Tente de novo, ou troque o jogador.
phones-connected = Conectado
phones-away = Desconectado
phones-has-a-pad = Joga aqui
phones-new-code = Novo código
phones-new-code-note = Para outro celular. O antigo sai.
phones-try-again = Repetir
phones-try-again-note = Volta a esperar pelos celulares.
phones-to-a-phone = No celular
phones-to-a-phone-note = Um celular retoma o lugar.
phones-to-a-pad = Jogar aqui
phones-to-a-pad-note = Teclado ou controle assume o lugar.
phones-to-a-bot-note = Um bot assume o lugar.
phones-missed = O celular de { $name } não está conectado. Veja Celulares no menu.

phones-not-here = Celulares não podem entrar aqui.
phones-no-network = Sem rede. Conecte este computador ao Wi-Fi dos celulares.
phones-cannot-listen = A porta { $port } está ocupada, ou o endereço está errado.
phones-trouble = Este computador não consegue receber celulares.

phones-seated = Você já tem seu lugar. Suas cartas chegam quando o jogo começar na TV.
phones-wrong-link = Este código não abre mais um lugar. Leia o que está na TV, em Celulares, no menu.
phones-seat-taken = Outro celular está neste lugar. Leia o próximo código, ou escolha Novo código em Celulares, na TV.
phones-shut-out = Este lugar tem um novo código, que está na TV.
phones-seat-given-away = Este lugar não é mais jogado num celular.
phones-closed = A TV não está mais jogando com celulares. Leia um novo código para jogar de novo.
phones-not-begun = O jogo ainda não começou na TV.
phones-paused = O jogo está pausado na TV.
phones-again-on-the-television = Uma nova partida é iniciada na TV.
phones-ask-the-television = Isso é feito na TV, em Celulares, no menu.
