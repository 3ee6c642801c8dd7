; Every few beats each monkey creeps nearer to his mango, and a new mango grows.
move_monkeys:
        lbl monkey_wait
        call count_down
        jump @move
        jump play
@move:  lbl game
        lda
        lookup 4, 3
        lbl monkey_wait
        exc
        call poll

        lbl branches + 1
@thief: tmi NEAREST
        jump @honest
        exbla
        jump miss
@honest:
        incb
        jump @thief

        call poll
        lbl branches + 1
@creep: tmi MANGO
        jump @next
        lda
        lookup 0, %0011, 0, %0101, 0, %1001
        exc
@next:  incb
        jump @creep

; A mango lasts for four of these moves and there are six branches, so one is always bare.
        call poll
        call roll
        lookup 9, 13, 10, 14, 11, 15, 9, 13, 10, 14, 11, 15, 10, 14, 11, 15
@try:   lbl branches
        exbla
        tmi MANGO
        jump @grow
        exbla
        adx 7                   ; From the columns 9 to 15, to the next branch in a ring of all six.
        nop
        lookup 14, 15, 13, 0, 10, 11, 9
        jump @try
@grow:  sm MANGO
        jump play

; Gives a number from 0 to 15.
roll:   lbl dice
        lda
        incb
        sc
        adc
        nop
        exc
        lda
        rot
        incb
        add
        exc
        lda
        rtn0
