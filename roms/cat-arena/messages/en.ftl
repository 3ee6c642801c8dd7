# What a player reads in Cat Arena. The TOML files name each of these as `{ id }`.

title = Cat Arena
about = Pick a cat hero, and outwit the others in a ten-minute brawl.
credits = The rules follow a hobby game for a light-up board. Its heroes, maps, cards, art and sound here are by the Glasshouse authors.
how-to-play =
    Each turn your hero has a few paws to spend. A step costs 1, and each ability shows its cost. An hourglass counts the rounds until an ability is ready again.

    Blue cells are in reach, and orange ones would be hit. Red cells are obstacles, which block most attacks. Nobody can be touched at home, and nobody may stay there.

    Reaction cards are played in a rival's turn. End your turn with a paw to spare, and you draw one.

    A defeated hero goes home and sits out a round. Be the last with a life left. If nobody falls for a while, rain closes in.

# What the buttons do, in up to 16 letters.
control-move-cursor = Move the cursor
control-choose = Choose
control-back-undo = Back, undo
control-new-game = New game
control-lesson = Lesson

## The coach, step by step (lesson.toml).

lesson-1 = Welcome! You are the Mage, at home in the corner. Hearts are health. Paws pay for all that you do in a turn.
lesson-2 = First leave home. Press { KEY("A") } on Walk, steer the paw prints to the red dashes, and press { KEY("A") }.
lesson-3 = Press { KEY("up") }, to come round to End. A turn that ends with a paw to spare earns a reaction card.
lesson-4 = Here comes the Pirate.
lesson-5 = Choose Fireball. Blue cells are in reach, and orange ones will burn. Aim at the dashes, and press { KEY("A") }.
lesson-6 = The hourglass counts the rounds until Fireball is back. Now End your turn.
lesson-7 = The Pirate throws his hook.
lesson-8 = You may react, though it is his turn! A hook does no damage, so keep your cards, and Pass.
lesson-9 = And now the cutlass.
lesson-10 = This one will hurt. Play Fluff Up, to block 2 of its 3 damage.
lesson-11 = The rest is up to you. Teleport gets you clear, and Frost slows him. Hint helps. Take his last heart to win!

## Reaction cards, in up to 12 letters.

fluff-up = Fluff Up
skitter = Skitter
scratch = Scratch
hairball = Hairball
lick-wounds = Lick Wounds
hiss = Hiss
yarn = Yarn

## Obstacles, in up to 12 letters.

pillar = pillar
crate = crate
barrel = barrel
bush = bush
chimney = chimney
pond = pond

## heroes/archer.toml. A hero's name has up to 8 letters, and an ability's 12.

archer = Archer
archer-title = Fletch Tufty, the Show-off
archer-about = A lynx who can hit anything, and tells you so. Her volley drops in over any wall.
arrow = Arrow
volley = Volley
kick = Kick
leap = Leap

## heroes/friar.toml. A hero's name has up to 8 letters, and an ability's 12.

friar = Friar
friar-title = Brother Biscuit, the Well-fed
friar-about = A peaceful cat with a very large bell. He purrs his bruises away, and simply outlasts you.
bonk = Bonk
bell = Bell
purr = Purr
roll = Roll

## heroes/mage.toml. A hero's name has up to 8 letters, and an ability's 12.

mage = Mage
mage-title = Old Whiskerwick, the Forgetful
mage-about = He cannot find his glasses, but he never misses. Frail, so keep him far from claws.
spark = Spark
fireball = Fireball
frost = Frost
teleport = Teleport

## heroes/pirate.toml. A hero's name has up to 8 letters, and an ability's 12.

pirate = Pirate
pirate-title = Captain Marmalade, the Loud
pirate-about = A huge tom who has never been to sea. He hooks you in close, and then it is too late to argue.
cutlass = Cutlass
whirl = Whirl
hook = Hook
charge = Charge

## heroes/rogue.toml. A hero's name has up to 8 letters, and an ability's 12.

rogue = Rogue
rogue-title = Soot, Who Was Never Here
rogue-about = Quick, with a paw more than anyone. She darts in, stabs, and is gone in a puff of smoke.
stab = Stab
dart = Dart
smoke = Smoke
pounce = Pounce

## Maps. A name has up to 18 letters.

map-cellar = Cellar
map-cellar-about = Squares. It is cramped, so the fur flies at once.
map-lily-pond = Lily Pond
map-lily-pond-about = Hexagons. Water stops feet, but not arrows or spells.
map-rooftops = Rooftops
map-rooftops-about = Squares, with chimneys for cover and a drop in the middle.
map-rose-garden = Rose Garden
map-rose-garden-about = Hexagons, with room to roam and pillars to duck behind.

## Options, in the console's menu

label-pace = Pace
label-pace-slow = Slow
label-pace-normal = Normal
label-pace-fast = Fast
about-pace = How quickly moves are shown.
label-menus = Set-up and turn screens
about-menus = Off, a game begins at once, and nothing waits between turns.
label-map = Map
label-heroes = Fixed heroes
about-heroes = Heroes for the first seats, by their English names, as in pirate,rogue. The other seats choose.
label-deck = First cards
about-deck = Reaction cards to put on top of the deck, by their English names, with commas between.
