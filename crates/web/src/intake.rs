//! A request's bounds in time and memory, from its headers to its answer.
//!
//! A body takes room as it arrives, and keeps it until it is answered. So an upload that stalls holds only
//! what it has sent, and no turn.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use axum::{BoxError, Extension};
use evenmatch_ops::Interest;
use evenmatch_words::{Problem, problem};
use futures_util::StreamExt;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};
use tower_http::timeout::{TimeoutBody, TimeoutError};

use crate::connections::Silence;
use crate::failure::Failure;

/// For an answer, once the body has arrived.
const TIME_TO_ANSWER: Duration = Duration::from_secs(120);
/// For a body that keeps moving. The largest import needs 36 kB a second.
const TIME_TO_ARRIVE: Duration = Duration::from_secs(30 * 60);

/// A body of up to this size always has room, as a connection's own buffers are no smaller.
const FREE_BYTES: usize = 16_000;
/// For every route but those that take match files and replays.
pub(crate) const MAX_BODY_BYTES: usize = evenmatch_import::roster::MAX_BYTES;
const ORDINARY_ROOM: usize = 32 * MAX_BODY_BYTES;
/// Two of the largest imports.
const LARGE_ROOM: usize = 128_000_000;

pub(crate) struct Intake {
    /// The longest pause in a body.
    patience: Duration,
    room: Room,
}

/// The memory for all bodies. What goes beyond an ordinary one's size has room of its own, so that large
/// uploads cannot crowd out the others.
struct Room {
    ordinary: Arc<Semaphore>,
    large: Arc<Semaphore>,
}

/// One body, as far as it has arrived.
#[derive(Default)]
struct Upload {
    bytes: usize,
    ordinary: Option<OwnedSemaphorePermit>,
    large: Option<OwnedSemaphorePermit>,
    /// Why it was broken off. An extractor would only say that it could not be read.
    refusal: Option<Problem>,
}

impl Intake {
    pub(crate) fn new(patience: Duration) -> Arc<Self> {
        Arc::new(Self { patience, room: Room::new() })
    }
}

impl Room {
    fn new() -> Self {
        Self {
            ordinary: Arc::new(Semaphore::new(ORDINARY_ROOM)),
            large: Arc::new(Semaphore::new(LARGE_ROOM)),
        }
    }
}

impl Upload {
    fn grow(&mut self, bytes: usize, room: &Room) -> Result<(), Problem> {
        self.bytes += bytes;
        let ordinary = self.bytes.min(MAX_BODY_BYTES).saturating_sub(FREE_BYTES);
        hold(&mut self.ordinary, ordinary, &room.ordinary)?;
        hold(&mut self.large, self.bytes.saturating_sub(MAX_BODY_BYTES), &room.large)
    }
}

/// It never waits for room, since uploads that each have a part would wait for each other.
fn hold(held: &mut Option<OwnedSemaphorePermit>, bytes: usize, room: &Arc<Semaphore>) -> Result<(), Problem> {
    let missing = bytes - held.as_ref().map_or(0, OwnedSemaphorePermit::num_permits);
    let more =
        u32::try_from(missing).ok().and_then(|missing| room.clone().try_acquire_many_owned(missing).ok());
    let more = more.ok_or_else(|| problem!(Busy))?;
    match held {
        Some(held) => held.merge(more),
        None => *held = Some(more),
    }
    Ok(())
}

/// Ends the work on a request when it is dropped, as it is when the client hangs up.
#[derive(Default)]
struct Waiting {
    interest: Interest,
    is_answered: bool,
}

impl Drop for Waiting {
    fn drop(&mut self) {
        self.interest.lose();
        if !self.is_answered {
            tracing::info!("a client left before its answer");
        }
    }
}

pub(crate) async fn take_in(
    State(intake): State<Arc<Intake>>,
    Extension(silence): Extension<Silence>,
    mut request: Request,
    next: Next,
) -> Result<Response, Failure> {
    let mut waiting = Waiting::default();
    request.extensions_mut().insert(waiting.interest.clone());
    let upload = Arc::new(Mutex::new(Upload::default()));
    let (reading, read) = oneshot::channel::<()>();
    let request = request.map(|body| metered(body, intake, upload.clone(), silence.clone(), reading));
    let deadline = async {
        if tokio::time::timeout(TIME_TO_ARRIVE, read).await.is_ok() {
            silence.suspend();
            tokio::time::sleep(TIME_TO_ANSWER).await;
        }
    };
    silence.restart();
    let answer = tokio::select! {
        response = next.run(request) => lock(&upload).refusal.take().map_or(Ok(response), Err),
        () = deadline => Err(problem!(TimedOut)),
    };
    waiting.is_answered = true;
    silence.restart();
    Ok(answer?)
}

/// `reading` is dropped with the body, once a handler has all that it wants of that.
fn metered(
    body: Body,
    intake: Arc<Intake>,
    upload: Arc<Mutex<Upload>>,
    silence: Silence,
    reading: oneshot::Sender<()>,
) -> Body {
    if body.is_end_stream() {
        return body;
    }
    let chunks = Body::new(TimeoutBody::new(intake.patience, body)).into_data_stream();
    Body::from_stream(chunks.map(move |chunk| -> Result<Bytes, BoxError> {
        let _held = &reading;
        silence.restart();
        let mut upload = lock(&upload);
        let chunk = chunk.map_err(axum::Error::into_inner).inspect_err(|error| {
            upload.refusal = error.is::<TimeoutError>().then(|| problem!(Stalled));
        })?;
        upload.refusal = upload.grow(chunk.len(), &intake.room).err();
        if upload.refusal.is_some() { Err("no room".into()) } else { Ok(chunk) }
    }))
}

fn lock(upload: &Mutex<Upload>) -> MutexGuard<'_, Upload> {
    upload.lock().unwrap_or_else(PoisonError::into_inner)
}

#[test]
fn large_uploads_fill_only_their_own_room_and_give_it_back() {
    let room = Room::new();
    let sent = |bytes: usize| {
        let mut upload = Upload::default();
        [bytes / 2; 2].into_iter().try_for_each(|half| upload.grow(half, &room)).ok().map(|()| upload)
    };
    let largest = [sent(64_000_000).unwrap(), sent(64_000_000).unwrap()];
    assert!(sent(10_000_000).is_none());
    let ordinary: Vec<_> = std::iter::from_fn(|| sent(MAX_BODY_BYTES)).take(100).collect();
    assert_eq!(ordinary.len(), 30);
    assert!(sent(FREE_BYTES).is_some());
    drop(largest);
    assert!(sent(64_000_000).is_some());
}
