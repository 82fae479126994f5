//! Binding a channel, and keeping servers apart.

use evenmatch_discord_mock::{Slash, permission};

use super::Club;
use crate::database::Database;

#[test]
fn the_owner_s_league_is_bound_and_missing_permissions_are_named() {
    let club = Club::unbound(Database::sqlite());
    club.league(&["add", "Oak"]).exits(0);
    assert!(club.log().contains("scope=bot&permissions="));
    let ash = club.server.member("Ash");
    ash.run(&club.channel, "/queue").reply_with("can start one with /setup");
    let [blue, red] = ["Blue", "Red"].map(|name| club.server.voice_channel(name));
    club.channel.deny_bot(permission::SEND_MESSAGES);
    red.deny_bot(permission::MOVE_MEMBERS);
    club.host
        .run(&club.channel, Slash::new("/setup").channel("blue-voice", &blue))
        .reply_with("two different voice");
    let setup = Slash::new("/setup").channel("blue-voice", &blue).channel("red-voice", &red);
    let reply = club.host.run(&club.channel, setup).private_reply();
    assert!(
        reply.contains("runs the league **default**") && !reply.contains(&format!("In {}", blue.mention()))
    );
    assert!(reply.contains(&format!("In {} I lack: Send Messages", club.channel.mention())));
    assert!(reply.contains(&format!("In {} I lack: Move Members", red.mention())));
    club.discord.wait_until(|| club.log().contains("does not let the bot write"));
    club.channel.allow_bot(permission::SEND_MESSAGES);
    club.queue(0);

    let elsewhere = club.server.text_channel("general");
    ash.run(&elsewhere, "/queue").reply_with(&club.channel.mention());
    assert_eq!(club.json(&["channel"])["channel"], "Rift #in-house");
    club.league(&["channel", "--remove"]).exits(0);
    ash.click(&club.queue(0), "Join").reply_with("No league runs in this channel");
}

#[test]
fn a_league_moves_to_another_channel_with_its_queue_and_a_server_can_have_two() {
    let club = Club::of(2);
    let manager = club.server.member("Manager").manager();
    club.all_click(&club.players, "Join");
    let old = club.queue(2);
    for manager in [&manager, &club.host] {
        manager
            .run(&club.channel, Slash::new("/setup").string("league", "Rfit"))
            .reply_with("has a league already");
    }
    let (thread, aram) = (club.channel.thread("friday"), club.server.text_channel("aram"));
    manager.run(&thread, "/setup").reply_with("runs the league **Rift**");
    thread.wait_for("queue 2/10");
    club.players[0].click(&old, "Leave").reply_with(&thread.mention());
    manager
        .run(&aram, Slash::new("/setup").string("league", "ARAM").string("game", "aram"))
        .reply_with("a new league");
    aram.wait_for("ARAM · queue 0/10");
    manager.run(&club.channel, "/setup").reply_with("Which league");
}

#[test]
fn another_server_reaches_nothing_without_an_organiser_s_link() {
    let club = Club::of(10);
    club.start_ten();
    let game = club.game();
    let other = club.discord.server("Elsewhere");
    let (channel, stranger) = (other.text_channel("general"), other.member("Stranger").manager());
    let blue_won = &game.button("Blue won").unwrap().custom_id;
    stranger.click_custom(&channel, blue_won).reply_with("No league runs in this channel");
    stranger
        .run(&channel, Slash::new("/setup").string("link", &"0".repeat(40)))
        .reply_with("no organiser's link");
    let members_link = club.league(&["link", "member"]).stdout;
    stranger
        .run(&channel, Slash::new("/setup").string("link", members_link.trim()))
        .reply_with("no organiser's link");
    stranger.run(&channel, Slash::new("/setup").string("league", "Rift")).reply_with("a new league");
    stranger.click_custom(&channel, blue_won).reply_with("out of date");
    stranger.click_custom(&channel, &blue_won.replacen("[1,", "[2,", 1)).reply_with("teams have changed");
    stranger.click_custom(&channel, "nonsense").reply_with("out of date");
    assert!(!stranger.run(&channel, "/standings").reply().contains("Ash"));
    assert!(
        !stranger.run(&channel, Slash::new("/player").string("who", "Ash#KR2")).reply().contains("Ash#KR1")
    );
    other
        .admit(&club.players[0])
        .click(&channel.wait_for("queue 0/10"), "Join")
        .reply_with("First give your name");
    assert!(club.json(&["history", "--league", "Rift"])["matches"].as_array().unwrap().is_empty());

    let link = club
        .league(&["link", "organiser", "--league", "Rift", "--public-url", "https://games.example.org"])
        .stdout;
    let second = other.text_channel("second");
    stranger
        .run(&second, Slash::new("/setup").string("link", link.trim()))
        .reply_with("runs the league **Rift**");
    second.wait_for_button("Blue won");
    club.host.click(&game, "Blue won").reply_with("No league runs in this channel");
}

#[test]
fn a_closed_bot_makes_leagues_only_for_its_owner_who_can_open_their_page() {
    let mut club = Club::without_bot(Database::sqlite());
    club.start_bot(&["--closed", "--public-url", "https://games.example.org"]);
    club.server.member("Manager").manager().run(&club.channel, "/setup").reply_with("takes no new leagues");
    club.host.run(&club.channel, "/setup").reply_with("a new league, **Rift**");
    club.host.run(&club.channel, "/organise page").reply_with("https://games.example.org/#/link/");
}
