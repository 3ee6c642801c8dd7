; Moves a point from `owed` to the score, and to the best score if this is it.
pay_a_point:
        call poll
        lbl owed
        call count_down
        nop
        lax 6
        call beep
        call is_leading
        jump @behind
        lbl best + 2
        call add_one
@behind:
        lbl score + 2
        call add_one

        lbl score + 2
        lda
        ta0
        jump draw_score
        lbl score + 1
        tmi 0                   ; Every 20 points, it gets faster.
        jump @faster
        jump draw_score
@faster:
        lbl level
        lda
        adx 1
        exc
        lbl score + 1           ; Every 100, a miss is forgiven.
        lda
        ta0
        jump draw_score
        lbl misses
        rc
        lda
        rot
        exc

draw_score:
        call poll
        lbl score + 2
@digit: lda 2
        excd 2
        jump @digit
        jump draw_number

draw_best:
        call poll
        lbl best + 2
@digit: lda 3
        excd 3
        jump @digit

draw_number:
        lbl shown               ; Zeros at the left are blank.
        call blank_a_zero
        call blank_a_zero
        lbl shown + 2
@digit: lda
        lookup 15, 6, 11, 15, 6, 13, 13, 7, 15, 15, 0
        sbm                     ; That leads from `shown` to `bars_abcd`,
        exc
        lda 1
        lookup 3, 0, 5, 4, 6, 6, 7, 0, 7, 6, 0
        sbm                     ; and from the next row to `bars_efg`.
        excd 1
        jump @digit
        jump poll

; Moves the pointer on if it finds one.
blank_a_zero:
        lda
        ta0
        rtn0
        lax 10
        exci
        rtn0

; Adds 1 to the number whose last digit is pointed at. It stops at 999.
add_one:
        lda
        adx 7                   ; A 9 overflows, and becomes 0.
        jump @last
        excd
        jump add_one
        incb
        nop
        lax 9
        exci
        lax 9
        exci
        lax 9
        exc
        rtn0
@last:  adx 10                  ; 7 and 10 make 1, in four bits.
        exc
        rtn0

; Skips if the score is the best.
is_leading:
        lbl score + 2
@digit: lda 1
        tam
        rtn0
        lda 1
        decb
        jump @digit
        rtn1

; Changes from Game A to Game B, or back. Each has its own best score.
other_game:
        lbl game
        lda
        lookup GAME_B, GAME_A
        exc
        lbl best + 2
@digit: lda 2
        exc 2
        excd
        jump @digit
        rtn0

; Leaves the pointer at `labels`.
draw_labels:
        lbl game
        lda
        lookup %01, %10
        lbl labels
        exc
        rtn0

clear_glass:
        lbl $60
        call clear_row
        lbl $70

; Clears from the pointer to the end of its row.
clear_row:
        lax 0
        exci
        jump clear_row
        rtn0
