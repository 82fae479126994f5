//! What an import did or would do, and its questions, as text.

use evenmatch_app::{
    GameStatus, GameSummary, Guess, Imported, KnownGame, MatchNumber, Note, Outcome, PersonStatus, Plan,
    PlannedGame, PlannedPerson,
};
use evenmatch_ops::names::side_name;
use evenmatch_report::table::{Align, Table};
use itertools::Itertools;

use super::show::game_length;
use super::{Context, Done, tell};

/// How many of a free-for-all's entrants are shown.
const TEAMS_LISTED: usize = 8;
/// How many questions about games are shown at once.
const CONFLICTS_LISTED: usize = 20;

impl Context<'_> {
    /// Prints the report, and fails if a question has stopped the import.
    pub(super) fn show_imported(&self, report: &Imported, dry_run: bool) -> Done {
        let is_plan = dry_run || report.plan.questions > 0;
        // A plan lists those who are matched by itself.
        let notes = report.notes.iter().filter(|note| !is_plan || note.code != "taken-for");
        self.console.notes(notes.map(|note| &note.text));
        self.show(report, || if is_plan { self.planned(report) } else { self.imported(report) })?;
        report.refusal().map_or(Ok(()), |problem| Err(problem.into()))
    }

    pub(super) fn imported(&self, report: &Imported) -> String {
        let id = if report.written { "imported" } else { "would-import" };
        let mut lines = vec![tell!(
            self,
            RECORD_WORDS,
            id,
            matches = report.matches_added,
            players = report.players_added
        )];
        let counts = [("imported-updates", report.players_updated), ("imported-repeats", report.repeats)];
        lines.extend(
            counts
                .into_iter()
                .filter(|(_, count)| *count > 0)
                .map(|(id, count)| tell!(self, RECORD_WORDS, id, count)),
        );
        for (id, numbers) in
            [("imported-details", &report.completed), ("imported-corrections", &report.corrected)]
        {
            lines.extend(
                (!numbers.is_empty())
                    .then(|| tell!(self, RECORD_WORDS, id, numbers = runs(numbers.iter().copied()))),
            );
        }
        lines.extend(self.skipped(report.skipped.iter()));
        lines.join("\n")
    }

    fn skipped<'a>(&'a self, reasons: impl Iterator<Item = &'a Note>) -> impl Iterator<Item = String> {
        let reasons = reasons.map(|reason| reason.text.say(self.console.voice()));
        reasons.map(|reason| tell!(self, RECORD_WORDS, "skipped", reason))
    }

    fn planned(&self, report: &Imported) -> String {
        let plan = &report.plan;
        let mut lines = vec![tell!(self, RECORD_WORDS, "plan")];
        lines.extend(
            self.plan_counts(plan, report.players_updated).into_iter().map(|line| format!("  {line}")),
        );
        // The questions below say how to go on with what is held back.
        let reasons = report.skipped.iter().filter(|reason| reason.code != "held-back");
        lines.extend(self.skipped(reasons));
        let doubts = plan.people.iter().filter(|person| person.status == PersonStatus::InDoubt).collect_vec();
        if !doubts.is_empty() {
            let held_back = report.skipped.iter().filter(|reason| reason.code == "held-back");
            lines.push(String::new());
            lines.extend(held_back.map(|reason| reason.text.without_remedies().say(self.lang)));
            lines.push(tell!(self, RECORD_WORDS, "people-in-doubt"));
            lines.extend(doubts.iter().map(|person| format!("  {}", self.link_flag(person))));
            if let Some(guesses) =
                doubts.iter().map(|person| &person.by_game).find(|guesses| !guesses.is_empty())
            {
                let others = guesses[1..].iter().map(|guess| &guess.id).join(", ");
                lines.push(tell!(self, RECORD_WORDS, "guessed-from", id = guesses[0].id, others));
            }
            lines.push(tell!(self, RECORD_WORDS, "how-to-link"));
        }
        for game in
            plan.games.iter().filter(|game| game.status == GameStatus::Conflict).take(CONFLICTS_LISTED)
        {
            lines.push(format!("\n{}\n{}", self.conflict(game), self.answer_flags(game).trim_end()));
        }
        if plan.in_conflict > CONFLICTS_LISTED {
            lines.push(tell!(
                self,
                RECORD_WORDS,
                "more-conflicts",
                count = plan.in_conflict - CONFLICTS_LISTED
            ));
        }
        lines
            .extend((plan.in_conflict > 1).then(|| format!("\n{}", tell!(self, RECORD_WORDS, "answer-all"))));
        lines.join("\n")
    }

    fn plan_counts(&self, plan: &Plan, players_updated: usize) -> Vec<String> {
        let numbers = |status| {
            runs(plan.games.iter().filter(|game| game.status == status).filter_map(|game| game.number))
        };
        let people = |status| plan.people.iter().filter(move |person| person.status == status);
        let new = people(PersonStatus::New).map(|person| &person.name).collect_vec();
        let matched = people(PersonStatus::Matched)
            .filter_map(|person| Some(format!("{} = {}", person.name, person.player.as_ref()?.name)))
            .collect_vec();
        let lines = [
            ("plan-new", plan.new, String::new()),
            ("plan-known", plan.known, String::new()),
            ("plan-completing", plan.completing, numbers(GameStatus::Completing)),
            ("plan-correcting", plan.correcting, numbers(GameStatus::Correcting)),
            ("plan-conflicts", plan.in_conflict, String::new()),
            ("plan-new-people", new.len(), new.iter().join(", ")),
            ("plan-matched", matched.len(), matched.join(", ")),
            ("imported-updates", players_updated, String::new()),
        ];
        let lines = lines.into_iter().filter(|(id, count, _)| *count > 0 || *id == "plan-new");
        lines.map(|(id, count, list)| tell!(self, RECORD_WORDS, id, count, list)).collect()
    }

    /// Who a name would be by each game that theirs could be.
    pub(super) fn other_guesses(&self, person: &PlannedPerson) -> Vec<String> {
        let line = |guess: &Guess| {
            let game = self.game_called(guess.number, true);
            tell!(self, RECORD_WORDS, "guess-by-game", name = person.name, game, player = guess.player.name)
        };
        person.by_game.iter().map(line).collect()
    }

    fn link_flag(&self, person: &PlannedPerson) -> String {
        let player = person
            .player
            .as_ref()
            .map_or_else(|| tell!(self, RECORD_WORDS, "some-player"), |player| player.name.clone());
        format!("--link {}", quoted(&format!("{player}={}", person.name)))
    }

    /// A game of the file, the games that it may be, and what differs from each.
    pub(super) fn conflict(&self, game: &PlannedGame) -> String {
        let place = match (game.file.as_str(), game.line) {
            ("", None) => tell!(self, RECORD_WORDS, "another-replay"),
            (file, None) => file.to_owned(),
            (file, Some(line)) => {
                tell!(self, RECORD_WORDS, "file-line", file, line).trim_start_matches([',', ' ']).to_owned()
            }
        };
        let mut text =
            self.summary(&tell!(self, RECORD_WORDS, "planned-game", game = game.game, place), &game.report);
        for known in &game.candidates {
            text +=
                &self.summary(&tell!(self, RECORD_WORDS, "may-be", game = self.called(known)), &known.game);
            let differences = known.differences.iter().map(|note| note.text.say(self.lang));
            let taken = known.is_taken.then(|| tell!(self, RECORD_WORDS, "is-taken"));
            text.extend(differences.chain(taken).map(|line| format!("  - {line}\n")));
        }
        text.trim_end().to_owned()
    }

    fn summary(&self, heading: &str, game: &GameSummary) -> String {
        let mut table = Table::new([Align::Left; 3]);
        for (side, team) in game
            .teams
            .iter()
            .enumerate()
            .sorted_by_key(|(_, team)| if game.teams.len() > 2 { team.rank } else { 0 })
            .take(TEAMS_LISTED)
        {
            let outcome = team.outcome.map(|outcome| match outcome {
                _ if game.teams.len() > 2 => tell!(self, "place", rank = team.rank),
                Outcome::Win => tell!(self, "won"),
                Outcome::Draw => tell!(self, "drew"),
                Outcome::Loss => tell!(self, "lost"),
            });
            let result = outcome.into_iter().chain(team.score.map(|score| format!("({score})"))).join(" ");
            let players = team.players.iter().map(|seat| &seat.name).join(", ");
            table.row([format!("  {}", side_name(side, game.teams.len(), self.lang)), result, players]);
        }
        let time = game.played_at.map(|time| self.time(time, game.source));
        let length = game.duration.map(game_length);
        format!("{}\n{table}", [heading.to_owned()].into_iter().chain(time).chain(length).join("  "))
    }

    fn answer_flags(&self, game: &PlannedGame) -> String {
        let mut table = Table::new([Align::Left; 2]);
        for known in &game.candidates {
            table.row([format!("  --same {}={}", game.game, known.id), self.same_label(known)]);
            if !known.is_awaited {
                table.row([format!("  --keep {}={}", game.game, known.id), self.keep_label(known)]);
            }
        }
        table.row([format!("  --another {}", game.game), tell!(self, RECORD_WORDS, "answer-another")]);
        table.to_string()
    }

    pub(super) fn same_label(&self, known: &KnownGame) -> String {
        let id = if known.is_awaited { "answer-awaited" } else { "answer-same" };
        tell!(self, RECORD_WORDS, id, game = self.called(known))
    }

    pub(super) fn keep_label(&self, known: &KnownGame) -> String {
        tell!(self, RECORD_WORDS, "answer-keep", game = self.called(known))
    }

    fn called(&self, known: &KnownGame) -> String {
        self.game_called(known.number, known.is_awaited)
    }

    fn game_called(&self, number: Option<MatchNumber>, is_awaited: bool) -> String {
        match number {
            Some(number) => tell!(self, RECORD_WORDS, "known-match", number),
            None if is_awaited => tell!(self, RECORD_WORDS, "known-awaited"),
            None => tell!(self, RECORD_WORDS, "known-planned"),
        }
    }
}

/// Text in a command that is meant to be copied. Shells differ in how they escape, so whatever
/// any of them would act on is left for the user to type.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace(['"', '$', '`', '\\', '%', '!', '“', '”', '„'], "?"))
}

/// Match numbers, with three or more in a row as `4-9`.
fn runs(numbers: impl Iterator<Item = u32>) -> String {
    let numbers = numbers.collect_vec();
    let run = |run: &[u32]| match run {
        [first, _, .., last] => format!("{first}-{last}"),
        few => few.iter().join(", "),
    };
    numbers.chunk_by(|&number, &next| number + 1 == next).map(run).join(", ")
}

#[test]
fn long_runs_of_matches_are_shortened() {
    assert_eq!(runs([1, 2, 4, 5, 6, 9].into_iter()), "1, 2, 4-6, 9");
}
