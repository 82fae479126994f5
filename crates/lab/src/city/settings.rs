//! Everything that a city scenario can say. The defaults are those of the open-source Micropolis.

use super::events::{self, Event};
use super::map::Map;
use super::sector::BySector;
use crate::settings::{Reader, section};
use crate::text::Text;

/// What tax and difficulty together add to a valve's change, from 0 up.
const TAX_TABLE: [f64; 21] = [
    200.0, 150.0, 120.0, 100.0, 80.0, 50.0, 30.0, 0.0, -10.0, -40.0, -100.0, -150.0, -200.0, -250.0, -300.0,
    -350.0, -400.0, -450.0, -500.0, -550.0, -600.0,
];
pub(super) const MOST_TAX: u8 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Engine {
    Classic,
    Simple,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Growth {
    Rule,
    Dice,
}

#[derive(Clone, Debug)]
pub(super) struct Settings {
    pub(super) engine: Engine,
    pub(super) basics: Basics,
    pub(super) events: Vec<Event>,
    pub(super) map: Map,
    pub(super) simple: Simple,
    pub(super) valves: Valves,
    pub(super) dice: Dice,
    pub(super) zones: Zones,
    pub(super) land: Land,
    pub(super) money: Money,
    pub(super) measure: Measure,
}

impl Settings {
    pub(super) fn read(reader: &mut Reader<'_>, engine: Engine) -> Self {
        let classic = engine == Engine::Classic;
        let basics = Basics::read(reader, classic);
        let events = events::parse(&reader.lines("events", "")).unwrap_or_else(|reason| {
            reader.refuse("events", reason);
            Vec::new()
        });
        let map = reader.only_if(classic, "model = classic", |reader| {
            Map::parse(&reader.lines("map", include_str!("town.txt"))).unwrap_or_else(|reason| {
                reader.refuse("map", reason);
                Map::default()
            })
        });
        let simple = reader.only_if(!classic, "model = simple", Simple::read);
        let valves = Valves::read(reader, basics.difficulty, classic);
        if valves.tax_table.is_empty() {
            reader.refuse("valves.tax_table", "needs-a-number");
        }
        Self {
            dice: reader.only_if(
                classic || simple.growth == Growth::Dice,
                "simple.growth = dice",
                |reader| Dice::read(reader, classic),
            ),
            zones: reader.only_if(classic, "model = classic", Zones::read),
            land: reader.only_if(classic, "model = classic", Land::read),
            money: Money::read(reader, basics.difficulty, classic),
            measure: Measure::read(reader, classic),
            engine,
            basics,
            events,
            map,
            simple,
            valves,
        }
    }

    /// The weeks of each shock that starts within the run.
    pub(super) fn shocks(&self) -> impl Iterator<Item = &std::ops::RangeInclusive<u32>> {
        let shocks = self.events.iter().filter(|event| event.action.is_shock());
        shocks.map(|event| &event.weeks).filter(|weeks| *weeks.start() <= self.basics.weeks)
    }

    /// The week in which the last of them starts.
    pub(super) fn shock(&self) -> Option<u32> {
        self.shocks().map(|weeks| *weeks.start()).max()
    }
}

impl Reader<'_> {
    /// A whole number for each of R, C and I.
    fn sectors(
        &mut self,
        key: &str,
        default: [f64; 3],
        range: std::ops::RangeInclusive<f64>,
    ) -> BySector<i32> {
        let numbers = <[f64; 3]>::try_from(self.numbers(key, &default, range)).ok();
        let numbers =
            numbers.filter(|all| all.iter().all(|number| number.fract() == 0.0)).unwrap_or_else(|| {
                self.refuse(key, Text::id("needs-three-numbers"));
                default
            });
        BySector(numbers.map(|number| number as i32))
    }
}

section! {
    Basics("", classic: bool) {
        weeks: u32 = whole(if classic { 960 } else { 120 }, 1..=48_000),
        tax: u8 = whole(7, 0..=MOST_TAX),
        difficulty: usize = choice(&[("easy", 0), ("medium", 1), ("hard", 2)]),
    }
}

section! {
    /// The spreadsheet version.
    Simple("simple.") {
        growth: Growth = choice(&[("rule", Growth::Rule), ("dice", Growth::Dice)]),
        start: BySector<i32> = sectors([0.0; 3], 0.0..=1e6),
        rolls: u32 = whole(3, 1..=1000) if growth == Growth::Dice => "simple.growth = dice",
        local: BySector<i32> = sectors([0.0; 3], -3e4..=3e4) if growth == Growth::Dice => "simple.growth = dice",
        land_value: f64 = number(100.0, 0.0..=1e4),
        /// The share of land value that an all-industrial city would lose.
        pollution: f64 = number(0.5, 0.0..=1.0),
    }
}

section! {
    /// City-wide demand.
    Valves("valves.", difficulty: usize, classic: bool) {
        birth_rate: f64 = number(0.02, -1.0..=1.0),
        export: f64 = number([1.2, 1.1, 0.98][difficulty], 0.0..=10.0),
        market_divisor: f64 = number(3.7, 0.1..=100.0),
        most_labour: f64 = number(1.3, 0.0..=100.0),
        least_industry: f64 = number(5.0, 0.0..=1e4),
        empty_ratio: f64 = number(1.3, 0.0..=100.0),
        most_ratio: f64 = number(2.0, 1.0..=100.0),
        gain: f64 = number(600.0, 0.0..=1e4),
        limits: BySector<i32> = sectors([2000.0, 1500.0, 1500.0], 0.0..=3e4),
        tax_table: Vec<f64> = numbers(&TAX_TABLE, -1e4..=1e4),
        tax_shift: u8 = whole(difficulty as u8, 0..=20),
        caps: BySector<i32> = sectors([500.0, 100.0, 70.0], 0.0..=1e9) if classic => "model = classic",
        cap_weeks: u32 = whole(64, 1..=1000) if classic => "model = classic",
        every: u32 = whole(2, 1..=1000) if classic => "model = classic",
        census_weeks: u32 = whole(4, 1..=1000) if classic => "model = classic",
        residents_a_worker: u32 = whole(8, 1..=100) if classic => "model = classic",
    }
}

section! {
    /// The chances of growth and decline.
    Dice("dice.", classic: bool) {
        /// Of 65,536 sides, those that mean growth at a score of zero.
        base: i32 = whole(6388, 0..=65_536),
        /// Growth needs a score above minus this, and decline one below it.
        gate: i32 = whole(350, 0..=65_536) if classic => "model = classic",
    }
}

section! {
    Zones("zones.") {
        /// A zone is evaluated once in this many weeks, on average.
        every: u32 = whole(8, 1..=1000),
        houses: u8 = whole(8, 1..=20),
        /// The levels above houses for R, and all levels for C and I.
        levels: BySector<i32> = sectors([4.0, 5.0, 4.0], 0.0..=20.0),
        /// The share of an empty lot's successes that go to a hospital or a church, or to nothing.
        civic_chance: f64 = number(0.25, 0.0..=1.0),
        residents_a_hospital: i32 = whole(256, 1..=1_000_000),
        home_slope: i32 = whole(32, 0..=1000),
        home_range: i32 = whole(3000, 0..=30_000),
        home_pollution: i32 = whole(128, 0..=255),
        shop_centre: i32 = whole(64, -30_000..=30_000),
        shop_slope: i32 = whole(4, 0..=1000),
        shop_land_value: i32 = whole(32, 1..=1000),
        people_a_resident: u32 = whole(20, 1..=1000),
    }
}

section! {
    Land("land.") {
        every: u32 = whole(7, 1..=1000),
        reach: i32 = whole(34, 0..=1000),
        slope: i32 = whole(4, 0..=100),
        most_distance: i32 = whole(32, 0..=1000),
        most_value: i32 = whole(250, 1..=10_000),
        nature: i32 = whole(15, 0..=255),
        industry_pollution: i32 = whole(50, 0..=255),
    }
}

section! {
    Money("money.", difficulty: usize, classic: bool) {
        funds: f64 = number(if classic { [20_000.0, 10_000.0, 5000.0][difficulty] } else { 0.0 }, -1e9..=1e9),
        year: u32 = whole(48, 1..=1000) if classic => "model = classic",
        revenue_factor: f64 = number([1.4, 1.2, 0.8][difficulty], 0.0..=100.0) if classic => "model = classic",
        revenue_divisor: u32 = whole(120, 1..=100_000) if classic => "model = classic",
        upkeep_factor: f64 = number([0.7, 0.9, 1.2][difficulty], 0.0..=100.0) if classic => "model = classic",
        roads_a_zone: f64 = number(3.0, 0.0..=100.0) if classic => "model = classic",
        stations: u32 = whole(2, 0..=1000) if classic => "model = classic",
        station_cost: f64 = number(100.0, 0.0..=1e6) if classic => "model = classic",
    }
}

section! {
    /// What the measures mean.
    Measure("measure.", classic: bool) {
        /// The weeks after a shock in which swings are measured.
        window: u32 = whole(if classic { 192 } else { 30 }, 2..=48_000),
        /// A city has settled once it stays within this share of its final size.
        settled: f64 = number(0.1, 0.001..=1.0),
    }
}

#[cfg(test)]
impl Settings {
    /// The defaults, with some values as `--set` would give them.
    pub(super) fn with(engine: Engine, changes: &[(&str, &str)]) -> Self {
        let value = |text: &str| text.parse().unwrap_or_else(|_| text.into());
        let values = changes.iter().map(|(key, text)| (key.to_string(), value(text))).collect();
        let mut reader = Reader::new(&values);
        let settings = Self::read(&mut reader, engine);
        assert_eq!(reader.finish().1, []);
        settings
    }
}
