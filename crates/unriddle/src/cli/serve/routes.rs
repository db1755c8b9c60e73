//! The embedded page, and the two routes that start and stop a job.

use std::convert::Infallible;
use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, Path, State};
use axum::http::header::CONTENT_TYPE;
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{delete, get, post};
use axum::{Extension, Router, middleware};
use include_dir::{Dir, include_dir};
use tokio_stream::StreamExt;
use tokio_stream::wrappers::ReceiverStream;
use unriddle_runtime::text::size;

use super::connections::Connection;
use super::guard;
use super::jobs::Jobs;
use super::lines::{JSON_LINES, refusal};
use crate::Error;
use crate::messages::order;

static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/page");

const MOST_REQUEST_BYTES: usize = 1 << 20;

pub fn router(jobs: Jobs) -> Router {
    Router::new()
        .route("/api/jobs", post(start))
        .route("/api/jobs/{number}", delete(stop))
        .fallback_service(get(page_file))
        .layer(DefaultBodyLimit::max(MOST_REQUEST_BYTES))
        .layer(middleware::from_fn(guard::own_page_only))
        .with_state(Arc::new(jobs))
}

async fn page_file(uri: Uri) -> Response {
    let name = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    let Some(file) = PAGE.get_file(name) else {
        return refusal(StatusCode::NOT_FOUND, Error::Invalid("there is no such page".into()));
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    ([(CONTENT_TYPE, kind)], file.contents()).into_response()
}

async fn start(
    State(jobs): State<Arc<Jobs>>,
    Extension(connection): Extension<Connection>,
    body: Result<Bytes, BytesRejection>,
) -> Response {
    let (request, time_limit) = match body.map(|body| order(&body)) {
        Ok(Ok(order)) => order,
        Ok(Err(cause)) => return refusal(StatusCode::BAD_REQUEST, Error::Invalid(cause)),
        Err(rejection) => {
            let most = size(MOST_REQUEST_BYTES as u64);
            let message = match rejection.status() {
                StatusCode::PAYLOAD_TOO_LARGE => {
                    format!("the page sends {most} at most; use the command line for more")
                }
                _ => rejection.body_text(),
            };
            return refusal(rejection.status(), Error::Invalid(message));
        }
    };
    match jobs.start(request, time_limit, &connection).await {
        Ok(chunks) => {
            let body = Body::from_stream(ReceiverStream::new(chunks).map(move |chunk| {
                // The job may have ended, while its client still reads.
                connection.touch();
                Ok::<_, Infallible>(chunk)
            }));
            ([(CONTENT_TYPE, JSON_LINES)], body).into_response()
        }
        Err(error) => refusal(StatusCode::SERVICE_UNAVAILABLE, error),
    }
}

/// A job that has ended needs no stopping, so that is no fault.
async fn stop(State(jobs): State<Arc<Jobs>>, Path(number): Path<u64>) -> StatusCode {
    jobs.stop(number);
    StatusCode::NO_CONTENT
}
