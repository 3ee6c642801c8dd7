//! The card that shows the keys beside the game.

/// By then a new player has found the keys, and one with no keyboard must be rid of the card too.
const PRESSES_TO_LEARN: u8 = 60;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum KeysCard {
    #[default]
    Hidden,
    Shown,
    ShownUntilLearnt {
        presses_left: u8,
    },
}

impl KeysCard {
    pub(crate) const FOR_A_NEW_PLAYER: Self = Self::ShownUntilLearnt { presses_left: PRESSES_TO_LEARN };

    pub(crate) fn toggle(&mut self) {
        *self = if *self == Self::Hidden { Self::Shown } else { Self::Hidden };
    }

    pub(crate) fn count_press(&mut self) {
        if let Self::ShownUntilLearnt { presses_left } = *self {
            *self = presses_left
                .checked_sub(1)
                .map_or(Self::Hidden, |presses_left| Self::ShownUntilLearnt { presses_left });
        }
    }
}
