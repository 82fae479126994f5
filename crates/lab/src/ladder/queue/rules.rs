//! Everything that a scenario can say about its queue.

use itertools::Itertools;

use super::ticket::{Crew, MOST_ROLES};
use super::walls::Walls;
use crate::ladder::settings::{Format, Settings, Tiers, words};
use crate::settings::{Reader, section};
use crate::text::Text;

const USUAL_MAX_WINDOW: f64 = 1000.0;
/// 2 to the 32, over the golden ratio.
const GOLDEN_STEP: u32 = 0x9E37_79B9;

/// Who may share a lobby, and when.
#[derive(Clone, Debug)]
pub(in crate::ladder) struct QueueRules {
    pub(in crate::ladder) window: Window,
    pub(super) walls: Walls,
    pub(super) parties: Parties,
    pub(super) roles: Roles,
    pub(super) teams: usize,
    /// A full team.
    pub(super) team: Crew,
}

section! {
    /// A lobby forms once its ratings fit in the window of its longest waiter.
    Window("queue.") {
        window: f64 = number(50.0, 1.0..=1e6),
        /// The points that the window gains each second.
        widen: f64 = number(1.0, 0.0..=1e6),
        max_window: f64 = number(USUAL_MAX_WINDOW, 1.0..=1e6),
        /// The seconds after which a player gives up.
        patience: f64 = number(900.0, 1.0..=86_400.0),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Against {
    Anyone,
    /// Every team has parties of the same sizes.
    Parties,
}

section! {
    /// Friends who search together and share a team.
    Parties("parties.") {
        /// Of those who search, the share who come with friends.
        share: f64 = number(0.0, 0.0..=1.0),
        /// Each party's size is drawn evenly from these.
        sizes: Vec<f64> = numbers(&[2.0], 2.0..=50.0) if share > 0.0 => "parties.share > 0",
        /// The correlation of a friend's skill with the leader's.
        likeness: f64 = number(0.7, 0.0..=1.0) if share > 0.0 => "parties.share > 0",
        /// The skill that each member gains by playing together.
        advantage: f64 = number(30.0, -1e4..=1e4) if share > 0.0 => "parties.share > 0",
        /// What the matchmaker adds to each member's rating, to make up for that.
        handicap: f64 = number(0.0, -1e4..=1e4) if share > 0.0 => "parties.share > 0",
        /// Friends whose points lie further apart must search alone. 0 is no limit.
        max_gap: f64 = number(0.0, 0.0..=1e6) if share > 0.0 => "parties.share > 0",
        against: Against = choice(&[("anyone", Against::Anyone), ("parties", Against::Parties)]) if share > 0.0 => "parties.share > 0",
        /// The seconds after which a party will meet anyone. 0 is never.
        relax_after: f64 = number(0.0, 0.0..=86_400.0) if against == Against::Parties => "parties.against = parties",
    }
}

section! {
    /// Each player searches for one role, and each team needs them all.
    Roles("roles.") {
        /// How many players want each role, in any unit. None is no role queue.
        shares: Vec<f64> = numbers(&[], 0.0..=1e9),
        names: String = lines("") if !shares.is_empty() => "roles.shares",
        /// A team's seats for each role. None is one each.
        seats: Vec<f64> = numbers(&[], 1.0..=50.0) if !shares.is_empty() => "roles.shares",
        autofill: bool = flag(true) if !shares.is_empty() => "roles.shares",
        /// The seconds after which a player may be given any role.
        autofill_after: f64 = number(120.0, 0.0..=86_400.0) if !shares.is_empty() => "roles.shares" if autofill => "roles.autofill = true",
        /// The skill that a player loses on another role than their own.
        off_role: f64 = number(100.0, 0.0..=1e4) if !shares.is_empty() => "roles.shares",
    }
}

impl QueueRules {
    pub(in crate::ladder) fn read(reader: &mut Reader<'_>, format: &Format, tiers: &Tiers) -> Self {
        let window = Window::read(reader);
        let walls = Walls::read(reader, tiers);
        let has_teams = format.team_size > 1;
        let parties = reader.only_if(has_teams, "format.team_size > 1", Parties::read);
        let roles = reader.only_if(has_teams, "format.team_size > 1", Roles::read);
        let fits = |size: &f64| size.fract() == 0.0 && *size <= format.team_size.into();
        if parties.share > 0.0 && (parties.sizes.is_empty() || !parties.sizes.iter().all(fits)) {
            reader.refuse(
                "parties.sizes",
                Text::id("needs-party-sizes").with("limit", u32::from(format.team_size)),
            );
        }
        let team = roles.team(format.team_size).unwrap_or_else(|(key, reason)| {
            reader.refuse(key, reason);
            Crew::flexible(format.team_size.into())
        });
        Self { window, walls, parties, roles, teams: format.teams.into(), team }
    }

    pub(super) fn seats(&self) -> usize {
        self.teams * self.team.size()
    }

    /// Whether any players whose ratings fit the window can share a lobby.
    pub(in crate::ladder) fn is_plain(&self) -> bool {
        self.walls == Walls::Off && !self.has_parties() && !self.has_roles()
    }

    pub(in crate::ladder) fn has_parties(&self) -> bool {
        self.parties.share > 0.0
    }

    pub(in crate::ladder) fn has_roles(&self) -> bool {
        !self.roles.shares.is_empty()
    }

    pub(in crate::ladder) fn goes_by_tier(&self) -> bool {
        matches!(self.walls, Walls::Apart(_) | Walls::AtTiers(_))
    }

    /// How many players one arrival brings, on average.
    pub(in crate::ladder) fn players_an_arrival(&self) -> f64 {
        1.0 + self.parties.chance() * (self.parties.mean_size() - 1.0)
    }

    /// The measures that answer a question about such a queue, if it has teams or walls.
    pub(in crate::ladder) fn usual_lead(&self) -> Option<Vec<&'static str>> {
        let keys = [
            (true, "wait"),
            (true, "skill_gap"),
            (true, "favourite"),
            (self.has_parties(), "solo_win_rate"),
            (self.has_roles(), "autofilled"),
        ];
        let keys = keys.into_iter().filter(|(is_wanted, _)| *is_wanted).map(|(_, key)| key);
        (self.team.size() > 1 || !self.is_plain()).then(|| keys.collect())
    }

    /// Why a setting of the queue can decide nothing, if the others show that.
    pub(in crate::ladder) fn why_idle(&self, key: &str, settings: &Settings) -> Option<Text> {
        let Window { window, widen, max_window, patience } = self.window;
        let reason = match key {
            "queue.max_window" if window + widen * patience <= max_window.min(USUAL_MAX_WINDOW) => {
                "idle-gives-up-first"
            }
            "queue.widen" if max_window <= window => "idle-no-room",
            "queue.walls" => return self.walls.why_idle(settings),
            "parties.relax_after" if self.parties.relax_after >= patience => "idle-gives-up-first",
            "roles.off_role" if !self.roles.autofill && !self.has_parties() => "idle-nobody-off-role",
            _ => return None,
        };
        Some(reason.into())
    }

    pub(in crate::ladder) fn assumptions(&self, tiers: &Tiers) -> impl Iterator<Item = Text> {
        let assumed = [
            (true, "assume-queue"),
            (self.has_parties(), "assume-parties"),
            (self.has_roles(), "assume-roles"),
        ];
        let assumed = assumed.into_iter().filter(|(holds, _)| *holds).map(|(_, id)| id.into());
        assumed.chain(self.walls.describe(tiers))
    }
}

impl Window {
    /// The seconds until the window holds this span of ratings: infinite if it never does.
    pub(super) fn wait_for(&self, span: f64) -> f64 {
        if span <= self.window {
            0.0
        } else if span <= self.max_window {
            (span - self.window) / self.widen
        } else {
            f64::INFINITY
        }
    }
}

impl Parties {
    fn mean_size(&self) -> f64 {
        self.sizes.iter().sum::<f64>() / self.sizes.len().max(1) as f64
    }

    /// The chance that an arrival is a party, which is below `share` because a party brings several players.
    pub(super) fn chance(&self) -> f64 {
        if self.share == 0.0 {
            return 0.0;
        }
        let parties = self.share / self.mean_size();
        parties / (parties + 1.0 - self.share)
    }
}

impl Roles {
    /// A full team, or the setting that is at fault and why.
    fn team(&self, size: u8) -> Result<Crew, (&'static str, Text)> {
        let count = self.shares.len();
        if count == 0 {
            return Ok(Crew::flexible(size.into()));
        }
        if !(2..=MOST_ROLES).contains(&count) || self.shares.iter().sum::<f64>() == 0.0 {
            return Err(("roles.shares", Text::id("needs-role-shares").with("limit", MOST_ROLES)));
        }
        if ![0, count].contains(&words(&self.names).count()) {
            return Err(("roles.names", "needs-a-name-each-role".into()));
        }
        let seats = if self.seats.is_empty() { vec![1.0; count] } else { self.seats.clone() };
        let is_whole = seats.iter().all(|seats| seats.fract() == 0.0);
        if seats.len() != count || !is_whole || seats.iter().sum::<f64>() != f64::from(size) {
            return Err(("roles.seats", Text::id("needs-role-seats").with("size", u32::from(size))));
        }
        Ok((0..)
            .zip(seats)
            .flat_map(|(role, seats)| vec![role; seats as usize])
            .fold(Crew::default(), Crew::with))
    }

    /// The role that a player wants. Steps of the golden ratio give each role its share almost exactly, where a draw
    /// would leave one of two equal roles a little short, and its queue quite another.
    pub(super) fn of(&self, player: u32) -> u8 {
        self.at(f64::from(player.wrapping_mul(GOLDEN_STEP)) / (f64::from(u32::MAX) + 1.0))
    }

    /// The role that a roll from 0 up to 1 stands for.
    pub(super) fn at(&self, roll: f64) -> u8 {
        let mut left = roll * self.shares.iter().sum::<f64>();
        let is_it = |share: &&f64| {
            left -= **share;
            left < 0.0
        };
        self.shares.iter().find_position(is_it).map_or(0, |(role, _)| role as u8)
    }

    /// A role's name, or else its number.
    pub(super) fn name(&self, role: usize) -> Text {
        let numbered = || Text::id("role-number").with("number", role + 1);
        words(&self.names).nth(role).map_or_else(numbered, |name| Text::Name(name.to_owned()))
    }
}
