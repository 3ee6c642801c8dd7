# What a player reads in Robot Killer Arena. The TOML files name each of these as `{ id }`.

title = Robot Killer Arena
about = Play cards to drive your robot onto goals, and your rivals over the edge.
credits = Designed by Fabrício Caixeta Andriani and Victor Travassos Sarinho (2015). This edition's arenas, art and sound are by the Glasshouse authors.
how-to-play =
    Each turn you draw 2 cards and have 3 actions. An action plays a card, discards one for 1 energy, or buys an upgrade with energy. All hands are open.

    End a move on the goal that shows the card you played, and you score 1. Walk into a robot and you push it. Each rival that falls on your turn scores you 1.

    A robot that falls loses 1 point and goes back to its start. On its next turn it has one card and one action fewer.

    Whoever is behind gains energy each turn. The first to reach the arena's target wins.

# What the buttons do, in up to 16 letters.
control-move-cursor = Move the cursor
control-choose = Choose
control-back-undo = Back, undo
control-new-game = New game
control-lesson = Lesson

## The coach, step by step (lesson.toml).

lesson-1 = Welcome! You are Red, on the left. Everyone starts with 3 points, and the first to 8 wins. You have drawn 2 cards, and have 3 actions: the fists under the arena.
lesson-2 = Cards drive your robot. Press { KEY("A") } on the marked Forward 1 card. The arena shows where you would go. Press { KEY("A") } again to play it.
lesson-3 = See the flag ahead of you? That is a goal. End a move on the flag that shows your card, and you score. Play Forward 1 again.
lesson-4 = A point! Now, a card that you cannot use is worth 1 energy. Go right to the cog, which is Activate. Press { KEY("A") }, and discard it.
lesson-5 = Your 3 actions are spent, so it is Green's turn. Hands are open: you can see everyone's cards at the top.
lesson-6 = Watch what Green does.
lesson-7 = Watch what Green does.
lesson-8 = Oh dear. Green has stopped at the very edge...
lesson-9 = Walk into a robot and you push it. Choose Forward 2: the skull shows who will fall. Each rival that falls scores you 1, and loses 1.
lesson-10 = Well pushed! Now for some shopping. Choose Back 1, go right to the bin, and discard it. That makes 2 energy.
lesson-11 = Go down to the Shop and buy +Draw. From now on you will draw 3 cards a turn.
lesson-12 = A fall does damage, shown by a broken cog: Green has one card and one action fewer this turn. But whoever is behind gains energy.
lesson-13 = Watch what Green does.
lesson-14 = No point for Green: that goal wants a Forward 2 card.
lesson-15 = Over to you! Careful: you are facing the edge. { KEY("B") } takes a move back, and Hint shows a good one. Move the cursor onto anything to see what it does.

## The seats.

robot-red = Red
robot-green = Green
robot-blue = Blue
robot-purple = Purple

## Cards. A label is printed on the card, under its arrow and number, in up to 8 letters.

card-forward-1 = Forward 1
card-forward-1-label = Forward
card-forward-2 = Forward 2
card-forward-2-label = Forward
card-back-1 = Back 1
card-back-1-label = Back
card-rotate = Rotate
card-rotate-label = Rotate
card-rotate-left = Rotate Left
card-rotate-left-label = Left
card-rotate-right = Rotate Right
card-rotate-right-label = Right
card-activate = Activate
card-activate-label = Activate

## Tiles.

tile-goal = Goal
tile-goal-forward-1-about = End a move here with a Forward 1 card to score 1 point.
tile-goal-forward-2-about = End a move here with a Forward 2 card to score 1 point.
tile-goal-back-1-about = End a move here with a Back 1 card to score 1 point.
tile-recharge = Recharge
tile-recharge-about = End a move or play Activate here for 2 energy.
tile-firing-base = Firing Base
tile-firing-base-about = End a move or play Activate here, and it shoots the way it points.
tile-firing-base-label = Fire
tile-conveyor = Conveyor
tile-conveyor-about = It carries any robot that stops here one tile on.
tile-spring = Spring
tile-spring-about = It sends any robot that stops here two tiles on.
tile-turntable = Turntable
tile-turntable-about = It rotates any robot that stops here to its right.

## Upgrades. A label has up to 8 letters.

upgrade-action = +Action
upgrade-action-label = +Action
upgrade-action-about = One more action each turn, from your next. You can buy it again.
upgrade-draw = +Draw
upgrade-draw-label = +Draw
upgrade-draw-about = Draw one more card each turn. You can buy it again.
upgrade-back-1-twice = Back 1 Twice
upgrade-back-1-twice-about = A Back 1 card can take you two tiles back.
upgrade-forward-1-twice = Forward 1 Twice
upgrade-forward-1-twice-about = A Forward 1 card can take you two tiles.
upgrade-forward-1-thrice = Forward 1 Three Times
upgrade-forward-1-thrice-about = A Forward 1 card can take you three tiles.
upgrade-forward-2-twice = Forward 2 Twice
upgrade-forward-2-twice-about = A Forward 2 card can take you four tiles.
upgrade-u-turn = U-turn
upgrade-u-turn-about = A Rotate card can rotate you right round.
upgrade-u-turn-label = U-turn
upgrade-single-shot = Single Shot
upgrade-single-shot-about = An Activate card can shoot: the first robot ahead is pushed one tile.
upgrade-single-shot-label = Shot
upgrade-four-way-shot = Four-way Shot
upgrade-four-way-shot-about = An Activate card can shoot in all four directions.
upgrade-four-way-shot-label = 4 shots
upgrade-double-shot = Double Shot
upgrade-double-shot-about = An Activate card can shoot ahead twice.
upgrade-double-shot-label = 2 shots
upgrade-tail-gun = Tail Gun
upgrade-tail-gun-about = A Back 1 card can shoot behind you, in place of moving.
upgrade-tail-gun-label = Tail Gun
upgrade-solar-collector = Solar Collector
upgrade-solar-collector-label = Solar
upgrade-solar-collector-about = Gain 1 energy at the start of each turn.
upgrade-push = Push
upgrade-push-label = Push
upgrade-push-about = At the end of each turn, push the robot in front of you one tile.
upgrade-sidestep = Sidestep
upgrade-sidestep-label = Sidestep
upgrade-sidestep-about = A Rotate card can slide you one tile to either side.
upgrade-sidestep-slide-left = Sidestep Left
upgrade-sidestep-slide-left-label = Sidestep
upgrade-sidestep-slide-right = Sidestep Right
upgrade-sidestep-slide-right-label = Sidestep
upgrade-hook = Hook
upgrade-hook-label = Hook
upgrade-hook-about = A Forward 1 card can rotate you after its step.
upgrade-hook-left = Hook Left
upgrade-hook-left-label = Hook
upgrade-hook-right = Hook Right
upgrade-hook-right-label = Hook
upgrade-dynamo = Dynamo
upgrade-dynamo-label = Dynamo
upgrade-dynamo-about = An Activate card can give you 3 energy, anywhere.

## Kits.

kit-beginner = Beginner's kit
kit-beginner-about = The shop sells more cards and actions, longer moves, a U-turn and a single shot.
kit-gunner = Gunner's kit
kit-gunner-about = The shop sells four kinds of gun, a push at the end of each turn, and solar power to pay for them.
kit-acrobat = Acrobat's kit
kit-acrobat-about = The shop sells sidesteps, hooks and U-turns for nimble driving, and two ways to make energy.

## Arenas. A name has up to 20 letters.

arena-sandpit = Sandpit
arena-sandpit-about = Five goals close together, and no machines to worry about.
arena-power-station = Power Station
arena-power-station-about = Recharge tiles pay for upgrades. Mind the pit in the middle.
arena-assembly-line = Assembly Line
arena-assembly-line-about = Conveyors run to the middle, and out again over the edge.
arena-crossfire = Crossfire
arena-crossfire-about = Every goal lies in the line of a firing base, with a drop behind it.
arena-scrapheap = Scrapheap
arena-scrapheap-about = Narrow bridges, springs, turntables and pits. One push is all it takes.

## Options, in the console's menu

label-pace = Pace
label-pace-slow = Slow
label-pace-normal = Normal
label-pace-fast = Fast
about-pace = How quickly moves are shown.
label-menus = Set-up and turn screens
about-menus = Off, a game begins at once, and nothing waits between turns.
label-music = Music
about-music = The tune that plays during a game.
label-arena = Arena
label-energy = Energy at first
about-energy = The energy that each player starts with.
label-deck = First cards
about-deck = Cards to put on top of the deck, by their ids, with commas between.
