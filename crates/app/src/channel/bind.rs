//! Binding a channel to a league, and how it is run.

use evenmatch_balance::Rules;
use evenmatch_import::name;
use evenmatch_league::queue::{Queue, Room};
use evenmatch_league::{Seconds, Settings};
use evenmatch_ops::draft::check_team_size;
use evenmatch_ops::names::checked_name;
use evenmatch_store::{Access, Channel, Transaction};
use evenmatch_words::{Lang, Result, problem};
use itertools::Itertools;

use super::WORDS;
use crate::access::token_hash;
use crate::draft::VERSION;
use crate::evening::checked_terms;
use crate::leagues::create_league;
use crate::links::TOKEN_BYTES;
use crate::refusal::refusal;
use crate::session::{Session, enter};
use crate::{Actor, Call, ChatUser, League, LeagueId, LeagueOperation, Operation, Privilege};

/// For a league whose server has a name that no league can have.
const SPARE_NAME: &str = "Discord";

/// Finds the league that a channel of the caller's server is bound to.
pub struct FindChannel(pub u64);

impl Operation for FindChannel {
    type Output = LeagueId;

    async fn run(self, call: Call) -> Result<LeagueId> {
        let Actor::Chat(user) = &call.actor else { return Err(problem!(NoChannel)) };
        let channels = call.app.store.begin(Access::Read).await?.channels_of(user.server).await?;
        match channels.iter().find(|(_, channel)| channel.id == self.0) {
            Some((league, _)) => Ok(*league),
            None if channels.is_empty() => Err(problem!(NoChannel)),
            None => {
                let channels = channels.iter().map(|(_, channel)| format!("<#{}>", channel.id)).join(", ");
                Err(refusal!(NoChannel, "other-channel", channels))
            }
        }
    }
}

/// Changes how a channel is run. What is left out stays.
#[derive(Clone, Debug, Default)]
pub struct ChannelChange {
    /// The language of its shared messages.
    pub lang: Option<Lang>,
    /// Whether captains pick the teams.
    pub captains: Option<bool>,
    /// The most games of each series.
    pub best_of: Option<u8>,
    /// Players in a team, where the game leaves that open. With 0 everybody plays.
    pub team_size: Option<usize>,
    /// How long players have to say that they are ready, and a captain to pick.
    pub patience_seconds: Option<u16>,
    /// How long a silent player stays. With 0, for good.
    pub expiry_minutes: Option<u16>,
    /// The teams' voice channels, two for each game.
    pub rooms: Option<Vec<Room>>,
}

/// How a channel is run.
#[derive(Clone, Debug)]
pub struct ChannelSettings {
    /// Its league's name.
    pub league: String,
    /// The role whose holders are organisers, beside those who manage the server.
    pub organiser_role: Option<u64>,
    /// Whether captains pick the teams.
    pub captains: bool,
    /// The most games of each series.
    pub best_of: u8,
    /// How many players make the queue full.
    pub needed: usize,
    /// How long players have to say that they are ready, and a captain to pick.
    pub patience_seconds: Seconds,
    /// How long a silent player stays, unless it is for good.
    pub expiry_minutes: Option<Seconds>,
    /// The teams' voice channels.
    pub rooms: Vec<Room>,
}

impl ChannelSettings {
    fn of(channel: &Channel, session: &Session) -> Self {
        let terms = &channel.queue.terms;
        Self {
            league: session.db.league().name.clone(),
            organiser_role: channel.organiser_role,
            captains: terms.captains,
            best_of: terms.best_of,
            needed: terms.needed(session.rules()),
            patience_seconds: terms.patience,
            expiry_minutes: terms.expiry.map(|seconds| seconds / 60),
            rooms: terms.rooms.clone(),
        }
    }
}

impl ChannelChange {
    fn apply(self, channel: &mut Channel, rules: &Rules) -> Result<()> {
        let terms = &mut channel.queue.terms;
        checked_terms(self.best_of, None)?;
        if let Some(size) = self.team_size {
            terms.team_size = Some(size).filter(|&size| size > 0);
            terms.team_size.map(|size| check_team_size(size, rules)).transpose()?;
        }
        if let Some(rooms) = self.rooms {
            if !rooms.len().is_multiple_of(2) || !rooms.iter().map(|room| room.0).all_unique() {
                return Err(refusal!(BadRequest, "rooms-in-pairs"));
            }
            terms.rooms = rooms;
        }
        if let Some(minutes) = self.expiry_minutes {
            terms.expiry = (minutes > 0).then(|| 60 * Seconds::from(minutes));
        }
        terms.captains = self.captains.unwrap_or(terms.captains);
        terms.best_of = self.best_of.unwrap_or(terms.best_of);
        terms.patience = self.patience_seconds.map_or(terms.patience, Seconds::from);
        if let Some(lang) = self.lang {
            lang.code().clone_into(&mut channel.language);
        }
        Ok(())
    }
}

impl LeagueOperation for ChannelChange {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = ChannelSettings;

    async fn run(self, league: League) -> Result<ChannelSettings> {
        let mut desk = league.write_desk().await?;
        self.apply(&mut desk.channel, desk.session.rules())?;
        let settings = ChannelSettings::of(&desk.channel, &desk.session);
        desk.commit().await?;
        Ok(settings)
    }
}

/// Binds a channel to a league, which leaves any other channel. It needs someone who manages the server.
///
/// They can name a league of their own server, or show an organiser's link. The bot's owner can name any league.
/// An unknown name makes a new league, so that a stranger learns nothing of the others.
#[derive(Clone, Default)]
pub struct BindChannel {
    /// The channel's id.
    pub channel: u64,
    /// Its name.
    pub channel_name: String,
    /// Its server's name, which a new league gets by default.
    pub server_name: String,
    /// The league's name. By default it is the channel's, or else the server's only one, or else the owner's only
    /// one that has no channel, or else a new one.
    pub league: Option<String>,
    /// Or else an organiser's link to it.
    pub link: Option<String>,
    /// The name of a built-in rule set, for a new league.
    pub rules: Option<String>,
    /// The role whose holders are organisers.
    pub organiser_role: Option<u64>,
    /// How it is run.
    pub change: ChannelChange,
}

/// A channel that has been bound.
pub struct Bound {
    /// Its league.
    pub league: LeagueId,
    /// Whether that has just been created.
    pub is_new: bool,
    /// How it is run.
    pub settings: ChannelSettings,
}

impl Operation for BindChannel {
    type Output = Bound;

    async fn run(self, call: Call) -> Result<Bound> {
        let user = match &call.actor {
            Actor::Chat(user) if user.manages_server => user.clone(),
            _ => return Err(refusal!(NeedsOrganiser, "needs-manager")),
        };
        let call = if user.owns_bot { Call { actor: Actor::Owner, ..call } } else { call };
        let mut transaction = call.app.store.begin(Access::Write).await?;
        let bound = transaction.channels_of(user.server).await?;
        let present = bound.iter().find(|(_, channel)| channel.id == self.channel).map(|(league, _)| *league);
        let chosen = self.choose(present, &bound, &call, &mut transaction).await?;
        // A slip in the name must not take the channel from its league.
        if present.is_some() && present != chosen {
            return Err(refusal!(ChannelTaken, "channel-taken"));
        }
        let mut session = match chosen {
            Some(league) => Session::new(enter(transaction, league).await?, &call).await?,
            None => self.create(transaction, &call).await?,
        };
        if self.rules.as_ref().is_some_and(|rules| *rules != session.rules().name) {
            return Err(refusal!(BadRequest, "rules-of-old-league", name = session.db.league().name));
        }
        let mut channel = self.moved_here(&user, &mut session).await?;
        channel.organiser_role = self.organiser_role.or(channel.organiser_role);
        self.change.apply(&mut channel, session.rules())?;
        let settings = ChannelSettings::of(&channel, &session);
        let league = session.db.league().id;
        session.db.put_channel(channel).await?;
        session.commit().await?;
        Ok(Bound { league, is_new: chosen.is_none(), settings })
    }
}

impl BindChannel {
    /// `None` stands for a new league.
    async fn choose(
        &self,
        present: Option<LeagueId>,
        bound: &[(LeagueId, Channel)],
        call: &Call,
        transaction: &mut Transaction,
    ) -> Result<Option<LeagueId>> {
        if let Some(link) = &self.link {
            let token = link.trim().split('/').find(|part| part.len() == 2 * TOKEN_BYTES);
            let link = transaction.find_link(&token_hash(token.unwrap_or_default())).await?;
            let league = link.filter(|link| link.organiser).map(|link| link.league);
            return league.map(Some).ok_or_else(|| refusal!(NeedsOrganiser, "bad-link"));
        }
        let open = call.actor.leagues(transaction).await?;
        let mut leagues = transaction.leagues().await?;
        leagues.retain(|league| open.contains_key(&league.id));
        if let Some(name) = &self.league {
            let called = leagues.iter().find(|league| name::key(&league.name) == name::key(name));
            return Ok(called.map(|league| league.id));
        }
        if present.is_some() {
            return Ok(present);
        }
        if bound.is_empty() {
            let taken =
                transaction.bound_leagues(VERSION).await?.into_iter().map(|(league, _)| league).collect_vec();
            leagues.retain(|league| !league.settings.simulated && !taken.contains(&league.id));
        } else {
            leagues.retain(|league| bound.iter().any(|(own, _)| *own == league.id));
        }
        match &leagues[..] {
            [] | [_] => Ok(leagues.first().map(|league| league.id)),
            several => Err(refusal!(
                WhichLeague,
                "which-league",
                names = several.iter().map(|league| &league.name).join(", ")
            )),
        }
    }

    async fn create(&self, transaction: Transaction, call: &Call) -> Result<Session> {
        let mut settings = Settings::default();
        if let Some(rules) = self.rules.as_ref().filter(|rules| Rules::builtin_toml(rules).is_some()) {
            settings.rules.clone_from(rules);
        }
        let usual = || checked_name(&self.server_name).unwrap_or_else(|_| SPARE_NAME.to_owned());
        create_league(transaction, &self.league.clone().unwrap_or_else(usual), false, &settings, call).await
    }

    /// The league's channel as this one. Within a server it keeps its queue and its settings.
    async fn moved_here(&self, user: &ChatUser, session: &mut Session) -> Result<Channel> {
        let before = session.db.channel().await?;
        if before.as_ref().is_none_or(|before| before.id != self.channel) {
            session.db.remove_channel().await?;
        }
        // Counting from a random number keeps the buttons of an earlier binding from fitting this one.
        let start = (session.call.host.entropy % u64::from(u32::MAX / 2)) as u32;
        let mut channel = before.filter(|before| before.server == user.server).unwrap_or_else(|| Channel {
            server: user.server,
            id: self.channel,
            label: String::new(),
            language: session.call.voice.lang.code().to_owned(),
            organiser_role: None,
            queue: Queue { showing: start, ids_taken: start, ..Queue::default() },
        });
        let label = name::tidy(&format!("{} #{}", self.server_name, self.channel_name));
        if channel.id != self.channel {
            channel.queue.news.clear();
        }
        Ok(Channel { id: self.channel, label, ..channel })
    }
}

/// Takes the league out of its channel, so that the server's members reach it no more.
pub struct UnbindChannel;

impl LeagueOperation for UnbindChannel {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = ();

    async fn run(self, league: League) -> Result<()> {
        let mut db = league.write_bare().await?;
        db.remove_channel().await?;
        Ok(db.commit().await?)
    }
}
