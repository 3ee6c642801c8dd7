//! Reads a `scene.xml`.

use std::ops::Range;

use super::element::Element;
use super::files::File;
use super::names::Context;
use super::reader::Reader;
use crate::cartridge::{SetArt, beside};
use crate::cores::adventure::floor::Floor;
use crate::cores::adventure::name::plain;
use crate::cores::adventure::story::{Entrance, Hero, Music, Scene, words};
use crate::diagnostics::Fault;
use crate::machine::{MOST_SCENERY, Set, TICKS_PER_SECOND};

const PARTS: &str = "name mask scale scenery entrance exit decoration music start hero dialogue";
const SIDES: std::ops::RangeInclusive<i32> = 16..=16_384;
pub(super) const PERCENTS: std::ops::RangeInclusive<i32> = 2..=1000;

impl<'a> Reader<'a> {
    /// A faulty part gets a default, so that the faults of its things can still be found.
    pub(super) fn scene(&mut self, number: usize, file: &File, things: Range<usize>, hero: &Hero) -> Scene {
        let (root, at) = (&file.root, Context { scene: Some(number), thing: None });
        self.allow(root, "art width height", PARTS);
        let read = (!root.is_unread()).then_some(root);
        let art = read.and_then(|root| self.attempt(|reader| reader.set(root, "art", &file.path))?);
        let drawn = art.map_or([1200.0, 520.0], |(_, art)| [art.print.page().width(), art.print.page().height()]);
        let size = [(0, "width"), (1, "height")].map(|(axis, side)| {
            let given = self.findings.keep(root.number(side, SIDES)).flatten();
            given.unwrap_or((drawn[axis].round() as i32).clamp(*SIDES.start(), *SIDES.end()))
        });
        let floor = read.and_then(|root| {
            self.attempt(|reader| {
                let mask = reader.only(root, "mask").ok_or_else(|| root.refuse("a scene needs a `<[mask]>`"))?;
                let floor = reader.masks.read(mask, &file.path, size, reader.findings)?;
                floor.nearest([0, 0], None).map(|_| floor).ok_or_else(|| mask.fault("the mask has no free cell"))
            })
        });
        let floor = floor.unwrap_or_else(|| Floor::new(size, [40, 26], |_| true));
        let mut scales = self.each(root, "scale", |reader, scale| {
            reader.allow(scale, "y size", "");
            let percent = scale.number("size", PERCENTS)?.ok_or_else(|| scale.lacks("size"))?;
            Ok([scale.coordinate("y")?, 10 * percent])
        });
        scales.sort_unstable();
        let mut start_up = Vec::new();
        root.all("start").for_each(|actions| self.actions(actions, "", at, &mut start_up));
        let mut scene = Scene {
            id: file.id.clone(),
            name: self.name(root, &file.id, Some(words::CAPTION)),
            set: Set { print: art.map(|(path, _)| path.to_owned()).unwrap_or_default(), scenery: Vec::new() },
            size,
            entrances: self.entrances(root, &floor, size),
            floor,
            scales,
            things,
            hero: self.only(root, "hero").and_then(|own| self.hero(own)).unwrap_or_else(|| hero.clone()),
            music: self.only(root, "music").and_then(|music| self.attempt(|reader| reader.music(music))),
            start_up: self.script(format!("{}/inicio", self.path_of(at)), root, start_up),
        };
        if let Some((_, art)) = art {
            scene.set.scenery = self.scenery(root, art, &scene);
        }
        scene
    }

    /// The drawing that an attribute names; `None` if it did not load, which is already a fault.
    pub(super) fn set(
        &self,
        element: &Element,
        attribute: &str,
        from: &str,
    ) -> Result<Option<(&'a str, &'a SetArt)>, Fault> {
        let path = beside(from, element.need(attribute)?);
        self.cartridge.source.require(&path).map_err(|cause| element.fault(cause))?;
        match self.stage.set(&path) {
            None if self.cartridge.art.is_whole => {
                Err(element.refuse(&format!("`[{attribute}]` must be an SVG or a bitmap under data/ or minigames/")))
            }
            set => Ok(set),
        }
    }

    pub(super) fn hero(&mut self, element: &Element) -> Option<Hero> {
        self.allow(element, "standing walking reaching portrait", "name");
        let name = self.text_of(element, "name", Some(words::CAPTION)).unwrap_or_default();
        let hero = self.with_figures(|figures| {
            Ok(Hero {
                name,
                size: [0; 2],
                standing: figures.find(element, "standing")?,
                walking: figures.find_all(element, "walking")?,
                reaching: figures.find_if_given(element, "reaching")?,
                portrait: figures.find_if_given(element, "portrait")?,
            })
        })?;
        Some(Hero { size: self.size_of(hero.standing).unwrap_or_default(), ..hero })
    }

    pub(super) fn size_of(&self, figure: usize) -> Option<[i32; 2]> {
        let (_, bounds) = self.stage.figures.get(self.cartridge.catalogue.segments.name(figure))?;
        Some([bounds.width(), bounds.height()].map(|side| side.min(1e4) as i32))
    }

    /// With none written, the hero appears in the middle of the floor's front.
    fn entrances(&mut self, root: &Element, floor: &Floor, size: [i32; 2]) -> Vec<Entrance> {
        let cell = |point| floor.nearest(point, None).unwrap_or_default();
        let mut entrances = self.each(root, "entrance", |reader, way| {
            reader.allow(way, "id x y mirror", "");
            let (id, point) = (plain(way.get("id").unwrap_or_default()), [way.coordinate("x")?, way.coordinate("y")?]);
            Ok(Entrance { id, cell: cell(point), faces_left: way.switch("mirror", false)? })
        });
        if entrances.is_empty() {
            entrances.push(Entrance { id: String::new(), cell: cell([size[0] / 2, size[1]]), faces_left: false });
        }
        entrances
    }

    fn scenery(&mut self, root: &Element, art: &SetArt, scene: &Scene) -> Vec<(String, i16)> {
        if let Some(past) = root.all("scenery").nth(MOST_SCENERY) {
            self.findings.fault(past.past_the_limit(MOST_SCENERY, &format!("`<{}>` in a scene", past.written)));
            return Vec::new();
        }
        let parts = art.print.find_all(|id| !id.is_empty());
        let parts = super::Names::of("element of the backdrop with the id", parts.iter().map(|&(id, _)| (id, id)));
        self.each(root, "scenery", |reader, part| {
            reader.allow(part, "id y", "");
            Ok((parts.find(part, "id")?.to_owned(), scene.on_the_glass([0, part.coordinate("y")?])[1]))
        })
    }

    fn music(&mut self, element: &Element) -> Result<Music, Fault> {
        self.allow(element, "sounds pause", "");
        let ticks = |sound: usize| self.cartridge.sounds[sound].milliseconds() * u64::from(TICKS_PER_SECOND) / 1000;
        let sounds = self.sounds.find_all(element, "sounds")?.into_iter();
        let mut phrases = Vec::from_iter(sounds.map(|sound| (sound, ticks(sound).clamp(1, 1 << 20) as u32)));
        let (_, last) = phrases.last_mut().ok_or_else(|| element.lacks("sounds"))?;
        *last += element.number("pause", 0..=3600)?.unwrap_or(0) as u32 * TICKS_PER_SECOND;
        Ok(Music { phrases })
    }
}
