//! What only an organiser does to a cup, short of its results.

use std::cmp::Reverse;
use std::collections::HashMap;

use evenmatch_import::roster::Vocabulary;
use evenmatch_league::cup::{CupEntrant, Format, Forming, Plan, PlanError, Refusal};
use evenmatch_league::{Event, PlayerId, TeamId};
use evenmatch_ops::draft::check_headcount;
use evenmatch_ops::names::{find_role, role_id};
use evenmatch_words::{Result, Text, problem, text};
use itertools::Itertools;
use serde::Deserialize;
use utoipa::ToSchema;

use super::cap::optional_name;
use super::open::{OpenCup, amount};
use super::{CupView, InCup, WORDS};
use crate::evening::{join, read_champions};
use crate::refusal::refusal;
use crate::session::Session;
use crate::{League, LeagueOperation, Privilege, Who};

/// A group has about so many teams by default.
const USUAL_GROUP: usize = 4;

/// One change to a cup. A team is named by its number, its name, or one of its players. Where a `revision` is
/// given and the cup has changed since that one, the change is refused.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum CupChange {
    /// Puts a player up for auction out of turn.
    Call(Who),
    /// Sells the player who is up, for the standing bid or for one that was made aloud.
    Sell {
        /// Who bid aloud.
        team: Option<Who>,
        /// How much.
        amount: Option<f64>,
        /// The one that was shown.
        revision: Option<u32>,
    },
    /// Moves on from a player for whom nobody has bid. They come round once more.
    Pass {
        /// The one that was shown.
        revision: Option<u32>,
    },
    /// Takes back the latest pick, bid, sale or trade.
    Undo {
        /// The one that was shown.
        revision: Option<u32>,
    },
    /// Has two players change places, before the bracket is drawn.
    Trade {
        /// By default those of the trade that helps most.
        players: Option<[Who; 2]>,
        /// The one that was shown.
        revision: Option<u32>,
    },
    /// Puts someone in a player's place from now on. Earlier games stay as they were played.
    Substitute {
        /// Who leaves.
        old: Who,
        /// Who comes: anyone without a team in this cup.
        new: Who,
        /// Whether an unknown name is a new player, rather than a slip.
        #[serde(default)]
        create_players: bool,
        /// The newcomer's tier, which is saved.
        tier: Option<String>,
        /// The newcomer's roles, the main one first. They are saved only if they have none.
        roles: Option<Vec<String>>,
    },
    /// Takes someone who has no team out of a draft or an auction, if the teams can be filled without them.
    Withdraw(Who),
    /// Fixes a player's role in their team.
    Role {
        /// Who.
        player: Who,
        /// Without one, they get whichever makes the team strongest.
        role: Option<String>,
    },
    /// Names a team, or the cup.
    Rename {
        /// Without one, the cup is meant.
        team: Option<Who>,
        /// An empty one brings back the usual name.
        name: String,
    },
    /// Says which champions a game has used, where its match has no scoreboard. It replaces what was typed before.
    Champions {
        /// The fixture's number.
        fixture: u32,
        /// Which of its games, counted from 1. By default the last.
        game: Option<usize>,
        /// With commas or spaces between them. The start of a name will do.
        champions: String,
    },
    /// Draws the bracket, or draws it again while it has no result.
    Draw(BracketRequest),
    /// Takes back a bracket that has no result, so that the teams can be changed again.
    Undraw {},
}

/// How to draw a bracket.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct BracketRequest {
    /// By default single elimination.
    pub format: Format,
    /// The most games in a fixture: 1 by default. Where a winner is needed, an even number counts as one more.
    pub best_of: Option<u8>,
    /// The same for the final. By default as for the others.
    pub final_best_of: Option<u8>,
    /// How many groups. By default each has about four teams.
    pub groups: Option<usize>,
    /// How many teams go on from each group: 2 by default.
    pub advance: Option<usize>,
    /// Whether the beaten semi-finalists meet.
    pub third_place: bool,
    /// Whether a champion may be played only once in a series.
    pub fearless: bool,
    /// The top seeds, in order. The other teams follow, the strongest first.
    pub seeds: Vec<Who>,
    /// Whether lots decide the order of those others instead.
    pub by_lot: bool,
}

impl LeagueOperation for InCup<CupChange> {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = CupView;

    async fn run(self, league: League) -> Result<CupView> {
        let (mut session, mut open) = league.write_cup(self.cup).await?;
        let excess = open
            .cup
            .teams
            .iter()
            .map(|team| (team.id, open.cup.excess(&open.field.sheet(team), &open.field)));
        let excess: HashMap<_, _> = excess.collect();
        let mut notes = Vec::new();
        let is_a_move = self.request.is_a_move();
        self.request.apply(&mut session, &mut open, &mut notes).await?;
        session.check_cap(&open.cup, &open.field, |team| excess[&team].unwrap_or_default())?;
        if is_a_move {
            session.commit_move(open, notes).await
        } else {
            session.commit_cup(open.cup, notes).await
        }
    }
}

impl CupChange {
    fn is_a_move(&self) -> bool {
        matches!(
            self,
            Self::Call(_)
                | Self::Sell { .. }
                | Self::Pass { .. }
                | Self::Undo { .. }
                | Self::Trade { .. }
                | Self::Role { .. }
        )
    }

    async fn apply(self, session: &mut Session, open: &mut OpenCup, notes: &mut Vec<Text>) -> Result<()> {
        if let Self::Sell { revision, .. }
        | Self::Pass { revision }
        | Self::Undo { revision }
        | Self::Trade { revision, .. } = self
        {
            open.check_revision(revision)?;
        }
        let done = match self {
            Self::Call(player) => open.cup.call(open.player(&player, &session.people)?),
            Self::Sell { team, amount: price, .. } => {
                let aloud = match (team, price) {
                    (Some(team), Some(price)) => Some((open.team(&team, &session.people)?, amount(price)?)),
                    (None, None) => None,
                    _ => return Err(refusal!(BadRequest, "team-and-amount")),
                };
                open.cup.sell(aloud, &open.field)
            }
            Self::Pass { .. } => open.cup.pass(&open.field).map(|taker| {
                notes.extend(taker.map(|team| text!(WORDS, "given-away", team = open.names.team(team))));
            }),
            Self::Undo { .. } => {
                let last = open.cup.moves.last().map(|&step| open.names.step(step, open.cup.forming));
                notes.extend(last.map(|step| text!(WORDS, "undone", step)));
                open.cup.undo()
            }
            Self::Trade { players: Some([one, other]), .. } => {
                open.cup.trade([open.player(&one, &session.people)?, open.player(&other, &session.people)?])
            }
            Self::Trade { players: None, .. } if !open.cup.is_formed() => Err(Refusal::StillForming),
            Self::Trade { players: None, .. } if open.cup.plan.is_some() => Err(Refusal::Drawn),
            Self::Trade { players: None, .. } => {
                let trade = open.cup.best_trade(&open.field).ok_or_else(|| refusal!(NotNow, "no-trade"))?;
                open.cup.trade(trade.players)
            }
            Self::Substitute { old, new, create_players, tier, roles } => {
                let old = open.player(&old, &session.people)?;
                let name = session.people.stand_in_name(&new, create_players)?;
                let new = join(&mut session.people, &mut Event::default(), &name, &tier, &roles, notes)?;
                let entrant = open.admit(open.player(&Who::Id(new.0), &session.people)?, session).await?;
                open.cup.substitute(old, entrant)
            }
            Self::Withdraw(player) => open.cup.withdraw(open.player(&player, &session.people)?),
            Self::Role { player, role } => {
                let rules = session.rules();
                let role = role.map(|word| find_role(&word, rules, &Vocabulary::new(rules))).transpose()?;
                let slots = role.map_or(usize::MAX, |role| rules.roles()[role.index()].most_slots());
                open.cup.fix_role(
                    open.player(&player, &session.people)?,
                    role.map(|role| role_id(rules, role)),
                    slots,
                )
            }
            Self::Rename { team, name } => {
                let team = team.map(|team| open.team(&team, &session.people)).transpose()?;
                return open.rename(team, optional_name(&name)?, session);
            }
            Self::Champions { fixture, game, champions } => {
                let index = open.game_index(&open.reckoning()?, fixture, game)?;
                open.cup.games[index].champions = read_champions(&[champions])?;
                Ok(())
            }
            Self::Draw(request) => {
                let plan = request.plan(open, session)?;
                let lengthened = [plan.best_of, plan.final_best_of].into_iter().find(|games| games % 2 == 0);
                let lengthened = lengthened.filter(|_| plan.format != Format::RoundRobin);
                notes.extend(lengthened.map(|games| text!(WORDS, "odd-series", count = games + 1)));
                return open.set_plan(Some(plan));
            }
            Self::Undraw {} => return open.reckoning().and_then(|_| open.set_plan(None)),
        };
        done.map_err(|refusal| open.refused(refusal, &session.people))
    }
}

impl OpenCup {
    /// Adds a player to the field, and prices them as the others were.
    async fn admit(&mut self, player: PlayerId, session: &mut Session) -> Result<CupEntrant> {
        if let Some(entrant) = self.cup.entrant(player) {
            return Ok(entrant.clone());
        }
        check_headcount(self.cup.entrants.len() + 1)?;
        let strengths = session.settle().await?.strengths;
        self.field = session
            .field(self.cup.entrants.iter().map(|entrant| entrant.player).chain([player]), &strengths)?;
        let mut entrant = session.priced(&[player], &self.cup.price_table, &self.field)?.swap_remove(0);
        // An auction's prices are shares of its money, so the newcomer costs what the nearest in strength does.
        if matches!(self.cup.forming, Forming::Auction { .. }) && self.cup.price_table.is_empty() {
            let own = self.field.points(player);
            let distance = |other: &&CupEntrant| {
                own.max(self.field.points(other.player)) - own.min(self.field.points(other.player))
            };
            entrant.price = self
                .cup
                .entrants
                .iter()
                .min_by_key(distance)
                .map(|other| other.price.clone())
                .unwrap_or_default();
        }
        Ok(entrant)
    }

    fn rename(&mut self, team: Option<TeamId>, name: String, session: &Session) -> Result<()> {
        match team.and_then(|id| self.cup.team_mut(id)) {
            Some(team) => team.name = name,
            None => self.cup.name = name,
        }
        session.check_team_names(&self.cup)
    }

    fn set_plan(&mut self, plan: Option<Plan>) -> Result<()> {
        if self.cup.reckon(&self.records).is_some_and(|reckoning| !reckoning.counted.is_empty()) {
            return Err(refusal!(NotNow, "has-results"));
        }
        self.cup.plan = plan;
        self.cup.games.clear();
        Ok(())
    }
}

impl BracketRequest {
    fn plan(&self, open: &OpenCup, session: &Session) -> Result<Plan> {
        let cup = &open.cup;
        open.check_ready()?;
        if self.format != Format::Groups && self.groups.or(self.advance).is_some() {
            return Err(refusal!(BadCup, "only-for-groups"));
        }
        if self.third_place && matches!(self.format, Format::Double | Format::RoundRobin) {
            return Err(refusal!(BadCup, "third-is-known"));
        }
        let top = self.seeds.iter().take(cup.teams.len() + 1).map(|team| open.team(team, &session.people));
        let top: Vec<_> = top.try_collect()?;
        let others = cup.teams.iter().filter(|team| !top.contains(&team.id));
        let others = others
            .sorted_by_key(|team| Reverse(open.field.sheet(team).total()))
            .map(|team| team.id)
            .collect();
        let groups = self.groups.unwrap_or(((cup.teams.len() + 1) / USUAL_GROUP).max(1));
        let best_of = self.best_of.unwrap_or(1);
        let plan = Plan {
            format: self.format,
            seeds: [top, if self.by_lot { cup.draw_lots(others) } else { others }].concat(),
            best_of,
            final_best_of: self.final_best_of.unwrap_or(best_of),
            groups,
            advance: self.advance.unwrap_or(2),
            third_place: self.third_place,
            fearless: self.fearless,
        };
        plan.check().map_err(|fault| match fault {
            PlanError::Seeds => refusal!(BadCup, "seeded-twice"),
            PlanError::Series(limit) => problem!(BadSeries, limit),
            PlanError::Groups(most) => refusal!(BadCup, "bad-groups", most),
            PlanError::Advance(least, most) => refusal!(BadCup, "bad-advance", least, most),
        })?;
        Ok(plan)
    }
}
