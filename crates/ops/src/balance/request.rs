//! Balancing a roster that belongs to no league.

use evenmatch_import::earlier;
use evenmatch_words::{Code, Result, problem};
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::{Search, Steering};
use crate::roster::{self, RosterPlayer};
use crate::rules::RulesChoice;
use crate::{Document, Host};

const MAX_EARLIER: usize = 100;

/// A roster, and how to split it.
#[derive(Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RosterBalanceRequest {
    /// A roster as text, in any form that people write.
    #[schema(value_type = Option<String>)]
    pub roster: Option<Document>,
    /// Or else the players as rows.
    pub players: Option<Vec<RosterPlayer>>,
    /// The name of a built-in rule set, or TOML. By default `lol`.
    #[schema(value_type = Option<String>)]
    pub rules: Option<RulesChoice>,
    /// The evening's earlier games, oldest first: each is a balance's answer, or the split of it that was played.
    #[serde(deserialize_with = "splits_as_results")]
    #[schema(value_type = Vec<Object>)]
    pub after: Vec<Document>,
    /// Keeps only the split with this number, counted from 1, of an earlier run with the same seed.
    pub pick: Option<usize>,
    /// How to split them.
    #[serde(flatten)]
    pub steering: Steering,
}

/// A file holds a whole result, of which the first split was played. JSON may name just that split.
fn splits_as_results<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> std::result::Result<Vec<Document>, D::Error> {
    let whole = |game: Value| if game.get("splits").is_some() { game } else { json!({ "splits": [game] }) };
    let games = Vec::<Value>::deserialize(deserializer)?.into_iter();
    Ok(games.map(|game| Document::new(whole(game).to_string())).collect())
}

impl RosterBalanceRequest {
    /// Reads and checks everything. [`Search::run`] then does the work.
    pub fn read(&self, host: &Host) -> Result<Search> {
        let rules = roster::rules_for(self.rules.clone(), self.roster.as_ref()).load()?;
        let roster = roster::take(self.roster.as_ref(), self.players.as_deref(), &rules)?;
        let mut search = Search::new(rules.clone(), roster, &self.steering, host)?;
        if self.after.len() > MAX_EARLIER {
            return Err(problem!(TooMany, limit = MAX_EARLIER));
        }
        for file in &self.after {
            let games = earlier::read(&file.bytes, &rules);
            search.options.earlier.extend(games.map_err(|fault| file.problem(Code::BadEarlierGame, &fault))?);
        }
        search.pick = self.pick;
        Ok(search)
    }
}
