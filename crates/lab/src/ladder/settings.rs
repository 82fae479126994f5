//! Everything that a ladder scenario can say, each with its default and its limits.

use evenmatch_rating::{RankNames, System};
use serde::{Deserialize, Serialize};

/// Declares a table of settings, and `limits`, which lists the numbers among them.
macro_rules! section {
    ($(#[$doc:meta])* $section:ident {
        $($(#[$about:meta])* $name:ident: $type:ty = $default:expr $(; $min:literal..=$max:literal)?,)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub(crate) struct $section {
            $($(#[$about])* pub(super) $name: $type,)*
        }

        impl Default for $section {
            fn default() -> Self {
                Self { $($name: $default,)* }
            }
        }

        impl $section {
            pub(super) fn limits(&self) -> Vec<Limit> {
                vec![$($(Limit { key: stringify!($name), value: self.$name.into(), min: $min, max: $max },)?)*]
            }
        }
    };
}

/// A number, with the range that it must lie in.
pub(super) struct Limit {
    pub(super) key: &'static str,
    pub(super) value: f64,
    pub(super) min: f64,
    pub(super) max: f64,
}

section! {
    /// A ladder and those who play on it.
    Settings {
        /// Players on the first day.
        players: u32 = 10_000; 1.0..=2e7,
        /// Mean games for each of them, before behaviour adds or removes any.
        games: u32 = 60; 1.0..=1e6,
        /// Each player's first games, which the measures per game leave out.
        warmup: u32 = 0; 0.0..=1e6,
        /// The days over which the games are spread.
        days: u16 = 30; 1.0..=3650.0,
        /// Where the first day's players are rated.
        start: Start = Start::Newcomer,
        /// How far visible points start above the hidden rating.
        start_gap: f64 = 0.0; -1e4..=1e4,
        /// How much of the gap between visible points and hidden rating a game closes.
        pull: f64 = 0.08; 0.0..=1.0,
        /// The ratings that divide channels.
        cuts: Vec<f64> = Vec::new(),
        engine: Engine = Engine::General,
        skill: Skill = Skill::default(),
        activity: Activity = Activity::default(),
        newcomers: Newcomers = Newcomers::default(),
        behaviour: Behaviour = Behaviour::default(),
        cheats: Cheats = Cheats::default(),
        format: Format = Format::default(),
        factor: Factor = Factor::default(),
        rating: evenmatch_rating::Settings = System::Elo.into(),
        visible: Visible = Visible::default(),
        tiers: Tiers = Tiers::default(),
        season: Season = Season::default(),
        pairing: Pairing = Pairing::default(),
        queue: Queue = Queue::default(),
        measure: Measure = Measure::default(),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Start {
    /// At the rating system's own start, as on a launch day.
    Newcomer,
    /// At their true skill, as veterans of a settled ladder.
    Skill,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Engine {
    /// Any scenario, and every measure.
    General,
    /// A specialised engine with fewer measures, if one suits the scenario.
    Fast,
}

section! {
    /// True skill, which decides games and which no rating system sees.
    Skill {
        mean: f64 = 1500.0; -1e5..=1e5,
        /// One standard deviation.
        spread: f64 = 250.0; 1.0..=1e4,
        curve: Curve = Curve::Logistic,
        /// Logistic: the lead that means ten to one. Linear: from certain loss to certain win.
        scale: f64 = 400.0; 1.0..=1e5,
        /// What a new player gains by practice, in all.
        growth: f64 = 0.0; 0.0..=1e4,
        /// The games in which half of that is gained.
        growth_games: f64 = 50.0; 1.0..=1e6,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Curve {
    Logistic,
    Linear,
}

section! {
    /// Who is keen: `atan((skill - midpoint) / width) / pi + 0.5`, or everyone alike.
    Activity {
        by_skill: bool = false,
        midpoint: f64 = 2000.0; -1e6..=1e6,
        width: f64 = 60.0; 0.1..=1e5,
    }
}

section! {
    /// Players who arrive after the start.
    Newcomers {
        /// Arrivals a day, as a share of `players`.
        per_day: f64 = 0.0; 0.0..=10.0,
        /// How far their mean skill is below `skill.mean`.
        behind: f64 = 0.0; -1e4..=1e4,
    }
}

section! {
    /// How players respond to their games. All of it is assumed.
    Behaviour {
        /// How much more someone plays whose recent games were all close: 1 is twice as much.
        close_games: f64 = 0.0; 0.0..=10.0,
        response: Response = Response::InProportion,
        /// How much more someone plays while the next tier's reward is within reach.
        rewards: f64 = 0.0; 0.0..=10.0,
        /// That reach, in points.
        reward_reach: f64 = 50.0; 0.0..=1e5,
        /// The losses in a row that make a losing streak.
        streak: u8 = 4; 1.0..=100.0,
        /// The chance of leaving for good after each loss of such a streak.
        quit_after_streak: f64 = 0.0; 0.0..=1.0,
        /// The same after losing a lopsided game as the underdog.
        quit_after_lopsided: f64 = 0.0; 0.0..=1.0,
        /// The same on any day, for reasons outside the game.
        quit_daily: f64 = 0.0; 0.0..=1.0,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Response {
    /// Extra games go as a player's own activity.
    InProportion,
    /// Everyone adds the same number of games.
    Evenly,
}

section! {
    /// Those who game the ladder, as shares of all accounts.
    Cheats {
        /// Experts on fresh accounts.
        smurfs: f64 = 0.0; 0.0..=0.3,
        /// The games after which a smurf starts afresh.
        smurf_games: u32 = 30; 1.0..=1e6,
        /// Win-traders. Each has an accomplice, who also plays honest games.
        traders: f64 = 0.0; 0.0..=0.3,
        /// The share of a trader's games that the two try to arrange.
        traded_games: f64 = 0.25; 0.0..=1.0,
    }
}

section! {
    /// 1v1 is two teams of one, and a free-for-all is many teams of one.
    Format {
        teams: u8 = 2; 2.0..=100.0,
        team_size: u8 = 1; 1.0..=50.0,
        /// Whether the balancer splits a lobby by rating. Otherwise teams fall at random.
        balance: bool = true,
    }
}

section! {
    /// Advantages other than skill, in points of skill.
    Factor {
        /// Whether to look for them in the results.
        estimate: bool = false,
        /// What the first side is worth.
        side: f64 = 0.0; -1e4..=1e4,
        /// What one character is worth to its player.
        character: f64 = 0.0; -1e4..=1e4,
        /// The share of picks that it gets.
        picked: f64 = 0.2; 0.0..=1.0,
        /// The share of games in which a player keeps to their usual pick.
        loyalty: f64 = 0.0; 0.0..=1.0,
    }
}

section! {
    /// Visible points over the hidden rating. `pull` and `start_gap` belong to them too.
    Visible {
        on: bool = false,
        base: f64 = 20.0; 0.0..=1e4,
        min: f64 = 8.0; 0.0..=1e4,
        max: f64 = 32.0; 0.0..=1e4,
    }
}

section! {
    /// Named tiers, by visible points if those are on, and otherwise by rating.
    Tiers {
        /// Each tier with the points from which it is held: `[[0, "Bronze"], [1400, "Silver"]]`.
        names: RankNames = RankNames::from(Vec::new()),
        /// The wins that a promotion series asks for, before as many losses. 0 is no series.
        promotion_wins: u8 = 0; 0.0..=20.0,
        /// The games after a promotion in which nobody is demoted.
        shield_games: u8 = 0; 0.0..=250.0,
        /// How far below their tier a player may fall and keep it.
        demotion_margin: f64 = 0.0; 0.0..=1e5,
    }
}

section! {
    /// A reset toward a newcomer's rating.
    Season {
        /// The length of a season. 0 is no reset.
        days: u16 = 0; 0.0..=3650.0,
        /// The share of the distance that a hidden rating keeps.
        keep: f64 = 0.5; 0.0..=1.0,
        /// The share that visible points keep.
        keep_visible: f64 = 0.0; 0.0..=1.0,
        /// The least uncertainty after a reset, in the systems that keep one.
        uncertainty: f64 = 0.0; 0.0..=1000.0,
    }
}

section! {
    /// Who meets whom. Every kind goes by the hidden rating.
    Pairing {
        kind: PairingKind = PairingKind::Channels,
        split: Split = Split::Cuts,
        /// How many channels an equal split makes.
        channels: u8 = 5; 1.0..=200.0,
        /// The days between reassignments of channels. 0 is after every game.
        reassign_days: u16 = 0; 0.0..=3650.0,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum PairingKind {
    /// Stand-ins whose skill and rating both equal the player's rating.
    Mirror,
    /// A challenger drawn by activity, and the rest evenly from the challenger's channel.
    Channels,
    /// Players arrive by activity, and wait for others within a widening window.
    Queue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Split {
    Cuts,
    EqualWidth,
    EqualPopulation,
}

section! {
    /// A lobby forms once its ratings fit in the window of its longest waiter.
    Queue {
        /// The window on arrival, in points.
        window: f64 = 50.0; 1.0..=1e6,
        /// The points that it gains each second.
        widen: f64 = 1.0; 0.0..=1e6,
        /// The widest that it gets, unless it starts wider.
        max_window: f64 = 1000.0; 1.0..=1e6,
        /// The seconds after which a player gives up.
        patience: f64 = 900.0; 1.0..=86400.0,
    }
}

section! {
    /// What the measures mean.
    Measure {
        /// The ratings that divide `band_shares`.
        bands: Vec<f64> = Vec::new(),
        /// A game is lopsided if the favourite's true chance is at least this.
        lopsided: f64 = 0.75; 0.5..=1.0,
        /// A game is close if it is at most this.
        close: f64 = 0.6; 0.5..=1.0,
        /// A beginner is a new player of less than mean skill, for this many games.
        beginner_games: u32 = 20; 1.0..=1e6,
        /// The games of a placement.
        placement_games: u32 = 10; 1.0..=500.0,
        /// Rating reflects skill once the two correlate this well.
        reflects: f64 = 0.9; 0.0..=1.0,
    }
}

impl Format {
    pub(super) fn seats(&self) -> usize {
        usize::from(self.teams) * usize::from(self.team_size)
    }
}

impl Behaviour {
    pub(super) fn has_quitting(&self) -> bool {
        self.quit_after_streak + self.quit_after_lopsided + self.quit_daily > 0.0
    }

    pub(super) fn changes_activity(&self) -> bool {
        self.close_games + self.rewards > 0.0
    }
}

impl Settings {
    /// How many newcomers have come by the start of this day, counted from 0.
    pub(super) fn arrived_by(&self, day: u16) -> u64 {
        (f64::from(self.players) * self.newcomers.per_day * f64::from(day)).round() as u64
    }

    /// Everyone who ever takes part.
    pub(super) fn accounts(&self) -> u64 {
        u64::from(self.players) + self.arrived_by(self.days - 1)
    }

    pub(super) fn has_tiers(&self) -> bool {
        self.tiers.names.iter().next().is_some()
    }

    pub(super) fn visible_points(&self) -> evenmatch_rating::VisibleSettings {
        let mut points = evenmatch_rating::VisibleSettings::default();
        (points.base, points.min, points.max) = (self.visible.base, self.visible.min, self.visible.max);
        points.pull = self.pull;
        points
    }
}
