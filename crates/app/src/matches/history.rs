//! Past matches.

use evenmatch_league::{
    Action, Fit, Forecast, Game, MatchChange, MatchNumber, MvpVotes, Outcome, Performance, PointsChange,
    Ranking, RatingChange, Record, Revision, Roster, Seat, SeatChange, Source, Team, Vote,
};
use evenmatch_ops::schema;
use evenmatch_store::Page;
use evenmatch_words::Result;
use itertools::Itertools;
use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use crate::session::Session;
use crate::standings::reason;
use crate::{League, LeagueOperation, Note, Privilege, Who, timestamp};

const USUAL_PAGE: u32 = 20;
const MAX_PAGE: u32 = 1000;

/// Reads a page of the history.
#[derive(Clone, Debug, Default)]
pub struct HistoryRequest {
    /// The `next` of the page before. By default the newest matches come.
    pub before: Option<MatchNumber>,
    /// How many: 20 by default, and 1000 at most.
    pub limit: Option<u32>,
    /// Only the matches of this player.
    pub player: Option<Who>,
}

/// Some matches, newest first, void ones included.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct HistoryPage {
    /// The matches.
    pub matches: Vec<MatchView>,
    /// What to pass as `before` for older ones, if there are any.
    pub next: Option<MatchNumber>,
}

/// A match.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct MatchView {
    /// Its number in the league.
    pub number: MatchNumber,
    /// When it was played, unless it came without a date.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub played_at: Option<Timestamp>,
    /// The season whose table its points are in, or null for that of all time.
    pub season: Option<String>,
    /// Without seasons, a door need not say which table is meant.
    #[serde(skip)]
    pub league_has_seasons: bool,
    /// What that table ranks by.
    pub ranking: Ranking,
    /// Where it came from.
    pub source: Source,
    /// Whether it has stopped counting.
    pub void: bool,
    /// How long it took, in seconds.
    pub duration: Option<u32>,
    /// What the league showed beforehand, if it made the teams.
    pub forecast: Option<Forecast>,
    /// Of two, the first is blue.
    pub teams: Vec<MatchTeam>,
    /// How it felt, and who was its best player.
    pub votes: VoteCount,
    /// What was done to it, oldest first.
    pub trail: Vec<RevisionView>,
    /// In the answer to a pasted scoreboard, what was skipped or assumed. It is left out if there is nothing to say.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Note>,
}

/// One side of a match.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct MatchTeam {
    /// Its place. Lower is better.
    pub rank: u32,
    /// How it ended for them.
    pub outcome: Outcome,
    /// Its goals, rounds or points, if they are known.
    pub score: Option<f64>,
    /// Its chance to finish first by the league's strengths, from earlier matches alone, if the match counts.
    pub chance: Option<f64>,
    /// Its players.
    pub players: Vec<MatchSeat>,
}

/// One player in a match.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct MatchSeat {
    /// Their number in the league.
    pub id: u32,
    /// Their name: empty if they have been deleted.
    pub name: String,
    /// The role's id.
    pub role: Option<String>,
    /// How that role suited them.
    #[schema(value_type = Option<schema::Fit>)]
    pub fit: Option<Fit>,
    /// What the match did to their all-time rating, if it counts.
    pub rating: Option<RatingChange>,
    /// What it did to their figure in the table of its season, if it counts.
    pub points: Option<PointsChange>,
    /// Why, in one line of the caller's language.
    pub reason: Option<String>,
    /// Their line of the scoreboard.
    pub performance: Option<Performance>,
}

/// The votes on a match.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct VoteCount {
    /// That it felt fair.
    pub fair: usize,
    /// That it did not.
    pub unfair: usize,
    /// The players who have votes for MVP, the most first. It is left out if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub nominees: Vec<Nominee>,
}

/// A player who has votes for MVP.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Nominee {
    /// Their number in the league.
    pub id: u32,
    /// Their name: empty if they have been deleted.
    pub name: String,
    /// How many.
    pub votes: usize,
    /// Whether nobody has more. Players who tie share the title.
    pub mvp: bool,
}

/// One entry of a match's trail.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct RevisionView {
    /// When it was done.
    #[schema(value_type = String, format = DateTime)]
    pub at: Timestamp,
    /// What was done.
    pub action: Action,
    /// Why.
    pub note: Option<String>,
    /// The teams that a correction replaced or, once that is undone, the corrected ones.
    pub replaced: Option<Vec<MatchTeam>>,
    /// The date that it replaced, if that differs from the match's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime)]
    pub replaced_date: Option<Timestamp>,
    /// When it was undone.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub undone_at: Option<Timestamp>,
}

impl MatchView {
    /// Of two teams, the first one's chance: as it was shown, or else as it would have been.
    pub fn first_chance(&self) -> Option<f64> {
        let [first, _] = &self.teams[..] else { return None };
        self.forecast.map(|shown| shown.chance).or(first.chance)
    }
}

impl VoteCount {
    /// From the votes on one game.
    pub(crate) fn of(game: &Game, votes: &[Vote], roster: &Roster) -> Self {
        let count = |fair| votes.iter().filter(|vote| vote.fair == Some(fair)).count();
        let nominee = |MvpVotes { player, votes, is_mvp }| Nominee {
            id: player.0,
            name: roster.name(player).to_owned(),
            votes,
            mvp: is_mvp,
        };
        let nominees = MvpVotes::count(game, votes, roster).into_iter().map(nominee).collect();
        Self { fair: count(true), unfair: count(false), nominees }
    }

    /// The players with the most votes.
    pub fn mvps(&self) -> impl Iterator<Item = &Nominee> {
        self.nominees.iter().filter(|nominee| nominee.mvp)
    }
}

impl LeagueOperation for HistoryRequest {
    const NEEDS: Privilege = Privilege::Member;
    type Output = HistoryPage;

    async fn run(self, league: League) -> Result<HistoryPage> {
        let (mut session, _) = league.read_derived().await?;
        let player = self.player.as_ref().map(|who| session.people.find(who)).transpose()?;
        let before = match self.before {
            Some(number) => Some((session.record(number).await?.game.played_at, number)),
            None => None,
        };
        let limit = self.limit.unwrap_or(USUAL_PAGE).clamp(1, MAX_PAGE);
        let mut records = session.db.page(Page { before, player, limit: limit + 1 }).await?;
        let has_more = records.len() > limit as usize;
        records.truncate(limit as usize);
        let next = records.last().filter(|_| has_more).map(|record| record.number);
        records.retain(|record| player.is_none_or(|player| record.game.find(player).is_some()));
        Ok(HistoryPage { matches: session.match_views(&records).await?, next })
    }
}

/// Reads one match.
pub struct ReadMatch(pub MatchNumber);

impl LeagueOperation for ReadMatch {
    const NEEDS: Privilege = Privilege::Member;
    type Output = MatchView;

    async fn run(self, league: League) -> Result<MatchView> {
        let (mut session, _) = league.read_derived().await?;
        let record = session.record(self.0).await?;
        session.match_view(record).await
    }
}

impl Session {
    /// Commits a change to a match, and gives the match with the ratings that follow from it.
    pub(super) async fn commit_match(mut self, record: Record) -> Result<MatchView> {
        self.settle().await?;
        let view = self.match_view(record).await?;
        self.commit().await?;
        Ok(view)
    }

    pub(crate) async fn match_view(&mut self, record: Record) -> Result<MatchView> {
        Ok(self.match_views(&[record]).await?.swap_remove(0))
    }

    pub(crate) async fn match_views(&mut self, records: &[Record]) -> Result<Vec<MatchView>> {
        let numbers = records.iter().map(|record| record.number).collect_vec();
        let changes = self.db.rating_changes(&numbers).await?;
        let votes = self.db.votes(Some(&numbers)).await?.into_iter().into_group_map_by(|vote| vote.number);
        let settings = self.settings();
        let revision = |revision: &Revision, played_at| RevisionView {
            at: timestamp(revision.at),
            action: revision.action,
            note: revision.note.clone(),
            replaced: revision.replaced.as_ref().map(|game| self.match_teams(game, None)),
            replaced_date: revision
                .replaced
                .as_ref()
                .filter(|game| !game.undated && game.played_at != played_at)
                .map(|game| timestamp(game.played_at)),
            undone_at: revision.undone_at.map(timestamp),
        };
        let view = |Record { number, game, void, trail, .. }: &Record| MatchView {
            number: *number,
            played_at: (!game.undated).then(|| timestamp(game.played_at)),
            season: settings.season_name(settings.season_at(game.played_at)),
            league_has_seasons: !settings.seasons.is_empty(),
            ranking: settings.ranked_by(),
            source: game.source,
            void: *void,
            duration: game.duration,
            forecast: game.forecast,
            teams: self.match_teams(game, changes.get(number)),
            votes: VoteCount::of(game, votes.get(number).map_or(&[], Vec::as_slice), self.people.roster()),
            trail: trail.iter().map(|entry| revision(entry, game.played_at)).collect(),
            notes: Vec::new(),
        };
        Ok(records.iter().map(view).collect())
    }

    fn match_teams(&self, game: &Game, counted: Option<&MatchChange>) -> Vec<MatchTeam> {
        let mut changes = counted.into_iter().flat_map(|counted| &counted.seats);
        let team = |(side, (team, outcome)): (usize, (&Team, Outcome))| {
            let chance = counted.and_then(|counted| counted.expected.chances.get(side).copied());
            let seat = |seat: &Seat| {
                let change = changes.next();
                let movement = change.map(SeatChange::in_own_table);
                MatchSeat {
                    id: seat.player.0,
                    name: self.people.roster().name(seat.player).to_owned(),
                    role: seat.role.clone(),
                    fit: seat.fit,
                    rating: change.map(|change| change.rating),
                    points: movement.map(|movement| movement.points),
                    reason: movement
                        .map(|movement| reason(movement, game, side, outcome, self.call.voice.lang)),
                    performance: seat.performance.as_deref().cloned(),
                }
            };
            MatchTeam {
                rank: team.rank,
                outcome,
                score: team.score,
                chance,
                players: team.seats.iter().map(seat).collect(),
            }
        };
        game.teams.iter().zip(game.outcomes()).enumerate().map(team).collect()
    }
}
