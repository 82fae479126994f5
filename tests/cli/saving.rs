//! No command loses a file by writing another.

use std::fs;

use crate::support::{Scratch, project_file};

fn run(scratch: &Scratch, line: &str) -> crate::support::Run {
    scratch.run(&line.split(' ').collect::<Vec<_>>())
}

fn with_inputs() -> Scratch {
    let scratch = Scratch::new();
    for name in ["roster.csv", "matches.csv"] {
        fs::copy(project_file(&format!("examples/{name}")), scratch.path(name)).unwrap();
    }
    scratch.write("my.toml", run(&scratch, "rules lol").stdout);
    scratch.write("study.toml", run(&scratch, "sim city-simple --print").stdout);
    run(&scratch, "league --db a.db import matches.csv").exits(0);
    scratch
}

#[test]
fn no_output_replaces_an_input_or_a_database() {
    let scratch = with_inputs();
    fs::hard_link(scratch.path("roster.csv"), scratch.path("twin.csv")).unwrap();
    for (line, file) in [
        ("league export --db a.db -o a.db", "a.db"),
        ("league export --db a.db -o ./a.db-wal", "a.db"),
        ("league export --db b.db -o a.db", "a.db"),
        ("balance roster.csv --save a.db", "a.db"),
        ("balance roster.csv --rules my.toml --save my.toml", "my.toml"),
        ("balance roster.csv --save twin.csv", "twin.csv"),
        ("rate matches.csv --roster roster.csv --predictions roster.csv", "roster.csv"),
        ("compare matches.csv --rules my.toml --report my.toml", "my.toml"),
        ("sim study.toml --report study.toml", "study.toml"),
    ] {
        let before = fs::read(scratch.path(file)).unwrap();
        run(&scratch, line).exits(2).says("would overwrite");
        assert!(fs::read(scratch.path(file)).unwrap() == before, "{line}");
    }
    let mut redirected = scratch.command(&["balance", "-", "--save", "roster.csv"]);
    redirected.stdin(fs::File::open(scratch.path("roster.csv")).unwrap());
    assert_eq!(redirected.output().unwrap().status.code(), Some(2));
}

#[test]
fn a_mistyped_database_does_not_empty_a_backup() {
    let scratch = with_inputs();
    run(&scratch, "league export --db a.db -o backup.json").exits(0);
    let backup = fs::read(scratch.path("backup.json")).unwrap();
    for flags in ["", " --table standings"] {
        run(&scratch, &format!("league export --db typo.db -o backup.json{flags}")).exits(2).says("typo.db");
        assert!(fs::read(scratch.path("backup.json")).unwrap() == backup);
    }
}

#[cfg(unix)]
#[test]
fn a_new_backup_keeps_the_old_one_s_link_and_permissions_and_a_device_is_written_to() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let scratch = with_inputs();
    scratch.write("backup.json", "old");
    fs::set_permissions(scratch.path("backup.json"), fs::Permissions::from_mode(0o600)).unwrap();
    symlink("backup.json", scratch.path("latest.json")).unwrap();
    run(&scratch, "league export --db a.db -o latest.json").exits(0);
    assert!(scratch.path("latest.json").is_symlink());
    assert_eq!(scratch.path("backup.json").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    let piped = run(&scratch, "league export --db a.db -o /dev/stdout").exits(0);
    assert_eq!(piped.stdout, fs::read_to_string(scratch.path("backup.json")).unwrap());
}
