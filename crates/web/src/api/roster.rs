//! A roster as rows of JSON: how a file was read, and what a page sends back once it is edited.

use std::collections::BTreeMap;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Query, State};
use evenmatch_app::Attendance;
use evenmatch_balance::{MAX_PLAYERS, PlayerId, Points, RoleId, Rules};
use evenmatch_import::file::Source;
use evenmatch_import::name::{self, MAX_NAME_CHARS};
use evenmatch_import::roster::{self, Entry, Level, Note, Roster, RosterError, Vocabulary};
use evenmatch_report::roster::rank_name;
use evenmatch_report::{Lang, Localize};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::{File, Routes, rules};
use crate::Server;
use crate::failure::{Answer, Failure, Language};
use crate::work::Lane;

/// Text up to this size is read in a few milliseconds. A workbook of any size may unpack to far more.
const QUICK_BYTES: usize = 16_000;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(read_roster))
}

pub(super) fn lane_for<'a>(server: &'a Server, bytes: &[u8]) -> &'a Lane {
    if bytes.len() <= QUICK_BYTES && !bytes.starts_with(b"PK") {
        &server.work.quick
    } else {
        &server.work.search
    }
}

/// One player. Only the name is required.
#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct RosterPlayer {
    #[schema(required)]
    name: String,
    /// Without one, they count as the lobby's median.
    tier: Option<Tier>,
    /// By role, for a player who has several.
    role_tiers: BTreeMap<String, Tier>,
    /// With no roles at all, they take any.
    main_roles: Vec<String>,
    /// The most wanted first.
    other_roles: Vec<String>,
    pinned_role: Option<String>,
    /// Counted from 0.
    pinned_team: Option<usize>,
    /// Players with the same number share a team.
    party: Option<usize>,
    /// The names of those whose team they must not share.
    apart: Vec<String>,
    /// Points to add to the tier.
    adjustment: f64,
    attendance: Option<Attendance>,
}

/// A tier as a roster would write it, or a number of points.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(untagged)]
enum Tier {
    Name(String),
    Points(f64),
}

impl Tier {
    fn of(level: Level, rules: &Rules) -> Self {
        level
            .rank
            .map_or(Self::Points(level.points.to_f64()), |rank| Self::Name(rank_name(rank, rules, Lang::En)))
    }

    fn level(&self, vocabulary: &Vocabulary<'_>) -> Result<Level, Failure> {
        match self {
            Self::Name(text) => vocabulary.level(text).ok_or_else(|| Failure::quoting("unknown-tier", text)),
            Self::Points(number) => Ok(Level { points: points(*number)?, rank: None }),
        }
    }
}

fn points(number: f64) -> Result<Points, Failure> {
    Points::new(number).ok_or_else(|| Failure::quoting("bad-number", number))
}

pub(super) fn role(word: &str, rules: &Rules, vocabulary: &Vocabulary<'_>) -> Result<RoleId, Failure> {
    rules
        .role_id(word)
        .or_else(|| vocabulary.role(word))
        .ok_or_else(|| Failure::quoting("unknown-role", word))
}

pub(super) fn find(roster: &Roster, wanted: &str) -> Result<PlayerId, Failure> {
    roster.find(wanted).map_err(|_| Failure::quoting("unknown-player", wanted))
}

/// Checks rows as a file's lines would be.
pub(super) fn from_rows(players: &[RosterPlayer], rules: &Rules) -> Result<Roster, Failure> {
    if players.len().max(players.iter().map(|player| player.apart.len()).sum::<usize>() / 4) > MAX_PLAYERS {
        return Err(Failure::quoting("too-many", MAX_PLAYERS));
    }
    let vocabulary = Vocabulary::new(rules);
    let role = |word: &String| role(word, rules, &vocabulary);
    let entry = |(index, player): (usize, &RosterPlayer)| {
        let name = name::clean(&player.name);
        if name::key(&name).is_empty() || name.chars().count() > MAX_NAME_CHARS {
            return Err(Failure::quoting("bad-name", MAX_NAME_CHARS));
        }
        let role_levels: BTreeMap<_, _> = player
            .role_tiers
            .iter()
            .map(|(word, tier)| Ok((role(word)?, tier.level(&vocabulary)?)))
            .collect::<Result<_, Failure>>()?;
        let level = player.tier.as_ref().map(|tier| tier.level(&vocabulary)).transpose()?;
        let main_roles: Vec<_> =
            player.main_roles.iter().map(role).process_results(|roles| roles.unique().collect())?;
        let others = player.other_roles.iter().map(role);
        Ok(Entry {
            line: index + 1,
            name,
            level: level.or_else(|| role_levels.values().copied().max_by_key(|level| level.points)),
            role_levels,
            other_roles: others
                .process_results(|roles| roles.unique().filter(|own| !main_roles.contains(own)).collect())?,
            main_roles,
            pinned_role: player.pinned_role.as_ref().map(role).transpose()?,
            pinned_team: player.pinned_team,
            adjustment: points(player.adjustment)?,
            attendance: player.attendance.map(Into::into).unwrap_or_default(),
        })
    };
    let mut roster = Roster::new(players.iter().enumerate().map(entry).try_collect()?);
    if let Some(twice) = roster.entries.iter().duplicates_by(|entry| name::key(&entry.name)).next() {
        return Err(Failure::quoting("same-name", &twice.name));
    }
    let parties = players.iter().enumerate().filter_map(|(index, own)| Some((own.party?, PlayerId(index))));
    roster.parties =
        parties.into_group_map().into_values().filter(|party| party.len() > 1).sorted().collect();
    for (index, player) in players.iter().enumerate() {
        for other in &player.apart {
            let pair = [PlayerId(index), find(&roster, other)?].into_iter().sorted().dedup().collect_vec();
            if pair.len() == 2 && !roster.apart.contains(&pair) {
                roster.apart.push(pair);
            }
        }
    }
    Ok(roster)
}

fn to_row(roster: &Roster, id: PlayerId, rules: &Rules) -> RosterPlayer {
    let (entry, word) = (&roster.entries[id.0], |role: &RoleId| rules.roles()[role.index()].id.clone());
    // League points above Master are worth more than the tier's name says.
    let named = |level: Level| level.rank.and_then(|rank| rules.tiers()[rank.tier].points_of(rank.division));
    let beyond = entry.level.and_then(|level| Some(level.points - named(level)?)).unwrap_or_default();
    let rivals = roster.apart.iter().filter(|set| set.contains(&id)).flatten().filter(|other| **other > id);
    RosterPlayer {
        name: entry.name.clone(),
        tier: entry.level.map(|level| Tier::of(level, rules)),
        role_tiers: entry
            .role_levels
            .iter()
            .map(|(role, &level)| (word(role), Tier::of(level, rules)))
            .collect(),
        main_roles: entry.main_roles.iter().map(word).collect(),
        other_roles: entry.other_roles.iter().map(word).collect(),
        pinned_role: entry.pinned_role.as_ref().map(word),
        pinned_team: entry.pinned_team,
        party: roster.parties.iter().position(|party| party.contains(&id)).map(|index| index + 1),
        apart: rivals.map(|other| roster.entries[other.0].name.clone()).collect(),
        adjustment: (entry.adjustment + beyond).to_f64(),
        attendance: Some(entry.attendance.into()),
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Choice {
    /// A built-in rule set. By default `lol`, or `teammatch` for that exchange's JSON.
    rules: Option<String>,
}

/// How a roster was read.
#[derive(Serialize, ToSchema)]
struct ReadRoster {
    /// The name of the rule set.
    rules: String,
    /// Ready to be sent to `/balance`.
    players: Vec<RosterPlayer>,
    /// The line that each player came from.
    lines: Vec<usize>,
    /// The lines that could not be read.
    faults: Vec<LineFault>,
    /// What was skipped or assumed.
    notes: Vec<String>,
    /// The file as text, unless it is a workbook.
    text: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct LineFault {
    line: usize,
    source: String,
    message: String,
}

pub(super) fn usual_rules(bytes: &[u8]) -> Option<&'static str> {
    roster::is_teammatch(bytes).then_some("teammatch")
}

/// Read a roster in any form, and show how each line was taken
#[utoipa::path(post, path = "/roster", params(Choice), request_body(content = File, content_type = "application/octet-stream"), responses((status = OK, body = ReadRoster)))]
async fn read_roster(
    State(server): State<Server>,
    Language(lang): Language,
    Query(choice): Query<Choice>,
    bytes: Bytes,
) -> Answer<ReadRoster> {
    let lane = lane_for(&server, &bytes);
    let read = move || {
        let rules = rules::load(choice.rules.as_deref().or(usual_rules(&bytes)))?;
        let (roster, faults) = match roster::read(&bytes, &rules) {
            Ok(roster) => (roster, Vec::new()),
            Err(RosterError::Faults { faults, rest }) if faults.len() <= MAX_PLAYERS => (*rest, faults),
            Err(error) => return Err(Failure::bad("bad-roster", &error)),
        };
        let faults = faults.into_iter().map(|own| LineFault {
            line: own.line,
            message: own.problem.localize(lang),
            source: own.source,
        });
        // A missing tier shows in the player's own row.
        let notes = roster.notes().into_iter().filter(|note| !matches!(note, Note::Median { .. }));
        Ok(Json(ReadRoster {
            rules: rules.name.clone(),
            players: (0..roster.entries.len())
                .map(|index| to_row(&roster, PlayerId(index), &rules))
                .collect(),
            lines: roster.entries.iter().map(|entry| entry.line).collect(),
            faults: faults.collect(),
            notes: notes.map(|note| note.localize(lang)).collect(),
            text: if let Ok(Source::Text(text)) = Source::read(&bytes, roster::MAX_BYTES) {
                Some(text)
            } else {
                None
            },
        }))
    };
    lane.compute(read).await
}
