//! Downloads the pinned documents and types.

use std::path::Path;

use futures::{StreamExt, stream};
use reqwest::{Client, Url};

use crate::{
    error::Error,
    files, reader,
    release::lock::{Lock, Pinned},
};

/// Where `sync` puts the documents, from the project's root.
pub const SYNCED: &str = "specs/documents";
pub const SYNCED_TYPES: &str = "specs/types";
const CONCURRENCY: usize = 8;
const ATTEMPTS: u32 = 3;
const TIMEOUT: std::time::Duration = std::time::Duration::from_secs(120);

/// Fetches each pinned document that is missing or differs from `<source>/<repository>/<commit>/<path>`,
/// and returns how many those were. Only a document with the pinned hash is written.
pub async fn sync(project_root: &Path, source: &Url) -> Result<usize, Error> {
    let lock = Lock::read(project_root)?;
    let documents = fetch_all(&lock.pinned_documents(), &project_root.join(SYNCED), source).await?;
    Ok(documents + fetch_all(&lock.pinned_types(), &project_root.join(SYNCED_TYPES), source).await?)
}

async fn fetch_all(pinned: &Pinned<'_>, folder: &Path, source: &Url) -> Result<usize, Error> {
    let client =
        Client::builder().timeout(TIMEOUT).build().map_err(|cause| Error::Sync(vec![cause.to_string()]))?;
    let unmet = pinned.unmet(folder);
    let fetch = async |(path, hash): (&String, &String)| {
        let mut url = source.clone();
        let parts = pinned.repository.split('/').chain([pinned.commit]).chain(path.split('/'));
        url.path_segments_mut()
            .map_err(|()| format!("{source} cannot have a path"))?
            .pop_if_empty()
            .extend(parts);
        let bytes =
            download(&client, &url).await.map_err(|cause| format!("{:#}", anyhow::Error::from(cause)))?;
        match reader::hash(&bytes) {
            found if found == *hash => {
                files::write(&folder.join(path), &bytes).map_err(|cause| cause.to_string())
            }
            found => Err(format!("{url} has the hash {found}, and the lock has {hash}")),
        }
    };
    let outcomes = stream::iter(unmet.iter().copied()).map(fetch).buffered(CONCURRENCY);
    // Without a network every download fails, and a few tell as much as all.
    let failures: Vec<_> =
        outcomes.filter_map(async |outcome| outcome.err()).take(CONCURRENCY).collect().await;
    if failures.is_empty() { Ok(unmet.len()) } else { Err(Error::Sync(failures)) }
}

async fn download(client: &Client, url: &Url) -> reqwest::Result<Vec<u8>> {
    let mut attempt = 1;
    loop {
        let outcome = async { client.get(url.clone()).send().await?.error_for_status()?.bytes().await }.await;
        let is_passing = |cause: &reqwest::Error| {
            cause.status().is_none_or(|status| status.is_server_error() || status.as_u16() == 429)
        };
        match outcome {
            Err(cause) if attempt < ATTEMPTS && is_passing(&cause) => {
                tokio::time::sleep(std::time::Duration::from_millis(500) * attempt).await
            }
            outcome => return outcome.map(Vec::from),
        }
        attempt += 1;
    }
}
