//! A group's players and matches, and the standings, statistics and strengths that follow.
