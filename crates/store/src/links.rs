//! Who may open a league. Only a hash of each link's token is kept.

use evenmatch_league::{LeagueId, PlayerId, Seconds};
use sqlx::Row;
use sqlx::any::AnyRow;

use crate::sql::number;
use crate::tallies::ROW_BYTES;
use crate::{OpenLeague, Result, Transaction};

/// An access link, without its token.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The league that it opens.
    pub league: LeagueId,
    /// Its number in that league.
    pub number: u32,
    /// The hash of its token.
    pub token_hash: String,
    /// Whether it may write, or is a member's.
    pub organiser: bool,
    /// Whom it was made for.
    pub label: String,
    /// When it was made.
    pub created_at: Seconds,
    /// When it stopped working.
    pub revoked_at: Option<Seconds>,
    /// The player for whom its holder may pick and bid.
    pub player: Option<PlayerId>,
}

fn link(row: &AnyRow) -> Result<Link> {
    Ok(Link {
        league: LeagueId(row.try_get(0)?),
        number: number(row, 1)?,
        organiser: number(row, 2)? != 0,
        label: row.try_get(3)?,
        created_at: row.try_get(4)?,
        revoked_at: row.try_get(5)?,
        token_hash: row.try_get(6)?,
        player: row.try_get::<Option<i64>, _>(7)?.and_then(|id| id.try_into().ok()).map(PlayerId),
    })
}

impl Transaction {
    /// The link whose token has this hash, unless it is revoked.
    pub async fn find_link(&mut self, token_hash: &str) -> Result<Option<Link>> {
        let sql = "SELECT league, number, organiser, label, created_at, revoked_at, token_hash, player FROM links \
                   WHERE token_hash = $1 AND revoked_at IS NULL";
        sqlx::query(sql)
            .bind(token_hash)
            .fetch_optional(&mut *self.inner)
            .await?
            .as_ref()
            .map(link)
            .transpose()
    }
}

impl OpenLeague {
    /// Every link, the revoked included, oldest first.
    pub async fn links(&mut self) -> Result<Vec<Link>> {
        let sql = "SELECT league, number, organiser, label, created_at, revoked_at, token_hash, player FROM links \
                   WHERE league = $1 ORDER BY number";
        self.rows(self.statement(sql)).await?.iter().map(link).collect()
    }

    /// Adds a link.
    pub async fn add_link(
        &mut self,
        token_hash: String,
        organiser: bool,
        label: String,
        now: Seconds,
    ) -> Result<Link> {
        let number = self
            .number(self.statement("SELECT COALESCE(MAX(number), 0) + 1 FROM links WHERE league = $1"))
            .await?;
        let statement =
            self.statement("INSERT INTO links (league, number, token_hash, organiser, label, created_at) VALUES ($1, $2, $3, $4, $5, $6)").bind(i64::from(number));
        self.run(statement.bind(token_hash.clone()).bind(i64::from(organiser)).bind(label.clone()).bind(now))
            .await?;
        self.bytes_written += ROW_BYTES + (token_hash.len() + label.len()) as u64;
        Ok(Link {
            league: self.league.id,
            number,
            token_hash,
            organiser,
            label,
            created_at: now,
            revoked_at: None,
            player: None,
        })
    }

    /// Makes a link one player's.
    pub async fn give_link(&mut self, number: u32, player: PlayerId) -> Result<()> {
        let sql = "UPDATE links SET player = $3 WHERE league = $1 AND number = $2";
        self.run(self.statement(sql).bind(i64::from(number)).bind(i64::from(player.0))).await.map(drop)
    }

    /// Revokes a link, and says whether there is one of that number.
    pub async fn revoke_link(&mut self, number: u32, now: Seconds) -> Result<bool> {
        let sql = "UPDATE links SET revoked_at = COALESCE(revoked_at, $3) WHERE league = $1 AND number = $2";
        Ok(self.run(self.statement(sql).bind(i64::from(number)).bind(now)).await? > 0)
    }
}
