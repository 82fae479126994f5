//! Rule sets, and the shape of a game.

use evenmatch_balance::{Better, LobbyError, Options, Points, Rules, RulesError, balance};
use itertools::Itertools;

use crate::support::*;

#[test]
fn every_builtin_reads_under_its_own_name() {
    for name in Rules::builtin_names() {
        assert_eq!(
            Rules::from_toml(Rules::builtin_toml(name).unwrap()).map(|rules| rules.name),
            Ok(name.to_owned())
        );
    }
}

#[test]
fn league_tiers_run_from_1_to_40() {
    let rules = rules("lol");
    let ladder = rules.tiers().iter().flat_map(|tier| tier.points.iter().rev().copied());
    assert_eq!(ladder.collect_vec(), (1..=28).chain([30, 35, 40]).map(Points::from).collect_vec());
    assert_eq!(rules.tiers()[3].points_of(None), Some(points(14.5)));
}

#[test]
fn mistakes_in_a_rule_set_are_refused() {
    let role = "[[roles]]\nid = 'keeper'\n";
    let error = |toml: &str| Rules::from_toml(toml).unwrap_err();
    assert!(
        matches!(error("name = 'x'\nlane_wieght = 1"), RulesError::Toml { line: 2, message } if message.contains("lane_weight"))
    );
    assert!(matches!(error("lane_weight = 0.125"), RulesError::Toml { line: 1, .. }));
    assert!(matches!(error("lane_weight = nan"), RulesError::Toml { .. }));
    assert!(matches!(error("off_role_cost = -1"), RulesError::Negative { .. }));
    assert!(matches!(error("team_size = 0"), RulesError::TeamSize { .. }));
    assert!(matches!(
        error(&format!("role_weights = {{ keper = 2 }}\n{role}")),
        RulesError::UnknownRole { .. }
    ));
    assert!(matches!(error(&format!("team_size = 2\n{role}")), RulesError::SizeAgainstRoles { .. }));
    assert!(matches!(error(&role.repeat(2)), RulesError::AmbiguousWord { .. }));
    assert!(matches!(error("[[tiers]]\nen = 'Tin'\npoints = []"), RulesError::TierPoints { .. }));
}

#[test]
fn declared_statistics_follow_the_usual_ones_and_may_redefine_them() {
    let toml = "[[statistics]]\nid = 'gibs'\n[[statistics]]\nid = 'deaths'\nbetter = 'neither'";
    let rules = Rules::from_toml(toml).unwrap();
    let ids = rules.statistics().iter().map(|statistic| statistic.id.as_str()).collect_vec();
    assert_eq!(ids, ["kills", "assists", "cs", "gold", "damage", "vision", "gibs", "deaths"]);
    assert_eq!([6, 7].map(|index| rules.statistics()[index].better), [Better::Higher, Better::Neither]);
    assert_eq!(Rules::from_toml("").unwrap().statistics()[1].better, Better::Lower);
}

#[test]
fn statistics_that_a_scoreboard_could_confuse_are_refused() {
    let declare = |ids: &[&str]| {
        Rules::from_toml(&ids.iter().map(|id| format!("[[statistics]]\nid = '{id}'\n")).join(""))
    };
    for ids in [&["gibs", "gibs"][..], &["Kills"], &[" "], &["damage_taken", "Damage Taken"]] {
        assert!(matches!(declare(ids), Err(RulesError::AmbiguousStatistic { .. })), "{ids:?}");
    }
    assert!(declare(&["headshots", "headshots %", "+/-"]).is_ok());
    assert!(matches!(declare(&["x"; 65]), Err(RulesError::TooManyStatistics { limit: 64 })));
    assert!(matches!(declare(&[&"x".repeat(65)]), Err(RulesError::BadStatisticId { .. })));
}

#[test]
fn headcounts_make_the_expected_teams() {
    let sizes = |name, count: usize, teams, team_size| {
        let options = with(|options| (options.teams, options.team_size) = (teams, team_size));
        let best = best(&rules(name), &lobby(&rules(name), &vec!["9"; count].join(",")), &options);
        (best.teams.iter().map(|team| team.seats.len()).sorted().collect_vec(), best.bench.len())
    };
    assert_eq!(sizes("lol", 17, None, None), (vec![5, 5, 5], 2));
    assert_eq!(sizes("lol", 17, Some(2), None), (vec![5, 5], 7));
    assert_eq!(sizes("valorant", 11, None, None), (vec![5, 5], 1));
    assert_eq!(sizes("aram", 7, None, Some(3)), (vec![3, 3], 1));
    assert_eq!(sizes("plain", 23, None, None), (vec![11, 12], 0));
    assert_eq!(sizes("plain", 10, Some(4), None), (vec![2, 2, 3, 3], 0));
    assert_eq!(sizes("plain", 13, None, Some(4)), (vec![4, 4, 4], 1));
}

#[test]
fn overwatch_has_one_tank_and_two_of_the_rest() {
    let rules = rules("overwatch");
    for team in best(&rules, &lobby(&rules, "3, 5, 8, 13, 21, 34, 9, 9, 9, 9"), &Options::default()).teams {
        let roles = team.seats.iter().map(|seat| rules.roles()[seat.role.unwrap().index()].id.as_str());
        assert_eq!(roles.collect_vec(), ["tank", "damage", "damage", "support", "support"]);
    }
}

#[test]
fn impossible_requests_are_errors() {
    let rules = rules("lol");
    let mut ten = members(&rules);
    let error = |lobby: &_, options| balance(&rules, lobby, &options).unwrap_err();
    assert!(matches!(error(&ten, with(|options| options.teams = Some(1))), LobbyError::BadShape { .. }));
    assert!(matches!(
        error(&ten, with(|options| options.team_size = Some(4))),
        LobbyError::FixedTeamSize { .. }
    ));
    assert!(matches!(
        error(&lobby(&rules, &["9"; 501].join(",")), Options::default()),
        LobbyError::TooManyPlayers { .. }
    ));
    assert!(matches!(error(&lobby(&rules, &["9"; 10].join(",")), all()), LobbyError::TooManyGames { .. }));
    ten.players[0].pinned_team = Some(2);
    assert!(matches!(error(&ten, Options::default()), LobbyError::NoSuchTeam { .. }));
}
