//! The part of function-patch-and-transform that the examples use. Anything else fails to decode.

use anyhow::{Context, Result, bail, ensure};
use regex::Regex;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Input {
    api_version: String,
    kind: String,
    #[serde(default)]
    patch_sets: Vec<PatchSet>,
    resources: Vec<Template>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PatchSet {
    name: String,
    patches: Vec<Patch>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Template {
    name: String,
    base: Value,
    #[serde(default)]
    patches: Vec<Patch>,
}

/// None of these reads a composed resource or writes to the composite, so none can carry an ID.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all_fields = "camelCase", deny_unknown_fields)]
enum Patch {
    #[serde(rename = "PatchSet")]
    Set {
        patch_set_name: String,
    },
    FromCompositeFieldPath {
        from_field_path: String,
        to_field_path: String,
        #[serde(default)]
        transforms: Vec<Transform>,
    },
    CombineFromComposite {
        combine: Combine,
        to_field_path: String,
    },
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", deny_unknown_fields)]
enum Transform {
    String { string: StringTransform },
}

#[derive(Deserialize)]
#[serde(tag = "type", deny_unknown_fields)]
enum StringTransform {
    Format { fmt: String },
}

#[derive(Deserialize)]
#[serde(tag = "strategy", rename_all = "camelCase", deny_unknown_fields)]
enum Combine {
    String { variables: Vec<Variable>, string: Format },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Variable {
    from_field_path: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Format {
    fmt: String,
}

impl Input {
    /// Each template's name, and what it gives for this composite.
    pub fn render(&self, composite: &Value) -> Result<Vec<(&str, Value)>> {
        ensure!(self.api_version == "pt.fn.crossplane.io/v1beta1" && self.kind == "Resources");
        let mut rendered = Vec::new();
        for Template { name, base, patches } in &self.resources {
            ensure!(rendered.iter().all(|(earlier, _)| earlier != name), "two resources are named {name}");
            let mut resource = base.clone();
            self.apply(patches, composite, &mut resource).with_context(|| format!("in {name}"))?;
            rendered.push((name.as_str(), resource));
        }
        Ok(rendered)
    }

    fn apply(&self, patches: &[Patch], composite: &Value, resource: &mut Value) -> Result<()> {
        for patch in patches {
            match patch {
                Patch::Set { patch_set_name: name } => {
                    let set = self.patch_sets.iter().find(|set| set.name == *name);
                    let set = set.with_context(|| format!("there is no patch set {name}"))?;
                    self.apply(&set.patches, composite, resource)?;
                }
                Patch::FromCompositeFieldPath { from_field_path, to_field_path, transforms } => {
                    let mut value = declared(composite, from_field_path)?;
                    for Transform::String { string: StringTransform::Format { fmt } } in transforms {
                        value = format(fmt, &[value])?;
                    }
                    *slot(resource, to_field_path) = value;
                }
                Patch::CombineFromComposite { combine, to_field_path } => {
                    let Combine::String { variables, string } = combine;
                    let values = variables.iter().map(|it| declared(composite, &it.from_field_path));
                    *slot(resource, to_field_path) =
                        format(&string.fmt, &values.collect::<Result<Vec<_>>>()?)?;
                }
            }
        }
        Ok(())
    }
}

/// The function skips a patch whose source is missing. Here that is an error, since it is mostly a typo.
fn declared(composite: &Value, path: &str) -> Result<Value> {
    ensure!(path == "metadata.name" || path.starts_with("spec."), "{path} is not the user's own value");
    let value = path.split('.').try_fold(composite, Value::get);
    value.cloned().with_context(|| format!("the composite has no {path}"))
}

/// Follows a path such as `a.b[0]` or `a[b.c/d]`, and makes what is missing on the way.
fn slot<'a>(root: &'a mut Value, path: &str) -> &'a mut Value {
    let steps = Regex::new(r"\[[^\]]+\]|[^.\[]+").unwrap();
    steps.find_iter(path).fold(root, |value, step| {
        let step = step.as_str().trim_matches(['[', ']']);
        let Ok(index) = step.parse::<usize>() else { return &mut value[step] };
        if value.is_null() {
            *value = json!(vec![Value::Null; index + 1]);
        }
        &mut value[index]
    })
}

/// Go's `Sprintf`, for `%s` alone.
fn format(fmt: &str, values: &[Value]) -> Result<Value> {
    let pieces: Vec<_> = fmt.split("%s").collect();
    ensure!(pieces.len() == values.len() + 1 && !pieces.concat().contains('%'), "cannot fill in {fmt}");
    let mut text = pieces[0].to_owned();
    for (value, piece) in values.iter().zip(&pieces[1..]) {
        let Value::String(value) = value else { bail!("{value} is not a string") };
        text.extend([value.as_str(), piece]);
    }
    Ok(text.into())
}

#[test]
fn a_patch_that_the_renderer_does_not_know_is_refused() {
    let render = |patch: Value| -> Result<Value> {
        let resources = json!([{"name": "one", "base": {}, "patches": [patch]}]);
        let input =
            json!({"apiVersion": "pt.fn.crossplane.io/v1beta1", "kind": "Resources", "resources": resources});
        let composite = json!({"spec": {"size": "big"}, "status": {"id": "/a"}});
        Ok(serde_json::from_value::<Input>(input)?.render(&composite)?.remove(0).1)
    };
    let known =
        json!({"type": "FromCompositeFieldPath", "fromFieldPath": "spec.size", "toFieldPath": "a[b.c][0]"});
    assert_eq!(render(known.clone()).unwrap(), json!({"a": {"b.c": ["big"]}}));
    for (field, value) in [
        ("type", json!("ToCompositeFieldPath")),
        ("fromFieldPath", json!("status.id")),
        ("fromFieldPath", json!("spec.sise")),
        ("policy", json!({"fromFieldPath": "Required"})),
        ("transforms", json!([{"type": "map", "map": {}}])),
        ("transforms", json!([{"type": "string", "string": {"type": "Format", "fmt": "%d"}}])),
    ] {
        let mut patch = known.clone();
        patch[field] = value;
        assert!(render(patch.clone()).is_err(), "{patch}");
    }
}
