//! What is said to users, kept as data until a door puts it into words.
//!
//! A [`Problem`] is a [`Code`], the arguments of its message and perhaps a [`Remedy`]. A door's
//! [`Voice`] picks the language, and words the remedy as a flag, a field or a button.

mod catalog;
mod code;
mod lang;
mod problem;
mod remedy;
#[cfg(feature = "openapi")]
mod schema;
mod template;
mod text;

pub use catalog::Catalog;
pub use code::{Code, Kind};
pub use lang::Lang;
pub use problem::{PROBLEMS, Problem, ProblemView, Result};
pub use remedy::{Action, Remedy, SheetColumn, Voice};
pub use template::{Part, templates};
pub use text::Text;
