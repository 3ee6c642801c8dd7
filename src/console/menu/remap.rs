//! Choosing what each key and pad button does.

use super::row::{Row, Sheet};
use crate::console::bindings::Bindings;
use crate::console::{Console, Control, Device};
use crate::machine::{Button, TICKS_PER_SECOND};

/// No key can mean "never mind" when any key can be chosen.
const SECONDS_TO_CHOOSE: u32 = 5;

pub(super) fn devices(console: &Console, _: usize) -> Sheet {
    let models = &console.pads;
    let row = |icon: &'static str, label: &str, note: &str, device: Device| {
        Row::new(icon, label).note(note).does(move |console| {
            let device = device.clone();
            console.open(move |console, _| controls(console, &device));
        })
    };
    let keyboard = row("keyboard", "Keyboard", "Keys keep their places in any layout.", Device::Keyboard);
    let pads =
        models.keys().map(|model| row("pad", model, "Kept for every pad of this model.", Device::Pad(model.clone())));
    let no_pad = models.is_empty().then(|| Row::new("pad", "No gamepad").unless(Some("Plug one in at any time.")));
    Sheet::new("pad", "Keys and pads", [keyboard].into_iter().chain(pads).chain(no_pad))
}

fn controls(console: &Console, device: &Device) -> Sheet {
    let bindings = console.settings.bindings(device);
    let rows = Control::all().map(|control| {
        let (sources, device) = (bindings.sources(device, control), device.clone());
        let names = Vec::from_iter(
            sources
                .iter()
                .map(|source| console.label_of(&device, source))
                .filter(|name| !name.starts_with("Numpad") || sources.len() == 1),
        );
        let row = Row::new(icon(control), control.label()).note("Choose it, then press the new one.");
        row.value(if names.is_empty() { "-".to_owned() } else { names.join(", ") }).does(move |console| {
            console.open(listening);
            console.pages.listening = Some((device.clone(), control, SECONDS_TO_CHOOSE * TICKS_PER_SECOND));
        })
    });
    let reset = Row::new("restart", "Back to the usual").note("Undo all your changes here.").does({
        let device = device.clone();
        move |console| {
            let device = device.clone();
            console.change_settings(move |settings| settings.rebind(&device, |bindings| *bindings = Bindings::USUAL));
        }
    });
    let rows = rows.chain([reset.unless(bindings.is_usual().then_some("Nothing has been changed."))]);
    match device {
        Device::Keyboard => Sheet::new("keyboard", "Keyboard", rows),
        Device::Pad(model) => Sheet::new("pad", &format!("{model:.28}"), rows),
    }
}

fn listening(console: &Console, _: usize) -> Sheet {
    let Some((device, control, ticks)) = &console.pages.listening else { return Sheet::new("pad", "", []) };
    let (icon, thing) = if *device == Device::Keyboard { ("keyboard", "key") } else { ("pad", "button") };
    let seconds = ticks.div_ceil(TICKS_PER_SECOND);
    let text = format!("Press the new {thing} for {}.\n\nOr wait, and it stays as it is: {seconds}", control.label());
    Sheet::new(icon, &format!("Press a {thing}"), []).saying(&text)
}

fn icon(control: Control) -> &'static str {
    match control {
        Control::Button(button @ (Button::Up | Button::Down | Button::Left | Button::Right)) => button.name(),
        Control::Button(button @ (Button::Alarm | Button::Reset)) => button.name(),
        Control::Button(Button::A) => "yes",
        Control::Button(Button::B) => "no",
        Control::Button(Button::GameA | Button::GameB) => "play",
        Control::Button(Button::Time) => "clock",
        Control::Button(Button::Menu) => "pause",
        Control::Rewind => "rewind",
        Control::FastForward => "fast",
        Control::SlowMotion => "slow",
        Control::Screenshot => "camera",
        Control::Gif => "film",
        Control::Mute => "mute",
        Control::FullScreen => "screen",
    }
}
