//! Finds kinds by glob, by ARM type, by name, and by what people call them.

use std::{collections::BTreeSet, sync::LazyLock};

use anyhow::{Result, anyhow, bail};
use azure_native_catalog::{ArmId, GROUP_SUFFIX, did_you_mean};
use azure_native_kinds::Entry;
use globset::GlobBuilder;
use heck::ToSnakeCase;

use crate::{import::is_among, output, table};

/// They are in so many products' names that they tell none apart.
const FILLERS: [&str; 5] = ["azure", "azurerm", "microsoft", "for", "the"];
/// A shorter word must start one of the name's words: `ip` is not in `subscription`.
const SHORTEST_INFIX: usize = 5;

/// Each ARM type with one thing that people call it.
static PHRASES: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let rows = table::rows(include_str!("../data/words.tsv"));
    rows.flat_map(|row| row[1].split(", ").map(move |phrase| (row[0], phrase))).collect()
});

/// The types that the generator left out, with the reason.
fn skipped() -> impl Iterator<Item = (&'static str, &'static str)> {
    let mut rows = table::rows(include_str!("../../../generated/skipped.tsv"));
    let header = rows.next().unwrap_or_default();
    let [arm_type, reason] = ["type", "reason"].map(|name| header.iter().position(|cell| *cell == name));
    rows.filter_map(move |row| Some((*row.get(arm_type?)?, *row.get(reason?)?)))
}

pub fn is_glob(text: &str) -> bool {
    text.contains(['*', '?', '[', '{'])
}

/// Each glob and ARM type adds its kinds. All the plain words are one search, with the best answer first.
pub fn kinds(arguments: &[String]) -> Result<Vec<&'static Entry>> {
    let (mut globs, mut typed, mut words) = (Vec::new(), Vec::new(), Vec::new());
    for argument in arguments {
        match argument.trim() {
            text if text.contains('/') => typed.extend(of_type(text)?),
            text if is_glob(text) || text.ends_with(GROUP_SUFFIX) => globs.push(argument.clone()),
            text => words.push(text),
        }
    }
    let mut found = if words.is_empty() { Vec::new() } else { called(&words.join(" "))? };
    found.extend(typed);
    if !globs.is_empty() {
        found.extend(azure_native_kinds::matching(&globs)?);
    }
    let mut seen = BTreeSet::new();
    found.retain(|entry| seen.insert((entry.group, entry.kind)));
    Ok(found)
}

/// The kinds that go by exactly this name: `Subnet`, `network/Subnet`, `subnets.network`, an ARM type or `vnet`.
pub fn named(name: &str) -> Vec<&'static Entry> {
    let short = name.strip_suffix(GROUP_SUFFIX).and_then(|rest| rest.strip_suffix('.')).unwrap_or(name);
    let (own, group) = match (short.split_once('/'), short.split_once('.')) {
        (Some((group, own)), _) | (None, Some((own, group))) => (own, Some(group)),
        (None, None) => (short, None),
    };
    let is_named = |entry: &&Entry| {
        entry.arm_type.eq_ignore_ascii_case(name)
            || (group.is_none_or(|group| entry.group.eq_ignore_ascii_case(group))
                && [entry.kind, entry.plural].iter().any(|known| known.eq_ignore_ascii_case(own)))
    };
    let found: Vec<_> = azure_native_kinds::all().iter().filter(is_named).collect();
    if !found.is_empty() || group.is_some() {
        return found;
    }
    let phrase = query_words(name).concat();
    let meant = PHRASES.iter().find(|(_, known)| stems(known).concat() == phrase);
    meant.into_iter().flat_map(|(arm_type, _)| azure_native_kinds::of_arm_type(arm_type)).collect()
}

/// Takes a type as Bicep writes it, a glob on types, a resource's ID, or `group/Kind`.
fn of_type(text: &str) -> Result<Vec<&'static Entry>> {
    let arm_type = match text.parse::<ArmId>() {
        Ok(id) => id.arm_type(),
        Err(_) => text.split('@').next().unwrap_or(text).trim_end_matches('/').to_owned(),
    };
    let found = if is_glob(&arm_type) {
        let glob = GlobBuilder::new(&arm_type).case_insensitive(true).build()?.compile_matcher();
        azure_native_kinds::all().iter().filter(|entry| glob.is_match(entry.arm_type)).collect()
    } else {
        named(&arm_type)
    };
    if found.is_empty() { Err(no_kind(&arm_type)) } else { Ok(found) }
}

/// Why this ARM type has no kind.
pub fn no_kind(arm_type: &str) -> anyhow::Error {
    if let Some((known, reason)) = skipped().find(|(known, _)| known.eq_ignore_ascii_case(arm_type)) {
        return anyhow!("{known} has no kind, though a GenericResource may do: {reason}");
    }
    let lower = arm_type.to_lowercase();
    let near = (azure_native_kinds::all().iter().map(|entry| entry.arm_type))
        .filter(|known| known.len().abs_diff(lower.len()) <= 2)
        .filter(|known| strsim::osa_distance(&known.to_lowercase(), &lower) <= 2);
    match did_you_mean(arm_type, near) {
        hint if hint.is_empty() => anyhow!(
            "no kind has the type {arm_type}: it is read-only, or not in the specs that this release was made from. \
             `explain GenericResource` shows the kind that stands for any type"
        ),
        hint => anyhow!("no kind has the type {arm_type}{hint}"),
    }
}

fn called(text: &str) -> Result<Vec<&'static Entry>> {
    if text.contains('.') {
        // `subnets.network`, or a whole resource provider: `Microsoft.Cache`.
        let mut exact = named(text);
        exact.extend(azure_native_kinds::all().iter().filter(|entry| is_among(entry.arm_type, &[text])));
        if !exact.is_empty() {
            return Ok(exact);
        }
    }
    let query = Query { words: query_words(text) };
    if query.words.is_empty() {
        bail!("{text:?} says nothing to look for; give a product's name, such as `front door`");
    }
    let phrases: Vec<_> = PHRASES.iter().map(|(arm_type, phrase)| (*arm_type, stems(phrase))).collect();
    let mut ranked: Vec<_> = (azure_native_kinds::all().iter())
        .filter_map(|entry| Some((query.rank(entry, &phrases)?, entry)))
        .collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    let found: Vec<_> = ranked.into_iter().map(|(_, entry)| entry).collect();
    let is_missed = |arm_type: &str| {
        query.is_in(&[parts(arm_type)]) && azure_native_kinds::of_arm_type(arm_type).next().is_none()
    };
    let missed: BTreeSet<_> = skipped().map(|(arm_type, _)| arm_type).filter(|it| is_missed(it)).collect();
    missed.iter().for_each(|arm_type| output::note(no_kind(arm_type)));
    if found.is_empty() {
        let kinds = azure_native_kinds::all().iter().map(|entry| entry.kind);
        let known = PHRASES.iter().map(|(_, phrase)| *phrase).chain(kinds).filter(|_| missed.is_empty());
        bail!("no kind matches `{text}`{}", did_you_mean(text, known));
    }
    Ok(found)
}

struct Query {
    words: Vec<String>,
}

impl Query {
    /// Lower is better; `None` if the kind does not answer.
    fn rank(&self, entry: &Entry, phrases: &[(&str, Vec<String>)]) -> Option<impl Ord + Copy + use<>> {
        let whole = self.words.concat();
        let is_own = |arm_type: &str| arm_type.eq_ignore_ascii_case(entry.arm_type);
        let meant =
            phrases.iter().position(|(arm_type, phrase)| is_own(arm_type) && phrase.concat() == whole);
        let own = parts(entry.kind);
        // A child goes by what its parent is called, too: `aks maintenance`.
        let inherited = phrases.iter().filter(|(arm_type, _)| is_among(entry.arm_type, &[arm_type]));
        let mut names = vec![own.clone(), parts(entry.arm_type)];
        names.extend(inherited.map(|(_, phrase)| phrase.clone()));
        if meant.is_none() && !self.is_in(&names) {
            return None;
        }
        let is_in_product = names[2..].iter().any(|phrase| whole.starts_with(&phrase.concat()));
        let ends_alike = self.words.last().is_some_and(|last| own.concat().ends_with(last));
        Some((
            meant.unwrap_or(usize::MAX),
            own.concat() != whole,
            !ends_alike,
            !is_in_product,
            !entry.is_core(),
            entry.arm_type.matches('/').count(),
            entry.kind.len(),
        ))
    }

    fn is_in(&self, names: &[Vec<String>]) -> bool {
        let has = |name: &Vec<String>, word: &str| {
            (word.len() >= SHORTEST_INFIX && name.concat().contains(word))
                || (0..name.len()).any(|start| name[start..].concat().starts_with(word))
        };
        let is_anywhere = |word: &str| names.iter().any(|name| has(name, word));
        self.words.iter().all(|word| is_anywhere(word)) || is_anywhere(&self.words.concat())
    }
}

/// The words of a name in camel case.
fn parts(name: &str) -> Vec<String> {
    stems(&name.to_snake_case())
}

/// A phrase that is typed as one word is parted first, since only a word's end loses its `s`: `cosmosdb`.
fn query_words(text: &str) -> Vec<String> {
    let parted = |word: &str| {
        let mut phrases = PHRASES.iter().map(|(_, phrase)| *phrase);
        let phrase = phrases.find(|phrase| phrase.replace(' ', "").eq_ignore_ascii_case(word));
        phrase.map(stems).filter(|it| it.concat() != stems(word).concat()).unwrap_or_else(|| stems(word))
    };
    text.split(|letter: char| !letter.is_alphanumeric()).flat_map(parted).collect()
}

/// The words that count, in lower case and without a plural's ending.
fn stems(text: &str) -> Vec<String> {
    let stem = |word: &str| match word {
        _ if word.len() <= 3 || word.ends_with("ss") => word.to_owned(),
        _ if word.ends_with("ies") => format!("{}y", &word[..word.len() - 3]),
        _ if word.ends_with("sses") => word[..word.len() - 2].to_owned(),
        _ => word.strip_suffix('s').unwrap_or(word).to_owned(),
    };
    let lower = text.to_lowercase();
    let words = lower.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty() && !FILLERS.contains(word)).map(stem).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_phrase_leads_to_a_kind() {
        for (arm_type, phrase) in PHRASES.iter() {
            assert!(azure_native_kinds::of_arm_type(arm_type).next().is_some(), "{phrase}: {arm_type}");
        }
    }

    #[test]
    fn a_skipped_type_gives_its_reason() {
        let mut absent =
            skipped().filter(|(it, _)| it.contains('/') && !it.contains('@') && named(it).is_empty());
        let (arm_type, reason) = absent.next().unwrap();
        assert!(kinds(&[arm_type.to_uppercase()]).unwrap_err().to_string().ends_with(reason));
    }
}
