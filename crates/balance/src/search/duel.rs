//! Exact search for two teams with one player on each role.
//!
//! Lanes are filled one by one. For each set of players left over, a table gives the least that
//! the remaining lanes can add to the score: by themselves, and with their share of the gap
//! counted for either team. The greatest of the three is a bound that is exact both when the gap
//! can vanish and when one player's lead cannot be made up.

use std::cmp::Reverse;
use std::ops::{ControlFlow, Range};

use smallvec::SmallVec;

use super::podium::Podium;
use crate::budget::Meter;
use crate::problem::{Place, Problem, Spread, bits, mask};
use crate::score::Score;

/// The table has an entry for each set of players.
const MAX_ROLES: usize = 8;
/// Ten players who list a few roles each seldom outgrow lists of this length.
const USUAL_ROOM: usize = 64;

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
        match search.stage(everyone) {
            HOPELESS => meter.step()?,
            stage => search.fill(Partial { left: everyone, stage, ..Partial::default() }, podium, meter)?,
        }
        if !podium.admits(ceiling) {
            break;
        }
    }
    ControlFlow::Continue(())
}

/// Two players face to face.
#[derive(Clone, Copy)]
struct Lane {
    /// Blue's strength less red's.
    lead: i64,
    score: Score,
}

/// Two players on one role, either way round.
#[derive(Clone, Copy)]
struct Pair {
    /// The lower-numbered first.
    players: [u8; 2],
    /// With the first on blue, and on red.
    lanes: [Option<Lane>; 2],
    /// The least that they add, on whichever sides.
    outlook: Outlook,
}

/// A set of players who can fill the remaining lanes.
#[derive(Clone)]
struct Stage {
    outlook: Outlook,
    /// The ways to fill the next lane that leave such a set again, as a stretch of all steps.
    steps: Range<usize>,
}

#[derive(Clone, Copy)]
struct Step {
    /// Its place among the pairs.
    pair: u16,
    /// The place of the stage that it leads to.
    stage: u16,
}

/// A set's place among the stages, before it is worked out.
const UNKNOWN: u16 = u16::MAX;
/// The same for players who cannot fill the remaining lanes.
const HOPELESS: u16 = u16::MAX - 1;

/// The least that the unfilled lanes can add.
#[derive(Clone, Copy, Default)]
struct Outlook {
    alone: Score,
    with_blue_lead: Score,
    with_red_lead: Score,
}

impl Outlook {
    #[inline]
    fn of(Lane { lead, score }: Lane, grain: i64) -> Self {
        let lead = Score::cost(lead * grain);
        Self { alone: score, with_blue_lead: score + lead, with_red_lead: score - lead }
    }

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
    fn or_better(self, other: Self) -> Self {
        Self {
            alone: self.alone.at_most(other.alone),
            with_blue_lead: self.with_blue_lead.at_most(other.with_blue_lead),
            with_red_lead: self.with_red_lead.at_most(other.with_red_lead),
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Partial {
    left: u64,
    /// The place of the stage of those left.
    stage: u16,
    blue: u64,
    lead: i64,
    score: Score,
}

#[derive(Clone, Copy)]
struct Choice {
    bound: Score,
    /// Settles equal bounds: by the lane's lower-numbered player, that player's side, and the other.
    order: u16,
    next: Partial,
}

/// The players to whom one player is tied, a bit each.
#[derive(Clone, Copy, Default)]
struct Ties {
    partners: u64,
    rivals: u64,
}

struct Search<'a> {
    problem: &'a Problem,
    /// By role and then player: the higher-numbered players whom they can face.
    opponents: Vec<u64>,
    pairs: Vec<Pair>,
    /// The place in `pairs` of those who can be opposed: by role, lower and higher player.
    pair_places: Vec<u16>,
    /// The sets of more than two players to keep apart, which two teams cannot do.
    crowds: Vec<u64>,
    ties: [Ties; 2 * MAX_ROLES],
    /// For each set of players left, its place in `stages`.
    stage_places: Vec<u16>,
    stages: Vec<Stage>,
    steps: Vec<Step>,
    seating: [Place; 2 * MAX_ROLES],
    /// A stack of the choices still to try at each depth.
    choices: Vec<Choice>,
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

        let mut opponents = vec![0; problem.roles() * players];
        let mut pairs = Vec::with_capacity(opponents.len());
        let mut pair_places = vec![0; opponents.len() * players];
        let mut seats = [[Score::ZERO; 2]; 2 * MAX_ROLES];
        for role in 0..problem.roles() {
            let takers = (0..players).filter(|&player| wanted(problem.casting(player, role).score));
            let takers: u64 = takers.map(|player| 1 << player).sum();
            for player in bits(takers) {
                seats[player] = [0, 1].map(|team| seat(player, Place::new(team, role)));
            }
            for low in bits(takers) {
                for high in bits(takers & u64::MAX << (low + 1)) {
                    let (ours, theirs) = (problem.casting(low, role), problem.casting(high, role));
                    let lead = ours.strength - theirs.strength;
                    let either_way =
                        problem.lane_score(role, lead.abs(), (ours.points - theirs.points).abs())
                            + Score::BROKEN * (ties[low].partners >> high & 1) as i64;
                    let lane = |blue: usize, red: usize, lead: i64| {
                        let score = either_way + seats[blue][0] + seats[red][1];
                        (Some(red) != anchor && wanted(score)).then_some(Lane { lead, score })
                    };
                    let lanes = [lane(low, high, lead), lane(high, low, -lead)];
                    let outlooks = lanes.iter().flatten().map(|&lane| Outlook::of(lane, problem.grain));
                    let Some(outlook) = outlooks.reduce(Outlook::or_better) else { continue };
                    opponents[role * players + low] |= 1 << high;
                    pair_places[(role * players + low) * players + high] = pairs.len() as u16;
                    pairs.push(Pair { players: [low as u8, high as u8], lanes, outlook });
                }
            }
        }
        let (mut stage_places, mut stages) = (vec![UNKNOWN; 1 << players], Vec::with_capacity(USUAL_ROOM));
        stage_places[0] = 0;
        stages.push(Stage { outlook: Outlook::default(), steps: 0..0 });
        let is_a_crowd = |spread: &&Spread| spread.price == Score::BROKEN && spread.members.len() > 2;
        Self {
            problem,
            opponents,
            pairs,
            pair_places,
            crowds: problem.spreads.iter().filter(is_a_crowd).map(|spread| mask(&spread.members)).collect(),
            ties,
            stage_places,
            stages,
            steps: Vec::with_capacity(2 * USUAL_ROOM),
            seating: Default::default(),
            choices: Vec::with_capacity(USUAL_ROOM),
        }
    }

    /// The role that is filled when these players are left.
    fn next_role(&self, left: u64) -> usize {
        self.problem.roles() - left.count_ones() as usize / 2
    }

    /// The place of the stage of the players `left`, which is worked out once for each set.
    #[inline]
    fn stage(&mut self, left: u64) -> u16 {
        if self.stage_places[left as usize] == UNKNOWN {
            self.stage_places[left as usize] = self.work_out(left);
        }
        self.stage_places[left as usize]
    }

    fn work_out(&mut self, left: u64) -> u16 {
        let (players, mut steps) = (self.problem.players(), SmallVec::<[Step; 32]>::new());
        let first = self.next_role(left) * players;
        for low in bits(left) {
            for high in bits(left & self.opponents[first + low]) {
                let stage = self.stage(left ^ (1 << low | 1 << high));
                if stage != HOPELESS {
                    steps.push(Step { pair: self.pair_places[(first + low) * players + high], stage });
                }
            }
        }
        let outlook_of = |step: &Step| {
            self.stages[usize::from(step.stage)].outlook.after(self.pairs[usize::from(step.pair)].outlook)
        };
        let Some(outlook) = steps.iter().map(outlook_of).reduce(Outlook::or_better) else { return HOPELESS };
        let start = self.steps.len();
        self.steps.extend_from_slice(&steps);
        self.stages.push(Stage { outlook, steps: start..self.steps.len() });
        self.stages.len() as u16 - 1
    }

    fn fill(&mut self, so_far: Partial, podium: &mut Podium<'_>, meter: &mut Meter<'_>) -> ControlFlow<()> {
        meter.step()?;
        if so_far.left == 0 {
            podium.offer(&self.seating[..self.problem.players()]);
            return ControlFlow::Continue(());
        }
        let role = self.next_role(so_far.left);
        let first_choice = self.choices.len();
        for &step in &self.steps[self.stages[usize::from(so_far.stage)].steps.clone()] {
            let pair = &self.pairs[usize::from(step.pair)];
            for (side, lane) in pair.lanes.iter().enumerate() {
                let Some(lane) = lane else { continue };
                let sides = [pair.players[side], pair.players[1 - side]].map(usize::from);
                let (bound, next) = self.extend(so_far, sides, lane, step.stage);
                if podium.admits(bound) {
                    let order = u16::from_be_bytes([2 * pair.players[0] + side as u8, pair.players[1]]);
                    self.choices.push(Choice { bound, order, next });
                }
            }
        }
        self.choices[first_choice..].sort_unstable_by_key(|choice| (choice.bound, choice.order));
        for index in first_choice..self.choices.len() {
            let Choice { bound, next, .. } = self.choices[index];
            if !podium.admits(bound) {
                break;
            }
            for player in bits(so_far.left ^ next.left) {
                self.seating[player] = Place::new(usize::from(next.blue >> player & 1 == 0), role);
            }
            self.fill(next, podium, meter)?;
        }
        self.choices.truncate(first_choice);
        ControlFlow::Continue(())
    }

    /// Adds a lane, and bounds the score of every seating that starts so.
    #[inline]
    fn extend(
        &self,
        so_far: Partial,
        [on_blue, on_red]: [usize; 2],
        lane: &Lane,
        stage: u16,
    ) -> (Score, Partial) {
        let left = so_far.left ^ (1 << on_blue | 1 << on_red);
        let rest = &self.stages[usize::from(stage)].outlook;
        let (blue, red) = (so_far.blue, !so_far.left & !so_far.blue);
        let (ours, theirs) = (self.ties[on_blue], self.ties[on_red]);
        let [on_our_side, on_theirs] =
            [ours.partners & red | ours.rivals & blue, theirs.partners & blue | theirs.rivals & red];
        let broken = (on_our_side << 32 | on_theirs).count_ones();
        let score = so_far.score + lane.score + Score::BROKEN * i64::from(broken);
        let next = Partial { left, stage, blue: blue | 1 << on_blue, lead: so_far.lead + lane.lead, score };
        let lead = Score::cost(next.lead * self.problem.grain);
        let mut bound =
            score + rest.alone.at_least(rest.with_blue_lead + lead).at_least(rest.with_red_lead - lead);
        for wish in &self.problem.wishes {
            bound += wish.price_between(next.blue, red | 1 << on_red);
        }
        for &crowd in &self.crowds {
            // One in each team is free, unless the others leave a team without any.
            let has_room = |team: u64| crowd & (team | left) != 0;
            let free = u32::from(has_room(next.blue)) + u32::from(has_room(red | 1 << on_red));
            bound += Score::BROKEN * i64::from(crowd.count_ones() - free);
        }
        (bound, next)
    }
}

/// The constraints between two players.
fn ties(problem: &Problem) -> [Ties; 2 * MAX_ROLES] {
    let mut ties = [Ties::default(); 2 * MAX_ROLES];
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
