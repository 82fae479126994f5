//! Balancing those who are here, with the strengths that the league has learned.

use evenmatch_balance::{Budget, Listing, Lobby, Options, Outcome, Points, Rules, Solution, Split};
use evenmatch_import::roster::{Amendment, Entry, Level, Roster, Vocabulary};
use evenmatch_league::{Evening, Odds, PlayerId, Proposal, Settings};
use evenmatch_report::Lang;
use evenmatch_report::balance::Balanced;
use itertools::Itertools;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::message;
use crate::session::Session;
use crate::{App, Error, LeagueId, Message, Result, blocking};

/// The evening keeps this many of the splits to choose from.
const MAX_SPLITS_KEPT: usize = 50;

/// How to balance tonight's next game. The default is a fresh game under the league's rules.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct BalanceRequest {
    /// How many teams. By default as many as there are players for.
    pub teams: Option<usize>,
    /// Players in a team, for games without roles.
    pub team_size: Option<usize>,
    /// How many splits: 3 by default.
    pub top: Option<usize>,
    /// What to put first.
    pub lean: Option<Lean>,
    /// How this game follows the last.
    pub next_game: NextGame,
    /// Gives each team one of the strongest players.
    pub split_best: bool,
    /// Breaks ties and picks the sides.
    pub seed: u64,
    /// Each is `A,B`: these share a team.
    pub together: Vec<String>,
    /// Each is `A,B`: no two of these share a team.
    pub apart: Vec<String>,
    /// Each is `A=mid` or `A=blue`.
    pub pin: Vec<String>,
    /// These must play.
    pub play: Vec<String>,
    /// These must sit out.
    pub sit: Vec<String>,
}

/// What the organiser cares about most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Lean {
    /// The closest team totals.
    Totals,
    /// The closest lanes.
    Lanes,
    /// The most players on their main role.
    Roles,
}

/// How a game follows the last one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum NextGame {
    /// New teams, the bench rotated, and off-role games shared out.
    #[default]
    Fresh,
    /// The same teams. If someone has left, as few others move as a fair split allows.
    KeepTeams,
    /// The same teams on the other sides.
    SwapSides,
}

impl From<Lean> for evenmatch_balance::Lean {
    fn from(lean: Lean) -> Self {
        match lean {
            Lean::Totals => Self::Totals,
            Lean::Lanes => Self::Lanes,
            Lean::Roles => Self::Roles,
        }
    }
}

impl From<NextGame> for evenmatch_balance::NextGame {
    fn from(next_game: NextGame) -> Self {
        match next_game {
            NextGame::Fresh => Self::Fresh,
            NextGame::KeepTeams => Self::KeepTeams,
            NextGame::SwapSides => Self::SwapSides,
        }
    }
}

/// Tonight's next game before it is balanced, for a caller with wishes beyond [`BalanceRequest`].
pub struct Draft {
    /// The league's rules, to lean.
    pub rules: Rules,
    /// How to search. The league fills in the earlier games.
    pub options: Options,
    league: LeagueId,
    roster: Roster,
    ids: Vec<PlayerId>,
    /// Whose points are still a guess, in the roster's order.
    guessed: Vec<bool>,
    earlier: Vec<evenmatch_balance::PlayedGame>,
    odds: Odds,
    /// What it was made from, which must still hold when its teams are saved.
    basis: (Evening, Settings),
}

/// Splits with their win chances.
pub struct Proposed {
    /// The id under which they are on offer. `None` if there is no valid split.
    pub proposal: Option<u32>,
    /// The rules that they were found under.
    pub rules: Rules,
    /// The players, with the strengths that made them.
    pub lobby: Lobby,
    /// The splits, or why there are none.
    pub outcome: Outcome,
    /// For each split, each team's chance against its opponent: 0 plays 1, 2 plays 3, and so on.
    pub chances: Vec<Vec<Option<f64>>>,
    /// What was assumed.
    pub notes: Vec<Message>,
    seed: u64,
    roster: Option<Roster>,
    blue_chances: Vec<f64>,
}

impl Proposed {
    fn new(rules: Rules, lobby: Lobby, outcome: Outcome, proposal: &Proposal) -> Self {
        let of_teams =
            |split: &Split| (0..split.teams.len()).map(|team| proposal.chance(split, team)).collect_vec();
        let chances = outcome.splits().iter().map(of_teams).collect_vec();
        let blue_chances = chances.iter().map_while(|teams| teams[0].filter(|_| teams.len() == 2)).collect();
        Self {
            proposal: None,
            rules,
            lobby,
            outcome,
            chances,
            notes: Vec::new(),
            seed: proposal.seed,
            roster: None,
            blue_chances,
        }
    }

    /// The way to its text, chat, CSV and JSON.
    pub fn balanced(&self, lang: Lang) -> Balanced<'_> {
        let Self { rules, lobby, outcome, .. } = self;
        Balanced {
            rules,
            lobby,
            outcome,
            seed: self.seed,
            roster: self.roster.as_ref(),
            win_chances: &self.blue_chances,
            lang,
        }
    }
}

impl Draft {
    /// Makes changes for this game only.
    pub fn amend<'a>(&mut self, amendments: impl IntoIterator<Item = Amendment<'a>>) -> Result<()> {
        let vocabulary = Vocabulary::new(&self.rules);
        for amendment in amendments {
            let before = self.roster.entries.iter().map(|entry| entry.level).collect_vec();
            self.roster.amend(amendment, &vocabulary).map_err(|fault| Error::bad("bad-wish", &fault))?;
            let levels = self.roster.entries.iter().zip(before);
            self.guessed
                .iter_mut()
                .zip(levels)
                .for_each(|(guessed, (entry, before))| *guessed &= entry.level == before);
        }
        Ok(())
    }
}

impl App {
    /// Balances those who are here, and puts the splits on offer. A lobby without a valid split is
    /// no error: the outcome says why.
    pub async fn balance(
        &self,
        league: LeagueId,
        request: &BalanceRequest,
        budget: Budget,
        now: Timestamp,
    ) -> Result<Proposed> {
        let mut draft = self.draft(league, now).await?;
        type Kind<'a> = fn(&'a str) -> Amendment<'a>;
        let wishes: [(&[String], Kind); 5] = [
            (&request.together, Amendment::Together),
            (&request.apart, Amendment::Apart),
            (&request.pin, Amendment::Pin),
            (&request.play, Amendment::Play),
            (&request.sit, Amendment::Sit),
        ];
        draft.amend(wishes.into_iter().flat_map(|(texts, kind)| texts.iter().map(move |text| kind(text))))?;
        request.lean.into_iter().for_each(|lean| draft.rules.lean(lean.into()));
        let options = &mut draft.options;
        (options.teams, options.team_size, options.split_best) =
            (request.teams, request.team_size, request.split_best);
        (options.seed, options.budget) = (request.seed, budget);
        options.listing = request.top.map(Listing::Top).unwrap_or_default();
        options.next_game = request.next_game.into();
        self.propose(draft, now).await
    }

    /// The first half of [`Self::balance`].
    pub async fn draft(&self, league: LeagueId, now: Timestamp) -> Result<Draft> {
        let (mut session, derived) = self.read_derived(league).await?;
        let evening = session.evening(now.as_second()).await?;
        if evening.present.is_empty() {
            return Err(Error::Conflict(message!("nobody-here")));
        }
        let records = session.db.matches(&evening.rounds.concat()).await?;
        let yardstick = session.yardstick();
        let (lobby, ids) = evening.lobby(&yardstick, &derived.strengths);
        let tier = |id| session.people.roster().get(id)?.tier.as_ref();
        let mut roster = Roster::new(
            lobby
                .players
                .iter()
                .zip(&ids)
                .map(|(player, &id)| entry(player, tier(id), &session.rules))
                .collect(),
        );
        (roster.parties, roster.apart) = (lobby.parties, lobby.apart);
        Ok(Draft {
            rules: session.rules.clone(),
            options: Options::default(),
            league,
            roster,
            ids,
            guessed: lobby.players.iter().map(|player| player.unranked).collect(),
            earlier: evening.earlier(&yardstick, |number| {
                records.iter().find(|own| own.number == number).map(|own| &own.game)
            }),
            odds: derived.strengths.odds(&yardstick),
            basis: (evening, session.settings().clone()),
        })
    }

    /// The second half of [`Self::balance`]. The search holds no lock, so it is a conflict if the
    /// evening has moved on by the time that it ends.
    pub async fn propose(&self, draft: Draft, now: Timestamp) -> Result<Proposed> {
        let Draft {
            rules,
            mut options,
            league,
            roster,
            ids,
            guessed,
            earlier,
            odds,
            basis: (before, settings),
        } = draft;
        options.earlier = earlier;
        let mut lobby = roster.lobby();
        lobby.players.iter_mut().zip(guessed).for_each(|(player, guessed)| player.unranked = guessed);
        let (mut proposed, proposal) = blocking(move || {
            let outcome = evenmatch_balance::balance(&rules, &lobby, &options)
                .map_err(|fault| Error::bad("bad-lobby", &fault))?;
            let kept = &outcome.splits()[..outcome.splits().len().min(MAX_SPLITS_KEPT)];
            let mut proposal = Proposal::new(&rules, &lobby, &ids, kept, odds);
            proposal.seed = options.seed;
            proposal.optimal = matches!(&outcome, Outcome::Balanced(solution) if solution.optimal);
            Ok::<_, Error>((Proposed::new(rules, lobby, outcome, &proposal), proposal))
        })
        .await?;
        let guessed = proposed
            .lobby
            .players
            .iter()
            .filter(|player| player.unranked)
            .map(|player| &player.name)
            .join(", ");
        proposed.notes.extend((!guessed.is_empty()).then(|| message!("no-tier-yet", names = &guessed)));
        proposed.roster = Some(roster);
        if !proposal.seatings.is_empty() {
            let mut session = self.write(league).await?;
            let evening = session.evening(now.as_second()).await?;
            if (&evening.present, &evening.rounds, session.settings())
                != (&before.present, &before.rounds, &settings)
            {
                return Err(Error::Conflict(message!("changed-meanwhile")));
            }
            proposed.proposal = Some(session.commit_offer(evening, proposal, now).await?);
        }
        Ok(proposed)
    }

    /// The chosen teams alone, to copy into a chat or post.
    pub async fn chosen_teams(&self, league: LeagueId, now: Timestamp) -> Result<Proposed> {
        let mut session = self.read(league).await?;
        let evening = session.evening(now.as_second()).await?;
        let proposal = crate::evening::on_offer(&evening, None)?;
        session.proposed(proposal, Some(proposal.chosen))
    }
}

impl Session {
    /// A stored proposal as it was shown: all its splits, or `only` one.
    pub(crate) fn proposed(&self, proposal: &Proposal, only: Option<usize>) -> Result<Proposed> {
        let (rules, lobby, splits) =
            proposal.table(&self.rules, self.people.roster()).map_err(Error::damaged)?;
        let splits =
            splits.into_iter().enumerate().filter(|(index, _)| only.is_none_or(|only| only == *index));
        let optimal = proposal.optimal && only.unwrap_or(0) == 0;
        let solution = Solution::from_splits(splits.map(|(_, split)| split).collect(), optimal);
        let outcome = Outcome::Balanced(solution.ok_or_else(|| Error::damaged("a proposal has no split"))?);
        Ok(Proposed { proposal: Some(proposal.id), ..Proposed::new(rules, lobby, outcome, proposal) })
    }
}

/// A player as a roster row that reads as their tier plus what the league has learned.
fn entry(player: &evenmatch_balance::Player, tier: Option<&evenmatch_league::Tier>, rules: &Rules) -> Entry {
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
        pinned_team: player.pinned_team,
        adjustment,
        attendance: player.attendance,
    }
}
