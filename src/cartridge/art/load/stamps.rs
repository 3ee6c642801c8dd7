//! Segments that repeat one drawing: stamps, and the bars of seven-segment digits.

use std::sync::Arc;

use resvg::tiny_skia::Transform;

use super::{Builder, Sheet};
use crate::cartridge::manifest::entries::{DigitsEntry, Key, StampEntry};
use crate::cartridge::svg::{Naming, SvgFile};
use crate::cartridge::{Figure, Reader, Segment};
use crate::diagnostics::{Fault, spelling};

const DIGIT: &str = include_str!("../../../../sprites/digits.svg");
/// The page of that drawing, whose width is the step from one digit to the next.
const DIGIT_PAGE: [f32; 2] = [70.0, 100.0];

impl StampEntry {
    pub(super) fn add(&self, name: &Key, builder: &mut Builder, reader: &mut Reader<'_>) -> Result<(), Fault> {
        let (figure, centred) = self.drawing(builder, reader)?;
        let glass = builder.glass(self.screen.as_ref(), name, reader)?;
        self.places.iter().enumerate().try_for_each(|(number, place)| {
            let ([x, y], scale) = (place.at.get_ref(), place.scale.map_or(1.0, |scale| scale.0));
            let placed = glass
                .units
                .pre_translate(x.0, y.0)
                .pre_rotate(place.turn.0)
                .pre_scale(if place.mirror { -scale } else { scale }, scale);
            let own_name = format!("{}.{}", name.get_ref(), place.name.clone().unwrap_or_else(|| number.to_string()));
            let location = reader.manifest.file.locate(place.at.span());
            let segment = Segment::new(own_name, location, Arc::clone(&figure), placed.pre_concat(centred));
            glass.add(Segment { tint: place.tint.or(self.tint), is_stamp: true, ..segment }, reader)
        })
    }

    /// The figure, and what puts its middle at the origin, in its own file's units.
    fn drawing(&self, builder: &mut Builder, reader: &mut Reader<'_>) -> Result<(Arc<Figure>, Transform), Fault> {
        let (figure, units) = match &self.shape {
            Some(shape) => {
                let sheet = builder.sheet(&self.art, reader)?;
                let unknown = || spelling::unknown("shape", shape.get_ref(), sheet.figures.keys().map(String::as_str));
                let figure = sheet.figures.get(shape.get_ref()).ok_or_else(|| reader.fault(shape, unknown()))?;
                (Arc::clone(figure), sheet.units)
            }
            None => {
                let parts =
                    SvgFile::read(reader.source, reader.file(&self.art)?)?.take_apart(Naming::Nothing, reader)?;
                let charged = parts.rest.charge_for_curves(&mut reader.allowed.effort);
                charged.map_err(|cause| reader.fault(&self.art, cause))?;
                (Arc::new(Figure::Drawn(vec![parts.rest])), parts.units)
            }
        };
        let to_units = units.invert().unwrap_or_default();
        let bounds = figure.bounds(to_units).ok_or_else(|| reader.fault(&self.art, "this stamp draws nothing"))?;
        let (x, y) = (bounds.left() + bounds.width() / 2.0, bounds.top() + bounds.height() / 2.0);
        Ok((figure, to_units.post_translate(-x, -y)))
    }
}

impl DigitsEntry {
    pub(super) fn add(&self, name: &Key, builder: &mut Builder, reader: &mut Reader<'_>) -> Result<(), Fault> {
        let bars = Sheet::read(&SvgFile::new("", "digits.svg".to_owned(), DIGIT), reader)?;
        let glass = builder.glass(self.screen.as_ref(), name, reader)?;
        let scale = self.height.0 / DIGIT_PAGE[1];
        let first = glass.units.pre_translate(self.at[0].0, self.at[1].0).pre_scale(scale, scale);
        let location = reader.manifest.file.locate(name.span());
        for digit in 0..self.places {
            let transform = first.pre_translate(f32::from(digit) * DIGIT_PAGE[0], 0.0);
            for (bar, figure) in &bars.figures {
                // Not shared as stamps are: rounding each bar to a whole pixel would bend the digit.
                let own_name = format!("{}.{digit}.{bar}", name.get_ref());
                let segment = Segment::new(own_name, location.clone(), Arc::clone(figure), transform);
                glass.add(Segment { tint: self.tint, ..segment }, reader)?;
            }
        }
        Ok(())
    }
}
