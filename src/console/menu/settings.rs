//! The pages of settings, and of what each key and pad button does.

use super::artwork;
use super::row::{Content, Context, Row};
use crate::console::command::{Command, Page};
use crate::console::input::{Bindings, Control, Device, SecondKeys};
use crate::console::store::{Percent, Setting, Settings, Switch};
use crate::display::View;
use crate::language::{Language, Message, message};
use crate::machine::{Button, Seat, TICKS_PER_SECOND};

const VOLUME_STEP: u32 = 10;
const SPEEDS: [u32; 5] = [50, 75, 100, 150, 200];
/// No key can mean "never mind" when any key can be chosen.
const SECONDS_TO_CHOOSE: u32 = 5;

pub(super) fn settings(context: Context<'_>) -> Content {
    let settings = context.settings;
    let switch = |icon, label, note, switch: Switch| Row::new(icon, label, note).switch(settings, switch);
    let fills =
        if context.is_for_fingers() { message!("tap-full-screen-note") } else { message!("console-full-screen-note") };
    let rows = [
        volume(settings.volume.0),
        switch("mute", Control::Mute.label(), message!("console-mute-note"), |it| &mut it.mute),
        switch("screen", Control::FullScreen.label(), fills, |it| &mut it.full_screen),
        view(settings.view),
        switch("contrast", message!("console-contrast"), message!("console-contrast-note"), |it| &mut it.high_contrast),
        Row::new("effects", message!("console-effects"), message!("console-effects-note")).opens(Page::Effects),
        speed(settings),
        switch("rumble", message!("console-rumble"), message!("console-rumble-note"), |it| &mut it.rumble),
        language(context),
        Row::new("pad", message!("console-devices"), message!("console-devices-note")).opens(Page::Devices),
    ];
    Content::new("settings", message!("console-settings"), artwork::row(context).into_iter().chain(rows))
}

/// Each is named in its own words, for one who cannot read the rest.
fn language(context: Context<'_>) -> Row {
    let (spoken, choices) =
        (context.labels.language, Vec::from_iter([None].into_iter().chain(Language::ALL.map(Some))));
    let chosen = Some(spoken).filter(|&it| context.settings.language.is_some() || it != context.systems_language);
    let name = chosen.map_or(message!("console-language-system"), |it| {
        Message::verbatim(it.text(&message!("console-language-name")))
    });
    let at = choices.iter().position(|&choice| choice == chosen).unwrap_or(0);
    let row = Row::new("language", message!("console-language"), message!("console-language-note"));
    row.stepper(name, (at, choices.len()), |at| Command::Speak(choices[at]))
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
        (View::Auto, message!("view-auto")),
        (View::Handheld, message!("console-view-handheld")),
        (View::Screens, message!("console-view-screens")),
        (View::SideBySide, message!("console-view-side-by-side")),
    ];
    let at = views.iter().position(|&(view, _)| view == chosen).unwrap_or(0);
    let note = if chosen == View::Auto { message!("view-auto-note") } else { message!("console-view-note") };
    let row = Row::new("view", message!("console-view"), note);
    row.stepper(views[at].1.clone(), (at, views.len()), |at| Command::Set(Setting::View(views[at].0)))
}

pub(super) fn speed(settings: &Settings) -> Row {
    let percent = settings.speed.0;
    let at = SPEEDS.iter().position(|&speed| speed >= percent).unwrap_or(SPEEDS.len() - 1);
    let set = |at: usize| Command::Set(Setting::Speed(Percent(SPEEDS[at])));
    let row = Row::new("slow", message!("console-speed"), message!("console-speed-note"));
    row.stepper(message!("console-percent", percent), (at, SPEEDS.len()), set)
}

pub(super) fn effects(context: Context<'_>) -> Content {
    let row = |label, note, switch: Switch| Row::new("effects", label, note).switch(context.settings, switch);
    let rows = [
        row(message!("console-backdrop"), message!("console-backdrop-note"), |it| &mut it.effects.backdrop),
        row(message!("console-ghost"), message!("console-ghost-note"), |it| &mut it.effects.ghost),
        row(message!("console-shadow"), message!("console-shadow-note"), |it| &mut it.effects.shadow),
        row(message!("console-fade"), message!("console-fade-note"), |it| &mut it.effects.fade),
    ];
    let content = Content::new("effects", message!("console-effects"), rows);
    if context.is_on_the_shelf { content } else { content.beside_the_game(context, Message::default()) }
}

pub(super) fn devices(context: Context<'_>) -> Content {
    let models = context.labels.devices.pad_models();
    let keyboard = Row::new("keyboard", message!("console-keyboard"), message!("console-keyboard-note"));
    let no_pad = Row::new("pad", message!("console-no-pad"), Message::default());
    let no_pad = (models.len() == 0).then(|| no_pad.unless(Some(message!("console-no-pad-note"))));
    let pads = models.map(|model| {
        Row::new("pad", Message::verbatim(model), message!("console-pad-note"))
            .opens(Page::Bindings(Device::Pad(model.clone())))
    });
    let second = SecondKeys::buttons_in(context.labels.manifest).next().map(|_| {
        Row::new("keyboard", message!("handheld-second-player"), message!("second-keys-note")).opens(Page::SecondKeys)
    });
    let rows = [keyboard.opens(Page::Bindings(Device::Keyboard))].into_iter().chain(second).chain(pads).chain(no_pad);
    let show = Row::new("help", message!("keys-show"), message!("keys-show-note")).does(Command::ShowTheKeys);
    let show =
        (!context.is_on_the_shelf && !context.running.is_a_replay() && !context.is_for_fingers()).then_some(show);
    let at_first = Row::new("help", message!("keys-at-first"), message!("keys-at-first-note"));
    let rows = rows.chain(show).chain([at_first.switch(context.settings, |it| &mut it.show_keys)]);
    Content::new("pad", message!("console-devices"), rows)
}

pub(super) fn bindings(context: Context<'_>, device: &Device) -> Content {
    let bindings = context.settings.bindings(device);
    let rows = Control::all().map(|control| binding(context, bindings, device, control));
    let reset = reset(Setting::UsualBindings(device.clone()), bindings.is_usual());
    match device {
        Device::Keyboard => Content::new("keyboard", message!("console-keyboard"), rows.chain([reset])),
        Device::Pad(model) => Content::new("pad", Message::verbatim(format!("{model:.28}")), rows.chain([reset])),
    }
}

pub(super) fn second_keys(context: Context<'_>) -> Content {
    let (settings, manifest, keyboard) = (context.settings, context.labels.manifest, &Device::Keyboard);
    let bindings = settings.bindings_in(manifest, keyboard);
    let controls = SecondKeys::buttons_in(manifest).map(|button| Control::Seated(Seat::SECOND, button));
    let rows = controls.map(|control| binding(context, &bindings, keyboard, control));
    let reset = reset(Setting::UsualSecondKeys, settings.second_keys.is_usual());
    Content::new("keyboard", message!("handheld-second-player"), rows.chain([reset]))
}

fn binding(context: Context<'_>, bindings: &Bindings, device: &Device, control: Control) -> Row {
    let keys = bindings.keys(device, control);
    let shown = keys.iter().filter(|key| !key.name().starts_with("Numpad") || keys.len() == 1);
    let names = Vec::from_iter(shown.map(|key| context.labels.of(device, key)));
    let ticks_left = SECONDS_TO_CHOOSE * TICKS_PER_SECOND;
    Row::new(icon(control), control.label(), message!("console-binding-note"))
        .value(if names.is_empty() { "-".to_owned() } else { names.join(", ") })
        .opens(Page::NewBinding { device: device.clone(), control, ticks_left })
}

fn reset(to_the_usual: Setting, is_usual: bool) -> Row {
    Row::new("restart", message!("console-usual-bindings"), message!("console-usual-bindings-note"))
        .does(Command::Set(to_the_usual))
        .unless(is_usual.then(|| message!("console-nothing-changed")))
}

pub(super) fn new_binding(device: &Device, control: Control, ticks_left: u32) -> Content {
    let icon = if *device == Device::Keyboard { "keyboard" } else { "pad" };
    let (control, seconds) = (control.label(), ticks_left.div_ceil(TICKS_PER_SECOND));
    let text = message!("console-new-binding-text", device = icon, control, seconds);
    Content::new(icon, message!("console-new-binding", device = icon), []).saying(text)
}

fn icon(control: Control) -> &'static str {
    match control {
        Control::Button(Button::Up | Button::Down | Button::Left | Button::Right) => control.name(),
        Control::Button(Button::Alarm | Button::Reset) => control.name(),
        Control::Seated(_, button) => icon(button.into()),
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
