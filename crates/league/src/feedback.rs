//! Whether the games came out as even as they looked, and whether they felt fair.

use std::collections::HashMap;

use evenmatch_balance::Rules;
use evenmatch_strength::log_loss;
use itertools::Itertools;
use serde::Serialize;

use crate::{Forecast, MatchNumber, PlayerId, Record, Trust};

/// Games are grouped by the favourite's chance, between these bounds.
const BANDS: [f64; 5] = [0.5, 0.55, 0.6, 0.7, 1.0];
/// With fewer games that have votes, a correlation means nothing.
const MIN_VOTED_GAMES: usize = 12;
/// A suggested lane weight is twice the present one, within these.
const LANE_WEIGHTS: [f64; 2] = [0.25, 2.0];

/// One person's word on one match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vote {
    /// The match.
    pub number: MatchNumber,
    /// Whatever tells this voter from the others.
    pub voter: String,
    /// Whether it felt fair, if they have said.
    pub fair: Option<bool>,
    /// Its best player, if they have named one. Read it through [`Self::mvp_in`].
    pub mvp: Option<PlayerId>,
}

/// Predicted against actual, over games of two teams.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Feedback {
    /// The season, or null for all time.
    pub season: Option<String>,
    /// Over all games.
    pub overall: Prediction,
    /// By the favourite's chance, from the closest games up.
    pub bands: Vec<Prediction>,
    /// What the votes follow, once enough games have some.
    pub lanes: Option<LaneAdvice>,
    /// What all the league's games, of any season, have shown about its tiers and scoreboards.
    pub trust: Trust,
}

/// The games in which the favourite's chance lay in one range.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Prediction {
    /// Where the range begins.
    pub from: f64,
    /// Where it ends.
    pub to: f64,
    /// How many games there were.
    pub matches: usize,
    /// The favourite's mean chance.
    pub predicted: Option<f64>,
    /// How often the favourite won. A draw, or a game without a favourite, counts half.
    pub favourite_won: Option<f64>,
    /// The mean log loss of the chances. Lower is better, and a coin scores 0.6931.
    pub log_loss: Option<f64>,
    /// Votes that a game felt fair.
    pub fair_votes: usize,
    /// Votes that it did not.
    pub unfair_votes: usize,
}

/// Whether complaints follow lopsided lanes or lopsided totals.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct LaneAdvice {
    /// The games that have votes.
    pub matches: usize,
    /// The correlation of a game's share of unfair votes with its lane gaps.
    pub with_lanes: f64,
    /// The same with the gap between its totals.
    pub with_totals: f64,
    /// A higher lane weight, if the votes follow the lanes beyond doubt and more than the totals.
    pub suggested_lane_weight: Option<f64>,
}

struct Judged {
    forecast: Forecast,
    /// The first team's.
    score: f64,
    fair: usize,
    unfair: usize,
}

impl Judged {
    fn favourite_chance(&self) -> f64 {
        self.forecast.chance.max(1.0 - self.forecast.chance)
    }

    fn favourite_score(&self) -> f64 {
        match self.forecast.chance {
            0.5 => 0.5,
            ..0.5 => 1.0 - self.score,
            _ => self.score,
        }
    }
}

impl Feedback {
    /// From the matches that count in a season. Only those with a forecast are judged.
    pub fn of(
        rules: &Rules,
        records: &[Record],
        votes: &[Vote],
        season: Option<String>,
        trust: Trust,
    ) -> Self {
        let counts: HashMap<_, _> = votes.iter().filter_map(|vote| Some((vote.number, vote.fair?))).counts();
        let judge = |Record { number, game, .. }: &Record| {
            let votes = |fair| counts.get(&(*number, fair)).copied().unwrap_or(0);
            let forecast = game.forecast.filter(|_| game.teams.len() == 2)?;
            Some(Judged { forecast, score: game.scores()[0], fair: votes(true), unfair: votes(false) })
        };
        let games = records.iter().filter_map(judge).collect_vec();
        Self {
            season,
            overall: Prediction::of(&games, 0.5, 1.0),
            bands: BANDS
                .into_iter()
                .tuple_windows()
                .map(|(from, to)| Prediction::of(&games, from, to))
                .collect(),
            lanes: LaneAdvice::of(&games, rules.lane_weight.to_f64()),
            trust,
        }
    }
}

impl Prediction {
    fn of(games: &[Judged], from: f64, to: f64) -> Self {
        let within =
            |game: &&Judged| game.favourite_chance() >= from && (game.favourite_chance() < to || to == 1.0);
        let games = games.iter().filter(within).collect_vec();
        let mean = |measure: fn(&Judged) -> f64| {
            games.iter().map(|game| measure(game)).sum1().map(|sum: f64| sum / games.len() as f64)
        };
        Self {
            from,
            to,
            matches: games.len(),
            predicted: mean(Judged::favourite_chance),
            favourite_won: mean(Judged::favourite_score),
            log_loss: mean(|game| log_loss(game.forecast.chance, game.score)),
            fair_votes: games.iter().map(|game| game.fair).sum(),
            unfair_votes: games.iter().map(|game| game.unfair).sum(),
        }
    }
}

impl LaneAdvice {
    fn of(games: &[Judged], lane_weight: f64) -> Option<Self> {
        let voted = games.iter().filter(|game| game.fair + game.unfair > 0).collect_vec();
        if voted.len() < MIN_VOTED_GAMES {
            return None;
        }
        let column = |measure: fn(&Judged) -> f64| voted.iter().map(|game| measure(game)).collect_vec();
        let complaints = column(|game| game.unfair as f64 / (game.fair + game.unfair) as f64);
        let with_lanes = correlation(&complaints, &column(|game| game.forecast.lane_gap));
        let with_totals = correlation(&complaints, &column(|game| game.forecast.gap));
        let beyond_luck = with_lanes > 2.0 / (voted.len() as f64).sqrt();
        let higher = (lane_weight * 2.0).clamp(LANE_WEIGHTS[0], LANE_WEIGHTS[1]);
        let advised = beyond_luck && with_lanes > with_totals && higher > lane_weight;
        Some(Self {
            matches: voted.len(),
            with_lanes,
            with_totals,
            suggested_lane_weight: advised.then_some(higher),
        })
    }
}

/// Pearson's, and 0 where either side never varies.
fn correlation(xs: &[f64], ys: &[f64]) -> f64 {
    let centred = |values: &[f64]| {
        let mean = values.iter().sum::<f64>() / values.len() as f64;
        values.iter().map(|value| value - mean).collect_vec()
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (xs, ys) = (centred(xs), centred(ys));
    let spread = (dot(&xs, &xs) * dot(&ys, &ys)).sqrt();
    if spread > 1e-12 { dot(&xs, &ys) / spread } else { 0.0 }
}
