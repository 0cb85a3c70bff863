//! Installs statically linked programs from conda packages.

use std::{
    fs::{self, File},
    io::{Cursor, Read},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use rattler_conda_types::{Channel, ChannelConfig, Subdir};
use reqwest::Url;
use sha2::{Digest, Sha256};
use tokio::task::spawn_blocking;

const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy)]
pub struct Package {
    pub file: &'static str,
    pub sha256: &'static str,
    /// What to keep of its `bin` folder.
    pub programs: &'static [&'static str],
}

pub fn channel() -> Url {
    let config = ChannelConfig::default_with_root_dir(PathBuf::new());
    Channel::from_name("conda-forge", &config).platform_url(Subdir::Linux64)
}

impl Package {
    /// Returns the folder that holds the programs. It appears whole or not at all.
    pub async fn install(self, channel: Url, cache: &Path) -> Result<PathBuf> {
        let name = self.file.trim_end_matches(".conda").trim_end_matches(".tar.bz2");
        let folder = cache.join(name);
        if folder.is_dir() {
            return Ok(folder);
        }
        fs::create_dir_all(cache).with_context(|| format!("cannot create {}", cache.display()))?;
        let lock = File::create(cache.join(format!("{name}.lock")))?;
        let _lock = spawn_blocking(move || lock.lock().map(|()| lock)).await??;
        if !folder.is_dir() {
            let archive = self.download(channel.join(self.file)?).await?;
            let partial = cache.join(format!("{name}.partial"));
            let partial = spawn_blocking(move || self.unpack(&archive, &partial).map(|()| partial)).await??;
            fs::rename(partial, &folder)?;
        }
        Ok(folder)
    }

    async fn download(self, url: Url) -> Result<Vec<u8>> {
        eprintln!("Installing {} from conda-forge (first run only)", self.programs.join(" and "));
        let client = reqwest::Client::builder().connect_timeout(PATIENCE).read_timeout(PATIENCE).build()?;
        let mut response = client.get(url).send().await?.error_for_status()?;
        let progress = ProgressBar::new(response.content_length().unwrap_or_default())
            .with_style(ProgressStyle::with_template("  {bar:40} {bytes}/{total_bytes}")?);
        let mut archive = Vec::new();
        while let Some(chunk) = response.chunk().await? {
            progress.inc(chunk.len() as u64);
            archive.extend_from_slice(&chunk);
        }
        progress.finish_and_clear();
        Ok(archive)
    }

    fn unpack(self, archive: &[u8], folder: &Path) -> Result<()> {
        let sha256 = hex::encode(Sha256::digest(archive));
        ensure!(sha256 == self.sha256, "{} has the SHA-256 {sha256}, not {}", self.file, self.sha256);
        fs::create_dir_all(folder)?;
        match self.file.strip_suffix(".conda") {
            Some(name) => {
                let mut zip = zip::ZipArchive::new(Cursor::new(archive))?;
                self.extract(zstd::Decoder::new(zip.by_name(&format!("pkg-{name}.tar.zst"))?)?, folder)
            }
            None => self.extract(bzip2::read::BzDecoder::new(archive), folder),
        }
    }

    fn extract(self, tar: impl Read, folder: &Path) -> Result<()> {
        let mut wanted = self.programs.to_vec();
        let mut archive = tar::Archive::new(tar);
        let mut entries = archive.entries()?;
        while let Some(next) = wanted.first() {
            let mut entry = entries.next().with_context(|| format!("{} has no {next}", self.file))??;
            let path = entry.path()?.into_owned();
            if let Some(at) = wanted.iter().position(|name| path == Path::new("bin").join(name)) {
                entry.unpack(folder.join(wanted.remove(at)))?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    };

    use super::*;

    /// A channel on loopback with one package, and the number of downloads from it.
    async fn serve() -> (Url, Package, Arc<AtomicUsize>) {
        let mut tar = tar::Builder::new(bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast()));
        let mut header = tar::Header::new_gnu();
        header.set_size(4);
        header.set_mode(0o755);
        tar.append_data(&mut header, "bin/tool", &b"text"[..]).unwrap();
        let archive = tar.into_inner().unwrap().finish().unwrap();
        let sha256 = hex::encode(Sha256::digest(&archive)).leak();

        let downloads = Arc::new(AtomicUsize::new(0));
        let counter = downloads.clone();
        let app = axum::Router::new().fallback(async move || {
            counter.fetch_add(1, Ordering::Relaxed);
            archive
        });
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}/", listener.local_addr().unwrap()).parse().unwrap();
        tokio::spawn(axum::serve(listener, app).into_future());
        (url, Package { file: "tool-1.tar.bz2", sha256, programs: &["tool"] }, downloads)
    }

    #[tokio::test]
    async fn concurrent_installs_download_once() {
        let (channel, package, downloads) = serve().await;
        let cache = tempfile::tempdir().unwrap();
        let installs = (0..4).map(|_| package.install(channel.clone(), cache.path()));
        for folder in futures::future::try_join_all(installs).await.unwrap() {
            assert_eq!(fs::read(folder.join("tool")).unwrap(), b"text");
        }
        assert_eq!(downloads.load(Ordering::Relaxed), 1);
    }

    #[tokio::test]
    async fn a_package_with_another_hash_is_not_installed() {
        let (channel, package, _) = serve().await;
        let cache = tempfile::tempdir().unwrap();
        let error = Package { sha256: "00", ..package }.install(channel, cache.path()).await.unwrap_err();
        assert!(error.to_string().contains("SHA-256"), "{error}");
        assert!(!cache.path().join("tool-1").exists());
    }
}
