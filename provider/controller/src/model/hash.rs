//! A hash that spreads work, and stands for values that need not be kept.

use std::hash::{DefaultHasher, Hash, Hasher};

/// The same in every run of one build.
pub fn stable_hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
