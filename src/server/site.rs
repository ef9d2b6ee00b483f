//! The web version's files.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use axum::extract::Request;
use axum::http::header::{CACHE_CONTROL, VARY, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{Html, IntoResponse, Response};
use tokio::fs;
use tower_http::services::ServeFile;

const INDEX: &str = "index.html";
/// Tells the page that its own host is a server, and where.
const SERVER_TAG: &str = r#"<meta name="mancala-server" content="play">"#;
const NO_SITE: &str = "This Mancala server has no web version, and takes only the desktop game.\n\
    Open the game, and give it this page's address.\n";

/// Refuses a folder that is no site, or that would give the database away.
pub(super) fn check(site: &Path, data: &Path) -> io::Result<()> {
    if !site.is_dir() {
        return Err(io::Error::new(io::ErrorKind::NotFound, "there is no such folder"));
    }
    if data.canonicalize()?.starts_with(site.canonicalize()?) {
        return Err(io::Error::other("the data folder is inside it"));
    }
    Ok(())
}

pub(super) async fn serve(site: Option<Arc<Path>>, request: Request) -> Response {
    let path = request.uri().path().trim_start_matches('/');
    let name = if path.is_empty() { INDEX } else { path }.to_owned();
    let found = match site {
        Some(site) => send(&site, &name, request).await,
        None => (name == INDEX).then(|| NO_SITE.into_response()),
    };
    let mut response = found.unwrap_or((StatusCode::NOT_FOUND, "Not found\n").into_response());
    // A release's folder is named after its content.
    let is_fixed = name.starts_with("release-") && response.status().as_u16() < 400;
    let cache = if is_fixed { "public, max-age=31536000, immutable" } else { "no-cache" };
    for (name, value) in
        [(CACHE_CONTROL, cache), (VARY, "Accept-Encoding"), (X_CONTENT_TYPE_OPTIONS, "nosniff")]
    {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn send(site: &Path, name: &str, request: Request) -> Option<Response> {
    let path = file_within(site, name).await?;
    if name == INDEX {
        let page = fs::read_to_string(path).await.ok()?;
        let page = page.replacen("</head>", &format!("{SERVER_TAG}</head>"), 1);
        return Some(Html(page).into_response());
    }
    let mut file = ServeFile::new(path);
    if file_within(site, &format!("{name}.br")).await.is_some() {
        file = file.precompressed_br();
    }
    if file_within(site, &format!("{name}.gz")).await.is_some() {
        file = file.precompressed_gzip();
    }
    file.try_call(request).await.ok().map(IntoResponse::into_response)
}

/// The path of a file that is not hidden, and is in the site even once links are followed.
async fn file_within(site: &Path, name: &str) -> Option<PathBuf> {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    let mut path = site.to_owned();
    for part in name.split('/') {
        (!part.starts_with('.') && part.chars().all(is_plain)).then(|| path.push(part))?;
    }
    let (site, target) = (fs::canonicalize(site).await.ok()?, fs::canonicalize(&path).await.ok()?);
    (target.starts_with(site) && fs::metadata(target).await.ok()?.is_file()).then_some(path)
}
