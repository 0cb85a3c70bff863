//! What each kind has been checked against. `docs/behaviours.md` says how the list is made.

use std::{collections::HashMap, sync::LazyLock};

use azure_native_catalog::KindName;

static LEVELS: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    include_str!("../../../specs/evidence.tsv").lines().filter_map(|line| line.split_once('\t')).collect()
});

/// `recordings`, `examples` or `generated`.
pub fn level(kind: &KindName) -> &'static str {
    LEVELS.get(kind.to_string().as_str()).copied().unwrap_or("generated")
}
