//! Importing files, and answering the questions of their plan.

use std::path::{Path, PathBuf};

use clap::Args;
use evenmatch_app::{
    Answers, ChooseLeague, FileKind, FindPlayer, GameStatus, Import, Imported, Linking, MAX_IMPORT_BYTES,
    PersonStatus, PlanImport, PlannedGame, PlannedPerson, Restore, is_export,
};
use evenmatch_import::riot;
use evenmatch_ops::Document;
use itertools::Itertools;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::{Chosen, Context, Done, refusal, tell};
use crate::arguments::one_of;
use crate::balance::flags::Format;
use crate::rate::input::SheetArgs;

#[derive(Args)]
#[command(after_help = "Examples:
  evenmatch league import games.xlsx --dry-run
  evenmatch league import games.xlsx --same 12 --another 13
  evenmatch league import KR-7012345678.rofl --link \"Quiet Storm=qstorm#KR1\"")]
pub(super) struct ImportFlags {
    /// The files; - for standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// What the sheets and text files hold [default: as their content says]
    #[arg(long = "as", value_name = "KIND", value_parser = one_of::<FileKind, _>(["roster", "matches"]), ignore_case = true)]
    kind: Option<FileKind>,
    #[command(flatten)]
    plan: PlanFlags,
    #[command(flatten)]
    sheet: SheetArgs,
}

#[derive(Args)]
pub(super) struct PlanFlags {
    /// Show the plan and its questions, and change nothing
    #[arg(long)]
    pub(super) dry_run: bool,
    /// This game of the plan is one that the league has, and the file is right
    #[arg(long, value_name = "GAME[=MATCH]|all", value_delimiter = ',')]
    same: Vec<String>,
    /// This game of the plan is one that the league has, and the league is right
    #[arg(long, value_name = "GAME[=MATCH]|all", value_delimiter = ',')]
    keep: Vec<String>,
    /// This game of the plan is another game
    #[arg(long, value_name = "GAME|all", value_delimiter = ',')]
    another: Vec<String>,
    /// A name in the files is this player's. Repeat it for each
    #[arg(long, value_name = "PLAYER=NAME")]
    link: Vec<String>,
    /// A name in the files is a new player's. Repeat it for each
    #[arg(long, value_name = "NAME")]
    new_player: Vec<String>,
    /// What to do with all names that look like known players' [default: suggest]
    #[arg(long, value_parser = one_of::<Linking, _>(["suggest", "accept", "ignore"]), ignore_case = true)]
    links: Option<Linking>,
}

impl From<PlanFlags> for Answers {
    fn from(PlanFlags { same, keep, another, link, new_player, links, .. }: PlanFlags) -> Self {
        Self { links: links.unwrap_or_default(), link, new_player, same, keep, another, plan: None }
    }
}

impl ImportFlags {
    pub(super) async fn run(self, context: &Context<'_>) -> Done {
        let Self { files, kind, plan, sheet } = self;
        let dry_run = plan.dry_run;
        let mut files: Vec<_> = files.iter().map(|path| context.read_import(path)).try_collect()?;
        // Without --league, an export says which leagues it is for.
        if let ([file], None) = (&mut files[..], &context.league_name)
            && is_export(&file.bytes)
        {
            return context.restore(Restore { export: std::mem::take(file), dry_run }).await;
        }
        let from_riot = files.iter().any(|file| riot::is_riot_file(&file.bytes));
        let utc_offset = (TimeZone::system().to_offset(Timestamp::now()).seconds() / 60) as i16;
        let import = Import { files, kind, sheet: sheet.into(), answers: plan.into(), utc_offset, dry_run };
        let report = context.import(import).await?;
        if from_riot {
            context.riot_notice();
        }
        context.show_imported(&report, dry_run)?;
        if !dry_run && let Ok(league) = context.league_called(context.league_name.clone()).await {
            context.tell_repeats(&league).await;
        }
        Ok(())
    }
}

impl Context<'_> {
    /// Standard input has no name here, since a replay's name is read for its game's id.
    fn read_import(&self, path: &Path) -> Done<Document> {
        let file = self.console.read(path, MAX_IMPORT_BYTES)?;
        Ok(if path == "-" { Document::new(file.bytes) } else { file })
    }

    async fn restore(&self, restore: Restore) -> Done {
        let restored = self.run(restore).await?;
        restored.leagues.iter().for_each(|league| self.notes(&league.imported.notes));
        self.show(&restored, || {
            let leagues = restored.leagues.iter();
            leagues
                .map(|league| format!("{}: {}", league.created.league.name, self.imported(&league.imported)))
                .join("\n")
        })
    }

    /// Someone at a terminal is asked one question after another, since each answer may settle others.
    async fn import(&self, mut import: Import) -> Done<Imported> {
        if import.dry_run {
            return self
                .run(PlanImport { league: ChooseLeague { name: self.league_name.clone() }, import })
                .await;
        }
        let league = self.league().await?;
        if self.format == Format::Json || !self.console.is_attended() {
            return league.run(import).await;
        }
        loop {
            let plan = league.run(Import { dry_run: true, ..import.clone() }).await?.plan;
            let is_unsure = |person: &&PlannedPerson| {
                person.status == PersonStatus::InDoubt || person.spelt_like.is_some()
            };
            let game = plan.games.iter().find(|game| game.status == GameStatus::Conflict);
            match (plan.people.iter().find(is_unsure), game) {
                (Some(person), _) => self.ask_who(person, &mut import.answers, &league).await?,
                (None, Some(game)) => self.ask_which(game, &mut import.answers)?,
                (None, None) => return league.run(import).await,
            }
        }
    }

    /// An empty line gives the import up.
    fn answer_to(&self, question: &str) -> Done<String> {
        let answer = self.console.ask(question).filter(|answer| !answer.is_empty());
        answer.ok_or_else(|| refusal(tell!(self, RECORD_WORDS, "import-given-up")))
    }

    async fn ask_who(&self, person: &PlannedPerson, answers: &mut Answers, league: &Chosen<'_>) -> Done {
        let name = &person.name;
        let suggested = person.player.as_ref().or(person.spelt_like.as_ref());
        let question = match suggested {
            Some(player) => tell!(self, RECORD_WORDS, "ask-is-player", name, player = player.name),
            None => tell!(self, RECORD_WORDS, "ask-who", name),
        };
        let question = self.other_guesses(person).into_iter().chain([question]).join("\n");
        let player = loop {
            // With the keyboard in Korean, the keys for y and n type ㅛ and ㅜ.
            match (self.answer_to(&question)?.as_str(), suggested) {
                ("y" | "Y" | "ㅛ", Some(player)) => break Some(player.clone()),
                ("n" | "N" | "ㅜ", _) => break None,
                (typed, _) => match league.run(FindPlayer(typed.into())).await {
                    Ok(player) => break Some(player),
                    Err(failure) => self.console.note(self.console.message(&failure).unwrap_or_default()),
                },
            }
        };
        match player {
            Some(player) => answers.link.push(format!("{}={name}", player.name)),
            None => answers.new_player.push(name.clone()),
        }
        Ok(())
    }

    fn ask_which(&self, game: &PlannedGame, answers: &mut Answers) -> Done {
        let mut choices = Vec::new();
        for known in &game.candidates {
            let answer = format!("{}={}", game.game, known.id);
            choices.push((self.same_label(known), Choice::Same, answer.clone()));
            choices.extend((!known.is_awaited).then(|| (self.keep_label(known), Choice::Keep, answer)));
        }
        choices.push((tell!(self, RECORD_WORDS, "answer-another"), Choice::Another, game.game.to_string()));
        let menu = (1..).zip(&choices).map(|(number, (label, ..))| format!("  {number}. {label}")).join("\n");
        let question = format!("{}\n{menu}\n{}", self.conflict(game), tell!(self, RECORD_WORDS, "ask-which"));
        let (_, choice, answer) = loop {
            if let Some(number) =
                self.answer_to(&question)?.parse().ok().filter(|number| (1..=choices.len()).contains(number))
            {
                break choices.swap_remove(number - 1);
            }
        };
        match choice {
            Choice::Same => answers.same.push(answer),
            Choice::Keep => answers.keep.push(answer),
            Choice::Another => answers.another.push(answer),
        }
        Ok(())
    }

    pub(super) fn riot_notice(&self) {
        self.console.note(evenmatch_app::RIOT_NOTICE);
    }
}

enum Choice {
    Same,
    Keep,
    Another,
}
