//! What `look` prints as `state`.

use serde_json::{Map, Value, json};

use crate::cores::adventure::focus::Spot;
use crate::cores::adventure::saved_progress::SavedProgress;
use crate::cores::adventure::state::{Activity, Menu, State};
use crate::cores::adventure::story::Story;
use crate::formats::json::object;
use crate::machine::button_marks::plain;

pub(super) fn of(story: &Story, state: &State) -> Map<String, Value> {
    let (scene, [x, y], doing) = (state.scene(story), state.foot(story), state.activity(story));
    let is_at_the_title = state.menu == Some(Menu::Title);
    let marked = state.marked(story).map(|spot| match spot {
        Spot::Thing(thing) => story.things[thing].name_in_moves(),
        Spot::Tool(tool) => tool.name().to_owned(),
    });
    let activity: &str = if is_at_the_title { "title" } else { doing.into() };
    let SavedProgress { variables, inventory, .. } = SavedProgress::of(story, &state.progress);
    let mut report = vec![
        ("doing", json!(activity)),
        ("goal", json!(state.goal(story).map(|goal| plain(story.goals[goal].text.of(state.language))))),
        ("glossary", json!(state.notes.ids_met(story))),
        ("hero", json!({ "x": x, "y": y, "scale": scene.scale_at(y) / 10 })),
        ("inventory", json!(inventory)),
        ("language", json!(story.languages[state.language])),
        ("marked", json!(marked)),
        ("over", json!(state.progress.is_over)),
        ("playing", json!(!is_at_the_title)),
        ("scene", json!(scene.id)),
        ("variables", json!(variables)),
    ];
    if let Activity::Reading(speaker, text) = doing {
        report.push(("speaker", json!(state.name_of(story, state.progress.scene, speaker))));
        report.push(("line", json!(plain(text.of(state.language)))));
    }
    if let Activity::Choosing = doing {
        report.push(("question", json!(state.question(story).map(|(_, text)| plain(text.of(state.language))))));
    }
    report.extend(state.notebook.map(|page| ("notebook", json!(page.section.name()))));
    report.extend(state.quiz.as_ref().map(|quiz| {
        ("quiz", json!({ "questions": story.quiz.len(), "answered": quiz.answers.len(), "right": quiz.score(story) }))
    }));
    object(report)
}
