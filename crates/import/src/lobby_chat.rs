//! Lobby chat.
