//! Deciding who is in one file's games, and which of the league's games they are.

use std::collections::HashMap;

use evenmatch_league::{Game, Season, Source, Team, Tier};
use evenmatch_reconcile::{Answer, Clock, NoStrangers, Report, Verdict, reconcile};
use evenmatch_words::Result;
use itertools::Itertools;

use super::answers::{CheckedAnswers, GameAnswer, Word};
use super::cast::Cast;
use super::keys::{self, is_replay_key};
use super::ledger::Ledger;
use super::riot::is_same_game;
use super::{Imported, Linking};
use crate::digest;
use crate::people::Directory;

/// The games of one sheet, or of all files from Riot, in the order of play.
pub(super) struct Reports {
    pub(super) names: Vec<String>,
    pub(super) games: Vec<Reported>,
}

/// One game of a file.
pub(super) struct Reported {
    /// Its players are indices into the file's names.
    pub(super) game: Game,
    pub(super) keys: Vec<String>,
    /// Those that the file gives, each with the index of its name.
    pub(super) tiers: Vec<(usize, Tier)>,
    pub(super) file: String,
    pub(super) line: Option<usize>,
}

/// One game, with its number in the plan.
pub(super) struct Item {
    pub(super) number: usize,
    pub(super) reported: Reported,
    /// With its players as far as they are known.
    pub(super) game: Game,
    /// How many games before it in the file have its teams and its time.
    repeat: usize,
    /// Whether the organiser has said that it is another game.
    pub(super) is_another: bool,
    /// Whether it takes the place of a match's replay.
    pub(super) displaces: bool,
}

impl Item {
    /// The replay with these keys that a match had, as a report of its own.
    fn displaced(number: usize, game: &Game, keys: Vec<String>) -> Self {
        let game = Game { source: Source::Riot, forecast: None, undated: false, ..game.clone() };
        // None of the file's names are in it.
        let nameless = Game { teams: Vec::new(), ..game.clone() };
        let reported = Reported { game: nameless, keys, tiers: Vec::new(), file: String::new(), line: None };
        Self { number, reported, game, repeat: 0, is_another: false, displaces: false }
    }

    pub(super) fn is_replay(&self) -> bool {
        self.game.source == Source::Riot
    }

    /// What it is known by once the organiser has said that the league is right.
    pub(super) fn declined_key(&self) -> String {
        let game = &self.reported.game;
        let seats = game.seats().map(|seat| (&seat.role, &seat.performance)).collect_vec();
        let scores = game.teams.iter().map(|team| team.score).collect_vec();
        keys::answered(
            &self.reported.keys.concat(),
            &serde_json::to_string(&(seats, scores, self.repeat)).expect("it is plain data"),
        )
    }

    /// What it is known by once the organiser has called it another game, so that saying so twice adds it once.
    pub(super) fn another_key(&self, file: &str) -> String {
        keys::answered(file, &self.reported.line.unwrap_or_default().to_string())
    }
}

/// An import's games, on their way into the ledger.
pub(super) struct Run<'a> {
    pub(super) people: &'a mut Directory,
    pub(super) ledger: Ledger,
    pub(super) clock: Clock,
    pub(super) report: Imported,
    /// The digest of the file in hand.
    pub(super) file: String,
    /// How many games from Riot wait for the names in them.
    pub(super) held_back: usize,
    /// How many are replays that the league expected.
    pub(super) expected: usize,
    /// The league's games that are to change, as they are before that.
    pub(super) touched: Vec<String>,
    pub(super) answers: &'a CheckedAnswers,
    /// The latest, if there is one.
    pub(super) season: Option<Season>,
    /// The plan's numbers so far.
    numbers: Vec<usize>,
}

impl<'a> Run<'a> {
    pub(super) fn new(
        people: &'a mut Directory,
        ledger: Ledger,
        answers: &'a CheckedAnswers,
        clock: Clock,
        season: Option<Season>,
        report: Imported,
    ) -> Self {
        Self {
            people,
            ledger,
            clock,
            report,
            file: String::new(),
            held_back: 0,
            expected: 0,
            touched: Vec::new(),
            season,
            answers,
            numbers: Vec::new(),
        }
    }

    /// Also says whether all that is open is whose names some replays have.
    pub(super) fn take(mut self, files: Vec<Reports>) -> Result<(Ledger, Imported, bool)> {
        for file in files {
            self.take_file(file)?;
        }
        if let Some((_, unused)) = self.answers.games.iter().find(|(game, _)| !self.numbers.contains(game)) {
            return Err(unused.refusal());
        }
        self.note_lookalikes();
        let Self { mut report, ledger, people, held_back, expected, touched, .. } = self;
        let plan = &mut report.plan;
        report.matches_added = plan.new;
        report.last_match = ledger.last_added();
        report.players_added = people.newcomers().count();
        let changes =
            plan.new + plan.completing + plan.correcting + plan.in_conflict + report.players_updated;
        let is_routine = changes == expected && expected <= 1 && report.players_added == 0;
        plan.id = digest(&format!("{} {changes} {} {touched:?}", plan.new, report.players_added));
        plan.needs_review = plan.questions > 0 || !is_routine;
        Ok((ledger, report, held_back > 0 && held_back == changes))
    }

    fn take_file(&mut self, Reports { names, games }: Reports) -> Result<()> {
        let mut cast =
            Cast::new(names, games.iter().map(|reported| &reported.game), self.people, self.answers);
        self.file = digest(&games.iter().flat_map(|reported| &reported.keys).join(" "));
        let (undated_at, comes_before) = self.ledger.place_for_undated();
        let item = |(number, mut reported): (usize, Reported)| {
            if reported.game.undated && reported.game.source == Source::Sheet {
                reported.game.played_at = undated_at;
            }
            Item {
                number,
                game: cast.seated(&reported.game),
                reported,
                repeat: 0,
                is_another: false,
                displaces: false,
            }
        };
        let mut items = (self.numbers.len() + 1..).zip(games).map(item).collect_vec();
        self.suggest_people(&mut cast, &mut items)?;
        count_repeats(&mut items);
        self.displace_replays(&mut items);
        self.numbers.extend(items.iter().map(|item| item.number));

        let verdicts = self.verdicts(&mut items)?;
        self.settle_people(&mut cast, &items, &verdicts)?;
        self.remark_on(&items, &verdicts, comes_before);
        items.into_iter().zip(verdicts).try_for_each(|(item, verdict)| self.follow(item, verdict, &mut cast))
    }

    /// A replay that is said to be a match's takes the place of the one that it has, which is then matched anew.
    fn displace_replays(&mut self, items: &mut Vec<Item>) {
        let count = items.len();
        let mut next = 0;
        while let Some(item) = items.get_mut(next) {
            next += 1;
            let answer = self.answers.games.get(&item.number).filter(|answer| answer.word == Word::Same);
            let target = answer.and_then(|answer| self.ledger.find(answer.target?));
            let Some((index, record)) = target.and_then(|index| Some((index, self.ledger.record(index)?)))
            else {
                continue;
            };
            let keys = record.keys.iter().filter(|key| is_replay_key(key)).cloned().collect_vec();
            let is_open = item.is_replay() && !item.displaces && self.unanswered(item).settled_as.is_none();
            if !is_open || keys.is_empty() {
                continue;
            }
            item.displaces = true;
            let number = item.number + count;
            // The replay that gives way may be among the files too.
            if !items.iter().any(|other| is_same_game(&other.reported.keys, &keys)) {
                items.push(Item::displaced(number, &record.game, keys));
            }
            self.ledger.release_keys(index, is_replay_key);
            // That one is now free, and may take another's place in its turn.
            next = 0;
        }
    }

    fn verdicts(&self, items: &mut [Item]) -> Result<Vec<Verdict>> {
        let reports: Vec<_> = items.iter().map(|item| self.answered(item)).try_collect()?;
        let verdicts = reconcile(&reports, &self.ledger.known(), &NoStrangers, self.clock, self.otherwise());
        let said = reports.iter().map(|report| report.answer).collect_vec();
        for ((item, said), verdict) in items.iter_mut().zip(said).zip(&verdicts) {
            item.is_another = said == Some(Answer::Another);
            if let (Some(given), Verdict::New, false) =
                (self.answers.games.get(&item.number), verdict, item.is_another)
            {
                return Err(given.refusal());
            }
        }
        Ok(verdicts)
    }

    /// The answer for every doubt without one of its own.
    pub(super) fn otherwise(&self) -> Option<Answer> {
        self.answers.otherwise.map(|word| answer(word, None))
    }

    pub(super) fn unanswered<'i>(&'i self, item: &'i Item) -> Report<'i> {
        let keys = &item.reported.keys;
        let holders = self.ledger.holders();
        let by_answer =
            |key: &dyn Fn() -> String| if holders.has_answers() { holders.of(&key()) } else { &[] };
        let declined_as = by_answer(&|| item.declined_key());
        let report = Report { game: &item.game, seen_as: &[], declined_as, settled_as: None, answer: None };
        if !item.is_replay() {
            let settled_as = by_answer(&|| item.another_key(&self.file)).first().copied();
            return Report { seen_as: holders.of(&keys[0]), settled_as, ..report };
        }
        let has_it = |&&index: &&usize| {
            self.ledger.record(index).is_some_and(|record| is_same_game(keys, &record.keys))
        };
        let holder = keys.iter().flat_map(|key| holders.of(key)).find(has_it);
        Report { settled_as: holder.or(declined_as.first()).copied(), ..report }
    }

    /// An answer that has been followed once is not followed again.
    pub(super) fn answered<'i>(&'i self, item: &'i Item) -> Result<Report<'i>> {
        let report = self.unanswered(item);
        let given = self.answers.games.get(&item.number);
        let overrules = |given: &&GameAnswer| given.word == Word::Same && !report.declined_as.is_empty();
        let answer = match (
            given.filter(|given| report.settled_as.is_none() || overrules(given)),
            report.settled_as,
        ) {
            (Some(given), settled_as) => {
                let known =
                    given.target.map(|target| self.ledger.find(target).ok_or_else(|| given.refusal()));
                Some(answer(given.word, known.transpose()?.or(settled_as)))
            }
            (None, None) if item.is_replay() && self.answers.linking == Linking::Ignore => {
                Some(Answer::Another)
            }
            (None, _) => None,
        };
        Ok(Report { answer, ..report })
    }
}

/// A replay is told from its like by its keys, and a row only by its place among them.
fn count_repeats(items: &mut [Item]) {
    let mut counts = HashMap::new();
    for item in items.iter_mut().filter(|item| !item.is_replay()) {
        let time = (!item.game.undated).then_some(item.game.played_at);
        let teams = item.game.teams.iter().map(Team::players).sorted().collect_vec();
        item.repeat = *counts.entry((time, teams)).and_modify(|count| *count += 1).or_insert(0);
    }
}

fn answer(word: Word, known: Option<usize>) -> Answer {
    match word {
        Word::Same => Answer::Same(known),
        Word::Keep => Answer::Keep(known),
        Word::Another => Answer::Another,
    }
}
