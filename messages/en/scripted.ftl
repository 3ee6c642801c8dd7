# Board games whose rules are a script.

scripted-seat = { $symbol ->
    [circle] Red
    [triangle] Blue
    [square] Green
    [hexagon] Purple
    [star] Gold
   *[heart] Pink
}
scripted-seats = this game takes at least { $fewest } players and at most { $most }
scripted-not-now = the moves now are { $moves }{ $has_more ->
    [yes] , ...
   *[no] { "" }
}
scripted-cannot-play = This cannot be played now.
scripted-done = Done
scripted-plays = Plays { $name }.
scripted-picks = Choose this, and then what to do with it.
scripted-log-plays = { $name } plays { $chosen }.
scripted-log-moves = { $name } moves.
scripted-score = { $name }: { $score }
scripted-points = Score: { $score }
