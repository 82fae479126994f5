//! What organisers can do, and members cannot.

use evenmatch_discord_mock::Slash;

use super::Club;

#[test]
fn a_role_makes_an_organiser_for_as_long_as_it_is_held() {
    let club = Club::of(2);
    let (staff, ash) = (club.server.role("Staff"), &club.players[0]);
    club.host
        .run(&club.channel, Slash::new("/setup").role("organisers", &staff))
        .reply_with(&staff.mention());
    club.league(&["record", "blue", "--blue", "Ash", "--red", "Birch"]).exits(0);
    let who = |command: &str| Slash::new(command).string("who", "Birch");
    let commands = [
        Slash::new("/organise substitute").string("out", "Ash").string("in", "Birch"),
        Slash::new("/organise correct").integer("match", 1).string("winner", "red"),
        Slash::new("/organise void").integer("match", 1),
        Slash::new("/organise restore").integer("match", 1),
        Slash::new("/organise undo"),
        who("/organise add"),
        who("/organise remove"),
        who("/organise release"),
        Slash::new("/organise clear"),
        Slash::new("/organise settings").integer("best-of", 3),
        Slash::new("/organise page"),
    ];
    let before = club.league(&["export"]).stdout;
    for command in commands {
        ash.run(&club.channel, command).reply_with("Only the organiser");
    }
    assert_eq!(club.league(&["export"]).stdout, before);
    ash.give_role(&staff);
    ash.run(&club.channel, who("/organise add")).reply_with("Birch#KR1 is in the queue");
    ash.run(&club.channel, Slash::new("/organise add").string("who", "Zelkova")).reply_with("run /register");
    club.queue(1);
    ash.run(&club.channel, who("/organise release")).reply_with("can be claimed");
    club.players[1].click(&club.queue(1), "Join").reply_with("First give your name");
    ash.take_role(&staff);
    ash.run(&club.channel, who("/organise remove")).reply_with("Only the organiser");
}

#[test]
fn an_organiser_hurries_substitutes_records_corrects_and_undoes() {
    let club = Club::of(11);
    let (host, players) = (&club.host, &club.players);
    club.all_click(&players[..10], "Join");
    let check = club.channel.wait_for_button("Ready");
    players[0].click(&check, "Start now (organiser)").reply_with("Only the organiser");
    host.click(&check, "Start now (organiser)");
    let before = club.game();
    let substitute =
        Slash::new("/organise substitute").string("out", "ash").string("in", &players[10].mention());
    host.run(&club.channel, substitute).reply_with("Kapok#KR1 takes the place of Ash#KR1");
    let game = club.channel.wait_for_match(|game| game.id == before.id && game.contains("Kapok"));
    host.click(&before, "Blue won").reply_with("teams have changed");
    host.click(&game, "Blue won");
    club.channel.wait_for("Match 1: Blue won");

    host.run(&club.channel, Slash::new("/organise correct").integer("match", 1).string("winner", "red"))
        .reply_with("Match 1 has that result");
    club.channel.wait_for("Match 1: Red won (corrected)");
    let [question, same] = [(); 2].map(|()| host.run(&club.channel, "/organise undo").private_reply());
    host.click(&question, "Take it back").reply_with("It is taken back");
    assert!(!host.click(&same, "Take it back").reply().contains("It is taken back"));
    club.channel.wait_for("Match 1: Blue won");
    assert_eq!(club.matches().len(), 1);

    host.click(&host.run(&club.channel, "/organise undo").private_reply(), "Take it back")
        .reply_with("It is taken back");
    club.channel.wait_for("Match 1 was taken back");
    host.click(&club.game(), "Red won");
    club.channel.wait_for("Match 2: Red won");
}

#[test]
fn cancelling_one_of_two_games_leaves_the_other_and_starts_nothing() {
    let club = Club::of(20);
    club.scratch
        .write("all.txt", club.players.iter().map(|player| player.name() + "#KR1\n").collect::<String>());
    club.league(&["balance", "all.txt"]).exits(0);
    let (first, second) =
        (club.channel.wait_for("Teams of game 1"), club.channel.wait_for("Teams of game 2"));
    let kept = club.teams().split_off(2);
    club.players[0].click(&first, "Cancel (organiser)").reply_with("Only the organiser");
    let question = club.host.click(&first, "Cancel (organiser)").private_reply();
    club.host.click(&question, "Yes, cancel it").reply_with("It is cancelled");
    club.host.click(&question, "Yes, cancel it").reply_with("teams have changed");
    club.wait_until_gone(&first);
    assert_eq!(club.teams(), kept);
    assert!(!club.channel.wait_for("This game is off").contains(&kept[0][0]));
    assert!(club.queue(10).contains("Press Start") && club.discord.pings().is_empty());

    club.host.run(&club.channel, "/organise clear").reply_with("10");
    club.host.click(
        &club.channel.wait_for_match(|game| game.id == second.id && game.contains("**Teams**")),
        "Red won",
    );
    assert!(club.channel.wait_for("Match 1: Red won").contains(&kept[1][0]));
    club.wait_until_gone(&second);
    assert_eq!(club.channel.messages().iter().filter(|news| news.contains("This game is off")).count(), 1);
}

#[test]
fn a_void_match_says_so_when_it_is_corrected_and_can_be_restored() {
    let club = Club::of(2);
    club.league(&["record", "blue", "--blue", "Ash", "--red", "Birch"]).exits(0);
    let first = |command: &str| Slash::new(command).integer("match", 1);
    club.host.run(&club.channel, first("/organise void")).reply_with("Match 1 is void");
    club.host.run(&club.channel, first("/organise correct").string("winner", "red")).reply_with("is void");
    assert!(club.matches().is_empty());
    club.host.run(&club.channel, first("/organise restore")).reply_with("counts again");
    club.channel.wait_for("Match 1: Red won (corrected)");
}

#[test]
fn a_series_score_goes_by_who_won_and_a_remark_is_no_correction() {
    let club = Club::of(10);
    club.configure(|settings| settings.integer("best-of", 5));
    club.start_ten();
    club.host.click(&club.game(), "Blue won");
    club.channel.wait_for("Sides change");
    club.league(&["correct", "1", "--note", "A long game"]).exits(0);
    // The winners stay on the blue side, and win again.
    let teams = club.teams();
    club.league(&["record", "blue", "--blue", &teams[1].join(","), "--red", &teams[0].join(",")]).exits(0);
    assert!(club.channel.wait_for("Match 2: Blue won").contains("Best of 5 · 2-0"));
    let first = club.channel.wait_for("Match 1: Blue won");
    assert!(first.contains("Best of 5 · 1-0") && !first.contains("corrected"));
}
