//! What a cup's teams, rounds and refusals are called.

use std::collections::HashMap;

use evenmatch_import::name;
use evenmatch_league::cup::{Bracket, Cup, CupFixture, Forming, Move, Refusal, Slot, Stage};
use evenmatch_league::{PlayerId, TeamId};
use evenmatch_words::{Lang, Problem, Result, say};
use itertools::Itertools;

use super::WORDS;
use crate::refusal::refusal;
use crate::session::Session;
use crate::{PlayerRef, TierView};

/// A cup's players and teams as they are known today.
pub(super) struct Names {
    pub(super) lang: Lang,
    players: HashMap<PlayerId, (PlayerRef, Option<TierView>)>,
    teams: HashMap<TeamId, String>,
}

impl Session {
    /// Refuses a name that another team goes by, in either language, or that is another team's number.
    pub(super) fn check_team_names(&self, cup: &Cup) -> Result<()> {
        let spoken = [Lang::En, Lang::Ko].map(|lang| self.names_in(cup, lang));
        for (team, other) in
            cup.teams.iter().cartesian_product(&cup.teams).filter(|(team, other)| team.id != other.id)
        {
            let mut taken = spoken.iter().map(|names| names.team(other.id)).chain([other.id.0.to_string()]);
            if taken.any(|taken| name::key(&taken) == name::key(&team.name)) {
                return Err(refusal!(NameTaken, "name-of-another", name = team.name));
            }
        }
        Ok(())
    }

    pub(super) fn names(&self, cup: &Cup) -> Names {
        self.names_in(cup, self.call.voice.lang)
    }

    fn names_in(&self, cup: &Cup, lang: Lang) -> Names {
        let person = |id| {
            let today = self.people.current(id);
            let tier = self.people.roster().get(today).and_then(|player| player.tier.as_ref());
            (id, (self.people.reference(today), tier.and_then(|tier| TierView::of(tier, self.rules()))))
        };
        let teams = cup.teams.iter().map(|team| {
            let captain =
                team.captain.map(|id| crate::people::untagged(self.people.name(self.people.current(id))));
            let name = match captain.filter(|name| !name.is_empty()) {
                _ if !team.name.is_empty() => team.name.clone(),
                Some(captain) => say!(WORDS, lang, "team-of", captain),
                None => say!(WORDS, lang, "team-number", number = team.id.0),
            };
            (team.id, name)
        });
        Names {
            lang,
            players: cup.entrants.iter().map(|entrant| person(entrant.player)).collect(),
            teams: teams.collect(),
        }
    }
}

pub(super) fn title(cup: &Cup, lang: Lang) -> String {
    let id = match cup.forming {
        _ if !cup.name.is_empty() => return cup.name.clone(),
        Forming::Draft(_) if cup.plan.is_none() => "title-draft",
        Forming::Auction { .. } if cup.plan.is_none() => "title-auction",
        _ => "title-cup",
    };
    say!(WORDS, lang, id, number = cup.id.0)
}

impl Names {
    pub(super) fn team(&self, id: TeamId) -> String {
        self.teams.get(&id).cloned().unwrap_or_default()
    }

    pub(super) fn reference(&self, id: PlayerId) -> PlayerRef {
        self.players
            .get(&id)
            .map_or(PlayerRef { id: id.0, name: String::new() }, |(player, _)| player.clone())
    }

    pub(super) fn tier(&self, id: PlayerId) -> Option<TierView> {
        self.players.get(&id)?.1.clone()
    }

    pub(super) fn player(&self, id: PlayerId) -> String {
        self.reference(id).label()
    }

    pub(super) fn group(&self, bracket: &Bracket, group: usize) -> String {
        match bracket.groups.len() {
            1 => say!(WORDS, self.lang, "table"),
            _ => say!(WORDS, self.lang, "group", letter = char::from(b'A' + group as u8)),
        }
    }

    pub(super) fn round(&self, bracket: &Bracket, fixture: &CupFixture) -> String {
        let has = |stage| bracket.fixtures.iter().any(|other| other.stage == stage);
        let rounds =
            bracket.fixtures.iter().filter(|other| other.stage == fixture.stage).map(|other| other.round);
        let (round, to_come) = (fixture.round, rounds.max().unwrap_or(0) - fixture.round);
        let (lang, is_double) = (self.lang, has(Stage::Reset));
        match (fixture.stage, to_come) {
            (Stage::Group(_), _) if bracket.groups.len() == 1 => say!(WORDS, lang, "round", round),
            (Stage::Group(group), _) => {
                say!(WORDS, lang, "group-round", group = self.group(bracket, group), round)
            }
            (Stage::Upper, 0) if is_double => say!(WORDS, lang, "upper-final"),
            (Stage::Upper, _) if is_double => say!(WORDS, lang, "upper-round", round),
            (Stage::Upper, _) => say!(WORDS, lang, "last-teams", teams = 4 << to_come),
            (Stage::Lower, 0) => say!(WORDS, lang, "lower-final"),
            (Stage::Lower, _) => say!(WORDS, lang, "lower-round", round),
            (Stage::Third, _) => say!(WORDS, lang, "third-place"),
            (Stage::Final, _) => say!(WORDS, lang, "final"),
            (Stage::Reset, _) => say!(WORDS, lang, "second-final"),
        }
    }

    /// The team in a slot or, until that is known, where it comes from.
    pub(super) fn slot(&self, bracket: &Bracket, slot: Slot, team: Option<TeamId>) -> String {
        match (team, slot) {
            (Some(team), _) | (None, Slot::Team(team)) => self.team(team),
            (None, Slot::Winner(id)) => say!(WORDS, self.lang, "winner-of", fixture = id.0),
            (None, Slot::Loser(id)) => say!(WORDS, self.lang, "loser-of", fixture = id.0),
            (None, Slot::Place { group, place }) => {
                say!(WORDS, self.lang, "place-in", group = self.group(bracket, group), place = place + 1)
            }
        }
    }

    pub(super) fn step(&self, step: Move, forming: Forming) -> String {
        let lang = self.lang;
        match step {
            Move::Called(player) => say!(WORDS, lang, "move-called", name = self.player(player)),
            Move::Bid { team, amount } => say!(WORDS, lang, "move-bid", team = self.team(team), amount),
            Move::Unsold(player) => say!(WORDS, lang, "move-unsold", name = self.player(player)),
            Move::Signed { team, player, .. } if matches!(forming, Forming::Draft(_)) => {
                say!(WORDS, lang, "move-picked", team = self.team(team), name = self.player(player))
            }
            Move::Signed { team, player, price } => {
                say!(WORDS, lang, "move-sold", team = self.team(team), name = self.player(player), price)
            }
            Move::Traded([one, other]) => {
                say!(WORDS, lang, "move-traded", name = self.player(one), other = self.player(other))
            }
        }
    }

    pub(super) fn problem(&self, refusal: Refusal) -> Problem {
        match refusal {
            Refusal::NoDraft => refusal!(NotNow, "not-a-draft"),
            Refusal::NoAuction => refusal!(NotNow, "not-an-auction"),
            Refusal::Formed => refusal!(NotNow, "teams-full"),
            Refusal::StillForming => refusal!(NotNow, "teams-not-full"),
            Refusal::Drawn => refusal!(NotNow, "bracket-drawn"),
            Refusal::NothingToUndo => refusal!(NothingToUndo, "no-moves"),
            Refusal::NotEntered(player) => refusal!(BadMove, "not-entered", name = self.player(player)),
            Refusal::Taken(player, team) => {
                refusal!(BadMove, "taken", name = self.player(player), team = self.team(team))
            }
            Refusal::NoTeam(player) => refusal!(BadMove, "has-no-team", name = self.player(player)),
            Refusal::Needed(player) => refusal!(BadMove, "needed", name = self.player(player)),
            Refusal::SameTeam => refusal!(BadMove, "same-team"),
            Refusal::IsCaptain(player) => refusal!(BadMove, "is-captain", name = self.player(player)),
            Refusal::OutOfTurn(team) => refusal!(NotNow, "out-of-turn", team = self.team(team)),
            Refusal::TeamFull(team) => refusal!(BadBid, "team-full", team = self.team(team)),
            Refusal::BidTooLow(least) => refusal!(BadBid, "bid-too-low", least),
            Refusal::BidTooHigh(team, most) => refusal!(BadBid, "bid-too-high", team = self.team(team), most),
            Refusal::OwnBid(team) => refusal!(BadBid, "own-bid", team = self.team(team)),
            Refusal::RolesUnfilled(team, player) => {
                refusal!(BadBid, "roles-unfilled", team = self.team(team), name = self.player(player))
            }
            Refusal::NoBid => refusal!(NotNow, "no-bid"),
            Refusal::BidStands(team) => refusal!(NotNow, "bid-stands", team = self.team(team)),
        }
    }
}
