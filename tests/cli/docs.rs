//! The commands in the docs, the output that is shown for them, and the links between the pages.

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

/// A fenced block of a page.
struct Block<'a> {
    language: &'a str,
    content: &'a str,
    /// Whether any words stand between it and the block before.
    follows_prose: bool,
}

fn blocks(page: &str) -> impl Iterator<Item = Block<'_>> {
    let fenced = page.split("```").skip(1).step_by(2);
    prose(page).zip(fenced).filter_map(|(before, block)| {
        let (language, content) = block.split_once('\n')?;
        Some(Block { language, content, follows_prose: !before.trim().is_empty() })
    })
}

/// The parts of a page that are outside its fenced blocks.
fn prose(page: &str) -> impl Iterator<Item = &str> {
    page.split("```").step_by(2)
}

/// Each page's `sh` blocks run in order in a fresh folder. A `text` block straight after one shows the standard
/// output of its last command. A block that starts with a comment which names a file is saved as that file.
#[test]
fn every_command_in_the_docs_runs_and_prints_what_is_shown() {
    let mut commands = 0;
    let mut outputs = 0;
    let mut faults = Vec::new();
    for (page, text) in pages() {
        let scratch = scratch_with_examples();
        let mut last_run: Option<(&str, String)> = None;
        for Block { language, content, follows_prose } in blocks(&text) {
            if let Some((command, printed)) = last_run.take()
                && language == "text"
                && !follows_prose
            {
                outputs += 1;
                if !shows(content, &printed) {
                    faults.push(format!("{page:?}: {command}\nshows\n{content}but prints\n{printed}"));
                }
            }
            let name = content.lines().next().and_then(|line| line.strip_prefix("# "));
            if let Some(name) = name.filter(|name| name.ends_with(&format!(".{language}"))) {
                scratch.write(name, content);
            }
            for command in content.lines().filter(|_| language == "sh") {
                last_run = Some((command, run(&scratch, &page, command)));
                commands += 1;
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(commands > 40 && outputs > 20, "{commands} commands, {outputs} outputs");
}

fn scratch_with_examples() -> Scratch {
    let scratch = Scratch::new();
    std::fs::create_dir(scratch.path("examples")).unwrap();
    for example in files("examples") {
        std::fs::copy(&example, scratch.path("examples").join(example.file_name().unwrap())).unwrap();
    }
    scratch
}

/// Runs one line of a page, which must succeed, and gives its standard output.
fn run(scratch: &Scratch, page: &Path, line: &str) -> String {
    let words = shlex::split(line).unwrap();
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    let (arguments, output) = match &words[..] {
        ["evenmatch", arguments @ .., ">", output] => (arguments, *output),
        ["evenmatch", arguments @ ..] => (arguments, "output"),
        _ => panic!("{page:?} has a command that this test cannot run: {line}"),
    };
    let run = scratch.command(arguments).env("EVENMATCH_DB", "docs.db").output().unwrap();
    assert!(run.status.success(), "{page:?}: {line}\n{}", String::from_utf8_lossy(&run.stderr));
    scratch.write(output, &run.stdout);
    String::from_utf8(run.stdout).unwrap()
}

/// Whether `shown` is all of `printed`. A line of `...` stands for any lines, and `...` in a line for a part of it.
fn shows(shown: &str, printed: &str) -> bool {
    let shown: Vec<_> = shown.trim_end().lines().collect();
    let printed: Vec<_> = printed.trim_end().lines().map(str::trim_end).collect();
    shows_lines(&shown, &printed)
}

fn shows_lines(shown: &[&str], printed: &[&str]) -> bool {
    match (shown, printed) {
        (["...", rest @ ..], _) => (0..=printed.len()).any(|skipped| shows_lines(rest, &printed[skipped..])),
        ([line, rest @ ..], [real, others @ ..]) => shows_line(line, real) && shows_lines(rest, others),
        _ => shown.is_empty() && printed.is_empty(),
    }
}

fn shows_line(shown: &str, printed: &str) -> bool {
    let Some((start, rest)) = shown.split_once("...") else { return shown == printed };
    let Some(printed) = printed.strip_prefix(start) else { return false };
    (0..=printed.len()).filter_map(|skipped| printed.get(skipped..)).any(|end| shows_line(rest, end))
}

#[test]
fn shown_output_may_leave_out_only_what_it_marks() {
    let printed = "#1  2026-03-05\n블루 승리  \nRed lost\n";
    for shown in ["#1  ...\n블루 승리\nRed lost\n", "...\n블루...리\n...\n", "#1  2026-03-05\n...\n"] {
        assert!(shows(shown, printed), "{shown}");
    }
    for shown in ["#1  ...\n", "블루 승리\n...\n", "#1  ...\nRed lost\n", "...\nRed lost\n...\n블루 승리\n"]
    {
        assert!(!shows(shown, printed), "{shown}");
    }
}

#[test]
fn every_link_in_the_docs_leads_to_a_file_and_its_heading() {
    let mut broken = Vec::new();
    for (page, text) in pages() {
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for target in targets.filter(|target| !target.starts_with("https://")) {
            if !leads_somewhere(&page, target) {
                broken.push(format!("{page:?}: {target}"));
            }
        }
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}

fn leads_somewhere(page: &Path, target: &str) -> bool {
    let folder = page.parent().unwrap();
    let Some((file, wanted)) = target.split_once('#') else { return folder.join(target).exists() };
    let file = if file.is_empty() { page.to_owned() } else { folder.join(file) };
    let Ok(text) = std::fs::read_to_string(file) else { return false };
    let mut headings = prose(&text).flat_map(str::lines).filter(|line| line.starts_with('#'));
    headings.any(|heading| anchor(heading) == wanted)
}

/// What GitHub calls a heading.
fn anchor(heading: &str) -> String {
    let title = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    title.chars().filter(|&letter| letter.is_alphanumeric() || matches!(letter, '-' | '_')).collect()
}
