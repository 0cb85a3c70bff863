//! Azure's documents as plain JSON. Nothing here is shared with the generator, whose work it is to judge.

use std::{
    collections::{BTreeMap, HashMap},
    fs,
    path::{Component, Path, PathBuf},
};

use serde_json::Value;
use walkdir::WalkDir;

pub struct Documents(BTreeMap<PathBuf, Value>);

/// A value, with the file that its references start from.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    documents: &'a Documents,
    pub file: &'a Path,
    pub value: &'a Value,
}

/// The definitions that extend another, by their discriminator value.
pub type Variants<'a> = HashMap<&'a str, Vec<Node<'a>>>;

pub fn read_json(path: &Path) -> Option<Value> {
    serde_json::from_str(&fs::read_to_string(path).ok()?).ok()
}

impl Documents {
    pub fn read(specs: &Path) -> Self {
        let files = WalkDir::new(specs).into_iter().filter_entry(|entry| entry.file_name() != "examples");
        let files = files.map(|entry| entry.unwrap().into_path());
        Self(files.filter_map(|path| read_json(&path).map(|document| (path, document))).collect())
    }

    pub fn roots(&self) -> impl Iterator<Item = Node<'_>> {
        self.0.iter().map(|(file, value)| Node { documents: self, file, value })
    }

    pub fn variants(&self) -> Variants<'_> {
        let mut variants = Variants::new();
        for (name, definition) in self.roots().flat_map(|root| root.get("definitions").entries()) {
            if definition.value.get("allOf").is_some() {
                let value = definition.value["x-ms-discriminator-value"].as_str().unwrap_or(name);
                variants.entry(value).or_default().push(definition);
            }
        }
        variants
    }
}

impl<'a> Node<'a> {
    pub fn get(self, key: &str) -> Self {
        Self { value: &self.value[key], ..self }
    }

    pub fn entries(self) -> impl Iterator<Item = (&'a str, Self)> {
        let entries = self.value.as_object().into_iter().flatten();
        entries.map(move |(key, value)| (key.as_str(), Self { value, ..self }))
    }

    pub fn items(self) -> impl Iterator<Item = Self> {
        self.value.as_array().into_iter().flatten().map(move |value| Self { value, ..self })
    }

    /// The file that its `$ref` names, and the pointer into it.
    pub fn reference(self) -> Option<(PathBuf, &'a str)> {
        let reference = self.value["$ref"].as_str()?;
        let (relative, pointer) = reference.split_once('#').unwrap_or((reference, ""));
        let mut file = self.file.to_owned();
        if !relative.is_empty() {
            file.pop();
        }
        for step in Path::new(relative).components() {
            match step {
                Component::ParentDir => drop(file.pop()),
                Component::Normal(name) => file.push(name),
                _ => {}
            }
        }
        Some((file, pointer))
    }

    pub fn target(self) -> Option<Self> {
        let (file, pointer) = self.reference()?;
        let (file, document) = self.documents.0.get_key_value(&file)?;
        Some(Self { file, value: document.pointer(pointer)?, ..self })
    }

    /// The schema itself, and all that it takes in through `$ref` and `allOf`.
    pub fn parts(self) -> Vec<Self> {
        let (mut parts, mut pending) = (Vec::new(), vec![self]);
        while let Some(part) = pending.pop() {
            if !parts.contains(&part) {
                parts.push(part);
                pending.extend(part.get("allOf").items().chain(part.target()));
            }
        }
        parts
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.value, other.value)
    }
}
