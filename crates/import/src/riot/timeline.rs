//! Timelines from match-v5 and from the client, which name their figures alike.

use std::ops::RangeInclusive;

use itertools::Itertools;
use serde_json::Value;

use super::{Game, GameId, Laning, Player, Role, TimelineError, json, roles};

const PARTICIPANTS: RangeInclusive<u32> = 1..=10;
const MINUTE_MS: u64 = 60_000;

/// A minute's frame comes under a second late. The frame at the game's end comes at any time, and
/// must not pass for a minute's.
const FRAME_LATENESS_MS: u64 = 5_000;

/// The last frame and the scoreboard may be a moment apart.
const GOLD_TOLERANCE: u32 = 50;
const CS_TOLERANCE: u32 = 2;

/// From when minions meet until players begin to roam.
const LANING_MINUTES: RangeInclusive<u64> = 2..=10;

/// A game minute by minute, cut down to what a [`Game`] takes from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timeline {
    /// Its game's id. The client's timelines have one only if their file's name does.
    pub id: Option<GameId>,
    tracks: Vec<Track>,
}

/// One participant's course through the game.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Track {
    participant: u32,
    at_10: Option<Laning>,
    at_15: Option<Laning>,
    end: Laning,
    lane: Option<Role>,
}

impl Timeline {
    pub(super) fn read(body: &Value, id: Option<GameId>) -> Self {
        let frames = json::list(&body["frames"]);
        Self { id, tracks: PARTICIPANTS.filter_map(|participant| Track::read(frames, participant)).collect() }
    }

    /// Gives this timeline's game, and every copy of it among `games`, its figures at 10 and 15
    /// minutes and any roles that were in doubt. The game is known by its id or, where either lacks
    /// one, by every player's final gold and CS.
    ///
    /// # Errors
    ///
    /// When no game was changed.
    pub fn attach<'a>(&self, games: impl IntoIterator<Item = &'a mut Game>) -> Result<(), TimelineError> {
        if self.tracks.is_empty() {
            return Err(TimelineError::Empty);
        }
        let mut outcome = Err(TimelineError::NoGame);
        for game in games {
            let Some(tracks) = self.tracks_of(game) else { continue };
            for (player, track) in game.players.iter_mut().zip(tracks) {
                (player.at_10, player.at_15, player.clues.seen_lane) = (track.at_10, track.at_15, track.lane);
            }
            roles::assign(game);
            outcome = Ok(());
        }
        outcome
    }

    /// A track for each of the game's players, in their order.
    fn tracks_of(&self, game: &Game) -> Option<Vec<&Track>> {
        let ids_agree =
            self.id.as_ref().zip(game.id.as_ref()).map(|(ours, theirs)| ours.is_same_game(theirs));
        if ids_agree == Some(false) {
            return None;
        }
        let track_of = |player: &Player| match player.participant {
            Some(participant) => {
                let track = self.tracks.iter().find(|track| track.participant == participant)?;
                (ids_agree.is_some() || track.gap_to(player).is_some()).then_some(track)
            }
            // A replay does not number its players.
            None => {
                let near = self.tracks.iter().filter_map(|track| Some((track.gap_to(player)?, track)));
                near.min_set_by_key(|(gap, _)| *gap).into_iter().exactly_one().ok().map(|(_, track)| track)
            }
        };
        let tracks: Vec<_> = game.players.iter().map(track_of).collect::<Option<_>>()?;
        tracks.iter().map(|track| track.participant).all_unique().then_some(tracks)
    }
}

impl Track {
    fn read(frames: &[Value], participant: u32) -> Option<Self> {
        let at = |minute: u64| {
            let on_time = minute * MINUTE_MS..minute * MINUTE_MS + FRAME_LATENESS_MS;
            let is_on_time = |frame: &&Value| time(frame).is_some_and(|time| on_time.contains(&time));
            entry(frames.iter().find(is_on_time)?, participant)
        };
        let lanes = LANING_MINUTES.filter_map(|minute| lane(&at(minute)?["position"]));
        let is_most = |minutes: usize| 2 * minutes > LANING_MINUTES.count();
        Some(Self {
            participant,
            at_10: at(10).and_then(laning),
            at_15: at(15).and_then(laning),
            end: laning(entry(frames.iter().max_by_key(|frame| time(frame))?, participant)?)?,
            lane: lanes.counts().into_iter().find(|&(_, minutes)| is_most(minutes)).map(|(lane, _)| lane),
        })
    }

    /// How far the track ends from the player's scoreboard, if near enough to be theirs.
    fn gap_to(&self, player: &Player) -> Option<(u32, u32)> {
        let (gold, cs) = (self.end.gold.abs_diff(player.gold?), self.end.cs.abs_diff(player.cs?));
        (gold <= GOLD_TOLERANCE && cs <= CS_TOLERANCE).then_some((gold, cs))
    }
}

fn time(frame: &Value) -> Option<u64> {
    json::whole(&frame["timestamp"])
}

/// An entry's own number decides, since old timelines file entries under other keys.
fn entry(frame: &Value, participant: u32) -> Option<&Value> {
    let number = |key: &str, entry: &Value| json::count(&entry["participantId"]).or_else(|| key.parse().ok());
    let mut entries = frame["participantFrames"].as_object()?.iter();
    entries.find(|(key, entry)| number(key, entry) == Some(participant)).map(|(_, entry)| entry)
}

/// Everyone starts with gold, so an entry without any is a blank.
fn laning(entry: &Value) -> Option<Laning> {
    Some(Laning {
        gold: json::count(&entry["totalGold"]).filter(|&gold| gold > 0)?,
        xp: json::count(&entry["xp"])?,
        cs: json::count(&entry["minionsKilled"])? + json::count(&entry["jungleMinionsKilled"]).unwrap_or(0),
    })
}

/// The Rift is about 15,000 units square, with blue's base at the origin and mid on the diagonal.
fn lane(position: &Value) -> Option<Role> {
    match (json::count(&position["x"])?, json::count(&position["y"])?) {
        (..6_000, 9_000..) => Some(Role::Top),
        (9_000.., ..6_000) => Some(Role::Bot),
        (x @ 4_500..10_500, y) if x.abs_diff(y) < 2_000 => Some(Role::Mid),
        _ => None,
    }
}
