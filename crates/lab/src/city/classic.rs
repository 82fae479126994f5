//! The full model: zones on a map, which level up and down by dice under lagged valves.

use itertools::Itertools;

use super::dice::Roll;
use super::events::{self, Action};
use super::land::{Site, Terrain};
use super::map::Cell;
use super::measures::Week;
use super::pictures::ZONE_HUES;
use super::sector::Sector::{Commercial, Industrial, Residential};
use super::sector::{BySector, Sector};
use super::settings::Settings;
use super::valves::Sizes;
use crate::figure::{Hue, TileMap};
use crate::luck::{Purpose, Stream};

/// The weeks, within their cycle, in which the caps of R, C and I are looked at.
const CAP_OFFSETS: BySector<u32> = BySector([26, 30, 28]);

#[derive(Clone, Copy)]
struct Zone {
    cell: usize,
    sector: Sector,
    /// For homes, the houses and then one more for each level of flats.
    step: u8,
    /// A hospital or a church, which has taken a lot for good.
    civic: bool,
    site: Site,
    local_demand: i32,
}

pub(super) struct City<'a> {
    settings: &'a Settings,
    terrain: Terrain<'a>,
    stream: Stream,
    zones: Vec<Zone>,
    /// The sums of the zones' populations.
    sizes: BySector<i32>,
    valves: BySector<i32>,
    /// The latest, and the one before it.
    censuses: [Sizes; 2],
    capped: BySector<bool>,
    lifted: BySector<bool>,
    opened: BySector<bool>,
    civic_buildings: i32,
    /// Land value follows pollution a pass later, so a change needs two passes. Others are skipped.
    passes_owed: u8,
    land_value: i32,
    tax: u8,
    cash: f64,
}

pub(super) fn run(settings: &Settings, seed: u64) -> (Vec<Week>, City<'_>) {
    let mut city = City {
        settings,
        terrain: Terrain::new(&settings.land, &settings.map),
        stream: Stream::new(seed, Purpose::Zones),
        zones: Vec::new(),
        sizes: BySector::default(),
        valves: BySector::default(),
        censuses: Default::default(),
        capped: BySector::default(),
        lifted: BySector::default(),
        opened: BySector::default(),
        civic_buildings: 0,
        passes_owed: 0,
        land_value: 0,
        tax: settings.basics.tax,
        cash: settings.money.funds,
    };
    city.open(|cell| if let Cell::Zoned(sector) = cell { Some(sector) } else { None });
    let mut counted = BySector::default();
    ((1..=settings.basics.weeks).map(|week| city.week(week, &mut counted)).collect(), city)
}

impl City<'_> {
    /// `counted` is last week's count of the zones, which was taken before they changed.
    fn week(&mut self, week: u32, counted: &mut BySector<i32>) -> Week {
        let Settings { valves: rules, money, .. } = self.settings;
        events::due(&self.settings.events, week).for_each(|action| self.apply(action));
        let residents_a_worker = rules.residents_a_worker as f32;
        let as_sizes = |BySector([r, c, i]): BySector<i32>| {
            BySector([r as f32 / residents_a_worker, c as f32, i as f32])
        };
        if week.is_multiple_of(rules.every) {
            let changes = rules.changes(as_sizes(*counted), self.censuses[1], self.tax);
            self.valves = rules.moved(self.valves, changes, self.capped);
        }
        *counted = self.sizes;
        let chances = self.evaluate_zones();

        let sizes = as_sizes(*counted);
        if week.is_multiple_of(rules.census_weeks) {
            self.censuses = [BySector(sizes.0.map(f32::trunc)), self.censuses[0]];
        }
        for sector in Sector::ALL {
            if week % rules.cap_weeks == CAP_OFFSETS[sector] % rules.cap_weeks {
                self.capped[sector] = counted[sector] > rules.caps[sector] && !self.lifted[sector];
            }
        }
        if week.is_multiple_of(self.settings.land.every) && self.passes_owed > 0 {
            self.survey();
        }
        let taxpayers = sizes.0.iter().sum::<f32>() as i64;
        let base = taxpayers * i64::from(self.land_value) / i64::from(money.revenue_divisor);
        let revenue = (base as f64 * f64::from(self.tax) * money.revenue_factor).trunc();
        if week.is_multiple_of(money.year) {
            let roads = (self.zones.len() as f64 * money.roads_a_zone * money.upkeep_factor).trunc();
            self.cash += revenue - roads - f64::from(money.stations) * money.station_cost;
        }
        let sizes = BySector(sizes.0.map(f64::from));
        let people_a_worker = f64::from(self.settings.zones.people_a_resident * rules.residents_a_worker);
        Week {
            raw: *counted,
            people: (sizes.0.iter().sum::<f64>() * people_a_worker).round(),
            sizes,
            valves: self.valves,
            chances,
            land_value: self.land_value.into(),
            revenue,
            cash: self.cash,
        }
    }

    /// Gives each sector's mean chance of growth less that of decline, over this week's evaluations.
    fn evaluate_zones(&mut self) -> BySector<f64> {
        let Settings { zones: rules, dice, .. } = self.settings;
        let due_below = u32::MAX / rules.every;
        let mut net = BySector([crate::statistics::Mean::default(); 3]);
        for index in 0..self.zones.len() {
            let (zone, bits) = (&self.zones[index], self.stream.bits());
            let (is_lot, score) = (
                zone.sector == Residential && zone.step <= rules.houses,
                self.valves[zone.sector] + zone.local_demand,
            );
            if zone.civic | !(is_lot | ((bits >> 32) as u32 <= due_below)) {
                continue;
            }
            // Lots are looked at every week, and must not outweigh the rest.
            if (bits >> 32) as u32 <= due_below {
                let [up, down] = dice.chances(score);
                net[zone.sector].add(up - down);
            }
            match dice.roll(score, [bits as u16, (bits >> 16) as u16]) {
                Roll::Up => self.grow(index),
                Roll::Down => self.set_step(index, zone.step.saturating_sub(1)),
                Roll::Stay => {}
            }
        }
        BySector(net.0.map(|mean| mean.get()))
    }

    fn grow(&mut self, index: usize) {
        let (zone, rules) = (self.zones[index], &self.settings.zones);
        let refused = match zone.sector {
            Residential => zone.site.pollution > rules.home_pollution,
            Commercial => i32::from(zone.step) > zone.site.value / rules.shop_land_value,
            Industrial => false,
        };
        if zone.sector == Residential && zone.step == 0 && self.stream.happens(rules.civic_chance) {
            // A city wants as many churches as hospitals.
            let wanted = 2 * (self.sizes[Residential] / rules.residents_a_hospital);
            self.zones[index].civic = self.civic_buildings < wanted;
            self.civic_buildings += i32::from(self.zones[index].civic);
        } else if !refused && zone.step < self.top_step(zone.sector) {
            self.set_step(index, zone.step + 1);
        }
    }

    fn top_step(&self, sector: Sector) -> u8 {
        let rules = &self.settings.zones;
        rules.levels[sector] as u8 + if sector == Residential { rules.houses } else { 0 }
    }

    fn population(&self, sector: Sector, step: u8) -> i32 {
        let (step, houses) = (i32::from(step), i32::from(self.settings.zones.houses));
        if sector == Residential && step > houses { houses * (1 + step - houses) } else { step }
    }

    fn set_step(&mut self, index: usize, step: u8) {
        let Zone { sector, step: before, .. } = self.zones[index];
        self.sizes[sector] += self.population(sector, step) - self.population(sector, before);
        self.zones[index].step = step;
        if sector == Industrial && (before == 0) != (step == 0) {
            self.passes_owed = 2;
        }
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Tax(rate) => self.tax = rate,
            Action::Lift(sectors) => self.lifted = BySector::from_fn(|own| self.lifted[own] || sectors[own]),
            Action::Zone(sectors) => {
                let new = BySector::from_fn(|own| sectors[own] && !self.opened[own]);
                self.opened = BySector::from_fn(|own| self.opened[own] || sectors[own]);
                if new.0.contains(&true) {
                    self.open(
                        |cell| if let Cell::Reserved(own) = cell { new[own].then_some(own) } else { None },
                    );
                }
            }
            Action::Fire(share, sectors) => {
                for index in 0..self.zones.len() {
                    if sectors[self.zones[index].sector] && self.stream.happens(share) {
                        self.set_step(index, 0);
                    }
                }
            }
            Action::Slump => {
                for sector in events::slumping(self.valves) {
                    let occupied = self
                        .zones
                        .iter()
                        .positions(|zone| zone.sector == sector && zone.step > 0)
                        .collect_vec();
                    if let Some(&index) = occupied.get(self.stream.below(occupied.len())) {
                        self.set_step(index, self.zones[index].step - 1);
                    }
                }
            }
        }
    }

    /// Zones each cell for which `sector` gives one.
    fn open(&mut self, sector: impl Fn(Cell) -> Option<Sector>) {
        let cells = self.settings.map.cells.iter().enumerate();
        self.zones.extend(cells.filter_map(|(cell, &kind)| {
            Some(Zone {
                cell,
                sector: sector(kind)?,
                step: 0,
                civic: false,
                site: Site::default(),
                local_demand: 0,
            })
        }));
        self.terrain.centre_on(self.zones.iter().map(|zone| zone.cell));
        self.passes_owed = 2;
        self.survey();
    }

    /// Land value from the last pass's pollution, and then pollution afresh.
    fn survey(&mut self) {
        let rules = &self.settings.zones;
        self.passes_owed -= 1;
        self.zones.iter_mut().for_each(|zone| zone.site = self.terrain.site(zone.cell));
        let factories = self.zones.iter().filter(|zone| zone.sector == Industrial && zone.step > 0);
        self.terrain.pollute(factories.map(|zone| zone.cell));
        for Zone { cell, sector, site, local_demand, .. } in &mut self.zones {
            site.pollution = self.terrain.pollution(*cell);
            *local_demand = match sector {
                Residential => {
                    (rules.home_slope * (site.value - site.pollution)).clamp(0, 2 * rules.home_range)
                        - rules.home_range
                }
                Commercial => rules.shop_centre - rules.shop_slope * site.distance,
                Industrial => 0,
            };
        }
        let total: i32 = self.zones.iter().map(|zone| zone.site.total_value).sum();
        self.land_value = total / (4 * self.zones.len().max(1)) as i32;
    }

    /// What has been built, and what the land is worth.
    pub(super) fn maps(&self) -> Vec<TileMap> {
        let map = &self.settings.map;
        let rows = |tile: &dyn Fn(&Zone) -> (Hue, f64)| {
            let mut tiles = map
                .cells
                .iter()
                .map(|&cell| (cell == Cell::Nature).then_some((Hue::Grey, 0.4)))
                .collect_vec();
            self.zones.iter().for_each(|zone| tiles[zone.cell] = Some(tile(zone)));
            tiles.chunks(map.width).map(<[_]>::to_vec).collect()
        };
        let built = |zone: &Zone| {
            let most = self.population(zone.sector, self.top_step(zone.sector)).max(1);
            let full = f64::from(self.population(zone.sector, zone.step)) / f64::from(most);
            if zone.civic { (Hue::Pink, 1.0) } else { (ZONE_HUES[zone.sector as usize], full) }
        };
        let worth = |zone: &Zone| {
            (Hue::Violet, f64::from(zone.site.value) / f64::from(self.settings.land.most_value))
        };
        let nature = || (Hue::Grey, "legend-nature".into());
        let sectors = ZONE_HUES.into_iter().zip(Sector::ALL.map(Sector::name));
        let legend = sectors.chain([(Hue::Pink, "legend-civic".into()), nature()]).collect();
        let worth_legend = vec![(Hue::Violet, "metric-land_value".into()), nature()];
        let maps = [
            TileMap {
                title: "map-zones".into(),
                about: "about-map-zones".into(),
                legend,
                rows: rows(&built),
            },
            TileMap {
                title: "map-land".into(),
                about: "about-map-land".into(),
                legend: worth_legend,
                rows: rows(&worth),
            },
        ];
        maps.into_iter().filter(|_| !self.zones.is_empty()).collect()
    }
}
