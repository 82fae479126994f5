//! Exact search for two teams with one player on each role.
//!
//! Lanes are filled one by one. For each set of players left over, a table gives the least that
//! the remaining lanes can add to the score: by themselves, and with their share of the gap
//! counted for either team. The greatest of the three is a bound that is exact both when the gap
//! can vanish and when one player's lead cannot be made up.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::podium::Podium;
use crate::budget::Meter;
use crate::problem::{Place, Problem, bits};
use crate::score::Score;

/// The table has an entry for each set of players.
const MAX_ROLES: usize = 8;
/// Ten players who list a few roles each seldom outgrow lists of this length.
const USUAL_ROOM: usize = 128;

pub(super) fn suits(problem: &Problem) -> bool {
    problem.teams == 2
        && problem.has_lanes
        && !problem.is_flexible()
        && problem.roles() <= MAX_ROLES
        && problem.slots.iter().all(|&slots| slots == 1)
}

pub(super) fn search(podium: &mut Podium<'_>, meter: &mut Meter<'_>) -> ControlFlow<()> {
    let problem = podium.problem();
    let everyone = (1 << problem.players()) - 1;
    // Most lobbies need no autofill, and without it far fewer lanes are possible.
    for ceiling in [Score::AUTOFILL, Score::WORST] {
        let mut search = Search::new(podium, ceiling);
        search.outlook(everyone);
        search.fill(Partial { left: everyone, ..Partial::default() }, podium, meter)?;
        if !podium.admits(ceiling) {
            break;
        }
    }
    ControlFlow::Continue(())
}

/// Two players face to face.
#[derive(Clone, Copy)]
struct Lane {
    blue: usize,
    red: usize,
    pair: u64,
    /// Blue's strength less red's.
    lead: i64,
    score: Score,
}

/// The least that the unfilled lanes can add.
#[derive(Clone, Copy)]
struct Outlook {
    alone: Score,
    with_blue_lead: Score,
    with_red_lead: Score,
}

impl Outlook {
    #[inline]
    fn after(self, earlier: Self) -> Self {
        Self {
            alone: self.alone + earlier.alone,
            with_blue_lead: self.with_blue_lead + earlier.with_blue_lead,
            with_red_lead: self.with_red_lead + earlier.with_red_lead,
        }
    }

    /// The least of each of its three, beside another's.
    #[inline]
    fn or_better(self, other: Option<Self>) -> Self {
        other.map_or(self, |other| Self {
            alone: self.alone.min(other.alone),
            with_blue_lead: self.with_blue_lead.min(other.with_blue_lead),
            with_red_lead: self.with_red_lead.min(other.with_red_lead),
        })
    }
}

#[derive(Clone, Copy, Default)]
struct Partial {
    left: u64,
    blue: u64,
    lead: i64,
    score: Score,
}

/// The players to whom one player is tied, a bit each.
#[derive(Clone, Copy, Default)]
struct Ties {
    partners: u64,
    rivals: u64,
}

struct Search<'a> {
    problem: &'a Problem,
    /// The possible lanes, by role and then by the lower-numbered player in them.
    lanes: Vec<Vec<Lane>>,
    /// For each of those lists, the higher-numbered players in it.
    opposed: Vec<u64>,
    /// The least that two players add on a role, on whichever sides.
    pairs: Vec<Outlook>,
    /// The place in `pairs` of those who can be opposed: by role, lower and higher player.
    pair_places: Vec<u16>,
    ties: Vec<Ties>,
    /// For each set of players left, its place in `outlooks` plus one, or 0 if not yet known.
    known: Vec<u32>,
    outlooks: Vec<Option<Outlook>>,
    seating: Vec<Place>,
    /// A stack of the choices still to try at each depth.
    choices: Vec<(Score, Partial, Lane)>,
}

impl<'a> Search<'a> {
    fn new(podium: &Podium<'a>, ceiling: Score) -> Self {
        let problem = podium.problem();
        let players = problem.players();
        let mut ties = ties(problem);
        // With nothing to tell the sides apart, the strongest player is put on blue. That halves
        // the games, and lets the table see which way that player's lead and partners go.
        let sides_differ = problem.is_named(0) || problem.is_named(1);
        let anchor =
            (0..players).min_by_key(|&player| Reverse(problem.might(player))).filter(|_| !sides_differ);
        let anchored = anchor.map_or(Ties::default(), |anchor| std::mem::take(&mut ties[anchor]));
        for tie in &mut ties {
            let others = !anchor.map_or(0, |anchor| 1 << anchor);
            *tie = Ties { partners: tie.partners & others, rivals: tie.rivals & others };
        }
        let seat = |player: usize, place: Place| {
            let clashes = if place.team == 0 { anchored.rivals } else { anchored.partners };
            problem.casting(player, place.role()).score
                + problem.side_score(player, place)
                + Score::BROKEN * (clashes >> player & 1) as i64
        };
        let wanted = |score: Score| score < ceiling && podium.admits(score);

        let mut lanes = vec![Vec::new(); problem.roles() * players];
        let mut opposed = vec![0; lanes.len()];
        let mut pairs = Vec::with_capacity(lanes.len());
        let mut pair_places = vec![0; lanes.len() * players];
        for role in 0..problem.roles() {
            let takers = (0..players).filter(|&player| wanted(problem.casting(player, role).score));
            let takers: u64 = takers.map(|player| 1 << player).sum();
            let opponents = |blue: usize| bits(takers ^ (1 << blue)).filter(|&red| Some(red) != anchor);
            for (blue, red) in bits(takers).flat_map(|blue| opponents(blue).map(move |red| (blue, red))) {
                let (ours, theirs) = (problem.casting(blue, role), problem.casting(red, role));
                let lead = ours.strength - theirs.strength;
                let score = seat(blue, Place::new(0, role))
                    + seat(red, Place::new(1, role))
                    + problem.lane_score(role, lead.abs(), (ours.points - theirs.points).abs())
                    + Score::BROKEN * (ties[blue].partners >> red & 1) as i64;
                if wanted(score) {
                    let list = role * players + blue.min(red);
                    lanes[list].push(Lane { blue, red, pair: 1 << blue | 1 << red, lead, score });
                    let lead = Score::cost(lead * problem.grain);
                    let own =
                        Outlook { alone: score, with_blue_lead: score + lead, with_red_lead: score - lead };
                    let high = blue.max(red);
                    let place = &mut pair_places[list * players + high];
                    if opposed[list] >> high & 1 == 0 {
                        opposed[list] |= 1 << high;
                        *place = pairs.len() as u16;
                        pairs.push(own);
                    } else {
                        let pair = &mut pairs[usize::from(*place)];
                        *pair = own.or_better(Some(*pair));
                    }
                }
            }
        }
        let seating = vec![Place::default(); players];
        Self {
            problem,
            lanes,
            opposed,
            pairs,
            pair_places,
            ties,
            known: vec![0; 1 << players],
            outlooks: Vec::with_capacity(USUAL_ROOM),
            seating,
            choices: Vec::with_capacity(USUAL_ROOM),
        }
    }

    /// The role that is filled when these players are left.
    fn next_role(&self, left: u64) -> usize {
        self.problem.roles() - left.count_ones() as usize / 2
    }

    /// Works out, once for each set, the outlook for the players `left`: `None` if they cannot
    /// fill the remaining lanes.
    fn outlook(&mut self, left: u64) -> Option<Outlook> {
        if let Some(index) = self.known[left as usize].checked_sub(1) {
            return self.outlooks[index as usize];
        }
        let none = Outlook { alone: Score::ZERO, with_blue_lead: Score::ZERO, with_red_lead: Score::ZERO };
        let mut best = (left == 0).then_some(none);
        let players = self.problem.players();
        let first_list = self.next_role(left) * players;
        for low in bits(left) {
            for high in bits(left & self.opposed[first_list + low]) {
                let Some(rest) = self.outlook(left ^ (1 << low | 1 << high)) else { continue };
                let own = self.pairs[usize::from(self.pair_places[(first_list + low) * players + high])];
                best = Some(rest.after(own).or_better(best));
            }
        }
        self.outlooks.push(best);
        self.known[left as usize] = self.outlooks.len() as u32;
        best
    }

    fn fill(&mut self, so_far: Partial, podium: &mut Podium<'_>, meter: &mut Meter<'_>) -> ControlFlow<()> {
        meter.step()?;
        if so_far.left == 0 {
            podium.offer(&self.seating);
            return ControlFlow::Continue(());
        }
        let role = self.next_role(so_far.left);
        let first_choice = self.choices.len();
        for player in bits(so_far.left) {
            for lane in &self.lanes[role * self.problem.players() + player] {
                if let Some((bound, next)) =
                    self.extend(so_far, lane).filter(|(bound, _)| podium.admits(*bound))
                {
                    self.choices.push((bound, next, *lane));
                }
            }
        }
        self.choices[first_choice..].sort_by_key(|(bound, ..)| *bound);
        for index in first_choice..self.choices.len() {
            let (bound, next, lane) = self.choices[index];
            if !podium.admits(bound) {
                break;
            }
            self.seating[lane.blue] = Place::new(0, role);
            self.seating[lane.red] = Place::new(1, role);
            self.fill(next, podium, meter)?;
        }
        self.choices.truncate(first_choice);
        ControlFlow::Continue(())
    }

    /// Adds a lane, and bounds the score of every seating that starts so.
    #[inline]
    fn extend(&self, so_far: Partial, lane: &Lane) -> Option<(Score, Partial)> {
        if lane.pair & so_far.left != lane.pair {
            return None;
        }
        let left = so_far.left ^ lane.pair;
        let rest = self.outlooks[self.known[left as usize] as usize - 1].as_ref()?;
        let (blue, red) = (so_far.blue, !so_far.left & !so_far.blue);
        let (ours, theirs) = (self.ties[lane.blue], self.ties[lane.red]);
        let broken = (ours.partners & red | ours.rivals & blue).count_ones()
            + (theirs.partners & blue | theirs.rivals & red).count_ones();
        let score = so_far.score + lane.score + Score::BROKEN * i64::from(broken);
        let next = Partial { left, blue: blue | 1 << lane.blue, lead: so_far.lead + lane.lead, score };
        let lead = Score::cost(next.lead * self.problem.grain);
        let mut bound = score + rest.alone.max(rest.with_blue_lead + lead).max(rest.with_red_lead - lead);
        for wish in &self.problem.wishes {
            bound += wish.price_between(next.blue, red | 1 << lane.red);
        }
        Some((bound, next))
    }
}

/// The constraints between two players. Larger sets are left to the final score.
fn ties(problem: &Problem) -> Vec<Ties> {
    let mut ties = vec![Ties::default(); problem.players()];
    for &(a, b) in &problem.partners {
        ties[a].partners |= 1 << b;
        ties[b].partners |= 1 << a;
    }
    for spread in problem.spreads.iter().filter(|spread| spread.price == Score::BROKEN) {
        if let [a, b] = spread.members[..] {
            ties[a].rivals |= 1 << b;
            ties[b].rivals |= 1 << a;
        }
    }
    ties
}
