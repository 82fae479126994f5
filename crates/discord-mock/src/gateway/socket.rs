//! One WebSocket of the gateway.

use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use tokio::sync::mpsc;

use super::Outgoing;
use crate::state::Shared;

const TIME_TO_CLOSE: Duration = Duration::from_secs(5);

pub(crate) async fn connect(State(shared): State<Shared>, uri: Uri, upgrade: WebSocketUpgrade) -> Response {
    let mut state = shared.lock();
    if state.sessions.down {
        state.sessions.counts.refused += 1;
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    let mut query: Vec<&str> = uri.query().unwrap_or_default().split('&').collect();
    query.sort_unstable();
    if query != ["encoding=json", "v=10"] {
        state
            .violations
            .push(format!("gateway: {uri} must ask for v=10 and encoding=json, and no compression"));
        return StatusCode::BAD_REQUEST.into_response();
    }
    drop(state);
    upgrade.on_upgrade(move |socket| converse(shared, socket))
}

async fn converse(shared: Shared, mut socket: WebSocket) {
    let (sender, mut outbox) = mpsc::unbounded_channel();
    let id = shared.lock().sessions.open(sender);
    let mut close_code = None;
    let closing = loop {
        tokio::select! {
            outgoing = outbox.recv() => match outgoing {
                Some(Outgoing::Text(text)) => {
                    if socket.send(Message::text(text)).await.is_err() {
                        break false;
                    }
                }
                Some(Outgoing::Close(code)) => {
                    break socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await.is_ok();
                }
                Some(Outgoing::Drop) | None => break false,
            },
            incoming = socket.recv() => match incoming {
                Some(Ok(Message::Text(text))) => shared.lock().receive(id, &text),
                Some(Ok(Message::Binary(bytes))) => shared.lock().receive(id, &String::from_utf8_lossy(&bytes)),
                Some(Ok(Message::Close(frame))) => {
                    close_code = frame.map(|frame| frame.code);
                    break true;
                }
                Some(Ok(_)) => {}
                Some(Err(_)) | None => break false,
            },
        }
    };
    shared.lock().socket_ended(id, close_code);
    if closing {
        // Reading on completes the handshake. A socket dropped with unread data may lose the close code.
        let drain = async { while let Some(Ok(_)) = socket.recv().await {} };
        let _ = tokio::time::timeout(TIME_TO_CLOSE, drain).await;
    }
}
