//! Events, with their teams and fixtures.

use evenmatch_league::{Event, EventId, Fixture};
use itertools::Itertools;

use crate::sql::{Table, from_json, integer, number, to_json};
use crate::{OpenLeague, Result, stored};

const EVENING: &str = "evening";
/// A pattern for an event's JSON, since the two databases have no JSON functions in common.
const HAS_AN_OFFER: &str = r#"%"offer":{%"#;
/// Likewise for a fixture's.
const IS_ONE_GAME: &str = r#"%"best_of":1,%"#;
pub(crate) const EVENTS: Table = Table { name: "events", keys: &["number"], values: &["kind", "event_json"] };
const TEAMS: Table = Table { name: "teams", keys: &["event", "number"], values: &["team_json"] };
const FIXTURES: Table = Table { name: "fixtures", keys: &["event", "number"], values: &["fixture_json"] };

impl OpenLeague {
    /// The number for the next event.
    pub async fn next_event_id(&mut self) -> Result<EventId> {
        let sql = "SELECT COALESCE(MAX(number), 0) + 1 FROM events WHERE league = $1";
        self.number(self.statement(sql)).await.map(EventId)
    }

    /// The league's latest evening, whether or not it is over.
    pub async fn latest_evening(&mut self) -> Result<Option<Event>> {
        let sql = "SELECT number, event_json FROM events WHERE league = $1 AND kind = $2 ORDER BY number DESC LIMIT 1";
        let rows = self.rows(self.statement(sql).bind(EVENING)).await?;
        Ok(self.with_parts(rows).await?.pop())
    }

    /// The evenings before the latest that still have games on offer, oldest first.
    pub async fn earlier_evenings(&mut self) -> Result<Vec<Event>> {
        let sql = "SELECT number, event_json FROM events WHERE league = $1 AND kind = $2 AND event_json LIKE $3 \
                   AND number < (SELECT MAX(number) FROM events WHERE league = $1 AND kind = $2) ORDER BY number";
        let rows = self.rows(self.statement(sql).bind(EVENING).bind(HAS_AN_OFFER)).await?;
        self.with_parts(rows).await
    }

    /// The fixtures of every evening that are series, oldest first.
    pub async fn series(&mut self) -> Result<Vec<Fixture>> {
        let sql = "SELECT fixture_json FROM fixtures WHERE league = $1 AND fixture_json NOT LIKE $3 \
                   AND event IN (SELECT number FROM events WHERE league = $1 AND kind = $2) ORDER BY event, number";
        let rows = self.rows(self.statement(sql).bind(EVENING).bind(IS_ONE_GAME)).await?;
        rows.iter().map(|row| Ok(from_json::<stored::Fixture>(row, 0)?.into())).collect()
    }

    /// Every evening, oldest first, for an export. Who signed whom up stays behind, as the links do.
    pub async fn events(&mut self) -> Result<Vec<Event>> {
        let sql = "SELECT number, event_json FROM events WHERE league = $1 AND kind = $2 ORDER BY number";
        let rows = self.rows(self.statement(sql).bind(EVENING)).await?;
        let mut events = self.with_parts(rows).await?;
        for event in &mut events {
            let gone = event.departures.iter_mut().map(|departure| &mut departure.entrant);
            for entrant in event.entrants.iter_mut().chain(gone) {
                entrant.signed_up_by = None;
            }
        }
        Ok(events)
    }

    /// Saves an evening. `before` is what the database has of it, so that only what differs is written.
    pub async fn put_evening(&mut self, event: &Event, before: Option<&Event>) -> Result<()> {
        let id = integer(event.id.0);
        let heading = stored::Event::from(Event { teams: Vec::new(), fixtures: Vec::new(), ..event.clone() });
        self.put(&EVENTS, [[id.clone(), EVENING.into(), to_json(&heading).into()]].into_iter()).await?;

        let old_teams = before.map_or(&[][..], |before| &before.teams);
        let teams = event.teams.iter().filter(|team| !old_teams.contains(team));
        let teams = teams
            .map(|team| [id.clone(), integer(team.id.0), to_json(&stored::Team::from(team.clone())).into()]);
        self.put(&TEAMS, teams.collect_vec().into_iter()).await?;
        let old_fixtures = before.map_or(&[][..], |before| &before.fixtures);
        let fixtures = event.fixtures.iter().filter(|fixture| !old_fixtures.contains(fixture));
        let fixtures = fixtures.map(|fixture| {
            [id.clone(), integer(fixture.id.0), to_json(&stored::Fixture::from(fixture.clone())).into()]
        });
        self.put(&FIXTURES, fixtures.collect_vec().into_iter()).await?;

        let teams = old_teams.iter().filter(|team| event.team(team.id).is_none()).map(|team| team.id.0);
        let teams = teams
            .map(|number| ("DELETE FROM teams WHERE league = $1 AND event = $2 AND number = $3", number));
        let fixtures = old_fixtures.iter().filter(|fixture| event.fixture(fixture.id).is_none());
        let fixtures = fixtures.map(|fixture| {
            ("DELETE FROM fixtures WHERE league = $1 AND event = $2 AND number = $3", fixture.id.0)
        });
        for (sql, number) in teams.chain(fixtures).collect_vec() {
            self.run(self.statement(sql).bind(i64::from(event.id.0)).bind(i64::from(number))).await?;
        }
        Ok(())
    }

    async fn with_parts(&mut self, rows: Vec<sqlx::any::AnyRow>) -> Result<Vec<Event>> {
        let mut events = Vec::new();
        for row in rows {
            let id = i64::from(number(&row, 0)?);
            let mut event: stored::Event = from_json(&row, 1)?;
            let sql = "SELECT team_json FROM teams WHERE league = $1 AND event = $2 ORDER BY number";
            event.teams = self
                .rows(self.statement(sql).bind(id))
                .await?
                .iter()
                .map(|row| from_json(row, 0))
                .try_collect()?;
            let sql = "SELECT fixture_json FROM fixtures WHERE league = $1 AND event = $2 ORDER BY number";
            event.fixtures = self
                .rows(self.statement(sql).bind(id))
                .await?
                .iter()
                .map(|row| from_json(row, 0))
                .try_collect()?;
            events.push(event.into());
        }
        Ok(events)
    }
}
