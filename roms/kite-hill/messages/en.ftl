title = Kite Hill
about = Fly your kites high, cut your rivals' lines, and keep the wind up your sleeve.
credits = A game by the Glasshouse authors.
how-to-play =
    On your turn, play one card:

    FLY it. It replaces your kite of that kind. It also cuts each rival kite of its kind that is 1, 2 or 3 higher, and each cut scores 4.

    Or give it to the WIND, which adds 1 to the wind for that kind.

    After the last turn, the three cards left in every hand join the wind too.

    Each kite then scores its height times the wind for its kind. With no wind it scores nothing! The best score wins.

label-turns = Turns each
about-turns = How many cards each player plays.

kind = { $kind ->
    [swallow] Swallow
    [carp] Carp
    [dragon] Dragon
   *[sunburst] Sunburst
}
kite = { kind } { $height }
fly = Fly
wind = Wind
cards = { $cards ->
    [0] no cards
    [one] 1 card
   *[other] { $cards } cards
}
says = { $turns ->
    [one] Last turn! What you keep joins the wind.
   *[other] { $turns } turns left. A kite scores height x wind.
}
says-over = The wind has had its say.

about-card = { kite }. Fly it, or give it to the wind. The { kind } wind is { $wind } so far.
about-deck = The deck: { cards } left to draw.
about-wind = The { kind } wind is { $wind }. Every { kind } scores its height that many times.
about-basket = Kites that { $name } has cut: { $kites }, worth { $points } points.
about-empty = { $name } is flying no { kind }.
about-kite = { $name }'s { kite }. With a wind of { $wind }, it is worth { $points }.
about-to-wind = Raises the { kind } wind to { $wind }, for everyone who flies one.
about-to-fly = Flies { kite }{ $old ->
    [0] .
   *[other] , in place of your { $old }.
} { $cuts ->
    [0] It cuts nothing.
    [one] It cuts a kite, for { $points } points!
   *[other] It cuts { $cuts } kites, for { $points } points!
}

log-deal = { $name } goes first.
log-fly = { $name } flies { kite }.
log-wind = { $name } raises the { kind } wind to { $wind }.
log-cut = { $name } cuts { $rival }'s { kind }! +{ $points }
log-kept = { $name } kept { $first }, { $second } and { $third }.
