//! Which of our kinds one of the operator's is.
//!
//! It names a kind after the ARM type's segments: all of them, or a few. The owner and the fields decide among
//! the types that fit a name.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use azure_native_catalog::{ArmId, Kind, PlaceRole};
use azure_native_kinds::Entry;

use super::{
    GROUP_SUFFIX,
    estate::{Estate, Link, recorded_id},
    keys::{self, skeleton},
};
use crate::{import::is_among, peer::Object, table};

pub const GROUP_TYPE: &str = "Microsoft.Resources/resourceGroups";
/// The operator adds or drops these at the end of a name.
const ENDINGS: [&str; 2] = ["record", "resource"];

/// How well a name fits a type, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    EverySegment,
    OurName,
    SomeSegments,
    /// One name only ends with the other, so the fields must agree too.
    Ending,
}

type Candidates = Rc<[(Fit, &'static Entry)]>;

#[derive(Default)]
pub struct Matcher(RefCell<BTreeMap<(String, String), Candidates>>);

impl Matcher {
    pub fn choose(&self, object: &Object, estate: &Estate) -> Result<&'static Kind, String> {
        if let Some(located) = recorded_id(object).and_then(|id| azure_native_manifest::locate(&id)) {
            return Ok(located.kind);
        }
        // Only these stand for a version of ARM's API. The others, such as a database's users, are `v1`.
        if api_version(object).is_none() {
            return Err(format!(
                "{}/{} is not an API of ARM, so no kind stands for it",
                object.group, object.version
            ));
        }
        let owner = Link::owner_of(object).map_err(|error| error.to_string())?;
        let judge = |(fit, entry): &(Fit, &'static Entry)| {
            let kind = entry.load();
            let is_owned = self.is_owned(kind, object, owner.as_ref(), estate);
            let (unknown, all) = keys::count_unknown(kind, object);
            let is_doubtful = *fit == Fit::Ending && (is_owned == Some(false) || unknown * 4 > all);
            let rank = (is_owned != Some(true), is_owned == Some(false), unknown * 2 > all, *fit, unknown);
            (!is_doubtful).then_some(((rank, entry.arm_type.matches('/').count()), kind))
        };
        let candidates = self.candidates(&object.group, &object.kind);
        let best = candidates.iter().filter_map(judge).min_by_key(|(rank, _)| *rank);
        best.map(|(_, kind)| kind).ok_or_else(|| {
            format!(
                "no kind is known to stand for {} of {}; `kinds` searches them, and `import ID` takes any type",
                object.kind, object.group
            )
        })
    }

    /// By the name alone.
    pub fn likeliest(&self, group: &str, kind: &str) -> Option<&'static Kind> {
        let candidates = self.candidates(group, kind);
        let best = candidates.iter().min_by_key(|(fit, entry)| (*fit, entry.arm_type.len()));
        best.map(|(_, entry)| entry.load())
    }

    /// Whether the object's owner is one that this kind can have; `None` if it is not among the objects.
    fn is_owned(&self, kind: &Kind, object: &Object, owner: Option<&Link>, estate: &Estate) -> Option<bool> {
        let has = |role: PlaceRole| kind.place.iter().any(|place| place.role == role);
        let Some(owner) = owner else {
            return Some(kind.place.iter().all(|place| place.role == PlaceRole::Subscription));
        };
        if has(PlaceRole::Scope) {
            return Some(owner.kind.is_some() || owner.arm_id.is_some());
        }
        let wanted = owner_type(kind);
        if let Some(id) = &owner.arm_id {
            return Some(id.parse::<ArmId>().is_ok_and(|id| id.arm_type().eq_ignore_ascii_case(wanted)));
        }
        // The operator gives the owner's kind where several would do.
        if owner.kind.is_some() && !has(PlaceRole::ResourceGroup) {
            return None;
        }
        let namesakes = estate.targets(object, owner);
        let can_be = |other: &Object| {
            let candidates = self.candidates(&other.group, &other.kind);
            candidates.iter().any(|(_, entry)| entry.arm_type.eq_ignore_ascii_case(wanted))
        };
        (!namesakes.is_empty()).then(|| namesakes.iter().any(|member| can_be(member.object)))
    }

    fn candidates(&self, group: &str, kind: &str) -> Candidates {
        let mut known = self.0.borrow_mut();
        known.entry((group.into(), kind.into())).or_insert_with(|| by_name(group, kind).into()).clone()
    }
}

/// The ARM type of the object that the operator takes as this kind's owner.
pub fn owner_type(kind: &Kind) -> &str {
    match kind.arm_type.rsplit_once('/') {
        Some((parent, _)) if parent.contains('/') => parent,
        _ => GROUP_TYPE,
    }
}

/// `v1api20240101preview` and `v20240101preview` are `2024-01-01-preview`.
pub fn api_version(object: &Object) -> Option<String> {
    let rest = ["v1api", "v1beta", "v"].iter().find_map(|start| object.version.strip_prefix(start))?;
    let (date, suffix) =
        rest.split_at_checked(8).filter(|(date, _)| date.bytes().all(|it| it.is_ascii_digit()))?;
    let suffix = suffix.trim_end_matches("storage");
    let dash = if suffix.is_empty() { "" } else { "-" };
    Some(format!("{}-{}-{}{dash}{suffix}", &date[..4], &date[4..6], &date[6..]))
}

fn by_name(group: &str, kind: &str) -> Vec<(Fit, &'static Entry)> {
    let service = group.strip_suffix(GROUP_SUFFIX).unwrap_or(group);
    if let Some(row) =
        table::rows(include_str!("../../data/aso-kinds.tsv")).find(|row| row[..2] == [service, kind])
    {
        return azure_native_kinds::of_arm_type(row[2]).map(|entry| (Fit::EverySegment, entry)).collect();
    }
    // `network.frontdoor` is `Microsoft.Network`, whose kinds start with `FrontDoor`.
    let (short, start) = service.split_once('.').unwrap_or((service, ""));
    let name = trimmed(&format!("{start}{kind}"));
    let provider = format!("Microsoft.{short}");
    let in_group = azure_native_kinds::all().iter().filter(|entry| is_among(entry.arm_type, &[&provider]));
    let mut found: Vec<_> = in_group.clone().filter_map(|entry| Some((fit(&name, entry)?, entry))).collect();
    // `ProductApi` is the child of a product, and if no kind is, it is not just any API.
    let has_parents_name = |(_, found): &(Fit, &Entry)| {
        let start = name.strip_suffix(&trimmed(last_segment(found))).unwrap_or_default();
        in_group.clone().any(|parent| start.ends_with(&skeleton(last_segment(parent))))
    };
    found.retain(|it| it.0 < Fit::Ending || !has_parents_name(it));
    if found.iter().any(|(fit, _)| *fit < Fit::Ending) {
        found.retain(|(fit, _)| *fit < Fit::Ending);
    }
    found
}

fn last_segment(entry: &Entry) -> &str {
    entry.arm_type.rsplit('/').next().unwrap_or_default()
}

fn trimmed(name: &str) -> String {
    let name = skeleton(name);
    let short = ENDINGS.iter().find_map(|ending| name.strip_suffix(&skeleton(ending)));
    short.filter(|short| !short.is_empty()).unwrap_or(&name).to_owned()
}

fn fit(name: &str, entry: &Entry) -> Option<Fit> {
    let segments: Vec<_> = entry.arm_type.split('/').skip(1).collect();
    let (last, above) = segments.split_last()?;
    let (last, above) = (trimmed(last), above.iter().map(|it| skeleton(it)).collect::<Vec<_>>());
    let start = name.strip_suffix(&last);
    if start.is_some_and(|start| start == above.concat()) {
        Some(Fit::EverySegment)
    } else if name == trimmed(entry.kind) {
        Some(Fit::OurName)
    } else if start.is_some_and(|start| is_made_of(start, &above)) {
        Some(Fit::SomeSegments)
    } else {
        (last.len() > 2 && (start.is_some() || last.ends_with(name))).then_some(Fit::Ending)
    }
}

/// Whether the text is some of the pieces, in their order.
fn is_made_of(text: &str, pieces: &[String]) -> bool {
    let Some((first, rest)) = pieces.split_first() else { return text.is_empty() };
    text.strip_prefix(first.as_str()).is_some_and(|text| is_made_of(text, rest)) || is_made_of(text, rest)
}
