//! Finds the resource types in a set of documents, and chooses each one's API version.

pub mod index;
pub mod names;
pub mod published;
pub mod route;
pub mod version;

use std::{collections::BTreeMap, sync::Arc};

use azure_native_catalog::{ReadBy, did_you_mean};
use rayon::prelude::*;
use serde::Serialize;

use self::{
    route::{Route, Scope, Segment},
    version::Version,
};
use crate::{
    overrides::{Entry, OverrideError, Overrides},
    reader::{Document, Operation, Parameter, PathItem, ReadError, SchemaRef, Specs},
};

/// A path with PUT, and a way to read it.
#[derive(Clone)]
pub struct Endpoint {
    pub document: String,
    pub path: String,
    pub route: Route,
    pub put: Arc<Operation>,
    pub read_by: ReadBy,
}

/// What will become one kind.
#[derive(Clone)]
pub struct Resource {
    /// Its name in overrides: the ARM type, then `@<fixed name>` where the type has several kinds.
    pub key: String,
    pub api_version: String,
    /// The first one gives the body. There are more where it has several scopes or names.
    pub endpoints: Vec<Endpoint>,
    pub route: Route,
    pub has_several_scopes: bool,
    /// Whether it comes from the published types, and not from an OpenAPI document.
    pub is_published: bool,
    /// The same at the older API version that an OpenAPI document has.
    pub older: Option<Box<Resource>>,
}

/// A resource type that has no kind, or a document that could not be searched for any.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Skipped {
    /// `None` where the document or the path does not tell.
    pub arm_type: Option<String>,
    pub api_version: String,
    pub document: String,
    pub reason: String,
}

#[derive(Default)]
pub struct Discovery {
    pub resources: Vec<Resource>,
    pub skipped: Vec<Skipped>,
}

struct Finding {
    /// The ARM type, or else what stands for it, in lower case.
    subject: String,
    version: Version,
    outcome: Result<Endpoint, Skipped>,
}

/// Only an override can tell that a parent shows the resource.
fn way_to_read(document: &Document, path: &str, item: &PathItem, overrides: &Overrides) -> Option<ReadBy> {
    let overridden = || {
        let (arm_type, _) = route::type_of(&route::segments(path, &[]))?;
        let read_by =
            |entry: &Entry| entry.behaviour.as_ref().map(|it| it.read_by).filter(|by| *by == ReadBy::Parent);
        overrides.setting(&arm_type, read_by).map(|(_, by)| by)
    };
    match item {
        PathItem { get: Some(_), .. } => Some(ReadBy::Get),
        PathItem { head: Some(_), .. } => Some(ReadBy::Head),
        _ if document.paths.get(&format!("{path}/list")).is_some_and(|it| it.post.is_some()) => {
            Some(ReadBy::Post)
        }
        _ => overridden(),
    }
}

fn search(specs: &Specs, document: &Document, overrides: &Overrides) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut found = |subject: &str, outcome| {
        findings.push(Finding { subject: subject.to_lowercase(), version: Version::of(document), outcome })
    };
    for (path, item) in &document.paths {
        let Some(put) = &item.put else { continue };
        let Some(read_by) = way_to_read(document, path, item, overrides) else { continue };
        let skip = |arm_type, reason| Skipped {
            arm_type,
            api_version: document.api_version.clone(),
            document: document.path.clone(),
            reason,
        };
        let put = Operation::read(specs, document, item, put).map(Arc::new);
        let routes = Route::parse(path, put.as_ref().map_or(&[], |put| &put.path_parameters));
        let plain_type = || route::type_of(&route::segments(path, &[])).map(|(arm_type, _)| arm_type);
        let (arm_type, reason) = match (put, routes) {
            _ if document.api_version.is_empty() => {
                (plain_type(), "its document has no `info.version`".to_owned())
            }
            (Err(error), _) => (plain_type(), error.to_string()),
            (_, Err(unroutable)) => (unroutable.arm_type, unroutable.reason),
            (Ok(put), Ok(routes)) => {
                for route in routes {
                    let arm_type = route.arm_type.clone();
                    found(
                        &arm_type,
                        Ok(Endpoint {
                            document: document.path.clone(),
                            path: path.clone(),
                            route,
                            put: put.clone(),
                            read_by,
                        }),
                    );
                }
                continue;
            }
        };
        match arm_type {
            Some(arm_type) => found(&arm_type, Err(skip(Some(arm_type.clone()), reason))),
            None => found(path, Err(skip(None, format!("{path}: {reason}")))),
        }
    }
    findings
}

fn unreadable(path: &str, error: &ReadError) -> Vec<Finding> {
    let skipped = Skipped {
        arm_type: None,
        api_version: String::new(),
        document: path.to_owned(),
        reason: error.to_string(),
    };
    vec![Finding { subject: path.to_owned(), version: Version::default(), outcome: Err(skipped) }]
}

/// Whether the searched documents stay in memory. A whole upstream tree is too large for that.
#[derive(Clone, Copy)]
pub enum Retention {
    Keep,
    Drop,
}

/// `is_elsewhere` says whether another source has a type at an API version, so that an override may ask for it.
pub fn discover(
    specs: &Specs,
    documents: &[String],
    retention: Retention,
    overrides: &Overrides,
    is_elsewhere: impl Fn(&str, &str) -> bool,
) -> Result<Discovery, OverrideError> {
    let search_in = |path: &String| {
        match retention {
            Retention::Keep => specs.document(path).map(|document| search(specs, document, overrides)),
            Retention::Drop => specs.read_once(path).map(|document| search(specs, &document, overrides)),
        }
        .unwrap_or_else(|error| unreadable(path, &error))
    };
    let management_plane =
        documents.par_iter().filter(|path| !path.split('/').any(|part| part == "data-plane"));
    let mut by_type: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for finding in management_plane.flat_map_iter(search_in).collect::<Vec<_>>() {
        by_type.entry(finding.subject.clone()).or_default().push(finding);
    }
    let mut discovery = Discovery::default();
    for (subject, mut findings) in by_type {
        let version = choose_version(&subject, &findings, overrides, &is_elsewhere)?;
        findings.retain(|finding| finding.version.name == version);
        let (endpoints, skipped): (Vec<_>, Vec<_>) =
            findings.into_iter().map(|finding| finding.outcome).partition(Result::is_ok);
        if endpoints.is_empty() {
            discovery.skipped.extend(skipped.into_iter().find_map(Result::err));
        }
        discovery.resources.extend(group(specs, &version, endpoints.into_iter().flatten().collect()));
    }
    Ok(discovery)
}

fn choose_version(
    arm_type: &str,
    findings: &[Finding],
    overrides: &Overrides,
    is_elsewhere: impl Fn(&str, &str) -> bool,
) -> Result<String, OverrideError> {
    let versions = || findings.iter().map(|finding| &finding.version);
    match overrides.setting(arm_type, |entry| entry.api_version.as_ref()) {
        Some((_, wanted)) if versions().any(|version| version.name == *wanted) => Ok(wanted.clone()),
        Some((entry, wanted)) if !is_elsewhere(arm_type, wanted) => {
            let hint = did_you_mean(wanted, versions().map(|version| &version.name));
            Err(entry.error(format!(
                "the documents have no API version `{wanted}` of it (`codegen update` pins others){hint}"
            )))
        }
        _ => Ok(versions().max().map(|version| version.name.clone()).unwrap_or_default()),
    }
}

/// Sorts one type's endpoints into kinds: one for all scopes, and one for all names that take the same body.
fn group(specs: &Specs, api_version: &str, mut endpoints: Vec<Endpoint>) -> Vec<Resource> {
    endpoints.sort_by_key(|endpoint| {
        (
            endpoint.route.name().literal().map(str::to_lowercase),
            endpoint.route.scope(),
            endpoint.path.contains('?'),
        )
    });
    let body = |endpoint: &Endpoint| {
        // A site's settings and its metadata are both a map of texts, and are no names for one thing.
        let request = endpoint.put.request.as_ref().filter(|_| endpoint.read_by == ReadBy::Get)?;
        let shape = specs.shape(SchemaRef::Inline(request)).ok()?;
        shape.definition.map(|definition| definition.id.clone())
    };
    let name = |endpoint: &Endpoint| endpoint.route.name().literal().map(str::to_lowercase);
    let mut groups: Vec<Vec<Endpoint>> = Vec::new();
    for endpoint in endpoints {
        let belongs = |other: &Endpoint| {
            name(other) == name(&endpoint) || body(other).is_some_and(|other| Some(other) == body(&endpoint))
        };
        match groups.iter_mut().find(|group| group.iter().any(belongs)) {
            Some(group) => group.push(endpoint),
            None => groups.push(vec![endpoint]),
        }
    }
    let has_siblings = groups.len() > 1;
    groups.into_iter().map(|endpoints| Resource::new(api_version, endpoints, has_siblings)).collect()
}

impl Resource {
    fn new(api_version: &str, mut endpoints: Vec<Endpoint>, has_siblings: bool) -> Self {
        // The tenant has no ID that `scopeId` could hold.
        if endpoints.iter().any(|endpoint| endpoint.route.scope() != Scope::Tenant) {
            endpoints.retain(|endpoint| endpoint.route.scope() != Scope::Tenant);
        }
        let mut route = endpoints[0].route.clone();
        let key = match route.name().literal() {
            Some(name) if has_siblings => format!("{}@{name}", route.arm_type),
            _ => route.arm_type.clone(),
        };
        let scope = |route: &Route| route::pattern(&route.segments[..route.scope_length]);
        let has_several_scopes =
            route.scope() == Scope::Any || endpoints.iter().any(|other| scope(&other.route) != scope(&route));
        for other in &endpoints[1..] {
            for (own, other) in route.segments[route.scope_length..].iter_mut().zip(other.route.own()) {
                if own.literal().is_some_and(|name| !other.is(name)) {
                    *own = Segment::Parameter(Parameter { name: "name".into(), ..Parameter::default() });
                }
            }
        }
        Self {
            key,
            api_version: api_version.to_owned(),
            endpoints,
            route,
            has_several_scopes,
            is_published: false,
            older: None,
        }
    }

    /// Itself, then the older one.
    pub fn versions(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(self.older.as_deref())
    }

    /// Its name in the lock: the ARM type, then `@<fixed name>` wherever it has one.
    pub fn full_key(&self) -> String {
        let fixed = self.route.name().literal();
        fixed.map_or_else(|| self.key.clone(), |name| format!("{}@{name}", self.route.arm_type))
    }

    pub fn main(&self) -> &Endpoint {
        &self.endpoints[0]
    }

    pub fn skip(&self, reason: String) -> Skipped {
        Skipped {
            arm_type: Some(self.key.clone()),
            api_version: self.api_version.clone(),
            document: self.main().document.clone(),
            reason,
        }
    }
}
