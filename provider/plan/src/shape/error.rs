use azure_native_catalog::FieldPath;

/// Why a manifest has no API version, or its `armBody` cannot be used. No message holds a secret's value.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ShapeError {
    #[error(
        "spec.forProvider.armApiVersion must be a date with an optional suffix, such as \"2026-11-02\" or \
         \"2026-11-02-preview\", and {0} is not. Write it in quotes: some tools turn a bare date into a time"
    )]
    NotAVersion(String),
    #[error("spec.forProvider.armApiVersion is not set, and a generic resource needs one")]
    NoVersion,
    /// What is at odds with each version.
    #[error("the manifest fits no API version: {}. Change the manifest, or name a version in spec.forProvider.armApiVersion", .0.join("; "))]
    FitsNone(Vec<String>),
    #[error(
        "the manifest does not fit spec.forProvider.armApiVersion: {0}. Choose another version, or give the \
         field in armBody if Azure does take it at this one"
    )]
    DoesNotFit(String),
    /// The versions that the manifest allows.
    #[error("Azure does not know the API version {}", .0.join(" or "))]
    Refused(Vec<String>),
    #[error("spec.forProvider.{0} must be an object")]
    NotAnObject(FieldPath),
    #[error("spec.forProvider.{0} has more than {most} members that the catalog lacks, which is the limit", most = super::widen::MOST_FIELDS)]
    TooWide(FieldPath),
    #[error("spec.forProvider.{typed} is also set as {in_body}; give it in one place")]
    SetTwice { typed: FieldPath, in_body: FieldPath },
    #[error("spec.forProvider.{path} is a secret, and cannot be given in clear; use `{}`", hint(.reference))]
    SecretInClear { path: FieldPath, reference: Option<FieldPath> },
}

fn hint(reference: &Option<FieldPath>) -> String {
    reference.as_ref().map_or("spec.valuesFrom".into(), FieldPath::to_string)
}
