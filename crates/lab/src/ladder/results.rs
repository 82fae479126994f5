//! A finished run's measures.

use itertools::Itertools;

use super::player::{Kind, Player};
use super::queue;
use super::settings::{PairingKind, Settings, Start};
use super::tally::{Evidence, Nth, Tally};
use super::truth::{BANDS, EXPERT_BAND, band_name};
use super::world::World;
use crate::outcome::{Metric, Series};
use crate::statistics::{Mean, Pairs, histogram, mean, round_width};
use crate::text::Unit::{Decimals, Percent};
use crate::text::{Text, Unit};

/// Every key that a ladder's metrics can have, but for its queue's.
pub(super) const KEYS: [&str; 38] = [
    "band_shares",
    "lopsided",
    "close",
    "lopsided_by_skill",
    "beginner_games",
    "beginners_met",
    "beginner_lopsided",
    "correlation",
    "games_to_reflect",
    "placement_luck",
    "inflation",
    "win_rates",
    "games_to_even",
    "losing_streak",
    "games_played",
    "activity_ratio",
    "retention",
    "retention_by_skill",
    "channel_moves",
    "channel_flips",
    "smallest_channel",
    "unmatched",
    "tier_shares",
    "tier_changes",
    "smurf_win_rate",
    "trader_gain",
    "side_estimate",
    "side_detectable",
    "character_estimate",
    "character_detectable",
    "gain_after_loss",
    "gain_after_5_wins",
    "gain_after_10_wins",
    "loss_after_10_wins",
    "gap_sd",
    "gap_over_50",
    "median_games_to_close",
    "visible_over_skill",
];
/// Standard errors at which an effect is found four times in five, at the 5% level.
const DETECTABLE: f64 = 2.8;
/// A win rate is even once it is this near a half, over this many games running.
const EVEN: (f64, usize) = (0.05, 5);

fn by_skill(key: &str, unit: Unit, value: impl Fn(usize) -> f64) -> Metric {
    Metric::list(key, unit, (0..BANDS).map(|band| (band_name(band), value(band))))
}

/// A win rate within a band of skill is followed for as long as this share of the players is left.
pub(super) const SOME: f64 = 0.1;
/// A correlation needs most of them, since those who play on have a narrower range of skill.
pub(super) const MOST: f64 = 0.75;

/// The numbers of games that this share of the players reach.
pub(super) fn followed(tally: &Tally, share: f64) -> &[Nth] {
    let reached = |nth: &&Nth| nth.fit.count > share * tally.nth[0].fit.count;
    &tally.nth[..tally.nth.iter().take_while(reached).count()]
}

pub(super) fn metrics(world: &World<'_>) -> Vec<Metric> {
    let mut metrics =
        [matches(world), ratings(world), population(world), pairing(world), extras(world)].concat();
    if world.settings.basics.start == Start::Skill {
        // Those who start rated at their skill have no placement to measure.
        metrics.retain(|metric| {
            !["games_to_even", "games_to_reflect", "placement_luck"].contains(&metric.key.as_str())
        });
    }
    if world.settings.visible.is_some() {
        metrics.extend(world.tally.visible.finish(world.accounts()).metrics());
    }
    debug_assert!(metrics.iter().all(|metric| KEYS.iter().chain(&queue::KEYS).any(|key| *key == metric.key)));
    metrics
}

fn matches(world: &World<'_>) -> Vec<Metric> {
    let (tally, games) = (&world.tally, world.tally.total(|band| band.score.count));
    let even = |window: &[Nth]| {
        let mut score = Mean::default();
        window.iter().for_each(|nth| score.merge(nth.scores[2]));
        (score.get() - 0.5).abs() <= EVEN.0
    };
    let followed = followed(tally, SOME);
    let stays_even =
        |from: &usize| followed.get(*from..from + EVEN.1).is_some_and(even) && even(&followed[*from..]);
    let games_to_even = (0..followed.len()).find(stays_even).map_or(f64::NAN, |games| games as f64);
    let players = world.accounts().iter().filter(|player| player.games > 0);
    let mut metrics = vec![
        Metric::new("lopsided", Percent(1), tally.total(|band| band.lopsided as f64) / games),
        Metric::new("close", Percent(1), tally.total(|band| band.close as f64) / games),
        by_skill("lopsided_by_skill", Percent(1), |band| {
            tally.bands[band].lopsided as f64 / tally.bands[band].score.count
        }),
        by_skill("win_rates", Percent(1), |band| tally.bands[band].score.get()),
        Metric::new("games_to_even", Decimals(0), games_to_even),
        Metric::new("losing_streak", Decimals(1), mean(players.map(|player| player.most_losses))),
    ];
    if world.accounts().iter().any(|player| player.is_new) {
        let beginners = world.accounts().iter().filter(|player| player.was_beginner);
        let [all, with_experts, lopsided] = tally.beginner_games.map(|games| games as f64);
        metrics.push(Metric::new("beginner_games", Percent(1), with_experts / all));
        metrics.push(Metric::new("beginner_lopsided", Percent(1), lopsided / all));
        metrics.push(Metric::new(
            "beginners_met",
            Percent(1),
            mean(beginners.map(|player| player.met_expert)),
        ));
    }
    metrics
}

fn ratings(world: &World<'_>) -> Vec<Metric> {
    let (Tally { days, nth, .. }, measure) = (&world.tally, &world.settings.measure);
    let reflects =
        followed(&world.tally, MOST).iter().position(|nth| nth.fit.correlation() >= measure.reflects);
    let placed = nth[measure.placement_games as usize - 1].fit.correlation();
    let mut metrics = vec![
        Metric::new("correlation", Decimals(3), days[days.len() - 1].fit.correlation()),
        Metric::new("games_to_reflect", Decimals(0), reflects.map_or(f64::NAN, |index| index as f64 + 1.0)),
        Metric::new("placement_luck", Percent(0), 1.0 - placed * placed),
        Metric::new("inflation", Decimals(1), days[days.len() - 1].rating - days[0].rating),
    ];
    if !measure.bands.is_empty() {
        let name = |band: usize| {
            let edge = |index: usize| measure.bands.get(index).map(Text::plain);
            match (band.checked_sub(1).and_then(edge), edge(band)) {
                (Some(low), Some(high)) => Text::id("rated-between").with("low", low).with("high", high),
                (Some(low), None) => Text::id("rated-from").with("low", low),
                (None, high) => Text::id("rated-below").with("high", high.unwrap_or(Text::plain(""))),
            }
        };
        let band = |player: &Player| measure.bands.partition_point(|&edge| edge <= player.rating);
        metrics.push(shares("band_shares", world, measure.bands.len() + 1, name, band));
    }
    metrics
}

/// The share of the active players in each of `count` groups.
fn shares(
    key: &str,
    world: &World<'_>,
    count: usize,
    name: impl Fn(usize) -> Text,
    group: impl Fn(&Player) -> usize,
) -> Metric {
    let mut counts = vec![0.0; count];
    world.active().for_each(|player| counts[group(player)] += 1.0);
    let total: f64 = counts.iter().sum();
    Metric::list(key, Percent(1), counts.iter().enumerate().map(|(index, own)| (name(index), own / total)))
}

fn population(world: &World<'_>) -> Vec<Metric> {
    let behaviour = &world.settings.behaviour;
    let among = |keep: &dyn Fn(u8) -> bool, value: fn(&Player) -> f64| {
        mean(world.accounts().iter().filter(|own| own.kind != Kind::Smurf && keep(own.band)).map(value))
    };
    let games = |player: &Player| player.games.into();
    let stays = |player: &Player| f64::from(!player.has_left);
    let ratio = among(&|band| band >= EXPERT_BAND, games) / among(&|band| band <= 1, games);
    let mut metrics = vec![
        Metric::new("games_played", Decimals(1), world.tally.seats as f64 / world.accounts().len() as f64),
        Metric::new("activity_ratio", Decimals(2), ratio),
    ];
    if behaviour.has_quitting() {
        metrics.push(Metric::new("retention", Percent(1), among(&|_| true, stays)));
        metrics.push(by_skill("retention_by_skill", Percent(1), |band| {
            among(&|own| usize::from(own) == band, stays)
        }));
    }
    let assumed = behaviour.has_quitting() || behaviour.changes_activity();
    metrics.into_iter().map(|metric| if assumed { metric.assumed() } else { metric }).collect()
}

fn pairing(world: &World<'_>) -> Vec<Metric> {
    let tally = &world.tally;
    let sizes = &tally.channel_sizes;
    match world.settings.pairing.kind {
        PairingKind::Queue => tally.queue.metrics(world.settings),
        PairingKind::Channels if sizes.len() > 1 => {
            let challenges =
                tally.unmatched as f64 + tally.seats as f64 / world.settings.format.seats() as f64;
            let smallest =
                sizes.iter().min().map_or(0.0, |&size| size as f64) / sizes.iter().sum::<usize>() as f64;
            vec![
                Metric::new("channel_moves", Decimals(2), per_hundred_games(tally, tally.moves)),
                Metric::new("channel_flips", Decimals(2), per_hundred_games(tally, tally.flips)),
                Metric::new("smallest_channel", Percent(1), smallest),
                Metric::new("unmatched", Percent(2), tally.unmatched as f64 / challenges),
            ]
        }
        _ => Vec::new(),
    }
}

fn per_hundred_games(tally: &Tally, count: u64) -> f64 {
    100.0 * count as f64 / tally.total(|band| band.score.count)
}

/// Tiers, cheats and other factors, where the scenario has them.
fn extras(world: &World<'_>) -> Vec<Metric> {
    let (Settings { tiers, cheats, factor, skill, .. }, tally) = (world.settings, &world.tally);
    let mut metrics = Vec::new();
    if !tiers.from.is_empty() {
        metrics.push(shares(
            "tier_shares",
            world,
            tiers.from.len(),
            |tier| tiers.name(tier),
            |own| own.badge.tier.into(),
        ));
        metrics.push(Metric::new("tier_changes", Decimals(2), per_hundred_games(tally, tally.tier_changes)));
    }
    if cheats.smurfs > 0.0 {
        metrics.push(Metric::new("smurf_win_rate", Percent(1), tally.smurf_score.get()).assumed());
    }
    if cheats.traders > 0.0 {
        // Later arrivals have had less time to reach their rating.
        let founders =
            world.accounts()[..world.settings.basics.players as usize].iter().filter(|own| !own.has_left);
        let of_kind = |kind| {
            founders
                .clone()
                .filter(move |own| own.kind == kind)
                .map(|own| (f64::from(own.skill), own.points()))
        };
        let honest: Pairs = of_kind(Kind::Honest).collect();
        let gain = mean(of_kind(Kind::Trader).map(|(skill, points)| points - honest.predict(skill)));
        metrics.push(Metric::new("trader_gain", Decimals(0), gain).assumed());
    }
    for (name, Evidence { surprise, information }) in
        ["side", "character"].into_iter().zip(tally.factors).filter(|_| factor.on)
    {
        let points = |key, logits: f64| {
            Metric::new(format!("{name}_{key}"), Decimals(1), logits * skill.points_per_logit())
        };
        metrics.extend([
            points("estimate", surprise / information),
            points("detectable", DETECTABLE / information.sqrt()),
        ]);
    }
    metrics
}

/// The histogram of the final ratings.
pub(super) fn series(world: &World<'_>) -> Series {
    let bins = histogram(world.active().map(|player| player.rating), rating_width(world));
    Series::new(["rating", "share"], bins.into_iter().map(|(rating, share)| [rating, share]))
}

/// The width of a bin of ratings. Replicates must agree on it, so it follows the settings unless
/// the ratings are spread quite differently.
pub(super) fn rating_width(world: &World<'_>) -> f64 {
    let usual = round_width(world.settings.skill.spread, 12.0);
    let span = world
        .active()
        .map(|player| player.rating)
        .minmax()
        .into_option()
        .map_or(0.0, |(low, high)| high - low);
    if (10.0..=300.0).contains(&(span / usual)) || span == 0.0 { usual } else { round_width(span, 60.0) }
}
