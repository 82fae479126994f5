//! Words for Riot files.
