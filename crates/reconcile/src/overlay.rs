//! A report laid over a known game: who sits where they were known to, and what differs.

use std::cmp::Reverse;
use std::collections::HashMap;

use evenmatch_league::{Game, Performance, PlayerId, Seat, Source};
use itertools::Itertools;

use crate::{Resemblance, Strangers};

/// More changes than this in one team are paired in their order, without comparing names.
const MOST_COMPARED: usize = 16;
/// Fewer lines than this may agree, or disagree, by chance.
const TELLING_LINES: usize = 3;
/// The last digit of `12.3k`.
const ROUGH_STEP: u32 = 100;

/// How a report compares with a known game.
#[derive(Clone, Debug, Default)]
pub struct Overlay {
    /// For each of the report's teams, the known team that it is.
    pub sides: Vec<Option<usize>>,
    /// Those who are in another team.
    pub moved: Vec<PlayerId>,
    /// Those who are in only one of the two.
    pub exchanges: Vec<Exchange>,
    /// Whether the teams finished in another order.
    pub other_result: bool,
    /// Whether both have scores, and those differ.
    pub other_scores: bool,
    /// Those whose roles differ.
    pub other_roles: Vec<PlayerId>,
    /// Those whose lines of the scoreboard differ.
    pub other_lines: Vec<PlayerId>,
    /// How many players have kills, deaths and assists in both.
    lines_compared: usize,
    /// How many differ in those, or in their champion. Sources count the other figures in their own ways.
    lines_unlike: usize,
    /// How many are in the same team in both.
    kept: usize,
    /// Of whichever has more.
    seats: usize,
}

/// A seat that the two give to different people, or that one of them lacks.
#[derive(Clone, Copy, Debug)]
pub struct Exchange {
    /// Whom the league has.
    pub known: Option<PlayerId>,
    /// Whom the report has.
    pub reported: Option<PlayerId>,
    /// How well those could be one person.
    pub resemblance: Resemblance,
    /// Whether anything but their order pairs the two: a name, a line, a role, or that nobody else is left.
    pub has_reason: bool,
}

impl Overlay {
    /// With the teams matched up in the way that agrees best. `has_result` is false for an awaited game.
    pub fn of(report: &Game, known: &Game, has_result: bool, strangers: &dyn Strangers) -> Self {
        let lay = |sides| Self::with_sides(report, known, sides, has_result, strangers);
        if report.teams.len() != 2 || known.teams.len() != 2 {
            return lay(sides_by_players(report, known));
        }
        let straight = lay(vec![Some(0), Some(1)]);
        if straight.kept == straight.seats {
            return straight;
        }
        let swapped = lay(vec![Some(1), Some(0)]);
        let fit = |overlay: &Self| {
            (
                overlay.agreeing(Resemblance::Likely),
                overlay.agreeing(Resemblance::Plausible),
                !overlay.other_result,
            )
        };
        if fit(&swapped) > fit(&straight) { swapped } else { straight }
    }

    /// With two teams the other way round, if no name speaks against that.
    pub fn mirrored(&self, report: &Game, known: &Game, strangers: &dyn Strangers) -> Option<Self> {
        let is_open = self.sides.len() == 2 && self.agreeing(Resemblance::Likely) == 0;
        let sides = self.sides.iter().copied().rev().collect();
        is_open.then(|| Self::with_sides(report, known, sides, false, strangers))
    }

    /// Whether the same players are in the same teams.
    pub fn has_same_teams(&self) -> bool {
        self.kept == self.seats
    }

    /// Whether two teams sat on the other sides.
    pub fn is_swapped(&self) -> bool {
        self.sides == [Some(1), Some(0)]
    }

    /// Whether more than two seats in three agree. Ten players who are shuffled anew mostly keep six.
    pub(crate) fn is_alike(&self) -> bool {
        3 * self.agreeing(Resemblance::Plausible) > 2 * self.seats
    }

    pub(crate) fn is_half_alike(&self) -> bool {
        2 * self.agreeing(Resemblance::Plausible) >= self.seats
    }

    /// Whether half of the seats agree, and the teams would be the same if each stranger were the player whose seat they have.
    pub(crate) fn differs_only_in_names(&self) -> bool {
        self.is_half_alike() && self.has_only_strangers()
    }

    /// Whether every seat that differs has a stranger, however many those are.
    pub(crate) fn has_only_strangers(&self) -> bool {
        self.agreeing(Resemblance::Slight) == self.seats
    }

    /// Whether fewer than half of the seats are known by name, so that the rest are guesses from their places.
    pub fn rests_on_guesses(&self) -> bool {
        2 * self.agreeing(Resemblance::Likely) < self.seats
    }

    pub(crate) fn has_same_outcome(&self) -> bool {
        self.has_same_teams() && !self.other_result
    }

    pub(crate) fn has_same_details(&self) -> bool {
        !self.other_scores && self.other_lines.is_empty()
    }

    /// Whether most of the scoreboard differs, which no slip explains.
    pub(crate) fn has_other_scoreboard(&self) -> bool {
        self.lines_compared >= TELLING_LINES && 2 * self.lines_unlike > self.lines_compared
    }

    /// How many seats do not agree, with strangers taken for whom they may be.
    pub(crate) fn seats_off(&self) -> usize {
        self.seats - self.agreeing(Resemblance::Plausible)
    }

    fn agreeing(&self, least: Resemblance) -> usize {
        self.kept + self.exchanges.iter().filter(|exchange| exchange.resemblance >= least).count()
    }

    fn with_sides(
        report: &Game,
        known: &Game,
        sides: Vec<Option<usize>>,
        has_result: bool,
        strangers: &dyn Strangers,
    ) -> Self {
        let mut unmet = places(known);
        let mut overlay = Self { seats: unmet.len().max(report.seats().count()), ..Self::default() };
        let mut newcomers = Vec::new();
        for (team, &side) in report.teams.iter().zip(&sides) {
            for seat in &team.seats {
                match unmet.remove(&seat.player) {
                    Some((own, before)) if Some(own) == side => overlay.keep(seat, before, report.source),
                    Some(_) => overlay.moved.push(seat.player),
                    None => newcomers.push((side, seat)),
                }
            }
        }
        let mut absent = known.seats().filter_map(|seat| unmet.remove(&seat.player)).collect_vec();
        for side in 0..known.teams.len() {
            overlay.exchange_within(side, &mut newcomers, &mut absent, strangers);
        }
        let rest = absent
            .iter()
            .map(|(_, seat)| seat.player)
            .zip_longest(newcomers.iter().map(|(_, seat)| seat.player));
        overlay.exchanges.extend(rest.map(|pair| {
            let (known, reported) = pair.left_and_right();
            let resemblance =
                reported.zip(known).map(|(reported, known)| strangers.resemblance(reported, known));
            // Across teams a name is a guess at most.
            Exchange {
                known,
                reported,
                resemblance: resemblance.unwrap_or(Resemblance::None).min(Resemblance::Slight),
                has_reason: false,
            }
        }));

        let teams =
            report.teams.iter().zip(&sides).filter_map(|(team, side)| Some((team, &known.teams[(*side)?])));
        let teams = teams.sorted_by_key(|(team, before)| (team.rank, before.rank)).collect_vec();
        overlay.other_scores = teams.iter().any(|(team, before)| differ(team.score, before.score));
        overlay.other_result = has_result
            && teams
                .iter()
                .tuple_windows()
                .any(|(one, next)| one.0.rank.cmp(&next.0.rank) != one.1.rank.cmp(&next.1.rank));
        Self { sides, ..overlay }
    }

    fn keep(&mut self, seat: &Seat, before: &Seat, source: Source) {
        self.kept += 1;
        if differ(seat.role.as_ref(), before.role.as_ref()) {
            self.other_roles.push(seat.player);
        }
        self.lines_compared += usize::from(kda(seat).and(kda(before)).is_some());
        let Some((line, before)) = seat.performance.as_ref().zip(before.performance.as_ref()) else { return };
        let is_unlike = plays_differ(line, before);
        self.lines_unlike += usize::from(is_unlike);
        let (rough, exact) = if source == Source::Riot { (before, line) } else { (line, before) };
        if is_unlike || figures_differ(rough, exact) {
            self.other_lines.push(seat.player);
        }
    }

    /// Pairs one team's newcomers with its absent players: by name, then by scoreboard line, then by role.
    fn exchange_within(
        &mut self,
        side: usize,
        newcomers: &mut Vec<(Option<usize>, &Seat)>,
        absent: &mut Vec<(usize, &Seat)>,
        strangers: &dyn Strangers,
    ) {
        let here = newcomers.iter().filter(|(own, _)| *own == Some(side)).take(MOST_COMPARED);
        let gone = absent.iter().filter(|(own, _)| *own == side).take(MOST_COMPARED);
        let pairs = here.cartesian_product(gone).map(|(&(_, seat), &(_, before))| {
            let resemblance = strangers.resemblance(seat.player, before.player);
            let same_line = kda(seat).is_some() && kda(seat) == kda(before);
            let same_role = seat.role.is_some() && seat.role == before.role;
            (
                (resemblance == Resemblance::Likely, same_line, same_role, resemblance),
                seat.player,
                before.player,
            )
        });
        let mut unexplained = Vec::new();
        for ((same_name, same_line, same_role, resemblance), reported, known) in
            pairs.sorted_by_key(|(evidence, ..)| Reverse(*evidence))
        {
            let here = newcomers.iter().position(|(_, seat)| seat.player == reported);
            let gone = absent.iter().position(|(_, seat)| seat.player == known);
            if let Some((here, gone)) = here.zip(gone) {
                newcomers.remove(here);
                absent.remove(gone);
                let has_reason = same_name || same_line || same_role;
                unexplained.extend((!has_reason).then_some(self.exchanges.len()));
                self.exchanges.push(Exchange {
                    known: Some(known),
                    reported: Some(reported),
                    resemblance,
                    has_reason,
                });
            }
        }
        if let [only] = unexplained[..] {
            self.exchanges[only].has_reason = true;
        }
    }
}

/// Each player's team and seat.
fn places(game: &Game) -> HashMap<PlayerId, (usize, &Seat)> {
    let teams = game.teams.iter().enumerate();
    teams.flat_map(|(side, team)| team.seats.iter().map(move |seat| (seat.player, (side, seat)))).collect()
}

/// Each team is the known one that has most of its players. Those left over are paired by their places.
fn sides_by_players(report: &Game, known: &Game) -> Vec<Option<usize>> {
    let places = places(known);
    let mut is_free = vec![true; known.teams.len()];
    let mut sides = Vec::new();
    for team in &report.teams {
        let shared = team.seats.iter().filter_map(|seat| Some(places.get(&seat.player)?.0));
        let counts = shared.filter(|&side| is_free[side]).counts();
        let side =
            counts.into_iter().max_by_key(|&(side, count)| (count, Reverse(side))).map(|(side, _)| side);
        if let Some(side) = side {
            is_free[side] = false;
        }
        sides.push(side);
    }
    let free = is_free.iter().positions(|&is_free| is_free).sorted_by_key(|&side| known.teams[side].rank);
    let unpaired = sides.iter().positions(Option::is_none).sorted_by_key(|&side| report.teams[side].rank);
    for (team, side) in unpaired.zip(free) {
        sides[team] = Some(side);
    }
    sides
}

/// What only one of the two knows is no difference.
fn differ<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
    one.zip(other).is_some_and(|(one, other)| one != other)
}

fn plays_differ(one: &Performance, other: &Performance) -> bool {
    let counts = |line: &Performance| [line.kills, line.deaths, line.assists];
    differ(one.champion.as_ref(), other.champion.as_ref())
        || counts(one).into_iter().zip(counts(other)).any(|(one, other)| differ(one, other))
}

/// A sheet's `12.3k` is a replay's 12,345.
fn figures_differ(rough: &Performance, exact: &Performance) -> bool {
    let is_rounding = |rough: u32, exact: u32| {
        rough >= 10 * ROUGH_STEP && rough.is_multiple_of(ROUGH_STEP) && rough.abs_diff(exact) < ROUGH_STEP
    };
    let amounts = [rough.gold.zip(exact.gold), rough.damage.zip(exact.damage)];
    amounts.into_iter().flatten().any(|(rough, exact)| rough != exact && !is_rounding(rough, exact))
        || differ(rough.cs, exact.cs)
        || differ(rough.vision, exact.vision)
        || rough.stats.iter().any(|(name, value)| differ(Some(value), exact.stats.get(name)))
}

fn kda(seat: &Seat) -> Option<[u32; 3]> {
    let line = seat.performance.as_ref()?;
    Some([line.kills?, line.deaths?, line.assists?])
}

/// Every line of kills, deaths and assists, if the game has them all and they are varied enough to know it by.
pub(crate) fn scoreboard(game: &Game) -> Option<Vec<[u32; 3]>> {
    let mut lines: Vec<_> = game.seats().map(kda).collect::<Option<_>>()?;
    lines.sort_unstable();
    (lines.iter().dedup().count() > TELLING_LINES).then_some(lines)
}
