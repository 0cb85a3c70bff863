//! Azure's ways to say that it does not know an API version.

use azure_native_catalog::is_api_version;

use crate::Error;

const UNKNOWN_VERSION: [&str; 7] = [
    "NoRegisteredProviderFound",
    "InvalidApiVersionParameter",
    "InvalidApiVersion",
    "UnsupportedApiVersion",
    "ApiVersionNotSupported",
    "ApiVersionUnsupported",
    "InvalidResourceType",
];

impl Error {
    /// Whether a request was refused for its API version, so that another may do. ARM has the same code for a
    /// region that lacks the type, and then lists the version as one that it offers.
    pub fn refuses_api_version(&self, api_version: &str) -> bool {
        self.may_be_about_the_version() && !self.offered_api_versions().contains(&api_version)
    }

    pub(crate) fn may_be_about_the_version(&self) -> bool {
        matches!(self.status(), Some(400 | 404)) && self.has_code(&UNKNOWN_VERSION)
    }

    /// The versions that the refusal names as supported, newest first.
    pub fn offered_api_versions(&self) -> Vec<&str> {
        let lists = self.messages().filter_map(|text| text.split_once("versions are")).map(|(_, list)| list);
        let words = lists.flat_map(|list| list.split(|c: char| !c.is_ascii_alphanumeric() && c != '-'));
        let mut versions: Vec<_> = words.filter(|word| is_api_version(word)).collect();
        versions.sort_unstable_by(|one, other| other.cmp(one));
        versions.dedup();
        versions
    }

    /// The refusal, after the newest versions that Azure offers: its own list starts with the oldest, and may be
    /// cut short.
    pub fn offer(&self) -> String {
        const SHOWN: usize = 12;
        match self.offered_api_versions().as_slice() {
            [] => self.to_string(),
            all => format!("Azure offers {}. {self}", all[..all.len().min(SHOWN)].join(", ")),
        }
    }
}
