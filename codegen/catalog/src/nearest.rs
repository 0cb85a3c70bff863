//! Suggestions for misspelt names.

/// The candidate that is the fewest edits from `name`, letter case aside.
pub fn nearest<S: AsRef<str>>(name: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
    let name = name.to_lowercase();
    candidates
        .into_iter()
        .min_by_key(|candidate| strsim::osa_distance(&name, &candidate.as_ref().to_lowercase()))
}

/// The end of an error message that names the nearest candidate; empty if there are none.
pub fn did_you_mean<S: AsRef<str>>(name: &str, candidates: impl IntoIterator<Item = S>) -> String {
    nearest(name, candidates).map(|name| format!("; did you mean `{}`?", name.as_ref())).unwrap_or_default()
}
