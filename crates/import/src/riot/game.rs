//! One finished game, whichever file it came from.

use std::fmt;
use std::time::Duration;

use itertools::Itertools;
use jiff::Timestamp;

use super::roles::Clues;
use super::{Champion, GameId};
use crate::name;
use crate::statistics::StatisticId;

/// A finished game of five against five.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Game {
    /// Riot's id. A renamed replay has none, and is known by its [`Game::fingerprint`].
    pub id: Option<GameId>,
    /// When it began. Replays do not say.
    pub started: Option<Timestamp>,
    /// How long it lasted, in whole seconds.
    pub duration: Duration,
    /// The map that it was played on.
    pub mode: Mode,
    /// Who won.
    pub winner: Side,
    /// Blue's five players, then red's. No two have one name, and no two on a side one role.
    pub players: Vec<Player>,
}

/// The modes whose games count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    /// Summoner's Rift.
    Rift,
    /// ARAM, which has no roles.
    Aram,
}

/// A side of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// Riot's team 100.
    Blue,
    /// Riot's team 200.
    Red,
}

/// A position on Summoner's Rift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "players know them by these names")]
pub enum Role {
    Top,
    Jungle,
    Mid,
    Bot,
    Support,
}

/// One player's game. A figure that the file lacks is `None`, never zero.
#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    /// The Riot ID as `name#tag`, or the summoner name in a file from before Riot IDs.
    pub name: String,
    /// The side that they played on.
    pub side: Side,
    /// `None` in ARAM, and wherever the file leaves it in doubt.
    pub role: Option<Role>,
    /// The champion that they played.
    pub champion: Option<Champion>,
    /// Champions killed.
    pub kills: u32,
    /// Deaths.
    pub deaths: u32,
    /// Assists.
    pub assists: u32,
    /// Minions and monsters killed.
    pub cs: Option<u32>,
    /// Gold earned.
    pub gold: Option<u32>,
    /// Damage dealt to champions.
    pub damage: Option<u32>,
    /// Vision score.
    pub vision: Option<u32>,
    /// The statistics that were asked for, where the file has them.
    pub declared: Vec<(StatisticId, f64)>,
    /// At 10:00, if a timeline is attached and the game lasted that long.
    pub at_10: Option<Laning>,
    /// At 15:00, likewise.
    pub at_15: Option<Laning>,
    /// The number by which the game's timeline knows this player.
    pub(super) participant: Option<u32>,
    pub(super) clues: Clues,
}

/// What a player had earned by some minute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Laning {
    /// Gold, spent or not.
    pub gold: u32,
    /// Experience.
    pub xp: u32,
    /// Minions and monsters killed.
    pub cs: u32,
}

/// A digest of a game's scoreboard, shown as 32 hexadecimal digits. It will never change, so it can
/// be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(u128);

impl Game {
    /// The five players of one side.
    pub fn team(&self, side: Side) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(move |player| player.side == side)
    }

    /// Identifies the game by what every kind of file says of it: the length, the winner, and each
    /// player's name, side, kills, deaths, assists and gold. The file's name, its order of players
    /// and any timeline make no difference.
    pub fn fingerprint(&self) -> Fingerprint {
        let line = |player: &Player| {
            let Player { kills, deaths, assists, .. } = player;
            let (side, name, gold) = (player.side as u8, name::key(&player.name), player.gold.unwrap_or(0));
            format!("{side} {name} {kills} {deaths} {assists} {gold}")
        };
        let lines = self.players.iter().map(line).sorted().join("\n");
        Fingerprint::of(&format!("{} {}\n{lines}", self.duration.as_secs(), self.winner as u8))
    }
}

impl Fingerprint {
    /// 128-bit FNV-1a. The standard library's hashers may change from one release to the next.
    fn of(text: &str) -> Self {
        const OFFSET_BASIS: u128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d;
        const PRIME: u128 = (1 << 88) + 0x13b;
        Self(text.bytes().fold(OFFSET_BASIS, |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(PRIME)))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl Side {
    /// Blue, then red.
    pub const BOTH: [Self; 2] = [Self::Blue, Self::Red];

    pub(super) fn from_team_id(id: u32) -> Option<Self> {
        match id {
            100 => Some(Self::Blue),
            200 => Some(Self::Red),
            _ => None,
        }
    }
}

impl Role {
    /// Every role, in the order of a lobby's seats.
    pub const ALL: [Self; 5] = [Self::Top, Self::Jungle, Self::Mid, Self::Bot, Self::Support];

    /// Its name in the League of Legends rule sets: `top`, `jungle`, `mid`, `bot` or `support`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Top => "top",
            Self::Jungle => "jungle",
            Self::Mid => "mid",
            Self::Bot => "bot",
            Self::Support => "support",
        }
    }

    pub(super) fn from_position(position: &str) -> Option<Self> {
        match position.to_ascii_uppercase().as_str() {
            "TOP" => Some(Self::Top),
            "JUNGLE" => Some(Self::Jungle),
            "MIDDLE" | "MID" => Some(Self::Mid),
            "BOTTOM" | "BOT" => Some(Self::Bot),
            "UTILITY" | "SUPPORT" => Some(Self::Support),
            _ => None,
        }
    }
}
