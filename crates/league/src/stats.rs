//! Who is good at what.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{Game, Lead, Outcome, Performance, PlayerId, Seat};

/// Results, counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Tally {
    /// Games played.
    pub matches: u32,
    /// Games won outright.
    pub wins: u32,
    /// Games tied for first.
    pub draws: u32,
    /// All other games.
    pub losses: u32,
    /// Wins in a row up to now or, if negative, losses.
    pub streak: i32,
    /// The most wins in a row.
    pub longest_win_streak: u32,
    /// The most losses in a row.
    pub longest_loss_streak: u32,
}

impl Tally {
    /// Counts the next game.
    pub fn add(&mut self, outcome: Outcome) {
        self.matches += 1;
        match outcome {
            Outcome::Win => {
                self.wins += 1;
                self.streak = self.streak.max(0) + 1;
                self.longest_win_streak = self.longest_win_streak.max(self.streak.unsigned_abs());
            }
            Outcome::Draw => (self.draws, self.streak) = (self.draws + 1, 0),
            Outcome::Loss => {
                self.losses += 1;
                self.streak = self.streak.min(0) - 1;
                self.longest_loss_streak = self.longest_loss_streak.max(self.streak.unsigned_abs());
            }
        }
    }

    /// The share of games won, once there is one.
    pub fn win_rate(&self) -> Option<f64> {
        (self.matches > 0).then(|| f64::from(self.wins) / f64::from(self.matches))
    }
}

/// Statistics over some games. An average is over the games that have the figure, and absent if
/// none has.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Line {
    /// The results.
    #[serde(flatten)]
    pub tally: Tally,
    /// The share of games won.
    pub win_rate: Option<f64>,
    /// The games that have a scoreboard.
    pub scored_matches: u32,
    /// In total.
    pub kills: u64,
    /// In total.
    pub deaths: u64,
    /// In total.
    pub assists: u64,
    /// Kills and assists for each death, no deaths counting as one.
    pub kda: Option<f64>,
    /// Minions and monsters in an average game.
    pub cs: Option<f64>,
    /// Minions and monsters in a minute.
    pub cs_per_minute: Option<f64>,
    /// Gold in an average game.
    pub gold: Option<f64>,
    /// Damage to champions in an average game.
    pub damage: Option<f64>,
    /// The vision score of an average game.
    pub vision: Option<f64>,
    /// Every statistic in an average game, by its id or name: the usual ones, and any others.
    pub averages: BTreeMap<String, f64>,
    /// Against the lane opponent at 10 minutes.
    pub at_10: Option<Laning>,
    /// Against the lane opponent at 15 minutes.
    pub at_15: Option<Laning>,
}

/// The average lead over the lane opponent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Laning {
    /// The games with a timeline that reaches this minute.
    pub matches: u32,
    /// In gold.
    pub gold: f64,
    /// In experience.
    pub xp: f64,
    /// In minions and monsters.
    pub cs: f64,
}

/// A player's record with and against one other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// The other player.
    pub other: PlayerId,
    /// As team-mates.
    pub with: Tally,
    /// As opponents: a win is finishing ahead of them.
    pub against: Tally,
}

/// All that one player's games show.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerStats {
    /// Over all of them.
    pub overall: Line,
    /// By role, the most played first.
    pub roles: Vec<(String, Line)>,
    /// By champion, the most played first.
    pub champions: Vec<(String, Line)>,
    /// The most often met first.
    pub pairings: Vec<Pairing>,
}

impl PlayerStats {
    /// From games in the order of play. Those without the player are passed over.
    pub fn of(player: PlayerId, games: &[&Game]) -> Self {
        let games = || games.iter().copied();
        let own = |seat: &Seat| seat.player == player;
        let mut pairings = BTreeMap::new();
        for (game, (side, _)) in games().filter_map(|game| Some((game, game.find(player)?))) {
            let outcome = game.outcomes()[side];
            for (other_side, team) in game.teams.iter().enumerate() {
                for other in team.seats.iter().filter(|seat| !own(seat)).map(|seat| seat.player) {
                    let blank = Pairing { other, with: Tally::default(), against: Tally::default() };
                    let pairing = pairings.entry(other).or_insert(blank);
                    if other_side == side {
                        pairing.with.add(outcome);
                    } else {
                        pairing.against.add(game.outcome_against(side, other_side));
                    }
                }
            }
        }
        let often_met = |pairing: &Pairing| Reverse(pairing.with.matches + pairing.against.matches);
        Self {
            overall: lines_by(games(), |seat| own(seat).then_some(()))
                .pop()
                .map(|(_, line)| line)
                .unwrap_or_default(),
            roles: lines_by(games(), |seat| own(seat).then(|| seat.role.clone())?),
            champions: lines_by(games(), |seat| own(seat).then(|| seat.champion().map(str::to_owned))?),
            pairings: pairings.into_values().sorted_by_key(often_met).collect(),
        }
    }
}

/// A line for each group that `group` puts seats into, the most played first.
pub fn lines_by<'a, K: Ord>(
    games: impl Iterator<Item = &'a Game>,
    group: impl Fn(&'a Seat) -> Option<K>,
) -> Vec<(K, Line)> {
    let mut groups: BTreeMap<K, Sums<'a>> = BTreeMap::new();
    for game in games {
        for (team, outcome) in game.teams.iter().zip(game.outcomes()) {
            for (key, seat) in team.seats.iter().filter_map(|seat| Some((group(seat)?, seat))) {
                groups.entry(key).or_default().add(outcome, seat.performance.as_deref(), game.duration);
            }
        }
    }
    let lines = groups.into_iter().map(|(key, sums)| (key, sums.line()));
    lines.sorted_by_key(|(_, line)| Reverse(line.tally.matches)).collect()
}

/// A sum over the games that have the figure, and what it is divided by.
#[derive(Clone, Copy, Default)]
struct Mean {
    sum: f64,
    count: f64,
}

impl Mean {
    fn add(&mut self, value: Option<impl Into<f64>>) {
        self.add_over(value, 1.0);
    }

    fn add_over(&mut self, value: Option<impl Into<f64>>, count: f64) {
        if let Some(value) = value {
            *self = Self { sum: self.sum + value.into(), count: self.count + count };
        }
    }

    fn get(self) -> Option<f64> {
        (self.count > 0.0).then(|| self.sum / self.count)
    }
}

#[derive(Default)]
struct Leads {
    gold: Mean,
    xp: Mean,
    cs: Mean,
}

impl Leads {
    fn add(&mut self, lead: Option<Lead>) {
        self.gold.add(lead.map(|lead| lead.gold as f64));
        self.xp.add(lead.map(|lead| lead.xp as f64));
        self.cs.add(lead.map(|lead| lead.cs as f64));
    }

    fn laning(&self) -> Option<Laning> {
        Some(Laning {
            matches: self.gold.count as u32,
            gold: self.gold.get()?,
            xp: self.xp.get()?,
            cs: self.cs.get()?,
        })
    }
}

#[derive(Default)]
struct Sums<'a> {
    tally: Tally,
    kills: Mean,
    deaths: Mean,
    assists: Mean,
    cs: Mean,
    cs_per_minute: Mean,
    gold: Mean,
    damage: Mean,
    vision: Mean,
    by_name: BTreeMap<&'a str, Mean>,
    at_10: Leads,
    at_15: Leads,
}

impl<'a> Sums<'a> {
    fn add(&mut self, outcome: Outcome, performance: Option<&'a Performance>, duration: Option<u32>) {
        self.tally.add(outcome);
        let Some(performance) = performance else { return };
        self.kills.add(performance.kills);
        self.deaths.add(performance.deaths);
        self.assists.add(performance.assists);
        self.cs.add(performance.cs);
        if let Some(seconds) = duration {
            self.cs_per_minute.add_over(performance.cs, f64::from(seconds) / 60.0);
        }
        self.gold.add(performance.gold);
        self.damage.add(performance.damage);
        self.vision.add(performance.vision);
        for (name, figure) in performance.figures() {
            self.by_name.entry(name).or_default().add(Some(figure));
        }
        self.at_10.add(performance.at_10);
        self.at_15.add(performance.at_15);
    }

    fn line(&self) -> Line {
        Line {
            tally: self.tally,
            win_rate: self.tally.win_rate(),
            scored_matches: self.kills.count as u32,
            kills: self.kills.sum as u64,
            deaths: self.deaths.sum as u64,
            assists: self.assists.sum as u64,
            kda: self.deaths.get().map(|_| (self.kills.sum + self.assists.sum) / self.deaths.sum.max(1.0)),
            cs: self.cs.get(),
            cs_per_minute: self.cs_per_minute.get(),
            gold: self.gold.get(),
            damage: self.damage.get(),
            vision: self.vision.get(),
            averages: self
                .by_name
                .iter()
                .filter_map(|(name, mean)| Some(((*name).to_owned(), mean.get()?)))
                .collect(),
            at_10: self.at_10.laning(),
            at_15: self.at_15.laning(),
        }
    }
}
