//! Estimates the work of drawing a shape without drawing it, so that the same cartridge is
//! accepted or refused on every machine. The unit is about a millisecond on a million pixels.

use resvg::tiny_skia::{Rect, Size, Transform};
use resvg::usvg::filtra_types::Primitive;
use resvg::usvg::{Group, Image, ImageKind, Node, Opacity, Paint, Path};

use super::Shape;
use crate::cartridge::allowance::Allowance;
use crate::cartridge::bitmap;

// For each screenful, as measured on a 2 GHz core.
const FLAT: f64 = 1.0;
const TRANSLUCENT: f64 = 10.0;
const GRADIENT: f64 = 28.0;
const PATTERN: f64 = 170.0;
const LAYER: f64 = 17.0;
const FILTER_STEP: f64 = 12.0;
const BITMAP: f64 = 120.0;
/// For each million pixels of a bitmap, which is decoded whenever it is drawn.
const DECODING: f64 = 15.0;
const DECODING_WEBP: f64 = 100.0;
/// For each megabyte of its file, if that comes to more.
const FILE: f64 = 5.0;
const CURVE: f64 = 0.003;
/// For an outline as long as the screen is wide.
const OUTLINE: f64 = 0.05;
/// Layers inside layers are all in memory at once.
const MOST_SCREENS_OPEN: f64 = 24.0;
/// The rasteriser's arithmetic breaks down far beyond this.
const FURTHEST_SCREENS: f32 = 1000.0;

/// Why a shape is refused.
pub(in crate::cartridge) struct Excess {
    pub(in crate::cartridge) cause: &'static str,
    /// The last id that was met, which is the guilty element's or one just before it.
    pub(super) near_id: String,
}

impl Shape {
    /// Charges for drawing the shape under `view`, on a screen of size `screen`.
    pub(in crate::cartridge) fn charge(
        &self,
        view: Transform,
        screen: Size,
        allowed: &mut Allowance,
    ) -> Result<(), Excess> {
        let view = view.post_scale(1.0 / screen.width(), 1.0 / screen.height());
        let (setting, mut estimate) = (self.setting(view), Estimate::new(allowed));
        // Curves are counted first, since even measuring a shape takes time.
        let charged = estimate.curves(setting.nodes).and_then(|()| {
            estimate.canvas = self.bounds(view).map_or(0.0, area).min(1.0);
            estimate.nodes(setting.nodes, setting.transform)?;
            setting.confining.iter().try_for_each(|&(group, transform)| estimate.confinement(group, transform))
        });
        charged.map_err(|cause| Excess { cause, near_id: estimate.near_id })
    }

    /// Charges for measuring a shape whose size on the screen is not yet known.
    pub(in crate::cartridge) fn charge_for_curves(&self, allowed: &mut Allowance) -> Result<(), &'static str> {
        Estimate::new(allowed).curves(self.setting(Transform::identity()).nodes)
    }
}

/// Works in screens: a transform takes a node to a screen that is 1 by 1.
struct Estimate<'a> {
    allowed: &'a mut Allowance,
    /// The area being drawn on.
    canvas: f64,
    open: f64,
    near_id: String,
}

type Charged = Result<(), &'static str>;

impl<'a> Estimate<'a> {
    fn new(allowed: &'a mut Allowance) -> Self {
        Self { allowed, canvas: 1.0, open: 0.0, near_id: String::new() }
    }

    fn meet<'n>(&mut self, node: &'n Node) -> &'n Node {
        if !node.id().is_empty() {
            node.id().clone_into(&mut self.near_id);
        }
        node
    }

    fn curves(&mut self, nodes: &[Node]) -> Charged {
        nodes.iter().try_for_each(|node| match self.meet(node) {
            Node::Group(group) => self.curves(group.children()),
            Node::Text(text) => self.curves(text.flattened().children()),
            Node::Path(path) => self.allowed.spend(CURVE * path.data().len() as f64),
            Node::Image(_) => Ok(()),
        })
    }

    fn nodes(&mut self, nodes: &[Node], transform: Transform) -> Charged {
        nodes.iter().try_for_each(|node| match self.meet(node) {
            Node::Group(group) => self.group(group, transform),
            Node::Text(text) => self.group(text.flattened(), transform),
            Node::Path(path) => self.path(path, transform),
            Node::Image(image) => self.image(image, transform),
        })
    }

    fn image(&mut self, image: &Image, transform: Transform) -> Charged {
        let pixels = f64::from(image.size().width() * image.size().height());
        let (file, decoding) = match image.kind() {
            // A photo that is turned upright.
            ImageKind::SVG(drawing) => {
                return self.on_a_layer(self.canvas, |estimate| estimate.nodes(drawing.root().children(), transform));
            }
            // One in a font says its size apart from its file.
            ImageKind::PNG(file) => (file, DECODING * bitmap::png_pixels(file).unwrap_or_default().max(pixels)),
            ImageKind::JPEG(file) | ImageKind::GIF(file) => (file, DECODING * pixels),
            ImageKind::WEBP(file) => (file, DECODING_WEBP * pixels),
        };
        let covered = image.bounding_box().transform(transform).map_or(0.0, area).min(self.canvas);
        self.allowed.spend(decoding.max(FILE * file.len() as f64) / 1e6 + BITMAP * covered)
    }

    /// The contents of a clip, mask, pattern or filter.
    fn root(&mut self, root: &Group, transform: Transform) -> Charged {
        self.allowed.spend(CURVE)?;
        self.curves(root.children())?;
        self.nodes(root.children(), transform)
    }

    fn on_a_layer(&mut self, size: f64, work: impl FnOnce(&mut Self) -> Charged) -> Charged {
        let (canvas, open) = (self.canvas, self.open);
        (self.canvas, self.open) = (size, open + size);
        self.allowed.spend(if self.open > MOST_SCREENS_OPEN { f64::INFINITY } else { LAYER * size + CURVE })?;
        work(self)?;
        (self.canvas, self.open) = (canvas, open);
        Ok(())
    }

    fn group(&mut self, group: &Group, outside: Transform) -> Charged {
        let transform = outside.pre_concat(group.transform());
        if !group.should_isolate() {
            return self.nodes(group.children(), transform);
        }
        // resvg lets a filter reach two canvases beyond each edge.
        let most = self.canvas * if group.filters().is_empty() { 1.0 } else { 25.0 };
        let size = group
            .layer_bounding_box()
            .and_then(|layer| layer.to_rect().transform(transform))
            .map_or(0.0, area)
            .min(most);
        self.on_a_layer(size, |estimate| {
            estimate.nodes(group.children(), transform)?;
            estimate.filters(group, transform)?;
            estimate.confinement(group, transform)
        })
    }

    fn filters(&mut self, group: &Group, transform: Transform) -> Charged {
        let steps: Vec<&Primitive<Group>> =
            group.filters().iter().flat_map(|filter| filter.nodes()).map(|step| &step.primitive).collect();
        // A step's result may be kept until the last.
        if self.open + self.canvas * steps.len() as f64 / 2.0 > MOST_SCREENS_OPEN {
            return self.allowed.spend(f64::INFINITY);
        }
        let pixels = |length: f32| f64::from(length * 1000.0 * transform.get_scale().0).clamp(1.0, 1000.0);
        for step in steps {
            let passes = match step {
                Primitive::Morphology(shape) => pixels(shape.radius_x) * pixels(shape.radius_y) / 2.0,
                Primitive::ConvolveMatrix(shape) => shape.kernel.len() as f64,
                Primitive::Turbulence(noise) => 4.0 * f64::from(noise.num_octaves),
                Primitive::Image(image) => self.root(image, transform).map(|()| 1.0)?,
                Primitive::GaussianBlur(_) | Primitive::DropShadow(_) | Primitive::DisplacementMap(_) => 6.0,
                Primitive::DiffuseLighting(_) | Primitive::SpecularLighting(_) => 14.0,
                _ => 1.0,
            };
            self.allowed.spend(FILTER_STEP * passes.max(1.0) * self.canvas.max(1e-4))?;
        }
        Ok(())
    }

    fn confinement(&mut self, group: &Group, transform: Transform) -> Charged {
        let clips = std::iter::successors(group.clip_path(), |clip| clip.clip_path());
        let masks = std::iter::successors(group.mask(), |mask| mask.mask());
        let roots = clips
            .map(|clip| (clip.root(), transform.pre_concat(clip.transform())))
            .chain(masks.map(|mask| (mask.root(), transform)));
        let roots: Vec<(&Group, Transform)> = roots.collect();
        self.on_a_layer(self.canvas * roots.len() as f64, |estimate| {
            roots.into_iter().try_for_each(|(root, transform)| estimate.root(root, transform))
        })
    }

    fn path(&mut self, path: &Path, transform: Transform) -> Charged {
        let Some(bounds) = path.stroke_bounding_box().and_then(|bounds| bounds.transform(transform)) else {
            return Ok(());
        };
        if [bounds.left(), bounds.top(), bounds.right(), bounds.bottom()]
            .iter()
            .any(|edge| edge.abs() > FURTHEST_SCREENS)
        {
            return Err("a shape reaches more than 1,000 times the page's size beyond it");
        }
        let own_length: f64 = path.data().points().windows(2).map(|pair| f64::from(pair[0].distance(pair[1]))).sum();
        let (across, down) = transform.get_scale();
        let mut length = (own_length * f64::from(across.max(down))).min(path.data().points().len() as f64);
        if let Some(stroke) = path.stroke() {
            let dashes = stroke
                .dasharray()
                .map_or(0.0, |dashes| own_length * dashes.len() as f64 / f64::from(dashes.iter().sum::<f32>()));
            length = 3.0 * length
                + (dashes + path.data().len() as f64) * f64::from(stroke.width().get() * across.max(down)).min(1.0);
            self.allowed.spend(4.0 * CURVE * dashes)?;
        }
        // Edges that cross one another are sorted again on every row.
        self.allowed.spend(OUTLINE * length * (1.0 + length / 2000.0))?;
        let covered = area(bounds).min(self.canvas);
        let fill = path.fill().map(|fill| (fill.paint(), fill.opacity(), covered));
        // A thin outline paints little of its box.
        let stroke = path.stroke().map(|stroke| {
            let ribbon = own_length * f64::from(stroke.width().get() * across * down);
            (stroke.paint(), stroke.opacity(), covered.min(2.0 * ribbon))
        });
        for (paint, opacity, covered) in fill.into_iter().chain(stroke) {
            let rate = match paint {
                Paint::Color(_) if opacity == Opacity::ONE => FLAT,
                Paint::Color(_) => TRANSLUCENT,
                Paint::LinearGradient(gradient) => GRADIENT + gradient.stops().len() as f64,
                Paint::RadialGradient(gradient) => GRADIENT + gradient.stops().len() as f64,
                Paint::Pattern(pattern) => {
                    let (across, down) = transform.pre_concat(pattern.transform()).get_scale();
                    let tile = f64::from(pattern.rect().width() * across) * f64::from(pattern.rect().height() * down);
                    self.on_a_layer(tile, |estimate| {
                        estimate.root(pattern.root(), Transform::from_scale(across, down))
                    })?;
                    PATTERN
                }
            };
            self.allowed.spend(covered * rate)?;
        }
        Ok(())
    }
}

fn area(bounds: Rect) -> f64 {
    f64::from(bounds.width()) * f64::from(bounds.height())
}
