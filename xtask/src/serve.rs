//! Serves dist/ as a plain static host would: under a sub-path, with no special headers.

use std::fs::File;
use std::path::{Component, Path};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Request, Response, Server};

use crate::build;
use crate::shell::root;

const SUB_PATH: &str = "/sentiloom/";

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    build: build::Options,
    /// Serve what is in dist/ without building
    #[arg(long, conflicts_with = "dev")]
    no_build: bool,
    /// 0 picks a free port
    #[arg(long, default_value_t = 8080)]
    port: u16,
}

pub fn run(options: &Options) -> Result<()> {
    if !options.no_build {
        build::run(&options.build)?;
    }
    let port = options.port;
    let server = Server::http(("127.0.0.1", port))
        .map_err(|error| anyhow!("cannot listen on port {port} ({error}): try another --port"))?;
    println!("Sentiloom is at http://{}{SUB_PATH}", server.server_addr());
    for request in server.incoming_requests() {
        // A browser may hang up at any time.
        std::thread::spawn(|| respond(request).ok());
    }
    Ok(())
}

fn respond(request: Request) -> std::io::Result<()> {
    let header = |name: &str, value: &str| Header::from_bytes(name, value).expect("it is ASCII");
    let url = request.url().split('?').next().unwrap_or_default();
    let Some(name) = url.strip_prefix(SUB_PATH) else {
        return request.respond(Response::empty(302).with_header(header("Location", SUB_PATH)));
    };
    let name = Path::new(if name.is_empty() { "index.html" } else { name });
    let path = root().join("dist").join(name);
    if !name.components().all(|part| matches!(part, Component::Normal(_))) || !path.is_file() {
        return request.respond(Response::empty(404));
    }
    let content_type = match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("json" | "webmanifest") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    };
    let response = Response::from_file(File::open(path)?);
    request.respond(response.with_header(header("Content-Type", content_type)))
}
