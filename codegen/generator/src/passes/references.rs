//! Finds the ARM IDs in a body, and the kinds that they point to.

use azure_native_catalog::{Field, Format, Kind, KindName, Object, ReferenceTarget, Type};

use super::{each_object, element, ends_with_any, says};
use crate::{index::Index, route, words};

const IDENTITIES: &str = "Microsoft.ManagedIdentity/userAssignedIdentities";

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
    &["guid", "uuid", "client id", "object id", "principal id", "application id", "customer id"];

pub fn find_references(kind: &mut Kind, index: &Index) {
    let finder = Finder { index, arm_type: &kind.arm_type };
    each_object(&mut kind.body, |holder, object| {
        let Object { name, fields, .. } = object;
        let is_alone = fields.iter().filter(|field| !field.read_only).count() == 1;
        let is_named = fields.iter().any(|field| field.name == "name");
        for field in fields {
            let subject = match field.name.as_str() {
                "id" | "resourceId" if !holder.is_empty() => {
                    Subject::Holder { holder, definition: name, is_alone, is_named }
                }
                _ => Subject::Own,
            };
            finder.examine(field, &subject);
        }
    });
}

/// Whose name tells what an ID points to.
enum Subject<'a> {
    /// `subnetId`
    Own,
    /// `subnet: {id}`
    Holder { holder: &'a str, definition: &'a str, is_alone: bool, is_named: bool },
}

struct Finder<'a> {
    index: &'a Index,
    arm_type: &'a str,
}

impl Finder<'_> {
    fn examine(&self, field: &mut Field, subject: &Subject) {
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
        let is_marked = match element(&mut field.ty) {
            Type::Formatted(Format::ArmId) => true,
            Type::String if !field.secret => false,
            _ => return field.reference = None,
        };
        if !is_marked && !self.is_id(field, subject) {
            return;
        }
        *element(&mut field.ty) = Type::Formatted(Format::ArmId);
        if field.reference.is_none() && !field.read_only {
            let kinds = self.type_in_description(field).unwrap_or_else(|| self.by_name(field, subject));
            field.reference = Some(ReferenceTarget { kinds, field_path: None });
        }
    }

    fn is_id(&self, field: &Field, subject: &Subject) -> bool {
        let words = words::lower(&field.name);
        let ends = |phrases| ends_with_any(&words, phrases);
        if ends(&["resourceid", "resourceids", "armid", "armids"]) {
            return !says(field, &["guid", "uuid"]) || says(field, &["/subscriptions/"]);
        }
        if !ends(&["id", "ids"]) {
            let is_other = ends(&[
                "name",
                "names",
                "type",
                "description",
                "filter",
                "query",
                "version",
                "url",
                "key",
                "message",
            ]);
            return !is_other
                && (says(field, ID_PHRASES)
                    && (ends(&["scope", "scopes", "resourceuri"])
                        || !self.by_name(field, subject).is_empty())
                    || self.type_in_description(field).is_some()
                    || ends(&["userassignedidentity", "userassignedidentities"])
                        && !says(field, OTHER_ID_PHRASES));
        }
        if says(field, ID_PHRASES) {
            return true;
        }
        match subject {
            _ if says(field, OTHER_ID_PHRASES) => false,
            Subject::Holder { is_alone: true, .. } => true,
            Subject::Holder { is_named: true, .. } => false,
            _ => !self.by_name(field, subject).is_empty() && self.is_distinct(field, subject),
        }
    }

    /// `subnetId` is an ARM ID wherever it stands; `ruleId` or `userId` may be anything.
    fn is_distinct(&self, field: &Field, subject: &Subject) -> bool {
        // AWS's IDs have the same names as Azure's.
        let is_azure = !self.arm_type.starts_with("Microsoft.AwsConnector");
        is_azure && !Finder { arm_type: "", ..*self }.by_name(field, subject).is_empty()
    }

    fn by_name(&self, field: &Field, subject: &Subject) -> Vec<KindName> {
        let names = match subject {
            Subject::Own => vec![field.name.as_str()],
            Subject::Holder { holder, definition, .. } => vec![*holder, *definition],
        };
        let mut found = names.into_iter().map(|name| {
            let mut words = words::lower(name.trim_end_matches(|c: char| c.is_ascii_digit()));
            while words.pop_if(|last| ID_WORDS.contains(&last.as_str())).is_some() {}
            self.index.named_by(&words, self.arm_type)
        });
        found.find(|kinds| !kinds.is_empty()).unwrap_or_default()
    }

    /// Many descriptions show the ID's form: `/subscriptions/{id}/…/providers/Microsoft.Network/virtualNetworks/{name}`.
    fn type_in_description(&self, field: &Field) -> Option<Vec<KindName>> {
        let description = field.description.as_deref()?;
        let form =
            description[description.find("/providers/")?..].split([' ', '\n', '\'', '"', '`', ',']).next()?;
        let (arm_type, _) = route::type_of(&route::segments(form.trim_end_matches('.'), &[]))?;
        Some(self.index.kinds_of_type(&arm_type)).filter(|kinds| !kinds.is_empty())
    }
}
