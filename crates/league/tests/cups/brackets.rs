use std::collections::HashMap;

use evenmatch_league::cup::{
    Bracket, Chances, Cup, CupGame, CupTeam, Evidence, Format, Plan, Progress, Score, Slot, Stage, TieBreak,
};
use evenmatch_league::{FixtureId, Record, TeamId};
use itertools::Itertools;
use proptest::prelude::*;

use crate::{field, id};

fn plan(format: Format, teams: usize) -> Plan {
    let seeds = (1..=teams as u32).map(TeamId).collect();
    Plan {
        format,
        seeds,
        best_of: 1,
        final_best_of: 1,
        groups: 1,
        advance: 2,
        third_place: false,
        fearless: false,
    }
}

/// Every valid plan of these teams.
fn plans(teams: usize) -> Vec<Plan> {
    let groups = (1..=teams / 2).cartesian_product(1..=4);
    let groups = groups.map(|(groups, advance)| Plan { groups, advance, ..plan(Format::Groups, teams) });
    let plain = [Format::Single, Format::Double, Format::RoundRobin].map(|format| plan(format, teams));
    let with_third = Plan { third_place: true, ..plan(Format::Single, teams) };
    plain.into_iter().chain([with_third]).chain(groups).filter(|plan| plan.check().is_ok()).collect()
}

fn play(bracket: &Bracket, mut first_wins: impl FnMut([TeamId; 2]) -> bool) -> Progress {
    bracket.play(|fixture, teams| {
        let mut score = Score::default();
        while !fixture.is_decided_by(&score) {
            score.wins[usize::from(!first_wins(teams))] += 1;
        }
        score
    })
}

fn check_finished(plan: &Plan, bracket: &Bracket, progress: &Progress) {
    let teams = plan.seeds.len();
    let played =
        bracket.fixtures.iter().zip(&progress.fixtures).filter(|(_, state)| !state.is_skipped).collect_vec();
    assert!(played.iter().all(|(_, state)| state.is_decided && state.teams[0] != state.teams[1]));
    let rounds = played.iter().flat_map(|(fixture, state)| {
        state.teams.map(|team| (format!("{:?}", fixture.stage), fixture.round, team))
    });
    assert!(rounds.into_iter().all_unique(), "a team plays twice in a round");

    let champion = bracket.champion(progress).unwrap();
    let places: HashMap<_, _> = bracket.places(progress).into_iter().collect();
    assert_eq!((bracket.places(progress).len(), places.len(), places[&champion]), (teams, teams, 1));
    for place in places.values() {
        assert_eq!(places.values().filter(|other| *other < place).count(), place - 1, "{places:?}");
    }

    let knockout =
        played.iter().filter(|(fixture, _)| !matches!(fixture.stage, Stage::Group(_) | Stage::Third));
    let defeats = knockout.map(|(_, state)| state.result().unwrap()[1]).counts();
    let (entered, lives) = match plan.format {
        Format::Single => (teams, 1),
        Format::Double => (teams, 2),
        Format::RoundRobin => (1, 1),
        Format::Groups => (plan.groups * plan.advance, 1),
    };
    assert_eq!(
        defeats.iter().filter(|(team, count)| **team != champion && **count == lives).count(),
        entered - 1
    );
    assert!(defeats.get(&champion).is_none_or(|&count| count < lives));

    assert!(bracket.groups.is_empty() || bracket.groups.concat().iter().unique().count() == teams);
    assert!(
        bracket
            .groups
            .iter()
            .map(Vec::len)
            .minmax()
            .into_option()
            .is_none_or(|(least, most)| most - least <= 1)
    );
    let in_groups = played.iter().filter(|(fixture, _)| matches!(fixture.stage, Stage::Group(_)));
    let met = in_groups
        .map(|(_, state)| state.pair().unwrap().map(|team| team.0).into_iter().sorted().collect_vec());
    let due =
        bracket.groups.iter().flat_map(|group| group.iter().map(|team| team.0).sorted().combinations(2));
    assert_eq!(met.sorted().collect_vec(), due.sorted().collect_vec());
}

#[test]
fn if_the_higher_seed_always_wins_every_bracket_of_2_to_32_teams_ends_in_the_order_of_its_seeds() {
    for plan in (2..=32).flat_map(plans) {
        let bracket = plan.bracket();
        let progress = play(&bracket, |[one, other]| one.0 < other.0);
        check_finished(&plan, &bracket, &progress);
        assert_eq!(bracket.champion(&progress), Some(TeamId(1)));
        if matches!(plan.format, Format::Single | Format::RoundRobin) {
            assert!(
                bracket
                    .places(&progress)
                    .iter()
                    .sorted_by_key(|(team, _)| team.0)
                    .is_sorted_by_key(|(_, place)| place)
            );
        }
        if plan.format == Format::Double {
            assert!(bracket.places(&progress).contains(&(TeamId(2), 2)));
        }
    }
}

#[test]
fn byes_go_to_the_top_seeds_and_sides_are_shared_and_a_groups_teams_do_not_meet_again_at_once() {
    for plan in (2..=32).flat_map(plans) {
        let (teams, bracket) = (plan.seeds.len(), plan.bracket());
        let slots = bracket.fixtures.iter().map(|fixture| (fixture, fixture.slots));
        if plan.format == Format::Single {
            let first = slots
                .clone()
                .filter(|(fixture, _)| fixture.round == 1 && fixture.stage == bracket.fixtures[0].stage);
            let starters = first.flat_map(|(_, slots)| slots).collect_vec();
            let byes = plan.seeds.iter().filter(|&&team| !starters.contains(&Slot::Team(team)));
            assert!(byes.eq(&plan.seeds[..teams.next_power_of_two() - teams]));
        }
        if plan.format == Format::RoundRobin {
            let on_blue = |&team| slots.clone().filter(|(_, slots)| slots[0] == Slot::Team(team)).count();
            assert!(plan.seeds.iter().map(on_blue).all(|count| (2 * count).abs_diff(teams - 1) <= 1));
        }
        for (fixture, slots) in slots.filter(|(fixture, _)| fixture.round == 1 && plan.groups > 1) {
            let is_rematch = matches!(slots, [Slot::Place { group, .. }, Slot::Place { group: other, .. }] if group == other);
            assert!(!is_rematch, "{fixture:?} of {plan:?}");
        }
    }
}

/// Results are stored by these numbers.
#[test]
fn a_plan_makes_the_same_fixtures_for_good() {
    let written = |plan: Plan| {
        let slot = |slot| match slot {
            Slot::Team(team) => team.0.to_string(),
            Slot::Winner(id) => format!("W{}", id.0),
            Slot::Loser(id) => format!("L{}", id.0),
            Slot::Place { group, place } => format!("{}{}", char::from(b'A' + group as u8), place + 1),
        };
        plan.bracket().fixtures.iter().map(|fixture| fixture.slots.map(slot).join("-")).join(" ")
    };
    assert_eq!(
        written(Plan { third_place: true, ..plan(Format::Single, 6) }),
        "4-5 3-6 1-W1 2-W2 L3-L4 W3-W4"
    );
    assert_eq!(
        written(plan(Format::Double, 8)),
        "1-8 4-5 2-7 3-6 L1-L2 L3-L4 W1-W2 W3-W4 L8-W5 L7-W6 W9-W10 W7-W8 L12-W11 W12-W13 L14-W14"
    );
    assert_eq!(written(plan(Format::RoundRobin, 4)), "1-4 2-3 4-2 3-1 3-4 1-2");
    assert_eq!(
        written(Plan { groups: 3, ..plan(Format::Groups, 6) }),
        "1-6 2-5 3-4 A2-C2 C1-B2 A1-W4 B1-W5 W6-W7"
    );
}

#[test]
fn teams_level_on_points_are_parted_head_to_head_then_by_games_goals_and_seed() {
    let table = |best_of, results: &[(u32, u32, [usize; 2], [f64; 2])]| {
        let progress = Plan { best_of, ..plan(Format::RoundRobin, 4) }.bracket().play(|_, [one, other]| {
            let score =
                |&(first, second, wins, goals): &(u32, u32, [usize; 2], [f64; 2])| match (first, second) {
                    pair if pair == (one.0, other.0) => Some(Score { wins, goals, draws: 0 }),
                    pair if pair == (other.0, one.0) => {
                        Some(Score { wins: [wins[1], wins[0]], goals: [goals[1], goals[0]], draws: 0 })
                    }
                    _ => None,
                };
            results.iter().find_map(score).unwrap_or_default()
        });
        progress.tables[0].iter().map(|row| (row.team.0, row.tie_break)).collect_vec()
    };
    let (none, sweep, close) = ([0.0; 2], [2, 0], [2, 1]);
    let pairs = [
        (2, 1, close, none),
        (1, 3, sweep, none),
        (1, 4, sweep, none),
        (2, 3, close, none),
        (4, 2, sweep, none),
        (3, 4, close, none),
    ];
    let head_to_head = Some(TieBreak::HeadToHead);
    assert_eq!(table(3, &pairs), [(2, head_to_head), (1, None), (3, head_to_head), (4, None)]);

    let circle = |last: [usize; 2], goals| {
        let results = [(1, 2, sweep, none), (2, 3, sweep, none), (3, 1, last, goals)];
        table(3, &[&results[..], &[1, 2, 3].map(|team| (team, 4, sweep, none))].concat())
    };
    assert_eq!(
        circle(close, none),
        [(1, Some(TieBreak::Games)), (2, Some(TieBreak::Games)), (3, None), (4, None)]
    );
    assert_eq!(
        circle(sweep, [5.0, 1.0]),
        [(3, Some(TieBreak::Goals)), (2, Some(TieBreak::Goals)), (1, None), (4, None)]
    );
    for level in [none, [0.1 + 0.2, 0.3]] {
        assert_eq!(
            circle(sweep, level),
            [(1, Some(TieBreak::Seed)), (2, Some(TieBreak::Seed)), (3, None), (4, None)]
        );
    }
}

/// A cup of one player a team, whose strengths are these.
fn duels(plan: Plan, points: &[i16]) -> (Cup, evenmatch_league::cup::Field) {
    let teams = (0..points.len()).map(|index| CupTeam::of(TeamId(index as u32 + 1), vec![(id(index), None)]));
    let sketches = points.iter().map(|&points| (points, Vec::new())).collect_vec();
    (Cup { teams: teams.collect(), plan: Some(plan), ..Cup::default() }, field("plain", &sketches))
}

#[test]
fn the_chances_of_four_teams_are_those_worked_out_by_hand() {
    let (cup, field) = duels(Plan { final_best_of: 3, ..plan(Format::Single, 4) }, &[40, 30, 25, 5]);
    let sheets = cup.sheets(&field);
    let game = |one: usize, other: usize| field.chance([&sheets[one], &sheets[other]]);
    let series = |one, other| game(one, other).powi(2) * (3.0 - 2.0 * game(one, other));
    let exact = |own: usize, [one, other]: [usize; 2]| {
        game(own, 3 - own) * (game(one, other) * series(own, one) + game(other, one) * series(own, other))
    };
    let (reckoning, chances) = (cup.reckon(&[]).unwrap(), Chances::new(&cup, &field));
    let expected = [exact(0, [1, 2]), exact(1, [0, 3]), exact(2, [0, 3]), exact(3, [1, 2])];
    for (found, expected) in chances.of_winning(&reckoning).into_iter().zip(expected) {
        assert!((found - expected).abs() < 0.015, "{found} for {expected}");
    }
    let last = reckoning.bracket.fixture(FixtureId(3)).unwrap();
    let a_game_up =
        chances.in_fixture(last, [TeamId(1), TeamId(2)], Score { wins: [1, 0], ..Score::default() });
    assert!((a_game_up - (1.0 - game(1, 0).powi(2))).abs() < 1e-12);
}

proptest! {
    #[test]
    fn any_results_leave_one_champion_and_a_place_for_every_team(
        teams in 2..=32_usize, choice: prop::sample::Index, best_of in 1..=4_u8, coins in prop::collection::vec(any::<bool>(), 97),
    ) {
        let plan = Plan { best_of, final_best_of: best_of + 1, ..choice.get(&plans(teams)).clone() };
        let (bracket, mut coins) = (plan.bracket(), coins.into_iter().cycle());
        check_finished(&plan, &bracket, &play(&bracket, |_| coins.next().unwrap()));
    }

    #[test]
    fn a_corrected_result_unsettles_only_games_whose_fixture_has_changed_and_the_cup_can_go_on(
        teams in 2..=12_usize, choice: prop::sample::Index, wrong: prop::sample::Index,
        coins in prop::collection::vec(any::<bool>(), 31),
    ) {
        let (mut cup, field) = duels(choice.get(&plans(teams)).clone(), &vec![10; teams]);
        let (sheets, mut coins, mut records) = (cup.sheets(&field), coins.into_iter().cycle(), Vec::new());
        let mut finish = |cup: &mut Cup, records: &mut Vec<Record>| loop {
            let now = cup.reckon(records).unwrap();
            let Some(open) = now.progress.fixtures.iter().position(|state| state.is_open()) else { break now };
            let teams = now.progress.fixtures[open].pair().unwrap();
            let mut game = field.game(teams.map(|team| &sheets[team.0 as usize - 1]), 0);
            game.teams[usize::from(coins.next().unwrap())].rank = 2;
            let number = records.len() as u32 + 1;
            let evidence = Evidence::Match { number, players: game.teams[0].players(), is_borrowed: false };
            cup.games.push(CupGame { fixture: FixtureId(open as u32 + 1), teams, evidence, champions: Vec::new() });
            // A replay may show the teams on the other sides.
            game.teams.rotate_left(open % 2);
            records.push(Record::new(number, game, number, 0));
        };
        let before = finish(&mut cup, &mut records);
        prop_assert!(before.unsettled.is_empty());

        let flip = |records: &mut Vec<Record>, index: usize| records[index].game.teams.iter_mut().for_each(|team| team.rank = 3 - team.rank);
        let index = wrong.index(records.len());
        flip(&mut records, index);
        let after = cup.reckon(&records).unwrap();
        prop_assert_eq!(after.unsettled.iter().map(|&game| cup.games[game].fixture).collect_vec(), after.redrawn_since(&before));
        prop_assert!(after.unsettled.iter().all(|&game| game > index));

        let (mut continued, mut more_records) = (cup.clone(), records.clone());
        let ended = finish(&mut continued, &mut more_records);
        check_finished(cup.plan.as_ref().unwrap(), &ended.bracket, &ended.progress);
        flip(&mut records, index);
        prop_assert_eq!(cup.reckon(&records).unwrap().progress, before.progress);
    }
}
