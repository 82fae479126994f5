//! Game servers, and which of Riot's hosts answers for each.

use std::fmt;
use std::str::FromStr;

use crate::Error;

/// Each platform's id, what its players call it, and its region.
const PLATFORMS: [(&str, &str, &str); 15] = [
    ("kr", "kr", "asia"),
    ("jp1", "jp", "asia"),
    ("na1", "na", "americas"),
    ("br1", "br", "americas"),
    ("la1", "lan", "americas"),
    ("la2", "las", "americas"),
    ("euw1", "euw", "europe"),
    ("eun1", "eune", "europe"),
    ("tr1", "tr", "europe"),
    ("ru", "ru", "europe"),
    ("me1", "me", "europe"),
    ("oc1", "oce", "sea"),
    ("sg2", "sea", "sea"),
    ("tw2", "tw", "sea"),
    ("vn2", "vn", "sea"),
];

/// A game server. It is parsed from Riot's id (`euw1`) or from what players call it (`EUW`).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Platform {
    pub(crate) id: &'static str,
    pub(crate) region: &'static str,
}

impl Platform {
    /// What players call each server.
    pub fn names() -> impl Iterator<Item = &'static str> {
        PLATFORMS.iter().map(|(_, name, _)| *name)
    }

    /// Every region knows every account, but `sea` does not serve them.
    pub(crate) fn account_region(self) -> &'static str {
        if self.region == "sea" { "asia" } else { self.region }
    }
}

impl FromStr for Platform {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim().to_ascii_lowercase();
        let found = PLATFORMS.iter().find(|(id, name, _)| text == *id || text == *name);
        found.map(|&(id, _, region)| Self { id, region }).ok_or(Error::UnknownPlatform)
    }
}

impl fmt::Display for Platform {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.id.to_ascii_uppercase())
    }
}

/// A match on one server, shown as `KR_7012345678`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchId {
    pub(crate) platform: Platform,
    number: u64,
}

impl MatchId {
    /// Reads `KR_7012345678`, a replay's `KR-7012345678`, or the bare number that the game shows,
    /// which is taken to be on `usual`.
    pub fn parse(text: &str, usual: Platform) -> Result<Self, Error> {
        let text = text.trim();
        let (platform, number) = match text.split_once(['_', '-']) {
            Some((platform, number)) => (platform.parse().ok(), number),
            None => (Some(usual), text),
        };
        let id = platform.zip(number.parse().ok()).map(|(platform, number)| Self { platform, number });
        id.ok_or(Error::BadMatchId)
    }
}

impl fmt::Display for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}_{}", self.platform, self.number)
    }
}
