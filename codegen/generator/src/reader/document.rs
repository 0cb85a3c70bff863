//! One document, split into its parts, which stay undecoded until they are needed.

use std::{
    collections::{BTreeMap, HashMap},
    fs,
    path::Path,
    sync::{Arc, OnceLock},
};

use openapiv3::Schema;
use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};
use serde_json::{Value, value::RawValue};
use sha2::{Digest, Sha256};

use super::{ReadError, Types, lift};

type Parts = BTreeMap<String, Box<RawValue>>;

/// The top level of Swagger 2.0 and of OpenAPI 3.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Outline {
    info: Value,
    paths: Option<Parts>,
    #[serde(rename = "x-ms-paths")]
    overloaded_paths: Option<Parts>,
    definitions: Option<Parts>,
    parameters: Option<Parts>,
    responses: Option<Parts>,
    components: Components,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Components {
    schemas: Option<Parts>,
    parameters: Option<Parts>,
    responses: Option<Parts>,
    request_bodies: Option<Parts>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PathItem {
    pub get: Option<Box<RawValue>>,
    pub head: Option<IgnoredAny>,
    pub put: Option<Box<RawValue>>,
    pub patch: Option<Box<RawValue>>,
    pub post: Option<Box<RawValue>>,
    pub delete: Option<Box<RawValue>>,
    pub parameters: Value,
}

pub struct Document {
    pub path: String,
    pub api_version: String,
    pub paths: BTreeMap<String, PathItem>,
    /// By JSON pointer, as are `shared`.
    definitions: BTreeMap<String, Definition>,
    /// The parameters, responses and request bodies that operations refer to.
    shared: HashMap<String, Box<RawValue>>,
    subtypes: OnceLock<HashMap<String, Vec<String>>>,
    types: Option<Arc<Types>>,
}

/// What a definition is decoded from.
enum Source {
    Json(Box<RawValue>),
    Node(Arc<Types>, usize),
}

/// A named schema.
pub struct Definition {
    /// `<document>#<pointer>`
    pub id: String,
    source: Source,
    schema: OnceLock<Result<Box<Schema>, ReadError>>,
}

pub fn hash(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}

fn by_pointer<const N: usize>(
    sections: [(&str, Option<Parts>); N],
) -> impl Iterator<Item = (String, Box<RawValue>)> {
    sections.into_iter().flat_map(|(section, parts)| {
        let pointer = move |name: &str| format!("/{section}/{}", name.replace('~', "~0").replace('/', "~1"));
        parts.into_iter().flatten().map(move |(name, raw)| (pointer(&name), raw))
    })
}

fn parse<T: DeserializeOwned>(root: &Path, path: &str) -> Result<T, ReadError> {
    let unreadable = |problem| ReadError::Unreadable { document: path.to_owned(), problem };
    let bytes = fs::read(root.join(path)).map_err(|cause| unreadable(cause.to_string()))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    serde_json::from_str(&text).map_err(|cause| unreadable(cause.to_string()))
}

impl Document {
    pub(super) fn read(root: &Path, path: &str) -> Result<Self, ReadError> {
        Ok(Self::new(path, parse(root, path)?))
    }

    /// It has definitions, and no paths.
    pub(super) fn read_types(root: &Path, path: &str) -> Result<Self, ReadError> {
        let types = Arc::new(Types::new(path, parse(root, path)?));
        let definition = |(at, id): (usize, &str)| {
            let source = Source::Node(types.clone(), at);
            (
                id[path.len() + 1..].to_owned(),
                Definition { id: id.to_owned(), source, schema: OnceLock::new() },
            )
        };
        let definitions = types.definitions().map(definition).collect();
        Ok(Self { definitions, types: Some(types), ..Self::new(path, Outline::default()) })
    }

    pub fn types(&self) -> Option<&Types> {
        self.types.as_deref()
    }

    fn new(path: &str, outline: Outline) -> Self {
        let Outline { info, paths, overloaded_paths, definitions, parameters, responses, components } =
            outline;
        let definitions =
            by_pointer([("definitions", definitions), ("components/schemas", components.schemas)]).map(
                |(pointer, raw)| {
                    let id = format!("{path}#{pointer}");
                    (pointer, Definition { id, source: Source::Json(raw), schema: OnceLock::new() })
                },
            );
        let shared = by_pointer([
            ("parameters", parameters),
            ("responses", responses),
            ("components/parameters", components.parameters),
            ("components/responses", components.responses),
            ("components/requestBodies", components.request_bodies),
        ]);
        // What is not an object among the paths, such as a vendor's note, has no operations.
        let paths = [overloaded_paths, paths].into_iter().flatten().flatten();
        let paths = paths.filter_map(|(path, raw)| Some((path, serde_json::from_str(raw.get()).ok()?)));
        Self {
            path: path.to_owned(),
            api_version: info["version"].as_str().unwrap_or_default().trim().to_owned(),
            paths: paths.collect(),
            definitions: definitions.collect(),
            shared: shared.collect(),
            subtypes: OnceLock::new(),
            types: None,
        }
    }

    pub fn definition(&self, pointer: &str) -> Option<&Definition> {
        self.definitions.get(pointer)
    }

    pub(super) fn shared(&self, pointer: &str) -> Option<&RawValue> {
        self.shared.get(pointer).map(Box::as_ref)
    }

    /// The definitions here that name `base` in their `allOf`.
    pub fn subtypes(&self, base: &Definition) -> impl Iterator<Item = &Definition> {
        let pointers = self.subtypes.get_or_init(|| self.index_subtypes()).get(&base.id.to_lowercase());
        pointers.into_iter().flatten().filter_map(|pointer| self.definition(pointer))
    }

    fn index_subtypes(&self) -> HashMap<String, Vec<String>> {
        #[derive(Deserialize)]
        struct Heir {
            #[serde(rename = "allOf")]
            bases: Vec<Value>,
        }
        let mut index: HashMap<_, Vec<_>> = HashMap::new();
        for (pointer, definition) in &self.definitions {
            let Source::Json(raw) = &definition.source else { continue };
            let Ok(Heir { bases }) = serde_json::from_str(raw.get()) else { continue };
            for base in bases.iter().filter_map(|base| base["$ref"].as_str()) {
                index
                    .entry(lift::from_root(&self.path, base).to_lowercase())
                    .or_default()
                    .push(pointer.clone());
            }
        }
        index
    }
}

impl Definition {
    pub fn name(&self) -> &str {
        self.id.rsplit('/').next().unwrap_or_default()
    }

    pub fn document(&self) -> &str {
        self.id.split('#').next().unwrap_or_default()
    }

    pub fn schema(&self) -> Result<&Schema, ReadError> {
        let decode = || match &self.source {
            Source::Json(raw) => Ok(lift::schema(self.document(), serde_json::from_str(raw.get())?)),
            Source::Node(types, at) => Ok(Box::new(types.definition(*at))),
        };
        let malformed = |cause: serde_json::Error| ReadError::Malformed {
            place: self.id.clone(),
            problem: cause.to_string(),
        };
        self.schema.get_or_init(|| decode().map_err(malformed)).as_deref().map_err(Clone::clone)
    }
}
