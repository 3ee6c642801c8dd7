# Robot Killer Arena. $name is a robot's, unless a comment says otherwise.

## The set-up menu

robots-arena = Arena
robots-upgrades = Melhorias
robots-no-room = { $name } não tem largada aqui. Escolha outra arena, ou Ninguém.
robots-difficulty = { $difficulty ->
    [Beginner] Iniciante.
    [Easy] Fácil.
    [Medium] Média.
    [Hard] Difícil.
   *[Expert] Para craques.
}
robots-arena-size = { $columns } por { $rows } casas, para até { $players } jogadores.
# On the one way to play a card, in up to 8 letters.
robots-go = Jogar
robots-random-arena = Aleatória
robots-random-arena-about = Uma arena nova a cada partida, igual para todas as largadas.
robots-random-kit = Aleatórias
robots-random-kit-about = { $upgrades }.
robots-first-to = { $points ->
    [1] Vence quem fizer { $points } ponto
   *[other] Vence quem fizer { $points } pontos
}
robots-target = Pontos
robots-target-value = { $kind ->
    [usual] Padrão: { $points }
    [full] Completa: { $points }
   *[other] { $points }
}
robots-target-about = { $kind ->
    [usual] Os pontos que vencem nesta arena. Com quatro jogadores são menos, para a partida não se alongar.
    [full] Os pontos que vencem nesta arena, com qualquer número de jogadores. Com quatro, a partida é longa.
   *[other] Os pontos que vencem, em qualquer arena.
}

## The turn screen and the result

robots-points-to-go = { $points ->
    [one] Falta { $points } ponto para vencer
   *[other] Faltam { $points } pontos para vencer
}
robots-behind = Atrás: +{ $energy } de energia
robots-hurt = Dano: -1 carta, -1 ação
# The headings of the result's table.
robots-points = Pts
robots-goals = Metas
robots-knock-offs = Abates
robots-falls = Quedas

## Buttons and choices

robots-actions-left = { $actions ->
    [0] Não restam ações
    [one] Resta { $actions } ação
   *[other] Restam { $actions } ações
}
robots-shop = Loja
robots-discard-label = Descarte
robots-yours = Já tem
robots-price = ⚡{ $price }
robots-gain = ⚡+{ $energy }
robots-choose = Escolher
robots-browse = Ver a loja
robots-why-not = Por que não?
robots-discard = Descartar
robots-buy = Comprar

## Help on cards, upgrades and tiles, which $name names here

robots-named = { $name }: { $about }
robots-card-locked = { $name }: precisa de uma melhoria ou de uma casa especial. Por enquanto, você pode descartá-la por energia.
robots-card-ways = { $name }: escolha uma das { $ways } formas de jogá-la, ou descarte-a.
robots-discard-about = Descarte { $card } por { $energy } de energia, para gastar na loja.
robots-shop-about = A loja vende melhorias por energia e uma ação. Você tem { $energy } de energia.
robots-no-shop = Esta partida não tem melhorias.
robots-sold-in-the-shop = À venda na loja. { $about }
robots-only-on-its-tile = Só funciona enquanto você está nessa casa.
robots-upgrade-for-sale = { $name } ({ $price } de energia): { $about }
robots-upgrade-owned = { $name } (você já tem): { $about }
robots-end-about = { $actions ->
    [one] Encerra a sua vez, com { $actions } ação sobrando. Você fica com as cartas.
   *[other] Encerra a sua vez, com { $actions } ações sobrando. Você fica com as cartas.
}

## Help on robots and the floor

robots-seat = { $points ->
    [1] { $name } tem { $points } ponto e { $energy } de energia.
   *[other] { $name } tem { $points } pontos e { $energy } de energia.
}
robots-seat-damaged = Com dano.
robots-copies = { $copies ->
    [1] { $card }
   *[other] { $card } (x{ $copies })
}
robots-robot = { $name }, de frente para { robots-way }.
robots-way = { $way ->
    [up] cima
    [right] a direita
    [down] baixo
   *[left] a esquerda
}
robots-hole = Aqui não há chão. O robô que cai perde 1 ponto e sofre dano.
robots-start = A largada de { $name }, para onde volta depois de cair.
robots-floor = Chão comum.

## What a move would do

robots-will-push = Empurra { $names }.
robots-will-fall = Derruba { $names }!
robots-you-will-fall = VOCÊ VAI CAIR!
robots-will-score = Termina na meta!
robots-will-gain = { $points ->
    [one] +{ $points } ponto.
   *[other] +{ $points } pontos.
}
robots-will-lose = { $points ->
    [one] -{ $points } ponto.
   *[other] -{ $points } pontos.
}
robots-will-charge = +{ $energy } de energia.
robots-will-win = Vence a partida!
robots-will-move = Leva você até o contorno tracejado.
robots-will-face = Você vai ficar de frente para { robots-way }.
robots-will-miss = Não vai acertar ninguém.

## Why a move is refused

robots-not-in-hand = você não tem a carta { $card }
robots-not-bought = antes, compre { $upgrade } na loja
robots-not-in-the-kit = { $upgrade } não está à venda nesta partida
robots-not-on-the-tile = seu robô não está em uma casa de { $tile }
robots-already-bought = você já tem { $upgrade }
robots-too-dear = { $upgrade } custa { $price } de energia; você tem { $energy }

## The log

robots-log-turn = Vez de { $name }.
robots-log-catches-up = { $name } está atrás e ganha { $energy } de energia.
robots-log-damaged = { $name } tem dano: menos 1 carta e 1 ação.
robots-log-shuffles = { $name } embaralha o descarte em um novo baralho.
robots-log-draws = { $name } pega { $cards }.
robots-log-plays = { $name } joga { $card }.
robots-log-discards = { $name } descarta { $card }.
robots-log-buys = { $name } compra { $upgrade }.
robots-log-ends = { $name } encerra a vez.
robots-log-upgrade-acts = { $name } usa { $upgrade }.
robots-log-tile = { $name } para na casa { $tile }.
robots-log-gains = { $name } ganha { $energy } de energia.
robots-log-pushes = { $is_a_shot ->
    [yes] { $name } atira em { $other }.
   *[no] { $name } empurra { $other }.
}
robots-log-falls = { $loses_a_point ->
    [yes] { $name } cai e perde 1 ponto.
   *[no] { $name } cai.
}
robots-log-goal = { $name } termina na meta: 1 ponto.
robots-log-knock-off = { $name } ganha 1 ponto pela queda de { $other }.
robots-log-returns = { $is_home ->
    [yes] { $name } volta à largada.
   *[no] { $name } volta perto da largada.
}
robots-log-wins = { $name } chega a { $points } pontos e vence.
robots-log-last-round = Essa foi a última rodada.
