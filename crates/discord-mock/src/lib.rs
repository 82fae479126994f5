//! A Discord on the loopback interface, for the bot's tests and for playing by hand.
//!
//! A test builds a world, points the bot at [`Discord::url`] with [`Discord::token`], and acts as the members.
//! Every call blocks, and every handle may be used from any thread. What the bot does against Discord's rules
//! is recorded as a violation, and [`Discord::assert_clean`] reports them all.
//!
//! ```no_run
//! use evenmatch_discord_mock::Discord;
//!
//! let discord = Discord::start();
//! let server = discord.server("Rift");
//! let general = server.text_channel("general");
//! let ash = server.member("Ash").manager();
//! // Start the bot here.
//! discord.wait_for_bot();
//!
//! ash.run(&general, "/setup").reply();
//! ash.click(&general.wait_for("Queue"), "Join").ack();
//! general.wait_for(&ash.mention());
//! discord.assert_clean();
//! ```

mod acts;
mod checks;
mod clock;
mod discord;
mod fault;
mod gateway;
mod http;
mod json;
mod state;
mod world;

pub use acts::{Ack, Act, Input, Modal, Refused, Slash};
pub use discord::Discord;
pub use fault::Fault;
pub use gateway::{Gateway, GatewayCounts};
pub use http::Request;
pub use world::{
    Attachment, Channel, Choice, Component, ComponentKind, Member, Message, Ping, Role, Server, Webhook,
    permission,
};
