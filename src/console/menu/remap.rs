//! Choosing what each key and pad button does.

use super::row::{Context, Row, Sheet};
use crate::console::command::{Command, Page};
use crate::console::input::{Control, Device};
use crate::console::store::Setting;
use crate::language::{Message, message};
use crate::machine::{Button, TICKS_PER_SECOND};

/// No key can mean "never mind" when any key can be chosen.
const SECONDS_TO_CHOOSE: u32 = 5;

pub(super) fn devices(context: Context<'_>) -> Sheet {
    let models = context.labels.devices.pad_models();
    let keyboard = Row::new("keyboard", message!("console-keyboard"), message!("console-keyboard-note"));
    let no_pad = Row::new("pad", message!("console-no-pad"), Message::default());
    let no_pad = (models.len() == 0).then(|| no_pad.unless(Some(message!("console-no-pad-note"))));
    let pads = models.map(|model| {
        Row::new("pad", Message::verbatim(model), message!("console-pad-note"))
            .opens(Page::Bindings(Device::Pad(model.clone())))
    });
    let rows = [keyboard.opens(Page::Bindings(Device::Keyboard))].into_iter().chain(pads).chain(no_pad);
    Sheet::new("pad", message!("console-devices"), rows)
}

pub(super) fn bindings(context: Context<'_>, device: &Device) -> Sheet {
    let bindings = context.settings.bindings(device);
    let rows = Control::all().map(|control| {
        let sources = bindings.sources(device, control);
        let shown = sources.iter().filter(|source| !source.name().starts_with("Numpad") || sources.len() == 1);
        let names = Vec::from_iter(shown.map(|source| context.labels.of(device, source)));
        Row::new(icon(control), control.label(), message!("console-binding-note"))
            .value(if names.is_empty() { "-".to_owned() } else { names.join(", ") })
            .opens(Page::NewBinding {
                device: device.clone(),
                control,
                ticks_left: SECONDS_TO_CHOOSE * TICKS_PER_SECOND,
            })
    });
    let reset = Row::new("restart", message!("console-usual-bindings"), message!("console-usual-bindings-note"))
        .does(Command::Set(Setting::UsualBindings(device.clone())))
        .unless(bindings.is_usual().then(|| message!("console-nothing-changed")));
    match device {
        Device::Keyboard => Sheet::new("keyboard", message!("console-keyboard"), rows.chain([reset])),
        Device::Pad(model) => Sheet::new("pad", Message::verbatim(format!("{model:.28}")), rows.chain([reset])),
    }
}

pub(super) fn new_binding(device: &Device, control: Control, ticks_left: u32) -> Sheet {
    let icon = if *device == Device::Keyboard { "keyboard" } else { "pad" };
    let (control, seconds) = (control.label(), ticks_left.div_ceil(TICKS_PER_SECOND));
    let text = message!("console-new-binding-text", device = icon, control, seconds);
    Sheet::new(icon, message!("console-new-binding", device = icon), []).saying(text)
}

fn icon(control: Control) -> &'static str {
    match control {
        Control::Button(Button::Up | Button::Down | Button::Left | Button::Right) => control.name(),
        Control::Button(Button::Alarm | Button::Reset) => control.name(),
        Control::Button(Button::A | Button::Own(_)) => "yes",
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
