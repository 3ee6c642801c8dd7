# What a player reads in Cat Arena. The TOML files name each of these as `{ id }`.

title = Arena dos Gatos
about = Escolha um gato herói e passe a perna nos outros em uma briga de dez minutos.
credits = As regras seguem um jogo amador para tabuleiro luminoso. Os heróis, os mapas, as cartas, a arte e o som são dos autores do Glasshouse.
how-to-play =
    A cada vez, seu herói tem algumas patas para gastar. Um passo custa 1, e cada habilidade mostra o seu custo. Uma ampulheta conta as rodadas até a habilidade voltar.

    As casas azuis estão ao alcance, e as laranja seriam atingidas. As vermelhas são obstáculos, que barram quase todos os ataques. Ninguém é atingido na toca, e ninguém pode ficar lá.

    As cartas de reação são jogadas na vez de um rival. Encerre a vez com uma pata sobrando e compre uma.

    O herói nocauteado volta à toca e fica uma rodada de fora. Seja o último a ter uma vida. Se ninguém cair por um tempo, a chuva avança.

# What the buttons do, in up to 16 letters.
control-move-cursor = Mover o cursor
control-choose = Escolher
control-back-undo = Voltar, desfazer
control-new-game = Nova partida
control-lesson = Lição

## The coach, step by step (lesson.toml).

lesson-1 = Olá! Você é o Mago, na toca do canto. Os corações são a saúde. As patas pagam tudo o que você faz na sua vez.
lesson-2 = Primeiro, saia da toca. Aperte { KEY("A") } em Andar, leve as pegadas até o tracejado vermelho e aperte { KEY("A") }.
lesson-3 = Aperte { KEY("up", "para cima") } para chegar a Encerrar. Quem encerra a vez com uma pata sobrando ganha uma carta de reação.
lesson-4 = Lá vem o Pirata.
lesson-5 = Escolha Bola de Fogo. As casas azuis estão ao alcance, e as laranja vão queimar. Mire no tracejado e aperte { KEY("A") }.
lesson-6 = A ampulheta conta as rodadas até a Bola de Fogo voltar. Agora, encerre a vez.
lesson-7 = O Pirata lança o gancho.
lesson-8 = Você pode reagir, mesmo na vez dele! O gancho não causa dano, então guarde as cartas e escolha Passar.
lesson-9 = E agora, o sabre.
lesson-10 = Este vai doer. Jogue Arrepio, para bloquear 2 dos 3 de dano.
lesson-11 = O resto é com você. Teleporte tira você daí, e Geada o atrasa. A Dica ajuda. Tire o último coração dele para vencer!

## Reaction cards, in up to 12 letters.

fluff-up = Arrepio
skitter = Escapada
scratch = Arranhão
hairball = Bola de Pelo
lick-wounds = Lambida
hiss = Bufada
yarn = Novelo

## Obstacles, in up to 12 letters.

pillar = coluna
crate = caixote
barrel = barril
bush = arbusto
chimney = chaminé
pond = lago

## heroes/archer.toml. A hero's name has up to 8 letters, and an ability's 12.

archer = Arqueira
archer-title = Flecha Tufinho, a Exibida
archer-about = Uma lince que acerta qualquer coisa, e faz questão de contar. A saraivada dela passa por cima de qualquer muro.
arrow = Flecha
volley = Saraivada
kick = Chute
leap = Salto

## heroes/friar.toml. A hero's name has up to 8 letters, and an ability's 12.

friar = Frade
friar-title = Frei Biscoito, o Bem-nutrido
friar-about = Um gato pacífico com um sino enorme. Cura os machucados ronronando, e vence você pelo cansaço.
bonk = Cajadada
bell = Sino
purr = Ronrom
roll = Cambalhota

## heroes/mage.toml. A hero's name has up to 8 letters, and an ability's 12.

mage = Mago
mage-title = Velho Bigodão, o Esquecido
mage-about = Ele nunca acha os óculos, mas também nunca erra. É frágil: mantenha-o longe das garras.
spark = Faísca
fireball = Bola de Fogo
frost = Geada
teleport = Teleporte

## heroes/pirate.toml. A hero's name has up to 8 letters, and an ability's 12.

pirate = Pirata
pirate-title = Capitão Marmelada, o Barulhento
pirate-about = Um gatão que nunca viu o mar. Ele puxa você com o gancho, e aí é tarde para discutir.
cutlass = Sabre
whirl = Rodopio
hook = Gancho
charge = Investida

## heroes/rogue.toml. A hero's name has up to 8 letters, and an ability's 12.

rogue = Ladina
rogue-title = Fuligem, a Que Nunca Esteve Aqui
rogue-about = Rápida, com uma pata a mais que todos. Chega, espeta e some em uma nuvem de fumaça.
stab = Estocada
dart = Dardo
smoke = Fumaça
pounce = Bote

## Maps. A name has up to 18 letters.

map-cellar = Porão
map-cellar-about = Quadrados. É apertado, e logo voa pelo para todo lado.
map-lily-pond = Lago das Ninfeias
map-lily-pond-about = Hexágonos. A água barra as patas, mas não as flechas nem os feitiços.
map-rooftops = Telhados
map-rooftops-about = Quadrados, com chaminés para se esconder e um vão no meio.
map-rose-garden = Roseiral
map-rose-garden-about = Hexágonos, com espaço para correr e colunas para se esconder.

## Options, in the console's menu

label-pace = Ritmo
label-pace-slow = Lento
label-pace-normal = Normal
label-pace-fast = Rápido
about-pace = A rapidez com que as jogadas são mostradas.
label-menus = Preparação e avisos de vez
about-menus = Se desligar, o jogo começa na hora e não espera entre as vezes.
label-map = Mapa
label-heroes = Heróis fixos
about-heroes = Heróis dos primeiros lugares, pelo nome em inglês, como pirate,rogue. Os outros escolhem.
label-deck = Primeiras cartas
about-deck = Cartas de reação para o topo do baralho, pelo nome em inglês, separadas por vírgulas.
