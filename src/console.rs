//! What every command needs of the outside world: files, the two output streams and an exit code.

use std::cell::RefCell;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use evenmatch_import::file::FileError;
use evenmatch_ops::{Describe, Document};
use evenmatch_words::{Catalog, Code, Lang, Problem, Text, Voice, catalog, say};

use crate::save::{self, SaveError};

static WORDS: Catalog = catalog!("console");
/// Each remedy as the flag or the command that carries it out.
static REMEDIES: Catalog = catalog!("remedies");

/// Why a command ends early.
#[derive(Debug)]
pub(crate) enum Failure {
    /// Exit 0: there is nothing more to do, as after the help, or once the reader has gone away.
    Finished,
    /// Exit 1: the input is fine but has no valid answer, which the command has explained.
    NoAnswer,
    /// Exit 2: bad input or usage, with a message in the user's language.
    BadInput(String),
    /// Exit 2: an operation would not be done.
    Refused(Problem),
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem)
    }
}

pub(crate) struct Console {
    pub(crate) lang: Lang,
    /// Every file that has been read, so that none is written over.
    inputs: RefCell<Vec<PathBuf>>,
}

impl Console {
    pub(crate) fn new(lang: Lang) -> Self {
        Self { lang, inputs: RefCell::default() }
    }

    /// For what a person reads. JSON is read by programs, and names no flag.
    pub(crate) fn voice(&self) -> Voice {
        Voice::new(self.lang, &REMEDIES)
    }

    /// Reads a file of at most `limit` bytes, or standard input for `-`.
    pub(crate) fn read(&self, path: &Path, limit: usize) -> Result<Document, Failure> {
        self.inputs.borrow_mut().push(path.to_owned());
        let is_stdin = path == Path::new("-");
        let name = if is_stdin { say!(WORDS, self.lang, "stdin") } else { path.display().to_string() };
        let too_large = || FileError::TooLarge { limit }.problem(Code::TooLarge).about(&name).into();
        if path.metadata().is_ok_and(|file| file.len() > limit as u64) {
            return Err(too_large());
        }
        let mut bytes = Vec::new();
        let mut fill = |source: &mut dyn Read| source.take(limit as u64 + 1).read_to_end(&mut bytes);
        let read = if is_stdin {
            fill(&mut io::stdin())
        } else {
            File::open(path).and_then(|mut file| fill(&mut file))
        };
        match read {
            Ok(size) if size > limit => Err(too_large()),
            Ok(_) => Ok(Document { name, ..Document::new(bytes) }),
            Err(error) => Err(self.io_failure("cannot-read", path, &error)),
        }
    }

    /// Writes a file that the user asked for.
    pub(crate) fn save(&self, path: &Path, content: impl AsRef<[u8]>) -> Result<(), Failure> {
        self.save_with(path, |out| out.write_all(content.as_ref()))
    }

    /// As [`Self::save`], for content that is too large to hold.
    pub(crate) fn save_with(
        &self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        save::save(path, &self.inputs.borrow(), write).map_err(|error| self.save_failure(path, error))
    }

    /// Refuses, ahead of long work, a path that [`Self::save`] would. The inputs must have been read.
    pub(crate) fn check_output(&self, path: Option<&Path>) -> Result<(), Failure> {
        let Some(path) = path else { return Ok(()) };
        save::check(path, &self.inputs.borrow()).map_err(|error| self.save_failure(path, error))
    }

    fn save_failure(&self, path: &Path, error: SaveError) -> Failure {
        let id = match error {
            SaveError::IsInput => "would-overwrite-input",
            SaveError::IsDatabase => "would-overwrite-database",
            SaveError::Io(error) => return self.io_failure("cannot-write", path, &error),
        };
        Failure::BadInput(say!(WORDS, self.lang, id, path = path.display()))
    }

    /// Asks someone at a terminal for a yes. A script cannot be asked, and goes ahead.
    pub(crate) fn confirm(&self, question: impl Display) -> Result<(), Failure> {
        let Some(answer) = self.ask(format_args!("{question} [y/N]")) else { return Ok(()) };
        // With the keyboard in Korean, the key for y types ㅛ.
        if answer.starts_with(['y', 'Y', 'ㅛ', '예', '네']) {
            return Ok(());
        }
        Err(Failure::BadInput(say!(WORDS, self.lang, "not-confirmed")))
    }

    /// Whether someone is there to answer a question.
    pub(crate) fn is_attended(&self) -> bool {
        io::stdin().is_terminal() && io::stderr().is_terminal()
    }

    /// The line that someone at a terminal types in answer.
    pub(crate) fn ask(&self, question: impl Display) -> Option<String> {
        self.is_attended().then(|| {
            tell(question.to_string());
            io::stdin().lines().next().and_then(Result::ok).unwrap_or_default().trim().to_owned()
        })
    }

    /// Writes a result to standard output, as it is.
    pub(crate) fn print(&self, text: impl Display) -> Result<(), Failure> {
        self.write_out(|out| write!(out, "{text}"))
    }

    pub(crate) fn print_json(&self, value: &impl serde::Serialize) -> Result<(), Failure> {
        self.write_out(|out| {
            serde_json::to_writer(&mut *out, value).map_err(io::Error::from).and_then(|()| writeln!(out))
        })
    }

    fn write_out(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        write(&mut out).and_then(|()| out.flush()).map_err(|error| match error.kind() {
            ErrorKind::BrokenPipe => Failure::Finished,
            _ => self.io_failure("cannot-write", Path::new("stdout"), &error),
        })
    }

    /// Tells the user something beside the result, on standard error.
    pub(crate) fn note(&self, message: impl Display) {
        tell(say!(WORDS, self.lang, "note", message));
    }

    /// Tells the user what an operation skipped or assumed.
    pub(crate) fn notes<'a>(&self, notes: impl IntoIterator<Item = &'a Text>) {
        for note in notes {
            self.note(note.say(self.voice()));
        }
    }

    fn io_failure(&self, id: &str, path: &Path, error: &io::Error) -> Failure {
        let reason = match error.kind() {
            ErrorKind::NotFound => say!(WORDS, self.lang, "not-found"),
            ErrorKind::PermissionDenied => say!(WORDS, self.lang, "denied"),
            ErrorKind::IsADirectory => say!(WORDS, self.lang, "is-a-folder"),
            ErrorKind::StorageFull => say!(WORDS, self.lang, "disk-full"),
            _ => error.to_string(),
        };
        Failure::BadInput(say!(WORDS, self.lang, id, path = path.display(), reason))
    }

    /// What went wrong, unless that has been said already.
    pub(crate) fn message(&self, failure: &Failure) -> Option<String> {
        match failure {
            Failure::Finished | Failure::NoAnswer => None,
            Failure::BadInput(message) => Some(message.clone()),
            Failure::Refused(problem) => Some(problem.text.say(self.voice())),
        }
    }

    /// The one place where an ending becomes an exit code.
    pub(crate) fn finish(&self, result: Result<(), Failure>) -> ExitCode {
        if let Some(message) = result.as_ref().err().and_then(|failure| self.message(failure)) {
            tell(say!(WORDS, self.lang, "error", message));
        }
        match result {
            Ok(()) | Err(Failure::Finished) => ExitCode::SUCCESS,
            Err(Failure::NoAnswer) => ExitCode::from(1),
            Err(Failure::BadInput(_) | Failure::Refused(_)) => ExitCode::from(2),
        }
    }
}

/// With standard error closed there is nobody left to tell, so a failure is ignored.
fn tell(line: String) {
    let _ = writeln!(io::stderr(), "{line}");
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}

#[test]
fn the_terminal_has_its_own_words_for_every_remedy() {
    assert_eq!(REMEDIES.faults(), [""; 0]);
    let actions = evenmatch_words::Action::ALL.iter().map(|action| action.name());
    assert!(REMEDIES.ids().eq(itertools::sorted(actions)));
}
