//! The tree in which the provider holds manifests and Azure's answers. serde_json reads and writes its text.
//!
//! serde_json's own tree takes over 600 bytes for an object of any size, and a plan needs several forms of a resource
//! at once. Here a member takes 40 bytes, and a copy shares objects and strings with its original until one is changed.
//! A list is copied, item by item. The text is the same as serde_json's, which the digests in `status.memory` rely on.

mod convert;
mod fields;
mod read;
mod value;

pub use ecow::EcoString as Text;
pub use fields::Fields;
pub use read::from_value;
pub use serde_json::Number;
pub use value::Value;

#[doc(hidden)]
pub use serde_json::json as literal;

/// As serde_json's macro. What it is given passes through serde_json's tree, so keep large values out of it.
#[macro_export]
macro_rules! json {
    ($($json:tt)+) => {
        $crate::Value::from(&$crate::literal!($($json)+))
    };
}
