//! Recording results, putting them right, and the history.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, Subcommand};
use evenmatch_app::{
    CorrectMatch, Correction, GameRequest, GameResult, HistoryRequest, Keyed, MatchNumber, MatchPart,
    MatchView, Move, ProposalResult, ReadMatch, ReadProposal, Recorded, Replacement, ScoreboardLine,
    SeatRequest, Shared, VoidMatch, Who,
};
use evenmatch_import::file::Source;
use evenmatch_import::matches::MAX_PASTED_BYTES;
use evenmatch_words::Code;
use itertools::Itertools;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::{Chosen, Context, Done, refusal, tell};
use crate::arguments::{TeamFlags, one_of};
use crate::balance::flags::Format;

#[derive(Subcommand)]
pub(super) enum Action {
    /// Record who won: the teams that were balanced last, or any that you name
    Record(Box<Record>),
    /// Change a past match. The trail keeps what it was
    Correct(Box<Correct>),
    /// Stop a match from counting
    Void(Marked),
    /// Make a void match count again
    Restore {
        /// The match's number
        #[arg(value_name = "MATCH")]
        number: String,
        /// Why, for the trail
        #[arg(long)]
        note: Option<String>,
    },
    /// List the matches, newest first
    History {
        /// Only this player's
        #[arg(long, value_name = "NAME")]
        player: Option<String>,
        /// How many [default: 20]
        #[arg(long, value_name = "N")]
        limit: Option<u32>,
        /// Only those played before this match
        #[arg(long, value_name = "MATCH", value_parser = match_number)]
        before: Option<MatchNumber>,
    },
    /// Show one match, with its scoreboard and its trail
    Match {
        /// The match's number
        #[arg(value_name = "MATCH", value_parser = match_number)]
        number: MatchNumber,
    },
}

#[derive(Args)]
pub(super) struct Record {
    /// blue, red, a team's number, draw, or the score with blue's first, such as 5-3
    #[arg(required_unless_present = "places")]
    winner: Option<String>,
    /// Which of several games on offer, or a waiting game's number. Its first team is then blue
    #[arg(long = "game", value_name = "N", conflicts_with_all = ["blue", "team"])]
    table: Option<NonZeroUsize>,
    #[command(flatten)]
    game: GameFlags,
    /// It is another game, though a file has brought one like it that night
    #[arg(long)]
    another: bool,
    /// Record nothing if this key was used before, so that a script can safely try again
    #[arg(long)]
    key: Option<String>,
}

#[derive(Args)]
pub(super) struct Correct {
    /// The match's number
    #[arg(value_name = "MATCH", value_parser = match_number)]
    number: MatchNumber,
    /// blue, red, a team's number, draw, or the score with blue's first, such as 5-3
    #[arg(long)]
    winner: Option<String>,
    #[command(flatten)]
    game: GameFlags,
    /// Someone else really played in this seat
    #[arg(long, value_name = "OLD=NEW", conflicts_with_all = ["blue", "team"])]
    replace: Vec<String>,
    /// A player was really in this team: blue, red or a team's number
    #[arg(long = "move", value_name = "NAME=TEAM")]
    moves: Vec<String>,
    /// How long it took
    #[arg(long, value_name = "MM:SS", value_parser = duration)]
    duration: Option<u32>,
    /// Forget these parts of it
    #[arg(long, value_name = "PART", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = one_of::<MatchPart, _>(["scores", "scoreboard", "roles", "duration"]))]
    clear: Vec<MatchPart>,
    /// Why, for the trail. It may come alone
    #[arg(long)]
    note: Option<String>,
}

#[derive(Args)]
pub(super) struct Marked {
    /// The match's number
    #[arg(value_name = "MATCH", value_parser = match_number)]
    number: MatchNumber,
    /// Why, for the trail
    #[arg(long)]
    note: Option<String>,
}

#[derive(Args)]
struct GameFlags {
    #[command(flatten)]
    seats: TeamFlags,
    /// Each team's place, instead of a winner
    #[arg(long, value_name = "2,1,3", value_delimiter = ',', conflicts_with = "winner")]
    places: Vec<u32>,
    /// Each team's goals, rounds or points
    #[arg(long, value_name = "3,1", value_delimiter = ',', value_parser = scores)]
    scores: Vec<Scores>,
    /// One player's line of the scoreboard, with figures of any name. Repeat it for each
    #[arg(long, value_name = "A:kills=7,goals=2", value_parser = typed_line)]
    stats: Vec<TypedLine>,
    /// A table with a header and a row for each player, from a file, or - to paste it
    #[arg(long, value_name = "FILE")]
    scoreboard: Option<PathBuf>,
    /// When it was played, such as "2026-03-05 21:30"
    #[arg(long)]
    date: Option<String>,
    /// Take unknown names for new players
    #[arg(long)]
    new_players: bool,
}

/// The history writes `#12`.
pub(super) fn match_number(text: &str) -> Result<MatchNumber, std::num::ParseIntError> {
    text.trim_start_matches('#').parse()
}

/// The page restores backups, so people try that with this command too.
fn match_to_restore(text: &str, context: &Context<'_>) -> Done<MatchNumber> {
    match_number(text).map_err(|_| refusal(tell!(context, RECORD_WORDS, "restores-a-match", text)))
}

/// In seconds, from minutes with or without those.
fn duration(text: &str) -> Result<u32, std::num::ParseIntError> {
    let (minutes, seconds) = text.split_once(':').unwrap_or((text, "0"));
    Ok(60 * u32::from(minutes.parse::<u16>()?) + u32::from(seconds.parse::<u8>()?))
}

/// One team's, or several as in `3-1`.
type Scores = Vec<f64>;

fn scores(text: &str) -> Result<Scores, &'static str> {
    let several = |_| GameResult::from_scores(text).map(|(_, scores)| scores).ok_or("3-1");
    text.parse().map(|score| vec![score]).or_else(several)
}

pub(super) fn seat(name: &str, role: Option<String>) -> SeatRequest {
    SeatRequest { role, ..name.into() }
}

/// One `--stats`. What its names mean depends on the league's rules.
#[derive(Clone)]
struct TypedLine {
    player: String,
    pairs: Vec<(String, String)>,
}

fn typed_line(text: &str) -> Result<TypedLine, &'static str> {
    const FORM: &str = "NAME:kills=7,goals=2,champion=Ahri";
    let (player, figures) = text.rsplit_once(':').ok_or(FORM)?;
    let pair = |figure: &str| figure.split_once('=').map(|(name, value)| (name.into(), value.trim().into()));
    let pairs = figures.split(',').map(pair).collect::<Option<_>>().ok_or(FORM)?;
    Ok(TypedLine { player: player.to_owned(), pairs })
}

impl GameFlags {
    /// A score in place of a winner is taken for `--scores` too.
    fn result(&mut self, winner: Option<&str>, league: &Chosen<'_>) -> Done<Option<GameResult>> {
        if let Some((result, scores)) = winner.and_then(GameResult::from_scores) {
            if self.scores().is_some_and(|given| given != scores) {
                return Err(refusal(tell!(league.context, RECORD_WORDS, "two-scores")));
            }
            self.scores = vec![scores];
            return Ok(Some(result));
        }
        Ok(match winner {
            Some(word) => Some(GameResult::from_word(word, &league.view.game)?),
            None => (!self.places.is_empty()).then(|| GameResult::Ranks(self.places.clone())),
        })
    }

    fn scores(&self) -> Option<Scores> {
        (!self.scores.is_empty()).then(|| self.scores.concat())
    }

    fn lines(&self, league: &Chosen<'_>) -> Done<Vec<ScoreboardLine>> {
        let line =
            |line: &TypedLine| ScoreboardLine::from_words(&line.player, &line.pairs, &league.view.game);
        Ok(self.stats.iter().map(line).try_collect()?)
    }

    fn scoreboard_text(&self, context: &Context<'_>) -> Done<Option<String>> {
        let Some(path) = &self.scoreboard else { return Ok(None) };
        let file = context.console.read(path, MAX_PASTED_BYTES)?;
        let source = Source::read(&file.bytes, MAX_PASTED_BYTES);
        Ok(Some(source.map_err(|fault| file.problem(Code::BadScoreboard, &fault))?.into_text()))
    }

    fn played_at(&self, context: &Context<'_>) -> Done<Option<Timestamp>> {
        self.date.as_deref().map(|text| context.read_time(text, TimeZone::system())).transpose()
    }
}

impl Record {
    async fn run(self, league: &Chosen<'_>) -> Done<Recorded> {
        let Self { winner, table, mut game, another, key } = self;
        let result = game.result(winner.as_deref(), league)?;
        let played_at = game.played_at(league.context)?;
        let scoreboard = game.lines(league)?;
        let scoreboard_text = game.scoreboard_text(league.context)?;
        let scores = game.scores();
        let GameFlags { seats, new_players: create_players, .. } = game;
        let winner = match (seats.teams(seat), result, played_at) {
            (Some(teams), Some(result), _) => {
                let request = GameRequest {
                    teams,
                    result,
                    played_at,
                    create_players,
                    scores,
                    scoreboard,
                    scoreboard_text,
                    another,
                };
                return league.run(Keyed { request, key }).await;
            }
            (None, Some(GameResult::Winner(team)), None) => Some(team),
            (None, Some(GameResult::Draw), None) => None,
            _ => return Err(refusal(tell!(league.context, RECORD_WORDS, "name-the-teams"))),
        };
        let game = table.map(|number| number.get() - 1);
        let request = ProposalResult {
            proposal: None,
            winner,
            draw: winner.is_none(),
            game,
            scores,
            scoreboard,
            scoreboard_text,
        };
        league.run(Keyed { request, key }).await
    }
}

impl Correct {
    fn request(mut self, league: &Chosen<'_>) -> Done<CorrectMatch> {
        let context = league.context;
        let replacement = |pair: &String| context.read_pair(pair).map(|(old, new)| Replacement { old, new });
        let moved = |pair: &String| {
            let (player, team) = pair.rsplit_once('=').unwrap_or((pair, ""));
            match GameResult::from_word(team, &league.view.game) {
                Ok(GameResult::Winner(team)) => Ok(Move { player: player.into(), team }),
                _ => Err(refusal(tell!(context, RECORD_WORDS, "bad-move", text = pair))),
            }
        };
        let scoreboard = self.game.lines(league)?;
        let scoreboard_text = self.game.scoreboard_text(context)?;
        let correction = Correction {
            moves: self.moves.iter().map(moved).try_collect()?,
            duration: self.duration,
            clear: self.clear,
            teams: self.game.seats.teams(seat),
            replace: self.replace.iter().map(replacement).try_collect()?,
            result: self.game.result(self.winner.as_deref(), league)?,
            played_at: self.game.played_at(context)?,
            scoreboard,
            scoreboard_text,
            scores: self.game.scores(),
            create_players: self.game.new_players,
            note: self.note,
        };
        if correction.is_empty() {
            return Err(refusal(tell!(context, RECORD_WORDS, "nothing-to-correct")));
        }
        Ok(CorrectMatch { number: self.number, correction })
    }
}

impl Action {
    pub(super) async fn run(self, context: &Context<'_>) -> Done {
        // Opening a new database makes a league, which a refusal must not leave behind.
        if let Self::Restore { number, .. } = &self {
            match_to_restore(number, context)?;
        }
        let only_reads = matches!(self, Self::History { .. } | Self::Match { .. });
        let league = if only_reads { context.league_to_read().await? } else { context.league().await? };
        let game = match self {
            Self::Record(record) => {
                let is_number = |word: &String| {
                    word.starts_with(|first: char| first.is_ascii_digit())
                        && GameResult::from_scores(word).is_none()
                };
                let names_game = record.table.is_some() || record.winner.as_ref().is_some_and(is_number);
                return context.show_recorded(&record.run(&league).await?, names_game, &league).await;
            }
            Self::Correct(correct) => {
                let game = league.run(correct.request(&league)?).await?;
                context.tell_repeats(&league).await;
                game
            }
            Self::Void(Marked { number, note }) => league.run(VoidMatch { number, void: true, note }).await?,
            Self::Restore { number, note } => {
                league
                    .run(VoidMatch { number: match_to_restore(&number, context)?, void: false, note })
                    .await?
            }
            Self::Match { number } => league.run(ReadMatch(number)).await?,
            Self::History { player, limit, before } => {
                let page =
                    league.run(HistoryRequest { before, limit, player: player.map(Who::Name) }).await?;
                if context.format == Format::Chat {
                    return context
                        .console
                        .print(Shared::history(&page.matches, &league.view, context.lang).chat);
                }
                return context.show(&page, || {
                    let more = page.next.map(|number| tell!(context, "older-matches", number));
                    let none =
                        (page.matches.is_empty() && more.is_none()).then(|| tell!(context, "no-matches"));
                    page.matches
                        .iter()
                        .map(|game| context.match_summary(game))
                        .chain(more)
                        .chain(none)
                        .join("\n")
                });
            }
        };
        context.show_match(&game, &game, &league)
    }
}

impl Context<'_> {
    /// Prints a match or, as JSON, the answer that it is part of.
    fn show_match(&self, answer: &impl Serialize, game: &MatchView, league: &Chosen<'_>) -> Done {
        self.console.notes(game.notes.iter().map(|note| &note.text));
        match self.format {
            Format::Chat => self.console.print(Shared::result(game, &league.view, self.lang).chat),
            _ => self.show(answer, || self.match_details(game, &league.view.game)),
        }
    }

    async fn show_recorded(&self, recorded: &Recorded, names_game: bool, league: &Chosen<'_>) -> Done {
        if recorded.repeated {
            self.console.note(tell!(self, RECORD_WORDS, "recorded-before"));
        }
        self.show_match(recorded, &recorded.game, league)?;
        // The result stands, so a failure to read on must not look like a failure to record.
        if self.format == Format::Json {
            return Ok(());
        }
        let Ok(Some(proposal)) = league.run(ReadProposal).await else { return Ok(()) };
        let number = recorded.game.number;
        if self.format == Format::Chat {
            return self.print_series_after(&proposal, number);
        }
        self.tell_after_result(&proposal, number, names_game);
        Ok(())
    }
}
