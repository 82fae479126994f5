//! A tier and roles, as a player types them into a form.

use evenmatch_balance::{Points, Rules};
use evenmatch_import::roster::{self, Entry, Note, RosterError};
use evenmatch_ops::Describe;
use evenmatch_words::{Code, Problem, Result, Text};
use itertools::Itertools;

use super::WORDS;
use crate::refusal::refusal;

/// What a form says.
pub(super) struct Form {
    /// Without a name, which is not read, so that it stays as typed.
    pub(super) entry: Entry,
    /// Whether it says that they have no tier, which a blank does not.
    pub(super) is_unranked: bool,
    /// Likewise, whether it says that they take any role.
    pub(super) fills: bool,
    /// What was typed and has no effect.
    pub(super) ignored: Vec<String>,
}

impl Form {
    /// The two are read apart, or a tier for each role would set the order of the roles.
    pub(super) fn read(tier: &str, roles: &str, rules: &Rules) -> Result<Self> {
        let roles = if rules.uses_roles() { roles } else { "" };
        let mut ignored = Vec::new();
        let of_tier = read_row(tier, "", rules, &mut ignored)?;
        let is_unranked =
            !tier.trim().is_empty() && of_tier.level.is_none() && !has_roles(&of_tier) && ignored.is_empty();
        if roles.trim().is_empty() {
            return Ok(Self { entry: of_tier, is_unranked, fills: false, ignored });
        }
        let of_roles = read_row("", roles, rules, &mut ignored)?;
        let fills = !has_roles(&of_roles);
        let entry = match of_tier.level.is_some() || is_unranked {
            true => Entry { level: of_tier.level, role_levels: of_tier.role_levels, ..of_roles },
            false => of_roles,
        };
        Ok(Self { entry, is_unranked, fills, ignored })
    }
}

fn has_roles(entry: &Entry) -> bool {
    !entry.main_roles.is_empty() || !entry.other_roles.is_empty()
}

fn read_row(tier: &str, roles: &str, rules: &Rules, ignored: &mut Vec<String>) -> Result<Entry> {
    let cell = |text: &str| format!("\"{}\"", text.split_whitespace().join(" ").replace('"', "\"\""));
    let sheet = format!("name,tier,roles\nSomeone,{},{}\n", cell(tier), cell(roles));
    let roster = roster::read_with(sheet.as_bytes(), rules, &[]).map_err(|error| match error {
        RosterError::Faults { faults, .. } => Problem::new(
            Code::BadRoster,
            Text::join(" ", faults.iter().map(|fault| fault.problem.describe())),
        ),
        other => Problem::new(Code::BadRoster, other.describe()),
    })?;
    ignored.extend(roster.notes().into_iter().filter_map(|note| match note {
        Note::IgnoredRemark { text, .. } | Note::UnreadWish { text, .. } => Some(text),
        _ => None,
    }));
    let entry = roster.entries.into_iter().exactly_one().map_err(|_| refusal!(BadRoster, "form-unread"))?;
    // Only an organiser adds points to a tier.
    if entry.adjustment != Points::ZERO {
        ignored.push(format!("{:+}", entry.adjustment.to_f64()));
    }
    Ok(Entry { adjustment: Points::ZERO, ..entry })
}
