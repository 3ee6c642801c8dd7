//! Warns of what is sound, but can never be reached or seen.

use std::collections::BTreeSet;

use super::files::{Entry, Files};
use crate::cartridge::{Cartridge, LANGUAGE};
use crate::cores::adventure::floor::squared_distance;
use crate::cores::adventure::name::plain;
use crate::cores::adventure::story::{Action, Role, Story};
use crate::diagnostics::Findings;

pub(super) const OVERRUN: &str = "its `area` runs out of the scene; write `x,y,width,height`, not two corners";

pub(super) fn find(
    story: &Story,
    cartridge: &Cartridge,
    files: &Files,
    entries: &[Entry<'_>],
    findings: &mut Findings,
) {
    what_nothing_leads_to(story, files, entries, findings);
    what_is_never_met(story, files, findings);
    what_another_hides(story, files, entries, findings);
    what_is_out_of_place(story, files, entries, findings);
    for (choice, fault) in cartridge.manifest.choices_of(LANGUAGE) {
        if !story.languages.contains(&plain(choice)) {
            findings.warn(|| {
                let (languages, first) = (files.story.spell("languages"), &story.languages[0]);
                fault(format!("`{choice}` is not among the story's `{languages}`, so it plays in `{first}`"))
            });
        }
    }
}

fn what_nothing_leads_to(story: &Story, files: &Files, entries: &[Entry<'_>], findings: &mut Findings) {
    let (mut scenes, mut items, mut has_an_end) = (BTreeSet::from([story.first_scene]), BTreeSet::new(), false);
    for action in story.scripts.iter().flat_map(|script| &script.actions) {
        match *action {
            Action::Go(scene, _) => drop(scenes.insert(scene)),
            Action::Give(item) => drop(items.insert(item)),
            Action::End => has_an_end = true,
            _ => {}
        }
    }
    for (_, (file, _)) in files.scenes.iter().enumerate().filter(|(scene, _)| !scenes.contains(scene)) {
        findings.warn(|| file.root.refuse("no `<[exit]>` or `<[change_scene]>` leads to this scene"));
    }
    for item in story.items().filter(|item| !items.contains(item)) {
        findings.warn(|| entries[item].element.refuse("no `<[add_item]>` gives this item"));
    }
    if !has_an_end {
        findings.warn(|| files.story.refuse("the story has no `<[end]/>`, so it never ends"));
    }
}

fn what_is_never_met(story: &Story, files: &Files, findings: &mut Findings) {
    let named = BTreeSet::from_iter(story.lines.values().flat_map(|(_, text)| story.glossary.named_in(text)));
    for (number, (article, element)) in story.glossary.articles.iter().zip(files.glossary.all("entry")).enumerate() {
        if !named.contains(&number)
            && article.scene.is_none()
            && article.things.is_empty()
            && article.condition.is_none()
        {
            let cause =
                "no line has this word, so it is never met; give it `[terms]`, `[who]`, `[scene]` or `<[conditions]>`";
            findings.warn(|| element.refuse(cause));
        }
    }
}

fn what_another_hides(story: &Story, files: &Files, entries: &[Entry<'_>], findings: &mut Findings) {
    const CAUSE: &str = "is never reached, since one before it has no `<[conditions]>`; put that one last";
    let last_goal = story.goals.iter().position(|goal| goal.condition.always_holds());
    if let Some(hidden) = last_goal.and_then(|last| files.story.all("goal").nth(last + 1)) {
        findings.warn(|| hidden.refuse(&format!("this goal {CAUSE}")));
    }
    for (thing, entry) in story.things.iter().zip(entries) {
        let mut answered = BTreeSet::new();
        for one in &thing.interactions {
            if answered.contains(&(one.verb as usize, one.with)) {
                findings.warn(|| story.scripts[one.script].fault(&entry.element.phrase(&format!("this {CAUSE}"))));
            }
            answered.extend(one.condition.always_holds().then_some((one.verb as usize, one.with)));
        }
    }
}

fn what_is_out_of_place(story: &Story, files: &Files, entries: &[Entry<'_>], findings: &mut Findings) {
    for (scene, (file, _)) in story.scenes.iter().zip(&files.scenes) {
        let [width, height] = scene.size;
        for thing in scene.things.clone().filter(|&thing| story.things[thing].role != Role::Decoration) {
            let ([x, y], element) = (story.things[thing].middle(), entries[thing].element);
            if element.get("area").is_some() && scene.is_overrun_by(story.things[thing].area) {
                findings.warn(|| element.fault(OVERRUN));
            } else if !(0..=width).contains(&x) || !(0..=height).contains(&y) {
                findings.warn(|| element.fault(format!("it is outside the scene, which is {width} by {height}")));
            }
        }
        for (way, element) in scene.entrances.iter().zip(file.root.all("entrance")) {
            let (written, [x, y]) =
                (["x", "y"].map(|axis| element.coordinate(axis).unwrap_or_default()), scene.floor.middle(way.cell));
            if squared_distance(written, [x, y]) > i64::from(width / 12).pow(2) {
                findings.warn(|| element.fault(format!("this is off the floor, so the hero appears at {x},{y}")));
            }
        }
    }
}
