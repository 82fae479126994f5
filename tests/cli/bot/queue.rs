//! Joining, leaving, duos, and those who do not answer.

use itertools::Itertools;

use super::Club;
use crate::support::list;

#[test]
fn a_player_gets_a_role_that_they_queued_for_and_keeps_their_usual_ones() {
    let club = Club::of(10);
    let (players, queue) = (&club.players, club.queue(0));
    players[0].choose(&queue, "Join with these roles", &["Support"]);
    club.channel.wait_for("1. Ash#KR1 · Gold 2 · Support");
    players[4].click(&queue, "Join as fill");
    club.channel.wait_for("2. Elm#KR1 · Emerald 3 · any role");
    club.all_click(&[&players[1..4], &players[5..]].concat(), "Join");
    club.all_click(players, "Ready");
    assert!(club.game().contains("Support Ash#KR1 (off-role)"));
    assert_eq!(club.json(&["player", "Ash"])["main_roles"], serde_json::json!(["top"]));
}

#[test]
fn a_duo_shares_a_team_and_nobody_who_queued_alone_is_bound_unasked() {
    let club = Club::of(10);
    let (players, queue) = (&club.players, club.queue(0));
    let bring =
        |one: usize, other: usize| players[one].choose_users(&queue, "Bring a duo", &[&players[other]]);
    players[0].choose_users(&queue, "Bring a duo", &[&club.host]).reply_with("has to register");
    bring(4, 6).reply_with("share a team");
    bring(1, 6).reply_with("Ginkgo#KR1 has a duo already");
    players[2].click(&queue, "Join");
    club.queue(3);
    bring(3, 2).reply_with("only if it costs little");
    assert_eq!(list(&club.json(&["tonight"])["parties"]).len(), 1);
    bring(2, 3).reply_with("You two are in the queue");
    club.channel.wait_for("Together: Elm#KR1 + Ginkgo#KR1, Cedar#KR1 + Dogwood#KR1");
    bring(3, 3).reply_with("no duo now");
    club.all_click(&[0, 1, 5, 7, 8, 9].map(|index| players[index].clone()), "Join");
    club.all_click(players, "Ready");
    club.game();
    assert_eq!(list(&club.json(&["tonight"])["parties"]).len(), 1);
    assert!(
        club.teams()
            .iter()
            .any(|team| ["Elm#KR1", "Ginkgo#KR1"].iter().all(|name| team.contains(&name.to_string())))
    );
}

/// Five duos make no two teams of five. An eleventh player has yet to join.
fn stalled_club() -> Club {
    let club = Club::of(11);
    let (players, queue) = (&club.players[..10], club.queue(0));
    for (one, other) in players.iter().tuples() {
        one.choose_users(&queue, "Bring a duo", &[other]).reply_with("share a team");
    }
    let check = club.all_click(players, "Ready");
    club.channel.wait_for("No teams could be made");
    club.wait_until_gone(&check);
    club
}

#[test]
fn a_full_queue_that_cannot_start_says_why_and_starts_once_that_is_mended() {
    let club = stalled_club();
    let stalled = club.queue(10);
    club.players[0].choose_users(&stalled, "Bring a duo", &[]).reply_with("no duo now");
    club.host.click(&stalled, "Start");
    club.all_click(&club.players[..10], "Ready");
    club.game();
}

#[test]
fn a_queue_that_could_not_start_tries_again_with_a_newcomer() {
    let club = stalled_club();
    club.all_click(&club.players[10..], "Join");
    club.all_click(&club.players, "Ready");
    assert!(club.game().contains("Kapok"));
}

#[test]
fn whoever_misses_or_declines_the_ready_check_is_dropped_and_told() {
    let club = Club::of(11);
    let players = &club.players;
    club.all_click(&players[..10], "Join");
    let declined = club.all_click(&players[..1], "Not this time");
    club.channel.wait_for("too few are left without Ash#KR1");
    club.wait_until_gone(&declined);
    club.configure(|settings| settings.integer("ready-seconds", 10));
    club.all_click(&players[10..], "Join");
    let check = club.channel.wait_for_button("Ready");
    players[1].click(&declined, "Ready").reply_with("That ready check is over");
    players[0].click(&check, "Ready").reply_with("not waiting");
    club.all_click(&players[2..], "Ready");
    let news = club.channel.wait_for("for missing the ready check");
    assert!(news.contains("Birch#KR1") && !news.contains("Cedar") && news.pings.is_empty());
    assert!(!club.queue(9).contains("Birch"));
}

#[test]
fn silent_players_expire_unless_they_are_in_voice_or_were_listed_elsewhere() {
    let mut club = Club::of(3);
    club.all_click(&club.players[..2], "Join");
    club.players[1].join_voice(&club.server.voice_channel("Lobby"));
    club.league(&["tonight", "--add", "Cedar"]).exits(0);
    club.queue(3);
    club.kill_bot();
    club.database.execute(
        r#"UPDATE channels SET channel_json = REPLACE(channel_json, '"expiry":3600', '"expiry":2')"#,
    );
    club.start_bot(&[]);
    assert!(club.channel.wait_for("after a long silence: Ash#KR1.").pings.is_empty());
    let queue = club.queue(2);
    assert!(queue.contains("Birch") && queue.contains("Cedar"));
    club.players[1].leave_voice();
    club.channel.wait_for("after a long silence: Birch#KR1.");
}

#[test]
fn leaving_during_a_game_takes_effect_after_it() {
    let club = Club::of(10);
    club.start_ten();
    club.game();
    club.players[0].click(&club.queue(0), "Leave").reply_with("once this game has its result");
    club.all_click(&club.players[..6], "Blue won");
    assert!(club.channel.wait_for("Match 1").contains("Ash") && !club.queue(9).contains("Ash"));
}

#[test]
fn the_queue_can_be_brought_down_and_comes_back_if_it_is_deleted() {
    let club = Club::of(2);
    let first = club.queue(0);
    club.players[0].run(&club.channel, "/queue").private_reply();
    club.wait_until_gone(&first);
    club.channel.delete_message(&club.queue(0));
    club.players[0].click(&first, "Join");
    club.queue(1);
    assert_eq!(club.channel.messages().len(), 1);
}
