//! A league's games as the strength model takes them: each with the tiers and champion pools of its time.
//!
//! The scale moves only with a game. So a change to one player moves nobody else.

use evenmatch_strength::{Basis, Prior};
use serde::{Deserialize, Serialize};

use crate::style::RECENT_PICKS;
use crate::yardstick::TierScale;
use crate::{Game, PlayerId, Pool, Seat, Seconds, Team, Yardstick};

/// The scale is taken anew when the league has grown by one part in this many.
const NOTICEABLE_GROWTH: usize = 32;

/// Reads games in the order of play.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Reader {
    /// The recent picks of everyone up to the last who has played, oldest first.
    picks: Vec<Vec<u16>>,
    /// Picks are numbered by their place here.
    champions: Vec<String>,
    /// As of the last game.
    scale: Option<TakenScale>,
}

/// The scale of the players who had joined by some game. Those who join later cannot change it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct TakenScale {
    scale: TierScale,
    /// It is of the players with lower ids than this.
    players: usize,
    at: Seconds,
}

pub(crate) fn model_id(player: PlayerId) -> evenmatch_strength::PlayerId {
    evenmatch_strength::PlayerId(player.0.into())
}

impl Reader {
    /// The next game. Panics if it fails [`Game::check`].
    pub(crate) fn read<'a: 'g, 'g>(
        &mut self,
        yardstick: &Yardstick<'a>,
        game: &'g Game,
    ) -> (Basis<'a>, evenmatch_strength::Game<'g>) {
        let basis = basis(yardstick, self.take_scale(yardstick, game));
        let team = |team: &'g Team| {
            let seats = team.seats.iter().map(|seat| self.seat(yardstick, seat, game.played_at));
            let mut read = evenmatch_strength::Team::new(team.rank, seats);
            read.score = team.score;
            read
        };
        let read = evenmatch_strength::Game::new(game.teams.iter().map(team));
        game.seats().for_each(|seat| self.note_pick(seat));
        (basis, read.expect("games are checked before they count"))
    }

    /// For the players as they are now, on the scale of the last game.
    pub(crate) fn basis<'a>(&self, yardstick: &Yardstick<'a>) -> Basis<'a> {
        let taken =
            self.scale.map(|taken| taken.scale).filter(|scale| scale.is_comparable_to(yardstick.scale));
        basis(yardstick, taken.unwrap_or(yardstick.scale))
    }

    pub(crate) fn prior(&self, yardstick: &Yardstick, player: PlayerId, at: Seconds) -> Prior {
        let mut prior = Prior::default();
        if let Some(start) = yardstick.roster.get(player).map(|player| player.start_at(at)) {
            prior.tier = start.tier.and_then(|tier| tier.points(yardstick.rules));
            prior.adjustment = start.adjustment.unwrap_or_default();
        }
        prior.narrowness = self.pool(yardstick, player, at).map_or(0.0, |pool| pool.narrowness);
        prior
    }

    pub(crate) fn pool(&self, yardstick: &Yardstick, player: PlayerId, at: Seconds) -> Option<Pool> {
        let mastery = yardstick.roster.get(player).map(|player| player.mastery_at(at)).unwrap_or_default();
        Pool::measure(self.picks.get(player.index()).map_or(&[], Vec::as_slice), mastery)
    }

    fn seat<'g>(&self, yardstick: &Yardstick, seat: &'g Seat, at: Seconds) -> evenmatch_strength::Seat<'g> {
        let mut read =
            evenmatch_strength::Seat::new(model_id(seat.player), self.prior(yardstick, seat.player, at));
        read.casting = yardstick.casting(seat, at);
        read.position = seat.role.as_deref();
        if let Some(line) = seat.performance.as_deref().filter(|_| yardstick.scoreboards) {
            read.statistics = line.figures().collect();
        }
        read
    }

    fn take_scale(&mut self, yardstick: &Yardstick, game: &Game) -> TierScale {
        let seated = game.seats().map(|seat| seat.player.index() + 1).max().unwrap_or(0);
        if self.picks.len() < seated {
            self.picks.resize(seated, Vec::new());
        }
        let holds = |taken: &TakenScale| {
            yardstick.has_same_tiers([taken.at, game.played_at])
                && seated <= taken.players + taken.players / NOTICEABLE_GROWTH
        };
        if let Some(taken) = self.scale.filter(holds) {
            return taken.scale;
        }
        let (everyone, players) = (yardstick.roster.players(), self.picks.len());
        let joined = &everyone[..everyone.partition_point(|player| player.id.index() < players)];
        let scale = TierScale::of(joined, yardstick.rules, game.played_at);
        self.scale = Some(TakenScale { scale, players, at: game.played_at });
        scale
    }

    fn note_pick(&mut self, seat: &Seat) {
        let Some(champion) = seat.champion() else { return };
        let index = self.champions.iter().position(|known| known == champion).unwrap_or(self.champions.len());
        let Ok(number) = u16::try_from(index) else { return };
        if index == self.champions.len() {
            self.champions.push(champion.to_owned());
        }
        let picks = &mut self.picks[seat.player.index()];
        picks.push(number);
        picks.drain(..picks.len().saturating_sub(RECENT_PICKS));
    }
}

fn basis<'a>(yardstick: &Yardstick<'a>, scale: TierScale) -> Basis<'a> {
    let mut basis = Basis::new(yardstick.rules, scale.scale);
    basis.champion_pool = yardstick.champion_pool;
    basis
}
