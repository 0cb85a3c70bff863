use azure_native_codegen::{Error, generate};

use crate::project::{Project, assert_mentions};

const NOTICE: &str = "- {types: microsoft.toys/kites, before: 2025-01-01, date: 2027-04-01, source: A test.";

fn check_on(project: &Project, day: &str) -> Result<(), Error> {
    generate(project.root(), &project.upstream())?.check_retirements(day.parse().unwrap())
}

fn notified(rest: &str) -> Project {
    let project = Project::new("inferred-facts").released();
    project.write("specs/retirements.yaml", format!("{NOTICE}{rest}}}"));
    project
}

#[test]
fn the_check_fails_from_90_days_before_until_the_kind_has_moved_on() {
    let project = notified("");
    check_on(&project, "2026-12-31").unwrap();
    for day in ["2027-01-01", "2030-01-01"] {
        assert_mentions(check_on(&project, day).unwrap_err(), &["toys/Kite is at 2024-01-01", "2027-04-01"]);
    }
    project.edit("kites.json", |document| document["info"]["version"] = "2025-01-01".into());
    project.update().unwrap();
    check_on(&project, "2030-01-01").unwrap();
    assert_eq!(project.kind("toys/Kite").older[0].retires.as_deref(), Some("2027-04-01"));
}

#[test]
fn a_deprecated_kind_passes() {
    let by_override =
        notified("").with_overrides("- {type: Microsoft.Toys/kites, reason: Gone., deprecated: true}");
    for project in [notified(", deprecated: Gone."), by_override] {
        check_on(&project, "2030-01-01").unwrap();
        project.generate().unwrap();
        assert_eq!(project.kind("toys/Kite").deprecated.as_deref(), Some("Gone."));
    }
}

#[test]
fn an_entry_needs_a_kind_a_date_and_a_source() {
    let project = notified("");
    for (from, to, problem) in [
        ("kites", "kite", "is no kind's"),
        ("A test.", "''", "no `source`"),
        ("04-01", "04-31", "retirements.yaml"),
    ] {
        project.write("specs/retirements.yaml", NOTICE.replace(from, to) + "}");
        assert_mentions(project.generate().unwrap_err(), &[problem]);
    }
}
