//! Generated passwords: which a manifest asks for, and what one is made of.

use azure_native_catalog::Kind;
use azure_native_contract::{Fields, ManagedSpec, SecretKeyRef};
use azure_native_json::Value;
use azure_native_manifest::visit_objects;

/// The most that every service takes.
const LENGTH: usize = 30;

/// All are safe in a URL, a connection string and a shell.
const CLASSES: [&[u8]; 4] =
    [b"abcdefghijklmnopqrstuvwxyz", b"ABCDEFGHIJKLMNOPQRSTUVWXYZ", b"0123456789", b"-_"];

/// It starts with a letter, and has two of each class, as the strictest services ask. `random` gives secure bytes.
pub fn password(mut random: impl FnMut() -> u8) -> String {
    // Sixty-four of them, so a byte chooses evenly.
    let letters = CLASSES.concat();
    loop {
        let password: Vec<_> = (0..LENGTH).map(|_| letters[usize::from(random()) % letters.len()]).collect();
        let has_two = |class: &&[u8]| password.iter().filter(|letter| class.contains(letter)).count() >= 2;
        if password[0].is_ascii_alphabetic() && CLASSES.iter().all(has_two) {
            return password.into_iter().map(char::from).collect();
        }
    }
}

fn secret_refs(kind: &Kind, fields: &Fields) -> Vec<Value> {
    let mut found = Vec::new();
    visit_objects(kind, fields, |object, fields, _| {
        found.extend(
            object.writable_fields().filter_map(|field| fields.get(&field.secret_ref_name()?)).cloned(),
        );
    });
    found
}

/// The keys that `fields` asks to have generated, each once.
pub fn generated_keys(kind: &Kind, fields: &Fields) -> Vec<SecretKeyRef> {
    let mut keys = Vec::new();
    for reference in secret_refs(kind, fields).into_iter().filter(|reference| reference["generate"] == true) {
        let key = azure_native_json::from_value(reference).ok();
        keys.extend(key.filter(|key| !keys.contains(key)));
    }
    keys
}

/// Whether the spec reads this key, or the whole Secret.
pub fn names_secret_key(kind: &Kind, spec: &ManagedSpec, at: &SecretKeyRef) -> bool {
    let is_it = |reference: Value| {
        reference["name"] == at.name && reference.get("key").is_none_or(|key| *key == at.key)
    };
    let mut halves = [&spec.for_provider].into_iter().chain(&spec.init_provider);
    spec.values_from.iter().any(|entry| entry.secret_key_ref.as_ref() == Some(at))
        || halves.any(|fields| secret_refs(kind, fields).into_iter().any(is_it))
}
