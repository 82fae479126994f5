//! The form in which a player says who they are.

use evenmatch_app::channel::{Register, Registered};
use evenmatch_discord_http::Message;
use evenmatch_report::safe;
use evenmatch_words::{Lang, say};
use serde_json::{Value, json};
use twilight_model::application::interaction::modal::{
    ModalInteractionComponent as Part, ModalInteractionData,
};
use twilight_model::channel::message::component::{ComponentType, TextInputStyle};

use super::InLeague;
use crate::WORDS;
use crate::controls::{ButtonStyle, Control};
use crate::panels::entry_line;

const JOINING: &str = "register-and-join";
const MAX_FIELD_CHARS: usize = 100;

/// It must be the first answer to a click, so it is the same in every league and needs no database.
pub(super) fn blank(joins: bool, lang: Lang) -> Value {
    let field = |name: &str| {
        let word = |part: &str| say!(WORDS, lang, &format!("form-{name}{part}"));
        let input = json!({
            "type": ComponentType::TextInput,
            "custom_id": name,
            "style": TextInputStyle::Short,
            "placeholder": word("-example"),
            "max_length": MAX_FIELD_CHARS,
            "required": false,
        });
        json!({ "type": ComponentType::Label, "label": word(""), "description": word("-hint"), "component": input })
    };
    json!({
        "custom_id": if joins { JOINING } else { "register" },
        "title": say!(WORDS, lang, "form-title"),
        "components": (["name", "tier", "roles"].map(field)),
    })
}

fn typed(form: &ModalInteractionData, name: &str) -> String {
    let inputs = form.components.iter().filter_map(|part| match part {
        Part::Label(label) => Some(&*label.component),
        _ => None,
    });
    let mut values = inputs.filter_map(|input| match input {
        Part::TextInput(input) if input.custom_id == name => Some(input.value.clone()),
        _ => None,
    });
    values.next().unwrap_or_default()
}

impl InLeague<'_> {
    pub(super) async fn register(&self, form: &ModalInteractionData) -> Message {
        let interaction = &self.asked.interaction;
        let nickname = interaction.member.as_ref().and_then(|member| member.nick.as_ref());
        let user_name = interaction.author().map(|user| user.global_name.as_ref().unwrap_or(&user.name));
        let request = Register {
            name: typed(form, "name"),
            usual_name: nickname.or(user_name).cloned().unwrap_or_default(),
            tier: typed(form, "tier"),
            roles: typed(form, "roles"),
            joins: form.custom_id == JOINING,
        };
        let (lang, joins) = (self.lang, request.joins);
        let (player, notes) = match self.change(request).await {
            Ok(Registered::Saved { player, notes }) => (player, notes),
            Ok(Registered::Claimed(player)) => {
                return Message::plain(say!(WORDS, lang, "claimed", name = safe::chat(&player.name)));
            }
            Err(problem) => {
                let again = ("button-form-again", ButtonStyle::Primary, Control::Form { joins });
                let rows = vec![self.controls().buttons([again])];
                return Message { rows, ..self.asked.refusal(problem, None) };
            }
        };
        let mut lines = vec![say!(WORDS, lang, "registered", player = entry_line(&player, lang))];
        lines.extend(notes.iter().map(|note| safe::chat_sentences(&note.say(lang))));
        lines.extend(joins.then(|| say!(WORDS, lang, "joined")));
        Message::plain(lines.join("\n"))
    }
}
