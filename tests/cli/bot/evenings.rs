//! Whole evenings, with no organiser.

use evenmatch_discord_mock::{Ping, Slash};
use itertools::Itertools;

use super::{Club, NAMES};
use crate::database::Database;
use crate::support::{list, texts};

#[test]
fn ten_queue_play_vote_and_go_again() {
    for database in Database::each() {
        let club = Club::on(database, 10);
        let players = &club.players;
        club.all_click(&players[..9], "Join");
        assert!(club.queue(9).contains("1 more to start") && club.discord.pings().is_empty());
        club.all_click(&players[9..], "Join");
        let check = club.all_click(players, "Ready");
        let game = club.game();
        club.wait_until_gone(&check);
        assert!(
            game.contains("% to win")
                && game.contains("Proved")
                && NAMES[..10].iter().all(|name| game.contains(name))
        );

        for (voter, label) in players
            .iter()
            .zip(["Blue won", "Blue won", "Red won", "Red won", "Red won", "Red won", "Red won"])
        {
            voter.click(&game, label).reply_with("Your vote is counted");
        }
        club.channel.wait_for("Blue won 2/6 · Red won 5/6");
        assert!(club.matches().is_empty());
        let red = club.teams().swap_remove(1);
        players[0].click(&game, "Red won");
        let result = club.channel.wait_for("Match 1: Red won");
        assert!(result.contains("(+"), "{}", result.content);
        assert_eq!(texts(&club.matches()[0]["teams"][1]["players"], "name"), red);
        club.wait_until_gone(&game);

        players[1].choose(&result, "Vote for the MVP", &["Birch#KR1"]).reply_with("other than yourself");
        club.host.choose(&result, "Vote for the MVP", &["Birch#KR1"]).reply_with("Only those who play");
        players[0].choose(&result, "Vote for the MVP", &["Birch#KR1"]).reply_with("counted");
        players[0].click(&result, "Felt fair").reply_with("counted");
        assert_eq!(club.channel.wait_for("MVP: Birch#KR1").id, result.id);
        assert_eq!(club.matches()[0]["votes"]["fair"], 1);

        // Nobody is asked again until one of them wants another game.
        let queue = club.channel.wait_for("Press Start for the next game");
        assert_eq!(club.discord.pings().len(), 10);
        players[0].click(&queue, "Start");
        club.all_click(&players[1..], "Ready");
        club.all_click(&players[..6], "Blue won");
        club.channel.wait_for("Match 2: Blue won");
        let asked = players.iter().chain(&players[1..]).map(|player| player.ping()).collect_vec();
        let sorted = |pings: &[Ping]| pings.iter().map(|ping| format!("{ping:?}")).sorted().collect_vec();
        assert_eq!(sorted(&club.discord.pings()), sorted(&asked));

        assert!(players[3].run(&club.channel, "/standings").public_reply().contains("2 matches"));
        assert!(players[3].run(&club.channel, "/player").public_reply().contains("Dogwood#KR1 · Gold 4"));
        let card = players[3].run(&club.channel, Slash::new("/player").string("who", &players[1].mention()));
        assert!(card.public_reply().contains("MVP ×1"));
    }
}

#[test]
fn a_korean_server_plays_a_best_of_three() {
    let club = Club::unbound(Database::sqlite());
    let host = club.server.member("방장").manager().locale("ko");
    host.run(&club.channel, Slash::new("/setup").integer("best-of", 3)).reply_with("3판 2선승");
    let roles = ["탑 정글", "정글", "미드/원딜", "원딜, 서폿", "서폿 빼고 다"];
    let register = |index: usize| {
        let member = club.server.member(&format!("소환사{index}")).locale("ko");
        let refusal = member.click(&club.channel.wait_for_button("참가"), "참가").private_reply();
        let form = member.click(&refusal, "등록하고 참가").modal();
        form.submit(&[("티어", ["골2", "플레 4", "실버1"][index % 3]), ("포지션", roles[index % 5])])
            .reply_with("대기열에 들어갔습니다");
        member
    };
    let players = (0..10).map(register).collect_vec();
    club.channel.wait_for("2. 소환사1 · 플래티넘 4 · 정글");
    club.all_click(&players, "준비 완료");
    club.channel.wait_for("0:0");
    let first = club.teams();
    let stale = club.all_click(&players, "블루 승");
    assert!(club.channel.wait_for("1번 경기: 블루 승리").contains("3판 2선승 · 1:0"));
    club.channel.wait_for("2세트");
    club.wait_until_gone(&stale);
    assert_eq!(club.teams()[1], first[0]);
    host.click(&stale, "블루 승").reply_with("이미 결과가 나왔거나");
    club.all_click(&players[..6], "레드 승");
    assert!(club.channel.wait_for("2번 경기: 레드 승리").contains("3판 2선승 · 0:2"));
    club.channel.wait_for("다음 판을 하려면");
    assert_eq!(club.matches().len(), 2);
    assert_eq!(club.json(&["tonight"])["series"][0]["wins"], serde_json::json!([2, 0]));
}

#[test]
fn those_who_sat_out_play_next() {
    let club = Club::of(12);
    club.all_click(&club.players[..10], "Join");
    club.channel.wait_for_button("Ready");
    club.all_click(&club.players[10..], "Join");
    club.queue(12);
    club.all_click(&club.players[..10], "Ready");
    assert!(club.game().contains("Sitting out"));
    let seated = club.teams().concat();
    let bench = club
        .players
        .iter()
        .filter(|player| !seated.contains(&format!("{}#KR1", player.name())))
        .collect_vec();
    bench[0].click(&club.game(), "Blue won").reply_with("Only those who play");
    club.all_click(&club.members(&seated), "Blue won");
    club.channel.wait_for("Match 1");
    bench[0].click(&club.channel.wait_for_button("Start"), "Start");
    club.all_click(&club.players, "Ready");
    club.game();
    let seated = club.teams().concat();
    assert!(bench.iter().all(|player| seated.contains(&format!("{}#KR1", player.name()))));
}

#[test]
fn ten_more_get_a_game_of_their_own_beside_the_first() {
    let club = Club::of(20);
    let (early, late) = club.players.split_at(10);
    club.start_ten();
    club.game();
    let first = club.teams();
    club.all_click(late, "Join");
    let check = club.all_click(late, "Ready");
    assert!(early.iter().all(|player| !check.pings.contains(&player.ping())));
    let second = club.channel.wait_for("Teams of game 2");
    assert_eq!(club.teams()[..2], first);
    early[0].click(&second, "Red won").reply_with("Only those who play");
    for player in &late[..6] {
        player.click(&second, "Red won").ack();
    }
    assert!(club.channel.wait_for("Match 1: Red won").contains("Kapok"));
    let still_on = club.channel.wait_for("Teams of game 1");
    for player in &early[..6] {
        player.click(&still_on, "Blue won").ack();
    }
    assert!(club.channel.wait_for("Match 2: Blue won").contains("Ash"));
    club.queue(20);
}

#[test]
fn a_majority_rerolls_and_earlier_votes_go_with_the_old_teams() {
    let club = Club::of(10);
    club.start_ten();
    let (game, before) = (club.game(), club.teams());
    club.players[9].click(&game, "Blue won").reply_with("1 of 6");
    club.all_click(&club.players[..5], "Reroll");
    club.channel.wait_for("Reroll 5/6");
    assert_eq!(club.teams(), before);
    club.players[5].click(&game, "Reroll");
    club.wait_until_gone(&game);
    assert!(club.teams() != before && !club.game().contains("Votes") && !club.game().contains("Proved"));
    club.players[6].click(&game, "Reroll").reply_with("teams have changed");
}

#[test]
fn what_another_door_does_shows_in_the_channel_and_the_other_way_round() {
    let club = Club::of(10);
    club.all_click(&club.players[..2], "Join");
    club.queue(2);
    assert_eq!(list(&club.json(&["tonight"])["present"]).len(), 2);
    club.all_click(&club.players[..2], "Leave");
    club.queue(0);

    club.scratch.write("ten.txt", NAMES[..10].iter().map(|name| format!("{name}#KR1\n")).join(""));
    club.league(&["tonight", "ten.txt"]).exits(0);
    club.channel.wait_for("This list was made outside Discord");
    club.league(&["balance"]).exits(0);
    let game = club.game();
    club.league(&["record", "red"]).exits(0);
    let result = club.channel.wait_for("Match 1: Red won");
    club.wait_until_gone(&game);
    club.league(&["correct", "1", "--winner", "blue"]).exits(0);
    assert_eq!(club.channel.wait_for("Match 1: Blue won (corrected)").id, result.id);
    club.league(&["void", "1"]).exits(0);
    let void = club.channel.wait_for("Match 1 was taken back");
    assert!(void.id == result.id && void.components.is_empty() && club.discord.pings().is_empty());

    club.league(&["cup", "new", "--name", "Winter"]).exits(0);
    club.league(&["cup", "start"]).exits(0);
    assert!(club.players[0].run(&club.channel, "/bracket").public_reply().contains("Winter"));
}

#[test]
fn a_game_without_roles_has_its_own_size() {
    let mut club = Club::unbound(Database::sqlite());
    let setup = Slash::new("/setup").string("game", "plain").integer("team-size", 2);
    club.host.run(&club.channel, setup).reply_with("Starts with 4 players");
    for (name, rating) in NAMES.iter().zip(["1500", "1200", "1400", "1300"]) {
        club.players.push(club.server.member(name));
        assert!(club.register(club.players.last().unwrap(), "", rating, "top").contains(rating));
    }
    assert!(!club.queue(0).buttons().contains(&"Join as fill"));
    club.all_click(&club.players, "Join");
    club.all_click(&club.players, "Ready");
    club.all_click(&club.players[..3], "Draw");
    club.channel.wait_for("Match 1");
    assert!(club.teams().iter().any(|team| team.iter().sorted().eq(["Ash", "Birch"])));
    assert_eq!(club.matches()[0]["teams"][0]["outcome"], "draw");
}
