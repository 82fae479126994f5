//! The general engine: a population, day after day.

use evenmatch_rating::{Points, Settings as RatingSettings};

use super::duels;
use super::pairing::Matchmaker;
use super::player::{Kind, Player};
use super::ratings::Ratings;
use super::settings::{PairingKind, Response, Settings, Start};
use super::tally::{Day, Tally};
use super::tiers::Ranks;
use crate::luck::{Purpose, Stream};
use crate::teams::Splitter;

/// As a share of a newcomer's. A regular player's Glicko-2 deviation comes to about 60, from 350. Weng-Lin's is
/// taken to settle alike.
const SETTLED_UNCERTAINTY: f64 = 1.0 / 6.0;

pub(super) struct World<'a> {
    pub(super) settings: &'a Settings,
    /// Any stand-ins come first.
    pub(super) players: Vec<Player>,
    pub(super) stand_ins: usize,
    pub(super) ratings: Ratings,
    pub(super) ranks: Ranks<'a>,
    pub(super) splitter: Option<Splitter>,
    pub(super) tally: Tally,
    pub(super) results: Stream,
    pub(super) conduct: Stream,
    skills: Stream,
    traits: Stream,
    /// Of those who start at their true rating, if it is not the system's own choice.
    settled_uncertainty: Option<Points>,
}

impl<'a> World<'a> {
    /// Plays a scenario to its end, telling `advance` each further share that is done.
    pub(super) fn run(settings: &'a Settings, seed: u64, advance: &dyn Fn(f64)) -> Self {
        let mut world = Self::new(settings, seed);
        world.take_census();
        if duels::suits(settings) {
            duels::play(&mut world, seed, advance);
            return world;
        }
        let (days, mut matchmaker) = (settings.basics.days, Matchmaker::new(&world, seed));
        for day in 0..days {
            if day > 0 {
                world.overnight(day);
            }
            matchmaker.play_day(&mut world, day);
            world.take_census();
            advance(1.0 / f64::from(days));
        }
        world
    }

    fn new(settings: &'a Settings, seed: u64) -> Self {
        let mirror = settings.pairing.kind == PairingKind::Mirror;
        let stand_ins = if mirror { settings.format.seats() - 1 } else { 0 };
        let mut players = Vec::with_capacity(stand_ins + settings.accounts() as usize);
        players.resize(stand_ins, Player { kind: Kind::StandIn, ..Player::default() });
        let ratings = Ratings::new(settings);
        // With a newcomer's uncertainty, these systems would shake a true rating loose in the first games.
        let settles = matches!(settings.rating, RatingSettings::Glicko2(_) | RatingSettings::WengLin(_));
        let uncertainty = ratings.newcomer().1.filter(|_| settles);
        let mut world = Self {
            settled_uncertainty: uncertainty.map(|own| Points(own.0 * SETTLED_UNCERTAINTY)),
            settings,
            players,
            stand_ins,
            ratings,
            ranks: Ranks::new(&settings.tiers),
            splitter: settings
                .balances()
                .then(|| Splitter::new(settings.format.teams.into(), settings.format.team_size.into())),
            tally: Tally::new(settings),
            results: Stream::new(seed, Purpose::Results),
            conduct: Stream::new(seed, Purpose::Conduct),
            skills: Stream::new(seed, Purpose::Skills),
            traits: Stream::new(seed, Purpose::Traits),
        };
        let count = |share: f64| (f64::from(settings.basics.players) * share) as u32;
        let (pairs, smurfs) = (count(settings.cheats.traders), count(settings.cheats.smurfs));
        for index in 0..settings.basics.players {
            let (drawn, rated) =
                (settings.skill.draw(&mut world.skills), settings.basics.start == Start::Skill);
            match index.checked_sub(2 * pairs) {
                None => {
                    world.admit(if index % 2 == 0 { Kind::Trader } else { Kind::Accomplice }, drawn, rated)
                }
                Some(index) if index < smurfs => {
                    let skill = settings.skill.draw_expert(&mut world.traits);
                    world.admit(Kind::Smurf, skill, false);
                }
                Some(_) => world.admit(Kind::Honest, drawn, rated),
            }
        }
        world
    }

    /// Everyone but the stand-ins, those who have left included.
    pub(super) fn accounts(&self) -> &[Player] {
        &self.players[self.stand_ins..]
    }

    pub(super) fn active(&self) -> impl Iterator<Item = &Player> + Clone {
        self.accounts().iter().filter(|player| !player.has_left)
    }

    /// Whether a player is past the warm-up.
    pub(super) fn is_measured(&self, id: u32) -> bool {
        self.players[id as usize].games >= self.settings.basics.warmup
    }

    /// A trader's accomplice, if the two try to arrange this game.
    pub(super) fn accomplice(&mut self, id: u32) -> Option<u32> {
        let is_trader = self.players[id as usize].kind == Kind::Trader;
        (is_trader && self.conduct.happens(self.settings.cheats.traded_games)).then_some(id + 1)
    }

    fn admit(&mut self, kind: Kind, skill: f32, rated: bool) {
        let (id, settings) = (self.players.len() as u32, self.settings);
        let rating = if rated {
            self.ratings.set(id, skill.into(), self.settled_uncertainty)
        } else {
            self.ratings.newcomer().0
        };
        let gap = settings.visible.map_or(0.0, |visible| visible.start_gap);
        self.players.push(Player {
            rating,
            skill,
            gap: gap as f32,
            band: settings.skill.band(skill),
            kind,
            badge: self.ranks.place(rating + gap),
            is_new: !rated,
            usual_pick: settings.factor.on && self.traits.happens(settings.factor.picked),
            ..Player::default()
        });
    }

    /// Gives a smurf a fresh account.
    pub(super) fn start_afresh(&mut self, id: u32) {
        let (rating, uncertainty) = self.ratings.newcomer();
        let (rating, player) = (self.ratings.set(id, rating, uncertainty), &mut self.players[id as usize]);
        (player.rating, player.gap, player.games, player.badge) = (rating, 0.0, 0, self.ranks.place(rating));
    }

    fn overnight(&mut self, day: u16) {
        let Settings { behaviour, season, skill, newcomers, .. } = self.settings;
        if behaviour.quit_daily > 0.0 {
            for player in &mut self.players[self.stand_ins..] {
                player.has_left |= self.conduct.happens(behaviour.quit_daily);
            }
        }
        if season.days > 0 && day.is_multiple_of(season.days) {
            self.reset();
        }
        for _ in self.settings.arrived_by(day - 1)..self.settings.arrived_by(day) {
            let drawn = skill.draw(&mut self.skills) - newcomers.behind as f32;
            self.admit(Kind::Honest, drawn, false);
        }
    }

    fn reset(&mut self) {
        let (season, start) = (&self.settings.season, self.ratings.newcomer().0);
        for (id, player) in (0..).zip(&mut self.players).skip(self.stand_ins) {
            let shown = start + season.keep_visible * (player.points() - start);
            let uncertainty = self.ratings.uncertainty(id).map(|own| Points(own.0.max(season.uncertainty)));
            player.rating = self.ratings.set(id, start + season.keep * (player.rating - start), uncertainty);
            if self.settings.visible.is_some() {
                player.gap = (shown - player.rating) as f32;
            }
            player.badge = self.ranks.place(player.points());
        }
    }

    /// How keen each player is today. `usual` is the first day's mean.
    pub(super) fn activities(&self, usual: f64) -> impl Iterator<Item = f32> {
        let Settings { activity, behaviour, .. } = self.settings;
        self.players.iter().map(move |player| {
            let own = f64::from(activity.of(player.skill));
            let to_go = self.ranks.to_next(player.badge, player.points());
            let tempted = to_go.is_some_and(|points| points <= behaviour.reward_reach);
            let extra =
                behaviour.close_games * f64::from(player.closeness) + behaviour.rewards * f64::from(tempted);
            let unit = if behaviour.response == Response::Evenly { usual } else { own };
            if player.has_left { 0.0 } else { (own + extra * unit) as f32 }
        })
    }

    fn take_census(&mut self) {
        let census = Day::of(self.active().map(|player| (player.skill, player.rating, player.gap)));
        self.tally.days.push(census);
    }
}
