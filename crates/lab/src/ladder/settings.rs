//! Everything that a ladder scenario can say, each with its default and its limits.

use evenmatch_rating::{System, VisibleSettings};
use itertools::Itertools;

use super::queue::{self, QueueRules};
use super::results::KEYS;
use crate::fault::suggest;
use crate::settings::{Reader, section};
use crate::text::Text;

/// The balancer's limit for a lobby.
const MOST_SEATS: usize = evenmatch_balance::MAX_PLAYERS;
pub(super) const MOST_CUTS: usize = 200;
/// Settings about sides and uneven teams, which no rating system is told of here.
const UNUSED_RATING_SETTINGS: [&str; 3] = ["first_side", "size_power", "extra_player"];

/// A ladder and those who play on it.
#[derive(Clone, Debug)]
pub(super) struct Settings {
    pub(super) basics: Basics,
    pub(super) pairing: Pairing,
    /// The ratings that divide channels, ascending.
    pub(super) cuts: Vec<f64>,
    pub(super) queue: QueueRules,
    pub(super) format: Format,
    pub(super) rating: evenmatch_rating::Settings,
    pub(super) visible: Option<Visible>,
    pub(super) tiers: Tiers,
    pub(super) season: Season,
    pub(super) skill: Skill,
    pub(super) activity: Activity,
    pub(super) newcomers: Newcomers,
    pub(super) behaviour: Behaviour,
    pub(super) cheats: Cheats,
    pub(super) factor: Factor,
    pub(super) measure: Measure,
}

/// Visible points over the hidden rating.
#[derive(Clone, Copy, Debug)]
pub(super) struct Visible {
    pub(super) points: VisibleSettings,
    /// How far they start above the hidden rating.
    pub(super) start_gap: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    /// At the rating system's own start, as on a launch day.
    Newcomer,
    /// At their true skill, as veterans of a settled ladder.
    Skill,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Engine {
    /// Takes any shortcut that plays the same games.
    Fast,
    /// Every match goes through a `Rater`.
    General,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Curve {
    Logistic,
    Linear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Response {
    /// Extra games go as a player's own activity.
    InProportion,
    /// Everyone adds the same number of games.
    Evenly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PairingKind {
    /// A challenger drawn by activity, and the rest evenly from the challenger's channel.
    Channels,
    /// Players arrive by activity, and wait for others within a widening window.
    Queue,
    /// Stand-ins whose skill and rating both equal the player's rating.
    Mirror,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Split {
    Cuts,
    EqualWidth,
    EqualPopulation,
}

section! {
    Basics("") {
        /// On the first day.
        players: u32 = whole(10_000, 1..=20_000_000),
        /// The mean for each of them, before behaviour adds or removes any.
        games: u32 = whole(60, 1..=1_000_000),
        /// Each player's first games, which the measures per game leave out.
        warmup: u32 = whole(0, 0..=1_000_000),
        days: u16 = whole(30, 1..=3650),
        start: Start = choice(&[("newcomer", Start::Newcomer), ("skill", Start::Skill)]),
        engine: Engine = choice(&[("fast", Engine::Fast), ("general", Engine::General)]),
    }
}

section! {
    /// Who meets whom. Every kind goes by the hidden rating.
    Pairing("pairing.") {
        kind: PairingKind = choice(&[("channels", PairingKind::Channels), ("queue", PairingKind::Queue), ("mirror", PairingKind::Mirror)]),
        split: Split = choice(&[("cuts", Split::Cuts), ("equal-width", Split::EqualWidth), ("equal-population", Split::EqualPopulation)]) if kind == PairingKind::Channels => "pairing.kind = channels",
        channels: u8 = whole(5, 1..=MOST_CUTS as u8) if kind == PairingKind::Channels => "pairing.kind = channels" if split != Split::Cuts => "pairing.split ≠ cuts",
        /// 0 is after every game.
        reassign_days: u16 = whole(0, 0..=3650) if kind == PairingKind::Channels => "pairing.kind = channels",
    }
}

section! {
    /// 1v1 is two teams of one, and a free-for-all is many teams of one.
    Format("format.", real_opponents: bool) {
        teams: u8 = whole(2, 2..=100),
        team_size: u8 = whole(1, 1..=50),
        /// Whether the balancer splits a lobby by rating. Otherwise teams fall at random.
        balance: bool = flag(true) if team_size > 1 => "format.team_size > 1" if real_opponents => "pairing.kind ≠ mirror",
    }
}

section! {
    /// Named tiers, by visible points if those are on, and otherwise by rating.
    Tiers("tiers.") {
        /// The points from which each tier is held.
        from: Vec<f64> = ascending(),
        names: String = lines("") if !from.is_empty() => "tiers.from",
        /// The wins that a promotion series asks for, before as many losses. 0 is no series.
        promotion_wins: u8 = whole(0, 0..=20) if !from.is_empty() => "tiers.from",
        shield_games: u8 = whole(0, 0..=250) if !from.is_empty() => "tiers.from",
        demotion_margin: f64 = number(0.0, 0.0..=1e5) if !from.is_empty() => "tiers.from",
    }
}

section! {
    /// A reset toward a newcomer's rating.
    Season("season.", visible: bool) {
        /// 0 is no reset.
        days: u16 = whole(0, 0..=3650),
        keep: f64 = number(0.5, 0.0..=1.0) if days > 0 => "season.days > 0",
        keep_visible: f64 = number(0.0, 0.0..=1.0) if days > 0 => "season.days > 0" if visible => "visible.on = true",
        /// The least uncertainty after a reset, in the systems that keep one.
        uncertainty: f64 = number(0.0, 0.0..=1000.0) if days > 0 => "season.days > 0",
    }
}

section! {
    /// True skill, which decides games and which no rating system sees.
    Skill("skill.") {
        mean: f64 = number(1500.0, -1e5..=1e5),
        spread: f64 = number(250.0, 1.0..=1e4),
        curve: Curve = choice(&[("logistic", Curve::Logistic), ("linear", Curve::Linear)]),
        /// Logistic: the lead that means ten to one. Linear: from certain loss to certain win.
        scale: f64 = number(400.0, 1.0..=1e5),
        /// What a new player gains by practice, in all.
        growth: f64 = number(0.0, 0.0..=1e4),
        /// The games in which half of that is gained.
        growth_games: f64 = number(50.0, 1.0..=1e6) if growth > 0.0 => "skill.growth > 0",
    }
}

section! {
    /// Who is keen: `atan((skill - midpoint) / width) / pi + 0.5`, or everyone alike.
    Activity("activity.") {
        by_skill: bool = flag(false),
        midpoint: f64 = number(2000.0, -1e6..=1e6) if by_skill => "activity.by_skill = true",
        width: f64 = number(60.0, 0.1..=1e5) if by_skill => "activity.by_skill = true",
    }
}

section! {
    Newcomers("newcomers.") {
        /// As a share of `players`.
        per_day: f64 = number(0.0, 0.0..=10.0),
        /// How far their mean skill is below `skill.mean`.
        behind: f64 = number(0.0, -1e4..=1e4) if per_day > 0.0 => "newcomers.per_day > 0",
    }
}

section! {
    /// How players respond to their games. All of it is assumed.
    Behaviour("behaviour.", drawn: bool, tiers: bool) {
        /// How much more someone plays whose recent games were all close: 1 is twice as much.
        close_games: f64 = number(0.0, 0.0..=10.0) if drawn => "pairing.kind ≠ mirror",
        /// How much more someone plays while the next tier's reward is within reach.
        rewards: f64 = number(0.0, 0.0..=10.0) if drawn => "pairing.kind ≠ mirror" if tiers => "tiers.from",
        reward_reach: f64 = number(50.0, 0.0..=1e5) if rewards > 0.0 => "behaviour.rewards > 0",
        response: Response = choice(&[("in-proportion", Response::InProportion), ("evenly", Response::Evenly)]) if close_games + rewards > 0.0 => "behaviour.close_games + behaviour.rewards > 0",
        /// The chance of leaving for good after each loss of a losing streak.
        quit_after_streak: f64 = number(0.0, 0.0..=1.0),
        streak: u8 = whole(4, 1..=100) if quit_after_streak > 0.0 => "behaviour.quit_after_streak > 0",
        /// The same after losing a lopsided game as the underdog.
        quit_after_lopsided: f64 = number(0.0, 0.0..=1.0),
        /// The same on any day, for reasons outside the game.
        quit_daily: f64 = number(0.0, 0.0..=1.0),
    }
}

section! {
    /// Those who game the ladder, as shares of the first day's accounts.
    Cheats("cheats.", drawn: bool) {
        /// Experts on fresh accounts.
        smurfs: f64 = number(0.0, 0.0..=0.3),
        /// The games after which a smurf starts afresh.
        smurf_games: u32 = whole(30, 1..=1_000_000) if smurfs > 0.0 => "cheats.smurfs > 0",
        /// Each has an accomplice, who also plays honest games.
        traders: f64 = number(0.0, 0.0..=0.3) if drawn => "pairing.kind ≠ mirror",
        /// The share of a trader's games that the two try to arrange.
        traded_games: f64 = number(0.25, 0.0..=1.0) if traders > 0.0 => "cheats.traders > 0",
    }
}

section! {
    /// Advantages other than skill, in points of skill.
    Factor("factor.") {
        on: bool = flag(false),
        side: f64 = number(0.0, -1e4..=1e4) if on => "factor.on = true",
        /// What one character is worth to its player.
        character: f64 = number(0.0, -1e4..=1e4) if on => "factor.on = true",
        picked: f64 = number(0.2, 0.0..=1.0) if on => "factor.on = true",
        /// The share of games in which a player keeps to their usual pick.
        loyalty: f64 = number(0.0, 0.0..=1.0) if on => "factor.on = true",
    }
}

section! {
    /// What the measures mean.
    Measure("measure.", visible: bool, usual_lead: &[&str]) {
        /// The keys of the measures that answer the study's question.
        lead: Vec<String> = metric_keys(usual_lead),
        /// The ratings that divide `band_shares`.
        bands: Vec<f64> = ascending(),
        /// A game is lopsided if the favourite's true chance is at least this.
        lopsided: f64 = number(0.75, 0.5..=1.0),
        close: f64 = number(0.6, 0.5..=1.0),
        /// A beginner is a new player of less than mean skill, for this many games.
        beginner_games: u32 = whole(20, 1..=1_000_000),
        placement_games: u32 = whole(10, 1..=200),
        /// Rating reflects skill once the two correlate this well.
        reflects: f64 = number(0.9, 0.0..=1.0),
        /// Visible points have caught up once they are this near the hidden rating.
        caught_up: f64 = number(20.0, 0.0..=1e4) if visible => "visible.on = true",
    }
}

impl Reader<'_> {
    fn ascending(&mut self, key: &str) -> Vec<f64> {
        let numbers = self.numbers(key, &[], -1e6..=1e6);
        if numbers.len() > MOST_CUTS || !numbers.is_sorted_by(|a, b| a < b) {
            self.refuse(key, Text::id("needs-ascending").with("limit", MOST_CUTS));
        }
        numbers
    }

    fn metric_keys(&mut self, key: &str, default: &[&str]) -> Vec<String> {
        let text = self.lines(key, &default.join(", "));
        let keys = words(&text).map(str::to_owned).collect_vec();
        let known = || KEYS.into_iter().chain(queue::KEYS);
        if let Some(unknown) = keys.iter().find(|key| !known().contains(key.as_str())) {
            let meant = suggest(unknown, known()).unwrap_or_else(|| known().join(", "));
            self.refuse(key, Text::id("unknown-measure").with("meant", Text::Plain(meant)));
        }
        keys
    }

    /// The other systems' settings are known too, so that changing the system alone is no error.
    pub(crate) fn rating(&mut self) -> evenmatch_rating::Settings {
        let systems = [System::Elo].iter().chain(System::ALL).unique().map(|&own| (own.name(), own));
        let mut chosen =
            evenmatch_rating::Settings::from(self.choice("rating.system", &systems.collect_vec()));
        let own = chosen.list();
        let all = own
            .iter()
            .copied()
            .chain(System::ALL.iter().flat_map(|&own| evenmatch_rating::Settings::from(own).list()));
        for setting in
            all.unique_by(|setting| setting.name).filter(|own| !UNUSED_RATING_SETTINGS.contains(&own.name))
        {
            let (key, applies) = (format!("rating.{}", setting.name), own.contains(&setting));
            let need = if applies { String::new() } else { systems_with(setting.name) };
            let value = self.only_if(applies, &need, |reader| {
                reader.number(&key, setting.value, setting.min..=setting.max)
            });
            if applies {
                chosen
                    .set(&format!("{}={value}", setting.name))
                    .expect("the value is within the setting's own range");
            }
        }
        if chosen.validate().is_err() {
            self.refuse("rating.start", "needs-to-lie-between");
            return chosen.system().into();
        }
        chosen
    }

    fn visible(&mut self) -> Option<Visible> {
        let on = self.flag("visible.on", false);
        self.only_if(on, "visible.on = true", |reader| {
            let mut points = VisibleSettings::default();
            points.pull = reader.number("pull", points.pull, 0.0..=1.0);
            let start_gap = reader.number("start_gap", 0.0, -1e4..=1e4);
            for (key, value) in
                [("base", &mut points.base), ("min", &mut points.min), ("max", &mut points.max)]
            {
                *value = reader.number(&format!("visible.{key}"), *value, 0.0..=1e4);
            }
            if points.validate().is_err() {
                reader.refuse("visible.base", "needs-to-lie-between");
            }
            on.then_some(Visible { points, start_gap })
        })
    }
}

fn systems_with(setting: &str) -> String {
    let has_it = |system: &&System| {
        evenmatch_rating::Settings::from(**system).list().iter().any(|known| known.name == setting)
    };
    format!("rating.system = {}", System::ALL.iter().filter(has_it).map(|system| system.name()).join(" | "))
}

/// The items of a list that is written with commas or on lines.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', '\n']).map(str::trim).filter(|word| !word.is_empty())
}

impl Settings {
    pub(super) fn read(reader: &mut Reader<'_>) -> Self {
        let (basics, pairing) = (Basics::read(reader), Pairing::read(reader));
        let drawn = pairing.kind != PairingKind::Mirror;
        let by_cuts = [
            (pairing.kind == PairingKind::Channels, "pairing.kind = channels"),
            (pairing.split == Split::Cuts, "pairing.split = cuts"),
        ];
        let cuts = reader.only_with(&by_cuts, |reader| reader.ascending("cuts"));
        let (format, rating, visible) = (Format::read(reader, drawn), reader.rating(), reader.visible());
        let tiers = Tiers::read(reader);
        if format.seats() > MOST_SEATS || (drawn && format.seats() > basics.players as usize) {
            reader.refuse("format.teams", Text::id("too-many-seats").with("limit", MOST_SEATS));
        }
        if ![0, tiers.from.len()].contains(&words(&tiers.names).count()) && !tiers.from.is_empty() {
            reader.refuse("tiers.names", "needs-a-name-each");
        }
        let queue = reader.only_if(pairing.kind == PairingKind::Queue, "pairing.kind = queue", |reader| {
            QueueRules::read(reader, &format, &tiers)
        });
        let of_queue = queue.usual_lead().filter(|_| pairing.kind == PairingKind::Queue);
        let usual_lead = of_queue.unwrap_or_else(|| vec!["lopsided", "correlation"]);
        let settings = Self {
            season: Season::read(reader, visible.is_some()),
            skill: Skill::read(reader),
            activity: reader.only_if(drawn, "pairing.kind ≠ mirror", Activity::read),
            newcomers: Newcomers::read(reader),
            behaviour: Behaviour::read(reader, drawn, !tiers.from.is_empty()),
            cheats: Cheats::read(reader, drawn),
            factor: reader.only_with(
                &[(format.teams == 2, "format.teams = 2"), (drawn, "pairing.kind ≠ mirror")],
                Factor::read,
            ),
            measure: Measure::read(reader, visible.is_some(), &usual_lead),
            basics,
            pairing,
            cuts,
            queue,
            format,
            rating,
            visible,
            tiers,
        };
        if settings.measure.close >= settings.measure.lopsided {
            reader.refuse("measure.close", "needs-to-be-closer");
        }
        settings
    }

    /// How many newcomers have come by the start of this day, counted from 0.
    pub(super) fn arrived_by(&self, day: u16) -> u64 {
        (f64::from(self.basics.players) * self.newcomers.per_day * f64::from(day)).round() as u64
    }

    /// Everyone who ever takes part.
    pub(super) fn accounts(&self) -> u64 {
        u64::from(self.basics.players) + self.arrived_by(self.basics.days - 1)
    }

    /// Whether the balancer splits each lobby.
    pub(super) fn balances(&self) -> bool {
        self.format.balance && self.format.team_size > 1 && self.pairing.kind != PairingKind::Mirror
    }

    /// Whether who plays, or how well, differs from day to day.
    pub(super) fn population_changes(&self) -> bool {
        self.behaviour.has_quitting() || self.newcomers.per_day + self.skill.growth > 0.0
    }

    pub(super) fn leads_with(&self, key: &str) -> bool {
        self.measure.lead.iter().any(|own| own == key)
    }
}

impl Format {
    pub(super) fn seats(&self) -> usize {
        usize::from(self.teams) * usize::from(self.team_size)
    }
}

impl Tiers {
    /// A tier's name, or else the points from which it is held.
    pub(super) fn name(&self, tier: usize) -> Text {
        Text::Name(
            words(&self.names).nth(tier).map_or_else(|| format!("{}+", self.from[tier]), str::to_owned),
        )
    }
}

impl Measure {
    /// For a new player who has had this many games.
    #[inline]
    pub(super) fn is_beginner(&self, band: u8, games: u32) -> bool {
        (band <= 1) & (games < self.beginner_games)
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
