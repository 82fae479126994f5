//! How to read a match sheet whose content leaves that open.

use evenmatch_import::matches::{DateOrder, Options};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::failure::Failure;

/// Each is the command line's flag of the same name.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct SheetQuery {
    /// The order of a date such as 01/02/03.
    #[param(inline)]
    dates: Option<Dates>,
    /// What headers mean, such as `winner=Sieger,loser=Verlierer`.
    column: Option<String>,
    /// The one sheet of a workbook to read.
    sheet: Option<String>,
    /// Whether a side's cell lists several players.
    lists: Option<bool>,
    /// Whether the first of two sides may have an advantage.
    sides: Option<bool>,
    /// Leaves out faulty matches with a note, instead of refusing the file.
    skip_bad: Option<bool>,
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Dates {
    Dmy,
    Mdy,
    Ymd,
}

impl SheetQuery {
    pub(super) fn options(self) -> Result<Options, Failure> {
        let column = |text: &str| Options::column(text).ok_or_else(|| Failure::quoting("not-a-column", text));
        Ok(Options {
            date_order: self.dates.map(|dates| match dates {
                Dates::Dmy => DateOrder::DayMonthYear,
                Dates::Mdy => DateOrder::MonthDayYear,
                Dates::Ymd => DateOrder::YearMonthDay,
            }),
            columns: self
                .column
                .iter()
                .flat_map(|pairs| pairs.split_terminator(','))
                .map(column)
                .collect::<Result<_, _>>()?,
            sheet: self.sheet,
            lists: self.lists,
            sides: self.sides,
            skip_bad: self.skip_bad.unwrap_or_default(),
        })
    }
}
