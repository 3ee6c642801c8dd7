//! Reads an object, a character, an item, an exit or a decoration.

use super::element::{COORDINATES, Element};
use super::names::Context;
use super::reader::Reader;
use super::scene::PERCENTS;
use crate::cores::adventure::floor::squared_distance;
use crate::cores::adventure::name::plain;
use crate::cores::adventure::story::{Action, Animation, Interaction, Role, Scene, Thing, Verb, words};
use crate::diagnostics::Fault;

const VERBS: [(&str, Verb); 4] =
    [("pegar", Verb::Take), ("observar", Verb::Look), ("falar", Verb::Talk), ("combinar", Verb::Combine)];
const PLACING: &str = "segmento passo x y area profundidade escala espelhar parar";
const INTERACTIONS: &str = "nome pegar observar falar combinar dialogo";
const USUAL_TICKS_A_FRAME: i32 = 30;
/// From the floor to where the hero should stand, in a scene 1200 wide.
const REACH: i64 = 160;
/// Between the hero's foot and a character's side, at full size.
const POLITE_GAP: i32 = 70;

impl Reader<'_> {
    /// What it is called in the names of its scripts.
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
            "item" => ("segmento".to_owned(), INTERACTIONS.to_owned()),
            "saida" => (format!("id para entrada {PLACING}"), "nome condicoes barreira".to_owned()),
            "enfeite" => (format!("id lugares {PLACING}"), "condicoes animacao".to_owned()),
            _ => (format!("retrato {PLACING}"), format!("condicoes animacao {INTERACTIONS}")),
        };
        self.allow(element, &attributes, &children);
        thing.role = match element.name.as_str() {
            "item" => Role::Item,
            "personagem" => Role::Character,
            "enfeite" => Role::Decoration,
            "saida" => Role::Exit(self.exit(element, at)),
            _ => Role::Object,
        };
        let beyond = self.scenes.find(element, "para").ok().filter(|_| element.all("nome").next().is_none());
        thing.name = match beyond {
            Some(scene) => scenes[scene].name.clone(),
            None if thing.role == Role::Decoration => thing.name,
            None => self.name(element, &thing.id, Some(words::NAME)),
        };
        thing.condition = self.conditions(element);
        thing.interactions = self.interactions(element, at);
        let looks = self.with_figures(|figures| {
            thing.portrait = figures.find_if_given(element, "retrato")?;
            let looks = [element].into_iter().chain(element.all("animacao")).map(|look| {
                Ok(Animation {
                    name: plain(look.get("nome").unwrap_or_default()),
                    frames: figures.find_all(look, "segmento")?,
                    ticks_a_frame: look.number("passo", 1..=36_000)?.unwrap_or(USUAL_TICKS_A_FRAME) as u32,
                    repeats: look.switch("repetir", true)?,
                })
            });
            looks.collect()
        });
        self.each(element, "animacao", |reader, look| {
            reader.allow(look, "nome segmento passo repetir", "");
            look.id("nome")
        });
        if let Some(looks) = looks {
            thing.animations = looks;
            self.attempt(|reader| match at.scene {
                Some(scene) => reader.place(&mut thing, element, &scenes[scene]),
                None => element.need("segmento").map(drop),
            });
        }
        thing
    }

    fn interactions(&mut self, root: &Element, at: Context) -> Vec<Interaction> {
        let mut interactions = Vec::new();
        for (name, verb) in VERBS {
            for (element, number) in root.all(name).zip(1..) {
                self.findings.keep(element.allow_attributes(if verb == Verb::Combine { "com" } else { "" }));
                let with = self.attempt(|reader| reader.items.find_if_given(element, "com")).flatten();
                let (condition, mut actions) = (self.conditions(element), Vec::new());
                self.actions(element, "condicoes", at, &mut actions);
                let script = self.script(format!("{}/{name}.{number}", self.path_of(at)), element, actions);
                interactions.push(Interaction { verb, with, condition, script });
            }
        }
        interactions
    }

    fn exit(&mut self, element: &Element, at: Context) -> usize {
        let (mut actions, mut leaps) = (Vec::new(), Vec::new());
        for barrier in element.all("barreira") {
            self.findings.keep(barrier.allow_attributes(""));
            let (condition, test) = (self.conditions(barrier), Action::placeholder(&mut actions));
            self.actions(barrier, "condicoes", at, &mut actions);
            leaps.push(Action::placeholder(&mut actions));
            actions[test] = Action::JumpUnless(condition, actions.len());
        }
        actions.extend(self.attempt(|reader| reader.passage(element, "para")));
        leaps.into_iter().for_each(|leap| actions[leap] = Action::Jump(actions.len()));
        self.script(format!("{}/saida", self.path_of(at)), element, actions)
    }

    fn place(&mut self, thing: &mut Thing, element: &Element, scene: &Scene) -> Result<(), Fault> {
        let area = element.group::<4>("area", "x,y,width,height")?;
        thing.places = element.points("lugares")?;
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
        thing.depth = element.number("profundidade", COORDINATES)?.unwrap_or(foot[1]);
        thing.scale = element.number("escala", PERCENTS)?.map_or(scene.scale_at(thing.depth), |percent| 10 * percent);
        thing.mirrored = element.switch("espelhar", false)?;
        let figure = thing.animations.iter().flat_map(|look| &look.frames).next();
        let drawn = figure.and_then(|&figure| self.size_of(figure)).map(|size| {
            let [width, height] = size.map(|side| side * thing.scale / 1000);
            [foot[0] - width / 2, foot[1] - height, width, height]
        });
        thing.cover = drawn.filter(|_| thing.places.len() == 1 && !thing.animations[0].frames.is_empty());
        thing.area =
            area.or(drawn).ok_or_else(|| element.fault("it needs a `segmento`, or an `area` of the backdrop"))?;
        if thing.role == Role::Decoration {
            return Ok(());
        }
        let gap = (thing.area[2] / 2 + POLITE_GAP * thing.scale / 1000) * if thing.mirrored { -1 } else { 1 };
        let usual = [foot[0] + if thing.role == Role::Character { gap } else { 0 }, thing.depth];
        let wanted = element.group("parar", "x,y")?.unwrap_or(usual);
        let cell = scene.floor.nearest(wanted, None).unwrap_or_default();
        thing.stand = scene.floor.middle(cell);
        let cause = match scene.entrances.iter().find(|way| !scene.floor.joins(way.cell, cell)) {
            Some(way) => format!("the mask cuts it off from the entrance at {:?}", scene.floor.middle(way.cell)),
            None if squared_distance(wanted, thing.stand) > (REACH * i64::from(scene.size[0]) / 1200).pow(2) => {
                "it is too far from the floor; move it, or say with `parar` where to stand".to_owned()
            }
            None => return Ok(()),
        };
        self.fault_for_check(element.fault(format!("the hero cannot walk to `{}`: {cause}", thing.id)));
        Ok(())
    }
}
