//! People, and the index of their identities.

use evenmatch_import::name;
use evenmatch_league::{Player, PlayerId, Roster};
use itertools::Itertools;

use crate::sql::{Table, from_json, integer, number, to_json};
use crate::{OpenLeague, Result, stored};

const PLAYERS: Table = Table { name: "players", keys: &["number"], values: &["player_json"] };
const IDENTITIES: Table = Table { name: "identities", keys: &["kind", "identity_key"], values: &["player"] };

/// The kind of identity that a name is, and the key that stands for every spelling of it.
fn identity(name: &str) -> (&'static str, String) {
    let key = name::key(name);
    (if key.contains('#') { "riot" } else { "name" }, key)
}

impl OpenLeague {
    /// Every player.
    pub async fn roster(&mut self) -> Result<Roster> {
        // The driver takes longer to hand over a row than the row takes to parse, so they come as one list.
        let sql =
            "SELECT '[' || COALESCE(string_agg(player_json, ','), '') || ']' FROM players WHERE league = $1";
        let list = self.statement(sql).fetch_one(&mut *self.transaction.inner).await?;
        let players: Vec<stored::Player> = from_json(&list, 0)?;
        Ok(Roster::new(players.into_iter().map(Player::from).collect()))
    }

    /// The player who has exactly this name or Riot ID, found without reading the others.
    pub async fn owner_of(&mut self, name: &str) -> Result<Option<PlayerId>> {
        let (kind, key) = identity(name);
        let sql = "SELECT player FROM identities WHERE league = $1 AND kind = $2 AND identity_key = $3";
        let rows = self.rows(self.statement(sql).bind(kind).bind(key)).await?;
        rows.first().map(|row| number(row, 0).map(PlayerId)).transpose()
    }

    /// Adds players, or replaces those with the same ids. It fails if another has one of their names.
    pub async fn put_players(&mut self, players: &[&Player]) -> Result<()> {
        let row =
            |&player: &&Player| [integer(player.id.0), to_json(&stored::Player::from(player.clone())).into()];
        self.put(&PLAYERS, players.iter().map(row).collect_vec().into_iter()).await?;
        self.index_players(players).await
    }

    pub(crate) async fn index_players(&mut self, players: &[&Player]) -> Result<()> {
        self.delete_among(
            "identities",
            "player",
            players.iter().map(|player| integer(player.id.0)).collect(),
        )
        .await?;
        let identities =
            players.iter().flat_map(|player| player.names().map(|name| (identity(name), player.id)));
        let rows =
            identities.unique().map(|((kind, key), player)| [kind.into(), key.into(), integer(player.0)]);
        self.insert(&IDENTITIES, rows.collect_vec().into_iter()).await
    }
}
