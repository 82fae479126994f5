//! Which of a chat's messages are about whoever sent them.

use std::collections::HashMap;

use itertools::Itertools;

use super::chat::Line;
use super::lexer::{Kind, Token, lex};
use super::line::{self, MAX_LINE_CHARS, Reading};
use super::list::Mentions;
use super::status::{self, Leaving};
use super::vocabulary::{LATE, Vocabulary, Word};
use crate::name;

/// What people say for "count me in", alone or before their tier.
const RAISED_HANDS: &str = "저 저요 저두 저도 저도요 저는 전 나 나도 나두 손 ㅅ ㅅㅅ 참가 참여 참가요 참여요 참가합니다 참여합니다 \
    me too i'm im in down +1 👍 ✋";
/// What may also come before a tier, and signs nobody up.
const OPENERS: &str = "현재 지금 오늘 오늘은 네 넵 넹 ㅇㅇ 아 음 아니 아맞다 정정 혹시 늦었지만 안녕하세요 하이 ㅎㅇ 죄송 죄송해요 죄송합니다 ㅈㅅ \
    currently sorry yes yep yeah ok okay sure hey hi yo hello actually oops count";

/// A message that says "me", or has a tier and no name, is about its sender: under the name that they
/// signed up with, if they gave just one.
pub(super) fn name_them(lines: &mut [Line], vocabulary: &Vocabulary<'_>) {
    if lines.iter().all(|line| line.sender.is_none()) {
        return;
    }
    let is_short = |line: &Line| line.text.chars().count() <= MAX_LINE_CHARS;
    let has_tiers = lines.iter().filter(|line| line.sender.is_some() && is_short(line)).any(|line| {
        let reading = line::read(&line.text, false, vocabulary);
        reading.is_clean() && reading.details.has_level()
            || lex(&line.text, vocabulary).iter().any(|token| token.has_division() || is_role(token))
    });
    let mut senders: HashMap<String, Sender> = HashMap::new();
    // Whoever is described, with a tier or a role from anyone's hand, would lose that to a bare "me".
    let (mut listed, mut described) = (Mentions::default(), Mentions::default());
    for index in 0..lines.len() {
        let ends_message = lines.get(index + 1).is_none_or(|next| next.starts_message);
        let line = &mut lines[index];
        if !is_short(line) {
            continue;
        }
        let reading = match line.sender.clone() {
            Some(name) => {
                let sender = senders.entry(name.clone()).or_default();
                let has_given_none = sender.names.is_empty();
                let context = Context {
                    is_whole_message: line.starts_message && ends_message,
                    has_withdrawn: sender.has_withdrawn,
                    has_one_place: sender.names.len() == 1
                        || has_given_none && !sender.wrote_a_list && listed.is_above(&name, index),
                    names_given: sender.names.len(),
                    // Among sign-ups with tiers a raised hand alone is chatter, unless the sender's tier is known.
                    needs_no_tier: (!has_tiers || has_given_none && vocabulary.is_known_name(&name))
                        && !described.is_above(&name, index),
                };
                sender.read(&name, line, &context, vocabulary)
            }
            None => line::read(&line.text, false, vocabulary),
        };
        if reading.is_clean() {
            listed.add(&reading.name, index);
            if reading.details.has_level() || reading.details.has_roles() {
                described.add(&reading.name, index);
            }
        }
    }
}

/// What someone has written so far.
#[derive(Default)]
struct Sender {
    /// Of the players whom they have signed up, up to two.
    names: Vec<String>,
    wrote_a_list: bool,
    has_withdrawn: bool,
}

impl Sender {
    /// Reads their next line, which gains their name if it is about them.
    fn read(
        &mut self,
        name: &str,
        line: &mut Line,
        context: &Context,
        vocabulary: &Vocabulary<'_>,
    ) -> Reading {
        self.wrote_a_list |= line.list_number.is_some();
        line.is_by_list_writer = self.wrote_a_list;
        if line.list_number.is_some() {
            return line::read(&line.text, false, vocabulary);
        }
        let about = about_sender(line, context, vocabulary);
        let is_their_own = matches!(about, About::Sender(_));
        match about {
            About::Sender(details) => {
                let details = details.to_owned();
                line.say_of(self.names.iter().exactly_one().map_or(name, String::as_str), &details);
            }
            About::Nobody => line.is_chatter = true,
            About::WhomItNames => {}
        }
        let reading = line::read(&line.text, false, vocabulary);
        self.has_withdrawn |= is_their_own && reading.details.withdrawn;
        let signs_up = reading.is_clean() && reading.details.has_named_tier();
        if signs_up && !self.names.contains(&reading.name) && self.names.len() < 2 {
            self.names.push(reading.name.clone());
        }
        reading
    }
}

fn is_role(token: &Token) -> bool {
    matches!(token.kind, Kind::Word(Word::Role(_) | Word::AnyRole))
}

struct Context {
    is_whole_message: bool,
    /// In their own words.
    has_withdrawn: bool,
    /// Whether the sender has signed up one player, or is on a list that someone else wrote.
    has_one_place: bool,
    /// How many players the sender has signed up, counted up to two.
    names_given: usize,
    needs_no_tier: bool,
}

enum About<'a> {
    /// With what it says of them.
    Sender(&'a str),
    /// What stands where a name would is a word such as 넵, or the start of a sentence.
    Nobody,
    WhomItNames,
}

fn about_sender<'a>(line: &'a Line, context: &Context, vocabulary: &Vocabulary<'_>) -> About<'a> {
    // Further down a list of players, "Sure" is one of them.
    let openers = if line.starts_message || context.names_given == 0 { OPENERS } else { "" };
    let (has_raised_a_hand, rest) = without_openers(&line.text, openers, vocabulary);
    if rest.is_empty() {
        return match (has_raised_a_hand, context.needs_no_tier) {
            (true, _) if context.has_withdrawn => About::Sender("not withdrawn"),
            (true, true) => About::Sender("unranked"),
            (true, false) => About::Nobody,
            (false, _) => About::WhomItNames,
        };
    }
    let tokens = lex(rest, vocabulary);
    let is_only_theirs = context.is_whole_message && context.has_one_place;
    if let [only] = &tokens[..]
        && context.is_whole_message
        && !rest.contains('?')
    {
        let status = &rest[only.span.clone()];
        let is_late = LATE.split(' ').contains(name::short_key(status).as_str());
        let withdraws =
            matches!(only.kind, Kind::Word(Word::Withdrawn | Word::NotWithdrawn)) && is_only_theirs;
        if is_late || withdraws || only.kind == Kind::Word(Word::NoReserve) {
            return About::Sender(if is_late { "late" } else { status });
        }
    }
    match status::leaving(rest, has_raised_a_hand).filter(|_| is_only_theirs || has_raised_a_hand) {
        Some(Leaving::Plainly) => return About::Sender("withdrawn"),
        Some(Leaving::Perhaps) => return About::Nobody,
        None if is_only_theirs && status::returns(rest) => return About::Sender("not withdrawn"),
        None => {}
    }
    let has_opener = rest.len() < line.text.len();
    let is_a_courtesy = |token: &Token| matches!(token.kind, Kind::Word(Word::Aside | Word::Filler));
    if has_opener
        && tokens.first().is_some_and(is_role)
        && tokens.iter().all(|token| is_role(token) || is_a_courtesy(token))
    {
        return if context.needs_no_tier && context.names_given == 0 {
            About::Sender(rest)
        } else {
            About::Nobody
        };
    }
    let has_tier = tokens.iter().any(Token::is_named_tier);
    let starts_with_a_name = tokens.first().is_none_or(|token| token.kind == Kind::Unknown);
    let has_no_name = line.starts_message
        && has_tier
        && tokens.iter().any(is_role)
        && tokens.iter().all(|token| token.kind != Kind::Unknown);
    // A second tier would make the first a name, as in "G2 / 골드3".
    let has_one_tier = tokens.iter().filter(|token| token.level().is_some()).count() <= 1;
    let is_theirs = has_raised_a_hand
        && (has_tier && !starts_with_a_name || tokens.iter().any(Token::is_status))
        || has_one_tier && (has_no_name || tokens.first().is_some_and(Token::has_division));
    if is_theirs { About::Sender(rest) } else { About::WhomItNames }
}

/// Whether a message starts with a raised hand, and the rest of it.
fn without_openers<'a>(mut text: &'a str, openers: &str, vocabulary: &Vocabulary<'_>) -> (bool, &'a str) {
    let mut has_raised_a_hand = false;
    while !text.is_empty() {
        let (word, rest) = text.split_once([' ', '/', ',']).unwrap_or((text, ""));
        let bare = word.trim_end_matches(['!', '~', '.', 'ㅋ', 'ㅎ']).replace('’', "'").to_lowercase();
        let is_among = |words: &str| words.split(' ').contains(&bare.as_str());
        let is_an_opener = is_among(openers) && !vocabulary.is_known_name(word);
        if !is_among(RAISED_HANDS) && !is_an_opener && vocabulary.word(word) != Some(Word::Aside) {
            break;
        }
        has_raised_a_hand |= is_among(RAISED_HANDS);
        text = rest.trim_start_matches([' ', '/', ',']);
    }
    (has_raised_a_hand, text)
}
