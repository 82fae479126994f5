//! Creating a league.

use std::collections::HashSet;

use evenmatch_import::name;
use evenmatch_league::{Ranking, Settings};
use evenmatch_ops::names::checked_name;
use evenmatch_ops::rules::RulesChoice;
use evenmatch_store::{Access, Transaction};
use evenmatch_words::{Result, problem};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{LeagueView, SettingsChange};
use crate::evening::PlannedRound;
use crate::session::{Session, enter};
use crate::{
    Actor, BalanceRequest, Call, Evening, MintedLink, NewLink, Offered, Operation, Privilege, links,
};

/// Creates a league.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewLeague {
    /// Its name. If that is taken, a number is added to it.
    pub name: String,
    /// Refuses a name that is taken instead.
    #[serde(default)]
    pub exact_name: bool,
    /// The name of a built-in rule set, or TOML. By default `lol`.
    #[schema(value_type = Option<String>)]
    pub rules: Option<RulesChoice>,
    /// The rating system's name. By default `auto`.
    pub system: Option<String>,
    /// What its table ranks by. By default `points`.
    pub ranking: Option<Ranking>,
    /// The games that a player needs to be ranked. By default 5.
    pub min_games: Option<u32>,
    /// Its first evening, to keep a roster and its teams as a league in one step.
    pub evening: Option<BalanceRequest>,
}

/// A new league.
#[derive(Serialize, ToSchema)]
pub struct CreatedLeague {
    /// The league.
    #[serde(flatten)]
    pub league: LeagueView,
    /// The organiser's link, which cannot be shown again. The database's owner needs none.
    pub link: Option<MintedLink>,
    /// The first evening, if one was asked for. If it has no proposal, its notes say why.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evening: Option<Evening>,
}

impl Operation for NewLeague {
    /// With the first evening's teams, if those were asked for.
    type Output = (CreatedLeague, Option<Offered>);

    async fn run(self, call: Call) -> Result<Self::Output> {
        call.app.check_room(&call.actor, 1).await?;
        let change = SettingsChange {
            rules: self.rules,
            system: self.system,
            ranking: self.ranking,
            min_games: self.min_games,
            ..SettingsChange::default()
        };
        let settings = change.applied_to(Settings::default())?;
        let round = match self.evening {
            Some(request) => Some(PlannedRound::first(request, &settings, &call).await?),
            None => None,
        };
        let transaction = call.app.store.begin(Access::Write).await?;
        let mut session = create(transaction, &self.name, self.exact_name, &settings, &call).await?;
        let offered = match round {
            Some(round) => Some(round.save(&mut session).await?),
            None => None,
        };
        let evening = offered.as_ref().map(|offered| offered.evening.clone());
        let created = CreatedLeague { evening, ..session.hand_over().await? };
        session.commit().await?;
        Ok((created, offered))
    }
}

/// Adds an empty league called `name` or, if that is taken and need not be `exact`, the same with a number.
pub(crate) async fn create(
    mut transaction: Transaction,
    name: &str,
    exact: bool,
    settings: &Settings,
    call: &Call,
) -> Result<Session> {
    let name = checked_name(name)?;
    call.app.check_room_in(&mut transaction, &call.actor, 1).await?;
    let taken: HashSet<_> =
        transaction.leagues().await?.iter().map(|league| name::key(&league.name)).collect();
    let numbered = (2..).take_while(|_| !exact).map(|number: u32| format!("{name} {number}"));
    for candidate in
        [name.clone()].into_iter().chain(numbered).filter(|name| !taken.contains(&name::key(name)))
    {
        // Another process may have taken it just now.
        if let Some(id) =
            transaction.create(&checked_name(&candidate)?, &name::key(&candidate), settings, call.now).await?
        {
            let mut session = Session::new(enter(transaction, id).await?, call).await?;
            session.is_stale = true;
            session.note_founder().await?;
            return Ok(session);
        }
    }
    Err(problem!(LeagueExists, name))
}

impl Session {
    /// A league that has just been created, with the link that makes a visitor its organiser.
    pub(super) async fn hand_over(&mut self) -> Result<CreatedLeague> {
        let link = match self.call.actor {
            Actor::Owner | Actor::Chat(_) => None,
            Actor::Visitor(_) => {
                let link = NewLink { privilege: Privilege::Organiser, label: String::new() };
                Some(links::mint(&mut self.db, link, &self.call).await?)
            }
        };
        Ok(CreatedLeague { league: LeagueView::of(self.db.league())?, link, evening: None })
    }
}
