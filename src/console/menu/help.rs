//! How to play: the cartridge's rules, then its controls with the player's own keys.

use super::row::{Content, Context, Row};
use crate::console::command::{Command, Page};
use crate::console::input::{Control, Labels};
use crate::diagnostics::terminal::one_line;
use crate::display::ButtonNames;
use crate::display::overlay::{PAGE_COLUMNS, PAGE_ROWS};
use crate::language::{Message, message};
use crate::machine::{Button, Seat, button_marks, dot_matrix};

const LONGEST_ACTION: usize = 16;
/// A chip's buttons each have a label of their own, so a line has only one key.
const LONGEST_LABEL: usize = 25;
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

pub(super) fn help(context: Context<'_>, at: usize) -> Content {
    let manifest = &context.running.game.cartridge.manifest;
    let sections = [
        (message!("console-help"), rules(context)),
        (message!("console-help-controls"), vec![controls(context)]),
        (message!("handheld-second-player"), vec![second_players_controls(context.labels)]),
        (message!("console-help-every-game"), vec![console_controls(context.labels)]),
        (message!("console-help-credits"), paragraphs(&manifest.credits)),
    ];
    let pages: Vec<(Message, Vec<String>)> = sections
        .into_iter()
        .flat_map(|(title, blocks)| paged(blocks).into_iter().map(move |page| (title.clone(), page)))
        .collect();
    let (title, lines) = pages.get(at).cloned().unwrap_or_default();
    let row = Row::new("help", message!("console-help-page"), Message::verbatim(one_line(manifest.title.get_ref())));
    let shown = message!("console-of", number = at + 1, total = pages.len());
    let row = row.stepper(shown, (at, pages.len()), |at| Command::TurnTo(Page::Help(at)));
    Content { text: Message::verbatim(lines.join("\n")), ..Content::new("help", title, [row]) }
}

pub(crate) fn first_page_of_controls(context: Context<'_>) -> usize {
    paged(rules(context)).len()
}

fn rules(context: Context<'_>) -> Vec<Vec<String>> {
    let manifest = &context.running.game.cartridge.manifest;
    let rules = if manifest.how_to_play.trim().is_empty() { &manifest.about } else { &manifest.how_to_play };
    paragraphs(&button_marks::fill(rules, |named| context.labels.in_a_text(named)))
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

fn controls(Context { running, labels, .. }: Context<'_>) -> Vec<String> {
    let mut actions: Vec<(Message, Vec<Control>)> = Vec::new();
    let mut listed = Vec::from_iter(&running.game.cartridge.manifest.controls);
    listed.sort_by_key(|(button, _)| !button.is_for_play());
    for (&button, action) in listed {
        let longest = if labels.manifest.is_a_chip() { LONGEST_LABEL } else { LONGEST_ACTION };
        let action = Message::verbatim(format!("{:.longest$}", one_line(action)));
        match actions.iter_mut().find(|(known, _)| *known == action) {
            Some((_, controls)) => controls.push(Control::Button(button)),
            None => actions.push((action, vec![Control::Button(button)])),
        }
    }
    if actions.is_empty() {
        actions = USUAL_BUTTONS.map(Control::Button).map(|control| (control.label(), vec![control])).into();
    }
    actions.iter().map(|(action, controls)| line(labels, action, controls)).collect()
}

/// The keys that a second player has on the keyboard. A second pad has the same buttons as the first.
fn second_players_controls(labels: Labels<'_>) -> Vec<String> {
    let lines = labels.manifest.controls.iter().filter_map(|(&button, action)| {
        Some(leaders(&format!("{action:.LONGEST_LABEL$}"), &labels.own_key_for(Control::Seated(Seat::SECOND, button))?))
    });
    let mut lines = Vec::from_iter(lines);
    lines.extend(
        labels.manifest.second_players_buttons().next().map(|_| labels.language.text(&message!("handheld-second-pad"))),
    );
    lines
}

fn console_controls(labels: Labels<'_>) -> Vec<String> {
    let action = |control: Control| match control {
        Control::Rewind | Control::FastForward => message!("console-help-hold", control = control.label()),
        _ => control.label(),
    };
    let [by_mouse, click] =
        [message!("console-help-by-mouse"), message!("console-help-right-click")].map(|it| labels.language.text(&it));
    let lines = OF_THE_CONSOLE.map(|control| line(labels, &action(control), &[control]));
    lines.into_iter().chain([leaders(&by_mouse, &click)]).collect()
}

fn line(labels: Labels<'_>, action: &Message, controls: &[Control]) -> String {
    let keys = Vec::from_iter(controls.iter().filter_map(|&control| labels.own_key_for(control))).join(", ");
    let keys = if keys.is_empty() { labels.language.text(&message!("console-help-in-the-menu")) } else { keys };
    leaders(&labels.language.text(action), &keys)
}

/// The two at either end of a line, with dots between.
fn leaders(action: &str, keys: &str) -> String {
    let room = PAGE_COLUMNS.saturating_sub(action.chars().count() + 1);
    format!("{action} {:.>room$.room$}", format!(" {keys}"))
}
