# Cat Arena. $name is a hero's.

## Counts that other messages quote

skirmish-paws = { $paws ->
    [one] { $paws } paw
   *[other] { $paws } paws
}
skirmish-cells = { $cells ->
    [one] { $cells } cell
   *[other] { $cells } cells
}

## The set-up menu

skirmish-map = Map
skirmish-homes = It has { $homes } homes.
skirmish-no-room = { $name } has no home on this map, or no hero is left. Choose another map, or Nobody.
skirmish-win = To win
skirmish-by-lives = Last cat standing
skirmish-by-lives-about = The last hero with a life left wins.
skirmish-by-defeats = Race for defeats
skirmish-by-defeats-about = The first to defeat rivals so many times wins. Nobody is ever out.
skirmish-lives = Lives
skirmish-lives-about = How many times a hero can fall, in Last cat standing.
skirmish-defeats = Defeats
skirmish-defeats-about = How many defeats of rivals win, in Race for defeats.
skirmish-goal = { $is_used ->
    [yes] { $count }
   *[no] ({ $count }: unused)
}
skirmish-rain = Rain
skirmish-rain-about = { $is_on ->
    [yes] After { $rounds } rounds with no defeat, rain closes in from the edges and hurts whoever stays in it.
   *[no] No rain drives the cats together, so a game may be longer.
}

## Choosing heroes, the turn screen and the result

skirmish-banner-chooses = { UPPER($name) }: PICK A HERO
skirmish-banner-reacts = { UPPER($name) } MAY REACT
skirmish-health = { $health } health
skirmish-player = Player { $number }
skirmish-abilities = { CAPITAL($abilities) }.
skirmish-health-of = { $health } of { $most } health
skirmish-stunned = Stunned: -{ skirmish-paws }
skirmish-in-the-rain = Get out of the rain!
skirmish-walk-out = Walk out of your home
# The headings of the result's table.
skirmish-beaten = Beat
skirmish-falls = Fell
skirmish-damage-done = Damage

## Things to do

skirmish-walk = Walk
skirmish-each-step = 1 paw for each step
skirmish-walk-about = Walk: 1 paw for each step, around obstacles and other cats.
skirmish-lay-a-route = Lay out a route with the { KEY("D-pad") }, a cell at a time. { KEY("A") } then walks it.
skirmish-aim = Aim
skirmish-use = Use
skirmish-nobody-in-reach = Nobody can be hit from here. The blue cells are its reach.
skirmish-go-to-a-blue-cell = Move the cursor to a blue cell.
skirmish-end-about = { $is_full ->
    [yes] Ends your turn. Your hand is full, so you draw no card.
   *[no] Ends your turn. You have a paw to spare, so you draw a reaction card.
}
skirmish-soaking = The rain here does { $damage } damage.

## Why a row of the panel cannot be used, in up to 29 letters

skirmish-shut-at-home = walk out of home first
skirmish-shut-cooling = { $rounds ->
    [one] ready in { $rounds } round
   *[other] ready in { $rounds } rounds
}
skirmish-shut-too-dear = needs { skirmish-paws }
skirmish-shut-unhurt = nothing to heal
skirmish-shut-card = cannot be played now

## Effects and reach, in as few letters as can be

skirmish-damage = { $amount } damage
skirmish-push = push { $amount }
skirmish-pull = pull { $amount }
skirmish-stun = stun { $amount }
skirmish-heal = heal { $amount }
skirmish-shield = shield { $amount }
skirmish-retreat = retreat { $amount }
skirmish-leap = move
skirmish-range = range { $range }
skirmish-range-and-area = range { $range }, area { $area }
skirmish-around = around

## An ability in full. $does is one of the skirmish-does messages.

skirmish-ability = { $over_obstacles ->
    [yes] { $ability }: { $does }, past obstacles.
   *[no] { $ability }: { $does }.
}
skirmish-cooldown = { $rounds ->
    [1] Once a turn.
   *[other] Every { $rounds } rounds.
}
skirmish-does-leap = move up to { $range } cells
skirmish-does-leap-and-attack = move up to { $range } cells, then { $effects } to all within { $area }
skirmish-does-leap-and-more = move up to { $range } cells, then { $effects }
skirmish-does-to-an-area = { $effects } to all within { $area } of a cell at range { $range }
skirmish-does-at-range = { $effects } at range { $range }
skirmish-does-around = { $effects }, reaching all within { $area }

## Reactions. $moment is one of the first three.

skirmish-is-coming = { $name }'s { $ability } is coming: { $effects }.
skirmish-is-beside-you = { $name } is beside you, with { skirmish-paws } left.
skirmish-has-hurt-you = { $name } has hurt you.
skirmish-pass-about = { $moment } Passing keeps your cards.
skirmish-keep-your-cards = keep your cards
skirmish-card = { $moment } { $card }: { $does }.
skirmish-card-damage = do { $amount } damage to the rival
skirmish-card-push = push the rival { skirmish-cells }
skirmish-card-pull = pull the rival { skirmish-cells }
skirmish-card-stun = take { skirmish-paws } from the rival
skirmish-card-shield = block { $amount } damage
skirmish-card-retreat = dart { skirmish-cells } away

## A seat. $states is a list of the messages that follow.

skirmish-cat = { $name } { $states }. { $cards }
skirmish-has-health = has { $health } of { $most } health
skirmish-has-a-shield = a shield of { $amount }
skirmish-must-sit-out = must sit out a round
skirmish-is-out = { $name } has no lives left.

## What a move would do. $what is an ability's name, or the first of these.

skirmish-walk-cells = Walk { skirmish-cells }
skirmish-forecast = { $what } to here. That leaves { skirmish-paws }.
skirmish-forecast-of-harm = { $what } { $fates }. That leaves { skirmish-paws }.
skirmish-will-defeat = defeats { $name }
skirmish-will-hit = hits { $name } for { $lost }
skirmish-will-stun = stuns { $name }
skirmish-will-pull = pulls { $name }
skirmish-will-push = pushes { $name }

## Why a move is refused

skirmish-must-choose = { $name } must choose a hero
skirmish-must-react = { $name } must play a reaction card, or pass
skirmish-must-act = { $name } must walk, use an ability or end the turn
skirmish-taken = { $name } is taken
skirmish-no-such-ability = { $name } has no such ability
skirmish-at-home = nobody can act from home; walk out first
skirmish-must-leave-home = { $name } must leave home first
skirmish-too-dear = that takes { skirmish-paws }, and { $name } has { $left }
skirmish-cooling = { $rounds ->
    [one] it will be ready in { $rounds } round
   *[other] it will be ready in { $rounds } rounds
}
skirmish-into-a-home = nobody may enter a home, or aim at one
skirmish-obstacle = there is a { $kind } on { $cell }
skirmish-occupied = { $name } is on { $cell }
skirmish-off-the-map = { $cell } is off the map
skirmish-no-way = there is no way through to { $cell }
skirmish-not-a-step = { $cell } is not next to the cell before it
skirmish-out-of-range = { $least ->
    [1] that is out of its range of { $most }
   *[other] that is out of its range of { $least } to { $most }
}
skirmish-out-of-sight = an obstacle is in the line of sight
skirmish-nobody-there = it would hit nobody
skirmish-unhurt = { $name } is not hurt
skirmish-not-in-hand = { $name } does not hold that card
skirmish-only-when-attacked = the card is played when you are attacked
skirmish-only-when-hurt = the card is played after an attack hurts you
skirmish-only-when-approached = the card is played when a rival stops beside you
skirmish-rival-out-of-reach = the rival must be in sight, and within { $range }
skirmish-no-room-to-retreat = there is no room to back away

## The log

skirmish-log-chooses = Player { $number } chooses { $name }.
skirmish-log-dealt = Reaction cards are dealt.
skirmish-log-sits-out = { $name } sits this round out.
skirmish-log-rain = Rain closes in from the edges!
skirmish-log-rain-stops = The rain stops.
skirmish-log-walks = { $name } walks { skirmish-cells }.
skirmish-log-pushed = { $name } is pushed { skirmish-cells }.
skirmish-log-pulled = { $name } is pulled { skirmish-cells }.
skirmish-log-retreats = { $name } darts { skirmish-cells } away.
skirmish-log-uses = { $name } uses { $ability }.
skirmish-log-reacts = { $name } plays { $card }!
skirmish-log-blocks = { $name }'s shield takes all { $blocked }.
skirmish-log-hurt = { $name } loses { $lost } health.
skirmish-log-bumped = { $name } is bumped, and loses { $lost }.
skirmish-log-soaked = { $name } is soaked, and loses { $lost }.
skirmish-log-stunned = { $name } is stunned: -{ skirmish-paws }.
skirmish-log-heals = { $name } heals { $health }.
skirmish-log-shielded = { $name } gets a shield of { $shield }.
skirmish-log-misses = It misses!
skirmish-log-defeat = { $by } defeats { $name }!
skirmish-log-goes-home = { $name } goes home to rest.
skirmish-log-draws = { $name } draws { $card }.
