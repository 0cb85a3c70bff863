//! What one kind needs to know of all the others.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap, HashSet},
};

use azure_native_catalog::{CORE_GROUPS, KindName};
use rayon::prelude::*;

use super::{Resource, route};
use crate::{
    reader::{Definition, Document, Operation, SchemaRef, Specs},
    words,
};

/// What fields call a resource, beside its kind's name.
const NICKNAMES: &[(&str, &[&str])] = &[
    ("Microsoft.EventHub/namespaces/eventhubs", &["eventhub"]),
    ("Microsoft.Logic/workflows", &["logicapp"]),
    ("Microsoft.Web/sites", &["functionapp", "webapp"]),
    ("Microsoft.Web/serverfarms", &["appserviceplan"]),
    ("Microsoft.Compute/virtualMachines", &["vm"]),
    ("Microsoft.ContainerRegistry/registries", &["acr"]),
    ("Microsoft.ContainerService/managedClusters", &["aks", "akscluster"]),
    ("Microsoft.Insights/components", &["appinsight", "applicationinsight"]),
    ("Microsoft.KeyVault/vaults", &["sourcevault"]),
    ("Microsoft.ManagedIdentity/userAssignedIdentities", &["identity", "msi", "uami"]),
    ("Microsoft.Network/networkInterfaces", &["nic"]),
    ("Microsoft.Network/networkSecurityGroups", &["nsg"]),
    ("Microsoft.Network/publicIPAddresses", &["publicip"]),
    ("Microsoft.Network/publicIPPrefixes", &["ipprefix"]),
    ("Microsoft.Network/virtualNetworks", &["vnet"]),
    ("Microsoft.Network/virtualNetworks/subnets", &["subnet"]),
    ("Microsoft.OperationalInsights/workspaces", &["loganalytics", "workspace"]),
];

#[derive(Clone)]
pub struct Known {
    pub name: KindName,
    pub arm_type: String,
    pub has_fixed_name: bool,
}

#[derive(Default)]
pub struct Index {
    kinds: Vec<Known>,
    /// Keys here are in lower case.
    by_type: HashMap<String, Vec<usize>>,
    by_noun: HashMap<String, Vec<usize>>,
    by_kind_or_nickname: HashMap<String, Vec<usize>>,
    /// The ARM types whose GET answers with a definition, by its ID.
    types_by_definition: HashMap<String, BTreeSet<String>>,
    /// The API version and pattern of each path that has a GET.
    readable: HashSet<(String, String)>,
}

/// A path with a GET.
struct Read {
    api_version: String,
    pattern: String,
    definition_and_type: Option<(String, String)>,
}

fn reads(specs: &Specs, document: &Document) -> Vec<Read> {
    let with_get = document
        .paths
        .iter()
        .filter_map(|(path, item)| Some((route::segments(path, &[]), item.get.as_ref()?)));
    with_get
        .map(|(segments, get)| {
            let definition_and_type = route::type_of(&segments)
                .filter(|(_, at)| (segments.len() - at) % 2 == 0)
                .and_then(|(arm_type, _)| {
                    let schema = Operation::read_response(specs, document, get).ok()??;
                    Some((
                        specs.shape(SchemaRef::Inline(&schema)).ok()?.definition?.id.clone(),
                        arm_type.to_lowercase(),
                    ))
                });
            Read {
                api_version: document.api_version.clone(),
                pattern: route::pattern(&segments),
                definition_and_type,
            }
        })
        .collect()
}

impl Index {
    /// `kinds` is sorted by name.
    pub fn new<'a>(specs: &Specs, kinds: Vec<Known>, resources: impl Iterator<Item = &'a Resource>) -> Self {
        let mut index = Self::default();
        index.set_kinds(kinds);
        let documents: BTreeSet<_> = resources
            .flat_map(Resource::versions)
            .flat_map(|resource| &resource.endpoints)
            .map(|endpoint| &endpoint.document)
            .collect();
        let documents: Vec<_> =
            documents.into_par_iter().filter_map(|path| specs.document(path).ok()).collect();
        for types in documents.iter().filter_map(|document| document.types()) {
            for (definition, arm_type) in types.embedded_resources() {
                index
                    .types_by_definition
                    .entry(definition.to_owned())
                    .or_default()
                    .insert(arm_type.to_lowercase());
            }
        }
        for read in
            documents.into_par_iter().flat_map_iter(|document| reads(specs, document)).collect::<Vec<_>>()
        {
            index.readable.insert((read.api_version, read.pattern));
            if let Some((definition, arm_type)) = read.definition_and_type {
                index.types_by_definition.entry(definition).or_default().insert(arm_type);
            }
        }
        index
    }

    /// `kinds` is sorted by name.
    pub fn set_kinds(&mut self, kinds: Vec<Known>) {
        let Self { types_by_definition, readable, .. } = std::mem::take(self);
        *self = Self { types_by_definition, readable, ..Self::default() };
        kinds.iter().enumerate().for_each(|(at, known)| self.add(at, known));
        self.kinds = kinds;
    }

    fn add(&mut self, at: usize, Known { name, arm_type, has_fixed_name }: &Known) {
        self.by_type.entry(arm_type.to_lowercase()).or_default().push(at);
        if *has_fixed_name {
            return;
        }
        let kind = name.kind.to_lowercase();
        let noun = words::singular(arm_type.rsplit('/').next().unwrap_or_default()).to_lowercase();
        for noun in BTreeSet::from([noun, kind.clone()]) {
            self.by_noun.entry(noun).or_default().push(at);
        }
        let nicknames = NICKNAMES
            .iter()
            .filter(|(known, _)| known.eq_ignore_ascii_case(arm_type))
            .flat_map(|(_, names)| *names);
        let is_well_known = CORE_GROUPS.contains(&name.group.as_str()) && words::split(&name.kind).len() > 1;
        let is_distinct = words::split(&name.kind).len() > 1 && arm_type.matches('/').count() == 1;
        for name in
            nicknames.map(|name| (*name).to_owned()).chain((is_well_known || is_distinct).then_some(kind))
        {
            self.by_kind_or_nickname.entry(name).or_default().push(at);
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &KindName> {
        self.kinds.iter().map(|known| &known.name)
    }

    pub fn type_of(&self, name: &KindName) -> Option<&str> {
        let at = self.kinds.binary_search_by(|known| known.name.cmp(name)).ok()?;
        Some(&self.kinds[at].arm_type)
    }

    fn look_up<'a>(
        &'a self,
        map: &'a HashMap<String, Vec<usize>>,
        key: &str,
    ) -> impl Iterator<Item = &'a Known> + use<'a> {
        map.get(key).into_iter().flatten().map(|at| &self.kinds[*at])
    }

    pub fn of_type(&self, arm_type: &str) -> impl Iterator<Item = &Known> + use<'_> {
        self.look_up(&self.by_type, &arm_type.to_lowercase())
    }

    pub fn kinds_of_type(&self, arm_type: &str) -> Vec<KindName> {
        self.of_type(arm_type).map(|known| known.name.clone()).collect()
    }

    /// The ARM types, in lower case, that have this definition as their body.
    pub fn types_of(&self, definition: &Definition) -> Option<&BTreeSet<String>> {
        self.types_by_definition.get(&definition.id)
    }

    /// Whether a definition is named after a resource in its document, as `ApplicationGatewayProbe` is.
    pub fn is_part_of_a_resource(&self, definition: &Definition) -> bool {
        let start = definition.id.len() - definition.name().len();
        let mut word_starts = definition.name().match_indices(char::is_uppercase).skip(1);
        word_starts.any(|(at, _)| self.types_by_definition.contains_key(&definition.id[..start + at]))
    }

    pub fn is_readable(&self, api_version: &str, pattern: String) -> bool {
        self.readable.contains(&(api_version.to_owned(), pattern))
    }

    /// The kinds that a field of the type `from` means by these words, such as `remote virtual networks`.
    /// The longest ending that names any decides.
    pub fn named_by(&self, words: &[String], from: &str) -> Vec<KindName> {
        let found = (0..words.len()).map(|start| {
            let noun = words::singular(&words[start..].concat());
            let relative = self.relative(&noun, from, start == 0 && words.len() > 1);
            let mut kinds: Vec<_> = relative
                .into_iter()
                .chain(self.stranger(&noun, relative.is_some()))
                .map(|known| known.name.clone())
                .collect();
            kinds.dedup();
            kinds
        });
        found.into_iter().find(|kinds| !kinds.is_empty()).unwrap_or_default()
    }

    /// A noun such as `server` means the nearest kind of that name in the same namespace. The child of an
    /// unrelated resource, such as a lab's `virtualNetworks`, is meant only by a field that spells it out.
    fn relative(&self, noun: &str, from: &str, is_spelt_out: bool) -> Option<&Known> {
        let kinship = |known: &Known| {
            known
                .arm_type
                .split('/')
                .zip(from.split('/'))
                .take_while(|(a, b)| a.eq_ignore_ascii_case(b))
                .count()
        };
        let depth = |known: &Known| known.arm_type.matches('/').count();
        let namesakes: Vec<_> =
            self.look_up(&self.by_noun, noun).filter(|known| kinship(known) > 0).collect();
        let is_meant =
            |known: &&Known| kinship(known) > 1 || depth(known) == 1 || is_spelt_out && namesakes.len() == 1;
        namesakes.iter().copied().filter(is_meant).min_by_key(|known| (Reverse(kinship(known)), depth(known)))
    }

    /// A kind of any namespace that has this distinct name. Only a core kind stands beside a relative.
    fn stranger(&self, noun: &str, has_relative: bool) -> Option<&Known> {
        let namesakes: Vec<_> = self.look_up(&self.by_kind_or_nickname, noun).collect();
        let core = namesakes.iter().copied().find(|known| CORE_GROUPS.contains(&known.name.group.as_str()));
        core.or(namesakes.first().copied().filter(|_| namesakes.len() == 1 && !has_relative))
    }
}
