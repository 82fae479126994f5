//! A terminal in which a developer plays against the bot.

fn main() {}
