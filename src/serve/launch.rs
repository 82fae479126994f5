//! What a double click does: starts the app and opens it, or opens the one that is running.

use std::fs::{self, File, TryLockError};
use std::io::{self, IsTerminal, Write};
use std::net::TcpListener;
use std::path::Path;
use std::time::Duration;

use clap::Parser;
use evenmatch_app::App;
use evenmatch_words::say;

use super::{Serve, WORDS};
use crate::console::{Console, Failure};

/// How long a second launch waits for a first one that is still starting.
const PATIENCE: (usize, Duration) = (100, Duration::from_millis(100));

pub(crate) fn run(console: &Console) -> Result<(), Failure> {
    let launched = launch(console);
    if let Some(message) = launched.as_ref().err().and_then(|failure| console.message(failure))
        && cfg!(windows)
        && io::stdin().is_terminal()
    {
        // The window would close with the message in it.
        console.print(format_args!("{message}\n{}\n", say!(WORDS, console.lang, "press-enter")))?;
        let _ = io::stdin().read_line(&mut String::new());
    }
    launched
}

fn launch(console: &Console) -> Result<(), Failure> {
    let folder = App::data_folder();
    let failed = |error: io::Error| Failure::BadInput(format!("{}: {error}", folder.display()));
    fs::create_dir_all(&folder).map_err(failed)?;
    // Windows lets nobody read a locked file, so the address has a file of its own.
    let (lock, address_file) =
        (File::create(folder.join("running.lock")).map_err(failed)?, folder.join("running.url"));
    match lock.try_lock() {
        Ok(()) => {}
        Err(TryLockError::WouldBlock) => return open_running(&address_file, console),
        Err(TryLockError::Error(error)) => return Err(failed(error)),
    }
    let _ = fs::remove_file(&address_file);
    let serve = Serve::try_parse_from(["serve", "--open", "--quiet"])
        .map_err(|error| Failure::BadInput(error.to_string()))?;
    let listener = TcpListener::bind(serve.listen)
        .or_else(|_| TcpListener::bind((serve.listen.ip(), 0)))
        .map_err(failed)?;
    let served = serve.serve(listener, console, |url| {
        // Without the file, only a second launch is affected.
        let _ = write_privately(&address_file, url);
        let _ = console.print(format_args!("{}\n", say!(WORDS, console.lang, "keep-open")));
    });
    let _ = fs::remove_file(&address_file);
    served
}

fn open_running(address_file: &Path, console: &Console) -> Result<(), Failure> {
    for _ in 0..PATIENCE.0 {
        if let Some(url) = fs::read_to_string(address_file).ok().filter(|url| url.ends_with('\n')) {
            browse(url.trim_end(), console);
            return console.print(format_args!("{}\n", say!(WORDS, console.lang, "already-running")));
        }
        std::thread::sleep(PATIENCE.1);
    }
    Err(Failure::BadInput(say!(WORDS, console.lang, "running-but-silent")))
}

/// On Windows, the data folder is already the user's alone.
fn write_privately(path: &Path, line: &str) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    writeln!(options.write(true).create_new(true).open(path)?, "{line}")
}

pub(super) fn browse(url: &str, console: &Console) {
    if webbrowser::open(url).is_err() {
        console.note(say!(WORDS, console.lang, "no-browser"));
    }
}
