# Evolution. $name is a player's or a trait's name. $face is a trait's name, or its id where a message selects by it.
# $animal is like "Alfie" or "Acorn's Alfie". Its sex is not known, and it has one form only.

## Traits and cards

evolution-trait = { $face ->
    [flight] Flight
    [intellect] Intellect
    [ambush] Ambush
    [metamorphosis] Metamorphosis
    [viviparous] Viviparous
    [trematode] Trematode
    [carnivorous] Carnivorous
    [swimming] Swimming
    [high-body-weight] High Body Weight
    [camouflage] Camouflage
    [burrowing] Burrowing
    [shell] Shell
    [running] Running
    [mimicry] Mimicry
    [tail-loss] Tail Loss
    [ink-cloud] Ink Cloud
    [poisonous] Poisonous
    [anglerfish] Anglerfish
    [sharp-vision] Sharp Vision
    [parasite] Parasite
    [scavenger] Scavenger
    [piracy] Piracy
    [grazing] Grazing
    [hibernation] Hibernation
    [specialization-a] Specialization A
    [specialization-b] Specialization B
    [symbiosis] Symbiosis
    [communication] Communication
    [cooperation] Cooperation
   *[fat-tissue] Fat Tissue
}
# At most 14 letters.
evolution-short-trait = { $face ->
    [high-body-weight] Body Weight
    [specialization-a] Specialized A
    [specialization-b] Specialized B
   *[other] { evolution-trait }
}
evolution-with-its-cost = { $cost ->
    [0] { $face }
   *[other] { $face } (+{ $cost } food)
}
evolution-either-cost = { $first } or { $second }
evolution-copies = { $copies ->
    [1] { $name }
   *[other] { $name } x{ $copies }
}
evolution-pair = { $face } with { $partner }
evolution-symbiosis = { $is_the_ward ->
    [yes] Symbiosis: ward of { $partner }
   *[no] Symbiosis: protects { $partner }
}
evolution-hidden-anglerfish = Hidden Anglerfish
evolution-full-fat-tissue = a full Fat Tissue
evolution-empty-fat-tissue = an empty Fat Tissue
evolution-explained = { $name }: { $brief }.
evolution-traits = { $names }.
evolution-any-card = Any card can be an animal instead.
evolution-cards = { $cards ->
    [one] { $cards } card
   *[other] { $cards } cards
}
evolution-more = { $count } more
# In a pen, in at most 14 letters.
evolution-fat-tissues = Fat Tissue x{ $copies }
evolution-plain = no traits
evolution-protects = { $is_to_the_right ->
    [yes] Symbiosis >
   *[no] < Symbiosis
}
evolution-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}

## Animals and seats. $hunger is a list of the evolution-is messages.

evolution-whose = { $name }'s { $animal }
evolution-animal = { $animal }: { $hunger }.
evolution-is-asleep = asleep
evolution-is-fed = fed
evolution-is-hungry = { $food ->
    [0] needs { $need } food
   *[other] has { $food } of { $need } food
}
evolution-has-fat = stores { $fat } fat
evolution-is-closed = shut in
evolution-is-poisoned = poisoned
evolution-seat = { $name } has { $animals ->
    [one] { $animals } animal
   *[other] { $animals } animals
} worth { evolution-points }, holds { evolution-cards } and has discarded { $discards }.
evolution-goes-first = Goes first in this round.
evolution-has-passed = Has passed.
# On a seat's plate, in at most 12 letters.
evolution-seat-first = goes first
evolution-seat-passed = passed
# On an empty pen that a new animal can take, in at most 7 letters.
evolution-vacant = New

## The set-up menu

evolution-new-game = NEW GAME
evolution-heading = { $is_a_sandbox ->
    [yes] THE SANDBOX
   *[no] THE ORIGIN OF SPECIES
}
evolution-preview =
    { $cards } cards for { $players } players
    { $least } to { $most } food a round
evolution-no-seat = { $name } has no seat. Five or six players need Time to Fly, and a sandbox has its own number.
evolution-expansion = Cards
evolution-base-game = Base game
evolution-base-game-about = The nineteen traits of the base game, for two to four players.
evolution-time-to-fly = Time to Fly
evolution-time-to-fly-about = The expansion adds ten traits, and seats up to six.
evolution-deck = Deck
evolution-full-deck = Full: { $cards } cards
evolution-full-deck-about = The game ends a round after the deck runs out.
evolution-half-deck = Half: { $cards } cards
evolution-half-deck-about = Half of each card, for a short game.
evolution-sandbox = Sandbox
evolution-no-sandbox = Off
evolution-no-sandbox-about = An ordinary game. The sandbox starts from a table that you choose or arrange.
evolution-arrange = Arrange a table
evolution-arrange-about = Lay out any animals, traits, hands and dice, and play on from there.
evolution-position = { CAPITAL($name) }
evolution-position-about = A table to try traits on. { $about }

## The top band and the result

evolution-phase-sandbox = SANDBOX
evolution-phase-development = DEVELOPMENT
evolution-phase-bank = FOOD BANK
evolution-phase-feeding = FEEDING
evolution-phase-extinction = EXTINCTION
# At most 31 letters.
evolution-phase = { $is_the_last ->
    [yes] LAST ROUND: { $phase }
   *[no] { $phase }
}
# At most 21 letters, with a name of 10.
evolution-banner = { $is_asked ->
    [yes] YOUR TURN, { UPPER($name) }
   *[no] { UPPER($name) }'S TURN
}
evolution-deck-name = DECK
evolution-round-name = ROUND
evolution-bank-has = The bank has { $food } red food.
evolution-bank-is-unrolled = Dice fill the food bank once everyone has passed in development.
evolution-deck-has = { $cards ->
    [0] The deck is empty, so this is the last round.
   *[other] The deck has { evolution-cards }. Once it is empty, one last round is played.
}
# What the person on turn may do, in at most 33 letters.
evolution-task = { $task ->
    [look] See your cards, then play or pass
    [development] Play a card, or pass
    [face] Play it as an animal or a trait
    [host] Choose the animal that gets it
    [partner] Choose the other of the pair
    [pass] Do you want to pass?
    [feeding] Feed, attack or use a trait
    [famine] No food left: use a trait or pass
    [free] Use a free trait, or end the turn
    [eater] Choose the animal that eats
    [prey] Choose the prey
    [victim] Choose an animal to rob
    [fat] Choose how much fat to burn
    [drop] Choose a trait to drop
    [decoy] Choose the attacker's new prey
    [ambush] Ambush it, or let it eat
    [ignore] Choose a trait to ignore
    [chain] Choose which pair feeds next
    [scavenger] Choose the Scavenger that eats
   *[arranging] Arrange the table, then BEGIN
}
evolution-task-action = Choose what { $animal } does
evolution-task-defend = { $animal } is attacked: defend it
# Beside a hand that lies face down, in three lines of 49 letters.
evolution-backs = { $name }'s cards are face down.
evolution-backs-none = { $name } has no cards in hand.
evolution-backs-wanted =
    { $name }, press { KEY("A") } to see your cards.
    Everyone else, look away!
evolution-backs-question =
    { $name }, press { KEY("A") } for a secret question.
    Everyone else, look away!
evolution-backs-unneeded =
    { evolution-backs }
    Feeding does not need them.
    To see them, choose this.
evolution-points-for = { $column ->
    [animals] Animals
    [traits] Traits
    [food] Needs
   *[total] Total
}
evolution-scoring = Each animal 2, trait 1, extra need 1
evolution-tie = Tied on points. Discards: { $first } to { $second }

## Passing

evolution-key-begin = BEGIN
evolution-key-end = END
evolution-key-pass = PASS
evolution-end-about = Ends your turn. You stay in the feeding.
evolution-pass-development = Play no more cards in this round. You keep the rest.
evolution-pass-feeding = Take no more turns in this round's feeding.
evolution-sure-development = You will play no more cards until the next round.
evolution-sure-feeding = { $hungry ->
    [0] You will take no more turns in this round.
    [one] You will take no more turns in this round, and have { $hungry } hungry animal.
   *[other] You will take no more turns in this round, and have { $hungry } hungry animals.
}
evolution-yes-pass = Yes, pass
evolution-go-back = No, go back
evolution-go-back-about = Goes back to your turn.

## The second line of a tile, in at most 14 letters

evolution-note-on = on { $animals }
evolution-note-with = with { $animal }
evolution-note-to = to { $animal }
evolution-note-from-to = { $from } to { $to }
evolution-note-full = full
evolution-note-empty = empty
evolution-note-free = free

## Playing a card

evolution-new-animal = New animal
evolution-new-animal-about = Lays it face down as a new animal, which needs 1 food and is worth 2 points.
evolution-needs-a-host = { $on_a_rival ->
    [yes] { $is_a_pair ->
        [yes] It needs two animals of one rival.
       *[no] It needs an animal of a rival.
    }
   *[no] { $is_a_pair ->
        [yes] It needs two animals of yours.
       *[no] It needs an animal of yours.
    }
}
evolution-play-here = Play it here.
evolution-play-the-trait-here = Play { $face } here.
evolution-choose-the-protector = Choose the protector first.
evolution-choose-the-ward = Make this the ward of { $first }.
evolution-choose-the-first = Choose the first of the pair for { $face }.
evolution-choose-the-partner = Join this to { $first } by { $face }.
evolution-join-them = Join them
evolution-read-about = Enlarges it, with the full text of each trait.

## Feeding

evolution-take-food = Take 1
evolution-take-food-about = The bank has { $food } red food. Give 1 to an animal of yours.
evolution-feed-it = Feed it
evolution-feed-it-about = Give it 1 red food.
evolution-eat = Eat
evolution-eat-about = { $is_fed ->
    [yes] Takes 1 red food from the bank, and stores it as fat.
   *[no] Takes 1 red food from the bank.
}
evolution-attack = Attack
evolution-attack-about = { $has_prey ->
    [yes] Attacks another animal. A kill gives 2 blue food.
   *[no] Nothing can be attacked. Choose this to see why.
}
evolution-attack-it = Attack it
evolution-attack-it-about = { $is_your_own ->
    [yes] Attack your own animal?
   *[no] Attack it.
}
evolution-takes-intellect = It will take Intellect.
evolution-use = { $face ->
    [fat-tissue] Burn fat
    [metamorphosis] Morph
    [piracy] Rob
    [grazing] Graze
    [hibernation] Hibernate
    [shell] Take a Shell
   *[specialization] Specialize
}
evolution-use-about = { $face ->
    [fat-tissue] Turns its fat into blue food.
    [metamorphosis] Drops a trait card, and gets 1 blue food.
    [piracy] Takes 1 food from another hungry animal.
    [grazing] Destroys 1 food in the bank.
    [hibernation] Sleeps, and counts as fed for this round.
    [shell] Puts on a loose Shell.
   *[specialization] Gets 1 blue food.
} { $is_free ->
    [yes] It is a free action.
   *[no] It is your main action.
}
evolution-rob-it = Rob it
evolution-rob-it-about = Take 1 food from this animal.
evolution-burn = Burn { $fat }
evolution-burn-about = Turns { $fat } fat into blue food.
evolution-drop-for-food = For 1 blue food, drop { $card }.

## Questions in the course of a turn

evolution-no = No
evolution-reaches = { $animal } reaches for red food.
evolution-yours-reaches = Your own { $animal } reaches for red food.
evolution-ambush-about = Attack it now with your { $animal }.
evolution-no-ambush-about = Let it eat.
evolution-attacks-yours = { $animal } attacks your { $target }.
evolution-spring = Spring
evolution-spring-about = Reveal your Anglerfish { $animal }, to end the attack and strike back.
evolution-no-spring-about = Keep your Anglerfish hidden, and let the attack go on.
evolution-nothing-to-spring = You have no Anglerfish to spring. You are asked all the same, so that nobody can tell.
evolution-anglerfish-turns = Your Anglerfish turns on { $animal }.
evolution-may-outwit = Intellect can outwit one card of { $animal }.
evolution-ignore = Ignore { $card }.
evolution-ignore-nothing-about = Keep Intellect for later.
evolution-chain-about = Several pair cards are set off, and you choose the order. { $face } with { $from } gives { $to } { $gift ->
    [nothing] nothing, since its protector is still hungry
    [communication] 1 red from the bank
   *[cooperation] 1 blue
}.
evolution-share-about = Pass the food on to this animal next.
evolution-scavenge-about = One Scavenger gets 1 blue food: this one?
evolution-run = Run
evolution-run-about = Roll a die: on a 4, 5 or 6 it gets away.
evolution-mimic = Mimic
evolution-mimic-about = Send the attacker after another animal of yours.
evolution-decoy-about = Send the attacker here.
evolution-lose-a-trait = Lose a trait
evolution-lose-a-trait-about = Escape by dropping a trait card. The attacker gets 1 blue.
evolution-drop-to-escape = Escape by dropping { $card }.
evolution-close-up = Close up
evolution-close-up-about = It will be safe for the round, but cannot eat.
evolution-ink-about = End the attack. The carnivore may try again in a later turn.
evolution-give-up = Give up
evolution-give-up-about = Let it be eaten.

## Things that are enlarged to be read

evolution-a-card = A CARD
evolution-a-card-note = Play it in one of these ways.
evolution-or-an-animal = Or a new animal
evolution-or-an-animal-text = Any card can be laid face down as an animal. { evolution-no-traits-text }
evolution-a-trait = A TRAIT
evolution-trait-heading = { $cost ->
    [0] { $name }
   *[other] { $name }: needs +{ $cost }
}
evolution-used-trait = { $name } (used)
evolution-brief = { CAPITAL($brief) }.
evolution-animal-note = { $has_slept ->
    [yes] { CAPITAL($hunger) }. Slept last round.
   *[no] { CAPITAL($hunger) }.
}
evolution-no-traits = No traits yet
evolution-no-traits-text = It needs 1 food each round, and is worth 2 points if it lives to the end.
evolution-the-bank = THE FOOD BANK
evolution-the-bank-note = It holds { $food } red food.
evolution-feeding = Feeding
evolution-feeding-text = In your turn, give 1 red food to an animal or use a trait instead. You must do one or the other while the bank has food and an animal of yours can eat. A hungry animal dies when the round ends.
evolution-red-and-blue = Red and blue
evolution-red-and-blue-text = Red food is an apple, and comes from the bank. Blue food is a gem, and comes from traits. Both feed an animal, and are cleared away after each round.
evolution-fat = Fat
evolution-fat-text = Fat is a drop. It is spare food, kept in a Fat Tissue from round to round, and feeds nobody until you burn it.
evolution-the-deck = THE DECK
evolution-the-deck-note = { evolution-cards } left. Here is every trait of this game.
evolution-discards = { evolution-cards } discarded
evolution-hidden-discards = { $cards ->
    [0] Nothing is discarded
   *[other] The pile is secret
}
evolution-discards-text = Dead animals and dropped traits go to their owner's discards, and only that player may look through them. The bigger pile breaks a tie.

## Why a move is refused

evolution-not-now = { $task ->
    [development] it is time to play a card, or pass
    [feeding] it is time to feed, use a trait, or stop
    [ambush] it is time to decide on an Ambush
    [anglerfish] it is time to decide whether an Anglerfish springs
    [ignore] it is time to name a card to ignore
    [defence] it is time to choose a defence
    [chain] it is time to choose which pair card gives food next
    [scavenger] it is time to choose a Scavenger
   *[arranging] it is time to arrange the table
}
evolution-barred = { $face } protects { $animal }: { $barrier ->
    [swimming] only a swimmer can attack it
    [high-body-weight] only another heavy animal can attack it
    [camouflage] the attacker needs Sharp Vision
    [burrowing] it is fed, and safe underground
    [flight] the attacker needs fewer trait cards than it has
    [shell] it is closed for this round
   *[symbiosis] it is a ward, and safe while its protector lives
}
evolution-no-such-animal = there is no animal { $animal }
evolution-not-yours = { $animal } is not yours
evolution-itself = that needs another animal
evolution-lacks = { $animal } has no { $face }
evolution-no-such-card = { $animal } has no such { $face } card
evolution-used = { $animal } has used { $face } this round
evolution-not-in-hand = you hold no card that is { $card }
evolution-not-on-the-card = that card is not { $face }
evolution-only-an-animal = an Anglerfish is played only as an animal
evolution-only-on-a-rival = { $face } goes only on a rival's animals
evolution-has-it-already = { $animal } has { $face } already
evolution-excluded = no animal can have both { $face } and { $other_face }
evolution-needs-a-pair = { $face } joins two animals of one player
evolution-not-a-pair = { $face } goes on one animal
evolution-shared-already = { $animal } and { $other } share { $face } already
evolution-main-action-taken = you have taken your main action for this turn
evolution-must-feed = the bank has food and { $animal } can eat, so you must feed or take another main action
evolution-has-acted = you have acted, so end your turn instead
evolution-has-not-acted = you have not acted, so pass instead
evolution-empty-bank = the bank is empty
evolution-full = { $animal } is fed, and has no room for fat
evolution-fed = { $animal } is fed
evolution-asleep = { $animal } is in Hibernation, and cannot eat
evolution-closed = { $animal } is shut in its Shell, and cannot eat
evolution-waiting = by Symbiosis, { $animal } cannot eat until its protector { $other } is fed
evolution-no-fat = { $animal } has no fat to burn
evolution-too-much-fat = { $animal } can burn from 1 to { $most } fat
evolution-costly = Metamorphosis cannot drop { $face }, which costs food
evolution-no-room-after = without that card, { $animal } would have no room for the food
evolution-not-unique = { $animal } has { $face } too
evolution-no-loose-shell = no Shell is lying loose
evolution-has-grazed = { $animal } has grazed in this turn
evolution-nothing-to-steal = { $animal } has no food to steal
evolution-slept-last-round = { $animal } hibernated last round
evolution-no-sleep-in-the-last-round = nobody can hibernate in the last round
evolution-not-waiting = no such pair card is waiting to give food
evolution-no-teeth = { $animal } is not Carnivorous
evolution-has-attacked = { $animal } has made its attack for this round
evolution-hunts-only-swimmers = a carnivore with Swimming hunts only swimmers
evolution-barred-twice = { $face } and { $other_face } protect { $animal }, and Intellect can lift only one card
evolution-has-ambushed = { $animal } has had its try at this food
evolution-cannot-spring = { $animal } is not a hidden Anglerfish with no traits
evolution-must-spring = an Anglerfish that is attacked must spring
evolution-must-ignore = an Anglerfish must name a card
evolution-ignored = the attacker ignores its { $face }
evolution-has-run = { $animal } has had its roll in this attack
evolution-trematode-stays = a Trematode cannot be dropped
evolution-too-sudden = no Shell can close against an Ambush
evolution-must-defend = { $face } has yet to be tried
evolution-none-left = no card for that is left in the deck
evolution-no-room = there is no room for more
evolution-nothing-to-remove = there is none to take away
evolution-only-in-feeding = red and blue food lie on the table only in feeding

## The log

evolution-log-round = { $is_the_last ->
    [yes] Round { $round }, the last. { $name } goes first.
   *[no] Round { $round }. { $name } goes first.
}
evolution-log-makes = { $name } makes a new animal, { $animal }.
evolution-log-plays = { $name } plays { $face } on { $host }.
evolution-log-pair = { $name } plays { $face } on { $host } and { $partner }.
evolution-log-symbiosis = { $name } plays Symbiosis: { $host } protects { $ward }.
evolution-log-passes = { $name } passes.
evolution-log-bank = Feeding. The bank has { $sum } = { $food } food.
# $meal is one of the next five.
evolution-log-meal = { $fat ->
    [0] { $animal } { $meal }.
   *[other] { $animal } { $meal }, storing { $fat } fat.
}
evolution-log-eats = eats
evolution-log-eats-by-communication = eats by Communication
evolution-log-eats-a-kill = gets { $tokens } blue from the kill
evolution-log-scavenges = scavenges 1 blue
evolution-log-eats-by-a-trait = gets 1 blue by { $face }
evolution-log-burns = { $animal } burns { $fat } fat.
evolution-log-grazes = { $animal } grazes 1 food away.
evolution-log-robs = { $animal } robs { $other }.
evolution-log-hibernates = { $animal } hibernates.
evolution-log-takes-a-shell = { $animal } takes a loose Shell.
evolution-log-drops = { $escapes ->
    [yes] { $animal } escapes, losing { $card }.
   *[no] { $animal } sheds { $card }.
}
evolution-log-birth = { $animal } gives birth to { $young }.
evolution-log-deck-runs-out = The deck is empty, so this is the last round. Nobody sleeps.
evolution-log-attacks = { $animal } attacks { $other }.
evolution-log-ambushes = { $animal } ambushes { $other }.
evolution-log-strikes-back = { $animal } strikes back at { $other }.
evolution-log-springs = { $animal } is an Anglerfish! The attack fails.
evolution-log-foiled = { $animal } cannot get at { $other }.
evolution-log-ignores = { $animal } ignores the { $face } of { $target }.
evolution-log-runs = { $escapes ->
    [yes] { $animal } rolls { $die }, and runs away.
   *[no] { $animal } rolls { $die }, and is too slow.
}
evolution-log-mimics = { $animal } turns the attack on { $other }.
evolution-log-closes = { $animal } closes its Shell.
evolution-log-inks = { $animal } escapes in an Ink Cloud.
evolution-log-kills = { $animal } eats { $other }.
evolution-log-poisoned = { $animal } is poisoned.
evolution-log-extinction = { $all_live ->
    [yes] Extinction. Every animal lives.
   *[no] Extinction.
}
evolution-log-dies = { $of_poison ->
    [yes] { $animal } dies of poison.
   *[no] { $animal } starves.
}
evolution-log-draws = { $name } draws { evolution-cards }.
