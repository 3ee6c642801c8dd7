//! The JSON that the hand page draws. `net/pages/sheet.d.ts` has its shape.

use serde_json::{Value, json};

use super::Seated;
use super::offer::Offer;
use crate::cores::tabletop::news::{Sitter, Step};
use crate::cores::tabletop::spread::{Chip, Icon, Tile};
use crate::cores::tabletop::{Popup, Presentation, palette};
use crate::language::{Argument, Message, message};

impl<G: Presentation> Seated<G> {
    pub(super) fn sheet_of(&self, step: &Step, offer: &Offer<'_, G>) -> Value {
        let groups = offer.spread.groups.iter().filter(|group| !group.tiles.is_empty()).map(|group| {
            let tiles = Value::from_iter(group.tiles.iter().map(|tile| self.tile(offer, tile)));
            json!({ "form": group.form, "title": self.say(&group.title), "tiles": tiles })
        });
        let seats = offer.spread.seats.iter().enumerate().filter_map(|(seat, it)| self.seat(step, offer, seat, it));
        let badge = self.seat.and_then(|seat| self.game().badge(offer.seen, seat));
        json!({
            "title": self.atlas().title,
            "step": step.number,
            "colours": badge.map(|badge| json!({ "ink": badge.ink, "pale": badge.pale })),
            "sitter": self.seat.and_then(|seat| self.seating.seats.get(seat)),
            "is_deciding": offer.is_deciding,
            "banner": self.say(&self.banner(step, offer)),
            "gauges": self.chips(&offer.spread.gauges),
            "seats": Value::from_iter(seats),
            "map": self.map(step, offer),
            "groups": Value::from_iter(groups),
            "choice": offer.choice,
            "back": offer.after_going_back(),
            "prompt": self.prompt(step, offer),
            "result": step.to_move.is_none().then(|| self.result(step, offer)),
        })
    }

    fn banner(&self, step: &Step, offer: &Offer<'_, G>) -> Message {
        match step.to_move {
            _ if offer.is_deciding => message!("site-your-turn"),
            Some(seat) => message!("phone-turn-of", name = self.name(offer.seen, seat)),
            None => message!("phone-game-over"),
        }
    }

    fn seat(&self, step: &Step, offer: &Offer<'_, G>, seat: usize, tile: &Tile) -> Option<Value> {
        let (badge, mut shown) = (self.game().badge(offer.seen, seat)?, self.tile(offer, tile));
        let caption = match self.seating.seats.get(seat)? {
            Sitter { bot: Some(_), .. } => message!("phone-seat-bot"),
            Sitter { has_resigned: true, .. } => message!("distant-seat-resigned"),
            Sitter { has_a_stand_in: true, .. } => message!("distant-seat-stand-in"),
            _ if self.seat == Some(seat) => message!("table-seat-you"),
            Sitter { wants_a_rematch: true, .. } => message!("phone-seat-rematch"),
            Sitter { is_taken: false, .. } => message!("distant-seat-invited"),
            Sitter { is_here: false, .. } => message!("distant-seat-away"),
            _ => Message::default(),
        };
        (shown["name"], shown["note"]) = (json!(badge.name), json!(self.say(&caption)));
        (shown["ink"], shown["pale"]) = (json!(badge.ink), json!(badge.pale));
        (shown["picture"], shown["is_on_turn"]) =
            (json!([self.atlas().face_of(badge, false)]), json!(step.to_move == Some(seat)));
        Some(shown)
    }

    fn tile(&self, offer: &Offer<'_, G>, tile: &Tile) -> Value {
        json!({
            "cell": tile.cell,
            "state": offer.state_of_a_tile(tile),
            "tap": offer.after_a_tap_on(&tile.cell),
            "name": self.say(&tile.name),
            "note": self.say(&tile.note),
            "picture": tile.picture,
            "other_face": tile.other_face.as_ref().map(|chip| self.chip(chip)),
            "chips": self.chips(&tile.chips),
            "ink": tile.ink,
            "pale": tile.pale,
        })
    }

    fn chip(&self, chip: &Chip) -> Value {
        let in_full = chip.in_full.as_ref().map(|it| self.say(it));
        json!({ "icon": chip.icon, "text": self.say(&chip.text), "in_full": in_full })
    }

    fn chips(&self, chips: &[Chip]) -> Value {
        chips.iter().map(|chip| self.chip(chip)).collect()
    }

    /// What is to be done, what is in focus, and the move that a press would make.
    fn prompt(&self, step: &Step, offer: &Offer<'_, G>) -> Value {
        let (spot, tile) = (offer.spot_in_focus(), offer.choice.on.as_ref().and_then(|cell| offer.tile_at(cell)));
        let about = spot.map(|spot| &spot.about).or(tile.and_then(|tile| tile.about.as_ref()));
        let out_of_sight = offer.last_pick.as_ref().filter(|spot| offer.tile_at(&spot.cell).is_none());
        let about = about.or(out_of_sight.map(|spot| &spot.about)).map(|about| self.say(about));
        let (text, refusal) = match offer.move_in_focus() {
            Some(Ok(text)) => (Some(text), None),
            Some(Err(reason)) => (None, Some(self.say(&reason))),
            None => (None, None),
        };
        let verb = spot.and_then(|spot| spot.verb.as_ref()).filter(|&verb| *verb != message!("table-choose"));
        let popup = match tile.and_then(|tile| tile.popup.as_ref()) {
            Some(popup) => Some(self.popup(popup, tile)),
            None => offer.popup_of_a_spot().map(|popup| self.popup(&popup, None)),
        };
        json!({
            "task": text.is_none().then(|| self.task(step, offer)).flatten().map(|task| self.say(&task)),
            "about": about.filter(|about| Some(about) != refusal.as_ref()),
            "refusal": refusal,
            "is_risky": spot.is_some_and(|spot| spot.is_risky),
            "verb": verb.filter(|_| text.is_some()).map(|verb| self.say(verb)),
            "move": text.map(|text| json!({ "after": step.number, "text": text })),
            "popup": popup,
        })
    }

    fn task(&self, step: &Step, offer: &Offer<'_, G>) -> Option<Message> {
        let (seat, own) = (step.to_move?, self.seat.and_then(|seat| self.seating.seats.get(seat)));
        let name = self.name(offer.seen, seat);
        Some(match self.seating.seats.get(seat)? {
            _ if offer.is_deciding => offer.spread.task.clone().unwrap_or(message!("phone-choose")),
            _ if own.is_some_and(|own| own.has_resigned) => message!("server-resigned"),
            _ if own.is_some_and(|own| own.has_a_stand_in) => message!("phone-a-bot-plays"),
            Sitter { is_taken: false, bot: None, .. } => message!("phone-waiting-for-a-guest", name),
            _ => message!("phone-waiting", name),
        })
    }

    fn popup(&self, popup: &Popup, tile: Option<&Tile>) -> Value {
        let entries = popup.entries.iter().map(|entry| {
            let icon = Icon::glyph(self.atlas().icons_of_popups(), &entry.icon, entry.ink);
            json!({ "icon": icon, "heading": self.say(&entry.heading), "text": self.say(&entry.text) })
        });
        let own = popup.picture.map(|glyph| vec![Icon::glyph("page-picture", glyph, popup.ink)]);
        json!({
            "picture": own.or(tile.map(|tile| tile.picture.clone())).unwrap_or_default(),
            "title": self.say(&popup.title),
            "note": self.say(&popup.note),
            "entries": Value::from_iter(entries),
        })
    }

    fn result(&self, step: &Step, offer: &Offer<'_, G>) -> Value {
        let winners = Vec::from_iter(step.winners.iter().filter_map(|&seat| self.game().badge(offer.seen, seat)));
        let has_resigned = |seat: &usize| self.seating.seats.get(*seat).is_some_and(|sitter| sitter.has_resigned);
        let (title, pale) = match winners[..] {
            [badge] if step.winners.iter().any(has_resigned) => (message!("phone-a-bot-wins"), badge.pale),
            [own] if self.seat == step.winners.first().copied() => (message!("phone-you-win"), own.pale),
            [badge] => (message!("phone-wins", name = &badge.name), badge.pale),
            _ => {
                let names = Argument::from_iter(winners.iter().map(|badge| &badge.name));
                (message!("table-log-draw", names), palette::PLATE)
            }
        };
        json!({
            "title": self.say(&title),
            "pale": pale,
            "faces": Vec::from_iter(winners.iter().map(|badge| self.atlas().face_of(badge, true))),
            "lines": Vec::from_iter(self.game().summary(offer.seen).iter().map(|line| self.say(line))),
        })
    }
}
