//! Following the verdict on one game: into the ledger, and into the plan.

use evenmatch_league::{Game, GameError, MatchNumber, Seat};
use evenmatch_reconcile::{Candidate, NoStrangers, Overlay, Timing, Verdict, completed, corrected};
use evenmatch_words::{Action, Code, Problem, Result, problem, text};
use itertools::Itertools;

use super::answers::Target;
use super::cast::{Cast, Part};
use super::games::{Item, Run};
use super::keys::is_row_key;
use super::plan::differences;
use super::{GameStatus, GameSummary, KnownGame, PersonStatus, PlannedGame};
use crate::{Note, RECORD_WORDS, timestamp};

impl Run<'_> {
    pub(super) fn follow(&mut self, mut item: Item, verdict: Verdict, cast: &mut Cast) -> Result<()> {
        if let Err(GameError::RepeatedPlayer(id)) = item.game.check() {
            return Err(
                problem!(RepeatedPlayer, name = cast.name(id, self.people)).about(&item.reported.file)
            );
        }
        self.hold_back(&item, &verdict, cast);
        if let Verdict::Agrees(known) | Verdict::Corrects(known) = verdict
            && (item.is_replay() || matches!(verdict, Verdict::Corrects(_)))
        {
            let result = self.ledger.game(known).result_by(|player| player.0);
            self.touched.push(format!("{} {} {result:?}", item.number, self.ledger.target(known)));
        }
        let mut candidates = Vec::new();
        let (status, number) = match verdict {
            Verdict::New => (GameStatus::New, Some(self.add(&mut item, cast)?)),
            Verdict::Doubt(doubts) => {
                candidates.extend(doubts.iter().map(|candidate| self.known_game(&item, candidate, cast)));
                for index in item.game.seats().filter_map(|seat| Cast::index_of(seat.player)) {
                    self.report.plan.add_person(&cast.names[index], PersonStatus::New, None);
                }
                (GameStatus::Conflict, None)
            }
            Verdict::Declined(known) | Verdict::Agrees(known) | Verdict::Corrects(known)
                if self.ledger.record(known).is_none() =>
            {
                self.expected += usize::from(item.is_replay() && matches!(verdict, Verdict::Agrees(_)));
                (GameStatus::New, Some(self.add_awaited(&mut item, known, cast)?))
            }
            Verdict::Known(known) => self.confirm(&item, known),
            Verdict::Declined(known) => self.revise(
                known,
                self.ledger.game(known).clone(),
                vec![item.declined_key()],
                GameStatus::Known,
            ),
            Verdict::Agrees(known) => self.complete(&item, known),
            Verdict::Corrects(known) => {
                candidates.push(self.known_game(&item, &self.compare(&item, known), cast));
                self.correct(&mut item, known, cast)?
            }
        };
        match (status, number) {
            (GameStatus::Known, _) => self.report.repeats += 1,
            (GameStatus::Completing, Some(number)) => self.report.completed.push(number),
            (GameStatus::Correcting, Some(number)) => self.report.corrected.push(number),
            _ => {}
        }
        if self.report.plan.count(status) {
            let report = GameSummary::of(&item.game, true, &|id| cast.name(id, self.people));
            let (file, line) = (item.reported.file, item.reported.line);
            self.report.plan.games.push(PlannedGame {
                game: item.number,
                status,
                file,
                line,
                number,
                report,
                candidates,
            });
        }
        Ok(())
    }

    fn add(&mut self, item: &mut Item, cast: &mut Cast) -> Result<MatchNumber> {
        self.enrol(item, cast)?;
        let mut keys = item.reported.keys.clone();
        keys.extend((item.is_another && !item.is_replay()).then(|| item.another_key(&self.file)));
        // The evening would take it for the result of an open game of the same teams.
        let counts_tonight = item.is_replay() && !(item.is_another && self.ledger.awaits(&item.game));
        Ok(self.ledger.add(item.number, item.game.clone(), keys, counts_tonight.then(|| item.game.clone())))
    }

    /// Adds it as the result of an awaited game.
    fn add_awaited(&mut self, item: &mut Item, known: usize, cast: &mut Cast) -> Result<MatchNumber> {
        self.enrol(item, cast)?;
        let Candidate { overlay, timing, .. } = self.compare(item, known);
        let mut as_awaited = self.ledger.stop_awaiting(known);
        let mut game = corrected(&as_awaited, &item.game, timing);
        if item.is_replay() && timing <= Timing::Night {
            game.played_at = item.game.played_at;
        }
        for (team, side) in item.game.teams.iter().zip(overlay.sides) {
            if let Some(side) = side {
                as_awaited.teams[side].rank = team.rank;
            }
        }
        Ok(self.ledger.add(item.number, game, item.reported.keys.clone(), Some(as_awaited)))
    }

    /// The league has it. Another copy of a replay may still bring its id or its timeline.
    fn confirm(&mut self, item: &Item, known: usize) -> (GameStatus, Option<MatchNumber>) {
        let is_recognised =
            item.reported.keys.iter().any(|key| self.ledger.holders().of(key).contains(&known));
        if !item.is_replay() || !is_recognised {
            return (GameStatus::Known, self.ledger.record(known).map(|record| record.number));
        }
        let game = completed(self.ledger.game(known), &item.game, Timing::Night);
        self.revise(known, game, item.reported.keys.clone(), GameStatus::Completing)
    }

    fn complete(&mut self, item: &Item, known: usize) -> (GameStatus, Option<MatchNumber>) {
        let before = self.ledger.game(known);
        let timing = self.clock.timing(&item.game, before);
        if !item.is_replay() {
            let game = completed(before, &item.game, timing);
            let keys = if game == *before { Vec::new() } else { item.reported.keys.clone() };
            return self.revise(known, game, keys, GameStatus::Completing);
        }
        let game = corrected(before, &item.game, timing);
        self.expected += 1;
        self.revise(known, game, item.reported.keys.clone(), GameStatus::Completing)
    }

    /// Says that a replay waits for its names, if it does.
    fn hold_back(&mut self, item: &Item, verdict: &Verdict, cast: &Cast) {
        let is_in_doubt = |seat: &Seat| matches!(cast.parts[seat.player.index()], Part::InDoubt(_));
        let known = match verdict {
            _ if !item.is_replay() || !item.reported.game.seats().any(is_in_doubt) => return,
            Verdict::Agrees(known) => *known,
            Verdict::Doubt(candidates) => candidates[0].known,
            _ => return,
        };
        let text = match self.ledger.target(known) {
            Target::Match(number) => text!(RECORD_WORDS, "held-back", number),
            _ => text!(RECORD_WORDS, "held-back-awaited"),
        };
        let note = Note { code: "held-back", text }.with(Action::IgnoreLinks.among(["ignore"]));
        self.report.skipped.push(note.about(&item.reported.file));
        self.held_back += 1;
    }

    fn correct(
        &mut self,
        item: &mut Item,
        known: usize,
        cast: &mut Cast,
    ) -> Result<(GameStatus, Option<MatchNumber>)> {
        self.enrol(item, cast)?;
        let mut before = self.ledger.game(known).clone();
        if item.displaces {
            before.seats_mut().for_each(|seat| seat.performance = None);
        }
        if !item.is_replay() {
            // The row as it was is then asked about, should it come again.
            self.ledger.release_keys(known, is_row_key);
        }
        let game = corrected(&before, &item.game, self.clock.timing(&item.game, &before));
        Ok(self.revise(known, game, item.reported.keys.clone(), GameStatus::Correcting))
    }

    /// `status` is for a game that differs, and that this import has not just added.
    fn revise(
        &mut self,
        known: usize,
        game: Game,
        keys: Vec<String>,
        status: GameStatus,
    ) -> (GameStatus, Option<MatchNumber>) {
        let differs = self.ledger.revise(known, game, keys);
        let is_stored = matches!(self.ledger.target(known), Target::Match(_));
        (
            if differs && is_stored { status } else { GameStatus::Known },
            self.ledger.record(known).map(|record| record.number),
        )
    }

    /// Creates the new players of a game that is to count, in the file's order, and takes a tier for those
    /// without one.
    fn enrol(&mut self, item: &mut Item, cast: &mut Cast) -> Result<()> {
        if !item.game.undated && item.game.played_at > self.clock.now + Game::MAX_AHEAD {
            let date = timestamp(item.game.played_at).strftime("%Y-%m-%d");
            let text = text!(RECORD_WORDS, "game-in-future", date, line = item.reported.line.unwrap_or(1));
            return Err(Problem::new(Code::FutureDate, text).about(&item.reported.file));
        }
        for index in item.game.seats().filter_map(|seat| Cast::index_of(seat.player)).sorted() {
            if Cast::index_of(cast.id(index)).is_some() {
                self.report.plan.add_person(&cast.names[index], PersonStatus::New, None);
                cast.parts[index] = Part::Known(self.people.create(&cast.names[index])?);
            }
        }
        for seat in item.game.seats_mut() {
            seat.player = Cast::index_of(seat.player).map_or(seat.player, |index| cast.id(index));
        }
        for (index, tier) in &item.reported.tiers {
            let id = cast.id(*index);
            if self.people.player(id).is_ok_and(|player| player.tier.is_none()) {
                self.people.edit(id, |player| player.tier = Some(tier.clone()));
            }
        }
        Ok(())
    }

    fn compare(&self, item: &Item, known: usize) -> Candidate {
        let game = self.ledger.game(known);
        let overlay = Overlay::of(&item.game, game, self.ledger.record(known).is_some(), &NoStrangers);
        Candidate { known, overlay, timing: self.clock.timing(&item.game, game), is_taken: false }
    }

    fn known_game(&self, item: &Item, candidate: &Candidate, cast: &Cast) -> KnownGame {
        let name = |id| cast.name(id, self.people);
        let target = self.ledger.target(candidate.known);
        let is_awaited = matches!(target, Target::Awaited(_));
        let game = self.ledger.game(candidate.known);
        KnownGame {
            id: target.to_string(),
            number: if let Target::Match(number) = target { Some(number) } else { None },
            is_awaited,
            is_taken: candidate.is_taken,
            game: GameSummary::of(game, !is_awaited, &name),
            differences: differences(&item.game, game, candidate, &name),
        }
    }
}
