//! External-name templates, in upjet's syntax.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::did_you_mean;

/// `{{ .parameters.fleetId }}/members/{{ .external_name }}`
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Template(pub Vec<TemplatePart>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TemplatePart {
    Literal(String),
    /// A place field, by name.
    Parameter(String),
    ExternalName,
}

#[derive(Debug, thiserror::Error)]
pub enum InvalidTemplate {
    #[error("a `{{{{` is not closed")]
    Unclosed,
    #[error("`{0}` is not a placeholder{hint}", hint = did_you_mean(.0, [".external_name", ".parameters.<name>"]))]
    UnknownPlaceholder(String),
}

impl Template {
    pub fn parameters(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|part| match part {
            TemplatePart::Parameter(name) => Some(name.as_str()),
            _ => None,
        })
    }
}

impl FromStr for Template {
    type Err = InvalidTemplate;

    fn from_str(mut rest: &str) -> Result<Self, InvalidTemplate> {
        let literal = |text: &str| (!text.is_empty()).then(|| TemplatePart::Literal(text.to_owned()));
        let mut parts = Vec::new();
        while let Some((before, opened)) = rest.split_once("{{") {
            let placeholder;
            (placeholder, rest) = opened.split_once("}}").ok_or(InvalidTemplate::Unclosed)?;
            parts.extend(literal(before));
            parts.push(match placeholder.trim() {
                ".external_name" => TemplatePart::ExternalName,
                ".setup.configuration.subscription_id" => TemplatePart::Parameter("subscriptionId".into()),
                other => match other.strip_prefix(".parameters.") {
                    Some(name) => TemplatePart::Parameter(name.to_owned()),
                    None => return Err(InvalidTemplate::UnknownPlaceholder(other.to_owned())),
                },
            });
        }
        parts.extend(literal(rest));
        Ok(Self(parts))
    }
}

impl fmt::Display for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|part| match part {
            TemplatePart::Literal(text) => f.write_str(text),
            TemplatePart::Parameter(name) => write!(f, "{{{{ .parameters.{name} }}}}"),
            TemplatePart::ExternalName => f.write_str("{{ .external_name }}"),
        })
    }
}

impl TryFrom<String> for Template {
    type Error = InvalidTemplate;

    fn try_from(text: String) -> Result<Self, InvalidTemplate> {
        text.parse()
    }
}

impl From<Template> for String {
    fn from(template: Template) -> Self {
        template.to_string()
    }
}
