//! The assembler's language and its faults, and the tools around it.

use glasshouse::{Cartridge, Input, Machine, Setup};
use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const MANIFEST: &str = "format = 1\nid = 'a'\ntitle = 'A'\ncore = 'sm5xx'\nbezel.name = 'none'
screens.main.glass = 'glass.svg'\nchip = { model = 'sm510', program = 'main.asm' }";
const GLASS: &str = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>
<circle cx='4' cy='4' r='2'><title>0.0.0</title></circle></svg>";

/// In the folder `game`.
pub fn with_a_program(text: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("game/cartridge.toml", MANIFEST).write("game/glass.svg", GLASS).write("game/main.asm", text);
    sandbox
}

fn switch_on(sandbox: &Sandbox) -> Result<Machine, String> {
    let cartridge = Cartridge::open(sandbox.path("game")).unwrap();
    Machine::power_on(&cartridge, &Setup::default()).map_err(|fault| fault.to_string())
}

#[track_caller]
pub fn state_after(sandbox: &Sandbox, ticks: usize) -> Value {
    let mut machine = switch_on(sandbox).unwrap();
    (0..ticks).for_each(|_| machine.tick(&Input::default()).unwrap());
    machine.state().unwrap().into()
}

/// With ` | ` between its lines.
fn lines(text: &str) -> String {
    text.replace(" | ", "\n")
}

#[test]
fn constants_cells_sums_and_included_files_work_however_the_text_was_saved() {
    let text = lines(
        ".ram first | .ram row 16 | .ram fixed 2 at $58 | TWO = (%110 + 0x0A) / 8 | .include \"more/Store.asm\" \
        | Start: lax TWO * 3 - 1 ; five | lbl first | exc | lax row(fixed) + column(fixed) | lbl fixed + 1 | \
        call store | @end: jump @end",
    );
    let untidy = format!("\u{FEFF}\n\t{}", text.to_uppercase().replace('\n', "  \r\n\r\n"));
    for text in [text, untidy] {
        let sandbox = with_a_program(text);
        sandbox.write("game/more/store.asm", lines("store: exc | jump @end | @end: rtn0"));
        assert_eq!(state_after(&sandbox, 1)["variables"], json!({ "first": 5, "row": "0".repeat(16), "fixed": "0d" }));
    }
}

#[test]
fn raw_instructions_and_bytes_go_where_an_org_says() {
    let text = ".org $DC0 | tml routine | tm 1 | lb $2E | exc | .byte $5C, $5F, $13 | lax 2 | tl $680 | .end \
        | .org $C5 | routine: lax 3 | rtn0 | .end | .org 1 | .byte $47 | .end | .org $507 | adx 4 | rtn0 | .end \
        | .org $680 | atpl | .end | .org $682 | here: t here | .end";
    let state = state_after(&with_a_program(lines(text)), 1);
    assert_eq!([&state["pc"], &state["bm"], &state["bl"]], [0x682, 1, 3]);
    assert_eq!(state["ram"].as_str().unwrap().find('7'), Some(0x2E));
}

#[test]
fn a_halted_chip_goes_on_at_wake_each_second() {
    let text = ".ram seconds | wake: tis | nop | lbl seconds | lda | adx 1 | exc | start: cend";
    assert_eq!(state_after(&with_a_program(lines(text)), 200)["variables"]["seconds"], 3);
}

#[test]
fn a_loop_that_is_kept_together_takes_the_same_time_wherever_it_falls() {
    let counts = (40..64).map(|padding| {
        let text = ".together | count: incb | nop | nop | nop | tf4 | jump count | .end | end: jump end";
        let text = lines(&format!("start: {}{text}", "nop | ".repeat(padding))).replacen("count:", "idiv\ncount:", 1);
        state_after(&with_a_program(text), 6)["bl"].to_string()
    });
    assert_eq!(std::collections::BTreeSet::from_iter(counts).len(), 1);
}

#[test]
fn a_fault_names_its_line_and_cause() {
    let too_many = |line: &str, count: usize| format!("start: {}", format!("{line} | ").repeat(count));
    let cases = [
        ("start: lxa 1", "1: there is no instruction `lxa`; did you mean `lax`?"),
        ("start: nop | finish", "2: there is no instruction `finish`; a label ends with `:`"),
        ("start: jump strat", "1: there is no label `strat`; did you mean `start`?"),
        ("start: jump @far | other: nop | @far: nop", "1: there is no label `@far`"),
        (".ram score | start: lbl scroe", "2: there is no constant or cell `scroe`; did you mean `score`?"),
        (".ram score | start: jump score", "2: `score` is a cell of RAM, and a label is needed"),
        ("start: lax start", "1: `start` is a label, and a number is needed"),
        ("start: lax 8 + 8", "1: this must be from 0 to 15, but it is 16"),
        ("start: lax", "1: a number must follow `lax`"),
        ("start: lax 1, 2", "1: `lax` takes no more than 1 operand"),
        ("start: lax 1 / 0", "1: this divides by zero"),
        ("start: lax 0Fh", "1: `0Fh` is not a number"),
        ("start: lax #1", "1: a comment begins with `;`"),
        ("start: coma 1", "1: `coma` takes no operand"),
        ("start: ptw", "1: `ptw` is an instruction of another chip"),
        ("start: lb $21", "1: `lb` reaches only the columns"),
        ("start: atpl", "1: `atpl` depends on its address"),
        ("start: tm start", "1: `tm` takes the number of an entry"),
        ("start: t $400", "1: `t` cannot leave its page"),
        ("start: tml $100", "1: `tml` reaches only the first four pages"),
        ("start: cend", "1: there is no label `wake`"),
        ("start: nop | Start: nop", "2: `Start` already has a meaning, from main.asm:1; letter case"),
        ("begin: nop", " there is no label `start`"),
        ("", " there is no label `start`"),
        ("start:", "1: `start` leads past the last instruction"),
        (".rma x", "1: there is no directive `.rma`; did you mean `.ram`?"),
        (".ram x 3 at $0E", "1: these cells run past the end of their row"),
        (".ram x 2 | .ram y at 1", "2: `x` has these cells already"),
        (".org $2C0 | .end", "1: the SM510 has no memory at $2C0"),
        (".org 0 | nop | nop | .end | .org $20 | nop | .end", "6: there is no room for this at $020"),
        (".org $DC0 | nop | .end | start: nop", "4: the chip comes to this by way of $DC0"),
        ("start: nop | .together | nop", "2: this `.together` has no `.end`"),
        (".include \"main.asm\"", "1: this file is in the program already"),
        (".include \"mian.asm\"", "did you mean `main.asm`?"),
        (&format!("start: lax {}1", "(".repeat(100_000)), "1: a sum may be 32 brackets deep"),
        (&too_many("lax 1", 70), "1: from here on, more must stay together than a page"),
        (&too_many("lbl 0", 1400), ": the program does not fit from here on"),
        (&too_many("nop", 100_000), "2817: the program does not fit from here on"),
        (&too_many("lookup 1, 2, 3", 2000), ": the program does not fit from here on"),
        (&";".repeat(2 << 20), " the assembly is larger than the limit"),
    ];
    for (text, expected) in cases {
        let fault = switch_on(&with_a_program(lines(text))).err().unwrap_or_default();
        assert!(fault.contains("main.asm:") && fault.contains(expected), "{text:.60}: {fault}");
    }
}

#[test]
fn check_underlines_every_fault_and_warns_of_what_is_likely_a_slip() {
    let sandbox = with_a_program(lines("start: lax 99 | jupm start"));
    let errors = sandbox.glasshouse("check game", "").errors;
    assert!(errors.contains("1 | start: lax 99\n  |            ^^\n") && errors.ends_with("2 faults\n"), "{errors}");

    sandbox.write("game/main.asm", lines("a: call b | rtn0 | b: call c | c: rtn0 | start: call a | call b"));
    let outcome = sandbox.edit("game/glass.svg", "0.0.0", "sun").glasshouse("check game", "");
    for warning in
        [":5: warning: this leads to calls three deep", ":6: warning: the program can run past", "`sun` can never"]
    {
        assert!(outcome.errors.contains(warning), "{}", outcome.errors);
    }
    assert!(outcome.output.contains("3 warnings"));

    let refusal = sandbox.edit("game/cartridge.toml", "sm510", "sm511").glasshouse("run game", "");
    refusal.refused(&["cartridge.toml:7", "assembly is only for the SM510"]);
}

#[test]
fn a_save_from_before_an_edit_keeps_its_ram_and_starts_the_new_program_afresh() {
    let sandbox = with_a_program(lines(".ram best | .ram new | start: lbl best | lax 7 | exc | end: jump end"));
    sandbox.glasshouse("run game", "wait 2\nsave it.json").succeeded();
    sandbox.edit("game/main.asm", "lbl best", "lbl new");
    let script = format!("load it.json\nexpect pc {}\nwait 1\nexpect variables.best 7\nexpect variables.new 7", 0xDC0);
    sandbox.glasshouse("run game", script).succeeded();
}

#[test]
fn new_makes_a_game_that_passes_its_own_tests() {
    let sandbox = Sandbox::new();
    sandbox.glasshouse("new sheep --core sm5xx", "").succeeded();
    assert!(sandbox.glasshouse("check sheep", "").succeeded().output.ends_with("0 warnings, 3 tests passed\n"));
}
