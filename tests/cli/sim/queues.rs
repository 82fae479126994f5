//! Parties, walls and roles.

use super::{across, near, number, sim};
use crate::support::{Scratch, list};

const SMALL: &str = "--set players=4000 --set days=1 --replicates 1";

#[test]
fn the_search_for_any_rules_forms_the_lobbies_of_the_plain_queue() {
    for study in ["queue --set players=1500 --set games=10", "walls-and-duos --set sweep= --set players=2000"]
    {
        let [fast, general] =
            ["fast", "general"].map(|engine| sim(&format!("{study} --replicates 1 --set engine={engine}")));
        for key in ["wait", "gave_up", "skill_gap", "favourite"] {
            near(&fast["metrics"][key], number(&general["metrics"][key]), 1e-6);
        }
    }
}

#[test]
fn a_ladder_that_starts_at_true_skill_is_settled_under_every_system() {
    let findings = sim(&format!("queue {SMALL} --sweep rating.system=elo,glicko2,weng-lin"));
    for by_system in across(&findings, "favourite").chunks(3) {
        assert!(by_system.iter().all(|&chance| chance < by_system[0] + 0.01), "{by_system:?}");
    }
}

#[test]
fn walls_narrow_games_and_the_best_pay_for_them() {
    let findings = sim(&format!("walls {SMALL}"));
    let (waits, gaps) = (across(&findings, "wait"), across(&findings, "skill_gap"));
    assert!(waits[0] < waits[1] && waits[1] < waits[2], "{waits:?}");
    assert!(gaps[0] > gaps[1] && gaps[1] > gaps[2], "{gaps:?}");
    let gave_up =
        |case: usize, band: usize| number(&findings["cases"][case]["metrics"]["gave_up_by_skill"][band]);
    assert!(gave_up(0, 4) == 0.0 && gave_up(3, 4) > 0.2 && gave_up(3, 1) == 0.0);
}

#[test]
fn duos_win_at_the_cost_of_solos_unless_they_face_duos_or_are_handicapped() {
    let duos = format!("parties {SMALL} --set parties.advantage=200");
    let findings = sim(&duos);
    let [alone, any, close, mirrored] = [0, 1, 2, 3].map(|case| &findings["cases"][case]["metrics"]);
    assert!(alone["solo_win_rate"] == 0.5 && alone["party_win_rate"].is_null());
    near(&any["party_searches"], 0.4, 0.02);
    near(&any["games_played"], number(&alone["games_played"]), 0.15);
    assert!(number(&any["party_win_rate"]) > 0.53 && number(&any["solo_win_rate"]) < 0.48);
    assert!(any["parties_refused"] == 0 && number(&close["parties_refused"]) > 0.2);
    assert!(number(&close["party_skill_gap"]) < number(&any["party_skill_gap"]));
    assert!(mirrored["uneven_parties"] == 0 && mirrored["party_win_rate"] == 0.5);
    assert!(number(&mirrored["party_wait"]) > number(&any["party_wait"]));
    let handicapped = sim(&format!("{duos} --set parties.handicap=200"));
    assert!(across(&handicapped, "favourite")[1] < number(&any["favourite"]) - 0.02);
}

#[test]
fn parties_that_cannot_fill_a_team_give_up_and_the_answer_says_so() {
    let arguments = [
        "sim",
        "walls-and-duos",
        "--set",
        "queue.walls=off",
        "--set",
        "parties.share=1",
        "--set",
        "players=500",
    ];
    Scratch::new().run(&arguments).exits(0).says("Searches given up: 100.00%");
}

/// With a tenth of the players for a fifth of the seats, half of all searches can be served.
#[test]
fn a_scarce_role_sets_how_many_can_play_until_autofill() {
    let findings = sim(&format!("roles {SMALL}"));
    let [_, none, late, early] = [0, 1, 2, 3].map(|case| &findings["cases"][case]["metrics"]);
    near(&none["gave_up"], 0.5, 0.06);
    let waits: Vec<_> = list(&none["wait_by_role"]).iter().map(number).collect();
    assert!(waits[..4].iter().all(|&wait| wait > 2.0 * waits[4]), "{waits:?}");
    assert!(none["autofilled"] == 0 && number(&late["autofilled"]) > 0.09 && number(&late["gave_up"]) < 0.01);
    assert!(number(&early["autofilled"]) > number(&late["autofilled"]));
    assert!(number(&early["wait"]) < number(&late["wait"]));
}

#[test]
fn a_scenario_of_ones_own_is_answered_by_what_its_queue_has() {
    let scratch = Scratch::new();
    let settings = "players = 500\ngames = 4\ndays = 1\nformat.team_size = 2\nparties.share = 0.3\nroles.shares = [3, 1]";
    scratch.write("own.toml", format!("kind = \"ladder\"\npairing.kind = \"queue\"\n{settings}\n"));
    let answer = scratch.run(&["sim", "own.toml"]).exits(0).stdout;
    let answer = answer.split("\n\n").next().unwrap();
    for measure in ["Mean wait", "best and worst", "Solos' win rate", "off their own role"] {
        assert!(answer.contains(measure), "{answer}");
    }
}

#[test]
fn rules_that_cannot_hold_are_refused_with_their_cause() {
    for (arguments, cause) in [
        ("parties --set parties.sizes=2,6", "the size of a team, which is 5"),
        ("parties --set queue.walls=1", "need tiers.from"),
        ("walls --set queue.walls=Golden", "Bronze, Silver, Gold"),
        ("roles --set format.team_size=6", "add up to format.team_size, which is 6"),
        ("roles --set roles.names=tank,healer", "one name for each"),
    ] {
        Scratch::new()
            .run(&["sim"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>())
            .exits(2)
            .says(cause);
    }
}
