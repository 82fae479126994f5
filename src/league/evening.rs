//! Who is here, and tonight's teams.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use evenmatch_app::{AttendanceChange, EveningView, LeagueId, Presence, Proposed, SeatRequest};
use evenmatch_import::roster;
use evenmatch_report::balance::side_name;
use itertools::Itertools;

use super::show::{figure, names, percent};
use super::{Context, Done, refusal, tell};
use crate::balance::flags::{Amendments, SearchFlags};
use crate::balance::watch::Watch;

#[derive(Subcommand)]
pub(super) enum Action {
    /// Split those who are here into fair teams, with the strengths that results have shown
    Balance(Box<Balance>),
    /// Show or change who is here tonight, and the games so far
    Tonight {
        #[command(flatten)]
        attendance: Attendance,
        /// End the evening. It also ends by itself after eight idle hours
        #[arg(long, conflicts_with_all = ["names", "from", "add", "remove", "replace"])]
        end: bool,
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
}

#[derive(Args)]
pub(super) struct Balance {
    #[command(flatten)]
    attendance: Attendance,
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    amendments: Amendments,
}

#[derive(Args)]
pub(super) struct Attendance {
    /// Who is here: names, or a file as for --from [default: the same as before]
    names: Vec<String>,
    /// The client's lobby chat, or any roster; - for standard input
    #[arg(long, value_name = "FILE", conflicts_with = "names")]
    from: Option<PathBuf>,
    /// These have arrived
    #[arg(long, value_name = "A,B")]
    add: Vec<String>,
    /// These have left
    #[arg(long, value_name = "A,B")]
    remove: Vec<String>,
    /// One takes the place of another
    #[arg(long, value_name = "OLD=NEW")]
    replace: Vec<String>,
}

impl Action {
    pub(super) async fn run(self, context: &Context<'_>) -> Done {
        let (app, league, now) = (&context.app, context.league().await?.id, context.now);
        match self {
            Self::Balance(balance) => balance.run(context, league).await,
            Self::Tonight { attendance, end } => {
                if end {
                    app.end_evening(league).await?;
                }
                attendance.apply(context, league).await?;
                context.show_evening(league, &app.evening(league, context.lang, now).await?).await
            }
            Self::Pick { split } => {
                app.choose_split(league, None, split as usize - 1, now).await?;
                context.show_teams(&app.chosen_teams(league, now).await?)
            }
            Self::Swap { name, other } => {
                context.swap(league, [&name, &other]).await?;
                context.show_teams(&app.chosen_teams(league, now).await?)
            }
        }
    }
}

impl Balance {
    async fn run(self, context: &Context<'_>, league: LeagueId) -> Done {
        self.attendance.apply(context, league).await?;
        let mut draft = context.app.draft(league, context.now).await?;
        draft.amend(self.amendments.each())?;
        self.search.lean(&mut draft.rules);
        draft.options = self.search.options(context.format);
        let watch = Watch::new(context.lang);
        draft.options.budget = watch.over(draft.options.budget);
        let proposed = context.app.propose(draft, context.now).await;
        watch.finish(context.console);
        context.show_teams(&proposed?)
    }
}

impl Attendance {
    async fn apply(&self, context: &Context<'_>, league: LeagueId) -> Done {
        // One word alone cannot be a whole lobby, so if it looks like a file, it is one.
        let is_file = |word: &&String| {
            *word == "-"
                || Path::new(word).is_file()
                || (Path::new(word).extension().is_some() && !word.contains([',', '#']))
        };
        let file = self
            .from
            .clone()
            .or_else(|| self.names.iter().exactly_one().ok().filter(is_file).map(PathBuf::from));
        let mut changes = Vec::new();
        let text = file.map(|path| context.console.read(&path, roster::MAX_BYTES)).transpose()?;
        if text.is_none() && !self.names.is_empty() {
            changes.push(AttendanceChange::Set(names(&self.names)));
        }
        for pair in &self.replace {
            let (old, new) = context.read_pair(pair)?;
            changes.push(AttendanceChange::Replace { old, new });
        }
        changes.extend((!self.remove.is_empty()).then(|| AttendanceChange::Remove(names(&self.remove))));
        changes.extend((!self.add.is_empty()).then(|| AttendanceChange::Add(names(&self.add))));
        if text.is_some() || !changes.is_empty() {
            let presence = context.app.attend_all(league, text.as_deref(), &changes, context.now).await?;
            context.tell_presence(&presence);
        }
        Ok(())
    }
}

impl Context<'_> {
    fn tell_presence(&self, presence: &Presence) {
        self.notes(&presence.notes);
        if !presence.added.is_empty() {
            self.console.note(tell!(
                self,
                "new-players",
                names = presence.added.iter().map(|player| &player.name).join(", ")
            ));
        }
    }

    fn show_teams(&self, proposed: &Proposed) -> Done {
        self.notes(&proposed.notes);
        crate::balance::print(&proposed.balanced(self.lang), self.format, self.console)?;
        let teams = proposed.chances.first().map_or(0, Vec::len);
        for (split, chances) in (1..).zip(&proposed.chances).filter(|_| teams > 2) {
            let pairs = chances
                .iter()
                .enumerate()
                .map(|(side, chance)| format!("{} {}", side_name(side, teams, self.lang), percent(*chance)));
            self.console.note(tell!(
                self,
                "chances",
                split,
                pairs = pairs.tuples().map(|(a, b)| format!("{a} : {b}")).join(", ")
            ));
        }
        if self.format == crate::balance::flags::Format::Text {
            self.console.note(tell!(self, if teams > 2 { "then-record-teams" } else { "then-record" }));
        }
        Ok(())
    }

    async fn swap(&self, league: LeagueId, typed: [&str; 2]) -> Done {
        let chosen = self.app.chosen_teams(league, self.now).await?;
        let mut pair = Vec::new();
        for name in typed {
            pair.push(self.app.find_player(league, &name.into()).await?.name);
        }
        if let Some(name) = pair.iter().find(|name| chosen.lobby.players.iter().all(|own| own.name != **name))
        {
            return Err(refusal(tell!(self, "not-in-split", name)));
        }
        let swapped = |name: &str| {
            SeatRequest::from(pair.iter().position(|own| own == name).map_or(name, |index| &pair[1 - index]))
        };
        let teams = chosen.outcome.splits().iter().flat_map(|split| &split.teams);
        let teams: Vec<Vec<SeatRequest>> = teams
            .map(|team| team.seats.iter().map(|seat| swapped(&chosen.lobby[seat.player].name)).collect())
            .collect();
        Ok(self.app.seat_teams(league, chosen.proposal, &teams, self.now).await?)
    }

    async fn show_evening(&self, league: LeagueId, evening: &EveningView) -> Done {
        let rules = self.app.rules(league).await?;
        self.show(evening, || {
            if evening.present.is_empty() {
                return tell!(self, "empty-evening");
            }
            let mut table = self.table("evening-headings", 3);
            for own in &evening.present {
                let [name, tier, roles] = self.player_cells(&own.player, &rules);
                table.row([
                    name,
                    tier,
                    roles,
                    figure(Some(own.player.strength.points), 1),
                    own.played.to_string(),
                ]);
            }
            let heading =
                tell!(self, "tonight", players = evening.present.len(), games = evening.games.len());
            format!(
                "{heading}\n\n{table}\n{}",
                evening.games.iter().map(|game| self.match_summary(game)).join("\n")
            )
        })
    }
}
