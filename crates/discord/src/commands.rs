//! The slash commands, as Discord is told of them.

use evenmatch_app::LONGEST_SERIES;
use evenmatch_balance::Rules;
use evenmatch_words::{Catalog, Lang, catalog, say};
use serde_json::{Value, json};
use twilight_model::application::command::CommandOptionType as Type;
use twilight_model::application::interaction::InteractionContextType;
use twilight_model::channel::ChannelType;
use twilight_model::guild::Permissions;

/// For each command, option and choice: `name-X`, and but for a choice `about-X`.
pub(crate) static WORDS: Catalog = catalog!("commands");

const MAX_TEXT_CHARS: u16 = 200;

#[derive(Clone, Copy)]
enum Kind {
    Text,
    Whole(u32, u32),
    Switch,
    OneOf(&'static [&'static str]),
    Game,
    Voice,
    Role,
    File,
}

/// A command's options, the required ones first.
#[derive(Clone, Copy)]
struct Shape {
    name: &'static str,
    required: &'static [(&'static str, Kind)],
    optional: &'static [&'static [(&'static str, Kind)]],
}

const fn shape(
    name: &'static str,
    required: &'static [(&'static str, Kind)],
    optional: &'static [&'static [(&'static str, Kind)]],
) -> Shape {
    Shape { name, required, optional }
}

/// Blue's and red's, for the first game and for a second.
pub(crate) const ROOMS: [&str; 4] = ["blue-voice", "red-voice", "blue-voice-2", "red-voice-2"];

const SETTINGS: &[(&str, Kind)] = &[
    (ROOMS[0], Kind::Voice),
    (ROOMS[1], Kind::Voice),
    ("teams", Kind::OneOf(&["balancer", "captains"])),
    ("best-of", Kind::Whole(1, LONGEST_SERIES as u32)),
    ("team-size", Kind::Whole(0, 13)),
    ("ready-seconds", Kind::Whole(10, 900)),
    ("expiry-minutes", Kind::Whole(0, 10_080)),
    ("language", Kind::OneOf(&["ko", "en"])),
    (ROOMS[2], Kind::Voice),
    (ROOMS[3], Kind::Voice),
    ("no-voice", Kind::Switch),
];
const BINDING: &[(&str, Kind)] =
    &[("organisers", Kind::Role), ("league", Kind::Text), ("link", Kind::Text), ("game", Kind::Game)];
const MATCH: (&str, Kind) = ("match", Kind::Whole(1, u32::MAX));
const WHO: (&str, Kind) = ("who", Kind::Text);

const SETUP: Shape = shape("setup", &[], &[BINDING, SETTINGS]);
const FOR_ALL: [Shape; 6] = [
    shape("register", &[], &[]),
    shape("queue", &[], &[]),
    shape("standings", &[], &[]),
    shape("player", &[], &[&[WHO]]),
    shape("bracket", &[], &[&[("cup", Kind::Text)]]),
    shape("replay", &[("file", Kind::File)], &[&[("confirm", Kind::Switch)]]),
];
/// Below `organise`. Everyone sees them, as Discord cannot know which role the league trusts.
const FOR_ORGANISERS: [Shape; 11] = [
    shape("substitute", &[("out", Kind::Text), ("in", Kind::Text)], &[]),
    shape("correct", &[MATCH, ("winner", Kind::OneOf(&["blue", "red", "draw"]))], &[]),
    shape("void", &[MATCH], &[]),
    shape("restore", &[MATCH], &[]),
    shape("undo", &[], &[]),
    shape("add", &[WHO], &[]),
    shape("remove", &[WHO], &[]),
    shape("clear", &[], &[]),
    shape("release", &[WHO], &[]),
    shape("settings", &[], &[SETTINGS]),
    shape("page", &[], &[]),
];

/// The body that registers them all.
pub(crate) fn definitions() -> Value {
    let mut setup = SETUP.definition();
    setup["default_member_permissions"] = Permissions::MANAGE_GUILD.bits().into();
    let mut organise = described("organise");
    let below = FOR_ORGANISERS.map(|shape| with(shape.definition(), "type", json!(Type::SubCommand)));
    organise["options"] = json!(below);
    let all = [setup, organise].into_iter().chain(FOR_ALL.map(Shape::definition));
    all.map(|command| with(command, "contexts", json!([InteractionContextType::Guild]))).collect()
}

fn with(mut object: Value, key: &str, value: Value) -> Value {
    object[key] = value;
    object
}

fn named(id: &str) -> Value {
    let [name, ko] = [Lang::En, Lang::Ko].map(|lang| say!(WORDS, lang, &format!("name-{id}")));
    json!({ "name": name, "name_localizations": { "ko": ko } })
}

fn described(id: &str) -> Value {
    let [about, ko] = [Lang::En, Lang::Ko].map(|lang| say!(WORDS, lang, &format!("about-{id}")));
    with(with(named(id), "description", about.into()), "description_localizations", json!({ "ko": ko }))
}

impl Shape {
    fn definition(self) -> Value {
        let required =
            self.required.iter().map(|&(name, kind)| with(kind.option(name), "required", true.into()));
        let optional = self.optional.iter().copied().flatten().map(|&(name, kind)| kind.option(name));
        with(described(self.name), "options", required.chain(optional).collect())
    }
}

impl Kind {
    fn option(self, name: &str) -> Value {
        let of = |kind: Type| with(described(name), "type", json!(kind));
        match self {
            Self::Text => with(of(Type::String), "max_length", MAX_TEXT_CHARS.into()),
            Self::Whole(least, most) => {
                with(with(of(Type::Integer), "min_value", least.into()), "max_value", most.into())
            }
            Self::Switch => of(Type::Boolean),
            Self::OneOf(values) => {
                let choices = values.iter().map(|&value| with(named(value), "value", value.into()));
                with(of(Type::String), "choices", choices.collect())
            }
            Self::Game => {
                let choices = Rules::builtin_names().map(|name| json!({ "name": name, "value": name }));
                with(of(Type::String), "choices", choices.collect())
            }
            Self::Voice => with(of(Type::Channel), "channel_types", json!([ChannelType::GuildVoice])),
            Self::Role => of(Type::Role),
            Self::File => of(Type::Attachment),
        }
    }
}
