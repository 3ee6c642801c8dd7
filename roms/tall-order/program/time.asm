; Skips if a sixteenth of a second has begun since it was last called. That is how often `tf4` changes its answer.
ticked: lbl phase
        tf4
        lax 0
        lax 1                   ; This counts only if the `lax` above was skipped.
        tam
        jump @new
        rtn0
@new:   exc
        rtn1

; Takes 1 from the cell that is pointed at, and skips unless that makes it 0.
count_down:
        lda
        adx 15
        nop
        exc
        lda
        ta0
        rtn1
        rtn0

; Waits for A sixteenths of a second, in silence.
pause:  lbl pause_wait
        exc
        lax 0
        atr
@wait:  call poll
        call ticked
        jump @wait
        lbl pause_wait
        call count_down
        rtn0
        jump @wait

; Begins a beep that lasts for A turns of the main loop.
beep:   lbl beep_wait
        exc
        rtn0

; Keeps the chip's tone on for as long as a beep lasts.
sound:  lbl beep_wait
        lda
        adx 15
        jump @off
        exc
        lax 1
@off:   lax 0
        atr
        rtn0

; The chip has one tone. Turning it on and off some 200 times a second makes a buzz, which is higher for a higher A.
buzz:   lbl pitch
        exci
        lax 0                   ; `waves` counts three times sixteen.
        exci
        lax 3
        exc
@wave:  lax 1
        atr
        lbl pitch
        lda
.together
@on:    nop
        adx 1
        jump @on
.end
        atr
        call poll
        lbl waves
        call count_down
        jump @sixteen
        jump @wave
@sixteen:
        lbl waves + 1
        call count_down
        rtn0
        jump @wave
