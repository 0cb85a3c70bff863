//! An API server serves only the first of two CRDs that share a name in a group.

use std::collections::{BTreeSet, HashMap};

#[test]
fn no_two_crds_of_a_group_share_a_name() {
    let mut owners = HashMap::new();
    for entry in azure_native_kinds::all() {
        let list_kind = azure_native_crd::list_kind(entry.kind);
        let singular = entry.kind.to_lowercase();
        for name in BTreeSet::from([entry.kind, &list_kind, &singular, entry.plural]) {
            assert_eq!(owners.insert((entry.group, name.to_owned()), entry.kind), None, "{name}");
        }
    }
}
