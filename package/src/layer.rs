//! Archives whose bytes depend on nothing but their files' names and contents.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use oci_spec::image::{Descriptor, Digest, MediaType};
use sha2::{Digest as _, Sha256};
use tar::{EntryType, Header};

#[derive(Default)]
pub struct Files(BTreeMap<PathBuf, (u32, Vec<u8>)>);

#[derive(Clone)]
pub struct Blob {
    pub digest: Digest,
    pub data: Vec<u8>,
}

#[derive(Clone)]
pub struct Layer {
    pub blob: Blob,
    /// The digest before compression.
    pub diff_id: Digest,
    /// The value of `io.crossplane.xpkg`.
    pub annotation: Option<&'static str>,
}

impl Files {
    pub fn with(self, path: impl AsRef<Path>, data: impl Into<Vec<u8>>) -> Self {
        self.with_mode(path.as_ref(), 0o644, data.into())
    }

    pub fn with_executable(self, path: impl AsRef<Path>, data: Vec<u8>) -> Self {
        self.with_mode(path.as_ref(), 0o755, data)
    }

    fn with_mode(mut self, path: &Path, mode: u32, data: Vec<u8>) -> Self {
        self.0.insert(path.strip_prefix("/").unwrap_or(path).to_owned(), (mode, data));
        self
    }

    /// Sorted, owned by root, and dated 1970.
    pub fn archive<W: Write>(&self, output: W) -> io::Result<W> {
        let parents = self.0.keys().flat_map(|path| path.ancestors().skip(1));
        let folders: BTreeSet<_> = parents.filter(|folder| !folder.as_os_str().is_empty()).collect();
        let folders = folders.into_iter().map(|path| (path, EntryType::Directory, 0o755, &[][..]));
        let files = self.0.iter().map(|(path, (mode, data))| (&**path, EntryType::Regular, *mode, &data[..]));
        let mut archive = tar::Builder::new(output);
        for (path, entry_type, mode, data) in folders.chain(files) {
            let mut header = Header::new_ustar();
            header.set_entry_type(entry_type);
            header.set_mode(mode);
            header.set_size(data.len() as u64);
            header.set_uid(0);
            header.set_gid(0);
            header.set_mtime(0);
            archive.append_data(&mut header, path, data)?;
        }
        archive.into_inner()
    }
}

impl Blob {
    pub fn new(data: Vec<u8>) -> Self {
        Self { digest: digest(&data), data }
    }

    /// Through a `Value`, which sorts the keys of hash maps.
    pub fn json(object: &impl serde::Serialize) -> Result<Self> {
        let mut value = serde_json::to_value(object)?;
        value.sort_all_objects();
        Ok(Self::new(value.to_string().into_bytes()))
    }

    pub fn descriptor(&self, media_type: MediaType) -> Descriptor {
        Descriptor::new(media_type, self.data.len() as u64, self.digest.clone())
    }
}

impl Layer {
    pub fn new(files: &Files, annotation: Option<&'static str>, level: Compression) -> Result<Self> {
        let archive = files.archive(Vec::new())?;
        let mut encoder = GzEncoder::new(Vec::new(), level);
        encoder.write_all(&archive)?;
        Ok(Self { blob: Blob::new(encoder.finish()?), diff_id: digest(&archive), annotation })
    }
}

fn digest(data: &[u8]) -> Digest {
    format!("sha256:{}", hex::encode(Sha256::digest(data))).parse().expect("this is a digest's form")
}
