//! The files and options that `evenmatch._input` hands over.

use evenmatch_ops::rating::{HistoryInput, SheetOptions, SystemChoice};
use evenmatch_ops::rules::RulesChoice;
use evenmatch_ops::{Document, Interest};
use evenmatch_words::{Lang, Result, problem};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use serde::de::DeserializeOwned;

use crate::exception;

#[derive(FromPyObject)]
pub(crate) struct File {
    name: String,
    content: PyBackedBytes,
}

impl From<File> for Document {
    fn from(file: File) -> Self {
        Self { name: file.name, ..Self::new(&*file.content) }
    }
}

/// A rule set's name or TOML, or its file.
#[derive(FromPyObject)]
enum Rules {
    Text(String),
    File(File),
}

impl From<Rules> for RulesChoice {
    fn from(rules: Rules) -> Self {
        match rules {
            Rules::Text(text) => text.into(),
            Rules::File(file) => Document::from(file).into(),
        }
    }
}

#[derive(FromPyObject)]
pub(crate) struct Lobby {
    roster: Option<File>,
    columns: Vec<String>,
    rules: Option<Rules>,
    /// The rest of the request, as JSON.
    request: String,
}

impl Lobby {
    pub(crate) fn parts<T: DeserializeOwned>(self) -> Result<(Option<Document>, Option<RulesChoice>, T)> {
        let roster = self.roster.map(|file| Document::from(file).with_columns(&self.columns)).transpose()?;
        Ok((roster, self.rules.map(Into::into), parse(&self.request)?))
    }
}

#[derive(FromPyObject)]
pub(crate) struct History {
    matches: File,
    roster: Option<File>,
    rules: Option<Rules>,
    columns: Vec<String>,
    /// The rest of the sheet's options, as JSON.
    sheet: String,
}

impl History {
    pub(crate) fn input(self, interest: &Interest) -> Result<HistoryInput> {
        Ok(HistoryInput {
            matches: self.matches.into(),
            rules: self.rules.map(Into::into),
            roster: self.roster.map(Into::into),
            sheet: SheetOptions { column: self.columns, ..parse(&self.sheet)? },
            interest: interest.clone(),
        })
    }
}

#[derive(FromPyObject)]
pub(crate) struct System {
    name: String,
    settings: Vec<String>,
    visible: bool,
}

impl From<System> for SystemChoice {
    fn from(System { name, settings, visible }: System) -> Self {
        Self { system: Some(name), set: settings, visible }
    }
}

pub(crate) fn language(py: Python<'_>, code: &str) -> PyResult<Lang> {
    let unknown = || problem!(BadRequest, detail = format!("lang is 'en' or 'ko', not {code:?}"));
    Lang::from_locale(code).ok_or_else(|| exception(py, &unknown(), Lang::En))
}

/// The JSON is the package's own, so a place in it would tell its user nothing.
fn parse<T: DeserializeOwned>(json: &str) -> Result<T> {
    let value = serde_json::from_str(json).and_then(serde_json::from_value);
    value.map_err(|detail| problem!(BadRequest, detail))
}
