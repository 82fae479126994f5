//! Buttons and lists. Each carries all that its click needs, so one that is stale can only be refused.

use evenmatch_app::channel::{CallOff, GameKey, Motion};
use evenmatch_app::{LeagueId, MatchNumber};
use evenmatch_words::{Lang, say};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
pub(crate) use twilight_model::channel::message::component::ButtonStyle;
use twilight_model::channel::message::component::{Component, SelectMenuType};
use twilight_util::builder::message::{
    ActionRowBuilder, ButtonBuilder, SelectMenuBuilder, SelectMenuOptionBuilder,
};

use crate::WORDS;

const MAX_OPTIONS: usize = 25;
const MAX_OPTION_UNITS: usize = 100;

/// What a click asks for. Old messages keep these names, so none is ever given another meaning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Control {
    Join,
    Fill,
    JoinAs,
    Leave,
    Duo,
    Form { joins: bool },
    Start,
    StartFromVoice,
    Ready(u32),
    NotReady(u32),
    SkipCheck(u32),
    Pick { cup: u32, revision: u32 },
    Vote(GameKey, Motion),
    Gather(GameKey),
    AskToCallOff(CallOff),
    CallOff(CallOff),
    Mvp(MatchNumber),
    Fair(MatchNumber, bool),
    Claim(u32, bool),
    Undo(String),
}

impl Control {
    /// With the league that it was made for, as a channel may be given another.
    pub(crate) fn from_id(id: &str) -> Option<(LeagueId, Self)> {
        serde_json::from_str(id).ok()
    }

    pub(crate) fn id(&self, league: LeagueId) -> String {
        json!([league, self]).to_string()
    }

    /// Whether it answers a private question, which its reply then takes the place of.
    pub(crate) fn is_confirmation(&self) -> bool {
        matches!(self, Self::CallOff(_) | Self::Undo(_))
    }
}

/// One choice of a list.
pub(crate) struct Choice {
    pub(crate) label: String,
    pub(crate) value: String,
    pub(crate) detail: String,
}

/// Makes the controls of one league's messages.
#[derive(Clone, Copy)]
pub(crate) struct Controls {
    pub(crate) league: LeagueId,
    pub(crate) lang: Lang,
}

fn row(components: impl IntoIterator<Item = Component>) -> Value {
    let row = components.into_iter().fold(ActionRowBuilder::new(), ActionRowBuilder::component);
    json!(Component::from(row.build()))
}

fn shortened(text: &str) -> String {
    let units = text.chars().scan(0, |units, c| {
        *units += c.len_utf16();
        (*units <= MAX_OPTION_UNITS).then_some(c)
    });
    units.collect()
}

impl Controls {
    /// A row of up to five, each with the id of its label.
    pub(crate) fn buttons(
        self,
        buttons: impl IntoIterator<Item = (&'static str, ButtonStyle, Control)>,
    ) -> Value {
        row(buttons.into_iter().map(|(label, style, control)| {
            ButtonBuilder::new(style)
                .label(say!(WORDS, self.lang, label))
                .custom_id(control.id(self.league))
                .build()
                .into()
        }))
    }

    /// A list from which to choose one or `several`, if there is anything to choose.
    pub(crate) fn list(
        self,
        prompt: &str,
        control: Control,
        choices: impl IntoIterator<Item = Choice>,
        several: bool,
    ) -> Option<Value> {
        let mut list = self.select(prompt, &control, SelectMenuType::Text);
        let mut count = 0;
        for Choice { label, value, detail } in choices.into_iter().take(MAX_OPTIONS) {
            let option = SelectMenuOptionBuilder::new(shortened(&label), value);
            list = list.option(
                if detail.is_empty() { option } else { option.description(shortened(&detail)) }.build(),
            );
            count += 1;
        }
        (count > 0)
            .then(|| row([list.min_values(1).max_values(if several { count } else { 1 }).build().into()]))
    }

    /// A list of the server's members, from which to choose one or none.
    pub(crate) fn member_list(self, prompt: &str, control: Control) -> Value {
        row([self.select(prompt, &control, SelectMenuType::User).min_values(0).max_values(1).build().into()])
    }

    fn select(self, prompt: &str, control: &Control, kind: SelectMenuType) -> SelectMenuBuilder {
        SelectMenuBuilder::new(control.id(self.league), kind).placeholder(say!(WORDS, self.lang, prompt))
    }
}
