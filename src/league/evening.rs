//! Who is here, and tonight's teams.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args, Subcommand};
use evenmatch_app::{
    Arrivals, Attendance, AttendanceChange, BalanceRequest, EndEvening, Evening, EveningView, Games,
    LeagueView, Lobbies, Offered, OwnTeams, PlayerRef, ShareEvening, Shared, SideSwap, SignUp, SplitChoice,
    Substitution, Swap,
};
use evenmatch_balance::Rules;
use evenmatch_ops::names::side_name;
use itertools::Itertools;

use super::matches::seat;
use super::plans::{PlanFlags, WishFlags};
use super::series::{FearlessFlags, Series};
use super::show::{figure, names, percent, roles};
use super::{Context, Done, tell};
use crate::arguments::TeamFlags;
use crate::balance::flags::{Format, SteeringFlags};

#[derive(Subcommand)]
pub(super) enum Action {
    /// Split those who are here into fair teams, with the strengths that results have shown
    Balance(Box<Balance>),
    /// Show or change who is here tonight, and the games so far
    Tonight {
        #[command(flatten)]
        attendance: Box<AttendanceFlags>,
        #[command(flatten)]
        wishes: WishFlags,
        /// Stop waiting for the result of these games from earlier evenings
        #[arg(long, value_name = "N,N", value_delimiter = ',')]
        dismiss: Vec<NonZeroUsize>,
        /// Bring back the list of a waiting game whose teams were only a trial
        #[arg(long, value_name = "N")]
        resume: Option<NonZeroUsize>,
        /// End the evening. Once it has a result, it also ends by itself after eight idle hours
        #[arg(long, conflicts_with_all = ["names", "from", "add", "remove", "replace", "mark", "PlanFlags", "WishFlags", "dismiss", "resume"])]
        end: bool,
    },
    /// Sum up the latest evening for a chat: who won each game, and how everyone did
    Summary,
    /// Sign someone up for tonight who may be new to the league
    Signup {
        /// A nickname or a Riot ID
        name: String,
        #[command(flatten)]
        newcomer: Newcomer,
        /// Take them off tonight's list instead
        #[arg(long, conflicts_with_all = ["tier", "roles"])]
        withdraw: bool,
    },
    /// Play another of the splits that were shown
    Pick {
        /// Its number
        #[arg(value_parser = clap::value_parser!(u32).range(1..))]
        split: u32,
    },
    /// Swap two players by hand in the split to be played
    Swap {
        /// One of them
        name: String,
        /// The other, who may be on the bench
        other: String,
    },
    /// Put teams that have not played yet on the other sides
    Sides {
        /// Which of several games [default: all but those being played]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
        game: Option<u32>,
    },
    /// Show or change a series on offer: its score, its length, and the champions that it has used
    Series(Series),
    /// Play teams of your own, made from those who were balanced
    #[command(group = ArgGroup::new("seats").args(["blue", "team"]).required(true))]
    Teams(TeamFlags),
    /// Give a leaver's seat to someone else, and move nobody else
    Substitute(Substitute),
}

#[derive(Args)]
pub(super) struct Substitute {
    /// Who leaves
    old: String,
    /// Who comes: anyone without a team
    new: String,
    /// Take an unknown name for a new player
    #[arg(long)]
    new_players: bool,
    #[command(flatten)]
    newcomer: Newcomer,
}

impl Substitute {
    pub(super) fn request(self) -> Substitution {
        Substitution {
            old: self.old.as_str().into(),
            new: self.new.as_str().into(),
            create_players: self.new_players,
            tier: self.newcomer.tier,
            roles: self.newcomer.roles.map(roles),
        }
    }
}

#[derive(Args)]
pub(super) struct Newcomer {
    /// Their tier, which is saved
    #[arg(long, allow_negative_numbers = true)]
    tier: Option<String>,
    /// Their roles, the main one first, if they have none yet
    #[arg(long, value_name = "mid,top")]
    roles: Option<String>,
}

#[derive(Args)]
pub(super) struct Balance {
    #[command(flatten)]
    attendance: AttendanceFlags,
    /// Make each game a series, in which the teams stay together and change sides
    #[arg(long, value_name = "N")]
    best_of: Option<u8>,
    #[command(flatten)]
    picks: FearlessFlags,
    /// With several games at once, mix the players evenly, or have the strongest play each other. It holds all evening
    #[arg(long, value_name = "mixed|tiered", value_parser = lobbies)]
    lobbies: Option<Lobbies>,
    #[command(flatten)]
    steering: SteeringFlags,
    /// Which of several games get new teams [default: those that have a result]
    #[arg(long, value_name = "all|1,2", value_parser = games, help_heading = "Next game")]
    games: Option<Games>,
}

#[derive(Args)]
pub(super) struct AttendanceFlags {
    /// Who is here: names, or a file as for --from [default: the same as before]
    names: Vec<String>,
    /// The client's lobby chat, or any roster; - for standard input
    #[arg(long, value_name = "FILE", conflicts_with = "names")]
    from: Option<PathBuf>,
    #[command(flatten)]
    columns: crate::balance::roster::RosterColumns,
    /// These have arrived
    #[arg(long, value_name = "A,B")]
    add: Vec<String>,
    /// These have left
    #[arg(long, value_name = "A,B")]
    remove: Vec<String>,
    /// One takes the place of another, and their seat
    #[arg(long, value_name = "OLD=NEW")]
    replace: Vec<String>,
    /// For the rest of the evening, someone will play, sit, sit out first (reserve) or take turns (rotate)
    #[arg(long, value_name = "A=play|sit|reserve|rotate", value_parser = mark)]
    mark: Vec<AttendanceChange>,
    #[command(flatten)]
    plans: PlanFlags,
}

pub(super) fn games(text: &str) -> Result<Games, &'static str> {
    if matches!(text.trim().to_lowercase().as_str(), "all" | "전부" | "전체") {
        return Ok(Games::All);
    }
    let index = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
    text.split(',').map(index).collect::<Option<_>>().map(Games::Only).ok_or("all, 1, 2, ...")
}

fn lobbies(text: &str) -> Result<Lobbies, &'static str> {
    match text.trim().to_lowercase().as_str() {
        "mixed" | "섞기" => Ok(Lobbies::Mixed),
        "tiered" | "실력별" => Ok(Lobbies::Tiered),
        _ => Err("mixed, tiered"),
    }
}

fn mark(text: &str) -> Result<AttendanceChange, &'static str> {
    const FORMS: &str = "NAME=play, NAME=sit, NAME=reserve, NAME=rotate";
    let (name, standing) = text.rsplit_once('=').ok_or(FORMS)?;
    let attendance = match standing.trim().to_lowercase().as_str() {
        "play" | "참가" | "꼭 참가" => Attendance::MustPlay,
        "sit" | "쉼" => Attendance::MustSit,
        "reserve" | "예비" => Attendance::Reserve,
        "rotate" | "돌아가며 쉼" => Attendance::Rotates,
        _ => return Err(FORMS),
    };
    Ok(AttendanceChange::Mark { player: name.into(), attendance })
}

impl Action {
    pub(super) async fn run(self, context: &Context<'_>) -> Done {
        let league = context.league().await?;
        let is_substitution = matches!(self, Self::Substitute(_));
        let is_over = matches!(self, Self::Tonight { end: true, .. });
        let evening = match self {
            Self::Summary => {
                let summary = league.run(ShareEvening).await?;
                return context.show(&summary, || summary.chat.clone());
            }
            Self::Tonight { end: true, .. } if context.format == Format::Chat => {
                let summary = league.run(ShareEvening).await?;
                league.run(EndEvening).await?.notes.iter().for_each(|note| context.console.note(note));
                return context.console.print(summary.chat);
            }
            Self::Balance(balance) => {
                let offered = league.run(balance.request(context)?).await;
                context.watch.finish(context.console);
                return context.show_teams(&offered?);
            }
            Self::Pick { split } => {
                return context.show_teams(
                    &league.run(SplitChoice { proposal: None, split: split as usize - 1 }).await?,
                );
            }
            Self::Swap { name, other } => {
                let players = [name.as_str().into(), other.as_str().into()];
                return context.show_teams(&league.run(Swap { proposal: None, players }).await?);
            }
            Self::Sides { game } => {
                let game = game.map(|number| number as usize - 1);
                return context.show_teams(&league.run(SideSwap { proposal: None, game }).await?);
            }
            Self::Series(series) => return series.run(&league).await,
            Self::Teams(flags) => {
                let teams = flags.teams(seat).unwrap_or_default();
                return context.show_teams(&league.run(OwnTeams { proposal: None, teams }).await?);
            }
            Self::Tonight { end: true, .. } => league.run(EndEvening).await?,
            Self::Tonight { attendance, wishes, dismiss, resume, .. } => {
                let index = |number: NonZeroUsize| number.get() - 1;
                let dismiss = dismiss.into_iter().map(index).collect();
                let mut arrivals = attendance.arrivals(context)?;
                arrivals.attendance.extend(wishes.changes());
                league.run(Arrivals { dismiss, resume: resume.map(index), ..arrivals }).await?
            }
            Self::Signup { name, newcomer, withdraw } => {
                league
                    .run(SignUp { name, tier: newcomer.tier, roles: newcomer.roles.map(roles), withdraw })
                    .await?
            }
            Self::Substitute(substitute) => league.run(substitute.request()).await?,
        };
        evening.notes.iter().for_each(|note| context.console.note(note));
        context.tell_newcomers(&evening.added);
        match (context.format, &evening.view.proposal) {
            (Format::Chat, Some(teams)) if is_substitution => {
                context.console.print(&teams.chats[teams.chosen])
            }
            (Format::Chat, _) => context.console.print(context.evening_chat(&evening, &league.view)),
            _ => context.show(&evening, || {
                let tonight = if is_over {
                    tell!(context, "evening-over")
                } else {
                    context.tonight(&evening.view, &league.view.game)
                };
                context.with_waiting_games(&tonight, &evening.view)
            }),
        }
    }
}

impl Balance {
    fn request(self, context: &Context<'_>) -> Done<BalanceRequest> {
        let Arrivals { roster, players, attendance, .. } = self.attendance.arrivals(context)?;
        let steering = self.steering.steering(context.format);
        Ok(BalanceRequest {
            roster,
            players,
            attendance,
            games: self.games,
            best_of: self.best_of,
            fearless: self.picks.choice(),
            lobbies: self.lobbies,
            seating: None,
            steering,
        })
    }
}

/// One word alone cannot be a whole lobby, so if it looks like a file, it is one.
pub(super) fn file_among(names: &[String]) -> Option<PathBuf> {
    let is_file = |word: &&String| {
        *word == "-"
            || Path::new(word).is_file()
            || (Path::new(word).extension().is_some() && !word.contains([',', '#']))
    };
    names.iter().exactly_one().ok().filter(is_file).map(PathBuf::from)
}

impl AttendanceFlags {
    fn arrivals(self, context: &Context<'_>) -> Done<Arrivals> {
        let file = self.from.or_else(|| file_among(&self.names));
        let roster = file.map(|path| self.columns.read(&path, context.console)).transpose()?;
        let mut changes = Vec::new();
        if roster.is_none() && !self.names.is_empty() {
            changes.push(AttendanceChange::Set(names(&self.names)));
        }
        for pair in &self.replace {
            let (old, new) = context.read_pair(pair)?;
            changes.push(AttendanceChange::Replace { old, new });
        }
        changes.extend((!self.remove.is_empty()).then(|| AttendanceChange::Remove(names(&self.remove))));
        changes.extend((!self.add.is_empty()).then(|| AttendanceChange::Add(names(&self.add))));
        changes.extend(self.mark);
        changes.extend(self.plans.changes());
        Ok(Arrivals { roster, attendance: changes, ..Arrivals::default() })
    }
}

impl Context<'_> {
    fn tell_newcomers(&self, added: &[PlayerRef]) {
        if !added.is_empty() {
            let names = added.iter().map(|player| &player.name).join(", ");
            self.console.note(tell!(self, "new-players", names));
        }
    }

    pub(super) fn show_teams(&self, Offered { teams, chances, evening }: &Offered) -> Done {
        self.tell_newcomers(&evening.added);
        self.tell_removed(&evening.removed);
        if let Some(proposal) = evening.view.proposal.as_ref().filter(|_| teams.no_split().is_none()) {
            self.print_captions(proposal)?;
        }
        crate::balance::print(teams, self.format, self.console)?;
        let count = chances.first().map_or(0, Vec::len);
        for (split, chances) in (1..).zip(chances).filter(|_| count > 2) {
            let sides = chances
                .iter()
                .enumerate()
                .map(|(side, chance)| format!("{} {}", side_name(side, count, self.lang), percent(*chance)));
            let pairs = sides.tuples().map(|(a, b)| format!("{a} : {b}")).join(", ");
            self.console.note(tell!(self, "chances", split, pairs));
        }
        if let (Format::Text, Some(proposal)) = (self.format, &evening.view.proposal) {
            let new_series = proposal.fixtures.iter().find(|fixture| fixture.best_of > 1 && !fixture.in_play);
            if let Some(series) = new_series {
                self.console.note(tell!(self, "then-series", best_of = series.best_of));
            }
            self.console.note(tell!(self, if count > 2 { "then-record-teams" } else { "then-record" }));
            if chances.len() > 1 {
                self.console.note(tell!(self, "then-pick"));
            }
        }
        Ok(())
    }

    /// Who is here and, once there is a result, the evening so far.
    fn evening_chat(&self, Evening { view: evening, .. }: &Evening, league: &LeagueView) -> String {
        let here = Shared::attendance(&evening.present, league, self.lang).chat;
        if evening.games.is_empty() {
            return here;
        }
        let summary = Shared::summary(&evening.games, &evening.series, league, self.lang).chat;
        let open = evening.proposal.as_ref().map(|proposal| {
            proposal.chat_heading(proposal.results.iter().positions(Option::is_none), self.lang)
        });
        format!("{here}\n{summary}\n{}", open.unwrap_or_default()).trim_end().to_owned() + "\n"
    }

    fn with_waiting_games(&self, tonight: &str, evening: &EveningView) -> String {
        let waiting = evening.waiting.iter().map(|game| self.waiting_game(game));
        [tonight.trim_end().to_owned()].into_iter().chain(waiting).join("\n\n")
    }

    fn tonight(&self, evening: &EveningView, rules: &Rules) -> String {
        if evening.present.is_empty() {
            return tell!(self, "empty-evening");
        }
        let mut table = self.table("evening-headings", 3);
        for attendee in &evening.present {
            let figures = [figure(Some(attendee.player.strength.points), 1), attendee.played.to_string()];
            table.row(self.player_cells(&attendee.player, rules).into_iter().chain(figures));
        }
        let heading = tell!(self, "tonight", players = evening.present.len(), games = evening.games.len());
        let played = evening.games.iter().map(|game| self.match_summary(game));
        let open = evening.proposal.iter().flat_map(|proposal| self.open_games(proposal));
        format!(
            "{heading}\n\n{table}\n{}",
            self.plans(evening).into_iter().chain(played).chain(open).join("\n")
        )
    }
}
