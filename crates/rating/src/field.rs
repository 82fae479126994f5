//! A team against everyone else in its match, without the cost of every pair in a large field.

use crate::forecast::Contender;

/// Up to this many teams, each is met on its own. With more, the error in an expected score
/// stays below one part in this many.
const GROUPS: usize = 256;

/// Each team's mean chance against the others.
pub(crate) fn expected_scores(teams: &[Contender]) -> Vec<f64> {
    if let [first, second] = *teams {
        return vec![first.chance_against(second), second.chance_against(first)];
    }
    let mut sorted = teams.to_vec();
    sorted.sort_by(|a, b| a.strength.total_cmp(&b.strength).then(a.noise.total_cmp(&b.noise)));
    let groups: Vec<_> = sorted.chunks(teams.len().div_ceil(GROUPS)).map(pool).collect();
    let expected = |team: &Contender| {
        let beaten: f64 = groups.iter().map(|&(size, group)| size * team.chance_against(group)).sum();
        // One of the field is the team itself, at even odds.
        ((beaten - 0.5) / (teams.len() - 1) as f64).clamp(0.0, 1.0)
    };
    teams.iter().map(expected).collect()
}

fn pool(teams: &[Contender]) -> (f64, Contender) {
    let size = teams.len() as f64;
    let strength = teams.iter().map(|team| team.strength).sum::<f64>() / size;
    let noise = teams.iter().map(|team| team.noise).sum::<f64>() / size;
    (size, Contender { strength, noise })
}
