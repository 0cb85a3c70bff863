//! One resource's kind as the specs have it, before any pass.

mod actions;
mod expand;
pub mod lift;
mod merge;
pub mod place;

use azure_native_catalog::{
    Behaviour, ConnectionDetail, Deletion, Field, Kind, KindName, Naming, Object, ReadBy, Type,
};

use self::expand::Expander;
use crate::{
    discover::{
        Endpoint, Resource,
        index::Index,
        route::{self, Segment},
    },
    fields,
    reader::{Operation, PathItem, ReadError, Specs},
    words,
};

#[derive(Debug, thiserror::Error)]
pub enum Unsupported {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("its {0} needs the query parameter `{1}`, which is no part of an ARM ID")]
    Query(&'static str, String),
    #[error("the body of its {0} is not a JSON object")]
    NotAnObject(&'static str),
    #[error("its body has a field named {0:?}")]
    FieldName(String),
}

pub struct Draft {
    pub kind: Kind,
    /// The wire paths of the top-level fields that PATCH takes.
    pub patchable: Vec<Vec<String>>,
    /// Its connection details, unless an override gives some.
    pub keys: Vec<ConnectionDetail>,
}

/// The other operations on an endpoint's path.
struct Companions {
    get: Operation,
    patch: Option<Operation>,
    has_delete: bool,
}

impl Companions {
    /// The published types do not say. Most resources with a fixed name are settings, which cannot be deleted.
    fn assumed(resource: &Resource) -> Self {
        Self { get: Operation::default(), patch: None, has_delete: resource.route.name().literal().is_none() }
    }

    fn read(specs: &Specs, endpoint: &Endpoint) -> Result<Self, ReadError> {
        let document = specs.document(&endpoint.document)?;
        let none = PathItem::default();
        let item = document.paths.get(&endpoint.path).unwrap_or(&none);
        let read = |raw: &Option<Box<_>>| {
            raw.as_deref().map(|raw| Operation::read(specs, document, item, raw)).transpose()
        };
        // A DELETE may stand under the same path with other parameter names.
        let pattern = |path: &str| route::pattern(&route::segments(path, &[]));
        let is_delete = |(path, other): (&String, &PathItem)| {
            other.delete.is_some() && pattern(path) == pattern(&endpoint.path)
        };
        Ok(Self {
            get: read(&item.get)?.unwrap_or_default(),
            // A kind does without PATCH.
            patch: read(&item.patch).ok().flatten(),
            has_delete: item.delete.is_some() || document.paths.iter().any(is_delete),
        })
    }
}

fn as_object(root: Field, method: &'static str) -> Result<Object, Unsupported> {
    match root.ty {
        Type::Object(object) => Ok(object),
        Type::Any | Type::Map(_) => Ok(Object { open: true, ..Object::default() }),
        _ => Err(Unsupported::NotAnObject(method)),
    }
}

/// The body, and the description of the resource.
fn body(
    expander: Expander,
    put: &Operation,
    get: &Operation,
) -> Result<(Object, Option<String>), Unsupported> {
    if let (None, Some(error)) = (&put.request, &put.lost_parameter) {
        return Err(error.clone().into());
    }
    let request = put.request.as_deref().map(|schema| expander.expand(schema)).transpose()?;
    let answer = get.response.as_deref().or(put.response.as_deref());
    let is_same = put
        .request
        .as_deref()
        .zip(answer)
        .is_some_and(|(request, answer)| request.schema_kind == answer.schema_kind);
    let answer = answer.filter(|_| !is_same).map(|schema| expander.expand(schema)).transpose()?;
    let description = [&answer, &request].into_iter().flatten().find_map(|root| root.description.clone());
    let mut body = request.map(|root| as_object(root, "PUT")).transpose()?.unwrap_or_default();
    if let Some(answer) = answer {
        let answer = as_object(answer, "GET")?;
        body.name.clone_from(&answer.name);
        merge::merge(&mut body, answer);
    }
    match fields::unusable_name(&body) {
        Some(name) => Err(Unsupported::FieldName(name.to_owned())),
        None => Ok((body, description)),
    }
}

fn patchable(expander: Expander, patch: Option<&Operation>) -> Option<Vec<Vec<String>>> {
    let mut body = as_object(expander.outline(patch?.request.as_deref()?).ok()?, "PATCH").ok()?;
    lift::lift_all(&mut body);
    Some(body.writable_fields().map(|field| field.wire_path().map(str::to_owned).collect()).collect())
}

fn is_listable(resource: &Resource, index: &Index) -> bool {
    resource.endpoints.iter().all(|endpoint| {
        let mut segments = route::segments(&endpoint.path, &[]);
        segments.pop();
        index.is_readable(&resource.api_version, route::pattern(&segments))
    })
}

impl Draft {
    pub fn new(
        specs: &Specs,
        index: &Index,
        resource: &Resource,
        name: &KindName,
    ) -> Result<Self, Unsupported> {
        let Endpoint { document, put, read_by, .. } = resource.main();
        let Companions { get, patch, has_delete } = if resource.is_published {
            Companions::assumed(resource)
        } else {
            Companions::read(specs, resource.main())?
        };
        for (method, operation) in [("PUT", put.as_ref()), ("GET", &get)] {
            if let Some(parameter) = operation.required_query.first() {
                return Err(Unsupported::Query(method, parameter.clone()));
            }
        }
        let expander = Expander { specs, index, arm_type: &resource.route.arm_type, document };
        let (mut body, description) = body(expander, put, &get)?;
        if *read_by == ReadBy::Head {
            body.fields.retain(|field| put.request.is_some() && !field.read_only);
        }
        let envelope: Vec<_> = body.fields.iter().map(|field| field.name.as_str()).collect();
        let (place, template) = place::derive(resource, index, &envelope);
        let actions = actions::find(specs, resource);
        let is_required = |name| body.field(name).is_some_and(|field| field.required && !field.read_only);
        let behaviour = Box::new(Behaviour {
            // The published types require every resource's name, which is how their users give the ID.
            needs_name: !resource.is_published && is_required("name"),
            needs_properties: is_required("properties"),
            read_by: *read_by,
            ..Behaviour::default()
        });
        let kind = Kind {
            name: name.clone(),
            plural: words::plural(&name.kind),
            arm_type: resource.route.arm_type.clone(),
            api_version: resource.api_version.clone(),
            retires: None,
            older: Vec::new(),
            deprecated: None,
            template,
            naming: match resource.route.name() {
                Segment::Literal(name) => Naming::Fixed(name.clone()),
                Segment::Parameter(parameter) if parameter.is_guid => Naming::Guid,
                Segment::Parameter(_) => Naming::Chosen,
            },
            place,
            deletion: if has_delete { Deletion::Delete } else { Deletion::Keep },
            behaviour,
            contents: None,
            patchable: Vec::new(),
            listable: *read_by == ReadBy::Get && !resource.is_published && is_listable(resource, index),
            rules: Vec::new(),
            connection: Vec::new(),
            actions: actions.iter().map(|action| action.name.clone()).collect(),
            subscription: None,
            body,
            description,
        };
        Ok(Self {
            kind,
            keys: actions::keys(&actions),
            patchable: patchable(expander, patch.as_ref()).unwrap_or_default(),
        })
    }

    /// A released shape, whose documents are no longer read. What only overrides and retirements give is
    /// left for them to give again.
    pub fn released(kind: Kind) -> Self {
        let patchable = kind.body.fields.iter().filter(|field| kind.patchable.contains(&field.name));
        let Behaviour { needs_name, needs_properties, flat_patch, read_by, .. } = *kind.behaviour;
        let skipped = |field: &Field| usize::from(flat_patch && field.lifted > 0);
        let patchable = patchable
            .map(|field| field.wire_path().skip(skipped(field)).map(str::to_owned).collect())
            .collect();
        let behaviour = Box::new(Behaviour { needs_name, needs_properties, read_by, ..Behaviour::default() });
        let keys = kind.connection.clone();
        let kind = Kind {
            retires: None,
            deprecated: None,
            rules: Vec::new(),
            connection: Vec::new(),
            behaviour,
            ..kind
        };
        Self { kind, patchable, keys }
    }

    /// Names the patchable fields, which takes their final names.
    pub fn finish(mut self) -> Kind {
        let fields = || self.kind.body.writable_fields();
        let is_in_place = |field: &Field| self.patchable.iter().any(|path| field.wire_path().eq(path));
        let is_at_top = |field: &Field| {
            let is_same = |path: &Vec<String>| field.wire_path().skip(1).eq(path);
            let is_anothers = |path: &Vec<String>| fields().any(|other| other.wire_path().eq(path));
            field.lifted == 1 && self.patchable.iter().any(|path| is_same(path) && !is_anothers(path))
        };
        let is_flat = self.patchable.iter().all(|path| path.len() == 1) && fields().any(is_at_top);
        let is_patchable = |field: &&Field| is_in_place(field) || (is_flat && is_at_top(field));
        let patchable = fields().filter(is_patchable).map(|field| field.name.clone()).collect();
        (self.kind.patchable, self.kind.behaviour.flat_patch) = (patchable, is_flat);
        self.kind
    }
}
