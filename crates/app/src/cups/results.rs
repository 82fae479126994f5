//! Recording and correcting the games of a bracket.

use evenmatch_league::cup::{CupGame, Evidence, Reckoning, Stage};
use evenmatch_league::{
    FixtureId, Game, HOUR, MatchNumber, Outcome, PlayerId, Record, Seconds, Source, TeamId,
};
use evenmatch_words::{Action, Code, Problem, Result, Text, problem, text};
use itertools::Itertools;
use serde::Deserialize;
use utoipa::ToSchema;

use super::open::OpenCup;
use super::unsettle::Upheaval;
use super::{CupView, InCup, WORDS};
use crate::matches::set_scores;
use crate::refusal::refusal;
use crate::session::Session;
use crate::{GameResult, League, LeagueOperation, Privilege, Who};

/// A file that came longer ago has an earlier game, such as a practice, and not the one that has just ended.
const A_NIGHT: Seconds = 8 * HOUR;

/// The result of a fixture's next game. It is a match of the league like any other.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct CupResult {
    /// The team that won: its number or name, or one of its players.
    pub winner: Option<Who>,
    /// Whether it drew instead. Where a winner is needed, the teams then play again.
    pub draw: bool,
    /// The fixture's number. By default the winner's, if they have only one to play or are in the middle of one.
    pub fixture: Option<u32>,
    /// Their opponent, which can stand in for the fixture's number.
    pub against: Option<Who>,
    /// Which game of the series this is, counted from 1. If that has a result already, this one is refused.
    pub game: Option<usize>,
    /// The winner's score, and the other team's.
    pub scores: Option<[f64; 2]>,
    /// Whether the other team gave up the rest of the series. No match is recorded.
    pub walkover: bool,
    /// In place of a winner: a match that the league has already, such as an imported replay.
    #[serde(rename = "match")]
    pub number: Option<MatchNumber>,
    /// Whether it is another game, though a file has brought one of these teams tonight.
    pub another: bool,
}

impl LeagueOperation for InCup<CupResult> {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = CupView;

    async fn run(self, league: League) -> Result<CupView> {
        let request = self.request;
        let (mut session, mut open) = league.write_cup(self.cup).await?;
        let reckoning = open.reckoning()?;
        let is_plain = !request.draw && request.scores.is_none();
        if request.winner.is_some() == request.number.is_some()
            || (!is_plain && (request.walkover || request.number.is_some()))
        {
            return Err(refusal!(BadResult, "winner-or-match"));
        }
        let known = match request.number {
            Some(number) => Some(session.record(number).await?),
            None => None,
        };
        let (fixture, teams) = request.find_fixture(&open, &reckoning, &session, known.as_ref())?;
        check_level_score(&reckoning, fixture, request.draw, request.scores)?;
        let played = reckoning.games_of(&open.cup, fixture).len();
        if request.game.is_some_and(|game| game != played + 1) {
            return Err(refusal!(ChangedMeanwhile, "another-game", fixture = fixture.0, next = played + 1));
        }

        let mut notes = Vec::new();
        let evidence = match known {
            Some(record) => open.borrow(&record, teams, &reckoning)?,
            None if request.walkover => Evidence::Walkover,
            None => {
                let first = reckoning.progress.fixture(fixture).and_then(|state| state.teams[played % 2]);
                request
                    .play(&mut session, &mut open, teams, usize::from(first != Some(teams[0])), &mut notes)
                    .await?
            }
        };
        open.cup.games.push(CupGame { fixture, teams, evidence, champions: Vec::new() });
        session.commit_cup(open.cup, notes).await
    }
}

impl CupResult {
    /// The open fixture that is meant, and its teams with the named one first.
    fn find_fixture(
        &self,
        open: &OpenCup,
        reckoning: &Reckoning,
        session: &Session,
        known: Option<&Record>,
    ) -> Result<(FixtureId, [TeamId; 2])> {
        let named =
            [&self.winner, &self.against].into_iter().flatten().map(|team| open.team(team, &session.people));
        let named: Vec<_> = named.try_collect()?;
        if let Some(id) = self.fixture {
            let state = open.fixture(reckoning, id)?;
            if !state.is_open() {
                return Err(refusal!(
                    NotNow,
                    if state.is_decided { "fixture-decided" } else { "fixture-not-ready" },
                    fixture = id
                ));
            }
        }
        let states = reckoning.bracket.fixtures.iter().zip(&reckoning.progress.fixtures);
        let fitting = states.filter_map(|(fixture, state)| {
            let teams = state
                .pair()
                .filter(|_| state.is_open() && self.fixture.is_none_or(|id| id == fixture.id.0))?;
            let is_theirs = named.iter().all(|team| teams.contains(team)) && named.iter().all_unique();
            let is_played = known.is_none_or(|record| open.side_of(teams, &record.game).is_some());
            let teams = if named.first() == Some(&teams[1]) { [teams[1], teams[0]] } else { teams };
            (is_theirs && is_played).then_some((fixture.id, teams, state.score.played() > 0))
        });
        match (&fitting.max_set_by_key(|&(.., has_begun)| has_begun)[..], known) {
            (&[(fixture, teams, _)], _) => Ok((fixture, teams)),
            ([], Some(record)) => Err(refusal!(NoSuchFixture, "not-their-match", number = record.number)),
            ([], None) => Err(refusal!(
                NoSuchFixture,
                "nothing-to-play",
                teams = named.iter().map(|&team| open.names.team(team)).join(", ")
            )),
            (several, _) => {
                let choices =
                    several.iter().map(|(id, teams, _)| format!("{} ({})", id.0, open.names.team(teams[1])));
                Err(refusal!(WhichFixture, "which-fixture").with(Action::ChooseFixture.among(choices)))
            }
        }
    }

    /// Records the game, with the named team on this `side`, unless a file has brought it already.
    async fn play(
        &self,
        session: &mut Session,
        open: &mut OpenCup,
        teams: [TeamId; 2],
        side: usize,
        notes: &mut Vec<Text>,
    ) -> Result<Evidence> {
        let sheets = open.cup.sheets(&open.field);
        let sheet = |place: usize| &sheets[teams[place].0 as usize - 1];
        let mut game = open.field.game([sheet(side), sheet(1 - side)], session.latest_moment().await?);
        for seat in game.seats_mut() {
            seat.player = session.people.current(seat.player);
        }
        set_result(&mut game, side, self.draw, self.scores)?;

        let reported = open.other_records.iter().filter(|_| !self.another).find_map(|record| {
            let is_from_a_file = record.first_game().source != Source::Entered
                && record.trail.first().is_some_and(|first| session.call.now - first.at < A_NIGHT);
            Some((record, open.side_of(teams, &record.game).filter(|_| is_from_a_file)?))
        });
        if let Some((Record { number, game: known, .. }, known_side)) = reported {
            if known.outcome_against(known_side, 1 - known_side)
                != if self.draw { Outcome::Draw } else { Outcome::Win }
            {
                return Err(refusal!(LooksRecorded, "file-disagrees", number).with(Action::CallItAnother));
            }
            notes.push(text!(WORDS, "taken-from-file", number));
            return Ok(Evidence::Match {
                number: *number,
                players: known.teams[known_side].players(),
                is_borrowed: true,
            });
        }
        let (number, players) = (session.db.next_number().await?, game.teams[side].players());
        session.enter(number, game, Vec::new()).await?;
        Ok(Evidence::Match { number, players, is_borrowed: false })
    }
}

/// Penalties settle only a fixture that needs a winner.
fn check_level_score(
    reckoning: &Reckoning,
    id: FixtureId,
    draw: bool,
    scores: Option<[f64; 2]>,
) -> Result<()> {
    let is_in_table =
        reckoning.bracket.fixture(id).is_some_and(|fixture| matches!(fixture.stage, Stage::Group(_)));
    if is_in_table && !draw && scores.is_some_and(|[one, other]| one == other) {
        return Err(refusal!(BadScores, "level-score"));
    }
    Ok(())
}

/// `scores` are that side's and the other's.
fn set_result(game: &mut Game, side: usize, draw: bool, scores: Option<[f64; 2]>) -> Result<()> {
    let result = if draw { GameResult::Draw } else { GameResult::Winner(side) };
    result.apply(game)?;
    set_scores(game, scores.map(|scores| [scores[side], scores[1 - side]]).as_ref().map(|scores| &scores[..]))
}

impl OpenCup {
    fn fixture<'a>(
        &self,
        reckoning: &'a Reckoning,
        id: u32,
    ) -> Result<&'a evenmatch_league::cup::FixtureState> {
        let count = reckoning.bracket.fixtures.len();
        reckoning
            .progress
            .fixture(FixtureId(id))
            .ok_or_else(|| refusal!(NoSuchFixture, "no-such-fixture", count))
    }

    /// Where a fixture's game, counted from 1 and by default its last, is among the cup's.
    pub(super) fn game_index(
        &self,
        reckoning: &Reckoning,
        fixture: u32,
        game: Option<usize>,
    ) -> Result<usize> {
        self.fixture(reckoning, fixture)?;
        let games = reckoning.games_of(&self.cup, FixtureId(fixture));
        let chosen = game.unwrap_or(games.len()).checked_sub(1).and_then(|game| games.get(game));
        chosen
            .map(|&(index, _)| index)
            .ok_or_else(|| refusal!(NoSuchGame, "no-such-cup-game", fixture, count = games.len()))
    }

    /// The side on which the first of two teams played, if a game was between them. Stand-ins are in the minority.
    pub(super) fn side_of(&self, teams: [TeamId; 2], game: &Game) -> Option<usize> {
        let is_on = |team: TeamId, side: usize| {
            let players = self.cup.team(team).into_iter().flat_map(|team| team.players());
            let today = players.map(|id| PlayerId(self.names.reference(id).id)).collect_vec();
            let seats = &game.teams[side].seats;
            2 * seats.iter().filter(|seat| today.contains(&seat.player)).count() > seats.len()
        };
        (0..2).find(|&side| game.teams.len() == 2 && is_on(teams[0], side) && is_on(teams[1], 1 - side))
    }

    fn borrow(&mut self, record: &Record, teams: [TeamId; 2], reckoning: &Reckoning) -> Result<Evidence> {
        let number = record.number;
        if record.void {
            return Err(problem!(AlreadyVoid, number));
        }
        let mut counted = reckoning.counted.iter().map(|&(index, _)| &self.cup.games[index]);
        if let Some(given) = counted.find(|given| given.number() == Some(number)) {
            return Err(refusal!(AlreadyRecorded, "counts-already", number, fixture = given.fixture.0));
        }
        let side = self
            .side_of(teams, &record.game)
            .ok_or_else(|| refusal!(NoSuchFixture, "not-their-match", number))?;
        self.cup.games.retain(|given| given.number() != Some(number));
        Ok(Evidence::Match { number, players: record.game.teams[side].players(), is_borrowed: true })
    }
}

/// Puts a game of a fixture right. The answer's notes say which later fixtures that changes.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct CupCorrection {
    /// The fixture's number.
    #[schema(required)]
    pub fixture: u32,
    /// Which of its games, counted from 1. By default the last.
    pub game: Option<usize>,
    /// The team that really won.
    pub winner: Option<Who>,
    /// Whether it drew instead.
    pub draw: bool,
    /// Its score, and the other team's.
    pub scores: Option<[f64; 2]>,
    /// In place of a winner: the result goes. A match that the cup recorded is voided.
    pub remove: bool,
    /// Whether to go on although later results then no longer count. Without it, the refusal lists them.
    pub confirm: bool,
    /// The revision that was shown. If the cup has changed since, the correction is refused.
    pub revision: Option<u32>,
}

impl LeagueOperation for InCup<CupCorrection> {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = CupView;

    async fn run(self, league: League) -> Result<CupView> {
        let request = self.request;
        let (mut session, mut open) = league.write_cup(self.cup).await?;
        open.check_revision(request.revision)?;
        let before = open.reckoning()?;
        let index = open.game_index(&before, request.fixture, request.game)?;
        check_level_score(&before, FixtureId(request.fixture), request.draw, request.scores)?;

        let old = open.cup.clone();
        let changed = request.apply(index, &mut open, &mut session).await?;
        let upheaval = Upheaval::between(
            (&old, &before),
            (&open.cup, &open.reckoning()?),
            &old.games[index],
            &open.names,
        );
        if upheaval.loses_results && !request.confirm {
            let lines = [text!(WORDS, "would-unsettle")]
                .into_iter()
                .chain(upheaval.lines)
                .chain([Text::Remedy(Action::Confirm.into())]);
            return Err(Problem::new(Code::Unsettles, Text::join("\n", lines)));
        }
        if let Some(record) = changed {
            let records = [record];
            session.replace(&records).await?;
            session.tell_evening(&records).await?;
        }
        session.commit_cup(open.cup, upheaval.lines).await
    }
}

impl CupCorrection {
    /// Changes the open cup alone, and gives the match if that has changed.
    async fn apply(&self, index: usize, open: &mut OpenCup, session: &mut Session) -> Result<Option<Record>> {
        let given = open.cup.games[index].clone();
        let winner = self.winner.as_ref().map(|team| open.team(team, &session.people)).transpose()?;
        if winner.is_some() == self.remove {
            return Err(refusal!(BadResult, "winner-or-remove"));
        }
        let place = winner.map(|winner| {
            let place = given.teams.iter().position(|&team| team == winner);
            place.ok_or_else(|| {
                refusal!(BadResult, "not-in-fixture", team = open.names.team(winner), fixture = self.fixture)
            })
        });
        let (step, now) = (session.next_step().await?, session.call.now);
        let record = open.records.iter_mut().find(|record| Some(record.number) == given.number());
        match (place.transpose()?, record) {
            (None, Some(record)) if matches!(given.evidence, Evidence::Match { is_borrowed: false, .. }) => {
                record.set_void(true, step, now, None);
                return Ok(Some(record.clone()));
            }
            (None, _) => drop(open.cup.games.remove(index)),
            (Some(_), None) if self.draw || self.scores.is_some() => {
                return Err(refusal!(BadResult, "walkover-has-no-score"));
            }
            (Some(place), None) => open.cup.games[index].teams.rotate_left(place),
            (Some(place), Some(record)) => {
                let mut game = record.game.clone();
                let side = given.sides(&game)[place];
                set_result(&mut game, side, self.draw, self.scores)?;
                if game != record.game {
                    record.correct(game, step, now, None);
                    return Ok(Some(record.clone()));
                }
            }
        }
        Ok(None)
    }
}
