//! Our own shell for a set that has no artwork. It is put together from the table, out of the stock shells' parts.

mod buttons;
mod case;
mod colours;
mod controls;
mod drawing;
mod lettering;
mod plan;
mod print;

use self::colours::Colours;
use self::drawing::Drawing;
use self::plan::Plan;
use super::handheld::Handheld;
use crate::cartridge::{Bezel, Layout, ScreenPlace, Shape};
use crate::formats::colour::Colour;

const STOCK_PARTS: &str = include_str!("../../../../sprites/bezels/wide/shell.svg");
const OWN_PARTS: &str = include_str!("../../../../sprites/sets/parts.svg");

impl Handheld {
    pub(super) fn plastic(&self) -> Colour {
        Colours::of(self).plastic
    }

    /// Of the plastic, the plate and the buttons.
    pub(in crate::cartridge) fn colours(&self) -> [Colour; 3] {
        let Colours { plastic, plate, action, .. } = Colours::of(self);
        [plastic, plate, action]
    }

    fn draw_the_shell(&self) -> (Plan, Drawing) {
        let (plan, colours) = (Plan::of(self), Colours::of(self));
        let mut drawing = Drawing::default();
        case::draw(&plan, &colours, &mut drawing);
        print::decorate(self, &plan, &colours, &mut drawing);
        plan.controls.parts.iter().for_each(|(at, part)| buttons::draw(part, *at, &colours, &mut drawing));
        (plan, drawing)
    }

    pub(in crate::cartridge) fn shell(&self) -> Option<Bezel> {
        let (plan, Drawing { body, looks, cover, places }) = self.draw_the_shell();
        let ([width, height], Colours { plastic, action, .. }) = (plan.size, Colours::of(self));
        let whole = Shape::trusted(&format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}'>\
             <style>.plastic {{ fill: {plastic} }} .action {{ fill: {action} }}</style><defs>{}{}</defs>\
             <g id='body'>{body}</g><g id='looks'>{looks}</g><g id='cover'>{cover}</g></svg>",
            definitions(STOCK_PARTS)?,
            definitions(OWN_PARTS)?
        ))?;
        let ids = places.iter().flat_map(|place| [&place.raised, &place.sunk]).flatten();
        let looks = whole.find("looks")?;
        let button_looks =
            ids.map(|id| Some((id.get_ref().clone(), looks.find(id.get_ref())?))).collect::<Option<_>>()?;
        let screens =
            plan.screens.iter().map(|&(name, glass)| ScreenPlace { name: name.to_owned(), area: glass.area() });
        let mut layout = Layout::default();
        (layout.size, layout.table) = (plan.size.map(|side| side as u16), Layout::SURROUND);
        (layout.screens, layout.buttons) = (screens.collect(), places);
        let (body, cover) = (vec![whole.find("body")?], whole.find("cover")?.children());
        Some(Bezel { layout, body, cover, button_looks, ..Bezel::default() })
    }
}

fn definitions(svg: &str) -> Option<&str> {
    Some(svg.split_once("<defs>\n")?.1.split_once("</defs>")?.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cartridge::{Area, typeset};

    #[test]
    fn every_shell_has_its_own_buttons_and_no_others_and_each_glass_has_its_true_shape() {
        for handheld in Handheld::all() {
            let (plan, drawing) = handheld.draw_the_shell();
            let is_the_seconds = |seat: Option<crate::machine::Seat>| seat.is_some_and(|seat| seat.number() == 2);
            let mut drawn =
                Vec::from_iter(drawing.places.iter().map(|it| (it.button.to_string(), is_the_seconds(it.seat))));
            let mut listed = Vec::from_iter(handheld.buttons.iter().map(|it| (it.name(), it.player.is_some())));
            listed.push(("menu".to_owned(), false));
            [&mut drawn, &mut listed].into_iter().for_each(|buttons| buttons.sort());
            assert_eq!(drawn, listed, "{}", handheld.set);
            for (screen, (_, glass)) in handheld.screens.iter().zip(&plan.screens) {
                let true_height = glass.width * f32::from(screen.height) / f32::from(screen.width);
                assert!((glass.height - true_height).abs() < 1.0, "{}", handheld.set);
            }
        }
    }

    #[test]
    fn nothing_on_a_shell_overlaps_or_lies_outside_it() {
        let are_apart = |one: &Area, other: &Area| {
            // Each edge is rounded to a whole unit.
            (0..2).any(|at| one[at] + one[at + 2] <= other[at] + 1 || other[at] + other[at + 2] <= one[at] + 1)
        };
        for handheld in Handheld::all() {
            let (plan, drawing) = handheld.draw_the_shell();
            let glasses = plan.screens.iter().map(|(_, glass)| glass.area());
            let areas = Vec::from_iter(drawing.places.iter().map(|place| place.area).chain(glasses));
            for (index, area) in areas.iter().enumerate() {
                let is_inside = (0..2).all(|at| area[at] > 9 && f32::from(area[at] + area[at + 2]) < plan.size[at]);
                assert!(is_inside && areas[..index].iter().all(|it| are_apart(area, it)), "{} {area:?}", handheld.set);
            }
        }
    }

    #[test]
    fn the_alphabet_has_every_letter_of_the_table() {
        for handheld in Handheld::all() {
            let labels = handheld.buttons.iter().map(|button| button.label);
            for words in labels.chain([handheld.short_title(), handheld.brand(), handheld.year]) {
                assert!(typeset(&words.to_uppercase()).is_some(), "{words}");
            }
        }
    }
}
