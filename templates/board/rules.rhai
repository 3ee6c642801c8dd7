// Four in a row. All that the game remembers is in `this`. Seats count from 0.

const ROWS = 6;
const TO_WIN = 4;

// Starts a game. Each column is a stack of discs, and each disc is the seat that dropped it.
fn set_up() {
    this.columns = [];
    for column in 0..option("columns") {
        this.columns.push([]);
    }
    this.line = [];  // the winning discs, once there are any
    this.turn = 0;   // whose turn it is
}

// The moves that can be made now. A move is the number of a column that has room.
fn moves() {
    let moves = [];
    for column in 0..this.columns.len() {
        if this.columns[column].len() < ROWS {
            moves.push(column + 1);
        }
    }
    moves
}

// Makes one of those moves.
fn apply(move) {
    let column = move - 1;
    let row = this.columns[column].len();
    this.columns[column].push(this.turn);
    log(`${name(this.turn)} plays column ${move}.`);

    for way in [[1, 0], [0, 1], [1, 1], [1, -1]] {
        let line = [[column, row]];
        line += this.discs_from(column, row, way[0], way[1]);
        line += this.discs_from(column, row, -way[0], -way[1]);
        if line.len() >= TO_WIN {
            this.line = line;
            return;
        }
    }
    this.turn = (this.turn + 1) % seats();
}

// The seats that have won, or nobody while the game goes on. Several seats share a draw.
fn winners() {
    if this.line.len() > 0 {
        return [this.turn];
    }
    for column in 0..this.columns.len() {
        if this.columns[column].len() < ROWS {
            return [];
        }
    }
    let everyone = [];
    for seat in 0..seats() {
        everyone.push(seat);
    }
    everyone
}

// What is on the table: rows of squares, from the top.
fn show() {
    let board = [];
    for row in range(ROWS - 1, -1, -1) {
        let squares = [];
        for column in 0..this.columns.len() {
            squares.push(this.square(column, row));
        }
        board.push(squares);
    }
    let says = if this.line.len() > 0 { `That makes ${TO_WIN} in a row!` } else { `Get ${TO_WIN} in a row.` };
    #{ board: board, felt: "#2A5CAA", says: says }
}

// The help line, while the cursor is on a move.
fn about(move) {
    `Drop a disc in column ${move}.`
}

// The rest are this game's own helpers. Call them as `this.helper()`, so that they have `this` too.

// Choosing a square makes the move that is its `id`.
fn square(column, row) {
    let square = #{ id: column + 1, lit: [column, row] in this.line };
    if row < this.columns[column].len() {
        square.seat = this.columns[column][row];
        square.picture = if square.seat == 0 { "disc" } else { "star" };
    }
    square
}

// The discs of the seat on turn that lie in a line from a place, going one way.
fn discs_from(column, row, across, up) {
    let found = [];
    loop {
        column += across;
        row += up;
        if column < 0 || row < 0 || column >= this.columns.len() { break; }
        if row >= this.columns[column].len() || this.columns[column][row] != this.turn { break; }
        found.push([column, row]);
    }
    found
}
