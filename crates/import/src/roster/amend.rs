//! Changes that an organiser makes to a roster for one game, without editing its file.

use evenmatch_balance::{Attendance, PlayerId, RoleId, Wish};
use itertools::Itertools;

use super::ties::join;
use super::{Roster, Vocabulary};
use crate::name;

/// One change, as typed. Lists of names are separated by commas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amendment<'a> {
    /// `A,B`: these share a team.
    Together(&'a str),
    /// `A,B`: no two of these share a team.
    Apart(&'a str),
    /// `A,B`: these share a team if it costs little.
    Wish(&'a str),
    /// `A,B`: these are in different teams if it costs little.
    WishApart(&'a str),
    /// `A=mid` or `A=blue`.
    Pin(&'a str),
    /// The same, but the player surely plays, and the role does not become one of theirs.
    Lock(&'a str),
    /// `A=G3`: this is the player's tier.
    Tier(&'a str),
    /// `A=+2`: add these points.
    Adjust(&'a str),
    /// `A,B`: these do not sit out.
    Play(&'a str),
    /// `A,B`: these sit out.
    Sit(&'a str),
}

/// Why a change cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum AmendmentError {
    #[error("nobody on the roster is called {text:?}")]
    UnknownPlayer { text: String, suggestion: Option<String> },
    #[error("{text:?} fits several players")]
    AmbiguousPlayer { text: String, candidates: Vec<String> },
    #[error("{text:?} names fewer than two players")]
    NeedsTwo { text: String },
    #[error("{text:?} is not NAME=ROLE or NAME=SIDE")]
    BadPin { text: String },
    #[error("{text:?} is not NAME=TIER")]
    BadTier { text: String },
    #[error("{text:?} is not NAME=POINTS")]
    BadAdjustment { text: String },
    #[error("{name:?} must both play and sit")]
    PlaysAndSits { name: String },
}

impl Roster {
    /// Makes one change.
    pub fn amend(
        &mut self,
        amendment: Amendment<'_>,
        vocabulary: &Vocabulary<'_>,
    ) -> Result<(), AmendmentError> {
        match amendment {
            Amendment::Together(names) => {
                let players = self.two_or_more(names)?;
                join(&mut self.parties, &players);
            }
            Amendment::Apart(names) => self.apart.push(self.two_or_more(names)?),
            Amendment::Wish(names) => self.wishes.push(Wish::together(self.two_or_more(names)?)),
            Amendment::WishApart(names) => self.wishes.push(Wish::apart(self.two_or_more(names)?)),
            Amendment::Pin(text) => {
                let (player, role) = self.pin_side(text, vocabulary)?;
                if role.is_some() {
                    self.entries[player.0].pinned_role = role;
                    self.entries[player.0].locked = false;
                }
            }
            Amendment::Lock(text) => {
                let (player, role) = self.pin_side(text, vocabulary)?;
                self.entries[player.0].lock(role);
            }
            Amendment::Tier(text) => {
                let (player, level) = self.assignment(
                    text,
                    |value| vocabulary.level(value),
                    |text| AmendmentError::BadTier { text },
                )?;
                self.entries[player.0].level = Some(level);
                self.entries[player.0].role_levels.clear();
            }
            Amendment::Adjust(text) => {
                let number = |value: &str| vocabulary.level(value).filter(|level| level.rank.is_none());
                let (player, level) =
                    self.assignment(text, number, |text| AmendmentError::BadAdjustment { text })?;
                self.entries[player.0].adjustment = self.entries[player.0].adjustment + level.points;
            }
            Amendment::Play(names) => self.attend(names, Attendance::MustPlay, Attendance::MustSit)?,
            Amendment::Sit(names) => self.attend(names, Attendance::MustSit, Attendance::MustPlay)?,
        }
        Ok(())
    }

    /// The player whom `text` names, with or without their tag.
    pub fn find(&self, text: &str) -> Result<PlayerId, AmendmentError> {
        let names = || self.entries.iter().map(|entry| entry.name.as_str());
        let text = text.trim().to_owned();
        match name::find(&text, names())[..] {
            [index] => Ok(PlayerId(index)),
            [] => Err(AmendmentError::UnknownPlayer {
                suggestion: name::closest(&text, names()).map(str::to_owned),
                text,
            }),
            ref several => {
                let candidates = several.iter().map(|&index| self.entries[index].name.clone()).collect();
                Err(AmendmentError::AmbiguousPlayer { text, candidates })
            }
        }
    }

    /// Reads `NAME=PLACE`. A side is pinned here, and a role is left to the caller.
    fn pin_side(
        &mut self,
        text: &str,
        vocabulary: &Vocabulary<'_>,
    ) -> Result<(PlayerId, Option<RoleId>), AmendmentError> {
        let place = |value: &str| {
            Some((vocabulary.role(value), vocabulary.side(value))).filter(|place| *place != (None, None))
        };
        let (player, (role, side)) = self.assignment(text, place, |text| AmendmentError::BadPin { text })?;
        if side.is_some() {
            self.entries[player.0].pinned_team = side;
        }
        Ok((player, role))
    }

    fn find_each(&self, names: &str) -> Result<Vec<PlayerId>, AmendmentError> {
        self.find(names)
            .map(|only| vec![only])
            .or_else(|_| names.split(',').map(|name| self.find(name)).collect())
    }

    fn two_or_more(&self, names: &str) -> Result<Vec<PlayerId>, AmendmentError> {
        let players = self.find_each(names)?.into_iter().unique().collect_vec();
        if players.len() < 2 { Err(AmendmentError::NeedsTwo { text: names.to_owned() }) } else { Ok(players) }
    }

    fn assignment<T>(
        &self,
        text: &str,
        parse: impl Fn(&str) -> Option<T>,
        error: fn(String) -> AmendmentError,
    ) -> Result<(PlayerId, T), AmendmentError> {
        let parsed = text.rsplit_once('=').and_then(|(name, value)| Some((name, parse(value)?)));
        let (name, value) = parsed.ok_or_else(|| error(text.to_owned()))?;
        Ok((self.find(name)?, value))
    }

    fn attend(
        &mut self,
        names: &str,
        attendance: Attendance,
        opposite: Attendance,
    ) -> Result<(), AmendmentError> {
        for player in self.find_each(names)? {
            let entry = &mut self.entries[player.0];
            if std::mem::replace(&mut entry.attendance, attendance) == opposite {
                return Err(AmendmentError::PlaysAndSits { name: entry.name.clone() });
            }
        }
        Ok(())
    }
}
