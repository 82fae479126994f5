//! Tables with a row per game: two sides, and scores, a result or a winner.

mod scores;
mod verdict;

use itertools::Itertools;

use self::scores::Scores;
use self::verdict::verdict_columns;
use super::calendar::Stamp;
use super::collect::{Collector, Draft};
use super::columns::{Column, Columns};
use super::header::{Field, Holds, Pair, Slot};
use super::lists::{Expect, Listing};
use super::packed::Drafts;
use super::remarks::Remarks;
use super::scoreboard::{Scoreboard, Unused, holds_kda};
use super::sides::{SeatColumns, Side, Sides};
use super::{MatchFileError, Note, Options, Problem, Seat, Stats, Team, result};
use crate::file::{Row, Rows};

pub(super) struct Layout<'a> {
    columns: &'a Columns,
    sides: Sides,
    listing: Listing,
    sides_named: bool,
    label: Option<usize>,
    neutral: Option<usize>,
    draw: Option<usize>,
    /// The two columns whose higher number wins.
    scores: Option<[usize; 2]>,
    kept_scores: Option<Scores>,
    /// The seats' columns that have kills, deaths and assists.
    kda: Vec<usize>,
    /// The columns that can say who won, the most trusted first.
    verdicts: Vec<(usize, Verdict)>,
    /// Whether the sides are given as 1 and 2, which leaves 0 for a draw.
    zero_is_draw: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Winner,
    Loser,
    Result,
    OfSide(usize),
}

impl<'a> Layout<'a> {
    /// `None` if the table does not have two sides.
    pub(super) fn find(columns: &'a Columns, options: &Options) -> Option<Result<Self, MatchFileError>> {
        let layouts = Sides::all(columns).into_iter().map(|sides| Self::new(columns, sides, options));
        layouts.find_or_first(|layout| !matches!(layout, Err(MatchFileError::NoResultColumn)))
    }

    fn new(columns: &'a Columns, sides: Sides, options: &Options) -> Result<Self, MatchFileError> {
        let [first, second] = &sides.sides;
        let is_numeric = |&column: &usize| columns.mostly(column, |text| result::score(text).is_some());
        let are_numbers =
            first.result.iter().chain(&second.result).any(is_numeric) || sides.count_wins(columns);
        let wins = first.result.zip(second.result).filter(|_| are_numbers);
        let scores = first.score.zip(second.score).or(wins);
        columns.check_points(&Vec::from_iter(scores.into_iter().flat_map(<[usize; 2]>::from)))?;
        let verdicts = verdict_columns(columns, &sides, scores.is_some());
        if scores.is_none() && verdicts.is_empty() && sides.pair != Pair::WinnerLoser {
            return Err(MatchFileError::NoResultColumn);
        }
        columns.check_unique(verdicts.iter().map(|(column, _)| *column).chain(columns.date()))?;
        columns.check_unique(scores.into_iter().flat_map(<[usize; 2]>::from))?;
        if sides.pair == Pair::WinnerLoser && first.seats.len() != second.seats.len() {
            columns.check_unique([first.seats[0].name, second.seats[0].name])?;
        }
        let has = |column, number| columns.values(column).any(|text| result::number(text) == Some(number));
        let zero_is_draw = verdicts.iter().any(|&(column, _)| has(column, 2.0));
        let numbers_only =
            |column| columns.values(column).all(|text| matches!(result::number(text), Some(0.0 | 1.0)));
        if let [(column, Verdict::Winner)] = verdicts[..]
            && scores.is_none()
            && has(column, 0.0)
            && numbers_only(column)
        {
            return Err(MatchFileError::ZeroOrOne { header: columns.all[column].header.clone() });
        }
        let expect = match (options.lists, first.holds) {
            (Some(true), _) | (_, Some(Holds::List)) => Expect::Lists,
            _ if columns.all[first.seats[0].name].key == "winners" => Expect::Lists,
            (_, Some(Holds::Team)) => Expect::Teams,
            (_, Some(_)) => Expect::People,
            _ if sides.pair == Pair::WhiteBlack => Expect::People,
            _ if matches!(sides.pair, Pair::BlueRed | Pair::RadiantDire) => Expect::Teams,
            _ => Expect::Anything,
        };
        let listing = match (&first.seats[..], &second.seats[..]) {
            ([one], [other]) if options.lists != Some(false) => {
                Listing::of(columns, [one.name, other.name], expect)?
            }
            _ => Listing::OneName,
        };
        let kda = sides.sides.iter().flat_map(|side| &side.seats).filter_map(|seat| seat.kda);
        Ok(Self {
            columns,
            kda: kda.filter(|&column| holds_kda(columns, column)).collect(),
            listing,
            sides_named: options.sides.unwrap_or(sides.pair.is_named()) && sides.pair != Pair::WinnerLoser,
            label: columns.find(Field::Match),
            neutral: columns.find(Field::Neutral),
            draw: columns.find(Field::Draw),
            scores: scores.map(Into::into),
            kept_scores: Scores::find(columns, &sides, scores.map(Into::into)),
            verdicts: verdicts
                .into_iter()
                .filter(|&(column, kind)| {
                    !(kind == Verdict::Winner && scores.is_some() && !zero_is_draw && numbers_only(column))
                })
                .collect(),
            zero_is_draw,
            sides,
        })
    }

    pub(super) fn read(&self, rows: Rows<'_>, collector: &mut Collector<'_>) -> Result<(), MatchFileError> {
        if self.sides.halved {
            collector.note(Note::Halves);
        }
        if self.has_each_game_twice() {
            collector.note(Note::Mirrored);
        }
        if self.all_seats().any(|seat| seat.word.is_some()) {
            let headers = self.all_seats().map(|seat| self.columns.all[seat.name].header.clone()).collect();
            collector.note(Note::PlayerColumns { headers });
        }
        let (date, clock) = (self.columns.date(), self.columns.clock());
        let (scoreboard, mut unused) = self.beside_results(collector);
        let remarks = Remarks::find(self.columns);
        let mut drafts = Drafts::default();
        let mut date_above = Stamp::default();
        for (index, row) in rows.enumerate() {
            let row = row?;
            let line = row.line;
            if self.all_seats().all(|seat| row.cell(seat.name).is_empty()) {
                collector.note(Note::NoPlayers { count: 1, line });
                continue;
            }
            if result::starts_with_total(&row) && self.all_seats().any(|seat| row.cell(seat.name).is_empty())
            {
                collector.note(Note::Totals { count: 1, line });
                continue;
            }
            unused.look_at(&row);
            if remarks.void(&row) {
                date_above = collector.stamp(&row, date, clock).unwrap_or_default().or(date_above);
                collector.note(Note::Void { count: 1, line });
                continue;
            }
            let game =
                super::collect::check_width(self.columns, &row).and_then(|()| self.game(&row, collector));
            let draft = game.and_then(|teams| {
                let own = collector.stamp(&row, date, clock);
                let Some(teams) = teams else {
                    date_above = own.unwrap_or_default().or(date_above);
                    return Ok(None);
                };
                let own = own?;
                if !own.has_date() && date_above.has_date() {
                    collector.note(Note::Undated { count: 1, line });
                }
                date_above = own.or(date_above);
                let label = self.label.map(|column| row.cell(column)).filter(|label| !label.is_empty());
                let on_neutral_ground = self.neutral.is_some_and(|column| result::is_yes(row.cell(column)));
                Ok(Some(Draft {
                    label: label.map_or_else(|| (index + 1).to_string(), str::to_owned),
                    line,
                    sides_named: self.sides_named && !on_neutral_ground,
                    duration: scoreboard.length(&row)?,
                    teams,
                }))
            });
            match draft {
                Ok(Some(draft)) => drafts.push((draft, date_above)),
                Ok(None) => collector.note(Note::Unplayed { count: 1, line }),
                Err(problem) => collector.fault(line, problem),
            }
        }
        for note in scoreboard.notes(self.columns).chain(unused.notes(self.columns, false)) {
            collector.note(note);
        }
        let calendar = collector.calendar(self.columns.is_korean())?;
        for (draft, stamp) in drafts {
            match calendar.when(stamp) {
                Ok(when) => collector.add(draft, when),
                Err(problem) => collector.fault(draft.line, problem),
            }
        }
        Ok(())
    }

    /// What is read beside the results, and what is not.
    fn beside_results(&self, collector: &Collector<'_>) -> (Scoreboard, Unused) {
        let scoreboard = if collector.reads_scoreboards() {
            Scoreboard::of_games(self.columns)
        } else {
            Scoreboard::default()
        };
        let is_a_players = |field| matches!(field, Field::Kda | Field::Champion | Field::Role | Field::Tier);
        let has_meaning = |column: &Column| {
            column.compound.is_some() || column.fields.iter().any(|&(field, _)| !is_a_players(field))
        };
        let used = self.columns.all.iter().positions(has_meaning).chain(self.columns.date());
        let used = used.chain(self.all_seats().map(|seat| seat.name));
        let unused = Unused::beside(self.columns, used.chain(scoreboard.columns()));
        (scoreboard, unused)
    }

    /// Whether most rows are followed by the same two from the other's side.
    fn has_each_game_twice(&self) -> bool {
        let [own, other] = self.sides.sides.each_ref().map(|side| side.seats[0].name);
        let is_mirrored = |[a, b]: &[Row; 2]| a.cell(own) == b.cell(other) && a.cell(other) == b.cell(own);
        let pairs = self.columns.sample.as_chunks().0;
        self.sides.pair == Pair::PlayerOpponent
            && 2 * pairs.iter().filter(|pair| is_mirrored(pair)).count() > pairs.len()
    }

    fn all_seats(&self) -> impl Iterator<Item = &SeatColumns> {
        self.sides.sides.iter().flat_map(|side| &side.seats)
    }

    /// Both teams with their ranks, or `None` if the game has not been played.
    fn game(&self, row: &Row, collector: &mut Collector<'_>) -> Result<Option<Vec<Team>>, Problem> {
        if self.all_seats().any(|seat| result::is_bye(row.cell(seat.name))) {
            return Ok(None);
        }
        let Some(outcome) = self.outcome(row, collector)? else { return Ok(None) };
        self.columns.check_names(row, self.all_seats().map(|seat| seat.name))?;
        let ranks = [outcome.is_lt(), outcome.is_gt()].map(|lost| 1 + u32::from(lost));
        let scores = self.kept_scores.and_then(|scores| scores.of(row, outcome));
        let mut teams = Vec::with_capacity(2);
        for (side, rank) in self.sides.sides.iter().zip(ranks) {
            let seats = self.seats(side, row, collector)?;
            let own_name = side.team_name.map(|column| row.cell(column)).filter(|name| !name.is_empty());
            let label = match (&seats[..], own_name) {
                ([], _) => return Err(Problem::NoPlayer),
                ([only], _) => collector.name(only.player).to_owned(),
                (_, Some(name)) => name.to_owned(),
                _ => self.sides.label(teams.len(), self.columns),
            };
            let score = scores.map(|scores| scores[teams.len()]);
            teams.push(Team { label, rank, score, seats });
        }
        if self.sides.pair == Pair::WinnerLoser {
            collector.hide_order(&mut teams);
        }
        Ok(Some(teams))
    }

    fn seats(&self, side: &Side, row: &Row, collector: &mut Collector<'_>) -> Result<Vec<Seat>, Problem> {
        let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
        let mut seats = Vec::with_capacity(side.seats.len());
        for columns in &side.seats {
            let names = self.listing.split(row.cell(columns.name));
            let is_alone = names.len() == 1;
            // Among several columns, `NA` is an empty seat. Alone, it may be North America.
            for name in
                names.into_iter().filter(|name| side.seats.len() == 1 || !matches!(*name, "NA" | "N/A"))
            {
                let mut seat = collector.seat(name)?;
                match (columns.slot, &columns.word) {
                    (Some(Slot::Role(role, _)), _) => seat.role = Some(role),
                    (_, Some(word)) if side.seats.len() > 1 && collector.reads_scoreboards() => {
                        collector.set_role(&mut seat, word, row.line, true);
                    }
                    _ => {}
                }
                if is_alone {
                    seat.tier = collector.tier(cell(columns.tier), row.line);
                }
                if is_alone && collector.reads_scoreboards() {
                    let kda = self.columns.headed_cell(row, columns.kda.filter(|kda| self.kda.contains(kda)));
                    seat.stats = Stats::of(cell(columns.champion), kda)?.unless_empty();
                }
                seats.push(seat);
            }
        }
        Ok(seats)
    }
}
