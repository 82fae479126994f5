//! A rater that a program keeps, and whose players and roles go by name.

use std::collections::BTreeMap;

use evenmatch_import::matches;
use evenmatch_rating::{Forecast, Match, PlayerId, Points, Rater, Rating, Role, Seat, Snapshot};
use evenmatch_words::{Code, Problem, Result, Text, problem, text};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::batch::{Batch, Names, number, role};
use super::history::refused;
use super::{HistoryInput, SystemChoice};
use crate::describe::MATCH_WORDS;
use crate::names::quoted;
use crate::{Describe, Interest};

/// Of the saved form. Every later version reads the earlier ones.
const FORMAT: u32 = 1;

/// Ratings by name. A name is a program's key, so it counts exactly as it is spelt.
#[derive(Clone, Debug)]
pub struct NamedRater {
    rater: Rater,
    players: Names,
    roles: Names,
}

/// What a rater believes of one player.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedRating {
    /// Their name.
    pub name: String,
    /// Their rating.
    pub rating: f64,
    /// One standard deviation, in the systems that keep one.
    pub uncertainty: Option<f64>,
    /// How many matches they have played.
    pub matches: u32,
    /// Their visible points, if those are on.
    pub visible: Option<f64>,
    /// What is added to their rating in each role that they have played, where the system tells roles apart.
    pub roles: BTreeMap<String, f64>,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    format: u32,
    players: Names,
    roles: Names,
    state: Snapshot,
}

impl NamedRater {
    /// One that has seen no match.
    pub fn new(system: &SystemChoice) -> Result<Self> {
        Ok(Self { rater: system.rater()?, players: Names::default(), roles: Names::default() })
    }

    /// For all that needs no name.
    pub fn rater(&self) -> &Rater {
        &self.rater
    }

    /// Everyone who has played or was given a rating, in the order in which they came.
    pub fn players(&self) -> impl ExactSizeIterator<Item = &str> {
        self.players.iter().map(AsRef::as_ref)
    }

    /// Records matches in order. Once nobody waits, it stops between two.
    pub fn record(&mut self, batch: &Batch, interest: &Interest) -> Result<()> {
        let roles = self.roles(batch.roles())?;
        let ids = batch.players().map(|name| self.id(name)).collect_vec();
        let seat = |seat: &Seat| renumbered(seat, &ids, &roles);
        batch.matches(seat).try_for_each(|game| self.learn(&game, interest))
    }

    /// The same for a match file. Its tiers are priors for those who are new. Gives what was assumed.
    pub fn record_file(&mut self, history: HistoryInput) -> Result<Vec<Text>> {
        let interest = history.interest.clone();
        let replay = history.read()?;
        let roles = self.roles(replay.rules.roles().iter().map(|role| role.id.as_str()))?;
        let known = self.players.len();
        let ids = replay.file.players().iter().map(|name| self.id(name)).collect_vec();
        for &(player, prior) in
            replay.priors.0.iter().filter(|(player, _)| ids[player.index()].index() >= known)
        {
            self.rater.set_prior(ids[player.index()], prior).map_err(refused)?;
        }
        let seat = |seat: &matches::Seat| Seat {
            player: ids[seat.player.index()],
            role: seat.role.map(|role| roles[role.index()]),
        };
        replay.file.each_match().try_for_each(|game| self.learn(&game.rated_as(seat), &interest))?;
        Ok(replay.notes)
    }

    /// The chances in each match, whatever its result. Strangers count as new players, and stay strangers.
    pub fn forecast(&mut self, batch: &Batch) -> Result<Vec<Forecast>> {
        let known = self.counts();
        let roles = self.roles(batch.roles())?;
        let ids = batch.players().map(|name| self.id(name)).collect_vec();
        self.forget_beyond(known);
        let seat = |seat: &Seat| renumbered(seat, &ids, &roles);
        Ok(batch.matches(seat).map(|game| self.rater.forecast(game.lineup())).collect())
    }

    /// As [`Rater::set_prior`].
    pub fn set_prior(&mut self, name: &str, prior: f64) -> Result<()> {
        self.or_forget(|this| {
            let player = this.id(name);
            if this.rater.matches_played(player) > 0 {
                return Err(Problem::new(
                    Code::NotNow,
                    text!(MATCH_WORDS, "has-played", name = quoted(name)),
                ));
            }
            this.rater.set_prior(player, Rating(prior)).map_err(|fault| fault.problem(Code::BadNumber))
        })
    }

    /// As [`Rater::set_rating`].
    pub fn set_rating(&mut self, name: &str, rating: f64, uncertainty: Option<f64>) -> Result<()> {
        self.or_forget(|this| {
            let player = this.id(name);
            let set = this.rater.set_rating(player, Rating(rating), uncertainty.map(Points));
            set.map_err(|fault| fault.problem(Code::BadNumber))
        })
    }

    /// `None` for a stranger.
    pub fn rating(&self, name: &str) -> Option<NamedRating> {
        let player = PlayerId(self.players.get_index_of(name)? as u32);
        let estimate = self.rater.estimate(player);
        let roles = self.roles.iter().zip(0..=u8::MAX).filter_map(|(role, index)| {
            let learned =
                self.rater.role_offset(player, Role(index)).filter(|learned| learned.matches > 0)?;
            Some((role.to_string(), learned.offset.0))
        });
        Some(NamedRating {
            name: name.to_owned(),
            rating: estimate.rating.0,
            uncertainty: estimate.uncertainty.map(|points| points.0),
            matches: self.rater.matches_played(player),
            visible: self.rater.visible(player).map(|points| points.0),
            roles: roles.collect(),
        })
    }

    /// Everyone, best first.
    pub fn standings(&self) -> Vec<NamedRating> {
        let ratings = self.players().filter_map(|name| self.rating(name));
        ratings.sorted_by(|one, other| other.rating.total_cmp(&one.rating)).collect()
    }

    /// All of it as JSON, with whatever history `auto` still needs.
    pub fn save(self) -> String {
        let Self { rater, players, roles } = self;
        serde_json::to_string(&Saved { format: FORMAT, players, roles, state: rater.into() })
            .expect("its keys are text or numbers")
    }

    /// Restores [`Self::save`], bit for bit.
    pub fn restore(json: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Outline {
            format: u32,
        }
        let damaged =
            |detail: String| Problem::new(Code::BadExport, text!(MATCH_WORDS, "not-a-rater", detail));
        let Outline { format } = serde_json::from_str(json).map_err(|error| damaged(error.to_string()))?;
        if format > FORMAT {
            return Err(problem!(NewerExport));
        }
        let Saved { players, roles, state, .. } =
            serde_json::from_str(json).map_err(|error| damaged(error.to_string()))?;
        let rater = Rater::from(state);
        rater.settings().validate().map_err(|fault| damaged(fault.to_string()))?;
        Ok(Self { rater, players, roles })
    }

    fn learn(&mut self, game: &Match, interest: &Interest) -> Result<()> {
        interest.check()?;
        self.rater.record(game).map_err(refused)
    }

    fn id(&mut self, name: &str) -> PlayerId {
        PlayerId(number(&mut self.players, name) as u32)
    }

    fn roles<'a>(&mut self, names: impl Iterator<Item = &'a str>) -> Result<Vec<Role>> {
        self.or_forget(|this| names.map(|name| role(&mut this.roles, name)).collect())
    }

    /// Work that is refused leaves none of its new names behind.
    fn or_forget<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let known = self.counts();
        work(self).inspect_err(|_| self.forget_beyond(known))
    }

    fn counts(&self) -> (usize, usize) {
        (self.players.len(), self.roles.len())
    }

    fn forget_beyond(&mut self, (players, roles): (usize, usize)) {
        self.players.truncate(players);
        self.roles.truncate(roles);
    }
}

fn renumbered(seat: &Seat, ids: &[PlayerId], roles: &[Role]) -> Seat {
    Seat { player: ids[seat.player.index()], role: seat.role.map(|role| roles[usize::from(role.0)]) }
}
