//! The `explain` command: what the catalog knows of a kind.

mod example;
mod page;

use anyhow::{Context, Result, anyhow, bail};
use azure_native_catalog::{ARM_API_VERSION, ARM_BODY, Field, Kind, Type, did_you_mean};
use azure_native_kinds::Entry;

use crate::{output, search};

const MAX_SUGGESTIONS: usize = 8;

#[derive(clap::Args)]
pub struct Explain {
    /// Such as Subnet, cdn/Profile.sku, subnets.network or an ARM type. A glob gives every kind that matches
    #[arg(value_name = "KIND[.PATH]")]
    subject: String,
    /// Print a small manifest, which has the path if there is one
    #[arg(long)]
    example: bool,
    /// Show the fields at every depth
    #[arg(short, long, conflicts_with = "example")]
    recursive: bool,
}

impl Explain {
    pub fn run(&self) -> Result<()> {
        // `[*]` and `[name=web]` may stand in a path, and say nothing of its type.
        let pieces = self.subject.trim().split('[');
        let subject: String =
            pieces.map(|piece| piece.split_once(']').map_or(piece, |(_, rest)| rest)).collect();
        let (entries, path) = if search::is_glob(&subject) {
            (search::kinds(std::slice::from_ref(&self.subject))?, "")
        } else {
            let (entry, path) = split(&subject)?;
            (vec![entry], path)
        };
        for (position, entry) in entries.into_iter().enumerate() {
            let kind = if self.example { entry.decode() } else { with_common_fields(entry.decode()) };
            let trail = follow(&kind, path)?;
            if self.example {
                // What is required can differ between versions, and a manifest must fit one.
                let has_path = |version: &&str| trail.iter().all(|field| field.is_writable_at(version));
                let shape = kind.api_versions().find(has_path).and_then(|version| kind.at(version));
                let shape =
                    shape.with_context(|| format!("only Azure sets `{path}`, so no manifest has it"))?;
                output::yaml_stream([example::manifest(&shape, &trail)])?;
            } else {
                let gap = if position == 0 { "" } else { "\n" };
                output::text(format_args!("{gap}{}", page::of(&kind, &trail, self.recursive)))?;
            }
        }
        Ok(())
    }
}

/// With what `forProvider` has on every kind.
fn with_common_fields(mut kind: Kind) -> Kind {
    let version = Field { required: kind.is_generic(), ..Field::new(ARM_API_VERSION, Type::String) };
    kind.body.fields.extend([version, Field::new(ARM_BODY, Type::Any)]);
    kind
}

/// Groups and ARM types have dots too, so the kind is the longest start that names one.
fn split(subject: &str) -> Result<(&'static Entry, &str)> {
    let cuts = subject.rmatch_indices('.').map(|(at, _)| (&subject[..at], &subject[at + 1..]));
    for (name, path) in [(subject, "")].into_iter().chain(cuts) {
        let found = search::named(name);
        let core: Vec<_> = found.iter().copied().filter(|entry| entry.is_core()).collect();
        match (found.as_slice(), core.as_slice()) {
            ([], _) => {}
            ([one], _) => return Ok((one, path)),
            (_, [one]) => {
                let others = found.iter().copied().filter(|entry| !entry.is_core());
                output::note(format_args!("`{name}` also names {}", names(others)));
                return Ok((one, path));
            }
            _ => bail!("`{name}` names several kinds; give one of {}", names(found.into_iter())),
        }
    }
    let name = if subject.contains('/') { subject } else { subject.split('.').next().unwrap_or(subject) };
    if let Some((group, _)) =
        name.split_once('/').filter(|(group, _)| !group.contains('.') && !group.is_empty())
    {
        let all = azure_native_kinds::all().iter().map(|entry| format!("{}/{}", entry.group, entry.kind));
        let name = name.split('.').next().unwrap_or(group);
        bail!("there is no kind `{name}`{}", did_you_mean(name, all));
    }
    let near = search::kinds(&[name.to_owned()])?;
    bail!("there is no kind `{name}`; the nearest are {}", names(near.into_iter().take(MAX_SUGGESTIONS)))
}

fn names(entries: impl Iterator<Item = &'static Entry>) -> String {
    entries.map(|entry| format!("{}/{}", entry.group, entry.kind)).collect::<Vec<_>>().join(", ")
}

/// The fields on the way to `path`, which may start as a manifest's or a status's does.
fn follow<'a>(kind: &'a Kind, path: &str) -> Result<Vec<&'a Field>> {
    let mut steps = path.split('.').filter(|step| !step.is_empty()).peekable();
    let starts = |step: &&str| ["spec", "status"].contains(step) && kind.body.field(step).is_none();
    let halves = ["forProvider", "initProvider", "atProvider"];
    if steps.clone().nth(1).is_some_and(|second| halves.contains(&second)) || steps.peek().is_some_and(starts)
    {
        steps.next();
    }
    steps.next_if(|step| halves.contains(step));
    let mut fields: Vec<_> = kind.place.iter().map(|place| &place.field).chain(&kind.body.fields).collect();
    let mut trail: Vec<&Field> = Vec::new();
    while let Some(step) = steps.next() {
        let is_meant = |field: &&Field, name: &str| {
            let keys =
                [Some(field.name.clone()), field.ref_name(), field.selector_name(), field.secret_ref_name()];
            keys.iter().flatten().any(|key| key == name)
        };
        let found = fields.iter().copied().find(|field| is_meant(field, step)).or_else(|| {
            // `odata.type`
            let dotted = format!("{step}.{}", steps.peek()?);
            fields.iter().copied().find(|field| is_meant(field, &dotted)).inspect(|_| _ = steps.next())
        });
        if found.is_none() && step == "properties" {
            continue;
        }
        let field = found.ok_or_else(|| {
            let above: String = trail.iter().map(|field| format!(".{}", field.name)).collect();
            let hint = did_you_mean(step, fields.iter().map(|field| &field.name));
            anyhow!("{}{above} has no field `{step}`{hint}", kind.name.kind)
        })?;
        fields = field.ty.innermost_object().into_iter().flat_map(|object| &object.fields).collect();
        trail.push(field);
    }
    Ok(trail)
}
