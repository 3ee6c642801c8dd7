//! The pages of settings.

use super::row::{Context, Row, Sheet};
use crate::console::command::{Command, Page};
use crate::console::input::Control;
use crate::console::store::{Percent, Setting, Settings, Switch};
use crate::display::View;
use crate::language::{Message, message};

const VOLUME_STEP: u32 = 10;
const SPEEDS: [u32; 5] = [50, 75, 100, 150, 200];

pub(super) fn settings(settings: &Settings) -> Sheet {
    let switch = |icon, label, note, switch: Switch| Row::new(icon, label, note).switch(settings, switch);
    let rows = [
        volume(settings.volume.0),
        switch("mute", Control::Mute.label(), message!("console-mute-note"), |it| &mut it.mute),
        switch("screen", Control::FullScreen.label(), message!("console-full-screen-note"), |it| &mut it.full_screen),
        view(settings.view),
        switch("contrast", message!("console-contrast"), message!("console-contrast-note"), |it| &mut it.high_contrast),
        Row::new("effects", message!("console-effects"), message!("console-effects-note")).opens(Page::Effects),
        speed(settings),
        switch("rumble", message!("console-rumble"), message!("console-rumble-note"), |it| &mut it.rumble),
        Row::new("pad", message!("console-devices"), message!("console-devices-note")).opens(Page::Devices),
    ];
    Sheet::new("settings", message!("console-settings"), rows)
}

fn volume(percent: u32) -> Row {
    let steps = ((percent / VOLUME_STEP) as usize, (100 / VOLUME_STEP) as usize + 1);
    let row = Row::new("volume", message!("console-volume"), message!("console-volume-note"));
    row.stepper(message!("console-percent", percent), steps, |at| {
        Command::Set(Setting::Volume(at as u32 * VOLUME_STEP))
    })
}

fn view(chosen: View) -> Row {
    let views = [
        (View::Handheld, message!("console-view-handheld")),
        (View::Screens, message!("console-view-screens")),
        (View::SideBySide, message!("console-view-side-by-side")),
    ];
    let at = views.iter().position(|&(view, _)| view == chosen).unwrap_or(0);
    let row = Row::new("view", message!("console-view"), message!("console-view-note"));
    row.stepper(views[at].1.clone(), (at, views.len()), |at| Command::Set(Setting::View(views[at].0)))
}

pub(super) fn speed(settings: &Settings) -> Row {
    let percent = settings.speed.0;
    let at = SPEEDS.iter().position(|&speed| speed >= percent).unwrap_or(SPEEDS.len() - 1);
    let set = |at: usize| Command::Set(Setting::Speed(Percent(SPEEDS[at])));
    let row = Row::new("slow", message!("console-speed"), message!("console-speed-note"));
    row.stepper(message!("console-percent", percent), (at, SPEEDS.len()), set)
}

pub(super) fn effects(context: Context<'_>) -> Sheet {
    let row = |label, note, switch: Switch| Row::new("effects", label, note).switch(context.settings, switch);
    let rows = [
        row(message!("console-backdrop"), message!("console-backdrop-note"), |it| &mut it.effects.backdrop),
        row(message!("console-ghost"), message!("console-ghost-note"), |it| &mut it.effects.ghost),
        row(message!("console-shadow"), message!("console-shadow-note"), |it| &mut it.effects.shadow),
        row(message!("console-fade"), message!("console-fade-note"), |it| &mut it.effects.fade),
    ];
    let sheet = Sheet::new("effects", message!("console-effects"), rows);
    if context.is_on_the_shelf { sheet } else { sheet.beside_the_game(context, Message::default()) }
}
