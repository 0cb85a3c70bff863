//! `cargo uptest`.

mod examples;
mod own_cluster;
mod stages;
mod sweep;

/// A managed resource's manifest, with uptest's annotations.
fn manifest(kind: &str, name: &str, annotations: &[(&str, &str)], spec: serde_json::Value) -> String {
    let (group, kind) = kind.split_once('/').unwrap();
    let annotations: serde_json::Map<_, _> = annotations
        .iter()
        .map(|(key, value)| (format!("uptest.upbound.io/{key}"), (*value).into()))
        .collect();
    let object = serde_json::json!({
        "apiVersion": azure_native_catalog::KindName::new(group, kind).group_version(),
        "kind": kind,
        "metadata": {"name": name, "namespace": "${data.namespace}", "annotations": annotations},
        "spec": spec,
    });
    format!("---\n{object}\n")
}
