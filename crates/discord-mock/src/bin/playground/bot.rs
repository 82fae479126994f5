//! The bot's process, on a database that lasts as long as the playground.

use std::ffi::OsString;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use evenmatch_discord_mock::Discord;
use tempfile::TempDir;

use crate::Result;

const TIME_TO_CONNECT: Duration = Duration::from_secs(60);

pub(crate) struct Bot {
    command: Command,
    process: Child,
    _directory: TempDir,
}

impl Bot {
    pub(crate) fn start(discord: &Discord, program: OsString, arguments: Vec<OsString>) -> Result<Self> {
        let directory = tempfile::tempdir()?;
        let mut command = Command::new(&program);
        command.args(["bot", "--db"]).arg(directory.path().join("playground.db")).args(arguments);
        command.env("EVENMATCH_DISCORD_URL", discord.url()).env("DISCORD_TOKEN", discord.token());
        command.stdin(Stdio::null());
        let process =
            command.spawn().map_err(|error| format!("cannot start {}: {error}", program.display()))?;
        let mut bot = Self { command, process, _directory: directory };
        bot.wait_for(|| discord.gateway().is_connected() && !discord.commands().is_empty())?;
        Ok(bot)
    }

    /// Kills it with no warning, as a power cut would, and starts it on the same database.
    pub(crate) fn restart(&mut self, discord: &Discord) -> Result<()> {
        self.kill();
        let gateway = discord.gateway();
        // The old session must not pass for the new one.
        gateway.drop_socket();
        gateway.come_up();
        self.process = self.command.spawn()?;
        self.wait_for(|| gateway.is_connected())
    }

    pub(crate) fn wait_for(&mut self, connected: impl Fn() -> bool) -> Result<()> {
        let deadline = Instant::now() + TIME_TO_CONNECT;
        while !connected() {
            if let Some(status) = self.process.try_wait()? {
                return Err(format!("the bot ended ({status})").into());
            }
            if Instant::now() > deadline {
                return Err("the bot did not connect".into());
            }
            thread::sleep(Duration::from_millis(20));
        }
        Ok(())
    }

    fn kill(&mut self) {
        // Either fails only if it has ended already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.kill();
    }
}
