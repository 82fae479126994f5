//! Wishes that hold for an evening.

use itertools::Itertools;
use serde_json::json;

use super::{League, on_both};
use crate::database::Database;
use crate::support::{list, project_file, texts};

const SIGN_UP: &str = "crates/import/tests/roster/fixtures/wishes.txt";

impl League {
    /// Each as `A+B` or, to be apart, `A-B`.
    fn wishes(&self, flags: &[&str]) -> Vec<String> {
        let evening = self.json(&[&["tonight"], flags].concat());
        let wishes = evening.get("wishes").map_or(&[][..], |wishes| list(wishes));
        let sign = |apart| if apart { "-" } else { "+" };
        wishes.iter().map(|wish| texts(&wish["players"], "name").join(sign(wish["apart"] == true))).collect()
    }
}

#[test]
fn a_sign_ups_wishes_last_the_night_beside_the_organisers_own() {
    on_both(|league| {
        let sign_up = project_file(SIGN_UP);
        let listed = ["달빛검객+정글의왕", "와드요정+막타장인"];
        league.json(&["balance", &sign_up]);
        league.json(&["record", "blue"]);
        let teams = league.next(&[]);
        let outcomes = league.chosen_split()["wishes"].take();
        assert_eq!(list(&outcomes).len(), 2);
        for wish in list(&outcomes) {
            let shares = |team: &Vec<String>| {
                list(&wish["players"]).iter().all(|name| team.iter().any(|own| name == own))
            };
            assert_eq!(wish["granted"], teams.iter().any(shares));
        }
        assert_eq!(league.wishes(&[]), listed);

        league.run(&["tonight", "--wish", "구름빵"]).exits(2);
        league.run(&["tonight", "--wish", "구름빵,Nobody"]).exits(2);
        league.wishes(&["--wish", "구름빵,바나나킥", "--wish-apart", "막타장인,와드요정"]);
        league.json(&["balance", "--wish-apart", "바나나킥,구름빵"]);
        assert_eq!(list(&league.chosen_split()["wishes"]).len(), 3);
        let own = ["막타장인-와드요정", "바나나킥-구름빵"];
        for _ in 0..2 {
            assert_eq!(league.wishes(&["--no-wish", "달빛검객"]), own);
        }
        assert_eq!(league.wishes(&[&sign_up]), [own[0], own[1], listed[0]]);

        league.json(&["add", "Main"]);
        league.json(&["merge", "Main", "구름빵"]);
        league.json(&["delete", "막타장인", "--yes"]);
        let copy = League::on(Database::sqlite());
        copy.import("backup.json", league.export());
        assert_eq!(copy.wishes(&[]), ["바나나킥-Main", listed[0]]);
        assert_eq!(league.wishes(&["--end"]), [""; 0]);
    });
}

#[test]
fn the_offer_says_who_got_their_wish_after_a_swap_too() {
    let league = League::on(Database::sqlite());
    let teams = league.start(10, &[]);
    let pair = &teams[0][..2];
    league.next(&["--wish", &pair.join(",")]);
    assert_eq!(
        league.chosen_split()["wishes"],
        json!([{ "players": pair, "apart": false, "granted": true }])
    );
    let opponent = league.on_offer().into_iter().find(|team| !team.contains(&pair[0])).unwrap().remove(0);
    let chat = league.run(&["swap", &pair[0], &opponent, "--format", "chat"]).exits(0).stdout;
    assert!(chat.contains(&format!("Wish not granted: {} with {}", pair[0], pair[1])), "{chat}");
}

#[test]
fn of_two_wishes_that_cannot_both_hold_each_gets_its_turn() {
    let league = League::on(Database::sqlite());
    league.start(10, &[]);
    let [star, one, other] = ["와드요정", "감자장인", "감자우유"];
    let [first, second] = [one, other].map(|friend| format!("{friend},{star}"));
    league.json(&["tonight", "--wish", &first, "--wish", &second, "--rivals", &format!("{one},{other}")]);
    let mut lucky = Vec::new();
    for _ in 0..4 {
        league.next(&["--seed", "1"]);
        let wishes = league.chosen_split()["wishes"].take();
        lucky.push(list(&wishes).iter().position(|wish| wish["granted"] == true).unwrap());
        league.json(&["record", "blue"]);
    }
    assert!(lucky.iter().tuple_windows().all(|(before, after)| before != after), "{lucky:?}");
}
