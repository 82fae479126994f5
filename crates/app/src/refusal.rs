//! Problems in a module's own words.

/// A problem with a message from the `WORDS` in scope: `refusal!(BadCup, "bad-groups", most)`.
macro_rules! refusal {
    ($code:ident, $($message:tt)*) => {
        evenmatch_words::Problem::new(
            evenmatch_words::Code::$code,
            evenmatch_words::text!(WORDS, $($message)*),
        )
    };
}
pub(crate) use refusal;
