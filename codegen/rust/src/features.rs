//! The typed crate's list of Cargo features.

use std::collections::BTreeSet;

use azure_native_catalog::CORE_GROUPS;

const HEADING: &str = "# `codegen generate` writes the rest of this file.\n[features]\n";

/// The typed crate's `Cargo.toml`, with a feature for each of these short groups in place of those that it has.
pub fn with_features<'a>(manifest: &str, groups: impl IntoIterator<Item = &'a str>) -> String {
    let groups: BTreeSet<_> = groups.into_iter().collect();
    let core = groups.iter().copied().filter(|group| CORE_GROUPS.contains(group));
    let kept: String = manifest
        .lines()
        .take_while(|line| !HEADING.lines().any(|heading| heading == *line))
        .map(|line| format!("{line}\n"))
        .collect();
    let each: String = groups.iter().map(|group| format!("\"{group}\" = []\n")).collect();
    format!("{kept}{HEADING}{}{}{each}", bundle("core", core), bundle("all", groups.iter().copied()))
}

fn bundle<'a>(name: &str, groups: impl Iterator<Item = &'a str>) -> String {
    let lines: String = groups.map(|group| format!("    \"{group}\",\n")).collect();
    format!("{name} = [\n{lines}]\n")
}
