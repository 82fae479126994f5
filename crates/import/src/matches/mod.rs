//! Match histories.
