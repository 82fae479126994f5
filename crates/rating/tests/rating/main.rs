//! Tests of the public interface, built as one binary.

#![allow(clippy::unwrap_used, reason = "the helpers of tests may panic as tests do")]

mod auto;
mod explain;
mod faults;
mod formulas;
mod histories;
mod input;
mod properties;
mod reference;
mod refits;
mod scores;
mod scoring;
mod support;
