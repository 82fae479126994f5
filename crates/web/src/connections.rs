//! Taking connections, and closing those whose clients have gone quiet.

#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;
use tokio::task::{AbortHandle, JoinSet};
use tokio_io_timeout::TimeoutStream;

use crate::Config;

/// How long requests in hand get to finish once the server is told to stop.
pub(crate) const GRACE: Duration = Duration::from_secs(10);
/// Twice the longest address that can be read.
const MAX_HEADER_BYTES: usize = 128 * 1024;

/// Since when a connection has waited for its client, or `None` while the client waits for an answer.
#[derive(Clone)]
pub(crate) struct Silence(Arc<Mutex<Option<Instant>>>);

impl Silence {
    fn new() -> Self {
        Self(Arc::new(Mutex::new(Some(Instant::now()))))
    }

    pub(crate) fn restart(&self) {
        self.set(Some(Instant::now()));
    }

    pub(crate) fn suspend(&self) {
        self.set(None);
    }

    fn set(&self, since: Option<Instant>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = since;
    }

    fn since(&self) -> Option<Instant> {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Serves until `stop` is ready, then lets the requests in hand finish.
pub(crate) async fn serve(
    mut listener: TcpListener,
    router: Router,
    config: &Config,
    stop: impl Future<Output = ()>,
) {
    let shutdown = GracefulShutdown::new();
    let mut tasks = JoinSet::new();
    let mut open = HashMap::new();
    let mut stop = std::pin::pin!(stop);
    loop {
        tokio::select! {
            () = &mut stop => break,
            Some(ended) = tasks.join_next_with_id() => {
                open.remove(&ended.map_or_else(|error| error.id(), |(id, ())| id));
            }
            // This `accept` outlasts errors, such as having no file left to open.
            (stream, peer) = Listener::accept(&mut listener), if open.len() <= config.connections => {
                if open.len() == config.connections {
                    close_longest_silent(open.values());
                }
                drop(stream.set_nodelay(true));
                let silence = Silence::new();
                let served = connection(stream, peer, router.clone(), silence.clone(), config.patience, &shutdown);
                let task = tasks.spawn(served);
                open.insert(task.id(), (task, silence));
            }
        }
    }
    tracing::info!("stopping");
    drop(listener);
    if tokio::time::timeout(GRACE, shutdown.shutdown()).await.is_err() {
        tracing::warn!("some requests did not finish");
    }
}

/// Makes room, so that idle connections cannot keep a new client out.
fn close_longest_silent<'a>(open: impl Iterator<Item = &'a (AbortHandle, Silence)>) {
    let silent = open.filter_map(|(task, silence)| Some((task, silence.since()?)));
    if let Some((task, _)) = silent.min_by_key(|&(_, since)| since) {
        task.abort();
    }
}

fn connection<S: AsyncRead + AsyncWrite + 'static>(
    stream: S,
    peer: SocketAddr,
    router: Router,
    silence: Silence,
    patience: Duration,
    shutdown: &GracefulShutdown,
) -> impl Future<Output = ()> + use<S> {
    // An answer that nobody reads would stay in memory.
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(patience));
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        request.extensions_mut().insert(silence.clone());
        router.call(request)
    });
    // The wait for headers begins as soon as a connection is idle.
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(patience)
        .max_buf_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(Box::pin(stream)), service);
    let connection = shutdown.watch(connection);
    async move { drop(connection.await) }
}
