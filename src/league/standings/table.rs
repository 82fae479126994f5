//! The table as text, and one player's way through it.

use evenmatch_app::{
    DAYS_TO_ABSENT, LeagueView, PlayerPage, Ranking, StandingView, StandingsView, Tally, measure_name,
    period_name, signed_points,
};
use itertools::Itertools;
use jiff::Timestamp;

use super::LISTED;
use crate::league::show::{figure, percent};
use crate::league::{Context, tell};

impl Context<'_> {
    pub(super) fn standings(&self, standings: &StandingsView, league: &LeagueView) -> String {
        if standings.players.is_empty() && standings.hidden == 0 {
            return tell!(self, "no-players");
        }
        let shows_difference = standings.players.iter().any(|line| line.score_difference.is_some());
        // Points lean toward the rating, so it is needed to check them.
        let shows_rating = standings.ranking == Ranking::Points;
        let headings = [measure_name(standings.ranking, self.lang)]
            .into_iter()
            .chain(shows_difference.then(|| tell!(self, "difference")))
            .chain(tell!(self, "record-headings").split('|').map(|heading| heading.trim().to_owned()))
            .chain(shows_rating.then(|| measure_name(Ranking::Rating, self.lang)))
            .collect_vec();
        let mut table =
            self.table_with_remarks("standings-headings", 3, &headings.iter().collect_vec(), String::new());
        for line in &standings.players {
            let if_played = |value| figure((line.tally.matches > 0).then_some(value), 0);
            let head = [
                line.place.map(|place| place.to_string()).unwrap_or_default(),
                line.name.clone(),
                line.tier.as_ref().map_or("", |tier| tier.name(self.lang)).to_owned(),
                if_played(line.points as f64),
            ];
            let record = [
                line.tally.matches.to_string(),
                self.results(&line.tally),
                percent(line.tally.win_rate()),
                self.streak(line.tally.streak),
                figure(Some(line.strength), 1),
            ];
            let cells = head.into_iter().chain(line.score_difference.map(difference)).chain(record);
            let rating = shows_rating.then(|| if_played(line.rating));
            table.row(cells.chain(rating).chain([self.standing_remarks(line, standings.min_games)]));
        }
        let title = format!("{}, {}", standings.league, period_name(standings.season.as_deref(), self.lang));
        let heading = tell!(self, "standings", title, matches = standings.matches);
        format!("{heading}\n\n{table}\n{}", self.footnotes(standings, league))
    }

    fn standing_remarks(&self, line: &StandingView, min_games: u32) -> String {
        let needed =
            (!line.ranked && min_games > 0).then(|| tell!(self, "games-needed", count = line.games_needed));
        needed.into_iter().chain(self.absence(line.absent, line.last_played)).join(", ")
    }

    fn absence(&self, absent: bool, last_played: Option<Timestamp>) -> Option<String> {
        let day = last_played.filter(|_| absent)?.strftime("%Y-%m-%d");
        Some(tell!(self, "absent-since", day))
    }

    fn footnotes(&self, standings: &StandingsView, league: &LeagueView) -> String {
        let about = match standings.ranking {
            Ranking::Points => Some("about-points"),
            Ranking::Rating => None,
            Ranking::Wins => Some("about-wins"),
            Ranking::ThreeOneZero => Some("about-3-1-0"),
        };
        let has_unranked = standings.min_games > 1 && standings.players.iter().any(|line| !line.ranked);
        let notes = [
            (standings.hidden > 0)
                .then(|| tell!(self, "absent-hidden", count = standings.hidden, days = DAYS_TO_ABSENT)),
            has_unranked.then(|| tell!(self, "about-min-games", count = standings.min_games)),
            about.map(|id| tell!(self, id)),
            (!standings.ranking.counts_scores())
                .then(|| tell!(self, "private-rating", system = standings.system)),
            Some(tell!(self, "about-strength")),
            (!league.ranking_chosen).then(|| tell!(self, "can-switch-ranking")),
        ];
        notes.into_iter().flatten().join("\n")
    }

    pub(super) fn player_standing(&self, page: &PlayerPage) -> String {
        let Tally { longest_win_streak: wins, longest_loss_streak: losses, streak, .. } = page.overall.tally;
        let place = match page.place {
            Some(place) => tell!(self, "place", rank = place),
            None => tell!(self, "games-needed", count = page.games_needed),
        };
        let rating = format!("{} {:.0}", measure_name(Ranking::Rating, self.lang), page.rating);
        let standing = [
            Some(period_name(page.season.as_deref(), self.lang)),
            Some(place),
            Some(format!("{} {}", measure_name(page.ranking, self.lang), page.points)),
            page.score_difference.map(|value| format!("{} {}", tell!(self, "difference"), difference(value))),
            (page.ranking != Ranking::Rating).then_some(rating),
            (page.mvps > 0).then(|| tell!(self, "mvp-count", count = page.mvps)),
            (page.series.matches > 0)
                .then(|| tell!(self, "player-series", record = self.results(&page.series))),
            self.absence(page.absent, page.last_played),
        ];
        let streaks = format!("{}  {}", tell!(self, "player-streaks", wins, losses), self.streak(streak));
        format!("{}\n{}\n", standing.into_iter().flatten().join(" · "), streaks.trim_end())
    }

    /// The latest matches, each with what it did and why.
    pub(super) fn changes(&self, page: &PlayerPage) -> String {
        let measures = [&measure_name(page.ranking, self.lang), &tell!(self, "change")];
        let mut table = self.table_with_remarks("changes-headings", 1, &measures, tell!(self, "why"));
        for point in page.history.iter().rev().take(LISTED) {
            let mvp = if point.mvp { " MVP" } else { "" };
            table.row([
                format!("#{}{mvp}", point.number),
                point.points.after.to_string(),
                signed_points(point.points.gain()),
                point.reason.clone(),
            ]);
        }
        table.to_string()
    }
}

fn difference(value: f64) -> String {
    if value == 0.0 { "0".to_owned() } else { format!("{value:+}") }
}
