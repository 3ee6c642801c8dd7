//! The shell around the screens: one of the console's, in the cartridge's colours, or its own.

use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};
use resvg::tiny_skia::{Size, Transform};
use toml::Spanned;

use super::figure::share_of_page;
use super::layout::{Layout, Surface};
use super::title;
use crate::cartridge::geometry::{fit, size};
use crate::cartridge::manifest::entries::BezelEntry;
use crate::cartridge::svg::{SHOW_EVERYTHING, SvgFile};
use crate::cartridge::{Reader, Shape, Source, beside};
use crate::diagnostics::{Fault, Findings, case, spelling};
use crate::formats::colour::Colour;
use crate::formats::toml_file::TomlFile;

static BEZELS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/sprites/bezels");
const LAYOUT: &str = "bezel.toml";
const USUAL: &str = "wide";
const NONE: &str = "none";
/// With no shell, the glass is scaled to fit this.
const BARE_ROOM: [u32; 2] = [1280, 960];
const DARK_PRINT: Colour = Colour(0x1E_2B26);
const LIGHT_PRINT: Colour = Colour(0xF3_EFE2);

#[derive(Default)]
pub(crate) struct Bezel {
    pub(crate) layout: Layout,
    /// The shell and what is printed on it, back to front. Empty if there is no shell.
    pub(crate) body: Vec<Shape>,
    /// The part of the body's first shape that hides all the rest of it inside the screens, if that is known.
    pub(crate) glass: Option<Shape>,
    /// What lies over the lit screens: the surround's shadow, and glare.
    pub(crate) cover: Vec<Shape>,
    /// Every look of every button, by id.
    pub(crate) button_looks: BTreeMap<String, Shape>,
    /// The card of keys that a cartridge's own bezel may have. It is in pieces, so that it costs little memory.
    pub(crate) keys_card: Vec<Shape>,
}

impl Bezel {
    pub(super) fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let (manifest, choice) = (reader.manifest, &reader.manifest.bezel);
        if let Some(handheld) = manifest.handheld {
            return handheld.shell().ok_or_else(|| Fault::in_file(&manifest.file.label, "its shell cannot be drawn"));
        }
        let name = choice.name.as_ref().map_or(USUAL.to_owned(), |name| case::fold(name.get_ref().trim()));
        let mut bezel = match (&choice.name, &choice.layout, BEZELS.dirs().find(|folder| *folder.path() == *name)) {
            (Some(_), Some(layout), _) => {
                return Err(manifest.fault(layout, "give the bezel a `name` or a `layout`, not both"));
            }
            (_, Some(layout), _) => Self::assemble(reader.file(layout)?, true, reader)?,
            (_, _, Some(folder)) => {
                let (source, findings) = (&Source::embedded(folder)?, &mut Findings::default());
                Self::assemble(LAYOUT, false, &mut Reader::new(source, manifest, findings))?
            }
            (Some(written), ..) if name != NONE => {
                let known = BEZELS.dirs().filter_map(|folder| folder.path().to_str()).chain([NONE]);
                return Err(manifest.fault(written, spelling::unknown("bezel", written.get_ref(), known)));
            }
            _ => return Ok(Self::bare(["main".to_owned()], reader)),
        };
        bezel.layout.table = choice.table.unwrap_or(bezel.layout.table);
        if let Some(faceplate) = &choice.faceplate {
            let svg = |reader: &mut Reader<'_>| SvgFile::read(reader.source, reader.file(faceplate)?);
            bezel.body.extend(reader.attempt(|reader| charged(&svg(reader)?, "", reader)));
        }
        // A faceplate is taken to have the title on it.
        let title = choice.title.as_ref().or(choice.faceplate.is_none().then_some(manifest.title.get_ref()));
        if let (Some(title), Some(area)) = (title, bezel.layout.title) {
            let svg = title::draw(title, area, bezel.layout.size, choice.print_on(bezel.layout.title_on));
            bezel.body.push(SvgFile::new("", manifest.file.label.clone(), &svg).whole("", reader)?);
        }
        Ok(bezel)
    }

    /// Stands in for a bezel that failed to load. It has whatever screens the manifest speaks of.
    pub(super) fn stand_in(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let screens: Vec<String> = reader.manifest.screens.keys().map(|name| name.get_ref().clone()).collect();
        Ok(if screens.is_empty() { Self::bare(["main".to_owned()], reader) } else { Self::bare(screens, reader) })
    }

    fn bare(screens: impl IntoIterator<Item = String>, reader: &Reader<'_>) -> Self {
        Self { layout: Layout::bare(screens.into_iter(), reader.manifest.bezel.table), ..Self::default() }
    }

    /// With no shell, the picture takes the shape of the glass.
    pub(super) fn shrink_to(&mut self, page: Size) {
        if let ([], [screen]) = (&self.body[..], &mut self.layout.screens[..]) {
            let scale = fit(page, size(BARE_ROOM[0], BARE_ROOM[1])).sx;
            let [width, height] = [page.width(), page.height()].map(|side| ((side * scale).round() as u16).max(1));
            (self.layout.size, screen.area) = ([width, height], [0, 0, width, height]);
        }
    }

    fn assemble(name: &str, is_own: bool, reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let (layout, file) = Layout::read(reader.source, name, reader.findings)?;
        let svg = |written: &Spanned<String>, reader: &Reader<'_>| {
            let path = beside(name, written.get_ref());
            reader.source.require(&path).map_err(|cause| file.fault(written, cause))?;
            SvgFile::read(reader.source, &path)
        };
        let art = layout.art.as_ref().ok_or_else(|| Fault::in_file(&file.label, "the key `art` is missing"))?;
        let (art, colours) = (svg(art, reader)?, reader.manifest.bezel.style_sheet());
        let parse = |svg: &SvgFile, css: &str, reader: &mut Reader<'_>| {
            if is_own { charged(svg, css, reader) } else { svg.whole_as_it_is(css, reader) }
        };
        // A button's sunk look is hidden under its raised one.
        let everything = parse(&art, &format!("{SHOW_EVERYTHING} {colours}"), reader)?;
        let button_looks = looks(&layout, &file, &everything)?;
        let cover = everything.find("cover").map(|cover| cover.children()).unwrap_or_default();
        let body = match everything.find("body").filter(|_| !is_own) {
            Some(body) => body,
            None => {
                let ids = button_looks.keys().map(String::as_str).chain(["cover"]);
                let hidden: String = ids.map(|id| format!("[id='{id}'] {{ display: none !important }} ")).collect();
                parse(&art, &format!("{hidden}{colours}"), reader)?.on_page(everything.page())
            }
        };
        let cards =
            layout.cards.as_ref().map(|cards| parse(&svg(cards, reader)?, SHOW_EVERYTHING, reader)).transpose()?;
        let keys_card = cards.and_then(|cards| cards.find("keys")).map(|card| card.children()).unwrap_or_default();
        let glass = body.find("glass").filter(|_| !is_own);
        let bezel = Self { layout, body: vec![body], glass, cover, button_looks, keys_card };
        if is_own {
            let pieces = bezel.cover.iter().chain(bezel.button_looks.values()).chain(&bezel.keys_card);
            // Each is kept in full colour, which is four times a mask.
            let area: f32 = pieces.map(|piece| share_of_page(piece.bounds(Transform::identity()), piece.page())).sum();
            reader.allowed.mask_area.spend(4.0 * f64::from(area)).map_err(|cause| Fault::in_file(&art.label, cause))?;
        }
        Ok(bezel)
    }
}

fn looks(layout: &Layout, file: &TomlFile, shell: &Shape) -> Result<BTreeMap<String, Shape>, Fault> {
    let ids = layout.buttons.iter().flat_map(|place| [&place.raised, &place.sunk]).flatten();
    ids.map(|id| {
        let missing = || file.fault(id, format!("nothing in the bezel's art has the id `{}`", id.get_ref()));
        // It is written into a style sheet.
        let look =
            shell.find(id.get_ref()).filter(|_| !id.get_ref().is_empty() && !id.get_ref().contains(['\'', '{', '}']));
        Ok((id.get_ref().clone(), look.ok_or_else(missing)?))
    })
    .collect()
}

fn charged(svg: &SvgFile, css: &str, reader: &mut Reader<'_>) -> Result<Shape, Fault> {
    let whole = svg.whole(css, reader)?;
    svg.charge(&whole, reader).map(|()| whole)
}

impl BezelEntry {
    /// A rule for each colour that is set, and for the print that must stand out from it.
    fn style_sheet(&self) -> String {
        let rules = [
            ("plastic", "fill", self.plastic),
            ("plate", "fill", self.plate),
            ("action", "fill", self.action),
            ("print", "stroke", self.print.or(self.plate).map(|_| self.print_on(Surface::Plate))),
            ("print-on-plastic", "stroke", self.plastic.map(|_| self.print_on(Surface::Plastic))),
        ];
        rules
            .into_iter()
            .filter_map(|(class, property, colour)| Some(format!(".{class} {{ {property}: {} !important }} ", colour?)))
            .collect()
    }

    fn print_on(&self, surface: Surface) -> Colour {
        match surface {
            Surface::Plate => {
                self.print.unwrap_or(if self.plate.is_some_and(Colour::is_dark) { LIGHT_PRINT } else { DARK_PRINT })
            }
            Surface::Plastic if self.plastic.is_none_or(Colour::is_dark) => LIGHT_PRINT,
            Surface::Plastic => DARK_PRINT,
        }
    }
}
