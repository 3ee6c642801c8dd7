//! How to play: the cartridge's rules, then its controls with the player's own keys.

use super::row::{Row, Sheet};
use crate::console::{Console, Control};
use crate::diagnostics::terminal::one_line;
use crate::display::ButtonNames;
use crate::display::overlay::{PAGE_COLUMNS, PAGE_ROWS};
use crate::machine::{Button, button_marks, dot_matrix};

const LONGEST_DEED: usize = 16;
const USUAL_BUTTONS: [Button; 6] = [Button::Up, Button::Down, Button::Left, Button::Right, Button::A, Button::B];
const OF_THE_CONSOLE: [Control; 7] = [
    Control::Button(Button::Menu),
    Control::Rewind,
    Control::FastForward,
    Control::SlowMotion,
    Control::Screenshot,
    Control::Gif,
    Control::FullScreen,
];

pub(super) fn help(console: &Console, at: usize) -> Sheet {
    let manifest = &console.cartridge().manifest;
    let sections = [
        ("How to play", rules(console)),
        ("Controls", vec![controls(console)]),
        ("In every game", vec![console_controls(console)]),
        ("Credits", paragraphs(&manifest.credits)),
    ];
    let pages: Vec<(&str, Vec<String>)> = sections
        .into_iter()
        .flat_map(|(title, blocks)| paged(blocks).into_iter().map(move |page| (title, page)))
        .collect();
    let (title, lines) = pages.get(at).cloned().unwrap_or_default();
    let turn = |console: &mut Console, at: usize| console.turn_to(move |console, _| help(console, at));
    let row = Row::new("help", "Page").stepper(format!("{} of {}", at + 1, pages.len()), (at, pages.len()), turn);
    Sheet { text: lines.join("\n"), ..Sheet::new("help", title, [row.note(&one_line(manifest.title.get_ref()))]) }
}

pub(super) fn first_page_of_controls(console: &Console) -> usize {
    paged(rules(console)).len()
}

fn rules(console: &Console) -> Vec<Vec<String>> {
    let manifest = &console.cartridge().manifest;
    let rules = if manifest.how_to_play.trim().is_empty() { &manifest.about } else { &manifest.how_to_play };
    paragraphs(&button_marks::fill(rules, |named| console.in_a_text(named)))
}

/// A blank line parts paragraphs, and any other line end is only a space.
fn paragraphs(text: &str) -> Vec<Vec<String>> {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    paragraphs.map(|lines| dot_matrix::wrap(&lines.join(" "), PAGE_COLUMNS)).collect()
}

/// Keeps each block on one page if it can.
fn paged(blocks: Vec<Vec<String>>) -> Vec<Vec<String>> {
    let mut pages: Vec<Vec<String>> = Vec::new();
    for block in blocks {
        match pages.last_mut() {
            Some(page) if page.len() + 1 + block.len() <= PAGE_ROWS => {
                page.extend([String::new()].into_iter().chain(block))
            }
            _ => pages.extend(block.chunks(PAGE_ROWS).map(<[String]>::to_vec)),
        }
    }
    pages
}

fn controls(console: &Console) -> Vec<String> {
    let mut deeds: Vec<(String, Vec<Control>)> = Vec::new();
    for (&button, deed) in &console.cartridge().manifest.controls {
        let deed = format!("{:.LONGEST_DEED$}", one_line(deed));
        match deeds.iter_mut().find(|(known, _)| *known == deed) {
            Some((_, controls)) => controls.push(Control::Button(button)),
            None => deeds.push((deed, vec![Control::Button(button)])),
        }
    }
    if deeds.is_empty() {
        deeds = USUAL_BUTTONS.map(Control::Button).map(|control| (control.label().to_owned(), vec![control])).into();
    }
    deeds.iter().map(|(deed, controls)| line(console, deed, controls)).collect()
}

fn console_controls(console: &Console) -> Vec<String> {
    let held =
        |control: Control| if matches!(control, Control::Rewind | Control::FastForward) { " (hold)" } else { "" };
    let lines =
        OF_THE_CONSOLE.map(|control| line(console, &format!("{}{}", control.label(), held(control)), &[control]));
    lines.into_iter().chain([leaders("Menu, by mouse", "right click")]).collect()
}

fn line(console: &Console, deed: &str, controls: &[Control]) -> String {
    let keys = Vec::from_iter(controls.iter().filter_map(|&control| console.own_key_for(control))).join(", ");
    leaders(deed, if keys.is_empty() { "in the menu" } else { &keys })
}

fn leaders(deed: &str, keys: &str) -> String {
    let room = PAGE_COLUMNS.saturating_sub(deed.chars().count() + 1);
    format!("{deed} {:.>room$.room$}", format!(" {keys}"))
}
