//! Rating a match file, comparing systems on it, and explaining their numbers.

mod batch;
mod compare;
mod explain;
mod forecast;
mod history;
mod named;
mod odds;
mod rate;
mod system;

pub use self::batch::{Batch, Particulars, in_match};
pub use self::compare::{Charted, CompareRequest, Compared, ComparisonView, SystemView};
pub use self::explain::{ChangeView, ExplainRequest, ExplanationView};
pub use self::forecast::{ForecastRequest, ForecastView, ForecastsView, Upcoming};
pub use self::history::{HistoryInput, Replay, SheetOptions};
pub use self::named::{NamedRater, NamedRating};
pub use self::odds::{GapRequest, GapView, OddsRequest, OddsView};
pub use self::rate::{PlayerView, Prediction, RateRequest, Rated, RatingsView, RoleView};
pub use self::system::{SystemChoice, SystemSettings, Systems, find_system};

/// A view, with what was skipped or assumed on the way to it.
pub struct Noted<T> {
    /// The view.
    pub view: T,
    /// The notes.
    pub notes: Vec<evenmatch_words::Text>,
}
