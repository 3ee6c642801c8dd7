//! The pages of settings.

use super::extras::speed;
use super::remap::devices;
use super::row::{Row, Sheet};
use crate::console::Console;
use crate::display::View;

const VOLUME_STEP: u32 = 10;
const VIEWS: [(View, &str); 3] =
    [(View::Handheld, "Handheld"), (View::Screens, "Screens only"), (View::SideBySide, "Side by side")];

pub(in crate::console) fn settings(console: &Console, _: usize) -> Sheet {
    let volume = console.settings.volume.0;
    let set_volume = |console: &mut Console, step: usize| {
        console
            .change_settings(move |settings| (settings.volume.0, settings.mute) = (step as u32 * VOLUME_STEP, false));
    };
    let steps = ((volume / VOLUME_STEP) as usize, (100 / VOLUME_STEP) as usize + 1);
    let view = VIEWS.iter().position(|&(view, _)| view == console.settings.view).unwrap_or(0);
    let set_view =
        |console: &mut Console, at: usize| console.change_settings(move |settings| settings.view = VIEWS[at].0);
    let rows = [
        Row::new("volume", "Volume").note("Left is softer, right is louder.").stepper(
            format!("{volume}%"),
            steps,
            set_volume,
        ),
        Row::new("mute", "Mute").note("No sound at all.").switch(console, |settings| &mut settings.mute),
        Row::new("screen", "Full screen")
            .note("Fill the monitor.")
            .switch(console, |settings| &mut settings.full_screen),
        Row::new("view", "View").note("Only Handheld has buttons to click.").stepper(
            VIEWS[view].1.to_owned(),
            (view, VIEWS.len()),
            set_view,
        ),
        Row::new("contrast", "High contrast")
            .note("Black on white, and no ghosts.")
            .switch(console, |it| &mut it.high_contrast),
        Row::new("effects", "LCD effects").note("Backdrop, ghost, shadow and fade.").opens(effects),
        speed(console),
        Row::new("rumble", "Rumble")
            .note("A pad shakes at a miss, if it can.")
            .switch(console, |settings| &mut settings.rumble),
        Row::new("pad", "Keys and pads").note("Choose what each button does.").opens(devices),
    ];
    Sheet::new("settings", "Settings", rows)
}

fn effects(console: &Console, _: usize) -> Sheet {
    let row = |label: &str, note: &str| Row::new("effects", label).note(note);
    let rows = [
        row("Backdrop", "The colour print behind the glass.").switch(console, |it| &mut it.effects.backdrop),
        row("Ghost", "Segments show faintly when unlit.").switch(console, |it| &mut it.effects.ghost),
        row("Shadow", "Lit segments cast a shadow.").switch(console, |it| &mut it.effects.shadow),
        row("Fade", "Segments clear slowly, as crystal does").switch(console, |it| &mut it.effects.fade),
    ];
    let sheet = Sheet::new("effects", "LCD effects", rows);
    if console.shelf.is_some() { sheet } else { sheet.beside_the_game(console, String::new()) }
}
