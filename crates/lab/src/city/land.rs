//! Pollution and land value, on a grid of patches of two tiles by two.
//!
//! A map cell is four patches. Its zone takes three tiles by three from its corner, and the rest
//! is road.

use super::map::{Cell, Map};
use super::settings::Land;

/// The most of pollution or of nature that a patch holds.
const FULL: i32 = 255;
const TILES_A_CELL: i32 = 16;
/// The patches of a cell, each with the tiles of the zone that lie in it.
const PATCHES: [([usize; 2], i32); 4] = [([0, 0], 4), ([1, 0], 2), ([0, 1], 2), ([1, 1], 1)];

/// Values with a border of zeros, so that every one has four neighbours.
#[derive(Clone)]
struct Grid {
    stride: usize,
    values: Vec<i32>,
}

impl Grid {
    fn new(width: usize, height: usize) -> Self {
        Self { stride: width + 2, values: vec![0; (width + 2) * (height + 2)] }
    }

    fn at(&self, [x, y]: [usize; 2]) -> usize {
        (y + 1) * self.stride + x + 1
    }

    /// A quarter of each value and of its four neighbours, as the original has it.
    fn blurred(&self) -> Self {
        let (stride, mut blurred) = (self.stride, vec![0; self.values.len()]);
        let rows =
            blurred[stride..].chunks_exact_mut(stride).zip(self.values.windows(3 * stride).step_by(stride));
        for (out, three) in rows {
            let (above, row, below) =
                (&three[1..stride], &three[stride..2 * stride], &three[2 * stride + 1..]);
            for (((out, row), above), below) in out[1..].iter_mut().zip(row.windows(3)).zip(above).zip(below)
            {
                *out = ((row[0] + row[1] + row[2] + above + below) >> 2).min(FULL);
            }
        }
        Self { stride, values: blurred }
    }
}

/// What a zone's place means for it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Site {
    pub(super) value: i32,
    pub(super) pollution: i32,
    /// From the middle of the city, for the block of eight tiles by eight that it is in.
    pub(super) distance: i32,
    /// Over its four patches.
    pub(super) total_value: i32,
}

pub(super) struct Terrain<'a> {
    rules: &'a Land,
    map: &'a Map,
    nature: Grid,
    pollution: Grid,
    /// The mean tile of all zones.
    centre: [i32; 2],
}

impl<'a> Terrain<'a> {
    pub(super) fn new(rules: &'a Land, map: &'a Map) -> Self {
        let (width, height) = (map.width, map.cells.len() / map.width);
        let mut nature = Grid::new(width, height);
        for (cell, _) in map.cells.iter().enumerate().filter(|(_, cell)| **cell == Cell::Nature) {
            let at = nature.at(map.place(cell));
            nature.values[at] = (rules.nature * TILES_A_CELL).min(FULL);
        }
        Self {
            rules,
            map,
            nature: nature.blurred(),
            pollution: Grid::new(2 * width, 2 * height),
            centre: [0; 2],
        }
    }

    pub(super) fn centre_on(&mut self, cells: impl ExactSizeIterator<Item = usize>) {
        let count = cells.len().max(1);
        let sum = cells.map(|cell| self.map.place(cell)).fold([0; 2], |[x, y], own| [x + own[0], y + own[1]]);
        self.centre = sum.map(|sum| (4 * sum / count + 1) as i32);
    }

    pub(super) fn pollute(&mut self, factories: impl Iterator<Item = usize>) {
        self.pollution.values.fill(0);
        for [x, y] in factories.map(|cell| self.map.place(cell)) {
            for ([across, down], tiles) in PATCHES {
                let at = self.pollution.at([2 * x + across, 2 * y + down]);
                self.pollution.values[at] = (tiles * self.rules.industry_pollution).min(FULL);
            }
        }
        self.pollution = self.pollution.blurred().blurred();
    }

    /// The pollution at the middle of a cell's zone.
    pub(super) fn pollution(&self, cell: usize) -> i32 {
        self.pollution.values[self.pollution.at(self.map.place(cell).map(|at| 2 * at))]
    }

    pub(super) fn site(&self, cell: usize) -> Site {
        let ([x, y], rules) = (self.map.place(cell), self.rules);
        let nature = self.nature.values[self.nature.at([x, y])];
        let values = PATCHES.map(|([across, down], _)| {
            let patch = [2 * x + across, 2 * y + down];
            let nearness = rules.slope * (rules.reach - self.distance(patch.map(|at| 2 * at)));
            (nearness + nature - self.pollution.values[self.pollution.at(patch)]).clamp(1, rules.most_value)
        });
        Site {
            value: values[0],
            pollution: self.pollution(cell),
            distance: self.distance([x, y].map(|at| at / 2 * 8)),
            total_value: values.iter().sum(),
        }
    }

    fn distance(&self, [x, y]: [usize; 2]) -> i32 {
        (((x as i32 - self.centre[0]).abs() + (y as i32 - self.centre[1]).abs()) / 2)
            .min(self.rules.most_distance)
    }
}

#[test]
fn land_is_worth_more_near_the_centre_and_by_water_and_less_by_industry() {
    let settings = super::Settings::with(super::Engine::Classic, &[("map", "RRRRRRR~")]);
    let mut terrain = Terrain::new(&settings.land, &settings.map);
    terrain.centre_on(0..7);
    // The centre is tile (13, 1). The water's 240 blurs to 60 beside it.
    assert_eq!(
        [0, 3, 6].map(|cell| terrain.site(cell).value),
        [4 * (34 - 7), 4 * (34 - 1), 4 * (34 - 6) + 60]
    );
    terrain.pollute([3].into_iter());
    // Patches of 200, 100, 100 and 50 blur to 100, 87, 87 and 62, with 50 to the left.
    assert_eq!(terrain.pollution(3), (100 + 87 + 87 + 50) / 4);
    assert_eq!(terrain.site(3).value, 4 * (34 - 1) - terrain.pollution(3));
}
