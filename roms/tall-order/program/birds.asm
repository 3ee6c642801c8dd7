; A bird that is beside the neck flies on only if the neck does not reach its lane.
move_birds:
        lbl low_lane
        tmi 0
        jump @middle
        lbl neck
        tmi 1
        jump @middle
        lax %0010
        jump bump
@middle:
        lbl middle_lane
        tmi 0
        jump @high
        lbl neck
        tmi 2
        jump @high
        lax %0100
        jump bump
@high:  lbl high_lane
        tmi 0
        jump @fly
        lbl neck
        tmi 3
        jump @fly
        lax %1000
        jump bump

@fly:   lbl low_lane
@lane:  rc
        lda
        rot                     ; The carry takes a bird past the neck.
        exci
        lda
        rot
        exci
        jump @lane

        lbl bird_wait
        call count_down
        jump @launch
        jump move_monkeys
@launch:
        call roll
        lookup 3, 4, 5, 4, 3, 4, 5, 4, 3, 4, 5, 4, 3, 4, 5, 3
        lbl game
        tmi 0
        adx 2                   ; They are further apart in Game A.
        lbl bird_wait
        exc
        call poll
        call roll
        lookup LOW, MIDDLE, HIGH, MIDDLE, HIGH, LOW, MIDDLE, HIGH, LOW, MIDDLE, HIGH, MIDDLE, HIGH, LOW, MIDDLE, HIGH
        lbl low_lane
        exbla
        sm 3
        jump move_monkeys

LOW = column(low_lane)
MIDDLE = column(middle_lane)
HIGH = column(high_lane)

; A has the bit of the lane.
bump:   lbl stars
        exc
        lax column(stars)
        jump miss
