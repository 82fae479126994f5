//! Draws a player in proportion to activity in constant time, by Walker's alias method.

use crate::luck::{Stream, scaled};

#[derive(Clone, Copy)]
struct Column {
    /// The share of this column that belongs to its own player. The rest is the alias's.
    own: f32,
    alias: u32,
}

#[derive(Default)]
pub(super) struct Sampler {
    columns: Vec<Column>,
    total: f64,
}

impl Sampler {
    /// Takes a weight for each player, none negative.
    pub(super) fn fill(&mut self, weights: impl Iterator<Item = f32>) {
        self.columns.clear();
        self.columns.extend(weights.zip(0..).map(|(own, alias)| Column { own, alias }));
        self.total = self.columns.iter().map(|column| f64::from(column.own)).sum();
        if self.total > 0.0 {
            self.level();
        }
    }

    /// Tops up each short column from a tall one. Two cursors sweep the table, so there are no
    /// work lists to double its memory.
    fn level(&mut self) {
        let columns = &mut self.columns;
        let scale = columns.len() as f64 / self.total;
        columns.iter_mut().for_each(|column| column.own = (f64::from(column.own) * scale) as f32);
        let next_tall = |columns: &[Column], from| (from..columns.len()).find(|&at| columns[at].own > 1.0);
        let Some(mut tall) = next_tall(columns, 0) else { return };
        let mut height = f64::from(columns[tall].own);
        for short in 0..columns.len() {
            if columns[short].own >= 1.0 || columns[short].alias != short as u32 {
                continue;
            }
            columns[short].alias = tall as u32;
            height -= 1.0 - f64::from(columns[short].own);
            // A tall column that has become short is topped up from the next.
            while height < 1.0
                && let Some(next) = next_tall(columns, tall + 1)
            {
                columns[tall] = Column { own: height as f32, alias: next as u32 };
                height += f64::from(columns[next].own) - 1.0;
                tall = next;
            }
        }
    }

    /// The sum of the weights. Nothing can be drawn unless it is positive.
    pub(super) fn total(&self) -> f64 {
        self.total
    }

    #[inline]
    pub(super) fn draw(&self, stream: &mut Stream) -> u32 {
        self.at(stream.bits())
    }

    /// The rolls come first, so that little stands between one read of the table and the next.
    pub(super) fn draw_many(&self, players: &mut [u32], stream: &mut Stream) {
        let mut rolls = [0; 256];
        for players in players.chunks_mut(rolls.len()) {
            stream.fill(&mut rolls[..players.len()], Stream::bits);
            players.iter_mut().zip(&rolls).for_each(|(player, &roll)| *player = self.at(roll));
        }
    }

    /// The player whom these random bits draw.
    #[inline]
    fn at(&self, roll: u64) -> u32 {
        let (index, rest) = scaled(roll, self.columns.len());
        let column = self.columns[index];
        let own = ((rest >> 8) as f32) < column.own * (1 << 24) as f32;
        std::hint::select_unpredictable(own, index as u32, column.alias)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::luck::Purpose;

    #[test]
    fn each_players_part_of_the_table_is_their_weight() {
        let mut stream = Stream::new(1, Purpose::Skills);
        for count in [1, 2, 3, 10, 1000] {
            let weight = |at| if at % 7 == 2 { 0.0 } else { stream.uniform().powi(6) as f32 + 1e-6 };
            let weights: Vec<f32> = (0..count).map(weight).collect();
            let mut sampler = Sampler::default();
            sampler.fill(weights.iter().copied());
            let mut parts = vec![0.0; count];
            for (player, column) in sampler.columns.iter().enumerate() {
                parts[player] += f64::from(column.own.min(1.0));
                parts[column.alias as usize] += f64::from(1.0 - column.own.min(1.0));
            }
            for (part, weight) in parts.into_iter().zip(weights) {
                assert!((part - f64::from(weight) * count as f64 / sampler.total()).abs() < 1e-4);
            }
        }
    }
}
