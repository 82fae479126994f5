//! What a league learns about itself: votes, predictions against results, and tuning.

mod votes;

use evenmatch_league::{Feedback, LaneAdvice, Tuning, Verdict, tune};
use evenmatch_words::{Result, problem};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

pub(crate) use self::votes::voter_of;
pub use self::votes::{OwnVote, OwnVotes, ReadOwnVotes, Vote};
use crate::{League, LeagueOperation, Period, Privilege};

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
        let mut session = league.read().await?;
        let period = self.season.map_or_else(Period::all_time, |season| Period { season: Some(season) });
        let season = period.index(&session)?;
        let records = session.counted(None).await?;
        let votes = session.db.votes(None).await?;
        let judged = session.compute((), move |(), settings, yardstick| {
            Feedback::of_season(yardstick, &records, &votes, settings, season)
        });
        drop(session);
        Ok(judged.await.1)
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
        let mut session = league.read().await?;
        let records = session.counted(None).await?;
        let votes = session.db.votes(None).await?;
        let tuned_from = session.settings().clone();
        let fitted = session.compute((), move |(), _, yardstick| {
            let games = records.iter().map(|record| &record.game).collect_vec();
            (tune(yardstick, &games), Feedback::of(yardstick, &records, &votes).lanes)
        });
        drop(session);
        let ((), (tuning, lanes)) = fitted.await;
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
