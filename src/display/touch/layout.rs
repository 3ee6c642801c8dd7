//! Where the glass and the buttons go on a touch screen: whichever way leaves the most glass. Lengths are in points.

use super::keys::{Group, Key, Keys, PILL, Part, Place};

/// Of plastic, around the glass and the plates.
const RIM: f32 = 4.0;
/// Of plate, around the buttons.
const PADDING: f32 = 3.0;
/// The buttons grow by as much of this as costs no glass.
const GROWTHS: [f32; 5] = [1.45, 1.3, 1.2, 1.1, 1.0];
const WIDEST_PILL: f32 = 92.0;
const TITLE: f32 = 38.0;
/// Its least height, and its greatest.
const PROMPT: [f32; 2] = [116.0, 270.0];
/// How much smaller than it should be read at a table may be drawn, so that all of it fits, or all of one side.
const WORTH_NOT_PANNING: [f32; 2] = [0.8, 0.85];

/// What is to be seen through the window.
#[derive(Clone, Copy)]
pub(super) struct Subject {
    /// Its height over its width.
    pub(super) shape: f32,
    /// The width at which it can be read, if it is a table that the player can move about.
    pub(super) readable_width: Option<f32>,
}

pub(super) struct Layout {
    pub(super) window: Place,
    /// That of all the glass at first, which may be more than the window's.
    pub(super) glass_width: f32,
    pub(super) prompt: Option<Place>,
    pub(super) title: Option<Place>,
    pub(super) speaker: Option<Place>,
    pub(super) plates: Vec<Place>,
    pub(super) parts: Vec<(Place, Part)>,
}

/// The buttons in their places, and the room that they leave.
struct Deck {
    plates: Vec<Place>,
    buttons: Group,
    free: Place,
}

impl Subject {
    fn width_in(self, [width, height]: [f32; 2]) -> f32 {
        let (whole, one_side) = (width.min(height / self.shape), width.max(height / self.shape));
        match self.readable_width.filter(|readable| whole < WORTH_NOT_PANNING[0] * readable) {
            Some(readable) if one_side < WORTH_NOT_PANNING[1] * readable => readable,
            Some(readable) => one_side.min(readable),
            None => whole,
        }
    }

    /// Where lines of text are wider than the room, some of it is kept for the prompt.
    fn has_a_prompt_in(self, [.., width, height]: Place) -> bool {
        self.readable_width.is_some() && height > width && height > 3.0 * PROMPT[0]
    }

    /// The width of the glass, and the size of the window.
    fn fitted_to(self, free: Place) -> (f32, [f32; 2]) {
        let room = [free[2], free[3] - if self.has_a_prompt_in(free) { PROMPT[0] + RIM } else { 0.0 }];
        let width = self.width_in(room);
        (width, [room[0].min(width), room[1].min(width * self.shape)])
    }

    fn glass_beside(self, deck: &Deck) -> f32 {
        self.fitted_to(deck.free).1.iter().product()
    }
}

impl Layout {
    /// `None` if there is no room for the buttons at their least size.
    pub(super) fn best(keys: &Keys, subject: Subject, room: [f32; 2]) -> Option<Self> {
        let is_roomy = |deck: &Deck| deck.free[2].min(deck.free[3]) >= 0.3 * room[0].min(room[1]);
        // A table is played on its glass, so the room that that does not need is the prompt's.
        let growths = GROWTHS.into_iter().filter(|&growth| growth == 1.0 || subject.readable_width.is_none());
        let decks = growths.flat_map(|growth| [below(keys, room, growth), beside(keys, room, growth)]);
        let decks = Vec::from_iter(decks.flatten().filter(is_roomy));
        let most = decks.iter().map(|deck| subject.glass_beside(deck)).fold(0.0, f32::max);
        let chosen = decks.into_iter().find(|deck| subject.glass_beside(deck) >= 0.99 * most)?;
        Some(Self::around(chosen, subject))
    }

    fn around(Deck { plates, buttons, free }: Deck, subject: Subject) -> Self {
        let ([left, top, width, height], (glass_width, size)) = (free, subject.fitted_to(free));
        let mut spare = height - size[1];
        let prompt = subject.has_a_prompt_in(free).then(|| {
            let tall = (spare - RIM - if spare > 2.0 * PROMPT[0] { TITLE } else { 0.0 }).min(PROMPT[1]);
            spare -= tall + RIM;
            [left, top + height - tall, width, tall]
        });
        let above = if spare >= TITLE - 0.5 { (spare / 2.0).max(TITLE).min(spare) } else { spare / 2.0 };
        let window = [left + (width - size[0]) / 2.0, top + above, size[0], size[1]];
        let band = above.min(2.0 * TITLE);
        let title = (above >= TITLE - 0.5).then_some([left, window[1] - band - RIM / 2.0, width, band]);
        let speaker = (spare - above >= TITLE).then_some([left, window[1] + size[1], width, spare - above]);
        Self { window, glass_width, prompt, title, speaker, plates, parts: buttons.parts }
    }

    pub(super) fn scaled(mut self, by: f32) -> Self {
        let places = [&mut self.prompt, &mut self.title, &mut self.speaker].into_iter().flatten();
        let places =
            places.chain([&mut self.window]).chain(&mut self.plates).chain(self.parts.iter_mut().map(|it| &mut it.0));
        places.for_each(|place| *place = place.map(|length| length * by));
        Self { glass_width: self.glass_width * by, ..self }
    }
}

/// In as few rows as fit `width`, and as even as can be.
fn pills(keys: &[Key], width: f32, growth: f32) -> Group {
    let least = PILL.map(|side| side * growth.min(1.1));
    let rows = keys.len().div_ceil(((width / least[0] + 0.01) as usize).max(1));
    let columns = keys.len().div_ceil(rows.max(1));
    let size = [(width / columns as f32).clamp(least[0], WIDEST_PILL), least[1]];
    Group::grid(keys.iter().map(|key| Group::of(Part::Pill(key.clone()), size)), columns)
}

/// On one plate under the glass. The small buttons are between the thumbs if they fit there, and otherwise above them.
fn below(keys: &Keys, [width, height]: [f32; 2], growth: f32) -> Option<Deck> {
    let ([left, right], small) = (keys.thumbs(false).map(|group| group.scaled(growth)), keys.small());
    let edge = RIM + PADDING + 10.0 * (growth - 0.7);
    let between = width - 2.0 * edge - left.size[0] - right.size[0];
    let thumbs = left.size[1].max(right.size[1]);
    let inside = Some(pills(&small, between, growth)).filter(|it| it.size[0] <= between && it.size[1] <= thumbs);
    let (above, pills) = match inside {
        Some(pills) => (0.0, pills),
        None => Some(pills(&small, width - 2.0 * edge, growth)).map(|pills| (pills.size[1], pills))?,
    };
    let padding = PADDING + 24.0 * (growth - 1.0);
    let tall = above + thumbs + 2.0 * padding;
    let (top, mut buttons) = (height - RIM - tall, Group::default());
    let level = |group: &Group| top + padding + above + (thumbs - group.size[1]) / 2.0;
    let places = [
        match above > 0.0 {
            true => [(width - pills.size[0]) / 2.0, top + padding],
            false => [edge + left.size[0] + (between - pills.size[0]) / 2.0, level(&pills)],
        },
        [edge, level(&left)],
        [width - edge - right.size[0], level(&right)],
    ];
    [pills, left, right].into_iter().zip(places).for_each(|(group, at)| buttons.add(group, at));
    let (plate, free) = ([RIM, top, width - 2.0 * RIM, tall], [RIM, RIM, width - 2.0 * RIM, top - 2.0 * RIM]);
    (between >= 0.0).then_some(Deck { plates: vec![plate], buttons, free })
}

/// On a plate at each side of the glass, with the small buttons shared between their tops.
fn beside(keys: &Keys, [width, height]: [f32; 2], growth: f32) -> Option<Deck> {
    let (thumbs, small) = (keys.thumbs(true).map(|group| group.scaled(growth)), keys.small());
    let room = height - 2.0 * (RIM + PADDING);
    let column = |thumb: &Group, small: &[Key]| {
        let widths = (1..=small.len().max(1)).map(|count| thumb.size[0].max(count as f32 * PILL[0] * growth.min(1.1)));
        let pills = widths.map(|width| pills(small, width, growth)).find(|it| it.size[1] + thumb.size[1] <= room)?;
        Some((pills.size[0].max(thumb.size[0]), pills))
    };
    let splits = (0..=small.len()).filter_map(|count| {
        let columns = [column(&thumbs[0], &small[..count])?, column(&thumbs[1], &small[count..])?];
        let taken: f32 = columns.iter().map(|(width, _)| if *width > 0.0 { width + RIM } else { 0.0 }).sum();
        Some((taken as usize, (2 * count + 1).abs_diff(small.len()), columns))
    });
    let (.., columns) = splits.min_by_key(|&(taken, unevenness, _)| (taken, unevenness))?;
    let mut deck =
        Deck { plates: Vec::new(), buttons: Group::default(), free: [RIM, RIM, width - 2.0 * RIM, height - 2.0 * RIM] };
    for (side, ((wide, pills), thumb)) in columns.into_iter().zip(thumbs).enumerate().filter(|(_, it)| it.0.0 > 0.0) {
        let wide = wide + 2.0 * PADDING;
        let left = if side == 0 { RIM } else { width - RIM - wide };
        // A thumb rests a little below the middle.
        let highest = RIM + PADDING + pills.size[1];
        let top = (0.64 * height - thumb.size[1] / 2.0).min(height - RIM - PADDING - thumb.size[1]).max(highest);
        let places = [
            [left + (wide - pills.size[0]) / 2.0, RIM + PADDING + (top - highest).min(8.0)],
            [left + (wide - thumb.size[0]) / 2.0, top],
        ];
        [pills, thumb].into_iter().zip(places).for_each(|(group, at)| deck.buttons.add(group, at));
        deck.plates.push([left, RIM, wide, height - 2.0 * RIM]);
        deck.free[0] += if side == 0 { wide + RIM } else { 0.0 };
        deck.free[2] -= wide + RIM;
    }
    Some(deck)
}
