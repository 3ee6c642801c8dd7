# Cat Arena. $name is a hero's.

## Counts that other messages quote

skirmish-paws = { $paws ->
    [1] { $paws } pata
   *[other] { $paws } patas
}
skirmish-cells = { $cells ->
    [1] { $cells } casa
   *[other] { $cells } casas
}

## The set-up menu

skirmish-map = Mapa
skirmish-homes = Tem { $homes } tocas.
skirmish-no-room = { $name } não tem toca neste mapa, ou não sobrou herói. Escolha outro mapa, ou Ninguém.
skirmish-win = Vitória
skirmish-by-lives = Último gato de pé
skirmish-by-lives-about = Vence o último herói que ainda tiver uma vida.
skirmish-by-defeats = Mais nocautes
skirmish-by-defeats-about = Vence quem primeiro nocautear os rivais tantas vezes. Ninguém é eliminado.
skirmish-lives = Vidas
skirmish-lives-about = Quantas vezes um herói pode cair, em Último gato de pé.
skirmish-defeats = Nocautes
skirmish-defeats-about = Quantos nocautes dão a vitória, em Mais nocautes.
skirmish-goal = { $is_used ->
    [yes] { $count }
   *[no] ({ $count }: sem uso)
}
skirmish-rain = Chuva
skirmish-rain-about = { $is_on ->
    [yes] Depois de { $rounds } rodadas sem nocaute, a chuva avança das bordas e fere quem fica nela.
   *[no] Nenhuma chuva junta os gatos, e a partida pode ser mais longa.
}

## Choosing heroes, the turn screen and the result

skirmish-banner-chooses = { UPPER($name) } ESCOLHE
skirmish-banner-reacts = { UPPER($name) } PODE REAGIR
skirmish-health = saúde { $health }
skirmish-player = Jogador { $number }
skirmish-abilities = { CAPITAL($abilities) }.
skirmish-health-of = Saúde: { $health } de { $most }
skirmish-stunned = Tontura: -{ skirmish-paws }
skirmish-in-the-rain = Saia da chuva!
skirmish-walk-out = Saia da sua toca
# The headings of the result's table.
skirmish-beaten = Venceu
skirmish-falls = Caiu
skirmish-damage-done = Dano

## Things to do

skirmish-walk = Andar
skirmish-each-step = 1 pata por passo
skirmish-walk-about = Andar: 1 pata por passo, desviando de obstáculos e de outros gatos.
skirmish-lay-a-route = Trace o caminho, casa por casa ({ KEY("D-pad", "direcional") }). Depois, { KEY("A") } faz o herói andar.
skirmish-aim = Mirar
skirmish-use = Usar
skirmish-nobody-in-reach = Daqui não dá para acertar ninguém. As casas azuis são o alcance.
skirmish-go-to-a-blue-cell = Leve o cursor até uma casa azul.
skirmish-end-about = { $is_full ->
    [yes] Encerra a sua vez. Sua mão está cheia, então você não compra carta.
   *[no] Encerra a sua vez. Sobrou uma pata, então você compra uma carta de reação.
}
skirmish-soaking = Aqui a chuva causa { $damage } de dano.

## Why a row of the panel cannot be used, in up to 29 letters

skirmish-shut-at-home = antes, saia da toca
skirmish-shut-cooling = { $rounds ->
    [one] volta em { $rounds } rodada
   *[other] volta em { $rounds } rodadas
}
skirmish-shut-too-dear = precisa de { skirmish-paws }
skirmish-shut-unhurt = nada para curar
skirmish-shut-card = agora não pode ser jogada

## Effects and reach, in as few letters as can be

skirmish-damage = dano { $amount }
skirmish-push = empurra { $amount }
skirmish-pull = puxa { $amount }
skirmish-stun = tontura { $amount }
skirmish-heal = cura { $amount }
skirmish-shield = escudo { $amount }
skirmish-retreat = recua { $amount }
skirmish-leap = move
skirmish-range = alcance { $range }
skirmish-range-and-area = alcance { $range }, área { $area }
skirmish-around = em volta

## An ability in full. $does is one of the skirmish-does messages.

skirmish-ability = { $over_obstacles ->
    [yes] { $ability }: { $does }, por cima de obstáculos.
   *[no] { $ability }: { $does }.
}
skirmish-cooldown = { $rounds ->
    [1] Uma vez por rodada.
   *[other] A cada { $rounds } rodadas.
}
skirmish-does-leap = move até { $range } casas
skirmish-does-leap-and-attack = move até { $range } casas, e depois { $effects } em todos num raio de { $area }
skirmish-does-leap-and-more = move até { $range } casas, e depois { $effects }
skirmish-does-to-an-area = { $effects } num raio de { $area }, com alcance { $range }
skirmish-does-at-range = { $effects }, com alcance { $range }
skirmish-does-around = { $effects }, num raio de { $area }

## Reactions. $moment is one of the first three.

skirmish-is-coming = { $name } vai usar { $ability }: { $effects }.
skirmish-is-beside-you = { $name } está ao seu lado, ainda com { skirmish-paws }.
skirmish-has-hurt-you = { $name } feriu você.
skirmish-pass-about = { $moment } Se passar, você fica com as cartas.
skirmish-keep-your-cards = fique com as cartas
skirmish-card = { $moment } { $card }: { $does }.
skirmish-card-damage = causa { $amount } de dano ao rival
skirmish-card-push = empurra o rival { skirmish-cells }
skirmish-card-pull = puxa o rival { skirmish-cells }
skirmish-card-stun = tira { skirmish-paws } do rival
skirmish-card-shield = bloqueia { $amount } de dano
skirmish-card-retreat = foge { skirmish-cells }

## A seat. $states is a list of the messages that follow.

skirmish-cat = { $name }: { $states }. { $cards }
skirmish-has-health = saúde { $health } de { $most }
skirmish-has-a-shield = escudo { $amount }
skirmish-must-sit-out = uma rodada de fora
skirmish-is-out = { $name } não tem mais vidas.

## What a move would do. $what is an ability's name, or the first of these.

skirmish-walk-cells = Andar { skirmish-cells }
skirmish-forecast = { $what } até aqui. Você fica com { skirmish-paws }.
skirmish-forecast-of-harm = { $what } { $fates }. Você fica com { skirmish-paws }.
skirmish-will-defeat = nocauteia { $name }
skirmish-will-hit = tira { $lost } de { $name }
skirmish-will-stun = atordoa { $name }
skirmish-will-pull = puxa { $name }
skirmish-will-push = empurra { $name }

## Why a move is refused

skirmish-must-choose = { $name } precisa escolher um herói
skirmish-must-react = { $name } precisa jogar uma carta de reação, ou passar
skirmish-must-act = { $name } precisa andar, usar uma habilidade ou encerrar a vez
skirmish-taken = alguém já escolheu { $name }
skirmish-no-such-ability = { $name } não tem essa habilidade
skirmish-at-home = ninguém age de dentro da toca; saia primeiro
skirmish-must-leave-home = antes, { $name } precisa sair da toca
skirmish-too-dear = isso custa { skirmish-paws }, e { $name } tem { $left }
skirmish-cooling = { $rounds ->
    [one] só volta em { $rounds } rodada
   *[other] só volta em { $rounds } rodadas
}
skirmish-into-a-home = ninguém pode entrar em uma toca, nem mirar nela
skirmish-obstacle = há um obstáculo em { $cell }: { $kind }
skirmish-occupied = { $name } está em { $cell }
skirmish-off-the-map = { $cell } fica fora do mapa
skirmish-no-way = não há caminho até { $cell }
skirmish-not-a-step = { $cell } não é vizinha da casa anterior
skirmish-out-of-range = { $least ->
    [1] isso está fora do alcance, que é { $most }
   *[other] isso está fora do alcance, que vai de { $least } a { $most }
}
skirmish-out-of-sight = um obstáculo tapa a visão
skirmish-nobody-there = não acertaria ninguém
skirmish-unhurt = { $name } não tem ferimentos
skirmish-not-in-hand = { $name } não tem essa carta
skirmish-only-when-attacked = a carta é jogada quando atacam você
skirmish-only-when-hurt = a carta é jogada depois que um ataque fere você
skirmish-only-when-approached = a carta é jogada quando um rival para ao seu lado
skirmish-rival-out-of-reach = o rival precisa estar à vista, com distância de até { $range }
skirmish-no-room-to-retreat = não há espaço para recuar

## The log

skirmish-log-chooses = Jogador { $number } escolhe { $name }.
skirmish-log-dealt = Todos recebem cartas de reação.
skirmish-log-sits-out = { $name } fica fora da rodada.
skirmish-log-rain = A chuva avança das bordas!
skirmish-log-rain-stops = A chuva para.
skirmish-log-walks = { $name } anda { skirmish-cells }.
skirmish-log-pushed = { $name } leva um empurrão de { skirmish-cells }.
skirmish-log-pulled = { $name } leva um puxão de { skirmish-cells }.
skirmish-log-retreats = { $name } foge { skirmish-cells }.
skirmish-log-uses = { $name } usa { $ability }.
skirmish-log-reacts = { $name } joga { $card }!
skirmish-log-blocks = O escudo de { $name } segura todo o dano ({ $blocked }).
skirmish-log-hurt = { $name } perde { $lost } de saúde.
skirmish-log-bumped = { $name } dá uma trombada e perde { $lost }.
skirmish-log-soaked = { $name } se molha e perde { $lost }.
skirmish-log-stunned = { $name } sente tontura: -{ skirmish-paws }.
skirmish-log-heals = { $name } recupera { $health }.
skirmish-log-shielded = { $name } ganha escudo { $shield }.
skirmish-log-misses = Errou!
skirmish-log-defeat = { $by } nocauteia { $name }!
skirmish-log-goes-home = { $name } descansa na toca.
skirmish-log-draws = { $name } compra { $card }.
