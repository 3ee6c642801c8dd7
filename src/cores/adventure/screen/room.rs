//! The figures in the scene, and the marks on them.

use super::{BLUE, Drawing};
use crate::cartridge::ROOM;
use crate::cores::adventure::crowd::{narrowed, overlap};
use crate::cores::adventure::focus::{Focus, Spot};
use crate::cores::adventure::state::Pose;
use crate::cores::adventure::story::{Role, Thing};
use crate::cores::pen::palette::WARNING;
use crate::formats::colour::Colour;
use crate::machine::Stamp;

/// In pixels: the side of one corner of the cursor, and of a round marker.
const CORNER: i16 = 28;
const MARKER: i16 = 34;
const CORNER_SCALE: u16 = 1400;
/// How much of a figure's width is more than a hand or a hem.
const BODY_PERCENT: i32 = 75;
const PALE: Colour = Colour(0x7C_8A96);

impl Drawing<'_, '_> {
    /// Gives the ticks until the next frame of any animation.
    pub(super) fn room(&mut self, tick: u64) -> Option<u32> {
        let (story, state) = (self.story, self.state);
        let there =
            state.scene(story).things.clone().filter(|&thing| state.progress.meets(&story.things[thing].condition));
        let (mut next_frames, mut people) = (Vec::new(), Vec::new());
        for thing in there {
            let first = self.stamps.len();
            next_frames.extend(self.thing(thing, tick));
            people.extend((first..self.stamps.len()).filter(|_| story.things[thing].role == Role::Character));
        }
        self.hero();
        self.tell_apart(&people);
        for thing in state.progress.present(story).map(|thing| &story.things[thing]) {
            // Nothing in the picture shows a way out over its edge.
            let is_at_an_edge = matches!(thing.role, Role::Exit(_)) && state.scene(story).heading(thing)[0] != 0;
            if (is_at_an_edge || matches!(state.focus, Focus::ShowAll { .. })) && state.is_exploring(story) {
                self.point_out(thing);
            }
        }
        match state.marked(story) {
            Some(Spot::Thing(thing)) if story.things[thing].role != Role::Item => self.frame(&story.things[thing]),
            _ => {}
        }
        next_frames.into_iter().min()
    }

    /// Of two figures that overlap, one is paler: whatever the hero passes, and the further of two people. The hero's
    /// stamp is the last.
    fn tell_apart(&mut self, people: &[usize]) {
        let bodies = Vec::from_iter(self.stamps.iter().map(|stamp| {
            let size = self.screen.layout.size_of(stamp.segment);
            let [width, height] = size.map(|side| (side.min(1e4) * f32::from(stamp.scale) / 1000.0) as i32);
            narrowed([i32::from(stamp.at[0]) - width / 2, i32::from(stamp.at[1]) - height, width, height], BODY_PERCENT)
        }));
        let Some((&hero, others)) = bodies.split_last() else { return };
        for (number, &body) in others.iter().enumerate() {
            let hides_it = |&other: &usize| self.stamps[other] > self.stamps[number] && overlap(body, bodies[other]);
            if overlap(body, hero) || people.contains(&number) && people.iter().any(hides_it) {
                self.stamps[number].tint = Some(PALE);
            }
        }
    }

    fn thing(&mut self, number: usize, tick: u64) -> Option<u32> {
        let (thing, scene) = (&self.story.things[number], self.state.scene(self.story));
        let (look, since) = self.state.animations.get(&number).copied().unwrap_or((0, self.state.entered));
        let animation = thing.animations.get(look).filter(|animation| !animation.frames.is_empty())?;
        let (age, pace) = (tick.saturating_sub(since), u64::from(animation.ticks_a_frame));
        let steps = animation.frames.len().max(thing.places.len()) as u64;
        let step = if animation.repeats { age / pace } else { (age / pace).min(steps - 1) };
        let of =
            |count: usize| if animation.repeats { step % count as u64 } else { step.min(count as u64 - 1) } as usize;
        self.stamps.push(Stamp {
            depth: Some(scene.on_the_glass([0, thing.depth])[1]),
            at: scene.on_the_glass(thing.places[of(thing.places.len())]),
            segment: animation.frames[of(animation.frames.len())],
            scale: scene.shrunk(thing.scale).max(1) as u16,
            mirrored: thing.mirrored,
            tint: None,
        });
        (steps > 1 && (animation.repeats || step + 1 < steps)).then_some((pace - age % pace) as u32)
    }

    fn hero(&mut self) {
        let (scene, foot) = (self.state.scene(self.story), self.state.foot(self.story));
        let (hero, at) = (&scene.hero, scene.on_the_glass(foot));
        let segment = match self.state.hero.pose {
            Pose::Standing => None,
            Pose::Walking(steps) => hero.walking.get(usize::from(steps) % hero.walking.len().max(1)).copied(),
            Pose::Reaching => hero.reaching,
        };
        self.stamps.push(Stamp {
            depth: Some(at[1]),
            at,
            segment: segment.unwrap_or(hero.standing),
            scale: scene.shrunk(scene.scale_at(foot[1])).max(1) as u16,
            mirrored: self.state.hero.faces_left,
            tint: None,
        });
    }

    fn point_out(&mut self, thing: &Thing) {
        let scene = self.state.scene(self.story);
        let (name, mirrored) = match (thing.role, scene.heading(thing)) {
            (Role::Exit(_), [0, _]) => ("away", false),
            (Role::Exit(_), [across, _]) => ("aside", across < 0),
            _ => ("thing", false),
        };
        let [x, y] = within_the_room(scene.on_the_glass(thing.middle()), MARKER / 2 + 4);
        // A small thing must not be hidden by its own marker.
        let is_small = name == "thing" && scene.shrunk(thing.area[3]) < 2 * MARKER;
        let foot = if is_small { y - scene.shrunk(thing.area[3]) / 2 - 4 } else { y + MARKER / 2 };
        self.mark(name, [x, foot.max(ROOM[1] as i16 + MARKER)], mirrored, 1000, BLUE);
    }

    fn frame(&mut self, thing: &Thing) {
        let (scene, [left, top, width, height]) = (self.state.scene(self.story), thing.area);
        let middle = scene.on_the_glass([left + width / 2, top + height / 2]);
        let reach = [width, height].map(|side| (scene.shrunk(side) / 2).max(CORNER / 2 + 4));
        for (name, down) in [("top", -1), ("bottom", 1)] {
            for across in [-1, 1] {
                let corner = [middle[0].saturating_add(across * reach[0]), middle[1].saturating_add(down * reach[1])];
                let [x, y] = within_the_room(corner, CORNER / 2 + 4);
                self.mark(name, [x, y + CORNER / 2], across > 0, CORNER_SCALE, WARNING);
            }
        }
    }

    fn mark(&mut self, name: &str, at: [i16; 2], mirrored: bool, scale: u16, tint: Colour) {
        let stamp = |segment| Stamp { depth: Some(i16::MAX), at, segment, scale, mirrored, tint: Some(tint) };
        self.stamps.extend(self.marker(name).map(stamp));
    }
}

fn within_the_room(point: [i16; 2], margin: i16) -> [i16; 2] {
    [0, 1].map(|axis| point[axis].clamp(ROOM[axis] as i16 + margin, (ROOM[axis] + ROOM[axis + 2]) as i16 - margin))
}
