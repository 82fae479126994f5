//! A client on a paused clock, which moves on only when everything waits.

use axum::body::Bytes;
use axum::routing::{get, post};
use axum::{Extension, middleware};
use evenmatch_ops::Interest;
use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream};
use tokio::time::{Instant, sleep, timeout};

use super::*;
use crate::intake::{Intake, take_in};

const PATIENCE: Duration = Duration::from_secs(20);
const PAUSE: Duration = Duration::from_secs(19);
const BUFFER_BYTES: usize = 1000;
const LARGE_BYTES: usize = 20 * BUFFER_BYTES;

struct Client {
    stream: DuplexStream,
    silence: Silence,
    /// That of the request that never ends.
    interest: Arc<Mutex<Interest>>,
    _shutdown: GracefulShutdown,
}

impl Client {
    async fn sending(text: &str) -> Self {
        let interest = Arc::<Mutex<Interest>>::default();
        let noted = interest.clone();
        let endless = async move |Extension(interest): Extension<Interest>, _: Bytes| {
            *noted.lock().unwrap() = interest;
            std::future::pending::<()>().await;
        };
        let router = Router::new()
            .route("/echo", post(async |body: Bytes| body))
            .route("/large", get(async || "x".repeat(LARGE_BYTES) + "end"))
            .route("/endless", post(endless))
            .layer(middleware::from_fn_with_state(Intake::new(PATIENCE), take_in));
        let (mut stream, server) = tokio::io::duplex(BUFFER_BYTES);
        let (silence, shutdown) = (Silence::new(), GracefulShutdown::new());
        let peer = ([127, 0, 0, 1], 0).into();
        tokio::spawn(connection(server, peer, router, silence.clone(), PATIENCE, &shutdown));
        stream.write_all(text.as_bytes()).await.unwrap();
        Self { stream, silence, interest, _shutdown: shutdown }
    }

    /// All that comes until the connection is closed, and how long that takes.
    async fn rest(&mut self) -> (String, Duration) {
        let (start, mut text) = (Instant::now(), String::new());
        timeout(Duration::from_secs(3600), self.stream.read_to_string(&mut text)).await.unwrap().unwrap();
        (text, start.elapsed())
    }
}

#[tokio::test(start_paused = true)]
async fn a_quiet_client_is_closed_wherever_it_stops() {
    for (sent, answer) in [
        ("", ""),
        ("POST /echo HTTP/1.1\r\nContent-Le", ""),
        ("POST /echo HTTP/1.1\r\nContent-Length: 9\r\n\r\nhalf", "HTTP/1.1 408"),
        ("POST /echo HTTP/1.1\r\nContent-Length: 5\r\n\r\nwhole", "HTTP/1.1 200"),
    ] {
        let (text, waited) = Client::sending(sent).await.rest().await;
        assert!(text.starts_with(answer), "{text}");
        assert_eq!(waited.as_secs(), PATIENCE.as_secs(), "{sent}");
    }
}

#[tokio::test(start_paused = true)]
async fn an_upload_that_keeps_moving_may_outlast_the_time_for_an_answer() {
    let mut client = Client::sending("POST /echo HTTP/1.1\r\nContent-Length: 10\r\n\r\n").await;
    for digit in b"0123456789" {
        sleep(PAUSE).await;
        client.stream.write_u8(*digit).await.unwrap();
    }
    assert!(client.rest().await.0.ends_with("0123456789"));
}

#[tokio::test(start_paused = true)]
async fn an_answer_is_sent_for_as_long_as_it_is_read() {
    let mut slow = Client::sending("GET /large HTTP/1.1\r\n\r\n").await;
    let mut deaf = Client::sending("GET /large HTTP/1.1\r\n\r\n").await;
    for _ in 0..LARGE_BYTES / BUFFER_BYTES {
        sleep(PAUSE).await;
        slow.stream.read_exact(&mut [0; BUFFER_BYTES]).await.unwrap();
    }
    assert!(slow.rest().await.0.ends_with("end"));
    assert_eq!(deaf.rest().await.0.len(), BUFFER_BYTES);
}

#[tokio::test(start_paused = true)]
async fn work_is_wanted_until_its_client_leaves_or_its_time_is_up() {
    let request = "POST /endless HTTP/1.1\r\nContent-Length: 1\r\n\r\n?";
    let (leaver, mut stayer) = (Client::sending(request).await, Client::sending(request).await);
    sleep(3 * PATIENCE).await;
    let [left, stayed] = [&leaver, &stayer].map(|client| client.interest.lock().unwrap().clone());
    assert!(!left.is_lost());
    assert_eq!(leaver.silence.since(), None, "it must not make way for a new connection");
    drop(leaver.stream);
    sleep(PAUSE).await;
    assert!(left.is_lost() && !stayed.is_lost());
    assert!(stayer.rest().await.0.starts_with("HTTP/1.1 408"));
    assert!(stayed.is_lost());
}
