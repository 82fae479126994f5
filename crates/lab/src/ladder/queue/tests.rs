//! The queue's search and seating, against trying every lobby and every way to seat it.

use itertools::Itertools;

use super::rules::QueueRules;
use super::search::{earliest, soonest};
use super::seating::seat;
use super::ticket::{Crew, Member, Ticket};
use super::waiting::{Event, Waiting};
use crate::ladder::player::Player;
use crate::ladder::settings::Settings;
use crate::ladder::tiers::Ranks;
use crate::luck::{Purpose, Stream};

fn settings(changes: &[(&str, &str)]) -> Settings {
    let base = [
        ("format.team_size", "3"),
        ("queue.window", "50"),
        ("queue.widen", "2"),
        ("queue.max_window", "400"),
    ];
    let unchanged = base.into_iter().filter(|(key, _)| changes.iter().all(|(changed, _)| changed != key));
    Settings::of_study("walls", &unchanged.chain(changes.iter().copied()).collect_vec())
}

/// Of players with these ratings and wanted roles.
fn ticket(settings: &Settings, party: &[(f64, Option<u8>)], arrived: f64) -> Option<Ticket> {
    let player = |&(rating, _): &(f64, _)| Player {
        rating,
        badge: Ranks::new(&settings.tiers).place(rating),
        ..Player::default()
    };
    let members = (0..).zip(party).map(|(player, &(_, role))| Member { player, role }).collect_vec();
    Ticket::new(&members, &party.iter().map(player).collect_vec(), &settings.queue, arrived)
}

fn events(settings: &Settings, tickets: &[Ticket]) -> Vec<(f64, Event)> {
    let (mut waiting, mut events) = (Waiting::new(&settings.queue, true), Vec::new());
    for ticket in tickets {
        events.extend(std::iter::from_fn(|| waiting.next(ticket.arrived)));
        waiting.join(ticket.clone());
    }
    events.extend(std::iter::from_fn(|| waiting.next(1e6)));
    events
}

fn times(settings: &Settings, parties: &[&[(f64, Option<u8>)]]) -> Vec<(f64, bool)> {
    let tickets = parties.iter().map(|party| ticket(settings, party, 0.0).unwrap()).collect_vec();
    let events = events(settings, &tickets).into_iter();
    events.map(|(time, event)| (time, matches!(event, Event::Lobby(_)))).dedup().collect()
}

#[test]
fn the_window_widens_with_the_longest_wait_and_an_outlier_gives_up() {
    let settings = settings(&[("format.team_size", "1"), ("queue.patience", "600")]);
    let tickets = [(1500.0, 0.0), (2200.0, 5.0), (1650.0, 10.0)]
        .map(|(rating, arrived)| ticket(&settings, &[(rating, None)], arrived).unwrap());
    let [first, outlier, third] = tickets.clone();
    assert_eq!(
        events(&settings, &tickets),
        [(50.0, Event::Lobby(vec![first, third])), (605.0, Event::GaveUp(outlier))]
    );
}

#[test]
fn a_wall_holds_however_near_and_however_long() {
    let neighbours: [&[_]; 2] = [&[(1399.0, None)], &[(1400.0, None)]];
    for (walls, outcome) in [
        ("0", (900.0, false)),
        ("Gold", (900.0, false)),
        ("1400", (900.0, false)),
        ("1", (0.0, true)),
        ("Silver", (0.0, true)),
    ] {
        assert_eq!(
            times(&settings(&[("format.team_size", "1"), ("queue.walls", walls)]), &neighbours),
            [outcome],
            "{walls}"
        );
    }
}

#[test]
fn a_party_waits_for_its_like_until_it_relaxes() {
    let (duo, solo) = (&[(1500.0, None); 2][..], &[(1500.0, None)][..]);
    let mirrored = [("format.team_size", "2"), ("parties.share", "0.5"), ("parties.against", "parties")];
    assert_eq!(times(&settings(&mirrored[..2]), &[duo, solo, solo]), [(0.0, true)]);
    assert_eq!(times(&settings(&mirrored), &[duo, solo, solo]), [(900.0, false)]);
    assert_eq!(times(&settings(&mirrored), &[duo, duo]), [(0.0, true)]);
    let relaxing = settings(&[&mirrored[..], &[("parties.relax_after", "70")]].concat());
    assert_eq!(times(&relaxing, &[duo, solo, solo]), [(70.0, true)]);
}

#[test]
fn a_missing_role_is_filled_only_by_autofill() {
    let [first, second] = [0, 1].map(|role| [(1500.0, Some(role))]);
    let roles = [("format.team_size", "2"), ("roles.shares", "1, 1"), ("roles.autofill", "false")];
    assert_eq!(times(&settings(&roles), &[&first, &first, &second, &second]), [(0.0, true)]);
    assert_eq!(times(&settings(&roles), &[&first, &first, &first, &second]), [(900.0, false)]);
    assert_eq!(times(&settings(&roles[..2]), &[&first, &first, &first, &second]), [(120.0, true)]);
}

#[test]
fn friends_too_far_apart_cannot_search_together() {
    let friends = [(1390.0, None), (1610.0, None)];
    for (rule, may) in [
        (("parties.max_gap", "220"), true),
        (("parties.max_gap", "219"), false),
        (("queue.walls", "2"), true),
        (("queue.walls", "1"), false),
    ] {
        assert_eq!(
            ticket(&settings(&[("parties.share", "0.5"), rule]), &friends, 0.0).is_some(),
            may,
            "{rule:?}"
        );
    }
}

fn random_queue(settings: &Settings, stream: &mut Stream) -> Vec<Ticket> {
    let rules = &settings.queue;
    let draw = |_| {
        let size = if rules.has_parties() { [1, 1, 1, 2, 2, 3][stream.below(6)] } else { 1 };
        let rating = 1250.0 + 500.0 * stream.uniform();
        let party = (0..size)
            .map(|_| {
                (
                    rating + 30.0 * stream.uniform(),
                    rules.has_roles().then(|| rules.roles.at(stream.uniform())),
                )
            })
            .collect_vec();
        let mut ticket = ticket(settings, &party, 150.0 * stream.uniform())?;
        ticket.relax(rules, 150.0);
        Some(ticket)
    };
    (0..9).filter_map(draw).sorted_by(|a, b| a.rating.total_cmp(&b.rating)).collect()
}

/// When two teams of these would be ready, if the rules allow them at all.
fn ready(lobby: &[&Ticket], rules: &QueueRules) -> Option<f64> {
    let zones = lobby.iter().flat_map(|ticket| [ticket.zones.0, ticket.zones.1]).minmax().into_option()?;
    let is_team = |team: &[&Ticket]| {
        let crew = team.iter().fold(Crew::default(), |crew, ticket| crew + ticket.terms.crew);
        crew.size() == rules.team.size() && crew.fits(rules.team)
    };
    let sizes = |team: &[&Ticket]| team.iter().map(|ticket| ticket.members.len()).sorted().collect_vec();
    let is_game = |first: Vec<usize>| {
        let [first, second] = [true, false].map(|side| {
            (0..lobby.len()).filter(|at| first.contains(at) == side).map(|at| lobby[at]).collect_vec()
        });
        let is_mirror =
            sizes(&first) == sizes(&second) || lobby.iter().all(|ticket| !ticket.terms.wants_mirror);
        is_team(&first) && is_team(&second) && is_mirror
    };
    let is_full = lobby.iter().map(|ticket| ticket.members.len()).sum::<usize>() == rules.seats();
    let is_allowed =
        is_full && zones.1 - zones.0 <= rules.walls.reach() && (0..lobby.len()).powerset().any(is_game);
    let first = lobby.iter().map(|ticket| ticket.arrived).fold(f64::INFINITY, f64::min);
    Some(first + rules.window.wait_for(lobby[lobby.len() - 1].rating - lobby[0].rating))
        .filter(|ready| is_allowed && ready.is_finite())
}

#[track_caller]
fn check_seating(lobby: &[Ticket], rules: &QueueRules) {
    let teams = seat(lobby, &(0..lobby.len()).rev().collect_vec(), rules);
    let tickets_of = |team: usize| teams[team].iter().map(|seat| seat.ticket).unique().collect_vec();
    assert_eq!(
        [tickets_of(0), tickets_of(1)].concat().into_iter().sorted().collect_vec(),
        (0..lobby.len()).collect_vec()
    );
    for team in &teams {
        let cast = team.iter().fold(Crew::default(), |crew, seat| {
            seat.role.map_or(crew + Crew::flexible(1), |role| crew.with(role))
        });
        assert_eq!(cast, rules.team);
    }
    for (at, ticket) in lobby.iter().enumerate() {
        let on_own_role =
            teams.iter().flatten().filter(|seat| seat.ticket == at && seat.role == seat.member.role);
        assert!(on_own_role.count() >= ticket.terms.crew.bound());
    }
    if lobby.iter().any(|ticket| ticket.terms.wants_mirror) {
        assert!(
            [0, 1]
                .map(|team| tickets_of(team).iter().map(|&at| lobby[at].members.len()).sorted().collect_vec())
                .iter()
                .all_equal()
        );
    }
}

/// Among players alone the search is exact. With parties it may be a little late, but never early or wrong.
#[test]
fn the_search_finds_what_trying_every_lobby_does() {
    let parties = [("parties.share", "0.5"), ("parties.sizes", "2, 3")];
    let roles = [("roles.shares", "3, 2"), ("roles.seats", "1, 2"), ("roles.autofill_after", "110")];
    let mirror = [("parties.against", "parties"), ("parties.relax_after", "120")];
    let walls = [("queue.walls", "1")];
    let mut stream = Stream::new(3, Purpose::Arrivals);
    for changes in [
        &walls[..],
        &roles,
        &parties,
        &[&parties[..], &mirror].concat(),
        &[&parties[..], &mirror, &roles, &walls].concat(),
    ] {
        let settings = settings(changes);
        let (rules, mut possible, mut exact) = (&settings.queue, 0, 0);
        for _ in 0..300 {
            let queue = random_queue(&settings, &mut stream);
            let place = stream.below(queue.len());
            let of = |places: &[usize]| ready(&places.iter().map(|&at| &queue[at]).collect_vec(), rules);
            let lobbies = (0..queue.len()).powerset().filter(|places| places.contains(&place));
            let best = lobbies.filter_map(|places| of(&places)).min_by(f64::total_cmp);
            possible += usize::from(best.is_some());
            assert!(soonest(&queue, place, rules) <= best.unwrap_or(f64::INFINITY), "{changes:?}");
            if let Some(lobby) = earliest(&queue, place, rules) {
                assert!(
                    lobby.places.contains(&place) && of(&lobby.places) == Some(lobby.ready),
                    "{changes:?}"
                );
                check_seating(&lobby.places.iter().map(|&at| queue[at].clone()).collect_vec(), rules);
                exact += usize::from(best == Some(lobby.ready));
            }
        }
        let least = if rules.has_parties() { possible * 9 / 10 } else { possible };
        assert!(possible > 50 && exact >= least, "{exact} of {possible} in {changes:?}");
    }
}
