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
const TABLE: Colour = Colour(0xD8_CFC0);

impl Handheld {
    pub(super) fn plastic(&self) -> Colour {
        Colours::of(self).plastic
    }

    pub(in crate::cartridge) fn shell(&self) -> Option<Bezel> {
        let (plan, colours) = (Plan::of(self), Colours::of(self));
        let mut drawing = Drawing::default();
        case::draw(&plan, &colours, &mut drawing);
        print::decorate(self, &plan, &colours, &mut drawing);
        plan.controls.parts.iter().for_each(|(at, part)| buttons::draw(part, *at, &colours, &mut drawing));

        let Drawing { body, looks, cover, places } = drawing;
        let ([width, height], Colours { plastic, action, .. }) = (plan.size, colours);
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
        (layout.size, layout.table) = (plan.size.map(|side| side as u16), TABLE);
        (layout.screens, layout.buttons) = (screens.collect(), places);
        let (body, cover) = (vec![whole.find("body")?], whole.find("cover")?.children());
        Some(Bezel { layout, body, cover, button_looks, ..Bezel::default() })
    }
}

fn definitions(svg: &str) -> Option<&str> {
    Some(svg.split_once("<defs>\n")?.1.split_once("</defs>")?.0)
}
