//! How close two teams' totals can still come, given the players who are yet to be seated.

use itertools::Itertools;

/// Past this many leads for one point in the order, only the least and the greatest are kept.
const MAX_LEADS: usize = 1 << 14;

/// What the players from each point on can add to blue's lead, for each number of them on blue.
pub(super) struct Reach {
    /// Each list rises.
    leads: Vec<Vec<Vec<i64>>>,
    /// From this point on the lists are whole, and before it they have just their ends.
    whole_from: usize,
}

impl Reach {
    /// `strengths` has all that each player may have, and `weights` what multiplies blue's and red's total.
    pub(super) fn new(strengths: &[Vec<i64>], weights: [i64; 2]) -> Self {
        let mut leads = vec![vec![vec![0]]];
        let mut whole_from = strengths.len();
        for (position, options) in strengths.iter().enumerate().rev() {
            let later = &leads[leads.len() - 1];
            let is_whole = whole_from == position + 1
                && later.iter().map(Vec::len).sum::<usize>() * options.len() <= MAX_LEADS;
            let with_blues = |blues: usize| {
                let on_blue = blues.checked_sub(1).map(|others| (&later[others], weights[0]));
                let on_red = later.get(blues).map(|rest| (rest, -weights[1]));
                let runs = on_blue.into_iter().chain(on_red).cartesian_product(options);
                let runs = runs
                    .map(|((rest, weight), strength)| rest.iter().map(move |lead| lead + weight * strength));
                if is_whole {
                    runs.kmerge().dedup().collect()
                } else {
                    runs.flatten()
                        .minmax()
                        .into_option()
                        .map_or_else(Vec::new, |ends| <[i64; 2]>::from(ends).to_vec())
                }
            };
            leads.push((0..=later.len()).map(with_blues).collect());
            whole_from -= usize::from(is_whole);
        }
        leads.reverse();
        Self { leads, whole_from }
    }

    /// The least gap, if blue leads by `lead` and gets `blues` of the players from `position` on.
    #[inline]
    pub(super) fn least_gap(&self, position: usize, blues: usize, lead: i64) -> i64 {
        let leads = &self.leads[position][blues];
        let above = leads.partition_point(|&rest| lead + rest < 0);
        let is_between = 0 < above && above < leads.len();
        if is_between && position < self.whole_from {
            return 0;
        }
        let nearest = &leads[above.saturating_sub(1)..leads.len().min(above + 1)];
        nearest.iter().map(|rest| (lead + rest).abs()).min().unwrap_or(0)
    }
}
