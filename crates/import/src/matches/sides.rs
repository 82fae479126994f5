//! Finds the two sides of a table that has a row per game.

use std::collections::HashSet;

use itertools::Itertools;

use super::columns::Columns;
use super::header::{Compound, Field, Holds, Pair, Slot, plain, side_and_word};
use super::result;

/// The players of one game in numbered columns that name no side.
const TEN_PLAYERS: usize = 10;
/// Room for two teams of any game, among which unknown headers are paired.
const COLUMNS_PAIRED: usize = 80;

/// The columns of both sides, under one way of telling them apart.
pub(super) struct Sides {
    pub(super) pair: Pair,
    pub(super) sides: [Side; 2],
    /// Whether no header says where one team ends and the other begins.
    pub(super) halved: bool,
}

#[derive(Default)]
pub(super) struct Side {
    pub(super) seats: Vec<SeatColumns>,
    /// What the seats' headers say that they hold.
    pub(super) holds: Option<Holds>,
    /// Other columns by which a winner may be named: the team's name, or an id.
    pub(super) aliases: Vec<usize>,
    pub(super) team_name: Option<usize>,
    pub(super) score: Option<usize>,
    pub(super) result: Option<usize>,
}

pub(super) struct SeatColumns {
    pub(super) name: usize,
    pub(super) slot: Option<Slot>,
    /// What the header calls the seat, where that is no role of the rule set.
    pub(super) word: Option<String>,
    pub(super) tier: Option<usize>,
    pub(super) champion: Option<usize>,
    pub(super) kda: Option<usize>,
}

type Headed = (usize, Compound);

impl Sides {
    /// Whether a row could be the header of such a table.
    pub(super) fn fit(columns: &Columns) -> bool {
        !Self::all(columns).is_empty()
    }

    /// Every way in which the table has two sides, the most telling first.
    pub(super) fn all(columns: &Columns) -> Vec<Self> {
        let headed =
            columns.all.iter().enumerate().filter_map(|(index, column)| Some((index, column.compound?)));
        let mut headed = headed.collect_vec();
        let mut twins = twins(columns);
        take_bare_numbers_for_scores(columns, &mut headed, &twins);
        let found = Self::among(columns, &headed);
        match found.first() {
            Some(sides) => twins.retain(|twin| sides.lacks_seat(columns, twin)),
            // A player's own row may have `item1` and `item2`.
            None if columns.find(Field::Player).or(columns.find(Field::Team)).is_some() => twins.clear(),
            None => keep_those_of_one_pool(columns, &mut twins),
        }
        if twins.is_empty() {
            return found;
        }
        headed.extend(twins);
        Self::among(columns, &headed)
    }

    /// Whether a column holds the same people as its side's seats do, but never one who is seated already.
    fn lacks_seat(&self, columns: &Columns, (column, it): &Headed) -> bool {
        let seats = || self.sides.iter().flat_map(|side| &side.seats);
        if it.side.is_none_or(|(pair, _)| pair != self.pair) || seats().any(|seat| seat.slot.is_none()) {
            return false;
        }
        let seated: HashSet<_> = seats().flat_map(|seat| columns.values(seat.name)).collect();
        let mut rows = columns.sample.iter().filter(|row| !row.cell(*column).is_empty());
        columns.values(*column).any(|name| seated.contains(name))
            && rows.all(|row| seats().all(|seat| row.cell(seat.name) != row.cell(*column)))
    }

    /// Whether a side's result is ever above 1, so that both count wins and do not say who won.
    pub(super) fn count_wins(&self, columns: &Columns) -> bool {
        let cells =
            self.sides.iter().filter_map(|side| side.result).flat_map(|column| columns.values(column));
        cells.filter_map(result::score).any(|wins| wins > 1.0)
    }

    /// A side's header without what tells its players apart: `blue` for `blue1` and `blue2`.
    pub(super) fn label(&self, side: usize, columns: &Columns) -> String {
        let mut headers = self.sides[side]
            .seats
            .iter()
            .map(|seat| columns.all.get(seat.name).map_or("", |column| &column.header));
        let first = headers.next().unwrap_or_default();
        let shared = headers
            .filter(|header| !header.is_empty())
            .map(|other| first.chars().zip(other.chars()).take_while(|(a, b)| a == b).count());
        let stem: String = first.chars().take(shared.min().unwrap_or(usize::MAX)).collect();
        let stem = stem.trim_end_matches([' ', '_', '-', '.', '(']);
        if stem.is_empty() || self.halved { (side + 1).to_string() } else { stem.to_owned() }
    }

    fn among(columns: &Columns, headed: &[Headed]) -> Vec<Self> {
        let halves = Self::halves(headed);
        let many_players = headed.iter().any(|(_, it)| it.side.is_none() && is_numbered_player(it));
        let pairs = headed.iter().filter_map(|(_, it)| it.side).map(|(pair, _)| pair).sorted().dedup();
        let paired = pairs.filter(|&pair| !(many_players && pair == Pair::Numbered)).filter_map(|pair| {
            let of_side = |side| {
                // Against an opponent, the first side's columns are those that name no side.
                let wanted = Some((pair, side)).filter(|&it| it != (Pair::PlayerOpponent, 0));
                let own = headed.iter().copied().filter(|(_, it)| it.side == wanted);
                Side::of(columns, &own.collect_vec())
            };
            let mut sides = [of_side(0)?, of_side(1)?];
            add_unheaded(columns, &mut sides);
            Some(Self { pair, sides, halved: false })
        });
        halves.into_iter().chain(paired).collect()
    }

    /// `player1` to `player10`, or the same roles twice over.
    fn halves(headed: &[Headed]) -> Option<Self> {
        let is_role = |it: &Compound| {
            it.side.is_none() && it.holds.is_none() && matches!(it.slot, Some(Slot::Role(..)))
        };
        let roles = headed.iter().copied().filter(|(_, it)| is_role(it)).collect_vec();
        let numbered = headed.iter().copied().filter(|(_, it)| is_numbered_player(it)).collect_vec();
        let (first, second) = roles.split_at(roles.len() / 2);
        let twice = first.len() > 1
            && first.len() == second.len()
            && first.iter().all(|(_, a)| second.iter().any(|(_, b)| a == b));
        let seats = if twice { &roles } else { Some(&numbered).filter(|all| all.len() == TEN_PLAYERS)? };
        let side = |half: &[Headed]| {
            let seats = half.iter().map(|(name, it)| SeatColumns::bare(*name, it.slot)).collect();
            Side { seats, holds: Some(Holds::Player), ..Side::default() }
        };
        let (first, second) = seats.split_at(seats.len() / 2);
        Some(Self { pair: Pair::Numbered, sides: [side(first), side(second)], halved: true })
    }
}

/// Beside `Blue 1` and `Blue 2`, numbers under `Blue` are its score.
fn take_bare_numbers_for_scores(columns: &Columns, headed: &mut [Headed], twins: &[Headed]) {
    let is_numeric = |column| columns.mostly(column, |text| result::score(text).is_some());
    let seats = headed
        .iter()
        .chain(twins)
        .filter(|(column, it)| it.slot.is_some() && it.holds < Some(Holds::Id) && !is_numeric(*column));
    let seated =
        seats.filter_map(|(_, it)| it.side).filter(|(pair, _)| *pair < Pair::WinnerLoser).collect_vec();
    for (column, it) in headed {
        let is_bare = it.slot.is_none() && it.holds.is_none_or(|holds| holds == Holds::Team);
        if is_bare && it.side.is_some_and(|side| seated.contains(&side)) && is_numeric(*column) {
            it.holds = Some(Holds::Score);
        }
    }
}

/// Players move from column to column. Where some do, a word whose cells stay put is a colour or a ban.
fn keep_those_of_one_pool(columns: &Columns, twins: &mut Vec<Headed>) {
    let pools = twins
        .iter()
        .map(|(column, it)| (it.slot, columns.values(*column).collect::<HashSet<_>>()))
        .collect_vec();
    let meets_another_word = |(slot, pool): &&(_, HashSet<_>)| {
        pools.iter().any(|(other, theirs)| other != slot && !pool.is_disjoint(theirs))
    };
    let mixing = pools.iter().filter(meets_another_word).map(|(slot, _)| *slot).collect_vec();
    twins.retain(|(_, it)| mixing.is_empty() || mixing.contains(&it.slot));
}

/// The columns that both sides have under a word which means nothing else, such as `Defense`.
fn twins(columns: &Columns) -> Vec<Headed> {
    let unknown = || {
        columns.all.iter().take(COLUMNS_PAIRED).enumerate().filter(|(_, it)| !it.is_known() && !it.is_ignored)
    };
    let sided = unknown().filter_map(|(index, column)| {
        let ((pair, side), word) = side_and_word(&column.header)?;
        Some(((pair, plain(&word)), (index, side)))
    });
    // Beside `Spieler 3`, the 1 and the 2 are no sides.
    let counts_on = |word: &str| unknown().any(|(_, it)| it.key.strip_prefix(word) == Some("3"));
    let words = sided.into_group_map().into_iter().sorted_by_key(|(_, found)| found[0]);
    let words = words
        .filter(|((_, word), found)| matches!(found[..], [(_, a), (_, b)] if a != b) && !counts_on(word));
    let headed = words.enumerate().flat_map(|(place, ((pair, _), found))| {
        let of =
            move |side| Compound { side: Some((pair, side)), slot: Some(Slot::Word(place)), holds: None };
        found.into_iter().map(move |(index, side)| (index, of(side)))
    });
    headed.collect()
}

/// `player7`, and also `player1`, whose number was taken for a side.
pub(super) fn is_numbered_player(it: &Compound) -> bool {
    let numbered =
        matches!((it.side, it.slot), (None, Some(Slot::Number(_))) | (Some((Pair::Numbered, _)), None));
    numbered && it.holds == Some(Holds::Player)
}

impl Side {
    fn of(columns: &Columns, own: &[Headed]) -> Option<Self> {
        let is_numeric = |column| columns.mostly(column, |text| result::score(text).is_some());
        let find = |holds, slot| {
            own.iter().find(|(_, it)| it.holds == Some(holds) && it.slot == slot).map(|(column, _)| *column)
        };
        // Numbers under `home_1` are a period's score, and under `win` a count of wins.
        let is_count = |(column, it): &Headed| {
            let vague = it.slot.is_some()
                || ["win", "won", "loss", "lose", "lost", "승", "패", "승리", "패배", "1", "2"]
                    .contains(&columns.all[*column].key.as_str());
            vague && it.holds.is_none() && is_numeric(*column)
        };
        let names = own.iter().filter(|it| it.1.holds <= Some(Holds::Id) && !is_count(it)).collect_vec();
        let merit = |(_, it): &&Headed| match (it.slot, it.holds) {
            (Some(_), Some(Holds::Id)) => (2, None),
            (Some(_), _) => (0, None),
            (None, Some(Holds::Id)) => (3, None),
            (None, holds) => (1, holds.or(Some(Holds::Team))),
        };
        let mut chosen = names.iter().copied().min_set_by_key(merit);
        let &&(first, like) = chosen.first()?;
        // `home` beside `home_team` is the same side again, while `blue` five times over is five players.
        chosen.retain(|(column, it)| it.slot.is_some() || columns.all[*column].key == columns.all[first].key);
        let seats = chosen.iter().map(|&&(name, Compound { slot, .. })| SeatColumns {
            word: matches!(slot, Some(Slot::Word(_)))
                .then(|| side_and_word(&columns.all[name].header))
                .flatten()
                .map(|(_, word)| word),
            tier: find(Holds::Tier, slot),
            champion: find(Holds::Champion, slot),
            kda: find(Holds::Kda, slot),
            ..SeatColumns::bare(name, slot)
        });
        let others = names.iter().filter(|it| it.1.slot.is_none() && !chosen.contains(it));
        let aliases = others.clone().map(|(column, _)| *column).collect();
        let team_name =
            others.clone().find(|(column, it)| it.holds != Some(Holds::Id) && !is_numeric(*column));
        let result = find(Holds::Result, None).filter(|_| like.side.is_some());
        Some(Self {
            seats: seats.collect(),
            holds: like.holds,
            aliases,
            team_name: team_name.map(|(column, _)| *column),
            score: find(Holds::Score, None),
            result,
        })
    }
}

impl SeatColumns {
    fn bare(name: usize, slot: Option<Slot>) -> Self {
        Self { name, slot, word: None, tier: None, champion: None, kda: None }
    }
}

/// A header merged over five columns leaves four without one, on both sides alike.
fn add_unheaded(columns: &Columns, sides: &mut [Side; 2]) {
    let runs = sides.each_ref().map(|side| {
        let [seat] = &side.seats[..] else { return Vec::new() };
        let unheaded =
            |&column: &usize| columns.all.get(column).is_none_or(|column| column.header.is_empty());
        let has_names = |&column: &usize| {
            columns.mostly(column, |text| result::score(text).is_none() && result::outcome(text).is_none())
        };
        (seat.name + 1..).take_while(|column| unheaded(column) && has_names(column)).collect_vec()
    });
    if runs.iter().all(|run| !run.is_empty()) {
        for (side, run) in sides.iter_mut().zip(runs) {
            side.seats.extend(run.into_iter().map(|name| SeatColumns::bare(name, None)));
        }
    }
}
