//! Captains' drafts.

use evenmatch_discord_mock::{Member, Message, Slash};

use super::Club;

const LIST: &str = "Pick a player";

impl Club {
    fn with_captains(players: usize) -> Self {
        let club = Self::of(players);
        club.configure(|settings| settings.string("teams", "captains"));
        club
    }

    /// The call to pick, once so many are free, and the one captain whom it has pinged.
    #[track_caller]
    fn turn(&self, free: usize) -> (Message, Member) {
        let turn = self
            .channel
            .wait_for_match(|turn| turn.select(LIST).is_some_and(|list| list.options.len() == free));
        let captain = self.players.iter().find(|player| turn.pings == [player.ping()]).unwrap().clone();
        (turn, captain)
    }
}

fn first_choice(turn: &Message) -> &str {
    &turn.select(LIST).unwrap().options[0].label
}

#[test]
fn captains_pick_in_turn_through_a_restart_and_their_teams_play() {
    let mut club = Club::with_captains(10);
    club.start_ten();
    let mut picks = Vec::new();
    for free in (2..=8).rev() {
        let (turn, captain) = club.turn(free);
        let pick = first_choice(&turn);
        if free == 8 {
            club.channel.wait_for("The fairest game still possible");
            let other = club.players.iter().find(|player| player.id() != captain.id()).unwrap();
            other.choose(&turn, LIST, &[pick]).private_reply();
            other.click(&club.queue(10), "Leave").reply_with("You are in the draft");
        }
        captain.choose(&turn, LIST, &[pick]);
        // A second choice from the same list must not take the captain's next turn too.
        captain.choose(&turn, LIST, &[pick]).ack();
        club.wait_until_gone(&turn);
        picks.push((format!("{}#KR1", captain.name()), pick.to_owned()));
        if free == 5 {
            club.restart_bot();
        }
    }
    club.game();
    let teams = club.teams();
    assert!(
        picks
            .iter()
            .all(|(captain, pick)| teams.iter().any(|team| team.contains(captain) && team.contains(pick)))
    );
    assert_eq!(club.discord.pings().len(), 10 + 7);
    club.all_click(&club.players[..6], "Red won");
    club.channel.wait_for("Match 1: Red won");
}

#[test]
fn an_absent_captain_gets_a_pick_and_an_organiser_can_cancel() {
    let club = Club::with_captains(10);
    club.start_ten();
    club.turn(8);
    club.configure(|settings| settings.integer("ready-seconds", 10));
    club.turn(7);
    let draft = club.channel.wait_for("**Captains' draft**");
    club.host.run(&club.channel, "/organise clear").reply_with("Cancel it first");
    let question = club.host.click(&draft, "Cancel (organiser)").private_reply();
    club.host.click(&question, "Yes, cancel it").reply_with("It is cancelled");
    club.wait_until_gone(&draft);
    assert!(club.channel.wait_for("Press Start").contains("queue 10/10"));
}

#[test]
fn a_draft_that_another_door_began_can_be_picked_here() {
    let club = Club::of(10);
    club.scratch
        .write("ten.txt", club.players.iter().map(|player| player.name() + "#KR1\n").collect::<String>());
    club.league(&["draft", "start", "ten.txt", "--captains", "Ash,Birch"]).exits(0);
    let (turn, captain) = club.turn(8);
    assert_eq!(captain.name(), "Ash");
    captain.choose(&turn, LIST, &["Juniper#KR1"]);
    assert_eq!(club.turn(7).1.name(), "Birch");
    assert!(club.json(&["draft", "show"])["teams"][0]["players"].to_string().contains("Juniper"));
}

#[test]
fn a_draft_follows_the_list_and_is_off_once_too_few_are_left() {
    let club = Club::with_captains(12);
    club.start_ten();
    let (turn, captain) = club.turn(8);
    let free = first_choice(&turn);
    let substitute = Slash::new("/organise substitute").string("out", free).string("in", "Kapok");
    club.host.run(&club.channel, substitute).reply_with("takes the place");
    club.channel.wait_for_match(|turn| {
        turn.select(LIST).is_some_and(|list| list.options.iter().any(|option| option.label == "Kapok#KR1"))
    });
    assert!(!club.json(&["draft", "show"])["free"].to_string().contains(free));

    club.all_click(&club.players[11..], "Join");
    club.queue(11);
    club.league(&["delete", &captain.name(), "--yes"]).exits(0);
    club.channel
        .wait_for_match(|turn| turn.select(LIST).is_some() && turn.pings == [club.players[11].ping()]);

    club.host.run(&club.channel, Slash::new("/organise remove").string("who", "Kapok")).reply_with("is out");
    club.channel.wait_for("The draft is off, as too few are left without Kapok#KR1");
    club.discord.wait_until(|| club.channel.messages().iter().all(|turn| turn.select(LIST).is_none()));
    club.queue(9);
}
