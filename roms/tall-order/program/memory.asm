; What is where in RAM. An instruction such as `lda 1` flips bits of the row, so cells that are used together are in
; the same columns of different rows.

; Three digits each, with the hundreds first.
.ram score 3 at $00
.ram best 3 at $10              ; Of the game that is chosen.
.ram shown 3 at $20             ; 10 is a blank.
.ram other_best 3 at $30

; One cell for each line of buttons. `sbm` leads from `held` to the presses that have not been dealt with.
.ram held 3 at $0D
.ram pressed_a at $4D
.ram pressed_pad at $4E
.ram pressed_mode at $4F
KEY_A = 3
KEY_RIGHT = 0
KEY_UP = 1
KEY_LEFT = 2
KEY_DOWN = 3
KEY_TIME = 0

.ram signature 2 at $03
.ram game at $05
GAME_A = 0
GAME_B = 1
.ram level at $06               ; It rises with every 20 points.
.ram owed at $07                ; Points are counted out one at a time.
.ram height at $08              ; 0 is ducked, and 1 to 3 are the branches.
.ram side at $09
LEFT = 0
RIGHT = 4
.ram dice 3 at $0A

.ram beat_wait at $40           ; In sixteenths of a second.
.ram monkey_wait at $41         ; In beats.
.ram bird_wait at $42
.ram tongue_wait at $43
.ram phase at $44
.ram beep_wait at $45           ; In turns of the main loop.
TICK = 1
LONG_BEEP = 15
.ram pause_wait at $46
.ram pitch at $47
.ram waves 2 at $48
.ram blinks at $4A
.ram culprit at $4B
.ram hidden 8 at $58

; The glass. Bit z of the cell at $60 + 16 * x + y lights the segment x.y.z.
.ram bars_abcd 3 at $60
.ram bars_efg 3 at $70
.ram misses at $63
.ram labels at $64              ; GAME A, GAME B and BEST.
BEST_LABEL = 2
.ram neck at $65                ; Bit 0 is the body, and the others are by height.
.ram heads 2 at $66             ; Left and right, with a bit for each height.
.ram tongues 2 at $76

; One cell for each side and height. There is no branch at height 0, so the first cell is free for the stars of a bump.
.ram branches 8 at $68
MANGO = 0                       ; Bits 1 to 3 are the monkey, from far to near.
NEAREST = 3
stars = branches

; Two cells for each lane of birds: coming, then going. A bird moves from bit 3 to bit 0 of each.
.ram low_lane 2 at $7A
.ram middle_lane 2 at $7C
.ram high_lane 2 at $7E
