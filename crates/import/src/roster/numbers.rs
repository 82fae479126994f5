//! Ways to write a rating that only the whole list tells from a name and its tier: `7,5`, `7/10` and `1 500`.

use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::Regex;

/// What comes before, the mark, and what it is out of.
static OUT_OF: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"^(|.*?[\s:,;(=])(\d+(?:[.,]\d+)?) ?(?:/|out of) ?(5|10|20|100)(?:$|[\s,;)])";
    Regex::new(pattern).expect("the pattern is fixed and valid")
});

/// Whether the list gives its ratings as marks out of one number, which can then be left out.
pub(super) fn are_out_of<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    let with_digits = texts.filter(|text| text.contains(|c: char| c.is_ascii_digit())).collect_vec();
    let marks = with_digits.iter().filter_map(|text| out_of(text)).collect_vec();
    let is_within = |mark: &str, most: &str| mark.replace(',', ".").parse::<f64>().ok() <= most.parse().ok();
    2 * marks.len() > with_digits.len()
        && marks.iter().map(|[.., most]| most).all_equal()
        && marks.iter().all(|[_, mark, most]| is_within(mark, most))
        // "Player 1/10" and "Player 2/10" would be two players of one name.
        && marks.iter().map(|[name, ..]| name).filter(|name| !name.is_empty()).all_unique()
}

fn out_of(text: &str) -> Option<[&str; 3]> {
    let could_be =
        text.len() <= super::line::MAX_LINE_CHARS && (text.contains('/') || text.contains("out of"));
    Some(could_be.then(|| OUT_OF.captures(text))??.extract().1)
}

/// `Ann 7` for `Ann 7/10`.
pub(super) fn without_out_of(text: &str) -> String {
    let Some([before, mark, most]) = out_of(text) else { return text.to_owned() };
    let rest = text[before.len() + mark.len()..].split_once(most).map_or("", |(_, rest)| rest);
    format!("{before}{mark}{rest}")
}

/// `1500` for a whole cell such as `1 500` or `1'500`.
pub(super) fn ungrouped(cell: &str) -> Option<String> {
    let (first, rest) = cell.trim().split_once([' ', '\'', '’'])?;
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let group = rest.split([',', '.']).next()?;
    (is_digits(first) && first.len() <= 3 && is_digits(group) && group.len() == 3)
        .then(|| format!("{first}{rest}"))
}

/// What a comma between digits is, in a list that has no other use for it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Comma {
    Thousands,
    Decimal,
}

/// The first line with a comma in its number, if nearly all the list's commas are such.
pub(super) fn first_comma<'a>(texts: impl Iterator<Item = &'a str>) -> Option<(usize, Comma)> {
    let in_number = |(before, after): (&'a str, &'a str)| {
        let (name, whole) = before.rsplit_once([' ', ':', '/', '='])?;
        let digits = after.bytes().take_while(u8::is_ascii_digit).count();
        let comma = match digits {
            1 | 2 if !after[digits..].starts_with([',', '.']) => Comma::Decimal,
            3 => Comma::Thousands,
            _ => return None,
        };
        whole.parse::<u16>().is_ok().then_some((name, comma))
    };
    let with_commas =
        texts.enumerate().filter_map(|(index, text)| Some((index, text.split_once(',')?))).collect_vec();
    let found =
        with_commas.iter().filter_map(|&(index, parts)| Some((index, in_number(parts)?))).collect_vec();
    // "Player 1,500" and "Player 2,480" would be two players of one name.
    let is_sure =
        4 * found.len() >= 3 * with_commas.len() && found.iter().map(|(_, (name, _))| name).all_unique();
    found.first().filter(|_| is_sure).map(|&(index, (_, comma))| (index, comma))
}
