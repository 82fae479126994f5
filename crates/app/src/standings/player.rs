//! All about one player, in one season or over all time.

use std::collections::HashSet;
use std::ops::Range;

use evenmatch_league::{
    Line, MatchNumber, MvpVotes, Outcome, PlayerId, PlayerStats, Record, Seconds, SeriesResult, TableLine,
    Tally,
};
use evenmatch_words::Result;
use itertools::Itertools;
use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use super::{NamedLine, Period, PointsChange, Ranking, named, reason};
use crate::session::Session;
use crate::{
    League, LeagueOperation, PlayerRef, PlayerView, Privilege, StrengthExplanation, TierView, Who, blocking,
    damaged, timestamp,
};

/// All about one player.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct PlayerPage {
    /// Who they are.
    #[serde(flatten)]
    pub player: PlayerView,
    /// Why their strength is what it is. It is the same in every season.
    pub explanation: StrengthExplanation,
    /// The season, or null for all time.
    pub season: Option<String>,
    /// Their place in the standings, once they are ranked.
    pub place: Option<usize>,
    /// What the table ranks by.
    pub ranking: Ranking,
    /// What the table shows for them.
    pub points: i64,
    /// Whether they have the games to be ranked.
    pub ranked: bool,
    /// How many more games they need for that.
    pub games_needed: u32,
    /// Scores for less scores against, where the table has scores and they break its ties.
    pub score_difference: Option<f64>,
    /// When their last match with a date was played, within the season.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub last_played: Option<Timestamp>,
    /// Whether that was more than 60 days before the table's last match.
    pub absent: bool,
    /// In how many of these matches they were voted MVP.
    pub mvps: usize,
    /// Their rating.
    pub rating: f64,
    /// One standard deviation of it, in the systems that keep one.
    pub uncertainty: Option<f64>,
    /// Over all their matches.
    #[serde(flatten)]
    pub overall: Line,
    /// Over the series that they played in and that were played to their end: `matches` counts those.
    pub series: Tally,
    /// By role, the most played first.
    pub roles: Vec<NamedLine>,
    /// By champion, the most played first.
    pub champions: Vec<NamedLine>,
    /// With and against each other player, the most often met first.
    pub pairings: Vec<PairingView>,
    /// Their points and all-time rating after each of these matches, oldest first.
    pub history: Vec<RatingPoint>,
    /// What their tier was before each change, oldest first.
    pub former_tiers: Vec<FormerTierView>,
}

/// A tier that a player once had.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct FormerTierView {
    /// When it was changed.
    #[schema(value_type = String, format = DateTime)]
    pub until: Timestamp,
    /// The tier, if they had one on this league's ladder.
    pub tier: Option<TierView>,
    /// Points that the organiser added to it.
    pub adjustment: f64,
}

/// A player's record with and against one other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct PairingView {
    /// The other player.
    #[serde(flatten)]
    pub other: PlayerRef,
    /// As team-mates.
    pub with: Tally,
    /// As opponents.
    pub against: Tally,
}

/// What a match did to a player.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct RatingPoint {
    /// The match.
    pub number: MatchNumber,
    /// When it was played, unless it came without a date.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub played_at: Option<Timestamp>,
    /// How it ended for the player.
    pub outcome: Outcome,
    /// The all-time rating afterwards.
    pub rating: f64,
    /// How far the match moved it.
    pub change: f64,
    /// What it did to their figure in the table that was asked for.
    pub points: PointsChange,
    /// Why, in one line of the caller's language.
    pub reason: String,
    /// Whether they were voted its MVP.
    pub mvp: bool,
}

/// Reads all about one player.
pub struct ReadPlayer {
    /// Who.
    pub player: Who,
    /// Over which matches.
    pub period: Period,
}

impl LeagueOperation for ReadPlayer {
    const NEEDS: Privilege = Privilege::Member;
    type Output = PlayerPage;

    async fn run(self, league: League) -> Result<PlayerPage> {
        let (mut session, derived) = league.read_derived().await?;
        let id = session.people.find(&self.player)?;
        let season = self.period.index(&session)?;
        let (table, _) = session.table(season, &derived).await?;
        let line = table.into_iter().find(|line| line.standing.player == id);
        let TableLine { standing, place, games_needed, absent } =
            line.ok_or_else(|| damaged("a player is not in the table"))?;
        let span = session.settings().span(season);
        let mut records = session.db.matches_of(id).await?;
        records.retain(|record| !record.void && span.contains(&record.game.played_at));
        let series = session.series_of(id, &records, span).await?;
        let history = session.history_of(id, &records, season).await?;
        let stats =
            blocking(move || PlayerStats::of(id, &records.iter().map(|record| &record.game).collect_vec()))
                .await;
        let pairings = stats.pairings.iter().map(|pairing| PairingView {
            other: session.people.reference(pairing.other),
            with: pairing.with,
            against: pairing.against,
        });
        let player = session.people.player(id)?;
        let former_tiers = player.tier_changes().map(|former| FormerTierView {
            until: timestamp(former.until),
            tier: former.tier.as_ref().and_then(|tier| TierView::of(tier, session.rules())),
            adjustment: former.adjustment.unwrap_or_default().to_f64(),
        });
        let yardstick = session.yardstick();
        Ok(PlayerPage {
            player: PlayerView::of(player, &yardstick, &derived.strengths),
            explanation: StrengthExplanation::of(
                player,
                &yardstick,
                &derived.strengths,
                session.call.voice.lang,
            ),
            season: session.settings().season_name(season),
            place,
            ranking: session.settings().ranked_by(),
            points: standing.points,
            ranked: place.is_some(),
            games_needed,
            score_difference: standing.score_difference,
            last_played: standing.last_played.map(timestamp),
            absent,
            mvps: history.iter().filter(|point| point.mvp).count(),
            rating: standing.rating,
            uncertainty: standing.uncertainty,
            overall: stats.overall,
            series,
            roles: named(stats.roles),
            champions: named(stats.champions),
            pairings: pairings.filter(|pairing| !pairing.other.name.is_empty()).collect(),
            history,
            former_tiers: former_tiers.collect(),
        })
    }
}

impl Session {
    /// A player's record in the series that ended within `span`. `own` has their matches of that time.
    async fn series_of(&mut self, id: PlayerId, own: &[Record], span: Range<Seconds>) -> Result<Tally> {
        let own: HashSet<_> = own.iter().map(|record| record.number).collect();
        let mut fixtures = self.db.series().await?;
        fixtures.retain(|fixture| fixture.matches().any(|number| own.contains(&number)));
        let numbers = fixtures.iter().flat_map(|fixture| fixture.matches()).unique().collect_vec();
        let records = self.db.matches(&numbers).await?;
        let mut results =
            fixtures.iter().filter_map(|fixture| SeriesResult::of(fixture, &records)).collect_vec();
        results.extend(self.cup_series(&own).await?);
        results.retain(|series| span.contains(&series.ended_at));
        let mut tally = Tally::default();
        for outcome in results.iter().filter_map(|series| series.outcome_for(id)) {
            tally.add(outcome);
        }
        Ok(tally)
    }

    /// What each of a player's matches did to them, in the table of `season`.
    async fn history_of(
        &mut self,
        id: PlayerId,
        records: &[Record],
        season: Option<usize>,
    ) -> Result<Vec<RatingPoint>> {
        let numbers = records.iter().map(|record| record.number).collect_vec();
        let changes = self.db.rating_changes(&numbers).await?;
        let votes = self.db.votes(Some(&numbers)).await?.into_iter().into_group_map_by(|vote| vote.number);
        let point = |Record { number, game, .. }: &Record| {
            let change = changes.get(number)?.seats.get(game.seats().position(|seat| seat.player == id)?)?;
            let movement = if season.is_some() { change.season? } else { change.all_time };
            let (side, _) = game.find(id)?;
            let outcome = game.outcomes()[side];
            let named =
                MvpVotes::count(game, votes.get(number).map_or(&[], Vec::as_slice), self.people.roster());
            Some(RatingPoint {
                number: *number,
                played_at: (!game.undated).then(|| timestamp(game.played_at)),
                outcome,
                rating: change.rating.after,
                change: change.rating.after - change.rating.before,
                points: movement.points,
                reason: reason(movement, game, side, outcome, self.call.voice.lang),
                mvp: named.iter().any(|count| count.player == id && count.is_mvp),
            })
        };
        Ok(records.iter().filter_map(point).collect())
    }
}
