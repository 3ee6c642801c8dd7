# The hand page. The browser shows these, in its own letters.

phone-turn-of = Vez de { $name }
phone-game-over = Fim de jogo
phone-you-win = Você venceu!
phone-wins = { $name } venceu!
phone-a-bot-wins = Um bot venceu!
phone-seat-bot = bot
phone-seat-rematch = quer revanche
phone-choose = Escolha sua jogada
phone-waiting = Esperando { $name }…
phone-waiting-for-a-guest = { $name } ainda não entrou.
phone-a-bot-plays = Um bot está jogando por você.

## What its script says.

phone-connecting = Conectando…
phone-room-away = Sem conexão com o jogo. Veja se ele ainda está aberto e se este celular está no mesmo Wi-Fi.
phone-try-again = Tentar de novo
phone-watching = Você está assistindo
phone-confirm = Confirmar
phone-sending = Enviando…
phone-or = ou
phone-players = Jogadores
phone-hand = Sua mão e suas opções
phone-log = O que aconteceu
phone-new = Novo
phone-map = O mapa
phone-enlarge-the-map = Ampliar o mapa
phone-whole-map = Mostrar o mapa todo
phone-table = A mesa inteira
phone-show-the-table = Mostrar a mesa
phone-drawing = Desenhando a mesa…
phone-no-picture = Não foi possível desenhar a mesa.
phone-zoom-in = Ampliar
phone-zoom-out = Reduzir
phone-time-left = Tempo restante
phone-menu = Menu
phone-resign = Desistir
phone-resign-about = Você perde esta partida, e não dá para voltar atrás.
phone-stand-in = Deixar um bot jogar por mim
phone-take-back = Retomar meu lugar
phone-add-a-device = Adicionar um aparelho
phone-add-a-device-about = Abra este link no seu outro aparelho em até uma hora. Ele mostra suas cartas, então não o passe a mais ninguém.
phone-rematch = Revanche
phone-rematch-asked = Esperando os outros…
phone-replay = Baixar o replay
phone-full-table = Mesa completa

## Robot Killer Arena.

phone-robots-energy = { $energy } de energia
phone-robots-points = Pontos: { $points } de { $target }
phone-robots-choose-a-card = Toque em uma carta para ver o que ela faz
phone-robots-choose-a-way = { $is_the_shop ->
    [yes] Escolha uma melhoria
   *[no] Escolha o que fazer com ela
}

## Cat Arena.

phone-skirmish-choose-a-hero = Escolha seu herói
phone-skirmish-act = { $is_at_home ->
    [yes] Ande para sair da toca
   *[no] Ande ou use uma habilidade
}
phone-skirmish-tap-the-map = { $is_an_attack ->
    [yes] Toque em uma casa marcada para mirar
   *[no] Toque em uma casa marcada para ir até ela
}
phone-skirmish-no-target = nada ao alcance
phone-skirmish-react = Jogue uma carta ou passe.
phone-skirmish-cards = Suas cartas de reação
phone-skirmish-card = { $card }: { $does }. { CAPITAL($when) }.
phone-skirmish-lives = Vidas: { $lives }
phone-skirmish-defeats = Rivais derrotados: { $defeats } de { $most }

## Evolution.

phone-evolution-animals = { $is_own ->
    [yes] Seus animais
   *[no] { $name }
}
phone-evolution-phase = { $is_feeding ->
    [yes] Alimentação
   *[no] Desenvolvimento
}
phone-evolution-bank = Comida: { $food }
phone-evolution-deck = { $cards ->
    [0] Última rodada
   *[other] Baralho: { $cards }
}
phone-evolution-face = { $cost ->
    [0] { $name }
   *[other] { $name } +{ $cost }
}
phone-evolution-feed = { $has_acted ->
    [yes] Encerre o turno ou toque em um animal para uma ação livre
   *[no] Pegue comida ou toque em um animal seu
}
phone-evolution-take-food = Pegar 1 comida
phone-evolution-attacker = Ataca!
phone-evolution-prey = Sob ataque!
