//! What a view says to one who cannot see it. It has only the view, so it has no secret to tell.

use super::Mode;
use super::screen::Screen;
use crate::cores::tabletop::{Presentation, Rules};
use crate::language::{Message, message};
use crate::machine::Transcript;

impl<G: Presentation> Screen<'_, G> {
    pub(crate) fn transcript(&self) -> Transcript {
        let (view, help) = (self.view, self.help_line());
        let mut sentences = match (view.state.reading, self.notice()) {
            (Some(reading), _) if reading.is_the_log => {
                [vec![message!("table-log")], view.game.summary(view.shown())].concat()
            }
            (Some(reading), _) => self.page_of_the_popup(reading.page.into()),
            (None, Some(notice)) => [vec![notice.title], notice.lines].concat(),
            (None, None) if view.mode() == Mode::Deciding && !view.shown().is_being_arranged() => {
                vec![message!("table-turn", name = view.name(view.shown().to_move()))]
            }
            (None, None) => Vec::new(),
        };
        sentences.extend(view.situation.coach_says.iter().map(Message::verbatim));
        let is_about_a_spot = view.mode().has_a_cursor() && view.state.reading.is_none() && view.state.note.is_none();
        sentences.extend((!is_about_a_spot).then(|| help.text.clone()).into_iter().chain(help.keys_in_words()));
        let in_words = |message: &Message| view.language.text(message);
        Transcript {
            sentences: sentences.iter().map(in_words).collect(),
            cursor: is_about_a_spot.then(|| in_words(&help.text)),
            log: view.state.log.latest(usize::MAX).map(in_words).collect(),
        }
    }

    fn page_of_the_popup(&self, page: usize) -> Vec<Message> {
        let Some(popup) = self.view.popup() else { return Vec::new() };
        let entries = popup.page(page).iter();
        let entries = entries.map(|it| message!("readout-pair", label = it.heading.clone(), value = it.text.clone()));
        [popup.title.clone(), popup.note.clone()].into_iter().chain(entries).collect()
    }
}
