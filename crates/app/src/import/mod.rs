//! Files into a league: all of them, or none.
//!
//! An import is first a plan. It is made without the lock, and carried out only if the league is then still as
//! it was, so what is shown is what would be done.

mod answers;
mod carry_out;
mod cast;
mod file;
mod follow;
mod games;
mod keys;
mod ledger;
mod names;
mod plan;
mod remarks;
mod riot;
mod sheet;
mod size;

use std::sync::Arc;

use evenmatch_balance::Rules;
use evenmatch_import::roster::Roster;
use evenmatch_league::{MatchNumber, Seconds, Settings};
use evenmatch_ops::Document;
use evenmatch_ops::names::quoted;
use evenmatch_ops::rating::SheetOptions;
use evenmatch_reconcile::Clock;
use evenmatch_words::{Action, Code, Problem, Result, problem, text};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use self::answers::CheckedAnswers;
pub use self::answers::{Answers, Linking};
use self::file::Content;
use self::games::Run;
pub(crate) use self::keys::is_file_key;
use self::ledger::Entries;
pub use self::plan::{
    GameStatus, GameSummary, Guess, KnownGame, PersonStatus, Plan, PlannedGame, PlannedPerson, SeatSummary,
    TeamSummary,
};
pub(crate) use self::size::Size;
use crate::note::note;
use crate::people::{Directory, Identity};
use crate::readings::Recall;
use crate::session::{Session, rules_of};
use crate::steps::Journal;
use crate::{Call, Note, PlayerRef, RECORD_WORDS, blocking};

/// The largest file of any kind. Each reader has a limit of its own below this.
pub const MAX_IMPORT_BYTES: usize = 500_000_000;

/// Imports rosters, match sheets, replays, Riot's JSON, or the export of one league into an empty one: all
/// of them, or none. What the league already has is not added again, and what it may have is asked about.
#[derive(Clone, Debug, Default)]
pub struct Import {
    /// The files.
    pub files: Vec<Document>,
    /// What the sheets and text files are, if their content does not say.
    pub kind: Option<FileKind>,
    /// For match sheets.
    pub sheet: SheetOptions,
    /// To the plan's questions.
    pub answers: Answers,
    /// How many minutes the group's clocks are ahead of UTC. It says which taps a sheet's date can mean.
    pub utc_offset: i16,
    /// Only makes the plan.
    pub dry_run: bool,
}

/// What a sheet or text file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FileKind {
    /// Players, with their tiers and roles.
    Roster,
    /// Results.
    Matches,
}

/// What an import did or, in a dry run, would do.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct Imported {
    /// Whether the league was changed as it says. It is not in a dry run, or while a question is open.
    pub written: bool,
    /// How many matches are new.
    pub matches_added: usize,
    /// How many the league already had.
    pub repeats: usize,
    /// The matches that it already had, and that got a scoreboard or a timeline.
    pub completed: Vec<MatchNumber>,
    /// The matches that were put right, as an answer said.
    pub corrected: Vec<MatchNumber>,
    /// The number of the last new match.
    pub last_match: Option<MatchNumber>,
    /// How many players are new.
    pub players_added: usize,
    /// How many had their tier, roles or partners changed.
    pub players_updated: usize,
    /// The games that do not count, each with its reason.
    pub skipped: Vec<Note>,
    /// Names that seem to be players whom the league knows by others.
    pub suggestions: Vec<LinkSuggestion>,
    /// What was assumed on the way.
    pub notes: Vec<Note>,
    /// The same game by game and person by person, with the questions.
    pub plan: Plan,
    /// Whether a caller who knows nothing of questions must be told that nothing was done.
    #[serde(skip)]
    is_refused: bool,
}

/// A name that sat where a player was meant to. An import's `link` makes them one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct LinkSuggestion {
    /// The player.
    pub player: PlayerRef,
    /// The Riot ID, or the name in a sheet.
    pub riot_id: String,
}

impl Imported {
    /// What restoring an export did.
    pub(crate) fn restored(matches: &[MatchNumber], players_added: usize, repeats: usize) -> Self {
        let plan =
            Plan { new: matches.len(), known: repeats, needs_review: players_added > 0, ..Plan::default() };
        let last_match = matches.iter().copied().max();
        Self {
            written: true,
            matches_added: matches.len(),
            last_match,
            players_added,
            repeats,
            plan,
            ..Self::default()
        }
    }

    /// The problem of an import that stopped at a question. A replay that only waits for its names to be
    /// linked is none: it is held back among `skipped`, as programs have always been told.
    pub fn refusal(&self) -> Option<Problem> {
        let problem = || problem!(NeedsAnswers, count = self.plan.questions).with(Action::AnswerQuestions);
        self.is_refused.then(problem)
    }

    /// The same, once a question has stopped it.
    fn stopped(self, is_held_back: bool) -> Self {
        let Self { skipped, suggestions, notes, plan, .. } = self;
        Self { skipped, suggestions, notes, plan, is_refused: !is_held_back, ..Self::default() }
    }
}

/// An import whose files have been read.
pub(crate) struct ReadImport {
    rules: Arc<Rules>,
    contents: Vec<(Content, String)>,
    recalls: Vec<Recall>,
    answers: CheckedAnswers,
    utc_offset: Seconds,
    dry_run: bool,
}

impl Import {
    /// It is shared, since its files are large and may have to be read again.
    pub(crate) async fn read(self: Arc<Self>, settings: Settings, call: &Call) -> Result<ReadImport> {
        let Self { kind, utc_offset, dry_run, .. } = *self;
        let limits = call.host.limits;
        let answers = self.answers.clone().checked()?;
        let mut sheet = self.sheet.checked()?;
        sheet.max_seats = limits.import_seats;
        let rules = rules_of(&settings)?;
        let mut reader = file::Reader {
            rules: Arc::clone(&rules),
            kind,
            sheet,
            size: Size::new(limits.import_seats),
            known: settings.readings,
            recalls: Vec::new(),
        };
        let (contents, recalls) =
            blocking(move || Ok::<_, Problem>((reader.read_all(&self.files)?, reader.recalls))).await?;
        Ok(ReadImport {
            rules,
            contents,
            recalls,
            answers,
            utc_offset: 60 * Seconds::from(utc_offset),
            dry_run,
        })
    }
}

/// An import that has been worked out.
struct Planned {
    report: Imported,
    /// What is left to save, unless it is a dry run or has stopped at a question.
    unsaved: Option<Unsaved>,
}

struct Unsaved {
    entries: Entries,
    recalls: Vec<Recall>,
    journal: Journal,
}

impl Session {
    /// It writes to the database only to merge players.
    async fn plan(&mut self, import: ReadImport) -> Result<Planned> {
        let ReadImport { contents, mut recalls, answers, utc_offset, dry_run, .. } = import;
        let mut journal = self.begin_step().await?;
        let mut report = Imported::default();
        report.notes.extend(recalls.iter_mut().filter_map(|recall| recall.note.take()));
        for pair in &answers.links {
            let (player, name) = answers::linked(pair, &self.people)?;
            if !contents.iter().any(|(content, _)| content.has_name(name)) {
                return Err(Problem::new(
                    Code::BadLinkPair,
                    text!(RECORD_WORDS, "not-in-the-files", name = quoted(name)),
                ));
            }
            self.link(player, name, &mut journal).await?;
            report.plan.add_person(name, PersonStatus::Matched, Some(self.people.reference(player)));
        }
        let mut files = Vec::new();
        let mut riot_files = Vec::new();
        // Rosters come first, so that the games know whose main role is which.
        for (content, name) in contents {
            match content {
                Content::Roster(roster) => self.import_roster(&roster, &name, &answers, &mut report)?,
                Content::Sheet(sheet) => files.push(sheet.named(&name, &mut report)),
                Content::Riot(file) => riot_files.push((file, name)),
                Content::Figures => report.notes.push(note!(RECORD_WORDS, "only-figures").about(&name)),
                Content::LeftOut(text) => report.notes.push(Note { code: "left-out", text }.about(&name)),
                Content::Export(_) => {}
            }
        }
        files.extend(riot::reported(riot_files, self.rules(), self.call.now, &mut report));

        self.call.check_match_count(files.iter().map(|file| file.games.len()).sum())?;

        let ledger = self.ledger(&files, journal.number()).await?;
        let clock = Clock { now: self.call.now, utc_offset };
        let season = self.settings().seasons.last().cloned();
        let seen_plan = answers.plan.clone();
        let interest = self.call.host.interest.clone();
        let taken = self.lend_people(move |people| {
            interest.check()?;
            Run::new(people, ledger, &answers, clock, season, report).take(files)
        });
        let (ledger, report, is_held_back) = taken.await?;
        if seen_plan.is_some_and(|seen| seen != report.plan.id) {
            return Err(problem!(ChangedMeanwhile));
        }
        self.check_room_for_matches(report.matches_added).await?;
        self.check_room_for_newcomers()?;
        if dry_run {
            return Ok(Planned { report, unsaved: None });
        }
        if report.plan.questions > 0 {
            return Ok(Planned { report: report.stopped(is_held_back), unsaved: None });
        }
        Ok(Planned { report, unsaved: Some(Unsaved { entries: self.entries(ledger), recalls, journal }) })
    }

    /// Has work on the players done off the async threads.
    async fn lend_people<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut Directory) -> T + Send + 'static,
    ) -> T {
        let nobody = Directory::new(Default::default(), self.rules().clone(), self.call.now);
        let mut people = std::mem::replace(&mut self.people, nobody);
        let (result, people) = blocking(move || (work(&mut people), people)).await;
        self.people = people;
        result
    }

    fn import_roster(
        &mut self,
        roster: &Roster,
        file: &str,
        answers: &CheckedAnswers,
        report: &mut Imported,
    ) -> Result<()> {
        let names = || roster.entries.iter().map(|entry| entry.name.as_str());
        for name in names().filter(|name| answers.is_new(name)) {
            if self.people.exact(name).is_none() {
                self.people.create(name)?;
            }
        }
        let by_tag =
            names().map(|name| matches!(self.people.identify(name), Identity::ByTag(_))).collect_vec();
        let mut notes = Vec::new();
        let (ids, updated) = self.people.import_roster(roster, &mut notes)?;
        for ((name, id), by_tag) in names().zip(ids).zip(by_tag) {
            if self.people.is_newcomer(id) {
                report.plan.add_person(name, PersonStatus::New, None);
            } else if by_tag {
                report.plan.add_person(name, PersonStatus::Matched, Some(self.people.reference(id)));
            }
        }
        report.players_updated += updated;
        report.notes.extend(notes.into_iter().map(|note| note.about(file)));
        Ok(())
    }
}
