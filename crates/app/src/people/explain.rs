//! Why a player's strength is what it is, in words that every door shows alike.

use evenmatch_league::{Player, Strength, Strengths, Yardstick};
use evenmatch_words::{Catalog, Lang, catalog, say};
use serde::Serialize;
use utoipa::ToSchema;

use super::TierView;

static WORDS: Catalog = catalog!("strength");

/// From these shares of the first doubt on, a strength is fairly sure, and then sure.
const CERTAINTIES: [f64; 2] = [0.3, 0.6];

/// Why a strength is what it is, in the caller's language.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct StrengthExplanation {
    /// The strength, to the tenth.
    pub points: f64,
    /// The tier first, and then what is added to it. They add up to `points` exactly.
    pub parts: Vec<StrengthPart>,
    /// How sure it is.
    pub certainty: String,
    /// For the organiser, if they play well above or below their tier.
    pub advice: Option<String>,
}

/// One part of a strength.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct StrengthPart {
    /// To the tenth.
    pub points: f64,
    /// Where they come from.
    pub reason: String,
}

impl StrengthExplanation {
    pub(crate) fn of(player: &Player, yardstick: &Yardstick, strengths: &Strengths, lang: Lang) -> Self {
        let strength = strengths.of(yardstick, player.id);
        let name = |tier| TierView::of(tier, yardstick.rules).map(|tier| tier.name(lang).to_owned());
        let tier = player.tier.as_ref().and_then(name);
        let adjustment = player.adjustment.unwrap_or_default().to_f64();
        let start = strength.start - adjustment;
        let Strength { results, scoreboards, tier_change, style, .. } = strength;
        let rounded = tenths([start, adjustment, results, scoreboards, tier_change, style]);
        let [start, adjustment, results, scoreboards, tier_change, style] = rounded;

        let of_tier = match &tier {
            Some(tier) => say!(WORDS, lang, "tier", tier),
            None => say!(WORDS, lang, "no-tier"),
        };
        let of_results = match strength.games {
            0 if results == 0 => say!(WORDS, lang, "no-results"),
            0 => say!(WORDS, lang, "results-of-others"),
            count => say!(WORDS, lang, "results", count, way = way(results)),
        };
        let of_scoreboards = match strength.marked_games {
            _ if !yardstick.scoreboards => say!(WORDS, lang, "scoreboards-off"),
            0 => say!(WORDS, lang, "no-scoreboards"),
            count => say!(WORDS, lang, "scoreboards", count, way = way(scoreboards)),
        };
        let parts = [
            Some((start, of_tier)),
            (adjustment != 0).then(|| (adjustment, say!(WORDS, lang, "adjustment"))),
            Some((results, of_results)),
            Some((scoreboards, of_scoreboards)),
            (tier_change != 0).then(|| (tier_change, say!(WORDS, lang, "tier-change"))),
            (style != 0).then(|| (style, say!(WORDS, lang, "pool", way = way(style)))),
        ];
        let part = |(tenths, reason): (i64, String)| StrengthPart { points: tenths as f64 / 10.0, reason };

        let [low, high] =
            [-1.0, 1.0].map(|side| format!("{:.1}", strength.points + side * strength.uncertainty));
        let level = ["unsure", "fairly-sure", "sure"]
            [CERTAINTIES.partition_point(|&from| from <= strength.certainty)];
        let suggested = strengths.plays_like(yardstick, player);
        let advice = tier.zip(suggested.as_ref().and_then(name)).map(|(tier, suggested)| {
            say!(WORDS, lang, "plays-like", tier, suggested, way = way(results + scoreboards + tier_change))
        });
        Self {
            points: rounded.iter().sum::<i64>() as f64 / 10.0,
            parts: parts.into_iter().flatten().map(part).collect(),
            certainty: say!(WORDS, lang, level, low, high),
            advice,
        }
    }
}

/// Rounds the running sum, so that the parts add up to the rounded whole.
fn tenths<const N: usize>(parts: [f64; N]) -> [i64; N] {
    let (mut sum, mut rounded) = (0.0, 0);
    parts.map(|part| {
        sum += part;
        let before = std::mem::replace(&mut rounded, (sum * 10.0).round() as i64);
        rounded - before
    })
}

fn way(tenths: i64) -> &'static str {
    match tenths {
        ..0 => "down",
        0 => "level",
        _ => "up",
    }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
