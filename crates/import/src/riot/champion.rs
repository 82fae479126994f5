//! Champions under one name, though files give an id, an internal name or a translated one.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use itertools::Itertools;

use crate::name;

/// A champion, shown by its English name, such as `Wukong` or `Kai'Sa`.
///
/// One that is newer than this release keeps the name that its file gave, or else its id as `#999`.
/// [`Champion::from_name`] reads both back, so stored names come right once the champion is known.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Champion(String);

#[derive(Clone, Copy)]
struct Entry {
    id: u32,
    internal: &'static str,
    en: &'static str,
    ko: &'static str,
}

static BY_ID: LazyLock<HashMap<u32, Entry>> =
    LazyLock::new(|| entries().map(|entry| (entry.id, entry)).collect());

static BY_NAME: LazyLock<HashMap<String, Entry>> = LazyLock::new(|| {
    let spellings = |entry: Entry| [entry.internal, entry.en, entry.ko].map(|name| (letters(name), entry));
    entries().flat_map(spellings).collect()
});

fn entries() -> impl Iterator<Item = Entry> {
    include_str!("champions.csv").lines().skip(1).filter_map(|line| {
        let (id, internal, en, ko) = line.split(',').collect_tuple()?;
        Some(Entry { id: id.parse().ok()?, internal, en, ko })
    })
}

fn letters(name: &str) -> String {
    name::key(name).chars().filter(|c| c.is_alphanumeric()).collect()
}

impl Champion {
    /// The champion with Riot's numeric id.
    pub fn from_id(id: u32) -> Self {
        Self(BY_ID.get(&id).map_or_else(|| format!("#{id}"), |entry| entry.en.to_owned()))
    }

    /// Every champion that this release knows.
    pub fn all() -> impl Iterator<Item = Self> {
        entries().map(|entry| Self(entry.en.to_owned()))
    }

    /// The champion with an English, Korean or internal name, in any case and with any punctuation.
    /// `None` if the text is empty, or too long for a name.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = name::clean(name);
        if name.is_empty() || name.chars().count() > name::MAX_NAME_CHARS {
            return None;
        }
        if let Some(id) = name.strip_prefix('#').and_then(|id| id.parse().ok()) {
            return Some(Self::from_id(id));
        }
        Some(Self(BY_NAME.get(&letters(&name)).map_or(name, |entry| entry.en.to_owned())))
    }

    /// The id comes first, since the client translates names.
    pub(super) fn from_either(id: Option<u32>, name: &str) -> Option<Self> {
        let id = id.filter(|&id| id > 0);
        let known = id.filter(|id| BY_ID.contains_key(id)).map(Self::from_id);
        known.or_else(|| Self::from_name(name)).or_else(|| id.map(Self::from_id))
    }

    /// The English name, which is the one to store.
    pub fn name(&self) -> &str {
        &self.0
    }

    /// The Korean name, if this release knows the champion.
    pub fn korean_name(&self) -> Option<&'static str> {
        BY_NAME.get(&letters(&self.0)).map(|entry| entry.ko)
    }
}

impl fmt::Display for Champion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[test]
fn every_row_names_one_champion_in_every_spelling() {
    assert_eq!(BY_ID.len(), include_str!("champions.csv").lines().count() - 1);
    for Entry { id, internal, en, ko } in entries() {
        let champion = Champion::from_id(id);
        assert_eq!((champion.name(), champion.korean_name()), (en, Some(ko)));
        for spelling in [internal, en, ko, &format!("#{id}")] {
            assert_eq!(Champion::from_name(spelling).as_ref(), Some(&champion));
        }
    }
}
