# Montar uma mesa em Evolução. O nome de uma opção tem até 14 letras.

sandbox-begin = Começar
sandbox-begin-about = Joga a partir desta mesa, na fase de { sandbox-phase }. A próxima partida volta a ela.
sandbox-phase = { $is_feeding ->
    [yes] alimentação
   *[no] desenvolver
}
sandbox-adds = Põe { $what }.
sandbox-takes-away = Tira { $what }.

## Animais

sandbox-add-an-animal = Pôr um animal
sandbox-add-an-animal-about = Dá um animal a { $name }. Escolha um animal, um jogador, o banco ou o baralho para mudá-lo, e depois COMEÇAR.
sandbox-animal = Animal
sandbox-animal-about = Põe um animal sem traços.
sandbox-anglerfish-about = Põe um Peixe-Pescador oculto.
sandbox-add-a-trait = Pôr um traço
sandbox-add-a-trait-about = Dá a ele um traço do baralho.
sandbox-take-a-trait = Tirar
sandbox-take-a-trait-note = um traço
sandbox-take-a-trait-about = Devolve um traço ao baralho.
sandbox-food = Comida
sandbox-food-about = Muda a comida vermelha, a azul e a gordura dele.
sandbox-token = { $token ->
    [red] 1 vermelha
    [blue] 1 azul
   *[fat] 1 gordura
}
sandbox-more = +{ $what }
sandbox-less = -{ $what }
sandbox-remove = Remover
sandbox-remove-about = Devolve o animal ao baralho, com os seus traços.

## Jogadores

sandbox-seat-about = Mude a mão de { $name }, ou deixe que comece. { $about }
sandbox-add-a-card = Dar uma carta
sandbox-add-a-card-about = Põe uma carta na mão deste jogador.
sandbox-hand = Ver a mão
sandbox-hand-about = Mostra a mão deste jogador, para tirar cartas dela.
sandbox-go-first = Jogar primeiro
sandbox-go-first-about = Este jogador passa a ser o primeiro, e a vez é dele.

## O banco e os dados

sandbox-bank-about = Defina a fase, a comida do banco e os próximos dados.
sandbox-more-food = +1 comida
sandbox-more-food-about = Põe 1 no banco.
sandbox-less-food = -1 comida
sandbox-less-food-about = Tira 1 do banco.
sandbox-begins-in = Primeira fase
sandbox-begins-in-about = { $is_feeding ->
    [yes] O jogo começa na alimentação. Mudar para o desenvolvimento tira a comida vermelha e a azul.
   *[no] O jogo começa no desenvolvimento. Mudar para a alimentação.
}
sandbox-dice = Dados
sandbox-dice-about = Define as próximas rolagens, para o banco e para o traço Corredor.
sandbox-die = Depois um { $die }
sandbox-die-about = Põe um { $die } na fila. { $so_far }
sandbox-clear = Limpar
sandbox-clear-about = Deixa todas as rolagens por conta da sorte. { $so_far }
sandbox-rolls = Até agora: { $rolls }.
sandbox-rolls-counted = { $count ->
    [0] Ainda não há nenhuma na fila.
   *[other] Há { $count } na fila.
}

## O baralho

sandbox-deck-about = Ponha cartas no topo do baralho, ou esvazie-o.
sandbox-stack = Empilhar
sandbox-stack-about = Escolhe as cartas do topo do baralho, da primeira à última.
sandbox-next-card = A carta { $number } do baralho será { $card }.
sandbox-last-round = { $is_empty ->
    [yes] Repor baralho
   *[no] Última rodada
}
sandbox-last-round-about = { $is_empty ->
    [yes] Devolve ao baralho as cartas que sobraram.
   *[no] Esvazia o baralho, para que o jogo termine nesta rodada.
}
