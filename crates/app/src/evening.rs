//! The evening: who is here, and the teams on offer.

use evenmatch_balance::MAX_PLAYERS;
use evenmatch_import::file;
use evenmatch_import::lobby_chat::{self, LobbyChat};
use evenmatch_import::roster::{self, Roster};
use evenmatch_league::{Attendance, Attendee, Evening, MatchNumber, PlayerId, Proposal};
use evenmatch_report::Lang;
use evenmatch_report::balance::view::SplitView;
use itertools::Itertools;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::message;
use crate::session::Session;
use crate::{
    App, Error, LeagueId, MatchView, Message, PlayerChange, PlayerRef, PlayerView, Result, SeatRequest, Who,
};

/// A change to who is here.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum AttendanceChange {
    /// Exactly these are here. Those who already were keep their places.
    Set(Vec<Who>),
    /// These have arrived.
    Add(Vec<Who>),
    /// These have left.
    Remove(Vec<Who>),
    /// Someone signs up who may be new to the league. Only a new player gets the tier and roles.
    Join {
        /// Their name.
        name: String,
        /// Their tier, as a roster would write it.
        tier: Option<String>,
        /// Their roles, the main one first.
        roles: Option<Vec<String>>,
    },
    /// One takes the place of another.
    Replace {
        /// Who leaves.
        old: Who,
        /// Who comes.
        new: Who,
    },
    /// Says whether someone who is here may sit out, for the rest of the evening.
    Mark {
        /// Who.
        player: Who,
        /// Their standing.
        attendance: Attendance,
    },
}

/// Who is here after a change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Presence {
    /// In the order of arrival.
    pub present: Vec<PlayerRef>,
    /// Those who are new to the league.
    pub added: Vec<PlayerRef>,
    /// What was assumed on the way.
    pub notes: Vec<Message>,
}

/// The evening. It is empty after eight hours in which nothing happened.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct EveningView {
    /// In the order of arrival.
    pub present: Vec<AttendeeView>,
    /// The teams on offer, or last played.
    pub proposal: Option<ProposalView>,
    /// The games so far, oldest first.
    pub games: Vec<MatchView>,
}

/// Someone who is here.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct AttendeeView {
    /// Who.
    #[serde(flatten)]
    pub player: PlayerView,
    /// Whether they may sit out.
    pub attendance: Attendance,
    /// How many of tonight's games they have played.
    pub played: usize,
}

/// The teams on offer.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct ProposalView {
    /// Pass it back with a choice or a result. It changes whenever the chosen teams do.
    pub id: u32,
    /// The seed of the search.
    pub seed: u64,
    /// Whether it is proved that no split is better than the first.
    pub optimal: bool,
    /// Best first, then any made by hand.
    pub splits: Vec<SplitView>,
    /// For each split, each team's chance against its opponent: 0 plays 1, 2 plays 3, and so on.
    pub chances: Vec<Vec<Option<f64>>>,
    /// Each split as short text for a chat.
    pub chats: Vec<String>,
    /// The index of the split to be played.
    pub chosen: usize,
    /// Whether the last split was made by hand.
    pub by_hand: bool,
    /// For each pair of teams, the match that it became.
    pub results: Vec<Option<MatchNumber>>,
    /// Whether someone has come or gone since.
    pub outdated: bool,
}

/// The evening's proposal, if it is the one that the caller saw.
pub(crate) fn on_offer(evening: &Evening, seen: Option<u32>) -> Result<&Proposal> {
    let proposal = evening.proposal.as_ref().ok_or_else(|| Error::Conflict(message!("no-teams")))?;
    if seen.is_some_and(|seen| seen != proposal.id) {
        return Err(Error::Conflict(message!("teams-changed")));
    }
    Ok(proposal)
}

impl App {
    /// The evening. `lang` is for the words of the rules that a split made by hand breaks.
    pub async fn evening(&self, league: LeagueId, lang: Lang, now: Timestamp) -> Result<EveningView> {
        let (mut session, derived) = self.read_derived(league).await?;
        let evening = session.evening(now.as_second()).await?;
        let records = session.db.matches(&evening.rounds.concat()).await?;
        let games = session.match_views(&records).await?;
        let yardstick = session.yardstick();
        let attendee = |own: &Attendee| {
            Some(AttendeeView {
                player: PlayerView::of(yardstick.roster.get(own.player)?, &yardstick, &derived.strengths),
                attendance: own.attendance,
                played: records.iter().filter(|record| record.game.find(own.player).is_some()).count(),
            })
        };
        let proposal =
            evening.proposal.as_ref().map(|proposal| session.proposal_view(proposal, &evening, lang));
        Ok(EveningView {
            present: evening.present.iter().filter_map(attendee).collect(),
            proposal: proposal.transpose()?,
            games,
        })
    }

    /// How many are here.
    pub async fn headcount(&self, league: LeagueId, now: Timestamp) -> Result<usize> {
        let evening = self.enter(league, evenmatch_store::Access::Read).await?.evening().await?;
        Ok(evening.at(now.as_second()).present.len())
    }

    /// Changes who is here.
    pub async fn attend(
        &self,
        league: LeagueId,
        change: &AttendanceChange,
        now: Timestamp,
    ) -> Result<Presence> {
        self.attend_all(league, None, std::slice::from_ref(change), now).await
    }

    /// Takes who is here from the client's lobby chat, or from a roster in any form. Unknown names
    /// become players, and a roster's tiers and roles are saved.
    ///
    /// The text replaces the list, unless it has fewer players than a game needs: then it only
    /// adds and removes.
    pub async fn paste(&self, league: LeagueId, text: &[u8], now: Timestamp) -> Result<Presence> {
        self.attend_all(league, Some(text), &[], now).await
    }

    /// Takes a text as [`Self::paste`] does, and then the changes in order: all of that, or none.
    pub async fn attend_all(
        &self,
        league: LeagueId,
        text: Option<&[u8]>,
        changes: &[AttendanceChange],
        now: Timestamp,
    ) -> Result<Presence> {
        let mut session = self.write(league).await?;
        let mut evening = session.evening(now.as_second()).await?;
        let first_new = session.people.roster().next_id();
        let mut notes = Vec::new();
        if let Some(text) = text {
            session.take_text(text, &mut evening, &mut notes)?;
        }
        for change in changes {
            session.take_change(change, &mut evening)?;
        }
        session.commit_presence(evening, first_new, notes, now).await
    }

    /// As [`Self::paste`], for a roster that has been read with the league's rules.
    pub async fn admit(&self, league: LeagueId, roster: &Roster, now: Timestamp) -> Result<Presence> {
        let mut session = self.write(league).await?;
        let (mut evening, first_new) =
            (session.evening(now.as_second()).await?, session.people.roster().next_id());
        let mut notes = Vec::new();
        session.take_lobby(roster, &mut evening, &mut notes)?;
        session.commit_presence(evening, first_new, notes, now).await
    }

    /// Plays another of the splits on offer, counted from 0. `proposal` is the id that was shown.
    pub async fn choose_split(
        &self,
        league: LeagueId,
        proposal: Option<u32>,
        index: usize,
        now: Timestamp,
    ) -> Result<()> {
        let mut session = self.write(league).await?;
        let evening = session.evening(now.as_second()).await?;
        let mut proposal = unplayed(&evening, proposal)?;
        if index >= proposal.seatings.len() {
            return Err(Error::BadInput(message!("no-such-split", count = proposal.seatings.len())));
        }
        proposal.chosen = index;
        session.commit_offer(evening, proposal, now).await.map(drop)
    }

    /// Plays teams made by hand from the players of the proposal. A seat without a role keeps the
    /// one at its place in the chosen split.
    pub async fn seat_teams(
        &self,
        league: LeagueId,
        proposal: Option<u32>,
        teams: &[Vec<SeatRequest>],
        now: Timestamp,
    ) -> Result<()> {
        let mut session = self.write(league).await?;
        let evening = session.evening(now.as_second()).await?;
        let mut proposal = unplayed(&evening, proposal)?;
        let chosen = proposal.seatings.get(proposal.chosen).cloned().unwrap_or_default();
        let seating = session.teams(teams, false)?.into_iter().enumerate().map(|(side, team)| {
            let usual = |place| {
                chosen
                    .get(side)
                    .and_then(|team| team.get(place))
                    .and_then(|(_, role): &(_, Option<String>)| role.clone())
            };
            team.seats
                .into_iter()
                .enumerate()
                .map(|(place, seat)| (seat.player, seat.role.or_else(|| usual(place))))
                .collect()
        });
        proposal.seatings.truncate(proposal.seatings.len() - usize::from(proposal.by_hand));
        (proposal.chosen, proposal.by_hand) = (proposal.seatings.len(), true);
        proposal.seatings.push(seating.collect());
        proposal
            .table(&session.rules, session.people.roster())
            .map_err(|fault| Error::bad("bad-seating", &fault))?;
        session.commit_offer(evening, proposal, now).await.map(drop)
    }

    /// Ends the evening, so that the next starts with nobody here and a fresh rotation.
    pub async fn end_evening(&self, league: LeagueId) -> Result<()> {
        let mut db = self.enter(league, evenmatch_store::Access::Write).await?;
        let ended = db.evening().await?.ended();
        db.set_evening(&ended).await?;
        Ok(db.commit().await?)
    }
}

fn unplayed(evening: &Evening, seen: Option<u32>) -> Result<Proposal> {
    let proposal = on_offer(evening, seen)?;
    match proposal.results.values().next() {
        Some(number) => Err(Error::Conflict(message!("already-recorded", number))),
        None => Ok(proposal.clone()),
    }
}

fn set_present(evening: &mut Evening, ids: &[PlayerId]) {
    evening.present.retain(|own| ids.contains(&own.player));
    ids.iter().for_each(|&id| evening.arrive(id));
}

fn check_size(count: usize) -> Result<()> {
    (count <= MAX_PLAYERS)
        .then_some(())
        .ok_or_else(|| Error::BadInput(message!("too-many-here", limit = MAX_PLAYERS)))
}

impl Session {
    fn take_text(&mut self, text: &[u8], evening: &mut Evening, notes: &mut Vec<Message>) -> Result<()> {
        let chat = (text.len() <= roster::MAX_BYTES).then(|| lobby_chat::read(&file::decode(text))).flatten();
        if let Some(chat) = chat {
            return self.take_chat(&chat, evening, notes);
        }
        let roster = roster::read(text, &self.rules).map_err(|fault| Error::bad("bad-roster", &fault))?;
        self.take_lobby(&roster, evening, notes)
    }

    fn take_change(&mut self, change: &AttendanceChange, evening: &mut Evening) -> Result<()> {
        let find = |who: &Who| self.people.find(who).map(|player| player.id);
        let find_all = |list: &[Who]| {
            check_size(list.len()).and_then(|()| list.iter().map(find).collect::<Result<Vec<_>>>())
        };
        let here = |who: &Who| match find(who)? {
            id if evening.has(id) => Ok(id),
            id => Err(Error::Conflict(message!("not-here", name = self.people.roster().name(id)))),
        };
        match change {
            AttendanceChange::Set(list) => set_present(evening, &find_all(list)?),
            AttendanceChange::Add(list) => find_all(list)?.into_iter().for_each(|id| evening.arrive(id)),
            AttendanceChange::Remove(list) => find_all(list)?.into_iter().for_each(|id| evening.leave(id)),
            AttendanceChange::Replace { old, new } => evening.substitute(here(old)?, find(new)?),
            AttendanceChange::Mark { player, attendance } => {
                let id = here(player)?;
                for attendee in evening.present.iter_mut().filter(|attendee| attendee.player == id) {
                    attendee.attendance = *attendance;
                }
            }
            AttendanceChange::Join { name, tier, roles } => match self.people.recognise(name)? {
                Some(id) => evening.arrive(id),
                None => {
                    let id = self.people.create(name)?;
                    let details =
                        PlayerChange { tier: tier.clone(), roles: roles.clone(), ..PlayerChange::default() };
                    self.change_player(id, &details)?;
                    evening.arrive(id);
                }
            },
        }
        Ok(())
    }

    /// Fewer players than a game needs are latecomers, and no new list.
    fn is_whole_lobby(&self, players: usize) -> bool {
        players >= 2 * self.rules.team_size().unwrap_or(1)
    }

    fn take_lobby(&mut self, roster: &Roster, evening: &mut Evening, notes: &mut Vec<Message>) -> Result<()> {
        let (ids, _) = self.take_roster(roster, notes)?;
        let sets = |sets: &[Vec<evenmatch_balance::PlayerId>]| {
            sets.iter().map(|set| set.iter().map(|id| ids[id.0]).collect()).collect()
        };
        if self.is_whole_lobby(ids.len()) {
            (evening.present, evening.parties, evening.apart) = Default::default();
        }
        evening.parties.extend::<Vec<_>>(sets(&roster.parties));
        evening.apart.extend::<Vec<_>>(sets(&roster.apart));
        evening.present.retain(|own| !ids.contains(&own.player));
        let attendee = |(entry, &player): (&roster::Entry, &PlayerId)| Attendee {
            player,
            attendance: entry.attendance.into(),
            pinned_role: entry.pinned_role.map(|role| self.rules.roles()[role.index()].id.clone()),
            pinned_team: entry.pinned_team,
        };
        evening.present.extend(roster.entries.iter().zip(&ids).map(attendee));
        Ok(())
    }

    fn take_chat(&mut self, chat: &LobbyChat, evening: &mut Evening, notes: &mut Vec<Message>) -> Result<()> {
        check_size(chat.present.len().max(chat.left.len()))?;
        let left: Vec<_> =
            chat.left.iter().map(|name| self.people.recognise(name)).flatten_ok().try_collect()?;
        let ids = self.enrol(&chat.present.iter().map(String::as_str).collect_vec(), notes)?;
        left.into_iter().filter(|id| !ids.contains(id)).for_each(|id| evening.leave(id));
        if self.is_whole_lobby(ids.len()) {
            set_present(evening, &ids);
        } else {
            ids.into_iter().for_each(|id| evening.arrive(id));
        }
        Ok(())
    }

    async fn commit_presence(
        mut self,
        mut evening: Evening,
        first_new: PlayerId,
        notes: Vec<Message>,
        now: Timestamp,
    ) -> Result<Presence> {
        check_size(evening.present.len())?;
        evening.active_at = now.as_second();
        self.db.set_evening(&evening).await?;
        let present = evening.present.iter().map(|own| self.people.reference(own.player)).collect_vec();
        let added = present.iter().filter(|player| player.id >= first_new.0).cloned().collect();
        self.commit().await?;
        Ok(Presence { present, added, notes })
    }

    /// Gives the proposal's new id.
    pub(crate) async fn commit_offer(
        mut self,
        mut evening: Evening,
        proposal: Proposal,
        now: Timestamp,
    ) -> Result<u32> {
        evening.offer(proposal);
        evening.active_at = now.as_second();
        self.db.set_evening(&evening).await?;
        self.commit().await?;
        Ok(evening.proposals)
    }

    fn proposal_view(&self, proposal: &Proposal, evening: &Evening, lang: Lang) -> Result<ProposalView> {
        let proposed = self.proposed(proposal, None)?;
        let splits = proposed.outcome.splits();
        let games = splits.get(proposal.chosen).map_or(0, |split| split.teams.len() / 2);
        Ok(ProposalView {
            id: proposal.id,
            seed: proposal.seed,
            optimal: proposal.optimal,
            splits: proposed.balanced(lang).view().splits,
            chats: splits
                .iter()
                .enumerate()
                .map(|(index, split)| proposed.balanced(lang).chat_of(split, Some(index)))
                .collect(),
            chances: proposed.chances.clone(),
            chosen: proposal.chosen,
            by_hand: proposal.by_hand,
            results: (0..games).map(|game| proposal.results.get(&game).copied()).collect(),
            outdated: !proposal.players().sorted().eq(evening.present.iter().map(|own| own.player).sorted()),
        })
    }
}
