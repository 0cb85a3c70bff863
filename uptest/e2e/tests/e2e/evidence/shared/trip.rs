//! An example's way to a manifest, and from the stored object back to a request.

use azure_native_catalog::{ARM_API_VERSION, ArmId, Kind, KindName};
use azure_native_contract::{ManagedSpec, annotation::EXTERNAL_NAME};
use azure_native_manifest::{
    Selection, Subject, Target, Targets, default_tenant, identify, locate_as, resolve,
};
use azure_native_plan::{
    Choice, Desired, Memory, Method, Secrets, Shape, ShapeError, Situation, Write, for_provider,
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    super::served::{NAMESPACE, Served, manifest},
    examples::Request,
    report::{Cause, Failure},
};

const NAME: &str = "example";

/// `kind` is at the example's API version.
pub fn to_manifest(kind: &Kind, example: &Request) -> Result<(Value, Secrets), Failure> {
    let id: ArmId = example.path.parse().map_err(|error| Cause::Path.because(error))?;
    let located = locate_as(kind, &id).ok_or_else(|| Cause::Path.because(&id))?;
    let (mut fields, secrets) = for_provider(kind, &(&example.body).into()).with_secret_refs();
    fields.extend(located.place);
    let mut manifest = manifest(kind, NAME, json!({"forProvider": fields}));
    manifest["metadata"]["annotations"] = json!({EXTERNAL_NAME: located.external_name});
    Ok((manifest, secrets))
}

pub async fn round_trip(served: &Served<'_>, shape: &Kind, example: &Request) -> Result<(), Failure> {
    let (mut manifest, secrets) = to_manifest(shape, example)?;
    manifest["spec"]["forProvider"][ARM_API_VERSION] = json!(shape.api_version);
    let stored = served.try_out(&manifest).await.map_err(refusal)?;
    come_back(shape, example, &stored, &secrets)
}

fn come_back(kind: &Kind, example: &Request, stored: &Value, secrets: &Secrets) -> Result<(), Failure> {
    let whole = azure_native_kinds::find(&kind.name).expect("it is from the catalog");
    let write = to_request(whole, stored, secrets).map_err(|error| Cause::NoRequest.because(error))?;
    let is_same_call = matches!(write.method, Method::Put) && write.api_version == kind.api_version;
    if !is_same_call || !write.id.as_str().eq_ignore_ascii_case(&example.path) {
        return Err(Cause::OtherRequest.because(write.id));
    }
    compare(example, &serde_json::json!(write.body))?;
    // It must also work as a user of that version wrote it, without naming it.
    let mut spec = <ManagedSpec>::deserialize(&stored["spec"]).expect("it was just read");
    spec.for_provider.remove(ARM_API_VERSION);
    choose(whole, &spec).map(drop).map_err(|error| Cause::NoVersion.because(error))
}

fn choose(kind: &'static Kind, spec: &ManagedSpec) -> Result<Shape, ShapeError> {
    let (shapes, memory) = (azure_native_kinds::find_at, &Memory::default());
    Choice { shapes, kind, typed: Some(kind), spec, memory, refused: &[] }.shape()
}

fn refusal(message: String) -> Failure {
    let says = |words| message.contains(words);
    let cause = if says("is a required parameter") || says("Required value") {
        Cause::OmitsRequired
    } else if says("Unsupported value") {
        Cause::OutsideEnum
    } else {
        Cause::Refused
    };
    cause.because(message)
}

fn to_request(kind: &'static Kind, stored: &Value, secrets: &Secrets) -> anyhow::Result<Write> {
    let spec = ManagedSpec::deserialize(&stored["spec"])?;
    let subject = Subject {
        kind,
        namespace: NAMESPACE,
        name: NAME,
        controller_uid: None,
        external_name: stored["metadata"]["annotations"][EXTERNAL_NAME].as_str(),
        spec: &spec,
        resolved_refs: &[],
        pinned: false,
    };
    let mut resolved = resolve(&subject, &NoTargets);
    let identity = identify(&subject, &resolved, "the-configs-subscription")?;
    let shape = choose(kind, &spec)?;
    shape.apply(&mut resolved.for_provider, &mut resolved.init_provider)?;
    default_tenant(shape.kind(), &mut resolved, "the-configs-tenant");
    let desired = Desired {
        catalog: azure_native_kinds::find,
        kind,
        id: &identity.id,
        for_provider: &resolved.for_provider,
        init_provider: &resolved.init_provider,
        secrets: Some(secrets),
        rules: &[],
    };
    let writes = shape.plan(&desired, &Situation::new(None, &Memory::default()), None)?.writes;
    writes.into_iter().next().ok_or_else(|| anyhow::anyhow!("the plan has no write"))
}

/// The gravest cause among the values that did not come back.
fn compare(example: &Request, sent: &Value) -> Result<(), Failure> {
    let lost = example.writable.iter().filter(|leaf| !leaf.is_in(sent)).map(|leaf| {
        let cause = match sent.pointer(&leaf.pointer) {
            _ if !leaf.well_typed => Cause::WrongType,
            Some(_) => Cause::Changed,
            None if is_azures_own(&leaf.pointer) => Cause::AzuresOwn,
            None if is_cut_to_its_id(&leaf.pointer, sent) => Cause::Embedded,
            None => Cause::NotWritable,
        };
        cause.because(format_args!("{} = {}", leaf.pointer, leaf.value))
    });
    lost.max_by_key(|failure| failure.cause).map_or(Ok(()), Err)
}

fn is_azures_own(pointer: &str) -> bool {
    let item_id =
        pointer.strip_suffix("/id").is_some_and(|item| item.ends_with(|last: char| last.is_ascii_digit()));
    item_id || pointer.ends_with("/provisioningState") || ["/eTag", "/type"].contains(&pointer)
}

fn is_cut_to_its_id(pointer: &str, sent: &Value) -> bool {
    let nearest = pointer.rmatch_indices('/').find_map(|(at, _)| sent.pointer(&pointer[..at]));
    nearest.and_then(Value::as_object).is_some_and(|fields| fields.keys().eq(["id"]))
}

struct NoTargets;

impl Targets for NoTargets {
    fn get(&self, _: &KindName, _: &str, _: &str) -> Option<Target> {
        None
    }

    fn select(&self, _: &KindName, _: &str, _: Selection) -> Vec<Target> {
        Vec::new()
    }
}
