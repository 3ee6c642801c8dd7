//! What a script's calls act on while one of its functions runs.

use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

use rhai::{Dynamic, INT, ImmutableString, Map};

use super::fields::Fields;
use super::kind::{FIRST_STATE, Kind};
use super::kinds::Kinds;
use crate::cores::sandbox::values;
use crate::machine::{Button, Catalogue, Delay, MOST_ALARMS, MOST_OBJECTS, Object, ObjectId, Seat, World};

pub(super) enum Mail {
    /// Runs the function of the state that the object is in.
    Enter(ObjectId),
    Event {
        to: ObjectId,
        event: ImmutableString,
        /// Shared, since one value may be on its way to every object.
        value: Option<Rc<Dynamic>>,
    },
}

pub(super) struct Context {
    pub(super) catalogue: Rc<Catalogue>,
    /// Lent by the machine for as long as an event is handled.
    pub(super) world: World,
    pub(super) kinds: Rc<Kinds>,
    pub(super) fields: Fields,
    /// Messages wait their turn, so that no object is ever in two functions at once.
    pub(super) mail: VecDeque<Mail>,
    pub(super) running: Option<ObjectId>,
    /// Whose button is being handled.
    pub(super) seat: Option<Seat>,
}

impl Context {
    pub(super) fn new(catalogue: Rc<Catalogue>) -> Self {
        let (world, kinds, fields, mail) = Default::default();
        Self { catalogue, world, kinds, fields, mail, running: None, seat: None }
    }

    pub(super) fn me(&self) -> Result<ObjectId, String> {
        self.running.ok_or_else(|| "this can only be called from inside a function".to_owned())
    }

    fn kind_of(&self, id: ObjectId) -> Option<&Kind> {
        self.kinds.get(&self.world.objects().get(&id)?.kind).ok()
    }

    pub(super) fn create(&mut self, kind: &str, fields: Map) -> Result<(), String> {
        self.kinds.get(kind)?;
        let id =
            self.world.create(kind, FIRST_STATE).ok_or_else(|| format!("there are already {MOST_OBJECTS} objects"))?;
        self.fields.set(id, fields).inspect_err(|_| self.remove(id))?;
        self.mail.push_back(Mail::Enter(id));
        Ok(())
    }

    pub(super) fn remove(&mut self, id: ObjectId) {
        self.world.remove(id);
        self.fields.remove(id);
    }

    /// That of the running object, which has none if it has removed itself.
    pub(super) fn state(&self) -> Result<Dynamic, String> {
        Ok(self.world.objects().get(&self.me()?).map_or(Dynamic::UNIT, |object| object.state.as_str().into()))
    }

    /// With no seat, by anyone.
    pub(super) fn is_held(&self, name: &str, seat: Option<Seat>) -> Result<bool, String> {
        let button = self.catalogue.button(name).map_err(|fault| fault.to_string())?;
        Ok(button != Button::Menu && self.world.input.held.is_down(seat, button))
    }

    pub(super) fn change_state(&mut self, state: &str) -> Result<(), String> {
        let me = self.me()?;
        let Some(kind) = self.kind_of(me) else { return Ok(()) };
        kind.require_state(state)?;
        self.world.change_state(me, state);
        if !matches!(self.mail.front(), Some(Mail::Enter(id)) if *id == me) {
            self.mail.push_front(Mail::Enter(me));
        }
        Ok(())
    }

    pub(super) fn set_alarm(&mut self, delay: Delay, event: &str) -> Result<(), String> {
        let me = self.me()?;
        let Some(kind) = self.kind_of(me) else { return Ok(()) };
        kind.require_event(event)?;
        if self.world.alarms.pending().len() >= MOST_ALARMS {
            return Err(format!("there are already {MOST_ALARMS} alarms"));
        }
        self.world.alarms.set(me, event.to_owned(), delay);
        Ok(())
    }

    pub(super) fn tell(
        &mut self,
        whom: &Dynamic,
        event: &ImmutableString,
        value: Option<Dynamic>,
    ) -> Result<(), String> {
        let value = value.map(Rc::new);
        for to in self.select(whom)? {
            if let Some(kind) = self.kind_of(to) {
                kind.require_event(event)?;
                self.mail.push_back(Mail::Event { to, event: event.clone(), value: value.clone() });
            }
        }
        Ok(())
    }

    /// Sends one of the machine's own events to every object, oldest first.
    pub(super) fn tell_everyone(&mut self, event: &str, value: &Dynamic) {
        let (event, value) = (ImmutableString::from(event), Rc::new(value.clone()));
        let everyone = self.world.objects().keys();
        self.mail.extend(everyone.map(|&to| Mail::Event { to, event: event.clone(), value: Some(Rc::clone(&value)) }));
    }

    /// The objects that a script means by a kind's name, an object, `()` or an array of those.
    pub(super) fn select(&self, whom: &Dynamic) -> Result<BTreeSet<ObjectId>, String> {
        let (mut kinds, mut ids) = (BTreeSet::new(), BTreeSet::new());
        gather(whom, &mut kinds, &mut ids)?;
        for kind in kinds {
            ids.extend(self.of_kind(&kind)?.map(|(id, _)| id));
        }
        Ok(ids)
    }

    fn of_kind<'a>(&'a self, kind: &'a str) -> Result<impl Iterator<Item = (ObjectId, &'a Object)>, String> {
        self.kinds.get(kind)?;
        Ok(self.world.objects().iter().filter(move |(_, object)| object.kind == kind).map(|(&id, object)| (id, object)))
    }

    /// Copies of the objects of a kind that have all the `wanted` fields, oldest first.
    pub(super) fn matching<'a>(
        &'a self,
        kind: &'a str,
        wanted: &'a Map,
    ) -> Result<impl Iterator<Item = Dynamic>, String> {
        Ok(self.of_kind(kind)?.filter_map(move |(id, object)| {
            let own = self.fields.get(id)?;
            let matches = wanted.iter().all(|(name, value)| match name.as_str() {
                "id" => value.as_int() == Ok(id.0.into()),
                "state" => value.as_immutable_string_ref().is_ok_and(|state| *state == object.state),
                _ => own.get(name).is_some_and(|own| values::same(own, value)),
            });
            matches.then(|| {
                let mut copy = own.clone();
                copy.insert("id".into(), INT::from(id.0).into());
                copy.insert("state".into(), object.state.as_str().into());
                copy.into()
            })
        }))
    }
}

fn gather(whom: &Dynamic, kinds: &mut BTreeSet<ImmutableString>, ids: &mut BTreeSet<ObjectId>) -> Result<(), String> {
    if let Ok(kind) = whom.as_immutable_string_ref() {
        kinds.insert(kind.clone());
    } else if let Ok(several) = whom.as_array_ref() {
        several.iter().try_for_each(|one| gather(one, kinds, ids))?;
    } else if !whom.is_unit() {
        let id = whom.as_map_ref().ok().and_then(|object| object.get("id")?.as_int().ok()?.try_into().ok());
        ids.insert(ObjectId(id.ok_or("expected the name of a kind, or objects from `first` or `every`")?));
    }
    Ok(())
}
