//! Serves dist/ as a plain static host would: under a sub-path, with no special headers.

use std::fs::File;
use std::path::{Component, Path};
use std::thread::{self, JoinHandle};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Request, Response, Server};

use crate::build;
use crate::shell::root;

const SUB_PATH: &str = "/sentiloom/";

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    site: Site,
    /// 0 picks a free port
    #[arg(long, default_value_t = 8080)]
    port: u16,
}

#[derive(Default, clap::Args)]
pub struct Site {
    #[command(flatten)]
    pub build: build::Options,
    /// Use what is in dist/ without building
    #[arg(long, conflicts_with = "dev")]
    no_build: bool,
}

impl Site {
    /// Returns the site's address, and the thread that serves it until the program ends.
    pub fn serve(&self, port: u16) -> Result<(String, JoinHandle<()>)> {
        if !self.no_build {
            build::run(&self.build)?;
        }
        let server = Server::http(("127.0.0.1", port)).map_err(|error| {
            anyhow!("cannot listen on port {port} ({error}): try another --port")
        })?;
        let url = format!("http://{}{SUB_PATH}", server.server_addr());
        let serving = thread::spawn(move || {
            for request in server.incoming_requests() {
                // A browser may hang up at any time.
                thread::spawn(|| respond(request).ok());
            }
        });
        Ok((url, serving))
    }
}

pub fn run(options: &Options) -> Result<()> {
    let (url, serving) = options.site.serve(options.port)?;
    println!("Sentiloom is at {url} (Ctrl-C stops it)");
    serving.join().map_err(|_| anyhow!("the server stopped"))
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
        Some("txt") => "text/plain",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    };
    let response = Response::from_file(File::open(path)?);
    request.respond(response.with_header(header("Content-Type", content_type)))
}
