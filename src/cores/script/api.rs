//! The functions that a cartridge's script can call; `docs/authors/script-api.md` describes each.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use rhai::{Array, Dynamic, Engine, EvalAltResult, INT, ImmutableString, Map};

use super::context::Context;
use super::digits;
use crate::cartridge::{Cartridge, Sound};
use crate::cores::sandbox::functions::{messages, option, positive};
use crate::cores::sandbox::values;
use crate::diagnostics::spelling;
use crate::formats::colour::Colour;
use crate::limits::meter;
use crate::machine::{Catalogue, Delay, LONGEST_WAIT, MOST_IN_BATTERY, Music, PARTS_PER_BEAT, Remembered, Seat};

const LONGEST_BATTERY_KEY: usize = 64;
const MOST_REMEMBERED_KIB: usize = 64;
const MOST_CUES_PER_TICK: usize = 64;
const SHORTEST_MUSIC_MILLISECONDS: u64 = 100;

/// Registers a function whose body works on the context and returns `Result<_, String>`.
macro_rules! define {
    ($engine:ident, $context:ident, $name:literal, || $body:expr) => {
        define!($engine, $context, $name, | | $body)
    };
    ($engine:ident, $context:ident, $name:literal, |$($argument:ident: $type:ty),*| $body:expr) => {{
        let shared = Rc::clone($context);
        $engine.register_fn($name, move |$($argument: $type),*| -> Result<_, Box<EvalAltResult>> {
            let run = |$context: &mut Context| -> Result<_, String> {
                $context.me()?;
                // Most of them look through the objects or the alarms.
                let (objects, alarms) = ($context.world.objects().len(), $context.world.alarms.pending().len());
                meter::add_work(16 * objects as u64 + alarms as u64);
                $body
            };
            Ok(run(&mut shared.borrow_mut())?)
        });
    }};
}

pub(super) fn register(engine: &mut Engine, context: &Rc<RefCell<Context>>, cartridge: &Cartridge) {
    objects(engine, context);
    time(engine, context);
    glass(engine, context, &cartridge.catalogue);
    speaker(engine, context, &cartridge.sounds);
    cells_and_text(engine, context);
    messages(engine, &cartridge.messages);
    dice(engine, context);
    inputs(engine, context);
    battery(engine, context);
}

fn objects(engine: &mut Engine, context: &Rc<RefCell<Context>>) {
    define!(engine, context, "create", |kind: &str| context.create(kind, Map::new()));
    define!(engine, context, "create", |kind: &str, fields: Map| context.create(kind, fields));
    define!(engine, context, "become", |state: &str| context.change_state(state));
    define!(engine, context, "state", || context.state());
    define!(engine, context, "remove", || context.me().map(|me| context.remove(me)));
    define!(engine, context, "remove", |whom: Dynamic| {
        context.select(&whom)?.into_iter().for_each(|id| context.remove(id));
        Ok(())
    });
    define!(engine, context, "tell", |whom: Dynamic, event: ImmutableString| context.tell(&whom, &event, None));
    define!(engine, context, "tell", |whom: Dynamic, event: ImmutableString, value: Dynamic| {
        context.tell(&whom, &event, Some(value))
    });
    define!(engine, context, "every", |kind: &str| Ok(context.matching(kind, &Map::new())?.collect::<Array>()));
    define!(engine, context, "every", |kind: &str, wanted: Map| Ok(context
        .matching(kind, &wanted)?
        .collect::<Array>()));
    define!(engine, context, "first", |kind: &str| Ok(context.matching(kind, &Map::new())?.next().unwrap_or_default()));
    define!(engine, context, "first", |kind: &str, wanted: Map| {
        Ok(context.matching(kind, &wanted)?.next().unwrap_or_default())
    });
}

fn time(engine: &mut Engine, context: &Rc<RefCell<Context>>) {
    type Checked = Result<Delay, Box<EvalAltResult>>;
    engine.register_type_with_name::<Delay>("delay");
    engine.register_fn("ticks", |count: INT| -> Checked { Ok(Delay::Ticks(length(count)?)) });
    engine.register_fn("beats", |count: INT| -> Checked {
        Ok(Delay::BeatParts(length(count.saturating_mul(PARTS_PER_BEAT.into()))?))
    });
    engine.register_fn("/", |delay: Delay, divisor: INT| -> Checked {
        let divisor = positive(divisor, "a delay's divisor")?;
        Ok(match delay {
            Delay::Ticks(ticks) => Delay::Ticks(ticks / divisor),
            Delay::BeatParts(parts) => Delay::BeatParts(parts / divisor),
        })
    });
    define!(engine, context, "after", |delay: Delay, event: &str| context.set_alarm(delay, event));
    engine.register_fn("after", |count: INT, _: &str| -> Checked { Err(no_unit(count).into()) });
    define!(engine, context, "set_beat", |ticks: INT| {
        positive(ticks, "the beat").map(|ticks| context.world.alarms.set_beat(ticks.get()))
    });
    define!(engine, context, "freeze", |ticks: INT| length(ticks).map(|ticks| context.world.alarms.freeze(ticks)));
}

fn glass(engine: &mut Engine, context: &Rc<RefCell<Context>>, catalogue: &Rc<Catalogue>) {
    define!(engine, context, "show", |names: Dynamic| {
        let mut segments = Vec::new();
        gather_segments(&names, &context.catalogue, &mut segments)?;
        context.world.show(context.me()?, segments)
    });
    let known = Rc::clone(catalogue);
    engine.register_fn("all_segments", move || known.segments.iter().map(Into::into).collect::<Array>());
    let known = Rc::clone(catalogue);
    engine.register_fn("digits", move |name: &str, value: Dynamic| -> Result<Array, Box<EvalAltResult>> {
        Ok(digits::segments(&known.segments, name, &value.to_string())?.into_iter().map(Dynamic::from).collect())
    });
}

fn speaker(engine: &mut Engine, context: &Rc<RefCell<Context>>, sounds: &[Sound]) {
    let is_music = Vec::from_iter(sounds.iter().map(|sound| sound.is_music));
    define!(engine, context, "sound", |name: &str| {
        let sound = context.catalogue.sounds.index_of(name)?;
        context.world.music.take_if(|music| is_music[sound] && is_music[music.sound]);
        if context.world.cues.len() < MOST_CUES_PER_TICK {
            context.world.cues.push(sound);
        }
        Ok(())
    });
    let lengths = Vec::from_iter(sounds.iter().map(Sound::milliseconds));
    define!(engine, context, "music", |name: &str| {
        let sound = context.catalogue.sounds.index_of(name)?;
        if lengths[sound] < SHORTEST_MUSIC_MILLISECONDS {
            return Err(format!("`{name}` is too short to loop; music lasts {SHORTEST_MUSIC_MILLISECONDS} ms or more"));
        }
        // What is cued at power-on sounds with the first tick.
        let since = context.world.tick.max(1);
        context.world.music.take_if(|music| music.sound != sound);
        context.world.music.get_or_insert(Music { sound, since });
        Ok(())
    });
    define!(engine, context, "stop_music", || {
        context.world.music = None;
        Ok(())
    });
}

fn cells_and_text(engine: &mut Engine, context: &Rc<RefCell<Context>>) {
    define!(engine, context, "put", |cell: &str, glyph: Dynamic| put(context, cell, &glyph, None));
    define!(engine, context, "put", |cell: &str, glyph: Dynamic, tint: &str| {
        put(context, cell, &glyph, Some(tint.parse()?))
    });
    define!(engine, context, "wipe", |grid: &str| {
        let block = context.catalogue.cells.grid(grid)?;
        meter::add_work(8 * block.places().count() as u64);
        block.places().for_each(|place| context.world.put(place, None));
        Ok(())
    });
    define!(engine, context, "write", |name: &str, text: Dynamic| {
        context.catalogue.cells.text(name).map(|block| context.world.write(block, &text.to_string(), &[]))
    });
}

fn put(context: &mut Context, cell: &str, glyph: &Dynamic, tint: Option<Colour>) -> Result<(), String> {
    let cells = &context.catalogue.cells;
    let place = cells.place(cell)?;
    let face = (!glyph.is_unit()).then(|| cells.face(place, &glyph.to_string(), tint)).transpose()?;
    context.world.put(place, face);
    Ok(())
}

fn dice(engine: &mut Engine, context: &Rc<RefCell<Context>>) {
    define!(engine, context, "roll", |sides: INT| {
        Ok(INT::from(context.world.random.roll(positive(sides, "a die's number of sides")?)))
    });
    define!(engine, context, "shuffle", |items: Array| {
        let mut items = items;
        meter::add_work(256 * items.len() as u64);
        context.world.random.shuffle(&mut items);
        Ok(items)
    });
}

fn inputs(engine: &mut Engine, context: &Rc<RefCell<Context>>) {
    define!(engine, context, "held", |name: &str| context.is_held(name, None));
    define!(engine, context, "held", |name: &str, number: INT| {
        let seat = Seat::all().find(|seat| number == INT::from(seat.number()));
        context.is_held(name, Some(seat.ok_or_else(|| Seat::unknown(number).to_string())?))
    });
    define!(engine, context, "is_repeat", || Ok(context.world.is_a_repeat));
    define!(engine, context, "seat", || Ok(INT::from(context.seat.unwrap_or(Seat::FIRST).number())));
    define!(engine, context, "time_of_day", || Ok(INT::from(context.world.input.clock.minutes_since_midnight())));
    define!(engine, context, "now", || Ok(context.world.input.local_time().minutes_since_the_epoch()));
    define!(engine, context, "date", || {
        Ok(Map::from_iter(context.world.input.date.parts().map(|(name, number)| (name.into(), number.into()))))
    });
    define!(engine, context, "option", |name: &str| option(&context.world.options, name));
}

fn battery(engine: &mut Engine, context: &Rc<RefCell<Context>>) {
    define!(engine, context, "best", |game: &str| Ok(context.world.battery.best.get(game).copied().unwrap_or(0)));
    define!(engine, context, "offer_best", |game: &str, score: INT| {
        check_room(&context.world.battery.best, game).map(|()| context.world.offer_best(game, score))
    });
    define!(engine, context, "recall", |key: &str, otherwise: Dynamic| match context.world.battery.memory.get(key) {
        Some(value) => values::value_from_json(&value.clone().into()),
        None => Ok(otherwise),
    });
    define!(engine, context, "remember", |key: &str, value: Dynamic| {
        remember(context, key, &value).map_err(|cause| format!("cannot remember `{key:.60}`: {cause}"))
    });
}

fn remember(context: &mut Context, key: &str, value: &Dynamic) -> Result<(), String> {
    let memory = &mut context.world.battery.memory;
    check_room(memory, key)?;
    let bytes = values::size_of_value(value, 0).map_err(|cause| format!("it {cause}"))?;
    meter::add_work(16 * (bytes + memory.len()) as u64);
    let value = Remembered::try_from(values::value_to_json(value))?;
    let others = memory.iter().filter(|(other, _)| *other != key).map(|(_, value)| value.bytes());
    if others.sum::<usize>() + value.bytes() > MOST_REMEMBERED_KIB << 10 {
        return Err(format!("all remembered values together would be over the limit of {MOST_REMEMBERED_KIB} KiB"));
    }
    memory.insert(key.to_owned(), value);
    Ok(())
}

fn gather_segments(names: &Dynamic, known: &Catalogue, segments: &mut Vec<usize>) -> Result<(), String> {
    meter::add_work(64);
    if let Ok(name) = names.as_immutable_string_ref() {
        segments.push(known.segments.index_of(&name)?);
    } else if let Ok(several) = names.as_array_ref() {
        several.iter().try_for_each(|names| gather_segments(names, known, segments))?;
    } else if !names.is_unit() {
        return Err(format!("`show` takes a segment's name or an array of them, not {}", names.type_name()));
    }
    Ok(())
}

pub(super) fn no_unit(count: INT) -> String {
    format!("say what `after` should count: `ticks({count})` or `beats({count})`")
}

fn length(count: INT) -> Result<u32, String> {
    let within = u32::try_from(count).ok().filter(|&count| count <= LONGEST_WAIT);
    let advice = "for real days, compare `now()` in `on_minute`";
    within.ok_or_else(|| format!("a length of time cannot be negative, or longer than a day; {advice}"))
}

fn check_room<T>(kept: &BTreeMap<String, T>, key: &str) -> Result<(), String> {
    if key.len() <= LONGEST_BATTERY_KEY && (kept.len() < MOST_IN_BATTERY || kept.contains_key(key)) {
        return Ok(());
    }
    Err(format!("there is room for {MOST_IN_BATTERY} names, each of up to {LONGEST_BATTERY_KEY} bytes"))
}

/// A function that a host adds for its scripts, which takes one of a few names.
#[derive(Clone)]
pub(super) struct HostFunction {
    pub(super) name: &'static str,
    pub(super) what: &'static str,
    pub(super) names: Vec<String>,
    pub(super) as_a_name: fn(&str) -> String,
}

impl HostFunction {
    pub(super) fn find(&self, written: &str) -> Result<usize, String> {
        let (name, names) = ((self.as_a_name)(written), || self.names.iter().map(String::as_str));
        names().position(|known| known == name).ok_or_else(|| spelling::unknown(self.what, written, names()))
    }
}
