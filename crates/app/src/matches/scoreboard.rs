//! Lines of a scoreboard, from wherever they come, as a match keeps them.

use evenmatch_balance::Rules;
use evenmatch_import::matches::figure;
use evenmatch_import::statistics::{MAX_FIGURE, StatisticId, StatisticWords, count};
use evenmatch_league::{Game, MatchNumber, Performance};
use evenmatch_ops::league::{champion_name, put};
use evenmatch_ops::names::{checked_name, quoted};
use evenmatch_words::{Code, Problem, Result, problem, text};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::request::MAX_SEATS;
use crate::people::Directory;
use crate::{RECORD_WORDS, Who};

/// In one line, beside those of the rule set.
const MAX_STATISTICS: usize = 50;
const CHAMPION: [&str; 2] = ["champion", "챔피언"];

/// One player's line of the scoreboard. Figures that it leaves out stay as they are.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ScoreboardLine {
    /// Who.
    pub player: Who,
    /// The line.
    pub performance: Performance,
}

impl ScoreboardLine {
    /// From the names and values that someone typed, such as `kills` and `7`.
    pub fn from_words(player: &str, pairs: &[(String, String)], rules: &Rules) -> Result<Self> {
        let words = StatisticWords::new(rules);
        let mut line = Performance::default();
        for (word, value) in pairs {
            let refusal = |id| {
                Problem::new(
                    Code::BadStatistic,
                    text!(RECORD_WORDS, id, name = quoted(word), text = quoted(value)),
                )
            };
            let name = word.trim().to_lowercase();
            let is_new = if CHAMPION.contains(&name.as_str()) {
                line.champion.replace(value.clone()).is_none()
            } else {
                let figure = figure(value).ok_or_else(|| refusal("not-a-figure"))?;
                let id = words.find(&name).cloned().unwrap_or_else(|| StatisticId::Other(name.into()));
                if matches!(id, StatisticId::Usual(_)) && count(figure).is_none() {
                    return Err(refusal("not-a-count"));
                }
                put(&mut line, &id, figure)
            };
            if !is_new {
                return Err(refusal("statistic-twice"));
            }
        }
        Ok(Self { player: player.into(), performance: line })
    }
}

/// A request's line, with each statistic that the rule set knows under its id. A figure for which that has no
/// room stays under the name that it came with.
pub(super) fn checked_performance(given: &Performance, words: &StatisticWords) -> Result<Box<Performance>> {
    let bad = || problem!(BadStatistic, limit = MAX_STATISTICS);
    if !given.stats.values().all(|value| value.abs() <= MAX_FIGURE) {
        return Err(bad());
    }
    let champion = given.champion.as_deref().map(checked_name).transpose()?;
    let champion = champion.map(|name| champion_name(&name));
    let mut line = Performance { champion, stats: Default::default(), ..given.clone() };
    // An id has the first claim to its own place.
    let is_alias = |name: &str| words.find(name).is_some_and(|id| id.as_str() != name);
    for (name, &figure) in given.stats.iter().sorted_by_key(|(name, _)| is_alias(name)) {
        if !words.find(name).is_some_and(|id| put(&mut line, id, figure)) {
            line.stats.insert(checked_name(name).map_err(|_| bad())?, figure);
        }
    }
    let is_kept_by_name = |name: &&String| words.find(name).is_none() || is_alias(name);
    if line.stats.keys().filter(is_kept_by_name).count() > MAX_STATISTICS {
        return Err(bad());
    }
    Ok(Box::new(line))
}

impl Directory {
    pub(super) fn set_scoreboard(
        &self,
        game: &mut Game,
        number: MatchNumber,
        lines: &[ScoreboardLine],
    ) -> Result<()> {
        if lines.len() > MAX_SEATS {
            return Err(problem!(TooManySeats, limit = MAX_SEATS));
        }
        let words = std::cell::LazyCell::new(|| StatisticWords::new(&self.rules));
        for line in lines {
            let seat = self.seat_of(&line.player, game, number)?;
            let older = checked_performance(&seat.performance.take().unwrap_or_default(), &words)?;
            let joined = checked_performance(&line.performance, &words)?.over(*older);
            // Two lines within the limit on statistics can pass it together.
            seat.performance = Some(checked_performance(&joined, &words)?);
        }
        Ok(())
    }
}
