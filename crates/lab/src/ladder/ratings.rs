//! The rating system under study. Each player carries a copy of their rating.

use evenmatch_rating::{
    self as rating, EloSettings, LadderSettings, Lineup, PlayerId, Points, Rater, Rating, Score,
};

use super::player::Player;
use super::settings::{Engine, Settings};

/// Duels under Elo or the ladder call those systems' formulas directly, which spares building a
/// match. Everything else goes through a [`Rater`].
pub(super) enum Ratings {
    Elo(EloSettings),
    Ladder(LadderSettings),
    Any(Box<Rater>),
}

impl Ratings {
    pub(super) fn is_direct(settings: &Settings) -> bool {
        let has_formula = matches!(settings.rating, rating::Settings::Elo(_) | rating::Settings::Ladder(_));
        has_formula && settings.basics.engine == Engine::Fast && settings.format.seats() == 2
    }

    pub(super) fn new(settings: &Settings) -> Self {
        match settings.rating {
            rating::Settings::Elo(elo) if Self::is_direct(settings) => Self::Elo(elo),
            rating::Settings::Ladder(ladder) if Self::is_direct(settings) => Self::Ladder(ladder),
            any => Self::Any(Box::new(Rater::new(any).expect("the settings have been checked"))),
        }
    }

    /// A newcomer's rating, and its uncertainty in the systems that keep one.
    pub(super) fn newcomer(&self) -> (f64, Option<Points>) {
        match self {
            Self::Elo(elo) => (elo.start, None),
            Self::Ladder(ladder) => (ladder.start, None),
            Self::Any(rater) => (rater.newcomer().rating.0, rater.newcomer().uncertainty),
        }
    }

    pub(super) fn uncertainty(&self, player: u32) -> Option<Points> {
        if let Self::Any(rater) = self { rater.estimate(PlayerId(player)).uncertainty } else { None }
    }

    /// Overwrites a rating, and gives it back as the system has taken it.
    pub(super) fn set(&mut self, player: u32, rating: f64, uncertainty: Option<Points>) -> f64 {
        let rating = Rating(rating.clamp(-1e6, 1e6));
        match self {
            Self::Elo(_) => rating.0,
            Self::Ladder(ladder) => ladder.moved(rating, Points(0.0)).0,
            Self::Any(rater) => {
                // A rating that has run away to infinity is refused, and stays as it is.
                let _ = rater.set_rating(PlayerId(player), rating, uncertainty);
                rater.estimate(PlayerId(player)).rating.0
            }
        }
    }

    /// The first of two teams' chance, as the system sees it.
    pub(super) fn chance(&self, players: &[Player], seats: &[u32]) -> f64 {
        let [first, second] = [0, 1].map(|seat| Rating(players[seats[seat] as usize].rating));
        match self {
            Self::Elo(elo) => elo.expected(first - second).get(),
            Self::Ladder(ladder) => {
                (1.0 + ladder.expected(first, second).get() - ladder.expected(second, first).get()) / 2.0
            }
            Self::Any(rater) => rater.forecast(&lineup(seats, 2)).chance(0, 1).get(),
        }
    }

    /// Two ratings after a duel in which the first has this score.
    #[inline(always)]
    pub(super) fn after_elo(elo: &EloSettings, [first, second]: [Rating; 2], score: Score) -> [Rating; 2] {
        let change = elo.change(elo.expected(first - second), score);
        [first + change, second - change]
    }

    /// The same under the ladder.
    #[inline(always)]
    pub(super) fn after_ladder(
        ladder: &LadderSettings,
        [first, second]: [Rating; 2],
        score: Score,
    ) -> [Rating; 2] {
        [ladder.after_duel(first, second, score), ladder.after_duel(second, first, score.opposite())]
    }

    /// Rates a match whose seats are in the order of its teams.
    #[inline(always)]
    pub(super) fn record(
        &mut self,
        players: &mut [Player],
        seats: &[u32],
        ranks: impl ExactSizeIterator<Item = u32> + Clone,
    ) {
        let pair = [seats[0], seats[1]].map(|player| player as usize);
        let [first, second] = pair.map(|player| Rating(players[player].rating));
        let score = if ranks.clone().next() == Some(0) { Score::WIN } else { Score::LOSS };
        let after = match self {
            Self::Elo(elo) => Self::after_elo(elo, [first, second], score),
            Self::Ladder(ladder) => Self::after_ladder(ladder, [first, second], score),
            Self::Any(rater) => {
                let game = lineup(seats, ranks.len()).ranked(ranks).expect("each team has a rank");
                rater.record(&game).expect("a rater that was never saved has its history");
                for &player in seats {
                    players[player as usize].rating = rater.estimate(PlayerId(player)).rating.0;
                }
                return;
            }
        };
        (players[pair[0]].rating, players[pair[1]].rating) = (after[0].0, after[1].0);
    }
}

fn lineup(seats: &[u32], teams: usize) -> Lineup {
    let teams = seats.chunks(seats.len() / teams).map(|team| team.iter().copied().map(PlayerId));
    Lineup::new(teams).expect("nobody is seated twice")
}
