//! Voice channels.

use evenmatch_discord_mock::{Channel, permission};
use itertools::Itertools;

use super::Club;

impl Club {
    /// The lobby, with all the players in it, and blue's and red's channels.
    fn rooms(&self) -> [Channel; 3] {
        let [lobby, blue, red] = ["Lobby", "Blue", "Red"].map(|name| self.server.voice_channel(name));
        self.configure(|settings| settings.channel("blue-voice", &blue).channel("red-voice", &red));
        self.players.iter().for_each(|player| player.join_voice(&lobby));
        [lobby, blue, red]
    }

    #[track_caller]
    fn wait_until_in(&self, room: &Channel, team: &[String]) {
        let ids = self.members(team).iter().map(|member| member.id()).sorted().collect_vec();
        self.discord.wait_until(|| room.occupants().into_iter().sorted().eq(ids.clone()));
    }
}

#[test]
fn a_voice_channel_starts_a_series_and_its_teams_are_moved_out_and_back() {
    let mut club = Club::of(10);
    club.configure(|settings| settings.integer("best-of", 3));
    let [lobby, blue, red] = club.rooms();
    let (guest, jukebox) = (club.server.member("Guest"), club.server.bot_member("Jukebox"));
    guest.join_voice(&lobby);
    jukebox.join_voice(&lobby);
    club.host.click(&club.queue(0), "Start from my voice channel").reply_with("Go into a voice channel");
    let reply = club.players[0].click(&club.queue(0), "Start from my voice channel").private_reply();
    assert!(reply.contains(&guest.mention()) && !reply.contains(&jukebox.mention()));
    club.all_click(&club.players[1..], "Ready");
    club.game();
    let teams = club.teams();
    club.wait_until_in(&blue, &teams[0]);
    club.wait_until_in(&red, &teams[1]);

    club.host.click(&club.game(), "Blue won");
    let second = club.channel.wait_for("game 2");
    club.wait_until_in(&blue, &teams[1]);
    club.wait_until_in(&red, &teams[0]);
    let wanderer = club.members(&teams[0]).swap_remove(0);
    wanderer.join_voice(&lobby);
    club.restart_bot();
    wanderer.click(&second, "To voice channels").private_reply();
    club.wait_until_in(&red, &teams[0]);
    let moves =
        || club.discord.requests().iter().filter(|request| request.path.contains("/members/")).count();
    assert_eq!(moves(), 10 + 10 + 1);

    club.host.click(&second, "Red won");
    club.discord.wait_until(|| lobby.occupants().len() == 12);
}

#[test]
fn teams_that_are_only_tried_out_elsewhere_move_nobody() {
    let club = Club::of(10);
    let [lobby, blue, _] = club.rooms();
    club.scratch
        .write("ten.txt", club.players.iter().map(|player| player.name() + "#KR1\n").collect::<String>());
    club.league(&["balance", "ten.txt"]).exits(0);
    club.players[0].click(&club.game(), "Blue won").private_reply();
    club.channel.wait_for("Blue won 1/6");
    assert_eq!(lobby.occupants().len(), 10);
    club.players[0].click(&club.game(), "To voice channels").private_reply();
    club.wait_until_in(&blue, &club.teams()[0]);
}

#[test]
fn a_move_that_is_refused_is_told_once_and_the_game_goes_on() {
    let club = Club::of(10);
    let [_, blue, red] = club.rooms();
    red.deny_bot(permission::CONNECT);
    club.start_ten();
    let news = club.channel.wait_for("did not let me move");
    let teams = club.teams();
    assert!(teams[1].iter().all(|name| news.contains(name)) && !news.contains(&teams[0][0]));
    club.wait_until_in(&blue, &teams[0]);
    club.all_click(&club.players[..6], "Red won");
    club.channel.wait_for("Match 1");
    assert_eq!(club.discord.requests().iter().filter(|request| request.status == Some(403)).count(), 5);
}
