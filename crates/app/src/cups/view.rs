//! A cup's teams, and its draft or auction, as an answer shows them.

use std::cmp::Reverse;

use evenmatch_balance::{Points, RoleId};
use evenmatch_league::cup::{Cup, CupTeam, Field, Finish, Forming, PickOrder, SheetSeat};
use evenmatch_league::{Fit, PlayerId};
use evenmatch_ops::names::role_id;
use evenmatch_ops::schema;
use evenmatch_words::Text;
use itertools::Itertools;
use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use super::open::OpenCup;
use super::wording::{Names, title};
use super::{BracketView, FormingKind};
use crate::{PlayerRef, TierView, timestamp};

/// How far a cup has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = CupPhase)]
pub enum Phase {
    /// Captains are picking or bidding.
    Forming,
    /// The teams are full, and there is no bracket.
    Formed,
    /// The bracket is being played.
    Playing,
    /// It has a winner.
    Finished,
}

/// A draft, an auction or a cup.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct CupView {
    /// Its number.
    pub id: u32,
    /// Empty if it was given none.
    pub name: String,
    /// Its name or, without one, its kind and number.
    pub title: String,
    /// When it was created.
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Timestamp,
    /// Rises with each change to the cup itself. A change to one of its matches in the league's history is none.
    pub revision: u32,
    /// What its lots and its chances were drawn with.
    pub seed: u64,
    /// How its teams come about.
    pub forming: FormingKind,
    /// How far it has come.
    pub phase: Phase,
    /// The most that a team may be worth.
    pub cap: Option<f64>,
    /// In the order in which they pick. Their ids count from 1.
    pub teams: Vec<CupTeamView>,
    /// Those without a team: in an auction as they come up, and otherwise the strongest first.
    pub free: Vec<CupPlayer>,
    /// While captains pick.
    pub draft: Option<DraftView>,
    /// While captains bid.
    pub lot: Option<LotView>,
    /// How even the teams are, once they are full.
    pub fairness: Option<Fairness>,
    /// The trade that would help most, if one does and the bracket is not drawn.
    pub trade: Option<TradeView>,
    /// The latest pick, bid, sale or trade in words, while it can be undone.
    pub last_move: Option<String>,
    /// Once it is drawn.
    pub bracket: Option<BracketView>,
    /// What this request assumed or found.
    pub notes: Vec<String>,
}

/// A team of a cup.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct CupTeamView {
    /// Its number.
    pub id: u32,
    /// Its own name, or else its captain's or its number.
    pub name: String,
    /// Whether that is a name of its own.
    pub is_named: bool,
    /// How many players it has once it is full.
    pub size: usize,
    /// In the order of their roles.
    pub players: Vec<CupPlayer>,
    /// The sum of their strengths.
    pub total: f64,
    /// The ids of the roles that it has yet to fill.
    pub needs: Vec<String>,
    /// The sum of their prices.
    pub worth: f64,
    /// By how much that is over the cap, if it is.
    pub over_cap: Option<f64>,
    /// Its money, in an auction.
    pub purse: Option<PurseView>,
    /// Whether the caller has its captain's link.
    pub yours: bool,
}

/// A player of a cup.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct CupPlayer {
    /// Who.
    #[serde(flatten)]
    pub player: PlayerRef,
    /// Their tier.
    pub tier: Option<TierView>,
    /// The ids of their main roles. With no roles at all, they take any.
    pub main_roles: Vec<String>,
    /// The other roles that they accept.
    pub other_roles: Vec<String>,
    /// Whether they lead their team.
    pub captain: bool,
    /// Their role in it.
    pub role: Option<String>,
    /// Whether that was fixed, and does not shift as the team changes.
    pub fixed: bool,
    /// How it suits them.
    #[schema(value_type = schema::Fit)]
    pub fit: Fit,
    /// What they add to their team's total or, without a team, their tier points.
    pub strength: f64,
    /// What they are worth, by the table or by strength. In an auction it is a guide, and a captain's own
    /// comes off their budget.
    pub price: f64,
    /// What they were bought for.
    pub paid: Option<f64>,
    /// How often they have gone unsold.
    pub unsold: usize,
}

/// A team's money.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct PurseView {
    /// What it began with.
    pub budget: f64,
    /// What it has not spent.
    pub left: f64,
    /// The most that it can bid, and still fill its other seats.
    pub most: f64,
    /// Why it cannot bid now, if it cannot.
    pub barred: Option<String>,
}

/// A draft that is going on.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct DraftView {
    /// The order of picks.
    pub order: PickOrder,
    /// The teams that are yet to pick, in order.
    pub turns: Vec<u32>,
    /// The fairest teams that the picks so far still allow.
    pub fairest: Option<FinishView>,
}

/// One way to finish a draft.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct FinishView {
    /// How even the teams would be.
    #[serde(flatten)]
    pub fairness: Fairness,
    /// Whether it is proved that no other way has a smaller gap, short of more autofills.
    pub proved: bool,
    /// For each team, whom it would still pick.
    pub picks: Vec<Vec<PlayerRef>>,
}

/// How even some full teams are.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Fairness {
    /// The strongest team's total less the weakest's.
    pub gap: f64,
    /// The gap, plus the prices of lane differences and of off-role players.
    pub cost: f64,
    /// How many players have a role that they did not list.
    pub autofills: usize,
    /// The first team's chance, if there are two.
    pub chance: Option<f64>,
    /// Whether the gap is more than the rule set calls fair.
    pub unfair: bool,
}

/// The player who is up for auction.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct LotView {
    /// Who.
    pub player: CupPlayer,
    /// The team whose bid stands.
    pub leader: Option<u32>,
    /// That bid.
    pub bid: Option<f64>,
    /// The least that the next bid can be.
    pub least: f64,
    /// The lowest bid, and the least raise.
    pub step: f64,
    /// Whether they have gone unsold before, and will not come round again.
    pub last_call: bool,
}

/// Two players who could change teams.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct TradeView {
    /// The two.
    pub players: Vec<PlayerRef>,
    /// How even the teams would then be.
    pub after: Fairness,
}

impl Phase {
    pub(super) fn of(cup: &Cup, has_champion: bool) -> Self {
        match cup.plan {
            Some(_) if has_champion => Self::Finished,
            Some(_) => Self::Playing,
            None if cup.is_formed() => Self::Formed,
            None => Self::Forming,
        }
    }
}

impl CupPlayer {
    fn of(id: PlayerId, cup: &Cup, field: &Field, names: &Names) -> Self {
        let ids = |roles: &[RoleId]| roles.iter().map(|&role| role_id(field.rules(), role)).collect();
        Self {
            player: names.reference(id),
            tier: names.tier(id),
            main_roles: ids(&field.player(id).main_roles),
            other_roles: ids(&field.player(id).other_roles),
            captain: false,
            role: None,
            fixed: false,
            fit: Fit::Main,
            strength: field.points(id).to_f64(),
            price: cup.entrant(id).map_or(0.0, |entrant| entrant.price.usual.to_f64()),
            paid: cup.paid_for(id).map(Points::to_f64),
            unsold: cup.times_unsold(id),
        }
    }
}

impl CupTeamView {
    pub(super) fn of(team: &CupTeam, cup: &Cup, field: &Field, names: &Names) -> Self {
        let sheet = field.sheet(team);
        let prices = cup.prices(&sheet, field);
        let seated = |(seat, price): (&SheetSeat, &Points)| {
            let role = seat.role.map(|role| role_id(field.rules(), role));
            CupPlayer {
                captain: team.captain == Some(seat.player),
                fixed: role.is_some() && team.seats.contains(&(seat.player, role.clone())),
                role,
                fit: seat.fit,
                strength: seat.strength.to_f64(),
                price: price.to_f64(),
                ..CupPlayer::of(seat.player, cup, field, names)
            }
        };
        Self {
            id: team.id.0,
            name: names.team(team.id),
            is_named: !team.name.is_empty(),
            size: team.size,
            players: sheet.seats.iter().zip(&prices).map(seated).collect(),
            total: sheet.total().to_f64(),
            needs: sheet.needs.iter().map(|&role| role_id(field.rules(), role)).collect(),
            worth: prices.iter().copied().sum::<Points>().to_f64(),
            over_cap: cup.excess(&sheet, field).map(Points::to_f64),
            purse: None,
            yours: false,
        }
    }
}

impl OpenCup {
    pub(super) fn view(&self, notes: &[Text]) -> CupView {
        let Self { cup, field, names, .. } = self;
        let bracket = cup.reckon(&self.records).map(|reckoning| self.bracket_view(&reckoning));
        let free = match cup.lot() {
            Ok(_) => cup.queue(),
            Err(_) => cup.free_players().into_iter().sorted_by_key(|&id| Reverse(field.points(id))).collect(),
        };
        let trade = cup.best_trade(field).map(|trade| TradeView {
            players: trade.players.map(|id| names.reference(id)).into(),
            after: self.fairness(&trade.finish),
        });
        CupView {
            id: cup.id.0,
            name: cup.name.clone(),
            title: title(cup, names.lang),
            created_at: timestamp(cup.created_at),
            revision: cup.revision,
            seed: cup.seed,
            forming: cup.forming.into(),
            phase: Phase::of(cup, bracket.as_ref().is_some_and(|bracket| bracket.champion.is_some())),
            cap: cup.cap.map(Points::to_f64),
            teams: self.teams(),
            free: free.into_iter().map(|id| CupPlayer::of(id, cup, field, names)).collect(),
            draft: self.draft(),
            lot: self.lot(),
            fairness: cup
                .is_formed()
                .then(|| cup.fairest_finish(field))
                .flatten()
                .map(|now| self.fairness(&now)),
            trade,
            last_move: cup
                .moves
                .last()
                .filter(|_| cup.plan.is_none())
                .map(|&step| names.step(step, cup.forming)),
            bracket,
            notes: notes.iter().map(|note| note.say(self.voice)).collect(),
        }
    }

    fn teams(&self) -> Vec<CupTeamView> {
        let teams =
            self.cup.teams.iter().zip(self.cup.barriers(&self.field)).map(|(team, barrier)| CupTeamView {
                purse: self.cup.purse(team).map(|purse| PurseView {
                    budget: team.budget.to_f64(),
                    left: purse.left.to_f64(),
                    most: purse.most.to_f64(),
                    barred: barrier.map(|refusal| self.names.problem(refusal).text.say(self.voice)),
                }),
                yours: self.own_teams.contains(&team.id),
                ..CupTeamView::of(team, &self.cup, &self.field, &self.names)
            });
        teams.collect()
    }

    fn draft(&self) -> Option<DraftView> {
        let Forming::Draft(order) = self.cup.forming else { return None };
        let turns = Some(self.cup.turns()).filter(|turns| !turns.is_empty())?;
        let fairest = self.cup.fairest_finish(&self.field).map(|finish| {
            let picks = finish.sheets.iter().map(|sheet| {
                let free = sheet.seats.iter().filter(|seat| self.cup.team_of(seat.player).is_none());
                free.map(|seat| self.names.reference(seat.player)).collect()
            });
            FinishView { fairness: self.fairness(&finish), proved: finish.proved, picks: picks.collect() }
        });
        Some(DraftView { order, turns: turns.iter().map(|team| team.0).collect(), fairest })
    }

    fn lot(&self) -> Option<LotView> {
        let (Ok(lot), Forming::Auction { step, .. }) = (self.cup.lot(), self.cup.forming) else {
            return None;
        };
        Some(LotView {
            player: CupPlayer::of(lot.player, &self.cup, &self.field, &self.names),
            leader: lot.bid.map(|(team, _)| team.0),
            bid: lot.bid.map(|(_, amount)| amount.to_f64()),
            least: lot.least.to_f64(),
            step: step.to_f64(),
            last_call: lot.is_last_call,
        })
    }

    fn fairness(&self, Finish { sheets, split, .. }: &Finish) -> Fairness {
        Fairness {
            gap: split.gap.to_f64(),
            cost: split.cost.to_f64(),
            autofills: split.count(Fit::Autofill),
            chance: sheets.iter().collect_array().map(|pair| self.field.chance(pair)),
            unfair: split.unfair,
        }
    }
}
