//! A real group as a scenario has it: what is known of its players, and who met in each game.

use itertools::Itertools;

use crate::settings::{Reader, section};
use crate::text::Text;

const MOST_GAMES: usize = 10_000;

section! {
    Group("group.") {
        /// What each player is believed to be worth, in points.
        strengths: Vec<f64> = numbers(&[], -1e6..=1e6),
        /// One standard deviation of each.
        uncertainties: Vec<f64> = numbers(&[], 0.0..=1e6),
        /// A game on each line, with players by their number from 1, as in `1 4 5 / 2 3 6`.
        games: String = lines(""),
        /// Log odds for each point between two lone players. Among more, luck dilutes it by the root of their number.
        slope: f64 = number(0.15, 0.0..=1e3),
        /// Whether it is only a sample, which the answer then says.
        made_up: bool = flag(false),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PickOrder {
    /// One pick, and then two each.
    Snake,
    Alternate,
}

section! {
    /// The two who seem strongest pick in turn, the weaker first, and each takes the best who is left.
    Captains("captains.") {
        order: PickOrder = choice(&[("snake", PickOrder::Snake), ("alternate", PickOrder::Alternate)]),
        /// How much captains know of what the league does not: 0 is nothing, and 1 is everyone's true strength.
        insight: f64 = number(0.0, 0.0..=1.0),
    }
}

section! {
    Measure("measure.") {
        /// A game is lopsided if the favourite's true chance is at least this.
        lopsided: f64 = number(0.75, 0.5..=1.0),
        close: f64 = number(0.6, 0.5..=1.0),
    }
}

pub(super) struct Settings {
    pub(super) group: Group,
    /// Each game's players from 0, the first team's before the second's.
    pub(super) games: Vec<Vec<usize>>,
    pub(super) captains: Captains,
    pub(super) measure: Measure,
}

impl Settings {
    pub(super) fn read(reader: &mut Reader<'_>) -> Self {
        let (group, captains, measure) = (Group::read(reader), Captains::read(reader), Measure::read(reader));
        if group.uncertainties.len() != group.strengths.len() {
            reader.refuse("group.uncertainties", "needs-one-each-player");
        }
        if measure.close >= measure.lopsided {
            reader.refuse("measure.close", "needs-to-be-closer");
        }
        let games = games(&group).unwrap_or_else(|reason| {
            reader.refuse("group.games", reason);
            Vec::new()
        });
        Self { group, games, captains, measure }
    }
}

fn games(group: &Group) -> Result<Vec<Vec<usize>>, Text> {
    let lines = group.games.lines().enumerate().filter(|(_, line)| !line.trim().is_empty());
    if !(1..=MOST_GAMES).contains(&lines.clone().count()) {
        return Err(Text::id("needs-games").with("limit", MOST_GAMES));
    }
    let read = |(index, line): (usize, &str)| {
        game(line, group.strengths.len()).ok_or_else(|| Text::id("needs-two-teams").with("line", index + 1))
    };
    lines.map(read).collect()
}

fn game(line: &str, players: usize) -> Option<Vec<usize>> {
    let player = |word: &str| word.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < players);
    let team = |text: &str| {
        text.split([' ', ',', '\t']).filter(|word| !word.is_empty()).map(player).collect::<Option<Vec<_>>>()
    };
    let (first, second) = line.split_once('/')?;
    let teams = [team(first)?, team(second)?];
    let is_even = teams[0].len() == teams[1].len()
        && (1..=evenmatch_balance::MAX_PLAYERS / 2).contains(&teams[0].len());
    Some(teams.concat()).filter(|seats| is_even && seats.iter().all_unique())
}
