# As teclas de um segundo jogador no mesmo teclado.

second-keys-note = As teclas dele, nos jogos para dois.
second-key-is-taken = O jogador 1 precisa de { $key }
