//! One way to walk a kind's body, whose root is an object and whose free-form parts have no types.

use azure_native_catalog::{Field, FieldPath, Object, Step, Type};

#[derive(Clone, Copy)]
pub(crate) struct Schema<'a> {
    pub ty: &'a Type,
    pub object: Option<&'a Object>,
}

impl<'a> Schema<'a> {
    pub const ANY: Self = Self { ty: &Type::Any, object: None };

    pub fn of(ty: &'a Type) -> Self {
        Self { ty, object: if let Type::Object(object) = ty { Some(object) } else { None } }
    }

    pub fn root(object: &'a Object) -> Self {
        Self { ty: &Type::Any, object: Some(object) }
    }

    pub fn field(self, key: &str) -> Option<&'a Field> {
        self.object?.field(key)
    }

    /// The secret field for which `key` is the `<field>SecretRef`.
    pub fn secret_field(self, key: &str) -> Option<&'a Field> {
        self.field(Field::behind_secret_ref(key)?).filter(|field| field.secret)
    }

    /// The field that a manifest gives with this key: its own name, or a reference's or a selector's.
    pub fn field_given_as(self, key: &str) -> Option<&'a Field> {
        let referred = || {
            let name = ["Ref", "Refs", "Selector"].into_iter().find_map(|suffix| key.strip_suffix(suffix))?;
            self.field(name).filter(|field| field.reference.is_some())
        };
        let named =
            || self.object?.fields.iter().find(|field| field.lookup_name().is_some_and(|it| it == key));
        self.field(key).or_else(|| self.secret_field(key)).or_else(referred).or_else(named)
    }

    /// The schema of a field, or of a map's value.
    pub fn member(self, key: &str) -> Self {
        match (self.field(key), self.ty) {
            (Some(field), _) => Self::of(&field.ty),
            (None, Type::Map(values)) => Self::of(values),
            (None, _) => Self::ANY,
        }
    }

    pub fn item(self) -> Self {
        if let Type::List { items, .. } = self.ty { Self::of(items) } else { Self::ANY }
    }

    pub fn step(self, step: &Step) -> Self {
        match (step, self.ty) {
            (Step::Key(key), _) => self.member(key),
            (_, Type::Map(values)) => Self::of(values),
            _ => self.item(),
        }
    }

    pub fn at(self, path: &FieldPath) -> Self {
        path.0.iter().fold(self, Self::step)
    }

    /// Whether each closed object on the way has the field that the path takes.
    pub fn has(self, path: &FieldPath) -> bool {
        let next = |schema: Self, step: &Step| match (step, schema.object) {
            (Step::Key(key), Some(object)) if !object.open => object.field(key).map(|it| Self::of(&it.ty)),
            _ => Some(schema.step(step)),
        };
        path.0.iter().try_fold(self, next).is_some()
    }

    pub fn list_keys(self) -> &'a [FieldPath] {
        if let Type::List { keys, .. } = self.ty { keys } else { &[] }
    }

    pub fn is_map(self) -> bool {
        matches!(self.ty, Type::Map(_))
    }

    pub fn is_any(self) -> bool {
        self.object.is_none() && matches!(self.ty, Type::Any)
    }
}
