//! The types' `schemars` schemas against the CRDs, which are emitted apart from them.

use std::{collections::BTreeSet, fmt::Write};

use azure_native_catalog::KindName;
use azure_native_crd::{crd, structural_schema};
use azure_native_types::{KindVisitor, Managed, visit_kinds};
use serde_json::Value;

const COMPARED: [&str; 5] = ["type", "enum", "required", "default", "x-kubernetes-preserve-unknown-fields"];

/// A line for each value that the schema allows.
fn outline(schema: &Value, path: &str, lines: &mut BTreeSet<String>) {
    let mut line = path.to_owned();
    for keyword in COMPARED.into_iter().filter(|keyword| schema.get(keyword).is_some()) {
        write!(line, " {keyword}={}", schema[keyword]).unwrap();
    }
    lines.insert(line);
    let fields =
        schema["properties"].as_object().into_iter().flatten().map(|(name, field)| (name.as_str(), field));
    let inner = ["items", "additionalProperties"].into_iter().filter_map(|key| Some(("*", schema.get(key)?)));
    fields.chain(inner).for_each(|(name, schema)| outline(schema, &format!("{path}.{name}"), lines));
}

fn spec_and_status(root: &Value) -> BTreeSet<String> {
    let mut lines = BTreeSet::new();
    ["spec", "status"].into_iter().for_each(|name| outline(&root["properties"][name], name, &mut lines));
    lines
}

#[derive(Default)]
struct Agreed(BTreeSet<KindName>);

impl KindVisitor for Agreed {
    fn visit<K: Managed>(&mut self) {
        let name = KindName::from_api_version(&K::api_version(&()), &K::kind(&())).unwrap();
        self.compare(name, &K::plural(&()), &structural_schema::<K>());
    }
}

impl Agreed {
    fn compare(&mut self, name: KindName, plural: &str, typed: &Value) {
        let crd = crd(&azure_native_kinds::entry(&name).unwrap().decode());
        assert_eq!(crd["spec"]["names"]["plural"], plural);
        let served = spec_and_status(&crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"]);
        let typed = spec_and_status(typed);
        assert!(typed == served, "{name}: {:#?}", typed.symmetric_difference(&served).collect::<Vec<_>>());
        self.0.insert(name);
    }
}

#[test]
fn every_kind_has_the_schema_of_its_crd() {
    let mut agreed = Agreed::default();
    visit_kinds(&mut agreed);
    let groups: BTreeSet<_> = agreed.0.iter().map(|name| name.group.as_str()).collect();
    assert!(groups.contains("containerservice"));
    let in_catalog = azure_native_kinds::all().iter().filter(|entry| groups.contains(entry.group));
    assert_eq!(agreed.0.len(), in_catalog.count());
}
