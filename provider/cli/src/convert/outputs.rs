//! From the operator's exports to a connection secret, a ConfigMap and `outputs`, under the same names and keys.

use azure_native_catalog::{
    ConnectionDetail, ConnectionSource, FieldPath, Kind, Object as Shape, Step, Type,
};
use azure_native_contract::{ConfigMapRef, ManagedSpec, Output, SecretRef};

use super::{
    exports::{self, Export, Holder, PARTS, Read},
    fields::{Spot, Translator},
    keys::skeleton,
};
use crate::{peer::Object, table};

/// The output, with no key yet, that has the same value.
pub fn output_of(kind: &Kind, object: &Object, read: Read) -> Option<Output> {
    let property = match read {
        Read::Text(text) => return (!text.contains("{{")).then(|| from_template(text.into())),
        Read::Property(property) => property,
    };
    let own =
        |is_it: &dyn Fn(&ConnectionDetail) -> bool| kind.connection.iter().find(|it| is_it(it)).map(same_as);
    let last = property.rsplit('.').next()?;
    listed(kind, property)
        .or_else(|| Some(from_path(None, &observed_path(kind, object, property)?.to_string())))
        .or_else(|| own(&|detail| last_key(detail).is_some_and(|key| key.eq_ignore_ascii_case(last))))
        .or_else(|| own(&|detail| detail.key == property))
        .or_else(|| beside_the_primary(kind, property))
}

fn from_path(action: Option<&str>, path: &str) -> Output {
    Output { action: action.map(String::from), field_path: Some(path.into()), ..Output::default() }
}

fn from_template(text: String) -> Output {
    Output { template: Some(text), ..Output::default() }
}

fn listed(kind: &Kind, property: &str) -> Option<Output> {
    let mut rows = table::rows(include_str!("../../data/aso-exports.tsv"));
    let row = rows.find(|row| row[0].eq_ignore_ascii_case(&kind.arm_type) && row[1] == property)?;
    let cell = |at: usize| row.get(at).filter(|cell| **cell != "-").map(|cell| (*cell).to_owned());
    Some(Output { action: cell(2), field_path: cell(3), template: cell(4), ..Output::default() })
}

fn last_key(detail: &ConnectionDetail) -> Option<&str> {
    match &detail.from {
        ConnectionSource::Observed(path) | ConnectionSource::Action { path, .. } => match path.0.as_slice() {
            [Step::Key(key)] => Some(key),
            _ => None,
        },
        _ => None,
    }
}

fn same_as(detail: &ConnectionDetail) -> Output {
    match &detail.from {
        ConnectionSource::Action { action, path, base64: false } => {
            from_path(Some(action), &path.to_string())
        }
        _ => from_template(format!("{{{{ .keys.{} }}}}", detail.key)),
    }
}

/// The answer that has a `primaryKey` has its `secondaryConnectionString` too.
fn beside_the_primary(kind: &Kind, property: &str) -> Option<Output> {
    let is_one = |name: &str| name.starts_with("primary") || name.starts_with("secondary");
    kind.connection.iter().find_map(|detail| match &detail.from {
        ConnectionSource::Action { action, .. }
            if is_one(property) && last_key(detail).is_some_and(is_one) =>
        {
            Some(from_path(Some(action), property))
        }
        _ => None,
    })
}

/// The field of `atProvider` that an export reads. A property's name may be that of the identity's field, or
/// of any other nested one, if of only one.
fn observed_path(kind: &Kind, object: &Object, path: &str) -> Option<FieldPath> {
    let mut fields = Vec::new();
    collect(&kind.body, &FieldPath::default(), &mut fields);
    let wanted = skeleton(&path.replace("properties.", ""));
    let short = wanted.strip_prefix(&skeleton(&object.kind)).unwrap_or(&wanted);
    let whole = |wanted: &str| fields.iter().find(|(path, _)| skeleton(&path.to_string()) == wanted);
    let nested: Vec<_> = fields.iter().filter(|(_, name)| skeleton(name) == short).collect();
    (whole(&wanted).or_else(|| whole(&(skeleton("identity") + short))))
        .or(nested.first().copied().filter(|_| nested.len() == 1))
        .map(|(path, _)| path.clone())
}

fn collect<'a>(object: &'a Shape, above: &FieldPath, found: &mut Vec<(FieldPath, &'a str)>) {
    for field in object.fields.iter().filter(|field| !field.secret) {
        match &field.ty {
            Type::Object(inner) => collect(inner, &above.join_key(&field.name), found),
            Type::List { .. } | Type::Map(_) => {}
            _ => found.push((above.join_key(&field.name), &field.name)),
        }
    }
}

impl Translator<'_> {
    /// The rest of `operatorSpec` is named.
    pub fn export(&self, kind: &Kind, spec: &mut ManagedSpec) {
        for export in exports::of(self.source) {
            if let Err(reason) = self.add_output(kind, &export, spec) {
                self.omit::<()>(&export.spot, reason);
            }
        }
        for (part, value) in self.source.spec()["operatorSpec"].as_object().into_iter().flatten() {
            let is_export =
                PARTS.iter().any(|(name, _)| name == part) && (value.is_object() || value.is_array());
            if !value.is_null() && !is_export && part != "namingConvention" {
                self.omit::<()>(&Spot::of(&["operatorSpec", part]), "it is a setting of the operator's");
            }
        }
        // The kind's own key needs no output.
        let is_own = |output: &Output| {
            let key = output.key.clone();
            kind.connection.iter().any(|detail| {
                let is_observed = matches!(&detail.from, ConnectionSource::Observed(path)
                    if *output == Output { key: key.clone(), ..from_path(None, &path.to_string()) });
                detail.key == key
                    && (is_observed || *output == Output { key: key.clone(), ..same_as(detail) })
            })
        };
        spec.outputs.retain(|output| !is_own(output));
    }

    fn add_output(&self, kind: &Kind, export: &Export, spec: &mut ManagedSpec) -> Result<(), String> {
        let (name, key) = export.name.zip(export.key).ok_or("it must have a `name` and a `key`")?;
        let read =
            export.read.ok_or("an expression is not translated; write it as a template in spec.outputs")?;
        let output = output_of(kind, self.source, read).ok_or(
            "no field or action of the kind is known to have it; `explain` lists them, for spec.outputs",
        )?;
        let output = Output { key: key.into(), ..output };
        let is_secret =
            output.action.is_some() || output.template.as_ref().is_some_and(|it| it.contains(".keys."));
        let earlier = spec.outputs.iter().find(|earlier| earlier.key == key);
        let chosen = match export.holder {
            Holder::Secret => spec.write_connection_secret_to_ref.as_ref().map(|secret| &secret.name),
            Holder::ConfigMap => spec.write_config_map_to_ref.as_ref().map(|map| &map.name),
        };
        if export.holder == Holder::ConfigMap && is_secret {
            return Err("here it is a secret, and only writeConnectionSecretToRef gives it".into());
        } else if let Some(chosen) = chosen.filter(|chosen| *chosen != name) {
            return Err(format!("an object writes one {:?}, and this one writes {chosen}", export.holder));
        } else if earlier.is_some_and(|earlier| *earlier != output) {
            return Err(format!("the key {key} has another value already"));
        } else if earlier.is_none() {
            spec.outputs.push(output);
        }
        match export.holder {
            Holder::Secret => spec.write_connection_secret_to_ref = Some(SecretRef { name: name.into() }),
            Holder::ConfigMap => spec.write_config_map_to_ref = Some(ConfigMapRef { name: name.into() }),
        }
        Ok(())
    }
}
