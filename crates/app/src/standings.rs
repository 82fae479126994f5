//! The standings, and statistics for one player or for all.

use evenmatch_import::name;
use evenmatch_league::{
    Line, MatchNumber, Outcome, PlayerStats, Record, Settings, Standings, Tally, lines_by,
};
use evenmatch_words::Result;
use itertools::Itertools;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::derived::Derived;
use crate::leagues::{ALL_TIME, season_index};
use crate::session::Session;
use crate::{League, LeagueOperation, PlayerRef, PlayerView, Privilege, TierView, Who, blocking, timestamp};

/// Which matches to look at.
#[derive(Clone, Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Period {
    /// A season's name, or `all`. By default the latest.
    pub season: Option<String>,
}

impl Period {
    pub(crate) fn index(&self, settings: &Settings) -> Result<Option<usize>> {
        match &self.season {
            None => Ok(settings.current_season()),
            Some(name) if name::key(name) == ALL_TIME => Ok(None),
            Some(name) => season_index(settings, name).map(Some),
        }
    }
}

/// The standings.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct StandingsView {
    /// The league's name.
    pub league: String,
    /// Whether its players and games are made up.
    pub simulated: bool,
    /// The rating system's name.
    pub system: String,
    /// The season, or null for all time.
    pub season: Option<String>,
    /// How many matches count.
    pub matches: u64,
    /// Everyone, best first. Those without a match come last.
    pub players: Vec<StandingView>,
}

/// One line of the standings.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct StandingView {
    /// Their place, once they have played.
    pub place: Option<usize>,
    /// Their number in the league.
    pub id: u32,
    /// Their name.
    pub name: String,
    /// Their rating: a private one, from this league's results alone.
    pub rating: f64,
    /// One standard deviation of it, in the systems that keep one.
    pub uncertainty: Option<f64>,
    /// Their results.
    #[serde(flatten)]
    pub tally: Tally,
    /// Their tier.
    pub tier: Option<TierView>,
    /// The tier points that they are balanced with now.
    pub strength: f64,
}

/// All about one player.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct PlayerPage {
    /// Who they are.
    #[serde(flatten)]
    pub player: PlayerView,
    /// The season, or null for all time.
    pub season: Option<String>,
    /// Their place in the standings, once they have played.
    pub place: Option<usize>,
    /// Their rating.
    pub rating: f64,
    /// One standard deviation of it, in the systems that keep one.
    pub uncertainty: Option<f64>,
    /// Over all their matches.
    #[serde(flatten)]
    pub overall: Line,
    /// By role, the most played first.
    pub roles: Vec<NamedLine>,
    /// By champion, the most played first.
    pub champions: Vec<NamedLine>,
    /// With and against each other player, the most often met first.
    pub pairings: Vec<PairingView>,
    /// Their all-time rating after each of these matches, oldest first.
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

/// Statistics for one player, role or champion.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct NamedLine {
    /// The player's or champion's name, or the role's id.
    pub name: String,
    /// The statistics.
    #[serde(flatten)]
    pub line: Line,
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

/// A rating after a match.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub struct RatingPoint {
    /// The match.
    pub number: MatchNumber,
    /// When it was played, unless it came without a date.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub played_at: Option<Timestamp>,
    /// How it ended for the player.
    pub outcome: Outcome,
    /// The rating afterwards.
    pub rating: f64,
    /// How far the match moved it.
    pub change: f64,
}

/// Statistics over the whole league, each list with the most played first.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct StatsView {
    /// The season, or null for all time.
    pub season: Option<String>,
    /// By player.
    pub players: Vec<NamedLine>,
    /// By role.
    pub roles: Vec<NamedLine>,
    /// By champion.
    pub champions: Vec<NamedLine>,
}

fn named(lines: Vec<(impl Into<String>, Line)>) -> Vec<NamedLine> {
    lines.into_iter().map(|(name, line)| NamedLine { name: name.into(), line }).collect()
}

/// Reads the standings. A season's come from its own matches alone.
pub struct ReadStandings(pub Period);

impl LeagueOperation for ReadStandings {
    const NEEDS: Privilege = Privilege::Member;
    type Output = StandingsView;

    async fn run(self, league: League) -> Result<StandingsView> {
        let (mut session, Derived { overall, season: latest, strengths }) = league.read_derived().await?;
        let season = self.0.index(session.settings())?;
        let standings = session.standings(season, overall, latest).await?;
        let yardstick = session.yardstick();
        let played = session.ranked(&standings).into_iter().zip((1..).map(Some));
        let idle = yardstick
            .roster
            .members()
            .map(|player| standings.line(player.id))
            .filter(|line| line.tally.matches == 0);
        let players = played.chain(idle.map(|line| (line, None))).filter_map(|(line, place)| {
            let player = yardstick.roster.get(line.player)?;
            Some(StandingView {
                place,
                id: player.id.0,
                name: player.name.clone(),
                rating: line.rating,
                uncertainty: line.uncertainty,
                tally: line.tally,
                tier: player.tier.as_ref().and_then(|tier| TierView::of(tier, yardstick.rules)),
                strength: strengths.of(&yardstick, player.id).points,
            })
        });
        Ok(StandingsView {
            league: session.db.league().name.clone(),
            simulated: session.settings().simulated,
            system: session.settings().rating.system().to_string(),
            season: session.season_name(season),
            matches: standings.matches(),
            players: players.collect(),
        })
    }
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
        let (mut session, Derived { overall, season: latest, strengths }) = league.read_derived().await?;
        let id = session.people.find(&self.player)?;
        let season = self.period.index(session.settings())?;
        let standings = session.standings(season, overall, latest).await?;
        let span = session.settings().span(season);
        let mut records = session.db.matches_of(id).await?;
        records.retain(|record| !record.void && span.contains(&record.game.played_at));
        let changes =
            session.db.rating_changes(&records.iter().map(|record| record.number).collect_vec()).await?;
        let point = |Record { number, game, .. }: &Record| {
            let change = changes.get(number)?.get(game.seats().position(|seat| seat.player == id)?)?;
            Some(RatingPoint {
                number: *number,
                played_at: (!game.undated).then(|| timestamp(game.played_at)),
                outcome: game.outcomes()[game.find(id)?.0],
                rating: change.after,
                change: change.after - change.before,
            })
        };
        let history = records.iter().filter_map(point).collect();
        let stats =
            blocking(move || PlayerStats::of(id, &records.iter().map(|record| &record.game).collect_vec()))
                .await;
        let pairings = stats.pairings.iter().map(|pairing| PairingView {
            other: session.people.reference(pairing.other),
            with: pairing.with,
            against: pairing.against,
        });
        let line = standings.line(id);
        let player = session.people.player(id)?;
        let former_tiers = player.former_tiers.iter().map(|former| FormerTierView {
            until: timestamp(former.until),
            tier: former.tier.as_ref().and_then(|tier| TierView::of(tier, session.rules())),
            adjustment: former.adjustment.unwrap_or_default().to_f64(),
        });
        Ok(PlayerPage {
            player: PlayerView::of(player, &session.yardstick(), &strengths),
            season: session.season_name(season),
            place: session
                .ranked(&standings)
                .iter()
                .position(|line| line.player == id)
                .map(|index| index + 1),
            rating: line.rating,
            uncertainty: line.uncertainty,
            overall: stats.overall,
            roles: named(stats.roles),
            champions: named(stats.champions),
            pairings: pairings.filter(|pairing| !pairing.other.name.is_empty()).collect(),
            history,
            former_tiers: former_tiers.collect(),
        })
    }
}

/// Reads the statistics of every player, role and champion.
pub struct ReadStats(pub Period);

impl LeagueOperation for ReadStats {
    const NEEDS: Privilege = Privilege::Member;
    type Output = StatsView;

    async fn run(self, league: League) -> Result<StatsView> {
        let mut session = league.read().await?;
        let season = self.0.index(session.settings())?;
        let records = session.counted(season).await?;
        let season = session.season_name(season);
        let counted = session.compute(records, |records, _, yardstick| {
            let games = || records.iter().map(|record| &record.game);
            let name = |seat: &evenmatch_league::Seat| {
                Some(yardstick.roster.name(seat.player)).filter(|name| !name.is_empty())
            };
            StatsView {
                season,
                players: named(lines_by(games(), name)),
                roles: named(lines_by(games(), |seat| seat.role.as_deref())),
                champions: named(lines_by(games(), |seat| seat.champion())),
            }
        });
        drop(session);
        Ok(counted.await.1)
    }
}

impl Session {
    async fn standings(
        &mut self,
        season: Option<usize>,
        overall: Standings,
        latest: Option<Standings>,
    ) -> Result<Standings> {
        match (season, latest) {
            (None, _) => Ok(overall),
            (_, Some(latest)) if season == self.settings().current_season() => Ok(latest),
            (Some(season), _) => self.replay_season(season).await,
        }
    }

    fn ranked(&self, standings: &Standings) -> Vec<evenmatch_league::Standing> {
        let mut lines = standings.lines();
        lines.retain(|line| !self.people.roster().name(line.player).is_empty());
        lines
    }

    fn season_name(&self, season: Option<usize>) -> Option<String> {
        Some(self.settings().seasons.get(season?)?.name.clone())
    }
}
