//! An object's members, in the order of their keys.

use std::{
    collections::BTreeMap,
    fmt,
    hash::{Hash, Hasher},
    ops::{Index, IndexMut},
    sync::Arc,
};

use ecow::EcoVec;
use either::Either::{Left, Right};
use serde::{Serialize, Serializer};

use crate::{Text, Value};

/// Past this many members, to insert one into a sorted list would cost too much.
const FEW: usize = 32;

#[derive(Clone)]
pub struct Fields(Members);

#[derive(Clone)]
enum Members {
    Few(EcoVec<(Text, Value)>),
    Many(Arc<BTreeMap<Text, Value>>),
}

fn position(few: &[(Text, Value)], key: &str) -> Result<usize, usize> {
    few.binary_search_by(|(other, _)| other.as_str().cmp(key))
}

impl Fields {
    pub const fn new() -> Self {
        Self(Members::Few(EcoVec::new()))
    }

    pub fn len(&self) -> usize {
        self.iter().len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn get_key_value(&self, key: impl AsRef<str>) -> Option<(&Text, &Value)> {
        match &self.0 {
            Members::Few(few) => position(few, key.as_ref()).ok().map(|at| (&few[at].0, &few[at].1)),
            Members::Many(many) => many.get_key_value(key.as_ref()),
        }
    }

    pub fn get(&self, key: impl AsRef<str>) -> Option<&Value> {
        self.get_key_value(key).map(|(_, value)| value)
    }

    pub fn contains_key(&self, key: impl AsRef<str>) -> bool {
        self.get(key).is_some()
    }

    pub fn get_mut(&mut self, key: impl AsRef<str>) -> Option<&mut Value> {
        match &mut self.0 {
            Members::Few(few) => position(few, key.as_ref()).ok().map(|at| &mut few.make_mut()[at].1),
            Members::Many(many) => Arc::make_mut(many).get_mut(key.as_ref()),
        }
    }

    pub fn get_or_insert_with(&mut self, key: impl AsRef<str>, make: impl FnOnce() -> Value) -> &mut Value {
        if !self.contains_key(&key) {
            self.insert(key.as_ref(), make());
        }
        self.get_mut(key).expect("it was there, or has been added")
    }

    pub fn insert(&mut self, key: impl Into<Text>, value: Value) -> Option<Value> {
        let key = key.into();
        match &mut self.0 {
            Members::Many(many) => return Arc::make_mut(many).insert(key, value),
            Members::Few(few) => match position(few, &key) {
                Ok(at) => return Some(std::mem::replace(&mut few.make_mut()[at].1, value)),
                Err(at) if few.len() < FEW => {
                    // Left to itself, it would double its room.
                    let mut grown = EcoVec::with_capacity(few.len() + 1);
                    grown.extend(std::mem::take(few));
                    grown.insert(at, (key, value));
                    *few = grown;
                }
                Err(_) => *self = std::mem::take(self).into_iter().chain([(key, value)]).collect(),
            },
        }
        None
    }

    pub fn remove(&mut self, key: impl AsRef<str>) -> Option<Value> {
        match &mut self.0 {
            Members::Few(few) => position(few, key.as_ref()).ok().map(|at| few.remove(at).1),
            Members::Many(many) => Arc::make_mut(many).remove(key.as_ref()),
        }
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&Text, &mut Value) -> bool) {
        match &mut self.0 {
            Members::Few(few) => few.retain(|(key, value)| keep(key, value)),
            Members::Many(many) => Arc::make_mut(many).retain(keep),
        }
    }

    pub fn iter(&self) -> Iter<'_> {
        match &self.0 {
            Members::Few(few) => Left(few.iter().map(|(key, value)| (key, value))),
            Members::Many(many) => Right(many.iter()),
        }
    }

    /// Ends this object's sharing, whether or not a value is then changed.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (&Text, &mut Value)> {
        match &mut self.0 {
            Members::Few(few) => Left(few.make_mut().iter_mut().map(|(key, value)| (&*key, value))),
            Members::Many(many) => Right(Arc::make_mut(many).iter_mut()),
        }
    }

    pub fn keys(&self) -> impl Iterator<Item = &Text> + Clone {
        self.iter().map(|(key, _)| key)
    }

    pub fn values(&self) -> impl Iterator<Item = &Value> + Clone {
        self.iter().map(|(_, value)| value)
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        self.iter_mut().map(|(_, value)| value)
    }
}

type Iter<'a> = either::Either<
    std::iter::Map<std::slice::Iter<'a, (Text, Value)>, fn(&(Text, Value)) -> (&Text, &Value)>,
    std::collections::btree_map::Iter<'a, Text, Value>,
>;

impl<'a> IntoIterator for &'a Fields {
    type Item = (&'a Text, &'a Value);
    type IntoIter = Iter<'a>;

    fn into_iter(self) -> Iter<'a> {
        self.iter()
    }
}

impl IntoIterator for Fields {
    type Item = (Text, Value);
    type IntoIter = either::Either<
        ecow::vec::IntoIter<(Text, Value)>,
        std::collections::btree_map::IntoIter<Text, Value>,
    >;

    fn into_iter(self) -> Self::IntoIter {
        match self.0 {
            Members::Few(few) => Left(few.into_iter()),
            Members::Many(many) => Right(Arc::unwrap_or_clone(many).into_iter()),
        }
    }
}

/// Of members with the same key, the last counts.
impl<K: Into<Text>> FromIterator<(K, Value)> for Fields {
    fn from_iter<I: IntoIterator<Item = (K, Value)>>(members: I) -> Self {
        let mut members: Vec<(Text, _)> =
            members.into_iter().map(|(key, value)| (key.into(), value)).collect();
        if members.len() > FEW {
            return Self(Members::Many(Arc::new(members.into_iter().collect())));
        }
        members.reverse();
        members.sort_by(|(one, _), (other, _)| one.cmp(other));
        members.dedup_by(|(one, _), (other, _)| one == other);
        Self(Members::Few(members.into()))
    }
}

impl<K: Into<Text>> Extend<(K, Value)> for Fields {
    fn extend<I: IntoIterator<Item = (K, Value)>>(&mut self, members: I) {
        members.into_iter().for_each(|(key, value)| _ = self.insert(key, value));
    }
}

/// Null for what is not there.
impl<K: AsRef<str> + ?Sized> Index<&K> for Fields {
    type Output = Value;

    fn index(&self, key: &K) -> &Value {
        self.get(key).unwrap_or(&Value::Null)
    }
}

/// Adds the member, as null.
impl<K: AsRef<str> + ?Sized> IndexMut<&K> for Fields {
    fn index_mut(&mut self, key: &K) -> &mut Value {
        self.get_or_insert_with(key, Value::default)
    }
}

impl Default for Fields {
    fn default() -> Self {
        Self::new()
    }
}

// After removals, the same members can be held in either way, so these three are not derived.
impl PartialEq for Fields {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.iter().eq(other)
    }
}

impl Eq for Fields {}

impl Hash for Fields {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_usize(self.len());
        self.iter().for_each(|member| member.hash(state));
    }
}

impl Serialize for Fields {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self)
    }
}

impl fmt::Debug for Fields {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self).finish()
    }
}
