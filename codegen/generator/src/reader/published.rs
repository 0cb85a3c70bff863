//! Lifts a file of Azure's published types, `types.json`, into `openapiv3`.
//!
//! The file is an array of nodes that refer to each other by index. Each object becomes a definition, and
//! all else stands inline.

use std::collections::{BTreeMap, HashMap, HashSet};

use openapiv3::{
    AdditionalProperties, AnySchema, ArrayType, Discriminator, ReferenceOr, Schema, SchemaData, SchemaKind,
    StringType, Type,
};
use serde::Deserialize;
use serde_json::json;

use crate::words;

const REQUIRED: u32 = 1;
const READ_ONLY: u32 = 2;
const WRITE_ONLY: u32 = 4;
/// Marks the `id`, `name`, `type` and `apiVersion` that the format adds to each resource.
const DEPLOY_TIME: u32 = 8;

/// Lists and unions nested deeper than this, as in a circle of them, are read as free-form.
const MAX_NESTING: usize = 4;

/// The format calls every number an integer. These are the last words of the names that OpenAPI documents
/// often give to other numbers.
const FRACTIONS: &[&str] = &[
    "amount",
    "cost",
    "cpu",
    "degrees",
    "efficiency",
    "factor",
    "fraction",
    "gbps",
    "latitude",
    "longitude",
    "mibps",
    "percentage",
    "percentile",
    "price",
    "probability",
    "rate",
    "ratio",
    "score",
    "tbs",
    "temperature",
    "than",
    "threshold",
    "utilization",
    "value",
];

/// The format calls bytes free-form. Their descriptions have these words.
const BYTES: &[&str] = &["base64", "base-64", "base 64", "byte array", "byte content", "raw bytes"];

/// What a property's name and description tell of its type.
#[derive(Clone, Copy, Default)]
struct Hints {
    is_fraction: bool,
    is_bytes: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
enum Class {
    ResourceType,
    ResourceFunctionType,
    ObjectType,
    DiscriminatedObjectType,
    UnionType,
    StringLiteralType,
    StringType,
    IntegerType,
    BooleanType,
    ArrayType,
    #[default]
    #[serde(other)]
    Other,
}

/// `{"$ref": "#/104"}`
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Reference")]
struct Link(usize);

#[derive(Deserialize)]
struct Reference {
    #[serde(rename = "$ref")]
    target: String,
}

impl TryFrom<Reference> for Link {
    type Error = String;

    fn try_from(Reference { target }: Reference) -> Result<Self, String> {
        let index = target.strip_prefix("#/").and_then(|index| index.parse().ok());
        index.map(Self).ok_or_else(|| format!("`{target}` is not the index of a node in this file"))
    }
}

#[derive(Deserialize)]
struct Property {
    #[serde(rename = "type")]
    target: Link,
    #[serde(default)]
    flags: u32,
    description: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Elements {
    Union(Vec<Link>),
    ByTag(BTreeMap<String, Link>),
}

/// Where a resource can be.
#[derive(Clone, Copy, Default, Deserialize)]
pub struct Scopes(u32);

impl Scopes {
    pub const TENANT: Self = Self(1);
    pub const MANAGEMENT_GROUP: Self = Self(2);
    pub const SUBSCRIPTION: Self = Self(4);
    pub const RESOURCE_GROUP: Self = Self(8);
    pub const EXTENSION: Self = Self(16);

    pub fn has(self, scope: Self) -> bool {
        self.0 & scope.0 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Node {
    #[serde(rename = "$type")]
    class: Class,
    /// Of a literal, its text.
    #[serde(alias = "value")]
    name: String,
    #[serde(alias = "baseProperties")]
    properties: BTreeMap<String, Property>,
    /// A map's values, a list's items, a resource's body or an action's answer.
    #[serde(alias = "additionalProperties", alias = "itemType", alias = "body", alias = "output")]
    inner: Option<Link>,
    elements: Option<Box<Elements>>,
    discriminator: Option<Box<str>>,
    pattern: Option<Box<str>>,
    sensitive: bool,
    /// These three are an action's.
    resource_type: Option<Box<str>>,
    api_version: Option<Box<str>>,
    input: Option<Link>,
    readable_scopes: Scopes,
    writable_scopes: Scopes,
}

impl Node {
    fn variants(&self) -> impl Iterator<Item = (&String, Link)> {
        let by_tag = match self.elements.as_deref() {
            Some(Elements::ByTag(variants)) => Some(variants),
            _ => None,
        };
        by_tag.into_iter().flatten().map(|(tag, link)| (tag, *link))
    }
}

/// One resource type at one API version.
#[derive(Clone)]
pub struct PublishedType {
    pub arm_type: String,
    pub api_version: String,
    pub readable: Scopes,
    pub writable: Scopes,
    body: Link,
}

/// A resource's body, for all of its names or for one.
pub struct Body {
    /// The schema of its name.
    pub name: Schema,
    pub schema: Schema,
    /// The name of its `properties` object, which spells the type with its capitals.
    pub title: String,
}

pub struct Types {
    nodes: Vec<Node>,
    /// The ID of each object's definition.
    ids: Vec<Option<String>>,
    nothing: Node,
}

fn schema(schema_kind: SchemaKind) -> Schema {
    Schema { schema_data: SchemaData::default(), schema_kind }
}

fn string(values: impl IntoIterator<Item = String>, is_open: bool) -> Schema {
    let enumeration = values.into_iter().map(Some).collect();
    let mut string =
        schema(SchemaKind::Type(Type::String(StringType { enumeration, ..StringType::default() })));
    if is_open {
        string.schema_data.extensions.insert("x-ms-enum".into(), json!({"modelAsString": true}));
    }
    string
}

fn boxed(schema: ReferenceOr<Schema>) -> ReferenceOr<Box<Schema>> {
    match schema {
        ReferenceOr::Item(schema) => ReferenceOr::boxed_item(schema),
        ReferenceOr::Reference { reference } => ReferenceOr::Reference { reference },
    }
}

/// Keywords can stand only beside an `allOf`, and not beside a reference.
fn inline(target: ReferenceOr<Schema>) -> Schema {
    match target {
        ReferenceOr::Item(schema) => schema,
        reference => schema(SchemaKind::AllOf { all_of: vec![reference] }),
    }
}

fn with_sensitivity(mut schema: Schema, node: &Node) -> Schema {
    if node.sensitive {
        schema.schema_data.extensions.insert("x-ms-secret".into(), true.into());
    }
    schema
}

impl Types {
    pub(super) fn new(path: &str, nodes: Vec<Node>) -> Self {
        let mut taken = HashSet::new();
        let id = |(at, node): (usize, &Node)| {
            matches!(node.class, Class::ObjectType | Class::DiscriminatedObjectType).then(|| {
                // A resource's body is named as its type.
                let name = match node.name.rsplit_once('/') {
                    Some((_, last)) => words::upper_camel(&words::singular(last)),
                    None => node.name.clone(),
                };
                if !node.name.contains('/') && taken.insert(name.clone()) {
                    format!("{path}#/definitions/{name}")
                } else {
                    format!("{path}#/definitions/{at}/{name}")
                }
            })
        };
        Self { ids: nodes.iter().enumerate().map(id).collect(), nodes, nothing: Node::default() }
    }

    fn node(&self, Link(at): Link) -> &Node {
        self.nodes.get(at).unwrap_or(&self.nothing)
    }

    /// Each object's index, and its definition's ID.
    pub(super) fn definitions(&self) -> impl Iterator<Item = (usize, &str)> {
        self.ids.iter().enumerate().filter_map(|(at, id)| Some((at, id.as_deref()?)))
    }

    pub fn resources(&self) -> impl Iterator<Item = PublishedType> {
        self.nodes.iter().filter(|node| node.class == Class::ResourceType).filter_map(|node| {
            let (arm_type, api_version) = node.name.split_once('@')?;
            Some(PublishedType {
                arm_type: arm_type.to_owned(),
                api_version: api_version.to_owned(),
                readable: node.readable_scopes,
                writable: node.writable_scopes,
                body: node.inner?,
            })
        })
    }

    /// The POSTs of a type that take no input, each with its answer.
    pub fn actions(&self, arm_type: &str, api_version: &str) -> Vec<(&str, Schema)> {
        let is_own = |node: &&Node| {
            node.class == Class::ResourceFunctionType
                && node.input.is_none()
                && node.resource_type.as_deref().is_some_and(|own| own.eq_ignore_ascii_case(arm_type))
                && node.api_version.as_deref() == Some(api_version)
        };
        let answer = |node: &Node| Some(inline(self.lift(node.inner?, Hints::default(), 0)));
        self.nodes
            .iter()
            .filter(is_own)
            .filter_map(|node| Some((node.name.as_str(), answer(node)?)))
            .collect()
    }

    /// The definitions that stand for a whole resource within another, each with that resource's type. The
    /// format copies a resource's envelope, and the copies share its `properties`.
    pub fn embedded_resources(&self) -> Vec<(&str, String)> {
        let contents = |node: &Node| node.properties.get("properties").map(|property| property.target.0);
        let mut types: HashMap<_, Vec<_>> = HashMap::new();
        for resource in self.resources() {
            let own =
                contents(self.node(resource.body)).filter(|at| self.node(Link(*at)).class != Class::Other);
            types.entry(own).or_default().push(resource.arm_type);
        }
        types.remove(&None);
        let with_types =
            self.definitions().filter_map(|(at, id)| Some((id, types.get(&contents(&self.nodes[at]))?)));
        with_types.flat_map(|(id, types)| types.iter().map(move |arm_type| (id, arm_type.clone()))).collect()
    }

    /// One body, or one for each name where the name decides it.
    pub fn bodies(&self, resource: &PublishedType) -> Vec<Body> {
        let node = self.node(resource.body);
        let title = |node: &Node| {
            node.properties
                .get("properties")
                .map(|inner| self.node(inner.target).name.clone())
                .unwrap_or_default()
        };
        if node.discriminator.as_deref() != Some("name") {
            let name = node.properties.get("name").map(|name| self.lift(name.target, Hints::default(), 0));
            let name = name.map_or_else(|| string([], false), inline);
            return vec![Body {
                name,
                schema: inline(self.lift(resource.body, Hints::default(), 0)),
                title: title(node),
            }];
        }
        let body = |(name, variant): (&String, Link)| Body {
            name: string([name.clone()], false),
            schema: schema(SchemaKind::Any(AnySchema {
                all_of: vec![self.lift(variant, Hints::default(), 0)],
                ..self.object(node)
            })),
            title: title(self.node(variant)),
        };
        node.variants().map(body).collect()
    }

    pub(super) fn definition(&self, at: usize) -> Schema {
        let node = &self.nodes[at];
        let mut object = self.object(node);
        let discriminator = node.discriminator.as_deref().map(|tag| {
            let values = string(node.variants().map(|(value, _)| value.clone()), true);
            object.properties.entry(tag.to_owned()).or_insert(ReferenceOr::boxed_item(values));
            let requires = |(_, variant): (_, Link)| {
                self.node(variant).properties.get(tag).is_some_and(|property| property.flags & REQUIRED != 0)
            };
            object.required.extend(node.variants().all(requires).then(|| tag.to_owned()));
            object.one_of =
                node.variants().map(|(_, variant)| self.lift(variant, Hints::default(), 0)).collect();
            Discriminator { property_name: tag.to_owned(), ..Discriminator::default() }
        });
        let schema_data = SchemaData { discriminator, ..SchemaData::default() };
        with_sensitivity(Schema { schema_data, schema_kind: SchemaKind::Any(object) }, node)
    }

    fn object(&self, node: &Node) -> AnySchema {
        let own = || node.properties.iter().filter(|(_, property)| property.flags & DEPLOY_TIME == 0);
        let required = own().filter(|(_, property)| property.flags & REQUIRED != 0);
        let values = |values| AdditionalProperties::Schema(Box::new(self.lift(values, Hints::default(), 0)));
        AnySchema {
            typ: Some("object".into()),
            properties: own().map(|(name, property)| (name.clone(), self.property(name, property))).collect(),
            required: required.map(|(name, _)| name.clone()).collect(),
            additional_properties: node.inner.map(values),
            ..AnySchema::default()
        }
    }

    fn property(&self, name: &str, property: &Property) -> ReferenceOr<Box<Schema>> {
        let mut schema = inline(self.lift(property.target, self.hints(name, property), 0));
        schema.schema_data.read_only = property.flags & READ_ONLY != 0;
        schema.schema_data.write_only = property.flags & WRITE_ONLY != 0;
        schema.schema_data.description.clone_from(&property.description);
        ReferenceOr::boxed_item(schema)
    }

    fn hints(&self, name: &str, property: &Property) -> Hints {
        let own = self.node(property.target);
        let class =
            own.inner.filter(|_| own.class == Class::ArrayType).map_or(own, |items| self.node(items)).class;
        let ends_with =
            |word: &&str| words::split(name).last().is_some_and(|last| word.eq_ignore_ascii_case(last));
        let says = |phrase: &&str| {
            property.description.as_ref().is_some_and(|text| text.to_lowercase().contains(phrase))
        };
        Hints {
            is_fraction: class == Class::IntegerType && FRACTIONS.iter().any(ends_with),
            is_bytes: class == Class::Other && BYTES.iter().any(says),
        }
    }

    fn lift(&self, link: Link, hints: Hints, depth: usize) -> ReferenceOr<Schema> {
        if let Some(Some(id)) = self.ids.get(link.0) {
            return ReferenceOr::ref_(id);
        }
        let node = self.node(link);
        let typed = |ty| schema(SchemaKind::Type(ty));
        let lifted = match (node.class, node.elements.as_deref()) {
            (Class::StringType, _) => typed(Type::String(StringType {
                pattern: node.pattern.as_deref().map(str::to_owned),
                ..StringType::default()
            })),
            (Class::StringLiteralType, _) => string([node.name.clone()], false),
            (Class::IntegerType, _) if hints.is_fraction => typed(Type::Number(Default::default())),
            (Class::IntegerType, _) => typed(Type::Integer(Default::default())),
            (Class::BooleanType, _) => typed(Type::Boolean(Default::default())),
            (Class::ArrayType, _) if depth < MAX_NESTING => typed(Type::Array(ArrayType {
                items: node.inner.map(|items| boxed(self.lift(items, hints, depth + 1))),
                min_items: None,
                max_items: None,
                unique_items: false,
            })),
            (Class::Other, _) if hints.is_bytes => string([], false),
            (Class::UnionType, Some(Elements::Union(elements))) => self.union(elements),
            _ => schema(SchemaKind::Any(AnySchema::default())),
        };
        ReferenceOr::Item(with_sensitivity(lifted, node))
    }

    /// The format uses unions for enums alone; one of anything else is free-form.
    fn union(&self, elements: &[Link]) -> Schema {
        let nodes = || elements.iter().map(|link| self.node(*link));
        if !nodes().all(|node| matches!(node.class, Class::StringLiteralType | Class::StringType)) {
            return schema(SchemaKind::Any(AnySchema::default()));
        }
        let values =
            nodes().filter(|node| node.class == Class::StringLiteralType).map(|node| node.name.clone());
        string(values, nodes().any(|node| node.class == Class::StringType))
    }
}
