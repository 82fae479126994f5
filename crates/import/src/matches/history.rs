//! From a checked file to what a rater takes.

use std::collections::HashMap;

use evenmatch_balance::{Points, Rules};
use evenmatch_rating::{Lineup, Match, MatchError, PlayerId, Rating, Role, Time};
use itertools::Itertools;
use jiff::civil::{DateTime, date};

use super::{MatchFile, SheetMatch};
use crate::roster::Roster;

/// How far the top of a tier ladder is first taken to lie above its bottom, in rating points.
/// That is 40 a division in League of Legends; `auto` learns how much of it is real.
const LADDER_SPAN: f64 = 1560.0;
/// The standard deviation given to strengths on a scale that nobody has described.
const UNKNOWN_SCALE_SPREAD: f64 = 200.0;

/// A first guess at some of a file's players.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Priors(pub Vec<(PlayerId, Rating)>);

impl MatchFile {
    /// One for each of [`Self::each_match`], with the teams in the same order.
    pub fn rated(&self) -> impl ExactSizeIterator<Item = Match> {
        self.each_match().map(|game| game.rated())
    }

    /// From each player's tier in their first match, under the rules that the file was read with. A later
    /// tier is not used, since it may reflect the results in between.
    pub fn priors(&self, rules: &Rules) -> Priors {
        let seats = self.each_match().flat_map(|game| game.teams).flat_map(|team| team.seats);
        let mut seen = vec![false; self.players.len()];
        let debuts = seats.filter(|seat| !std::mem::replace(&mut seen[seat.player.index()], true));
        let priors = debuts.take(self.players.len()).filter_map(|seat| {
            let points = rules.tiers().get(seat.tier?.tier)?.points_of(seat.tier?.division)?;
            Some((seat.player, prior(rules, points)?))
        });
        Priors(priors.collect())
    }
}

impl SheetMatch {
    /// As a rater takes it.
    pub fn rated(&self) -> Match {
        self.rated_as(|seat| evenmatch_rating::Seat {
            player: seat.player,
            role: seat.role.map(|role| Role(role.index() as u8)),
        })
    }

    /// The same, for a rater that numbers players and roles in its own way. No two players may share a number.
    pub fn rated_as(&self, seat: impl Fn(&super::Seat) -> evenmatch_rating::Seat + Copy) -> Match {
        rated(self, seat).expect("the reader checked every match")
    }
}

impl Priors {
    /// Takes priors from a roster, in place of the file's own. Returns the names on the roster
    /// that have a tier but are not among the file's players.
    pub fn use_roster<'a>(&mut self, roster: &'a Roster, file: &MatchFile, rules: &Rules) -> Vec<&'a str> {
        let ranked =
            roster.entries.iter().filter_map(|entry| Some((entry.name.as_str(), entry.level?.points)));
        let (names, strengths): (Vec<_>, Vec<_>) = ranked.unzip();
        let mut known: HashMap<_, _> = self.0.drain(..).collect();
        let mut absent = Vec::new();
        let players = file.find_each(names.iter().copied());
        for ((name, player), prior) in names.into_iter().zip(players).zip(priors(rules, &strengths)) {
            match player {
                Some(player) => drop(known.insert(player, prior)),
                None => absent.push(name),
            }
        }
        self.0 = known.into_iter().sorted_by_key(|(player, _)| *player).collect();
        absent
    }
}

fn rated(
    game: &SheetMatch,
    seat: impl Fn(&super::Seat) -> evenmatch_rating::Seat + Copy,
) -> Result<Match, MatchError> {
    let lineup = Lineup::new(game.teams.iter().map(|team| team.seats.iter().map(seat)))?;
    let lineup = if game.sides_named { lineup.with_first_side(0)? } else { lineup };
    let rated = lineup.at(game.when.map(time)).ranked(game.teams.iter().map(|team| team.rank))?;
    match game
        .teams
        .iter()
        .map(|team| team.score.filter(|score| score.is_finite()))
        .collect::<Option<Vec<_>>>()
    {
        Some(scores) => rated.with_scores(scores),
        None => Ok(rated),
    }
}

/// A date as a rater's time: seconds since 1970.
pub fn time(when: DateTime) -> Time {
    Time::from_seconds(when.duration_since(date(1970, 1, 1).at(0, 0, 0, 0)).as_secs())
}

/// The rating that tier points suggest, with the ladder's middle division as an average player.
/// `None` if the rules have no ladder.
pub fn prior(rules: &Rules, points: Points) -> Option<Rating> {
    let steps = rules.tiers().iter().flat_map(|tier| &tier.points).sorted().collect_vec();
    let span = steps.last()?.to_f64() - steps.first()?.to_f64();
    let above_middle = points.to_f64() - steps[steps.len() / 2].to_f64();
    (span > 0.0).then(|| Rating(Rating::CENTRE.0 + LADDER_SPAN * above_middle / span))
}

/// A prior for each strength of a roster. Without a ladder, or far off it as Elo ratings are, they are measured
/// against each other.
fn priors(rules: &Rules, strengths: &[Points]) -> Vec<Rating> {
    let count = strengths.len() as f64;
    let mean = strengths.iter().map(|points| points.to_f64()).sum::<f64>() / count;
    let squares: f64 = strengths.iter().map(|points| (points.to_f64() - mean).powi(2)).sum();
    let scale = if squares > 1e-9 { UNKNOWN_SCALE_SPREAD / (squares / count).sqrt() } else { 0.0 };
    let relative = |points: Points| Rating(Rating::CENTRE.0 + scale * (points.to_f64() - mean));
    let on_ladder = |&points: &Points| {
        prior(rules, points).filter(|prior| (*prior - Rating::CENTRE).0.abs() <= 2.0 * LADDER_SPAN)
    };
    strengths
        .iter()
        .map(on_ladder)
        .collect::<Option<_>>()
        .unwrap_or_else(|| strengths.iter().copied().map(relative).collect())
}
