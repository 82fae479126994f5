//! What each typed line does.

use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use evenmatch_discord_mock::{Act, ComponentKind, Fault, Member};

use crate::bot::Bot;
use crate::screen::{self, Screen};
use crate::town::Town;
use crate::{Result, options};

const HELP: &str = "\
A line begins with who acts: a name, several (Ash,Birch), the first few (10), or all.
  Ash /setup name=value     run a command; an attachment is the path of a file
  Ash click Join            click a button by its label, or by its number even when it is stale
  Ash choose 4 = Top, Mid   choose in a select, named by its number or its placeholder
  Ash form name=Ash Tree    submit the open form; name an input by its id, or by its label in \"quotes\"
  Ash voice Lobby           join a voice channel, or leave with `voice off`
  Ash locale ko             change the member's language
Or it is one of these:
  commands                  list the bot's commands
  fail 429 [TIMES] [PATH]   fail the next requests: 429, 500, 502, before, after (a dropped connection), slow
  drop                      drop the gateway's socket, and wait for the bot to come back
  down, up                  keep the gateway down, and bring it back
  restart                   kill the bot, and start it on the same database
  wait SECONDS, help, quit";

pub(crate) fn carry_out(line: &str, town: &Town, screen: &Mutex<Screen>, bot: &mut Bot) -> Result<()> {
    let gateway = town.discord.gateway();
    match first_word(line) {
        ("help", _) => println!("{HELP}"),
        ("commands", _) => options::print_commands("/", &town.discord.commands()),
        ("fail", rest) => fail(town, rest)?,
        ("drop", _) => {
            gateway.drop_socket();
            bot.wait_for(|| gateway.is_connected())?;
        }
        ("down", _) => gateway.go_down(),
        ("up", _) => {
            gateway.come_up();
            bot.wait_for(|| gateway.is_connected())?;
        }
        ("restart", _) => bot.restart(&town.discord)?,
        ("wait", seconds) => {
            let seconds = seconds.parse().map_err(|_| "wait takes a number of seconds")?;
            thread::sleep(Duration::try_from_secs_f64(seconds)?);
        }
        (who, deed) => {
            // The screen stands still meanwhile, so that all of them act on the same messages.
            let mut screen = screen::lock(screen);
            let mut refusals = Vec::new();
            for member in town.group(who)? {
                match act(town, &mut screen, member, deed) {
                    Ok(Some(act)) => screen.watch(member, act),
                    Ok(None) => {}
                    Err(error) => refusals.push(format!("{}: {error}", member.name())),
                }
            }
            if !refusals.is_empty() {
                return Err(refusals.join("\n! ").into());
            }
        }
    }
    Ok(())
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

fn fail(town: &Town, text: &str) -> Result<()> {
    let (kind, rest) = first_word(text);
    let fault = match kind {
        "429" => Fault::RateLimit(Duration::from_secs(1)),
        "500" | "502" => Fault::Status(kind.parse()?),
        "before" => Fault::DropBefore,
        "after" => Fault::DropAfter,
        "slow" => Fault::Delay(Duration::from_secs(2)),
        _ => return Err("fail takes 429, 500, 502, before, after or slow".into()),
    };
    let (times, path) = first_word(rest);
    let (times, path) = times.parse().map_or((1, rest), |times| (times, path));
    town.discord.fail("*", path, times, fault);
    Ok(())
}

fn act(town: &Town, screen: &mut Screen, member: &Member, deed: &str) -> Result<Option<Act>> {
    match first_word(deed) {
        _ if deed.starts_with('/') => {
            return Ok(Some(member.try_run(&town.general, options::slash(town, deed)?)?));
        }
        ("click", name) => {
            let (message, button) = screen.find(member, name)?;
            return Ok(Some(member.try_click(&message, &button.label)?));
        }
        ("choose", rest) => return choose(town, screen, member, rest).map(Some),
        ("form", rest) => return submit(screen, member, rest).map(Some),
        ("voice", "off") => member.leave_voice(),
        ("voice", name) => {
            let channel = town.voice.iter().find(|channel| channel.name().eq_ignore_ascii_case(name));
            member.join_voice(channel.ok_or("voice takes Lobby, Blue, Red or off")?);
        }
        ("locale", locale @ ("ko" | "en-US")) => drop(member.clone().locale(locale)),
        ("locale", _) => return Err("locale takes ko or en-US".into()),
        _ => return Err(format!("cannot {deed:?}; try `help`").into()),
    }
    Ok(None)
}

fn choose(town: &Town, screen: &Screen, member: &Member, text: &str) -> Result<Act> {
    let (name, options) = text.split_once('=').ok_or("write it as `choose 4 = Top, Mid`")?;
    let (message, select) = screen.find(member, name.trim())?;
    let options: Vec<&str> = options.split(',').map(str::trim).filter(|option| !option.is_empty()).collect();
    if select.kind != ComponentKind::UserSelect {
        return Ok(member.try_choose(&message, &select.label, &options)?);
    }
    let chosen: Vec<&Member> = options.iter().map(|name| town.member(name)).collect::<Result<_>>()?;
    Ok(member.try_choose_users(&message, &select.label, &chosen)?)
}

fn submit(screen: &mut Screen, member: &Member, text: &str) -> Result<Act> {
    let form = screen.forms.get(&member.id()).ok_or("has no open form")?;
    let (leading, pairs) = options::split(text);
    if !leading.is_empty() {
        return Err("write it as `form name=value`".into());
    }
    let mut answers = Vec::new();
    for (name, value) in &pairs {
        let input = form
            .inputs
            .iter()
            .find(|input| input.custom_id == *name || input.label.eq_ignore_ascii_case(name));
        answers
            .push((input.ok_or(format!("the form has no input {name:?}"))?.label.as_str(), value.as_str()));
    }
    let act = form.try_submit(&answers)?;
    screen.forms.remove(&member.id());
    Ok(act)
}
