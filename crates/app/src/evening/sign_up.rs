//! Signing up, and withdrawing. Any member can type any name, so what they say of a known player is only a claim.

use evenmatch_import::roster::Vocabulary;
use evenmatch_league::{Entrant, Event, Player, PlayerId};
use evenmatch_ops::league::tier_of;
use evenmatch_ops::names::find_level;
use evenmatch_words::{Action, Result, Text, problem, text};
use serde::Deserialize;
use utoipa::ToSchema;

use super::Evening;
use super::attendance::check_size;
use crate::advice::voter_of;
use crate::people::Directory;
use crate::session::Session;
use crate::{League, LeagueOperation, PlayerChange, PlayerRef, Privilege, TierView, WORDS, Who, digest};

/// Signs up for tonight, or withdraws.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SignUp {
    /// A nickname or a Riot ID.
    pub name: String,
    /// From a member, for someone who has another, it is a claim for the organiser to accept. Otherwise it is saved.
    pub tier: Option<String>,
    /// The main one first. They are saved only for someone who has none.
    pub roles: Option<Vec<String>>,
    /// Takes the name off tonight's list instead. A member can withdraw only those whom they signed up.
    #[serde(default)]
    pub withdraw: bool,
}

impl LeagueOperation for SignUp {
    const NEEDS: Privilege = Privilege::Member;
    type Output = Evening;

    async fn run(self, league: League) -> Result<Evening> {
        let mut session = league.write().await?;
        let mut evening = session.evening().await?;
        let mut notes = Vec::new();
        if self.withdraw {
            session.withdraw(&Who::Name(self.name), &mut evening)?;
        } else {
            session.sign_up(&self, &mut evening, &mut notes)?;
        }
        if session.call.is_members && session.people.newcomers().next().is_some() {
            session.count_sign_up().await?;
        }
        // Otherwise a trickle of sign-ups for next week would keep last night's list going.
        if evening.games().is_empty() {
            evening.touch(session.call.now, false);
        }
        let answer = session.save_and_answer(evening, &notes).await?;
        session.commit().await?;
        Ok(answer)
    }
}

impl Session {
    fn sign_up(&mut self, sign_up: &SignUp, evening: &mut Event, notes: &mut Vec<Text>) -> Result<()> {
        let SignUp { name, tier, roles, .. } = sign_up;
        let is_members = self.call.is_members;
        let signature = self.call.actor.signature().filter(|_| is_members);
        let people = &mut self.people;
        let known = people.recognise(name)?;
        let was_untouched = known.is_none_or(|id| is_members && people.is_as_signed_up(id, evening));
        let has_tier =
            known.and_then(|id| people.roster().get(id)).is_some_and(|player| player.tier.is_some());
        let is_claim = is_members && has_tier;
        let id = join(people, evening, name, if is_claim { &None } else { tier }, roles, notes)?;
        if was_untouched {
            evening.newcomers.retain(|(newcomer, _)| *newcomer != id);
            evening.newcomers.push((id, details(people.player(id)?)));
        }
        if !evening.has(id) {
            evening.entrants.push(Entrant { signed_up_by: signature.clone(), ..Entrant::new(id) });
        }
        if let Some(entrant) = evening.entrant_mut(id).filter(|_| is_members) {
            let name = people.name(id);
            let is_own = entrant.signed_up_by == signature;
            notes.extend((!is_own).then(|| text!(WORDS, "already-signed-up", name)));
            let claimed = people.read_tier(tier.as_deref().filter(|_| is_claim))?;
            if let Some(claimed) = claimed {
                let before = people.tier_view(id);
                if before.as_ref() != Some(&claimed) {
                    entrant.claimed_tier = Some(claimed.en.clone());
                    let note = |before| {
                        text!(WORDS, "tier-claimed", name, before = named(before), after = named(claimed))
                    };
                    notes.extend(before.map(note));
                } else if is_own {
                    entrant.claimed_tier = None;
                }
            }
        }
        check_size(evening.entrants.len())
    }

    fn withdraw(&self, who: &Who, evening: &mut Event) -> Result<()> {
        let id = self.people.find(who)?;
        if self.call.is_members {
            let Some(entrant) = evening.entrant_mut(id) else { return Ok(()) };
            if entrant.signed_up_by.is_none() || entrant.signed_up_by != self.call.actor.signature() {
                return Err(problem!(NotYourSignUp, name = self.people.name(id)));
            }
        }
        evening.leave(id);
        Ok(())
    }

    /// Takes those out of the league of whom it knows nothing but a sign-up, once the evening is done with them.
    pub(super) async fn retire_newcomers(&mut self, evening: &mut Event) -> Result<Vec<PlayerRef>> {
        let mut removed = Vec::new();
        for (id, _) in evening.newcomers.clone() {
            if evening.needs(id) {
                continue;
            }
            if self.people.is_as_signed_up(id, evening)
                && self.db.matches_of(id).await?.is_empty()
                && !self.is_in_a_cup(id).await?
            {
                removed.push(self.people.reference(id));
                self.people.retire(id, None);
                self.db.remove_votes(voter_of(id)).await?;
                evening.erase(id);
            }
            evening.newcomers.retain(|(newcomer, _)| *newcomer != id);
        }
        Ok(removed)
    }
}

/// A digest of all that an organiser could add to a player. A new name adds an alias.
fn details(player: &Player) -> String {
    let Player { aliases, tier, role_tiers, adjustment, main_roles, other_roles, partners, mastery, .. } =
        player;
    let details = (aliases.len(), tier, role_tiers, adjustment, main_roles, other_roles, partners, mastery);
    digest(&format!("{details:?}"))
}

fn named(tier: TierView) -> Text {
    Text::Translated([tier.en, tier.ko])
}

/// The player of this name, who is created if need be. They get the tier, and the roles if they have none.
/// Giving a tier settles any claim.
pub(crate) fn join(
    people: &mut Directory,
    evening: &mut Event,
    name: &str,
    tier: &Option<String>,
    roles: &Option<Vec<String>>,
    notes: &mut Vec<Text>,
) -> Result<PlayerId> {
    let id = people.recognise(name)?.map_or_else(|| people.create(name), Ok)?;
    let before = people.tier_view(id);
    let given = people.read_tier(tier.as_deref())?;
    if let Some(entrant) = evening.entrant_mut(id).filter(|_| given.is_some()) {
        entrant.claimed_tier = None;
    }
    let after = given.filter(|given| Some(given) != before.as_ref());
    let player = people.player(id)?;
    let lacks_roles = player.main_roles.is_empty() && player.other_roles.is_empty();
    let details = PlayerChange {
        tier: tier.clone().filter(|_| after.is_some()),
        roles: roles.clone().filter(|_| lacks_roles),
        ..PlayerChange::default()
    };
    people.change(id, &details)?;
    if let Some((before, after)) = before.zip(after) {
        notes.push(text!(
            WORDS,
            "tier-changed",
            name = people.name(id),
            before = named(before),
            after = named(after)
        ));
    }
    Ok(id)
}

impl Directory {
    /// The name under which a substitute joins. Without `may_create`, an unknown one is refused as a slip.
    pub(crate) fn stand_in_name(&self, who: &Who, may_create: bool) -> Result<String> {
        match who {
            Who::Name(name) if may_create => Ok(name.clone()),
            known => {
                let found = self.find(known).map_err(|unknown| unknown.with(Action::CreatePlayers))?;
                Ok(self.name(found).to_owned())
            }
        }
    }

    /// The tier that is claimed for an entrant, unless it has become theirs.
    pub(super) fn claim(&self, entrant: &Entrant) -> Option<TierView> {
        let claimed = self.read_tier(entrant.claimed_tier.as_deref()).ok()?;
        claimed.filter(|claimed| self.tier_view(entrant.player).as_ref() != Some(claimed))
    }

    fn is_as_signed_up(&self, id: PlayerId, evening: &Event) -> bool {
        let is_untouched = |player: &Player| {
            player.accounts.is_empty() && evening.newcomers.contains(&(id, details(player)))
        };
        self.player(id).is_ok_and(is_untouched)
    }

    pub(crate) fn tier_view(&self, id: PlayerId) -> Option<TierView> {
        TierView::of(self.roster().get(id)?.tier.as_ref()?, &self.rules)
    }

    pub(crate) fn read_tier(&self, text: Option<&str>) -> Result<Option<TierView>> {
        let Some(text) = text.filter(|text| !text.trim().is_empty()) else { return Ok(None) };
        let level = find_level(text, &Vocabulary::new(&self.rules))?;
        Ok(TierView::of(&tier_of(level, &self.rules), &self.rules))
    }
}
