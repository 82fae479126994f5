//! The spreadsheet version: the valves alone, on live levels, with no map and no lag.

use super::events::{self, Action};
use super::measures::Week;
use super::sector::{BySector, Sector};
use super::settings::{Growth, Settings};
use super::valves::Sizes;
use crate::luck::{Purpose, Stream};

pub(super) fn run(settings: &Settings, seed: u64) -> Vec<Week> {
    let Settings { simple: rules, dice, .. } = settings;
    let mut stream = Stream::new(seed, Purpose::Zones);
    let (mut levels, mut valves) = (rules.start, BySector::default());
    let (mut tax, mut cash) = (settings.basics.tax, settings.money.funds);
    let turn = |turn| {
        let mut slumped = false;
        for action in events::due(&settings.events, turn) {
            match action {
                Action::Tax(rate) => tax = rate,
                Action::Fire(share, sectors) => {
                    let burnt =
                        |own| if sectors[own] { (f64::from(levels[own]) * share).round() as i32 } else { 0 };
                    levels = BySector::from_fn(|own| levels[own] - burnt(own));
                }
                Action::Slump => {
                    events::slumping(valves)
                        .into_iter()
                        .for_each(|own| levels[own] = (levels[own] - 1).max(0));
                    slumped = true;
                }
                // There is no map to extend, and no cap.
                Action::Zone(_) | Action::Lift(_) => {}
            }
        }
        valves = settings.valves.moved(valves, changes(settings, levels, tax), BySector::default());
        // Of equal valves, homes come first and industry last.
        let highest = Sector::ALL.into_iter().rev().max_by_key(|&own| valves[own]);
        let chances = BySector::from_fn(|own| match rules.growth {
            _ if slumped => 0.0,
            Growth::Rule => f64::from(highest == Some(own)),
            Growth::Dice => dice.ungated(valves[own] + rules.local[own]),
        });
        let rolls = if rules.growth == Growth::Dice { rules.rolls } else { 1 };
        for own in Sector::ALL {
            levels[own] += (0..rolls).filter(|_| stream.happens(chances[own])).count() as i32;
        }
        let sizes = BySector(levels.0.map(f64::from));
        let people: f64 = sizes.0.iter().sum();
        let land_value =
            rules.land_value * (1.0 - rules.pollution * sizes[Sector::Industrial] / people.max(1.0));
        let revenue = f64::from(tax) / 100.0 * people * land_value;
        cash += revenue;
        Week { raw: levels, sizes, people, valves, chances, land_value, revenue, cash }
    };
    (1..=settings.basics.weeks).map(turn).collect()
}

/// What a turn at these levels adds to each valve.
pub(super) fn changes(settings: &Settings, levels: BySector<i32>, tax: u8) -> BySector<i32> {
    let sizes: Sizes = BySector(levels.0.map(|level| level as f32));
    settings.valves.changes(sizes, sizes, tax)
}
