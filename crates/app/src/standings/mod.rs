//! The standings, and statistics for one player or for all.

mod player;
mod words;

use evenmatch_import::name;
pub use evenmatch_league::{DAYS_TO_ABSENT, PointsChange, Ranking};
use evenmatch_league::{Line, TableLine, Tally, lines_by};
use evenmatch_words::Result;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

pub use self::player::{FormerTierView, PairingView, PlayerPage, RatingPoint, ReadPlayer};
pub(crate) use self::words::reason;
pub use self::words::{measure_name, period_name, signed_points};
use crate::derived::Derived;
use crate::leagues::{ALL_TIME, season_index};
use crate::session::Session;
use crate::{League, LeagueOperation, Privilege, TierView, timestamp};

/// Which matches to look at.
#[derive(Clone, Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Period {
    /// A season's name, or `all`. By default the latest that has begun.
    pub season: Option<String>,
}

impl Period {
    /// The whole history.
    pub fn all_time() -> Self {
        Self { season: Some(ALL_TIME.to_owned()) }
    }

    pub(crate) fn index(&self, session: &Session) -> Result<Option<usize>> {
        let settings = session.settings();
        match &self.season {
            None => Ok(settings.current_season(session.call.now)),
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
    /// What the table ranks by.
    pub ranking: Ranking,
    /// The games that a player needs to be ranked.
    pub min_games: u32,
    /// How many absent players were left out, as was asked.
    pub hidden: usize,
    /// Everyone, best first. The unranked follow the ranked, and those without a match come last.
    pub players: Vec<StandingView>,
}

impl StandingsView {
    /// Leaves out the absent. The others keep their places, which are the same wherever they are shown.
    pub fn hide_absent(&mut self) {
        self.hidden += self.players.iter().filter(|line| line.absent).count();
        self.players.retain(|line| !line.absent);
    }
}

/// One line of the standings.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct StandingView {
    /// Their place, once they are ranked. Players who are level share one.
    pub place: Option<usize>,
    /// Their number in the league.
    pub id: u32,
    /// Their name.
    pub name: String,
    /// What the table shows, under the league's ranking.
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

/// Statistics for one player, role or champion.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct NamedLine {
    /// The player's or champion's name, or the role's id.
    pub name: String,
    /// The statistics.
    #[serde(flatten)]
    pub line: Line,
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
        let (mut session, derived) = league.read_derived().await?;
        let season = self.0.index(&session)?;
        let (table, matches) = session.table(season, &derived).await?;
        let yardstick = session.yardstick();
        let players = table.into_iter().filter_map(|TableLine { standing, place, games_needed, absent }| {
            let player = yardstick.roster.get(standing.player)?;
            Some(StandingView {
                place,
                id: player.id.0,
                name: player.name.clone(),
                points: standing.points,
                ranked: place.is_some(),
                games_needed,
                score_difference: standing.score_difference,
                last_played: standing.last_played.map(timestamp),
                absent,
                rating: standing.rating,
                uncertainty: standing.uncertainty,
                tally: standing.tally,
                tier: player.tier.as_ref().and_then(|tier| TierView::of(tier, yardstick.rules)),
                strength: derived.strengths.of(&yardstick, player.id).points,
            })
        });
        let settings = session.settings();
        Ok(StandingsView {
            league: session.db.league().name.clone(),
            simulated: settings.simulated,
            system: settings.rating.system().to_string(),
            season: settings.season_name(season),
            matches,
            ranking: settings.ranked_by(),
            min_games: settings.games_to_rank(),
            hidden: 0,
            players: players.collect(),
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
        let season = self.0.index(&session)?;
        let records = session.counted(season).await?;
        let season = session.settings().season_name(season);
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
    /// The table of a season or of all time, and how many matches it counts.
    async fn table(&mut self, season: Option<usize>, derived: &Derived) -> Result<(Vec<TableLine>, u64)> {
        let standings = match derived.cached_standings(season) {
            Some(standings) => standings,
            None => &self.replay_table(season).await?.0,
        };
        Ok((standings.table(self.settings(), self.people.roster()), standings.matches()))
    }
}
