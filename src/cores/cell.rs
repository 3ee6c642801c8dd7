//! A cell of the glass, by name.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::diagnostics::case;

/// It is written `GRID.COLUMN.ROW`.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(crate) struct Cell {
    pub(crate) grid: Cow<'static, str>,
    pub(crate) column: usize,
    pub(crate) row: usize,
}

impl Cell {
    pub(crate) const fn new(grid: &'static str, column: usize, row: usize) -> Self {
        Self { grid: Cow::Borrowed(grid), column, row }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{}.{}", self.grid, self.column, self.row)
    }
}

impl From<String> for Cell {
    /// A lone cell has no numbers in its name.
    fn from(name: String) -> Self {
        let (grid, column, row): (_, u8, u8) = crate::machine::Cells::split_a_name(&name).unwrap_or((&name, 0, 0));
        Self { grid: case::fold(grid).into(), column: column.into(), row: row.into() }
    }
}

impl From<Cell> for String {
    fn from(cell: Cell) -> Self {
        cell.to_string()
    }
}
