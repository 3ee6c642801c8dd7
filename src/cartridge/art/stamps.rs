//! Segments that repeat one drawing: stamps, and the bars of seven-segment digits.

use std::sync::Arc;

use resvg::tiny_skia::Transform;
use serde::Deserialize;
use toml::Spanned;

use super::{Figure, Length, Number, Segment, Sheet, Workbench};
use crate::cartridge::Reader;
use crate::cartridge::svg::{Naming, SvgFile};
use crate::diagnostics::{Fault, spelling};
use crate::formats::colour::Colour;

const DIGIT: &str = include_str!("../../../sprites/digits.svg");
/// The page of that drawing, whose width is the step from one digit to the next.
const DIGIT_PAGE: [f32; 2] = [70.0, 100.0];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::cartridge) struct StampEntry {
    screen: Option<Spanned<String>>,
    art: Spanned<String>,
    /// One named drawing in that file, and not all of it.
    shape: Option<Spanned<String>>,
    tint: Option<Colour>,
    places: Vec<Place>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Place {
    /// Where the drawing's middle goes.
    at: Spanned<[Number; 2]>,
    name: Option<String>,
    scale: Option<Length>,
    /// Degrees clockwise.
    #[serde(default)]
    turn: Number,
    #[serde(default)]
    mirror: bool,
    tint: Option<Colour>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::cartridge) struct DigitsEntry {
    screen: Option<Spanned<String>>,
    at: [Number; 2],
    height: Length,
    places: u16,
    tint: Option<Colour>,
}

impl StampEntry {
    pub(super) fn add(
        &self,
        name: &Spanned<String>,
        bench: &mut Workbench,
        reader: &mut Reader<'_>,
    ) -> Result<(), Fault> {
        let (figure, centred) = self.drawing(bench, reader)?;
        let glass = bench.glass(self.screen.as_ref(), name, reader)?;
        self.places.iter().enumerate().try_for_each(|(number, place)| {
            let ([x, y], scale) = (place.at.get_ref(), place.scale.map_or(1.0, |scale| scale.0));
            let placed = glass
                .units
                .pre_translate(x.0, y.0)
                .pre_rotate(place.turn.0)
                .pre_scale(if place.mirror { -scale } else { scale }, scale);
            let own_name = format!("{}.{}", name.get_ref(), place.name.clone().unwrap_or_else(|| number.to_string()));
            let segment = Segment::new(
                own_name,
                reader.manifest.file.place(&place.at),
                Arc::clone(&figure),
                placed.pre_concat(centred),
            );
            glass.add(Segment { tint: place.tint.or(self.tint), is_stamp: true, ..segment }, reader)
        })
    }

    /// The figure, and what puts its middle at the origin, in its own file's units.
    fn drawing(&self, bench: &mut Workbench, reader: &mut Reader<'_>) -> Result<(Arc<Figure>, Transform), Fault> {
        let (figure, units) = match &self.shape {
            Some(shape) => {
                let sheet = bench.sheet(&self.art, reader)?;
                let unknown = || spelling::unknown("shape", shape.get_ref(), sheet.figures.keys().map(String::as_str));
                let figure =
                    sheet.figures.get(shape.get_ref()).ok_or_else(|| reader.manifest.fault(shape, unknown()))?;
                (Arc::clone(figure), sheet.units)
            }
            None => {
                let parts =
                    SvgFile::read(reader.source, reader.file(&self.art)?)?.take_apart(Naming::Nothing, reader)?;
                parts
                    .rest
                    .charge_for_curves(&mut reader.allowed.effort)
                    .map_err(|cause| reader.manifest.fault(&self.art, cause))?;
                (Arc::new(Figure::Drawn(vec![parts.rest])), parts.units)
            }
        };
        let to_units = units.invert().unwrap_or_default();
        let bounds =
            figure.bounds(to_units).ok_or_else(|| reader.manifest.fault(&self.art, "this stamp draws nothing"))?;
        Ok((
            figure,
            to_units.post_translate(-bounds.left() - bounds.width() / 2.0, -bounds.top() - bounds.height() / 2.0),
        ))
    }
}

impl DigitsEntry {
    pub(super) fn add(
        &self,
        name: &Spanned<String>,
        bench: &mut Workbench,
        reader: &mut Reader<'_>,
    ) -> Result<(), Fault> {
        let bars = Sheet::read(&SvgFile::new("", "digits.svg".to_owned(), DIGIT), reader)?;
        let glass = bench.glass(self.screen.as_ref(), name, reader)?;
        let scale = self.height.0 / DIGIT_PAGE[1];
        let first = glass.units.pre_translate(self.at[0].0, self.at[1].0).pre_scale(scale, scale);
        let place = reader.manifest.file.place(name);
        for digit in 0..self.places {
            let transform = first.pre_translate(f32::from(digit) * DIGIT_PAGE[0], 0.0);
            for (bar, figure) in &bars.figures {
                // Not shared as stamps are: rounding each bar to a whole pixel would bend the digit.
                let segment = Segment::new(
                    format!("{}.{digit}.{bar}", name.get_ref()),
                    place.clone(),
                    Arc::clone(figure),
                    transform,
                );
                glass.add(Segment { tint: self.tint, ..segment }, reader)?;
            }
        }
        Ok(())
    }
}
