# O que se lê em Evolução. Os arquivos TOML citam cada mensagem como `{ id }`.

title = Evolução
about = Crie animais, dê traços a eles e cuide para que comam sem serem comidos.
credits = Criado por Dmitry Knorre, com Sergey Machin, e publicado pela Rightgames (2010). Os textos, a arte e o som desta edição são dos autores do Glasshouse.
how-to-play =
    Cada rodada começa pelo desenvolvimento. Na sua vez, jogue uma carta como animal novo ou como traço, até todos passarem.

    Os dados enchem o banco de comida. Na sua vez, alimente um animal ou use um traço. Um animal precisa de 1 de comida, ou mais com certos traços. Um carnívoro come outros animais.

    Animais com fome morrem. Você compra 1 carta, e mais 1 por sobrevivente.

    A rodada que começa sem baralho é a última. Cada animal vale 2 pontos, cada traço 1, e cada comida extra mais 1.

control-move-cursor = Mover o cursor
control-choose = Escolher
control-back-read = Voltar, ler
control-new-game = Novo jogo
control-lesson = Lição

## A coruja, passo a passo (lesson.toml).

lesson-1 = Boas-vindas! Você é Bolota. Os seus animais vivem na fileira de baixo, e as suas cartas ficam logo abaixo. Animais e traços valem pontos, se ainda estiverem vivos quando o baralho acabar.
lesson-2 = Primeiro você precisa de um animal, e qualquer carta serve. Vá até a carta Pirataria, sob a seta vermelha, e aperte { KEY("A") }. Depois escolha Novo animal.
lesson-3 = Cada um joga uma carta por vez. Agora Rocha cria um animal.
lesson-4 = Conheça Amora! A maçã vazia é a comida de que ela precisa. Crie um segundo animal com a carta Simbiose.
lesson-5 = Rocha também cria mais um.
lesson-6 = Uma carta também pode ser um traço, e muitas oferecem dois. Escolha a carta marcada, depois Carnívoro, depois Amora.
lesson-7 = Rocha viu esses dentes.
lesson-8 = O seu carnívoro pode caçar, mas agora precisa de 2 de comida. Bolo, de Rocha, é Nadador, e só um nadador pode atacá-lo. Na sua vez, aperte { KEY("B") } em qualquer carta ou animal para ler tudo a respeito.
lesson-9 = Dê Tecido Adiposo a Açaí, para guardar comida para uma rodada magra. Escolha a carta marcada, o segundo traço dela, e depois Açaí.
lesson-10 = Rocha ficou sem cartas e passou. Guarde a sua última carta: vá para a esquerda até PASSAR e aperte { KEY("A") } duas vezes.
lesson-11 = Um dado encheu o banco de comida: são as 3 maçãs lá em cima. Quatro animais precisam de 5, então alguém vai passar fome. Agora cada um alimenta na sua vez.
lesson-12 = As maçãs acabam depressa, então alimente Açaí primeiro. Aperte { KEY("A") } nele e escolha Comer.
lesson-13 = Rocha alimenta o nadador.
lesson-14 = Uma maçã não basta para o seu carnívoro. Aperte { KEY("A") } em Amora e escolha Atacar. Pare em Bolo para ver por que ele está a salvo, e depois ataque Bela. Uma presa dá 2 comidas azuis.
lesson-15 = A última maçã virou gordura em Açaí: quando só há uma jogada, o jogo a faz por você. Depois veio a extinção, em que morrem os animais com fome. Os seus comeram, e viveram. Toda a comida saiu da mesa, menos a gordura.
lesson-16 = Você comprou 1 carta, e mais 1 por sobrevivente. No fim, um animal vale 2, um traço 1, e cada comida extra de que ele precisa mais 1. Faltam duas rodadas, e elas são suas. Se empacar, a lâmpada abaixo de PASSAR dá uma dica.

## As mesas do laboratório (positions/).

position-chain-reaction = Reação em cadeia
position-chain-reaction-about = Duas maçãs alimentam os seus cinco animais, se você começar pelo certo.
position-crowded-table = Mesa lotada
position-crowded-table-about = Quatro jogadores e pouca comida, no fim de uma partida com Hora de Voar.
position-hunters = Caçadores
position-hunters-about = Três carnívoros, e presas com todas as defesas do jogo básico.
position-tricks = Truques
position-tricks-about = Intelecto e Emboscada contra Concha, Nuvem de Tinta e Voo.

## Os jogadores.

player-acorn = Bolota
player-boulder = Rocha
player-coral = Coral
player-dune = Duna
player-ember = Brasa
player-frost = Geada

## Os traços.

carnivorous-brief = come outros animais
carnivorous-text = Uma vez por rodada, se puder comer, pode atacar qualquer outro animal como a sua ação principal. Uma presa dá 2 comidas azuis. Também pode comer do banco. Não pode ser Carniceiro.
high-body-weight-brief = a salvo de caçadores leves
high-body-weight-text = Só pode ser atacado por carnívoros que também tenham Grande Porte.
parasite-brief = o hospedeiro precisa de mais 2
parasite-text = Jogue em um animal de um rival, que passa a precisar de mais comida. Se ele viver até o fim, o dono dele marca os pontos do Parasita. A Perda de Cauda pode soltá-lo.
fat-tissue-brief = guarda 1 comida de sobra
fat-tissue-text = Cada cópia guarda 1 comida de sobra como gordura, de uma rodada para outra. Como ação principal, um animal com fome pode queimar gordura em comida azul, até o que precisa. Isso não dispara cartas de par, e a gordura nunca queima sozinha.
swimming-brief = só nadadores o caçam
swimming-text = Só pode ser atacado por carnívoros que também nadam. Um carnívoro que nada não pode atacar um animal que não nada.
camouflage-brief = oculto de quase todo caçador
camouflage-text = Só pode ser atacado por carnívoros que tenham Visão Aguçada.
sharp-vision-brief = enxerga através da camuflagem
sharp-vision-text = Se for um carnívoro, a Camuflagem não esconde as presas dele. Em qualquer outro animal, é só mais um traço.
burrowing-brief = a salvo depois de comer
burrowing-text = Enquanto está alimentado, só pode ser atacado de Emboscada. Gordura guardada não conta como estar alimentado.
running-brief = foge com 4, 5 ou 6
running-text = Quando é atacado, role um dado, uma vez por ataque. Com 4, 5 ou 6 ele escapa, e o carnívoro gastou o ataque à toa.
mimicry-brief = desvia um ataque
mimicry-text = Uma vez por rodada, quando é atacado, mande o atacante atrás de outro animal seu que ele possa atacar. Se houver um, você tem de fazer isso em vez de deixar este ser comido.
tail-loss-brief = solta um traço para viver
tail-loss-text = Quando é atacado, escapa soltando uma das suas cartas de traço: qualquer uma menos Trematódeo, até esta. O atacante ganha 1 comida azul. Você tem de fazer isso em vez de deixá-lo ser comido.
poisonous-brief = mata quem o come
poisonous-text = O carnívoro que o come segue vivo por ora, mas morre no fim desta rodada, mesmo alimentado.
scavenger-brief = 1 azul de qualquer presa
scavenger-text = Cada animal comido dá 1 comida azul a um Carniceiro que possa comer. O dono do atacante tem a preferência, depois os outros em sentido horário. Não pode ser Carnívoro.
piracy-brief = rouba de um animal com fome
piracy-text = Uma vez por rodada, como ação livre, se tiver fome e puder comer: outro animal com fome, até um seu, perde 1 comida vermelha ou azul, e o pirata ganha 1 azul. Não há defesa contra isso.
grazing-brief = destrói comida a cada vez
grazing-text = Em cada vez sua na alimentação, como ação livre, pode destruir 1 comida do banco, coma ou não.
hibernation-brief = dorme em vez de comer
hibernation-text = Como ação livre, se tiver fome ou lugar para gordura, pode dormir o resto da rodada: conta como alimentado e não come. Não pode dormir duas rodadas seguidas, nem na última.
communication-brief = o par pega comida vermelha junto
communication-text = Liga dois animais seus. Quando um pega comida vermelha do banco, o parceiro também pega 1 do banco, se puder comer. Só dispara uma vez por jogada.
cooperation-brief = quando um come, o outro ganha
cooperation-text = Liga dois animais seus. Quando um recebe comida vermelha ou azul, o parceiro ganha 1 azul, se puder comer. Só dispara uma vez por jogada, e queimar gordura não conta.
symbiosis-brief = um do par protege o outro
symbiosis-text = Liga dois animais seus como protetor e protegido. O protegido não pode ser atacado, mas não come enquanto o protetor tiver fome.
flight-brief = voa mais que caçador carregado
flight-text = Só pode ser atacado por um carnívoro com menos cartas de traço que ele. Todas contam, até esta, as de par e os Parasitas.
intellect-brief = dribla um traço
intellect-text = Uma vez por rodada, ao atacar, pode ignorar uma carta de traço da presa até o fim da rodada. Isso não detém um Peixe-Pescador, nem deixa um nadador atacar quem não nada.
ambush-brief = ataca quem vai comer
ambush-text = Se for um carnívoro, pode fazer o ataque da rodada na vez de qualquer um, contra um animal que vai pegar comida vermelha. Escavador não ajuda, e nenhuma Concha se fecha. Se a presa morrer, a comida fica no banco.
shell-brief = fecha-se contra um ataque
shell-text = Quando é atacado, pode se fechar e frustrar o ataque. No resto da rodada, não pode ser atacado nem comer. Quando morre, a Concha fica na mesa, e qualquer um pode pô-la em um animal seu como ação principal.
ink-cloud-brief = adia um ataque
ink-cloud-text = Uma vez por rodada, pode frustrar um ataque contra ele. O carnívoro não gasta o ataque da rodada, e pode tentar qualquer presa em outra vez.
anglerfish-brief = um animal que é uma armadilha
anglerfish-text = Jogue como animal. Enquanto não tem traços, pode dar o bote quando ele ou outro animal seu sem traços é atacado. O ataque falha; ele vira Carnívoro e revida, ignorando um traço do atacante.
viviparous-brief = dá cria quando mata a fome
viviparous-text = Sempre que mata a fome na alimentação, a carta do topo do baralho vira um novo animal seu, já alimentado com 1 azul. Se isso esvaziar o baralho, esta é a última rodada.
metamorphosis-brief = troca um traço por comida
metamorphosis-text = Uma vez por rodada, como ação principal, solta uma carta de traço que não custe comida, até esta, e ganha 1 azul. Precisa poder comer depois de soltá-la.
specialization-a-brief = 1 azul, se for o único
specialization-a-text = Uma vez por rodada, como ação principal, ganha 1 comida azul. Precisa poder comer, e ser o único Especialista A da mesa toda. Um animal não pode ser A e B.
specialization-b-brief = 1 azul, se for o único
specialization-b-text = Uma vez por rodada, como ação principal, ganha 1 comida azul. Precisa poder comer, e ser o único Especialista B da mesa toda. Um animal não pode ser A e B.
trematode-brief = os dois precisam de mais 1
trematode-text = Liga dois animais de um rival, e cada um precisa de mais comida. Não pode ser solto, e fica até um dos dois morrer. Se ambos viverem até o fim, o dono deles marca os pontos.

## Opções, no menu do console.

label-pace = Ritmo
label-pace-slow = Lento
label-pace-normal = Normal
label-pace-fast = Rápido
about-pace = A rapidez com que as jogadas são mostradas.
label-position = Mesa
label-menus = Preparação e mãos ocultas
about-menus = O menu de novo jogo, e as mãos viradas até que o dono peça para vê-las.
