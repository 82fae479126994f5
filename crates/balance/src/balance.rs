//! The way from a lobby to its outcome: shape, bench, search, explanation.

use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use smallvec::SmallVec;

use crate::budget::Allowance;
use crate::evening::MAX_EARLIER_GAMES;
use crate::problem::{Place, Problem};
use crate::search::{self, Found};
use crate::setup::Setup;
use crate::{
    Attendance, Conflict, Constraint, Fit, Listing, Lobby, LobbyError, MAX_GAMES_LISTED, MAX_PLAYERS,
    MAX_TOP, NextGame, NoSplit, Options, Outcome, PartyCost, PlayerId, Points, Rules, Solution, Split, bench,
};

/// After earlier games or with wishes, this share of the budget goes to the search that ignores them.
const BASELINE_SHARE: f64 = 0.3;

/// Splits a lobby into the fairest teams that its rules allow.
pub fn balance(rules: &Rules, lobby: &Lobby, options: &Options) -> Result<Outcome, LobbyError> {
    lobby.check(rules)?;
    check_options(options)?;
    let (teams, seats) = shape(rules, lobby, options)?;
    let playing = match bench::choose_players(rules, lobby, options, teams, seats) {
        Ok(playing) => playing,
        Err(conflict) => return Ok(Outcome::NoSplit(NoSplit { conflict, nearest: None })),
    };
    let mut setup = Setup::new(rules, lobby, teams, playing, options.seed);
    if options.split_best {
        setup.split_best();
    }
    Run { setup, options, allowance: options.budget.start() }.outcome()
}

fn check_options(options: &Options) -> Result<(), LobbyError> {
    if matches!(options.listing, Listing::Top(count) if !(1..=MAX_TOP).contains(&count)) {
        Err(LobbyError::BadTop { limit: MAX_TOP })
    } else if options.earlier.len() > MAX_EARLIER_GAMES {
        Err(LobbyError::TooManyEarlierGames { limit: MAX_EARLIER_GAMES })
    } else if options.earlier.is_empty() && options.next_game != NextGame::Fresh {
        Err(LobbyError::NoEarlierGame)
    } else {
        Ok(())
    }
}

/// How many teams there are, and how many seats in all.
fn shape(rules: &Rules, lobby: &Lobby, options: &Options) -> Result<(usize, usize), LobbyError> {
    let limit = MAX_PLAYERS / 2;
    if options.teams.is_some_and(|teams| !(2..=limit).contains(&teams))
        || options.team_size.is_some_and(|size| !(1..=limit).contains(&size))
    {
        return Err(LobbyError::BadShape { limit });
    }
    let size = options.team_size.or(rules.team_size());
    let (smallest, largest) = rules.team_sizes().into_inner();
    if size.is_some_and(|size| !rules.team_sizes().contains(&size)) {
        return Err(if smallest == largest {
            LobbyError::FixedTeamSize { team_size: largest }
        } else {
            LobbyError::SizeOutsideRoles { least: smallest, most: largest }
        });
    }
    let available = lobby.players.iter().filter(|player| player.attendance != Attendance::MustSit).count();
    let most = size.map_or(available, |size| available / size);
    let kept = options.earlier.last().filter(|_| options.next_game != NextGame::Fresh);
    let usual = kept.map_or(if size.is_some() { most } else { 2 }, |game| game.teams.len().min(most));
    let teams = options.teams.unwrap_or(usual.clamp(2, limit));
    for player in &lobby.players {
        if let Some(team) = player.pinned_team.filter(|&team| team >= teams) {
            return Err(LobbyError::NoSuchTeam { name: player.name.clone(), team, teams });
        }
    }
    Ok((teams, size.map_or(available.clamp(smallest * teams, largest * teams), |size| size * teams)))
}

struct Run<'a> {
    setup: Setup<'a>,
    options: &'a Options,
    allowance: Allowance,
}

impl Run<'_> {
    fn outcome(mut self) -> Result<Outcome, LobbyError> {
        let Options { listing, earlier, .. } = self.options;
        let wanted = if let Listing::Top(count) = *listing { count } else { 1 };
        let mut problem = self.setup.problem();
        let wishes = self.setup.wishes(earlier);
        let has_wishes = !wishes.is_empty();
        let is_steered = has_wishes || !earlier.is_empty();
        self.allowance.until = if is_steered { BASELINE_SHARE } else { 1.0 };
        let mut found = self.search(&problem, if is_steered { 1 } else { wanted }, None);
        self.allowance.until = 1.0;
        if found.seatings.is_empty() && !found.proved {
            found = self.search(&problem, wanted, None);
        }
        let Some(best) = found.seatings.first() else {
            return Ok(Outcome::NoSplit(self.no_split(&problem, found.proved)));
        };
        let baseline = self.split(&problem, best);
        let baseline_seating = best.clone();
        let lower_bound = Points(found.lower_bound);
        let party_costs =
            if found.proved { self.party_costs(problem.clone(), &baseline, best) } else { Vec::new() };

        if is_steered {
            problem.wishes = wishes;
            found = self.steered(&mut problem, wanted, best, &baseline);
        }
        if !problem.has_lanes {
            problem.prefers_like = true;
            found.seatings = search::settle_ties(&problem, found.seatings, wanted);
        }
        if *listing == Listing::All {
            found = search::list_all(&problem, &found.seatings[0], &self.allowance)
                .ok_or(LobbyError::TooManyGames { limit: MAX_GAMES_LISTED })?;
        }
        let baseline_cost = baseline.cost;
        // The baseline need not be measured again, unless steering has fixed the sides that it was free to deal.
        let first = (!is_steered && found.seatings[0] == baseline_seating).then_some(baseline);
        let others = found.seatings[usize::from(first.is_some())..].iter();
        let splits =
            first.into_iter().chain(others.map(|seating| self.split(&problem, seating))).collect_vec();
        let given_up = (splits[0].cost - baseline_cost).max(Points::ZERO);
        Ok(Outcome::Balanced(Solution {
            optimal: found.proved,
            lower_bound: lower_bound.min(splits[0].cost),
            party_costs,
            evening_cost: earlier.last().map(|_| given_up),
            wish_cost: (has_wishes && earlier.is_empty()).then_some(given_up),
            moved: self.moved(&problem, &found.seatings[0]),
            splits,
        }))
    }

    /// Searches again for the sake of the earlier games and the wishes. `best` is the seating of the
    /// `baseline`, which ignores both.
    fn steered(&mut self, problem: &mut Problem, wanted: usize, best: &[Place], baseline: &Split) -> Found {
        let Options { earlier, next_game, .. } = self.options;
        let fair_gap = baseline.fair_gap(self.setup.rules).max(baseline.gap);
        match (earlier.last(), *next_game) {
            (None, _) => {}
            (Some(_), NextGame::Fresh) => self.setup.freshen(problem, earlier),
            (Some(last), next) => self.setup.keep(problem, last, next, fair_gap),
        }
        let found = self.search(problem, wanted, Some(best));
        // Wishes add up, and grow over an evening. However much they weigh, they never buy an unfair game.
        let may_be_bought = !problem.wishes.is_empty() && *next_game == NextGame::Fresh;
        if !may_be_bought || self.split(problem, &found.seatings[0]).gap <= fair_gap {
            return found;
        }
        problem.limit_gap(fair_gap);
        self.search(problem, wanted, Some(best))
    }

    fn search(&mut self, problem: &Problem, wanted: usize, known: Option<&[Place]>) -> Found {
        search::best(problem, wanted, known, self.options.seed, &mut self.allowance)
    }

    fn no_split(&self, problem: &Problem, proved: bool) -> NoSplit {
        let nearest =
            search::nearest(problem, self.options.seed).map(|seating| self.split(problem, &seating));
        let conflict = if proved {
            Conflict::explain(&self.setup, problem, &self.allowance)
        } else {
            Conflict::NoneFound
        };
        NoSplit { conflict, nearest }
    }

    fn party_costs(&self, mut problem: Problem, best: &Split, seating: &[Place]) -> Vec<PartyCost> {
        let parties = self.setup.constraints.iter().filter(|it| matches!(it, Constraint::Party(_)));
        let cost_of = |party: &Constraint| {
            problem.partners.clear();
            for other in parties.clone().filter(|other| *other != party) {
                self.setup.impose(other, &mut problem);
            }
            let freed = search::proved_best(&problem, seating, &self.allowance)?;
            let free = (freed != seating).then(|| self.split(&problem, &freed));
            let free = free.as_ref().unwrap_or(best);
            let autofills = best.count(Fit::Autofill).saturating_sub(free.count(Fit::Autofill));
            let gap = best.gap - free.gap;
            Some(PartyCost { players: party.players().to_vec(), gap, cost: best.cost - free.cost, autofills })
        };
        parties.clone().map_while(cost_of).collect()
    }

    fn moved(&self, problem: &Problem, seating: &[Place]) -> Vec<PlayerId> {
        let players = self.setup.playing.iter().zip(&problem.leeways).zip(seating);
        let moved = players.filter(|((_, leeway), place)| leeway.home.is_some_and(|home| home != **place));
        moved.map(|((&id, _), _)| id).sorted().collect()
    }

    /// Names the players of a seating, and deals the sides that nothing has fixed.
    fn split(&self, problem: &Problem, seating: &[Place]) -> Split {
        let free: SmallVec<[_; 4]> = (0..problem.teams).filter(|&team| !problem.is_named(team)).collect();
        let mut dealt = free.clone();
        dealt.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(!self.options.seed));
        let mut teams: SmallVec<[_; 4]> =
            (0..problem.teams).map(|_| Vec::with_capacity(problem.team_size())).collect();
        for (&id, place) in self.setup.playing.iter().zip(seating) {
            let side = free.binary_search(&place.team()).map_or(place.team(), |index| dealt[index]);
            teams[side].push((id, self.setup.role(place.role())));
        }
        Split::measure(self.setup.rules, self.setup.lobby, &teams, &self.setup.constraints)
    }
}
