//! Registering, and claiming a player whom the league knows.

use serde_json::json;

use super::Club;
use crate::support::list;

#[test]
fn the_form_is_read_as_a_roster_is_and_a_slip_saves_nothing() {
    let club = Club::of(0);
    let ash = club.server.member("Ash");
    for (tier, roles, cause) in
        [("Wood 9", "mid", "Wood"), ("Gold 2", "banana", "banana"), ("1500", "", "Gold 2")]
    {
        let refusal = club.register(&ash, "", tier, roles);
        assert!(refusal.contains(cause) && !refusal.contains("registered as"), "{}", refusal.content);
        ash.click(&refusal, "Try again").modal();
    }
    assert!(!club.league(&["players"]).stdout.contains("Ash"));
    assert!(club.register(&ash, "", "", "").contains("Ash · no tier · any role"));
    assert!(club.register(&ash, " Ash # KR1 ", "g3", "MID/top").contains("Ash#KR1 · Gold 3 · Mid, Top"));
    assert!(club.register(&ash, "", "다이아4", "").contains("Ash#KR1 · Diamond 4 · Mid, Top"));
    assert!(club.register(&ash, "", "", "fill").contains("Diamond 4 · any role"));
    assert!(club.register(&ash, "", "언랭", "").contains("no tier"));
    assert!(club.register(&ash, "", "top Gold 1 mid Gold 3", "mid top").contains("· Mid, Top"));
    let reply = club.register(&ash, "", "Gold 2 +10", "mid (on Fridays)");
    assert!(
        reply.contains("Gold 2 · Mid") && reply.contains("+10") && reply.contains("on Fridays"),
        "{}",
        reply.content
    );
    assert_eq!(club.json(&["player", "Ash"])["aliases"], json!(["Ash"]));
}

#[test]
fn a_known_player_is_claimed_only_with_an_organiser_s_consent() {
    let club = Club::of(0);
    club.league(&["add", "Faker#KR1", "--tier", "Master"]).exits(0);
    let [real, impostor] = ["Real", "Impostor"].map(|name| club.server.member(name));
    assert!(club.register(&impostor, "faker", "Iron 4", "").contains("Once an organiser agrees"));
    let claim = club.channel.wait_for(&impostor.mention());
    impostor.click(&claim, "Agree (organiser)").reply_with("Only the organiser");
    impostor.click(&club.queue(0), "Join").reply_with("First give your name");
    club.host.click(&claim, "Refuse (organiser)");
    club.channel.wait_for("has refused");
    club.host.click(&claim, "Agree (organiser)").reply_with("has been answered");

    club.register(&real, "Second account", "", "");
    club.register(&real, "Faker#KR1", "", "");
    let claim = club.channel.wait_for(&real.mention());
    assert!(claim.contains("would be merged"));
    club.host.click(&claim, "Agree (organiser)");
    club.channel.wait_for("has agreed");
    real.click(&club.queue(0), "Join");
    club.channel.wait_for("1. Faker#KR1 · Master");
    assert!(club.discord.pings().is_empty());

    club.league(&["undo", "--yes"]).exits(0);
    assert!(real.run(&club.channel, "/player").public_reply().contains("Second account"));
}

#[test]
fn someone_who_has_played_cannot_lower_their_own_tier() {
    let club = Club::of(2);
    club.league(&["record", "blue", "--blue", "Ash", "--red", "Birch"]).exits(0);
    assert!(club.register(&club.players[0], "", "unranked", "").contains("only an organiser can"));
    assert!(club.register(&club.players[0], "", "Iron 4", "mid").contains("an organiser has to agree"));
    let ash = club.json(&["player", "Ash"]);
    assert_eq!((&ash["tier"]["en"], &ash["main_roles"]), (&json!("Gold 2"), &json!(["mid"])));
    club.host.click(&club.channel.wait_for("New tier: Iron 4"), "Agree (organiser)");
    club.channel.wait_for("has agreed");
    assert_eq!(club.json(&["player", "Ash"])["tier"]["en"], "Iron 4");
}

#[test]
fn an_account_is_exported_with_its_player_and_goes_when_they_are_erased() {
    let club = Club::of(2);
    let account = club.players[0].id().to_string();
    assert!(club.league(&["export"]).stdout.contains(&account));
    club.all_click(&club.players, "Join");
    club.queue(2);
    club.league(&["delete", "Ash", "--yes"]).exits(0);
    assert!(!club.queue(1).contains("Ash") && !club.league(&["export"]).stdout.contains(&account));
    club.players[0].click(&club.queue(1), "Join").reply_with("First give your name");
}

#[test]
fn names_stay_text_and_a_long_queue_fits() {
    let mut club = Club::of(0);
    let victim = club.server.member("Victim");
    let hostile = [
        "@everyone",
        &victim.mention(),
        "**bold** `code`",
        "[link](https://example.org)",
        "# \"heading\", 1",
    ];
    let long = (0..5).map(|index| format!("{index}{}", "𠀀".repeat(48))).collect::<Vec<_>>();
    for (index, name) in hostile.into_iter().chain(long.iter().map(String::as_str)).enumerate() {
        club.players.push(club.server.member(&format!("Member {index}")));
        assert!(club.register(&club.players[index], name, "Gold 2", "").contains("registered as"));
    }
    club.start_ten();
    club.all_click(&club.players, "Blue won");
    club.channel.wait_for("Match 1");
    club.players[0].run(&club.channel, "/standings").public_reply();
    assert_eq!(list(&club.json(&["standings"])["players"]).len(), 10);
    for message in club.discord.all_messages() {
        let is_markup = |markup: &&str| message.contains(markup);
        assert_eq!(
            ["@everyone", &victim.mention(), "**bold", "`", "](https:"].into_iter().find(is_markup),
            None
        );
    }
    assert_eq!(club.discord.pings().len(), 10);

    club.scratch.write(
        "many.txt",
        (0..150).map(|index| format!("Player number {index}, Gold 2, mid top\n")).collect::<String>(),
    );
    club.league(&["tonight", "many.txt"]).exits(0);
    club.channel.wait_for_match(|end| end.contains("150. Player number 149") && end.button("Join").is_some());
    club.host.run(&club.channel, "/organise clear").reply_with("150");
    club.queue(0);
    club.discord
        .wait_until(|| club.channel.messages().iter().all(|message| !message.contains("Player number")));
}
