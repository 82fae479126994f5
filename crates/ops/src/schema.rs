//! How the libraries' enums appear in OpenAPI. Requests hold the enums themselves, and name one of
//! these as their `value_type`, so the libraries need not know OpenAPI.

use evenmatch_import::matches::DateOrder;
use serde::Serialize;
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

fn one_of<T: Serialize>(about: &str, variants: &[T]) -> RefOr<Schema> {
    let words = variants.iter().filter_map(|variant| serde_json::to_value(variant).ok());
    ObjectBuilder::new().schema_type(Type::String).description(Some(about)).enum_values(Some(words)).into()
}

macro_rules! enum_schema {
    ($name:ident for $real:ty, $about:literal, [$($variant:ident),*]) => {
        #[doc = $about]
        pub struct $name;

        impl PartialSchema for $name {
            fn schema() -> RefOr<Schema> {
                one_of($about, &[$(<$real>::$variant),*])
            }
        }

        impl ToSchema for $name {}
    };
}

enum_schema!(
    Lean for evenmatch_balance::Lean,
    "What to put first: the closest totals, the closest lanes, or the most players on their main role.",
    [Totals, Lanes, Roles]
);
enum_schema!(
    NextGame for evenmatch_balance::NextGame,
    "How a game follows the last: new teams, the same teams, or the same teams on the other sides.",
    [Fresh, KeepTeams, SwapSides]
);
enum_schema!(
    Attendance for evenmatch_balance::Attendance,
    "Whether a player may sit out: in their turn, first among those whose turn it is, never, or always.",
    [Rotates, Reserve, MustPlay, MustSit]
);
enum_schema!(
    Fit for evenmatch_balance::Fit,
    "How a role suits its player: a main role, another that they listed, or one that they did not.",
    [Main, OffRole, Autofill]
);
enum_schema!(
    Dates for DateOrder,
    "The order of day, month and year in a date such as 01/02/03.",
    [DayMonthYear, MonthDayYear, YearMonthDay]
);
