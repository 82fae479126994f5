//! One game: its result, and what it does to those who play it.

use itertools::Itertools;

use super::player::Kind;
use super::settings::Settings;
use super::truth::EXPERT_BAND;
use super::world::World;

/// How much of a player's sense of closeness the latest game makes up.
const RECENCY: f32 = 0.1;

/// A team in the game that is being played.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Side {
    /// What parties and roles add to its mean skill.
    pub(super) edge: f64,
    /// The mean true skill, with any advantage.
    strength: f64,
    experts: u32,
    /// The share of its players who have the character under study.
    picks: f64,
    /// How many teams finished ahead.
    rank: u32,
}

impl Side {
    /// From 0 for last to 1 for first.
    #[inline]
    pub(super) fn score(&self, teams: usize) -> f64 {
        1.0 - f64::from(self.rank) / (teams - 1) as f64
    }
}

/// What a game was like for one team.
#[derive(Clone, Copy)]
pub(super) struct Experience {
    /// From 0 for last to 1 for first.
    pub(super) score: f64,
    pub(super) lopsided: bool,
    pub(super) close: bool,
    pub(super) met_expert: bool,
    underdog: bool,
}

impl World<'_> {
    /// Plays seats that are in the order of their teams. `roll` decides a game of two. Gives the favourite's true chance.
    pub(super) fn play(&mut self, seats: &[u32], sides: &mut [Side], roll: f64) -> f64 {
        self.play_inlined(seats, sides, roll)
    }

    #[inline(always)]
    pub(super) fn play_inlined(&mut self, seats: &[u32], sides: &mut [Side], roll: f64) -> f64 {
        let Settings { skill, factor, measure, cheats, .. } = self.settings;
        let (size, teams) = (seats.len() / sides.len(), sides.len());
        for (side, team) in sides.iter_mut().zip(seats.chunks_exact(size)) {
            let players = || team.iter().map(|&id| &self.players[id as usize]);
            side.strength =
                players().map(|player| f64::from(player.skill)).sum::<f64>() / size as f64 + side.edge;
            side.experts = players().map(|player| u32::from(player.band >= EXPERT_BAND)).sum();
        }
        if factor.on {
            self.add_factors(seats, sides);
        }
        let [best, next] = sides.iter().fold([f64::MIN; 2], |[best, next], own| {
            [best.max(own.strength), next.max(own.strength.min(best))]
        });
        let favourite = skill.chance(best - next);
        if let [first, second] = sides {
            let first_wins =
                roll < if first.strength >= second.strength { favourite } else { 1.0 - favourite };
            (first.rank, second.rank) = (u32::from(!first_wins), u32::from(first_wins));
        } else {
            self.rank_field(sides);
        }
        if cheats.traders > 0.0 {
            self.throw(seats, sides);
        }
        if factor.on {
            let expected = self.ratings.chance(&self.players, seats);
            self.tally.weigh_factors([1.0, sides[0].picks - sides[1].picks], expected, sides[0].rank == 0);
        }

        let experts: u32 = sides.iter().map(|side| side.experts).sum();
        let experience = |side: &Side| Experience {
            score: side.score(teams),
            lopsided: favourite >= measure.lopsided,
            close: favourite <= measure.close,
            met_expert: experts > side.experts,
            underdog: side.strength < best,
        };
        for (side, team) in sides.iter().zip(seats.chunks_exact(size)) {
            team.iter().for_each(|&id| self.before_rating(id, experience(side)));
        }
        self.ratings.record(&mut self.players, seats, sides.iter().map(|side| side.rank));
        for (side, team) in sides.iter().zip(seats.chunks_exact(size)) {
            team.iter().for_each(|&id| self.after_rating(id, experience(side)));
        }
        favourite
    }

    fn add_factors(&mut self, seats: &[u32], sides: &mut [Side]) {
        let factor = &self.settings.factor;
        for (side, team) in sides.iter_mut().zip(seats.chunks_exact(seats.len() / 2)) {
            let picks = team.iter().filter(|&&id| {
                let keeps_to_usual = self.conduct.happens(factor.loyalty);
                if keeps_to_usual {
                    self.players[id as usize].usual_pick
                } else {
                    self.conduct.happens(factor.picked)
                }
            });
            side.picks = picks.count() as f64 / team.len() as f64;
            side.strength += factor.character * side.picks;
        }
        sides[0].strength += factor.side;
    }

    /// With Gumbel noise, any two teams of the field finish in the order of the logistic curve.
    fn rank_field(&mut self, sides: &mut [Side]) {
        let scale = self.settings.skill.points_per_logit();
        let shown =
            sides.iter().map(|side| side.strength - scale * libm::log(-libm::log(self.results.uniform())));
        let order = shown.enumerate().sorted_by(|a, b| b.1.total_cmp(&a.1));
        (0..).zip(order).for_each(|(rank, (team, _))| sides[team].rank = rank);
    }

    /// An accomplice who meets their trader makes sure to finish behind.
    fn throw(&self, seats: &[u32], sides: &mut [Side]) {
        let size = seats.len() / sides.len();
        for (seat, &id) in
            seats.iter().enumerate().filter(|(_, id)| self.players[**id as usize].kind == Kind::Trader)
        {
            if let Some(other) = seats.iter().position(|&other| other == id + 1) {
                let ranks = [sides[seat / size].rank, sides[other / size].rank];
                (sides[seat / size].rank, sides[other / size].rank) =
                    (ranks[0].min(ranks[1]), ranks[0].max(ranks[1]));
            }
        }
    }

    #[inline(always)]
    fn before_rating(&mut self, id: u32, experience: Experience) {
        let (settings, player) = (self.settings, &mut self.players[id as usize]);
        if player.kind != Kind::StandIn {
            self.tally.count_game(settings, player, experience);
            if let Some(visible) = &settings.visible {
                let is_first_account = id as usize == self.stand_ins;
                self.tally.visible.move_points(settings, visible, player, experience.score, is_first_account);
            }
        }
    }

    #[inline(always)]
    fn after_rating(&mut self, id: u32, experience: Experience) {
        let Settings { skill, behaviour, cheats, tiers, visible, basics, .. } = self.settings;
        let player = &mut self.players[id as usize];
        if player.kind == Kind::StandIn {
            return;
        }
        let (won, lost) = (experience.score > 0.5, experience.score < 0.5);
        player.streak = i16::from(won) * player.streak.max(0).saturating_add(1)
            + i16::from(lost) * player.streak.min(0).saturating_sub(1);
        player.most_losses = player.most_losses.max((player.streak.clamp(-255, 0).unsigned_abs()) as u8);
        player.closeness += RECENCY * (f32::from(experience.close) - player.closeness);
        if skill.growth > 0.0 && player.is_new && player.kind != Kind::Smurf {
            player.skill += skill.lesson(player.games) as f32;
            player.band = skill.band(player.skill);
        }
        player.games += 1;
        if visible.is_some() {
            self.tally.visible.after_rating(player);
        }
        self.tally.follow(player, experience.score);
        if !tiers.from.is_empty() {
            let badge = self.ranks.after_game(player.badge, player.points(), won);
            self.tally.tier_changes +=
                u64::from(badge.tier != player.badge.tier && player.games > basics.warmup);
            player.badge = badge;
        }
        if behaviour.has_quitting() && lost {
            let on_streak = player.streak <= -i16::from(behaviour.streak);
            player.has_left |= on_streak && self.conduct.happens(behaviour.quit_after_streak);
            let crushed = experience.lopsided && experience.underdog;
            player.has_left |= crushed && self.conduct.happens(behaviour.quit_after_lopsided);
        }
        if player.kind == Kind::Smurf && player.games >= cheats.smurf_games {
            self.start_afresh(id);
        }
    }
}
