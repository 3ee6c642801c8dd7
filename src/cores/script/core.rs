//! Turns the machine's events into calls of the scripts' functions.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::mem;
use std::rc::Rc;

use rhai::{CallFnOptions, Dynamic, Engine, Map, Scope};
use serde::Deserialize;
use serde_json::Value;

use super::api;
use super::context::{Context, Mail};
use super::fields::Fields;
use super::kind::{Kind, MAIN};
use super::kinds::Kinds;
use crate::cartridge::Cartridge;
use crate::cores::sandbox::budget::{Budget, stop};
use crate::cores::sandbox::{self, values};
use crate::diagnostics::{Fault, Findings};
use crate::machine::{Core, Event, ObjectId, Status, World};

const REPORT: &str = "report";
/// What a call costs besides its own steps, so that endless empty messages end too.
const STEPS_PER_CALL: u32 = 50;

pub(super) struct ScriptCore {
    pub(super) engine: Engine,
    pub(super) kinds: Rc<Kinds>,
    pub(super) context: Rc<RefCell<Context>>,
    budget: Rc<Budget>,
    /// The tick that the budget is being spent on.
    budgeted_tick: Option<u64>,
}

impl ScriptCore {
    pub(super) fn compile(cartridge: &Cartridge, folder: &str, findings: &mut Findings) -> Self {
        let budget = Rc::<Budget>::default();
        let context = Rc::new(RefCell::new(Context::new(Rc::clone(&cartridge.catalogue))));
        let mut engine = sandbox::engine(&budget);
        api::register(&mut engine, &context, cartridge);
        let kinds = Rc::new(Kinds::compile(&cartridge.source, folder, &mut engine, &budget, findings));
        context.borrow_mut().kinds = Rc::clone(&kinds);
        Self { engine, kinds, context, budget, budgeted_tick: None }
    }

    fn post(&self, event: Event<'_>) -> Result<(), Fault> {
        let mut context = self.context.borrow_mut();
        context.mail.clear();
        context.seat = match event {
            Event::Press(seat, _) | Event::Release(seat, _) => Some(seat),
            _ => None,
        };
        let pointed_at = context.world.input.pointer_on.as_deref().map_or(Dynamic::UNIT, Into::into);
        let minutes = rhai::INT::from(context.world.input.clock.minutes_since_midnight());
        match event {
            Event::PowerOn => context.create(MAIN, Map::new()).map_err(Fault::new)?,
            Event::Alarm(to, event) => context.mail.push_back(Mail::Event { to, event: event.into(), value: None }),
            Event::Press(_, button) => context.tell_everyone("press", &button.name().into()),
            Event::Release(_, button) => context.tell_everyone("release", &button.name().into()),
            Event::Point => context.tell_everyone("point", &pointed_at),
            Event::PointerDown => context.tell_everyone("pointer_down", &pointed_at),
            Event::PointerUp => context.tell_everyone("pointer_up", &pointed_at),
            Event::Minute => context.tell_everyone("minute", &minutes.into()),
            Event::Switch(_) => {}
            Event::Move(text) | Event::Action(text) => {
                return Err(Fault::new(format!("`{text}` is not a move: this game has none")));
            }
        }
        Ok(())
    }

    fn deliver_mail(&self) -> Result<(), Fault> {
        loop {
            let mut context = self.context.borrow_mut();
            let Some(message) = context.mail.pop_front() else { return Ok(()) };
            let (Mail::Enter(id) | Mail::Event { to: id, .. }) = message;
            let Some(object) = context.world.objects().get(&id) else { continue };
            let kind = self.kinds.get(&object.kind).map_err(Fault::new)?;
            let call = match message {
                Mail::Enter(_) => kind.entry(&object.state).map(|function| (function, None)),
                Mail::Event { event, value, .. } => kind.handler(&object.state, &event).map(|handler| {
                    let value = handler.takes_value.then(|| value.map(Rc::unwrap_or_clone).unwrap_or_default());
                    (handler.function.as_str(), value)
                }),
            };
            drop(context);
            if let Some((function, value)) = call {
                let (this, _) = self.call(id, kind, function, value)?;
                self.keep(id, this).map_err(|cause| kind.file.fault_in(function, &cause))?;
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
        let mut context = self.context.borrow_mut();
        let mut this = Dynamic::from_map(context.fields.get(id).cloned().unwrap_or_default());
        context.running = Some(id);
        drop(context);
        let returned = self.budget.charge(STEPS_PER_CALL).map_err(stop).and_then(|()| {
            let options = CallFnOptions::new().eval_ast(false).bind_this_ptr(&mut this);
            self.engine.call_fn_with_options(options, &mut Scope::new(), &kind.ast, function, Vec::from_iter(value))
        });
        let returned = returned.and_then(|value| self.budget.overrun().map_or(Ok(value), |cause| Err(stop(cause))));
        Ok((this, returned.map_err(|error| self.kinds.failure(kind, *error, function))?))
    }

    fn keep(&self, id: ObjectId, this: Dynamic) -> Result<(), String> {
        let fields = &mut self.context.borrow_mut().fields;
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
        mem::swap(world, &mut self.context.borrow_mut().world);
        // The world must be given back whatever happens, for the scores in it.
        let outcome = Fault::contain(|| self.post(event).and_then(|()| self.deliver_mail()));
        mem::swap(world, &mut self.context.borrow_mut().world);
        outcome
    }

    fn report(&self, world: &World) -> Result<serde_json::Map<String, Value>, Fault> {
        let kind = self.kinds.get(MAIN).map_err(Fault::new)?;
        let main = world.objects().iter().find(|(_, object)| object.kind == MAIN);
        let (Some((&id, _)), Some(function)) = (main, kind.entry(REPORT)) else { return Ok(serde_json::Map::new()) };
        // It runs on a copy, so that a game is the same whether or not anyone looks at it.
        let real = self.context.replace_with(|real| Context {
            world: world.clone(),
            kinds: Rc::clone(&real.kinds),
            fields: real.fields.clone(),
            ..Context::new(Rc::clone(&real.catalogue))
        });
        self.budget.refill();
        self.budget.is_silent.set(false);
        let outcome = self.call(id, kind, function, None);
        self.context.replace(real);
        let report: Option<Map> = outcome?.1.try_cast();
        let report = report.ok_or_else(|| "it must return a map, like #{ over: false }".to_owned());
        let json = report.and_then(|report| values::size_of_fields(&report).map(|_| values::to_json(&report)));
        json.map_err(|cause| kind.file.fault_in(REPORT, &cause))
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
        self.context.borrow().fields.get(object).map(values::to_json).unwrap_or_default()
    }

    fn save(&self) -> Value {
        let context = self.context.borrow();
        context.fields.iter().map(|(id, own)| (id.0.to_string(), Value::Object(values::to_json(own)))).collect()
    }

    fn load(&mut self, world: &mut World, saved: &Value) -> Result<(), String> {
        let saved: BTreeMap<ObjectId, serde_json::Map<String, Value>> =
            Deserialize::deserialize(saved).map_err(|error| format!("in `core`: {error}"))?;
        if !saved.keys().eq(world.objects().keys()) {
            return Err("`core` must have one entry for each of `objects`".to_owned());
        }
        let mut fields = Fields::default();
        saved.iter().try_for_each(|(&id, own)| fields.set(id, values::from_json(own)?))?;
        for (&id, object) in world.objects() {
            let kind = self.kinds.get(&object.kind)?;
            kind.require_state(&object.state)?;
            let mut alarms = world.alarms.pending().filter(|(alarm, _)| alarm.owner == id);
            alarms.try_for_each(|(alarm, _)| kind.require_event(&alarm.event))?;
        }
        self.context.borrow_mut().fields = fields;
        self.budgeted_tick = None;
        Ok(())
    }
}
