//! Finds and reads the manifests.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use azure_native_world::manifest::{self, Data};
use encoding_rs_io::DecodeReaderBytes;
use kube::{ResourceExt, api::DynamicObject};
use walkdir::WalkDir;

/// A folder that holds a file of this name is left out when a folder above it is searched.
const IGNORE_MARKER: &str = ".uptestignore";
const RANDOM_NAME: &str = "${Rand.RFC1123Subdomain}";
const MAX_BYTES: u64 = 16 << 20;

/// One file's text, with its `${Rand.…}` values chosen.
#[derive(Clone, Debug)]
pub struct Source {
    pub path: PathBuf,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Manifest {
    pub object: DynamicObject,
    /// Hooks are relative to it.
    pub file: PathBuf,
}

fn read_text(path: &Path) -> Result<String> {
    let read = || {
        let file = File::open(path)?;
        ensure!(file.metadata()?.len() <= MAX_BYTES, "it is larger than {} MiB", MAX_BYTES >> 20);
        let mut text = String::new();
        DecodeReaderBytes::new(file).read_to_string(&mut text)?;
        Ok(text)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// A flat YAML map of the values for `${data.KEY}`.
pub fn read_data(path: &Path) -> Result<Data> {
    serde_saphyr::from_str(&read_text(path)?).map_err(|error| anyhow!("{}: {error}", path.display()))
}

/// The files that are named, and the YAML files in the folders that are.
pub fn read_sources(paths: &[PathBuf]) -> Result<Vec<Source>> {
    let mut sources: Vec<Source> = Vec::new();
    for path in paths {
        let is_searched =
            |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.path().join(IGNORE_MARKER).exists();
        for entry in
            WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_searched)
        {
            let entry = entry.map_err(|error| anyhow!("{error}"))?;
            let is_yaml = entry.path().extension().is_some_and(|ending| ending == "yaml" || ending == "yml");
            let is_new = sources.iter().all(|source| source.path != entry.path());
            if !entry.file_type().is_dir() && (is_yaml || entry.depth() == 0) && is_new {
                let text = randomise(&read_text(entry.path())?);
                sources.push(Source { path: entry.into_path(), text });
            }
        }
    }
    Ok(sources)
}

fn randomise(text: &str) -> String {
    let random = || std::iter::repeat_with(|| fastrand::digit(36)).take(8).collect::<String>();
    let mut parts = text.split(RANDOM_NAME);
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| format!("{text}op-{}{part}", random()))
}

impl Manifest {
    /// Every object, once. Files may repeat an object, such as their resource group, if they agree on it.
    pub fn parse_all(sources: &[Source], data: &Data) -> Result<Vec<Self>> {
        let mut manifests: Vec<Self> = Vec::new();
        for Source { path, text } in sources {
            let objects = manifest::parse(&manifest::inject(text, data));
            for object in objects.with_context(|| format!("cannot read {}", path.display()))? {
                match manifests.iter().find(|earlier| is_same_object(&earlier.object, &object)) {
                    Some(earlier) => ensure!(
                        earlier.object.data == object.data,
                        "{} and {} declare `{}` differently; rename one, or run them apart",
                        earlier.file.display(),
                        path.display(),
                        object.name_any(),
                    ),
                    None => manifests.push(Self { object, file: path.clone() }),
                }
            }
        }
        Ok(manifests)
    }
}

fn is_same_object(one: &DynamicObject, other: &DynamicObject) -> bool {
    one.types == other.types
        && one.metadata.name == other.metadata.name
        && one.metadata.namespace == other.metadata.namespace
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const SECRET: &str = "apiVersion: v1\nkind: Secret\nmetadata: {name: s}\nstringData: {key: é}\n";

    fn load(files: &[(&str, &[u8])], data: &Data) -> Result<Vec<Manifest>> {
        let folder = tempfile::tempdir().unwrap();
        for (name, bytes) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        Manifest::parse_all(&read_sources(&[folder.path().to_owned()])?, data)
    }

    #[test]
    fn a_file_reads_the_same_however_it_was_saved() {
        let windows = format!("\u{feff}{}", SECRET.replace('\n', "\r\n"));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let files = [("a.yaml", SECRET.as_bytes()), ("b.yml", windows.as_bytes()), ("c.yaml", &utf16)];
        let manifests = load(&files, &Data::new()).unwrap();
        assert_eq!(manifests.len(), 1);
        assert_eq!(manifests[0].object.data["stringData"]["key"], "é");
    }

    #[test]
    fn files_that_disagree_on_an_object_are_named() {
        let other = SECRET.replace('é', "x");
        let error = load(&[("a.yaml", SECRET.as_bytes()), ("b.yaml", other.as_bytes())], &Data::new());
        let error = error.unwrap_err().to_string();
        assert!(error.contains("a.yaml and ") && error.contains("b.yaml declare `s` differently"), "{error}");
    }

    #[test]
    fn marked_folders_and_other_files_are_left_out() {
        let files = [("sub/.uptestignore", &b""[..]), ("sub/a.yaml", b"{"), ("README.md", b"{")];
        assert!(load(&files, &Data::new()).unwrap().is_empty());
    }

    #[test]
    fn data_and_random_values_are_injected_as_upstream_does() {
        let values =
            format!("{{a: '{RANDOM_NAME}', b: '{RANDOM_NAME}', c: '${{data.c}}', d: '${{data.d}}'}}");
        let text = SECRET.replace("{key: é}", &values);
        let manifests = load(&[("a.yaml", text.as_bytes())], &[("c".into(), "given".into())].into()).unwrap();
        let value = |key: &str| manifests[0].object.data["stringData"][key].as_str().unwrap();
        assert!(value("a").starts_with("op-") && value("a").len() == 11, "{}", value("a"));
        assert_ne!(value("a"), value("b"));
        assert_eq!([value("c"), value("d")], ["given", "${data.d}"]);
    }
}
