//! Small pieces of text that several actions share, and the reading of what users type.

use evenmatch_app::{Source, Tally, Who};
use evenmatch_balance::Rules;
use evenmatch_import::riot::Champion;
use evenmatch_ops::names::{champion_name, role_name_by_id};
use evenmatch_report::table::{Align, Table};
use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::{DateTime, Time};
use jiff::tz::TimeZone;

use super::{Context, Done, refusal, tell};

/// Stands for a figure that is absent.
const ABSENT: &str = "-";

pub(super) fn figure(value: Option<f64>, decimals: usize) -> String {
    value.map_or_else(|| ABSENT.to_owned(), |value| format!("{value:.decimals$}"))
}

pub(super) fn signed(value: Option<f64>, decimals: usize) -> String {
    let scale = 10_f64.powi(decimals as i32);
    // Adding zero turns a rounded -0 into 0.
    value.map_or_else(
        || ABSENT.to_owned(),
        |value| format!("{:+.decimals$}", (value * scale).round() / scale + 0.0),
    )
}

pub(super) fn percent(share: Option<f64>) -> String {
    share.map_or_else(|| ABSENT.to_owned(), |share| format!("{:.0}%", share * 100.0))
}

pub(super) fn game_length(seconds: u32) -> String {
    format!("({}:{:02})", seconds / 60, seconds % 60)
}

/// Names given one by one, or with commas between them.
pub(super) fn names(lists: &[String]) -> Vec<Who> {
    crate::arguments::items(lists).map(Who::from).collect()
}

/// Roles with any of the usual marks between them.
pub(super) fn roles(list: String) -> Vec<String> {
    list.split([',', '/', ' ']).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn headed(columns: Vec<(String, Align)>) -> Table {
    let mut table = Table::new(columns.iter().map(|(_, align)| *align));
    table.row(columns.into_iter().map(|(heading, _)| heading));
    table
}

impl Context<'_> {
    /// A table under the headings that a message lists with `|` between them. The first `words`
    /// columns hold words, and the rest numbers.
    pub(super) fn table(&self, headings: &str, words: usize) -> Table {
        self.wider_table(headings, words, &[])
    }

    /// The same, with more columns of numbers.
    pub(super) fn wider_table(&self, headings: &str, words: usize, more: &[&String]) -> Table {
        headed(self.headings(headings, words, more))
    }

    /// The same, with a last column of words.
    pub(super) fn table_with_remarks(
        &self,
        headings: &str,
        words: usize,
        more: &[&String],
        last: String,
    ) -> Table {
        let mut columns = self.headings(headings, words, more);
        columns.push((last, Align::Left));
        headed(columns)
    }

    fn headings(&self, headings: &str, words: usize, more: &[&String]) -> Vec<(String, Align)> {
        let headings = tell!(self, headings);
        let all = headings.split('|').map(str::trim).chain(more.iter().map(|name| name.as_str()));
        let align = |column| if column < words { Align::Left } else { Align::Right };
        all.enumerate().map(|(column, heading)| (heading.to_owned(), align(column))).collect()
    }

    pub(super) fn no_matches(&self, season: Option<&str>) -> String {
        season.map_or_else(|| tell!(self, "no-matches"), |season| tell!(self, "no-matches-in", season))
    }

    pub(super) fn name(&self, name: &str) -> String {
        if name.is_empty() { tell!(self, "deleted-player") } else { name.to_owned() }
    }

    pub(super) fn role(&self, rules: &Rules, id: &str) -> String {
        role_name_by_id(rules, id, self.lang).to_owned()
    }

    pub(super) fn champion(&self, name: &str) -> String {
        Champion::from_name(name)
            .map_or_else(|| name.to_owned(), |champion| champion_name(&champion, self.lang))
    }

    pub(super) fn results(&self, tally: &Tally) -> String {
        let Tally { wins, draws, losses, .. } = tally;
        if *draws == 0 {
            tell!(self, "wins-losses", wins, losses)
        } else {
            tell!(self, "wins-draws-losses", wins, draws, losses)
        }
    }

    pub(super) fn streak(&self, streak: i32) -> String {
        match streak {
            2.. => tell!(self, "win-streak", count = streak),
            ..=-2 => tell!(self, "loss-streak", count = -streak),
            _ => String::new(),
        }
    }

    /// By this computer's clock, except that a sheet's time is shown as the sheet wrote it.
    pub(super) fn time(&self, time: Timestamp, source: Source) -> String {
        let time =
            time.to_zoned_datetime(if source == Source::Sheet { TimeZone::UTC } else { TimeZone::system() });
        time.strftime(if time.time() == Time::midnight() { "%Y-%m-%d" } else { "%Y-%m-%d %H:%M" }).to_string()
    }

    /// Reads a date that starts with its year, in `zone` unless it has an offset.
    pub(super) fn read_time(&self, text: &str, zone: TimeZone) -> Done<Timestamp> {
        let civil = || {
            let numbers: Vec<i16> = text
                .split([' ', '-', '.', '/', ':', 'T'])
                .filter(|part| !part.is_empty())
                .map(str::parse)
                .try_collect()
                .ok()?;
            let part = |index| numbers.get(index).map_or(Some(0), |&number| i8::try_from(number).ok());
            let year =
                *numbers.first().filter(|&&year| year >= 1000 && matches!(numbers.len(), 3 | 5 | 6))?;
            zone.to_timestamp(DateTime::new(year, part(1)?, part(2)?, part(3)?, part(4)?, part(5)?, 0).ok()?)
                .ok()
        };
        text.parse().ok().or_else(civil).ok_or_else(|| refusal(tell!(self, "bad-date", text)))
    }

    /// The two names of `OLD=NEW`.
    pub(super) fn read_pair(&self, text: &str) -> Done<(Who, Who)> {
        let (old, new) = text.split_once('=').ok_or_else(|| refusal(tell!(self, "bad-pair", text)))?;
        Ok((old.into(), new.into()))
    }
}
