//! An organiser's table of prices, by tier and perhaps by role.
//!
//! It has a row for each tier and a column for each role, or the other way round, or a row for each tier and role.

use std::collections::BTreeMap;

use evenmatch_balance::{Points, RoleId, Rules};
use itertools::Itertools;

use crate::file::{FileError, Row, Source};
use crate::roster::{Level, Vocabulary};
use crate::{cell, name};

/// The largest file.
pub const MAX_BYTES: usize = 1_000_000;
/// The most prices in it.
pub const MAX_PRICES: usize = 2000;

const PRICE_WORDS: [&str; 12] =
    ["price", "prices", "cost", "value", "points", "point", "pts", "가격", "몸값", "점수", "포인트", "배점"];
const AND_ABOVE: [&str; 6] = ["+", "↑", "이상", "and above", "or above", "or higher"];
const AND_BELOW: [&str; 5] = ["↓", "이하", "and below", "or below", "or lower"];
const BELOW: [&str; 1] = ["미만"];
const UNRANKED: [&str; 3] = ["unranked", "언랭", "언랭크"];
const UNITS: [&str; 5] = ["포인트", "점", "pts", "pt", "p"];

/// The prices of one tier, or of a run of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TierPrices {
    /// The least and the most tier points that they are for. `None` for players without a tier.
    pub span: Option<[Points; 2]>,
    /// By role, or under `None` for any.
    pub prices: BTreeMap<Option<RoleId>, Points>,
}

/// Why there is no table.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum PriceError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("the file has no table of tiers and prices")]
    NoTable,
    #[error("it has more than {MAX_PRICES} prices")]
    TooMany,
    #[error("line {line}: `{text}` is no tier")]
    BadTier { line: usize, text: String },
    #[error("line {line}: `{text}` is no role")]
    BadRole { line: usize, text: String },
    #[error("line {line}: `{text}` is no price for `{tier}`")]
    BadPrice { line: usize, tier: String, text: String },
    #[error("line {line}: `{tier}` has a price already")]
    Twice { line: usize, tier: String },
    #[error("`{tier}` has no price for every role")]
    MissingRole { tier: String, role: RoleId },
    #[error("it has several columns of prices")]
    WhichColumn { headers: Vec<String> },
}

/// One price, as it is written.
struct Cell {
    line: usize,
    tier: String,
    role: Option<RoleId>,
    price: String,
}

/// Reads a table, with the role and tier words of `rules`.
pub fn read(bytes: &[u8], rules: &Rules) -> Result<Vec<TierPrices>, PriceError> {
    let reader = Reader { rules, vocabulary: Vocabulary::new(rules) };
    let source = Source::read(bytes, MAX_BYTES)?;
    let table =
        source.tables(|cells| reader.is_header(cells)).into_iter().next().ok_or(PriceError::NoTable)?;
    let rows: Vec<Row> = table.rows.take(MAX_PRICES + 1).try_collect()?;
    let cells = reader.cells(table.header, rows)?;
    if cells.len() > MAX_PRICES {
        return Err(PriceError::TooMany);
    }
    let unclear = cell::first_unclear_point(cells.iter().map(|cell| cell.price.as_str()));
    let mut tiers: Vec<(&str, TierPrices)> = Vec::new();
    for Cell { line, tier, role, price: text } in &cells {
        let line = *line;
        let span = reader.span(tier);
        if span.is_none() && !is_unranked(tier) {
            return Err(PriceError::BadTier { line, text: tier.clone() });
        }
        let price = price(text).filter(|_| unclear != Some(text));
        let price =
            price.ok_or_else(|| PriceError::BadPrice { line, tier: tier.clone(), text: text.clone() })?;
        let index = tiers.iter().position(|(_, known)| known.span == span).unwrap_or_else(|| {
            tiers.push((tier, TierPrices { span, prices: BTreeMap::new() }));
            tiers.len() - 1
        });
        if tiers[index].1.prices.insert(*role, price).is_some() {
            return Err(PriceError::Twice { line, tier: tier.clone() });
        }
    }
    for (tier, row) in tiers.iter().filter(|(_, row)| !row.prices.contains_key(&None)) {
        if let Some(role) = rules.role_ids().find(|&role| !row.prices.contains_key(&Some(role))) {
            return Err(PriceError::MissingRole { tier: (*tier).to_owned(), role });
        }
    }
    if tiers.is_empty() {
        Err(PriceError::NoTable)
    } else {
        Ok(tiers.into_iter().map(|(_, row)| row).collect())
    }
}

struct Reader<'a> {
    rules: &'a Rules,
    vocabulary: Vocabulary<'a>,
}

impl Reader<'_> {
    fn is_header(&self, cells: &[String]) -> bool {
        let count = |is_it: &dyn Fn(&str) -> bool| cells.iter().filter(|cell| is_it(cell)).count();
        count(&|cell| self.role(cell).is_some()) >= 2
            || count(&|cell| self.is_named_tier(cell)) >= 2
            || (count(&is_price_word) >= 1 && count(&|cell| !cell.is_empty()) >= 2)
            || self.is_bare_price(cells)
    }

    /// A row such as `Gold,20`, with which a list begins that has no header.
    fn is_bare_price(&self, cells: &[String]) -> bool {
        let filled = cells.iter().filter(|cell| !cell.is_empty()).collect_tuple();
        filled.is_some_and(|(tier, amount)| {
            (is_unranked(tier) || self.span(tier).is_some()) && price(amount).is_some()
        })
    }

    fn is_named_tier(&self, cell: &str) -> bool {
        is_unranked(cell) || (cell.contains(char::is_alphabetic) && self.span(cell).is_some())
    }

    fn role(&self, cell: &str) -> Option<RoleId> {
        self.rules.role_id(cell).or_else(|| self.vocabulary.role(cell))
    }

    fn cells(&self, header: Row, mut rows: Vec<Row>) -> Result<Vec<Cell>, PriceError> {
        let columns =
            |is_it: &dyn Fn(&str) -> bool| header.cells.iter().positions(|cell| is_it(cell)).collect_vec();
        let roles = columns(&|cell| self.role(cell).is_some());
        let is_bare = self.is_bare_price(&header.cells);
        if !is_bare && roles.is_empty() && columns(&|cell| self.is_named_tier(cell)).len() >= 2 {
            return self.cells_by_column(&header, &rows);
        }
        let amounts = match (is_bare, roles.is_empty()) {
            (true, _) => columns(&|cell| !cell.is_empty()).split_off(1),
            (false, true) => columns(&is_price_word),
            (false, false) => roles,
        };
        let amounts =
            amounts.into_iter().map(|column| (column, self.role(header.cell(column)))).collect_vec();
        if amounts.len() > 1 && amounts[0].1.is_none() {
            let headers = amounts.iter().map(|(column, _)| header.cell(*column).to_owned()).collect();
            return Err(PriceError::WhichColumn { headers });
        }
        if is_bare {
            rows.insert(0, header);
        }
        // A line of words below the table is a remark.
        rows.retain(|row| {
            amounts.iter().any(|(column, _)| !row.cell(*column).is_empty())
                || row.cells.iter().any(|cell| self.is_named_tier(cell))
        });
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let fullest = |is_it: &dyn Fn(&str) -> bool| {
            let others = (0..width).filter(|column| amounts.iter().all(|(amount, _)| amount != column));
            let counts =
                others.map(|column| (rows.iter().filter(|row| is_it(row.cell(column))).count(), column));
            counts.filter(|(count, _)| *count > 0).max().map(|(_, column)| column)
        };
        let tiers =
            fullest(&|cell| self.is_named_tier(cell)).or_else(|| fullest(&|cell| self.span(cell).is_some()));
        let tiers = tiers.ok_or(PriceError::NoTable)?;
        let role_column = fullest(&|cell| self.role(cell).is_some());
        let cells = rows.iter().cartesian_product(&amounts).map(|(row, &(column, role))| {
            let role = match role_column.filter(|_| role.is_none()) {
                Some(column) => Some(self.role_in(row, column)?),
                None => role,
            };
            Ok(Cell {
                line: row.line,
                tier: row.cell(tiers).to_owned(),
                role,
                price: row.cell(column).to_owned(),
            })
        });
        cells.collect()
    }

    /// The tiers are the header, and each row is a role's, or else there is only one.
    fn cells_by_column(&self, header: &Row, rows: &[Row]) -> Result<Vec<Cell>, PriceError> {
        let first = header.cells.iter().position(|cell| self.is_named_tier(cell)).unwrap_or(0);
        let tiers = header.cells.iter().enumerate().skip(first).filter(|(_, tier)| !tier.is_empty());
        let rows = rows
            .iter()
            .filter(|row| row.cells.iter().skip(first.max(1)).any(|cell| !cell.is_empty()))
            .collect_vec();
        let cells = rows.iter().cartesian_product(tiers).map(|(row, (column, tier))| {
            let role = (rows.len() > 1).then(|| self.role_in(row, first.saturating_sub(1))).transpose()?;
            Ok(Cell { line: row.line, tier: tier.clone(), role, price: row.cell(column).to_owned() })
        });
        cells.take(MAX_PRICES + 1).collect()
    }

    fn role_in(&self, row: &Row, column: usize) -> Result<RoleId, PriceError> {
        let text = row.cell(column);
        self.role(text).ok_or_else(|| PriceError::BadRole { line: row.line, text: text.to_owned() })
    }

    /// The tier points that a label covers, such as `Gold`, `골드 2~3`, `Master+` or `실버 이하`. A bare number
    /// covers all from there up, until a higher one takes over.
    fn span(&self, label: &str) -> Option<[Points; 2]> {
        let label = label.trim().to_lowercase();
        let without = |endings: &[&str]| endings.iter().find_map(|ending| label.strip_suffix(ending));
        let lowest = Points::ZERO - Points::MAX;
        if let Some(rest) = without(&AND_ABOVE) {
            return Some([self.span_of(self.level(rest)?)[0], Points::MAX]);
        }
        if let Some(rest) = without(&AND_BELOW) {
            return Some([lowest, self.span_of(self.level(rest)?)[1]]);
        }
        if let Some(rest) = without(&BELOW) {
            return Some([lowest, Points::new(self.span_of(self.level(rest)?)[0].to_f64() - 0.01)?]);
        }
        if let Some(level) = self.level(&label) {
            return Some(if level.rank.is_some() {
                self.span_of(level)
            } else {
                [level.points, Points::MAX]
            });
        }
        let parts = label.split(['~', '-', '–', '/']).collect_vec();
        let first = self.level(parts[0])?;
        let tier = parts[0].trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
        let of_a_kind = |part: &&str| {
            let level = self.level(&format!("{tier} {part}")).or_else(|| self.level(part));
            level.filter(|level| level.rank.is_some() == first.rank.is_some())
        };
        let others: Vec<_> = parts[1..].iter().map(of_a_kind).collect::<Option<_>>()?;
        let ends = [first].into_iter().chain(others).flat_map(|level| self.span_of(level));
        ends.minmax().into_option().map(Into::into)
    }

    /// A roster may give LP, and drops them. A table that goes by LP would so give a whole tier one band's price.
    fn level(&self, text: &str) -> Option<Level> {
        let has_lp = text.chars().filter(char::is_ascii_digit).count() > 1;
        self.vocabulary.level(text.trim()).filter(|level| level.rank.is_none() || !has_lp)
    }

    fn span_of(&self, level: Level) -> [Points; 2] {
        let whole_tier = level.rank.filter(|rank| rank.division.is_none());
        let divisions =
            whole_tier.and_then(|rank| self.rules.tiers()[rank.tier].points.iter().minmax().into_option());
        divisions.map_or([level.points; 2], |(&lowest, &highest)| [lowest, highest])
    }
}

fn is_unranked(cell: &str) -> bool {
    UNRANKED.contains(&name::key(cell).as_str())
}

fn is_price_word(cell: &str) -> bool {
    PRICE_WORDS.contains(&name::key(cell).as_str())
}

fn price(text: &str) -> Option<Points> {
    let text = text.to_lowercase();
    let digits = UNITS.iter().find_map(|unit| text.strip_suffix(unit)).unwrap_or(&text);
    Points::new(crate::matches::number(digits.trim())?).filter(|&price| price >= Points::ZERO)
}
