//! ARM IDs that are safe to put in a URL.

use std::{
    cmp::Ordering,
    fmt,
    hash::{Hash, Hasher},
    str::FromStr,
    sync::Arc,
};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};

const MAX_LENGTH: usize = 4096;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// An ID whose every segment is a plain name. It keeps its spelling, and compares without case, as ARM does.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ArmId(Arc<str>);

#[derive(Debug, thiserror::Error)]
pub enum InvalidId {
    #[error("{0:?} is not an ARM ID: it must start with `/`")]
    NotAbsolute(String),
    #[error("an ARM ID may have at most {MAX_LENGTH} bytes")]
    TooLong,
    #[error("{name:?} cannot be a name in an ARM ID: {problem}")]
    Segment { name: String, problem: String },
}

impl ArmId {
    /// Refuses text that a server or proxy could read as more than one segment, or as none.
    pub fn check_segment(name: &str) -> Result<(), InvalidId> {
        let problem = if name.trim_matches(['.', ' ']).is_empty() {
            "it is empty, or only dots and spaces".to_owned()
        } else if let Some(found) = name.chars().find(|c| "/\\?#%".contains(*c) || c.is_control()) {
            format!("it contains {found:?}")
        } else {
            return Ok(());
        };
        Err(InvalidId::Segment { name: name.to_owned(), problem })
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The ID as a URL's path.
    pub fn url_path(&self) -> String {
        utf8_percent_encode(&self.0, ESCAPED).to_string()
    }

    pub fn segments(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.0[1..].split('/')
    }

    pub fn name(&self) -> &str {
        self.segments().next_back().unwrap_or_default()
    }

    /// The segments as (type, name) or (`providers`, namespace).
    fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        let mut segments = self.segments();
        std::iter::from_fn(move || Some((segments.next()?, segments.next().unwrap_or_default())))
    }

    fn name_at(&self, position: usize, of_type: &str) -> Option<&str> {
        self.pairs().nth(position).filter(|(key, _)| key.eq_ignore_ascii_case(of_type)).map(|(_, name)| name)
    }

    pub fn subscription(&self) -> Option<&str> {
        self.name_at(0, "subscriptions")
    }

    pub fn resource_group(&self) -> Option<&str> {
        self.subscription().and(self.name_at(1, "resourceGroups"))
    }

    /// The resource provider: `Microsoft.Network`.
    pub fn namespace(&self) -> &str {
        let last = self.pairs().filter(|(key, _)| key.eq_ignore_ascii_case("providers")).last();
        last.map_or("Microsoft.Resources", |(_, namespace)| namespace)
    }

    /// `Microsoft.Network/virtualNetworks/subnets`, in this ID's letter case.
    pub fn arm_type(&self) -> String {
        if self.name_at(1, "providers").is_some()
            && self.subscription().is_some()
            && self.pairs().count() == 2
        {
            return "Microsoft.Resources/providers".into();
        }
        let mut arm_type: Option<String> = None;
        let mut last_key = "";
        for (key, name) in self.pairs() {
            last_key = key;
            if key.eq_ignore_ascii_case("providers") {
                arm_type = Some(name.to_owned());
            } else if let Some(arm_type) = &mut arm_type {
                arm_type.extend(["/", key]);
            }
        }
        arm_type.unwrap_or_else(|| format!("Microsoft.Resources/{last_key}"))
    }

    fn first_pairs(&self, count: usize) -> Self {
        let length: usize = self.segments().take(2 * count).map(|segment| segment.len() + 1).sum();
        Self(self.0[..length].into())
    }

    /// The resource, group or subscription that this one is in or extends.
    pub fn parent(&self) -> Option<Self> {
        let keys: Vec<_> = self.pairs().map(|(key, _)| key).collect();
        let (_own, above) = keys.split_last()?;
        let count = above.len() - usize::from(above.last()?.eq_ignore_ascii_case("providers"));
        (count > 0).then(|| self.first_pairs(count))
    }

    /// The top-level resource of this one's resource provider: a subnet's network, or an extension itself.
    #[must_use]
    pub fn family(&self) -> Self {
        let providers =
            self.pairs().enumerate().filter(|(_, (key, _))| key.eq_ignore_ascii_case("providers"));
        providers.last().map_or_else(|| self.clone(), |(position, _)| self.first_pairs(position + 2))
    }

    /// Whether `other` is anywhere below this one.
    pub fn contains(&self, other: &Self) -> bool {
        let mut theirs = folded(&other.0);
        folded(&self.0).chain(['/']).all(|own| theirs.next() == Some(own))
    }

    /// Whether `other` is this one, or sorts directly after it, as all that it contains does.
    pub fn is_prefix_of(&self, other: &Self) -> bool {
        let mut theirs = folded(&other.0);
        folded(&self.0).all(|own| theirs.next() == Some(own))
    }

    /// Whether ARM takes `name` for this one's.
    pub fn has_name(&self, name: &str) -> bool {
        folded(self.name()).eq(folded(name))
    }

    /// The same for all names that ARM takes for this one.
    pub fn folded_name(name: &str) -> String {
        folded(name).collect()
    }

    /// This ID followed by `path`, such as `subnets/web` or `listKeys`.
    pub fn join(&self, path: &str) -> Result<Self, InvalidId> {
        format!("{self}/{path}").parse()
    }

    /// The ID of a child, whose name may be a user's text.
    pub fn child(&self, segment: &str, name: &str) -> Result<Self, InvalidId> {
        Self::check_segment(name)?;
        self.join(&format!("{segment}/{name}"))
    }

    /// The path that lists this resource and its siblings.
    pub fn collection(&self) -> Option<Self> {
        self.0.rsplit_once('/').filter(|(rest, _)| !rest.is_empty()).map(|(rest, _)| Self(rest.into()))
    }
}

/// Without case, letter by letter: `Ü` is `ü` and `ς` is `σ`, but `ß` is not `ss`, nor `ı` an `i`.
fn folded(text: &str) -> impl Iterator<Item = char> {
    fn alone(mut letters: impl ExactSizeIterator<Item = char>) -> Option<char> {
        letters.next().filter(|letter| letters.len() == 0 && !letter.is_ascii())
    }
    text.chars().map(|letter| {
        if letter.is_ascii() {
            return letter.to_ascii_lowercase();
        }
        let upper = alone(letter.to_uppercase()).unwrap_or(letter);
        alone(upper.to_lowercase()).unwrap_or(upper)
    })
}

impl FromStr for ArmId {
    type Err = InvalidId;

    fn from_str(text: &str) -> Result<Self, InvalidId> {
        if text.len() > MAX_LENGTH {
            return Err(InvalidId::TooLong);
        }
        let path = text.strip_prefix('/').ok_or_else(|| InvalidId::NotAbsolute(text.to_owned()))?;
        let path = path.strip_suffix('/').unwrap_or(path);
        path.split('/').try_for_each(Self::check_segment)?;
        Ok(Self(text[..=path.len()].into()))
    }
}

impl TryFrom<String> for ArmId {
    type Error = InvalidId;

    fn try_from(text: String) -> Result<Self, InvalidId> {
        text.parse()
    }
}

impl From<ArmId> for String {
    fn from(id: ArmId) -> Self {
        id.0.as_ref().to_owned()
    }
}

impl fmt::Display for ArmId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl PartialEq for ArmId {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for ArmId {}

impl Ord for ArmId {
    fn cmp(&self, other: &Self) -> Ordering {
        // IDs have long beginnings in common, which bytes compare quickest.
        let same = self.0.bytes().zip(other.0.bytes()).take_while(|(own, theirs)| own == theirs).count();
        let same = self.0.floor_char_boundary(same);
        folded(&self.0[same..]).cmp(folded(&other.0[same..]))
    }
}

impl PartialOrd for ArmId {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for ArmId {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let mut text = String::with_capacity(self.0.len());
        text.extend(folded(&self.0));
        text.hash(state);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GROUP: &str = "/subscriptions/s/resourceGroups/g";

    fn id(tail: &str) -> ArmId {
        format!("{GROUP}{tail}").parse().unwrap()
    }

    #[test]
    fn an_id_knows_its_type_and_relatives() {
        let network = id("/providers/Microsoft.Network/virtualNetworks/n");
        let subnet = network.child("subnets", "a").unwrap();
        let lock = subnet.join("providers/Microsoft.Authorization/locks/l").unwrap();
        assert_eq!(subnet.arm_type(), "Microsoft.Network/virtualNetworks/subnets");
        assert_eq!(lock.arm_type(), "Microsoft.Authorization/locks");
        assert_eq!(id("").arm_type(), "Microsoft.Resources/resourceGroups");
        assert_eq!([lock.parent(), subnet.parent()], [Some(subnet.clone()), Some(network.clone())]);
        assert_eq!(network.parent(), Some(id("")));
        assert_eq!([subnet.family(), lock.family(), id("").family()], [network, lock.clone(), id("")]);
        assert!(id("").contains(&lock) && !id("").contains(&id("2/x/y")) && !id("").contains(&id("")));
    }

    #[test]
    fn ids_compare_without_case() {
        assert_eq!(id("/a/b"), format!("{GROUP}/A/B/").to_uppercase().parse().unwrap());
    }

    #[test]
    fn letters_of_any_script_compare_without_case() {
        let hashed = |id: &ArmId| std::collections::HashSet::from([id.clone()]);
        for (one, other) in [("büro", "BÜRO"), ("офис", "ОФИС"), ("οδός", "ΟΔΌΣ"), ("ⱥ", "Ⱥ")]
        {
            let (lower, upper) = (id(&format!("/a/{one}")), id(&format!("/a/{other}")));
            assert!(lower == upper && lower.cmp(&upper).is_eq() && hashed(&lower).contains(&upper), "{one}");
            assert!(lower.has_name(other) && lower.contains(&upper.join("b/c").unwrap()), "{one}");
        }
        for (one, other) in [("büro", "buro"), ("maße", "MASSE"), ("ı", "i"), ("é", "è")] {
            assert_ne!(id(&format!("/a/{one}")), id(&format!("/a/{other}")));
        }
    }

    #[test]
    fn a_name_cannot_leave_its_segment() {
        for name in ["a/b", "..", ".", "", ".. ", "a?x=1", "a#", "%2e%2e", "a\\b", "a\n"] {
            assert!(id("").child("things", name).is_err(), "{name:?}");
        }
        assert_eq!(id("/things/a b;é*").url_path(), format!("{GROUP}/things/a%20b%3B%C3%A9%2A"));
    }
}
