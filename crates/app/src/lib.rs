//! What users do with a league.
