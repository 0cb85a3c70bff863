//! The Rust shapes of a group's objects and enums. Equal shapes of one definition are kept once.

use std::collections::HashMap;

use azure_native_catalog::{Field, Object, ReferenceShape, Type};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Side {
    Declared,
    Observed,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ShapeId(usize);

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Shape {
    Struct(Struct),
    Enum { values: Vec<String>, closed: bool },
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Struct {
    /// By their names in a manifest.
    pub members: Vec<(String, Member)>,
    pub open: bool,
    pub side: Side,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Member {
    /// A type in the typed crate's `support` module.
    Common(&'static str),
    Shape(ShapeId),
    List(Box<Member>),
    Map(Box<Member>),
}

impl Member {
    pub fn shape(&self) -> Option<ShapeId> {
        match self {
            Self::Common(_) => None,
            Self::Shape(id) => Some(*id),
            Self::List(inner) | Self::Map(inner) => inner.shape(),
        }
    }
}

#[derive(Default)]
pub struct Shapes {
    shapes: Vec<Shape>,
    /// Keyed by the definition's name too: shapes that are equal by chance would soon part.
    ids: HashMap<(String, Shape), ShapeId>,
}

impl Shapes {
    pub fn get(&self, id: ShapeId) -> &Shape {
        &self.shapes[id.0]
    }

    pub fn object(&mut self, object: &Object, side: Side) -> Struct {
        self.fields(object.fields.iter(), object.open, side)
    }

    pub fn fields<'a>(&mut self, fields: impl Iterator<Item = &'a Field>, open: bool, side: Side) -> Struct {
        Struct { members: fields.flat_map(|field| self.members(field, side)).collect(), open, side }
    }

    fn members(&mut self, field: &Field, side: Side) -> Vec<(String, Member)> {
        match (side, field.secret_ref_name()) {
            (Side::Declared, _) if field.read_only => Vec::new(),
            (Side::Declared, Some(name)) => {
                let is_map = matches!(field.ty, Type::Map(_));
                let flag =
                    field.can_be_generated().then(|| (format!("{name}/generate"), Member::Common("bool")));
                let own = (name, Member::Common(if is_map { "SecretRef" } else { "SecretKeyRef" }));
                [own].into_iter().chain(flag).collect()
            }
            (Side::Declared, None) => {
                let own = (field.name.clone(), self.member(&field.ty, side));
                [own].into_iter().chain(references(field)).collect()
            }
            (Side::Observed, Some(_)) => Vec::new(),
            (Side::Observed, None) => vec![(field.name.clone(), self.member(&field.ty, side))],
        }
    }

    fn member(&mut self, ty: &Type, side: Side) -> Member {
        match ty {
            Type::Enum { name, values, closed } if !values.is_empty() => self.intern(
                name,
                Shape::Enum { values: values.clone(), closed: *closed && side == Side::Declared },
            ),
            Type::String | Type::Formatted(_) | Type::Enum { .. } => Member::Common("String"),
            Type::Integer => Member::Common("i64"),
            Type::Number => Member::Common("f64"),
            Type::Boolean => Member::Common("bool"),
            Type::Any => Member::Common("Value"),
            Type::Object(object) => {
                let shape = Shape::Struct(self.object(object, side));
                self.intern(&object.name, shape)
            }
            Type::List { items, .. } => Member::List(Box::new(self.member(items, side))),
            Type::Map(values) => Member::Map(Box::new(self.member(values, side))),
        }
    }

    fn intern(&mut self, definition: &str, shape: Shape) -> Member {
        Member::Shape(*self.ids.entry((definition.to_owned(), shape)).or_insert_with_key(|(_, shape)| {
            self.shapes.push(shape.clone());
            ShapeId(self.shapes.len() - 1)
        }))
    }
}

fn references(field: &Field) -> impl Iterator<Item = (String, Member)> {
    let reference = match field.reference_shape() {
        Some(ReferenceShape::One) => Member::Common("Reference"),
        _ => Member::List(Box::new(Member::Common("Reference"))),
    };
    let selector = field.selector_name().map(|name| (name, Member::Common("Selector")));
    let lookup = field.lookup_name().map(|name| (name, Member::Common("String")));
    field.ref_name().map(|name| (name, reference)).into_iter().chain(selector).chain(lookup)
}
