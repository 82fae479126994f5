//! The verdicts so far, and the doubts that are left when nothing more can be settled.

use std::cell::OnceCell;
use std::collections::HashSet;

use evenmatch_league::{Game, Seconds, Source};
use itertools::Itertools;

use crate::copy::Missing;
use crate::index::Index;
use crate::overlay::scoreboard;
use crate::timing::TELLING_SEATS;
use crate::{Answer, Candidate, Clock, Known, Report, State, Strangers, Timing, Verdict, doubt};

/// A question offers no more games than this.
const MOST_OFFERED: usize = 6;
/// Only a file's latest reports are compared with games that have none of their names.
const LATEST_REPORTS: usize = 200;

pub(crate) struct Pairing<'a> {
    pub(crate) reports: &'a [Report<'a>],
    pub(crate) known: &'a [Known<'a>],
    pub(crate) clock: Clock,
    pub(crate) missing: Missing,
    strangers: &'a dyn Strangers,
    verdicts: Vec<Option<Verdict>>,
    is_claimed: Vec<bool>,
    /// Of the games that were free when the first search was made.
    free: OnceCell<Index>,
    /// Of the games that count.
    scoreboards: OnceCell<HashSet<Vec<[u32; 3]>>>,
}

impl<'a> Pairing<'a> {
    /// With what the organiser has said, and what is sure.
    pub(crate) fn new(
        reports: &'a [Report<'a>],
        known: &'a [Known<'a>],
        strangers: &'a dyn Strangers,
        clock: Clock,
    ) -> Self {
        let mut pairing = Self {
            reports,
            known,
            clock,
            missing: Missing::default(),
            strangers,
            verdicts: vec![None; reports.len()],
            is_claimed: vec![false; known.len()],
            free: OnceCell::new(),
            scoreboards: OnceCell::new(),
        };
        for (index, report) in reports.iter().enumerate() {
            match (report.answer, report.settled_as) {
                (Some(answer @ (Answer::Same(Some(known)) | Answer::Keep(Some(known)))), _) => {
                    pairing.follow(index, answer, known);
                }
                (Some(Answer::Another), _) => pairing.verdicts[index] = Some(Verdict::New),
                (_, Some(known)) => pairing.settle(index, Verdict::Known(known)),
                _ => {}
            }
        }
        pairing
    }

    /// The reports without a verdict.
    pub(crate) fn open(&self) -> Vec<usize> {
        self.verdicts.iter().positions(Option::is_none).collect()
    }

    /// Each report that has been taken for a known game, with that game.
    pub(crate) fn pairs(&self) -> Vec<(usize, usize)> {
        let verdicts = self.verdicts.iter().enumerate();
        verdicts.filter_map(|(report, verdict)| Some((report, verdict.as_ref()?.known()?))).collect()
    }

    pub(crate) fn is_open(&self, report: usize) -> bool {
        self.verdicts[report].is_none()
    }

    /// Whether a report's verdict rests neither on an answer nor on a replay's keys.
    pub(crate) fn is_assumed(&self, report: usize) -> bool {
        self.reports[report].answer.is_none() && self.reports[report].settled_as.is_none()
    }

    pub(crate) fn is_free(&self, known: usize) -> bool {
        !self.is_claimed[known]
    }

    pub(crate) fn settle(&mut self, report: usize, verdict: Verdict) {
        if let Some(known) = verdict.known() {
            self.is_claimed[known] = true;
        }
        self.verdicts[report] = Some(verdict);
    }

    pub(crate) fn unsettle(&mut self, report: usize) {
        if let Some(known) = self.verdicts[report].take().as_ref().and_then(Verdict::known) {
            self.is_claimed[known] = false;
        }
    }

    pub(crate) fn compare(&self, report: usize, known: usize) -> Candidate {
        Candidate::of(self.reports[report].game, known, self.known, self.strangers, self.clock)
    }

    /// How far apart in time a report and a known game are.
    pub(crate) fn distance(&self, report: usize, known: usize) -> (u64, usize) {
        let game = self.reports[report].game;
        let ended = self.time_of(game) + game.duration.filter(|_| !game.undated).map_or(0, Seconds::from);
        // A replay is likeliest of the latest game, and a sheet's rows come in their order.
        let order = if game.source == Source::Riot { usize::MAX - known } else { known };
        (self.known[known].game.played_at.abs_diff(ended), order)
    }

    pub(crate) fn has_same_scoreboard(&self, report: usize, known: usize) -> bool {
        let [game, other] = [self.reports[report].game, self.known[known].game];
        scoreboard(game).is_some_and(|lines| Some(lines) == scoreboard(other))
    }

    /// Whether a row has the scoreboard of some other game than this one.
    pub(crate) fn belongs_elsewhere(&self, report: usize, known: usize) -> bool {
        let counted = || self.known.iter().filter(|known| known.state == State::Counted);
        let all = || counted().filter_map(|known| scoreboard(known.game)).collect();
        scoreboard(self.reports[report].game).is_some_and(|lines| {
            scoreboard(self.known[known].game).as_ref() != Some(&lines)
                && self.scoreboards.get_or_init(all).contains(&lines)
        })
    }

    /// The free games that a report may be, the likeliest first.
    pub(crate) fn candidates(&self, report: usize) -> Vec<Candidate> {
        let free = || Index::of(self.known, (0..self.known.len()).filter(|&known| self.is_free(known)));
        let Report { game, seen_as, .. } = self.reports[report];
        let is_latest = report + LATEST_REPORTS >= self.reports.len();
        let like = self.free.get_or_init(free).like(game, self.time_of(game), self.strangers, is_latest);
        // The index finds only what is like, and half of a small game is not.
        let shares_a_player =
            |&known: &usize| game.seats().any(|seat| self.known[known].game.find(seat.player).is_some());
        let is_of_few = game.seats().count() < TELLING_SEATS;
        let missing = self.missing.latest().filter(|known| is_of_few && shares_a_player(known));
        let like = like.into_iter().chain(missing).chain(seen_as.iter().rev().take(MOST_OFFERED).copied());
        self.likeliest(report, like.filter(|&known| self.is_free(known) && self.can_take(report, known)))
    }

    /// Answers what it can of the doubts, and gives every verdict.
    pub(crate) fn finish(mut self, otherwise: Option<Answer>) -> Vec<Verdict> {
        for (report, known) in self.pairs() {
            // The organiser may have changed their mind about a row that was taken to be wrong.
            if self.reports[report].answer == Some(Answer::Same(None))
                && self.reports[report].game.source == Source::Sheet
                && matches!(self.verdicts[report], Some(Verdict::Known(_)))
            {
                self.settle(report, Verdict::Corrects(known));
            }
        }
        let mut doubts = self.doubts();
        while self.answer(&doubts, otherwise) {
            doubts = self.doubts();
        }
        let taken = OnceCell::new();
        for (report, mut candidates) in doubts {
            candidates.extend(self.taken_candidates(report, &taken));
            candidates.truncate(MOST_OFFERED);
            self.verdicts[report] = Some(Verdict::Doubt(candidates));
        }
        self.verdicts.into_iter().map(|verdict| verdict.unwrap_or(Verdict::New)).collect()
    }

    /// The open reports that have candidates, the surest first. Each has a first choice of its own. One that is left
    /// without waits, and is asked about only if the surer ones turn out to be other games.
    fn doubts(&self) -> Vec<(usize, Vec<Candidate>)> {
        let mut open = self.open();
        if self.reports.first().is_some_and(|report| report.game.source == Source::Riot) {
            open.reverse();
        }
        let doubts = open.into_iter().map(|report| (report, self.candidates(report)));
        let mut doubts = doubts.filter(|(_, candidates)| !candidates.is_empty()).collect_vec();
        doubts.sort_by_cached_key(|(report, candidates)| self.misfit(*report, &candidates[0]));
        let mut chosen = HashSet::new();
        doubts.retain_mut(|(report, candidates)| {
            let first = candidates.iter().position(|candidate| chosen.insert(candidate.known));
            candidates[..=first.unwrap_or(0)].rotate_right(1);
            first.is_some() || self.reports[*report].answer.is_some()
        });
        doubts
    }

    /// Follows the answers that name no game, and says whether there were any. Those for one report come first.
    fn answer(&mut self, doubts: &[(usize, Vec<Candidate>)], otherwise: Option<Answer>) -> bool {
        let has_own = doubts.iter().any(|(report, _)| self.reports[*report].answer.is_some());
        let mut has_answered = false;
        for (report, candidates) in doubts {
            let answer = if has_own { self.reports[*report].answer } else { otherwise };
            let free = candidates.iter().find(|candidate| self.is_free(candidate.known));
            if let Some((answer, candidate)) = answer.zip(free) {
                self.follow(*report, answer, candidate.known);
                has_answered = true;
            }
        }
        has_answered
    }

    fn follow(&mut self, report: usize, answer: Answer, known: usize) {
        let verdict = match answer {
            Answer::Same(_) => Verdict::Corrects(known),
            Answer::Keep(_) => Verdict::Declined(known),
            Answer::Another => Verdict::New,
        };
        self.settle(report, verdict);
    }

    /// Like games that were paired without a question, and so perhaps with the wrong one of two like reports.
    fn taken_candidates(&self, report: usize, index: &OnceCell<Index>) -> Vec<Candidate> {
        let game = self.reports[report].game;
        let is_replay = game.source == Source::Riot;
        let taken = || {
            let pairs = self.pairs().into_iter().filter(|&(other, _)| self.is_assumed(other));
            let with_replay =
                self.known.iter().positions(|known| is_replay && known.has_replay && !known.began_as_replay);
            let answered: HashSet<_> =
                self.reports.iter().filter_map(|report| named(report.answer?)).collect();
            let taken =
                pairs.map(|(_, known)| known).chain(with_replay).filter(|known| !answered.contains(known));
            Index::of(self.known, taken.filter(|&known| self.known[known].state == State::Counted))
        };
        let like = index.get_or_init(taken).like(game, self.time_of(game), self.strangers, false);
        let is_timely = |candidate: &Candidate| {
            let other = self.known[candidate.known].game;
            let is_timeless = [game, other].iter().any(|game| game.undated && game.source == Source::Sheet);
            candidate.timing <= Timing::Late || (is_timeless && candidate.overlay.has_same_teams())
        };
        let compared = like.into_iter().sorted_unstable().dedup().map(|known| self.compare(report, known));
        compared
            .filter(|candidate| is_timely(candidate) && candidate.overlay.is_alike())
            .filter(|candidate| is_replay || !candidate.overlay.has_other_scoreboard())
            .sorted_by_cached_key(|candidate| {
                (self.misfit(report, candidate), self.distance(report, candidate.known))
            })
            .map(|candidate| Candidate { is_taken: true, ..candidate })
            .collect()
    }

    fn likeliest(&self, report: usize, among: impl Iterator<Item = usize>) -> Vec<Candidate> {
        let counted = among.sorted_unstable().dedup().filter(|&known| self.known[known].state != State::Void);
        let compared = counted.map(|known| self.compare(report, known));
        compared
            .filter(|candidate| doubt::is_raised(self, report, candidate))
            .sorted_by_cached_key(|candidate| {
                (self.misfit(report, candidate), self.distance(report, candidate.known))
            })
            .collect()
    }

    /// Two replays are two games, however alike.
    fn can_take(&self, report: usize, known: usize) -> bool {
        self.reports[report].game.source != Source::Riot || !self.known[known].has_replay
    }

    /// Lower is likelier.
    fn misfit(&self, report: usize, candidate: &Candidate) -> impl Ord + use<> {
        let Candidate { known, overlay, timing, .. } = candidate;
        let is_replay = self.reports[report].game.source == Source::Riot;
        let faults = [overlay.other_result, is_replay && overlay.is_swapped(), *timing > Timing::Night];
        let faults = overlay.seats_off() + faults.into_iter().filter(|&fault| fault).count();
        (
            !self.has_same_scoreboard(report, *known),
            faults,
            self.known[*known].state == State::Awaited,
            *timing,
        )
    }

    fn time_of(&self, game: &Game) -> Seconds {
        if game.undated { self.clock.now } else { game.played_at }
    }
}

fn named(answer: Answer) -> Option<usize> {
    match answer {
        Answer::Same(known) | Answer::Keep(known) => known,
        Answer::Another => None,
    }
}
