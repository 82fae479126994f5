//! Riot's ids for games, from a file's content or its name.

use std::fmt;
use std::sync::LazyLock;

use regex_lite::Regex;
use serde_json::Value;

use super::json;

const PLATFORMS: &str = "BR1|EUN1|EUW1|JP1|KR|LA1|LA2|ME1|NA1|OC1|PBE1|PH2|RU|SG2|TH2|TR1|TW2|VN2";
const MAX_PLATFORM_CHARS: usize = 16;

/// Riot's id for a game, shown as `KR_7012345678`, or as the number alone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameId {
    /// The server in capitals, such as `KR`. Some kinds of file leave it out, so compare ids with
    /// [`GameId::is_same_game`].
    pub platform: Option<String>,
    /// The number, which is unique on its server.
    pub number: u64,
}

impl GameId {
    /// Whether the numbers agree, and the servers too where both are known.
    pub fn is_same_game(&self, other: &Self) -> bool {
        let platforms = self.platform.as_ref().zip(other.platform.as_ref());
        self.number == other.number && platforms.is_none_or(|(ours, theirs)| ours == theirs)
    }

    /// A wrong id would make two games one, so `game-2.rofl` and `KR-20260305-2.rofl` give none.
    /// Only a number too long for a date may have other words around it.
    pub(super) fn from_file_name(path: &str) -> Option<Self> {
        static PATTERNS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
            let untouched = format!(r"(?i)^({PLATFORMS})[-_](\d{{3,}})(?:\.[a-z]+)*$");
            let annotated = format!(r"(?i)(?:^|[^a-z0-9])({PLATFORMS})[-_](\d{{9,11}})(?:\D|$)");
            [untouched, annotated].iter().flat_map(|pattern| Regex::new(pattern)).collect()
        });
        let name = path.rsplit(['/', '\\']).next()?;
        let found = PATTERNS.iter().find_map(|pattern| pattern.captures(name))?;
        Self::new(&found[1], found[2].parse().ok()?)
    }

    pub(super) fn in_json(entry: &Value, body: &Value) -> Option<Self> {
        let match_id = json::text(&entry["metadata"], &["matchId"]).split_once('_');
        let in_metadata = match_id.and_then(|(platform, number)| Self::new(platform, number.parse().ok()?));
        let in_body = json::whole(&body["gameId"]);
        let in_body = in_body.and_then(|number| Self::new(json::text(body, &["platformId"]), number));
        Self::settle(in_body, in_metadata)
    }

    /// The first id, completed by the second where that is the same game's.
    pub(super) fn settle(trusted: Option<Self>, other: Option<Self>) -> Option<Self> {
        match (trusted, other) {
            (Some(trusted), Some(other)) if trusted.platform.is_none() && trusted.is_same_game(&other) => {
                Some(other)
            }
            (trusted, other) => trusted.or(other),
        }
    }

    /// Broken games have the number zero, which identifies nothing.
    pub(super) fn new(platform: &str, number: u64) -> Option<Self> {
        let is_platform = (1..=MAX_PLATFORM_CHARS).contains(&platform.len())
            && platform.bytes().all(|byte| byte.is_ascii_alphanumeric());
        (number > 0).then(|| Self { platform: is_platform.then(|| platform.to_ascii_uppercase()), number })
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.platform {
            Some(platform) => write!(f, "{platform}_{}", self.number),
            None => write!(f, "{}", self.number),
        }
    }
}
