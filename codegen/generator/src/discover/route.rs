//! An operation's path, read as an ARM ID.

use azure_native_catalog::ArmId;

use crate::reader::Parameter;

pub const RESOURCE_GROUPS: &str = "Microsoft.Resources/resourceGroups";

/// How many types one path may stand for, through enums in its type positions.
const MAX_EXPANSIONS: usize = 256;

#[derive(Clone, Debug)]
pub enum Segment {
    Literal(String),
    Parameter(Parameter),
}

impl Segment {
    pub fn literal(&self) -> Option<&str> {
        match self {
            Self::Literal(text) => Some(text),
            Self::Parameter(_) => None,
        }
    }

    pub fn is(&self, text: &str) -> bool {
        self.literal().is_some_and(|literal| literal.eq_ignore_ascii_case(text))
    }

    fn parse(text: &str, parameters: &[Parameter]) -> Self {
        let Some(name) =
            text.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).filter(|name| !name.contains('{'))
        else {
            return Self::Literal(text.to_owned());
        };
        match parameters.iter().find(|parameter| parameter.name == name) {
            Some(Parameter { values, .. }) if values.len() == 1 => Self::Literal(values[0].clone()),
            Some(parameter) => Self::Parameter(parameter.clone()),
            None => Self::Parameter(Parameter { name: name.to_owned(), ..Parameter::default() }),
        }
    }
}

/// What stands before the resource's own `providers/<namespace>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    /// A whole ID, or one whose type is a parameter.
    Any,
    ResourceGroup,
    Subscription,
    /// A resource of one type.
    Resource,
    Tenant,
}

/// The path of one resource type: `<scope>/providers/<namespace>/<type>/<name>…`
#[derive(Clone, Debug)]
pub struct Route {
    pub segments: Vec<Segment>,
    /// How many of the segments are the scope's.
    pub scope_length: usize,
    pub arm_type: String,
}

/// Why a path is no resource's, with its type as far as the path tells.
pub struct Unroutable {
    pub arm_type: Option<String>,
    pub reason: String,
}

fn is_namespace_at(segments: &[Segment], at: usize) -> bool {
    segments[at].is("providers")
        && segments.get(at + 1).and_then(Segment::literal).is_some_and(|name| name.contains('.'))
}

/// The type of the resource at these segments, and where its own `providers` stands.
pub fn type_of(segments: &[Segment]) -> Option<(String, usize)> {
    if matches!(segments, [first, _, third, _] if first.is("subscriptions") && third.is("resourceGroups")) {
        return Some((RESOURCE_GROUPS.to_owned(), 2));
    }
    let at = (0..segments.len()).rfind(|at| is_namespace_at(segments, *at))?;
    let names = segments[at + 1..=at + 1].iter().chain(segments[at + 2..].iter().step_by(2));
    let names = names.map(|segment| match segment {
        Segment::Literal(text) => text.clone(),
        Segment::Parameter(parameter) => format!("{{{}}}", parameter.name),
    });
    Some((names.collect::<Vec<_>>().join("/"), at))
}

pub fn segments(path: &str, parameters: &[Parameter]) -> Vec<Segment> {
    let path = path.split('?').next().unwrap_or_default();
    path.split('/').filter(|text| !text.is_empty()).map(|text| Segment::parse(text, parameters)).collect()
}

/// The segments without their parameters' names or letter case, to compare paths by.
pub fn pattern(segments: &[Segment]) -> String {
    let parts: Vec<_> = segments.iter().map(|segment| segment.literal().unwrap_or("*")).collect();
    parts.join("/").to_lowercase()
}

impl Route {
    /// One route, or one for each value of an enum in a type position.
    pub fn parse(path: &str, parameters: &[Parameter]) -> Result<Vec<Self>, Unroutable> {
        let segments = segments(path, parameters);
        let Some((arm_type, scope_length)) = type_of(&segments) else {
            return Err(Unroutable {
                arm_type: None,
                reason: "its path stands for a whole ID, or for any provider, and so for no one type".into(),
            });
        };
        let refuse = |reason: String| Unroutable { arm_type: Some(arm_type.clone()), reason };
        if (segments.len() - scope_length) % 2 == 1 || !arm_type.contains('/') {
            return Err(refuse("its path does not end in a type and a name, so it has no ARM ID".into()));
        }
        let mut expansions = vec![segments.clone()];
        for (at, segment) in segments.iter().enumerate().skip(scope_length).step_by(2) {
            let Segment::Parameter(Parameter { name, values, .. }) = segment else { continue };
            if values.is_empty() || values.len() * expansions.len() > MAX_EXPANSIONS {
                return Err(refuse(format!(
                    "its type is the parameter `{name}`, which has no short list of values"
                )));
            }
            let with = |mut segments: Vec<Segment>, value: &String| {
                segments[at] = Segment::Literal(value.clone());
                segments
            };
            expansions = expansions
                .iter()
                .flat_map(|segments| values.iter().map(|value| with(segments.clone(), value)))
                .collect();
        }
        let is_plain = |text: &&str| !text.contains(['{', '}']) && ArmId::check_segment(text).is_ok();
        if let Some(odd) =
            expansions.iter().flatten().filter_map(Segment::literal).find(|text| !is_plain(text))
        {
            return Err(refuse(format!("`{odd}` in its path is neither a plain name nor one parameter")));
        }
        let route = |segments: Vec<Segment>| {
            type_of(&segments).map(|(arm_type, scope_length)| Self { segments, scope_length, arm_type })
        };
        Ok(expansions.into_iter().filter_map(route).collect())
    }

    pub fn scope(&self) -> Scope {
        let scope = &self.segments[..self.scope_length];
        let is_concrete = scope.len().is_multiple_of(2)
            && scope.chunks(2).all(|pair| {
                pair[0].literal().is_some() && (!pair[0].is("providers") || pair[1].literal().is_some())
            });
        match scope {
            [] => Scope::Tenant,
            _ if !is_concrete => Scope::Any,
            [first, _] if first.is("subscriptions") => Scope::Subscription,
            [first, _, third, _] if first.is("subscriptions") && third.is("resourceGroups") => {
                Scope::ResourceGroup
            }
            _ => Scope::Resource,
        }
    }

    /// All that follows the scope.
    pub fn own(&self) -> &[Segment] {
        &self.segments[self.scope_length..]
    }

    pub fn name(&self) -> &Segment {
        &self.segments[self.segments.len() - 1]
    }

    pub fn namespace(&self) -> &str {
        self.arm_type.split('/').next().unwrap_or_default()
    }
}

impl std::fmt::Display for Route {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.segments.iter().try_for_each(|segment| match segment {
            Segment::Literal(text) => write!(f, "/{text}"),
            Segment::Parameter(parameter) => write!(f, "/{{{}}}", parameter.name),
        })
    }
}
