//! The menus: a stack of pages, and a function for each kind of page that gives its rows.

mod browse;
mod dialogs;
mod extras;
mod help;
mod pause;
mod remap;
mod row;
mod saves;
mod settings;
mod stack;

pub(super) use self::help::first_page_of_controls;
pub(super) use self::row::Context;
pub(super) use self::stack::Menus;
