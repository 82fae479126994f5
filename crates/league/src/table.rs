//! The order of the table: who is ranked, who shares a place, and who has been away.

use std::cmp::{Ordering, Reverse};

use itertools::Itertools;

use crate::{DAY, Ranking, Roster, Settings, Standing, Standings};

/// Long enough that a holiday, or a missed evening in a monthly league, marks nobody.
pub const DAYS_TO_ABSENT: i64 = 60;

/// One line of the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TableLine {
    /// The player's figures. They have a score difference only in a table that ranks by it.
    pub standing: Standing,
    /// Their place, if they are ranked.
    pub place: Option<usize>,
    /// How many more games they need for that.
    pub games_needed: u32,
    /// Whether their last game was long before the table's.
    pub absent: bool,
}

impl Standings {
    /// Every member: the ranked, then those with too few games, then those with none.
    pub fn table(&self, settings: &Settings, roster: &Roster) -> Vec<TableLine> {
        let ranking = settings.ranked_by();
        let least = settings.games_to_rank().max(1);
        let latest = self.last_played();
        let shows_scores = ranking.counts_scores() && self.has_scores();
        let line = |mut standing: Standing| {
            standing.score_difference = shows_scores.then(|| standing.score_difference.unwrap_or(0.0));
            let away = latest.zip(standing.last_played).map(|(latest, own)| latest - own);
            TableLine {
                standing,
                place: None,
                games_needed: least.saturating_sub(standing.tally.matches),
                absent: away.is_some_and(|away| away > DAYS_TO_ABSENT * DAY),
            }
        };
        let mut lines = roster.members().map(|player| line(self.line(player.id))).collect_vec();
        let group = |line: &TableLine| (line.games_needed > 0, line.standing.tally.matches == 0);
        lines.sort_by(|a, b| {
            let order = group(a).cmp(&group(b)).then_with(|| by_merit(&a.standing, &b.standing));
            order.then_with(|| within_place(&a.standing, &b.standing, ranking))
        });

        // A league that has never chosen a ranking keeps the places that it had.
        let shares_places = settings.ranking.is_some();
        let mut above: Option<TableLine> = None;
        for (index, line) in lines.iter_mut().take_while(|line| line.games_needed == 0).enumerate() {
            let level =
                above.filter(|above| shares_places && by_merit(&above.standing, &line.standing).is_eq());
            line.place = level.map_or(Some(index + 1), |above| above.place);
            above = Some(*line);
        }
        lines
    }
}

/// Only what the table shows decides a place, so that anyone can check it.
fn by_merit(a: &Standing, b: &Standing) -> Ordering {
    let difference = |standing: &Standing| standing.score_difference.unwrap_or(0.0);
    b.points.cmp(&a.points).then_with(|| difference(b).total_cmp(&difference(a)))
}

fn within_place(a: &Standing, b: &Standing, ranking: Ranking) -> Ordering {
    let record = |standing: &Standing| (Reverse(standing.tally.wins), standing.tally.losses);
    match ranking {
        Ranking::Rating if a.tally.matches > 0 => b.rating.total_cmp(&a.rating),
        _ => record(a).cmp(&record(b)),
    }
}
