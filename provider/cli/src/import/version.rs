//! The API version at which a resource is read, and that its manifest is written for.

use anyhow::{Context, Result};
use azure_native_arm::Error;
use azure_native_catalog::{ARM_API_VERSION, ArmId, Kind, is_api_version};
use azure_native_contract::{Fields, ManagedSpec};
use azure_native_json::Value;
use azure_native_manifest::typed_kind;
use azure_native_plan::{Choice, Memory, Shape, ShapeError};

use super::Resource;
use crate::azure::Azure;

/// Of the call that describes a resource provider.
const PROVIDERS: &str = "2021-04-01";

pub fn parse(text: &str) -> Result<String, &'static str> {
    is_api_version(text)
        .then(|| text.to_owned())
        .ok_or("expected a date with an optional suffix, such as 2026-11-02-preview")
}

/// The versions to try, in order. The catalog has none for a generic resource, so Azure is asked.
pub async fn candidates(azure: &Azure, kind: &Kind, id: &ArmId) -> Result<Vec<String>> {
    if !kind.is_generic() {
        return Ok(kind.api_versions().map(String::from).collect());
    }
    let scope =
        id.subscription().map(|subscription| format!("/subscriptions/{subscription}")).unwrap_or_default();
    let provider =
        azure.existing(&format!("{scope}/providers/{}", id.namespace()).parse()?, PROVIDERS).await?;
    let arm_type = id.arm_type();
    let is_it = |listed: &&Value| {
        let name = listed["resourceType"].as_str().unwrap_or_default();
        format!("{}/{name}", id.namespace()).eq_ignore_ascii_case(&arm_type)
    };
    let listed = provider["resourceTypes"].as_array().into_iter().flatten().filter(is_it);
    let versions =
        listed.filter_map(|listed| listed["apiVersions"].as_array()).flatten().filter_map(Value::as_str);
    let is_stable = |version: &str| version.len() == "2026-01-01".len();
    let best = versions.filter(|it| is_api_version(it)).max_by_key(|version| (is_stable(version), *version));
    Ok(vec![
        best.with_context(|| format!("Azure lists no API version of {arm_type}; give --api-version"))?.into(),
    ])
}

/// Calls at each version until Azure knows one, and gives that with the answer.
pub async fn first_known<V: AsRef<str>, T>(
    versions: impl IntoIterator<Item = V>,
    call: impl AsyncFn(&str) -> Result<T, Error>,
) -> Result<(String, T), Error> {
    let mut versions = versions.into_iter().peekable();
    loop {
        let version = versions.next().expect("a kind has a version");
        match call(version.as_ref()).await {
            Err(error) if error.refuses_api_version(version.as_ref()) && versions.peek().is_some() => {}
            answer => return Ok((version.as_ref().to_owned(), answer?)),
        }
    }
}

/// The kind at the version that the body is of. A file does not say: there it is the one that loses least.
pub fn kind_for(Resource { located, body, api_version, .. }: &Resource) -> &'static Kind {
    let at = |version: &str| azure_native_kinds::find_at(&located.kind.name, version);
    let best = || {
        let shapes = located.kind.api_versions().filter_map(at);
        shapes.min_by_key(|shape| azure_native_plan::for_provider(shape, body).unknown.len())
    };
    api_version.as_deref().and_then(at).or_else(best).unwrap_or(located.kind)
}

/// What the controller would make of this spec.
pub fn shape(kind: &'static Kind, id: &ArmId, spec: &ManagedSpec) -> Result<Shape, ShapeError> {
    let (shapes, typed) = (azure_native_kinds::find_at, typed_kind(kind, id));
    Choice { shapes, kind, typed, spec, memory: &Memory::default(), refused: &[] }.shape()
}

/// The shape of a generic resource, or of one at a version that its kind lacks.
pub fn past_the_catalog(Resource { located, api_version, .. }: &Resource, id: &ArmId) -> Option<Shape> {
    let version =
        api_version.as_deref().filter(|it| !located.kind.api_versions().any(|known| known == *it))?;
    shape(located.kind, id, &ManagedSpec::new(Fields::from_iter([(ARM_API_VERSION, version.into())]))).ok()
}
