//! The table on the result screen: a row for each seat, under headings in the player's language.

use crate::cartridge::Cartridge;
use crate::language::{Language, Message};

#[derive(Clone, Copy)]
pub(crate) struct ScoreTable {
    language: Language,
    /// In letters.
    room: usize,
}

impl ScoreTable {
    pub(crate) fn of(cartridge: &Cartridge) -> Self {
        let room = cartridge.catalogue.cells.text("notice").map_or(0, |block| block.columns);
        Self { language: cartridge.messages.language, room }
    }

    /// Each row is a name and its numbers. The last columns are left out if the glass has no room for them.
    pub(crate) fn lines<'a, const COLUMNS: usize>(
        self,
        headings: [Message; COLUMNS],
        rows: impl Iterator<Item = (&'a str, [u16; COLUMNS])>,
    ) -> Vec<Message> {
        let rows = rows.map(|(name, numbers)| (name, numbers.map(|number| number.to_string())));
        let rows = Vec::from_iter([("", headings.map(|heading| self.language.text(&heading)))].into_iter().chain(rows));
        let names = rows.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
        let mut lines = Vec::from_iter(rows.iter().map(|(name, _)| format!("{name:<names$}")));
        let mut used = names;
        for column in 0..COLUMNS {
            let width = 1 + rows.iter().map(|(_, cells)| cells[column].chars().count()).max().unwrap_or(0);
            used += width;
            if used <= self.room {
                lines
                    .iter_mut()
                    .zip(&rows)
                    .for_each(|(line, (_, cells))| *line += &format!("{:>width$}", cells[column]));
            }
        }
        lines.into_iter().map(Message::verbatim).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_are_as_wide_as_their_words_and_one_with_no_room_is_left_out() {
        let lines = |room: usize| {
            let (table, rows) = (ScoreTable { language: Language::English, room }, [("Аня", [7, 1]), ("Bo", [120, 0])]);
            let lines = table.lines(["Up", "Falls"].map(Message::verbatim), rows.into_iter());
            Vec::from_iter(lines.iter().map(|line| Language::English.text(line)))
        };
        assert_eq!(lines(13), ["     Up Falls", "Аня   7     1", "Bo  120     0"]);
        assert_eq!(lines(12), ["     Up", "Аня   7", "Bo  120"]);
    }
}
