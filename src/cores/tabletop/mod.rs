//! The kit that the board games share. A game gives it [`Rules`], a [`Strategy`] for the bots and a
//! [`Presentation`]. The kit gives a match with seats, a timer and undo; any number of views of it, each
//! with a cursor, log and animation; and the table that joins one of each on a handheld. A match can be hosted by a
//! server instead, whose news feeds a view at a distant table.

pub(crate) mod action;
mod bot;
mod contest;
mod dice;
mod game;
#[cfg(feature = "net")]
pub(crate) mod hosted;
pub(crate) mod lesson;
mod matches;
pub(crate) mod names;
pub(crate) mod news;
pub(crate) mod phones;
mod planner;
mod popup;
mod presentation;
mod rules;
mod score_table;
pub(super) mod scripted;
mod search;
pub(crate) mod settings;
mod side_panel;
mod spot;
#[cfg(feature = "net")]
pub(crate) mod spread;
mod table;
mod titles;
mod view;

pub(crate) use self::bot::{Level, Search, Strategy};
pub(super) use self::contest::contest;
pub(crate) use self::contest::{Contest, Played};
pub(crate) use self::dice::{Dice, Entropy};
use self::game::Move;
pub(crate) use self::game::{Badge, Choice, Game, Invariant, validate};
pub(super) use self::planner::{Beam, Budget, Planning, fingerprint, plan_a_turn};
pub(super) use self::popup::{Entry, Page, Popup};
pub(super) use self::presentation::{DPad, Focus, HouseRule, LogPlace, Narration, Presentation, Scroll, Style, Ui};
pub(crate) use self::rules::{Clock, MOST_SEATS, Moment, Outcome, Resolver, Rules, Seen};
pub(super) use self::score_table::ScoreTable;
pub(super) use self::search::{Tuning, search_a_tree};
pub(super) use self::settings::{FileOption, list_option, number_option, text_option};
pub(super) use self::side_panel::SidePanel;
pub(super) use self::spot::{COVER, Hand, OnPress, Service, Spot};
pub(super) use self::table::check::check;
pub(super) use self::table::distant::join;
pub(super) use self::table::guide::guide;
#[cfg(test)]
pub(super) use self::table::laws::{self as law, Census, laws};
pub(super) use self::table::phones::outlet::phones;
pub(super) use self::table::{load, mirror};
pub(super) use self::titles::Titles;
pub(super) use super::cell::Cell;
pub(super) use super::pen::{Pen, palette};
