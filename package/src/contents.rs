//! The two YAML streams that Crossplane and registries read from a package.

use std::{collections::BTreeSet, fs, path::Path};

use anyhow::{Context, Result, ensure};
use azure_native_catalog::{Kind, KindName};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use walkdir::{DirEntry, WalkDir};

use crate::{mebibytes, project_root};

const META: &str = include_str!("../crossplane.yaml");
pub const ACTIVATION_POLICY: &str = include_str!("../activation-policy.yaml");

/// Crossplane stops reading here, with no error of its own.
const MAX_PACKAGE_BYTES: usize = 200 << 20;

/// Crossplane parses the whole package in two controllers at once. With this many and their garbage, it fills the
/// Helm chart's 1 GiB, as docs/installing.md shows.
pub const MAX_SCHEMAS_AT_DEFAULT_LIMITS: usize = 300_000;

/// `crossplane resource validate` drops a last document that no separator follows.
const END: &str = "---\n";

/// `package.yaml`: the meta object, then the CRDs.
pub struct Package {
    pub stream: String,
    /// One for each field, item and map value of the kinds.
    pub schemas: usize,
}

pub fn package(kinds: &[Kind]) -> Result<Package> {
    let (mut stream, mut schemas) = (META.to_owned(), 0);
    for crd in azure_native_config::crds() {
        append(&mut stream, &crd)?;
    }
    for crd in kinds.iter().map(azure_native_crd::crd) {
        schemas += schemas_of(&crd);
        append(&mut stream, &crd)?;
    }
    stream.push_str(END);
    check_size(stream.len())?;
    Ok(Package { stream, schemas })
}

fn schemas_of(crd: &Value) -> usize {
    fn count(schema: &Value) -> usize {
        let fields = schema["properties"].as_object().into_iter().flat_map(|fields| fields.values());
        let below = fields.chain([&schema["items"], &schema["additionalProperties"]]);
        1 + below.filter(|below| below.is_object()).map(count).sum::<usize>()
    }
    count(&crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"])
}

/// As one line of JSON, which is half as long as indented YAML and which Crossplane parses a fifth faster.
fn append(stream: &mut String, object: &impl Serialize) -> Result<()> {
    // JSON takes these as they are, and YAML refuses them or breaks the line at them.
    let is_unsafe =
        |c| matches!(c, '\u{7f}'..='\u{9f}' | '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}');
    let (json, mut copied) = (serde_json::to_string(object)?, 0);
    stream.push_str("---\n");
    for (at, found) in json.match_indices(is_unsafe) {
        stream.push_str(&json[copied..at]);
        stream.extend(found.encode_utf16().map(|unit| format!("\\u{unit:04x}")));
        copied = at + found.len();
    }
    stream.extend([&json[copied..], "\n"]);
    Ok(())
}

fn check_size(bytes: usize) -> Result<()> {
    ensure!(
        bytes <= MAX_PACKAGE_BYTES,
        "package.yaml would have {:.1} MiB, and Crossplane reads only {} MiB: choose fewer kinds, or --no-descriptions",
        mebibytes(bytes),
        mebibytes(MAX_PACKAGE_BYTES),
    );
    Ok(())
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Header {
    api_version: String,
    kind: String,
}

/// The activation policy, and each file of `examples/` whose kinds are all in the package.
pub fn examples(kinds: &[Kind]) -> Result<String> {
    let packaged: BTreeSet<_> = kinds.iter().map(|kind| &kind.name).collect();
    let mut stream = ACTIVATION_POLICY.to_owned();
    let entries = WalkDir::new(project_root().join("examples")).sort_by_file_name().into_iter();
    // Those are about running the provider, and are not its resources.
    let is_example =
        |entry: &DirEntry| !["standalone", "operating"].iter().any(|it| entry.file_name() == *it);
    for entry in entries.filter_entry(is_example) {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "yaml")
            && let Some(text) =
                example(&path, &packaged).with_context(|| format!("cannot read {}", path.display()))?
        {
            stream.extend(["---\n", text.trim_start_matches('\u{feff}').trim_end(), "\n"]);
        }
    }
    Ok(stream + END)
}

fn example(path: &Path, packaged: &BTreeSet<&KindName>) -> Result<Option<String>> {
    let text = fs::read_to_string(path)?;
    let headers: Vec<Header> = serde_saphyr::from_multiple(&text)?;
    let mut managed =
        headers.iter().filter_map(|header| KindName::from_api_version(&header.api_version, &header.kind));
    Ok(managed.all(|kind| packaged.contains(&kind)).then_some(text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_package_that_crossplane_would_cut_short_is_refused() {
        check_size(200 << 20).unwrap();
        assert!(check_size((200 << 20) + 1).unwrap_err().to_string().contains("reads only 200 MiB"));
    }

    #[test]
    fn the_package_asks_for_a_crossplane_that_activates_its_configs_and_ends_in_a_separator() {
        let stream = package(&[Kind::generic()]).unwrap().stream;
        let documents: Vec<Value> = serde_saphyr::from_multiple(&stream).unwrap();
        assert_eq!(documents[0]["spec"]["crossplane"]["version"], ">=v2.0.2-0");
        assert!(stream.ends_with("\n---\n") && examples(&[]).unwrap().ends_with("\n---\n"));
    }

    #[test]
    fn a_description_reads_as_yaml_whatever_it_holds() {
        let object = serde_json::json!({"description": "a\n---\n\"b\": #\t\0\u{7f}\u{85}\u{92} \u{2028}\u{feff}\u{ffff}é🙂"});
        let mut stream = String::new();
        append(&mut stream, &object).unwrap();
        assert_eq!(serde_saphyr::from_str::<Value>(&stream).unwrap(), object);
        assert_eq!(stream.replace(|c: char| c.is_ascii_graphic() || c == ' ', ""), "\né🙂\n");
    }

    #[test]
    fn the_default_package_stays_within_the_helm_charts_limits() {
        let packaged = azure_native_kinds::all().iter().filter(|entry| entry.is_in_default_package());
        let schemas: usize = packaged.map(|entry| schemas_of(&azure_native_crd::crd(&entry.decode()))).sum();
        assert!((100_000..=MAX_SCHEMAS_AT_DEFAULT_LIMITS).contains(&schemas), "{schemas}");
    }

    #[test]
    fn the_activation_policy_names_kinds_of_the_default_package() {
        let policy: serde_json::Value = serde_saphyr::from_str(ACTIVATION_POLICY).unwrap();
        let patterns: Vec<String> = serde_json::from_value(policy["spec"]["activate"].clone()).unwrap();
        assert!(
            azure_native_kinds::matching(&patterns)
                .unwrap()
                .iter()
                .all(|entry| entry.is_in_default_package())
        );
    }
}
