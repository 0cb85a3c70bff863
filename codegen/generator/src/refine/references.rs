//! Finds the ARM IDs in a body, and the kinds that they point to.

use azure_native_catalog::{Field, Format, Kind, KindName, ReferenceTarget, Type};

use super::{each_object, element, ends_with_any, says};
use crate::{
    discover::{index::Index, route},
    words,
};

const IDENTITIES: &str = "Microsoft.ManagedIdentity/userAssignedIdentities";

/// Its IDs are AWS's, under the same names as Azure's.
const AWS: &str = "Microsoft.AwsConnector/";

/// What follows the target's noun in a field's name.
const ID_WORDS: &[&str] = &["id", "ids", "resource", "arm", "azure", "reference", "references", "ref", "uri"];

const ID_PHRASES: &[&str] = &[
    "resource id",
    "resourceid",
    "resource-id",
    "resource identifier",
    "arm id",
    "arm resource",
    "arm uri",
    "arm reference",
    "/subscriptions/",
    "fully qualified id",
    "azure id",
    "resource uri",
];
const OTHER_ID_PHRASES: &[&str] =
    &["guid", "uuid", "unique id", "client id", "object id", "principal id", "application id", "customer id"];

/// A field that ends so says something about a resource, and is not its ID.
const ATTRIBUTES: &[&str] =
    &["name", "names", "type", "description", "filter", "query", "version", "url", "key", "message"];

/// A draft may name a kind that then could not be drafted itself.
pub fn forget_skipped_targets(kind: &mut Kind, index: &Index) {
    let forget = |field: &mut Field| {
        field
            .reference
            .iter_mut()
            .for_each(|target| target.kinds.retain(|name| index.type_of(name).is_some()))
    };
    kind.place.iter_mut().for_each(|place| forget(&mut place.field));
    each_object(&mut kind.body, |_, object| object.fields.iter_mut().for_each(forget));
}

pub fn find_references(kind: &mut Kind, index: &Index) {
    let is_part = |field: &&Field| {
        field.ty.innermost_object().is_some_and(|item| item.fields.iter().any(|field| field.lifted > 0))
    };
    let parts = kind
        .body
        .writable_fields()
        .filter(is_part)
        .map(|field| words::singular(&field.name.to_lowercase()))
        .collect();
    let finder = Finder { index, arm_type: &kind.arm_type, parts };
    each_object(&mut kind.body, |holder, object| {
        let surroundings = Surroundings {
            holder,
            definition: &object.name,
            is_alone: object.writable_fields().count() == 1,
            has_name: object.field("name").is_some(),
            has_key: object.fields.iter().any(|field| field.name.ends_with("Key") && field.ty.is_string()),
        };
        object.fields.iter_mut().for_each(|field| finder.examine(field, &surroundings));
    });
}

/// The object that a field stands in.
struct Surroundings<'a> {
    /// The name of the field that holds the object; empty for the body.
    holder: &'a str,
    definition: &'a str,
    is_alone: bool,
    has_name: bool,
    has_key: bool,
}

impl Surroundings<'_> {
    /// In `subnet: {id}`, it is the holder that tells what the ID points to.
    fn speak_for(&self, field: &Field) -> bool {
        !self.holder.is_empty() && ["id", "resourceId"].contains(&field.name.as_str())
    }
}

struct Finder<'a> {
    index: &'a Index,
    arm_type: &'a str,
    /// The nouns of the kind's own sub-resources, such as a load balancer's `probe`.
    parts: Vec<String>,
}

impl Finder<'_> {
    fn examine(&self, field: &mut Field, around: &Surroundings) {
        if field.name.eq_ignore_ascii_case("userAssignedIdentities")
            && matches!(field.ty, Type::Map(_) | Type::Any)
        {
            if field.ty == Type::Any {
                field.ty = Type::Map(Box::new(Type::Any));
            }
            field.reference =
                Some(ReferenceTarget { kinds: self.index.kinds_of_type(IDENTITIES), field_path: None });
            return;
        }
        let is_id = match element(&mut field.ty) {
            Type::Formatted(Format::ArmId) => true,
            Type::String => !field.secret && self.looks_like_id(field, around),
            _ => false,
        };
        if !is_id {
            field.reference = None;
            return;
        }
        *element(&mut field.ty) = Type::Formatted(Format::ArmId);
        if field.reference.is_none() && !field.read_only {
            let kinds =
                self.type_in_description(field).unwrap_or_else(|| self.by_name(field, around, self.arm_type));
            field.reference = Some(ReferenceTarget { kinds, field_path: None });
        }
    }

    fn looks_like_id(&self, field: &Field, around: &Surroundings) -> bool {
        let words = words::lower(&field.name);
        let ends = |phrases| ends_with_any(&words, phrases);
        if ends(&["resourceid", "resourceids", "armid", "armids"]) {
            !says(field, &["guid", "uuid"]) || says(field, &["/subscriptions/"])
        } else if ends(&["id", "ids"]) {
            says(field, ID_PHRASES)
                || !ends(&["referenceid", "referenceids", "secretid", "keyid"])
                    && self.name_alone_tells(field, around)
        } else if ends(&["userassignedidentity", "userassignedidentities"]) {
            !says(field, OTHER_ID_PHRASES)
        } else {
            let has_target = || {
                ends(&["scope", "scopes", "resourceuri"])
                    || !self.by_name(field, around, self.arm_type).is_empty()
            };
            !ends(ATTRIBUTES)
                && (says(field, ID_PHRASES) && has_target() || self.type_in_description(field).is_some())
        }
    }

    /// `subnetId` is an ARM ID wherever it stands; `ruleId` or `userId` may be anything.
    fn name_alone_tells(&self, field: &Field, around: &Surroundings) -> bool {
        // Beside its key, a workspace's ID is the GUID that agents sign in with.
        let is_sign_in = around.has_key && field.name.to_lowercase().ends_with("workspaceid");
        if is_sign_in || says(field, OTHER_ID_PHRASES) || self.arm_type.starts_with(AWS) {
            false
        } else if around.speak_for(field) && (around.is_alone || around.has_name) {
            around.is_alone
        } else {
            let is_source = field.name.starts_with("source");
            !self.by_name(field, around, if is_source { self.arm_type } else { "" }).is_empty()
        }
    }

    /// `from` is the type whose relatives count.
    fn by_name(&self, field: &Field, around: &Surroundings, from: &str) -> Vec<KindName> {
        let names = if around.speak_for(field) {
            vec![around.holder, around.definition]
        } else {
            vec![field.name.as_str()]
        };
        let mut found = names.into_iter().map(|name| {
            let mut words = words::lower(name.trim_end_matches(|c: char| c.is_ascii_digit()));
            while words.pop_if(|last| ID_WORDS.contains(&last.as_str())).is_some() {}
            let mut kinds = self.index.named_by(&words, from);
            if self.parts.contains(&words::singular(&words.concat())) {
                kinds.retain(|name| {
                    self.index.type_of(name).is_some_and(|arm_type| arm_type.starts_with(self.arm_type))
                });
            }
            kinds
        });
        found.find(|kinds| !kinds.is_empty()).unwrap_or_default()
    }

    /// Many descriptions show the ID's form: `…/providers/Microsoft.Network/virtualNetworks/{name}`.
    fn type_in_description(&self, field: &Field) -> Option<Vec<KindName>> {
        let description = field.description.as_deref()?;
        let form =
            description[description.find("/providers/")?..].split([' ', '\n', '\'', '"', '`', ',']).next()?;
        let (arm_type, _) = route::type_of(&route::segments(form.trim_end_matches('.'), &[]))?;
        Some(self.index.kinds_of_type(&arm_type)).filter(|kinds| !kinds.is_empty())
    }
}
