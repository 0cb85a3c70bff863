//! Which of a config's diff rules apply to a kind.

use azure_native_catalog::{FieldPath, InvalidPath, Kind, Rule, When, did_you_mean};
use azure_native_kinds::Entry;
use globset::Glob;

use crate::{ConfigRule, ConfigSpec, Error};

impl ConfigSpec {
    /// A rule without `kinds` skips the kinds that lack its path. For a kind that it names, that is an error.
    pub fn rules_for(&self, kind: &Kind) -> Result<Vec<Rule>, Error> {
        self.rules_for_any(&[kind])
    }

    /// For a generic object, which takes the rules of its ARM type's kind beside its own.
    pub fn rules_for_any(&self, kinds: &[&Kind]) -> Result<Vec<Rule>, Error> {
        let rules = self.diff.iter().flat_map(|diff| &diff.rules).enumerate();
        rules
            .filter_map(|(index, rule)| {
                let applied = kinds.iter().find_map(|kind| rule.applied_to(kind).transpose())?;
                Some(applied.map_err(|problem| Error::Rule { index, problem }))
            })
            .collect()
    }
}

impl ConfigRule {
    fn applied_to(&self, kind: &Kind) -> Result<Option<Rule>, String> {
        let rule = self.parse().map_err(|error| error.to_string())?;
        let (mut named, mut covered) = (false, self.kinds.is_empty());
        for text in &self.kinds {
            if text.contains(['*', '?', '[', '{']) {
                let glob = Glob::new(text).map_err(|error| error.to_string())?;
                covered |= glob.compile_matcher().is_match(kind.crd_name());
            } else if names(text, &kind.name.group, &kind.name.kind, &kind.plural) {
                named = true;
            } else {
                check_exists(text)?;
            }
        }
        let paths = std::iter::once(&rule.path).chain(rule.when.as_ref().map(|when| &when.path));
        match paths
            .filter(|path| !path.is_in_arm_body())
            .try_for_each(|path| path.resolve(&kind.body).map(drop))
        {
            Err(unknown) if named => Err(format!("for {}, {unknown}", kind.name.kind)),
            Err(_) => Ok(None),
            Ok(()) => Ok((named || covered).then_some(rule)),
        }
    }

    fn parse(&self) -> Result<Rule, InvalidPath> {
        let when =
            self.when.as_ref().map(|when| Ok(When { path: when.path.parse()?, equals: when.equals.clone() }));
        Ok(Rule {
            path: self.path.parse()?,
            compare: self.compare,
            keys: self.keys.iter().map(|key| key.parse::<FieldPath>()).collect::<Result<_, _>>()?,
            when: when.transpose()?,
        })
    }
}

/// `Subnet`, `network/Subnet`, or as kubectl takes it: `Subnet.network…` and `subnets.network…`.
fn names(text: &str, group: &str, kind: &str, plural: &str) -> bool {
    let (name, in_group) = match (text.split_once('/'), text.split_once('.')) {
        (Some((in_group, name)), _) | (None, Some((name, in_group))) => (name, in_group.split('.').next()),
        (None, None) => (text, None),
    };
    (name.eq_ignore_ascii_case(kind) || name == plural) && in_group.is_none_or(|in_group| in_group == group)
}

/// A misspelt kind would leave the rule without effect, and Azure's value overwritten.
fn check_exists(text: &str) -> Result<(), String> {
    let all = azure_native_kinds::all();
    if all.iter().any(|Entry { group, kind, plural, .. }| names(text, group, kind, plural)) {
        return Ok(());
    }
    Err(format!("there is no kind `{text}`{}", did_you_mean(text, all.iter().map(|entry| entry.kind))))
}
