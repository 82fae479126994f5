//! The commands in the docs, and the links between them.

use std::path::{Path, PathBuf};

use crate::support::{Scratch, project_file};

fn files(folder: &str) -> impl Iterator<Item = PathBuf> {
    std::fs::read_dir(project_file(folder)).unwrap().map(|entry| entry.unwrap().path())
}

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let pages =
        files("").chain(files("docs")).filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    pages.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
}

/// Each page's `sh` blocks run in order in a fresh folder. A block that starts with a comment
/// which names a file is saved as that file.
#[test]
fn every_command_in_the_docs_runs() {
    let mut commands = 0;
    for (page, text) in pages() {
        let scratch = Scratch::new();
        std::fs::create_dir(scratch.path("examples")).unwrap();
        for example in files("examples") {
            std::fs::copy(&example, scratch.path("examples").join(example.file_name().unwrap())).unwrap();
        }
        for (language, block) in
            text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
        {
            let first_line = block.lines().next().unwrap_or_default();
            if let Some(name) =
                first_line.strip_prefix("# ").filter(|name| name.ends_with(&format!(".{language}")))
            {
                scratch.write(name, block);
            }
            for line in block.lines().filter(|_| language == "sh") {
                let words = shlex::split(line).unwrap();
                let words: Vec<_> = words.iter().map(String::as_str).collect();
                let (arguments, output) = match &words[..] {
                    ["evenmatch", arguments @ .., ">", output] => (arguments, *output),
                    ["evenmatch", arguments @ ..] => (arguments, "output"),
                    _ => panic!("{page:?} has a command that this test cannot run: {line}"),
                };
                let run = scratch.command(arguments).env("EVENMATCH_DB", "docs.db").output().unwrap();
                assert!(run.status.success(), "{page:?}: {line}\n{}", String::from_utf8_lossy(&run.stderr));
                scratch.write(output, run.stdout);
                commands += 1;
            }
        }
    }
    assert!(commands > 40, "{commands}");
}

#[test]
fn every_link_in_the_docs_leads_to_a_file() {
    for (page, text) in pages() {
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.starts_with("https://")) {
            assert!(page.parent().unwrap_or(Path::new("")).join(target).exists(), "{page:?}: {target}");
        }
    }
}
