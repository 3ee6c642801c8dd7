# What a player reads in Robot Killer Arena. The TOML files name each of these as `{ id }`.

title = Robot Killer Arena
about = Jogue cartas para levar seu robô às metas, e os rivais para fora da arena.
credits = Criado por Fabrício Caixeta Andriani e Victor Travassos Sarinho (2015). As arenas, a arte e o som desta edição são dos autores do Glasshouse.
how-to-play =
    A cada vez, você pega 2 cartas e tem 3 ações. Uma ação joga uma carta, descarta uma por 1 de energia ou compra uma melhoria com energia. Todas as mãos ficam abertas.

    Termine um movimento na meta que mostra a carta jogada e ganhe 1 ponto. Ande contra um robô para empurrá-lo. Cada rival que cai na sua vez vale 1 ponto.

    O robô que cai perde 1 ponto e volta à largada. Na vez seguinte, tem uma carta e uma ação a menos.

    Quem está atrás ganha energia a cada vez. Vence quem primeiro alcançar os pontos da arena.

# What the buttons do, in up to 16 letters.
control-move-cursor = Mover o cursor
control-choose = Escolher
control-back-undo = Voltar, desfazer
control-new-game = Nova partida
control-lesson = Lição

## The coach, step by step (lesson.toml).

lesson-1 = Olá! Você é o Vermelho, à esquerda. Todos começam com 3 pontos, e vence quem chegar a 8. Você pegou 2 cartas e tem 3 ações: os punhos embaixo da arena.
lesson-2 = As cartas movem o seu robô. Aperte { KEY("A") } na carta Avançar 1 marcada. A arena mostra aonde você iria. Aperte { KEY("A") } de novo para jogá-la.
lesson-3 = Viu a bandeira à sua frente? É uma meta. Termine um movimento na bandeira que mostra a sua carta e ganhe um ponto. Jogue Avançar 1 de novo.
lesson-4 = Um ponto! Uma carta que você não pode usar vale 1 de energia. Vá para a direita até a engrenagem, que é Ativar. Aperte { KEY("A") } e descarte-a.
lesson-5 = Suas 3 ações acabaram, e agora é a vez do Verde. As mãos são abertas: as cartas de todos aparecem no alto.
lesson-6 = Veja o que o Verde faz.
lesson-7 = Veja o que o Verde faz.
lesson-8 = Xi! O Verde parou bem na beirada...
lesson-9 = Ande contra um robô para empurrá-lo. Escolha Avançar 2: a caveira mostra quem vai cair. Cada rival que cai perde 1 ponto, e você ganha 1.
lesson-10 = Belo empurrão! Agora, às compras. Escolha Recuar 1, vá para a direita até a lixeira e descarte a carta. Você fica com 2 de energia.
lesson-11 = Desça até a Loja e compre +Carta. De agora em diante, você pega 3 cartas por vez.
lesson-12 = Cair causa dano, que aparece como uma engrenagem quebrada: o Verde tem uma carta e uma ação a menos nesta vez. Mas quem está atrás ganha energia.
lesson-13 = Veja o que o Verde faz.
lesson-14 = Nada de ponto para o Verde: essa meta pede a carta Avançar 2.
lesson-15 = Agora é com você! Cuidado: você está de frente para a beirada. { KEY("B") } desfaz uma jogada, e Dica mostra uma boa. Leve o cursor até qualquer coisa para ver o que ela faz.

## The seats.

robot-red = Vermelho
robot-green = Verde
robot-blue = Azul
robot-purple = Roxo

## Cards. A label is printed on the card, under its arrow and number, in up to 8 letters.

card-forward-1 = Avançar 1
card-forward-1-label = Avançar
card-forward-2 = Avançar 2
card-forward-2-label = Avançar
card-back-1 = Recuar 1
card-back-1-label = Recuar
card-rotate = Girar
card-rotate-label = Girar
card-rotate-left = Girar à Esquerda
card-rotate-left-label = Esquerda
card-rotate-right = Girar à Direita
card-rotate-right-label = Direita
card-activate = Ativar
card-activate-label = Ativar

## Tiles.

tile-goal = Meta
tile-goal-forward-1-about = Termine um movimento aqui com a carta Avançar 1 para ganhar 1 ponto.
tile-goal-forward-2-about = Termine um movimento aqui com a carta Avançar 2 para ganhar 1 ponto.
tile-goal-back-1-about = Termine um movimento aqui com a carta Recuar 1 para ganhar 1 ponto.
tile-recharge = Recarga
tile-recharge-about = Termine um movimento ou jogue Ativar aqui para ganhar 2 de energia.
tile-firing-base = Base de Tiro
tile-firing-base-about = Termine um movimento ou jogue Ativar aqui, e ela atira para onde aponta.
tile-firing-base-label = Atirar
tile-conveyor = Esteira
tile-conveyor-about = Leva uma casa adiante o robô que parar aqui.
tile-spring = Mola
tile-spring-about = Lança duas casas adiante o robô que parar aqui.
tile-turntable = Giratória
tile-turntable-about = Gira para a direita o robô que parar aqui.

## Upgrades. A label has up to 8 letters.

upgrade-action = +Ação
upgrade-action-label = +Ação
upgrade-action-about = Uma ação a mais por vez, a partir da próxima. Pode ser comprada de novo.
upgrade-draw = +Carta
upgrade-draw-label = +Carta
upgrade-draw-about = Pegue uma carta a mais por vez. Pode ser comprada de novo.
upgrade-back-1-twice = Recuar 1 Duplo
upgrade-back-1-twice-about = A carta Recuar 1 pode levar você duas casas para trás.
upgrade-forward-1-twice = Avançar 1 Duplo
upgrade-forward-1-twice-about = A carta Avançar 1 pode levar você por duas casas.
upgrade-forward-1-thrice = Avançar 1 Triplo
upgrade-forward-1-thrice-about = A carta Avançar 1 pode levar você por três casas.
upgrade-forward-2-twice = Avançar 2 Duplo
upgrade-forward-2-twice-about = A carta Avançar 2 pode levar você por quatro casas.
upgrade-u-turn = Meia-volta
upgrade-u-turn-about = A carta Girar pode virar você para trás.
upgrade-u-turn-label = Meia-v.
upgrade-single-shot = Tiro Simples
upgrade-single-shot-about = A carta Ativar pode atirar: o primeiro robô à frente é empurrado uma casa.
upgrade-single-shot-label = Tiro
upgrade-four-way-shot = Tiro em Cruz
upgrade-four-way-shot-about = A carta Ativar pode atirar nas quatro direções.
upgrade-four-way-shot-label = 4 tiros
upgrade-double-shot = Tiro Duplo
upgrade-double-shot-about = A carta Ativar pode atirar duas vezes para a frente.
upgrade-double-shot-label = 2 tiros
upgrade-tail-gun = Canhão Traseiro
upgrade-tail-gun-about = A carta Recuar 1 pode atirar para trás, em vez de mover.
upgrade-tail-gun-label = Canhão
upgrade-solar-collector = Coletor Solar
upgrade-solar-collector-label = Solar
upgrade-solar-collector-about = Ganhe 1 de energia no começo de cada vez.
upgrade-push = Empurrão
upgrade-push-label = Empurrão
upgrade-push-about = No fim de cada vez, empurre uma casa o robô à sua frente.
upgrade-sidestep = Passo Lateral
upgrade-sidestep-label = De lado
upgrade-sidestep-about = A carta Girar pode deslizar você uma casa para um dos lados.
upgrade-sidestep-slide-left = Passo à Esquerda
upgrade-sidestep-slide-left-label = De lado
upgrade-sidestep-slide-right = Passo à Direita
upgrade-sidestep-slide-right-label = De lado
upgrade-hook = Curva
upgrade-hook-label = Curva
upgrade-hook-about = A carta Avançar 1 pode girar você depois do passo.
upgrade-hook-left = Curva à Esquerda
upgrade-hook-left-label = Curva
upgrade-hook-right = Curva à Direita
upgrade-hook-right-label = Curva
upgrade-dynamo = Dínamo
upgrade-dynamo-label = Dínamo
upgrade-dynamo-about = A carta Ativar pode dar 3 de energia, em qualquer lugar.

## Kits.

kit-beginner = Kit de iniciante
kit-beginner-about = A loja vende mais cartas e ações, movimentos mais longos, a meia-volta e o tiro simples.
kit-gunner = Kit de atirador
kit-gunner-about = A loja vende quatro tipos de arma, um empurrão no fim de cada vez e energia solar para pagar por tudo.
kit-acrobat = Kit de acrobata
kit-acrobat-about = A loja vende passos laterais, curvas e meias-voltas para manobrar, e duas formas de gerar energia.

## Arenas. A name has up to 20 letters.

arena-sandpit = Caixa de Areia
arena-sandpit-about = Cinco metas bem juntas, e nenhuma máquina para atrapalhar.
arena-power-station = Usina
arena-power-station-about = As casas de recarga pagam as melhorias. Cuidado com o buraco no meio.
arena-assembly-line = Linha de Montagem
arena-assembly-line-about = As esteiras correm para o meio, e de lá para fora da arena.
arena-crossfire = Fogo Cruzado
arena-crossfire-about = Cada meta fica na mira de uma base de tiro, com o abismo logo atrás.
arena-scrapheap = Ferro-velho
arena-scrapheap-about = Pontes estreitas, molas, giratórias e buracos. Basta um empurrão.

## Options, in the console's menu

label-pace = Ritmo
label-pace-slow = Lento
label-pace-normal = Normal
label-pace-fast = Rápido
about-pace = A rapidez com que as jogadas são mostradas.
label-menus = Preparação e avisos de vez
about-menus = Se desligar, o jogo começa na hora e não espera entre as vezes.
label-music = Música
about-music = A música que toca durante a partida.
label-arena = Arena
label-energy = Energia inicial
about-energy = A energia com que cada um começa.
label-deck = Primeiras cartas
about-deck = Cartas para o topo do baralho, pelos ids em inglês, separadas por vírgulas.
