//! Which player a chat user is.

use evenmatch_import::roster::{Entry, Roster};
use evenmatch_league::queue::{Claim, NewsKind};
use evenmatch_league::{Account, PlayerId, Tier};
use evenmatch_ops::league::tier_of;
use evenmatch_ops::names::checked_name;
use evenmatch_words::{Result, Text, text};

use super::desk::Desk;
use super::form::Form;
use super::{QueueEntry, WORDS};
use crate::refusal::refusal;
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
        /// What of the form has not taken effect, and why.
        notes: Vec<Text>,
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
        let mut form = Form::read(&self.tier, &self.roles, desk.session.rules())?;
        if form.entry.level.is_some_and(|level| level.rank.is_none()) && !desk.takes_numbers() {
            return Err(refusal!(UnknownTier, "form-bare-number"));
        }
        let people = &desk.session.people;
        let name = match own {
            _ if !self.name.trim().is_empty() => checked_name(&self.name)?,
            Some(own) => people.name(own).to_owned(),
            None => checked_name(&self.usual_name)?,
        };
        let tier =
            form.entry.level.and_then(|level| TierView::of(&tier_of(level, &people.rules), &people.rules));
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
        desk.channel.queue.claims.retain(|claim| claim.account != account || claim.player == player);
        let mut notes = Vec::from_iter(form.ignored.iter().map(|text| text!(WORDS, "form-ignored", text)));
        let is_another_tier =
            (tier.is_some() || form.is_unranked) && tier != desk.session.people.tier_view(player);
        if is_another_tier && !desk.is_organisers() && desk.session.db.has_played(player).await? {
            notes.push(text!(WORDS, if form.is_unranked { "tier-stays" } else { "tier-waits" }));
            if tier.is_some() {
                desk.claim(account, player, tier)?;
            }
            (form.entry.level, form.is_unranked) = (None, false);
        }
        desk.save_form(form, player)?;
        if self.joins {
            desk.join(player);
        }
        let player = desk.entry(player, &[]);
        desk.commit().await?;
        Ok(Registered::Saved { player, notes })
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
    type Output = PlayerRef;

    async fn run(self, league: League) -> Result<PlayerRef> {
        let session = league.read().await?;
        let player = match self.0.map(|account| session.people.roster().holder_of(account)) {
            None => session.registered_player()?,
            Some(holder) => holder.ok_or_else(|| refusal!(NoSuchPlayer, "user-not-registered"))?.id,
        };
        Ok(session.people.reference(player))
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

    fn save_form(&mut self, form: Form, player: PlayerId) -> Result<()> {
        let people = &mut self.session.people;
        let (tier, roles) = (form.is_unranked.then(String::new), form.fills.then(Vec::new));
        people.change(player, &PlayerChange { tier, roles, ..PlayerChange::default() })?;
        let entry = Entry { name: people.name(player).to_owned(), ..form.entry };
        people.take_roster(&Roster::new(vec![entry]), &mut Vec::new()).map(drop)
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
