; Deals with one press of the pad. The pointer is at `pressed_pad`.
steer:  tmi KEY_UP
        jump @down
        rm KEY_UP
        lbl height
        lda
        lookup 1, 2, 3, 3
        jump @move
@down:  tmi KEY_DOWN
        jump @left
        rm KEY_DOWN
        lbl height
        lda
        lookup 0, 0, 1, 2
@move:  exc
        call draw_giraffe
        jump play
@left:  tmi KEY_LEFT
        jump @right
        rm KEY_LEFT
        lax LEFT
        jump @turn
@right: rm KEY_RIGHT
        lax RIGHT
@turn:  lbl side
        exc
        call draw_giraffe
        call poll

bite:   lbl heads               ; The tongue is beside the head that is lit.
        lda 1
        exci 1
        lda 1
        exc
        lbl tongue_wait
        lax 3
        exc
        lbl height
        lda
        ta0
        jump @reach
        jump play
@reach: lbl side
        add
        adx column(branches)
        lbl branches
        exbla
        lax 0
        exc
        lookup 0, 1, 0, 2, 0, 3, 0, 0, 0, 5     ; By the bits of the mango and its monkey.
        lbl owed
        add
        exc
        jump play

draw_giraffe:
        lbl height
        lda
        lookup %0001, %0011, %0111, %1111
        lbl neck
        exci
        lax 0
        exci
        lax 0
        exc
        lbl height
        lda
        lookup %0001, %0010, %0100, %1000
        lbl side
        tmi 2
        jump @left
        lbl heads + 1
        jump @head
@left:  lbl heads
@head:  exc
hide_tongue:
        lbl tongues
        lax 0
        exci
        lax 0
        exc
        rtn0
