//! An upper and a lower lobby.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{League, on_both};
use crate::database::Database;
use crate::support::{list, project_file};

const TIERS: [&str; 6] = ["Diamond", "Emerald", "Platinum", "Gold", "Silver", "Bronze"];

impl League {
    /// Lobbies of players who are called by their place in strength, from P0. `roles` gives each one's.
    fn ladder(&self, count: usize, roles: impl Fn(usize) -> &'static str, flags: &[&str]) -> Vec<Vec<usize>> {
        let line = |place: usize| format!("P{place},{} {},{}", TIERS[place / 4], place % 4 + 1, roles(place));
        // Neither the order of the list nor the bench follows strength.
        let lines = (0..count).map(|index| line(index * 7 % count)).join("\n");
        self.scratch.write("ladder.csv", format!("name,tier,role\n{lines}"));
        self.lobbies(&[&["ladder.csv", "--lobbies", "tiered"], flags].concat())
    }

    fn lobbies(&self, flags: &[&str]) -> Vec<Vec<usize>> {
        let place = |name: &String| name[1..].parse().unwrap();
        let teams = self.next(&[&["--seed", "1"], flags].concat());
        teams.chunks(2).map(|game| game.iter().flatten().map(place).sorted().collect()).collect()
    }

    fn levels(&self) -> Vec<Value> {
        list(&self.proposal()["fixtures"]).iter().map(|fixture| fixture["level"].clone()).collect()
    }
}

fn is_sorted(lobbies: &[Vec<usize>]) -> bool {
    lobbies.concat().is_sorted()
}

#[test]
fn the_strongest_ten_play_each_other_all_evening_and_the_bench_goes_round() {
    on_both(|league| {
        let mut lobbies = league.ladder(23, |_| "", &[]);
        let mut benched = Vec::new();
        for _ in 0..3 {
            assert!(is_sorted(&lobbies), "{lobbies:?}");
            assert_eq!(league.levels(), [0, 1]);
            assert_eq!(league.chosen_split()["unfair"], false);
            benched.extend(league.bench());
            league.json(&["record", "1"]);
            league.json(&["record", "4"]);
            lobbies = league.lobbies(&[]);
        }
        assert!(benched.len() == 9 && benched.iter().all_unique(), "{benched:?}");
        assert!(!is_sorted(&league.lobbies(&["--lobbies", "mixed"])));
        assert_eq!(league.levels(), [Value::Null, Value::Null]);
    });
}

#[test]
fn a_lobby_that_finishes_first_takes_only_those_from_the_bench_who_belong_in_it() {
    let league = League::on(Database::sqlite());
    let before = league.ladder(22, |_| "", &["--sit", "P1", "--sit", "P20"]);
    league.json(&["record", "3"]);
    league.run(&["balance"]).exits(0).says("which is still playing: P1.");
    let after = league.lobbies(&[]);
    assert!(after[0] == before[0] && after[1].contains(&20) && !after[1].contains(&1), "{after:?}");
    assert!(league.lobbies(&["--play", "P1"])[1].contains(&1));
    // They fill in sooner than leave the lobby short.
    assert!(league.lobbies(&["--remove", "P20,P21"])[1].contains(&1));
    assert!(!league.lobbies(&["--add", "P20,P21"])[1].contains(&1));

    league.json(&["record", "1"]);
    assert!(league.lobbies(&[])[0].contains(&1));
    league.run(&["balance", "--lobbies", "mixed"]).exits(0).says("once all of them");
    assert_eq!(league.levels(), [0, 1]);
}

#[test]
fn lobbies_trade_the_nearest_players_to_fill_roles_and_keep_parties_and_pins() {
    let league = League::on(Database::sqlite());
    // The strongest ten have three mids and one support.
    let roles = "top jungle mid bot support top jungle mid mid bot top support support jungle mid bot \
                 top jungle bot support";
    let roles = roles.split_whitespace().collect_vec();
    let lobbies = league.ladder(20, |place| roles[place], &[]);
    assert_eq!(lobbies[0], [0, 1, 2, 3, 4, 5, 6, 7, 9, 11]);
    assert_eq!(league.chosen_split()["main_roles"], 20);
    league.run(&["balance"]).exits(0).says("pins or fair teams: P11, P8.");

    let teams = league.next(&["--party", "P2,P12", "--pin", "P0=4"]);
    assert!(teams[3].contains(&"P0".to_owned()));
    assert!(teams.iter().any(|team| ["P2", "P12"].iter().all(|name| team.contains(&(*name).to_owned()))));
}

#[test]
fn kept_teams_stay_in_their_lobbies_when_one_player_changes() {
    let league = League::on(Database::sqlite());
    league.ladder(20, |_| "", &[]);
    let first = league.on_offer();
    league.json(&["record", "1"]);
    league.json(&["record", "3"]);
    assert_eq!(league.next(&["--swap-sides"]), [1, 0, 3, 2].map(|team| first[team].clone()));
    league.json(&["add", "P20", "--tier", "Iron 1"]);
    let lobbies = league.lobbies(&["--keep-teams", "--replace", "P19=P20"]);
    assert!(is_sorted(&lobbies) && lobbies[1].contains(&20), "{lobbies:?}");
}

#[test]
fn sixty_members_make_six_fair_lobbies_from_the_strongest_down() {
    let league = League::on(Database::sqlite());
    league.next(&[&project_file("tests/cli/league/sixty-members.csv"), "--lobbies", "tiered", "--seed", "1"]);
    assert_eq!(json!(league.levels()), json!([0, 1, 2, 3, 4, 5]));
    assert_eq!(league.chosen_split()["unfair"], false);
    assert!(league.run(&["tonight", "--lang", "ko"]).exits(0).stdout.contains("6번 방 (결과 대기): 하위 방"));
}

#[test]
fn lobbies_of_any_turnout_share_out_the_keepers() {
    let league = League::on(Database::sqlite());
    league.json(&["create", "Sunday", "--rules", "football"]);
    let line = |place: usize| format!("P{place},{},{}", 50 - place, if place < 4 { "keeper" } else { "" });
    league.scratch.write("sunday.csv", format!("name,rating,position\n{}", (0..24).map(line).join("\n")));
    let lobbies = league.lobbies(&["sunday.csv", "--teams", "4", "--lobbies", "tiered"]);
    assert_eq!(lobbies[0], [0, 1, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]);
}
