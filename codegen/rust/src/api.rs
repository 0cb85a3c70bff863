//! Lists the names and types that a kind gives to programs, so that a release can be held to them.

use azure_native_catalog::Kind;

use crate::{
    items::{name_members, name_variants},
    names::{ident, module},
    shape::{Member, Shape, Shapes, Side, Struct},
};

/// A line for each field, with its type, and for each variant of an enum.
pub fn public_names(kind: &Kind) -> Vec<String> {
    let mut shapes = Shapes::default();
    let declared = shapes.fields(kind.for_provider_fields(), kind.body.open, Side::Declared);
    let observed = shapes.object(&kind.body, Side::Observed);
    let path = format!("{}::{}", module(&kind.name.group), module(&kind.name.kind));
    let mut listing = Listing { shapes: &shapes, lines: vec![format!("{path}::{}", ident(&kind.name.kind))] };
    listing.members(&declared, Some(&kind.name.kind), &path);
    listing.members(&observed, None, &format!("{path}::at_provider"));
    listing.lines
}

struct Listing<'a> {
    shapes: &'a Shapes,
    lines: Vec<String>,
}

impl Listing<'_> {
    fn members(&mut self, shape: &Struct, kind: Option<&str>, path: &str) {
        self.lines.extend(shape.open.then(|| format!("{path}::{{other keys}}")));
        // A `generate` flag follows from its `SecretRef`, which is listed.
        for named in name_members(shape, kind).into_iter().filter(|it| !it.wire.ends_with("/generate")) {
            let path = format!("{path}::{}", named.field);
            let own = named.ty.map(|name| name.to_string()).unwrap_or_default();
            self.lines.push(format!("{path}: {} = {:?}", type_of(named.member, &own), named.wire));
            match named.member.shape().map(|id| self.shapes.get(id)) {
                Some(Shape::Struct(inner)) => self.members(inner, None, &path),
                Some(Shape::Enum { values, .. }) => {
                    let variants = name_variants(values).zip(values);
                    self.lines.extend(
                        variants.map(|(variant, value)| format!("{path}: {own}::{variant} = {value:?}")),
                    );
                }
                None => {}
            }
        }
    }
}

fn type_of(member: &Member, own: &str) -> String {
    match member {
        Member::Common(name) => (*name).to_owned(),
        Member::Shape(_) => format!("self::{own}"),
        Member::List(items) => format!("Vec<{}>", type_of(items, own)),
        Member::Map(values) => format!("BTreeMap<String, {}>", type_of(values, own)),
    }
}
