//! What every core tells the console of its game.

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Status {
    /// False while it shows a clock, a title or a menu.
    pub(crate) is_playing: bool,
    pub(crate) is_over: bool,
    pub(crate) score: Option<i64>,
    /// Whether going back would show one person what only another may see. `None` in a game that never has secrets.
    pub(crate) has_secrets: Option<bool>,
}
