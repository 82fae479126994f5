//! What people call statistics: the one list for sheets, pasted scoreboards, requests and Riot's fields.

use std::collections::HashMap;
use std::sync::Arc;

use evenmatch_balance::{Rules, Statistic};

use crate::name;

/// The statistics of every rule set, each with its other spellings.
const USUAL: [(&str, &str); 7] = [
    ("kills", "kill k totalkills frags elims eliminations 킬 킬수 처치"),
    ("deaths", "death d totaldeaths 데스 데스수 뎃 죽음 사망"),
    ("assists", "assist a ast totalassists 어시스트 어시스트수 어시 도움"),
    (
        "cs",
        "creepscore creeps totalcs minions minionkills minionskilled lasthits 미니언 미니언처치 씨에스 막타",
    ),
    ("gold", "goldearned earnedgold totalgold 골드 골드량 총골드 획득골드 획득한골드 골드획득 골드획득량"),
    (
        "damage",
        "dmg damagedealt dmgdealt damagedone damagegiven totaldamage damagetochampions damagetochamps \
        championdamage damagedealttochampions totaldamagedealttochampions 딜 딜량 총딜량 데미지 대미지 피해 피해량 \
        가한피해 가한피해량 입힌피해 입힌피해량 준피해 챔피언피해량 챔피언에게가한피해량",
    ),
    ("vision", "visionscore 시야 시야점수"),
];

/// Remarks in brackets that leave a statistic what it is, as `Damage (taken)` does not.
const IDLE_REMARKS: [&str; 10] =
    ["total", "sum", "dealt", "champions", "tochampions", "합계", "챔피언", "개", "회", "점"];

/// Beyond any real score or statistic, and small enough that their sums stay finite.
pub const MAX_FIGURE: f64 = 1e12;

/// Where a scoreboard keeps a statistic.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum StatisticId {
    /// One of the seven that every rule set has. These are whole numbers from zero up.
    Usual(&'static str),
    /// Any other: the id that a rule set declares, or a name as it was given.
    Other(Arc<str>),
}

impl StatisticId {
    /// Of the statistic that a rule set calls `id`.
    pub fn new(id: &str) -> Self {
        USUAL
            .iter()
            .find(|(usual, _)| *usual == id)
            .map_or_else(|| Self::Other(id.into()), |(id, _)| Self::Usual(id))
    }

    /// Whether `id` is that of one of the seven.
    pub fn is_usual(id: &str) -> bool {
        matches!(Self::new(id), Self::Usual(_))
    }

    /// The name that programs see.
    pub fn as_str(&self) -> &str {
        match self {
            Self::Usual(id) => id,
            Self::Other(id) => id,
        }
    }
}

/// Reads the names of one rule set's statistics.
#[derive(Clone, Debug)]
pub struct StatisticWords(HashMap<String, StatisticId>);

impl StatisticWords {
    /// The words of `rules`, which take precedence over the shared ones.
    pub fn new(rules: &Rules) -> Self {
        let mut words = HashMap::new();
        for (id, spellings) in USUAL {
            words.extend(spellings.split_whitespace().map(|word| (word.to_owned(), StatisticId::Usual(id))));
        }
        for statistic in rules.statistics() {
            let id = StatisticId::new(&statistic.id);
            words.extend(statistic.spellings().map(|word| (key(word), id.clone())));
        }
        Self(words)
    }

    /// The statistic that all of `text` spells, such as `Damage Dealt` or `킬(K)`.
    pub fn find(&self, text: &str) -> Option<&StatisticId> {
        self.0.get(&key(text)).or_else(|| {
            let (before, remark) = text.split_once(['(', '['])?;
            let id = self.0.get(&key(before))?;
            let remark = key(remark);
            (IDLE_REMARKS.contains(&remark.as_str()) || self.0.get(&remark) == Some(id)).then_some(id)
        })
    }
}

fn key(text: &str) -> String {
    Statistic::key(&name::key(text))
}

/// A figure as a usual statistic keeps it, if it is a whole number from zero up.
pub fn count(figure: f64) -> Option<u32> {
    (figure.fract() == 0.0 && (0.0..=f64::from(u32::MAX)).contains(&figure)).then_some(figure as u32)
}
