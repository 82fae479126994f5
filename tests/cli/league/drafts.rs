//! Drafts, auctions, and hand-made teams under a cap.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{League, on_both};
use crate::database::Database;
use crate::support::{list, project_file, texts};

const PRICES: &str = "Tier,Top,Jungle,Mid,Bot,Support
Diamond+,40,50,45,42,38
Platinum-Emerald,30,36,33,31,28
Gold,20,24,22,21,18
Silver and below,10,12,11,10.5,9
";

fn league() -> League {
    League::on(Database::sqlite())
}

fn captains(cup: &Value) -> Vec<String> {
    let seats = list(&cup["teams"]).iter().flat_map(|team| list(&team["players"]));
    seats
        .filter(|seat| seat["captain"] == true)
        .map(|seat| seat["name"].as_str().unwrap().to_owned())
        .collect()
}

fn members(team: &Value) -> Vec<String> {
    texts(&team["players"], "name").into_iter().sorted().collect()
}

#[test]
fn a_draft_that_follows_its_outlook_ends_as_promised_and_is_played_tonight() {
    on_both(|league| {
        league.json(&["tonight", &project_file("examples/roster.csv")]);
        let mut cup = league.json(&["draft", "start"]);
        let promised = cup["draft"]["fairest"].clone();
        assert!(promised["proved"] == true && cup["draft"]["turns"] == json!([1, 2, 2, 1, 1, 2, 2, 1]));
        assert_eq!(list(&cup["teams"][0]["needs"]).len(), 4);

        let captain = captains(&cup).remove(1);
        league.run(&["draft", "pick", &captain]).exits(2).says("already");
        league.run(&["draft", "play"]).exits(2).says("not full");
        league.json(&["draft", "pick", cup["free"][0]["name"].as_str().unwrap()]);
        assert_eq!(league.json(&["draft", "undo"])["teams"], cup["teams"]);
        while let Some(turn) = cup["draft"]["turns"][0].as_u64() {
            let pick = &cup["draft"]["fairest"]["picks"][turn as usize - 1][0]["name"];
            cup = league.json(&["draft", "pick", pick.as_str().unwrap()]);
        }
        assert_eq!((&cup["fairness"]["cost"], &cup["trade"]), (&promised["cost"], &Value::Null));
        league.run(&["draft", "trade"]).exits(2).says("No trade");

        let tonight = league.json(&["draft", "play", "--best-of", "3"]);
        let played = list(&tonight["splits"][0]["teams"]).iter().map(members).collect_vec();
        assert_eq!(played, list(&cup["teams"]).iter().map(members).collect_vec());
        assert_eq!(tonight["splits"][0]["gap"], cup["fairness"]["gap"]);
        league.json(&["record", "blue"]);
        assert_eq!(league.json(&["tonight"])["proposal"]["fixtures"][0]["wins"], json!([0, 1]));
        league.run(&["draft", "play"]).exits(2).says("--games all");
        league.json(&["draft", "play", "--games", "all"]);
        league.json(&["cup", "start"]);
        league.run(&["draft", "play"]).exits(2).says("have a bracket");
    });
}

#[test]
fn captains_are_read_from_a_sign_up_however_they_are_marked() {
    let others = "C / 실2 / 팀장 x\nD / 골4\n";
    for roster in [
        format!(
            "1. 달빛 / 다2 / 미드 (팀장)\n2. 구름 / 골1 / 탑 / 팀장\n3. {}",
            others.replace("\nD", "\n4. D")
        ),
        format!("팀장: 달빛 / 다2\n(팀장) 구름 / 골1\n{others}"),
        format!("달빛(팀장) / 다2\n구름 / 골1 (captain)\n{others}"),
        "이름,티어,비고\n달빛(팀장),다2,\n구름,골1,팀장\nC,실2,\nD,골4,팀장 하기 싫음\n".to_owned(),
        "이름,티어,팀장\n달빛,다2,O\n구름,골1,예\nC,실2,X\nD,골4,\n".to_owned(),
    ] {
        let league = league();
        league.json(&["create", "Us", "--rules", "plain"]);
        league.scratch.write("list.txt", &roster);
        league.json(&["tonight", "list.txt"]);
        assert_eq!(captains(&league.json(&["draft", "start"])), ["구름", "달빛"], "{roster}");
    }
}

#[test]
fn the_trade_on_offer_narrows_the_gap_and_can_be_taken_back() {
    let league = league();
    league.json(&["create", "Us", "--rules", "plain"]);
    league.scratch.write("list.csv", "A,10\nB,10\nC,9\nD,8\nE,2\nF,1\nG,5\n");
    league.json(&[
        "draft",
        "start",
        "list.csv",
        "--captains",
        "A,B",
        "--order",
        "alternate",
        "--team-size",
        "3",
    ]);
    let cup = ["C", "E", "D", "F"].map(|name| league.json(&["draft", "pick", name]))[3].clone();
    assert_eq!((&cup["fairness"]["gap"], &cup["trade"]["after"]["gap"]), (&json!(14.0), &json!(0.0)));
    league.run(&["draft", "trade", "A", "E"]).exits(2).says("captain");
    assert_eq!(league.json(&["draft", "trade"])["fairness"]["gap"], 0.0);
    assert_eq!(league.json(&["draft", "undo"])["teams"], cup["teams"]);
    assert_eq!(texts(&league.json(&["draft", "trade", "C", "G"])["free"], "name"), ["C"]);
}

#[test]
fn thirteen_footballers_are_drafted_into_six_and_seven_with_a_keeper_each() {
    let league = league();
    league.json(&["create", "Sunday", "--rules", "football"]);
    let outfield = (0..11).map(|n| format!("P{n},{},{}\n", 3 + n % 6, ["def", "mid", "fwd"][n % 3])).join("");
    league.scratch.write("list.csv", format!("name,rating,position\nAl,6,gk\nBen,4,gk\n{outfield}"));
    let mut cup = league.json(&["draft", "start", "list.csv", "--captains", "P0,P1"]);
    assert_eq!(cup["teams"][0]["needs"], json!(["keeper"]));
    while let Some(turn) = cup["draft"]["turns"][0].as_u64() {
        let pick = &cup["draft"]["fairest"]["picks"][turn as usize - 1][0]["name"];
        cup = league.json(&["draft", "pick", pick.as_str().unwrap()]);
    }
    let tonight = league.json(&["draft", "play"]);
    let roles = list(&tonight["splits"][0]["teams"]).iter().map(|team| texts(&team["players"], "role"));
    let shapes = roles.map(|roles| (roles.len(), roles.iter().filter(|role| *role == "keeper").count()));
    assert_eq!(shapes.sorted().collect_vec(), [(6, 1), (7, 1)]);
}

#[test]
fn an_auction_takes_bids_in_order_and_a_player_who_leaves_is_replaced() {
    on_both(|league| {
        league.json(&["create", "Us", "--rules", "plain"]);
        league.scratch.write("list.csv", "A,30\nB,10\nC,25\nD,20\nE,15\nF,12\n");
        let opening = league.json(&["auction", "start", "list.csv", "--captains", "A,B", "--seed", "1"]);
        let budget = |cup: &Value, team: usize| cup["teams"][team]["purse"]["left"].as_f64().unwrap();
        assert!(budget(&opening, 0) < budget(&opening, 1));

        league.run(&["auction", "sell"]).exits(2).says("Nobody has bid");
        league.json(&["auction", "call", "C"]);
        league.json(&["auction", "bid", "A", "50"]);
        league.run(&["auction", "bid", "Team A", "60"]).exits(2).says("highest bid");
        league.run(&["auction", "bid", "2", "52"]).exits(2).says("at least 55");
        league.run(&["auction", "bid", "2", "995"]).exits(2).says("990 at most");
        league.run(&["auction", "pass"]).exits(2).says("has bid");
        league.run(&["auction", "substitute", "C", "Late", "--new-players"]).exits(2).says("has bid");
        league.json(&["auction", "bid", "2"]);
        let sold = league.json(&["auction", "sell"]);
        assert_eq!((members(&sold["teams"][1]), budget(&sold, 1)), (vec!["B".into(), "C".into()], 940.0));
        assert_eq!(league.json(&["auction", "undo"])["lot"]["bid"], 55.0);
        league.json(&["auction", "sell", "1", "70"]);

        league.run(&["auction", "substitute", "D", "Late"]).exits(2).says("--new-players");
        league.json(&["auction", "substitute", "D", "Late", "--new-players", "--tier", "19"]);
        let mut cup = league.json(&["auction"]);
        while cup["phase"] == "forming" {
            cup = league.json(&["auction", "pass"]);
        }
        assert_eq!(list(&cup["teams"]).iter().flat_map(members).sorted().join(""), "ABCEFLate");
    });
}

fn worth(league: &League, prices: impl AsRef<[u8]>) -> crate::support::Run {
    league.scratch.write("prices.txt", prices);
    league.run(&[
        "cup",
        "check",
        "--team",
        "A=top,B=jungle,C=mid,D=bot,E=support",
        "--prices",
        "prices.txt",
        "--format",
        "json",
    ])
}

fn five_players() -> League {
    let league = league();
    league.import(
        "five.csv",
        "A,Challenger,top\nB,Emerald 2,jungle\nC,Gold 4,mid\nD,Iron 1,bot\nE,Platinum 4,support\n",
    );
    league
}

#[test]
fn a_table_of_prices_reads_the_same_however_it_is_laid_out() {
    let league = five_players();
    let cells = PRICES.lines().map(|line| line.split(',').collect_vec()).collect_vec();
    let turned = (0..6).map(|column| cells.iter().map(|row| row[column]).join("\t")).join("\n");
    let long = cells[1..]
        .iter()
        .cartesian_product(1..6)
        .map(|(row, role)| format!("{},{},{}", cells[0][role], row[0], row[role]));
    let korean = "3월 점수표\n\n티어;탑;정글;미드;원딜;서폿\n다이아 이상;40점;50;45;42;38\n에메랄드;30;36;33;31;28\n\
                  플래티넘 1~4;30;36;33;31;28\n골드 4;20;24;22;21;18\n골드;1;1;1;1;1\n실버 이하;10;12;11;10,5;9\n* 최고 티어 기준\n";
    for table in
        [PRICES.to_owned(), turned, format!("role,tier,price\n{}", long.format("\n")), korean.to_owned()]
    {
        let team = &worth(&league, &table).exits(0).json()["teams"][0];
        let prices = list(&team["players"]).iter().map(|seat| seat["price"].as_f64().unwrap()).collect_vec();
        assert_eq!((prices, &team["worth"]), (vec![40.0, 36.0, 22.0, 10.5, 28.0], &json!(136.5)), "{table}");
    }
    for table in [
        "Platinum+,30\nGold or below,5\n",
        "tier,price\nPlatinum+,30\nIron-Gold,5\n",
        "Platinum+,Gold or below\n30,5\n",
        "그마/챌,30\nE2/P4,30\n플레 미만,5\n",
    ] {
        assert_eq!(worth(&league, table).exits(0).json()["teams"][0]["worth"], 100.0, "{table}");
    }
    league.json(&["delete", "E", "--yes"]);
    league.json(&["add", "E"]);
    worth(&league, "Gold or below,5\nPlatinum+,30\n").exits(2).says("no price for: E.");
    assert_eq!(
        worth(&league, "언랭,1\nGold or below,5\nPlatinum+,30\n").exits(0).json()["teams"][0]["worth"],
        71.0
    );
}

#[test]
fn a_table_that_leaves_a_price_in_doubt_is_refused_with_the_cause() {
    let league = five_players();
    for (old, new, cause) in [
        ("Platinum-Emerald", "Platinum", "B (Emerald 2)"),
        ("Gold,", "Glod,", "Line 4: \"Glod\" is not a tier"),
        (",24,", ",,", "is not a price for Gold"),
        (",24,", ",-24,", "is not a price for Gold"),
        ("Diamond+", "Master 300+", "without LP"),
        ("Diamond+", "마스터 0~299", "without LP"),
        ("Jungle", "Jungel", "no price for Jungle"),
        ("Diamond+", "Gold", "Line 4: Gold has a price already"),
        (PRICES, "Ash,Oak\n", "No table of prices"),
    ] {
        worth(&league, PRICES.replace(old, new)).exits(2).says(cause);
    }
}

#[test]
fn a_cap_holds_when_teams_are_entered_and_when_they_change() {
    let league = five_players();
    league.import(
        "more.csv",
        "F,Gold 1,top\nG,Gold 1,jungle\nH,Gold 1,mid\nI,Gold 1,bot\nJ,Gold 1,support\nStar,Master,bot\n",
    );
    league.scratch.write("prices.csv", PRICES);
    let new = |cap| {
        league.run(&[
            "cup",
            "new",
            "--team",
            "Aces: A,B,C,D,E",
            "--team",
            "F,G,H,I,J",
            "--prices",
            "prices.csv",
            "--cap",
            cap,
        ])
    };
    new("136").exits(2).says("Aces (+0.5)");
    new("136.5").exits(0);
    league.run(&["cup", "check", "--cup", "1", "--team", "A,B,C,Star,E"]).exits(1);
    league.run(&["cup", "substitute", "D", "Star"]).exits(2).says("Aces (+31.5)");
    league.run(&["cup", "role", "A", "jungle"]).exits(2).says("Aces (+4)");
    assert_eq!(league.json(&["cup", "substitute", "I", "Star"])["teams"][1]["worth"], 126.0);

    league.import("promoted.csv", "C,Challenger,mid\nD,Challenger,bot\n");
    assert_eq!(league.json(&["cup"])["teams"][0]["worth"], 136.5);
}

#[test]
fn an_auction_follows_a_new_captain_an_erasure_and_a_player_who_was_listed_twice() {
    let league = league();
    league.json(&["create", "Us", "--rules", "plain"]);
    league.import("star.csv", "Star,25\nSub,5\n");
    league.scratch.write("list.csv", "A,10\nB,10\nC,25\nD,20\nD2,20\nGone,30\n");
    let opening = league.json(&["auction", "start", "list.csv", "--captains", "A,B", "--team-size", "2"]);
    let price = |name: &str| {
        list(&opening["free"]).iter().find(|own| own["name"] == name).unwrap()["price"].as_f64().unwrap()
    };
    let captained = league.json(&["auction", "substitute", "A", "Star"]);
    assert_eq!(captained["teams"][0]["purse"]["budget"], 1000.0 - price("C"));

    league.run(&["merge", "D", "D2"]).exits(2).says("both take part in \"Auction 1\"");
    league.json(&["auction", "withdraw", "D2"]);
    league.json(&["merge", "D", "D2"]);
    league.json(&["delete", "Gone", "--yes"]);
    league.run(&["auction", "withdraw", "D"]).exits(2).says("cannot be filled without D");
    let formed = [(); 4].map(|()| league.json(&["auction", "pass"]))[3].clone();
    assert_eq!(list(&formed["teams"]).iter().flat_map(members).sorted().join(" "), "B C D Star");

    let erased = format!("(deleted {})", league.json(&["player", "C"])["id"]);
    league.json(&["delete", "C", "--yes"]);
    league.run(&["cup", "start"]).exits(2).says(&erased);
    league.json(&["cup", "substitute", &erased, "Sub"]);
    league.json(&["cup", "start"]);
}

#[test]
fn with_a_table_a_budget_is_an_average_team_less_the_captains_price() {
    let league = five_players();
    league
        .import("more.csv", "F,Gold 1,top\nG,Gold 1,jungle\nH,Gold 1,mid\nI,Gold 1,bot\nJ,Gold 1,support\n");
    league.scratch.write("prices.csv", PRICES);
    let cup = league.json(&[
        "auction",
        "start",
        "A,B,C,D,E,F,G,H,I,J",
        "--captains",
        "A,F",
        "--prices",
        "prices.csv",
    ]);
    // The ten are worth 136.5 and 105, so a team has 121.
    let budgets =
        list(&cup["teams"]).iter().map(|team| team["purse"]["budget"].as_f64().unwrap()).collect_vec();
    assert_eq!((budgets, &cup["lot"]["step"]), (vec![121.0 - 40.0, 121.0 - 20.0], &json!(1.0)));
}
