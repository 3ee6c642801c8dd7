use crate::sandbox::Sandbox;

#[track_caller]
fn assert_solved(sandbox: &Sandbox, story: &str, other_flags: &str) {
    let solved = sandbox.glasshouse(&format!("solve {story}"), "");
    assert!(solved.status == 0 && solved.errors.contains("no dead end"), "{}", solved.errors);
    for flags in ["", other_flags] {
        let script = format!("{}expect over true", solved.output);
        sandbox.glasshouse(&format!("run {story} {flags}"), script).succeeded();
    }
}

#[test]
fn what_solve_prints_finishes_the_story_in_every_language() {
    assert_solved(&Sandbox::with_ship(), "ship", "--seed 77 --set language=pt");
    assert_solved(&Sandbox::new(), "buzios", "--seed 77 --set language=pt");
}

#[test]
fn a_new_story_is_sound_and_can_be_finished_in_english_or_in_portuguese() {
    let stories = [("", "scene.xml", "en"), ("--language pt", "cena.xml", "pt")].map(|(flags, scene, language)| {
        let sandbox = Sandbox::new();
        sandbox.glasshouse(&format!("new my-tale --core adventure {flags}"), "").succeeded();
        assert!(sandbox.glasshouse("check my-tale", "").succeeded().output.contains("0 warnings"));
        assert_eq!(sandbox.files().iter().filter(|file| file.ends_with(scene)).count(), 2);
        assert_solved(&sandbox, "my-tale", "--seed 77");
        sandbox.glasshouse("run my-tale", format!("expect language {language}")).succeeded();
        let solved = sandbox.glasshouse("solve my-tale", "");
        [solved.output, solved.errors]
    });
    assert_eq!(stories[0], stories[1]);
    Sandbox::new().glasshouse("new game --core script --language pt", "").refused(&["only with --core adventure"]);
}

#[test]
fn a_planted_dead_end_is_found_by_the_shortest_way() {
    let ship = Sandbox::with_ship();
    let loses_the_rope = "<combinar com='rope'><remover_inventario item='rope'/></combinar><observar>";
    let outcome =
        ship.edit("ship/data/deck/objetos/barrel.xml", "<observar>", loses_the_rope).glasshouse("solve ship", "");
    assert_eq!(outcome.output, "move skip\nmove take coil\nmove combine rope with barrel\n");
    outcome.refused(&["dead end", "`deck`"]);
}

#[test]
fn a_story_with_no_end_and_a_game_with_no_story_are_refused() {
    let ship = Sandbox::with_ship();
    ship.edit("ship/data/deck/objetos/barrel.xml", "<fim/>", "").glasshouse("solve ship", "").refused(&["no `<fim>`"]);
    ship.glasshouse("solve green-house", "").refused(&["only adventures"]);
}

#[test]
fn a_counter_costs_only_the_numbers_that_matter_and_a_story_past_the_limit_is_not_called_sound() {
    let solve = |least: u32| {
        let count = |verb: &str| {
            let test = format!("<se><condicoes><variavel nome='{verb}' minimo='{least}'/></condicoes></se>");
            format!("<{verb}><variavel nome='{verb}' somar='1'/>{test}</{verb}>")
        };
        let counters = format!("{}{}<observar>", count("pegar"), count("falar"));
        Sandbox::with_ship()
            .edit("ship/data/deck/objetos/barrel.xml", "<observar>", &counters)
            .glasshouse("solve ship", "")
    };
    // Twenty states and the end, with each counter from 0 to 4.
    assert!(solve(3).errors.contains("no dead end in its 501 states"));
    solve(9000).refused(&["limit is 200000 states", "may have a dead end", "has the most values"]);
}

#[test]
fn a_dialogue_that_starts_itself_is_stopped() {
    let ship = Sandbox::with_ship();
    ship.edit("ship/data/cabin/personagens/cook.xml", "<escolha", "<iniciar_dialogo id='chat'/><escolha");
    ship.glasshouse("solve ship", "").refused(&["cook.xml:6", "32 deep", "`talk cook`"]);
}
