//! A made-up group whose true strengths are known, for demonstrations and for measuring.

use evenmatch_balance::{Listing, Lobby, Options, Points, Rank, RoleId, Rules, balance};
use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::{
    Fit, Game, Lead, Performance, Player, PlayerId, Roster, Seat, Seconds, Settings, Strengths, Tier,
    Yardstick,
};

const CHAMPIONS: [[&str; 8]; 5] = [
    ["Aatrox", "Camille", "Darius", "Fiora", "Garen", "Jax", "Ornn", "Renekton"],
    ["Elise", "Graves", "Hecarim", "Kindred", "Lee Sin", "Nidalee", "Sejuani", "Vi"],
    ["Ahri", "Azir", "Orianna", "Sylas", "Syndra", "Viktor", "Yasuo", "Zed"],
    ["Ashe", "Caitlyn", "Ezreal", "Jhin", "Jinx", "Lucian", "Varus", "Xayah"],
    ["Alistar", "Karma", "Leona", "Lulu", "Nami", "Nautilus", "Rakan", "Thresh"],
];
/// Minions and monsters a minute, by role.
const FARM: [f64; 5] = [6.5, 5.2, 6.9, 7.4, 1.1];

/// Log odds for each point between two lone players. Among five a side it makes a team that is a whole tier
/// better in every lane an 83% favourite.
const TRUE_SLOPE: f64 = 0.15;
/// The share of a seat's form in one game that is its player. Each statistic adds noise of its own, which leaves
/// a scoreboard as unreliable as League's real ones.
const RELIABILITY: f64 = 0.14;
/// What a padder adds to their form, in its standard deviations.
const PADDING: f64 = 1.5;

/// What made-up scoreboards show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoreboards {
    /// Stronger players do better.
    Honest,
    /// So they do, but this player always looks far better than they are.
    PaddedBy(PlayerId),
    /// Each player has figures of their own, which have nothing to do with skill.
    Style,
    /// Luck alone.
    Noise,
}

/// A group of friends. Every third one is 4 to 10 divisions from their tier, either way; everyone
/// is a little off, and better on some roles than on others.
#[derive(Clone, Debug)]
pub struct Group {
    /// What really decides games, which may differ from what a league assumes.
    truth: Rules,
    roster: Roster,
    talents: Vec<Talent>,
    random: Xoshiro256PlusPlus,
}

#[derive(Clone, Debug)]
struct Talent {
    /// True points on each role, before the off-role factor.
    points: Vec<f64>,
    /// How many champions they play on a role.
    pool: usize,
    /// In standard deviations. It decides no game.
    style: f64,
}

impl Group {
    /// Players called `Player 1` and so on, spread over the middle of the ladder. `None` unless the
    /// rule set has tiers, and roles to make teams of.
    pub fn new(truth: Rules, size: usize, seed: u64) -> Option<Self> {
        let (tiers, roles) = (truth.tiers(), truth.roles());
        if tiers.len() < 4 || roles.len() < 3 || !truth.uses_roles() {
            return None;
        }
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut players, mut talents) = (Vec::new(), Vec::new());
        for index in 0..size {
            let tier = random.random_range(1..(tiers.len() * 7).div_ceil(10));
            let division =
                tiers[tier].has_divisions().then(|| random.random_range(1..=tiers[tier].points.len() as u8));
            let main = index % roles.len();
            let mut others = (0..roles.len())
                .filter(|&role| role != main)
                .map(|role| roles[role].id.clone())
                .collect_vec();
            others.shuffle(&mut random);
            others.truncate(2);
            let misjudged = if index % 3 == 0 { random.random_range(4.0..10.0) } else { 0.0 };
            let sign = if random.random_bool(0.5) { 1.0 } else { -1.0 };
            let points = tiers[tier].points_of(division)?.to_f64() + sign * misjudged + normal(&mut random);
            talents.push(Talent {
                points: roles.iter().map(|_| (points + 1.5 * normal(&mut random)).max(0.0)).collect(),
                pool: random.random_range(1..=8),
                style: normal(&mut random),
            });
            players.push(Player {
                tier: Some(Tier::of(Rank { tier, division }, &truth)),
                main_roles: vec![roles[main].id.clone()],
                other_roles: others,
                ..Player::new(PlayerId(index as u32), format!("Player {}", index + 1))
            });
        }
        Some(Self { truth, roster: Roster::new(players), talents, random })
    }

    /// The players, with the tiers and roles that they would give.
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// As many players as two teams need, at random.
    pub fn turn_up(&mut self) -> Vec<PlayerId> {
        let mut ids = self.roster.players().iter().map(|player| player.id).collect_vec();
        let seats = 2 * self.truth.team_size().unwrap_or(1);
        ids.partial_shuffle(&mut self.random, seats).0.to_vec()
    }

    /// The game that these strengths would make of these players, not yet played.
    pub fn teams(
        &mut self,
        yardstick: &Yardstick,
        strengths: &Strengths,
        ids: &[PlayerId],
        at: Seconds,
    ) -> Option<Game> {
        let players = ids.iter().filter_map(|&id| yardstick.roster.get(id));
        let lobby = Lobby::new(players.map(|player| strengths.entrant(yardstick, player)));
        let mut options = Options::default();
        (options.listing, options.seed) = (Listing::Top(1), self.random.random());
        let outcome = balance(yardstick.rules, &lobby, &options).ok()?;
        let sides = outcome.splits().first()?.teams.first_chunk()?.each_ref();
        Some(crate::event::game_between(sides, yardstick.rules, ids, strengths.odds(yardstick), at))
    }

    /// The game that captains would make, who know how strong everyone truly is. They show no forecast.
    pub fn captains_teams(&mut self, ids: &[PlayerId], at: Seconds) -> Option<Game> {
        let known = self.roster.players().iter().zip(&self.talents).map(|(player, talent)| {
            let tier = |points: &f64| Some(Tier::Points(Points::new(*points)?));
            Player { tier: tier(&mean(&talent.points)), ..player.clone() }
        });
        let (rules, roster) = (self.truth.clone(), Roster::new(known.collect()));
        let yardstick = Yardstick::new(&rules, &roster, &Settings::default());
        let game = self.teams(&yardstick, &Strengths::default(), ids, at)?;
        Some(Game { forecast: None, ..game })
    }

    /// By how many points the first team is truly the stronger.
    pub fn true_lead(&self, game: &Game) -> f64 {
        let totals = self.true_strengths(game).iter().map(|team| team.iter().sum::<f64>()).collect_vec();
        totals[0] - totals[1]
    }

    /// The first team's true chance.
    pub fn true_chance(&self, game: &Game) -> f64 {
        let log_odds = self.true_lead(game) * TRUE_SLOPE / (game.teams[0].seats.len() as f64).sqrt();
        1.0 / (1.0 + libm::exp(-log_odds))
    }

    /// Decides a game of two teams by their true strengths, and by luck.
    pub fn play(&mut self, game: &mut Game) {
        let first_wins = self.random.random_bool(self.true_chance(game));
        (game.teams[0].rank, game.teams[1].rank) = if first_wins { (1, 2) } else { (2, 1) };
    }

    /// Makes up a scoreboard for a game that has been played. Its totals tell who won, and no more.
    pub fn score(&mut self, game: &mut Game, scoreboards: Scoreboards) {
        let minutes = self.random.random_range(22.0..38.0);
        game.duration = Some((minutes * 60.0) as u32);
        let of_team =
            |team: &crate::Team| team.seats.iter().map(|seat| self.form(seat, scoreboards)).collect_vec();
        let forms = game.teams.iter().map(of_team).collect_vec();
        for (side, team) in game.teams.iter_mut().enumerate() {
            let mood = if team.rank == 1 { 0.3 } else { -0.3 };
            for (index, seat) in team.seats.iter_mut().enumerate() {
                let (lane, own) = (index % FARM.len(), forms[side][index]);
                let edge = own - forms[1 - side][index];
                let pick =
                    seat.player.index() + self.random.random_range(0..self.talents[seat.player.index()].pool);
                let form = mood + 0.35 * own;
                let mut about = |usual: f64, spread: f64, form: f64| {
                    Some((usual * libm::exp(form + spread * normal(&mut self.random))).round() as u32)
                };
                let carry = if FARM[lane] > 2.0 { 1.0 } else { 0.4 };
                let lead = |minute: f64| {
                    let over = |a_minute: f64| (edge * a_minute * minute).round() as i64;
                    Some(Lead { gold: over(35.0), xp: over(25.0), cs: over(FARM[lane] / 9.0) })
                };
                seat.performance = Some(Box::new(Performance {
                    stats: Default::default(),
                    champion: Some(CHAMPIONS[lane][pick % CHAMPIONS[lane].len()].to_owned()),
                    kills: about(5.0 * carry, 0.3, form),
                    deaths: about(4.4, 0.3, -form),
                    assists: about(7.0 / carry.sqrt(), 0.3, form),
                    cs: about(FARM[lane] * minutes, 0.08, form / 5.0),
                    gold: about(390.0 * carry.sqrt() * minutes, 0.06, form / 3.0),
                    damage: about(720.0 * carry * minutes, 0.2, form / 2.0),
                    vision: about(0.8 / carry * minutes, 0.2, form / 4.0),
                    at_10: lead(10.0),
                    at_15: lead(15.0),
                }));
            }
        }
    }

    /// Whether one player finds that a game felt fair: mostly, if it truly was.
    pub fn feels_fair(&mut self, game: &Game) -> bool {
        let lopsided = (self.true_chance(game) - 0.5).abs();
        self.random.random_bool((0.95 - 2.0 * lopsided).max(0.05))
    }

    /// How a seat's player does in one game, in standard deviations.
    fn form(&mut self, seat: &Seat, scoreboards: Scoreboards) -> f64 {
        let everyone = self.talents.iter().flat_map(|talent| talent.points.iter().copied()).collect_vec();
        let average = mean(&everyone);
        let spread = mean(&everyone.iter().map(|points| (points - average).powi(2)).collect_vec()).sqrt();
        let own = match scoreboards {
            Scoreboards::Honest | Scoreboards::PaddedBy(_) => (self.true_points(seat) - average) / spread,
            Scoreboards::Style => self.talents[seat.player.index()].style,
            Scoreboards::Noise => 0.0,
        };
        let padding = if scoreboards == Scoreboards::PaddedBy(seat.player) { PADDING } else { 0.0 };
        RELIABILITY.sqrt() * own + (1.0 - RELIABILITY).sqrt() * normal(&mut self.random) + padding
    }

    fn role_of(&self, seat: &Seat) -> Option<RoleId> {
        self.truth.role_id(seat.role.as_deref()?)
    }

    /// On the seat's role, before its weight.
    fn true_points(&self, seat: &Seat) -> f64 {
        let points = self.talents[seat.player.index()].points[self.role_of(seat).map_or(0, RoleId::index)];
        points * self.truth.factor(seat.fit.unwrap_or(Fit::Main)).to_f64()
    }

    fn true_strengths(&self, game: &Game) -> Vec<Vec<f64>> {
        let weight = |role: RoleId| self.truth.roles()[role.index()].weight.to_f64();
        let strength = |seat: &Seat| self.true_points(seat) * self.role_of(seat).map_or(1.0, weight);
        game.teams.iter().map(|team| team.seats.iter().map(strength).collect()).collect()
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// By the Box-Muller method, with maths that gives the same bits on every system.
fn normal(random: &mut Xoshiro256PlusPlus) -> f64 {
    let (radius, turn): (f64, f64) = (random.random(), random.random());
    (-2.0 * libm::log(1.0 - radius)).sqrt() * libm::cos(std::f64::consts::TAU * turn)
}
