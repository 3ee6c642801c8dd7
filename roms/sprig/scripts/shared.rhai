// What every file can use. Time is counted in minutes, as `now()` counts it.

const HOUR = 60;
const DAY = 24 * HOUR;

const COLOURS = #{
    berry: "#D42A3C", cake: "#C8508F", can: "#1B74C9", drop: "#1B74C9", notes: "#7A4BC2", scissors: "#2E8B45",
    heart: "#E8558F", sun: "#F2A007", moon: "#3D3F9E",
    up: "#7A4BC2", down: "#7A4BC2", left: "#7A4BC2", right: "#7A4BC2",
    bud: "#F08A9B", daisy: "#EE9A00", tulip: "#E8458B", bluebell: "#4A55D6", poppy: "#E0321F",
};

/// Shows a picture in its own colour. `()` empties the cell.
fn draw(cell, picture) {
    if picture == () { put(cell, ()) } else { put(cell, picture, COLOURS[picture]) }
}

fn pose(face, arms) {
    put("face", face);
    put("arms", arms);
}

fn say(id) { say(id, #{}) }
fn say(id, values) { write("speech", message(id, values)) }

fn is_night() { time_of_day() < 7 * HOUR || time_of_day() >= 21 * HOUR }

/// There is cake on Sundays.
fn meal() { if date().weekday == 7 { "cake" } else { "berry" } }
