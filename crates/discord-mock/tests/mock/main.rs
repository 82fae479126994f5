//! The mock, driven by a bot that does exactly what each test tells it.

mod checks;
mod faults;
mod gateway;
mod interactions;
mod messages;
mod puppet;
