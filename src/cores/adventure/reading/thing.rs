//! Reads an object, a character, an item, an exit or a decoration.

use super::element::{COORDINATES, Element};
use super::names::Context;
use super::reader::Reader;
use super::scene::PERCENTS;
use super::vocabulary::Vocabulary;
use super::warnings::OVERRUN;
use crate::cores::adventure::floor::squared_distance;
use crate::cores::adventure::name::plain;
use crate::cores::adventure::story::{Action, Animation, Interaction, Role, Scene, Thing, Verb, words};
use crate::diagnostics::Fault;

const VERBS: [(&str, Verb); 4] =
    [("take", Verb::Take), ("look", Verb::Look), ("talk", Verb::Talk), ("combine", Verb::Combine)];
const PLACING: &str = "figure ticks x y area depth scale mirror stand";
const INTERACTIONS: &str = "name take look talk combine dialogue";
const USUAL_TICKS_A_FRAME: i32 = 30;
/// From the floor to where the hero should stand, in a scene 1200 wide.
const REACH: i64 = 160;
/// Between the hero's foot and a character's side, at full size.
const POLITE_GAP: i32 = 70;

impl Reader<'_> {
    /// What it is called in the names of its scripts. Saves hold those, so they are Portuguese in every story.
    pub(super) fn path_of(&self, Context { scene, thing }: Context) -> String {
        let scene = scene.map(|scene| format!("cena.{}", self.files.scenes[scene].0.id));
        match thing {
            Some(thing) => format!("{}/{}", scene.as_deref().unwrap_or("itens"), self.entries[thing].id),
            None => scene.unwrap_or_else(|| "historia".to_owned()),
        }
    }

    pub(super) fn thing(&mut self, number: usize, scenes: &[Scene]) -> Thing {
        let entry = &self.entries[number];
        let (element, at) = (entry.element, Context { scene: entry.scene, thing: Some(number) });
        let mut thing = Thing { id: entry.id.clone(), ..Thing::default() };
        let (attributes, children) = match element.name.as_str() {
            "" => return thing,
            "item" => ("figure".to_owned(), INTERACTIONS.to_owned()),
            "exit" => (format!("id to entrance {PLACING}"), "name conditions barrier".to_owned()),
            "decoration" => (format!("id places {PLACING}"), "conditions animation".to_owned()),
            _ => (format!("portrait {PLACING}"), format!("conditions animation {INTERACTIONS}")),
        };
        self.allow(element, &attributes, &children);
        thing.role = match element.name.as_str() {
            "item" => Role::Item,
            "character" => Role::Character,
            "decoration" => Role::Decoration,
            "exit" => Role::Exit(self.exit(element, at)),
            _ => Role::Object,
        };
        let beyond = self.scenes.find(element, "to").ok().filter(|_| element.all("name").next().is_none());
        thing.name = match beyond {
            Some(scene) => scenes[scene].name.clone(),
            None if thing.role == Role::Decoration => thing.name,
            None => self.name(element, &thing.id, Some(words::NAME)),
        };
        thing.condition = self.conditions(element);
        thing.interactions = self.interactions(element, at);
        let looks = self.with_figures(|figures| {
            thing.portrait = figures.find_if_given(element, "portrait")?;
            let looks = [element].into_iter().chain(element.all("animation")).map(|look| {
                Ok(Animation {
                    name: plain(look.get("name").unwrap_or_default()),
                    frames: figures.find_all(look, "figure")?,
                    ticks_a_frame: look.number("ticks", 1..=36_000)?.unwrap_or(USUAL_TICKS_A_FRAME) as u32,
                    repeats: look.switch("repeat", true)?,
                })
            });
            looks.collect()
        });
        self.each(element, "animation", |reader, look| {
            reader.allow(look, "name figure ticks repeat", "");
            look.id("name")
        });
        if let Some(looks) = looks {
            thing.animations = looks;
            self.attempt(|reader| match at.scene {
                Some(scene) => reader.place(&mut thing, element, &scenes[scene]),
                None => element.need("figure").map(drop),
            });
        }
        thing
    }

    fn interactions(&mut self, root: &Element, at: Context) -> Vec<Interaction> {
        let mut interactions = Vec::new();
        for (name, verb) in VERBS {
            for (element, number) in root.all(name).zip(1..) {
                self.findings.keep(element.allow_attributes(if verb == Verb::Combine { "with" } else { "" }));
                let with = self.attempt(|reader| reader.items.find_if_given(element, "with")).flatten();
                let (condition, mut actions) = (self.conditions(element), Vec::new());
                self.actions(element, "conditions", at, &mut actions);
                let in_saves = format!("{}/{}.{number}", self.path_of(at), Vocabulary::Portuguese.spell(name));
                let script = self.script(in_saves, element, actions);
                interactions.push(Interaction { verb, with, condition, script });
            }
        }
        interactions
    }

    fn exit(&mut self, element: &Element, at: Context) -> usize {
        let (mut actions, mut leaps) = (Vec::new(), Vec::new());
        for barrier in element.all("barrier") {
            self.findings.keep(barrier.allow_attributes(""));
            let (condition, test) = (self.conditions(barrier), Action::placeholder(&mut actions));
            self.actions(barrier, "conditions", at, &mut actions);
            leaps.push(Action::placeholder(&mut actions));
            actions[test] = Action::JumpUnless(condition, actions.len());
        }
        actions.extend(self.attempt(|reader| reader.passage(element, "to")));
        leaps.into_iter().for_each(|leap| actions[leap] = Action::Jump(actions.len()));
        self.script(format!("{}/saida", self.path_of(at)), element, actions)
    }

    fn place(&mut self, thing: &mut Thing, element: &Element, scene: &Scene) -> Result<(), Fault> {
        let area = element.group::<4>("area", "x,y,width,height")?;
        thing.places = element.points("places")?;
        let foot = match (thing.places.first(), area) {
            (Some(&first), _) => first,
            (_, Some([.., width, height])) if width <= 0 || height <= 0 => {
                return Err(element.fault("an `area` is `x,y,width,height`, and its sides are over 0"));
            }
            (_, Some([left, top, width, height])) if element.get("x").is_none() => [left + width / 2, top + height],
            _ => [element.coordinate("x")?, element.coordinate("y")?],
        };
        if thing.places.is_empty() {
            thing.places.push(foot);
        }
        thing.depth = element.number("depth", COORDINATES)?.unwrap_or(foot[1]);
        thing.scale = element.number("scale", PERCENTS)?.map_or(scene.scale_at(thing.depth), |percent| 10 * percent);
        thing.mirrored = element.switch("mirror", false)?;
        let figure = thing.animations.iter().flat_map(|look| &look.frames).next();
        let drawn = figure.and_then(|&figure| self.size_of(figure)).map(|size| {
            let [width, height] = size.map(|side| side * thing.scale / 1000);
            [foot[0] - width / 2, foot[1] - height, width, height]
        });
        thing.cover = drawn.filter(|_| thing.places.len() == 1 && !thing.animations[0].frames.is_empty());
        thing.area =
            area.or(drawn).ok_or_else(|| element.refuse("it needs a `[figure]`, or an `area` of the backdrop"))?;
        if thing.role == Role::Decoration {
            return Ok(());
        }
        let gap = (thing.area[2] / 2 + POLITE_GAP * thing.scale / 1000) * if thing.mirrored { -1 } else { 1 };
        let usual = [foot[0] + if thing.role == Role::Character { gap } else { 0 }, thing.depth];
        let wanted = element.group("stand", "x,y")?.unwrap_or(usual);
        let cell = scene.floor.nearest(wanted, None).unwrap_or_default();
        thing.stand = scene.floor.middle(cell);
        let cause = match scene.entrances.iter().find(|way| !scene.floor.joins(way.cell, cell)) {
            Some(way) => format!("the mask cuts it off from the entrance at {:?}", scene.floor.middle(way.cell)),
            None if squared_distance(wanted, thing.stand) > (REACH * i64::from(scene.size[0]) / 1200).pow(2) => {
                element.phrase("it is too far from the floor; move it, or say with `[stand]` where to stand")
            }
            None => return Ok(()),
        };
        // An area that is written as two corners is far too large, which moves the place to stand.
        let is_misplaced = area.is_some_and(|area| scene.is_overrun_by(area))
            && ["stand", "x"].iter().all(|attribute| element.get(attribute).is_none());
        let cause =
            if is_misplaced { OVERRUN.to_owned() } else { format!("the hero cannot walk to `{}`: {cause}", thing.id) };
        self.out_of_reach.push(element.fault(&cause));
        self.fault_for_check(element.fault(cause));
        Ok(())
    }
}
