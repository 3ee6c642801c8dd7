# What a player reads in Evolution. The TOML files name each of these as `{ id }`.

title = Evolution
about = Make animals, give them traits, and keep them fed and uneaten.
credits = Designed by Dmitry Knorre, with Sergey Machin, and published by Rightgames (2010). This edition's words, art and sound are by the Glasshouse authors.
how-to-play =
    Each round begins with development. In turn, play a card as a new animal, or as a trait on an animal, until everyone has passed.

    Dice then fill the food bank. In turn, feed one animal or use a trait. An animal needs 1 food, and some traits add to that. A carnivore can eat other animals.

    Hungry animals die. You draw 1 card, and 1 more for each animal that lived.

    The round that begins with an empty deck is the last. Score 2 for each animal, 1 for each trait, and 1 for each extra food that a trait needs.

# What the buttons do, in up to 16 letters.
control-move-cursor = Move the cursor
control-choose = Choose
control-back-read = Back, read
control-new-game = New game
control-lesson = Lesson

## The coach, step by step (lesson.toml).

lesson-1 = Welcome! You are Acorn. Your animals live in the bottom row, and your cards are under it. Animals and their traits score points, if they are still alive when the deck runs out.
lesson-2 = First you need an animal, and any card can be one. Move to the Piracy card, under the red arrow, and press { KEY("A") }. Then choose New animal.
lesson-3 = Players take turns, a card at a time. Now Boulder makes an animal.
lesson-4 = Meet Alfie! The empty apple is the food that it needs. Make a second animal, out of your Symbiosis card.
lesson-5 = Boulder makes another too.
lesson-6 = A card can be a trait instead, and many offer two. Choose the marked card, then Carnivorous, then Alfie.
lesson-7 = Boulder has seen those teeth.
lesson-8 = Your carnivore can hunt, but it now needs 2 food. Boulder's Bingo has Swimming, so only a swimmer can attack it. In your turn, press { KEY("B") } on any card or animal to read all about it.
lesson-9 = Give Abby some Fat Tissue, to store spare food for a lean round. Choose the marked card, its second trait, then Abby.
lesson-10 = Boulder has no cards left, and has passed. Keep your last card for later: go left to PASS, and press { KEY("A") } twice.
lesson-11 = A die has filled the food bank: the 3 apples at the top. Four animals need 5 food, so someone will go hungry. Players now take turns to feed.
lesson-12 = Apples go quickly, so feed Abby first. Press { KEY("A") } on it, and choose Eat.
lesson-13 = Boulder feeds the swimmer.
lesson-14 = One apple is not enough for your carnivore. Press { KEY("A") } on Alfie and choose Attack. Rest on Bingo to see why it is safe, and then attack Bella. A kill gives 2 blue food.
lesson-15 = The last apple became fat on Abby: with only one thing to do, the game does it for you. Then came extinction, when hungry animals die. Yours were fed, and lived. All food but fat has been cleared away.
lesson-16 = You drew 1 card, and 1 more for each survivor. At the end an animal scores 2, a trait 1, and each extra food that it needs 1 more. Two rounds are left, and they are yours. If you are stuck, the bulb under PASS gives a hint.

## The tables of the sandbox (positions/). A name has at most 20 letters.

position-chain-reaction = Chain reaction
position-chain-reaction-about = Two apples can feed all five of your animals, if you start with the right one.
position-crowded-table = Crowded table
position-crowded-table-about = Four players and too little food, late in a game with Time to Fly.
position-hunters = Hunters
position-hunters-about = Three carnivores, and prey with every defence of the base game.
position-tricks = Tricks
position-tricks-about = Time to Fly's Intellect and Ambush, against its Shell, Ink Cloud and Flight.

## The seats.

player-acorn = Acorn
player-boulder = Boulder
player-coral = Coral
player-dune = Dune
player-ember = Ember
player-frost = Frost

## Traits. A brief has at most 36 letters, and a text wraps into at most 6 lines of 60.

carnivorous-brief = eats other animals
carnivorous-text = Once a round, if it can eat, it may attack any other animal as your main action. A kill gives it 2 blue food. It can still feed from the bank. It cannot also be a Scavenger.
high-body-weight-brief = safe from light hunters
high-body-weight-text = Carnivores cannot attack it unless they have High Body Weight too.
parasite-brief = its host needs 2 more
parasite-text = Play it on a rival's animal, which then needs more food. If that animal survives to the end, its owner scores the Parasite. Tail Loss can shed it.
fat-tissue-brief = stores 1 spare food
fat-tissue-text = Each copy stores 1 food beyond the animal's need as fat, which keeps from round to round. As your main action, a hungry animal may burn fat into blue food, up to its need. That starts no chain, and fat is never burnt for you.
swimming-brief = hunted only by swimmers
swimming-text = Carnivores cannot attack it unless they swim too. A carnivore that swims cannot attack an animal that does not.
camouflage-brief = hidden from most hunters
camouflage-text = Carnivores cannot attack it unless they have Sharp Vision.
sharp-vision-brief = sees through camouflage
sharp-vision-text = If it is a carnivore, Camouflage does not hide prey from it. On any other animal it is just a trait.
burrowing-brief = safe once it is fed
burrowing-text = While it is fed, carnivores cannot attack it, except from Ambush. Stored fat does not make it fed.
running-brief = flees on a 4, 5 or 6
running-text = When it is attacked, roll a die, once for each attack. On a 4, 5 or 6 it escapes, and the carnivore has used its attack for nothing.
mimicry-brief = turns an attack aside
mimicry-text = Once a round, when it is attacked, send the attacker after another animal of yours that it could attack. If you have one, you must do this sooner than let the mimic be eaten.
tail-loss-brief = sheds a trait to live
tail-loss-text = When it is attacked, it escapes by dropping one of its trait cards: any but a Trematode, even this one. The attacker gets 1 blue food. You must do this sooner than let it be eaten.
poisonous-brief = kills whatever eats it
poisonous-text = A carnivore that eats it carries on for now, but dies at the end of this round, however well fed.
scavenger-brief = 1 blue from any kill
scavenger-text = Each kill gives 1 blue food to one Scavenger that can eat. The attacker's owner has first claim, then the others clockwise. It cannot also be Carnivorous.
piracy-brief = robs a hungry animal
piracy-text = Once a round, as a free action, if it is hungry and can eat: another hungry animal, even yours, loses 1 red or blue food, and the pirate gets 1 blue. Nothing defends against this.
grazing-brief = destroys food each turn
grazing-text = In each of your feeding turns, as a free action, it may destroy 1 food in the bank, whether or not it eats.
hibernation-brief = sleeps instead of eating
hibernation-text = As a free action, if it is hungry or has room for fat, it may sleep out the round: it counts as fed and cannot eat. It cannot sleep two rounds in a row, or in the last round.
communication-brief = a pair takes red food together
communication-text = Joins two of your animals. Once a turn, when either takes red food from the bank, its partner takes 1 from the bank as well, if it can eat.
cooperation-brief = food for one feeds its partner
cooperation-text = Joins two of your animals. Once a turn, when either receives red or blue food, its partner gets 1 blue, if it can eat. Burning fat does not count.
symbiosis-brief = one of a pair guards the other
symbiosis-text = Joins two of your animals as protector and ward. Carnivores cannot attack the ward, but it cannot eat while its protector is hungry.
flight-brief = outflies laden hunters
flight-text = A carnivore can attack it only if the carnivore has fewer trait cards than it does. Every card counts, even this one, pair cards and Parasites.
intellect-brief = outwits one trait
intellect-text = Once a round, as it attacks, it may ignore one trait card of its prey until the round ends. This does not stop an Anglerfish, nor let a swimmer attack an animal that does not swim.
ambush-brief = attacks a feeding animal
ambush-text = If it is a carnivore, it may make its attack for the round in anyone's turn, on an animal about to take red food. Burrowing does not help, and no Shell can close. If the prey dies, the food stays in the bank.
shell-brief = closes against attack
shell-text = When attacked, it may close up to end the attack. For the rest of the round it cannot be attacked or eat. When it dies the Shell is left, and anyone may put it on their own animal as a main action.
ink-cloud-brief = puts off an attack
ink-cloud-text = Once a round, it may end an attack on it. The carnivore keeps its attack for the round, and may try any prey in a later turn.
anglerfish-brief = an animal that is a trap
anglerfish-text = Play it as an animal. While it has no traits, it can spring when it or another traitless animal of yours is attacked. That attack fails; it turns Carnivorous and strikes back, ignoring one trait of the attacker.
viviparous-brief = gives birth when fed
viviparous-text = Each time it stops being hungry in feeding, the top card of the deck becomes a new animal of yours, already fed with 1 blue. If that empties the deck, this is the last round.
metamorphosis-brief = trades a trait for food
metamorphosis-text = Once a round, as your main action, it drops one of its trait cards that costs no food, even this one, and gets 1 blue. It must be able to eat once the card is gone.
specialization-a-brief = 1 blue, if it is unique
specialization-a-text = Once a round, as your main action, it gets 1 blue food. It must be able to eat, and be the only animal on the whole table with Specialization A. An animal cannot have both A and B.
specialization-b-brief = 1 blue, if it is unique
specialization-b-text = Once a round, as your main action, it gets 1 blue food. It must be able to eat, and be the only animal on the whole table with Specialization B. An animal cannot have both A and B.
trematode-brief = both hosts need 1 more
trematode-text = Joins two animals of one rival, and each needs more food. It cannot be dropped, and stays until one of the two dies. If both survive to the end, their owner scores it.

## Options, in the console's menu.

label-pace = Pace
label-pace-slow = Slow
label-pace-normal = Normal
label-pace-fast = Fast
about-pace = How quickly moves are shown.
label-position = A table
label-menus = Set-up and secret hands
about-menus = The set-up menu, and hands that lie face down until they are asked for.
