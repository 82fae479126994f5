//! Which player a chat user is.

use evenmatch_balance::{Points, Rules};
use evenmatch_import::roster::{self, Entry, Roster, RosterError};
use evenmatch_league::queue::{Claim, NewsKind};
use evenmatch_league::{Account, PlayerId, Tier};
use evenmatch_ops::Describe;
use evenmatch_ops::names::checked_name;
use evenmatch_words::{Code, Problem, Result, Text};
use itertools::Itertools;

use super::desk::Desk;
use super::{QueueEntry, refusal};
use crate::people::tier_of;
use crate::{League, LeagueOperation, PlayerChange, PlayerRef, Privilege, TierView, Who};

/// Says who the caller is. For someone who has said so before, whatever is blank stays.
#[derive(Clone, Debug, Default)]
pub struct Register {
    /// A nickname or a Riot ID. One that the league knows is a claim to that player.
    pub name: String,
    /// What the chat calls them, for a newcomer who gives no name.
    pub usual_name: String,
    /// As a roster would write it.
    pub tier: String,
    /// Likewise.
    pub roles: String,
    /// Whether they join the queue too, if they need nobody's consent.
    pub joins: bool,
}

/// What registering has led to.
pub enum Registered {
    /// They are this player, as the form was read.
    Saved {
        /// The player.
        player: QueueEntry,
        /// Whether their new tier waits for an organiser, as they have played with another.
        tier_waits: bool,
    },
    /// They become this player once an organiser agrees.
    Claimed(PlayerRef),
}

impl LeagueOperation for Register {
    const NEEDS: Privilege = Privilege::Member;
    type Output = Registered;

    async fn run(self, league: League) -> Result<Registered> {
        let mut desk = league.write_desk().await?;
        let (account, own) = (desk.session.own_account()?, desk.session.own_player());
        let entry = self.read(desk.session.rules())?;
        if entry.level.is_some_and(|level| level.rank.is_none()) && !desk.takes_numbers() {
            return Err(refusal!(UnknownTier, "form-unread"));
        }
        let people = &desk.session.people;
        let name = match own {
            _ if !self.name.trim().is_empty() => checked_name(&self.name)?,
            Some(own) => people.name(own).to_owned(),
            None => checked_name(&self.usual_name)?,
        };
        let tier = entry.level.and_then(|level| TierView::of(&tier_of(level, &people.rules), &people.rules));
        let player = match (people.recognise(&name)?.filter(|&known| Some(known) != own), own) {
            (Some(known), _) if !desk.is_organisers() => {
                let claimed = people.reference(known);
                desk.claim(account, known, tier)?;
                return desk.commit().await.map(|()| Registered::Claimed(claimed));
            }
            (Some(known), _) => desk.hand_over(account, known, None).await?,
            (None, Some(own)) => {
                desk.session
                    .people
                    .change(own, &PlayerChange { name: Some(name), ..PlayerChange::default() })?;
                own
            }
            (None, None) => {
                let newcomer = desk.session.people.create(&name)?;
                desk.session.people.edit(newcomer, |player| player.accounts.push(account));
                newcomer
            }
        };
        let is_another_tier = tier.is_some() && tier != desk.session.people.tier_view(player);
        let tier_waits =
            is_another_tier && !desk.is_organisers() && desk.session.db.has_played(player).await?;
        desk.channel.queue.claims.retain(|claim| claim.account != account || claim.player == player);
        if tier_waits {
            desk.claim(account, player, tier)?;
        }
        self.save(if tier_waits { Entry { level: None, ..entry } } else { entry }, player, &mut desk)?;
        if self.joins {
            desk.join(player);
        }
        let player = desk.entry(player, &[]);
        desk.commit().await?;
        Ok(Registered::Saved { player, tier_waits })
    }
}

impl Register {
    /// Reads the tier and the roles as a row of a roster. The name is no part of that, so that it stays as typed.
    fn read(&self, rules: &Rules) -> Result<Entry> {
        let cell = |text: &str| format!("\"{}\"", text.split_whitespace().join(" ").replace('"', "\"\""));
        let roles = if rules.uses_roles() { &self.roles } else { "" };
        let sheet = format!("name,tier,roles\nSomeone,{},{}\n", cell(&self.tier), cell(roles));
        let roster = roster::read_with(sheet.as_bytes(), rules, &[]).map_err(|error| match error {
            RosterError::Faults { faults, .. } => Problem::new(
                Code::BadRoster,
                Text::join(" ", faults.iter().map(|fault| fault.problem.describe())),
            ),
            other => Problem::new(Code::BadRoster, other.describe()),
        })?;
        let entry =
            roster.entries.into_iter().exactly_one().map_err(|_| refusal!(BadRoster, "form-unread"))?;
        Ok(Entry { adjustment: Points::ZERO, ..entry })
    }

    fn save(&self, entry: Entry, player: PlayerId, desk: &mut Desk) -> Result<()> {
        let people = &mut desk.session.people;
        if !self.roles.trim().is_empty() && entry.main_roles.is_empty() && entry.other_roles.is_empty() {
            people.change(player, &PlayerChange { roles: Some(Vec::new()), ..PlayerChange::default() })?;
        }
        let entry = Entry { name: people.name(player).to_owned(), ..entry };
        people.take_roster(&Roster::new(vec![entry]), &mut Vec::new()).map(drop)
    }
}

/// Grants or refuses a claim.
pub struct SettleClaim {
    /// Its number.
    pub claim: u32,
    /// The answer.
    pub is_granted: bool,
}

impl LeagueOperation for SettleClaim {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = ();

    async fn run(self, league: League) -> Result<()> {
        let mut desk = league.write_desk().await?;
        let claim = desk.channel.queue.claims.extract_if(.., |claim| claim.id == self.claim).next();
        let Claim { account, player, tier, .. } = claim.ok_or_else(|| refusal!(NotNow, "claim-settled"))?;
        if self.is_granted {
            desk.hand_over(account, player, tier).await?;
        }
        let news = if self.is_granted { NewsKind::ClaimGranted } else { NewsKind::ClaimRefused };
        desk.channel.queue.tell(news, vec![player]);
        desk.commit().await
    }
}

/// Has nobody in the chat act as a player any more.
pub struct ReleasePlayer(pub Who);

impl LeagueOperation for ReleasePlayer {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = PlayerRef;

    async fn run(self, league: League) -> Result<PlayerRef> {
        let mut session = league.write().await?;
        let id = session.people.find(&self.0)?;
        let journal = session.begin_step().await?;
        session.people.edit(id, |player| player.accounts.clear());
        session.end_step(journal).await?;
        let released = session.people.reference(id);
        session.commit().await?;
        Ok(released)
    }
}

/// Finds the player as whom a chat user acts: by default the caller.
pub struct FindAccount(pub Option<Account>);

impl LeagueOperation for FindAccount {
    const NEEDS: Privilege = Privilege::Member;
    type Output = Who;

    async fn run(self, league: League) -> Result<Who> {
        let session = league.read().await?;
        let Some(account) = self.0 else { return Ok(session.registered_player()?.0.into()) };
        let player = session.people.roster().holder_of(account);
        player.map(|player| player.id.0.into()).ok_or_else(|| refusal!(NoSuchPlayer, "user-not-registered"))
    }
}

impl Desk {
    /// In a game of tiers, a member's bare number is likelier a division or league points than a strength.
    fn takes_numbers(&self) -> bool {
        let (rules, roster) = (self.session.rules(), self.session.people.roster());
        let is_of_tiers = rules.team_size().is_some() && !rules.tiers().is_empty();
        let has_numbers = roster.members().any(|player| matches!(player.tier, Some(Tier::Points(_))));
        !is_of_tiers || has_numbers || self.is_organisers()
    }

    fn claim(&mut self, account: Account, player: PlayerId, tier: Option<TierView>) -> Result<()> {
        let tier = tier.filter(|tier| self.session.people.tier_view(player).as_ref() != Some(tier));
        match self.channel.queue.claim(account, player, tier.map(|tier| tier.en)) {
            true => Ok(()),
            false => Err(refusal!(TooMany, "too-many-claims")),
        }
    }

    /// Makes a user the only one who acts as a player, as a step that can be undone. Whoever they were until now
    /// is merged into that player.
    async fn hand_over(
        &mut self,
        account: Account,
        player: PlayerId,
        tier: Option<String>,
    ) -> Result<PlayerId> {
        let session = &mut self.session;
        let mut journal = session.begin_step().await?;
        let former = session.people.roster().holder_of(account).map(|former| former.id);
        if former != Some(player) {
            if let Some(former) = former {
                session.merge(player, former, &mut journal).await?;
            }
            session.people.edit(player, |player| player.accounts = vec![account]);
        }
        session.people.change(player, &PlayerChange { tier, ..PlayerChange::default() })?;
        session.end_step(journal).await?;
        self.reload_evening().await?;
        Ok(player)
    }
}
