//! What a drawing's segments are called, whichever editor wrote it.

use serde_json::{Value, json};

use crate::svg::{BOX, PAGE, svg, with_glass};

fn names(body: &str, pattern: &str) -> Value {
    with_glass(&svg(PAGE, body), pattern).glasshouse("run bare", "look").looks()[0]["lit"].take()
}

#[test]
fn a_segment_is_named_by_its_title_else_its_label_else_its_id() {
    let shapes = format!(
        "<rect id='by-id' {BOX}/><rect id='rect12' inkscape:label='by label' {BOX}/>
         <rect id='other' inkscape:label='other' {BOX}><title> by.title\n</title></rect>
         <g id='g7'><rect id='by-id' {BOX}/><g id='by-group'><rect id='part' {BOX}/></g></g>
         <g inkscape:groupmode='layer' inkscape:label='Birds'><use id='use9' href='#by-copy'/></g>"
    );
    let body = format!(
        "<defs><rect id='by-copy' {BOX}/></defs><rect id='sky' {BOX}/>\
            <g id='layer2' inkscape:label='Segments'>{shapes}</g>"
    );
    let all = json!(["by label", "by-copy", "by-group", "by-id", "by.title"]);
    assert_eq!(names(&body, ""), all);
    assert_eq!(names(&body, "^by"), all);
}

#[test]
fn with_no_segments_layer_whatever_has_a_title_is_a_segment_as_in_mame() {
    let body = format!(
        "<title>My game</title><rect id='sky' {BOX}/><path d='M0 0h9v9z'><title>0.1.2</title>\
            </path><g><title>7.0.1</title><rect {BOX}/></g>"
    );
    assert_eq!(names(&body, ""), json!(["0.1.2", "7.0.1"]));
}

#[test]
fn figmas_made_up_names_give_way_and_illustrators_are_decoded() {
    let body = format!(
        "<g id='segments'><g id='Frame 2'><g id='hero'><rect id='Vector_2' {BOX}/><rect id='Union' {BOX}/></g></g>
         <rect id='_x31__x5F_2' {BOX}/><rect id='man-2' data-name='man' {BOX}/></g>"
    );
    assert_eq!(names(&body, ""), json!(["1_2", "hero", "man"]));
}

#[test]
fn affinity_and_linearity_give_the_name_that_was_typed() {
    let spaces = "xmlns:serif='http://www.serif.com/' xmlns:vectornator='http://vectornator.io'";
    let body = format!(
        "<g id='segments1' serif:id='segments' {spaces}>
         <rect id='oar-left' serif:id='oar left' {BOX}/><rect id='cat' {BOX}/><rect serif:id='cat' id='cat1' {BOX}/>
         <g id='Layer-1' serif:id='Layer 1'><rect id='_0' serif:id='0' {BOX}/></g>
         <g vectornator:layerName='Group 2'><rect id='big-dog' vectornator:layerName='big dog' {BOX}/></g></g>"
    );
    assert_eq!(names(&body, ""), json!(["0", "big dog", "cat", "oar left"]));
    assert_eq!(names(&body, "^(oar-left|cat1)$"), json!(["cat1", "oar-left"]));
}

#[test]
fn an_id_that_only_looks_mangled_keeps_its_name_and_check_says_what_was_probably_typed() {
    let long = "dog_00000074407811570125606900000007740761367040706226_";
    for (id, typed) in [
        ("pÃ©", Some("pé")),
        ("dog_1_", Some("dog")),
        (long, Some("dog")),
        ("dog_2", Some("dog")),
        ("pé", None),
        ("cat_2", None),
    ] {
        let body =
            format!("<g id='segments'><rect id='dog' {BOX}/><rect id='{id}' {BOX} transform='translate(90)'/></g>");
        assert!(names(&body, "").as_array().unwrap().contains(&json!(id)), "{id}");
        let errors = with_glass(&svg(PAGE, &body), "").glasshouse("check bare", "").errors;
        match typed {
            Some(typed) => {
                assert!(errors.contains(&format!("`{id}`")) && errors.contains(&format!("`{typed}`")), "{errors}")
            }
            None => assert_eq!(errors, ""),
        }
    }
}
