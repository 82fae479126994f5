//! What a refit must replay.

use std::borrow::Cow;

use crate::{Lineup, Match, PlayerId, Seat, Time};

/// Unfolding a duel costs each refit some time, which only a longer history than this repays in memory.
const MATCHES_KEPT_WHOLE: u64 = 20_000;

#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Event {
    Played(Played),
    Reset { player: PlayerId, skill: f64, variance: Option<f64> },
}

/// It is written as the match, so that a reader checks it.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "Match", into = "Match"))]
pub(crate) enum Played {
    Whole(Box<Match>),
    /// In a sixth of the memory.
    Duel {
        seats: [Seat; 2],
        ranks: [u32; 2],
        first_side: Option<u8>,
        time: Option<Time>,
    },
}

impl Event {
    /// A match that has `earlier` ones before it.
    pub(super) fn played(game: Cow<'_, Match>, earlier: u64) -> Self {
        let lineup = game.lineup();
        Self::Played(match (lineup.seats(), game.ranks(), game.scores()) {
            (&[one, other], &[rank, other_rank], None) if earlier >= MATCHES_KEPT_WHOLE => Played::Duel {
                seats: [one, other],
                ranks: [rank, other_rank],
                first_side: lineup.first_side().map(|side| side as u8),
                time: lineup.time(),
            },
            _ => Played::Whole(Box::new(game.into_owned())),
        })
    }
}

impl From<Match> for Played {
    fn from(game: Match) -> Self {
        Self::Whole(Box::new(game))
    }
}

impl From<Played> for Match {
    fn from(played: Played) -> Self {
        played.game().into_owned()
    }
}

impl Played {
    pub(super) fn game(&self) -> Cow<'_, Match> {
        match *self {
            Self::Whole(ref game) => Cow::Borrowed(game),
            Self::Duel { seats, ranks, first_side, time } => {
                let lineup = Lineup::new(seats.map(|seat| [seat]));
                let lineup = match first_side {
                    Some(side) => lineup.and_then(|lineup| lineup.with_first_side(side.into())),
                    None => lineup,
                };
                Cow::Owned(lineup.and_then(|lineup| lineup.at(time).ranked(ranks)).expect("it was a match"))
            }
        }
    }

    pub(super) fn seats(&self) -> &[Seat] {
        match self {
            Self::Whole(game) => game.lineup().seats(),
            Self::Duel { seats, .. } => seats,
        }
    }

    pub(super) fn team_count(&self) -> usize {
        match self {
            Self::Whole(game) => game.lineup().team_count(),
            Self::Duel { .. } => 2,
        }
    }
}

#[test]
fn a_late_match_comes_back_as_it_was() {
    let lineup = Lineup::new([[(PlayerId(7), crate::Role(1))], [(PlayerId(3), crate::Role(0))]]).unwrap();
    let plain = lineup.clone().ranked([1, 1]).unwrap();
    let sided = lineup.with_first_side(1).unwrap().at(Time::from_seconds(60)).ranked([5, 2]).unwrap();
    let scored = sided.clone().with_scores([0.0, 3.0]).unwrap();
    for (game, is_folded) in [(plain, true), (sided, true), (scored, false)] {
        let Event::Played(kept) = Event::played(Cow::Borrowed(&game), MATCHES_KEPT_WHOLE) else {
            unreachable!()
        };
        assert_eq!((&*kept.game(), matches!(kept, Played::Duel { .. })), (&game, is_folded));
    }
}
