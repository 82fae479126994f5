//! Carrying an import out, with as little as can be under the lock.

use std::collections::HashSet;
use std::sync::Arc;

use evenmatch_import::name;
use evenmatch_store::export::Archive;
use evenmatch_words::{Result, problem};

use super::file::Content;
use super::{Import, Imported, Planned, ReadImport, Unsaved, answers};
use crate::draft::Locked;
use crate::people::Directory;
use crate::session::Session;
use crate::{League, LeagueOperation, Privilege};

impl LeagueOperation for Import {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = Imported;

    async fn run(self, league: League) -> Result<Imported> {
        let import = Arc::new(self);
        let mut read = Arc::clone(&import).read(league.settings().await?, &league.call).await?;
        if let Some(archive) = read.take_export()? {
            return restore(archive, import.dry_run, league).await;
        }
        let mut draft = league.draft().await?;
        if read.may_merge(&draft.session.people) {
            drop(draft);
            return read.run(league.write().await?).await;
        }
        draft.session.check_rules(&read.rules)?;
        let mut planned = draft.session.plan(read).await?;
        let Some(Unsaved { entries, .. }) = &mut planned.unsaved else { return Ok(planned.report) };
        entries.added = draft.session.rehearse(&entries.revised, std::mem::take(&mut entries.added)).await?;
        match draft.lock().await? {
            Locked::Unchanged(session) => planned.save(session).await,
            // It keeps the lock this time, or a busy league could put it off for ever.
            Locked::Changed(session) => {
                drop(planned);
                import.read(session.settings().clone(), &league.call).await?.run(session).await
            }
        }
    }
}

async fn restore(archive: Archive, dry_run: bool, league: League) -> Result<Imported> {
    let is_empty = league.read().await?.people.roster().players().is_empty();
    let (archive, rehearsal) = match is_empty && !dry_run {
        true => league.call.rehearse_archive(archive).await?,
        false => (archive, None),
    };
    let mut session = league.write().await?;
    let report = session.restore(archive, rehearsal).await?;
    if dry_run {
        return Ok(Imported { written: false, ..report });
    }
    session.commit().await?;
    Ok(report)
}

impl ReadImport {
    /// Does all of it under a lock that is held already. An export is only planned.
    pub(crate) async fn run(mut self, mut session: Session) -> Result<Imported> {
        session.check_rules(&self.rules)?;
        if let Some(archive) = self.take_export()? {
            return Ok(Imported { written: false, ..session.restore(archive, None).await? });
        }
        session.plan(self).await?.save(session).await
    }

    fn take_export(&mut self) -> Result<Option<Archive>> {
        if !self.contents.iter().any(|(content, _)| matches!(content, Content::Export(_))) {
            return Ok(None);
        }
        let only = self.contents.pop().filter(|_| self.contents.is_empty());
        let Some((Content::Export(leagues), _)) = only else { return Err(problem!(ExportAlone)) };
        let [archive] = leagues.try_into().map_err(|_| problem!(ExportOfSeveral))?;
        Ok(Some(archive))
    }

    /// Whether an answer may make two players one, which rewrites their matches before anything is planned.
    fn may_merge(&self, people: &Directory) -> bool {
        let mut names = HashSet::new();
        self.answers.links.iter().any(|pair| match answers::linked(pair, people) {
            Ok((_, name)) => people.exact(name).is_some() || !names.insert(name::key(name)),
            // It may name a player by what an earlier answer calls them.
            Err(_) => true,
        })
    }
}

impl Planned {
    async fn save(self, mut session: Session) -> Result<Imported> {
        let Self { mut report, unsaved } = self;
        let Some(Unsaved { entries, recalls, mut journal }) = unsaved else { return Ok(report) };
        for recall in &recalls {
            session.remember(recall).await?;
        }
        report.notes.extend(session.save_entries(entries, &mut journal).await?);
        session.end_step(journal).await?;
        session.commit().await?;
        Ok(Imported { written: true, ..report })
    }
}
