//! The webhook, which has the bot's notifier and needs no bot.

use std::time::Duration;

use evenmatch_discord_mock::Fault;
use itertools::Itertools;

use super::Club;
use crate::database::Database;
use crate::serve::Server;
use crate::support::{Run, Scratch};

impl Club {
    fn with_webhook(database: Database) -> Self {
        let club = Self::without_bot(database);
        club.league(&["webhook", &club.channel.webhook(7, "secret").public_url()]).exits(0);
        club
    }

    fn record(&self) -> Run {
        self.league(&["record", "blue", "--blue", "Ash", "--red", "Oak", "--new-players"]).exits(0)
    }

    fn headings(&self) -> Vec<String> {
        self.channel.messages().iter().map(|post| post.content.lines().next().unwrap().to_owned()).collect()
    }
}

#[test]
fn a_post_follows_its_result_through_a_correction_and_an_undo() {
    for database in Database::each() {
        let club = Club::with_webhook(database);
        club.record();
        club.record();
        club.league(&["correct", "1", "--winner", "red"]).exits(0);
        assert_eq!(club.headings(), ["Match 1: Red won (corrected)", "Match 2: Blue won"]);
        club.league(&["undo"]).exits(0);
        club.league(&["undo"]).exits(0);
        assert_eq!(club.headings(), ["Match 1: Blue won", "Match 2 was taken back, and does not count."]);
        club.league(&["redo"]).exits(0);
        assert_eq!(club.headings()[1], "Match 2: Blue won");
        let posts =
            club.discord.requests().into_iter().filter(|request| request.method == "POST").collect_vec();
        assert!(posts.len() == 2 && posts.iter().all(|post| format!("{:?}", post.query).contains("wait")));
    }
}

#[test]
fn a_rate_limit_is_waited_out_and_a_failed_post_is_sent_later() {
    let club = Club::with_webhook(Database::sqlite());
    club.discord.fail("POST", "/webhooks/", 2, Fault::BareRateLimit(Duration::from_millis(600)));
    assert!(!club.record().stderr.contains("not posted") && club.headings().len() == 1);
    club.discord.fail("POST", "/webhooks/", 4, Fault::Status(500));
    club.record().says("is tried again");
    club.record();
    assert_eq!(club.headings(), [1, 2, 3].map(|number| format!("Match {number}: Blue won")));

    club.discord.fail("POST", "/webhooks/", 4, Fault::DropBefore);
    club.record().says("is tried again");
    let _server = Server::spawn(club.command(&["serve", "--listen", "127.0.0.1:0"]), Scratch::new());
    club.channel.wait_for("Match 4");
}

#[test]
fn a_post_that_is_refused_for_its_content_holds_up_no_other() {
    let club = Club::with_webhook(Database::sqlite());
    club.discord.fail("POST", "/webhooks/", 1, Fault::Status(400));
    club.record().says("Discord refused a message");
    club.record();
    assert_eq!(club.headings(), ["Match 2: Blue won"]);
}

#[test]
fn processes_that_record_at_once_post_each_result_once() {
    let club = Club::with_webhook(Database::sqlite());
    club.record();
    club.discord.fail("POST", "/webhooks/", 2, Fault::Delay(Duration::from_millis(500)));
    std::thread::scope(|scope| (0..5).for_each(|_| drop(scope.spawn(|| club.record()))));
    assert_eq!(club.headings(), (1..=6).map(|number| format!("Match {number}: Blue won")).collect_vec());
}

#[test]
fn threads_and_forums_take_posts_and_their_corrections() {
    let club = Club::with_webhook(Database::sqlite());
    let thread = club.channel.thread("results");
    let address = format!("{}?thread_id={}", club.channel.webhook(8, "secret").public_url(), thread.id());
    club.league(&["webhook", &address]).exits(0);
    club.record();
    club.league(&["void", "1"]).exits(0);
    assert!(thread.messages()[0].contains("Match 1 was taken back") && club.headings().is_empty());

    let forum = club.server.forum_channel("games");
    club.league(&["webhook", &forum.webhook(9, "secret").public_url()]).exits(0);
    club.record();
    club.league(&["correct", "2", "--winner", "red"]).exits(0);
    let [post] = &forum.threads()[..] else { panic!("a forum has one thread for each result") };
    assert!(post.name() == "Match 2: Blue won" && post.messages()[0].contains("Red won (corrected)"));
}
