//! Changing who is here.

use std::sync::Arc;

use evenmatch_balance::{MAX_PLAYERS, Rules};
use evenmatch_import::file;
use evenmatch_import::lobby_chat::{self, LobbyChat};
use evenmatch_import::roster::{self, Roster};
use evenmatch_league::{Attendance, Event, PlayerId, Settings, Wish};
use evenmatch_ops::roster::RosterPlayer;
use evenmatch_ops::{Document, schema};
use evenmatch_words::{Code, PROBLEMS, Problem, Result, Text, problem, text};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::lists::{take_chat, take_roster};
use super::sign_up::join;
use super::{Evening, ReadEvening};
use crate::people::Directory;
use crate::readings::{Recall, recall_roster};
use crate::session::rules_of;
use crate::{League, LeagueOperation, Privilege, WORDS, Who, blocking};

/// It keeps an evening's record, and the search, of a modest size.
const MAX_RIVALRIES: usize = 2 * MAX_PLAYERS;
/// Likewise. It is one for everyone in the largest lobby.
const MAX_WISHES: usize = MAX_PLAYERS;

/// Changes who is here: a list first, if there is one, and then each change in order.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Arrivals {
    /// The client's lobby chat, or a roster in any form. Unknown names become players, and tiers and
    /// roles are saved. It replaces the list, unless it has fewer players than a game needs.
    #[schema(value_type = Option<String>)]
    pub roster: Option<Document>,
    /// Or else the same as rows.
    pub players: Option<Vec<RosterPlayer>>,
    /// Changes to the list.
    pub attendance: Vec<AttendanceChange>,
    /// Waiting games that will get no result, each by its `game`.
    pub dismiss: Vec<usize>,
    /// A waiting game whose teams were only a trial. It is dismissed, and its evening's list comes back.
    pub resume: Option<usize>,
}

/// A change to who is here.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum AttendanceChange {
    /// Exactly these are here. Those who already were keep their places.
    Set(Vec<Who>),
    /// These have arrived, even if they were expected later.
    Add(Vec<Who>),
    /// These have left.
    Remove(Vec<Who>),
    /// Someone signs up who may be new to the league. The tier is saved, and the roles if they have none.
    Join {
        /// Their name.
        name: String,
        /// Their tier, as a roster would write it.
        tier: Option<String>,
        /// Their roles, the main one first.
        roles: Option<Vec<String>>,
    },
    /// One takes another's place in the list, and their seat in a game that is still open. Nobody else moves.
    /// With a balance it changes only the list that the new teams are made from.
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
        #[schema(value_type = schema::Attendance)]
        attendance: Attendance,
    },
    /// These share a team for the rest of the evening, with anyone who is in a party with one of them.
    Together(Vec<Who>),
    /// Takes these out of each of tonight's parties that has them all.
    NotTogether(Vec<Who>),
    /// No two of these share a team for the rest of the evening.
    Apart(Vec<Who>),
    /// Takes these out of each of tonight's sets of rivals that has them all.
    NotApart(Vec<Who>),
    /// For the rest of the evening, these share a team where it costs little. Each game that parts them makes
    /// it count for more.
    Wish(Vec<Who>),
    /// Likewise, these are in different teams where it costs little.
    WishApart(Vec<Who>),
    /// Withdraws each of tonight's wishes that is about all of these.
    NoWish(Vec<Who>),
    /// Someone is on the list, and in no teams until `add` says that they have arrived.
    Late {
        /// Who.
        player: Who,
        /// The game from which they play in any case, counting tonight's from 1.
        from_game: Option<usize>,
    },
    /// Someone is taken off the list when a game gets its result. Its teams stay as they are.
    Leaving {
        /// Who.
        player: Who,
        /// The game, counting tonight's from 1. By default the one that is on now, or else comes next.
        after_game: Option<usize>,
    },
    /// Someone who was leaving stays.
    Staying(Who),
}

impl From<AttendanceChange> for Arrivals {
    fn from(change: AttendanceChange) -> Self {
        Self { attendance: vec![change], ..Self::default() }
    }
}

impl LeagueOperation for Arrivals {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = Evening;

    async fn run(mut self, league: League) -> Result<Evening> {
        let dismissed = std::mem::take(&mut self.dismiss);
        let resumed = self.resume;
        let arrivals = self.parse_for(&league).await?;
        let keeps_the_list = arrivals.is_empty() && resumed.is_none();
        if keeps_the_list && dismissed.is_empty() {
            return ReadEvening.run(league).await;
        }
        let mut session = league.write().await?;
        session.check_rules(&arrivals.rules)?;
        session.dismiss(&dismissed).await?;
        let mut evening = session.evening().await?;
        if let Some(game) = resumed {
            session.resume(game, &mut evening).await?;
        }
        session.remember(&arrivals.recall).await?;
        let applied = arrivals.apply(&mut session.people, &mut evening)?;
        for [old, new] in applied.stand_ins {
            session.give_seat(old, new, &mut evening).await?;
        }
        let answer = if keeps_the_list {
            let strengths = session.settle().await?.strengths;
            session.evening_answer(&evening, &strengths, &[]).await?
        } else {
            session.finish_evening(evening, &applied.notes).await?
        };
        session.commit().await?;
        Ok(answer)
    }
}

/// [`Arrivals`] whose file has been read. Applying them touches no database, so a balance can try them out first.
pub(crate) struct ParsedArrivals {
    pub(crate) rules: Arc<Rules>,
    list: Option<List>,
    pub(crate) recall: Recall,
    changes: Vec<AttendanceChange>,
}

/// What is left to do once the list has been changed.
pub(crate) struct Applied {
    /// What was assumed on the way.
    pub(crate) notes: Vec<Text>,
    /// Who left and who came in their place, and has no seat yet.
    stand_ins: Vec<[PlayerId; 2]>,
}

enum List {
    Chat(LobbyChat),
    Roster(Roster),
}

impl Arrivals {
    /// As [`Self::parse`], for a league that no session has open.
    pub(crate) async fn parse_for(self, league: &League) -> Result<ParsedArrivals> {
        let (arrivals, settings) = if self.roster.is_some() {
            let session = league.read().await?;
            (self.knowing(&session.people), session.settings().clone())
        } else {
            (self, league.settings().await?)
        };
        arrivals.parse(&settings).await
    }

    /// The same, with the league's names known to the reader of its roster.
    pub(crate) fn knowing(mut self, people: &Directory) -> Self {
        if let Some(file) = &mut self.roster {
            file.known =
                people.roster().members().flat_map(|player| player.names()).map(str::to_owned).collect();
        }
        self
    }

    pub(crate) async fn parse(self, settings: &Settings) -> Result<ParsedArrivals> {
        let rules = rules_of(settings)?;
        let Self { roster: mut file, players, attendance: changes, .. } = self;
        check_size(changes.len())?;
        if file.is_none() && players.is_none() {
            return Ok(ParsedArrivals { rules, list: None, recall: Recall::default(), changes });
        }
        let known = settings.readings.clone();
        blocking(move || {
            let recall = file.as_mut().map(|file| recall_roster(&known, file)).unwrap_or_default();
            let text =
                file.as_ref().filter(|file| players.is_none() && file.bytes.len() <= roster::MAX_BYTES);
            let list = match text.and_then(|text| lobby_chat::read(&file::decode(&text.bytes))) {
                Some(chat) => List::Chat(chat),
                None => List::Roster(evenmatch_ops::roster::take(file.as_ref(), players.as_deref(), &rules)?),
            };
            Ok(ParsedArrivals { rules, list: Some(list), recall, changes })
        })
        .await
    }
}

impl ParsedArrivals {
    pub(crate) fn is_empty(&self) -> bool {
        self.list.is_none() && self.changes.is_empty()
    }

    pub(crate) fn apply(&self, people: &mut Directory, evening: &mut Event) -> Result<Applied> {
        let mut notes = Vec::from_iter(self.recall.note.clone());
        match &self.list {
            Some(List::Chat(chat)) => take_chat(chat, people, evening, &mut notes)?,
            Some(List::Roster(roster)) => take_roster(roster, people, evening, &mut notes)?,
            None => {}
        }
        let notes = notes.into_iter().map(|note| note.text).collect();
        let mut applied = Applied { notes, stand_ins: Vec::new() };
        for change in &self.changes {
            change.apply(people, evening, &mut applied)?;
        }
        check_size(evening.entrants.len())?;
        check_wishes(evening)?;
        Ok(applied)
    }
}

impl AttendanceChange {
    fn apply(&self, people: &mut Directory, evening: &mut Event, applied: &mut Applied) -> Result<()> {
        let find_all = |list: &[Who]| {
            check_size(list.len())?;
            list.iter().map(|who| people.find(who)).collect::<Result<Vec<_>>>()
        };
        match self {
            Self::Set(list) => evening.set_entrants(&find_all(list)?),
            Self::Add(list) => find_all(list)?.into_iter().for_each(|id| evening.check_in(id)),
            Self::Remove(list) => find_all(list)?.into_iter().for_each(|id| evening.leave(id)),
            Self::Join { name, tier, roles } => {
                let id = join(people, evening, name, tier, roles, &mut applied.notes)?;
                evening.arrive(id);
            }
            Self::Replace { old, new } => {
                let old = find_leaver(old, people, evening)?;
                let new = people.find(new)?;
                check_stand_in(new, people, evening)?;
                evening.stand_in(old, new);
                applied.stand_ins.push([old, new]);
            }
            Self::Mark { player, attendance } => {
                if let Some(entrant) = evening.entrant_mut(find_here(player, people, evening)?) {
                    entrant.attendance = *attendance;
                }
            }
            Self::Together(list) => evening.keep_together(&find_group(list, people, evening)?),
            Self::NotTogether(list) => evening.stop_keeping_together(&find_all(list)?),
            Self::Apart(list) => {
                evening.keep_apart(&find_group(list, people, evening)?);
                if evening.apart.len() > MAX_RIVALRIES {
                    return Err(problem!(TooMany, limit = MAX_RIVALRIES));
                }
            }
            Self::NotApart(list) => evening.stop_keeping_apart(&find_all(list)?),
            Self::Wish(list) | Self::WishApart(list) => {
                let players = find_group(list, people, evening)?;
                evening.add_wish(Wish { players, apart: matches!(self, Self::WishApart(_)), listed: false });
            }
            Self::NoWish(list) => evening.withdraw_wishes(&find_all(list)?),
            Self::Late { player, from_game } => {
                let from_game = from_game.map(|game| still_to_play(game, evening)).transpose()?;
                evening.expect(people.find(player)?, from_game);
            }
            Self::Leaving { player, after_game } => {
                let last = still_to_play(after_game.unwrap_or(evening.present_game()), evening)?;
                if let Some(entrant) = evening.entrant_mut(find_here(player, people, evening)?) {
                    entrant.leaves_after = Some(last);
                }
            }
            Self::Staying(player) => {
                if let Some(entrant) = evening.entrant_mut(find_here(player, people, evening)?) {
                    entrant.leaves_after = None;
                }
            }
        }
        Ok(())
    }
}

/// Two or more who are on the list.
fn find_group(list: &[Who], people: &Directory, evening: &Event) -> Result<Vec<PlayerId>> {
    check_size(list.len())?;
    let named: Vec<_> = list.iter().map(|who| find_here(who, people, evening)).try_collect()?;
    let group = named.into_iter().unique().collect_vec();
    if group.len() < 2 {
        return Err(Problem::new(Code::BadWish, text!(WORDS, "group-of-one")));
    }
    Ok(group)
}

fn still_to_play(game: usize, evening: &Event) -> Result<usize> {
    let present = evening.present_game();
    if game < present {
        return Err(Problem::new(Code::BadWish, text!(WORDS, "game-is-past", present)));
    }
    Ok(game)
}

fn find_here(who: &Who, people: &Directory, evening: &Event) -> Result<PlayerId> {
    let id = people.find(who)?;
    if evening.has(id) { Ok(id) } else { Err(problem!(NotHere, name = people.name(id))) }
}

/// Someone who may have been taken off the list already, and still has a seat or a place on the bench.
pub(super) fn find_leaver(who: &Who, people: &Directory, evening: &Event) -> Result<PlayerId> {
    let id = people.find(who)?;
    let is_benched = evening.offer.as_ref().is_some_and(|offer| offer.is_benched(id));
    if is_benched || evening.is_in_open_game(id) { Ok(id) } else { find_here(who, people, evening) }
}

/// Someone who is here already can stand in only from the bench, or the evening would just be one short.
pub(super) fn check_stand_in(id: PlayerId, people: &Directory, evening: &Event) -> Result<()> {
    let has_no_seat = evening.offer.as_ref().is_some_and(|offer| !offer.has(id) || offer.is_benched(id));
    if !evening.has(id) || has_no_seat {
        return Ok(());
    }
    let name = people.name(id);
    if evening.offer.is_some() && !evening.is_in_open_game(id) {
        return Err(Problem::new(Code::AlreadyHere, text!(PROBLEMS, "in-finished-game", name)));
    }
    Err(problem!(AlreadyHere, name))
}

pub(crate) fn check_size(count: usize) -> Result<()> {
    if count <= MAX_PLAYERS { Ok(()) } else { Err(problem!(TooManyHere, limit = MAX_PLAYERS)) }
}

pub(super) fn check_wishes(evening: &Event) -> Result<()> {
    if evening.wishes.len() <= MAX_WISHES { Ok(()) } else { Err(problem!(TooMany, limit = MAX_WISHES)) }
}
