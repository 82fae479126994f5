//! A match as text.

use evenmatch_app::{
    MatchTeam, MatchView, Outcome, Source, VoteCount, measure_name, period_name, signed_points,
};
use evenmatch_balance::Rules;
use evenmatch_ops::names::side_name;
use evenmatch_report::table::{Align, Table};
use itertools::Itertools;

use super::show::{figure, game_length, percent};
use super::{Context, tell};

/// How many of a free-for-all's entrants a line of the history names.
const TEAMS_LISTED: usize = 4;

impl Context<'_> {
    pub(super) fn action(&self, action: evenmatch_app::Action) -> String {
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
        let period = game.league_has_seasons.then(|| period_name(game.season.as_deref(), self.lang));
        let length = game.duration.map(game_length);
        [format!("#{}", game.number)]
            .into_iter()
            .chain(time)
            .chain(length)
            .chain(period)
            .chain(void)
            .join("  ")
    }

    /// The MVP, and whoever else has votes.
    pub(super) fn mvp(&self, votes: &VoteCount) -> Option<String> {
        let list = |is_mvp| {
            let nominees = votes.nominees.iter().filter(|nominee| nominee.mvp == is_mvp);
            nominees
                .map(|nominee| tell!(self, "nominee", name = self.name(&nominee.name), votes = nominee.votes))
                .join(", ")
        };
        match (list(true), list(false)) {
            (names, _) if names.is_empty() => None,
            (names, others) if others.is_empty() => Some(tell!(self, "mvp", names)),
            (names, others) => Some(tell!(self, "mvp-and-others", names, others)),
        }
    }

    fn team_result(&self, team: &MatchTeam, teams: usize) -> String {
        let result = match team.outcome {
            _ if teams > 2 => tell!(self, "place", rank = team.rank),
            Outcome::Win => tell!(self, "won"),
            Outcome::Draw => tell!(self, "drew"),
            Outcome::Loss => tell!(self, "lost"),
        };
        team.score.map_or_else(|| result.clone(), |score| format!("{result} ({score})"))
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

    pub(super) fn match_details(&self, game: &MatchView, rules: &Rules) -> String {
        let seats = game.teams.iter().flat_map(|team| &team.players);
        let lines = seats.filter_map(|seat| seat.performance.as_ref()).collect_vec();
        let has_champions = lines.iter().any(|line| line.champion.is_some());
        let (headings, words) = if has_champions { ("champion-headings", 4) } else { ("seat-headings", 3) };
        let columns = self.scoreboard_columns(&lines, rules);
        let measures = [measure_name(game.ranking, self.lang), tell!(self, "change")];
        let more = columns.iter().map(|column| &column.heading).chain(&measures).collect_vec();
        let mut table = self.table_with_remarks(headings, words, &more, tell!(self, "why"));
        for (side, team) in game.teams.iter().enumerate() {
            let mut label = Some(format!(
                "{} {}",
                side_name(side, game.teams.len(), self.lang),
                self.team_result(team, game.teams.len())
            ));
            for seat in &team.players {
                let role = seat.role.as_deref().map(|role| self.role(rules, role)).unwrap_or_default();
                let points = seat.points.map_or_else(
                    || [figure(None, 0), figure(None, 0)],
                    |points| [points.after.to_string(), signed_points(points.gain())],
                );
                let line = seat.performance.clone().unwrap_or_default();
                let champion = line.champion.as_deref().map(|name| self.champion(name)).unwrap_or_default();
                table.row(
                    [label.take().unwrap_or_default(), role, self.name(&seat.name)]
                        .into_iter()
                        .chain(has_champions.then_some(champion))
                        .chain(columns.iter().map(|column| column.cell(&line)))
                        .chain(points)
                        .chain(seat.reason.clone()),
                );
            }
        }
        let mut lines = vec![self.heading(game), table.to_string()];
        lines.extend(
            game.first_chance().map(|chance| tell!(self, "forecast-was", chance = percent(Some(chance)))),
        );
        lines.extend(
            (game.votes.fair + game.votes.unfair > 0)
                .then(|| tell!(self, "votes", fair = game.votes.fair, unfair = game.votes.unfair)),
        );
        lines.extend(self.mvp(&game.votes));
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
            let date = revision.replaced_date.map(|time| self.time(time, game.source));
            let heading = [tell!(self, "it-was")].into_iter().chain(date).join(" ");
            lines.extend(replaced.map(|teams| format!("{heading}\n{}", self.lineups(teams).trim_end())));
        }
        lines.join("\n")
    }
}
