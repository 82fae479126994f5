//! Cuts the text after a player's name into tiers, roles and other words.

use std::ops::Range;

use compact_str::CompactString;
use evenmatch_balance::{Points, Rank};
use itertools::Itertools;
use smallvec::{SmallVec, smallvec};

use super::vocabulary::{Vocabulary, Word};
use super::{Level, denial};
use crate::name;

/// The most words in one spelling, as in "waiting list" or "상관 없음".
const LONGEST_PHRASE: usize = 3;
/// No run of known words is longer, and trying to split a longer one would take long.
const LONGEST_RUN: usize = 40;

/// Nearly every field has a token or two.
pub(super) type Tokens = SmallVec<[Token; 3]>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Token {
    pub(super) kind: Kind,
    /// Byte offsets in the text.
    pub(super) span: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A tier with its division and any LP, or a plain number.
    Level(Level),
    /// A number with a sign.
    Signed(Points),
    /// Never `Word::Tier`, which becomes a level.
    Word(Word),
    /// `:` or `=`, which ties a tier to the role before it.
    Colon,
    /// A tier, and how many divisions it really has.
    NoSuchDivision(usize),
    BadNumber,
    Unknown,
}

impl Token {
    pub(super) fn is_status(&self) -> bool {
        matches!(
            self.kind,
            Kind::Word(Word::Withdrawn | Word::Reserve | Word::NotWithdrawn | Word::NoReserve)
        )
    }

    pub(super) fn level(&self) -> Option<Level> {
        match self.kind {
            Kind::Level(level) => Some(level),
            Kind::Signed(points) => Some(Level { points, rank: None }),
            _ => None,
        }
    }

    pub(super) fn has_division(&self) -> bool {
        matches!(
            self.kind,
            Kind::NoSuchDivision(_) | Kind::Level(Level { rank: Some(Rank { division: Some(_), .. }), .. })
        )
    }

    pub(super) fn is_named_tier(&self) -> bool {
        matches!(
            self.kind,
            Kind::Level(Level { rank: Some(_), .. }) | Kind::NoSuchDivision(_) | Kind::Word(Word::Unranked)
        )
    }
}

pub(super) fn lex(text: &str, vocabulary: &Vocabulary<'_>) -> Tokens {
    // Most fields are one role.
    if text.bytes().all(|byte| byte.is_ascii_alphabetic())
        && let Some(word @ Word::Role(_)) = vocabulary.word(text)
    {
        return smallvec![Token { kind: Kind::Word(word), span: 0..text.len() }];
    }
    let (pieces, keys) = pieces(text);
    let mut lexer = Lexer { text, keys: &keys, vocabulary, rest: &pieces, tokens: Tokens::new() };
    while let Some(piece) = lexer.rest.first() {
        let (before, start) = (lexer.tokens.len(), piece.span.start);
        if !lexer.read_one() {
            lexer.give_up_on_word(before, start);
        }
    }
    denial::settle(text, &mut lexer.tokens);
    lexer.tokens
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Latin,
    Letters,
    Digits,
    /// Part of a name or a number, and never between words.
    Mark,
    Colon,
    /// Spaces, punctuation and emoji.
    Gap,
}

/// A run of one class of characters.
struct Piece {
    class: Class,
    span: Range<usize>,
    /// Byte offsets in the keys.
    key: Range<usize>,
}

/// The pieces, and their keys end to end, so that a phrase's key is a stretch of those too.
fn pieces(text: &str) -> (SmallVec<[Piece; 3]>, CompactString) {
    let class = |c: char| match c {
        'a'..='z' | 'A'..='Z' | 'ａ'..='ｚ' | 'Ａ'..='Ｚ' | 'Ⅰ'..='ⅻ' => Class::Latin,
        '0'..='9' | '０'..='９' => Class::Digits,
        '#' | '@' | '%' => Class::Mark,
        ':' | '=' | '：' => Class::Colon,
        _ if c.is_alphanumeric() => Class::Letters,
        _ => Class::Gap,
    };
    let (mut pieces, mut keys) = (SmallVec::new(), CompactString::default());
    let mut rest = text;
    while let Some(own) = rest.chars().next().map(class) {
        let (run, after) = rest.split_at(rest.find(|c| class(c) != own).unwrap_or(rest.len()));
        if own != Class::Gap {
            let (start, key_start) = (text.len() - rest.len(), keys.len());
            name::push_key(&mut keys, run);
            pieces.push(Piece { class: own, span: start..start + run.len(), key: key_start..keys.len() });
        }
        rest = after;
    }
    (pieces, keys)
}

struct Lexer<'a> {
    text: &'a str,
    keys: &'a str,
    vocabulary: &'a Vocabulary<'a>,
    rest: &'a [Piece],
    tokens: Tokens,
}

impl<'a> Lexer<'a> {
    fn key(&self, piece: &Piece) -> &'a str {
        &self.keys[piece.key.clone()]
    }

    /// What stands between the end of `after` and the next piece.
    fn gap(&self, after: usize) -> Option<&str> {
        Some(&self.text[after..self.rest.first()?.span.start])
    }

    fn take(&mut self, count: usize) -> Range<usize> {
        let span = self.rest[0].span.start..self.rest[count - 1].span.end;
        self.rest = &self.rest[count..];
        span
    }

    fn read_one(&mut self) -> bool {
        match self.rest[0].class {
            Class::Colon => {
                let span = self.take(1);
                self.tokens.push(Token { kind: Kind::Colon, span });
                true
            }
            Class::Digits => {
                self.read_number();
                true
            }
            _ => !self.is_contraction() && (self.read_phrase() || self.read_run()),
        }
    }

    /// "I'm" is neither Iron nor Master.
    fn is_contraction(&self) -> bool {
        let [one, next, ..] = self.rest else { return false };
        next.class == Class::Latin && matches!(&self.text[one.span.end..next.span.start], "'" | "’")
    }

    /// Marks the whole word around an unknown piece, so that `Top5x` is not read as Top and 5.
    fn give_up_on_word(&mut self, tokens_before: usize, start: usize) {
        self.tokens.truncate(tokens_before);
        let mut span = start..self.take(1).end;
        while let Some(last) =
            self.tokens.last().filter(|last| last.span.end == span.start && last.kind != Kind::Colon)
        {
            span.start = last.span.start;
            self.tokens.pop();
        }
        while matches!(self.gap(span.end), Some("" | "_" | "'" | "’")) && self.rest[0].class != Class::Colon
        {
            span.end = self.take(1).end;
        }
        self.tokens.push(Token { kind: Kind::Unknown, span });
    }

    fn read_phrase(&mut self) -> bool {
        let joined =
            |pair: &[Piece]| matches!(&self.text[pair[0].span.end..pair[1].span.start], "" | " " | "_" | "-");
        let found = (1..=LONGEST_PHRASE.min(self.rest.len())).rev().find_map(|count| {
            let phrase = &self.rest[..count];
            // Letters that are words by themselves, as in "G M", are not joined.
            let is_spelt_out = count > 1 && phrase.iter().all(|piece| piece.key.len() == 1);
            let key = (phrase.windows(2).all(joined) && !is_spelt_out)
                .then(|| &self.keys[phrase[0].key.start..phrase[count - 1].key.end])?;
            Some((count, self.vocabulary.by_key(key)?))
        });
        let Some((count, word)) = found else { return false };
        let span = self.take(count);
        self.push_word(word, span, true);
        true
    }

    /// Reads words that are run together, as in 탑정글, 미드빼고, topmid or GoldIII.
    fn read_run(&mut self) -> bool {
        let piece = &self.rest[0];
        if let Some((tier, division)) = self.tier_with_numeral(self.key(piece)) {
            let span = self.take(1);
            self.push_tier(tier, Some(division), span);
            return true;
        }
        // Short Latin words would make tiers and roles of "mad" and "sad".
        let fits = |word: Word| piece.class != Class::Latin || matches!(word, Word::Role(_));
        let Some(words) = self.split_run(self.key(piece), &fits) else { return false };
        let span = self.take(1);
        for (index, &word) in words.iter().enumerate() {
            self.push_word(word, span.clone(), index + 1 == words.len());
        }
        true
    }

    fn tier_with_numeral(&self, key: &str) -> Option<(usize, u8)> {
        key.char_indices().skip(3).find_map(|(at, _)| match self.vocabulary.by_key(&key[..at])? {
            Word::Tier(tier) => Some((tier, numeral(&key[at..])?)),
            _ => None,
        })
    }

    /// Splits a run into known words, the longest first, without trying any tail twice.
    fn split_run(&self, key: &str, fits: &dyn Fn(Word) -> bool) -> Option<Vec<Word>> {
        let starts = key.char_indices().map(|(at, _)| at);
        // This settles nearly every name.
        let ends_in_a_word = || starts.clone().any(|at| self.vocabulary.by_key(&key[at..]).is_some_and(fits));
        if starts.clone().count() >= LONGEST_RUN || !(key.is_empty() || ends_in_a_word()) {
            return None;
        }
        let cuts = starts.chain([key.len()]).collect_vec();
        let mut tails: Vec<Option<Vec<Word>>> = vec![None; cuts.len()];
        tails[cuts.len() - 1] = Some(Vec::new());
        for start in (0..cuts.len() - 1).rev() {
            tails[start] = (start + 1..cuts.len()).rev().find_map(|end| {
                let tail = tails[end].as_ref()?;
                let word = self.vocabulary.by_key(&key[cuts[start]..cuts[end]]).filter(|&word| fits(word))?;
                Some([word].into_iter().chain(tail.iter().copied()).collect())
            });
        }
        tails.swap_remove(0)
    }

    fn push_word(&mut self, word: Word, mut span: Range<usize>, ends_its_run: bool) {
        let Word::Tier(tier) = word else { return self.tokens.push(Token { kind: Kind::Word(word), span }) };
        let next = self
            .rest
            .first()
            .filter(|_| ends_its_run && matches!(self.gap(span.end), Some("" | " " | "_" | "-" | "  ")));
        let is_signed =
            self.gap(span.end) == Some("-") && !self.vocabulary.rules.tiers()[tier].has_divisions();
        let number = next.filter(|_| !is_signed).and_then(|piece| match piece.class {
            Class::Digits => self.key(piece).parse::<u32>().ok(),
            _ => numeral(self.key(piece)).map(u32::from),
        });
        let mut division = None;
        if let Some(number) = number {
            span.end = self.take(1).end;
            let is_league_points = self.take_unit(&mut span);
            division = Some(number.min(u8::MAX.into()) as u8).filter(|_| !is_league_points);
        }
        self.push_tier(tier, division, span);
    }

    fn push_tier(&mut self, index: usize, division: Option<u8>, span: Range<usize>) {
        let tier = &self.vocabulary.rules.tiers()[index];
        // After a tier without divisions a number is LP: M3 is Master.
        let division = division.filter(|_| tier.has_divisions());
        let level = |points| Kind::Level(Level { points, rank: Some(Rank { tier: index, division }) });
        self.tokens.push(Token {
            kind: tier.points_of(division).map_or(Kind::NoSuchDivision(tier.points.len()), level),
            span,
        });
    }

    fn take_unit(&mut self, span: &mut Range<usize>) -> bool {
        let is_unit = self
            .rest
            .first()
            .is_some_and(|piece| self.vocabulary.by_key(self.key(piece)) == Some(Word::Unit));
        if is_unit {
            span.end = self.take(1).end;
        }
        is_unit
    }

    fn read_number(&mut self) {
        let mut span = self.take(1);
        while matches!(self.gap(span.end), Some("." | ",")) && self.rest[0].class == Class::Digits {
            span.end = self.take(1).end;
        }
        let value = number(&name::short_key(&self.text[span.clone()]));
        let before = &self.text[..span.start];
        let sign = before.chars().next_back().filter(|c| matches!(c, '+' | '-' | '−'));
        // In "top-15" the dash only separates.
        let sign = sign.filter(|sign| {
            *sign == '+' || !before[..before.len() - sign.len_utf8()].ends_with(char::is_alphanumeric)
        });
        span.start -= sign.map_or(0, char::len_utf8);
        // 대기1 is a place in the queue, and X3 is not a word and three points.
        if let Some(word) = self.tokens.last_mut().filter(|last| {
            sign.is_none() && last.span.end == span.start && matches!(last.kind, Kind::Word(_))
        }) {
            word.span.end = span.end;
            word.kind = if word.kind == Kind::Word(Word::Reserve) { word.kind } else { Kind::Unknown };
            return;
        }
        let has_unit = self.take_unit(&mut span);
        if let Some(tier) =
            self.tokens.last_mut().filter(|last| has_unit && sign.is_none() && last.is_named_tier())
        {
            tier.span.end = span.end;
            return;
        }
        let kind = match (value.and_then(Points::new), sign) {
            (None, _) => Kind::BadNumber,
            (Some(points), None) => Kind::Level(Level { points, rank: None }),
            (Some(points), Some('+')) => Kind::Signed(points),
            (Some(points), Some(_)) => Kind::Signed(Points::ZERO - points),
        };
        self.tokens.push(Token { kind, span });
    }
}

fn numeral(key: &str) -> Option<u8> {
    (1..).zip(["i", "ii", "iii", "iv", "v"]).find_map(|(value, numeral)| (numeral == key).then_some(value))
}

/// `1,500` has thousands, `14,5` a decimal comma, and `1.500,25` both.
fn number(digits: &str) -> Option<f64> {
    if !digits.contains(['.', ',']) {
        return digits.parse().ok();
    }
    let (whole, fraction) = match digits.rfind(['.', ',']) {
        Some(at) if digits[at..].starts_with('.') || digits.len() - at != 4 || digits[..at].contains('.') => {
            (&digits[..at], &digits[at + 1..])
        }
        _ => (digits, "0"),
    };
    let groups = whole.split(['.', ',']).collect_vec();
    let is_grouped =
        groups.len() == 1 || (groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3));
    is_grouped.then(|| format!("{}.{fraction}", groups.concat()).parse().ok())?
}
