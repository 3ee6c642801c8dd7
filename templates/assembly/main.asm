; Sheep trot up to a fence, and the A button makes one leap it. docs/authors/assembly.md explains every instruction.
;
; The chip works on four bits at a time, in its register A. `lbl` points at a cell of RAM, `lda` copies that cell
; into A, and `exc` swaps the two. A test skips the next line if it is true.

.ram tens
.ram units
.ram pace                       ; Sixteenths of a second to wait between the steps of the sheep.
.ram wait                       ; How many of them are left.
.ram gap                        ; Steps until the next sheep.
.ram phase                      ; What `tf4` said last.
.ram held                       ; The buttons of S1 that were down last time.
.ram luck

; The cells from $60 on are the glass: bit z of the cell at $60 + y lights the segment 0.y.z.
.ram coming at $60              ; A bit for each sheep. Bit 0 is next to the fence.
.ram fence at $61
LEAPING = 0
BUMPED = 1
.ram going at $62
.ram misses at $63
.ram digits 4 at $64            ; Two cells for each digit: the bars a to d, then e to g.

KEY_A = 3                       ; K4 is bit 3 of what `kta` reads.

; The chip begins here. First it clears the row of variables and the glass.
start:  lbl tens
        call clear_row
        lbl coming
        call clear_row
        lbl pace
        lax 9
        exc
        lbl held                ; A button that began this game must be let go before it counts again.
        sm KEY_A
        call draw_score

play:   call pressed
        jump @time              ; `pressed` skips this line if A has gone down.
        lbl coming
        tmi 0
        jump miss               ; There is no sheep at the fence.
        rm 0
        lbl fence
        sm LEAPING
        lax 1                   ; The beep lasts until the next sixteenth.
        atr
        call add_a_point
@time:  call ticked
        jump play
        lbl wait
        call count_down
        jump play

; Every sheep takes a step.
step:   lbl pace
        lda
        lbl wait
        exc
        lbl coming
        tmi 0
        jump @trot
        rm 0
        lbl fence
        sm BUMPED
        jump miss
@trot:  lbl fence               ; `rot` moves each bit down, and the carry takes the sheep from cell to cell.
        lax 0
        exc
        rot
        lbl going
        lda
        rot
        exc
        lbl coming
        rc
        lda
        rot
        exc
        lbl gap
        call count_down
        jump play
        lbl luck                ; A new sheep comes, and the next will be from 2 to 5 steps behind it.
        lda
        lookup 1, 3, 2, 1, 4, 2, 1, 3, 1, 2, 4, 1, 2, 3, 1, 2
        lbl gap
        exc
        lbl coming
        sm 3
        jump play

miss:   lbl misses              ; Twice as much and one more lights one more bit.
        lda
        add
        adx 1
        nop                     ; `adx` skips when it overflows, so it is given something harmless to skip.
        exc
        lbl wait
        lax 8
        exc
@beep:  lax 1
        atr
        call pressed
        nop
        call ticked
        jump @beep
        lbl wait
        call count_down
        jump @beep
        lbl misses
        tmi 2
        jump step
over:   call pressed
        jump over
        jump start

add_a_point:
        lbl units
        lda
        lookup 1, 2, 3, 4, 5, 6, 7, 8, 9, 0
        exc
        lda
        ta0
        jump draw_score
        lbl tens
        lda
        lookup 1, 2, 3, 4, 5, 6, 7, 8, 9, 0
        exc
        lbl pace                ; Every ten sheep they get faster, down to a pace of 2.
        lda
        lookup 2, 2, 2, 2, 3, 4, 5, 6, 7, 8
        exc

draw_score:
        lbl tens
        lda
        lbl digits
        call draw_digit
        lbl units
        lda
        lbl digits + 2

; Shows the digit in A, in the two cells from the pointer on.
draw_digit:
        exc
        lda
        lookup 15, 6, 11, 15, 6, 13, 13, 7, 15, 15
        exci                    ; This brings the digit back into A, and points at the next cell.
        lookup 3, 0, 5, 4, 6, 6, 7, 0, 7, 6
        exc
        rtn0

; Skips if the A button has gone down. GAME A begins a new game.
pressed:
        ws                      ; A 1 goes onto S1. Each `wr` moves it along.
        kta
        wr
        wr
        lbl held
        exc                     ; Now the cell has the new buttons, and A the old.
        ta0
        jump @game_a
        tmi KEY_A
        jump @game_a
        rtn1
@game_a:
        kta
        lbl luck
        adx 16 - 4              ; This overflows if GAME A, which is worth 4, is down.
        jump @stir
        jump start
@stir:  lda                     ; How often this has run depends on the player, which is luck enough.
        adx 7
        nop
        exc
        rtn0

; Skips if a sixteenth of a second has begun, which is how often `tf4` changes its answer. That also ends a beep.
ticked: lbl phase
        tf4
        lax 0
        lax 1                   ; Of two `lax` in a row only the first counts, unless it was skipped.
        tam
        jump @new
        rtn0
@new:   exc
        lax 0
        atr
        rtn1

; Skips if the cell at the pointer is 0, and otherwise takes 1 from it.
count_down:
        lda
        adx 15
        rtn1
        exc
        rtn0

; Clears from the pointer to the end of its row.
clear_row:
        lax 0
        exci
        jump clear_row
        rtn0
