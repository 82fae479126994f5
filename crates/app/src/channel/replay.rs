//! A result from a replay that someone has attached.

use evenmatch_ops::Document;
use evenmatch_store::export::is_export;
use evenmatch_words::{Result, problem};

use super::WORDS;
use crate::refusal::refusal;
use crate::{Answers, Import, Imported, League, LeagueOperation, Linking, MatchNumber, Plan, Privilege};

/// A long game's replay has about 30 MB.
pub const MAX_REPLAY_BYTES: u64 = 64_000_000;

/// Imports one replay. A player can bring only that of a game of their own, as the league expects it. Anything else
/// needs an organiser, who is shown the plan first.
pub struct AttachReplay {
    /// The `.rofl` file.
    pub file: Document,
    /// An organiser's word that the replay is right where it differs, and that the suggested names are.
    pub is_confirmed: bool,
}

/// What has become of a replay.
pub enum ReplayTaken {
    /// It is this match, or has been added to it.
    Recorded(Option<MatchNumber>),
    /// The league has it.
    Known(Option<MatchNumber>),
    /// Nothing was done, as it is not simply a game that the league expects.
    InDoubt(Box<Plan>),
}

impl LeagueOperation for AttachReplay {
    const NEEDS: Privilege = Privilege::Member;
    type Output = ReplayTaken;

    async fn run(self, league: League) -> Result<ReplayTaken> {
        if !self.file.name.to_ascii_lowercase().ends_with(".rofl") || is_export(&self.file.bytes) {
            return Err(refusal!(BadAttachment, "not-a-replay"));
        }
        let is_organisers = league.privilege == Privilege::Organiser;
        let session = league.read().await?;
        let own_name = session.own_player().map(|player| session.people.name(player).to_owned());
        drop(session);
        let run = |import: Import| Box::pin(import.run(league.call.as_organiser(league.id)));
        let mut import = Import { files: vec![self.file], ..Import::default() };
        let Imported { plan, skipped, .. } = run(Import { dry_run: true, ..import.clone() }).await?;
        let Some(game) = plan.games.first() else {
            let reason = skipped.first().map(|note| note.text.say(league.call.voice)).unwrap_or_default();
            return Err(refusal!(BadAttachment, "no-game-in-replay", reason));
        };
        if plan.known > 0 && !plan.needs_review {
            return Ok(ReplayTaken::Known(game.number));
        }
        if !plan.needs_review {
            let mut seats = game.report.teams.iter().flat_map(|team| &team.players);
            if !is_organisers && !seats.any(|seat| Some(&seat.name) == own_name.as_ref()) {
                return Err(problem!(NotYourGame));
            }
            import.answers.plan = Some(plan.id);
        } else if is_organisers && self.is_confirmed {
            import.answers =
                Answers { links: Linking::Accept, same: vec!["all".to_owned()], ..Answers::default() };
        } else {
            return Ok(ReplayTaken::InDoubt(Box::new(plan)));
        }
        let imported = run(import).await?;
        match imported.written {
            true => Ok(ReplayTaken::Recorded(imported.plan.games.first().and_then(|game| game.number))),
            false => Err(refusal!(NeedsAnswers, "replay-needs-the-page")),
        }
    }
}
