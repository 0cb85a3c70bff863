//! An output that replaces one of the kind's keys, over several polls.

use std::collections::BTreeMap;

use azure_native_contract::{Fields, ManagedSpec};
use azure_native_json::{Value, json};
use azure_native_plan::{Choice, Concealed, Memory};
use azure_native_wiring::{Declared, Details, Exporter, Exports};

/// A storage account's keys. `key` is the first in the answer to `listKeys`, if that was called.
fn export(outputs: &Value, key: Option<&str>, location: &str, published: Option<&Details>) -> Exports {
    let spec: ManagedSpec =
        azure_native_json::from_value(json!({"forProvider": {}, "outputs": outputs})).unwrap();
    let kind = crate::kind("storage/StorageAccount");
    let (shapes, memory) = (azure_native_kinds::find_at, &Memory::default());
    let shape =
        Choice { shapes, kind, typed: Some(kind), spec: &spec, memory, refused: &[] }.shape().unwrap();
    let body = json!({"name": "files", "location": location, "properties": {"primaryEndpoints": {"blob": "https://files/"}}});
    let answer = |key| {
        (
            "listKeys",
            json!({"keys": [{"keyName": "key1", "value": key}, {"keyName": "key2", "value": "other"}]}),
        )
    };
    let (none, concealed) = (&Fields::new(), Concealed::default());
    let declared = Declared { for_provider: none, init_provider: none, secrets: None, is_applied: &|_| true };
    let answers = BTreeMap::from_iter(key.map(answer));
    Exporter::new(&shape, &body, &concealed, &spec.outputs).export(&declared, &answers, published)
}

fn text<'e>(exports: &'e Exports, key: &str) -> &'e str {
    str::from_utf8(&exports.secret[key]).unwrap()
}

#[test]
fn a_poll_that_calls_no_action_makes_nothing_of_a_replaced_key() {
    let outputs = json!([
        {"key": "before", "template": "{{ get .keys \"password\" }}"},
        {"key": "region", "template": "{{ .atProvider.location }}"},
        {"key": "password", "template": "{{ .keys.password | urlquery }}"},
        {"key": "connectionString", "template": "{{ .keys.connectionString }};More=1"},
        {"key": "after", "template": "{{ .keys.password }}"},
    ]);
    let first = export(&outputs, Some("a+b"), "here", None);
    assert_eq!(["before", "password", "after"].map(|key| text(&first, key)), ["a+b", "a%2Bb", "a%2Bb"]);
    assert!(text(&first, "connectionString").contains("AccountKey=a+b;"));

    let second = export(&outputs, None, "here", Some(&first.secret));
    assert_eq!((&second.secret, &second.public, second.problems), (&first.secret, &first.public, Vec::new()));
    assert_eq!(export(&outputs, None, "there", Some(&first.secret)).public["region"], "there");
    assert_eq!(text(&export(&outputs, Some("c+d"), "here", Some(&first.secret)), "password"), "c%2Bd");
}

#[test]
fn a_bad_output_does_not_give_way_to_the_key_that_it_replaces() {
    let outputs = json!([{"key": "password", "template": "{{ .keys.password }}{{ .keys.typo }}"}]);
    for key in [Some("own"), None] {
        let exports = export(&outputs, key, "here", None);
        assert!(!exports.secret.contains_key("password"));
        assert!(exports.problems[0].1.contains("`.typo`"), "{:?}", exports.problems);
    }
}
