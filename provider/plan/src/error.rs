use azure_native_catalog::{FieldPath, InvalidId, KindName, UnknownPath};

/// Why no plan can be made. No message holds a secret's value.
#[derive(Debug, thiserror::Error)]
pub enum PlanError {
    #[error("invalid diff rule: {0}")]
    RulePath(#[from] UnknownPath),
    #[error("invalid diff rule for `{path}`: {problem}")]
    Rule { path: FieldPath, problem: &'static str },
    #[error("cannot use `{path}`: {problem}")]
    Field { path: FieldPath, problem: String },
    #[error("the Secret {0:?} was not found")]
    NoSecret(String),
    #[error("the key {key:?} of the Secret {name:?} {problem}")]
    SecretKey { name: String, key: String, problem: &'static str },
    #[error(transparent)]
    ChildName(#[from] InvalidId),
    #[error("the catalog lacks the child kind {0}")]
    NoChildKind(KindName),
    #[error("Azure's answer is not a JSON object")]
    NotAnObject,
    #[error(
        "{0} has too many values that are nested deeply or lie under long keys: their paths add up to more than \
         {most} MiB, which is the limit",
        most = crate::limit::MOST_PATH_MIB
    )]
    LongPaths(&'static str),
}
