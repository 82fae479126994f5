//! What a league would learn about a group's players from its games, with no league.

use std::sync::Arc;

use evenmatch_balance::{RoleId, Rules};
use evenmatch_import::matches::MatchFile;
use evenmatch_import::roster::Roster;
use evenmatch_league::{self as league, Game, Player, PlayerId, Settings, Strengths, Trust, Yardstick};
use evenmatch_words::{Result, Text, problem};
use itertools::Itertools;
use serde::Serialize;

use crate::Describe;
use crate::league::{game, take_entry};
use crate::names::role_id;
use crate::rating::{HistoryInput, Noted};
use crate::roster::{self, RosterPlayer, Tier};

/// Learns strengths from tiers, results and scoreboards.
pub struct StrengthRequest {
    /// The games, and perhaps a roster with tiers and roles.
    pub history: HistoryInput,
}

/// What a history says about its players.
#[derive(Serialize)]
pub struct StrengthsView {
    /// The name of the rule set.
    pub rules: String,
    /// How many matches were learned from.
    pub matches: usize,
    /// How far those have borne out tiers and scoreboards.
    pub trust: Trust,
    /// Everyone in the matches or on the roster, the strongest first.
    pub players: Vec<StrengthView>,
}

/// One player's strength, in the points of their tier.
#[derive(Serialize)]
pub struct StrengthView {
    /// Their name.
    pub name: String,
    /// What they count as: the sum of the four parts below.
    pub strength: f64,
    /// Their tier or, without one, the group's median.
    pub start: f64,
    /// What their champion pool adds.
    pub style: f64,
    /// What results have added.
    pub results: f64,
    /// What scoreboards have added.
    pub scoreboards: f64,
    /// One standard deviation of the strength.
    pub uncertainty: f64,
    /// How many matches they played.
    pub matches: u32,
    /// The row with which the balancer counts them so.
    pub row: RosterPlayer,
}

impl StrengthRequest {
    /// Replays the history.
    pub fn run(self) -> Result<Noted<StrengthsView>> {
        let mut matches = 0;
        let learned = Learned::replay(self.history, |_| matches += 1)?;
        let yardstick = learned.yardstick();
        let players =
            learned.people.members().map(|player| StrengthView::of(player, &learned.strengths, &yardstick));
        let view = StrengthsView {
            rules: learned.rules.name.clone(),
            matches,
            trust: learned.strengths.trust(),
            players: players.sorted_by(|one, other| other.strength.total_cmp(&one.strength)).collect(),
        };
        Ok(Noted { view, notes: learned.notes })
    }
}

/// A history's players, and what its games say about them.
pub(crate) struct Learned {
    rules: Arc<Rules>,
    people: league::Roster,
    pub(crate) strengths: Strengths,
    /// What was skipped or assumed.
    pub(crate) notes: Vec<Text>,
}

impl Learned {
    /// Replays a history, and hands on each game once it has been learned from.
    pub(crate) fn replay(mut history: HistoryInput, mut take: impl FnMut(Game)) -> Result<Self> {
        let (file, rules) = history.take_file(false)?;
        let listed = history.roster.as_ref().map(|listed| roster::read(listed, &rules)).transpose()?;
        let listed = listed.unwrap_or_default();
        let (people, ids) = people(&listed, &file, &rules)?;
        let yardstick = Yardstick::new(&rules, &people, &Settings::default());
        let mut strengths = Strengths::default();
        for written in file.each_match() {
            history.interest.check()?;
            let mut game = game(&written, &rules);
            for seat in game.seats_mut() {
                seat.player = ids[seat.player.index()];
            }
            strengths.record(&yardstick, &game);
            take(game);
        }
        let notes =
            roster::reading_notes(&listed).chain(file.notes().iter().map(Describe::describe)).collect();
        Ok(Self { rules, people, strengths, notes })
    }

    pub(crate) fn yardstick(&self) -> Yardstick<'_> {
        Yardstick::new(&self.rules, &self.people, &Settings::default())
    }
}

/// The roster's players and then the file's others, as an import would add them, with the id of each of the file's.
fn people(listed: &Roster, file: &MatchFile, rules: &Rules) -> Result<(league::Roster, Vec<PlayerId>)> {
    let mut players = Vec::new();
    let mut known: Vec<Option<PlayerId>> = vec![None; file.players().len()];
    let in_file = file.find_each(listed.entries.iter().map(|entry| entry.name.as_str()));
    for (entry, found) in listed.entries.iter().zip(in_file) {
        let mut player = Player::new(PlayerId(players.len() as u32), &entry.name);
        take_entry(&mut player, entry, rules);
        if let Some(earlier) = found.and_then(|found| known[found.index()].replace(player.id)) {
            let names = format!("{}, {}", listed.entries[earlier.index()].name, entry.name);
            return Err(problem!(ListedTwice, names));
        }
        players.push(player);
    }
    let mut add = |name: &String| {
        let id = PlayerId(players.len() as u32);
        players.push(Player::new(id, name));
        id
    };
    let ids =
        known.into_iter().zip(file.players()).map(|(id, name)| id.unwrap_or_else(|| add(name))).collect_vec();
    for seat in file.each_match().flat_map(|game| game.teams).flat_map(|team| team.seats) {
        let player = &mut players[ids[seat.player.index()].index()];
        if player.tier.is_none() {
            player.tier = seat.tier.map(|rank| league::Tier::of(rank, rules));
        }
    }
    Ok((league::Roster::new(players), ids))
}

impl StrengthView {
    fn of(player: &Player, strengths: &Strengths, yardstick: &Yardstick<'_>) -> Self {
        let strength = strengths.of(yardstick, player.id);
        let entrant = strengths.entrant(yardstick, player);
        let role_tier = |(&role, points): (&RoleId, &evenmatch_balance::Points)| {
            (role_id(yardstick.rules, role), Tier::Points(points.to_f64()))
        };
        Self {
            name: player.name.clone(),
            strength: strength.points,
            start: strength.start,
            style: strength.style,
            results: strength.results,
            scoreboards: strength.scoreboards,
            uncertainty: strength.uncertainty,
            matches: strength.games,
            row: RosterPlayer {
                name: player.name.clone(),
                tier: Some(Tier::Points(entrant.points.to_f64())),
                role_tiers: entrant.role_points.iter().map(role_tier).collect(),
                main_roles: player.main_roles.clone(),
                other_roles: player.other_roles.clone(),
                ..RosterPlayer::default()
            },
        }
    }
}
