# A handheld that runs on a real chip.

handheld-switches = Chaves
handheld-switches-note = Ajustes de dentro do aparelho.
handheld-switch-note = { $is_a_cheat ->
    [yes] Uma trapaça. Vale na hora.
   *[no] Vale na hora.
}
handheld-extras-note = Retroceder, ritmo, fotos, botões.
handheld-restart-note = Tira a pilha.
handheld-restart-question = Tirar a pilha?
handheld-reset-question = Zerar?
handheld-forgets = O aparelho vai esquecer os recordes e o alarme.
handheld-load-warning = Os recordes voltam a ser os daquele jogo salvo.
handheld-press-again = Aperte { $key } de novo para zerar.
handheld-how-it-works = Ele roda o programa do próprio aparelho e continua de onde você parou, com os recordes.
handheld-keys-hint = F1 mostra as teclas
handheld-start-hint = Aperte { $key } para jogar. F1: teclas
handheld-second-player = Segundo jogador
handheld-second-pad = Um segundo controle também serve.
handheld-shelf-fresh = Guarda os próprios recordes
handheld-shelf-left = Continua de onde parou: { $date }
