//! Leagues in SQLite or PostgreSQL.
