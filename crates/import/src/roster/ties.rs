//! Partners, rivals and wishes: from the names that players wrote to the players that they meant.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};

use compact_str::CompactString;
use evenmatch_balance::{MAX_PLAYERS, PlayerId, Wish};
use foldhash::fast::RandomState;
use itertools::Itertools;

use super::details::{Details, Reference};
use super::draft::Draft;
use super::vocabulary::{Vocabulary, Word};
use super::{Note, Problem, wishes};
use crate::name;

/// Finding the name that a slip was meant for is slow, and a roster with more slips has another fault.
const SUGGESTIONS: usize = 20;

/// Who plays with whom, and against whom.
#[derive(Default)]
pub(super) struct Ties {
    pub(super) parties: Vec<Vec<PlayerId>>,
    pub(super) apart: Vec<Vec<PlayerId>>,
    pub(super) wishes: Vec<Wish>,
    pub(super) notes: Vec<Note>,
}

impl Ties {
    pub(super) fn resolve(players: &mut [Draft], withdrawn: &[Draft], vocabulary: &Vocabulary<'_>) -> Self {
        let everyone = players.iter().chain(withdrawn);
        let directory = Directory {
            names: everyone.clone().map(|draft| draft.name.as_str().into()).collect(),
            by_key: everyone.clone().enumerate().map(|(index, draft)| (draft.key.clone(), index)).collect(),
            untagged: everyone
                .clone()
                .enumerate()
                .filter_map(|(index, draft)| Some((draft.key.rsplit_once('#')?.0.into(), index)))
                .into_group_map(),
            suggestions_left: Cell::new(SUGGESTIONS),
            other_names: everyone
                .enumerate()
                .flat_map(|(index, draft)| {
                    draft.other_names.iter().map(move |other| (name::short_key(other), index))
                })
                .into_group_map(),
            vocabulary,
        };
        let labels = players
            .iter()
            .enumerate()
            .filter_map(|(index, draft)| Some((name::short_key(draft.details.party.as_ref()?), index)))
            .into_group_map();
        let playing = players.len();
        let (mut partners, mut ties) = (Vec::new(), Self::default());
        for (index, Draft { details, .. }) in players.iter_mut().enumerate() {
            if details
                .peak_text
                .strip_prefix('P')
                .is_some_and(|rest| directory.by_key.contains_key(&name::short_key(rest)))
            {
                details.peak = None;
                details
                    .partners
                    .push(Reference { text: std::mem::take(&mut details.peak_text), has_prefix: true });
            }
            // A party column holds either a label that its members share, or a partner's name.
            match details.party.as_ref().map(|label| (label, &labels[&name::short_key(label)])) {
                Some((_, members)) if members.len() > 1 => {
                    partners.extend([(index, members[0]), (members[0], index)])
                }
                Some((label, _)) => details.partners.push(Reference::new(label)),
                None => {}
            }
            for text in std::mem::take(&mut details.wishes) {
                ties.add_wish(text, index, playing, details, &directory);
            }
            let mut others = |references: &[Reference]| {
                let found = references.iter().flat_map(|reference| directory.find_all(reference, index));
                let (found, problems): (Vec<usize>, Vec<Problem>) = found.partition_result();
                details.problems.extend(problems);
                found.into_iter().filter(move |&other| other < playing)
            };
            partners.extend(others(&details.partners).map(|other| (index, other)));
            ties.apart.extend(
                others(&details.rivals)
                    .map(|other| vec![PlayerId(index.min(other)), PlayerId(index.max(other))]),
            );
        }
        ties.apart = ties.apart.into_iter().unique().collect();
        for (_, named) in &partners.iter().filter(|(a, b)| a != b).chunk_by(|(writer, _)| writer) {
            join(&mut ties.parties, &named.flat_map(|&(a, b)| [a, b].map(PlayerId)).collect_vec());
        }
        let named: HashSet<_, RandomState> = partners.iter().collect();
        for &(a, b) in partners.iter().filter(|&&(a, b)| !named.contains(&(b, a))).unique() {
            ties.notes.push(Note::OneSidedPartner {
                name: players[a].name.clone(),
                partner: players[b].name.clone(),
            });
        }
        ties
    }

    /// A wish for someone who is not here is only noted, as the teams can be made all the same.
    fn add_wish(
        &mut self,
        text: String,
        writer: usize,
        playing: usize,
        details: &mut Details,
        directory: &Directory<'_>,
    ) {
        let asked = wishes::understand(&text, |name| directory.exactly(name));
        let Some(asked) = asked.filter(|asked| !asked.players.contains(&writer)) else {
            return self.notes.push(Note::UnreadWish { name: directory.names[writer].to_string(), text });
        };
        if asked.is_soft {
            let others = asked.players.into_iter().filter(|&other| other < playing);
            self.wishes.extend(others.map(|other| Wish::new([writer, other].map(PlayerId), asked.apart)));
        } else {
            let list = if asked.apart { &mut details.rivals } else { &mut details.partners };
            list.extend(asked.players.into_iter().map(|other| Reference::new(&directory.names[other])));
        }
    }
}

/// Puts players in one party, along with everyone who is already with any of them.
pub(super) fn join(parties: &mut Vec<Vec<PlayerId>>, players: &[PlayerId]) {
    let joined = parties.extract_if(.., |party| party.iter().any(|member| players.contains(member)));
    let mut party = joined.flatten().chain(players.iter().copied()).collect_vec();
    party.sort_unstable();
    party.dedup();
    parties.push(party);
    parties.sort();
}

/// Finds players by what others call them.
struct Directory<'a> {
    names: Vec<CompactString>,
    by_key: HashMap<CompactString, usize, RandomState>,
    untagged: HashMap<CompactString, Vec<usize>>,
    other_names: HashMap<CompactString, Vec<usize>>,
    suggestions_left: Cell<usize>,
    vocabulary: &'a Vocabulary<'a>,
}

impl Directory<'_> {
    /// A reference is one name if it can be, and otherwise a list of them.
    fn find_all(&self, reference: &Reference, writer: usize) -> Vec<Result<usize, Problem>> {
        let whole = self.find(&reference.text, reference.has_prefix);
        if whole.is_err()
            && matches!(
                self.vocabulary.word(&reference.text),
                Some(Word::Filler | Word::AnyRole | Word::Except)
            )
        {
            return Vec::new();
        }
        let each = |separators: &[char]| {
            let parts = reference.text.split(separators).map(str::trim).filter(|part| !part.is_empty());
            parts.take(MAX_PLAYERS / 2).map(|part| self.find(part, reference.has_prefix)).collect_vec()
        };
        let found = match whole {
            Ok(_) => vec![whole],
            Err(_) => Some(each(&[',', ';', '/', '&', '+', ' ']))
                .filter(|found| found.iter().all(Result::is_ok))
                .unwrap_or_else(|| each(&[',', ';', '/', '&', '+'])),
        };
        let explained = |found: Result<usize, Problem>| match found {
            Ok(index) if index == writer => Err(Problem::NamesSelf { text: self.names[index].to_string() }),
            Err(Problem::UnknownPlayer { text, .. }) => {
                Err(Problem::UnknownPlayer { suggestion: self.suggest(&text), text })
            }
            other => other,
        };
        found.into_iter().map(explained).collect()
    }

    /// The one player whom all of `text` names.
    fn exactly(&self, text: &str) -> Option<usize> {
        let key = name::short_key(text);
        let by_another_name =
            || self.untagged.get(&key).or(self.other_names.get(&key))?.iter().exactly_one().ok();
        self.by_key.get(&key).or_else(by_another_name).copied()
    }

    fn suggest(&self, slip: &str) -> Option<String> {
        self.suggestions_left.set(self.suggestions_left.get().checked_sub(1)?);
        name::closest(slip, self.names.iter().map(CompactString::as_str)).map(str::to_owned)
    }

    fn find(&self, text: &str, has_prefix: bool) -> Result<usize, Problem> {
        let unprefixed = text.strip_prefix(['P', 'p']);
        let without_particle = ["이랑", "랑", "와", "과", "하고", "님"]
            .iter()
            .filter_map(|particle| text.strip_suffix(particle));
        let spellings = unprefixed
            .filter(|_| has_prefix)
            .into_iter()
            .chain([text])
            .chain(unprefixed)
            .chain(text.strip_prefix('@'))
            .chain(without_particle);
        for spelling in spellings {
            let key = name::short_key(spelling);
            if let Some(&index) = self.by_key.get(&key) {
                return Ok(index);
            }
            match self.untagged.get(&key).or(self.other_names.get(&key)).map_or(&[][..], Vec::as_slice)[..] {
                [] => {}
                [index] => return Ok(index),
                ref several => {
                    let candidates = several.iter().map(|&index| self.names[index].to_string()).collect();
                    return Err(Problem::AmbiguousPlayer { text: spelling.to_owned(), candidates });
                }
            }
        }
        let meant = unprefixed.filter(|_| has_prefix).unwrap_or(text);
        Err(Problem::UnknownPlayer { text: meant.to_owned(), suggestion: None })
    }
}
