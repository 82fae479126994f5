//! Players and their tiers, from any roster.

use evenmatch_balance::{Points, RoleId};
use evenmatch_import::roster::{Note, Roster};
use evenmatch_league::{PlayerId, Tier};
use evenmatch_report::say;
use itertools::Itertools;

use crate::error::message;
use crate::players::tier_of;
use crate::session::Session;
use crate::{Imported, Message, Result, TierView, WORDS};

impl Session {
    /// An imported roster's partners are partners for good.
    pub(super) fn import_roster(&mut self, roster: &Roster, file: &str, report: &mut Imported) -> Result<()> {
        let mut notes = Vec::new();
        let (ids, updated) = self.take_roster(roster, &mut notes)?;
        for party in &roster.parties {
            let party = party.iter().map(|member| ids[member.0]).collect_vec();
            party.iter().for_each(|&id| self.set_partners(id, &party));
        }
        report.players_updated += updated;
        report.notes.extend(notes.into_iter().map(|note| note.about(file)));
        Ok(())
    }

    /// Saves what a roster says of its players, and keeps what it is silent about. Gives their ids
    /// in its order, and how many known players it changed.
    pub(crate) fn take_roster(
        &mut self,
        roster: &Roster,
        notes: &mut Vec<Message>,
    ) -> Result<(Vec<PlayerId>, usize)> {
        // The league has its own way with a missing tier.
        let own_notes = roster.notes().into_iter().filter(|note| !matches!(note, Note::Median { .. }));
        notes.extend(own_notes.map(|note| Message::of("roster-note", &note)));
        let first_new = self.people.roster().next_id();
        let ids =
            self.enrol_each(&roster.entries.iter().map(|entry| entry.name.as_str()).collect_vec(), notes)?;
        if let Some(&id) = ids.iter().duplicates().next() {
            let names = roster
                .entries
                .iter()
                .zip(&ids)
                .filter(|(_, own)| **own == id)
                .map(|(entry, _)| &entry.name)
                .join(", ");
            return Err(crate::Error::BadInput(message!("listed-twice", names = &names)));
        }
        let (rules, mut updated) = (&self.rules, 0);
        let word = |role: &RoleId| rules.roles()[role.index()].id.clone();
        for (entry, &id) in roster.entries.iter().zip(&ids) {
            let shown = |tier: &Tier| TierView::of(tier, rules);
            let before = self.people.roster().get(id).and_then(|player| shown(player.tier.as_ref()?));
            let after = entry.level.and_then(|level| shown(&tier_of(level, rules)));
            if let Some((before, after)) = before.zip(after).filter(|(before, after)| before != after) {
                notes.push(Message::new("tier-changed", |lang| {
                    say!(
                        WORDS,
                        lang,
                        "tier-changed",
                        name = &entry.name,
                        before = before.name(lang),
                        after = after.name(lang)
                    )
                }));
            }
            let changed = self.people.edit(id, |player| {
                if let Some(level) = entry.level {
                    player.tier = Some(tier_of(level, rules));
                    player.role_tiers = entry
                        .role_levels
                        .iter()
                        .map(|(role, &level)| (word(role), tier_of(level, rules)))
                        .collect();
                }
                if !entry.main_roles.is_empty() || !entry.other_roles.is_empty() {
                    player.main_roles = entry.main_roles.iter().map(word).collect();
                    player.other_roles = entry.other_roles.iter().map(word).collect();
                }
                if entry.adjustment != Points::ZERO {
                    player.adjustment = Some(entry.adjustment);
                }
            });
            updated += usize::from(changed && id < first_new);
        }
        Ok((ids, updated))
    }

    /// The people behind some names, each once.
    pub(crate) fn enrol(&mut self, names: &[&str], notes: &mut Vec<Message>) -> Result<Vec<PlayerId>> {
        Ok(self.enrol_each(names, notes)?.into_iter().unique().collect())
    }

    /// The player for each name, created if need be. A name that differs from a player's only by
    /// its tag is theirs, unless another of these names has the better claim.
    fn enrol_each(&mut self, names: &[&str], notes: &mut Vec<Message>) -> Result<Vec<PlayerId>> {
        let guesses: Vec<_> = names.iter().map(|name| self.people.recognise(name)).try_collect()?;
        let claims = guesses.iter().flatten().counts();
        let mut ids = Vec::new();
        for (name, guess) in names.iter().zip(&guesses) {
            ids.push(match (self.people.exact(name), guess) {
                (Some(id), _) => id,
                (None, &Some(id)) if claims[&id] == 1 => {
                    notes.push(message!("taken-for", name, player = self.people.roster().name(id)));
                    if name.contains('#') {
                        let alias = self.people.free_name(name, Some(id))?;
                        self.people.edit(id, |player| player.aliases.push(alias));
                    }
                    id
                }
                (None, _) => self.people.create(name)?,
            });
        }
        Ok(ids)
    }
}
