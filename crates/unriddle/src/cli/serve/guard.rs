//! Keeping other sites out. Any page that the user visits can send requests to this computer.

use axum::extract::Request;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, HOST, ORIGIN, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::lines::refusal;
use crate::Error;

const POLICY: &str = "default-src 'self'; img-src 'self' data:; base-uri 'none'; \
                      form-action 'none'; frame-ancestors 'none'";

pub async fn own_page_only(request: Request, next: Next) -> Response {
    let response = match foreign_header(request.headers()) {
        None => next.run(request).await,
        Some(name) => {
            let message = format!("the {name} header is not that of this computer's page");
            refusal(StatusCode::FORBIDDEN, Error::Invalid(message))
        }
    };
    let headers = [
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (REFERRER_POLICY, "same-origin"),
        // The next release may serve other files at the same address.
        (CACHE_CONTROL, "no-store"),
    ];
    (headers, response).into_response()
}

/// A foreign name that resolves to this computer shows in `Host`, and a foreign page in `Origin`.
/// The port may be any, since a tunnel changes it.
pub fn foreign_header(headers: &HeaderMap) -> Option<&'static str> {
    let mut hosts = headers.get_all(HOST).iter().map(|host| host.to_str());
    let (Some(Ok(host)), None) = (hosts.next(), hosts.next()) else { return Some("Host") };
    let with_port = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
    let name = with_port.map_or(host, |(name, _)| name);
    if !["127.0.0.1", "localhost", "[::1]"].iter().any(|own| own.eq_ignore_ascii_case(name)) {
        return Some("Host");
    }
    let own = format!("http://{host}");
    let mut origins = headers.get_all(ORIGIN).iter();
    origins
        .any(|origin| !origin.as_bytes().eq_ignore_ascii_case(own.as_bytes()))
        .then_some("Origin")
}
