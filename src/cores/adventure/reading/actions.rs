//! Turns conditions and nested actions into flat scripts.

use super::element::Element;
use super::names::{Context, Names};
use super::reader::Reader;
use super::vocabulary::in_english;
use crate::cores::adventure::name::plain;
use crate::cores::adventure::story::{Action, Choice, Condition, MOST_IN_A_VARIABLE, Script, Speaker, Value, words};
use crate::diagnostics::Fault;

const CONDITIONS: &str = "variable has in not or and";
const ACTIONS: &str = "say narrate variable add_item remove_item change_scene start_animation \
    start_dialogue choice if else minigame sound end actions";
const NUMBERS: std::ops::RangeInclusive<i32> = 0..=MOST_IN_A_VARIABLE as i32;

impl Reader<'_> {
    /// Keeps a place for a script, which can be named before it is read.
    pub(super) fn reserve(&mut self, name: String, element: &Element) -> usize {
        self.scripts.push(Script { name, location: element.location(), actions: Vec::new() });
        self.scripts.len() - 1
    }

    pub(super) fn script(&mut self, name: String, element: &Element, actions: Vec<Action>) -> usize {
        let script = self.reserve(name, element);
        self.scripts[script].actions = actions;
        script
    }

    /// All of its `<conditions>`.
    pub(super) fn conditions(&mut self, parent: &Element) -> Condition {
        Condition::All(parent.all("conditions").flat_map(|group| self.each_condition(group)).collect())
    }

    fn each_condition(&mut self, group: &Element) -> Vec<Condition> {
        self.allow(group, "", CONDITIONS);
        let known = group.children.iter().filter(|child| CONDITIONS.split(' ').any(|name| name == child.name));
        known.filter_map(|child| self.attempt(|reader| reader.condition(child))).collect()
    }

    fn condition(&mut self, element: &Element) -> Result<Condition, Fault> {
        Ok(match element.name.as_str() {
            "variable" => {
                self.allow(element, "name value min max", "");
                let (variable, value) = self.variables.read(element)?;
                let bound = |name: &str| element.number(name, NUMBERS).map(|number| number.map(|it| it as Value));
                let (least, most) = (bound("min")?, bound("max")?);
                self.variables.tell_apart_up_to(variable, least.max(most).max(value).unwrap_or_default());
                match (value, least, most) {
                    (None, None, None) => Condition::Not(Box::new(Condition::Within(variable, 0, 0))),
                    (Some(value), None, None) => Condition::Within(variable, value, value),
                    (None, _, _) => Condition::Within(variable, least.unwrap_or(0), most.unwrap_or(Value::MAX)),
                    _ => return Err(element.refuse("give `[value]`, or `[min]` and `[max]`, but not both")),
                }
            }
            "has" => Condition::Has(self.bare(element, "item").items.find(element, "item")?),
            "in" => Condition::In(self.bare(element, "scene").scenes.find(element, "scene")?),
            "not" => Condition::Not(Box::new(Condition::Any(self.each_condition(element)))),
            "or" => Condition::Any(self.each_condition(element)),
            _ => Condition::All(self.each_condition(element)),
        })
    }

    /// Adds the actions in `parent`, whose `others` are read elsewhere.
    pub(super) fn actions(&mut self, parent: &Element, others: &str, at: Context, out: &mut Vec<Action>) {
        self.refuse_loose_words(parent);
        let mut children =
            parent.children.iter().filter(|child| !others.split(' ').any(|name| name == child.name)).peekable();
        while let Some(child) = children.next() {
            match child.name.as_str() {
                "if" => self.branch(child, children.next_if(|next| next.name == "else"), at, out),
                "actions" => self.actions(child, "", at, out),
                "choice" => self.choice(child, at, out),
                "minigame" => drop(self.attempt(|reader| reader.minigame_call(child, at, out))),
                _ => out.extend(self.attempt(|reader| reader.action(child, at))),
            }
        }
    }

    fn action(&mut self, element: &Element, at: Context) -> Result<Action, Fault> {
        Ok(match element.name.as_str() {
            "say" => {
                let text = self.text(element, None);
                element.allow_attributes("who")?;
                Action::Say(self.speaker(element, at)?, text)
            }
            "narrate" => {
                element.allow_attributes("").map(|()| Action::Say(Speaker::Narrator, self.text(element, None)))?
            }
            "variable" => {
                let (variable, value) = self.bare(element, "name value add").variables.set(element)?;
                match (value, element.number("add", -NUMBERS.end()..=*NUMBERS.end())?) {
                    (value, None) => Action::Set(variable, value.unwrap_or(1)),
                    (None, Some(more)) => {
                        self.variables.tell_apart_up_to(variable, if more < 0 { MOST_IN_A_VARIABLE } else { 0 });
                        Action::Add(variable, more as Value)
                    }
                    _ => return Err(element.refuse("give `[value]` or `[add]`, but not both")),
                }
            }
            "add_item" => Action::Give(self.bare(element, "item").items.find(element, "item")?),
            "remove_item" => Action::TakeAway(self.bare(element, "item").items.find(element, "item")?),
            "change_scene" => self.bare(element, "scene entrance").passage(element, "scene")?,
            "start_animation" => self.bare(element, "target name").animation(element, at)?,
            "start_dialogue" => {
                Action::Call(self.bare(element, "id").dialogues.nearest(element, element.need("id")?, at)?)
            }
            "sound" => Action::Sound(self.bare(element, "id").sounds.find(element, "id")?),
            "end" => {
                self.allow(element, "", "");
                Action::End
            }
            "else" => return Err(element.refuse("`<[else]>` goes just after `</[if]>`")),
            "has" | "in" | "not" | "or" | "and" => {
                return Err(
                    element.refuse(&format!("`<{}>` is a condition; put it inside `<[conditions]>`", element.written))
                );
            }
            _ => return Err(element.out_of_place(ACTIONS)),
        })
    }

    /// The hero has a name in each vocabulary, unless the story gives that name to another.
    fn speaker(&self, line: &Element, at: Context) -> Result<Speaker, Fault> {
        let Some(name) = line.get("who") else { return Ok(Speaker::Hero) };
        let hero = (in_english(&plain(name)) == "hero").then_some(Speaker::Hero);
        self.speakers.nearest(line, name, at).or_else(|unknown| hero.ok_or(unknown))
    }

    pub(super) fn passage(&self, element: &Element, attribute: &str) -> Result<Action, Fault> {
        let scene = self.scenes.find(element, attribute)?;
        let root = &self.files.scenes[scene].0.root;
        let entrances = root.all("entrance").enumerate().filter_map(|(number, way)| Some((way.get("id")?, number)));
        let entrance = Names::of("entrance to that scene called", entrances).find_if_given(element, "entrance");
        Ok(Action::Go(scene, if root.is_unread() { None } else { entrance? }))
    }

    fn animation(&self, element: &Element, at: Context) -> Result<Action, Fault> {
        let thing = match element.get("target") {
            Some(name) => self.things.nearest(element, name, at)?,
            None => at.thing.ok_or_else(|| element.lacks("target"))?,
        };
        let root = self.entries[thing].element;
        let own = root.all("animation").zip(1..).filter_map(|(one, number)| Some((one.get("name")?, number)));
        let animation = Names::of("animation of that thing called", own).find_if_given(element, "name");
        Ok(Action::Animate(thing, if root.is_unread() { 0 } else { animation?.unwrap_or(0) }))
    }

    fn branch(&mut self, element: &Element, otherwise: Option<&Element>, at: Context, out: &mut Vec<Action>) {
        for part in [element].into_iter().chain(otherwise) {
            self.findings.keep(part.allow_attributes(""));
        }
        if element.all("conditions").next().is_none() {
            self.findings.fault(element.refuse("`<[if]>` needs `<[conditions]>`"));
        }
        let (condition, test) = (self.conditions(element), Action::placeholder(out));
        self.actions(element, "conditions", at, out);
        let leap = Action::placeholder(out);
        out[test] = Action::JumpUnless(condition, out.len());
        otherwise.into_iter().for_each(|otherwise| self.actions(otherwise, "", at, out));
        out[leap] = Action::Jump(out.len());
    }

    fn choice(&mut self, element: &Element, at: Context, out: &mut Vec<Action>) {
        self.allow(element, "repeat", "option");
        let repeats = self.findings.keep(element.switch("repeat", false)).unwrap_or_default();
        // With no option open, it is passed over.
        let (question, mut leaps) = (Action::placeholder(out), vec![Action::placeholder(out)]);
        let (mut choices, mut ids) = (Vec::new(), Names::new("option"));
        for (option, number) in element.all("option").zip(1..) {
            let id = self.findings.keep(option.get("id").map_or(Ok(format!("{number}")), |id| option.as_id(id)));
            let id = id.unwrap_or_default();
            self.findings.keep(option.allow_attributes("id leave").and_then(|()| ids.add(&id, at, (), option)));
            let (text, condition) = (self.needed_text(option, "text", Some(words::OPTION)), self.conditions(option));
            choices.push(Choice { id, text, condition, start: out.len() });
            self.actions(option, "text conditions", at, out);
            match self.findings.keep(option.switch("leave", !repeats)) {
                Some(false) => out.push(Action::Jump(question)),
                _ => leaps.push(Action::placeholder(out)),
            }
        }
        let leads_away = |action: &Action| matches!(action, Action::End | Action::Call(_));
        let is_always_open = choices.iter().any(|choice| choice.condition.always_holds());
        if leaps.len() == 1 && is_always_open && !out[question + 2..].iter().any(leads_away) {
            self.findings
                .warn(|| element.refuse("a player can never leave this choice; give an option `[leave]=\"[yes]\"`"));
        }
        out[question] = Action::Choose(choices);
        leaps.into_iter().for_each(|leap| out[leap] = Action::Jump(out.len()));
    }

    fn minigame_call(&mut self, element: &Element, at: Context, out: &mut Vec<Action>) -> Result<(), Fault> {
        self.allow(element, "id", "result");
        let game = self.minigames.find(element, "id")?;
        let root = &self.files.minigames[game].root;
        let declared = Vec::from_iter(root.all("result").map(|result| plain(result.get("id").unwrap_or_default())));
        let results = Names::of("result of that minigame called", declared.iter().map(String::as_str).zip(0_usize..));
        let (call, mut leaps) = (Action::placeholder(out), vec![Action::placeholder(out)]);
        let mut starts = vec![call + 1; declared.len()];
        for branch in element.all("result").filter(|_| !root.is_unread()) {
            let result = branch.allow_attributes("id").and_then(|()| results.find(branch, "id"));
            if let Some(result) = self.findings.keep(result)
                && std::mem::replace(&mut starts[result], out.len()) != call + 1
            {
                self.findings.fault(branch.fault("this result already has actions"));
            }
            self.actions(branch, "", at, out);
            leaps.push(Action::placeholder(out));
        }
        out[call] = Action::Minigame(game, starts);
        leaps.into_iter().for_each(|leap| out[leap] = Action::Jump(out.len()));
        Ok(())
    }
}
