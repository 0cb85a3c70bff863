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

    pub fn at(self, path: &FieldPath) -> Self {
        path.0.iter().fold(
            self,
            |schema, step| if let Step::Key(key) = step { schema.member(key) } else { schema.item() },
        )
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
