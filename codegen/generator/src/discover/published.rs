//! Finds the resource types among the published types, and gives them the paths that the format lacks.

use std::{collections::BTreeMap, sync::Arc};

use azure_native_catalog::ReadBy;
use rayon::prelude::*;

use super::{
    Discovery, Endpoint, Resource, Retention, Skipped,
    route::{Route, Scope},
    version::Version,
};
use crate::{
    overrides::Overrides,
    reader::{Document, Operation, Parameter, PublishedType, SchemaRef, Scopes, Specs, Types},
    words,
};

/// An extension can stand on any of the others too.
const ANY_SCOPE: &str = "/{scope}";
const SCOPES: [(Scopes, &str); 4] = [
    (Scopes::RESOURCE_GROUP, "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}"),
    (Scopes::SUBSCRIPTION, "/subscriptions/{subscriptionId}"),
    (Scopes::MANAGEMENT_GROUP, "/providers/Microsoft.Management/managementGroups/{managementGroupId}"),
    (Scopes::TENANT, ""),
];

pub struct Listed {
    file: String,
    published: PublishedType,
}

/// What the files have.
#[derive(Default)]
pub struct Listing {
    /// By ARM type, in lower case.
    by_type: BTreeMap<String, Vec<Listed>>,
    unreadable: Vec<Skipped>,
}

impl Listing {
    pub fn new(specs: &Specs, files: &[String], retention: Retention) -> Self {
        let list = |document: &Document| document.types().into_iter().flat_map(Types::resources).collect();
        let search = |file: &String| match retention {
            Retention::Keep => specs.document(file).map(list),
            Retention::Drop => specs.read_once(file).map(|document| list(&document)),
        };
        let found: Vec<Result<Vec<_>, _>> = files.par_iter().map(search).collect();
        let mut listing = Self::default();
        for (file, found) in files.iter().zip(found) {
            match found {
                Ok(types) => types.into_iter().for_each(|published| {
                    let versions = listing.by_type.entry(published.arm_type.to_lowercase()).or_default();
                    versions.push(Listed { file: file.clone(), published });
                }),
                Err(error) => listing.unreadable.push(Skipped {
                    arm_type: None,
                    api_version: String::new(),
                    document: file.clone(),
                    reason: error.to_string(),
                }),
            }
        }
        listing
    }

    /// Whether upstream has dropped the type. If it still has that version of the namespace, the format may
    /// just be unable to hold the type.
    pub fn has_dropped(&self, arm_type: &str, api_version: &str) -> bool {
        let arm_type = arm_type.to_lowercase();
        let namespace = format!("{}/", arm_type.split('/').next().unwrap_or_default());
        let relatives =
            self.by_type.range(namespace.clone()..).take_while(|(other, _)| other.starts_with(&namespace));
        !self.by_type.contains_key(&arm_type)
            && relatives
                .flat_map(|(_, versions)| versions)
                .all(|listed| listed.published.api_version != api_version)
    }

    fn writable(&self, arm_type: &str) -> impl Iterator<Item = &Listed> + use<'_> {
        let versions = self.by_type.get(&arm_type.to_lowercase()).into_iter().flatten();
        versions.filter(|listed| !listed.published.writable.is_empty())
    }

    pub fn at(&self, arm_type: &str, api_version: &str) -> Option<&Listed> {
        self.writable(arm_type).find(|listed| listed.published.api_version == api_version)
    }

    /// The version to read, unless the documents' is as good.
    fn choose(&self, arm_type: &str, documented: Option<&str>, overrides: &Overrides) -> Option<&Listed> {
        if let Some((_, wanted)) = overrides.setting(arm_type, |entry| entry.api_version.as_ref()) {
            return self.at(arm_type, wanted).filter(|_| documented != Some(wanted));
        }
        // The format calls a type unreadable when one of its names is, so a document knows better.
        let is_candidate = |listed: &&Listed| match documented {
            Some(documented) => listed.version().supersedes(&Version::new(documented)),
            None => !listed.published.readable.is_empty(),
        };
        self.writable(arm_type).filter(is_candidate).max_by_key(|listed| listed.version())
    }

    /// Adds the types that the documents lack, and moves the others on to their newer versions.
    pub fn add_to(&self, discovery: &mut Discovery, specs: &Specs, overrides: &Overrides) {
        let mut documented: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for resource in std::mem::take(&mut discovery.resources) {
            documented.entry(resource.route.arm_type.to_lowercase()).or_default().push(resource);
        }
        for arm_type in self.by_type.keys() {
            documented.entry(arm_type.clone()).or_default();
        }
        for (arm_type, older) in documented {
            let version = older.first().map(|resource| resource.api_version.as_str());
            let Some(listed) = self.choose(&arm_type, version, overrides) else {
                discovery.resources.extend(older);
                continue;
            };
            discovery.skipped.retain(|skipped| {
                !skipped.arm_type.as_ref().is_some_and(|other| other.eq_ignore_ascii_case(&arm_type))
            });
            match listed.resources(specs, &older) {
                Ok(resources) => discovery.resources.extend(resources),
                Err(reason) => {
                    discovery.skipped.push(listed.skip(reason));
                    discovery.resources.extend(older);
                }
            }
        }
        discovery.skipped.extend(self.unreadable.iter().cloned());
    }
}

/// A body, as a PUT whose last path parameter is the resource's name.
struct Put {
    name: Parameter,
    operation: Arc<Operation>,
}

fn puts(specs: &Specs, types: &Types, published: &PublishedType) -> Vec<Put> {
    let bodies = types.bodies(published).into_iter().map(|body| {
        let shape = specs.shape(SchemaRef::Inline(&body.name)).unwrap_or_default();
        let name = Parameter::new("name", &shape, None);
        let operation =
            Operation { id: body.title, request: Some(Box::new(body.schema)), ..Operation::default() };
        Put { name, operation: Arc::new(operation) }
    });
    bodies.collect()
}

impl Listed {
    fn version(&self) -> Version {
        Version::new(&self.published.api_version)
    }

    fn skip(&self, reason: String) -> Skipped {
        Skipped {
            arm_type: Some(self.published.arm_type.clone()),
            api_version: self.published.api_version.clone(),
            document: self.file.clone(),
            reason,
        }
    }

    /// The type's resources at this version. Where the documents have `older` ones, it has their paths.
    pub fn resources(&self, specs: &Specs, older: &[Resource]) -> Result<Vec<Resource>, String> {
        let document = specs.document(&self.file).map_err(|error| error.to_string())?;
        let types = document.types().ok_or("its file holds no published types")?;
        let puts = puts(specs, types, &self.published);
        if older.is_empty() {
            return puts
                .iter()
                .map(|put| self.with_derived_paths(specs, types, put, puts.len() > 1))
                .collect();
        }
        if !older
            .iter()
            .flat_map(|older| &older.endpoints)
            .any(|endpoint| self.is_writable_at(&endpoint.route))
        {
            return Err(
                "this version has the type at another scope, so its kind stays at the older one".into()
            );
        }
        Ok(older.iter().map(|older| self.with_paths_of(older, &puts)).collect())
    }

    fn is_writable_at(&self, route: &Route) -> bool {
        let has = |scope| self.published.writable.has(scope);
        has(Scopes::EXTENSION)
            || match route.scope() {
                Scope::Any => true,
                Scope::ResourceGroup => has(Scopes::RESOURCE_GROUP),
                Scope::Subscription => has(Scopes::SUBSCRIPTION),
                Scope::Resource => has(Scopes::MANAGEMENT_GROUP),
                Scope::Tenant => has(Scopes::TENANT),
            }
    }

    /// `older` itself, if this version lacks its name.
    fn with_paths_of(&self, older: &Resource, puts: &[Put]) -> Resource {
        let name = older.main().route.name();
        let fits = |put: &&Put| match (name.literal(), put.name.values.as_slice()) {
            (Some(_), values @ [_, ..]) => values.iter().any(|value| name.is(value)),
            _ => puts.len() == 1,
        };
        let Some(put) = puts.iter().find(fits) else { return older.clone() };
        let endpoint = |endpoint: &Endpoint| Endpoint {
            document: self.file.clone(),
            put: put.operation.clone(),
            ..endpoint.clone()
        };
        Resource {
            api_version: self.published.api_version.clone(),
            endpoints: older.endpoints.iter().map(endpoint).collect(),
            is_published: true,
            older: Some(Box::new(older.clone())),
            ..older.clone()
        }
    }

    fn with_derived_paths(
        &self,
        specs: &Specs,
        types: &Types,
        put: &Put,
        has_siblings: bool,
    ) -> Result<Resource, String> {
        let (own, parameters) = self.own_path(specs, types, put);
        let writable = self.published.writable;
        let scopes = if writable.has(Scopes::EXTENSION) {
            vec![ANY_SCOPE]
        } else {
            SCOPES.iter().filter(|(scope, _)| writable.has(*scope)).map(|(_, path)| *path).collect()
        };
        let mut endpoints = Vec::new();
        for path in scopes.into_iter().map(|scope| format!("{scope}{own}")) {
            for route in Route::parse(&path, &parameters).map_err(|unroutable| unroutable.reason)? {
                let (document, path, put) = (self.file.clone(), path.clone(), put.operation.clone());
                endpoints.push(Endpoint { document, path, route, put, read_by: ReadBy::Get });
            }
        }
        if endpoints.is_empty() {
            return Err("it has no scope that an ARM ID can name".into());
        }
        Ok(Resource {
            is_published: true,
            ..Resource::new(&self.published.api_version, endpoints, has_siblings)
        })
    }

    /// From `/providers` on, with its parameters. An ancestor's name is fixed if the same file says so.
    fn own_path(&self, specs: &Specs, types: &Types, put: &Put) -> (String, Vec<Parameter>) {
        let segments: Vec<_> = self.published.arm_type.split('/').collect();
        let (mut path, mut parameters) = (format!("/providers/{}", segments[0]), Vec::<Parameter>::new());
        for (at, segment) in segments.iter().enumerate().skip(1) {
            let arm_type = segments[..=at].join("/");
            let of_ancestor = || {
                let ancestor =
                    types.resources().find(|other| other.arm_type.eq_ignore_ascii_case(&arm_type))?;
                <[Put; 1]>::try_from(puts(specs, types, &ancestor)).ok().map(|[put]| put.name)
            };
            let known = if at + 1 == segments.len() { Some(put.name.clone()) } else { of_ancestor() };
            let mut name = format!("{}Name", words::lower_camel(&words::singular(segment)));
            if parameters.iter().any(|other| other.name == name) {
                name.push_str(&at.to_string());
            }
            path.push_str(&format!("/{segment}/{{{name}}}"));
            parameters.push(Parameter { name, ..known.unwrap_or_default() });
        }
        (path, parameters)
    }
}
