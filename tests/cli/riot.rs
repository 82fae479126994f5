//! `evenmatch`: riot.
