use crate::sandbox::{GLASS, MANIFEST, Sandbox};

#[test]
fn list_gives_one_cartridge_a_line_with_its_id_first() {
    let sandbox = Sandbox::new();
    sandbox.write("home/cartridges/mine/cartridge.toml", MANIFEST.replace("'Lamp'", "\"Two\\nlines\""));
    let listing = sandbox.glasshouse("list", "").succeeded().output;
    let ids: Vec<_> = listing.lines().map(|line| line.split_whitespace().next().unwrap()).collect();
    let roms = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/roms")).unwrap();
    let mut others = Vec::from_iter(roms.map(|folder| folder.unwrap().file_name().into_string().unwrap()));
    others.retain(|id| id != "green-house");
    others.sort();
    assert_eq!(ids.join(" "), format!("green-house {} lamp", others.join(" ")));
}

#[test]
fn of_two_cartridges_with_one_id_both_are_listed_and_the_id_means_the_bundled_one() {
    let sandbox = Sandbox::new();
    sandbox.write("home/cartridges/mine/cartridge.toml", MANIFEST.replace("'lamp'", "'green-house'"));
    assert_eq!(
        sandbox
            .glasshouse("list", "")
            .succeeded()
            .output
            .lines()
            .filter(|line| line.starts_with("green-house "))
            .count(),
        2
    );
    sandbox.green_house("expect lit gardener.2").succeeded();
}

#[test]
fn a_cartridge_in_the_players_folder_runs_by_its_id() {
    let sandbox = Sandbox::new();
    sandbox.write("home/cartridges/mine/cartridge.toml", MANIFEST).write("home/cartridges/mine/glass.svg", GLASS);
    sandbox.write("home/cartridges/mine/main.rhai", r#"fn start() { show("two") }"#);
    sandbox.glasshouse("run lamp", "expect lit two").succeeded();
}

#[test]
fn a_broken_cartridge_in_the_players_folder_tells_its_fault_and_stops_no_other() {
    let sandbox = Sandbox::new();
    sandbox.write("home/cartridges/lamp/cartridge.toml", MANIFEST.replace("title", "titel"));
    sandbox.glasshouse("run lamp", "").refused(&["cartridge.toml:3: ", "titel"]);
    sandbox.green_house("").succeeded();
}

#[test]
fn wrong_usage_exits_with_2() {
    let flags = ["--size 0x5", "--size big", "--size 9000x9000", "--seed -1", "--set bonus", "--renderer metal"];
    let whole = ["dance", "run", "list more"].map(str::to_owned);
    for arguments in flags.map(|flag| format!("play green-house {flag}")).iter().chain(&whole) {
        assert_eq!(Sandbox::new().glasshouse(arguments, "").status, 2, "{arguments}");
    }
}

#[test]
fn a_misspelt_cartridge_or_option_gets_the_nearest_name() {
    let sandbox = Sandbox::new();
    sandbox.glasshouse("run greenhouse", "").refused(&["`greenhouse`", "did you mean `green-house`"]);
    sandbox.glasshouse("run green-house --set bonsu=on", "").refused(&["did you mean `bonus`"]);
    sandbox.glasshouse("run green-house --set bonus=maybe", "").refused(&["`maybe` is neither"]);
    sandbox.glasshouse("run green-house --script absent.play", "").refused(&["absent.play"]);
}

#[test]
fn set_reaches_the_game() {
    for (written, value) in [("bonus=on", true), ("Bonus=TRUE", true), ("bonus=off", false)] {
        let sandbox = Sandbox::new();
        sandbox.glasshouse(&format!("run green-house --set {written}"), "save game.json").succeeded();
        let save = std::fs::read_to_string(sandbox.path("game.json")).unwrap();
        assert!(save.contains(&format!("\"bonus\": {value}")), "{written}");
    }
}

#[test]
fn run_reads_no_scores_and_stores_nothing() {
    let sandbox = Sandbox::new();
    sandbox.green_house("press alarm\npress game-a\nwait 3000").succeeded();
    assert!(!sandbox.path("home").exists());
    sandbox.write("home/scores/green-house.json", include_str!("../fixtures/scores-1.json"));
    sandbox.green_house("hold game-a\nwait 1\nexpect dark score.1.a\nexpect dark bell").succeeded();
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_gives_a_command_that_writes_a_screenshot() {
    let sandbox = Sandbox::new();
    let outcome = sandbox.glasshouse("", "");
    assert_eq!(outcome.status, 1);
    assert!(outcome.errors.contains(if cfg!(feature = "desktop") { "no display" } else { "no window" }));

    let advice = outcome.errors.lines().last().unwrap();
    let shell = std::process::Command::new("sh").args(["-c", advice]).current_dir(sandbox.path("")).status();
    assert!(shell.unwrap().success());
    assert_eq!(image::image_dimensions(sandbox.path("glasshouse.png")).unwrap(), (820, 1100));
}

#[test]
fn the_manuals_and_completions_cover_the_commands_that_people_type() {
    let sandbox = Sandbox::new();
    sandbox.glasshouse("write-manuals out", "").succeeded();
    let read = |name: &str| std::fs::read_to_string(sandbox.path(&format!("out/{name}"))).unwrap();
    assert!(read("glasshouse.6").contains("solve") && !read("glasshouse.6").contains("manuals"));
    assert!(read("glasshouse-run.6").contains("script"));
    for completions in ["glasshouse.bash", "_glasshouse", "glasshouse.fish"] {
        assert!(read(completions).contains("renderer"), "{completions}");
    }
    sandbox.write("taken", "a file").glasshouse("write-manuals taken", "").refused(&["taken: cannot be written"]);
}
