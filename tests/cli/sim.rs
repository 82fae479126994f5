//! `evenmatch`: sim.
