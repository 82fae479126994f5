//! What is asked of Riot, and the parts of each answer that are kept.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, PercentEncode, utf8_percent_encode};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::limits::Target;
use crate::{Client, Error, MatchId, Platform};

const SOLO_QUEUE: &str = "RANKED_SOLO_5x5";

/// An account, as one key's application knows it. Its id is of no use with another application's
/// key, so it is looked up each time and not stored.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Account {
    puuid: String,
}

/// A place on the solo queue's ladder, in Riot's words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SoloRank {
    /// Such as `GOLD`.
    pub tier: String,
    /// From `I` to `IV`. Tiers without divisions have `I` or none.
    pub division: Option<String>,
}

/// How much an account has played one champion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Mastery {
    /// Riot's id of the champion.
    #[serde(rename = "championId")]
    pub champion: u32,
    /// Mastery points.
    #[serde(rename = "championPoints")]
    pub points: u64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct LeagueEntry {
    queue_type: Option<String>,
    tier: Option<String>,
    rank: Option<String>,
}

impl Client {
    /// The account of the Riot ID `name#tag`, on whichever server it plays.
    pub fn account(&mut self, near: Platform, name: &str, tag: &str) -> Result<Option<Account>, Error> {
        let path = format!("/riot/account/v1/accounts/by-riot-id/{}/{}", segment(name), segment(tag));
        self.get_json(Target { route: near.account_region(), method: "account" }, &path)
    }

    /// `None` if the account is unranked on this server.
    pub fn solo_rank(&mut self, platform: Platform, account: &Account) -> Result<Option<SoloRank>, Error> {
        let path = format!("/lol/league/v4/entries/by-puuid/{}", segment(&account.puuid));
        let entries: Option<Vec<LeagueEntry>> =
            self.get_json(Target { route: platform.id, method: "league" }, &path)?;
        let solo =
            entries.into_iter().flatten().find(|entry| entry.queue_type.as_deref() == Some(SOLO_QUEUE));
        Ok(solo.and_then(|entry| Some(SoloRank { tier: entry.tier?, division: entry.rank })))
    }

    /// Every champion that the account has played on this server, the most played first.
    pub fn mastery(&mut self, platform: Platform, account: &Account) -> Result<Vec<Mastery>, Error> {
        let path =
            format!("/lol/champion-mastery/v4/champion-masteries/by-puuid/{}", segment(&account.puuid));
        Ok(self.get_json(Target { route: platform.id, method: "mastery" }, &path)?.unwrap_or_default())
    }

    /// A match as match-v5 JSON. `None` for an ordinary custom game, and for one over two years old.
    pub fn match_json(&mut self, id: MatchId) -> Result<Option<Vec<u8>>, Error> {
        self.get_of_game(id, "match", &format!("/lol/match/v5/matches/{id}"))
    }

    /// A match's timeline as JSON. Riot keeps it for a year.
    pub fn timeline_json(&mut self, id: MatchId) -> Result<Option<Vec<u8>>, Error> {
        self.get_of_game(id, "timeline", &format!("/lol/match/v5/matches/{id}/timeline"))
    }

    /// Riot answers 403 both to a bad key and for a game of a mode that it keeps private, such as Brawl.
    /// The server's status, which any key may read, tells the two apart.
    fn get_of_game(
        &mut self,
        id: MatchId,
        method: &'static str,
        path: &str,
    ) -> Result<Option<Vec<u8>>, Error> {
        match self.get(Target { route: id.platform.region, method }, path) {
            Err(Error::Refused { status: 403 }) => {
                self.get(Target { route: id.platform.id, method: "status" }, "/lol/status/v4/platform-data")?;
                Err(Error::Withheld)
            }
            answer => answer,
        }
    }

    fn get_json<T: DeserializeOwned>(&mut self, target: Target, path: &str) -> Result<Option<T>, Error> {
        let parse = |body: Vec<u8>| serde_json::from_slice(&body).or(Err(Error::BadAnswer { status: 200 }));
        self.get(target, path)?.map(parse).transpose()
    }
}

fn segment(text: &str) -> PercentEncode<'_> {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');
    utf8_percent_encode(text, ESCAPED)
}
