//! The catalog: every fact about a kind that the CRDs, the typed crate and the controller need.
//!
//! It holds names, types and flags, and none of Azure's prose.

mod arm_id;
mod behaviour;
mod built_in;
mod field;
mod generic;
mod kind;
mod method;
mod nearest;
mod path;
mod rule;
mod template;
pub mod text;
mod version;

pub use arm_id::{ArmId, InvalidId};
pub use behaviour::{
    Behaviour, EntryCalls, GiveWay, HiddenSecret, Part, QueryParameter, QueryValue, ReadBy, Reading, Refusal,
    Respelling, Test,
};
pub use field::{ChildMode, Field, Format, InlineChildren, Object, ReferenceShape, ReferenceTarget, Type};
pub use generic::{
    API_VERSION_PATTERN, ARM_API_VERSION, ARM_BODY, ARM_TYPE, ARM_TYPE_PATTERN, PARENT_ID, is_api_version,
    is_arm_type,
};
pub use kind::{
    CORE_GROUPS, ConnectionDetail, ConnectionSource, Deletion, GROUP_SUFFIX, Kind, KindName, Naming,
    PlaceField, PlaceRole, VERSION,
};
pub use method::Method;
pub use nearest::{did_you_mean, nearest};
pub use path::{FieldPath, InvalidPath, Step, UnknownPath};
pub use rule::{Compare, Rule, When};
pub use template::{InvalidTemplate, Template, TemplatePart};
pub use version::OlderVersion;

/// For `skip_serializing_if`: the text format leaves out whatever is at its default.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
