//! City-wide demand. Each valve adds up how far its sector's projected size is from its real one.
//!
//! The arithmetic is in single precision and in this order because the original's is: any other
//! way shifts some results by one.

use super::sector::{BySector, Sector};
use super::settings::Valves;

/// Workers, commercial jobs and industrial jobs.
pub(super) type Sizes = BySector<f32>;

impl Valves {
    /// What one update adds to each valve. `earlier` is the lagged census.
    pub(super) fn changes(&self, now: Sizes, earlier: Sizes, tax: u8) -> BySector<i32> {
        let ([workers, commerce, industry], [past_workers, past_commerce, past_industry]) =
            (now.0, earlier.0);
        let jobs = past_commerce + past_industry;
        let employment = if workers > 0.0 { jobs / workers } else { 1.0 };
        let labour = if jobs > 0.0 { (past_workers / jobs).min(self.most_labour as f32) } else { 1.0 };
        let projected = BySector([
            (workers + workers * (employment - 1.0)) + self.birth_rate as f32 * workers,
            (((workers + commerce) + industry) / self.market_divisor as f32) * labour,
            ((industry * labour) * self.export as f32).max(self.least_industry as f32),
        ]);
        let tax_effect =
            self.tax_table[usize::from(tax + self.tax_shift).min(self.tax_table.len() - 1)] as f32;
        BySector::from_fn(|sector| {
            let ratio = match sector {
                _ if now[sector] > 0.0 => projected[sector] / now[sector],
                Sector::Residential => self.empty_ratio as f32,
                _ => projected[sector],
            };
            ((ratio.min(self.most_ratio as f32) - 1.0) * self.gain as f32 + tax_effect) as i32
        })
    }

    /// The valves after a change. A capped one cannot be positive.
    pub(super) fn moved(
        &self,
        valves: BySector<i32>,
        changes: BySector<i32>,
        capped: BySector<bool>,
    ) -> BySector<i32> {
        BySector::from_fn(|sector| {
            let limit = self.limits[sector];
            (valves[sector] + changes[sector]).clamp(-limit, if capped[sector] { 0 } else { limit })
        })
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::super::settings::{Engine, Settings};
    use super::*;

    fn valves(difficulty: i32) -> Valves {
        Settings::with(Engine::Classic, &[("difficulty", ["easy", "medium", "hard"][difficulty as usize])])
            .valves
    }

    #[test]
    fn an_empty_city_moves_as_the_original_does_in_single_precision() {
        assert_eq!(valves(0).changes(Sizes::default(), Sizes::default(), 7).0, [179, -600, 600]);
    }

    #[test]
    fn every_recorded_update_of_the_original_engine_matches() {
        let Ok(folder) = std::env::var("EVENMATCH_REFERENCE_DATA") else {
            // Written past the test harness, which would hide it.
            return writeln!(
                std::io::stderr(),
                "SKIPPED: valves.csv, since EVENMATCH_REFERENCE_DATA is not set"
            )
            .unwrap();
        };
        let file = std::fs::read_to_string(format!("{folder}/valves.csv")).unwrap();
        let rows: Vec<_> = file.lines().skip(1).collect();
        assert_eq!(rows.len(), 300);
        for row in rows {
            let cells: Vec<i32> = row.split(',').skip(2).map(|cell| cell.parse().unwrap()).collect();
            let three = |from: usize| BySector([cells[from], cells[from + 1], cells[from + 2]]);
            let (rules, mut now) = (valves(cells[0]), BySector(three(2).0.map(|size| size as f32)));
            now[Sector::Residential] /= 8.0;
            let changes = rules.changes(now, BySector(three(5).0.map(|size| size as f32)), cells[1] as u8);
            let capped = BySector(three(11).0.map(|flag| flag == 1));
            assert_eq!(rules.moved(three(8), changes, capped), three(14), "{row}");
        }
    }
}
