//! Which of tonight's games a game from Riot is, and so who its unknown players are.

use std::collections::HashMap;

use evenmatch_import::name;
use evenmatch_import::riot::{self, Side};
use evenmatch_league::{Forecast, Game, MatchNumber, PlayerId, Seconds};
use itertools::Itertools;

use crate::people::{Directory, has_riot_id};

/// A game and its replay come within this long of each other.
pub(super) const SAME_NIGHT: Seconds = 24 * 3600;

/// Teams that the league expects a replay of.
pub(super) struct Expected {
    /// Its result means nothing unless it is recorded.
    pub(super) game: Game,
    /// The match, if its result has been entered by hand.
    pub(super) recorded: Option<MatchNumber>,
}

/// Riot IDs, by their keys, taken for players.
pub(super) type Links = HashMap<String, (String, PlayerId)>;

/// How a game from Riot lies over an expected one.
struct Overlay<'a> {
    /// Whether the teams played on the other sides.
    swapped: bool,
    /// How many players are known by name, and are where they were expected.
    known: usize,
    /// Who the others seem to be.
    guesses: Vec<(&'a str, PlayerId)>,
}

impl Expected {
    /// `None` if the game cannot be this one.
    fn overlay<'a>(&self, game: &'a riot::Game, people: &Directory, links: &Links) -> Option<Overlay<'a>> {
        if game.started.is_some_and(|started| (started.as_second() - self.game.played_at).abs() > SAME_NIGHT)
        {
            return None;
        }
        // With nobody known, only the sides can say which team is which.
        let straight = self.overlay_sides(game, people, links, false);
        straight.or_else(|| self.overlay_sides(game, people, links, true).filter(|overlay| overlay.known > 0))
    }

    fn overlay_sides<'a>(
        &self,
        game: &'a riot::Game,
        people: &Directory,
        links: &Links,
        swapped: bool,
    ) -> Option<Overlay<'a>> {
        let mut overlay = Overlay { swapped, known: 0, guesses: Vec::new() };
        for (index, side) in Side::BOTH.into_iter().enumerate() {
            let own = index ^ usize::from(swapped);
            let (team, won) =
                (&self.game.teams[own], self.game.teams[own].rank < self.game.teams[own ^ 1].rank);
            if team.seats.len() != game.team(side).count()
                || (self.recorded.is_some() && won != (game.winner == side))
            {
                return None;
            }
            let (mut seats, mut strangers) = (team.seats.iter().collect_vec(), Vec::new());
            for player in game.team(side) {
                match identify(&player.name, people, links) {
                    Some(id) => _ = seats.remove(seats.iter().position(|seat| seat.player == id)?),
                    None => strangers.push(player),
                }
            }
            overlay.known += team.seats.len() - seats.len();
            for stranger in &strangers {
                let has_the_role = |role: &str| stranger.role.is_some_and(|played| played.key() == role);
                let same_role = seats.iter().find(|seat| seat.role.as_deref().is_some_and(has_the_role));
                let seat = if strangers.len() == 1 { seats.first() } else { same_role };
                overlay.guesses.extend(seat.map(|seat| (stranger.name.as_str(), seat.player)));
            }
        }
        // Someone with a Riot ID of their own is on another account only if the rest is familiar.
        let lacks_riot_id = |id| people.roster().get(id).is_some_and(|player| !has_riot_id(player));
        let is_familiar = overlay.known * 2 >= game.players.len();
        overlay
            .guesses
            .retain(|&(_, id)| !people.roster().name(id).is_empty() && (is_familiar || lacks_riot_id(id)));
        (is_familiar || !overlay.guesses.is_empty()).then_some(overlay)
    }
}

fn identify(riot_id: &str, people: &Directory, links: &Links) -> Option<PlayerId> {
    people.exact(riot_id).or_else(|| Some(links.get(&name::key(riot_id))?.1))
}

/// Guesses who the unknown players of some games are. The newest game is laid over the newest
/// teams first, and what that shows must hold in the older ones.
pub(super) fn suggest<'a>(
    games: impl DoubleEndedIterator<Item = &'a riot::Game>,
    expected: &[Expected],
    people: &Directory,
) -> Links {
    let mut links = Links::new();
    for game in games.rev() {
        let overlays = expected.iter().filter_map(|expected| expected.overlay(game, people, &links));
        for (riot_id, id) in
            overlays.max_by_key(|overlay| overlay.known).into_iter().flat_map(|overlay| overlay.guesses)
        {
            if links.values().all(|(_, taken)| *taken != id) {
                links.insert(name::key(riot_id), (riot_id.to_owned(), id));
            }
        }
    }
    links
}

/// Takes from `expected` the one that a game is, with its forecast turned to the sides as played.
///
/// The same teams may have played twice. Then a lone replay is of the latest game, while several
/// are claimed in the order of play.
pub(super) fn claim(
    game: &riot::Game,
    expected: &mut Vec<Expected>,
    people: &Directory,
    links: &Links,
    is_alone: bool,
) -> Option<Expected> {
    let overlays = expected
        .iter()
        .enumerate()
        .filter_map(|(index, candidate)| Some((index, candidate.overlay(game, people, links)?)));
    let best = overlays
        .filter(|(_, overlay)| overlay.known * 2 >= game.players.len())
        .max_set_by_key(|(_, overlay)| overlay.known);
    let (index, overlay) = if is_alone { best.last() } else { best.first() }?;
    let mut claimed = expected.remove(*index);
    if overlay.swapped {
        claimed.game.forecast =
            claimed.game.forecast.map(|shown| Forecast { chance: 1.0 - shown.chance, ..shown });
    }
    Some(claimed)
}
