//! Past the catalog: the fields that every kind takes beside its own, and the kind that stands for any type.

use crate::{FieldPath, Kind, KindName, Step, text};

/// In `forProvider`: the API version to use.
pub const ARM_API_VERSION: &str = "armApiVersion";
/// In `forProvider` and `atProvider`: values in ARM's own shape.
pub const ARM_BODY: &str = "armBody";
/// In the generic kind's `forProvider`.
pub const ARM_TYPE: &str = "armType";
pub const PARENT_ID: &str = "parentId";

/// A date, and perhaps a suffix such as `-preview`. [`is_api_version`] says the same.
pub const API_VERSION_PATTERN: &str = "^[0-9]{4}-[0-9]{2}-[0-9]{2}([-.][A-Za-z0-9.-]{1,40})?$";

/// A namespace, and one type or more below it. [`is_arm_type`] says the same.
pub const ARM_TYPE_PATTERN: &str = "^[A-Za-z0-9]+(\\.[A-Za-z0-9]+)+(/[A-Za-z0-9][A-Za-z0-9_-]*)+$";

/// It has no ARM type and no API version: each object has its own. The template is for readers, since a
/// child's ID has no namespace of its own.
const GENERIC: &str = r#"GenericResource {"name":"resources/GenericResource","plural":"genericresources","armType":"","apiVersion":"","template":"{{ .parameters.parentId }}/providers/{{ .parameters.armType }}/{{ .external_name }}","place":[{"role":"parameter","field":{"name":"armType","required":true}},{"role":"scope","field":{"name":"parentId","type":{"formatted":"armId"},"required":true,"reference":{"kinds":["resources/ResourceGroup"]}}}]}
 id {"type":{"formatted":"armId"},"readOnly":true}
 name {"readOnly":true}
"#;

impl Kind {
    /// `GenericResource`, which no spec describes.
    pub fn generic() -> Self {
        text::read(GENERIC).expect("every build of the catalog reads it")
    }

    /// What it manages, as a sentence.
    pub fn summary(&self) -> String {
        if self.is_generic() {
            return "Manages a resource of any ARM type, at any API version.".into();
        }
        let versions: Vec<_> = self.api_versions().collect();
        format!("Manages {}, at API version {}.", self.arm_type, versions.join(" or "))
    }

    pub fn is_generic(&self) -> bool {
        self.name.is_generic()
    }
}

impl KindName {
    pub fn is_generic(&self) -> bool {
        self.kind == "GenericResource" && self.group == "resources"
    }
}

impl FieldPath {
    pub fn is_in_arm_body(&self) -> bool {
        matches!(self.0.first(), Some(Step::Key(key)) if key == ARM_BODY)
    }
}

pub fn is_api_version(text: &str) -> bool {
    let Some((date, suffix)) = text.split_at_checked("2026-01-01".len()) else { return false };
    let is_word = |word: &str| (1..=40).contains(&word.len()) && consists_of(word, ".-");
    date.bytes()
        .enumerate()
        .all(|(at, byte)| if at == 4 || at == 7 { byte == b'-' } else { byte.is_ascii_digit() })
        && (suffix.is_empty() || suffix.strip_prefix(['-', '.']).is_some_and(is_word))
}

pub fn is_arm_type(text: &str) -> bool {
    let Some((namespace, types)) = text.split_once('/') else { return false };
    let is_word = |word: &str, others| {
        word.starts_with(|first: char| first.is_ascii_alphanumeric()) && consists_of(word, others)
    };
    namespace.contains('.')
        && namespace.split('.').all(|word| is_word(word, ""))
        && types.split('/').all(|word| is_word(word, "_-"))
}

fn consists_of(text: &str, others: &str) -> bool {
    text.chars().all(|letter| letter.is_ascii_alphanumeric() || others.contains(letter))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_or_a_type_can_be_nothing_else() {
        assert!(["2026-11-02", "2026-11-02-preview", "2018-01-01.1"].into_iter().all(is_api_version));
        for text in [
            "",
            "latest",
            "2026-11-2",
            "2026-11-02-",
            "2026-11-02&a=b",
            "2026-11-02#",
            "2026-11-02\n",
            "2026-11-0é",
        ] {
            assert!(!is_api_version(text), "{text:?}");
        }
        assert!(["Microsoft.Example/widgets", "A.B.C/d/api-version-sets"].into_iter().all(is_arm_type));
        for text in [
            "",
            "A.B",
            "A/b",
            "A.B/",
            "A.B//c",
            "A.B/../c",
            "/A.B/c",
            "A.B/c?d",
            "A.B/c@2026-01-01",
            "A.B/%2e",
        ] {
            assert!(!is_arm_type(text), "{text:?}");
        }
    }
}
