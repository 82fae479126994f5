//! Who wants to play on a day, and how many times.

use super::sampler::Sampler;
use super::settings::Settings;
use super::world::World;

pub(super) struct Demand {
    pub(super) sampler: Sampler,
    /// The first day's total activity, which is worth `games` for each player.
    usual_total: f64,
    /// The part of a match, or of an arrival, that earlier days have left over.
    owed: f64,
}

impl Demand {
    pub(super) fn new(world: &World<'_>) -> Self {
        let activities =
            world.accounts().iter().map(|player| f64::from(world.settings.activity.of(player.skill)));
        Self { sampler: Sampler::default(), usual_total: activities.sum(), owed: 0.0 }
    }

    /// How many times today someone is drawn by activity, if each draw fills this many seats.
    pub(super) fn draws(&mut self, world: &World<'_>, day: u16, seats_a_draw: f64) -> usize {
        let Settings { basics, behaviour, .. } = world.settings;
        if day == 0 || behaviour.changes_activity() || world.settings.population_changes() {
            self.sampler.fill(world.activities(self.usual_total / f64::from(basics.players)));
        }
        let usual = f64::from(basics.players) * f64::from(basics.games) / f64::from(basics.days);
        self.owed += usual / seats_a_draw * (self.sampler.total() / self.usual_total);
        let draws = self.owed.round();
        self.owed -= draws;
        if self.sampler.total() > 0.0 { draws as usize } else { 0 }
    }
}
