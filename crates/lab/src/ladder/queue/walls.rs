//! Who may meet whom, however long they wait.

use itertools::Itertools;
use toml::Value;

use crate::ladder::player::Player;
use crate::ladder::settings::{MOST_CUTS, Settings, Start, Tiers, words};
use crate::settings::Reader;
use crate::text::Text;
use crate::values::{as_number, parse_list, typed};

/// A lone number up to this counts tiers. A larger one is the points at which a wall stands.
const MOST_APART: f64 = 20.0;
/// Hardly anyone is this many standard deviations from the mean.
const REMOTE: f64 = 5.5;

/// Walls divide the players into zones, and a lobby's zones lie within their reach of each other.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Walls {
    Off,
    /// The tiers in a game are at most this far apart.
    Apart(u8),
    /// A wall stands below each of these tiers.
    AtTiers(Vec<u8>),
    /// The same at these points.
    AtPoints(Vec<f64>),
}

impl Walls {
    pub(super) fn read(reader: &mut Reader<'_>, tiers: &Tiers) -> Self {
        const KEY: &str = "queue.walls";
        Self::parse(&reader.phrase(KEY, "off"), tiers).unwrap_or_else(|reason| {
            reader.refuse(KEY, reason);
            Self::Off
        })
    }

    fn parse(value: &Value, tiers: &Tiers) -> Result<Self, Text> {
        let apart =
            |most| if tiers.from.is_empty() { Err("needs-tiers".into()) } else { Ok(Self::Apart(most)) };
        match (typed(value).trim().to_lowercase().as_str(), as_number(value)) {
            ("" | "[]" | "off" | "none" | "no" | "false", _) => Ok(Self::Off),
            ("own-tier" | "on" | "yes" | "true", _) => apart(0),
            ("neighbouring-tiers" | "neighboring-tiers", _) => apart(1),
            (_, Some(most)) if most.fract() == 0.0 && (0.0..=MOST_APART).contains(&most) => apart(most as u8),
            (_, Some(most)) if most <= MOST_APART => Err(Self::expected(tiers)),
            _ => Self::listed(value, tiers).ok_or_else(|| Self::expected(tiers)),
        }
    }

    fn listed(value: &Value, tiers: &Tiers) -> Option<Self> {
        let items = parse_list(value).filter(|items| items.len() <= MOST_CUTS)?;
        let tier_of = |item: &Value| {
            let name = typed(item).to_lowercase();
            Some(words(&tiers.names).position(|known| known.to_lowercase() == name)? as u8)
        };
        if let Some(walled) = items.iter().map(tier_of).collect::<Option<Vec<_>>>() {
            return Some(Self::AtTiers(walled.into_iter().sorted().dedup().collect()));
        }
        let points = items.iter().map(|item| as_number(item).filter(|points| points.is_finite()));
        let points = points.collect::<Option<Vec<_>>>()?;
        Some(Self::AtPoints(points.into_iter().sorted_by(f64::total_cmp).dedup().collect()))
    }

    fn expected(tiers: &Tiers) -> Text {
        let names = Some(words(&tiers.names).join(", ")).filter(|names| !names.is_empty());
        Text::id("needs-walls").with("names", Text::Plain(names.unwrap_or_else(|| "tiers.names".to_owned())))
    }

    pub(super) fn zone(&self, player: &Player) -> u8 {
        match self {
            Self::Off => 0,
            Self::Apart(_) => player.badge.tier,
            Self::AtTiers(walled) => walled.partition_point(|&tier| tier <= player.badge.tier) as u8,
            Self::AtPoints(walls) => walls.partition_point(|&wall| wall <= player.points()) as u8,
        }
    }

    /// How far apart the zones in one lobby may be.
    pub(super) fn reach(&self) -> u8 {
        if let Self::Apart(most) = self { *most } else { 0 }
    }

    /// Why they keep nobody apart, if the settings show that.
    pub(super) fn why_idle(&self, Settings { tiers, skill, basics, .. }: &Settings) -> Option<Text> {
        let is_remote = |wall: &f64| (wall - skill.mean).abs() > REMOTE * skill.spread;
        match self {
            Self::Apart(most) if usize::from(*most) + 1 >= tiers.from.len() => Some("idle-few-tiers".into()),
            Self::AtPoints(walls) if basics.start == Start::Skill && walls.iter().all(is_remote) => {
                Some("idle-remote-walls".into())
            }
            _ => None,
        }
    }

    /// The rule in words, since the setting takes several forms.
    pub(super) fn describe(&self, tiers: &Tiers) -> Option<Text> {
        let below = |places: Vec<Text>| Text::id("walls-below").with("places", Text::list(places));
        match self {
            Self::Off => None,
            Self::Apart(0) => Some("walls-own-tier".into()),
            Self::Apart(most) => Some(Text::id("walls-apart").with("most", u32::from(*most))),
            Self::AtTiers(walled) => {
                Some(below(walled.iter().map(|&tier| tiers.name(tier.into())).collect()))
            }
            Self::AtPoints(walls) => Some(below(walls.iter().map(Text::plain).collect())),
        }
    }
}

#[test]
fn walls_are_read_as_designers_write_them() {
    let mut tiers = crate::ladder::settings::Settings::of_study("walls", &[]).tiers;
    tiers.names = "Bronze, Silver, Gold".to_owned();
    let read = |typed: &str| Walls::parse(&typed.parse().unwrap_or_else(|_| typed.into()), &tiers).ok();
    for (spellings, walls) in [
        (&["off", "None", "false", "[]"][..], Walls::Off),
        (&["0", "true", "On", "own-tier"], Walls::Apart(0)),
        (&["2", "2.0", "\"2\""], Walls::Apart(2)),
        (&["gold, Silver", "[\"Silver\", \"Gold\"]", "[Silver, Gold]"], Walls::AtTiers(vec![1, 2])),
        (&["1500", "[1500]", "1500, 1500"], Walls::AtPoints(vec![1500.0])),
    ] {
        for spelling in spellings {
            assert_eq!(read(spelling).as_ref(), Some(&walls), "{spelling}");
        }
    }
    for fault in ["Golden", "-1", "1.5", "Gold, 1500", "nan"] {
        assert_eq!(read(fault), None, "{fault}");
    }
}
