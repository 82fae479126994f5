//! Recording results, putting them right, and the history.

use clap::{Args, Subcommand};
use evenmatch_app::{
    Correction, GameRequest, GameResult, HistoryRequest, LeagueId, MatchNumber, MatchSeat, MatchTeam,
    MatchView, Outcome, ProposalResult, SeatRequest, Source, Who,
};
use evenmatch_balance::Rules;
use evenmatch_import::name;
use evenmatch_import::roster::Vocabulary;
use evenmatch_report::balance::side_name;
use evenmatch_report::table::{Align, Table};
use itertools::Itertools;
use jiff::tz::TimeZone;

use super::show::{figure, percent, signed};
use super::{Context, Done, refusal, tell};

const DRAW: [&str; 4] = ["draw", "tie", "무승부", "무"];
/// How many of a free-for-all's entrants a line of the history names.
const TEAMS_LISTED: usize = 4;

#[derive(Subcommand)]
pub(super) enum Action {
    /// Record who won: the teams that were balanced last, or any that you name
    Record {
        /// blue, red, a team's number, or draw
        #[arg(required_unless_present = "places")]
        winner: Option<String>,
        #[command(flatten)]
        game: GameFlags,
        /// Record nothing if this key was used before, so that a script can safely try again
        #[arg(long)]
        key: Option<String>,
    },
    /// Change a past match. The trail keeps what it was
    Correct {
        /// The match's number
        #[arg(value_name = "MATCH", value_parser = match_number)]
        number: MatchNumber,
        /// blue, red, a team's number, or draw
        #[arg(long)]
        winner: Option<String>,
        #[command(flatten)]
        game: GameFlags,
        /// Someone else really played in this seat
        #[arg(long, value_name = "OLD=NEW", conflicts_with_all = ["blue", "team"])]
        replace: Vec<String>,
        /// Why, for the trail
        #[arg(long)]
        note: Option<String>,
    },
    /// Stop a match from counting
    Void(Marked),
    /// Make a void match count again
    Restore(Marked),
    /// Take back the last result, correction or import
    Undo {
        /// Take back the last change to this match instead
        #[arg(value_name = "MATCH", value_parser = match_number)]
        number: Option<MatchNumber>,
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
pub(super) struct Marked {
    /// The match's number
    #[arg(value_name = "MATCH", value_parser = match_number)]
    number: MatchNumber,
    /// Why, for the trail
    #[arg(long)]
    note: Option<String>,
}

#[derive(Args)]
pub(super) struct GameFlags {
    /// The blue team. A name may have its role, as in A=mid
    #[arg(long, value_name = "A,B", requires = "red", conflicts_with = "team")]
    blue: Option<String>,
    /// The red team
    #[arg(long, value_name = "C,D", requires = "blue")]
    red: Option<String>,
    /// One of any number of teams. Repeat it for each
    #[arg(long, value_name = "A,B")]
    team: Vec<String>,
    /// Each team's place, instead of a winner
    #[arg(long, value_name = "2,1,3", value_delimiter = ',', conflicts_with = "winner")]
    places: Vec<u32>,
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

impl GameFlags {
    fn teams(&self) -> Option<Vec<Vec<SeatRequest>>> {
        let seat = |text: &str| match text.rsplit_once('=').filter(|(name, _)| !name.is_empty()) {
            Some((name, role)) => SeatRequest { role: Some(role.trim().to_owned()), ..name.into() },
            None => text.into(),
        };
        let lists = self.blue.iter().chain(&self.red).chain(&self.team);
        let teams =
            lists.map(|list| list.split(',').filter(|text| !text.trim().is_empty()).map(seat).collect());
        Some(teams.collect_vec()).filter(|teams| !teams.is_empty())
    }

    fn result(&self, winner: Option<&str>, rules: &Rules, context: &Context) -> Done<Option<GameResult>> {
        let Some(word) = winner else {
            return Ok((!self.places.is_empty()).then(|| GameResult::Ranks(self.places.clone())));
        };
        if DRAW.contains(&name::key(word).as_str()) {
            return Ok(Some(GameResult::Draw));
        }
        let side =
            Vocabulary::new(rules).side(word).ok_or_else(|| refusal(tell!(context, "bad-winner", word)))?;
        Ok(Some(GameResult::Winner(side)))
    }
}

impl Action {
    pub(super) async fn run(self, context: &Context<'_>) -> Done {
        let (app, league, now) = (&context.app, context.league().await?.id, context.now);
        let rules = app.rules(league).await?;
        let played_at = |game: &GameFlags| {
            game.date.as_deref().map(|text| context.read_time(text, TimeZone::system())).transpose()
        };
        let show = |game: MatchView| context.show(&game, || context.match_details(&game, &rules));
        match self {
            Self::Record { winner, game, key } => {
                let (key, played_at) = (key.as_deref(), played_at(&game)?);
                let of_proposal = |winner, draw| ProposalResult { proposal: None, winner, draw };
                let recorded =
                    match (game.teams(), game.result(winner.as_deref(), &rules, context)?, played_at) {
                        (Some(teams), Some(result), _) => {
                            app.record(
                                league,
                                &GameRequest { teams, result, played_at, create_players: game.new_players },
                                key,
                                now,
                            )
                            .await?
                        }
                        (None, Some(GameResult::Winner(side)), None) => {
                            app.record_result(league, &of_proposal(side, false), key, now).await?
                        }
                        (None, Some(GameResult::Draw), None)
                            if !context.has_several_games(league).await? =>
                        {
                            app.record_result(league, &of_proposal(0, true), key, now).await?
                        }
                        _ => return Err(refusal(tell!(context, "name-the-teams"))),
                    };
                if recorded.repeated {
                    context.console.note(tell!(context, "recorded-before"));
                }
                context.show(&recorded, || context.match_details(&recorded.game, &rules))
            }
            Self::Correct { number, winner, game, replace, note } => {
                let teams = if replace.is_empty() {
                    game.teams()
                } else {
                    Some(context.replaced(league, number, &replace).await?)
                };
                let (result, played_at) =
                    (game.result(winner.as_deref(), &rules, context)?, played_at(&game)?);
                if teams.is_none() && result.is_none() && played_at.is_none() {
                    return Err(refusal(tell!(context, "nothing-to-correct")));
                }
                show(
                    app.correct(
                        league,
                        number,
                        &Correction { teams, result, played_at, create_players: game.new_players, note },
                        now,
                    )
                    .await?,
                )
            }
            Self::Void(Marked { number, note }) => {
                show(app.void(league, number, note.as_deref(), now).await?)
            }
            Self::Restore(Marked { number, note }) => {
                show(app.restore(league, number, note.as_deref(), now).await?)
            }
            Self::Match { number } => show(app.game(league, number).await?),
            Self::Undo { number } => {
                let undone = app.undo(league, number, now).await?;
                context.show(&undone, || match undone.matches[..] {
                    [number] => tell!(context, "undone", number, action = context.action(undone.action)),
                    _ => tell!(context, "import-undone", count = undone.matches.len()),
                })
            }
            Self::History { player, limit, before } => {
                let page = app
                    .history(league, &HistoryRequest { before, limit, player: player.map(Who::Name) })
                    .await?;
                context.show(&page, || {
                    let more = page.next.map(|number| tell!(context, "older-matches", number));
                    let none =
                        (page.matches.is_empty() && more.is_none()).then(|| tell!(context, "no-matches"));
                    page.matches
                        .iter()
                        .map(|game| context.match_summary(game))
                        .chain(more)
                        .chain(none)
                        .join("\n")
                })
            }
        }
    }
}

impl Context<'_> {
    async fn has_several_games(&self, league: LeagueId) -> Done<bool> {
        Ok(self
            .app
            .evening(league, self.lang, self.now)
            .await?
            .proposal
            .is_some_and(|proposal| proposal.results.len() > 1))
    }

    /// A match's teams with some players replaced, each in the same role.
    async fn replaced(
        &self,
        league: LeagueId,
        number: MatchNumber,
        pairs: &[String],
    ) -> Done<Vec<Vec<SeatRequest>>> {
        let game = self.app.game(league, number).await?;
        let mut replacements = Vec::new();
        for pair in pairs {
            let (old, new) = self.read_pair(pair)?;
            let old = self.app.find_player(league, &old).await?;
            if game.teams.iter().flat_map(|team| &team.players).all(|seat| seat.id != old.id) {
                return Err(refusal(tell!(self, "not-in-match", name = old.name, number)));
            }
            replacements.push((old.id, new));
        }
        let seat = |seat: &MatchSeat| match replacements.iter().find(|(old, _)| *old == seat.id) {
            Some((_, new)) => SeatRequest {
                player: new.clone(),
                role: seat.role.clone(),
                performance: seat.performance.clone(),
            },
            None => seat.id.into(),
        };
        Ok(game.teams.iter().map(|team| team.players.iter().map(seat).collect()).collect())
    }

    fn action(&self, action: evenmatch_app::Action) -> String {
        use evenmatch_app::Action::{Corrected, Recorded, Restored, Voided};
        let id = match action {
            Recorded => "action-recorded",
            Corrected => "action-corrected",
            Voided => "action-voided",
            Restored => "action-restored",
        };
        tell!(self, id)
    }

    fn heading(&self, game: &MatchView) -> String {
        let time = game.played_at.map(|time| self.time(time, game.source));
        let void = game.void.then(|| tell!(self, "void"));
        [format!("#{}", game.number)].into_iter().chain(time).chain(void).join("  ")
    }

    fn team_result(&self, team: &MatchTeam, teams: usize) -> String {
        match team.outcome {
            _ if teams > 2 => tell!(self, "place", rank = team.rank),
            Outcome::Win => tell!(self, "won"),
            Outcome::Draw => tell!(self, "drew"),
            Outcome::Loss => tell!(self, "lost"),
        }
    }

    fn lineups(&self, teams: &[MatchTeam]) -> String {
        let mut table = Table::new([Align::Left; 3]);
        let listed = teams
            .iter()
            .enumerate()
            .sorted_by_key(|(side, team)| (if teams.len() > 2 { team.rank } else { 0 }, *side));
        for (side, team) in listed.take(TEAMS_LISTED) {
            let players = team.players.iter().map(|seat| self.name(&seat.name)).join(", ");
            table.row([
                format!("  {}", side_name(side, teams.len(), self.lang)),
                self.team_result(team, teams.len()),
                players,
            ]);
        }
        if teams.len() > TEAMS_LISTED { format!("{table}  ...\n") } else { table.to_string() }
    }

    pub(super) fn match_summary(&self, game: &MatchView) -> String {
        format!("{}\n{}", self.heading(game), self.lineups(&game.teams))
    }

    fn match_details(&self, game: &MatchView, rules: &Rules) -> String {
        let has_scoreboard =
            game.teams.iter().flat_map(|team| &team.players).any(|seat| seat.performance.is_some());
        let mut table = self.table(
            if has_scoreboard { "scoreboard-headings" } else { "seat-headings" },
            if has_scoreboard { 4 } else { 3 },
        );
        for (side, team) in game.teams.iter().enumerate() {
            let mut label = Some(format!(
                "{} {}",
                side_name(side, game.teams.len(), self.lang),
                self.team_result(team, game.teams.len())
            ));
            for seat in &team.players {
                let role = seat.role.as_deref().map(|role| self.role(rules, role)).unwrap_or_default();
                let rating = [
                    figure(seat.rating.map(|own| own.after), 0),
                    signed(seat.rating.map(|own| own.after - own.before), 0),
                ];
                let scoreboard = has_scoreboard.then(|| self.scoreboard_cells(seat)).into_iter().flatten();
                table.row(
                    [label.take().unwrap_or_default(), role, self.name(&seat.name)]
                        .into_iter()
                        .chain(scoreboard)
                        .chain(rating),
                );
            }
        }
        let mut lines = vec![self.heading(game), table.to_string()];
        lines.extend(
            game.forecast.map(|shown| tell!(self, "forecast-was", chance = percent(Some(shown.chance)))),
        );
        lines.extend(
            (game.votes.fair + game.votes.unfair > 0)
                .then(|| tell!(self, "votes", fair = game.votes.fair, unfair = game.votes.unfair)),
        );
        for revision in game.trail.iter().filter(|_| game.void || game.trail.len() > 1) {
            let undone = revision.undone_at.map(|_| tell!(self, "was-undone"));
            lines.push(
                [self.time(revision.at, Source::Entered), self.action(revision.action)]
                    .into_iter()
                    .chain(revision.note.clone())
                    .chain(undone)
                    .join("  "),
            );
            let replaced = revision.replaced.as_ref().filter(|_| revision.undone_at.is_none());
            lines.extend(
                replaced
                    .map(|teams| format!("{}\n{}", tell!(self, "it-was"), self.lineups(teams).trim_end())),
            );
        }
        lines.join("\n")
    }

    fn scoreboard_cells(&self, seat: &MatchSeat) -> Vec<String> {
        let own = seat.performance.clone().unwrap_or_default();
        let count = |value: Option<u32>| figure(value.map(f64::from), 0);
        let champion = own.champion.as_deref().map(|name| self.champion(name)).unwrap_or_default();
        let kda = [own.kills, own.deaths, own.assists].map(count).join("/");
        [champion, kda].into_iter().chain([own.cs, own.gold, own.damage, own.vision].map(count)).collect()
    }
}
