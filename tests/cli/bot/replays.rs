//! Results from attached replays.

use std::net::TcpListener;

use evenmatch_discord_mock::{Attachment, Member, Message, Slash};

use super::Club;
use crate::replay::replay;

impl Club {
    fn replay_of(&self, teams: &[Vec<String>], winner: usize) -> Attachment {
        self.discord.attachment("KR-7001.rofl", replay(teams, winner, 1800, |seat| [seat as u32, 2, 4]))
    }

    fn attach(&self, member: &Member, file: &Attachment, is_confirmed: bool) -> Message {
        let command = Slash::new("/replay").attachment("file", file).boolean("confirm", is_confirmed);
        member.run(&self.channel, command).private_reply()
    }
}

#[test]
fn a_player_s_replay_settles_their_game_once() {
    let club = Club::of(11);
    club.start_ten();
    let game = club.game();
    let file = club.replay_of(&club.teams(), 1);
    assert!(club.attach(&club.players[10], &file, false).contains("Only those who play"));
    assert!(club.attach(&club.players[0], &file, false).contains("recorded as match 1"));
    assert!(club.channel.wait_for("Match 1: Red won").contains("Ahri 9/2/4"));
    club.wait_until_gone(&game);
    assert!(club.attach(&club.players[1], &file, false).contains("already, as match 1"));
    assert_eq!(club.matches().len(), 1);
}

#[test]
fn a_replay_that_differs_needs_an_organiser_who_is_told_how() {
    let club = Club::of(10);
    club.start_ten();
    club.host.click(&club.game(), "Blue won");
    club.channel.wait_for("Match 1: Blue won");
    let mut teams = club.teams();
    let real = std::mem::replace(&mut teams[0][0], "Smurf#EUW".to_owned());
    let file = club.replay_of(&teams, 1);
    for (member, is_confirmed) in [(&club.players[0], true), (&club.host, false)] {
        let reply = club.attach(member, &file, is_confirmed);
        let doubts =
            ["Nothing is recorded yet", "correct match 1", &format!("Smurf#EUW would be taken for {real}")];
        assert!(doubts.iter().all(|doubt| reply.contains(doubt)), "{}", reply.content);
    }
    assert_eq!(club.matches()[0]["teams"][0]["outcome"], "win");
    assert!(club.attach(&club.host, &file, true).contains("recorded as match 1"));
    club.channel.wait_for("Match 1: Red won (corrected)");
    assert_eq!(club.matches().len(), 1);
}

#[test]
fn only_a_replay_from_discord_s_own_host_is_taken() {
    let club = Club::of(1);
    let elsewhere = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}/attachments/KR-1.rofl", elsewhere.local_addr().unwrap());
    let small = || club.discord.attachment("KR-1.rofl", vec![0; 100]);
    let huge = small().stated_size(64_000_001);
    let before = club.league(&["export"]).stdout;
    let files = [
        (small().stated_url(&address), "not on Discord's own servers"),
        (small().redirect_to(&address), "could not be fetched"),
        (huge.clone(), "over 64 MB"),
        (club.discord.attachment("KR-1.rofl", vec![0; 64_000_001]).stated_size(100), "over 64 MB"),
        (small(), "KR-1.rofl"),
        (club.discord.attachment("roster.csv", b"Oak, Gold 2\n".to_vec()), "Attach a replay"),
        (club.discord.attachment("export.rofl", before.clone().into_bytes()), "Attach a replay"),
    ];
    for (file, cause) in files {
        let reply = club.attach(&club.host, &file, true);
        assert!(reply.contains(cause), "{}", reply.content);
    }
    elsewhere.set_nonblocking(true).unwrap();
    assert!(elsewhere.accept().is_err() && huge.downloads() == 0);
    assert_eq!(club.league(&["export"]).stdout, before);
}
