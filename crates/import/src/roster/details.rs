//! What a roster says about one player beside the name, gathered field by field.

use std::collections::BTreeMap;

use evenmatch_balance::{Points, RoleId};
use itertools::Itertools;
use smallvec::SmallVec;

use super::lexer::{Kind, Token, lex};
use super::vocabulary::{Vocabulary, Word};
use super::{Level, Problem, wishes};

/// A tier as written: `None` is "unranked".
pub(super) type Standing = Option<Level>;

#[derive(Clone, Debug, Default)]
pub(super) struct Details {
    pub(super) current: Option<Standing>,
    /// How it was written or, without one, a role's.
    pub(super) current_text: String,
    pub(super) peak: Option<Standing>,
    /// How the peak was written, since `P3` may instead be the partner called 3.
    pub(super) peak_text: String,
    pub(super) role_levels: BTreeMap<RoleId, Level>,
    /// In order of preference. `None` is "any".
    pub(super) roles: Vec<Option<RoleId>>,
    /// Roles that are all equally wanted, as when a sheet has a column for each.
    pub(super) equal_roles: Vec<RoleId>,
    pub(super) excluded: Vec<RoleId>,
    /// A field such as "탑, 미드 제외", which some would read as ruling out both.
    pub(super) last_excluded: Option<String>,
    pub(super) pinned_role: Option<RoleId>,
    pub(super) pinned_team: Option<usize>,
    pub(super) adjustment: Points,
    pub(super) partners: Vec<Reference>,
    pub(super) rivals: Vec<Reference>,
    /// Wishes as they were written, until the names are known.
    pub(super) wishes: Vec<String>,
    /// A label that the members of one party share.
    pub(super) party: Option<String>,
    pub(super) withdrawn: bool,
    pub(super) reserve: bool,
    /// Whether the line takes those two back.
    pub(super) not_withdrawn: bool,
    pub(super) no_reserve: bool,
    pub(super) captain: bool,
    pub(super) remarks: Vec<String>,
    pub(super) problems: Vec<Problem>,
}

/// Another player, as named. It is matched with the roster once all names are known.
#[derive(Clone, Debug)]
pub(super) struct Reference {
    pub(super) text: String,
    /// Whether the text starts with the `P` that marks a partner.
    pub(super) has_prefix: bool,
}

impl Reference {
    pub(super) fn new(text: &str) -> Self {
        Self { text: text.to_owned(), has_prefix: false }
    }
}

/// A stretch of a line between separators, or in brackets.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub(super) text: &'a str,
    pub(super) in_brackets: bool,
}

/// The tiers and roles of a line, in order. Which tier belongs to what shows only from all of them.
enum Item {
    Role(Option<RoleId>),
    Tier { standing: Standing, text: String, label: Option<Word>, is_tied: bool },
}

type Items = SmallVec<[Item; 6]>;

impl Details {
    pub(super) fn has_named_tier(&self) -> bool {
        let standings = self
            .current
            .iter()
            .chain(&self.peak)
            .copied()
            .chain(self.role_levels.values().copied().map(Some));
        standings.into_iter().any(|standing| standing.is_none_or(|level| level.rank.is_some()))
    }

    pub(super) fn has_level(&self) -> bool {
        self.current.is_some() || self.peak.is_some() || !self.role_levels.is_empty()
    }

    pub(super) fn has_roles(&self) -> bool {
        !self.roles.is_empty() || !self.excluded.is_empty() || self.pinned_role.is_some()
    }

    pub(super) fn has_status(&self) -> bool {
        self.withdrawn || self.reserve || self.not_withdrawn || self.no_reserve
    }

    /// Such as "민수 취소", which changes an earlier line.
    pub(super) fn is_only_a_status(&self) -> bool {
        self.has_status() && !self.has_level() && !self.has_roles()
    }

    /// Takes the status of a later line about the same player.
    pub(super) fn update_status(&mut self, later: &Self) {
        self.withdrawn = later.withdrawn || self.withdrawn && !later.not_withdrawn && !later.reserve;
        self.reserve = later.reserve || self.reserve && !later.no_reserve;
    }

    /// Adds what some fields say.
    pub(super) fn read(&mut self, fields: &[Field<'_>], vocabulary: &Vocabulary<'_>) {
        let mut reader = Reader { details: self, vocabulary, items: Items::new(), began_with_second: false };
        fields.iter().for_each(|field| reader.read_field(field));
        let items = reader.items;
        self.arrange(items);
    }

    fn arrange(&mut self, mut items: Items) {
        let is_role = |item: &Item| matches!(item, Item::Role(Some(_)));
        let is_loose_tier = |item: &Item| matches!(item, Item::Tier { label: None, is_tied: false, .. });
        // "Gold top, Silver mid" is "top Gold, mid Silver" the other way round.
        if items.len() >= 4
            && items
                .chunks(2)
                .all(|pair| matches!(pair, [tier, role] if is_loose_tier(tier) && is_role(role)))
        {
            items.chunks_mut(2).for_each(|pair| pair.swap(0, 1));
        }
        let follows_a_role =
            |pair: &[Item]| is_role(&pair[0]) && matches!(pair[1], Item::Tier { label: None, .. });
        let several_follow_roles = items.windows(2).filter(|pair| follows_a_role(pair)).count() > 1;
        let mut last_role = None;
        for item in items {
            match (item, last_role.take()) {
                (Item::Role(role), _) => {
                    self.roles.push(role);
                    last_role = role;
                }
                (Item::Tier { standing, label: None, is_tied, .. }, Some(role))
                    if is_tied || several_follow_roles || self.current.is_some() =>
                {
                    self.role_levels.extend(standing.map(|level| (role, level)));
                }
                (Item::Tier { standing, text, label, .. }, _) => self.add_tier(standing, text, label),
            }
        }
    }

    pub(super) fn add_tier(&mut self, standing: Standing, text: String, label: Option<Word>) {
        // Two tiers are the current and the peak. A bare number beside another is more likely a slip.
        let is_number = |standing: &Standing| standing.is_some_and(|level| level.rank.is_none());
        let is_stray = label.is_none()
            && self.current.as_ref().is_some_and(|current| is_number(current) || is_number(&standing));
        if label != Some(Word::Peak) && self.current.is_none() {
            self.current = Some(standing);
            self.current_text = text;
        } else if label != Some(Word::Current) && self.peak.is_none() && !is_stray {
            (self.peak, self.peak_text) = (Some(standing), text);
        } else {
            self.problems.push(Problem::ExtraTier { text });
        }
    }
}

/// In "골드 3 서폿 민수랑 듀오", how many of the tokens before 듀오 are the player's own tier and roles.
fn own_details(tokens: &[Token]) -> usize {
    let is_role = |token: &&Token| matches!(token.kind, Kind::Word(Word::Role(_)));
    match tokens {
        [tier, between @ .., _] if tier.has_division() => 1 + between.iter().take_while(is_role).count(),
        _ => 0,
    }
}

struct Reader<'a> {
    details: &'a mut Details,
    vocabulary: &'a Vocabulary<'a>,
    items: Items,
    /// Whether the first role was labelled as a second choice, as in "부 미드 주 탑".
    began_with_second: bool,
}

impl Reader<'_> {
    fn has_tier(&self) -> bool {
        self.details.has_level() || self.items.iter().any(|item| matches!(item, Item::Tier { .. }))
    }

    fn read_field(&mut self, field: &Field<'_>) {
        // Without a tier or a role before it, such a sentence is chatter and no sign-up.
        let follows_details = field.in_brackets || self.details.has_level() || !self.items.is_empty();
        match wishes::find(field, self.vocabulary).filter(|span| follows_details || span.start > 0) {
            None => self.read_words(field),
            Some(span) => {
                self.read_words(&Field { text: field.text[..span.start].trim(), ..*field });
                self.read_words(&Field { text: field.text[span.end..].trim(), ..*field });
                // As in any remark, "late" counts even if the rest is not understood.
                let words = lex(&field.text[span.clone()], self.vocabulary);
                self.details.reserve |= words.iter().any(|token| token.kind == Kind::Word(Word::Reserve));
                self.details.wishes.push(field.text[span].trim().to_owned());
            }
        }
    }

    fn read_words(&mut self, field: &Field<'_>) {
        let tokens = lex(field.text, self.vocabulary);
        let tokens = self.take_references(field, &tokens);
        // Brackets may hold any remark, and so may whatever follows a status: "late, 9pm".
        let status = tokens.iter().position(Token::is_status);
        let free_from = if field.in_brackets { Some(0) } else { status };
        let remark_from =
            free_from.filter(|&start| tokens[start..].iter().any(|token| token.kind == Kind::Unknown));
        let (tokens, remark) = tokens.split_at(remark_from.unwrap_or(tokens.len()));
        if let Some(first) = remark.first() {
            self.read_remark(&field.text[first.span.start..], remark);
        }
        let first_item = self.items.len();
        let (mut label, mut excepting, mut pinning, mut is_main) = (None, false, false, false);
        for (index, token) in tokens.iter().enumerate() {
            let text = &field.text[token.span.clone()];
            let is_tied = if index == 0 { field.in_brackets } else { tokens[index - 1].kind == Kind::Colon };
            match token.kind {
                Kind::Signed(points) if self.has_tier() || text.starts_with('+') => {
                    self.details.adjustment = self.details.adjustment + points
                }
                Kind::Level(_) | Kind::Signed(_) | Kind::Word(Word::Unranked) => {
                    self.items.push(Item::Tier {
                        standing: token.level(),
                        text: text.to_owned(),
                        label: label.take(),
                        is_tied,
                    });
                }
                Kind::Word(word @ (Word::Peak | Word::Current)) => label = Some(word),
                Kind::Word(Word::Role(role)) if excepting => self.details.excluded.push(role),
                Kind::Word(Word::Role(role)) if std::mem::take(&mut is_main) => {
                    self.details.roles.insert(0, Some(role))
                }
                Kind::Word(Word::Role(role)) => self.items.push(Item::Role(Some(role))),
                Kind::Word(Word::AnyRole) => self.items.push(Item::Role(None)),
                Kind::Word(Word::Except) => excepting = true,
                Kind::Word(Word::Excluded) => self.exclude_before(field, tokens, index, first_item),
                Kind::Word(Word::Pin) => pinning = true,
                Kind::Word(Word::Side(side)) => self.details.pinned_team = Some(side),
                Kind::Word(Word::Withdrawn) => self.details.withdrawn = true,
                Kind::Word(Word::Reserve) => self.details.reserve = true,
                Kind::Word(Word::NotWithdrawn) => self.details.not_withdrawn = true,
                Kind::Word(Word::NoReserve) => self.details.no_reserve = true,
                // 팀장 x declines.
                Kind::Word(Word::Captain) => {
                    let declines = |next: &Token| {
                        matches!(next.kind, Kind::Word(Word::Except | Word::Excluded))
                            || field.text[next.span.clone()].eq_ignore_ascii_case("x")
                    };
                    self.details.captain |= !tokens.get(index + 1).is_some_and(declines);
                }
                // 정글x rules the role out.
                Kind::Word(Word::Filler) if text.eq_ignore_ascii_case("x") => {
                    self.exclude_from(first_item.max(self.items.len().saturating_sub(1)))
                }
                Kind::Word(Word::Filler) => {
                    let word = text.to_lowercase();
                    let is_first = !self.items.iter().any(|item| matches!(item, Item::Role(_)));
                    self.began_with_second |=
                        is_first && (word.starts_with('부') || word.starts_with("second"));
                    is_main |= self.began_with_second && (word.starts_with('주') || word == "main");
                }
                Kind::Word(Word::Aside)
                    if self.items.is_empty() && !self.has_tier() && !self.details.has_roles() =>
                {
                    self.unknown(text.to_owned())
                }
                Kind::Word(_) | Kind::Colon => {}
                Kind::NoSuchDivision(divisions) => {
                    self.details.problems.push(Problem::NoSuchDivision { text: text.to_owned(), divisions })
                }
                Kind::BadNumber => self.details.problems.push(Problem::BadNumber { text: text.to_owned() }),
                Kind::Unknown => self.unknown(text.to_owned()),
            }
        }
        if pinning && !tokens.iter().any(|token| matches!(token.kind, Kind::Word(Word::Side(_)))) {
            self.pin_role(first_item);
        }
    }

    /// Takes partners and rivals off the end of a field, and returns the tokens before them.
    fn take_references<'t>(&mut self, field: &Field<'_>, tokens: &'t [Token]) -> &'t [Token] {
        let has_role =
            self.details.has_roles() || self.items.iter().any(|item| matches!(item, Item::Role(_)));
        for (index, token) in tokens.iter().enumerate() {
            let from_here = &field.text[token.span.start..];
            // After a tier and roles, a field such as P3 is a partner and no longer a tier.
            let is_late_tier =
                index == 0 && token.is_named_tier() && !field.in_brackets && has_role && self.has_tier();
            let is_prefixed = from_here.starts_with(['P', 'p'])
                && !field.in_brackets
                && (self.has_tier() || has_role || index > 0);
            let is_whole_field = index == 0
                && from_here.starts_with('P')
                && tokens.iter().any(|token| token.kind == Kind::Unknown);
            if is_prefixed
                && (token.kind == Kind::Unknown || is_late_tier || (is_whole_field && token.is_named_tier()))
            {
                self.details.partners.push(Reference { text: from_here.trim().to_owned(), has_prefix: true });
                return &tokens[..index];
            }
            let list = match token.kind {
                Kind::Word(Word::Partner) => &mut self.details.partners,
                Kind::Word(Word::Rival) => &mut self.details.rivals,
                _ => continue,
            };
            let after = field.text[token.span.end..].trim_start_matches([':', '=', '：', '-', ' ']).trim();
            // Korean can put the name first: (민수랑 듀오).
            let (names, kept) = if after.is_empty() {
                let own = own_details(&tokens[..index]);
                (field.text[tokens[own].span.start..token.span.start].trim(), own)
            } else {
                (after, index)
            };
            list.extend(Some(names).filter(|names| !names.is_empty()).map(Reference::new));
            return &tokens[..kept];
        }
        tokens
    }

    /// A remark may say anything, so only a status is taken from it.
    fn read_remark(&mut self, text: &str, tokens: &[Token]) {
        let says = |word| tokens.iter().any(|token| token.kind == Kind::Word(word));
        self.details.reserve |= says(Word::Reserve);
        if says(Word::Withdrawn) && tokens[0].kind == Kind::Word(Word::Withdrawn) && tokens.len() <= 2 {
            self.details.withdrawn = true;
        }
        self.details.remarks.push(text.trim().to_owned());
    }

    /// In "탑, 미드 제외" the comma parts a wish from what is ruled out. In "탑, 미드 빼고 다" it only lists.
    fn exclude_before(&mut self, field: &Field<'_>, tokens: &[Token], index: usize, first_item: usize) {
        let takes_the_rest = field.text[tokens[index].span.start..].contains(['다', '올'])
            || tokens[index..].iter().any(|token| token.kind == Kind::Word(Word::AnyRole));
        let is_role = |token: &&Token| matches!(token.kind, Kind::Word(Word::Role(_)));
        let roles = tokens[..index].iter().rev().take_while(is_role).collect_vec();
        let has_comma = |pair: &[&Token]| {
            field.text.get(pair[1].span.end..pair[0].span.start).is_some_and(|gap| gap.contains([',', '，']))
        };
        match roles.windows(2).position(has_comma).filter(|_| !takes_the_rest) {
            Some(before_comma) => {
                self.details.last_excluded = Some(field.text.to_owned());
                self.exclude_from(first_item.max(self.items.len().saturating_sub(before_comma + 1)));
            }
            None => self.exclude_from(first_item),
        }
    }

    /// "탑 미드 빼고" rules out the whole run of roles; "정글 / 미드 빼고" only that of its field.
    fn exclude_from(&mut self, first_item: usize) {
        while self.items.len() > first_item
            && let Some(&Item::Role(Some(role))) = self.items.last()
        {
            self.details.excluded.push(role);
            self.items.pop();
        }
    }

    fn pin_role(&mut self, first_item: usize) {
        let roles_of = |items: &[Item]| {
            items
                .iter()
                .filter_map(|item| if let Item::Role(role) = item { *role } else { None })
                .collect_vec()
        };
        let in_field = roles_of(&self.items[first_item..]);
        match if in_field.is_empty() { roles_of(&self.items) } else { in_field }[..] {
            [role] => self.details.pinned_role = Some(role),
            _ => self.details.problems.push(Problem::UnclearPin),
        }
    }

    fn unknown(&mut self, text: String) {
        let (tier, role) = (self.vocabulary.suggest_tier(&text), self.vocabulary.suggest_role(&text));
        let is_first = !self.has_tier() && self.details.problems.is_empty();
        self.details.problems.push(if is_first && (tier.is_some() || role.is_none()) {
            Problem::UnknownTier { text, suggestion: tier }
        } else {
            Problem::UnknownWord { text, suggestion: role }
        });
    }
}

/// Cuts text at separators and brackets. Commas separate only where `at_commas` says so: in a
/// line that is divided by something else, they belong to lists and numbers.
pub(super) fn fields(text: &str, at_commas: bool) -> SmallVec<[Field<'_>; 8]> {
    let mut fields = SmallVec::new();
    let (mut start, mut in_brackets, mut in_quotes) = (0, false, false);
    for (at, c) in text.char_indices().chain([(text.len(), '\t')]) {
        in_quotes ^= c == '"';
        let separates =
            matches!(c, '/' | '／' | ';' | '|' | '"') || (at_commas && !in_quotes && matches!(c, ',' | '，'));
        let opens = matches!(c, '(' | '[' | '（');
        if opens || matches!(c, ')' | ']' | '）' | '\t' | '\n') || (separates && !in_brackets) {
            let text = text[start..at].trim();
            if !text.is_empty() && !text.eq_ignore_ascii_case("n/a") {
                fields.push(Field { text, in_brackets });
            }
            (start, in_brackets) = (at + c.len_utf8(), opens);
        }
    }
    fields
}
