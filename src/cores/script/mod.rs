//! The `script` core: a cartridge's rules as Rhai state machines, one kind of object to a file.

mod api;
mod budget;
mod digits;
mod fields;
mod kind;
mod kinds;
mod lint;
mod minigame;
mod replacements;
mod sandbox;
mod scans;
mod scene;
mod wording;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::mem;
use std::rc::Rc;

use rhai::{CallFnOptions, Dynamic, Engine, Map, Scope};
use serde::Deserialize;
use serde_json::Value;

use self::budget::Budget;
use self::fields::Fields;
use self::kind::{Kind, MAIN};
use self::kinds::Kinds;
pub(super) use self::minigame::Minigame;
use self::scene::{Message, Scene};
use crate::cartridge::Cartridge;
use crate::diagnostics::{Fault, Findings};
use crate::machine::{Core, Event, ObjectId, Options, Status, World};

const REPORT: &str = "report";
/// What a call costs besides its own steps, so that endless empty messages end too.
const STEPS_PER_CALL: u32 = 50;

struct ScriptCore {
    engine: Engine,
    kinds: Rc<Kinds>,
    scene: Rc<RefCell<Scene>>,
    budget: Rc<Budget>,
    /// The tick that the budget is being spent on.
    budgeted_tick: Option<u64>,
}

pub(super) fn load(cartridge: &Cartridge, _: &Options) -> Result<Box<dyn Core>, Fault> {
    Ok(Box::new(Findings::first_fault(|findings| Some(ScriptCore::compile(cartridge, "", findings)))?))
}

pub(super) fn check(cartridge: &Cartridge, findings: &mut Findings) {
    let core = ScriptCore::compile(cartridge, "", findings);
    lint::check(cartridge, &core, &[], findings);
}

impl ScriptCore {
    fn compile(cartridge: &Cartridge, folder: &str, findings: &mut Findings) -> Self {
        let (budget, scene) = (Rc::<Budget>::default(), Rc::<RefCell<Scene>>::default());
        let mut engine = sandbox::engine(&budget);
        api::register(&mut engine, &scene, &cartridge.catalogue);
        let kinds = Rc::new(Kinds::compile(&cartridge.source, folder, &mut engine, &budget, findings));
        scene.borrow_mut().kinds = Rc::clone(&kinds);
        Self { engine, kinds, scene, budget, budgeted_tick: None }
    }

    fn post(&self, event: Event<'_>) -> Result<(), Fault> {
        let mut scene = self.scene.borrow_mut();
        scene.mail.clear();
        scene.seat = match event {
            Event::Press(seat, _) | Event::Release(seat, _) => Some(seat),
            _ => None,
        };
        let pointed_at = scene.world.input.pointer_on.as_deref().map_or(Dynamic::UNIT, Into::into);
        let minutes = rhai::INT::from(scene.world.input.clock.minutes_since_midnight());
        match event {
            Event::PowerOn => scene.create(MAIN, Map::new()).map_err(Fault::new)?,
            Event::Alarm(to, event) => scene.mail.push_back(Message::Event { to, event: event.into(), value: None }),
            Event::Press(_, button) => scene.tell_everyone("press", &button.name().into()),
            Event::Release(_, button) => scene.tell_everyone("release", &button.name().into()),
            Event::Point => scene.tell_everyone("point", &pointed_at),
            Event::PointerDown => scene.tell_everyone("pointer_down", &pointed_at),
            Event::PointerUp => scene.tell_everyone("pointer_up", &pointed_at),
            Event::Minute => scene.tell_everyone("minute", &minutes.into()),
            Event::Move(text) | Event::Action(text) => {
                return Err(Fault::new(format!("`{text}` is not a move: this game has none")));
            }
        }
        Ok(())
    }

    fn deliver_mail(&self) -> Result<(), Fault> {
        loop {
            let mut scene = self.scene.borrow_mut();
            let Some(message) = scene.mail.pop_front() else { return Ok(()) };
            let (Message::Enter(id) | Message::Event { to: id, .. }) = message;
            let Some(object) = scene.world.objects().get(&id) else { continue };
            let kind = self.kinds.get(&object.kind).map_err(Fault::new)?;
            let call = match message {
                Message::Enter(_) => kind.entry(&object.state).map(|function| (function, None)),
                Message::Event { event, value, .. } => kind.handler(&object.state, &event).map(|handler| {
                    (
                        handler.function.as_str(),
                        handler.takes_value.then(|| value.map(Rc::unwrap_or_clone).unwrap_or_default()),
                    )
                }),
            };
            drop(scene);
            if let Some((function, value)) = call {
                let (this, _) = self.call(id, kind, function, value)?;
                self.keep(id, this).map_err(|cause| kind.fault_in(function, &cause))?;
            }
        }
    }

    /// Runs one function on a copy of the object's fields. Gives that copy, and what it returned.
    fn call(
        &self,
        id: ObjectId,
        kind: &Kind,
        function: &str,
        value: Option<Dynamic>,
    ) -> Result<(Dynamic, Dynamic), Fault> {
        let mut scene = self.scene.borrow_mut();
        let mut this = Dynamic::from_map(scene.fields.get(id).cloned().unwrap_or_default());
        scene.running = Some(id);
        drop(scene);
        let returned = self.budget.charge(STEPS_PER_CALL).map_err(sandbox::stop).and_then(|()| {
            let options = CallFnOptions::new().eval_ast(false).bind_this_ptr(&mut this);
            self.engine.call_fn_with_options(options, &mut Scope::new(), &kind.ast, function, Vec::from_iter(value))
        });
        let returned =
            returned.and_then(|value| self.budget.overrun().map_or(Ok(value), |cause| Err(sandbox::stop(cause))));
        Ok((this, returned.map_err(|error| kind.failure(*error, Some(function)))?))
    }

    fn keep(&self, id: ObjectId, this: Dynamic) -> Result<(), String> {
        let fields = &mut self.scene.borrow_mut().fields;
        // It may have removed itself.
        if fields.get(id).is_none() {
            return Ok(());
        }
        fields.set(id, this.try_cast().ok_or("`this` must stay a map")?)
    }
}

impl Core for ScriptCore {
    fn handle(&mut self, world: &mut World, event: Event<'_>) -> Result<(), Fault> {
        if self.budgeted_tick.replace(world.tick) != Some(world.tick) {
            self.budget.refill();
        }
        self.budget.is_silent.set(world.is_a_trial);
        mem::swap(world, &mut self.scene.borrow_mut().world);
        // The world must be given back whatever happens, for the scores in it.
        let outcome = Fault::contain(|| self.post(event).and_then(|()| self.deliver_mail()));
        mem::swap(world, &mut self.scene.borrow_mut().world);
        outcome
    }

    fn report(&self, world: &World) -> Result<serde_json::Map<String, Value>, Fault> {
        let kind = self.kinds.get(MAIN).map_err(Fault::new)?;
        let main = world.objects().iter().find(|(_, object)| object.kind == MAIN);
        let (Some((&id, _)), Some(function)) = (main, kind.entry(REPORT)) else { return Ok(serde_json::Map::new()) };
        // It runs on a copy, so that a game is the same whether or not anyone looks at it.
        let fields = self.scene.borrow().fields.clone();
        let real = self.scene.replace(Scene {
            world: world.clone(),
            kinds: Rc::clone(&self.kinds),
            fields,
            ..Scene::default()
        });
        self.budget.refill();
        self.budget.is_silent.set(false);
        let outcome = self.call(id, kind, function, None);
        self.scene.replace(real);
        let report: Option<Map> = outcome?.1.try_cast();
        let report = report.ok_or_else(|| "it must return a map, like #{ over: false }".to_owned());
        let json = report.and_then(|report| fields::weigh(&report).map(|_| fields::to_json(&report)));
        json.map_err(|cause| kind.fault_in(REPORT, &cause))
    }

    /// Scripts tell it in keys of their `state`.
    fn status(&self, world: &World) -> Result<Status, Fault> {
        let state = self.report(world)?;
        let flag = |key: &str| state.get(key).and_then(Value::as_bool);
        Ok(Status {
            is_playing: flag("playing") != Some(false),
            is_over: flag("over") == Some(true),
            score: state.get("score").and_then(Value::as_i64),
            has_secrets: flag("secrets"),
        })
    }

    fn fields(&self, object: ObjectId) -> serde_json::Map<String, Value> {
        self.scene.borrow().fields.get(object).map(fields::to_json).unwrap_or_default()
    }

    fn save(&self) -> Value {
        let scene = self.scene.borrow();
        scene.fields.iter().map(|(id, own)| (id.0.to_string(), Value::Object(fields::to_json(own)))).collect()
    }

    fn load(&mut self, world: &mut World, saved: &Value) -> Result<(), String> {
        let saved: BTreeMap<ObjectId, serde_json::Map<String, Value>> =
            Deserialize::deserialize(saved).map_err(|error| format!("in `core`: {error}"))?;
        if !saved.keys().eq(world.objects().keys()) {
            return Err("`core` must have one entry for each of `objects`".to_owned());
        }
        let mut fields = Fields::default();
        saved.iter().try_for_each(|(&id, own)| fields.set(id, fields::from_json(own)?))?;
        for (&id, object) in world.objects() {
            let kind = self.kinds.get(&object.kind)?;
            kind.require_state(&object.state)?;
            let mut alarms = world.alarms.pending().filter(|(alarm, _)| alarm.owner == id);
            alarms.try_for_each(|(alarm, _)| kind.require_event(&alarm.event))?;
        }
        self.scene.borrow_mut().fields = fields;
        self.budgeted_tick = None;
        Ok(())
    }
}
