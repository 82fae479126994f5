//! Writing a file without losing another: never over an input or a database, and never by halves.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

const SQLITE_MAGIC: &[u8; 16] = b"SQLite format 3\0";
/// SQLite keeps a database's latest changes in files with these endings, beside it.
const SQLITE_COMPANIONS: [&str; 3] = ["-wal", "-shm", "-journal"];

#[derive(Debug)]
pub(crate) enum SaveError {
    IsInput,
    IsDatabase,
    Io(io::Error),
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Writes the file at `path`. An old one stays as it is until the new one is whole and on disk.
/// Among the `inputs`, `-` stands for standard input.
pub(crate) fn save(
    path: &Path,
    inputs: &[PathBuf],
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), SaveError> {
    check(path, inputs)?;
    let write_to = |file: &File| {
        let mut out = BufWriter::new(file);
        write(&mut out)?;
        out.flush()
    };
    let old = path.metadata().ok();
    if old.is_some() {
        // A rename would replace even a file that its owner has made read-only.
        let file = File::options().write(true).open(path)?;
        if !old.as_ref().is_some_and(Metadata::is_file) {
            // A pipe or a device has nothing to lose, and must not be replaced.
            return Ok(write_to(&file)?);
        }
    }
    // The file behind a link is replaced, and the link stays.
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    let new =
        tempfile::Builder::new().prefix(".evenmatch-").make_in(folder, |name| File::create_new(name))?;
    if let Some(old) = old {
        fs::set_permissions(new.path(), old.permissions())?;
    }
    write_to(new.as_file())?;
    new.as_file().sync_all()?;
    new.persist(&target).map_err(io::Error::from)?;
    Ok(())
}

/// The refusals of [`save`], for a command that should not work for long only to meet them.
pub(crate) fn check(path: &Path, inputs: &[PathBuf]) -> Result<(), SaveError> {
    if belongs_to_database(path) {
        return Err(SaveError::IsDatabase);
    }
    let Some(target) = identity(path) else { return Ok(()) };
    let input_identity = |input: &PathBuf| if input == "-" { Handle::stdin().ok() } else { identity(input) };
    if inputs.iter().filter_map(input_identity).any(|input| input == target) {
        return Err(SaveError::IsInput);
    }
    Ok(())
}

/// `None` for anything but a regular file, since opening a pipe may wait for ever.
fn identity(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

/// It goes by content, so the database is safe under any name, and from commands that never open it.
fn belongs_to_database(path: &Path) -> bool {
    let name = path.to_string_lossy();
    let mut owners = SQLITE_COMPANIONS.iter().filter_map(|ending| name.strip_suffix(ending));
    is_database(path) || owners.any(|owner| is_database(Path::new(owner)))
}

fn is_database(path: &Path) -> bool {
    let mut start = [0; SQLITE_MAGIC.len()];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *SQLITE_MAGIC
}

#[test]
fn a_write_that_fails_midway_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("backup.json");
    fs::write(&path, "good").unwrap();
    let failed = save(&path, &[], |out| {
        out.write_all(&[b'x'; 100_000])?;
        Err(io::ErrorKind::StorageFull.into())
    });
    assert!(matches!(failed, Err(SaveError::Io(_))));
    assert_eq!(fs::read_to_string(&path).unwrap(), "good");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
