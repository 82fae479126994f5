//! Tables with a row per game: two sides, and scores, a result or a winner.

use std::cmp::Ordering;

use itertools::Itertools;

use super::collect::{Collector, Draft, Stamp};
use super::columns::{Columns, Rows};
use super::header::{Field, Holds, Pair, Slot, plain, side_named};
use super::lists::{Expect, Listing};
use super::sides::{Side, Sides};
use super::{MatchFileError, Note, Options, Problem, Seat, Team, result};
use crate::file::Row;
use crate::name;

pub(super) struct Layout<'a> {
    columns: &'a Columns,
    sides: Sides,
    listing: Listing,
    sides_named: bool,
    label: Option<usize>,
    neutral: Option<usize>,
    draw: Option<usize>,
    scores: Option<[usize; 2]>,
    /// The columns that can say who won, the most trusted first.
    verdicts: Vec<(usize, Verdict)>,
    /// Whether the sides are given as 1 and 2, which leaves 0 for a draw.
    zero_is_draw: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Winner,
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
        let scores = first.score.zip(second.score).or(first.result.filter(is_numeric).zip(second.result));
        let verdicts = verdict_columns(columns, &sides, scores.is_some());
        if scores.is_none() && verdicts.is_empty() && sides.pair != Pair::WinnerLoser {
            return Err(MatchFileError::NoResultColumn);
        }
        columns.check_unique(verdicts.iter().map(|(column, _)| *column).chain(columns.date()))?;
        columns.check_unique(scores.into_iter().flat_map(<[usize; 2]>::from))?;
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
            _ if sides.pair == Pair::BlueRed => Expect::Teams,
            _ => Expect::Anything,
        };
        let listing = match (&first.seats[..], &second.seats[..]) {
            ([one], [other]) if options.lists != Some(false) => {
                Listing::of(columns, [one.name, other.name], expect)?
            }
            _ => Listing::OneName,
        };
        Ok(Self {
            columns,
            listing,
            sides_named: options.sides.unwrap_or(sides.pair.is_named()) && sides.pair != Pair::WinnerLoser,
            label: columns.find(Field::Match),
            neutral: columns.find(Field::Neutral),
            draw: columns.find(Field::Draw),
            scores: scores.map(Into::into),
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
        let (date, clock) = (self.columns.date(), self.columns.clock());
        let mut drafts = Vec::new();
        let mut date_above = Stamp::default();
        for (index, row) in rows.enumerate() {
            let row = row?;
            let line = row.line;
            if self.sides.sides.iter().flat_map(|side| &side.seats).all(|seat| row.cell(seat.name).is_empty())
            {
                collector.note(Note::NoPlayers { count: 1, line });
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
                    teams,
                }))
            });
            match draft {
                Ok(Some(draft)) => drafts.push((draft, date_above)),
                Ok(None) => collector.note(Note::Unplayed { count: 1, line }),
                Err(problem) => collector.fault(line, problem),
            }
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

    /// Both teams with their ranks, or `None` if the game has not been played.
    fn game(&self, row: &Row, collector: &mut Collector<'_>) -> Result<Option<Vec<Team>>, Problem> {
        let Some(outcome) = self.outcome(row, collector)? else { return Ok(None) };
        let ranks = [outcome.is_lt(), outcome.is_gt()].map(|lost| 1 + u32::from(lost));
        let mut teams = Vec::with_capacity(2);
        for (side, rank) in self.sides.sides.iter().zip(ranks) {
            let seats = self.seats(side, row, collector)?;
            let own_name = side.team_name.map(|column| row.cell(column)).filter(|name| !name.is_empty());
            let label = match (&seats[..], own_name) {
                ([], _) => return Err(Problem::NoPlayer),
                ([only], _) => collector.name(only.player).to_owned(),
                (_, Some(name)) => name.to_owned(),
                _ => self.side_label(teams.len()),
            };
            teams.push(Team { label, rank, seats });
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
            for name in names
                .into_iter()
                .filter(|name| side.seats.len() == 1 || !matches!(*name, "NA" | "N/A" | "#N/A"))
            {
                let mut seat = collector.seat(name)?;
                if let Some(Slot::Role(role)) = columns.slot {
                    seat.role = Some(role);
                }
                if is_alone {
                    seat.tier = collector.tier(cell(columns.tier), row.line);
                    seat.stats =
                        collector.stats(cell(columns.champion), cell(columns.kda), [""; 3], row.line);
                }
                seats.push(seat);
            }
        }
        Ok(seats)
    }

    /// A side's header without what tells its players apart: `blue` for `blue1` and `blue2`.
    fn side_label(&self, side: usize) -> String {
        let mut headers = self.sides.sides[side]
            .seats
            .iter()
            .map(|seat| self.columns.all.get(seat.name).map_or("", |column| &column.header));
        let first = headers.next().unwrap_or_default();
        let shared = headers
            .filter(|header| !header.is_empty())
            .map(|other| first.chars().zip(other.chars()).take_while(|(a, b)| a == b).count());
        let stem: String = first.chars().take(shared.min().unwrap_or(usize::MAX)).collect();
        let stem = stem.trim_end_matches([' ', '_', '-', '.', '(']);
        if stem.is_empty() || self.sides.halved { (side + 1).to_string() } else { stem.to_owned() }
    }

    /// How the first side did.
    fn outcome(&self, row: &Row, collector: &mut Collector<'_>) -> Result<Option<Ordering>, Problem> {
        let by_scores = self.by_scores(row);
        if self
            .draw
            .is_some_and(|column| result::is_yes(row.cell(column)) || result::is_draw(row.cell(column)))
        {
            return Ok(Some(Ordering::Equal));
        }
        let filled = self
            .verdicts
            .iter()
            .map(|&(column, kind)| (row.cell(column), kind))
            .filter(|(text, _)| !result::is_blank(text));
        if self.sides.pair == Pair::WinnerLoser {
            let drawn = |text| result::is_draw(text) || result::scoreline(text) == Some(Ordering::Equal);
            let level = by_scores == Ok(Some(Ordering::Equal)) || filled.clone().any(|(text, _)| drawn(text));
            let void = filled.clone().any(|(text, _)| result::is_unplayed(text));
            return Ok((!void).then_some(if level { Ordering::Equal } else { Ordering::Greater }));
        }
        let stated = filled.clone().filter_map(|(text, kind)| self.verdict(text, kind, row, collector));
        let outcomes = stated.chain(by_scores.clone().ok().flatten()).collect_vec();
        // Level scores with a winner are a shoot-out. Two winners are a mistake.
        if !outcomes.iter().filter(|outcome| outcome.is_ne()).all_equal() {
            return Err(Problem::Contradiction);
        }
        match (outcomes.first(), filled.map(|(text, _)| text).find(|text| !result::is_unplayed(text))) {
            (Some(&outcome), _) => Ok(Some(outcome)),
            (None, Some(text)) => Err(Problem::BadResult { text: text.to_owned() }),
            (None, None) => by_scores,
        }
    }

    fn by_scores(&self, row: &Row) -> Result<Option<Ordering>, Problem> {
        let Some(texts) = self.scores.map(|columns| columns.map(|column| row.cell(column))) else {
            return Ok(None);
        };
        if texts.iter().all(|text| result::is_unplayed(text)) {
            return Ok(None);
        }
        let [first, second] =
            texts.map(|text| result::score(text).ok_or_else(|| Problem::BadScore { text: text.to_owned() }));
        Ok(first?.partial_cmp(&second?))
    }

    fn verdict(
        &self,
        text: &str,
        kind: Verdict,
        row: &Row,
        collector: &mut Collector<'_>,
    ) -> Option<Ordering> {
        let won = |side: usize| if side == 0 { Ordering::Greater } else { Ordering::Less };
        let seen_from = |side: usize, outcome: Ordering| if side == 0 { outcome } else { outcome.reverse() };
        // `2-1` follows the columns from left to right, except that chess puts White first.
        let [first, second] = self.sides.sides.each_ref().map(|side| side.seats[0].name);
        let left =
            usize::from(second < first && !matches!(self.sides.pair, Pair::WhiteBlack | Pair::Numbered));
        let by_name = || self.side_called(text, row).map(won);
        let by_code = || match result::number(text) {
            Some(0.0) if self.zero_is_draw => Some(Ordering::Equal),
            Some(1.0) => Some(won(left)),
            Some(2.0) => Some(won(1 - left)),
            _ if result::is_draw(text) => Some(Ordering::Equal),
            _ => self.side_meant(text, row).or_else(|| Some(seen_from(left, result::scoreline(text)?))),
        };
        match kind {
            Verdict::OfSide(side) => Some(seen_from(side, result::outcome(text)?)),
            Verdict::Winner => by_name().or_else(by_code),
            Verdict::Result if result::number(text).is_none() && by_name().is_some() => by_name(),
            Verdict::Result => by_code().or_else(by_name).or_else(|| {
                let outcome = result::outcome(text)?;
                if self.sides.pair != Pair::PlayerOpponent {
                    collector.note(Note::Viewpoint { side: self.side_label(left) });
                }
                Some(seen_from(left, outcome))
            }),
        }
    }

    /// The side that has a player or team of this name.
    fn side_called(&self, text: &str, row: &Row) -> Option<usize> {
        let wanted = name::key(text);
        self.sides
            .sides
            .iter()
            .positions(|side| {
                let cells = side
                    .seats
                    .iter()
                    .map(|seat| seat.name)
                    .chain(side.aliases.iter().copied())
                    .map(|column| row.cell(column));
                cells
                    .flat_map(|cell| self.listing.split(cell).into_iter().chain([cell]))
                    .any(|name| name::key(name) == wanted)
            })
            .exactly_one()
            .ok()
    }

    /// How the first side did by `H`, `레드`, `블루팀 승` or `away win`.
    fn side_meant(&self, text: &str, row: &Row) -> Option<Ordering> {
        let key = plain(text);
        let endings = [
            ("승리", true),
            ("승", true),
            ("wins", true),
            ("win", true),
            ("won", true),
            ("패배", false),
            ("패", false),
        ];
        let ended = endings.iter().find_map(|(ending, won)| Some((key.strip_suffix(ending)?, *won)));
        let (stem, won) = ended.unwrap_or((&key, true));
        let side = match (self.sides.pair, stem) {
            (Pair::HomeAway, "h") | (Pair::BlueRed, "b") => 0,
            (Pair::HomeAway, "a") | (Pair::BlueRed, "r") | (Pair::WhiteBlack, "b") => 1,
            (Pair::WhiteBlack, "w") => 0,
            (pair, _) => match side_named(stem) {
                Some((named, side)) if named == pair || self.sides.halved && named.is_named() => side,
                Some((Pair::BlueRed, side)) if stem.ends_with('0') => side,
                _ => self.side_called(stem, row).filter(|_| ended.is_some() && !stem.is_empty())?,
            },
        };
        Some(if (side == 0) == won { Ordering::Greater } else { Ordering::Less })
    }
}

fn verdict_columns(columns: &Columns, sides: &Sides, has_scores: bool) -> Vec<(usize, Verdict)> {
    let is_free =
        |column: &usize| !sides.sides.iter().flat_map(|side| &side.seats).any(|seat| seat.name == *column);
    // The winner of a series need not have won the map whose score is on the row.
    let is_of_row = |column: &usize| !(has_scores && columns.all[*column].key == "matchwinner");
    let winner =
        columns.candidates(Field::Winner).filter(|_| sides.pair != Pair::WinnerLoser).find(is_of_row);
    let result = columns.candidates(Field::Result).filter(is_free).find(|&column| Some(column) != winner);
    let of_sides = (0..2).filter_map(|side| Some((sides.sides[side].result?, Verdict::OfSide(side))));
    let in_words = |(column, _): &(usize, Verdict)| {
        !has_scores || !columns.mostly(*column, |text| result::score(text).is_some())
    };
    let mut found = Vec::from_iter(winner.map(|column| (column, Verdict::Winner)));
    // Beside a winner, `2-0` may be written from the winner's side, so it is trusted only alone.
    let is_scoreline = |column| columns.mostly(column, |text| result::scoreline(text).is_some());
    let result = result.filter(|&column| {
        winner.is_none_or(|winner| {
            !is_scoreline(column) || columns.values(winner).count() < columns.values(column).count()
        })
    });
    found.extend(result.map(|column| (column, Verdict::Result)).filter(in_words));
    found.extend(of_sides.filter(in_words));
    if found.is_empty() && !has_scores {
        found.extend(
            columns
                .candidates(Field::Score)
                .find(|&column| is_scoreline(column))
                .map(|column| (column, Verdict::Result)),
        );
    }
    found
}
