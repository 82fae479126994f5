//! What every balance can be asked for, in a league or outside one.

use std::sync::Arc;
use std::time::Duration;

use evenmatch_balance::{Budget, Lean, Listing, NextGame, Options, Rules};
use evenmatch_import::roster::{Amendment, Roster, Vocabulary};
use evenmatch_words::{Code, Result, problem};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{Describe, Host, schema};

/// Of each kind. It leaves room to pin every player of the largest lobby to a role and a side.
const MAX_AMENDMENTS: usize = 2 * evenmatch_balance::MAX_PLAYERS;

/// How to split the players. The default is three fresh splits, from a random seed.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
pub struct Steering {
    /// How many teams. By default as many as there are players for and, in a league, an even number.
    pub teams: Option<usize>,
    /// Players in a team, for games without roles.
    pub team_size: Option<usize>,
    /// How many splits: 3 by default.
    pub top: Option<usize>,
    /// What to put first.
    #[schema(value_type = Option<schema::Lean>)]
    #[param(value_type = Option<schema::Lean>)]
    pub lean: Option<Lean>,
    /// Breaks ties and picks the sides. By default it is random, and the answer has it.
    pub seed: Option<u64>,
    /// Lists every valid game, in place of the best few.
    pub all: bool,
    /// Searches a large lobby for this many seconds, in place of a fixed amount of work.
    pub time_limit: Option<f64>,
    /// Gives each team one of the strongest players.
    pub split_best: bool,
    /// How this game follows the last.
    #[schema(value_type = schema::NextGame)]
    #[param(value_type = schema::NextGame)]
    pub next_game: NextGame,
    /// Each is `A,B`: these share a team.
    pub together: Vec<String>,
    /// Each is `A,B`: no two of these share a team.
    pub apart: Vec<String>,
    /// Each is `A=mid` or `A=blue`.
    pub pin: Vec<String>,
    /// As `pin`, but they surely play, and the role does not count as listed, so no strength changes.
    pub lock: Vec<String>,
    /// Each is `A=G3`: the tier that they play like, for this game.
    pub tier: Vec<String>,
    /// Each is `A=+2`: points to add, for this game.
    pub adjust: Vec<String>,
    /// These must play.
    pub play: Vec<String>,
    /// These must sit out.
    pub sit: Vec<String>,
    /// Each is `A,B`: these share a team if it costs little.
    pub wish: Vec<String>,
    /// Each is `A,B`: these are in different teams if it costs little.
    pub wish_apart: Vec<String>,
}

/// The rules with the prices that a lean changes.
pub(super) fn leaning(mut rules: Arc<Rules>, lean: Option<Lean>) -> Arc<Rules> {
    if let Some(lean) = lean {
        Arc::make_mut(&mut rules).lean(lean);
    }
    rules
}

impl Steering {
    pub(super) fn amend<'a>(&'a self, roster: &mut Roster, rules: &Rules) -> Result<()> {
        type Kind<'a> = fn(&'a str) -> Amendment<'a>;
        let kinds: [(&[String], Kind<'a>); 10] = [
            (&self.together, Amendment::Together),
            (&self.apart, Amendment::Apart),
            (&self.wish, Amendment::Wish),
            (&self.wish_apart, Amendment::WishApart),
            (&self.pin, Amendment::Pin),
            (&self.lock, Amendment::Lock),
            (&self.tier, Amendment::Tier),
            (&self.adjust, Amendment::Adjust),
            (&self.play, Amendment::Play),
            (&self.sit, Amendment::Sit),
        ];
        let vocabulary = std::cell::LazyCell::new(|| Vocabulary::new(rules));
        for (texts, kind) in kinds {
            if texts.len() > MAX_AMENDMENTS {
                return Err(problem!(TooMany, limit = MAX_AMENDMENTS));
            }
            for text in texts {
                roster.amend(kind(text), &vocabulary).map_err(|fault| fault.problem(Code::BadWish))?;
            }
        }
        Ok(())
    }

    /// Everything but the earlier games.
    pub(super) fn options(&self, host: &Host) -> Result<Options> {
        let mut options = Options::default();
        options.teams = self.teams;
        options.team_size = self.team_size;
        options.split_best = self.split_best;
        options.next_game = self.next_game;
        options.seed = host.seed(self.seed);
        options.budget = self.budget(host)?;
        options.listing = match self.top {
            _ if self.all => Listing::All,
            Some(count) if (1..=host.limits.top).contains(&count) => Listing::Top(count),
            Some(_) => return Err(problem!(BadTop, limit = host.limits.top)),
            None => Listing::default(),
        };
        Ok(options)
    }

    fn budget(&self, host: &Host) -> Result<Budget> {
        let longest = host.limits.search;
        let budget = match self.time_limit.map(Duration::try_from_secs_f64) {
            None => Budget::default(),
            Some(Ok(limit)) if !limit.is_zero() && limit <= longest => Budget::time(limit),
            Some(_) => return Err(problem!(BadTimeLimit, limit = longest.as_secs())),
        };
        Ok(match host.watcher.clone() {
            Some(watcher) => budget.watched(move |progress| watcher(progress)),
            None => budget,
        })
    }
}
