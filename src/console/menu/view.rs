//! The front page, in the player's words.

use std::ops::Range;

use super::Menus;
use super::row::{Code, Content, Context, Value};
use crate::console::command::Page;
use crate::display::overlay::{CodeView, Hint, PAGE_COLUMNS, PageView, Pane};
use crate::language::{Language, Message, message};
use crate::machine::{Button, dot_matrix};

impl Menus {
    /// As much of it as a page has room for.
    pub(crate) fn view(&self, context: Context<'_>) -> Option<PageView> {
        if let Some(Page::Typing(typing)) = self.front() {
            return Some(typing.view(context.labels));
        }
        let ((content, chosen), opened, labels) = (self.content(context)?, self.open.last()?, context.labels);
        let in_words = |message: &Message| labels.language.text(message);
        let (row, in_sight) = (content.rows.get(chosen), content.rows_in_sight());
        let first = opened.first.min(content.rows.len().saturating_sub(in_sight));
        let does = row.filter(|row| row.command.is_some()).map(|row| match row.value {
            _ if row.is_typed => message!("typing-hint"),
            Value::Switch(_) => message!("console-hint-switch"),
            Value::Stepper(_) => message!("console-hint-next"),
            _ => message!("console-hint-choose"),
        });
        let hints = does.map(|does| (Button::A, does)).into_iter().chain([(Button::B, message!("console-hint-back"))]);
        let hints = hints.filter(|_| !self.is_counting_down());
        let hints =
            hints.map(|(button, does)| Hint { key: labels.menu_key_for(button), does: in_words(&does) }).collect();
        let mut text = dot_matrix::wrap(&in_words(&content.text), PAGE_COLUMNS);
        let left_out = text.split_off(text.len().min(content.lines_of_text()));
        let detail =
            row.filter(|_| content.has_details).map(|row| dot_matrix::wrap(&in_words(&row.detail), PAGE_COLUMNS));
        Some(PageView {
            hints,
            text,
            left_out,
            detail,
            ..content.view(chosen, first..first + in_sight, labels.language)
        })
    }

    /// With its texts in paragraphs, and with every row that is within `reach` of the chosen one.
    pub(crate) fn whole_view(&self, context: Context<'_>, reach: usize) -> Option<PageView> {
        if let Some(Page::Typing(typing)) = self.front() {
            return Some(typing.view(context.labels));
        }
        let ((mut content, chosen), language) = (self.content(context)?, context.labels.language);
        let paragraphs = |message: &Message| Vec::from_iter(language.text(message).lines().map(str::to_owned));
        let text = content.paragraphs.take().unwrap_or_else(|| paragraphs(&content.text));
        let detail = content.rows.get(chosen).filter(|_| content.has_details).map(|row| paragraphs(&row.detail));
        let rows = chosen.saturating_sub(reach)..chosen.saturating_add(reach);
        Some(PageView {
            text,
            detail,
            scrolled_to: self.open.last()?.scrolled_to,
            ..content.view(chosen, rows, language)
        })
    }
}

impl Content {
    /// All but its texts and hints.
    fn view(self, chosen: usize, rows: Range<usize>, language: Language) -> PageView {
        PageView {
            icon: self.icon,
            title: language.text(&self.title),
            note: self.rows.get(chosen).map(|row| language.text(&row.note)).unwrap_or_default(),
            rows: self.rows.iter().take(rows.end).skip(rows.start).map(|row| row.view(language)).collect(),
            is_brief: self.is_brief,
            pane: self.pane.map(|(lcd, caption)| Pane { lcd, caption: language.text(&caption) }),
            code: self.code.map(|Code { link, icon, caption }| CodeView {
                link,
                icon,
                caption: language.text(&caption),
            }),
            first: rows.start,
            total: self.rows.len(),
            chosen,
            ..PageView::default()
        }
    }
}
