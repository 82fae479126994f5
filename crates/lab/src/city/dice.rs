//! From a zone's score to its chances of growth and decline.

use super::settings::Dice;

const SIDES: i32 = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Roll {
    Up,
    Down,
    Stay,
}

impl Dice {
    /// One evaluation, from two draws. The second counts only if the first fails.
    #[inline]
    pub(super) fn roll(&self, score: i32, [first, second]: [u16; 2]) -> Roll {
        let [up, down] = self.sides(score);
        if i32::from(first) < up {
            Roll::Up
        } else if i32::from(second) < down {
            Roll::Down
        } else {
            Roll::Stay
        }
    }

    /// The chances that an evaluation ends in growth and in decline.
    pub(super) fn chances(&self, score: i32) -> [f64; 2] {
        let [up, down] = self.sides(score).map(share);
        [up, (1.0 - up) * down]
    }

    /// The chance of growth with no gate, as the spreadsheet version has it.
    pub(super) fn ungated(&self, score: i32) -> f64 {
        share(self.base + score)
    }

    #[inline]
    fn sides(&self, score: i32) -> [i32; 2] {
        let up = if score > -self.gate { self.base + score } else { 0 };
        [up, if score < self.gate { self.base - 1 - score } else { 0 }]
    }
}

fn share(sides: i32) -> f64 {
    f64::from(sides.clamp(0, SIDES)) / f64::from(SIDES)
}

#[cfg(test)]
mod tests {
    use super::super::settings::{Engine, Settings};
    use super::*;

    #[test]
    fn the_chances_are_those_of_the_published_table_and_of_the_rolls() {
        let dice = Settings::with(Engine::Classic, &[]).dice;
        let table = [
            (-5000, 0.0, 17.38),
            (-1564, 0.0, 12.13),
            (-1500, 0.0, 12.03),
            (-500, 0.0, 10.51),
            (-350, 0.0, 10.28),
            (-349, 9.21, 9.33),
            (0, 9.75, 8.80),
            (349, 10.28, 8.27),
            (350, 10.28, 0.0),
            (1500, 12.04, 0.0),
            (1564, 12.13, 0.0),
            (5000, 17.38, 0.0),
        ];
        let percent = |chance: f64| (chance * 1e4).round() / 100.0;
        for (score, up, down) in table {
            assert_eq!(dice.chances(score).map(percent), [up, down], "{score}");
            let share_of = |roll, draws: fn(u16) -> [u16; 2]| {
                share((0..=u16::MAX).filter(|&draw| dice.roll(score, draws(draw)) == roll).count() as i32)
            };
            let rolled_up = share_of(Roll::Up, |draw| [draw, 0]);
            let rolled_down = (1.0 - rolled_up) * share_of(Roll::Down, |draw| [u16::MAX, draw]);
            assert_eq!([rolled_up, rolled_down], dice.chances(score));
        }
        assert_eq!([-5000, -1564, -1500].map(|score| percent(dice.ungated(score))), [2.12, 7.36, 7.46]);
    }
}
