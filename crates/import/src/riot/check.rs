//! The one door through which every kind of file becomes a [`Game`].

use std::time::Duration;

use evenmatch_balance::Statistic;
use itertools::Itertools;
use jiff::Timestamp;
use serde_json::Value;

use super::roles::{self, Clues};
use super::{Champion, Game, Mode, Player, Role, Side, SkipReason, declared, json};
use crate::name;

/// A remake is voted on within four minutes, and a lobby that restarts leaves no such mark.
const SHORTEST_GAME: Duration = Duration::from_secs(5 * 60);
pub(super) const LONGEST_GAME: Duration = Duration::from_secs(6 * 60 * 60);
const TEAM_SIZE: usize = 5;
const SMITE: u32 = 11;

/// A game as its file tells it.
pub(super) struct Draft<'a> {
    pub(super) started: Option<Timestamp>,
    pub(super) duration: Duration,
    pub(super) mode: Mode,
    pub(super) remade: bool,
    pub(super) fields: &'static Fields,
    pub(super) seats: Vec<Seat<'a>>,
}

/// A player as the file tells it.
pub(super) struct Seat<'a> {
    pub(super) name: &'a str,
    pub(super) tag: &'a str,
    pub(super) team_id: Option<u32>,
    pub(super) participant: Option<u32>,
    pub(super) is_bot: bool,
    /// What the player's own entry says, and what the team's does.
    pub(super) won: [Option<bool>; 2],
    pub(super) champion: Option<Champion>,
    pub(super) position: Option<Role>,
    pub(super) lane: Option<Role>,
    pub(super) spells: Vec<u32>,
    pub(super) items: Vec<u32>,
    pub(super) stats: &'a Value,
}

/// What a kind of file calls each figure.
pub(super) struct Fields {
    pub(super) kills: &'static str,
    pub(super) deaths: &'static str,
    pub(super) assists: &'static str,
    pub(super) minions: &'static str,
    pub(super) monsters: &'static str,
    pub(super) gold: &'static str,
    pub(super) damage: &'static str,
    pub(super) vision: &'static str,
    pub(super) remade: &'static str,
}

/// The mode of a file that names its mode, its map, or both.
pub(super) fn mode(game: &Value) -> Result<Mode, SkipReason> {
    match (json::text(game, &["gameMode"]).to_ascii_uppercase().as_str(), json::count(&game["mapId"])) {
        ("CLASSIC" | "SWIFTPLAY", None | Some(0 | 11)) | ("", Some(11)) => Ok(Mode::Rift),
        // KIWI is ARAM: Mayhem.
        ("ARAM" | "KIWI", _) | ("", Some(12 | 14)) => Ok(Mode::Aram),
        ("CHERRY", _) => Err(SkipReason::Arena),
        ("", _) => Err(SkipReason::BadField { field: "gameMode" }),
        (mode, _) => Err(SkipReason::OtherMode { mode: name::clean(mode).chars().take(32).collect() }),
    }
}

impl Draft<'_> {
    pub(super) fn check(self, statistics: &[Statistic]) -> Result<Game, SkipReason> {
        // A remake still names a winner, and often lacks the player who never connected.
        if self.remade || self.seats.iter().any(|seat| json::is_set(&seat.stats[self.fields.remade])) {
            return Err(SkipReason::Remake);
        }
        let [blue, red] = Side::BOTH.map(|side| self.seats.iter().filter(|seat| seat.is_on(side)).count());
        if [blue, red] != [TEAM_SIZE; 2] {
            return Err(SkipReason::NotFiveAgainstFive { blue, red });
        }
        if self.seats.iter().any(|seat| seat.is_bot) {
            return Err(SkipReason::Bots);
        }
        if self.duration < SHORTEST_GAME {
            return Err(SkipReason::TooShort { seconds: self.duration.as_secs() });
        }
        let winner = self.winner().ok_or(SkipReason::NoWinner)?;
        let mut players: Vec<Player> =
            self.seats.iter().map(|seat| seat.player(self.fields, statistics)).try_collect()?;
        if let Some(player) = players.iter().duplicates_by(|player| name::key(&player.name)).next() {
            return Err(SkipReason::RepeatedPlayer { name: player.name.clone() });
        }
        players.sort_by_key(|player| (player.side, player.participant));
        let duration = Duration::from_secs(self.duration.as_secs());
        let mut game = Game { id: None, started: self.started, duration, mode: self.mode, winner, players };
        roles::assign(&mut game);
        Ok(game)
    }

    /// The side that someone says has won, and nobody says has lost.
    fn winner(&self) -> Option<Side> {
        let verdicts =
            |side| self.seats.iter().filter(move |seat| seat.is_on(side)).flat_map(|seat| seat.won).flatten();
        let winner =
            Side::BOTH.into_iter().filter(|&side| verdicts(side).contains(&true)).exactly_one().ok()?;
        verdicts(winner).all(|won| won).then_some(winner)
    }
}

/// A game's length, from a field that counts in `unit`s.
pub(super) fn duration(game: &Value, field: &'static str, unit: Duration) -> Result<Duration, SkipReason> {
    let duration = unit * json::required(game, field)?;
    if duration > LONGEST_GAME { Err(SkipReason::BadField { field }) } else { Ok(duration) }
}

/// The ids in whichever of these fields exist. Zero is an empty slot.
pub(super) fn ids(object: &Value, fields: &[&str]) -> Vec<u32> {
    fields.iter().filter_map(|&field| json::count(&object[field])).filter(|&id| id > 0).collect()
}

/// A team position, unless Riot took the player for absent: it then deals out positions at random.
pub(super) fn position(object: &Value, team_field: &str, individual_field: &str) -> Option<Role> {
    let is_absent = json::text(object, &[individual_field]).eq_ignore_ascii_case("AFK");
    Role::from_position(json::text(object, &[team_field])).filter(|_| !is_absent)
}

impl Seat<'_> {
    fn side(&self) -> Option<Side> {
        Side::from_team_id(self.team_id?)
    }

    fn is_on(&self, side: Side) -> bool {
        self.side() == Some(side)
    }

    fn riot_id(&self) -> Option<String> {
        let (name, tag) = (name::clean(self.name), name::clean(self.tag));
        let tag = tag.trim_start_matches('#');
        let id = if tag.is_empty() || name.contains('#') { name.clone() } else { format!("{name}#{tag}") };
        let is_usable =
            !name.is_empty() && !id.starts_with('#') && id.chars().count() <= name::MAX_NAME_CHARS;
        is_usable.then_some(id)
    }

    fn player(&self, fields: &Fields, statistics: &[Statistic]) -> Result<Player, SkipReason> {
        let minions = json::optional(self.stats, fields.minions)?;
        let monsters = json::optional(self.stats, fields.monsters)?;
        Ok(Player {
            name: self.riot_id().ok_or(SkipReason::Nameless)?,
            side: self.side().ok_or(SkipReason::BadField { field: "teamId" })?,
            role: None,
            champion: self.champion.clone(),
            kills: json::required(self.stats, fields.kills)?,
            deaths: json::required(self.stats, fields.deaths)?,
            assists: json::required(self.stats, fields.assists)?,
            cs: minions.map(|minions| minions + monsters.unwrap_or(0)),
            gold: json::optional(self.stats, fields.gold)?,
            damage: json::optional(self.stats, fields.damage)?,
            vision: json::optional(self.stats, fields.vision)?,
            declared: declared::figures(self.stats, statistics),
            at_10: None,
            at_15: None,
            participant: self.participant,
            clues: Clues {
                position: self.position,
                guessed_lane: self.lane,
                seen_lane: None,
                has_smite: (!self.spells.is_empty()).then(|| self.spells.contains(&SMITE)),
                has_support_item: self.items.iter().any(|item| roles::SUPPORT_ITEMS.contains(item)),
                minions,
                monsters,
            },
        })
    }
}
