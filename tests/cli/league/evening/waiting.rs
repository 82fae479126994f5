//! How long a list lasts, and the games that wait for a result.

use std::cell::Cell;

use evenmatch_app::{
    Actor, App, BalanceRequest, Caller, ChooseLeague, Keyed, LeagueOperation, ProposalResult, Setup, SignUp,
};
use evenmatch_ops::Host;
use evenmatch_words::Lang;
use itertools::Itertools;
use jiff::Timestamp;
use serde_json::{Value, json};

use crate::league::{League, on_both};
use crate::support::{list, project_file, texts};

const DAY: i64 = 24;

thread_local! {
    static NOW: Cell<Timestamp> = const { Cell::new(Timestamp::UNIX_EPOCH) };
}

impl League {
    /// Runs an operation so many hours ago, and gives that time.
    fn ago<O: LeagueOperation>(&self, hours: i64, operation: O) -> Value {
        self.json(&["tonight"]);
        NOW.set(Timestamp::from_second(Timestamp::now().as_second() - 3600 * hours).unwrap());
        let caller = Caller {
            actor: Actor::Owner,
            voice: Lang::En.into(),
            host: Host::default(),
            clock: || NOW.get(),
        };
        tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
            let app = App::open(&App::locate(Some(&self.database.address)).unwrap(), Setup::default())
                .await
                .unwrap();
            let league = app.run(caller.clone(), ChooseLeague { name: None }).await.unwrap().id;
            app.permit(caller, league).await.unwrap().run(operation).await.unwrap();
            app.close().await;
        });
        json!(NOW.get())
    }

    fn here(&self) -> Vec<String> {
        texts(&self.json(&["tonight"])["present"], "name")
    }

    fn waiting(&self) -> Vec<Value> {
        self.json(&["tonight"])["waiting"].as_array().cloned().unwrap_or_default()
    }
}

fn sign_up(name: &str) -> SignUp {
    SignUp { name: name.to_owned(), tier: None, roles: None, withdraw: false }
}

fn teams_of(file: &str, best_of: u8) -> BalanceRequest {
    let roster = std::fs::read_to_string(project_file(file)).unwrap();
    serde_json::from_value(json!({ "roster": roster, "best_of": best_of })).unwrap()
}

fn teams() -> BalanceRequest {
    teams_of("examples/roster.csv", 1)
}

fn blue_won() -> Keyed<ProposalResult> {
    Keyed { request: ProposalResult { winner: Some(0), ..ProposalResult::default() }, key: None }
}

fn names(game: &Value, side: usize) -> Vec<String> {
    texts(&game["teams"][side], "name")
}

#[test]
fn a_list_lasts_for_days_but_not_into_the_next_week() {
    on_both(|league| {
        league.ago(12 * DAY, sign_up("Last week"));
        league.ago(5 * DAY, sign_up("Early"));
        league.json(&["signup", "Late"]);
        assert_eq!(league.here(), ["Early", "Late"]);
    });
}

#[test]
fn trial_teams_from_the_morning_leave_the_list_and_a_result_keeps_it() {
    on_both(|league| {
        league.ago(13, teams());
        assert_eq!((league.here().len(), league.waiting().len()), (10, 0));
        league.json(&["record", "blue"]);
        assert_eq!(league.here().len(), 10);
    });
}

#[test]
fn a_sign_up_the_next_morning_does_not_move_last_nights_game() {
    on_both(|league| {
        let night = league.ago(12, teams());
        league.json(&["signup", "Owl"]);
        assert_eq!(league.json(&["record", "red"])["played_at"], night);
    });
}

#[test]
fn an_evening_with_a_result_lapses_and_its_last_game_is_recorded_the_morning_after() {
    on_both(|league| {
        league.ago(11, teams());
        league.ago(10, blue_won());
        let night = league.ago(9, BalanceRequest::default());
        league.ago(3, sign_up("Owl"));
        assert!(league.here().is_empty());
        league.run(&["tonight"]).says("Game 1001").says("구름빵");
        league.run(&["tonight", "--resume", "1001"]).exits(2);
        league.json(&["tonight", "--end"]);
        assert_eq!(league.json(&["record", "red"])["played_at"], night);
        assert!(league.here().is_empty() && league.waiting().is_empty());
    });
}

#[test]
fn a_game_waits_through_later_evenings_and_takes_only_a_result_that_names_it() {
    on_both(|league| {
        let night = league.ago(60 * DAY, teams());
        for week in (1..7).rev() {
            league.ago(7 * DAY * week, teams());
            league.ago(7 * DAY * week, blue_won());
        }
        league.json(&["signup", "Owl"]);
        assert_eq!(league.here(), ["Owl"]);
        league.run(&["record", "blue"]).exits(2).says("1001").says("--game");
        league.json(&["balance", &project_file("examples/roster.csv")]);
        league.run(&["record", "blue"]).exits(0).says("went to tonight's game");

        let waiting = league.waiting().into_iter().exactly_one().unwrap();
        let recorded = league.json(&["record", "red", "--game", "1001"]);
        assert_eq!(recorded["played_at"], night);
        assert_eq!(texts(&recorded["teams"][1]["players"], "name"), names(&waiting, 1));
        league.run(&["record", "red", "--game", "1001"]).exits(2);
        assert_eq!((league.waiting().len(), list(&league.json(&["tonight"])["games"]).len()), (0, 1));
        league.json(&["undo"]);
        assert_eq!(league.waiting(), [waiting]);
        league.equals_a_clean_replay();
    });
}

#[test]
fn a_match_with_its_teams_closes_a_waiting_game_and_voiding_it_opens_it() {
    on_both(|league| {
        league.ago(3 * DAY, teams());
        league.json(&["tonight", &project_file("examples/roster.csv")]);
        let [blue, red] = [0, 1].map(|side| names(&league.waiting()[0], side).join(","));
        league.json(&["record", "blue", "--blue", &red, "--red", &blue]);
        assert!(league.waiting().is_empty() && list(&league.json(&["tonight"])["games"]).is_empty());
        league.json(&["void", "1"]);
        assert_eq!(league.waiting().len(), 1);
        league.json(&["restore", "1"]);
        assert!(league.waiting().is_empty());
    });
}

#[test]
fn each_of_two_waiting_games_is_dismissed_or_played_out_alone() {
    on_both(|league| {
        let night = league.ago(2 * DAY, teams_of("tests/cli/league/twenty-three.txt", 3));
        league.json(&["tonight", "--dismiss", "1001"]);
        for refused in [
            &["tonight", "--dismiss", "1001"][..],
            &["record", "blue"],
            &["record", "blue", "--game", "1001"],
        ] {
            league.run(refused).exits(2);
        }
        league.json(&["signup", "Owl"]);
        for winner in ["blue", "red"] {
            assert_eq!(league.waiting().len(), 1);
            assert_eq!(league.json(&["record", winner, "--game", "1002"])["played_at"], night);
        }
        assert!(league.waiting().is_empty());
    });
}

#[test]
fn the_list_of_trial_teams_made_days_ahead_can_be_brought_back() {
    on_both(|league| {
        league.ago(3 * DAY, teams());
        league.json(&["signup", "Owl"]);
        league.json(&["tonight", "--resume", "1001"]);
        assert_eq!((league.here().len(), league.waiting().len()), (11, 0));
    });
}

#[test]
fn a_waiting_game_follows_a_merge_a_backup_and_a_change_of_rules() {
    on_both(|league| {
        league.ago(3 * DAY, teams());
        league.json(&["signup", "Owl"]);
        league.json(&["alias", "Owl", "구름빵"]);
        let waiting = league.waiting();
        assert!([0, 1].iter().any(|&side| names(&waiting[0], side).contains(&"Owl".to_owned())));
        let restored = || {
            let copy = League::on(crate::database::Database::sqlite());
            copy.import("backup.json", league.export());
            copy.waiting()
        };
        assert_eq!(restored(), waiting);
        league.json(&["record", "blue", "--game", "1001"]);
        assert_eq!(list(&league.json(&["history", "--player", "Owl"])["matches"]).len(), 1);
        league.json(&["undo"]);
        league.json(&["settings", "--rules", "plain"]);
        assert_eq!(restored(), league.waiting());
    });
}

#[test]
fn a_replay_days_later_is_offered_the_waiting_game() {
    on_both(|league| {
        league.ago(3 * DAY, teams());
        league.json(&["signup", "Owl"]);
        let waiting = league.waiting();
        let tagged = |name: String| if name.contains('#') { name } else { format!("{name}#KR1") };
        let teams = [0, 1].map(|side| names(&waiting[0], side).into_iter().map(tagged).collect_vec());
        league.scratch.write("KR-1.rofl", crate::replay::replay(&teams, 0, 1800, |_| [3, 2, 1]));
        assert_eq!(league.stops(&["KR-1.rofl"])["games"][0]["candidates"][0]["is_awaited"], true);
        let report = league.json(&["import", "KR-1.rofl", "--same", "1"]);
        assert_eq!(report["matches_added"], 1, "{report}");
        assert_eq!((league.waiting().len(), league.here().len()), (0, 1));
        league.json(&["undo"]);
        assert_eq!(league.waiting(), waiting);
    });
}
