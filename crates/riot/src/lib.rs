//! A blocking client for the few parts of Riot's web API that a league needs: accounts, solo rank,
//! champion mastery, and a match with its timeline.
//!
//! It routes each request, keeps to the rate limits that Riot's answers state, and retries what
//! Riot says may be retried. The key is sent in one header, and no error or `Debug` output has it.
//!
//! ```no_run
//! use evenmatch_riot::{Client, Options};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let mut client = Client::new(&std::env::var("RIOT_API_KEY")?, Options::default())?;
//! let korea = "kr".parse()?;
//! if let Some(account) = client.account(korea, "민수", "KR1")? {
//!     println!("{:?}", client.solo_rank(korea, &account)?);
//! }
//! # Ok(())
//! # }
//! ```

mod client;
mod endpoints;
mod error;
mod limits;
mod route;

pub use client::{Client, Clock, Options};
pub use endpoints::{Account, Mastery, SoloRank};
pub use error::Error;
pub use route::{MatchId, Platform};
