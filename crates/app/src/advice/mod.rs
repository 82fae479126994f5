//! What a league learns about itself: votes, predictions against results, tuning, and other ways to make teams.

mod votes;

use evenmatch_league::{Feedback, LaneAdvice, Record, Trust, Tuning, Verdict, tune};
use evenmatch_ops::lab::GroupStudy;
use evenmatch_words::{Result, problem};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

pub(crate) use self::votes::voter_of;
pub use self::votes::{OwnVote, OwnVotes, ReadOwnVotes, Vote};
use crate::session::Session;
use crate::{League, LeagueOperation, Period, Privilege, blocking};

/// Sets predicted against actual results, beside how the games felt.
#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ReadFeedback {
    /// A season's name, or `all`. By default all time.
    pub season: Option<String>,
}

impl LeagueOperation for ReadFeedback {
    const NEEDS: Privilege = Privilege::Member;
    type Output = Feedback;

    async fn run(self, league: League) -> Result<Feedback> {
        let (mut session, derived) = league.read_derived().await?;
        let period = self.season.map_or_else(Period::all_time, |season| Period { season: Some(season) });
        let season = period.index(&session)?;
        Ok(session.feedback(season, derived.strengths.trust()).await?.0)
    }
}

impl Session {
    /// With the matches that it is about. One for which the league showed no forecast is judged by the one that it
    /// would have shown.
    async fn feedback(&mut self, season: Option<usize>, trust: Trust) -> Result<(Feedback, Vec<Record>)> {
        let mut records = self.counted(season).await?;
        let unforeseen = records.iter_mut().filter(|record| record.game.forecast.is_none()).collect_vec();
        let changes =
            self.db.rating_changes(&unforeseen.iter().map(|record| record.number).collect_vec()).await?;
        for record in unforeseen {
            record.game.forecast = changes.get(&record.number).and_then(|change| change.expected.forecast);
        }
        let votes = self.db.votes(None).await?;
        let (rules, name) = (self.rules().clone(), self.settings().season_name(season));
        Ok(blocking(move || (Feedback::of(&rules, &records, &votes, name, trust), records)).await)
    }
}

/// Fits the rule set to the league's games.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TuneRequest {
    /// Adopts whatever is recommended.
    #[serde(default)]
    pub apply: bool,
}

/// What tuning found.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct TuneView {
    /// About the weights.
    #[serde(flatten)]
    pub tuning: Tuning,
    /// About the lane weight, once enough games have votes.
    pub lanes: Option<LaneAdvice>,
    /// Whether the settings were changed.
    pub applied: bool,
}

impl LeagueOperation for TuneRequest {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = TuneView;

    async fn run(self, league: League) -> Result<TuneView> {
        let (mut session, derived) = league.read_derived().await?;
        let (Feedback { lanes, .. }, records) = session.feedback(None, derived.strengths.trust()).await?;
        let tuned_from = session.settings().clone();
        let fitted = session.compute((), move |(), _, yardstick| {
            let games = records.iter().map(|record| &record.game).collect_vec();
            tune(yardstick, &games)
        });
        drop(session);
        let ((), tuning) = fitted.await;
        let mut settings = tuned_from.clone();
        if let Some(weights) = tuning.fitted.as_ref().filter(|_| tuning.verdict == Verdict::Recommended) {
            weights.apply(&mut settings);
        }
        if let Some(weight) = lanes.and_then(|lanes| lanes.suggested_lane_weight) {
            settings.set_lane_weight(weight);
        }
        let applied = self.apply && settings != tuned_from;
        if applied {
            let session = league.write().await?;
            if *session.settings() != tuned_from {
                return Err(problem!(ChangedMeanwhile));
            }
            session.commit_settings(settings).await?;
        }
        Ok(TuneView { tuning, lanes, applied })
    }
}

/// Gathers what the lab needs to split the league's lobbies again: by the balancer, by captains and at random.
pub struct StudyTeams;

impl LeagueOperation for StudyTeams {
    const NEEDS: Privilege = Privilege::Member;
    type Output = GroupStudy;

    async fn run(self, league: League) -> Result<GroupStudy> {
        let (mut session, derived) = league.read_derived().await?;
        let records = session.counted(None).await?;
        let gathered = session.compute((), move |(), _, yardstick| {
            let games = records.iter().map(|record| &record.game).collect_vec();
            GroupStudy::new(yardstick, &derived.strengths, &games)
        });
        drop(session);
        Ok(gathered.await.1)
    }
}
