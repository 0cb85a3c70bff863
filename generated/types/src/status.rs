//! A status that decodes whatever Azure answered.

use std::ops::{Deref, DerefMut};

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};
use serde_json::Value;
use serde_path_to_error::{Path, Segment};

use crate::ManagedStatus;

/// A kind's `status`. A value that does not fit its type is left out, since one object that fails to decode
/// would fail a whole list or watch. That can happen when the cluster's CRDs are newer than this crate.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[serde(transparent)]
pub struct Status<A>(pub ManagedStatus<A>);

impl<A> Deref for Status<A> {
    type Target = ManagedStatus<A>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<A> DerefMut for Status<A> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl<'de, A: DeserializeOwned> Deserialize<'de> for Status<A> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut status = Value::deserialize(deserializer)?;
        loop {
            match serde_path_to_error::deserialize(&status) {
                Ok(status) => return Ok(Self(status)),
                Err(error) if remove(&mut status, error.path()).is_some() => {}
                Err(error) => return Err(serde::de::Error::custom(error)),
            }
        }
    }
}

fn remove(root: &mut Value, path: &Path) -> Option<Value> {
    let mut steps = path.iter();
    let last = steps.next_back()?;
    let parent = steps.try_fold(root, |value, step| match step {
        Segment::Map { key } => value.get_mut(key),
        Segment::Seq { index } => value.get_mut(index),
        _ => None,
    })?;
    match (parent, last) {
        (Value::Object(fields), Segment::Map { key }) => fields.remove(key),
        (Value::Array(items), Segment::Seq { index }) if *index < items.len() => Some(items.remove(*index)),
        _ => None,
    }
}
