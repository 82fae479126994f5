//! Suggesting who a file's strangers are, and settling its names.

use evenmatch_league::{Game, PlayerId};
use evenmatch_reconcile::{Candidate, Known, Verdict, reconcile};
use evenmatch_words::Result;
use itertools::Itertools;

use super::answers::Target;
use super::cast::{Alternatives, Cast, Part, Unmatched, is_spelt_like};
use super::games::{Item, Run};
use super::{Guess, LinkSuggestion, Linking, PersonStatus, PlannedPerson};
use crate::note::note;

/// Each round of suggestions makes other games clearer. Few files need a second.
const SUGGESTION_ROUNDS: usize = 4;
/// More newcomers than this are a new group, and not slips.
const MOST_COMPARED: usize = 20;

impl Run<'_> {
    /// Guesses who the strangers are from the seats that they have in like games.
    pub(super) fn suggest_people(&self, cast: &mut Cast, items: &mut [Item]) -> Result<()> {
        let known = self.ledger.known();
        // An answer about one game may bring another into question, with its names.
        let has_answers = !self.answers.games.is_empty() || self.answers.otherwise.is_some();
        for heeds_answers in [false].into_iter().chain(has_answers.then_some(true)) {
            for _ in 0..SUGGESTION_ROUNDS {
                if !cast.has_strangers() || known.is_empty() {
                    return Ok(());
                }
                if !cast.suggest(self.likenesses(cast, items, &known, heeds_answers)?, &known, self.people) {
                    break;
                }
                for item in items.iter_mut() {
                    item.game = cast.seated(&item.reported.game);
                }
            }
        }
        Ok(())
    }

    /// Each game that may be a known one under other names, with those that it may be.
    fn likenesses<'i>(
        &self,
        cast: &Cast,
        items: &'i [Item],
        known: &[Known<'_>],
        heeds_answers: bool,
    ) -> Result<Vec<(&'i Game, Vec<Candidate>)>> {
        let report = |item| if heeds_answers { self.answered(item) } else { Ok(self.unanswered(item)) };
        let reports: Vec<_> = items.iter().map(report).try_collect()?;
        let strangers = Unmatched { cast, people: self.people };
        let otherwise = self.otherwise().filter(|_| heeds_answers);
        let verdicts = reconcile(&reports, known, &strangers, self.clock, otherwise);
        let likeness = |(item, verdict): (&'i Item, _)| {
            let mut candidates = match verdict {
                Verdict::Doubt(candidates) => candidates,
                Verdict::Corrects(index) => {
                    vec![Candidate::of(&item.game, index, known, &strangers, self.clock)]
                }
                _ => return None,
            };
            let named =
                self.answers.games.get(&item.number).and_then(|answer| self.ledger.find(answer.target?));
            if candidates.iter().any(|candidate| Some(candidate.known) == named) {
                candidates.retain(|candidate| Some(candidate.known) == named);
            }
            Some((&item.game, candidates))
        };
        Ok(items.iter().zip(verdicts).filter_map(likeness).collect())
    }

    /// Saves the tags and links that are sure, and puts the rest as questions. A name that is only in games
    /// that the league has needs no answer.
    pub(super) fn settle_people(
        &mut self,
        cast: &mut Cast,
        items: &[Item],
        verdicts: &[Verdict],
    ) -> Result<()> {
        let mut is_needed = vec![false; cast.names.len()];
        let is_news = |verdict: &Verdict| !matches!(verdict, Verdict::Known(_) | Verdict::Declined(_));
        for (item, _) in items.iter().zip(verdicts).filter(|(_, verdict)| is_news(verdict)) {
            item.reported.game.seats().for_each(|seat| is_needed[seat.player.index()] = true);
        }
        for (index, name) in cast.names.iter().enumerate().filter(|(index, _)| is_needed[*index]) {
            let (linked, is_new_name) = match cast.parts[index] {
                Part::InDoubt(Some(id)) if self.answers.linking == Linking::Accept => (id, true),
                // A name without its tag finds the player as it is.
                Part::Matched(id) => (id, name.contains('#')),
                Part::InDoubt(suggested) => {
                    self.ask_who(name, suggested, cast.alternatives.remove(&index).unwrap_or_default());
                    continue;
                }
                Part::Known(_) | Part::Like(_) | Part::Stranger | Part::New => continue,
            };
            if is_new_name {
                self.people.add_alias(linked, name)?;
            }
            cast.parts[index] = Part::Matched(linked);
            self.report.notes.push(note!("taken-for", name, player = self.people.name(linked)));
            self.report.plan.add_person(name, PersonStatus::Matched, Some(self.people.reference(linked)));
        }
        Ok(())
    }

    fn ask_who(
        &mut self,
        name: &str,
        suggested: Option<PlayerId>,
        Alternatives { across, by_game }: Alternatives,
    ) {
        let [player, across] = [suggested, across].map(|id| id.map(|id| self.people.reference(id)));
        let guess = |(known, player)| {
            let target = self.ledger.target(known);
            let number = if let Target::Match(number) = target { Some(number) } else { None };
            Guess { id: target.to_string(), number, player: self.people.reference(player) }
        };
        let by_game = by_game.into_iter().map(guess).collect();
        let name = name.to_owned();
        self.report
            .suggestions
            .extend(player.clone().map(|player| LinkSuggestion { player, riot_id: name.clone() }));
        self.report.plan.add(PlannedPerson {
            name,
            status: PersonStatus::InDoubt,
            player,
            across,
            by_game,
            spelt_like: None,
        });
    }

    /// Names are too often alike for that to be a question by itself, but a slip should be seen.
    pub(super) fn note_lookalikes(&mut self) {
        let people = self.report.plan.people.iter_mut();
        let new =
            people.filter(|person| person.status == PersonStatus::New && !self.answers.is_new(&person.name));
        let new = new.collect_vec();
        if new.len() > MOST_COMPARED {
            return;
        }
        for PlannedPerson { name, spelt_like, .. } in new {
            let mut members =
                self.people.roster().members().filter(|player| !self.people.is_newcomer(player.id));
            if let Some(player) = members.find(|player| is_spelt_like(name, player)) {
                *spelt_like = Some(self.people.reference(player.id));
                self.report.notes.push(note!(RECORD_WORDS, "looks-like", name, player = player.name));
            }
        }
    }
}
