//! What a user can do about a problem, and how a door puts that.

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
    NameMatchColumn "name-match-column" sets "column",
    ChoosePlacesOrScores "choose-places-or-scores" sets "column",
    ChooseWinningSide "choose-winning-side" sets "column",
    IgnoreDates "ignore-dates" sets "column",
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
}

/// A way out of a problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remedy {
    /// What to do.
    pub action: Action,
    /// What the action's field could be set to, where that is a choice among a few.
    pub values: Vec<String>,
}

impl Action {
    /// This action, with the values to choose among.
    pub fn among(self, values: impl IntoIterator<Item = impl ToString>) -> Remedy {
        Remedy { action: self, values: values.into_iter().map(|value| value.to_string()).collect() }
    }
}

impl From<Action> for Remedy {
    fn from(action: Action) -> Self {
        Self { action, values: Vec::new() }
    }
}

impl Serialize for Remedy {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            action: &'static str,
            field: Option<&'static str>,
            values: &'a [String],
        }
        Fields { action: self.action.name(), field: self.action.field(), values: &self.values }
            .serialize(serializer)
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
    /// With a door's own catalog, which has a message for each [`Action`]. A message may quote the
    /// remedy's `first` and `second` value, or all its `values`.
    pub fn new(lang: Lang, remedies: &'static Catalog) -> Self {
        Self { lang, remedies }
    }

    /// A remedy in words.
    pub fn word(self, remedy: &Remedy) -> String {
        let value = |index: usize| remedy.values.get(index).map_or("", String::as_str);
        let values = remedy.values.join(", ");
        say!(self.remedies, self, remedy.action.name(), first = value(0), second = value(1), values)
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
