//! The released API versions, read from the OpenAPI documents and from the published types.

use std::{collections::BTreeMap, fmt::Write, fs, path::Path};

use azure_native_catalog::{Field, Kind, Object, Type};
use azure_native_codegen::{Reading, read_in_both_formats};

use super::root;

/// The places where two readings differ, by class.
#[derive(Default)]
struct Differences {
    fields: usize,
    places: BTreeMap<&'static str, Vec<String>>,
}

impl Differences {
    fn note(&mut self, class: &'static str, place: &str, differs: bool) {
        self.places.entry(class).or_default().extend(differs.then(|| place.to_owned()));
    }

    fn count(&self, class: &str) -> usize {
        self.places[class].len()
    }

    fn kinds(&mut self, documented: &Kind, published: Option<&Kind>) {
        let place = documented.name.to_string();
        self.note("kind: not found", &place, published.is_none());
        let Some(published) = published else { return };
        // Parameters have names of their own in each document.
        let path = |kind: &Kind| {
            let template = kind.template.to_string().to_lowercase();
            template
                .split('/')
                .map(|part| if part.contains('{') { "*" } else { part })
                .collect::<Vec<_>>()
                .join("/")
        };
        self.note("kind: path", &place, path(documented) != path(published));
        self.note("kind: deletion", &place, documented.deletion != published.deletion);
        self.note("kind: patch", &place, documented.patchable != published.patchable);
        self.note("kind: list", &place, documented.listable != published.listable);
        self.objects(&place, &documented.body, &published.body, true);
    }

    fn objects(&mut self, place: &str, documented: &Object, published: &Object, is_written: bool) {
        for field in &documented.fields {
            let (place, other) = (format!("{place} {}", field.name), published.field(&field.name));
            self.fields += 1;
            self.note("field: only in the document", &place, other.is_none());
            other.into_iter().for_each(|other| self.field(&place, field, other, is_written));
        }
        for field in &published.fields {
            let place = format!("{place} {}", field.name);
            self.note("field: only in the types", &place, documented.field(&field.name).is_none());
        }
    }

    fn field(&mut self, place: &str, documented: &Field, published: &Field, is_written: bool) {
        self.note("field: place on the wire", place, !documented.wire_path().eq(published.wire_path()));
        self.note("field: secret", place, documented.secret != published.secret);
        self.note("field: read-only", place, is_written && documented.read_only != published.read_only);
        let is_written = is_written && !documented.read_only && !published.read_only;
        for (class, differs) in [
            ("field: required", documented.required != published.required),
            ("field: create-only", documented.create_only != published.create_only),
            ("field: write-only", documented.write_only != published.write_only),
            ("field: default", documented.default != published.default),
            ("field: reference", documented.reference != published.reference),
        ] {
            self.note(class, place, is_written && differs);
        }
        self.types(place, &documented.ty, &published.ty, is_written);
    }

    fn types(&mut self, place: &str, documented: &Type, published: &Type, is_written: bool) {
        let sorted = |values: &[String]| values.iter().cloned().collect::<std::collections::BTreeSet<_>>();
        match (documented, published) {
            (Type::Object(one), Type::Object(other)) => self.objects(place, one, other, is_written),
            (Type::List { items: one, keys }, Type::List { items: other, keys: other_keys }) => {
                self.note("type: list keys", place, is_written && keys != other_keys);
                self.types(place, one, other, is_written);
            }
            (Type::Map(one), Type::Map(other)) => self.types(place, one, other, is_written),
            (Type::Enum { values, closed, .. }, Type::Enum { values: other, closed: other_closed, .. }) => {
                self.note("type: enum", place, sorted(values) != sorted(other) || closed != other_closed)
            }
            (Type::Integer | Type::Number, Type::Integer | Type::Number) => {
                self.note("type: integer or number", place, documented != published)
            }
            _ if documented.is_string() && published.is_string() => {
                self.note("type: string format", place, documented != published)
            }
            _ => self.note("type: another", place, documented != published),
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn both_formats_give_the_same_catalog_but_for_what_the_types_lack() {
    let shared = root().join("../shared");
    let readings =
        read_in_both_formats(&root(), &shared.join("azure-specs"), &shared.join("azure-types")).unwrap();
    let (mut alone, mut carried) = (Differences::default(), Differences::default());
    for Reading { documented, alone: by_rule, carried: with_facts } in &readings {
        alone.kinds(documented, by_rule.as_ref());
        carried.kinds(documented, with_facts.as_ref());
    }
    println!(
        "{} kinds, {} fields. Differences alone, and with the document's facts:",
        readings.len(),
        carried.fields
    );
    let mut details = String::new();
    for (class, places) in &alone.places {
        println!("{:6} {:6}  {class}", places.len(), carried.count(class));
        for (reading, places) in [("alone", places), ("carried", &carried.places[class])] {
            places.iter().for_each(|place| writeln!(details, "{reading}\t{class}\t{place}").unwrap());
        }
    }
    fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join("format-differences.tsv"), details).unwrap();

    assert!(readings.len() > 2000);
    let total = |differences: &Differences, start| -> usize {
        differences
            .places
            .iter()
            .filter(|(class, _)| class.starts_with(start))
            .map(|(_, places)| places.len())
            .sum()
    };
    assert!(total(&carried, "kind") * 100 <= readings.len());
    assert!((total(&carried, "field") + total(&carried, "type")) * 50 <= carried.fields);
    assert!((alone.count("kind: path") + alone.count("kind: not found")) * 20 <= readings.len());
    let lost = ["field: only in the document", "type: another", "field: read-only", "field: secret"];
    assert!(lost.iter().map(|class| alone.count(class)).sum::<usize>() * 100 <= alone.fields);
}
