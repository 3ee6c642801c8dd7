; Tall Order, for the Sharp SM510. docs/authors/assembly.md describes the language.
;
; A giraffe stretches for mangoes, and ducks under birds. The chip counts sixteenths of a second, and several of
; those make a beat. Birds move on every beat, and monkeys on every third or fourth.

.include "memory.asm"

start:  lbl pressed_a
        call clear_row
        lbl signature           ; RAM is noise when a battery goes in, but a reset keeps the best scores.
        lax 5
        tam
        jump forget
        incb
        lax 12
        tam
        jump forget
        jump lamp_test

forget: lbl best
        call clear_row
        lbl other_best
        call clear_row
        lbl game
        lax GAME_A
        exc
        lbl signature
        lax 5
        exci
        lax 12
        exc

lamp_test:
        lbl $60
@cell:  lax 15
        exc 1
        lax 15
        exci 1
        jump @cell
        lax 15
        call pause

; The giraffe looks from side to side, under the best score of each game in turn.
title:  call clear_glass
        lbl branches + 1
@mango: sm MANGO
        incb
        jump @mango
        lbl height
        lax 3
        exc
@turn:  call draw_labels
        sm BEST_LABEL
        call draw_best
        lbl side
        lda
        lookup RIGHT, LEFT
        exc
        call draw_giraffe
        lax 14
        call pause
        lax 14
        call pause
        call other_game
        jump @turn

; `poll` comes here from wherever the program was, and does not go back.
mode_button:
        lax 0
        atr
        lbl pressed_mode
        tmi KEY_TIME
        jump @game
        exc
        jump title
@game:  exc
        lookup 0, 0, GAME_B, 0, GAME_A
        lbl game
        tam
        call other_game

new_game:
        call clear_glass
        call poll
        call draw_labels
        lbl score
        lax 0
        exci
        lax 0
        exci
        lax 0
        exc
        lbl owed
        lax 0
        exc
        lbl game
        lda
        lookup 0, 2
        lbl level
        exc
        call draw_score

; A game begins here, and goes on from here after a miss.
sit_down:
        lbl pressed_a
        lax 0
        exci
        lax 0
        exc
        call poll
        lbl branches
        call clear_row
        lbl low_lane
        call clear_row
        lbl height
        lax 0
        exc
        call draw_giraffe
        lbl beat_wait
        lax 8
        exci
        lax 1                   ; monkey_wait
        exci
        lax 3                   ; bird_wait
        exc
        lax LONG_BEEP
        call beep

play:   call poll
        call sound
        lbl dice                ; How often this loop has run depends on the player, so it stirs the dice.
        lda
        adx 1
        nop
        exc
        lbl pressed_pad
        lda
        ta0
        jump steer
        lbl pressed_a
        tmi KEY_A
        jump @time
        rm KEY_A
        jump bite
@time:  call ticked
        jump play

        lbl tongue_wait
        call count_down
        call hide_tongue
        lbl owed
        lda
        ta0
        call pay_a_point
        lbl beat_wait
        call count_down
        jump beat
        jump play

beat:   lbl level
        lda
        lookup 9, 8, 8, 7, 7, 6, 6, 6, 5, 5, 5, 5, 5, 4
        lbl beat_wait
        exc
        lax TICK
        call beep
        call poll
        jump move_birds         ; That goes on to the monkeys, and they come back to `play`.

; A is the column of `branches` that shows what went wrong. It blinks, to a falling tune.
miss:   lbl culprit
        exc
        lbl hidden
        call clear_row
        lbl misses              ; One more bit: twice as much, and one.
        lda
        add
        adx 1
        nop
        exc
        lbl blinks
        lax 6
        exc
@blink: lbl blinks
        lda
        lookup 0, 0, 3, 6, 9, 12, 15
        call buzz
        call at_the_culprit
        lda 3                   ; It swaps with the cell of `hidden` that is in the same column.
        exc 3
        exc
        lbl blinks
        call count_down
        jump @settle
        jump @blink

@pay:   call pay_a_point        ; What was eaten before the miss still counts, and may even forgive it.
        lax 1
        call pause
@settle:
        lbl owed
        lda
        ta0
        jump @pay
        lax 8
        call pause
        lbl misses
        tmi 2
        jump sit_down

game_over:
        lax 15
        call buzz
        lax 9
        call buzz
        lax 12
        call buzz
        lax 0
        call buzz
        lax 0
        call buzz
@wait:  call draw_labels        ; BEST blinks if this score is the best.
        lax 8
        call pause
        call is_leading
        jump @wait
        lbl labels
        sm BEST_LABEL
        lax 8
        call pause
        jump @wait

at_the_culprit:
        lbl culprit
        lda
        lbl branches
        exbla
        rtn0

.include "buttons.asm"
.include "giraffe.asm"
.include "birds.asm"
.include "monkeys.asm"
.include "score.asm"
.include "time.asm"
