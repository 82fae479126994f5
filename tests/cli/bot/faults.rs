//! An evening goes on whatever Discord, the network or the database does.

use std::time::Duration;

use evenmatch_discord_mock::{Ack, Fault, Slash};
use itertools::Itertools;

use super::Club;
use crate::database::Database;

impl Club {
    fn count(&self, text: &str) -> usize {
        self.channel.messages().iter().filter(|message| message.contains(text)).count()
    }
}

#[test]
fn each_stage_survives_a_restart() {
    let mut club = Club::of(10);
    club.all_click(&club.players[..5], "Join");
    club.queue(5);
    club.restart_bot();
    club.all_click(&club.players[5..], "Join");
    club.all_click(&club.players[..9], "Ready");
    club.channel.wait_for(&format!("Waiting for {}\n", club.players[9].mention()));
    club.restart_bot();
    club.all_click(&club.players[9..], "Ready");
    club.all_click(&club.players[..5], "Red won");
    club.channel.wait_for("Red won 5/6");
    club.restart_bot();
    club.all_click(&club.players[5..6], "Red won");
    let result = club.channel.wait_for("Match 1: Red won");
    club.queue(10);
    club.kill_bot();
    club.league(&["correct", "1", "--winner", "blue"]).exits(0);
    club.start_bot(&[]);
    assert_eq!(club.channel.wait_for("Match 1: Blue won").id, result.id);
    club.discord.wait_until(|| club.channel.messages().len() == 2);
    assert_eq!(club.discord.pings().len(), 10);
}

#[test]
fn double_and_simultaneous_clicks_make_one_game_and_one_result() {
    for database in Database::each() {
        let club = Club::on(database, 10);
        club.configure(|settings| settings.integer("best-of", 3));
        let twice = [&club.players[..], &club.players].concat();
        club.all_click(&[&club.players[..9], &club.players[..9]].concat(), "Join");
        club.queue(9);
        club.discord.wait_until_quiet(Duration::from_secs(1));
        club.all_click(&club.players[9..], "Join");
        club.all_click(&twice, "Ready");
        let game = club.game();
        let everyone = twice.iter().chain([&club.host, &club.host]);
        for click in everyone.map(|member| member.click(&game, "Blue won")).collect_vec() {
            click.ack();
        }
        club.channel.wait_for("game 2");
        club.host.click(&game, "Blue won").reply_with("has its result");
        assert_eq!((club.matches().len(), club.count("Match "), club.discord.pings().len()), (1, 1, 10));
    }
}

#[test]
fn clicks_are_acknowledged_while_the_database_is_locked_and_count_afterwards() {
    for database in Database::each() {
        let club = Club::on(database, 10);
        club.configure(|settings| settings.integer("ready-seconds", 10));
        club.all_click(&club.players, "Join");
        let check = club.channel.wait_for_button("Ready");
        club.database.while_locked(|| {
            let clicks = club.players.iter().map(|player| player.click(&check, "Ready")).collect_vec();
            assert!(clicks.iter().all(|click| click.ack() == Ack::DeferredUpdate));
            assert_eq!(club.host.run(&club.channel, "/register").ack(), Ack::Modal);
            assert_eq!(
                club.host.run(&club.channel, Slash::new("/setup").integer("best-of", 3)).ack(),
                Ack::Deferred
            );
            std::thread::sleep(Duration::from_secs(11));
        });
        club.game();
    }
}

#[test]
fn rate_limits_failures_and_lost_answers_lose_nothing_and_double_nothing() {
    let club = Club::of(10);
    let pause = Duration::from_millis(700);
    let faults = [
        Fault::RateLimit(pause),
        Fault::DropAfter,
        Fault::BareRateLimit(pause),
        Fault::Status(502),
        Fault::DropBefore,
    ];
    let inject = || {
        for (method, fault) in ["POST", "PATCH", "DELETE"].into_iter().cartesian_product(faults) {
            club.discord.fail(method, "/channels/", 1, fault);
        }
    };
    inject();
    club.discord.fail("POST", "/callback", 1, Fault::DropAfter);
    club.discord.fail("POST", "/callback", 1, Fault::Status(500));
    club.start_ten();
    let game = club.game();
    inject();
    club.all_click(&club.players[..6], "Blue won");
    club.channel.wait_for("Match 1");
    club.wait_until_gone(&game);
    club.discord.wait_until(|| club.channel.messages().len() == 2 && club.count("queue 10/10") == 1);
    assert_eq!(club.discord.pings().len(), 10);
}

#[test]
fn a_result_waits_out_an_outage() {
    let club = Club::of(10);
    club.start_ten();
    let game = club.game();
    club.discord.fail("*", "/channels/", 9, Fault::Status(503));
    club.host.click(&game, "Red won");
    club.channel.wait_for("Match 1: Red won");
    assert_eq!((club.discord.faults_left(), club.count("Match 1")), (0, 1));
}

#[test]
fn the_gateway_is_resumed_or_opened_anew_and_a_ready_check_waits_for_it() {
    let club = Club::of(10);
    let gateway = club.discord.gateway();
    gateway.drop_socket();
    club.all_click(&club.players[..1], "Join");
    club.queue(1);
    gateway.reconnect();
    club.discord.wait_until(|| gateway.counts().resumes == 2);
    assert_eq!(gateway.counts().identifies, 1);
    gateway.invalidate_session();
    club.discord.wait_until(|| gateway.counts().identifies == 2);
    club.discord.wait_for_bot();

    club.configure(|settings| settings.integer("ready-seconds", 10));
    club.all_click(&club.players[1..], "Join");
    club.channel.wait_for_button("Ready");
    gateway.go_down();
    std::thread::sleep(Duration::from_secs(11));
    gateway.come_up();
    gateway.wait_connected();
    club.all_click(&club.players, "Ready");
    club.game();
}
