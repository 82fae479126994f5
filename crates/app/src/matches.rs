//! Recording results, and putting them right.

use evenmatch_import::name;
use evenmatch_import::roster::Vocabulary;
use evenmatch_league::{Action, Game, MatchNumber, Performance, Record, Seat, Seconds, Source, Team};
use itertools::Itertools;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::message;
use crate::players::role_id;
use crate::session::Session;
use crate::{App, Error, LeagueId, MatchView, Result, Who, digest};

/// How the keys that stand for a request begin, as against those that stand for a game.
const REQUEST_KEY: &str = "request:";
const MAX_SEATS: usize = 1000;
const MAX_NOTE_CHARS: usize = 500;
/// Servers' clocks differ a little, and a request may wait for the league's lock.
const CLOCK_SLACK: Seconds = 120;
/// A later date is a slip, and would keep every real game from being the newest.
const MAX_AHEAD: Seconds = 2 * 86_400;

/// A game to record.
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
}

/// One player in a team.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SeatRequest {
    /// Who.
    pub player: Who,
    /// The role, as a roster would write it.
    pub role: Option<String>,
    /// Their line of the scoreboard.
    pub performance: Option<Performance>,
}

impl<W: Into<Who>> From<W> for SeatRequest {
    fn from(player: W) -> Self {
        Self { player: player.into(), role: None, performance: None }
    }
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum GameResult {
    /// This team won, counted from 0, and the others tie behind it.
    Winner(usize),
    /// All teams tie.
    Draw,
    /// A place for each team. Lower is better.
    Ranks(Vec<u32>),
}

/// The result of the teams on offer.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ProposalResult {
    /// The id of the proposal that was shown. If it has been replaced, the result is refused.
    pub proposal: Option<u32>,
    /// The team that won, counted from 0. Teams play in pairs: 0 against 1, 2 against 3.
    pub winner: usize,
    /// Whether that team drew instead.
    #[serde(default)]
    pub draw: bool,
}

/// What to put right in a match. What is left out stays.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Correction {
    /// All the teams. A player who stays keeps their role and scoreboard line, unless one is given.
    pub teams: Option<Vec<Vec<SeatRequest>>>,
    /// How it ended.
    pub result: Option<GameResult>,
    /// When it was played.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub played_at: Option<Timestamp>,
    /// Whether an unknown name is a new player, rather than a slip.
    pub create_players: bool,
    /// Why, for the trail.
    pub note: Option<String>,
}

/// A match that has been recorded.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Recorded {
    /// The match.
    #[serde(flatten)]
    pub game: MatchView,
    /// Whether an earlier request with the same idempotency key had already recorded it.
    pub repeated: bool,
}

/// A change that has been taken back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Undone {
    /// What had been done.
    pub action: Action,
    /// To which matches: several, for an import.
    pub matches: Vec<MatchNumber>,
}

impl GameResult {
    fn ranks(&self, teams: usize) -> Result<Vec<u32>> {
        match self {
            Self::Winner(winner) if *winner < teams => {
                Ok((0..teams).map(|team| if team == *winner { 1 } else { 2 }).collect())
            }
            Self::Draw => Ok(vec![1; teams]),
            Self::Ranks(ranks) if ranks.len() == teams => Ok(ranks.clone()),
            _ => Err(Error::BadInput(message!("bad-result", teams))),
        }
    }
}

impl App {
    /// Records a game of any teams.
    ///
    /// A request that repeats an earlier one's idempotency `key` records nothing, and gets the same
    /// match back. The key with another request is a conflict.
    pub async fn record(
        &self,
        league: LeagueId,
        request: &GameRequest,
        key: Option<&str>,
        now: Timestamp,
    ) -> Result<Recorded> {
        let mut session = self.write(league).await?;
        let keys = request_keys(key, request);
        if let Some(recorded) = session.recorded_under(&keys).await? {
            return Ok(recorded);
        }
        let played_at = match request.played_at {
            Some(time) => checked_time(time, now)?,
            None => session.latest_moment(now).await?,
        };
        let mut game =
            Game::new(played_at, Source::Entered, session.teams(&request.teams, request.create_players)?);
        set_result(&mut game, &request.result)?;
        session.commit_game(game, keys, now).await
    }

    /// Records the result of the teams on offer, once only. `key` is as for [`Self::record`].
    pub async fn record_result(
        &self,
        league: LeagueId,
        result: &ProposalResult,
        key: Option<&str>,
        now: Timestamp,
    ) -> Result<Recorded> {
        let mut session = self.write(league).await?;
        let keys = request_keys(key, result);
        if let Some(recorded) = session.recorded_under(&keys).await? {
            return Ok(recorded);
        }
        // The last game's result may come the morning after, when the evening has lapsed.
        let evening = session.db.evening().await?;
        let played_at = if evening.includes(now.as_second()) {
            session.latest_moment(now).await?
        } else {
            evening.active_at
        };
        let proposal = crate::evening::on_offer(&evening, result.proposal)?;
        if let Some(number) = proposal.results.get(&(result.winner / 2)) {
            return Err(Error::Conflict(message!("already-recorded", number)));
        }
        let (rules, _, splits) =
            proposal.table(&session.rules, session.people.roster()).map_err(Error::damaged)?;
        let split = splits.get(proposal.chosen).ok_or_else(|| Error::damaged("no split is chosen"))?;
        let game = proposal.game(&rules, split, result.winner, result.draw, played_at);
        let game =
            game.ok_or_else(|| Error::BadInput(message!("bad-result", teams = split.teams.len() / 2 * 2)))?;
        session.commit_game(game, keys, now).await
    }

    /// Changes any past match. The trail keeps what it was.
    pub async fn correct(
        &self,
        league: LeagueId,
        number: MatchNumber,
        correction: &Correction,
        now: Timestamp,
    ) -> Result<MatchView> {
        let mut session = self.write(league).await?;
        let mut record = session.record(number).await?;
        let mut game = record.game.clone();
        if let Some(teams) = &correction.teams {
            game.teams = session.teams(teams, correction.create_players)?;
            carry_over(&mut game, &record.game);
            if game.teams.len() != record.game.teams.len() && correction.result.is_none() {
                return Err(Error::BadInput(message!("bad-result", teams = game.teams.len())));
            }
        }
        correction.result.iter().try_for_each(|result| set_result(&mut game, result))?;
        if let Some(time) = correction.played_at {
            (game.played_at, game.undated) = (checked_time(time, now)?, false);
        }
        session.check(&game)?;
        if game != record.game {
            let step = session.db.last_step().await? + 1;
            record.correct(game, step, now.as_second(), checked_note(correction.note.as_deref())?);
            session.replace(std::slice::from_ref(&record)).await?;
        }
        session.commit_match(record).await
    }

    /// Stops a match from counting. It stays in the history.
    pub async fn void(
        &self,
        league: LeagueId,
        number: MatchNumber,
        note: Option<&str>,
        now: Timestamp,
    ) -> Result<MatchView> {
        self.write(league).await?.set_void(number, true, note, now).await
    }

    /// Makes a void match count again.
    pub async fn restore(
        &self,
        league: LeagueId,
        number: MatchNumber,
        note: Option<&str>,
        now: Timestamp,
    ) -> Result<MatchView> {
        self.write(league).await?.set_void(number, false, note, now).await
    }

    /// Takes back the latest change to one match or, without a number, to any. Each call goes one
    /// further back. Matches whose import is undone can be imported again.
    pub async fn undo(
        &self,
        league: LeagueId,
        number: Option<MatchNumber>,
        now: Timestamp,
    ) -> Result<Undone> {
        let mut session = self.write(league).await?;
        let mut records = match (number, session.db.last_step().await?) {
            (Some(number), _) => vec![session.record(number).await?],
            (None, 0) => Vec::new(),
            (None, step) => session.db.matches_at_step(step).await?,
        };
        let actions = records.iter_mut().filter_map(|record| record.undo(now.as_second())).collect_vec();
        let action = *actions.last().ok_or_else(|| Error::Conflict(message!("nothing-to-undo")))?;
        for record in records.iter_mut().filter(|record| record.last_step().is_none()) {
            record.keys.retain(|key| key.starts_with(REQUEST_KEY));
        }
        session.replace(&records).await?;
        session.tell_evening(&records, now).await?;
        session.commit().await?;
        Ok(Undone { action, matches: records.iter().map(|record| record.number).collect() })
    }
}

impl Session {
    async fn recorded_under(&mut self, keys: &[String]) -> Result<Option<Recorded>> {
        let found = self.db.find_keys(keys.to_vec()).await?;
        let Some(&number) = found.values().next() else { return Ok(None) };
        if found.len() < keys.len() {
            return Err(Error::Conflict(message!("key-reused", number)));
        }
        let record = self.record(number).await?;
        Ok(Some(Recorded { game: self.match_view(record).await?, repeated: true }))
    }

    /// Now, but never just before the last match, which would replay the whole history.
    pub(crate) async fn latest_moment(&mut self, now: Timestamp) -> Result<Seconds> {
        let (now, last) = (now.as_second(), self.db.last_played_at().await?);
        Ok(last.filter(|last| (now..=now + CLOCK_SLACK).contains(last)).unwrap_or(now))
    }

    pub(crate) fn teams(&mut self, teams: &[Vec<SeatRequest>], create_players: bool) -> Result<Vec<Team>> {
        if teams.iter().map(|team| team.len().max(1)).sum::<usize>() > MAX_SEATS {
            return Err(Error::BadInput(message!("too-many-seats", limit = MAX_SEATS)));
        }
        let vocabulary = std::cell::LazyCell::new(|| Vocabulary::new(&self.rules));
        let mut seat = |request: &SeatRequest| {
            let player = match (&request.player, self.people.find(&request.player)) {
                (Who::Name(name), Err(Error::NotFound(_))) if create_players => self.people.create(name)?,
                (_, found) => found?.id,
            };
            let role =
                request.role.as_deref().map(|word| role_id(word, &self.rules, &vocabulary)).transpose()?;
            let mut performance = request.performance.clone().map(Box::new);
            if let Some(champion) = performance.as_mut().and_then(|performance| performance.champion.as_mut())
            {
                *champion = crate::import::champion_name(&crate::directory::checked_name(champion)?);
            }
            let fit = role.as_ref().and_then(|role| self.people.roster().get(player)?.fit(role));
            Ok(Seat { fit, performance, ..Seat::new(player, role) })
        };
        teams
            .iter()
            .map(|team| Ok(Team { rank: 1, seats: team.iter().map(&mut seat).collect::<Result<_>>()? }))
            .collect()
    }

    async fn commit_game(mut self, game: Game, keys: Vec<String>, now: Timestamp) -> Result<Recorded> {
        let (number, step) = (self.db.next_number().await?, self.db.last_step().await? + 1);
        let record = Record { keys, ..Record::new(number, game, step, now.as_second()) };
        self.add(vec![record.clone()]).await?;
        self.tell_evening(std::slice::from_ref(&record), now).await?;
        Ok(Recorded { game: self.commit_match(record).await?, repeated: false })
    }

    async fn commit_match(mut self, record: Record) -> Result<MatchView> {
        self.settle().await?;
        let view = self.match_view(record).await?;
        self.commit().await?;
        Ok(view)
    }

    async fn set_void(
        mut self,
        number: MatchNumber,
        void: bool,
        note: Option<&str>,
        now: Timestamp,
    ) -> Result<MatchView> {
        let mut record = self.record(number).await?;
        if record.void == void {
            return Err(Error::Conflict(if void {
                message!("already-void", number)
            } else {
                message!("not-void", number)
            }));
        }
        record.set_void(void, self.db.last_step().await? + 1, now.as_second(), checked_note(note)?);
        self.replace(std::slice::from_ref(&record)).await?;
        self.tell_evening(std::slice::from_ref(&record), now).await?;
        self.commit_match(record).await
    }

    /// Counts tonight's matches toward the rotation, and takes void ones out of it.
    pub(crate) async fn tell_evening(&mut self, records: &[Record], now: Timestamp) -> Result<()> {
        let before = self.db.evening().await?;
        let mut evening = before.clone();
        for Record { number, game, void, .. } in records {
            let is_here =
                game.seats().filter(|seat| evening.has(seat.player)).count() * 2 > game.seats().count();
            let on_offer =
                evening.proposal.as_ref().is_some_and(|proposal| proposal.open_game_like(game).is_some());
            if *void {
                evening.forget(*number);
            } else if (is_here || on_offer)
                && before.includes(game.played_at)
                && !evening.rounds.iter().flatten().contains(number)
            {
                evening.played(*number, game);
                if before.includes(now.as_second()) {
                    evening.active_at = now.as_second();
                }
            }
        }
        if evening != before {
            self.db.set_evening(&evening).await?;
        }
        Ok(())
    }
}

/// One key for the caller's token, and one for the token with this very request.
fn request_keys(key: Option<&str>, request: &impl Serialize) -> Vec<String> {
    let request = serde_json::to_string(request).expect("a request is plain data");
    let key = key.map(|key| format!("{REQUEST_KEY}{}", digest(key)));
    key.into_iter().flat_map(|key| [format!("{key}:{}", digest(&request)), key]).collect()
}

fn set_result(game: &mut Game, result: &GameResult) -> Result<()> {
    let ranks = result.ranks(game.teams.len())?;
    game.teams.iter_mut().zip(ranks).for_each(|(team, rank)| team.rank = rank);
    Ok(())
}

/// Keeps what corrected teams do not speak of.
fn carry_over(game: &mut Game, old: &Game) {
    game.teams.iter_mut().zip(&old.teams).for_each(|(team, old)| team.rank = old.rank);
    game.first_side = game.first_side.filter(|&side| side < game.teams.len());
    for (seat, (_, old)) in game.seats_mut().filter_map(|seat| old.find(seat.player).map(|old| (seat, old))) {
        if seat.role.is_none() || seat.role == old.role {
            (seat.role, seat.fit) = (old.role.clone(), old.fit);
        }
        seat.prior = old.prior;
        seat.performance = seat.performance.take().or_else(|| old.performance.clone());
    }
    if !game.teams.iter().map(Team::players).eq(old.teams.iter().map(Team::players)) {
        game.forecast = None;
    }
}

fn checked_time(time: Timestamp, now: Timestamp) -> Result<Seconds> {
    let in_time = time.as_second() <= now.as_second() + MAX_AHEAD;
    in_time.then(|| time.as_second()).ok_or_else(|| Error::BadInput(message!("future-date", time)))
}

fn checked_note(note: Option<&str>) -> Result<Option<String>> {
    let note = note.map(|note| name::tidy(note).split_whitespace().join(" ")).filter(|note| !note.is_empty());
    if note.as_ref().is_some_and(|note| note.chars().count() > MAX_NOTE_CHARS) {
        return Err(Error::BadInput(message!("long-note", limit = MAX_NOTE_CHARS)));
    }
    Ok(note)
}
