//! A kind's API versions, and its shape at one of them.
//!
//! A field has one name and one JSON type at all versions, so a value that fits a shape also fits the CRD.
//! Where a newer version gives a released field another type, it lacks that field and has a second one, such
//! as `ipRulesAsList`, with the first one's name on the wire.

use serde::{Deserialize, Serialize};

use crate::{ConnectionSource, Field, FieldPath, Kind, Object, Type, is_default};

/// What [`Kind`] says of its current API version, for an older one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct OlderVersion {
    pub api_version: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retires: Option<String>,
    /// `None` where they are the current version's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub patchable: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub listable: bool,
}

impl Kind {
    /// Newest first, so the current one leads.
    pub fn api_versions(&self) -> impl DoubleEndedIterator<Item = &str> {
        std::iter::once(&self.api_version)
            .chain(self.older.iter().map(|older| &older.api_version))
            .map(String::as_str)
    }

    /// The version that the kind was first released with, which a memory that names none was written at.
    pub fn first_api_version(&self) -> &str {
        self.older.last().map_or(&self.api_version, |older| &older.api_version)
    }

    /// The kind as one of its versions has it: with only that version's fields, flags, values and rules.
    pub fn at(&self, api_version: &str) -> Option<Self> {
        let older = self.older.iter().find(|older| older.api_version == api_version);
        if older.is_none() && api_version != self.api_version {
            return None;
        }
        let mut shape = Self { older: Vec::new(), ..self.clone() };
        if let Some(OlderVersion { api_version, retires, patchable, listable }) = older.cloned() {
            (shape.api_version, shape.retires, shape.listable) = (api_version, retires, listable);
            shape.patchable = patchable.unwrap_or(shape.patchable);
        }
        narrow(&mut shape.body, api_version);
        let has = |path: &FieldPath| path.resolve(&shape.body).is_ok();
        shape.rules.retain(|rule| has(&rule.path) && rule.when.iter().all(|when| has(&when.path)));
        shape.connection.retain(|detail| match &detail.from {
            ConnectionSource::Observed(path) | ConnectionSource::Declared(path) => has(path),
            ConnectionSource::Literal(_)
            | ConnectionSource::Template(_)
            | ConnectionSource::Action { .. } => true,
        });
        Some(shape)
    }
}

impl Field {
    /// Whether a manifest can set it at this API version, given that it can set the parent.
    pub fn is_writable_at(&self, api_version: &str) -> bool {
        !self.absent_in.iter().any(|version| version == api_version)
            && !self.differs_in.get(api_version).unwrap_or(self).read_only
    }
}

fn narrow(object: &mut Object, api_version: &str) {
    object.fields.retain(|field| !field.absent_in.iter().any(|version| version == api_version));
    object.fields.shrink_to_fit();
    for field in &mut object.fields {
        field.absent_in = Vec::new();
        if let Some(mut own) = std::mem::take(&mut field.differs_in).remove(api_version) {
            move_fields(&mut field.ty, &mut own.ty);
            *field =
                Field { name: std::mem::take(&mut field.name), description: field.description.take(), ..own };
        }
        if let Some(inner) = field.ty.innermost_object_mut() {
            narrow(inner, api_version);
        }
    }
}

fn move_fields(from: &mut Type, to: &mut Type) {
    if let (Some(from), Some(to)) = (from.innermost_object_mut(), to.innermost_object_mut()) {
        to.fields = std::mem::take(&mut from.fields);
    }
}

#[cfg(test)]
mod tests {
    use crate::text;

    const BOTH: &str = r#"Kite {"name":"toys/Kite","plural":"kites","armType":"Toys/kites","apiVersion":"2026-01-01","older":[{"apiVersion":"2020-01-01","retires":"2027-01-01","patchable":["bell"]}],"template":"x","listable":true,"rules":[{"path":"bell","compare":"Exact"}]}
 bell {"absentIn":["2026-01-01"]}
 safe {"type":"boolean","createWith":false,"differsIn":{"2020-01-01":{"type":"boolean"}}}
 tail {"type":{"object":{}},"differsIn":{"2026-01-01":{"type":{"object":{}},"lifted":1,"required":true}}}
  colour {"absentIn":["2020-01-01"]}
  length {"type":"integer"}
"#;
    const NEW: &str = r#"Kite {"name":"toys/Kite","plural":"kites","armType":"Toys/kites","apiVersion":"2026-01-01","template":"x","listable":true}
 safe {"type":"boolean","createWith":false}
 tail {"type":{"object":{}},"lifted":1,"required":true}
  colour {}
  length {"type":"integer"}
"#;
    const OLD: &str = r#"Kite {"name":"toys/Kite","plural":"kites","armType":"Toys/kites","apiVersion":"2020-01-01","retires":"2027-01-01","template":"x","patchable":["bell"],"rules":[{"path":"bell","compare":"Exact"}]}
 bell {}
 safe {"type":"boolean"}
 tail {"type":{"object":{}}}
  length {"type":"integer"}
"#;

    #[test]
    fn a_shape_has_only_what_its_version_has() {
        let kind = text::read(BOTH).unwrap();
        assert_eq!(text::write(&kind), BOTH);
        let shapes: Vec<_> =
            kind.api_versions().map(|version| text::write(&kind.at(version).unwrap())).collect();
        assert_eq!(shapes, [NEW, OLD]);
        assert_eq!((kind.first_api_version(), kind.at("2021-01-01")), ("2020-01-01", None));
    }
}
