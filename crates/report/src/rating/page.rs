//! The HTML report of a comparison.

use evenmatch_ops::rating::{Charted, Compared, ComparisonView, Replay, SystemView};
use evenmatch_rating::{PlayerId, RatingPoint};
use evenmatch_words::{Lang, say};
use itertools::Itertools;

use super::WORDS;
use super::compare::{comparison_grid, conclusion, method};
use super::ratings::ratings_grid;
use crate::chart::{Axis, Chart, Series};
use crate::html::Report;

const PLAYERS_LISTED: usize = 30;
/// A point that rests on fewer matches says more about luck than about the system.
const LEAST_MATCHES_IN_BIN: f64 = 5.0;
/// Over fewer days than this, matches would pile up on a few dates.
const LEAST_DAYS_ON_AXIS: usize = 30;

/// A comparison with its calibration, and the ratings under its best system, if those were asked for.
pub fn comparison_report(compared: &Compared, lang: Lang) -> Option<Report> {
    let Compared { view: comparison, replay, charted } = compared;
    let Charted { ratings, histories } = charted.as_ref()?;
    let (system, shown) = (ratings.system, ratings.players.len().min(PLAYERS_LISTED));

    let mut report = Report::new(lang, say!(WORDS, lang, "report-title"));
    report.paragraph(conclusion(comparison, lang)).table(comparison_grid(comparison, lang));
    report.paragraph(method(comparison, lang)).paragraph(say!(WORDS, lang, "about-measures"));
    report.heading(say!(WORDS, lang, "calibration"));
    report.paragraph(say!(WORDS, lang, "about-calibration", least = LEAST_MATCHES_IN_BIN));
    report.chart(calibration_chart(comparison, lang));
    report.heading(say!(WORDS, lang, "history")).paragraph(say!(WORDS, lang, "about-history", system));
    report.chart(history_chart(replay, histories, lang));
    report.heading(say!(WORDS, lang, "standings"));
    report.paragraph(say!(WORDS, lang, "about-standings", shown, players = ratings.players.len(), system));
    report.table(ratings_grid(ratings, replay, PLAYERS_LISTED, lang));
    Some(report)
}

fn calibration_chart(comparison: &ComparisonView, lang: Lang) -> Chart {
    let series = |system: &SystemView| {
        let bins = system.calibration.iter().filter(|bin| bin.matches >= LEAST_MATCHES_IN_BIN);
        let points = bins.map(|bin| (bin.predicted.get(), bin.observed.get()));
        [Series::line(system.system, points.clone()), Series::points(system.system, points)]
    };
    let x = Axis::percent(say!(WORDS, lang, "axis-forecast")).between(0.5, 1.0);
    Chart::new(say!(WORDS, lang, "calibration"), x, Axis::percent(say!(WORDS, lang, "axis-observed")))
        .with_all(comparison.systems.iter().flat_map(series))
        .with(Series::guide(say!(WORDS, lang, "perfect"), [(0.5, 0.5), (1.0, 1.0)]))
}

fn history_chart(replay: &Replay, histories: &[(PlayerId, Vec<RatingPoint>)], lang: Lang) -> Chart {
    let days = replay.file.each_match().map(|game| game.when.map(|when| when.date())).dedup();
    let by_date = days.clone().all(|day| day.is_some()) && days.count() >= LEAST_DAYS_ON_AXIS;
    let x = |point: &RatingPoint| {
        point.time.filter(|_| by_date).map_or(point.index as f64 + 1.0, |time| time.seconds() as f64)
    };
    let series = histories.iter().flat_map(|&(player, ref points)| {
        let name = replay.file.name(player);
        let spans = points.iter().filter_map(|point| {
            let (rating, spread) = (point.estimate.rating, point.estimate.uncertainty?);
            Some((x(point), (rating - spread).0, (rating + spread).0))
        });
        // More than one band would hide the lines.
        let band = (player == histories[0].0).then(|| Series::band(name, spans));
        [Series::line(name, points.iter().map(|point| (x(point), point.estimate.rating.0)))]
            .into_iter()
            .chain(band)
    });
    let axis = if by_date {
        Axis::dates(say!(WORDS, lang, "axis-date"))
    } else {
        Axis::whole(say!(WORDS, lang, "axis-match"))
    };
    Chart::new(say!(WORDS, lang, "history"), axis, Axis::number(say!(WORDS, lang, "column-rating")))
        .with_all(series)
}
