//! Who the names of a file are.

use std::collections::{HashMap, HashSet};

use evenmatch_import::name;
use evenmatch_league::{Game, Player, PlayerId};
use evenmatch_reconcile::{Candidate, Exchange, Known, Overlay, Resemblance, Strangers};
use itertools::Itertools;

use super::Linking;
use super::answers::CheckedAnswers;
use crate::people::{Directory, Identity, MAX_PLAYERS, has_riot_id, untagged};

/// What is known of one name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    /// It is a player's name or alias.
    Known(PlayerId),
    /// It is a player's by its tag, or by an answer.
    Matched(PlayerId),
    /// It is this other name of the file, without its tag.
    Like(usize),
    /// Nobody has it, and no game says whose it could be.
    Stranger,
    /// It could be several players', or it sat in somebody's seat, who may be suggested.
    InDoubt(Option<PlayerId>),
    /// The organiser has said that it is nobody's.
    New,
}

const UNSURE: Part = Part::InDoubt(None);

/// Who else a stranger would be, where only their seat says who they are.
#[derive(Default)]
pub(super) struct Alternatives {
    /// If the teams sat on the other sides.
    pub(super) across: Option<PlayerId>,
    /// By each known game that theirs could be, if there are several.
    pub(super) by_game: Vec<(usize, PlayerId)>,
}

/// A file's names. Its games have indices into these in place of players.
pub(super) struct Cast {
    pub(super) names: Vec<String>,
    pub(super) parts: Vec<Part>,
    pub(super) alternatives: HashMap<usize, Alternatives>,
    /// The games that each name is in, in their order.
    games: Vec<Vec<usize>>,
}

impl Cast {
    pub(super) fn new<'a>(
        names: Vec<String>,
        games: impl Iterator<Item = &'a Game>,
        people: &Directory,
        answers: &CheckedAnswers,
    ) -> Self {
        let part = |name: &String| match (people.identify(name), people.erased(name)) {
            (Identity::Exact(id), _) | (_, Some(id)) => Part::Known(id),
            _ if answers.is_new(name) => Part::New,
            (Identity::ByTag(id), _) => Part::Matched(id),
            _ if answers.linking == Linking::Ignore => Part::New,
            (Identity::Ambiguous(_), _) => UNSURE,
            (Identity::Unknown, _) => Part::Stranger,
        };
        let mut cast = Self {
            parts: names.iter().map(part).collect(),
            alternatives: HashMap::new(),
            games: vec![Vec::new(); names.len()],
            names,
        };
        for (index, game) in games.enumerate() {
            for seat in game.seats() {
                cast.games[seat.player.index()].push(index);
            }
        }
        cast.doubt_rival_claims();
        cast.join_untagged();
        cast
    }

    /// The player whom a name is, or is suggested to be. Anyone else gets an id that no player can have.
    pub(super) fn id(&self, index: usize) -> PlayerId {
        match self.parts[index] {
            Part::Known(id) | Part::Matched(id) | Part::InDoubt(Some(id)) => id,
            Part::Like(other) => self.id(other),
            Part::Stranger | Part::InDoubt(None) | Part::New => PlayerId(MAX_PLAYERS + index as u32),
        }
    }

    /// The name that such an id stands for.
    pub(super) fn index_of(id: PlayerId) -> Option<usize> {
        id.0.checked_sub(MAX_PLAYERS).map(|index| index as usize)
    }

    pub(super) fn name(&self, id: PlayerId, people: &Directory) -> String {
        Self::index_of(id).map_or_else(|| people.roster().label(id), |index| self.names[index].clone())
    }

    /// A game of the file, with ids in place of indices.
    pub(super) fn seated(&self, game: &Game) -> Game {
        let mut game = game.clone();
        for seat in game.seats_mut() {
            seat.player = self.id(seat.player.index());
        }
        game
    }

    pub(super) fn has_strangers(&self) -> bool {
        self.parts.iter().any(|part| [Part::Stranger, UNSURE].contains(part))
    }

    /// Takes each stranger in a game in doubt for the player whose seat they have, and says whether that has
    /// shown anyone. A game with a name that another has just shown waits, since it is then clearer.
    pub(super) fn suggest(
        &mut self,
        doubts: Vec<(&Game, Vec<Candidate>)>,
        known: &[Known<'_>],
        people: &Directory,
    ) -> bool {
        let strangers = Unmatched { cast: self, people };
        let mut met = HashSet::new();
        let mut guesses = Vec::new();
        for (game, candidates) in
            doubts.iter().rev().sorted_by_key(|(_, candidates)| candidates[0].overlay.exchanges.len())
        {
            let Candidate { known: index, overlay, .. } = &candidates[0];
            let own = pairs(overlay, people).collect_vec();
            if own.iter().any(|(stranger, _)| met.contains(stranger)) {
                continue;
            }
            let mirrored = overlay.mirrored(game, known[*index].game, &strangers);
            let rivals =
                candidates.iter().filter(|candidate| overlay.rests_on_guesses() && !candidate.is_taken);
            let readings = rivals
                .map(|candidate| (candidate.known, pairs(&candidate.overlay, people).sorted().collect_vec()));
            let readings = readings.unique_by(|(_, pairs)| pairs.clone()).collect_vec();
            for (stranger, player) in own {
                let of_stranger = |(other, player)| if other == stranger { player } else { None };
                let across = mirrored.iter().flat_map(|overlay| pairs(overlay, people)).find_map(of_stranger);
                let by_game = readings.iter().filter(|_| readings.len() > 1);
                let by_game = by_game.filter_map(|(known, pairs)| {
                    Some((*known, pairs.iter().copied().find_map(of_stranger)?))
                });
                met.insert(stranger);
                guesses.push((stranger, player, Alternatives { across, by_game: by_game.collect() }));
            }
        }
        let mut has_shown = false;
        for (stranger, player, alternatives) in guesses {
            let is_free = |player: &PlayerId| {
                (0..self.parts.len()).all(|other| self.id(other) != *player || !self.meet(stranger, other))
            };
            let suggested = player.filter(is_free);
            self.parts[stranger] = Part::InDoubt(suggested);
            self.alternatives.insert(stranger, alternatives);
            has_shown |= suggested.is_some();
        }
        has_shown
    }

    /// Two names are not one player by their tags if they meet in a game, or if their tags differ.
    fn doubt_rival_claims(&mut self) {
        let claims = (0..self.parts.len())
            .filter(|&index| matches!(self.parts[index], Part::Known(_) | Part::Matched(_)));
        for claimants in claims.into_group_map_by(|&index| self.id(index)).into_values() {
            let is_tagged = |index: usize| self.names[index].contains('#');
            let by_tag =
                claimants.iter().copied().filter(|&index| matches!(self.parts[index], Part::Matched(_)));
            for index in by_tag.collect_vec() {
                let others = || claimants.iter().copied().filter(|&other| other != index);
                if others()
                    .any(|other| matches!(self.parts[other], Part::Known(_)) && self.meet(index, other))
                {
                    self.parts[index] = Part::Stranger;
                } else if others()
                    .any(|other| self.meet(index, other) || (is_tagged(index) && is_tagged(other)))
                {
                    self.parts[index] = UNSURE;
                }
            }
        }
    }

    /// A newcomer who is written both with and without their tag is one person, as they would be in two files.
    fn join_untagged(&mut self) {
        let strangers = self.parts.iter().positions(|part| *part == Part::Stranger);
        let (tagged, bare): (Vec<_>, Vec<_>) = strangers.partition(|&index| self.names[index].contains('#'));
        let tagged = tagged.into_iter().into_group_map_by(|&index| name::key(untagged(&self.names[index])));
        for index in bare {
            if let Some(&[other]) = tagged.get(&name::key(&self.names[index])).map(Vec::as_slice)
                && !self.meet(index, other)
            {
                self.parts[index] = Part::Like(other);
            }
        }
    }

    fn meet(&self, one: usize, other: usize) -> bool {
        self.games[one].iter().any(|game| self.games[other].binary_search(game).is_ok())
    }
}

/// Each stranger's index, with the player whose seat they have if that can be told.
fn pairs<'a>(
    overlay: &'a Overlay,
    people: &'a Directory,
) -> impl Iterator<Item = (usize, Option<PlayerId>)> + 'a {
    overlay.exchanges.iter().filter_map(|&Exchange { known, reported, resemblance, has_reason }| {
        let player = people.player(known?).ok().filter(|_| resemblance > Resemblance::None)?;
        Some((Cast::index_of(reported?)?, has_reason.then_some(player.id)))
    })
}

/// The names of a cast that may still be anyone's.
pub(super) struct Unmatched<'a> {
    pub(super) cast: &'a Cast,
    pub(super) people: &'a Directory,
}

impl Strangers for Unmatched<'_> {
    fn includes(&self, player: PlayerId) -> bool {
        Cast::index_of(player).is_some_and(|index| self.cast.parts[index] != Part::New)
    }

    fn resemblance(&self, stranger: PlayerId, known: PlayerId) -> Resemblance {
        let index = Cast::index_of(stranger).filter(|_| self.includes(stranger));
        let Some((index, player)) = index.zip(self.people.player(known).ok()) else {
            return Resemblance::None;
        };
        let name = &self.cast.names[index];
        let lacks_such_a_name = if name.contains('#') {
            !has_riot_id(player)
        } else {
            player.names().all(|name| name.contains('#'))
        };
        if is_spelt_like(name, player) {
            Resemblance::Likely
        } else if lacks_such_a_name {
            Resemblance::Plausible
        } else {
            Resemblance::Slight
        }
    }
}

/// Names that differ only in their numbers, as `Player 1` and `Player 2` do, were meant to differ.
pub(super) fn is_spelt_like(name: &str, player: &Player) -> bool {
    let name = untagged(name);
    let digits = |name: &str| name.chars().filter(char::is_ascii_digit).collect::<String>();
    let like_numbered = player.names().map(untagged).filter(|own| digits(own) == digits(name));
    name::closest(name, like_numbered).is_some()
}
