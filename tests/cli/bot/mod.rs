//! `evenmatch bot`, against the loopback Discord.

mod drafts;
mod evenings;
mod faults;
mod members;
mod organisers;
mod queue;
mod replays;
mod setup;
mod token;
mod voice;
mod webhook;

use std::process::{Child, Command, Stdio};

use evenmatch_discord_mock::{Channel, Discord, Member, Message, Server, Slash};
use itertools::Itertools;
use serde_json::Value;

use crate::database::Database;
use crate::support::{Run, Scratch, list, reference_file, texts};

const NAMES: [&str; 21] = [
    "Ash", "Birch", "Cedar", "Dogwood", "Elm", "Fir", "Ginkgo", "Hazel", "Ivy", "Juniper", "Kapok", "Larch",
    "Maple", "Nutmeg", "Oak", "Pine", "Quince", "Rowan", "Spruce", "Teak", "Willow",
];
const TIERS: [&str; 7] =
    ["Gold 2", "Silver 1", "Platinum 4", "Gold 4", "Emerald 3", "Silver 3", "Platinum 1"];
const ROLES: [&str; 5] = ["top jungle", "jungle mid", "mid adc", "adc support", "support top"];

/// A server with the bot in it. When a test ends, Discord must have nothing to complain of.
struct Club {
    bot: Option<Child>,
    discord: Discord,
    server: Server,
    channel: Channel,
    /// Manages the server, owns the bot, and does not play.
    host: Member,
    players: Vec<Member>,
    database: Database,
    scratch: Scratch,
}

impl Club {
    /// With the bot online, and no channel bound.
    fn unbound(database: Database) -> Self {
        let mut club = Self::without_bot(database);
        club.start_bot(&[]);
        club
    }

    fn without_bot(database: Database) -> Self {
        let discord = Discord::start();
        assert_eq!(discord.spec_loaded(), reference_file("discord/openapi.json").is_some());
        let server = discord.server("Rift");
        let (channel, host) =
            (server.text_channel("in-house"), server.member("Host").manager().application_owner());
        Self {
            bot: None,
            discord,
            server,
            channel,
            host,
            players: Vec::new(),
            database,
            scratch: Scratch::new(),
        }
    }

    /// With so many registered players.
    fn of(players: usize) -> Self {
        Self::on(Database::sqlite(), players)
    }

    fn on(database: Database, players: usize) -> Self {
        let mut club = Self::unbound(database);
        club.host.run(&club.channel, "/setup").reply_with("every permission");
        for (index, name) in NAMES.iter().enumerate().take(players) {
            let member = club.server.member(name);
            club.register(&member, &format!("{name}#KR1"), TIERS[index % 7], ROLES[index % 5]);
            club.players.push(member);
        }
        club
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.scratch.command(arguments);
        command.env("EVENMATCH_DB", &self.database.address).env("EVENMATCH_DISCORD_URL", self.discord.url());
        command
    }

    fn start_bot(&mut self, flags: &[&str]) {
        let log = std::fs::File::options().create(true).append(true).open(self.scratch.path("log")).unwrap();
        let mut command = self.command(&[&["bot"], flags].concat());
        command.env("DISCORD_TOKEN", self.discord.token()).stdin(Stdio::null());
        self.bot = Some(command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap());
        self.discord.wait_for_bot();
    }

    /// As in a power cut.
    fn kill_bot(&mut self) {
        if let Some(mut bot) = self.bot.take() {
            bot.kill().and_then(|()| bot.wait()).unwrap();
            self.discord.gateway().drop_socket();
        }
    }

    fn restart_bot(&mut self) {
        self.kill_bot();
        self.start_bot(&[]);
    }

    fn log(&self) -> String {
        std::fs::read_to_string(self.scratch.path("log")).unwrap_or_default()
    }

    /// `evenmatch league`, as a second process on the same database.
    fn league(&self, arguments: &[&str]) -> Run {
        Run::from(self.command(&[&["league"], arguments].concat()).output().unwrap())
    }

    #[track_caller]
    fn json(&self, arguments: &[&str]) -> Value {
        self.league(&[arguments, &["--format", "json"]].concat()).exits(0).json()
    }

    /// The matches that count.
    fn matches(&self) -> Vec<Value> {
        list(&self.json(&["history"])["matches"])
            .iter()
            .filter(|game| game["void"] == false)
            .cloned()
            .collect()
    }

    #[track_caller]
    fn register(&self, member: &Member, name: &str, tier: &str, roles: &str) -> Message {
        let form = member.run(&self.channel, "/register").modal();
        form.submit(&[("Name or Riot ID", name), ("Tier", tier), ("Roles", roles)]).private_reply()
    }

    #[track_caller]
    fn configure(&self, settings: impl FnOnce(Slash) -> Slash) {
        self.host.run(&self.channel, settings(Slash::new("/organise settings"))).reply_with("Starts with");
    }

    /// The queue, once so many wait in it.
    #[track_caller]
    fn queue(&self, waiting: usize) -> Message {
        self.channel.wait_for(&format!("queue {waiting}/"))
    }

    /// They all click at once.
    #[track_caller]
    fn all_click(&self, members: &[Member], label: &str) -> Message {
        let message = self.channel.wait_for_button(label);
        for click in members.iter().map(|member| member.click(&message, label)).collect_vec() {
            click.ack();
        }
        message
    }

    /// The first ten queue and are ready.
    #[track_caller]
    fn start_ten(&self) {
        self.all_click(&self.players[..10], "Join");
        self.all_click(&self.players[..10], "Ready");
    }

    #[track_caller]
    fn game(&self) -> Message {
        self.channel.wait_for_button("Blue won")
    }

    #[track_caller]
    fn wait_until_gone(&self, message: &Message) {
        self.discord.wait_until(|| self.channel.messages().iter().all(|other| other.id != message.id));
    }

    /// Each team's names, as the league has them on offer.
    fn teams(&self) -> Vec<Vec<String>> {
        let proposal = &self.json(&["tonight"])["proposal"];
        let split = &proposal["splits"][proposal["chosen"].as_u64().unwrap() as usize];
        list(&split["teams"]).iter().map(|team| texts(&team["players"], "name")).collect()
    }

    fn members(&self, names: &[String]) -> Vec<Member> {
        let is_named = |member: &&Member| names.contains(&format!("{}#KR1", member.name()));
        self.players.iter().filter(is_named).cloned().collect()
    }
}

impl Drop for Club {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}\n{}", self.channel.transcript(), self.log());
        }
        // Replies that are on their way are part of the check.
        let _ = self.discord.wait_until_quiet(std::time::Duration::from_millis(300));
        self.kill_bot();
        if !std::thread::panicking() {
            self.discord.assert_clean();
            assert!(
                !self.log().contains("panicked") && !self.log().contains(&self.discord.token().to_string())
            );
        }
    }
}
