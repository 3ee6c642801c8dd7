//! Layout never changes what a program does: random ones end on the chip as they do when their lines are simply obeyed.

use std::collections::BTreeMap;

use serde_json::json;

use crate::assembler::{state_after, with_a_program};
use crate::programs::Dice;

const ROUTINES: usize = 12;
/// Each with how many values its operand has. Many are tests, or depend on their neighbours.
const PLAIN: [(&str, usize); 20] = [
    ("lax", 16),
    ("lax", 16),
    ("lax", 16),
    ("adx", 16),
    ("add", 0),
    ("adc", 0),
    ("coma", 0),
    ("rot", 0),
    ("lda", 4),
    ("exc", 4),
    ("exci", 4),
    ("exci", 4),
    ("excd", 4),
    ("sm", 4),
    ("sbm", 0),
    ("sbm", 0),
    ("lbl", 128),
    ("tmi", 4),
    ("tc", 0),
    ("tam", 0),
];

/// A name and its operands. A label is the number of its line.
type Line = (&'static str, Vec<usize>);

/// Every jump leads forwards, so it ends. Routines come first, and only the later ones call the earlier.
fn program(dice: &mut Dice) -> (Vec<Line>, usize) {
    let (mut lines, mut starts) = (Vec::new(), Vec::new());
    for part in 0..=ROUTINES {
        let callable = if part == ROUTINES { ROUTINES } else { part / (ROUTINES / 2) * (ROUTINES / 2) };
        let end = lines.len() + if part == ROUTINES { 400 + dice.below(300) } else { dice.below(25) };
        starts.push(lines.len());
        while lines.len() < end {
            let (next, count) = (lines.len() + 1, 1 + dice.below(16));
            let mut ahead = |count| Vec::from_iter((0..count).map(|_| end.min(next + dice.below(12))));
            let (cases, near) = (ahead(count), ahead(1));
            let (name, values) = PLAIN[dice.below(PLAIN.len())];
            match dice.below(200) {
                0..10 => lines.push(("jump", near)),
                10..20 if callable > 0 => lines.push(("call", vec![starts[dice.below(callable)]])),
                20 => lines.push(("switch", cases)),
                21 => lines.push(("lookup", Vec::from_iter((0..count).map(|_| dice.below(16))))),
                // More tests in a row than a page holds.
                22 if end - next > 70 => lines.extend(vec![("exci", vec![0]); 70]),
                _ => lines.push((name, Vec::from_iter((values > 0).then(|| dice.below(values))))),
            }
        }
        let way_out =
            if part == ROUTINES { ("jump", vec![end]) } else { (["rtn0", "rtn1"][dice.below(2)], Vec::new()) };
        lines.extend([way_out.clone(), way_out]);
    }
    (lines, starts[ROUTINES])
}

/// With bytes strewn over memory, so that the gaps are of every length.
fn text(lines: &[Line], start: usize, dice: &mut Dice) -> String {
    let line = |(number, (name, operands)): (usize, &Line)| {
        let mark = if ["jump", "call", "switch"].contains(name) { "l" } else { "" };
        let operands = Vec::from_iter(operands.iter().map(|operand| format!("{mark}{operand}"))).join(", ");
        format!("{}l{number}: {name} {operands}\n", if number == start { "start: " } else { "" })
    };
    let strewn = (0..dice.below(50)).map(|_| (dice.below(3) * 0x400 + dice.below(0x2C0), dice.below(256)));
    let strewn = BTreeMap::from_iter(strewn).into_iter().map(|(at, byte)| format!(".org {at}\n.byte {byte}\n.end\n"));
    strewn.chain(lines.iter().enumerate().map(line)).collect()
}

/// A, the carry, the pointer and RAM at the end. It knows nothing of addresses.
fn obey(lines: &[Line], start: usize) -> (usize, usize, usize, String) {
    let (mut a, mut c, mut b, mut ram, mut stack) = (0, 0, 0, [0; 128], Vec::new());
    let (mut at, mut last) = (start, "");
    while at < lines.len() - 2 {
        let (name, operands) = &lines[at];
        let (n, m) = (operands.first().copied().unwrap_or(0), &mut ram[b | if last == "sbm" { 0x40 } else { 0 }]);
        let mut skips = false;
        at += 1;
        match *name {
            "lax" if last != "lax" => a = n,
            "adx" => (a, skips) = ((a + n) % 16, a + n > 15 && n != 10),
            "add" => a = (a + *m) % 16,
            "adc" => (a, c, skips) = ((a + *m + c) % 16, (a + *m + c) / 16, a + *m + c > 15),
            "coma" => a ^= 15,
            "rot" => (a, c) = (a / 2 + 8 * c, a % 2),
            "lda" => (a, b) = (*m, b ^ n << 4),
            "exc" => (a, *m, b) = (*m, a, b ^ n << 4),
            "exci" => (a, *m, b, skips) = (*m, a, (b ^ n << 4) & 0x70 | ((b + 1) % 16), b % 16 == 15),
            "excd" => (a, *m, b, skips) = (*m, a, (b ^ n << 4) & 0x70 | ((b + 15) % 16), b % 16 == 0),
            "sm" => *m |= 1 << n,
            "lbl" => b = n,
            "tmi" => skips = *m >> n & 1 == 1,
            "tc" => skips = c == 0,
            "tam" => skips = a == *m,
            "jump" => at = n,
            "call" => stack.push(std::mem::replace(&mut at, n)),
            "rtn0" | "rtn1" => (at, skips) = (stack.pop().unwrap(), *name == "rtn1"),
            "switch" => {
                // A list of six is padded, and one of sixteen ends in a jump.
                let cases = if operands.len() == 6 { 7 } else { operands.len().min(15) };
                (at, a) = (operands.get(a).copied().unwrap_or(at), (a + 16 - cases) % 16);
            }
            "lookup" => a = operands[a.min(operands.len() - 1)],
            _ => {}
        }
        (at, last) = if skips { (at + 1, "") } else { (at, *name) };
    }
    (a, c, b, ram.map(|cell| format!("{cell:x}")).concat())
}

#[test]
fn a_program_does_the_same_however_it_falls_on_the_pages() {
    let count = std::env::var("PROGRAMS").ok().and_then(|count| count.parse().ok()).unwrap_or(40);
    for seed in 0..count {
        let mut dice = Dice::new(seed);
        let (lines, start) = program(&mut dice);
        let (a, c, b, ram) = obey(&lines, start);
        let state = state_after(&with_a_program(text(&lines, start, &mut dice)), 40);
        let found = ["a", "c", "bm", "bl", "ram"].map(|register| state[register].clone());
        assert_eq!(json!(found), json!([a, c, b / 16, b % 16, ram]), "seed {seed}");
    }
}
