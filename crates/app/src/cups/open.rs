//! A cup with all that its rules and its view need, so that neither touches the database.

use evenmatch_balance::Points;
use evenmatch_import::name;
use evenmatch_league::cup::{Cup, Field, Reckoning, Refusal};
use evenmatch_league::{PlayerId, Record, Strengths, TeamId};
use evenmatch_ops::names::quoted;
use evenmatch_words::{Problem, Result, Text, Voice};
use itertools::Itertools;

use super::wording::Names;
use super::{CupView, WORDS};
use crate::links::is_held;
use crate::people::Directory;
use crate::refusal::refusal;
use crate::session::Session;
use crate::{League, Who, blocking};

pub(super) struct OpenCup {
    pub(super) cup: Cup,
    pub(super) field: Field,
    pub(super) names: Names,
    /// Its matches.
    pub(super) records: Vec<Record>,
    /// The league's latest matches that are not its own, oldest first.
    pub(super) other_records: Vec<Record>,
    /// The teams whose captain's link the caller has.
    pub(super) own_teams: Vec<TeamId>,
    pub(super) voice: Voice,
}

impl League {
    pub(super) async fn read_cup(&self, number: u32) -> Result<OpenCup> {
        let (mut session, derived) = self.read_derived().await?;
        let cup = session.cup(number).await?;
        session.open_cup(cup, &derived.strengths).await
    }

    pub(super) async fn write_cup(self, number: u32) -> Result<(Session, OpenCup)> {
        let mut session = self.write().await?;
        let cup = session.cup(number).await?;
        let strengths = session.settle().await?.strengths;
        let open = session.open_cup(cup, &strengths).await?;
        Ok((session, open))
    }
}

impl Session {
    /// A cup keeps the ids that it was given, and is read through any merges since. So a merge can be undone.
    pub(super) fn field(
        &self,
        players: impl IntoIterator<Item = PlayerId>,
        strengths: &Strengths,
    ) -> Result<Field> {
        let yardstick = self.yardstick();
        let as_today = |id| {
            let player = yardstick.roster.get(self.people.current(id));
            Ok((
                id,
                strengths.entrant(&yardstick, player.ok_or_else(|| crate::damaged("a cup has a stranger"))?),
            ))
        };
        let players: Vec<_> = players.into_iter().map(as_today).collect::<Result<_>>()?;
        Ok(Field::new(yardstick.rules.clone(), players, strengths.odds(&yardstick)))
    }

    async fn open_cup(&mut self, cup: Cup, strengths: &Strengths) -> Result<OpenCup> {
        let numbers = cup.matches();
        let mut other_records =
            if cup.plan.is_some() { self.recent_matches(self.call.now).await? } else { Vec::new() };
        let is_since = |record: &Record| record.trail.first().is_some_and(|first| first.at >= cup.created_at);
        other_records.retain(|record| !record.void && is_since(record) && !numbers.contains(&record.number));
        other_records.reverse();

        let links = self.db.links().await?.into_iter();
        let held = links.filter(|link| link.revoked_at.is_none() && is_held(link, &self.call.actor));
        let players = held.filter_map(|link| Some(self.people.current(link.player?)));
        let players = players.chain(self.own_player()).collect_vec();
        let is_own = |captain: PlayerId| players.contains(&self.people.current(captain));
        Ok(OpenCup {
            field: self.field(cup.entrants.iter().map(|entrant| entrant.player), strengths)?,
            names: self.names(&cup),
            records: self.db.matches(&numbers).await?,
            other_records,
            own_teams: cup
                .teams
                .iter()
                .filter(|team| team.captain.is_some_and(is_own))
                .map(|team| team.id)
                .collect(),
            voice: self.call.voice,
            cup,
        })
    }

    /// Saves a cup that has changed, and commits. It is opened anew, since a result or a newcomer changes its
    /// players' strengths.
    pub(super) async fn commit_cup(mut self, cup: Cup, notes: Vec<Text>) -> Result<CupView> {
        let strengths = self.settle().await?.strengths;
        let open = self.open_cup(cup, &strengths).await?;
        self.commit_move(open, notes).await
    }

    /// The same after a move such as a pick or a bid, which leaves its entrants, captains, names and matches as
    /// they were when it was opened.
    pub(super) async fn commit_move(mut self, mut open: OpenCup, notes: Vec<Text>) -> Result<CupView> {
        open.cup.revision += 1;
        self.db.put_cup(&open.cup).await?;
        self.commit().await?;
        Ok(open.into_view(notes).await)
    }
}

impl OpenCup {
    /// It may search, and play the bracket out thousands of times.
    pub(super) async fn into_view(self, notes: Vec<Text>) -> CupView {
        blocking(move || self.view(&notes)).await
    }

    pub(super) fn reckoning(&self) -> Result<Reckoning> {
        self.cup.reckon(&self.records).ok_or_else(|| refusal!(NotNow, "no-bracket"))
    }

    /// Refuses a step that was chosen while the cup stood otherwise.
    pub(super) fn check_revision(&self, seen: Option<u32>) -> Result<()> {
        if seen.is_some_and(|seen| seen != self.cup.revision) {
            return Err(refusal!(ChangedMeanwhile, "cup-changed"));
        }
        Ok(())
    }

    /// The id by which the cup knows a player, whether or not it has them.
    pub(super) fn player(&self, who: &Who, people: &Directory) -> Result<PlayerId> {
        let erased = match who {
            Who::Id(id) => Some(PlayerId(*id)),
            Who::Name(label) => people.erased(label),
        };
        if let Some(id) = erased.filter(|&id| self.cup.entrant(id).is_some()) {
            return Ok(id);
        }
        let id = people.find(who)?;
        let mut entered = self.cup.entrants.iter().map(|entrant| entrant.player);
        Ok(entered.find(|&entered| people.current(entered) == id).unwrap_or(id))
    }

    /// The team that has this number or name, or this player.
    pub(super) fn team(&self, who: &Who, people: &Directory) -> Result<TeamId> {
        let ids = || self.cup.teams.iter().map(|team| team.id);
        let (found, said) = match who {
            Who::Id(number) => (ids().find(|id| id.0 == *number), number.to_string()),
            Who::Name(text) => {
                let called = ids().find(|&id| name::key(&self.names.team(id)) == name::key(text));
                let numbered = || ids().find(|id| text.trim().parse() == Ok(id.0));
                let by_player = || Some(self.cup.team_of(self.player(who, people).ok()?)?.id);
                (called.or_else(numbered).or_else(by_player), quoted(text))
            }
        };
        found.ok_or_else(|| {
            let teams = ids().map(|id| format!("{} {}", id.0, self.names.team(id))).join(", ");
            refusal!(NoSuchTeam, "no-such-team", name = said, teams)
        })
    }

    pub(super) fn refused(&self, refusal: Refusal, people: &Directory) -> Problem {
        match refusal {
            Refusal::NotEntered(player) => refusal!(BadMove, "not-entered", name = people.name(player)),
            other => self.names.problem(other),
        }
    }
}

/// A sum of money from a request.
pub(super) fn amount(value: f64) -> Result<Points> {
    let points = Points::new(value).filter(|&points| points >= Points::ZERO);
    points.ok_or_else(|| refusal!(BadNumber, "bad-amount", limit = Points::MAX))
}
