//! Tested on small kinds of our own, so that each form is there whatever the specs say, and on the catalog.

mod adoption;
mod generic;
mod growth;
mod identity;
mod references;

use std::collections::BTreeMap;

use azure_native_catalog::{Kind, KindName, text};
use azure_native_contract::{ManagedSpec, ResolvedRef};
use azure_native_json::{Value, json};
use azure_native_manifest::{Selection, Subject, Target, Targets};

const WIDGET: &str = r#"Widget {"name":"toys/Widget","plural":"widgets","armType":"Toys/widgets","apiVersion":"1","template":"/subscriptions/{{ .parameters.subscriptionId }}/resourceGroups/{{ .parameters.resourceGroupName }}/providers/Toys/widgets/{{ .external_name }}","place":[{"role":"subscription","field":{"name":"subscriptionId"}},{"role":"resourceGroup","field":{"name":"resourceGroupName","reference":{"kinds":["toys/Group"]}}}]}
 anyId {"reference":{}}
 boxId {"reference":{"kinds":["toys/Box","toys/Crate"]}}
 boxIds {"type":{"list":{"items":"string"}},"reference":{"kinds":["toys/Box"]}}
 byId {"type":{"map":"any"},"reference":{"kinds":["toys/Box"]}}
 owner {"reference":{"kinds":["toys/Box"],"fieldPath":"owner.id"}}
 parts {"type":{"list":{"items":{"object":{}}}}}
  box {"type":{"object":{}}}
   id {"reference":{"kinds":["toys/Box"]}}
  name {}
  password {"secret":true}
 peerId {"reference":{"kinds":["toys/Widget"]}}
 policies {"type":{"map":{"object":{}}}}
  boxId {"reference":{"kinds":["toys/Box"]}}
  tenantId {"required":true}
 settings {"type":{"map":"string"},"secret":true}
 tenantId {"required":true}
"#;

fn widget() -> Kind {
    text::read(WIDGET).unwrap()
}

fn spec(for_provider: Value) -> ManagedSpec {
    azure_native_json::from_value(json!({"forProvider": for_provider})).unwrap()
}

fn subject<'a>(kind: &'a Kind, spec: &'a ManagedSpec, resolved_refs: &'a [ResolvedRef]) -> Subject<'a> {
    Subject {
        kind,
        namespace: "ns",
        name: "me",
        controller_uid: None,
        external_name: None,
        spec,
        resolved_refs,
        pinned: false,
    }
}

/// Objects as (`Kind/namespace/name`, the label `tier`, the object).
#[derive(Default)]
struct Cluster(Vec<(String, String, Target)>);

impl Cluster {
    fn with(mut self, label: &str, tier: &str, at_provider: Value) -> Self {
        let name = label.rsplit('/').next().unwrap().to_owned();
        let at_provider = Some(at_provider).filter(|value| !value.is_null()).map(Into::into);
        self.0.push((
            label.into(),
            tier.into(),
            Target { controller_uid: Some(format!("uid-{name}")), name, at_provider },
        ));
        self
    }

    /// Boxes in the tier `web`, each with the ID `/<name>`.
    fn of_boxes(names: &[&str]) -> Self {
        let add = |cluster: Self, name| {
            cluster.with(&format!("Box/ns/{name}"), "web", json!({"id": format!("/{name}")}))
        };
        names.iter().fold(Self::default(), add)
    }
}

impl Targets for Cluster {
    fn get(&self, kind: &KindName, namespace: &str, name: &str) -> Option<Target> {
        self.select(kind, namespace, Selection { labels: &BTreeMap::new(), controller_uid: None })
            .into_iter()
            .find(|target| target.name == name)
    }

    fn select(&self, kind: &KindName, namespace: &str, wanted: Selection) -> Vec<Target> {
        let prefix = format!("{}/{namespace}/", kind.kind);
        (self.0.iter())
            .filter(|(label, tier, target)| {
                label.starts_with(&prefix)
                    && wanted.labels.values().all(|wanted| wanted == tier)
                    && wanted.controller_uid.is_none_or(|uid| target.controller_uid.as_deref() == Some(uid))
            })
            .map(|(.., target)| target.clone())
            .collect()
    }
}
