//! Reads a `.lay` file into its views.

use std::collections::HashMap;
use std::sync::Arc;

use resvg::tiny_skia::{Rect, Transform};
use resvg::usvg::roxmltree::Node;

use super::element::{self, bounds, orientation, tint};
use super::scope::Scope;
use super::view::{Blend, Content, Element, Item, Key, State, View, bounds_of, filling, stretching};
use crate::cartridge::allowance::Allowances;
use crate::cartridge::svg::weigh_xml;
use crate::cartridge::{Handheld, Source, enclosing};
use crate::diagnostics::{Fault, case, spelling, terminal};
use crate::formats::xml::XmlText;
use crate::machine::{Button, Seat};

const MOST_VIEWS: usize = 64;
const MOST_ITEMS: usize = 4096;
const MOST_COLLECTIONS: usize = 32;
const LONGEST_NAME: usize = 80;
/// Of the names that a mistyped one is compared with.
const MOST_SUGGESTED: usize = 512;
/// Of a view's sides, one to the other.
const MOST_OBLONG: f32 = 64.0;

/// What the top of the file defines.
struct Definitions<'a, 'd, 't> {
    handheld: &'a Handheld,
    elements: HashMap<String, Result<Arc<Element>, Fault>>,
    groups: HashMap<String, Node<'d, 't>>,
}

/// In the older form an item's tag says how deep it lies. These are in the usual order, from the back.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    InOrder,
    Overlay,
    Backdrop,
    Bezel,
    Panel,
    Marquee,
}

/// The items of a view so far.
#[derive(Default)]
struct Contents {
    /// Each with whether it says how it blends.
    items: Vec<(Layer, Item, bool)>,
    collections: Vec<(String, bool)>,
    /// The groups that are being placed.
    open: Vec<String>,
}

/// A fault in a view costs only that view, and one in an element only the views that show it.
pub(super) fn read(files: &Source, name: &str, handheld: &Handheld) -> Result<Vec<Result<View, Fault>>, Fault> {
    let (label, allowed) = (files.label(name), &mut Allowances::default());
    let xml = XmlText::decode(&label, &files.read(name)?)?;
    weigh_xml(&xml, &label, allowed)?;
    let document = allowed.memory.confine(&label, || xml.parse(&xml.text, &label, "XML"))??;
    let (root, mut scope) = (document.root_element(), Scope::new(&xml, &label, handheld));
    if !root.has_tag_name("mamelayout") {
        return Err(scope.fault(root, "this is not a layout, which starts with `<mamelayout version=\"2\">`"));
    }
    let mut defined = Definitions { handheld, elements: HashMap::new(), groups: HashMap::new() };
    scope.walk(root, &mut |scope, node| {
        if node.has_tag_name("element") {
            let element = match element::read(scope, node, name) {
                Err(fault) if scope.is_exhausted() => return Err(fault),
                element => element.map(Arc::new),
            };
            defined.elements.entry(scope.required(node, "name")?).or_insert(element);
        } else if node.has_tag_name("group") {
            defined.groups.entry(scope.required(node, "name")?).or_insert(node);
        }
        Ok(())
    })?;
    let mut views = Vec::new();
    for node in root.children().filter(|node| node.has_tag_name("view")) {
        if views.len() == MOST_VIEWS {
            return Err(scope.fault(node, format!("a layout has at most {MOST_VIEWS} views")));
        }
        match scope.inside(node, |scope| defined.view(scope, node)) {
            Err(fault) if scope.is_exhausted() => return Err(fault),
            view => views.push(view),
        }
    }
    if views.is_empty() { Err(scope.fault(root, "the layout has no `view`")) } else { Ok(views) }
}

impl<'d, 't> Definitions<'_, 'd, 't> {
    fn view(&self, scope: &mut Scope<'_>, node: Node<'d, 't>) -> Result<View, Fault> {
        let (name, mut contents) = (shortened(&scope.required(node, "name")?), Contents::default());
        let extent = self.gather(scope, node, &mut contents)?;
        let is_fit = |page: &Rect| (1.0 / MOST_OBLONG..=MOST_OBLONG).contains(&(page.width() / page.height()));
        let unfit =
            || scope.fault(node, format!("this view is empty, or over {MOST_OBLONG} times as long as it is wide"));
        let page = bounds(scope, node)?.or(extent).filter(is_fit).ok_or_else(unfit)?;
        let Contents { mut items, collections, .. } = contents;
        let count = |wanted: Layer| items.iter().filter(|(layer, ..)| *layer == wanted).count();
        let is_backlit = count(Layer::Backdrop) > 1 && count(Layer::Overlay) == 0;
        for (layer, item, has_a_blend) in &mut items {
            item.place = item.place.post_concat(stretching(page));
            if if is_backlit { item.is_a_screen() && !*has_a_blend } else { *layer == Layer::Backdrop } {
                item.blend = Blend::Add;
            }
        }
        items.sort_by_key(|&(layer, ..)| (!is_backlit || layer != Layer::Backdrop, layer));
        let items = items.into_iter().map(|(_, item, _)| item).collect();
        Ok(View { name, location: scope.locate(node), aspect: page.width() / page.height(), items, collections })
    }

    /// Adds the items in `parent`, and gives the box around those that show at first.
    fn gather(&self, scope: &mut Scope<'_>, parent: Node<'d, 't>, to: &mut Contents) -> Result<Option<Rect>, Fault> {
        let mut extent = None;
        scope.walk(parent, &mut |scope, node| {
            let added = match node.tag_name().name() {
                "group" => self.group(scope, node, to)?,
                "collection" => self.collection(scope, node, to)?,
                "screen" | "element" => self.item(scope, node, Layer::InOrder, to)?,
                "overlay" => self.item(scope, node, Layer::Overlay, to)?,
                "backdrop" => self.item(scope, node, Layer::Backdrop, to)?,
                "bezel" => self.item(scope, node, Layer::Bezel, to)?,
                "cpanel" => self.item(scope, node, Layer::Panel, to)?,
                "marquee" => self.item(scope, node, Layer::Marquee, to)?,
                _ => None,
            };
            extent = enclosing(extent.into_iter().chain(added));
            Ok(())
        })?;
        Ok(extent)
    }

    fn group(&self, scope: &mut Scope<'_>, node: Node<'d, 't>, to: &mut Contents) -> Result<Option<Rect>, Fault> {
        let (name, first) = (scope.required(node, "ref")?, to.items.len());
        let group = *self.groups.get(&name).ok_or_else(|| scope.fault(node, unknown("group", &name, &self.groups)))?;
        if to.open.contains(&name) {
            return Err(scope.fault(node, format!("the group `{name:.LONGEST_NAME$}` is inside itself")));
        }
        to.open.push(name);
        let own = scope.inside(node, |scope| {
            let extent = self.gather(scope, group, to)?;
            Ok(bounds(scope, group)?.or(extent))
        })?;
        to.open.pop();
        let (Some(own), turn, colour) = (own, orientation(scope, node)?, tint(scope, node)?) else { return Ok(None) };
        let on_its_side = Rect::from_xywh(own.x(), own.y(), own.height(), own.width()).filter(|_| turn.has_skew());
        let room = bounds(scope, node)?.or(on_its_side).unwrap_or(own);
        for (_, item, _) in &mut to.items[first..] {
            item.place = filling(room).pre_concat(turn).pre_concat(stretching(own)).pre_concat(item.place);
            item.tint = std::array::from_fn(|channel| item.tint[channel] * colour[channel]);
        }
        Ok(Some(room))
    }

    fn collection(&self, scope: &mut Scope<'_>, node: Node<'d, 't>, to: &mut Contents) -> Result<Option<Rect>, Fault> {
        let (name, first) = (shortened(&scope.required(node, "name")?), to.items.len());
        let number = to.collections.iter().position(|(known, _)| *known == name).unwrap_or(to.collections.len());
        if number == MOST_COLLECTIONS {
            return Err(scope.fault(node, format!("a view has at most {MOST_COLLECTIONS} collections")));
        } else if number == to.collections.len() {
            to.collections.push((name, scope.flag(node, "visible")?.unwrap_or(true)));
        }
        let extent = scope.inside(node, |scope| self.gather(scope, node, to))?;
        to.items[first..].iter_mut().for_each(|(_, item, _)| item.collections |= 1 << number);
        Ok(extent.filter(|_| to.collections[number].1))
    }

    fn item(
        &self,
        scope: &Scope<'_>,
        node: Node<'_, '_>,
        layer: Layer,
        to: &mut Contents,
    ) -> Result<Option<Rect>, Fault> {
        if to.items.len() == MOST_ITEMS {
            return Err(scope.fault(node, "a view has at most 4,096 items"));
        }
        let input = scope.text(node, "inputtag")?.zip(scope.integer(node, "inputmask")?);
        let button = input.as_ref().and_then(|(tag, mask)| self.button(tag, *mask));
        let (content, usual_state) = if node.has_tag_name("screen") {
            (Content::Screen(self.screen(scope, node)?), 0)
        } else {
            let name = scope.required(node, if node.has_attribute("element") { "element" } else { "ref" })?;
            let lacking = || scope.fault(node, unknown("element", &name, &self.elements));
            let element = self.elements.get(&name).ok_or_else(lacking)?.as_ref().map_err(Fault::clone)?;
            (Content::Element(Arc::clone(element)), element.usual_state)
        };
        let state = match (scope.text(node, "name")?.filter(|name| !name.is_empty()), button) {
            _ if node.has_tag_name("screen") => State::Fixed(0),
            (Some(name), _) if self.handheld.has_the_segment(&name) => State::Segment(name),
            (None, Some(button)) => State::Button(button),
            (None, None) if input.is_some() => State::Fixed(0),
            _ => State::Fixed(usual_state),
        };
        let blend = match scope.text(node, "blend")?.map(|blend| case::fold(&blend)).as_deref() {
            None if layer == Layer::Overlay => Blend::Multiply,
            None | Some("alpha") => Blend::Alpha,
            Some("multiply") => Blend::Multiply,
            Some("add") => Blend::Add,
            Some("none") => Blend::None,
            Some(other) => {
                return Err(scope.fault(node, spelling::unknown("blend", other, ["alpha", "multiply", "add", "none"])));
            }
        };
        let place = bounds(scope, node)?.map_or(Transform::identity(), filling).pre_concat(orientation(scope, node)?);
        let item = Item { content, place, tint: tint(scope, node)?, blend, button, state, collections: 0 };
        to.items.push((layer, item, node.has_attribute("blend")));
        Ok(bounds_of(place))
    }

    fn screen(&self, scope: &Scope<'_>, node: Node<'_, '_>) -> Result<usize, Fault> {
        let tags = Vec::from_iter(self.handheld.screens.iter().map(|screen| screen.file.replace('-', "_")));
        if let Some(tag) = scope.text(node, "tag")? {
            let found = tags.iter().position(|known| case::same(known, tag.trim_start_matches(':')));
            return found
                .ok_or_else(|| scope.fault(node, spelling::unknown("screen", &tag, tags.iter().map(|it| &**it))));
        }
        let index = scope.integer(node, "index")?.unwrap_or(0);
        let lacking = || scope.fault(node, format!("there is no screen {index}; this handheld has {}", tags.len()));
        usize::try_from(index).ok().filter(|&index| index < tags.len()).ok_or_else(lacking)
    }

    fn button(&self, tag: &str, mask: i64) -> Option<Key> {
        let is_it = |port_and_bit: (&str, &str)| {
            case::same(port_and_bit.0, tag.trim_start_matches(':'))
                && port_and_bit.1.parse::<i64>().is_ok_and(|bit| bit & mask != 0)
        };
        let button = self.handheld.buttons.iter().find(|button| button.mame.split_once('/').is_some_and(is_it))?;
        let is_shared = self.handheld.buttons.iter().any(|other| other.player.is_some() && other.role == button.role);
        let seat = is_shared.then_some(if button.player.is_some() { Seat::SECOND } else { Seat::FIRST });
        Some((seat, Button::fixed_or_own(&button.name()).ok()?))
    }
}

fn unknown<T>(what: &str, name: &str, known: &HashMap<String, T>) -> String {
    let mut known = Vec::from_iter(known.keys().map(String::as_str));
    known.sort_unstable();
    spelling::unknown(
        what,
        &shortened(name),
        known.into_iter().filter(|it| it.len() <= LONGEST_NAME).take(MOST_SUGGESTED),
    )
}

fn shortened(name: &str) -> String {
    terminal::one_line(&format!("{name:.LONGEST_NAME$}"))
}
