//! A finished run's charts.

use itertools::Itertools;

use super::player::Player;
use super::points::{GAP_BINS, LONG_STREAK};
use super::results::{MOST, SOME, followed, rating_width};
use super::settings::PairingKind;
use super::tally::Day;
use super::truth::{BANDS, band_name};
use super::world::World;
use crate::figure::{Figure, Mark, Scale};
use crate::statistics::{Mean, binned, histogram, round_width};
use crate::text::Text;

const DOTS: usize = 500;
/// A mean over fewer players or games than this is mostly noise.
const FEWEST: f64 = 20.0;

fn figure(name: &str, x: (Scale, &'static str), y: (Scale, &'static str)) -> Figure {
    Figure::new(Text::id(format!("figure-{name}")), x.0.of(x.1), y.0.of(y.1))
}

fn unnamed() -> Text {
    Text::plain("")
}

fn means(bins: impl IntoIterator<Item = (f64, Mean)>) -> impl Iterator<Item = (f64, f64)> {
    bins.into_iter().filter(|(_, mean)| mean.count >= FEWEST).map(|(x, mean)| (x, mean.get()))
}

/// Every chart that the scenario gives rise to. Those of its leading measures come first, and are
/// the ones that a comparison overlays.
pub(super) fn figures(world: &World<'_>) -> Vec<Figure> {
    let all = [of_ratings(world), of_games(world), of_players(world)].concat();
    let marked = all
        .into_iter()
        .map(|(keys, figure)| figure.overlaid(keys.iter().any(|key| world.settings.leads_with(key))));
    marked.chain(of_points(world)).sorted_by_key(|figure| !figure.overlaid).collect()
}

/// A chart, with the measures that it explains.
type Keyed = (&'static [&'static str], Figure);

fn of_ratings(world: &World<'_>) -> Vec<Keyed> {
    use Scale::{Number, Percent, Whole};
    let ratings = histogram(world.active().map(|player| player.rating), rating_width(world));
    let dots = world
        .active()
        .step_by(world.accounts().len().div_ceil(DOTS))
        .map(|own| (own.skill.into(), own.rating));
    let learning =
        (1..).zip(followed(&world.tally, MOST)).map(|(game, nth)| (f64::from(game), nth.fit.correlation()));
    let by_day =
        |value: fn(&Day) -> f64| (0..).map(f64::from).zip(world.tally.days.iter().map(value)).collect_vec();
    let mut inflation = figure("inflation", (Whole, "axis-day"), (Number, "axis-rating"));
    inflation = inflation.plot(Mark::Line, "legend-hidden", by_day(|day| day.rating));
    if world.settings.visible.is_some() {
        inflation = inflation.plot(Mark::Line, "legend-visible", by_day(|day| day.rating + day.gap));
    }
    let mut figures: Vec<Keyed> = vec![
        (
            &["band_shares", "smallest_channel"],
            figure("ratings", (Number, "axis-rating"), (Percent, "axis-players")).plot(
                Mark::Bars,
                unnamed(),
                ratings,
            ),
        ),
        (
            &[],
            figure("rating-against-skill", (Number, "axis-skill"), (Number, "axis-rating"))
                .about("about-dots")
                .plot(Mark::Points, unnamed(), dots),
        ),
        (
            &["games_to_reflect", "placement_luck"],
            figure("learning", (Whole, "axis-games"), (Number, "axis-correlation"))
                .about("about-learning")
                .plot(Mark::Line, unnamed(), learning),
        ),
        (
            &["correlation"],
            figure("fit-by-day", (Whole, "axis-day"), (Number, "axis-correlation")).plot(
                Mark::Line,
                unnamed(),
                by_day(|day| day.fit.correlation()),
            ),
        ),
        (&["inflation"], inflation),
    ];
    if world.settings.behaviour.has_quitting() || world.settings.newcomers.per_day > 0.0 {
        let active = figure("active", (Whole, "axis-day"), (Number, "axis-active"));
        figures.push((&["retention"], active.plot(Mark::Line, unnamed(), by_day(|day| day.active))));
    }
    figures
}

fn of_games(world: &World<'_>) -> Vec<Keyed> {
    use Scale::{Percent, Whole};
    let scores = |group: usize| {
        means(
            (1..)
                .zip(followed(&world.tally, SOME))
                .map(move |(game, nth)| (f64::from(game), nth.scores[group])),
        )
    };
    let win_rates = figure("win-rates", (Whole, "axis-game"), (Percent, "axis-win-rate"))
        .plot(Mark::Line, "legend-best-tenth", scores(2))
        .plot(Mark::Line, "legend-weakest-tenth", scores(0))
        .plot(Mark::Guide, unnamed(), [1, followed(&world.tally, SOME).len()].map(|game| (game as f64, 0.5)));
    let bands = Scale::Categories((0..BANDS).map(band_name).collect());
    let shares = world.tally.bands.iter().map(|band| band.lopsided as f64 / band.score.count);
    let lopsided = figure("lopsided", (bands, "axis-skill"), (Percent, "metric-lopsided")).plot(
        Mark::Bars,
        unnamed(),
        (0..).map(f64::from).zip(shares),
    );
    let mut figures: Vec<Keyed> = vec![(&["games_to_even"], win_rates), (&["lopsided"], lopsided)];
    if world.settings.pairing.kind == PairingKind::Queue {
        figures.extend(world.tally.queue.figures(&world.settings.queue));
    }
    figures
}

fn of_players(world: &World<'_>) -> Vec<Keyed> {
    use Scale::{Number, Percent};
    let (players, width) = (|| world.accounts().iter(), round_width(world.settings.skill.spread, 5.0));
    let games_by = |x: fn(&Player) -> f64, width| {
        means(binned(players().map(move |own| (x(own), own.games.into())), width))
    };
    let games_width = round_width(world.settings.basics.games.into(), 15.0).max(1.0);
    let skills = histogram(players().map(|own| own.skill.into()), width);
    vec![
        (
            &["activity_ratio"],
            figure("activity-by-skill", (Number, "axis-skill"), (Number, "axis-games")).plot(
                Mark::Line,
                unnamed(),
                games_by(|own| own.skill.into(), width),
            ),
        ),
        (
            &[],
            figure("activity-by-rating", (Number, "axis-rating"), (Number, "axis-games")).plot(
                Mark::Line,
                unnamed(),
                games_by(|own| own.rating, 2.0 * rating_width(world)),
            ),
        ),
        (
            &["games_played"],
            figure("games", (Number, "axis-games"), (Percent, "axis-players")).plot(
                Mark::Bars,
                unnamed(),
                histogram(players().map(|own| own.games.into()), games_width),
            ),
        ),
        (
            &[],
            figure("skills", (Number, "axis-skill"), (Percent, "axis-players")).plot(
                Mark::Bars,
                unnamed(),
                skills,
            ),
        ),
    ]
}

/// The charts of visible points, if those are on.
pub(super) fn of_points(world: &World<'_>) -> Vec<Figure> {
    use Scale::{Number, Percent, Whole};
    let (settings, tally) = (world.settings, &world.tally.visible);
    if settings.visible.is_none() {
        return Vec::new();
    }
    let offers = |index: usize| {
        means((-LONG_STREAK..).zip(tally.by_streak).map(move |(streak, own)| (streak.into(), own[index])))
    };
    let games = tally.gaps.iter().sum::<u64>() as f64;
    let gaps = (0..).zip(&tally.gaps).filter(|(_, count)| **count > 0);
    let gaps = gaps.map(|(bin, &count)| {
        ((f64::from(bin) + 0.5 - GAP_BINS.0 as f64 / 2.0) * GAP_BINS.1, count as f64 / games)
    });
    let trace = |index: usize| (0..).map(f64::from).zip(tally.trace.iter().map(move |own| own[index]));
    let leads = means((1..).map(f64::from).zip(tally.leads.iter().copied()));
    let starts_apart = settings.visible.is_some_and(|visible| visible.start_gap != 0.0);
    let mut figures = vec![
        figure("streaks", (Whole, "axis-streak"), (Number, "axis-points"))
            .about("about-streaks")
            .plot(Mark::Line, "legend-gain", offers(0))
            .plot(Mark::Line, "legend-loss", offers(1))
            .overlaid(settings.leads_with("gain_after_10_wins")),
        figure("gaps", (Number, "axis-gap"), (Percent, "axis-share-of-games"))
            .plot(Mark::Bars, unnamed(), gaps)
            .overlaid(settings.leads_with("gap_sd")),
        figure("one-player", (Whole, "axis-games"), (Number, "axis-rating"))
            .plot(Mark::Trace, "legend-visible", trace(2))
            .plot(Mark::Trace, "legend-hidden", trace(1))
            .plot(Mark::Guide, "axis-skill", trace(0)),
    ];
    if starts_apart {
        let catching_up = figure("catching-up", (Whole, "axis-games"), (Number, "metric-visible_over_skill"));
        figures.push(catching_up.plot(Mark::Line, unnamed(), leads).overlaid(true));
    }
    figures
}
