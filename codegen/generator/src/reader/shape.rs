//! A schema with its `$ref` and `allOf` folded in.

use std::{borrow::Borrow, collections::BTreeMap};

use openapiv3::{
    AdditionalProperties, AnySchema, Discriminator, ReferenceOr, Schema, SchemaData, SchemaKind,
    StringFormat, StringType, Type, VariantOrUnknownOrEmpty,
};
use serde_json::Value;

use super::{Definition, ReadError, Specs};

/// How many definitions one schema may inherit from.
const MAX_BASES: usize = 64;

#[derive(Clone, Copy)]
pub enum SchemaRef<'a> {
    Named(&'a str),
    Inline(&'a Schema),
}

impl<'a, S: Borrow<Schema>> From<&'a ReferenceOr<S>> for SchemaRef<'a> {
    fn from(schema: &'a ReferenceOr<S>) -> Self {
        match schema {
            ReferenceOr::Reference { reference } => Self::Named(reference),
            ReferenceOr::Item(schema) => Self::Inline(schema.borrow()),
        }
    }
}

impl SchemaRef<'_> {
    pub fn is(self, other: Self) -> bool {
        match (self, other) {
            (Self::Named(one), Self::Named(other)) => one == other,
            (Self::Inline(one), Self::Inline(other)) => std::ptr::eq(one, other),
            _ => false,
        }
    }
}

/// Where a schema and its base both have a keyword, the schema's own stands.
#[derive(Default)]
pub struct Shape<'a> {
    /// The definition that this is, or is a mere reference to.
    pub definition: Option<&'a Definition>,
    pub type_name: Option<&'a str>,
    pub format: Option<&'a str>,
    pub pattern: Option<&'a str>,
    /// The strings of its `enum`.
    pub values: Vec<&'a str>,
    pub properties: BTreeMap<&'a str, SchemaRef<'a>>,
    pub required: Vec<&'a str>,
    pub additional: Option<&'a AdditionalProperties>,
    pub items: Option<SchemaRef<'a>>,
    /// From `oneOf` and `anyOf`.
    pub alternatives: Vec<SchemaRef<'a>>,
    pub discriminator: Option<&'a Discriminator>,
    /// Those of the schema, then of what it merely refers to. A base's do not apply.
    annotations: Vec<&'a SchemaData>,
    folded: Vec<&'a str>,
}

impl Specs {
    pub fn shape<'a>(&'a self, schema: SchemaRef<'a>) -> Result<Shape<'a>, ReadError> {
        let mut shape = Shape::default();
        shape.fold(self, schema, true)?;
        Ok(shape)
    }

    /// Also follows a reference into a definition, such as `#/definitions/A/properties/b`.
    fn follow<'a>(
        &'a self,
        reference: &'a str,
    ) -> Result<(Option<&'a Definition>, SchemaRef<'a>), ReadError> {
        let error = match self.definition(reference) {
            Ok(definition) => return Ok((Some(definition), SchemaRef::Inline(definition.schema()?))),
            Err(error) => error,
        };
        let inner = || {
            let (outer, name) = reference.rsplit_once("/properties/")?;
            let (_, SchemaRef::Inline(outer)) = self.follow(outer).ok()? else { return None };
            let mut own = Shape::default();
            own.take_keywords(outer);
            own.properties.get(name).copied()
        };
        inner().map(|schema| (None, schema)).ok_or(error)
    }
}

impl<'a> Shape<'a> {
    pub fn annotation<T>(&self, get: impl Fn(&'a SchemaData) -> Option<T>) -> Option<T> {
        self.annotations.iter().copied().find_map(get)
    }

    pub fn extension(&self, name: &str) -> Option<&'a Value> {
        self.annotation(|data| data.extensions.get(name))
    }

    pub fn description(&self) -> Option<&'a str> {
        self.annotation(|data| data.description.as_deref().map(str::trim).filter(|text| !text.is_empty()))
    }

    /// `is_same` holds as long as the schemas on the way here were mere references.
    fn fold(&mut self, specs: &'a Specs, schema: SchemaRef<'a>, is_same: bool) -> Result<(), ReadError> {
        let schema = match schema {
            SchemaRef::Inline(schema) => schema,
            SchemaRef::Named(reference) if self.folded.contains(&reference) => return Ok(()),
            SchemaRef::Named(reference) if self.folded.len() == MAX_BASES => {
                let problem = format!("it is one of more than {MAX_BASES} bases of a schema");
                return Err(ReadError::Malformed { place: reference.to_owned(), problem });
            }
            SchemaRef::Named(reference) => {
                self.folded.push(reference);
                let (definition, schema) = specs.follow(reference)?;
                self.definition = self.definition.or(definition.filter(|_| is_same));
                return self.fold(specs, schema, is_same);
            }
        };
        if is_same {
            self.annotations.push(&schema.schema_data);
        }
        self.discriminator = self.discriminator.or(schema.schema_data.discriminator.as_ref());
        let bases = self.take_keywords(schema);
        let is_same = is_same && bases.len() == 1 && self.properties.is_empty();
        bases.iter().try_for_each(|base| self.fold(specs, base.into(), is_same))
    }

    /// Returns the schema's `allOf`.
    fn take_keywords(&mut self, schema: &'a Schema) -> &'a [ReferenceOr<Schema>] {
        match &schema.schema_kind {
            SchemaKind::AllOf { all_of } => return all_of,
            SchemaKind::Any(any) => {
                self.take_mixed(any);
                return &any.all_of;
            }
            SchemaKind::OneOf { one_of: choices } | SchemaKind::AnyOf { any_of: choices } => {
                self.alternatives.extend(choices.iter().map(SchemaRef::from));
            }
            SchemaKind::Type(typed) => self.take_typed(typed),
            SchemaKind::Not { .. } => {}
        }
        &[]
    }

    fn take_typed(&mut self, typed: &'a Type) {
        let name = match typed {
            Type::Integer(_) => "integer",
            Type::Number(_) => "number",
            Type::Boolean(_) => "boolean",
            Type::String(string) => {
                self.take_string(string);
                "string"
            }
            Type::Array(array) => {
                self.items = self.items.or(array.items.as_ref().map(SchemaRef::from));
                "array"
            }
            Type::Object(object) => {
                self.take_object(&object.properties, &object.required, object.additional_properties.as_ref());
                "object"
            }
        };
        self.type_name.get_or_insert(name);
    }

    fn take_string(&mut self, string: &'a StringType) {
        self.format = self.format.or(match &string.format {
            VariantOrUnknownOrEmpty::Item(StringFormat::DateTime) => Some("date-time"),
            VariantOrUnknownOrEmpty::Item(StringFormat::Password) => Some("password"),
            VariantOrUnknownOrEmpty::Unknown(name) => Some(name),
            _ => None,
        });
        self.pattern = self.pattern.or(string.pattern.as_deref());
        if self.values.is_empty() {
            self.values = string.enumeration.iter().filter_map(Option::as_deref).collect();
        }
    }

    fn take_mixed(&mut self, any: &'a AnySchema) {
        self.type_name = self.type_name.or(any.typ.as_deref());
        self.format = self.format.or(any.format.as_deref());
        self.pattern = self.pattern.or(any.pattern.as_deref());
        self.items = self.items.or(any.items.as_ref().map(SchemaRef::from));
        if self.values.is_empty() {
            self.values = any.enumeration.iter().filter_map(Value::as_str).collect();
        }
        self.alternatives.extend(any.one_of.iter().chain(&any.any_of).map(SchemaRef::from));
        self.take_object(&any.properties, &any.required, any.additional_properties.as_ref());
    }

    fn take_object(
        &mut self,
        properties: impl IntoIterator<Item = (&'a String, &'a ReferenceOr<Box<Schema>>)>,
        required: &'a [String],
        additional: Option<&'a AdditionalProperties>,
    ) {
        for (name, schema) in properties {
            self.properties.entry(name).or_insert(schema.into());
        }
        self.required.extend(required.iter().map(String::as_str));
        self.additional = self.additional.or(additional);
    }
}

/// The name of the definition that a schema merely refers to.
pub fn referred_name(schema: &Schema) -> Option<&str> {
    match Shape::default().take_keywords(schema) {
        [ReferenceOr::Reference { reference }] => reference.rsplit('/').next(),
        _ => None,
    }
}
