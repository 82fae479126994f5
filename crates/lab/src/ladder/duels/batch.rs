//! Duels that are worked out together, before any of them counts.

use std::hint::select_unpredictable;
use std::ops::Range;

use evenmatch_rating::{Rating, Score};

use super::duelist::{Career, Duelist};
use super::ledger::{Facts, Ledger};
use crate::ladder::pairing::BATCH;
use crate::ladder::settings::Settings;

/// Two ratings after a duel in which the first has this score.
pub(super) trait Formula: Fn([Rating; 2], Score) -> [Rating; 2] {}

impl<F: Fn([Rating; 2], Score) -> [Rating; 2]> Formula for F {}

/// Each field is an array by duel, so that the compiler can work on several duels at once.
pub(super) struct Batch {
    /// The challengers, and their opponents.
    pub(super) sides: [Side; 2],
    /// Between 0 and 1. The lower, the better for the challenger.
    pub(super) lucks: [f64; BATCH],
    /// The better player's chance.
    favourites: [f64; BATCH],
    /// The challenger's.
    scores: [Score; BATCH],
    facts: [Facts; BATCH],
}

pub(super) struct Side {
    ids: [u32; BATCH],
    /// Before the duels are played, and then after.
    ratings: [f64; BATCH],
    skills: [f32; BATCH],
    before: [Career; BATCH],
    after: [Career; BATCH],
    facts: [Facts; BATCH],
}

impl Side {
    fn new() -> Self {
        let careers = [Career::NONE; BATCH];
        Self {
            ids: [0; BATCH],
            ratings: [0.0; BATCH],
            skills: [0.0; BATCH],
            before: careers,
            after: careers,
            facts: [Facts::default(); BATCH],
        }
    }

    #[inline(always)]
    fn seat(&mut self, at: usize, id: u32, duelists: &[Duelist]) {
        let Duelist { rating, skill, career } = duelists[id as usize];
        (self.ids[at], self.ratings[at], self.skills[at], self.before[at]) = (id, rating, skill, career);
    }

    /// Gives a duel's player what it has made of them.
    #[inline(always)]
    pub(super) fn hand_back<'a>(&self, at: usize, duelists: &'a mut [Duelist]) -> (u32, &'a mut Duelist) {
        let duelist = &mut duelists[self.ids[at] as usize];
        (duelist.rating, duelist.career) = (self.ratings[at], self.after[at]);
        (self.ids[at], duelist)
    }
}

impl Batch {
    pub(super) fn new() -> Self {
        Self {
            sides: [Side::new(), Side::new()],
            lucks: [0.0; BATCH],
            favourites: [0.0; BATCH],
            scores: [Score::LOSS; BATCH],
            facts: [Facts::default(); BATCH],
        }
    }

    #[inline(never)]
    pub(super) fn play_all(
        &mut self,
        ids: [&[u32; BATCH]; 2],
        duelists: &[Duelist],
        settings: &Settings,
        rate: &impl Formula,
    ) {
        for (side, ids) in self.sides.iter_mut().zip(ids) {
            for (at, &id) in ids.iter().enumerate() {
                side.seat(at, id, duelists);
            }
        }
        self.play(0..BATCH, settings, rate);
    }

    #[inline(always)]
    pub(super) fn play_one(
        &mut self,
        at: usize,
        ids: [u32; 2],
        duelists: &[Duelist],
        settings: &Settings,
        rate: &impl Formula,
    ) {
        self.sides[0].seat(at, ids[0], duelists);
        self.sides[1].seat(at, ids[1], duelists);
        self.play(at..at + 1, settings, rate);
    }

    /// Whether a duel is between two players who are still as they were seated.
    #[inline(always)]
    pub(super) fn holds(&self, at: usize, duelists: &[Duelist]) -> bool {
        let [first, second] = &self.sides;
        let is_current = |side: &Side| duelists[side.ids[at] as usize].career == side.before[at];
        is_current(first) && is_current(second) && first.ids[at] != second.ids[at]
    }

    /// From this duel on, none holds whose opponent is one of these.
    #[inline(always)]
    pub(super) fn doubt(&mut self, from: usize, is_doubted: impl Fn(u32) -> bool) {
        let Side { ids, before, .. } = &mut self.sides[1];
        for (&id, before) in ids[from..].iter().zip(&mut before[from..]) {
            *before = select_unpredictable(is_doubted(id), Career::NONE, *before);
        }
    }

    #[inline(always)]
    pub(super) fn enter(&self, at: usize, ledger: &mut Ledger) {
        for side in &self.sides {
            ledger.add(side.before[at], side.skills[at], side.ratings[at], side.facts[at]);
        }
    }

    /// The loops are short so that each becomes vectors.
    #[inline(always)]
    fn play(&mut self, duels: Range<usize>, settings: &Settings, rate: &impl Formula) {
        let Settings { skill, measure, .. } = settings;
        let [first, second] = &mut self.sides;
        let lead = |at: usize| f64::from(first.skills[at]) - f64::from(second.skills[at]);
        for at in duels.clone() {
            self.favourites[at] = skill.chance(lead(at).abs());
        }
        for at in duels.clone() {
            let favourite = self.favourites[at];
            let wins = self.lucks[at] < select_unpredictable(lead(at) >= 0.0, favourite, 1.0 - favourite);
            self.scores[at] = select_unpredictable(wins, Score::WIN, Score::LOSS);
            self.facts[at] = Facts::new(wins, favourite >= measure.lopsided, favourite <= measure.close);
        }
        for at in duels.clone() {
            let after = rate([Rating(first.ratings[at]), Rating(second.ratings[at])], self.scores[at]);
            (first.ratings[at], second.ratings[at]) = (after[0].0, after[1].0);
        }
        for at in duels {
            let (facts, [one, other]) = (self.facts[at], [first.before[at], second.before[at]]);
            first.after[at] = one.after(facts.won(), other, measure);
            second.after[at] = other.after(!facts.won(), one, measure);
            first.facts[at] = facts.against(other);
            second.facts[at] = facts.opposite().against(one);
        }
    }
}
