//! The examples of the core groups, through the typed crate.

use std::collections::BTreeMap;

use azure_native_catalog::KindName;
use azure_native_plan::at_provider;
use azure_native_types::{KindVisitor, Managed, visit_kinds};
use serde_json::{Value, json};

use super::{super::served::manifest, examples_by_kind, judge::same, trip::to_manifest};

type RoundTrip = fn(&Value) -> serde_json::Result<Value>;

#[derive(Default)]
struct RoundTrips(BTreeMap<KindName, RoundTrip>);

impl KindVisitor for RoundTrips {
    fn visit<K: Managed>(&mut self) {
        let name = KindName::from_api_version(&K::api_version(&()), &K::kind(&())).unwrap();
        self.0.insert(name, |object| serde_json::to_value(K::deserialize(object)?));
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_core_groups_examples_round_trip_through_the_typed_crate() {
    let mut round_trips = RoundTrips::default();
    visit_kinds(&mut round_trips);
    let core = azure_native_kinds::all().iter().filter(|entry| entry.is_core());
    let kinds: Vec<_> = core.map(|entry| entry.decode()).collect();
    let examples = examples_by_kind(&kinds);
    let (mut manifests, mut statuses) = (0, 0);
    for (kind, examples) in kinds.iter().filter_map(|kind| Some((kind, examples.get(&kind.name)?))) {
        let assert_kept = |object: &Value, pointer| {
            let back = round_trips.0[&kind.name](object).unwrap_or_else(|error| panic!("{error}: {object}"));
            assert!(
                same(back.pointer(pointer).unwrap(), object.pointer(pointer).unwrap()),
                "{object}\ncame back as\n{back}"
            );
        };
        for (object, _) in
            examples.requests.iter().filter_map(|request| to_manifest(&examples.shape, request).ok())
        {
            ["/apiVersion", "/kind", "/metadata", "/spec/forProvider"]
                .into_iter()
                .for_each(|part| assert_kept(&object, part));
            manifests += 1;
        }
        for (_, body) in &examples.responses {
            let mut object = manifest(kind, "example", json!({"forProvider": {}}));
            object["status"] = json!({"atProvider": at_provider(&examples.shape, &body.into())});
            assert_kept(&object, "/status");
            statuses += 1;
        }
    }
    println!("{manifests} manifests and {statuses} statuses of {} kinds came back unchanged", examples.len());
    assert!(manifests > kinds.len() && statuses > kinds.len(), "too few examples were found");
}
