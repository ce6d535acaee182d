//! Helpers for HTTP requests and responses. They do no I/O.

use std::collections::BTreeMap;

use bytes::Bytes;
use http::header::{self, HeaderName};
use http::{HeaderValue, StatusCode};
use serde::Serialize;

pub type Request = http::Request<Bytes>;
pub type Response = http::Response<Bytes>;

pub const HTML: &str = "text/html; charset=utf-8";
pub const SVG: &str = "image/svg+xml";
pub const PLAIN_TEXT: &str = "text/plain; charset=utf-8";
const JSON: &str = "application/json";
/// Thirty days.
const COOKIE_SECONDS: u32 = 30 * 24 * 60 * 60;
pub const FORM: &str = "application/x-www-form-urlencoded";

/// A form's fields, or an address's query.
#[derive(Clone, Default, PartialEq)]
pub struct Fields(BTreeMap<String, String>);

impl Fields {
    pub fn parse(encoded: &[u8]) -> Self {
        Self(form_urlencoded::parse(encoded).into_owned().collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub fn has(&self, name: &str) -> bool {
        !self.get(name).is_empty()
    }

    /// The field's value, trimmed. It is empty if the field is missing.
    pub fn get(&self, name: &str) -> &str {
        self.0.get(name).map_or("", |value| value.trim())
    }
}

pub fn has_form(request: &Request) -> bool {
    let kind = request.headers().get(header::CONTENT_TYPE);
    kind.is_some_and(|kind| kind.as_bytes().starts_with(FORM.as_bytes()))
}

pub fn accepts_json(request: &Request) -> bool {
    request
        .headers()
        .get(header::ACCEPT)
        .is_some_and(|kinds| kinds == JSON)
}

pub fn cookie<'a>(request: &'a Request, name: &str) -> Option<&'a str> {
    for line in request.headers().get_all(header::COOKIE) {
        let mut pairs = line
            .to_str()
            .ok()?
            .split(';')
            .filter_map(|pair| pair.trim().split_once('='));
        if let Some((_, value)) = pairs.find(|(own, _)| *own == name) {
            return Some(value);
        }
    }
    None
}

pub fn set_cookie(response: &mut Response, name: &str, value: &str, path: &str) {
    let line =
        format!("{name}={value}; Path={path}; Max-Age={COOKIE_SECONDS}; SameSite=Lax; HttpOnly");
    if let Ok(line) = HeaderValue::from_str(&line) {
        response.headers_mut().append(header::SET_COOKIE, line);
    }
}

pub fn json(status: StatusCode, value: &impl Serialize) -> Response {
    content(
        status,
        JSON,
        serde_json::to_vec(value).expect("answers are plain data"),
    )
}

pub fn empty(status: StatusCode) -> Response {
    let mut response = Response::default();
    *response.status_mut() = status;
    response
}

pub fn content(status: StatusCode, kind: &str, body: impl Into<Bytes>) -> Response {
    let response = empty(status).map(|_| body.into());
    with_header(response, header::CONTENT_TYPE, kind)
}

pub fn download(kind: &str, file_name: &str, body: impl Into<Bytes>) -> Response {
    let disposition = format!("attachment; filename=\"{file_name}\"");
    with_header(
        content(StatusCode::OK, kind, body),
        header::CONTENT_DISPOSITION,
        &disposition,
    )
}

pub fn see_other(address: &str) -> Response {
    with_header(empty(StatusCode::SEE_OTHER), header::LOCATION, address)
}

pub fn method_not_allowed(allowed: &str) -> Response {
    with_header(
        empty(StatusCode::METHOD_NOT_ALLOWED),
        header::ALLOW,
        allowed,
    )
}

fn with_header(mut response: Response, name: HeaderName, value: &str) -> Response {
    // Every value is made of checked parts: the key, a language's tag, numbers and letters.
    if let Ok(value) = HeaderValue::from_str(value) {
        response.headers_mut().insert(name, value);
    }
    response
}
