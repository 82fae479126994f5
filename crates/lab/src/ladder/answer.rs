//! What a ladder's measures say, in sentences.

use evenmatch_rating::{ImpliedGap, Points};

use super::settings::{PairingKind, Settings, Start};
use crate::outcome::{Metric, Outcome};
use crate::text::{Text, Unit};

/// From a launch day, ratings in a team game need about this many games to spread out.
const GAMES_TO_SPREAD: u32 = 100;
/// The points for a win and for a loss that players ask about.
const PUZZLE: [Points; 2] = [Points(12.0), Points(28.0)];

pub(super) fn sentences(settings: &Settings, outcome: &Outcome) -> Vec<Text> {
    let sentence = |id: &'static str, keys: &[&'static str]| {
        keys.iter().fold(Text::id(id), |text, key| text.with(key, outcome.shown(key)))
    };
    let is_measured = |metric: &&Metric| metric.readings.iter().any(|reading| reading.value.is_finite());
    let mut answer = Vec::new();
    if settings.visible.is_some_and(|visible| visible.start_gap.abs() > settings.measure.caught_up) {
        let gap = Text::Number(settings.visible.map_or(0.0, |visible| visible.start_gap), Unit::Decimals(0));
        let catches_up = outcome.value("median_games_to_close").is_finite();
        let text = if catches_up {
            sentence("answer-catch-up", &["median_games_to_close"])
        } else {
            "answer-no-catch-up".into()
        };
        answer.push(text.with("gap", gap));
    }
    for metric in outcome.metrics.iter().filter(|metric| metric.headline).filter(is_measured) {
        match (metric.key.as_str(), settings.visible) {
            ("gain_after_10_wins", Some(visible)) if visible.points.pull > 0.0 => {
                answer.push(sentence(
                    "answer-streak",
                    &["gain_after_loss", "gain_after_10_wins", "loss_after_10_wins"],
                ));
                if let ImpliedGap::Exactly(gap) = visible.points.implied_gap(PUZZLE[0], PUZZLE[1]) {
                    answer
                        .push(Text::id("answer-puzzle").with("gap", Text::Number(gap.0, Unit::Decimals(0))));
                }
            }
            ("gap_sd", _) => answer.push(sentence("answer-gap", &["gap_sd", "gap_over_50"])),
            ("beginner_games", _) => {
                answer.push(sentence("answer-beginners", &["beginner_games", "beginners_met"]))
            }
            _ => answer.extend(plainly(metric)),
        }
    }
    let missing =
        settings.measure.lead.iter().filter(|key| outcome.metric(key).filter(is_measured).is_none());
    answer.extend(
        missing.map(|key| Text::id("answer-unmeasured").with("name", Text::id(format!("metric-{key}")))),
    );
    let basics = &settings.basics;
    answer.extend((basics.warmup >= basics.games).then(|| "answer-long-warmup".into()));
    answer.extend((settings.season.days >= basics.days).then(|| "answer-long-season".into()));
    answer
}

fn plainly(metric: &Metric) -> impl Iterator<Item = Text> {
    metric.readings.iter().map(|reading| {
        let name = Text::list([metric.name()].into_iter().chain(reading.part.clone()));
        Text::id("answer-measure").with("name", name).with("value", Text::Number(reading.value, metric.unit))
    })
}

pub(super) fn assumptions(settings: &Settings) -> Vec<Text> {
    let Settings { behaviour, cheats, format, pairing, .. } = settings;
    let assumptions = [
        (true, "assume-skill"),
        (format.team_size > 1, "assume-teams"),
        (format.teams > 2, "assume-field"),
        (settings.skill.growth > 0.0, "assume-growth"),
        (settings.activity.by_skill, "assume-activity"),
        (pairing.kind == PairingKind::Mirror, "assume-mirror"),
        (behaviour.changes_activity(), "assume-response"),
        (behaviour.has_quitting(), "assume-quitting"),
        (cheats.smurfs + cheats.traders > 0.0, "assume-cheats"),
        (settings.factor.on, "assume-factor"),
    ];
    let of_queue = (pairing.kind == PairingKind::Queue).then(|| settings.queue.assumptions(&settings.tiers));
    let general = assumptions.into_iter().filter(|(holds, _)| *holds).map(|(_, id)| id.into());
    general.chain(of_queue.into_iter().flatten()).collect()
}

/// Rules that go by ratings have nothing to go by on a launch day.
pub(super) fn caveat(settings: &Settings) -> Option<Text> {
    let is_launch = settings.basics.start == Start::Newcomer && settings.basics.games < GAMES_TO_SPREAD;
    (is_launch && !settings.queue.is_plain()).then(|| "caveat-launch".into())
}

/// Why a setting that is in force changes no game, if the others show that.
pub(super) fn why_idle(settings: &Settings, key: &str) -> Option<Text> {
    let are_tiers_used = settings.queue.goes_by_tier() || settings.behaviour.rewards > 0.0;
    let are_tiers_studied = settings.measure.lead.iter().any(|key| key.starts_with("tier_"));
    if key.starts_with("tiers.") && key != "tiers.names" && !are_tiers_used && !are_tiers_studied {
        Some("idle-only-labels".into())
    } else if key.starts_with("season.") && settings.season.days >= settings.basics.days {
        Some("idle-long-season".into())
    } else {
        settings.queue.why_idle(key, settings)
    }
}
