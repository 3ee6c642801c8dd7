//! How to play: the cartridge's rules, then its controls with the player's own keys.

use super::row::{Content, Context, Row};
use crate::console::command::{Command, Page};
use crate::console::input::{Control, Labels, SecondKeys};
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

#[derive(Clone)]
enum Line {
    Prose(String),
    /// What is done, and the keys that do it. A page has room for the `longest` of the action's letters.
    Control {
        action: String,
        longest: usize,
        keys: String,
    },
}

impl Line {
    fn control(action: String, keys: String) -> Self {
        Self::Control { action, longest: PAGE_COLUMNS, keys }
    }

    /// A control's two parts are at either end, with dots between.
    fn set(&self) -> String {
        match self {
            Self::Prose(words) => words.clone(),
            &Self::Control { ref action, longest, ref keys } => {
                let action = format!("{action:.longest$}");
                let room = PAGE_COLUMNS.saturating_sub(action.chars().count() + 1);
                format!("{action} {:.>room$.room$}", format!(" {keys}"))
            }
        }
    }

    fn plain(&self) -> String {
        match self {
            Self::Prose(words) => words.clone(),
            Self::Control { action, keys, .. } => format!("{action}: {keys}"),
        }
    }

    fn is_of_a_paragraph(&self) -> bool {
        matches!(self, Self::Prose(words) if !words.is_empty())
    }
}

pub(super) fn help(context: Context<'_>, at: usize) -> Content {
    let manifest = &context.running.game.cartridge.manifest;
    // A finger has only the buttons on the screen, and not even those in a game that is played by pointing.
    let of_keys = |lines: Vec<Line>| Vec::from_iter((!context.is_for_fingers()).then_some(lines));
    let of_buttons = Vec::from_iter(context.labels.has_directions().then(|| controls(context)));
    let sections = [
        (message!("console-help"), rules(context)),
        (message!("console-help-controls"), of_buttons),
        (message!("handheld-second-player"), of_keys(second_players_controls(context.labels))),
        (message!("console-help-every-game"), of_keys(console_controls(context.labels))),
        (message!("console-help-credits"), paragraphs(&manifest.credits)),
    ];
    let pages: Vec<(Message, Vec<Line>)> = sections
        .into_iter()
        .flat_map(|(title, blocks)| paged(context, blocks).into_iter().map(move |page| (title.clone(), page)))
        .collect();
    let at = at.min(pages.len().saturating_sub(1));
    let (title, lines) = pages.get(at).cloned().unwrap_or_default();
    let row = Row::new("help", message!("console-help-page"), Message::verbatim(one_line(manifest.title.get_ref())));
    let shown = message!("console-of", number = at + 1, total = pages.len());
    let row = row.stepper(shown, (at, pages.len()), |at| Command::TurnTo(Page::Help(at)));
    let text = Message::verbatim(Vec::from_iter(lines.iter().map(Line::set)).join("\n"));
    let paragraphs = lines.chunk_by(|one, next| one.is_of_a_paragraph() && next.is_of_a_paragraph());
    let paragraphs = paragraphs.map(|lines| Vec::from_iter(lines.iter().map(Line::plain)).join(" "));
    Content { text, paragraphs: Some(paragraphs.collect()), ..Content::new("help", title, [row]) }
}

pub(crate) fn first_page_of_controls(context: Context<'_>) -> usize {
    paged(context, rules(context)).len()
}

fn rules(context: Context<'_>) -> Vec<Vec<Line>> {
    let manifest = &context.running.game.cartridge.manifest;
    let rules = if manifest.how_to_play.trim().is_empty() { &manifest.about } else { &manifest.how_to_play };
    paragraphs(&button_marks::fill(rules, |named| context.labels.in_a_text(named)))
}

/// A blank line parts paragraphs, and any other line end is only a space.
fn paragraphs(text: &str) -> Vec<Vec<Line>> {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    paragraphs
        .map(|lines| dot_matrix::wrap(&lines.join(" "), PAGE_COLUMNS).into_iter().map(Line::Prose).collect())
        .collect()
}

/// Keeps each block on one page if it can. For fingers a page scrolls, and holds them all.
fn paged(context: Context<'_>, blocks: Vec<Vec<Line>>) -> Vec<Vec<Line>> {
    let rows = if context.is_for_fingers() { usize::MAX } else { PAGE_ROWS };
    let mut pages: Vec<Vec<Line>> = Vec::new();
    for block in blocks {
        match pages.last_mut() {
            Some(page) if page.len() + 1 + block.len() <= rows => {
                page.extend([Line::Prose(String::new())].into_iter().chain(block))
            }
            _ => pages.extend(block.chunks(rows).map(<[Line]>::to_vec)),
        }
    }
    pages
}

fn controls(Context { running, labels, .. }: Context<'_>) -> Vec<Line> {
    let mut actions: Vec<(String, Vec<Control>)> = Vec::new();
    let mut listed = Vec::from_iter(&running.game.cartridge.manifest.controls);
    listed.sort_by_key(|(button, _)| !button.is_for_play());
    if listed.is_empty() {
        return USUAL_BUTTONS.map(Control::Button).map(|control| line(labels, &control.label(), control)).into();
    }
    let longest = if labels.manifest.is_a_chip() { LONGEST_LABEL } else { LONGEST_ACTION };
    for (&button, action) in listed {
        let action = one_line(action);
        match actions.iter_mut().find(|(known, _)| known.chars().take(longest).eq(action.chars().take(longest))) {
            Some((_, controls)) => controls.push(Control::Button(button)),
            None => actions.push((action, vec![Control::Button(button)])),
        }
    }
    actions
        .into_iter()
        .map(|(action, controls)| Line::Control { action, longest, keys: keys(labels, &controls) })
        .collect()
}

/// The keys that a second player has on the keyboard. A second pad has the same buttons as the first.
fn second_players_controls(labels: Labels<'_>) -> Vec<Line> {
    let listed = &labels.manifest.controls;
    let lines = SecondKeys::buttons_in(labels.manifest).filter_map(|button| {
        let control = Control::Seated(Seat::SECOND, button);
        let usual = || listed.is_empty().then(|| labels.language.text(&control.label()));
        let action = listed.get(&button).map(|action| one_line(action)).or_else(usual)?;
        Some(Line::Control { action, longest: LONGEST_LABEL, keys: labels.own_key_for(control)? })
    });
    let pad = SecondKeys::buttons_in(labels.manifest).next().map(|_| message!("handheld-second-pad"));
    lines.chain(pad.map(|pad| Line::Prose(labels.language.text(&pad)))).collect()
}

fn console_controls(labels: Labels<'_>) -> Vec<Line> {
    let action = |control: Control| match control {
        Control::Rewind | Control::FastForward => message!("console-help-hold", control = control.label()),
        _ => control.label(),
    };
    let [by_mouse, click] =
        [message!("console-help-by-mouse"), message!("console-help-right-click")].map(|it| labels.language.text(&it));
    let lines = OF_THE_CONSOLE.map(|control| line(labels, &action(control), control));
    lines.into_iter().chain([Line::control(by_mouse, click)]).collect()
}

fn line(labels: Labels<'_>, action: &Message, control: Control) -> Line {
    Line::control(labels.language.text(action), keys(labels, &[control]))
}

fn keys(labels: Labels<'_>, controls: &[Control]) -> String {
    let keys = Vec::from_iter(controls.iter().filter_map(|&control| labels.own_key_for(control))).join(", ");
    if keys.is_empty() { labels.language.text(&message!("console-help-in-the-menu")) } else { keys }
}
