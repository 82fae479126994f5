//! What holds for the rest of an evening: parties, rivals, wishes, latecomers and leavers.

use clap::Args;
use evenmatch_app::{AttendanceChange, AttendeeView, EveningView, EveningWish, PlayerRef, Who};
use evenmatch_words::say;
use itertools::Itertools;

use super::offer_text::WORDS;
use super::show::names;
use super::{Context, tell};

#[derive(Args)]
pub(super) struct PlanFlags {
    /// These share a team for the rest of the evening
    #[arg(long, value_name = "A,B")]
    party: Vec<String>,
    /// Take these out of their party
    #[arg(long, value_name = "A,B")]
    no_party: Vec<String>,
    /// These are in different teams for the rest of the evening
    #[arg(long, value_name = "A,B")]
    rivals: Vec<String>,
    /// These may share a team again
    #[arg(long, value_name = "A,B")]
    no_rivals: Vec<String>,
    /// Withdraw the wishes that are about all of these
    #[arg(long, value_name = "A,B")]
    no_wish: Vec<String>,
    /// Someone is in no teams until --add says that they have arrived, or until game N
    #[arg(long, value_name = "A[=N]")]
    late: Vec<String>,
    /// Someone leaves after the present game, or after game N
    #[arg(long, value_name = "A[=N]")]
    leaving: Vec<String>,
    /// Someone who was leaving stays
    #[arg(long, value_name = "A")]
    staying: Vec<String>,
}

impl PlanFlags {
    /// Latecomers are listed first, so that they can be in a group, and old groups end before new ones begin.
    pub(super) fn changes(&self) -> Vec<AttendanceChange> {
        let mut changes = Vec::new();
        for (player, from_game) in with_games(&self.late) {
            changes.push(AttendanceChange::Late { player, from_game });
        }
        changes.extend(names(&self.staying).into_iter().map(AttendanceChange::Staying));
        for (player, after_game) in with_games(&self.leaving) {
            changes.push(AttendanceChange::Leaving { player, after_game });
        }
        changes.extend(groups(&self.no_party).map(AttendanceChange::NotTogether));
        changes.extend(groups(&self.no_rivals).map(AttendanceChange::NotApart));
        changes.extend(groups(&self.no_wish).map(AttendanceChange::NoWish));
        changes.extend(groups(&self.party).map(AttendanceChange::Together));
        changes.extend(groups(&self.rivals).map(AttendanceChange::Apart));
        changes
    }
}

/// `balance` has the same two among its steering.
#[derive(Args)]
pub(super) struct WishFlags {
    /// For the rest of the evening, these share a team if it costs little
    #[arg(long, value_name = "A,B")]
    wish: Vec<String>,
    /// For the rest of the evening, these are in different teams if it costs little
    #[arg(long, value_name = "A,B")]
    wish_apart: Vec<String>,
}

impl WishFlags {
    pub(super) fn changes(&self) -> impl Iterator<Item = AttendanceChange> {
        let apart = groups(&self.wish_apart).map(AttendanceChange::WishApart);
        groups(&self.wish).map(AttendanceChange::Wish).chain(apart)
    }
}

fn groups(lists: &[String]) -> impl Iterator<Item = Vec<Who>> {
    lists.chunks(1).map(names)
}

/// Reads `A` or `A=3`.
fn with_games(lists: &[String]) -> impl Iterator<Item = (Who, Option<usize>)> {
    crate::arguments::items(lists).map(|text| {
        let numbered = text.rsplit_once('=').and_then(|(name, game)| Some((name, game.trim().parse().ok()?)));
        match numbered {
            Some((name, game)) => (name.into(), Some(game)),
            None => (text.into(), None),
        }
    })
}

impl Context<'_> {
    /// A line for each party, set of rivals, wish, latecomer, leaver and claim to another tier.
    pub(super) fn plans(&self, evening: &EveningView) -> Vec<String> {
        let listed = |group: &[PlayerRef]| group.iter().map(|player| &player.name).join(", ");
        let parties = evening.parties.iter().map(|party| tell!(self, "tonight-party", names = listed(party)));
        let rivals = evening.rivals.iter().map(|set| tell!(self, "tonight-rivals", names = listed(set)));
        let wish = |EveningWish { players, apart }: &EveningWish| {
            tell!(self, if *apart { "tonight-wish-apart" } else { "tonight-wish" }, names = listed(players))
        };
        parties
            .chain(rivals)
            .chain(evening.wishes.iter().map(wish))
            .chain(evening.present.iter().flat_map(|attendee| self.remarks(attendee)))
            .collect()
    }

    fn remarks(&self, attendee: &AttendeeView) -> Vec<String> {
        let name = attendee.player.name.as_str();
        let comes = attendee.late.then(|| match attendee.from_game {
            Some(game) => tell!(self, "tonight-late-until", name, game),
            None => tell!(self, "tonight-late", name),
        });
        let leaves = attendee.leaves_after.map(|game| tell!(self, "tonight-leaving", name, game));
        let claim = attendee
            .claimed_tier
            .as_ref()
            .map(|tier| say!(WORDS, self.lang, "claim", name, tier = tier.name(self.lang)));
        comes.into_iter().chain(leaves).chain(claim).collect()
    }
}
