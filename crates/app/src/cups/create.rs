//! Beginning a draft, an auction or a cup.

use evenmatch_balance::{Attendance, Points};
use evenmatch_league::cup::{
    Cup, CupEntrant, CupTeam, Field, Forming, MAX_TEAMS, PickOrder, Price, choose_captains,
};
use evenmatch_league::{Event, PlayerId, Seating, Strengths, TeamId};
use evenmatch_ops::Document;
use evenmatch_ops::balance::{Search, Steering};
use evenmatch_ops::draft::{Shape, check_headcount, check_team_count, drop_spare_reserves};
use evenmatch_ops::names::role_id;
use evenmatch_words::{Result, Text, problem, text};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::cap::{optional_name, read_table};
use super::open::amount;
use super::{CupView, MAX_CUPS, TeamRequest, WORDS};
use crate::evening::{ParsedArrivals, search_of};
use crate::refusal::refusal;
use crate::session::Session;
use crate::{Arrivals, AttendanceChange, League, LeagueOperation, Privilege, Who, blocking};

/// What Korean auctions give each captain.
const USUAL_BUDGET: i16 = 1000;
/// A budget is about so many steps by default, as with bids of 5 out of 1,000...
const USUAL_STEPS: f64 = 200.0;
/// ...and never more than so many, which bounds the bids on one player.
const MOST_STEPS: f64 = 10_000.0;

/// How teams come about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FormingKind {
    /// The balancer makes them.
    #[default]
    Balanced,
    /// The organiser enters them.
    ByHand,
    /// Captains pick in turn.
    Draft,
    /// Captains bid.
    Auction,
}

impl From<Forming> for FormingKind {
    fn from(forming: Forming) -> Self {
        match forming {
            Forming::Balanced => Self::Balanced,
            Forming::ByHand => Self::ByHand,
            Forming::Draft(_) => Self::Draft,
            Forming::Auction { .. } => Self::Auction,
        }
    }
}

/// Begins a draft or an auction, or makes a cup's teams at once. The bracket is drawn later.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct NewCup {
    /// What to call it.
    pub name: String,
    /// How its teams come about.
    pub forming: FormingKind,
    /// Who takes part: a roster in any form, whose tiers and roles are saved. By default tonight's list.
    #[schema(value_type = Option<String>)]
    pub roster: Option<Document>,
    /// Or else these players of the league.
    pub players: Option<Vec<Who>>,
    /// How many teams. By default one for each captain, or else two for a draft and otherwise as many as can be filled.
    pub teams: Option<usize>,
    /// Players in a team, where the game leaves that open. By default everybody plays.
    pub team_size: Option<usize>,
    /// In the order in which they pick. By default those whom the roster marks. Any that are lacking are proposed.
    pub captains: Vec<Who>,
    /// For a draft: the order of picks. By default a snake.
    pub order: Option<PickOrder>,
    /// For an auction: what a team has before its captain's price is taken off. By default 1,000 or, with a
    /// table, what a team is worth on average.
    pub budget: Option<f64>,
    /// For an auction: the lowest bid, and the least raise. By default about a two-hundredth of the budget.
    pub step: Option<f64>,
    /// For an auction or a cap: a table of prices by tier, and perhaps by role. By default prices come from strength.
    #[schema(value_type = Option<String>)]
    pub prices: Option<Document>,
    /// The teams, if they are made by hand.
    pub own_teams: Vec<TeamRequest>,
    /// For teams made by hand: the most that one may be worth.
    pub cap: Option<f64>,
    /// For teams made by hand: whether an unknown name is a new player, rather than a slip.
    pub create_players: bool,
    /// Draws the lots and breaks ties. By default it is random, and the answer has it.
    pub seed: Option<u64>,
}

/// Who takes part, and in what shape.
struct Turnout {
    list: Event,
    captains: Vec<PlayerId>,
    teams: usize,
    seats: usize,
}

impl LeagueOperation for NewCup {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = CupView;

    async fn run(self, league: League) -> Result<CupView> {
        let (session, cup, notes) = self.begin(league).await?;
        session.commit_cup(cup, notes).await
    }
}

impl NewCup {
    /// The cup, which is not saved yet, with the session that has the lock and with what was assumed.
    pub(crate) async fn begin(mut self, league: League) -> Result<(Session, Cup, Vec<Text>)> {
        self.check_fields()?;
        let attendance = Vec::from_iter(self.players.take().map(AttendanceChange::Set));
        let arrivals = Arrivals { roster: self.roster.take(), attendance, ..Arrivals::default() };
        let arrivals = arrivals.parse_for(&league).await?;
        let mut cup = Cup {
            name: optional_name(&self.name)?,
            created_at: league.call.now,
            seed: league.call.host.seed(self.seed),
            price_table: read_table(self.prices.take(), arrivals.rules.clone()).await?,
            cap: self.cap.map(amount).transpose()?,
            ..Cup::default()
        };
        let searched = match self.forming {
            FormingKind::Balanced => Some(self.balance(&league, &arrivals, cup.seed).await?),
            _ => None,
        };

        let mut session = league.write().await?;
        session.check_rules(&arrivals.rules)?;
        if session.db.cups(MAX_CUPS).await?.len() == MAX_CUPS as usize {
            return Err(refusal!(TooMany, "too-many-cups", limit = MAX_CUPS));
        }
        cup.id = session.db.next_event_id().await?;
        session.remember(&arrivals.recall).await?;
        let (list, mut notes) = session.list(&arrivals).await?;
        if self.forming == FormingKind::ByHand {
            self.enter_teams(&mut cup, &mut session).await?;
            return Ok((session, cup, notes));
        }
        let turnout = self.turnout(list, &session)?;
        let players = turnout.list.entrants.iter().map(|entrant| entrant.player).collect_vec();
        let strengths = session.settle().await?.strengths;
        let field = session.field(players.iter().copied(), &strengths)?;
        cup.entrants = session.priced(&players, &cup.price_table, &field)?;
        match searched {
            Some((assumed, _)) if assumed.list.entrants != turnout.list.entrants => {
                return Err(problem!(ChangedMeanwhile));
            }
            Some((_, teams)) => cup.teams = teams,
            None => notes.extend(self.seat_captains(&mut cup, &turnout, &field, &session)?),
        }
        let spare = players.len() - turnout.seats;
        notes.extend((spare > 0).then(|| text!(WORDS, "spare-players", count = spare)));
        Ok((session, cup, notes))
    }

    fn check_fields(&self) -> Result<()> {
        use FormingKind::{Auction, Balanced, ByHand, Draft};
        let fields: [(bool, &[FormingKind], &str); 5] = [
            (self.order.is_some(), &[Draft], "only-for-drafts"),
            (self.budget.or(self.step).is_some(), &[Auction], "only-for-auctions"),
            (self.prices.is_some(), &[Auction, ByHand], "only-with-prices"),
            (self.cap.is_some() || !self.own_teams.is_empty(), &[ByHand], "only-by-hand"),
            (
                self.teams.or(self.team_size).is_some() || self.players.is_some(),
                &[Balanced, Draft, Auction],
                "not-by-hand",
            ),
        ];
        match fields.into_iter().find(|(is_given, kinds, _)| *is_given && !kinds.contains(&self.forming)) {
            Some((.., message)) => Err(refusal!(BadCup, message)),
            None if self.roster.is_some() && self.players.is_some() => Err(problem!(OneRoster)),
            None => Ok(()),
        }
    }

    fn named_captains(&self, session: &Session) -> Result<Vec<PlayerId>> {
        let named: Vec<_> =
            self.captains.iter().take(MAX_TEAMS + 1).map(|who| session.people.find(who)).try_collect()?;
        match named.iter().duplicates().next() {
            Some(&twice) => Err(problem!(RepeatedPlayer, name = session.people.name(twice))),
            None => Ok(named),
        }
    }

    fn turnout(&self, mut list: Event, session: &Session) -> Result<Turnout> {
        let mut captains = self.named_captains(session)?;
        list.entrants =
            list.arrived().filter(|entrant| entrant.attendance != Attendance::MustSit).cloned().collect();
        if list.entrants.is_empty() {
            return Err(refusal!(NobodyHere, "nobody-entered"));
        }
        if let Some(&absent) = captains.iter().find(|&&captain| !list.has(captain)) {
            return Err(refusal!(NotHere, "captain-absent", name = session.people.name(absent)));
        }
        if captains.is_empty() {
            captains
                .extend(list.entrants.iter().filter(|entrant| entrant.captain).map(|entrant| entrant.player));
        }
        let (rules, count) = (session.rules(), list.entrants.len());
        let size = self.team_size.or(rules.team_size());
        let usual = match size {
            _ if captains.len() >= 2 && self.forming != FormingKind::Balanced => captains.len(),
            Some(size) if self.forming != FormingKind::Draft => {
                count.checked_div(size).unwrap_or(0).clamp(2, MAX_TEAMS)
            }
            _ => captains.len().max(2),
        };
        let teams = self.teams.unwrap_or(usual);
        let names = captains.iter().map(|&id| session.people.name(id)).collect_vec();
        let seats = Shape { teams, size }.seats(count, &names, rules)?;
        drop_spare_reserves(&mut list.entrants, seats, |entrant| {
            entrant.attendance == Attendance::Reserve && !captains.contains(&entrant.player)
        });
        check_headcount(list.entrants.len())?;
        Ok(Turnout { list, captains, teams, seats })
    }

    /// Searches without the lock, on a copy of the players.
    async fn balance(
        &self,
        league: &League,
        arrivals: &ParsedArrivals,
        seed: u64,
    ) -> Result<(Turnout, Vec<CupTeam>)> {
        let (mut session, derived) = league.read_derived().await?;
        let turnout = self.turnout(session.list(arrivals).await?.0, &session)?;
        let (search, ids) = self.search(&turnout, &session, &derived.strengths, seed)?;
        drop(session);
        let found = blocking(move || search.run()).await?;
        let Some(split) = found.outcome.splits().first() else {
            return Err(found.no_split().unwrap_or_else(|| problem!(Internal)));
        };
        let seating = Seating::of_split(split, &found.rules, &ids);
        let teams = (1..).zip(seating.teams()).map(|(id, seats)| CupTeam {
            captain: seats.iter().map(|(player, _)| *player).find(|player| turnout.captains.contains(player)),
            ..CupTeam::of(TeamId(id), seats.clone())
        });
        let teams = teams.collect();
        Ok((turnout, teams))
    }

    fn search(
        &self,
        turnout: &Turnout,
        session: &Session,
        strengths: &Strengths,
        seed: u64,
    ) -> Result<(Search, Vec<PlayerId>)> {
        let mut list = turnout.list.clone();
        list.keep_apart(&turnout.captains);
        for entrant in list.entrants.iter_mut().filter(|entrant| turnout.captains.contains(&entrant.player)) {
            entrant.attendance = Attendance::MustPlay;
        }
        let (lobby, ids) = list.lobby(&session.yardstick(), strengths);
        let steering = Steering {
            teams: Some(turnout.teams),
            team_size: self.team_size,
            top: Some(1),
            seed: Some(seed),
            ..Steering::default()
        };
        Ok((search_of(lobby, &ids, &session.people, &steering, &session.call.host)?, ids))
    }

    /// Gives each team its captain, and in an auction its budget. Says who was proposed.
    fn seat_captains(
        &self,
        cup: &mut Cup,
        turnout: &Turnout,
        field: &Field,
        session: &Session,
    ) -> Result<Option<Text>> {
        let order = self.order.unwrap_or_default();
        let captains = match self.captains.len() == turnout.teams {
            true => turnout.captains.clone(),
            false => choose_captains(field, &turnout.captains, turnout.teams, turnout.seats, order),
        };
        cup.teams = order.teams(&captains, turnout.seats);
        cup.forming = Forming::Draft(order);
        if self.forming == FormingKind::Auction {
            self.open_auction(cup, turnout.seats, field)?;
        }
        let proposed = captains.iter().filter(|captain| !turnout.captains.contains(captain));
        let names = proposed.map(|&id| session.people.name(id)).join(", ");
        Ok((!names.is_empty()).then(|| text!(WORDS, "captains-proposed", names)))
    }

    fn open_auction(&self, cup: &mut Cup, seats: usize, field: &Field) -> Result<()> {
        let teams = cup.teams.len() as f64;
        let dearest = cup.entrants.iter().map(|entrant| entrant.price.usual).sorted().rev().take(seats);
        let usual = if cup.price_table.is_empty() {
            USUAL_BUDGET.into()
        } else {
            (dearest.sum::<Points>().to_f64() / teams).ceil()
        };
        let budget = amount(self.budget.unwrap_or(usual))?;
        let step = amount(self.step.unwrap_or((budget.to_f64() / USUAL_STEPS).floor().max(1.0)))?;
        let size = cup.teams.iter().map(|team| team.size).max().unwrap_or(1);
        if !(size as f64..=MOST_STEPS).contains(&(budget.to_f64() / step.to_f64())) {
            return Err(refusal!(BadCup, "bad-budget", budget, step, size, most = MOST_STEPS));
        }
        if cup.price_table.is_empty() {
            let prices = Price::shares(field, seats, budget.to_f64() * teams, step);
            for (CupEntrant { price, .. }, share) in cup.entrants.iter_mut().zip(prices) {
                *price = share;
            }
        }
        cup.entrants = cup.draw_lots(cup.entrants.clone());
        cup.forming = Forming::Auction { step, budget };
        cup.set_budgets();
        Ok(())
    }

    async fn enter_teams(&self, cup: &mut Cup, session: &mut Session) -> Result<()> {
        cup.forming = Forming::ByHand;
        cup.teams = session.own_teams(&self.own_teams, self.create_players)?;
        check_team_count(cup.teams.len())?;
        let players = cup.teams.iter().flat_map(CupTeam::players).collect_vec();
        if let Some(&twice) = players.iter().duplicates().next() {
            return Err(refusal!(RepeatedPlayer, "in-two-teams", name = session.people.name(twice)));
        }
        check_headcount(players.len())?;
        for captain in self.named_captains(session)? {
            let team =
                cup.teams.iter_mut().find(|team| team.players().contains(&captain) && team.captain.is_none());
            let name = session.people.name(captain);
            team.ok_or_else(|| refusal!(BadCup, "captain-without-team", name))?.captain = Some(captain);
        }
        session.check_team_names(cup)?;
        let strengths = session.settle().await?.strengths;
        let field = session.field(players.iter().copied(), &strengths)?;
        cup.entrants = session.priced(&players, &cup.price_table, &field)?;
        if cup.cap.is_some() {
            // A price may hang on a role, so the roles must not shift as strengths do.
            let seat = |seat: &evenmatch_league::cup::SheetSeat| {
                (seat.player, seat.role.map(|role| role_id(field.rules(), role)))
            };
            for team in &mut cup.teams {
                team.seats = field.sheet(team).seats.iter().map(seat).collect();
            }
        }
        session.check_cap(cup, &field, |_| Points::ZERO)
    }
}

impl Session {
    /// Those who are named or, if nobody is, tonight's list. Gives what was assumed on the way.
    async fn list(&mut self, arrivals: &ParsedArrivals) -> Result<(Event, Vec<Text>)> {
        let mut list = if arrivals.is_empty() { self.evening().await? } else { Event::default() };
        let mut notes = arrivals.apply(&mut self.people, &mut list)?.notes;
        let names = self.people.newcomers().map(|id| self.people.name(id)).join(", ");
        notes.extend((!names.is_empty()).then(|| text!(WORDS, "new-players", names)));
        Ok((list, notes))
    }

    /// Refuses teams that are over the cap by more than is `allowed` them.
    pub(super) fn check_cap(
        &self,
        cup: &Cup,
        field: &Field,
        allowed: impl Fn(TeamId) -> Points,
    ) -> Result<()> {
        let names = self.names(cup);
        let over = cup.teams.iter().filter_map(|team| {
            let excess = cup.excess(&field.sheet(team), field).filter(|&excess| excess > allowed(team.id))?;
            Some(format!("{} (+{excess})", names.team(team.id)))
        });
        match over.collect_vec().join(", ") {
            teams if teams.is_empty() => Ok(()),
            teams => Err(refusal!(OverCap, "over-cap", teams, cap = cup.cap.unwrap_or_default())),
        }
    }
}
