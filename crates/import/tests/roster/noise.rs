//! Seeded properties: no text panics, and no name is changed by the form that it comes in.

use evenmatch_import::{name, roster};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{accounts_under, lol};

const PIECES: [&str; 40] = [
    "민수",
    "a",
    "P",
    "3",
    "1.",
    "골드",
    "G3",
    "탑",
    "mid",
    "빼고",
    "듀오",
    "고정",
    "취소",
    "대기",
    "이름",
    "티어",
    "#",
    ",",
    ";",
    "\t",
    "/",
    " ",
    "\n",
    "\n",
    "(",
    ")",
    "\"",
    ":",
    "+",
    "-",
    "−",
    ".",
    "[a] [오후 8:31] ",
    "①",
    "Ⅲ",
    "３",
    "\u{2066}",
    "\u{1100}",
    "😀",
    "LP",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_gives_clean_names_or_an_error(pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..40)) {
        for entry in roster::read(pieces.concat().as_bytes(), &lol()).map(|roster| roster.entries).unwrap_or_default() {
            prop_assert!(!entry.name.is_empty() && entry.name == name::clean(&entry.name));
        }
    }

    #[test]
    fn a_delimited_name_is_read_whole(
        words in prop::collection::vec(prop::sample::select(&["민수", "Gold", "P3", "7", "top", "탑", "Red", "late", "with", "x", "골드3", "ㅋㅋ"][..]), 1..4),
        tag in prop::sample::select(&["", "#KR1", "#G3", "#0001"][..]),
        form in prop::sample::select(&["{},S2,MID", "{}\tS2\tMID", "2. {} / 실2 / 미드", "name,tier,role\n{},S2,mid"][..]),
    ) {
        let name = words.join(" ") + tag;
        prop_assert_eq!(accounts_under(&lol(), form.replace("{}", &name)), [format!("{name}|11|mid")]);
    }
}
