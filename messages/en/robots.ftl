# Robot Killer Arena. $name is a robot's, unless a comment says otherwise.

## The set-up menu

robots-arena = Arena
robots-upgrades = Upgrades
robots-no-room = { $name } has no start here. Choose another arena, or Nobody.
robots-difficulty = { $difficulty ->
    [Beginner] Beginner.
    [Easy] Easy.
    [Medium] Medium.
    [Hard] Hard.
   *[Expert] Expert.
}
robots-arena-size = { $columns } by { $rows } tiles, for up to { $players } players.
# On the one way to play a card, in up to 8 letters.
robots-go = Play
robots-random-arena = Random
robots-random-arena-about = A new arena each game, the same from every start.
robots-random-kit = Random
robots-random-kit-about = { $upgrades }.
robots-first-to = { $points ->
    [one] First to { $points } point wins
   *[other] First to { $points } points wins
}
robots-target = Target
robots-target-value = { $kind ->
    [usual] Usual: { $points }
    [full] Full: { $points }
   *[other] { $points }
}
robots-target-about = { $kind ->
    [usual] The points that win on this arena. Four players need fewer, so that the game does not drag.
    [full] The points that win on this arena, however many play. With four, it is a long game.
   *[other] The points that win, on any arena.
}

## The turn screen and the result

robots-points-to-go = { $points ->
    [one] { $points } more point to win
   *[other] { $points } more points to win
}
robots-behind = Behind: +{ $energy } energy
robots-hurt = Hurt: -1 card, -1 action
# The headings of the result's table.
robots-points = Points
robots-goals = Goals
robots-knock-offs = Pushes
robots-falls = Falls

## Buttons and choices

robots-actions-left = { $actions ->
    [one] { $actions } action left
   *[other] { $actions } actions left
}
robots-shop = Shop
robots-discard-label = Discard
robots-yours = Yours
robots-price = ⚡{ $price }
robots-gain = ⚡+{ $energy }
robots-choose = Choose it
robots-browse = Browse
robots-why-not = Why not?
robots-discard = Discard it
robots-buy = Buy it

## Help on cards, upgrades and tiles, which $name names here

robots-named = { $name }: { $about }
robots-card-locked = { $name }: it needs an upgrade or a special tile. For now, you can discard it for energy.
robots-card-ways = { $name }: choose one of { $ways } ways to play it, or discard it.
robots-discard-about = Discard { $card } for { $energy } energy, to spend in the shop.
robots-shop-about = The shop sells upgrades for energy and an action. You have { $energy } energy.
robots-no-shop = This game has no upgrades.
robots-sold-in-the-shop = Sold in the shop. { $about }
robots-only-on-its-tile = It works only while you stand on that tile.
robots-upgrade-for-sale = { $name } ({ $price } energy): { $about }
robots-upgrade-owned = { $name } (yours): { $about }
robots-end-about = { $actions ->
    [one] End your turn, with { $actions } action unused. You keep your cards.
   *[other] End your turn, with { $actions } actions unused. You keep your cards.
}

## Help on robots and the floor

robots-seat = { $points ->
    [one] { $name } has { $points } point and { $energy } energy.
   *[other] { $name } has { $points } points and { $energy } energy.
}
robots-seat-damaged = Damaged.
robots-copies = { $copies ->
    [1] { $card }
   *[other] { $copies } of { $card }
}
robots-robot = { $name }, facing { robots-way }.
robots-way = { $way ->
    [up] up
    [right] right
    [down] down
   *[left] left
}
robots-hole = No floor here. A robot that falls loses 1 point, and is damaged.
robots-start = { $name }'s start, where it comes back after a fall.
robots-floor = Plain floor.

## What a move would do

robots-will-push = Pushes { $names }.
robots-will-fall = { $names } will fall!
robots-you-will-fall = YOU WILL FALL!
robots-will-score = Ends on its goal!
robots-will-gain = { $points ->
    [one] +{ $points } point.
   *[other] +{ $points } points.
}
robots-will-lose = { $points ->
    [one] -{ $points } point.
   *[other] -{ $points } points.
}
robots-will-charge = +{ $energy } energy.
robots-will-win = Wins the game!
robots-will-move = Moves you to the dashed outline.
robots-will-face = You will face { robots-way }.
robots-will-miss = It will hit nobody.

## Why a move is refused

robots-not-in-hand = you have no { $card } card
robots-not-bought = first buy { $upgrade } in the shop
robots-not-in-the-kit = { $upgrade } is not sold in this game
robots-not-on-the-tile = your robot is not on a { $tile } tile
robots-already-bought = you already have { $upgrade }
robots-too-dear = { $upgrade } costs { $price } energy; you have { $energy }

## The log

robots-log-turn = { $name }'s turn.
robots-log-catches-up = { $name } is behind, and gains { $energy } energy.
robots-log-damaged = { $name } is damaged: -1 card, -1 action.
robots-log-shuffles = { $name } shuffles the discards into a new deck.
robots-log-draws = { $name } draws { $cards }.
robots-log-plays = { $name } plays { $card }.
robots-log-discards = { $name } discards { $card }.
robots-log-buys = { $name } buys { $upgrade }.
robots-log-ends = { $name } ends the turn.
robots-log-upgrade-acts = { $name }'s { $upgrade } acts.
robots-log-tile = { $name } stops on a { $tile }.
robots-log-gains = { $name } gains { $energy } energy.
robots-log-pushes = { $is_a_shot ->
    [yes] { $name } shoots { $other }.
   *[no] { $name } pushes { $other }.
}
robots-log-falls = { $loses_a_point ->
    [yes] { $name } falls, and loses 1 point.
   *[no] { $name } falls.
}
robots-log-goal = { $name } ends on the goal: 1 point.
robots-log-knock-off = { $name } gains 1 point for { $other }'s fall.
robots-log-returns = { $is_home ->
    [yes] { $name } is back at the start.
   *[no] { $name } comes back near the start.
}
robots-log-wins = { $name } reaches { $points } points, and wins.
robots-log-last-round = That was the last round.
