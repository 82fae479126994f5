//! Riot games.
