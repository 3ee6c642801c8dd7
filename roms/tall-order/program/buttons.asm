; Notes each button that has gone down. Whatever the program does, it calls this at least sixty times a second.
poll:   lbl held
        ws                      ; A 1 goes onto S1, and is moved along to S2 and S3.
@line:  kta
        tam
        jump @changed
@next:  incb
        jump @more
        lbl pressed_mode
        rm 3                    ; ALARM does nothing.
        lda
        ta0
        jump mode_button
        rtn0
@more:  wr
        jump @line

; A button has gone down if its old bit, which `rot` puts into the carry, is 0 and its new bit is 1.
@changed:
        exc
        rot
        tc
        jump @bit_1
        tmi 0
        jump @bit_1
        sbm
        sm 0
@bit_1: rot
        tc
        jump @bit_2
        tmi 1
        jump @bit_2
        sbm
        sm 1
@bit_2: rot
        tc
        jump @bit_3
        tmi 2
        jump @bit_3
        sbm
        sm 2
@bit_3: rot
        tc
        jump @next
        tmi 3
        jump @next
        sbm
        sm 3
        jump @next
