//! A client for the Riot web API.
