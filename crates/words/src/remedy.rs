//! What a user can do about a problem, and how a door puts that.

use itertools::Itertools;
use serde::Serialize;

use crate::{Catalog, Lang, catalog, say};

/// Wording that names no flag and no button, and so is true at any door.
static NEUTRAL: Catalog = catalog!("remedies");

macro_rules! actions {
    ($($action:ident $name:literal $(sets $field:literal)?,)*) => {
        /// A kind of remedy.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action {
            $(#[doc = concat!("`", $name, "`")] $action,)*
        }

        impl Action {
            /// Every action.
            pub const ALL: &[Self] = &[$(Self::$action),*];

            /// Its name in JSON, and the id of its message in a door's catalog.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$action => $name,)*
                }
            }

            /// The field of the request that carries it out, if one does.
            pub fn field(self) -> Option<&'static str> {
                match self {
                    $(Self::$action => None$(.or(Some($field)))?,)*
                }
            }
        }
    };
}

actions! {
    NameColumns "name-columns" sets "column",
    NameResultColumn "name-result-column" sets "column",
    NameTierColumn "name-tier-column" sets "column",
    ChooseMarks "choose-marks" sets "column",
    ChoosePlacesOrScores "choose-places-or-scores" sets "column",
    ChooseWinningSide "choose-winning-side" sets "column",
    IgnoreDates "ignore-dates" sets "column",
    JoinRows "join-rows" sets "join_rows",
    ChooseLists "choose-lists" sets "lists",
    ReadAsLists "read-as-lists" sets "lists",
    OrderDates "order-dates" sets "dates",
    ChooseSheet "choose-sheet" sets "sheet",
    SkipBad "skip-bad" sets "skip_bad",
    ReadAsRoster "read-as-roster" sets "kind",
    IgnoreLinks "ignore-links" sets "links",
    AnswerQuestions "answer-questions" sets "dry_run",
    CallItAnother "call-it-another" sets "another",
    ChooseRules "choose-rules" sets "rules",
    DeclareStatistics "declare-statistics" sets "rules",
    UsePlainRules "use-plain-rules" sets "rules",
    MatchRanks "match-ranks" sets "lean",
    DropRoles "drop-roles" sets "rules",
    MakeSmallerTeams "make-smaller-teams" sets "team_size",
    AddPlayers "add-players",
    PlayShortHanded "play-short-handed",
    UseOwnRules "use-own-rules" sets "rules",
    AskForTop "ask-for-top" sets "top",
    RepeatTop "repeat-top" sets "top",
    SearchLonger "search-longer" sets "time_limit",
    MakeWholeGames "make-whole-games" sets "teams",
    GiveSavedTeams "give-saved-teams" sets "after",
    NameSystem "name-system" sets "set",
    SetBase "set-base" sets "set",
    ListStudies "list-studies" sets "study",
    ChooseLeague "choose-league" sets "league",
    ChooseGame "choose-game" sets "game",
    PlayFearless "play-fearless" sets "fearless",
    ChooseOpenGame "choose-open-game" sets "game",
    IncludeGames "include-games" sets "games",
    NameTeams "name-teams" sets "teams",
    Substitute "substitute",
    CreatePlayers "create-players" sets "create_players",
    GiveScores "give-scores" sets "scores",
    AddRiotId "add-riot-id",
    ChooseServer "choose-server" sets "server",
    GiveRiotKey "give-riot-key" sets "key",
    SetWebhook "set-webhook",
    SetPublicUrl "set-public-url",
    ChooseCup "choose-cup" sets "cup",
    ChooseFixture "choose-fixture" sets "fixture",
    Confirm "confirm" sets "confirm",
}

/// A way out of a problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remedy {
    /// What to do.
    pub action: Action,
    /// What the action's field could be set to, where that is a choice among a few.
    pub values: Vec<String>,
    /// The sheet's columns, where the question is what they mean. The values are then one answer together.
    pub columns: Vec<SheetColumn>,
}

/// The top of one column of a sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SheetColumn {
    /// Empty if the sheet has none.
    pub header: String,
    /// What to write after `MEANING=` for it. It needs nothing but quotation marks in a shell.
    pub name: String,
    /// The first few.
    pub cells: Vec<String>,
}

impl Action {
    /// This action, with the values to choose among.
    pub fn among(self, values: impl IntoIterator<Item = impl ToString>) -> Remedy {
        Remedy { values: values.into_iter().map(|value| value.to_string()).collect(), ..self.into() }
    }
}

impl From<Action> for Remedy {
    fn from(action: Action) -> Self {
        Self { action, values: Vec::new(), columns: Vec::new() }
    }
}

impl Serialize for Remedy {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            action: &'static str,
            field: Option<&'static str>,
            values: &'a [String],
            #[serde(skip_serializing_if = "<[_]>::is_empty")]
            columns: &'a [SheetColumn],
        }
        let Self { action, values, columns } = self;
        Fields { action: action.name(), field: action.field(), values, columns }.serialize(serializer)
    }
}

/// How one door speaks to one user.
#[derive(Clone, Copy, Debug)]
pub struct Voice {
    /// The user's language.
    pub lang: Lang,
    remedies: &'static Catalog,
}

impl Voice {
    /// With a door's own catalog, which has a message for each [`Action`] that it words otherwise. A message may
    /// quote the remedy's `first` and `second` value, or all its `values` and their `count`, also as `flags` or as a
    /// `list` in quotes. `columns` has a line for each of a sheet's.
    pub fn new(lang: Lang, remedies: &'static Catalog) -> Self {
        Self { lang, remedies }
    }

    /// A remedy in words.
    pub fn word(self, remedy: &Remedy) -> String {
        let value = |index: usize| remedy.values.get(index).map_or("", String::as_str);
        let values = remedy.values.join(", ");
        let field = remedy.action.field().unwrap_or_default();
        let flags = remedy.values.iter().map(|value| format!("--{field} \"{value}\"")).join(" ");
        let columns = (1..).zip(&remedy.columns).map(|(number, column)| {
            let header = if column.header.is_empty() { String::new() } else { format!(" {}", column.header) };
            format!("\n  #{number}{header}: {}", column.cells.join(" | "))
        });
        let columns: String = columns.collect();
        let (id, count) = (remedy.action.name(), remedy.values.len());
        let list = format!("{:?}", remedy.values);
        let words = if self.remedies.has(self.lang, id) { self.remedies } else { &NEUTRAL };
        say!(words, self, id, first = value(0), second = value(1), values, count, flags, list, columns)
    }
}

impl From<Lang> for Voice {
    fn from(lang: Lang) -> Self {
        Self::new(lang, &NEUTRAL)
    }
}

impl From<Voice> for Lang {
    fn from(voice: Voice) -> Self {
        voice.lang
    }
}

#[test]
fn every_action_has_neutral_words_in_both_languages() {
    assert_eq!(NEUTRAL.faults(), [""; 0]);
    assert!(NEUTRAL.ids().eq(itertools::sorted(Action::ALL.iter().map(|action| action.name()))));
}
