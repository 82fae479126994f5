//! An organiser who answers every question truthfully, and only from the choices that it offers.

use std::cell::Cell;
use std::collections::BTreeMap;

use evenmatch_app::{
    Actor, Answers, App, Caller, ChooseLeague, GameStatus, HistoryRequest, Import, Imported, KnownGame,
    LeagueId, LeagueOperation, ListPlayers, Location, MatchNumber, MatchView, PersonStatus, PlannedGame,
    Setup,
};
use evenmatch_ops::{Document, Host};
use evenmatch_words::{Lang, Result};
use itertools::Itertools;
use jiff::Timestamp;
use tempfile::TempDir;
use tokio::runtime::Runtime;

use super::truth::{PEOPLE, Played, Slip, game_at, who};

thread_local! {
    static NOW: Cell<Timestamp> = const { Cell::new(Timestamp::UNIX_EPOCH) };
}

pub(super) fn now() -> Timestamp {
    NOW.get()
}

pub(super) fn set_clock(seconds: i64) {
    NOW.set(Timestamp::from_second(seconds).unwrap());
}

pub(super) struct Organiser {
    runtime: Runtime,
    app: App,
    league: LeagueId,
    /// The game that each match was last taken for, by a tap or in a plan.
    pub(super) recorded_for: BTreeMap<MatchNumber, usize>,
    /// The games whose teams were made, each with when.
    pub(super) offered: Vec<(Timestamp, usize)>,
    /// What has happened, for a failure's message.
    pub(super) log: Vec<String>,
    _folder: TempDir,
}

fn caller() -> Caller {
    Caller { actor: Actor::Owner, voice: Lang::En.into(), host: Host::default(), clock: now }
}

impl Organiser {
    pub(super) fn new() -> Self {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let folder = TempDir::new().unwrap();
        let app = runtime
            .block_on(App::open(&Location::File(folder.path().join("league.db")), Setup::default()))
            .unwrap();
        let league = runtime.block_on(app.run(caller(), ChooseLeague { name: None })).unwrap().id;
        Self {
            runtime,
            app,
            league,
            recorded_for: BTreeMap::new(),
            offered: Vec::new(),
            log: Vec::new(),
            _folder: folder,
        }
    }

    pub(super) fn attempt<O: LeagueOperation>(&self, operation: O) -> Result<O::Output> {
        self.runtime.block_on(async { self.app.permit(caller(), self.league).await?.run(operation).await })
    }

    #[track_caller]
    pub(super) fn run<O: LeagueOperation>(&self, operation: O) -> O::Output {
        self.attempt(operation)
            .unwrap_or_else(|problem| panic!("{}\n{}", self.log.join("\n"), problem.text.say(Lang::En)))
    }

    pub(super) fn matches(&self) -> Vec<MatchView> {
        let page = self.run(HistoryRequest { limit: Some(1000), ..HistoryRequest::default() });
        page.matches.into_iter().filter(|game| !game.void).collect()
    }

    /// Gives the report, and how many questions were asked.
    pub(super) fn import(&mut self, files: Vec<Document>, games: &[Played]) -> (Imported, usize) {
        let mut import = Import { files, ..Import::default() };
        let mut asked = 0;
        loop {
            let planned = self.run(Import { dry_run: true, ..import.clone() });
            if !self.answer(&planned, games, &mut import.answers) {
                break;
            }
            asked += 1;
            assert!(asked < 100, "{}\nthe questions never end: {:?}", self.log.join("\n"), import.answers);
        }
        let Answers { link, new_player, same, keep, another, .. } = &import.answers;
        self.log.push(format!(
            "  link {link:?} new {new_player:?} same {same:?} keep {keep:?} another {another:?}"
        ));
        let report = self.run(import);
        assert!(report.written);
        for planned in &report.plan.games {
            let game = truth_of(planned, games);
            self.recorded_for.insert(planned.number.unwrap(), game);
            if planned.status != GameStatus::Known {
                self.log.push(format!("  game {game}: {:?} {:?}", planned.status, planned.number));
            }
        }
        (report, asked)
    }

    /// Answers the questions about people, or else the first about a game. Says whether there was any.
    fn answer(&self, Imported { plan, .. }: &Imported, games: &[Played], answers: &mut Answers) -> bool {
        // In a game that the league has never heard of, nothing but the plan's list can show an unknown account.
        let unheard_of =
            plan.games.iter().filter(|game| game.status == GameStatus::New && game.line.is_none());
        let accounts =
            unheard_of.flat_map(|game| &game.report.teams).flat_map(|team| &team.players).collect_vec();
        let is_member = |name: &str| {
            accounts.iter().any(|seat| seat.name == name) && PEOPLE[who(name)].listed_as.is_some()
        };
        let people = plan.people.iter().filter(|person| match person.status {
            PersonStatus::InDoubt => true,
            PersonStatus::New => is_member(&person.name),
            PersonStatus::Matched => false,
        });
        let names = people.map(|person| &person.name).collect_vec();
        for name in &names {
            match self.name_of(who(name)) {
                Some(player) => answers.link.push(format!("{player}={name}")),
                None => answers.new_player.push((*name).clone()),
            }
        }
        let conflict = plan.games.iter().find(|game| game.status == GameStatus::Conflict);
        if let Some(planned) = conflict.filter(|_| names.is_empty()) {
            let game = truth_of(planned, games);
            let is_wrong = planned.line.is_some() && games[game].slip == Some(Slip::Winner);
            match self.recognise(planned, game, games) {
                Some(known) if is_wrong => answers.keep.push(format!("{}={}", planned.game, known.id)),
                Some(known) => answers.same.push(format!("{}={}", planned.game, known.id)),
                None => answers.another.push(planned.game.to_string()),
            }
        }
        !names.is_empty() || conflict.is_some()
    }

    fn recognise<'a>(
        &self,
        planned: &'a PlannedGame,
        game: usize,
        games: &[Played],
    ) -> Option<&'a KnownGame> {
        let first_for = |known: &KnownGame| match known.number {
            Some(number) => self.recorded_for.get(&number).copied(),
            None => {
                self.offered.iter().rfind(|(at, _)| Some(*at) <= known.game.played_at).map(|(_, game)| *game)
            }
        };
        let shown = |number, duration| {
            by_duration(duration, games).or_else(|| self.recorded_for.get(&number).copied())
        };
        let is_shown = |known: &&KnownGame| {
            by_duration(known.game.duration, games).or_else(|| first_for(known)) == Some(game)
        };
        // Of two rows that were written alike, either may have been taken for the game that the league had.
        let held = self.matches().iter().filter_map(|game| shown(game.number, game.duration)).counts();
        let is_spare = |known: &&KnownGame| {
            let shown = known.number.and_then(|number| shown(number, known.game.duration));
            !known.is_taken && !held.contains_key(&game) && shown.is_some_and(|shown| held[&shown] > 1)
        };
        let offered = || planned.candidates.iter();
        offered()
            .find(is_shown)
            .or_else(|| offered().find(|known| known.is_taken && first_for(known) == Some(game)))
            .or_else(|| offered().find(is_spare))
    }

    fn name_of(&self, person: usize) -> Option<String> {
        let mut names = self.run(ListPlayers).into_iter().map(|player| player.name);
        PEOPLE[person].listed_as.map(str::to_owned).or_else(|| names.find(|name| who(name) == person))
    }
}

fn by_duration(duration: Option<u32>, games: &[Played]) -> Option<usize> {
    games.iter().position(|game| Some(game.duration) == duration)
}

fn truth_of(planned: &PlannedGame, games: &[Played]) -> usize {
    planned.line.map(game_at).or_else(|| by_duration(planned.report.duration, games)).unwrap()
}
