//! Which of two API versions is the better one.

use crate::reader::Document;

/// Orders stable versions after previews, and each of those by date.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    is_stable: bool,
    pub name: String,
}

impl Version {
    pub fn new(name: &str) -> Self {
        Self { is_stable: !name.contains(char::is_alphabetic), name: name.to_owned() }
    }

    pub fn of(document: &Document) -> Self {
        let mut version = Self::new(&document.api_version);
        version.is_stable &= !document.path.split('/').any(|part| part == "preview");
        version
    }

    fn date(&self) -> &str {
        self.name.split(char::is_alphabetic).next().unwrap_or_default().trim_end_matches('-')
    }

    /// Whether it comes later in time. A stable version comes after the preview of its day.
    pub fn is_after(&self, other: &Self) -> bool {
        (self.date(), self.is_stable) > (other.date(), other.is_stable)
    }

    /// Whether a kind moves on to it: never back in time, and never from a stable version to a preview.
    pub fn supersedes(&self, other: &Self) -> bool {
        self.is_after(other) && self.is_stable >= other.is_stable
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kind_moves_neither_back_in_time_nor_to_a_preview() {
        for (from, to, moves) in [
            ("2024-01-01", "2025-01-01", true),
            ("2024-01-01-preview", "2024-01-01", true),
            ("2024-01-01-preview", "2025-01-01-preview", true),
            ("2024-01-01", "2024-01-01", false),
            ("2024-01-01", "2025-01-01-preview", false),
            ("2024-01-01-preview", "2023-01-01", false),
            ("2024-01-01-preview", "2024-01-01-privatepreview", false),
        ] {
            assert_eq!(Version::new(to).supersedes(&Version::new(from)), moves, "{from} to {to}");
        }
    }
}
