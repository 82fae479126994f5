//! The game client's lobby chat, which says who came and who left.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::name::{self, MAX_NAME_CHARS};

/// The client's notices, with the name captured. A clock in front is optional.
static NOTICE: LazyLock<Regex> = LazyLock::new(|| {
    let clock = r"(?:\[?(?:(?:오전|오후) ?)?\d{1,2}:\d{2}(?::\d{2})?(?: ?[ap]m)?\]? +)?";
    let joined = r"(?: ?님이 (?:로비|방)에 (?:참가|참여|입장)(?:하셨|했|하였)습니다| (?:has )?joined the (?:lobby|room))";
    let left = r"(?: ?님이 (?:로비|방)(?:를|을|에서) (?:떠났|떠나셨|나갔|나가셨)습니다| (?:has )?left the (?:lobby|room))";
    Regex::new(&format!(r"(?i)^{clock}(.+?)(?:(?<joined>{joined})|{left})\.?$"))
        .expect("the pattern is fixed and valid")
});

/// Who a lobby's chat leaves in the lobby.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LobbyChat {
    /// Those whose last notice says that they joined, in the order of their first arrival.
    pub present: Vec<String>,
    /// Those whose last notice says that they left.
    pub left: Vec<String>,
}

/// Reads the notices among what the players typed. `None` if there are none, so that the text is
/// something else.
pub fn read(text: &str) -> Option<LobbyChat> {
    let notices = text.lines().filter_map(notice).map(|(name, joined)| (name::key(&name), name, joined));
    let (mut order, mut latest) = (Vec::new(), std::collections::HashMap::new());
    for (key, name, joined) in notices {
        if latest.insert(key.clone(), (name, joined)).is_none() {
            order.push(key);
        }
    }
    let mut chat = LobbyChat::default();
    for (name, joined) in order.iter().filter_map(|key| latest.remove(key)) {
        if joined { &mut chat.present } else { &mut chat.left }.push(name);
    }
    (!order.is_empty()).then_some(chat)
}

fn notice(line: &str) -> Option<(String, bool)> {
    // No notice is this long, and the pattern need not wade through a pasted essay.
    let line = name::clean(Some(line).filter(|line| line.len() <= 16 * MAX_NAME_CHARS)?);
    let found = NOTICE.captures(&line)?;
    let name = found.get(1)?.as_str();
    // A Riot ID has no colon, so this is a player typing: "Ann: Bob left the lobby".
    (!name.contains(':')).then(|| (name.trim().to_owned(), found.name("joined").is_some()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn those_who_left_are_removed_and_those_who_came_back_keep_their_place() {
        let chat = read(
            "\u{2066}\u{2066}민수\u{2069} #\u{2066}KR1\u{2069}\u{2069} 님이 로비에 참가하셨습니다.\n\
             지후#KR2님이 로비에 참가하셨습니다.\n\
             [8:31 PM] Some Player #EUW joined the lobby\n\
             민수 #kr1 님이 로비를 떠났습니다.\n\
             지후 #KR2: ㄱㄱ\n\
             Gone #1 joined the lobby\n\
             민수#KR1 님이 로비에 참가하셨습니다.\n\
             Gone #1 left the lobby.\n",
        );
        let chat = chat.unwrap();
        assert_eq!(chat.present, ["민수#KR1", "지후#KR2", "Some Player#EUW"]);
        assert_eq!(chat.left, ["Gone#1"]);
    }

    #[test]
    fn what_a_player_types_is_no_notice() {
        assert_eq!(read("Ann #EUW: Bob #EUW left the lobby\n1. 민수#KR1 / 골드3 / 탑"), None);
    }
}
