//! Summaries that the models share. Each is NaN where it has nothing to go on.

use itertools::Itertools;

/// A running mean.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mean {
    pub(crate) sum: f64,
    pub(crate) count: f64,
}

impl Mean {
    #[inline]
    pub(crate) fn add(&mut self, value: impl Into<f64>) {
        self.sum += value.into();
        self.count += 1.0;
    }

    pub(crate) fn merge(&mut self, other: Self) {
        self.sum += other.sum;
        self.count += other.count;
    }

    pub(crate) fn get(self) -> f64 {
        self.sum / self.count
    }
}

/// The mean of numbers, or the share of conditions that hold.
pub(crate) fn mean(values: impl IntoIterator<Item = impl Into<f64>>) -> f64 {
    let mut mean = Mean::default();
    values.into_iter().for_each(|value| mean.add(value));
    mean.get()
}

/// Running sums of pairs, for their correlation and their line of best fit.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pairs {
    pub(crate) count: f64,
    x: f64,
    y: f64,
    xx: f64,
    yy: f64,
    xy: f64,
}

impl FromIterator<(f64, f64)> for Pairs {
    fn from_iter<I: IntoIterator<Item = (f64, f64)>>(pairs: I) -> Self {
        let mut sums = Self::default();
        pairs.into_iter().for_each(|(x, y)| sums.add(x, y));
        sums
    }
}

impl Pairs {
    pub(crate) fn of_sums([count, x, xx]: [f64; 3], [y, yy, xy]: [f64; 3]) -> Self {
        Self { count, x, y, xx, yy, xy }
    }

    #[inline]
    pub(crate) fn add(&mut self, x: f64, y: f64) {
        (self.count, self.x, self.y) = (self.count + 1.0, self.x + x, self.y + y);
        (self.xx, self.yy, self.xy) = (self.xx + x * x, self.yy + y * y, self.xy + x * y);
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        let sums = [&mut self.count, &mut self.x, &mut self.y, &mut self.xx, &mut self.yy, &mut self.xy];
        for (sum, more) in sums.into_iter().zip([other.count, other.x, other.y, other.xx, other.yy, other.xy])
        {
            *sum += more;
        }
    }

    pub(crate) fn correlation(&self) -> f64 {
        let [xx, yy, xy] = self.about_means();
        // What is left of a constant is only rounding.
        if xx <= 1e-12 * self.xx || yy <= 1e-12 * self.yy { f64::NAN } else { xy / (xx * yy).sqrt() }
    }

    /// The `y` that the line of best fit has at this `x`.
    pub(crate) fn predict(&self, x: f64) -> f64 {
        let [xx, _, xy] = self.about_means();
        self.y / self.count + xy / xx * (x - self.x / self.count)
    }

    fn about_means(&self) -> [f64; 3] {
        let Self { count, x, y, xx, yy, xy } = *self;
        [xx - x * x / count, yy - y * y / count, xy - x * y / count]
    }
}

/// The round width, 1, 2 or 5 times a power of ten, that cuts a span into at most about `bins`.
pub(crate) fn round_width(span: f64, bins: f64) -> f64 {
    let least = (span / bins).max(1e-6);
    let power = libm::pow(10.0, libm::floor(libm::log10(least)));
    [1.0, 2.0, 5.0, 10.0].into_iter().map(|step| step * power).find(|&width| width >= least).unwrap_or(least)
}

/// Groups `(x, y)` pairs into bins of `x`, and gives each bin's middle with the mean of its `y`.
pub(crate) fn binned(pairs: impl Iterator<Item = (f64, f64)> + Clone, width: f64) -> Vec<(f64, Mean)> {
    const MOST_BINS: usize = 2000;
    let bin = |x: f64| (x / width).floor() as i64;
    let Some((first, last)) = pairs.clone().map(|(x, _)| bin(x)).minmax().into_option() else {
        return Vec::new();
    };
    let mut bins = vec![Mean::default(); (last.abs_diff(first) as usize).min(MOST_BINS) + 1];
    let last = bins.len() - 1;
    pairs.for_each(|(x, y)| bins[(bin(x).abs_diff(first) as usize).min(last)].add(y));
    (first..).map(|index| (index as f64 + 0.5) * width).zip(bins).collect()
}

/// The share of the values in each bin.
pub(crate) fn histogram(values: impl Iterator<Item = f64> + Clone, width: f64) -> Vec<(f64, f64)> {
    let bins = binned(values.map(|value| (value, 0.0)), width);
    let total: f64 = bins.iter().map(|(_, bin)| bin.count).sum();
    bins.into_iter().map(|(middle, bin)| (middle, bin.count / total)).collect()
}

/// The least index at or below which half of all counts lie.
pub(crate) fn median_index(counts: &[u64]) -> Option<usize> {
    let (total, mut seen) = (counts.iter().sum::<u64>(), 0);
    counts.iter().position(|count| {
        seen += count;
        total > 0 && 2 * seen >= total
    })
}
