//! Reading only the games on offer.

use evenmatch_words::Result;

use super::ProposalView;
use crate::session::Session;
use crate::{League, LeagueOperation, Privilege};

/// The proposal of [`super::ReadEvening`], without the cost of loading a large league's standings.
pub struct ReadProposal;

impl LeagueOperation for ReadProposal {
    const NEEDS: Privilege = Privilege::Member;
    type Output = Option<ProposalView>;

    async fn run(self, league: League) -> Result<Option<ProposalView>> {
        let mut db = league.read_bare().await?;
        let tonight = db.latest_evening().await?.filter(|evening| !evening.is_over(league.call.now));
        let Some(evening) = tonight.filter(|evening| evening.offer.is_some()) else { return Ok(None) };
        let mut session = Session::new(db, &league.call).await?;
        let others_wait = !session.waiting_games().await?.is_empty();
        Ok(Some(ProposalView { others_wait, ..session.proposal(&evening).await? }))
    }
}
