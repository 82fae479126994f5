//! Joins a page's modules into one script, so that a browser asks for one file and not for over a hundred.
//!
//! A general bundler would need Node.js, or minutes of every build. This one takes only what the pages write, as
//! Prettier lays it out: named or `* as` imports of relative paths, and exported constants, functions and classes.
//! No such export can change, so each module becomes a block that leaves copies of them for the blocks below it.

use std::collections::HashSet;

use itertools::Itertools;

/// The object that holds each module's exports.
const EXPORTS: &str = "$exports";
const DECLARATIONS: [&str; 4] = ["const ", "function ", "async function ", "class "];

/// Why modules cannot be joined.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("there is no module {0}")]
    Missing(String),
    #[error("{0} imports itself, perhaps through others")]
    Cycle(String),
    #[error("{address} has a form of import or export that is not taken: {statement}")]
    Unsupported { address: String, statement: String },
}

/// One module that does what the one at `entry` does. `source` gives the text at an address such as `js/main.js`.
pub fn bundle(entry: &str, source: impl Fn(&str) -> Option<String>) -> Result<String, Error> {
    let script = format!("const {EXPORTS} = {{}};\n");
    let mut bundle = Bundle { source, script, begun: HashSet::new(), added: HashSet::new() };
    bundle.add(entry)?;
    Ok(bundle.script)
}

struct Bundle<F> {
    source: F,
    script: String,
    begun: HashSet<String>,
    added: HashSet<String>,
}

impl<F: Fn(&str) -> Option<String>> Bundle<F> {
    /// Adds a module below all that it imports, which is the order in which a browser would run them.
    fn add(&mut self, address: &str) -> Result<(), Error> {
        if self.added.contains(address) {
            return Ok(());
        }
        if !self.begun.insert(address.to_owned()) {
            return Err(Error::Cycle(address.to_owned()));
        }
        let source = (self.source)(address).ok_or_else(|| Error::Missing(address.to_owned()))?;
        let unsupported = |statement: &str| Error::Unsupported {
            address: address.to_owned(),
            statement: statement.to_owned(),
        };
        let (mut imports, mut body, mut exported) = (String::new(), String::new(), Vec::new());
        let mut lines = source.lines();
        while let Some(line) = lines.next() {
            if line.starts_with("import ") {
                let statement = [line]
                    .into_iter()
                    .chain(&mut lines)
                    .take_while_inclusive(|line| !line.ends_with(';'))
                    .join(" ");
                let (pattern, path) = import(&statement).ok_or_else(|| unsupported(&statement))?;
                let imported = resolve(address, path);
                self.add(&imported)?;
                imports += &format!("const {pattern} = {EXPORTS}[{imported:?}];\n");
                continue;
            }
            let declaration = line.strip_prefix("export ");
            if let Some(declaration) = declaration {
                exported.push(declared_name(declaration).ok_or_else(|| unsupported(line))?);
            }
            body.extend([declaration.unwrap_or(line), "\n"]);
        }
        let exported = exported.join(", ");
        self.script +=
            &format!("\n// {address}\n{{\n{imports}{body}{EXPORTS}[{address:?}] = {{ {exported} }};\n}}\n");
        self.added.insert(address.to_owned());
        Ok(())
    }
}

/// What an import binds, as the left side of a declaration, and the path that it names.
fn import(statement: &str) -> Option<(String, &str)> {
    let (bound, path) = statement.strip_prefix("import ")?.strip_suffix("\";")?.split_once(" from \"")?;
    let pattern = match bound.strip_prefix("* as ") {
        Some(name) => name.to_owned(),
        None => bound.starts_with('{').then(|| bound.replace(" as ", ": "))?,
    };
    path.starts_with('.').then_some((pattern, path))
}

fn declared_name(declaration: &str) -> Option<&str> {
    let rest = DECLARATIONS.iter().find_map(|keyword| declaration.strip_prefix(keyword))?;
    let name = rest.split(|letter: char| !letter.is_alphanumeric() && !"_$".contains(letter)).next()?;
    (!name.is_empty()).then_some(name)
}

fn resolve(importer: &str, path: &str) -> String {
    let mut parts = importer.split('/').dropping_back(1).collect_vec();
    for part in path.split('/') {
        match part {
            "." => {}
            ".." => parts.truncate(parts.len().saturating_sub(1)),
            name => parts.push(name),
        }
    }
    parts.join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn joined(modules: &[(&str, &str)]) -> Result<String, Error> {
        let source =
            |address: &str| modules.iter().find(|(at, _)| *at == address).map(|(_, text)| (*text).into());
        bundle(modules[0].0, source)
    }

    #[test]
    fn each_module_stands_once_below_its_imports_whatever_its_line_ends() {
        let modules = [
            (
                "js/main.js",
                "import * as page from \"./pages/page.js\";\r\nimport { t } from \"./words.js\";\r\npage.show(t);",
            ),
            (
                "js/pages/page.js",
                "import {\n  t as say,\n} from \"../words.js\";\nexport async function show() {}\n",
            ),
            ("js/words.js", "export const t = await load();\nexport class Word {}\n"),
            ("js/unused.js", "throw 1;"),
        ];
        let expected = r#"const $exports = {};

// js/words.js
{
const t = await load();
class Word {}
$exports["js/words.js"] = { t, Word };
}

// js/pages/page.js
{
const {   t: say, } = $exports["js/words.js"];
async function show() {}
$exports["js/pages/page.js"] = { show };
}

// js/main.js
{
const page = $exports["js/pages/page.js"];
const { t } = $exports["js/words.js"];
page.show(t);
$exports["js/main.js"] = {  };
}
"#;
        assert_eq!(joined(&modules).unwrap(), expected);
    }

    #[test]
    fn what_a_block_would_run_otherwise_than_a_module_is_refused() {
        let statements = [
            "export let count = 0;",
            "export default 1;",
            "export const { one, two } = pair;",
            "export { one } from \"./b.js\";",
            "import one from \"./b.js\";",
            "import \"./b.js\";",
            "import { one } from \"library\";",
        ];
        for statement in statements {
            let refusal = Error::Unsupported { address: "a.js".into(), statement: statement.into() };
            assert_eq!(joined(&[("a.js", statement), ("b.js", "")]), Err(refusal));
        }
        let [a, b] = [("a.js", "import { b } from \"./b.js\";"), ("b.js", "import { a } from \"./a.js\";")];
        assert_eq!(joined(&[a, b]), Err(Error::Cycle("a.js".into())));
        assert_eq!(joined(&[a]), Err(Error::Missing("b.js".into())));
    }
}
