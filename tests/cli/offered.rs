//! Every command takes each `--format` that its help offers.

use itertools::Itertools;

use crate::discord::{Discord, WEBHOOK};
use crate::riot;
use crate::support::{Run, Scratch, project_file};

const FORMATS: [&str; 4] = ["text", "chat", "csv", "json"];
const BLUE: &str = "A,B,C,D,E";
const RED: &str = "F,G,H,I,J";

/// A league of ten, in the middle of an evening, with a void match and one that counts.
struct Stage {
    scratch: Scratch,
    discord: Discord,
    riot_url: String,
}

impl Stage {
    fn new(riot_url: &str) -> Self {
        let stage =
            Self { scratch: Scratch::new(), discord: Discord::start(), riot_url: riot_url.to_owned() };
        let example = std::fs::read(project_file("examples/matches.csv")).unwrap();
        stage.scratch.write("matches.csv", example);
        stage.scratch.write("ten.txt", ('A'..='J').map(|name| format!("{name}, Gold 2\n")).join(""));
        for step in ["balance ten.txt", "record blue", "void 1", "record red", "balance", "add main#KR1"] {
            stage.run(&format!("league {step}")).exits(0);
        }
        stage.run(&format!("league webhook {WEBHOOK}")).exits(0);
        std::fs::copy(stage.scratch.path("league.db"), stage.scratch.path("start.db")).unwrap();
        stage
    }

    fn run(&self, line: &str) -> Run {
        let mut command = self.scratch.command(&line.split_whitespace().collect_vec());
        command.env("EVENMATCH_DB", "league.db").env("EVENMATCH_DISCORD_URL", &self.discord.url);
        command.env("EVENMATCH_RIOT_URL", &self.riot_url).env("RIOT_API_KEY", riot::KEY);
        let output = command.output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { code: output.status.code(), stdout, stderr }
    }

    /// Takes the league as it was at the start to where a command can succeed.
    fn prepare_for(&self, command: &str) {
        std::fs::copy(self.scratch.path("start.db"), self.scratch.path("league.db")).unwrap();
        for step in steps_before(command) {
            self.run(&format!("league {step}")).exits(0);
        }
        std::fs::copy(self.scratch.path("league.db"), self.scratch.path("ready.db")).unwrap();
    }

    /// Runs on the league as it was prepared.
    fn run_afresh(&self, line: &str) -> Run {
        std::fs::copy(self.scratch.path("ready.db"), self.scratch.path("league.db")).unwrap();
        self.run(line)
    }

    /// The commands under this one that have none of their own.
    fn commands(&self, parent: &str) -> Vec<String> {
        let help = self.run(&format!("{parent} --help")).exits(0).stdout;
        let Some((_, listed)) = help.split_once("Commands:\n") else { return vec![parent.trim().to_owned()] };
        let lines = listed.lines().take_while(|line| !line.is_empty());
        let names = lines.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
        let names = names.filter(|name| !["", "help"].contains(name));
        names.flat_map(|name| self.commands(&format!("{parent} {name}"))).collect()
    }

    fn offered(&self, command: &str, lang: &str) -> Vec<&'static str> {
        let help = self.run(&format!("{command} --lang {lang} -h")).exits(0).stdout;
        let entry = help.split_once("--format <").map_or("", |(_, rest)| rest.split("  -").next().unwrap());
        FORMATS.into_iter().filter(|format| entry.contains(format)).collect()
    }
}

/// What must have happened on the stage for a command to succeed.
fn steps_before(command: &str) -> Vec<String> {
    let words = command.split_whitespace().collect_vec();
    let (kind, step) = match words[..] {
        ["league", "redo", ..] => return vec!["undo".to_owned()],
        ["league", kind @ ("draft" | "auction" | "cup"), step, ..] => (kind, step),
        _ => return Vec::new(),
    };
    let forming = if kind == "auction" { "auction" } else { "draft" };
    let start = format!("{forming} start A B C D E F G H I J main --captains A,B");
    let joins = |(name, team): (char, usize)| match forming {
        "auction" => vec![format!("auction call {name}"), format!("auction sell {team} 5")],
        _ => vec![format!("draft pick {name}")],
    };
    let filled = ('C'..='J').zip([1, 2, 2, 1, 1, 2, 2, 1]).flat_map(joins);
    let played = ["cup start", "cup record 1"].map(String::from);
    match (kind, step) {
        (_, "undo" | "trade" | "play") | ("cup", "start") => [start].into_iter().chain(filled).collect(),
        (_, "record" | "undraw") => {
            [start].into_iter().chain(filled).chain(played.into_iter().take(1)).collect()
        }
        (_, "correct" | "champions") => [start].into_iter().chain(filled).chain(played).collect(),
        _ => vec![start],
    }
}

/// What a command needs in order to succeed on the stage.
fn arguments(command: &str) -> String {
    let arguments = match command {
        "balance" | "roster" | "league import" => "ten.txt",
        "evaluate" => return format!("ten.txt --blue {BLUE} --red {RED}"),
        "league teams" => return format!("--blue {BLUE} --red {RED}"),
        "rate" | "compare" | "odds" => "matches.csv",
        "explain" => "matches.csv Alder",
        "forecast" => "matches.csv --team Alder --team Oak",
        "gap" => "12 -28",
        "sim" => "hidden-mmr --replicates 1",
        "league fetch match" => "KR_1",
        "league signup" | "league add" | "league create" => "New",
        "league pick" | "league match" | "league void" => "2",
        "league restore" => "1",
        "league swap" => "A B",
        "league substitute" | "league merge" => "A main#KR1",
        "league record" => "blue",
        "league correct" => "2 --winner blue",
        "league player" | "league edit" => "A",
        "league rename" | "league alias" => "A New",
        "league delete" => "A --yes",
        "league vote" => "fair",
        "league drop" => "default --yes",
        "league webhook" => "--remove",
        "league auction bid" | "league cup record" => "1",
        "league auction sell" => "1 5",
        "league cup correct" => "1 2",
        "league cup check" => return format!("--team {BLUE}"),
        "league cup champions" => "1 Ahri",
        "league cup picture" => "cup.svg",
        "league cup delete" => "--yes",
        // Drafts, auctions and cups share these.
        _ => match command.splitn(3, ' ').nth(2) {
            Some("pick" | "call" | "withdraw" | "rename") => "C",
            Some("trade") => "C D",
            Some("substitute") => "A C",
            Some("role") => "A mid",
            _ => "",
        },
    };
    arguments.to_owned()
}

#[test]
fn every_command_takes_each_format_that_its_help_offers_and_no_other() {
    let riot = riot::mock();
    let stage = Stage::new(&riot.url);
    let mut chats = Vec::new();
    for command in stage.commands("") {
        let offered = stage.offered(&command, "en");
        assert_eq!(stage.offered(&command, "ko"), offered, "{command}");
        stage.prepare_for(&command);
        for format in FORMATS.into_iter().filter(|_| !offered.is_empty()) {
            let run = stage.run_afresh(&format!("{command} {} --format {format}", arguments(&command)));
            let is_taken = run.code == Some(0) && !run.stdout.is_empty();
            assert_eq!(is_taken, offered.contains(&format), "{command} as {format}: {run:?}");
            if is_taken && format == "chat" {
                assert!(!run.stdout.contains("  "), "{command} has columns in a chat: {}", run.stdout);
                chats.push(command.clone());
            }
        }
    }
    for command in ["balance", "league record", "league standings", "league history", "league summary"] {
        assert!(chats.iter().any(|chat| chat == command), "{command} has no chat text");
    }
}

#[test]
fn a_format_may_come_before_its_command_and_a_refused_one_changes_nothing() {
    let stage = Stage::new("nowhere:");
    stage.run("league --format CHAT standings").exits(0).says("Standings\n");
    stage.run("league --format chat add New").exits(2).says("no chat format");
    stage.run("league player New").exits(2);
}

#[test]
fn tonight_as_chat_lists_who_is_here_and_ends_with_the_summary() {
    let stage = Stage::new("nowhere:");
    let summary = stage.run("league summary").exits(0).says("1. Red won").stdout;
    let tonight = stage.run("league tonight --format chat").exits(0).says("10. J · Gold 2").stdout;
    assert!(tonight.ends_with(&summary), "{tonight}");
    stage.run("league substitute A main#KR1 --format chat").exits(0).says("🔵").says("main#KR1");
    assert_eq!(stage.run("league tonight --end --format chat").exits(0).stdout, summary);
    stage.run("league tonight --format chat").exits(0).says("Nobody is here yet.");
    stage.run("league tonight A B").exits(0);
    stage.run("league tonight --end").exits(0).says("The evening is over.");
}
