//! Players and their tiers, from any roster.

use evenmatch_import::roster::Roster;
use evenmatch_league::{Player, PlayerId, Tier};
use evenmatch_ops::league::{take_entry, tier_of};
use evenmatch_ops::roster::reading_notes;
use evenmatch_words::{Result, Text, problem};
use itertools::Itertools;

use super::{Directory, TierView};
use crate::Note;
use crate::note::note;

impl Directory {
    /// An imported roster's partners are partners for good. Gives what [`Self::take_roster`] does.
    pub(crate) fn import_roster(
        &mut self,
        roster: &Roster,
        notes: &mut Vec<Note>,
    ) -> Result<(Vec<PlayerId>, usize)> {
        let (ids, updated) = self.take_roster(roster, notes)?;
        for party in &roster.parties {
            let party = party.iter().map(|member| ids[member.0]).collect_vec();
            party.iter().for_each(|&id| self.set_partners(id, &party));
        }
        Ok((ids, updated))
    }

    /// Saves what a roster says of its players, and keeps what it is silent about. Gives their ids
    /// in its order, and how many known players it changed.
    pub(crate) fn take_roster(
        &mut self,
        roster: &Roster,
        notes: &mut Vec<Note>,
    ) -> Result<(Vec<PlayerId>, usize)> {
        notes.extend(reading_notes(roster).map(|text| Note { code: "roster-note", text }));
        let ids =
            self.enrol_each(&roster.entries.iter().map(|entry| entry.name.as_str()).collect_vec(), notes)?;
        if let Some(&id) = ids.iter().duplicates().next() {
            let names = roster
                .entries
                .iter()
                .zip(&ids)
                .filter(|(_, listed)| **listed == id)
                .map(|(entry, _)| &entry.name)
                .join(", ");
            return Err(problem!(ListedTwice, names = &names));
        }
        let rules = &self.rules.clone();
        let (mut updated, mut lost_roles) = (0, Vec::new());
        for (entry, &id) in roster.entries.iter().zip(&ids) {
            let shown = |tier: &Tier| TierView::of(tier, rules);
            let before = self.roster().get(id).and_then(|player| shown(player.tier.as_ref()?));
            let after = entry.level.and_then(|level| shown(&tier_of(level, rules)));
            if let Some((before, after)) = before.zip(after).filter(|(before, after)| before != after) {
                let [before, after] = [before, after].map(|tier| Text::Translated([tier.en, tier.ko]));
                notes.push(note!("tier-changed", name = entry.name, before, after));
            }
            let roles = |player: &Player| [&player.main_roles[..], &player.other_roles].concat();
            let had = self.roster().get(id).map(roles).unwrap_or_default();
            let changed = self.edit(id, |player| take_entry(player, entry, rules));
            let has = self.roster().get(id).map(roles).unwrap_or_default();
            lost_roles.extend(had.iter().any(|role| !has.contains(role)).then_some(&entry.name));
            updated += usize::from(changed && !self.is_newcomer(id));
        }
        notes.extend(
            (!lost_roles.is_empty()).then(|| note!("roles-dropped", names = lost_roles.iter().join(", "))),
        );
        Ok((ids, updated))
    }

    /// The people behind some names, each once.
    pub(crate) fn enrol(&mut self, names: &[&str], notes: &mut Vec<Note>) -> Result<Vec<PlayerId>> {
        Ok(self.enrol_each(names, notes)?.into_iter().unique().collect())
    }

    /// The player for each name, created if need be. A name that differs from a player's only by
    /// its tag is theirs, unless another of these names has the better claim.
    fn enrol_each(&mut self, names: &[&str], notes: &mut Vec<Note>) -> Result<Vec<PlayerId>> {
        let guesses: Vec<_> = names.iter().map(|name| self.recognise(name)).try_collect()?;
        let claims = guesses.iter().flatten().counts();
        let mut ids = Vec::new();
        for (name, guess) in names.iter().zip(&guesses) {
            ids.push(match (self.exact(name), guess) {
                (Some(id), _) => id,
                (None, &Some(id)) if claims[&id] == 1 => {
                    notes.push(note!("taken-for", name, player = self.name(id)));
                    if name.contains('#') {
                        self.add_alias(id, name)?;
                    }
                    id
                }
                (None, _) => self.create(name)?,
            });
        }
        Ok(ids)
    }
}
