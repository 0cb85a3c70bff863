//! Unfolds a schema into a finite tree of fields, still under their names on the wire.

mod keywords;

use std::collections::{BTreeMap, BTreeSet};

use azure_native_catalog::{Field, Format, Object, ReferenceTarget, Type};
use openapiv3::{AdditionalProperties, Schema};

use self::keywords::{
    Class, allows, class, common_class, definition_name, is_read_only, is_secret, is_typed, list_keys,
    make_discriminator, map_values, string_type,
};
use crate::{
    discover::index::Index,
    reader::{Definition, ReadError, SchemaRef, Shape, Specs},
};

/// With its descriptions, a CRD of this many fields stays well under etcd's limit.
const MAX_FIELDS: usize = 1200;
const MAX_DEPTH: usize = 16;

/// Where the tree is cut to `Any`.
#[derive(Clone, Copy)]
struct Limits {
    /// How often a definition may stand within itself, where users write it.
    recursions: usize,
    /// In objects, lists and maps.
    depth: usize,
}

enum Stop {
    TooLarge,
    Read(ReadError),
}

impl From<ReadError> for Stop {
    fn from(error: ReadError) -> Self {
        Self::Read(error)
    }
}

/// The resource whose schemas are being unfolded.
#[derive(Clone, Copy)]
pub struct Expander<'a> {
    pub specs: &'a Specs,
    pub index: &'a Index,
    pub arm_type: &'a str,
    pub document: &'a str,
}

impl<'a> Expander<'a> {
    /// The deepest tree that stays within the size limit.
    pub fn expand(self, schema: &'a Schema) -> Result<Field, ReadError> {
        let recursive = [2, 1].map(|recursions| Limits { recursions, depth: MAX_DEPTH });
        self.first_that_fits(
            schema,
            recursive.into_iter().chain((1..=MAX_DEPTH).rev().map(|depth| Limits { recursions: 0, depth })),
        )
    }

    /// Deep enough to see the top-level fields, once `properties` is lifted.
    pub fn outline(self, schema: &'a Schema) -> Result<Field, ReadError> {
        self.first_that_fits(schema, [Limits { recursions: 0, depth: 3 }])
    }

    fn first_that_fits(
        self,
        schema: &'a Schema,
        limits: impl IntoIterator<Item = Limits>,
    ) -> Result<Field, ReadError> {
        for limits in limits {
            let mut walk =
                Walk { of: self, limits, fields: 0, depth: 0, is_read_only: false, ancestry: Vec::new() };
            match walk.field("", &[SchemaRef::Inline(schema)]) {
                Ok(root) => return Ok(root),
                Err(Stop::Read(error)) => return Err(error),
                Err(Stop::TooLarge) => {}
            }
        }
        Ok(Field::new("", Type::Any))
    }
}

struct Walk<'a> {
    of: Expander<'a>,
    limits: Limits,
    fields: usize,
    depth: usize,
    is_read_only: bool,
    ancestry: Vec<&'a Definition>,
}

impl<'a> Walk<'a> {
    /// There are several `schemas` where the variants of a union each have this field.
    fn field(&mut self, name: &str, schemas: &[SchemaRef<'a>]) -> Result<Field, Stop> {
        self.fields += 1;
        if self.fields > MAX_FIELDS {
            return Err(Stop::TooLarge);
        }
        let shapes = self.shapes(schemas)?;
        let all = |test: fn(&Shape) -> bool| shapes.iter().all(test);
        let default = |shape: &Shape<'a>| shape.annotation(|data| data.default.as_ref());
        let mut field = Field {
            read_only: self.depth > 0 && all(is_read_only),
            create_only: all(|shape| allows(shape, "create") && !allows(shape, "update")),
            write_only: all(|shape| {
                !allows(shape, "read") || shape.annotation(|data| data.write_only.then_some(())).is_some()
            }),
            secret: shapes.iter().any(is_secret),
            default: default(&shapes[0])
                .filter(|first| shapes.iter().all(|shape| default(shape) == Some(first)))
                .map(Into::into),
            description: shapes.iter().find_map(Shape::description).map(str::to_owned),
            ..Field::new(name, Type::Any)
        };
        shapes.iter().try_for_each(|shape| self.take_from_values(&mut field, shape))?;
        let was_read_only = self.is_read_only;
        self.is_read_only |= field.read_only;
        field.ty = self.type_of(shapes)?;
        self.is_read_only = was_read_only;
        Ok(field)
    }

    /// What the specs say of a string, or of a list's or a map's strings, the catalog says of the field.
    fn take_from_values(&self, field: &mut Field, shape: &Shape<'a>) -> Result<(), ReadError> {
        let inner = shape.items.or(map_values(shape)).map(|inner| self.of.specs.shape(inner)).transpose()?;
        let shape = inner.as_ref().filter(|inner| class(inner) == Class::String).unwrap_or(shape);
        field.secret |= is_secret(shape);
        let allowed =
            shape.extension("x-ms-arm-id-details").and_then(|details| details["allowedResources"].as_array());
        let types = allowed.into_iter().flatten().filter_map(|allowed| allowed["type"].as_str());
        for kind in types.flat_map(|arm_type| self.of.index.kinds_of_type(arm_type)) {
            let kinds = &mut field.reference.get_or_insert_default().kinds;
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        Ok(())
    }

    fn shapes(&self, schemas: &[SchemaRef<'a>]) -> Result<Vec<Shape<'a>>, ReadError> {
        schemas.iter().map(|schema| self.of.specs.shape(*schema)).collect()
    }

    fn type_of(&mut self, mut shapes: Vec<Shape<'a>>) -> Result<Type, Stop> {
        let declared = shapes.len();
        self.add_alternatives(&mut shapes)?;
        Ok(match common_class(&shapes) {
            Class::String => {
                shapes.retain(is_typed);
                string_type(&shapes)
            }
            Class::Integer => Type::Integer,
            Class::Number => Type::Number,
            Class::Boolean => Type::Boolean,
            Class::Any => Type::Any,
            _ if self.depth >= self.limits.depth => Type::Any,
            container => {
                self.depth += 1;
                let ty = if container == Class::List {
                    self.list(&shapes)
                } else {
                    self.object_or_map(shapes, declared)
                };
                self.depth -= 1;
                ty?
            }
        })
    }

    fn add_alternatives(&self, shapes: &mut Vec<Shape<'a>>) -> Result<(), ReadError> {
        let mut seen = Vec::new();
        let mut next = 0;
        while let Some(shape) = shapes.get(next) {
            let known = seen.len();
            add_distinct(&mut seen, shape.alternatives.iter().copied());
            shapes.extend(self.shapes(&seen[known..])?);
            next += 1;
        }
        Ok(())
    }

    fn inner_type(&mut self, schemas: impl Iterator<Item = SchemaRef<'a>>) -> Result<Box<Type>, Stop> {
        let mut distinct = Vec::new();
        add_distinct(&mut distinct, schemas);
        let shapes = self.shapes(&distinct)?;
        self.type_of(shapes).map(Box::new)
    }

    fn list(&mut self, shapes: &[Shape<'a>]) -> Result<Type, Stop> {
        Ok(Type::List {
            items: self.inner_type(shapes.iter().filter_map(|shape| shape.items))?,
            keys: list_keys(&shapes[0]),
        })
    }

    /// The first `declared` shapes are the field's own; the rest are their alternatives.
    fn object_or_map(&mut self, mut shapes: Vec<Shape<'a>>, declared: usize) -> Result<Type, Stop> {
        if shapes.iter().all(|shape| shape.properties.is_empty()) {
            return Ok(match shapes[0].additional {
                Some(AdditionalProperties::Any(false)) => Type::Any,
                _ => Type::Map(self.inner_type(shapes.iter().filter_map(map_values))?),
            });
        }
        if let Some(reference) = self.foreign_resource(&shapes[..declared])? {
            return Ok(reference);
        }
        let definitions: Vec<_> = shapes[..declared].iter().filter_map(|shape| shape.definition).collect();
        let recursions =
            |definition: &&Definition| self.ancestry.iter().filter(|known| known.id == definition.id).count();
        if definitions.iter().map(recursions).max()
            > Some(if self.is_read_only { 0 } else { self.limits.recursions })
        {
            return Ok(Type::Any);
        }
        self.add_subtypes(&mut shapes)?;
        let known = self.ancestry.len();
        self.ancestry.extend(definitions);
        let object = self.object(&shapes, declared);
        self.ancestry.truncate(known);
        object.map(Type::Object)
    }

    /// A subtype names its base, and may stand in any document of the same API version.
    fn add_subtypes(&self, shapes: &mut Vec<Shape<'a>>) -> Result<(), ReadError> {
        let specs = self.of.specs;
        let mut seen: BTreeSet<_> = shapes.iter().filter_map(|shape| Some(&shape.definition?.id)).collect();
        let mut next = 0;
        while let Some(shape) = shapes.get(next) {
            next += 1;
            let Some(base) = shape.definition.filter(|_| shape.discriminator.is_some()) else { continue };
            let documents = specs.neighbours(self.of.document).chain(specs.document(base.document()).ok());
            for subtype in documents.flat_map(|document| document.subtypes(base)) {
                if seen.insert(&subtype.id) {
                    shapes.push(specs.shape(SchemaRef::Named(&subtype.id))?);
                }
            }
        }
        Ok(())
    }

    fn object(&mut self, shapes: &[Shape<'a>], declared: usize) -> Result<Object, Stop> {
        let mut properties: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (name, schema) in shapes.iter().flat_map(|shape| &shape.properties) {
            add_distinct(properties.entry(*name).or_default(), [*schema]);
        }
        let mut fields = Vec::with_capacity(properties.len());
        for (name, schemas) in properties {
            let mut field = self.field(name, &schemas)?;
            field.required = shapes[..declared].iter().all(|shape| shape.required.contains(&name));
            if shapes.iter().any(|shape| shape.discriminator.is_some_and(|tag| tag.property_name == name)) {
                make_discriminator(&mut field, shapes);
            }
            if shapes.len() > 1 && !shapes.iter().all(|shape| shape.properties.contains_key(name)) {
                field.default = None;
            }
            fields.push(field);
        }
        let open = shapes
            .iter()
            .any(|shape| !matches!(shape.additional, None | Some(AdditionalProperties::Any(false))));
        Ok(Object { name: definition_name(shapes), fields, open })
    }

    /// `{id}`, if this is the whole schema of a resource that is neither this one's part nor its child.
    fn foreign_resource(&self, shapes: &[Shape<'a>]) -> Result<Option<Type>, ReadError> {
        let ([shape], Some(root)) = (shapes, self.ancestry.first()) else { return Ok(None) };
        let (Some(definition), Some(id)) = (shape.definition, shape.properties.get("id")) else {
            return Ok(None);
        };
        let types = self.of.index.types_of(definition);
        let below = format!("{}/", self.of.arm_type.to_lowercase());
        let is_foreign = match types {
            Some(types) => !types.iter().any(|arm_type| arm_type.starts_with(&below)),
            None => {
                definition.document() != root.document() && self.of.index.is_part_of_a_resource(definition)
            }
        };
        // Where its `id` cannot be written, the schema is used for its contents.
        if !is_foreign
            || !shape.properties.contains_key("properties")
            || !self.is_read_only && is_read_only(&self.of.specs.shape(*id)?)
        {
            return Ok(None);
        }
        let kinds =
            types.into_iter().flatten().flat_map(|arm_type| self.of.index.kinds_of_type(arm_type)).collect();
        let id = Field {
            reference: Some(ReferenceTarget { kinds, field_path: None }),
            description: Some("The resource's ARM ID.".into()),
            ..Field::new("id", Type::Formatted(Format::ArmId))
        };
        Ok(Some(Type::Object(Object {
            name: format!("{}Reference", definition.name()),
            fields: vec![id],
            open: false,
        })))
    }
}

fn add_distinct<'a>(schemas: &mut Vec<SchemaRef<'a>>, more: impl IntoIterator<Item = SchemaRef<'a>>) {
    for schema in more {
        if !schemas.iter().any(|known| known.is(schema)) {
            schemas.push(schema);
        }
    }
}
