//! `evenmatch serve`, over HTTP on the loopback interface.

mod access;
mod api;
mod careless;
mod draft;
mod figures;
mod json_matches;
mod members;
mod parity;
mod problems;
mod process;
mod quotas;
mod share;
mod sizes;

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use ureq::http::{HeaderMap, Request};

use crate::database::Database;
use crate::support::{Scratch, project_file};

const FORM: &str = "multipart/form-data; boundary=cut";

pub(crate) struct Server {
    child: Child,
    url: String,
    scratch: Scratch,
}

#[derive(Debug)]
pub(crate) struct Reply {
    status: u16,
    headers: HeaderMap,
    text: String,
}

/// A league on a server, with its organiser's token.
struct Hosted {
    path: String,
    token: String,
}

impl Server {
    pub(crate) fn start(flags: &[&str]) -> Self {
        Self::on("league.db", flags)
    }

    pub(crate) fn on(database: &str, flags: &[&str]) -> Self {
        let scratch = Scratch::new();
        let limit: &[&str] = if flags.contains(&"--rate-limit") { &[] } else { &["--rate-limit", "0"] };
        let command = scratch
            .command(&[&["serve", "--listen", "127.0.0.1:0", "--db", database], limit, flags].concat());
        Self::spawn(command, scratch)
    }

    pub(crate) fn spawn(mut command: Command, scratch: Scratch) -> Self {
        let log = std::fs::File::create(scratch.path("log")).unwrap();
        let mut child = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let url = line.split(' ').find(|word| word.starts_with("http://")).map(str::to_owned);
        Self {
            child,
            url: url.unwrap_or_else(|| panic!("{:?}", std::fs::read_to_string(scratch.path("log")))),
            scratch,
        }
    }

    pub(crate) fn log(&self) -> String {
        std::fs::read_to_string(self.scratch.path("log")).unwrap()
    }

    /// `what` is a method and a path.
    #[track_caller]
    pub(crate) fn send(&self, what: &str, headers: &[(&str, &str)], body: impl AsRef<[u8]>) -> Reply {
        send(&self.url, what, headers, body.as_ref()).unwrap()
    }

    #[track_caller]
    pub(crate) fn json(&self, what: &str, token: &str, body: Value) -> Reply {
        let headers = [("content-type", "application/json"), ("authorization", &format!("Bearer {token}"))];
        self.send(what, &headers, if body.is_null() { String::new() } else { body.to_string() })
    }

    fn league(&self) -> Hosted {
        let league = self.json("POST /api/v1/leagues", "", json!({ "name": "Friday" })).is(201);
        Hosted {
            path: format!("/api/v1/leagues/{}", league["id"]),
            token: league["link"]["token"].as_str().unwrap().to_owned(),
        }
    }
}

fn send(url: &str, what: &str, headers: &[(&str, &str)], body: &[u8]) -> Result<Reply, ureq::Error> {
    let (method, path) = what.split_once(' ').unwrap();
    let request = Request::builder().method(method).uri(format!("{url}{path}"));
    let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
    let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().new_agent();
    let mut response = agent.run(request.body(body).unwrap())?;
    let text = response.body_mut().read_to_string()?;
    Ok(Reply { status: response.status().as_u16(), headers: response.headers().clone(), text })
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

impl Hosted {
    /// `what` is a method and a path within the league.
    #[track_caller]
    fn call(&self, server: &Server, what: &str, body: Value) -> Reply {
        server.json(&what.replacen(' ', &format!(" {}", self.path), 1), &self.token, body)
    }

    /// `query` is empty, or begins with `?`.
    #[track_caller]
    fn import(&self, server: &Server, query: &str, file: &str) -> Reply {
        let headers = [("content-type", FORM), ("authorization", &format!("Bearer {}", self.token))];
        server.send(&format!("POST {}/import{query}", self.path), &headers, form(file))
    }

    fn as_member(&self, server: &Server) -> Self {
        let link = self.call(server, "POST /links", json!({ "privilege": "member" })).is(201);
        Self { path: self.path.clone(), token: link["token"].as_str().unwrap().to_owned() }
    }
}

impl Reply {
    #[track_caller]
    pub(crate) fn is(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        serde_json::from_str(&self.text).unwrap_or_default()
    }

    /// Asserts an error in the one shape, and gives its message.
    #[track_caller]
    fn fails(&self, status: u16, code: &str) -> String {
        let body = self.is(status);
        assert_eq!(body["code"], code, "{body}");
        assert!(body.as_object().unwrap().keys().eq(["arguments", "code", "message", "remedy"]), "{body}");
        body["message"].as_str().unwrap().to_owned()
    }

    fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}

fn read(path: &str) -> Vec<u8> {
    std::fs::read(project_file(path)).unwrap()
}

fn form(file: &str) -> String {
    format!(
        "--cut\r\nContent-Disposition: form-data; name=\"files\"; filename=\"f.csv\"\r\n\r\n{file}\r\n--cut--\r\n"
    )
}

/// A sheet of duels among twelve players, one a day from the start of a year.
fn duels(year: i16, count: usize) -> String {
    let days = jiff::civil::date(year, 1, 1).series(jiff::Span::new().days(1));
    let rows = days.zip(0..count).map(|(day, game)| format!("{day},Ash{},Oak{}\n", game % 7, game % 5));
    format!("date,winner,loser\n{}", rows.collect::<String>())
}

fn duel(winner: &str, loser: &str) -> Value {
    json!({ "teams": [[{ "player": winner }], [{ "player": loser }]], "result": { "winner": 0 }, "create_players": true })
}

fn on_both(test: impl Fn(&Server)) {
    Database::each().for_each(|database| test(&Server::on(&database.address, &[])));
}
