//! Two players who queue together.

use super::Queue;
use crate::{Event, PlayerId, Seconds, Wish};

/// What asking for a duo has led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duo {
    /// The two share a team.
    Formed,
    /// The other had queued alone, so it is only a wish until they ask too.
    Wished,
}

impl Event {
    fn party_of(&self, player: PlayerId) -> Option<Vec<PlayerId>> {
        self.on_the_list(&self.parties).into_iter().find(|party| party.contains(&player))
    }

    /// Takes a player out of their party, and withdraws their wish for one.
    pub fn part_from_duo(&mut self, player: PlayerId) {
        self.stop_keeping_together(&[player]);
        self.wishes.retain(|wish| wish.apart || wish.players.first() != Some(&player));
    }
}

impl Queue {
    /// A player queues, and brings another. Nobody who has queued alone is bound without asking for it.
    ///
    /// `None` if the other is in a party already.
    pub fn bring(&mut self, evening: &mut Event, pair: [PlayerId; 2], now: Seconds) -> Option<Duo> {
        let [player, partner] = pair;
        let party = evening.party_of(partner);
        if party.as_ref().is_some_and(|party| !party.contains(&player)) {
            return None;
        }
        self.join(evening, player, now);
        if party.is_some() {
            return Some(Duo::Formed);
        }
        evening.part_from_duo(player);
        let has_asked = evening.wishes.iter().any(|wish| !wish.apart && wish.players == [partner, player]);
        if evening.has(partner) && !has_asked {
            evening.add_wish(Wish { players: pair.into(), apart: false, listed: false });
            return Some(Duo::Wished);
        }
        evening.part_from_duo(partner);
        self.bring_along(evening, partner, now);
        evening.keep_together(&pair);
        Some(Duo::Formed)
    }

    /// Lists someone on another's word. They still have to answer a ready check that is on.
    pub fn bring_along(&mut self, evening: &mut Event, player: PlayerId, now: Seconds) {
        if let super::Stage::Checking(check) = &mut self.stage
            && !evening.has(player)
        {
            check.asked.push(player);
            check.silent.push(player);
        }
        evening.check_in(player);
        self.seen.insert(player, now);
    }
}
