//! Promotion and demotion between named tiers.

use super::settings::Tiers;

/// A player's tier, and where they stand in the rules that guard it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Badge {
    pub(super) tier: u8,
    /// Games left without demotion.
    shield: u8,
    /// Wins and losses in a promotion series.
    series: Option<(u8, u8)>,
}

pub(super) struct Ranks<'a> {
    rules: &'a Tiers,
}

impl<'a> Ranks<'a> {
    pub(super) fn new(rules: &'a Tiers) -> Self {
        Self { rules }
    }

    /// The tier that these points earn, with no protection. The first also takes everyone below it.
    pub(super) fn place(&self, points: f64) -> Badge {
        let tier = self.rules.from.partition_point(|&floor| floor <= points).saturating_sub(1);
        Badge { tier: tier as u8, ..Badge::default() }
    }

    /// The points still needed for the next tier, if there is one.
    pub(super) fn to_next(&self, badge: Badge, points: f64) -> Option<f64> {
        Some(self.rules.from.get(usize::from(badge.tier) + 1)? - points)
    }

    pub(super) fn after_game(&self, badge: Badge, points: f64, won: bool) -> Badge {
        let earned = self.place(points);
        let promoted = |tier| Badge { tier, shield: self.rules.shield_games, series: None };
        let unchanged = Badge { shield: badge.shield.saturating_sub(1), series: None, ..badge };
        let needed = self.rules.promotion_wins;
        if let Some((wins, losses)) = badge.series {
            let (wins, losses) = (wins + u8::from(won), losses + u8::from(!won));
            if wins == needed {
                promoted(earned.tier.max(badge.tier + 1))
            } else {
                Badge { series: (losses < needed).then_some((wins, losses)), ..unchanged }
            }
        } else if earned.tier > badge.tier {
            if needed == 0 { promoted(earned.tier) } else { Badge { series: Some((0, 0)), ..unchanged } }
        } else if badge.shield == 0 && self.place(points + self.rules.demotion_margin).tier < badge.tier {
            earned
        } else {
            unchanged
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain() -> Tiers {
        Tiers {
            from: vec![0.0, 100.0],
            names: String::new(),
            promotion_wins: 0,
            shield_games: 0,
            demotion_margin: 0.0,
        }
    }

    fn tiers_held(rules: Tiers, games: &[(f64, bool)]) -> Vec<u8> {
        let ranks = Ranks::new(&rules);
        let mut badge = ranks.place(90.0);
        let held = games.iter().map(|&(points, won)| {
            badge = ranks.after_game(badge, points, won);
            badge.tier
        });
        held.collect()
    }

    #[test]
    fn a_series_a_shield_and_a_margin_each_delay_a_change() {
        let fall = [(110.0, true), (90.0, false), (70.0, false), (50.0, false)];
        assert_eq!(tiers_held(plain(), &fall), [1, 0, 0, 0]);
        assert_eq!(tiers_held(Tiers { shield_games: 2, ..plain() }, &fall), [1, 1, 1, 0]);
        assert_eq!(tiers_held(Tiers { demotion_margin: 20.0, ..plain() }, &fall), [1, 1, 0, 0]);
        let series = Tiers { promotion_wins: 2, ..plain() };
        assert_eq!(tiers_held(series.clone(), &fall), [0, 0, 0, 0]);
        let climb = [(110.0, true), (130.0, true), (110.0, false), (130.0, true)];
        assert_eq!(tiers_held(series, &climb), [0, 0, 0, 1]);
    }
}
