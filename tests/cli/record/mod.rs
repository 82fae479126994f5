//! Each game counts once, and every change can be taken back.
