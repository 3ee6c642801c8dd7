//! A drawing as a list of outlines that are each filled with one colour, for a program that can draw little else.

use resvg::tiny_skia::{Path, Transform};
use resvg::usvg::{self, FillRule, Node, Paint, PaintOrder};

use super::Shape;
use crate::formats::colour::Colour;

pub(in crate::cartridge) struct Patch {
    pub(in crate::cartridge) outline: Path,
    pub(in crate::cartridge) colour: Colour,
    pub(in crate::cartridge) opacity: f32,
    pub(in crate::cartridge) is_even_odd: bool,
}

#[derive(Default)]
pub(in crate::cartridge) struct Flattened {
    /// Back to front.
    pub(in crate::cartridge) patches: Vec<Patch>,
    /// Whether it had gradients, patterns, bitmaps, clips, masks or filters, which are lost.
    pub(in crate::cartridge) is_simplified: bool,
}

impl Shape {
    pub(in crate::cartridge) fn flattened(&self, view: Transform) -> Flattened {
        let (setting, mut flattened) = (self.setting(view), Flattened::default());
        flattened.add(setting.nodes, setting.transform, 1.0);
        flattened
    }
}

impl Flattened {
    fn add(&mut self, nodes: &[Node], transform: Transform, opacity: f32) {
        for node in nodes {
            match node {
                Node::Group(group) => {
                    self.is_simplified |=
                        group.clip_path().is_some() || group.mask().is_some() || !group.filters().is_empty();
                    self.add(
                        group.children(),
                        transform.pre_concat(group.transform()),
                        opacity * group.opacity().get(),
                    );
                }
                Node::Text(text) => self.add(text.flattened().children(), transform, opacity),
                Node::Path(path) if path.is_visible() => self.add_a_path(path, transform, opacity),
                Node::Path(_) => {}
                Node::Image(_) => self.is_simplified = true,
            }
        }
    }

    fn add_a_path(&mut self, path: &usvg::Path, transform: Transform, opacity: f32) {
        let fill = path.fill().map(|fill| (path.data().clone(), fill.paint(), fill.opacity(), fill.rule()));
        let stroke = path.stroke().and_then(|stroke| {
            let (pen, resolution) = (stroke.to_tiny_skia(), transform.get_scale().0 / 4.0);
            let dashed = pen.dash.as_ref().and_then(|dash| path.data().dash(dash, resolution));
            let outline = dashed.as_ref().unwrap_or(path.data()).stroke(&pen, resolution)?;
            Some((outline, stroke.paint(), stroke.opacity(), FillRule::NonZero))
        });
        let layers = if path.paint_order() == PaintOrder::FillAndStroke { [fill, stroke] } else { [stroke, fill] };
        for (outline, paint, own_opacity, rule) in layers.into_iter().flatten() {
            self.is_simplified |= !matches!(paint, Paint::Color(_));
            if let Some((outline, (colour, solidity))) = outline.transform(transform).zip(mean_colour(paint)) {
                let opacity = opacity * own_opacity.get() * solidity;
                self.patches.push(Patch { outline, colour, opacity, is_even_odd: rule == FillRule::EvenOdd });
            }
        }
    }
}

/// With its opacity.
fn mean_colour(paint: &Paint) -> Option<(Colour, f32)> {
    let stops = match paint {
        Paint::Color(it) => return Some((Colour(u32::from_be_bytes([0, it.red, it.green, it.blue])), 1.0)),
        Paint::LinearGradient(gradient) => gradient.stops(),
        Paint::RadialGradient(gradient) => gradient.stops(),
        Paint::Pattern(_) => return None,
    };
    let mean = |part: fn(&usvg::Stop) -> f32| stops.iter().map(part).sum::<f32>() / stops.len().max(1) as f32;
    let levels =
        [mean(|it| it.color().red.into()), mean(|it| it.color().green.into()), mean(|it| it.color().blue.into())];
    let colour = levels.into_iter().fold(0, |colour, level| colour << 8 | level as u32);
    Some((Colour(colour), mean(|it| it.opacity().get())))
}
