//! Recording a result.

use evenmatch_league::{Event, Game, MatchNumber, Record, Seating, Seconds, Side, Source};
use evenmatch_reconcile::{Clock, may_be_one};
use evenmatch_store::Page;
use evenmatch_words::{Action, Result, problem};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::request::{checked_time, set_scores};
use super::{GameResult, MatchView, ScoreboardLine, SeatRequest};
use crate::evening::on_offer;
use crate::session::Session;
use crate::{League, LeagueOperation, Privilege, digest};

/// How the keys that stand for a request begin, as against those that stand for a game.
const REQUEST_KEY: &str = "request:";
/// Servers' clocks differ a little, and a request may wait for the league's lock.
const CLOCK_SLACK: Seconds = 120;
/// More than a group plays in a night.
const RECENT_MATCHES: u32 = 40;

/// A request to record, with the caller's idempotency key if they gave one.
///
/// A repeat with the same key records nothing, and gets the same match back. The key with another
/// request is a conflict. A request is known by its JSON, so a new field must be left out while it is empty.
pub struct Keyed<R> {
    /// The request.
    pub request: R,
    /// Any text.
    pub key: Option<String>,
}

/// A game of any teams.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct GameRequest {
    /// Two or more. Of two, the first is blue.
    pub teams: Vec<Vec<SeatRequest>>,
    /// How it ended.
    pub result: GameResult,
    /// When it was played. By default now.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub played_at: Option<Timestamp>,
    /// Whether an unknown name is a new player, rather than a slip.
    #[serde(default)]
    pub create_players: bool,
    /// Each team's score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scores: Option<Vec<f64>>,
    /// Lines of the scoreboard.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scoreboard: Vec<ScoreboardLine>,
    /// A pasted scoreboard: a header and a row for each player, with tabs, commas or spaces between the cells.
    /// `scoreboard` has the last word.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scoreboard_text: Option<String>,
    /// Whether it is another game, though a file has brought one like it that night.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub another: bool,
}

/// The result of a game on offer.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ProposalResult {
    /// The id of the proposal that was shown. If this game's teams have changed since, the result is refused.
    pub proposal: Option<u32>,
    /// The team that won, counted from 0. Teams play in pairs: 0 against 1, 2 against 3.
    #[schema(value_type = usize, required = true)]
    pub winner: Option<usize>,
    /// Whether that team drew instead.
    #[serde(default)]
    pub draw: bool,
    /// Which game, counted from 0. `winner` is then 0 for its blue team and 1 for its red. A game that
    /// waits from an earlier evening has its own number.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<usize>,
    /// Blue's score and red's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scores: Option<Vec<f64>>,
    /// Lines of the scoreboard.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scoreboard: Vec<ScoreboardLine>,
    /// A pasted scoreboard: a header and a row for each player, with tabs, commas or spaces between the cells.
    /// `scoreboard` has the last word.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scoreboard_text: Option<String>,
}

/// A match that has been recorded.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Recorded {
    /// The match.
    #[serde(flatten)]
    pub game: MatchView,
    /// Whether an earlier request with the same idempotency key had already recorded it.
    pub repeated: bool,
}

impl LeagueOperation for Keyed<GameRequest> {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = Recorded;

    async fn run(self, league: League) -> Result<Recorded> {
        let mut session = league.write().await?;
        let keys = self.keys();
        if let Some(recorded) = session.recorded_under(&keys).await? {
            return Ok(recorded);
        }
        let request = self.request;
        let played_at = match request.played_at {
            Some(time) => checked_time(time, session.call.now)?,
            None => session.latest_moment().await?,
        };
        let mut game = Game::new(
            played_at,
            Source::Entered,
            session.people.teams(&request.teams, request.create_players)?,
        );
        request.result.apply(&mut game)?;
        set_scores(&mut game, request.scores.as_deref())?;
        if !request.another {
            session.check_unreported(&game).await?;
        }
        session.commit_game(game, request.scoreboard_text.as_deref(), &request.scoreboard, keys).await
    }
}

impl LeagueOperation for Keyed<ProposalResult> {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = Recorded;

    async fn run(self, league: League) -> Result<Recorded> {
        let mut session = league.write().await?;
        let keys = self.keys();
        if let Some(recorded) = session.recorded_under(&keys).await? {
            return Ok(recorded);
        }
        let (evening, game) = session.evening_of(self.request.game).await?;
        let request = ProposalResult { game, ..self.request };
        let (table, winner) = request.place(&evening)?;
        let mut game = session.game_at(&evening, table, winner).await?;
        set_scores(&mut game, request.scores.as_deref())?;
        session.commit_game(game, request.scoreboard_text.as_deref(), &request.scoreboard, keys).await
    }
}

impl ProposalResult {
    /// The table that it is about, which must be open and as the caller saw it, and the side that won.
    fn place(&self, evening: &Event) -> Result<(usize, Option<Side>)> {
        let offer = on_offer(evening, None)?;
        let fixtures = evening.tables();
        let count = fixtures.len();
        let bad_result = |teams: usize| problem!(BadResult, teams);
        let (table, side) = match (self.game, self.winner.map(Seating::place_of)) {
            (Some(table), _) if table >= count => return Err(problem!(NoSuchGame, count)),
            (_, None) if !self.draw => return Err(bad_result(2 * count)),
            (None, None) if count > 1 => return Err(problem!(WhichGame).with(Action::ChooseGame)),
            (table, None) => (table.unwrap_or(0), Side::Blue),
            (None, Some(place)) => place,
            (Some(table), Some((within, side))) if within == 0 || within == table => (table, side),
            (Some(_), Some(_)) => return Err(bad_result(2)),
        };
        let since = fixtures.get(table).map_or(offer.id, |fixture| fixture.since);
        if self.proposal.is_some_and(|seen| !(since..=offer.id).contains(&seen)) {
            return Err(problem!(TeamsChanged));
        }
        let fixture = fixtures.get(table).ok_or_else(|| bad_result(2 * count))?;
        match fixture.last_game().filter(|_| fixture.is_decided()) {
            Some(number) if fixtures.iter().all(|fixture| fixture.is_decided()) => {
                Err(problem!(AlreadyRecorded, number))
            }
            Some(number) => Err(problem!(AlreadyRecorded, number).with(Action::ChooseOpenGame)),
            None if evening.dismissed.contains(&fixture.id) => Err(problem!(NoTeams).with(Action::NameTeams)),
            None => Ok((table, (!self.draw).then_some(side))),
        }
    }
}

impl<R: Serialize> Keyed<R> {
    /// One key for the caller's token, and one for the token with this very request.
    fn keys(&self) -> Vec<String> {
        let Some(key) = &self.key else { return Vec::new() };
        let key = format!("{REQUEST_KEY}{}", digest(key));
        let request = serde_json::to_string(&self.request).expect("a request is plain data");
        vec![format!("{key}:{}", digest(&request)), key]
    }
}

impl Session {
    /// The game on offer at a table, with its result.
    pub(crate) async fn game_at(
        &mut self,
        evening: &Event,
        table: usize,
        winner: Option<Side>,
    ) -> Result<Game> {
        // The last game's result may come the morning after, or days later.
        let played_at = if evening.is_in_play(self.call.now) {
            self.latest_moment().await?
        } else {
            evening.attended_at()
        };
        self.board(evening)?
            .game(table, winner, played_at)
            .ok_or_else(|| crate::damaged("a fixture has no teams"))
    }

    async fn recorded_under(&mut self, keys: &[String]) -> Result<Option<Recorded>> {
        let found = self.db.find_keys(keys.to_vec()).await?;
        let Some(&number) = found.values().next() else { return Ok(None) };
        if found.len() < keys.len() {
            return Err(problem!(KeyReused, number));
        }
        let record = self.record(number).await?;
        Ok(Some(Recorded { game: self.match_view(record).await?, repeated: true }))
    }

    /// Refuses a game if the latest like it that night came from a file, and has not been entered. Entering
    /// the same teams twice is two games.
    async fn check_unreported(&mut self, game: &Game) -> Result<()> {
        let recent = self.recent_matches(game.played_at).await?;
        let clock = Clock { now: self.call.now, utc_offset: 0 };
        let latest = recent
            .iter()
            .filter(|record| !record.void && may_be_one(game, &record.game, clock))
            .max_by_key(|record| record.number);
        match latest.filter(|record| record.first_game().source != Source::Entered) {
            Some(record) => Err(problem!(LooksRecorded, number = record.number).with(Action::CallItAnother)),
            None => Ok(()),
        }
    }

    /// The last matches up to about this moment, the newest first.
    pub(crate) async fn recent_matches(&mut self, around: Seconds) -> Result<Vec<Record>> {
        let before = Some((around + Game::MAX_AHEAD, MatchNumber::MAX));
        Ok(self.db.page(Page { before, player: None, limit: RECENT_MATCHES }).await?)
    }

    /// Now, but never just before the last match, which would replay the whole history.
    pub(crate) async fn latest_moment(&mut self) -> Result<Seconds> {
        let now = self.call.now;
        Ok(self
            .db
            .last_played_at()
            .await?
            .filter(|last| (now..=now + CLOCK_SLACK).contains(last))
            .unwrap_or(now))
    }

    async fn commit_game(
        mut self,
        mut game: Game,
        pasted: Option<&str>,
        scoreboard: &[ScoreboardLine],
        keys: Vec<String>,
    ) -> Result<Recorded> {
        let number = self.db.next_number().await?;
        let notes = self.people.paste_scoreboard(&mut game, number, pasted)?;
        self.people.set_scoreboard(&mut game, number, scoreboard)?;
        let record = self.enter(number, game, keys).await?;
        Ok(Recorded { game: MatchView { notes, ..self.commit_match(record).await? }, repeated: false })
    }

    /// Adds a game that has just been played, under the league's next number.
    pub(crate) async fn enter(
        &mut self,
        number: MatchNumber,
        game: Game,
        keys: Vec<String>,
    ) -> Result<Record> {
        let record = Record { keys, ..Record::new(number, game, self.next_step().await?, self.call.now) };
        self.add(vec![record.clone()]).await?;
        self.tell_evening(std::slice::from_ref(&record)).await?;
        self.notices.fresh.push(number);
        Ok(record)
    }
}
