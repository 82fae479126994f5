//! The bounds against every seating of small generated lobbies. A caller never sees a bound on a
//! lobby so small, since it is solved first.

use std::collections::BTreeMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::*;
use crate::problem::range;
use crate::setup::Setup;
use crate::{Budget, Lobby, Options, Player, PlayerId, Points, Rules, bench};

/// The cheapest valid seating with each number of autofills, and the least that any scores without its gap.
#[derive(Default)]
struct Census {
    by_grade: BTreeMap<Score, (Score, Vec<Place>)>,
    without_gap: Option<Score>,
}

impl Census {
    fn of(problem: &Problem) -> Self {
        let mut census = Self::default();
        census.seat_next(problem, &mut Vec::new());
        census
    }

    fn seat_next(&mut self, problem: &Problem, seating: &mut Vec<Place>) {
        if seating.len() == problem.players() {
            return self.count(problem, seating);
        }
        for (team, role) in (0..problem.teams).cartesian_product(0..problem.roles()) {
            let place = Place::new(team, role);
            if !seating.contains(&place) && problem.casting(seating.len(), role).score.is_valid() {
                seating.push(place);
                self.seat_next(problem, seating);
                seating.pop();
            }
        }
    }

    fn count(&mut self, problem: &Problem, seating: &[Place]) {
        let score = problem.score(seating).grade_and_cost();
        if score.penalty >= Score::BROKEN.penalty {
            return;
        }
        let known = self.by_grade.entry(score.next_grade()).or_insert((Score::WORST, Vec::new()));
        if score < known.0 {
            *known = (score, seating.to_vec());
        }
        let mut totals = vec![0; problem.teams];
        for (player, place) in seating.iter().enumerate() {
            totals[place.team()] += problem.casting(player, place.role()).strength;
        }
        let without_gap = score - Score::cost(problem.gap_cost(range(totals.into_iter())));
        self.without_gap = Some(self.without_gap.map_or(without_gap, |known| known.min(without_gap)));
    }
}

fn drawn_rules(roles: usize, rng: &mut Xoshiro256PlusPlus) -> Rules {
    let choices: [&[&str]; 6] = [
        &["autofill = true", "autofill = true", "autofill = false"],
        &["", "off_role_factor = 0.8"],
        &["", "lane_weight = 0.25", "lane_weight = 2"],
        &["", "off_role_cost = 3"],
        &["", "", "lane_limit = 14"],
        &["", "role_weights = { r0 = 1.4 }", "bonus_from = 15\nrole_bonus = { r0 = 4 }"],
    ];
    let settings = choices.iter().filter_map(|lines| lines.choose(rng)).join("\n");
    let roles = (0..roles).map(|role| format!("[[roles]]\nid = 'r{role}'")).join("\n");
    Rules::from_toml(&format!("{settings}\n{roles}")).unwrap()
}

/// Some have a bench. `ties_teams` adds the constraints that a draft of roles knows nothing about.
fn drawn_problem(
    rules: &Rules,
    teams: usize,
    ties_teams: bool,
    rng: &mut Xoshiro256PlusPlus,
) -> Option<Problem> {
    let seats = teams * rules.roles().len();
    let players = seats + rng.random_range(0..=2);
    let (lowest, step) = *[(1, 1.0), (1, 0.37), (-10, 1.0)].choose(rng)?;
    let mut lobby = Lobby::new((0..players).map(|index| {
        let mut roles = rules.role_ids().collect_vec();
        roles.shuffle(rng);
        roles.truncate(rng.random_range(0..=3));
        let points = Points::new(f64::from(rng.random_range(lowest..=28)) * step).unwrap();
        let mut player = Player::new(format!("P{index}"), points).with_roles(roles);
        player.pinned_role = rules.role_ids().choose(rng).filter(|_| rng.random_bool(0.05));
        player.pinned_team = (ties_teams && rng.random_bool(0.15)).then(|| rng.random_range(0..teams));
        player.unranked = rng.random_bool(0.15);
        player
    }));
    let mut pairs = |least, most| {
        let count = rng.random_range(least..=most);
        (0..count).map(|_| (0..players).map(PlayerId).sample(rng, 2)).collect()
    };
    lobby.parties = pairs(0, if ties_teams { 3 } else { 1 });
    lobby.apart = pairs(0, if ties_teams { 2 } else { 0 });
    let playing = bench::choose_players(rules, &lobby, &Options::default(), teams, seats).ok()?;
    Some(Setup::new(rules, &lobby, teams, playing, 0).problem())
}

/// Problems that have a valid seating, each with its name for a failure.
fn cases(ties_teams: bool) -> impl Iterator<Item = (String, Problem, Census)> {
    let shapes = [(2, 3, 600), (3, 2, 600), (2, 4, 60), (4, 2, 40), (3, 3, 10)];
    let drawn = shapes
        .into_iter()
        .flat_map(|(roles, teams, count)| (0..count).map(move |seed| (None, roles, teams, seed)));
    let built_in =
        ["lol", "lol-strict", "teammatch"].into_iter().zip(0..).map(|(name, seed)| (Some(name), 5, 2, seed));
    drawn.chain(built_in).filter_map(move |(name, roles, teams, seed)| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let rules = name.and_then(Rules::builtin).unwrap_or_else(|| drawn_rules(roles, &mut rng));
        let problem = drawn_problem(&rules, teams, ties_teams, &mut rng)?;
        let census = Census::of(&problem);
        (!census.by_grade.is_empty())
            .then(|| (format!("{teams} teams of {roles}, seed {seed}"), problem, census))
    })
}

fn cheapest_within(problem: &Problem, bloc: Option<&Bloc>, steps: u64) -> Cheapest {
    let ceiling = Score { cost: i64::MIN, ..Score::BROKEN };
    lanes::cheapest(problem, bloc, ceiling, &mut Meter::counting(steps))
}

#[test]
fn the_cheapest_draft_is_the_best_seating_without_its_gap() {
    let mut checked = 0;
    for (name, problem, census) in cases(false) {
        assert_eq!(Some(cheapest_within(&problem, None, u64::MAX).floor), census.without_gap, "{name}");
        checked += 1;
    }
    assert!(checked > 500);
}

#[test]
fn no_bound_is_above_the_best_seating() {
    let mut raised_by_a_bloc = 0;
    let mut cut_short = 0;
    for (name, problem, census) in cases(true) {
        let (optimum, seating) = census.by_grade.values().next().unwrap();
        let roles = seating.iter().map(|place| place.role()).collect_vec();
        let blocs =
            [1, -1].into_iter().flat_map(|sign| Bloc::outermost(&problem, &roles, sign)).collect_vec();
        let without_gap = cheapest_within(&problem, None, u64::MAX).floor;
        for (bloc, steps) in blocs.iter().map(Some).chain([None]).cartesian_product([0, 20, 100, u64::MAX]) {
            let cheapest = cheapest_within(&problem, bloc, steps);
            assert!(cheapest.floor <= *optimum, "{name}");
            raised_by_a_bloc += usize::from(cheapest.floor > without_gap);
            cut_short += usize::from(!cheapest.is_complete);
        }

        // A search may end on a seating with needless autofills, and the bound must hold for that one too.
        let mut least_cost = i64::MAX;
        for (score, leader) in census.by_grade.values() {
            least_cost = least_cost.min(score.cost);
            let mut floor = Floor::new(&problem);
            floor.raise(&problem, leader, &mut Budget::default().start());
            assert!(floor.under(Some(*score)).cost <= least_cost, "{name}");
            assert!(floor.under(Some(*optimum)) <= *optimum, "{name}");
        }
    }
    assert!(raised_by_a_bloc > 500 && cut_short > 500);
}
