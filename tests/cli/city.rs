//! `evenmatch`: city.
