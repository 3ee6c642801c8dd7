//! The functions that a cartridge's script can call; `docs/cartridges.md` describes each.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::rc::Rc;

use rhai::{Array, Dynamic, Engine, EvalAltResult, INT, ImmutableString, Map};

use super::digits;
use super::scene::Scene;
use crate::diagnostics::spelling;
use crate::formats::colour::Colour;
use crate::limits::meter;
use crate::machine::{Button, Catalogue, Delay, LONGEST_WAIT, MOST_IN_BATTERY, OptionValue, PARTS_PER_BEAT, Seat};

const LONGEST_BATTERY_KEY: usize = 64;
const MOST_CUES_PER_TICK: usize = 64;

/// Registers a function whose body works on the scene and returns `Result<_, String>`.
macro_rules! define {
    ($engine:ident, $scene:ident, $name:literal, || $body:expr) => {
        define!($engine, $scene, $name, | | $body)
    };
    ($engine:ident, $scene:ident, $name:literal, |$($argument:ident: $type:ty),*| $body:expr) => {{
        let shared = Rc::clone($scene);
        $engine.register_fn($name, move |$($argument: $type),*| -> Result<_, Box<EvalAltResult>> {
            let run = |$scene: &mut Scene| -> Result<_, String> {
                $scene.me()?;
                // Most of them look through the objects or the alarms.
                meter::add_work(16 * $scene.world.objects().len() as u64 + $scene.world.alarms.pending().len() as u64);
                $body
            };
            Ok(run(&mut shared.borrow_mut())?)
        });
    }};
}

pub(super) fn register(engine: &mut Engine, scene: &Rc<RefCell<Scene>>, catalogue: &Rc<Catalogue>) {
    objects(engine, scene);
    time(engine, scene);
    glass_and_speaker(engine, scene, catalogue);
    cells_and_text(engine, scene, catalogue);
    inputs(engine, scene);
    battery(engine, scene);
}

fn objects(engine: &mut Engine, scene: &Rc<RefCell<Scene>>) {
    define!(engine, scene, "create", |kind: &str| scene.create(kind, Map::new()));
    define!(engine, scene, "create", |kind: &str, fields: Map| scene.create(kind, fields));
    define!(engine, scene, "become", |state: &str| scene.change_state(state));
    define!(engine, scene, "remove", || scene.me().map(|me| scene.remove(me)));
    define!(engine, scene, "remove", |whom: Dynamic| {
        scene.select(&whom)?.into_iter().for_each(|id| scene.remove(id));
        Ok(())
    });
    define!(engine, scene, "tell", |whom: Dynamic, event: ImmutableString| scene.tell(&whom, &event, None));
    define!(engine, scene, "tell", |whom: Dynamic, event: ImmutableString, value: Dynamic| {
        scene.tell(&whom, &event, Some(value))
    });
    define!(engine, scene, "every", |kind: &str| Ok(scene.matching(kind, &Map::new())?.collect::<Array>()));
    define!(engine, scene, "every", |kind: &str, wanted: Map| Ok(scene.matching(kind, &wanted)?.collect::<Array>()));
    define!(engine, scene, "first", |kind: &str| Ok(scene.matching(kind, &Map::new())?.next().unwrap_or_default()));
    define!(engine, scene, "first", |kind: &str, wanted: Map| {
        Ok(scene.matching(kind, &wanted)?.next().unwrap_or_default())
    });
}

fn time(engine: &mut Engine, scene: &Rc<RefCell<Scene>>) {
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
    define!(engine, scene, "after", |delay: Delay, event: &str| scene.set_alarm(delay, event));
    engine.register_fn("after", |count: INT, _: &str| -> Checked { Err(no_unit(count).into()) });
    define!(engine, scene, "set_beat", |ticks: INT| {
        positive(ticks, "the beat").map(|ticks| scene.world.alarms.set_beat(ticks.get()))
    });
    define!(engine, scene, "freeze", |ticks: INT| length(ticks).map(|ticks| scene.world.alarms.freeze(ticks)));
}

fn glass_and_speaker(engine: &mut Engine, scene: &Rc<RefCell<Scene>>, catalogue: &Rc<Catalogue>) {
    let known = Rc::clone(catalogue);
    define!(engine, scene, "show", |names: Dynamic| {
        let mut segments = Vec::new();
        gather_segments(&names, &known, &mut segments)?;
        scene.world.show(scene.me()?, segments)
    });
    let known = Rc::clone(catalogue);
    engine.register_fn("all_segments", move || known.segments.iter().map(Into::into).collect::<Array>());
    let known = Rc::clone(catalogue);
    engine.register_fn("digits", move |name: &str, value: Dynamic| -> Result<Array, Box<EvalAltResult>> {
        Ok(digits::segments(&known.segments, name, &value.to_string())?.into_iter().map(Dynamic::from).collect())
    });
    let known = Rc::clone(catalogue);
    define!(engine, scene, "sound", |name: &str| {
        let sound = known.sounds.index_of(name)?;
        if scene.world.cues.len() < MOST_CUES_PER_TICK {
            scene.world.cues.push(sound);
        }
        Ok(())
    });
}

fn cells_and_text(engine: &mut Engine, scene: &Rc<RefCell<Scene>>, catalogue: &Rc<Catalogue>) {
    let known = Rc::clone(catalogue);
    define!(engine, scene, "put", |cell: &str, glyph: Dynamic| put(scene, &known, cell, &glyph, None));
    let known = Rc::clone(catalogue);
    define!(engine, scene, "put", |cell: &str, glyph: Dynamic, tint: &str| put(
        scene,
        &known,
        cell,
        &glyph,
        Some(tint.parse()?)
    ));
    let known = Rc::clone(catalogue);
    define!(engine, scene, "wipe", |grid: &str| {
        let block = known.cells.grid(grid)?;
        meter::add_work(8 * block.places().count() as u64);
        block.places().for_each(|place| scene.world.put(place, None));
        Ok(())
    });
    let known = Rc::clone(catalogue);
    define!(engine, scene, "write", |name: &str, text: Dynamic| {
        known.cells.text(name).map(|block| scene.world.write(block, &text.to_string(), &[]))
    });
}

fn put(scene: &mut Scene, known: &Catalogue, cell: &str, glyph: &Dynamic, tint: Option<Colour>) -> Result<(), String> {
    let place = known.cells.place(cell)?;
    let face = (!glyph.is_unit()).then(|| known.cells.face(place, &glyph.to_string(), tint)).transpose()?;
    scene.world.put(place, face);
    Ok(())
}

fn inputs(engine: &mut Engine, scene: &Rc<RefCell<Scene>>) {
    define!(engine, scene, "roll", |sides: INT| {
        Ok(INT::from(scene.world.random.roll(positive(sides, "a die's number of sides")?)))
    });
    define!(engine, scene, "held", |name: &str| {
        let button = name.parse::<Button>().map_err(|fault| fault.to_string())?;
        Ok(button != Button::Menu && scene.world.input.held.by_anyone().contains(button))
    });
    define!(engine, scene, "seat", || Ok(INT::from(scene.seat.unwrap_or(Seat::FIRST).number())));
    define!(engine, scene, "time_of_day", || Ok(INT::from(scene.world.input.clock.minutes_since_midnight())));
    define!(engine, scene, "option", |name: &str| match scene.world.options.get(name) {
        Some(OptionValue::Switch(on)) => Ok(Dynamic::from(*on)),
        Some(OptionValue::Number(number)) => Ok(Dynamic::from(*number)),
        Some(OptionValue::Choice(choice)) => Ok(choice.as_str().into()),
        None => Err(spelling::unknown("option", name, scene.world.options.keys().map(String::as_str))),
    });
}

fn battery(engine: &mut Engine, scene: &Rc<RefCell<Scene>>) {
    define!(engine, scene, "best", |game: &str| Ok(scene.world.battery.best.get(game).copied().unwrap_or(0)));
    define!(engine, scene, "offer_best", |game: &str, score: INT| {
        check_room(&scene.world.battery.best, game).map(|()| scene.world.offer_best(game, score))
    });
    define!(engine, scene, "recall", |key: &str, otherwise: INT| {
        Ok(scene.world.battery.memory.get(key).copied().unwrap_or(otherwise))
    });
    define!(engine, scene, "remember", |key: &str, number: INT| {
        check_room(&scene.world.battery.memory, key)?;
        scene.world.battery.memory.insert(key.to_owned(), number);
        Ok(())
    });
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
    within.ok_or_else(|| "a length of time cannot be negative, or longer than a day".to_owned())
}

fn positive(number: INT, what: &str) -> Result<NonZeroU32, String> {
    let within = u32::try_from(number).ok().and_then(NonZeroU32::new);
    within.ok_or_else(|| format!("{what} must be from 1 to {}, not {number}", u32::MAX))
}

fn check_room(numbers: &BTreeMap<String, INT>, key: &str) -> Result<(), String> {
    if key.len() <= LONGEST_BATTERY_KEY && (numbers.len() < MOST_IN_BATTERY || numbers.contains_key(key)) {
        return Ok(());
    }
    Err(format!("the battery holds {MOST_IN_BATTERY} numbers, with names of up to {LONGEST_BATTERY_KEY} bytes"))
}
