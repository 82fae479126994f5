//! Words for tables of prices that cannot be read.

use evenmatch_balance::Rules;
use evenmatch_import::prices::{MAX_PRICES, PriceError};
use evenmatch_words::{Text, text};
use itertools::Itertools;

use super::Describe;
use super::file::WORDS;
use crate::names::{quoted, role_name};

impl Describe for (PriceError, &Rules) {
    fn describe(&self) -> Text {
        match &self.0 {
            PriceError::File(fault) => fault.describe(),
            PriceError::NoTable => text!(WORDS, "prices-no-table"),
            PriceError::TooMany => text!(WORDS, "prices-too-many", limit = MAX_PRICES),
            PriceError::BadTier { line, text } => text!(WORDS, "prices-bad-tier", line, text = quoted(text)),
            PriceError::BadRole { line, text } => text!(WORDS, "prices-bad-role", line, text = quoted(text)),
            PriceError::BadPrice { line, tier, text } => {
                text!(WORDS, "prices-bad-price", line, tier = quoted(tier), text = quoted(text))
            }
            PriceError::Twice { line, tier } => text!(WORDS, "prices-twice", line, tier = quoted(tier)),
            PriceError::MissingRole { tier, role } => {
                let role = Text::translated(|lang| role_name(self.1, *role, lang).to_owned());
                text!(WORDS, "prices-missing-role", tier = quoted(tier), role)
            }
            PriceError::WhichColumn { headers } => {
                text!(WORDS, "prices-which-column", headers = quoted(&headers.iter().join(", ")))
            }
        }
    }
}
