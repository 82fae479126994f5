//! Balancing those who are here, with the strengths that the league has learned.
//!
//! The search holds no lock. So the arrivals are first tried out on a copy, and are applied for good
//! in the transaction that saves the teams, if the evening is then still what the search assumed.

use evenmatch_balance::{Attendance, Lobby, Outcome, Points, Rules};
use evenmatch_import::roster::{Entry, Level, Roster};
use evenmatch_league::{
    Event, Lobbies, Made, NextRound, Odds, PlayerId, Record, Seating, SeriesTerms, Settings, Strengths, Tier,
    Wish,
};
use evenmatch_ops::Document;
use evenmatch_ops::Host;
use evenmatch_ops::balance::{Search, Steering};
use evenmatch_ops::roster::RosterPlayer;
use evenmatch_words::{Action, Result, Text, problem, text};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::attendance::{ParsedArrivals, check_wishes};
use super::lobbies::{self, Found};
use super::series::checked_terms;
use super::{Arrivals, AttendanceChange, Offered, add_chances, on_offer, team_numbers};
use crate::people::Directory;
use crate::session::Session;
use crate::{Call, League, LeagueOperation, Privilege, SeatRequest, WORDS, blocking};

/// The evening keeps this many of the splits to choose from.
pub(super) const MAX_SPLITS_KEPT: usize = 50;

/// Makes tonight's next teams, after any change to who is here. A lobby without a valid split is no
/// problem: the outcome says why, and the list is kept.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct BalanceRequest {
    /// Who is here: the client's lobby chat, or a roster in any form. By default the same as before.
    #[schema(value_type = Option<String>)]
    pub roster: Option<Document>,
    /// Or else the same as rows.
    pub players: Option<Vec<RosterPlayer>>,
    /// Changes to who is here.
    pub attendance: Vec<AttendanceChange>,
    /// The games that get new teams. By default those that are decided or, if none is, those made last,
    /// unless one of them has begun.
    pub games: Option<Games>,
    /// Makes each game a series of at most this many, in which the teams change sides. By default 1, or as
    /// before for a game that is made again before it is decided.
    pub best_of: Option<u8>,
    /// Whether a champion can be played only once in each series, which is then by default a best of three.
    /// By default not, or as before for a game that is made again before it is decided.
    pub fearless: Option<bool>,
    /// How to share out the players among several games, for the rest of the evening. By default as before.
    pub lobbies: Option<Lobbies>,
    /// Teams to play, with the splits that are found as alternatives. By default the best of those.
    pub seating: Option<Vec<Vec<SeatRequest>>>,
    /// How to split the players. `teams` counts those of the games that stay open too, unless that would
    /// leave none for a new game. Wishes hold for the rest of the evening.
    #[serde(flatten)]
    pub steering: Steering,
}

/// Some of the games on offer.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Games {
    /// All of them.
    All,
    /// These, counted from 0.
    Only(Vec<usize>),
}

impl LeagueOperation for BalanceRequest {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = Offered;

    async fn run(self, league: League) -> Result<Offered> {
        let round = self.plan(&league).await?;
        let mut session = league.write().await?;
        let offered = round.save(&mut session).await?;
        session.commit().await?;
        Ok(offered)
    }
}

impl BalanceRequest {
    /// Searches, without the lock.
    pub(crate) async fn plan(mut self, league: &League) -> Result<PlannedRound> {
        let (mut session, derived) = league.read_derived().await?;
        let arrivals = self.take_arrivals().knowing(&session.people).parse(session.settings()).await?;
        let mut evening = session.evening().await?;
        arrivals.apply(&mut session.people, &mut evening)?;
        let records = session.db.matches(&evening.games()).await?;
        let basis = Basis { evening, settings: session.settings().clone() };
        let (plan, search) =
            Plan::new(self, basis, &session.people, &derived.strengths, &records, &league.call.host)?;
        drop(session);
        PlannedRound::search(plan, search, arrivals).await
    }

    /// Whether it is surely done too soon to need a turn of its own, with so many here before it.
    pub fn is_quick(&self, here: usize) -> bool {
        let arrivals = self.attendance.iter().map(|change| match change {
            AttendanceChange::Set(players) | AttendanceChange::Add(players) => players.len(),
            AttendanceChange::Join { .. } | AttendanceChange::Late { .. } => 1,
            _ => 0,
        });
        let most = here + arrivals.sum::<usize>() + self.players.as_ref().map_or(0, Vec::len);
        self.roster.is_none() && Search::is_quick(most, &self.steering)
    }

    fn take_arrivals(&mut self) -> Arrivals {
        Arrivals {
            roster: self.roster.take(),
            players: self.players.take(),
            attendance: std::mem::take(&mut self.attendance),
            ..Arrivals::default()
        }
    }

    fn next_round(&self, evening: &Event) -> Result<NextRound> {
        let count = evening.tables().len();
        let tables = match &self.games {
            None => None,
            Some(Games::All) => Some((0..count).collect()),
            Some(Games::Only(tables)) if tables.iter().all(|&table| table < count) => Some(tables.clone()),
            Some(Games::Only(_)) => return Err(problem!(NoSuchGame, count)),
        };
        Ok(evening.next_round(tables.as_deref()))
    }
}

/// What a search was made from, which must still hold when its teams are saved.
struct Basis {
    evening: Event,
    settings: Settings,
}

/// All that goes with a search.
struct Plan {
    request: BalanceRequest,
    basis: Basis,
    next: NextRound,
    /// Everyone who is here, those in a game that stays open included.
    lobby: Lobby,
    ids: Vec<PlayerId>,
    odds: Odds,
    terms: SeriesTerms,
    /// Those of the request, which the evening keeps.
    new_wishes: Vec<Wish>,
    is_to_be_tiered: bool,
}

impl Plan {
    fn new(
        request: BalanceRequest,
        mut basis: Basis,
        people: &Directory,
        strengths: &Strengths,
        records: &[Record],
        host: &Host,
    ) -> Result<(Self, Search)> {
        basis.evening.lobbies = request.lobbies.unwrap_or(basis.evening.lobbies);
        let evening = &basis.evening;
        if evening.arrived().next().is_none() {
            return Err(problem!(NobodyHere));
        }
        let terms = checked_terms(request.best_of, request.fearless)?;
        let yardstick = people.yardstick(&basis.settings);
        let (present, ids) = evening.lobby(&yardstick, strengths);
        let known_wishes = present.wishes.len();
        let mut search = search_of(present, &ids, people, &request.steering, host)?;
        let new_wishes =
            search.lobby.wishes[known_wishes..].iter().map(|wish| Wish::of(wish, &ids)).collect_vec();
        search.lobby.wishes = with_wishes(evening.clone(), &new_wishes)?.wishes_among(&ids);
        let lobby = search.lobby.clone();

        let next = request.next_round(evening)?;
        next.narrow(&mut search.lobby, &ids);
        if next.has_nothing_to_make(&people.rules, &search.lobby, &search.options) {
            return Err(problem!(GamesInPlay).with(Action::IncludeGames.among(["all"])));
        }
        let game = |number| records.iter().find(|record| record.number == number).map(|record| &record.game);
        search.options.earlier = evening.earlier(&next, request.steering.next_game, &yardstick, game);
        let open = 2 * next.held_tables().len();
        search.options.teams = match request.steering.teams {
            Some(teams) if teams >= open + 2 => Some(teams - open),
            Some(teams) => Some(teams),
            None => NextRound::whole_games(&people.rules, &search.lobby, &search.options),
        };
        let team_size = search.options.team_size.or(people.rules.team_size());
        let lobby_note = lobbies::prepare(evening, &next, &lobby, &ids, &mut search, team_size);
        search.notes.extend(lobby_note);
        let is_to_be_tiered = lobbies::is_to_be_tiered(evening, &next, request.steering.next_game);
        if request.games.is_none() {
            search.notes.extend(games_that_stay(evening, &next));
        }
        search.notes.extend(series_cut_short(evening, &next));
        search.notes.extend(seated_in_vain(&next, &lobby, &ids, people));
        let odds = strengths.odds(&yardstick);
        Ok((Self { request, basis, next, lobby, ids, odds, terms, new_wishes, is_to_be_tiered }, search))
    }
}

fn with_wishes(mut evening: Event, wishes: &[Wish]) -> Result<Event> {
    for wish in wishes {
        evening.add_wish(wish.clone());
    }
    check_wishes(&evening)?;
    Ok(evening)
}

fn games_that_stay(evening: &Event, next: &NextRound) -> Vec<Text> {
    let fixtures = evening.tables();
    let open = next.held_tables().into_iter().filter(|&table| !fixtures[table].is_decided());
    let note = |[blue, red]: [usize; 2]| {
        text!(WORDS, "game-stays", blue, red).remedy(Action::IncludeGames.among(["all"]))
    };
    open.map(team_numbers).map(note).collect()
}

fn series_cut_short(evening: &Event, next: &NextRound) -> Vec<Text> {
    let begun = next.given_up(evening).filter(|fixture| !fixture.games.is_empty());
    begun.map(|series| text!(WORDS, "series-cut-short", score = series.wins().iter().join("-"))).collect()
}

/// Names those in a game that stays who have left, or were asked to sit out.
fn seated_in_vain(next: &NextRound, lobby: &Lobby, ids: &[PlayerId], people: &Directory) -> Option<Text> {
    let cannot_play = |id: &PlayerId| {
        let index = ids.iter().position(|here| here == id);
        index.is_none_or(|index| lobby.players[index].attendance == Attendance::MustSit)
    };
    let names = next.held_players().into_iter().filter(cannot_play).map(|id| people.name(id));
    let names = names.filter(|name| !name.is_empty()).join(", ");
    (!names.is_empty()).then(|| text!(WORDS, "still-seated", names).remedy(Action::Substitute))
}

/// A search of those who are here, in which each reads as their tier plus what the league has learned.
pub(crate) fn search_of(
    present: Lobby,
    ids: &[PlayerId],
    people: &Directory,
    steering: &Steering,
    host: &Host,
) -> Result<Search> {
    let tier = |&id: &PlayerId| people.roster().get(id)?.tier.as_ref();
    let entries = present
        .players
        .iter()
        .zip(ids)
        .map(|(player, id)| entry(player, tier(id), &people.rules))
        .collect_vec();
    let levels = entries.iter().map(|entry| entry.level).collect_vec();
    let mut roster = Roster::new(entries);
    roster.parties = present.parties;
    roster.apart = present.apart;
    roster.wishes = present.wishes;
    let mut search = Search::new(people.rules.clone(), roster, steering, host)?;
    search.is_a_leagues = true;
    for (index, player) in search.lobby.players.iter_mut().enumerate() {
        // A tier that was given for this game is no guess.
        player.unranked =
            present.players[index].unranked && search.roster.entries[index].level == levels[index];
    }
    let guessed =
        search.lobby.players.iter().filter(|player| player.unranked).map(|player| &player.name).join(", ");
    if !guessed.is_empty() {
        search.notes.push(text!(WORDS, "no-tier-yet", names = guessed));
    }
    Ok(search)
}

fn entry(player: &evenmatch_balance::Player, tier: Option<&Tier>, rules: &Rules) -> Entry {
    let ranked =
        tier.and_then(|tier| Some(Level { points: tier.points(rules)?, rank: Some(tier.rank(rules)?) }));
    let level = ranked.unwrap_or(Level { points: player.points, rank: None });
    let adjustment = player.points - level.points;
    let on_role = |points: Points| Level { points: points - adjustment, ..level };
    Entry {
        line: 0,
        name: player.name.clone(),
        level: Some(level),
        role_levels: player.role_points.iter().map(|(&role, &points)| (role, on_role(points))).collect(),
        main_roles: player.main_roles.clone(),
        other_roles: player.other_roles.clone(),
        pinned_role: player.pinned_role,
        locked: player.locked,
        pinned_team: player.pinned_team,
        adjustment,
        attendance: player.attendance,
        captain: false,
    }
}

/// A round whose search is done, and of which nothing has been saved.
pub(crate) struct PlannedRound {
    arrivals: ParsedArrivals,
    plan: Plan,
    found: Found,
}

impl PlannedRound {
    /// The first round of a league that is about to be created with these settings.
    pub(crate) async fn first(mut request: BalanceRequest, settings: &Settings, call: &Call) -> Result<Self> {
        let arrivals = request.take_arrivals().parse(settings).await?;
        let mut people =
            Directory::new(evenmatch_league::Roster::default(), arrivals.rules.clone(), call.now);
        let mut evening = Event::default();
        arrivals.apply(&mut people, &mut evening)?;
        let basis = Basis { evening, settings: settings.clone() };
        let (plan, search) = Plan::new(request, basis, &people, &Strengths::default(), &[], &call.host)?;
        Self::search(plan, search, arrivals).await
    }

    async fn search(plan: Plan, search: Search, arrivals: ParsedArrivals) -> Result<Self> {
        let is_to_be_tiered = plan.is_to_be_tiered;
        Ok(Self { found: blocking(move || lobbies::run(search, is_to_be_tiered)).await?, plan, arrivals })
    }

    /// Applies the arrivals, and puts the splits on offer.
    pub(crate) async fn save(self, session: &mut Session) -> Result<Offered> {
        let Self { arrivals, plan, found: Found { mut teams, tiered } } = self;
        if *session.settings() != plan.basis.settings {
            return Err(problem!(ChangedMeanwhile));
        }
        let mut evening = session.evening().await?;
        session.remember(&arrivals.recall).await?;
        let arrival_notes = arrivals.apply(&mut session.people, &mut evening)?.notes;
        let next = plan.request.next_round(&evening)?;
        let holds_games = !next.held_tables().is_empty() || !plan.next.held_tables().is_empty();
        evening.lobbies = plan.request.lobbies.unwrap_or(evening.lobbies);
        let assumed = &plan.basis.evening;
        if evening.entrants != assumed.entrants
            || evening.parties != assumed.parties
            || evening.apart != assumed.apart
            || evening.wishes != assumed.wishes
            || evening.lobbies != assumed.lobbies
            || evening.games() != assumed.games()
            || (holds_games && next != plan.next)
        {
            return Err(problem!(ChangedMeanwhile));
        }

        let mut evening = with_wishes(evening, &plan.new_wishes)?;
        let mut notes = [arrival_notes, std::mem::take(&mut teams.notes)].concat();
        let mut chances = Vec::new();
        if let Outcome::Balanced(solution) = &mut teams.outcome {
            evening.start_round(
                &next,
                &Made {
                    rules: &teams.rules,
                    lobby: &plan.lobby,
                    ids: &plan.ids,
                    splits: &solution.splits[..solution.splits.len().min(MAX_SPLITS_KEPT)],
                    seed: teams.seed,
                    optimal: solution.optimal,
                    odds: plan.odds,
                    terms: plan.terms,
                    tiered,
                    lean: plan.request.steering.lean,
                    next_game: plan.request.steering.next_game,
                },
            );
            let board = session.board(&evening)?;
            if holds_games || tiered {
                solution.splits.clone_from(&board.splits);
                teams.lobby.clone_from(&board.lobby);
            }
            chances = add_chances(&mut teams, &board);
            if let Some(seating) = &plan.request.seating {
                session.prefer(seating, &mut evening)?;
                (teams, chances) = session.chosen_teams(&evening)?;
            }
        } else if !arrivals.is_empty() {
            notes.push(text!(WORDS, "attendance-saved"));
        }
        let remarks = teams.told(session.call.voice).remarks().into_iter().map(Text::Plain);
        let remarks = remarks.chain(teams.no_split().map(|problem| problem.text));
        let evening = session.finish_evening(evening, &remarks.chain(notes.clone()).collect_vec()).await?;
        teams.notes = notes;
        Ok(Offered { teams, chances, evening })
    }
}

impl Session {
    /// Chooses these teams: as the split that they are, or else as made by hand.
    fn prefer(&mut self, teams: &[Vec<SeatRequest>], evening: &mut Event) -> Result<()> {
        let seating = self.seating(teams, evening)?;
        let seats = |seating: &Seating| {
            seating.teams().map(|team| team.iter().cloned().sorted().collect_vec()).collect_vec()
        };
        match on_offer(evening, None)?.seatings.iter().position(|offered| seats(offered) == seats(&seating)) {
            Some(index) => evening.choose(index).map_err(|fault| self.refusal(fault)),
            None => self.seat_by_hand(seating, evening),
        }
    }
}
