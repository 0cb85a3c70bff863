//! The CRDs of the three config kinds.

use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::{
    CustomResourceColumnDefinition, CustomResourceDefinition, CustomResourceDefinitionNames,
    CustomResourceDefinitionSpec, CustomResourceDefinitionVersion, CustomResourceValidation,
};
use kube::{CustomResourceExt, Resource, core::ObjectMeta};
use schemars::generate::SchemaSettings;

use crate::{ClusterProviderConfig, ProviderConfig, ProviderConfigUsage};

/// Name, type, path and priority.
type Column = (&'static str, &'static str, &'static str, i32);

const AGE: Column = ("AGE", "date", ".metadata.creationTimestamp", 0);

const CONFIG_COLUMNS: [Column; 4] = [
    ("SOURCE", "string", ".spec.credentials.source", 0),
    ("USERS", "integer", ".status.users", 0),
    AGE,
    ("SECRET-NAME", "string", ".spec.credentials.secretRef.name", 1),
];

const USAGE_COLUMNS: [Column; 4] = [
    AGE,
    ("CONFIG-NAME", "string", ".providerConfigRef.name", 0),
    ("RESOURCE-KIND", "string", ".resourceRef.kind", 0),
    ("RESOURCE-NAME", "string", ".resourceRef.name", 0),
];

pub fn crds() -> Vec<CustomResourceDefinition> {
    vec![
        presented(ClusterProviderConfig::crd(), &CONFIG_COLUMNS),
        presented(ProviderConfig::crd(), &CONFIG_COLUMNS),
        presented(usage_crd(), &USAGE_COLUMNS),
    ]
}

fn presented(mut crd: CustomResourceDefinition, columns: &[Column]) -> CustomResourceDefinition {
    let column = |&(name, of_type, path, priority): &Column| CustomResourceColumnDefinition {
        name: name.into(),
        type_: of_type.into(),
        json_path: path.into(),
        priority: (priority > 0).then_some(priority),
        ..Default::default()
    };
    let names = &mut crd.spec.names;
    names.categories = Some(["crossplane", "providerconfig", "azurenative"].map(String::from).into());
    names.list_kind = Some(format!("{}List", names.kind));
    names.short_names = None;
    for version in &mut crd.spec.versions {
        version.additional_printer_columns = Some(columns.iter().map(column).collect());
    }
    crd
}

fn usage_crd() -> CustomResourceDefinition {
    type Usage = ProviderConfigUsage;
    let settings = SchemaSettings::openapi3().with(|settings| {
        settings.inline_subschemas = true;
        settings.meta_schema = None;
    });
    let schema = settings.into_generator().into_root_schema_for::<Usage>();
    let schema = serde_json::from_value(schema.to_value()).expect("a test builds this schema");
    let (group, plural, kind) = (Usage::group(&()), Usage::plural(&()), Usage::kind(&()));
    CustomResourceDefinition {
        metadata: ObjectMeta { name: Some(format!("{plural}.{group}")), ..Default::default() },
        spec: CustomResourceDefinitionSpec {
            group: group.into(),
            names: CustomResourceDefinitionNames {
                singular: Some(kind.to_lowercase()),
                kind: kind.into(),
                plural: plural.into(),
                ..Default::default()
            },
            scope: "Namespaced".into(),
            versions: vec![CustomResourceDefinitionVersion {
                name: Usage::version(&()).into(),
                served: true,
                storage: true,
                schema: Some(CustomResourceValidation { open_api_v3_schema: Some(schema) }),
                ..Default::default()
            }],
            ..Default::default()
        },
        status: None,
    }
}
