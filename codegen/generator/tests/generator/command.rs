use std::process::{Command, Output};

use serde_json::{Value, json};

use crate::project::{COMMIT, Project, assert_mentions};

fn codegen(project: &Project, arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_codegen")).current_dir(project.root()).args(arguments).output().unwrap()
}

#[test]
fn check_fails_on_a_stale_file_and_leaves_it() {
    let project = Project::new("scopes");
    assert!(codegen(&project, &["update", "upstream", "--commit", COMMIT]).status.success());
    let check = || codegen(&project, &["generate", "--specs", "upstream", "--check"]);
    assert!(check().status.success());

    let stale = project.read("generated/catalog/toys.txt").replace("2024-01-01", "2023-01-01");
    project.write("generated/catalog/toys.txt", &stale);
    let failure = check();
    assert_eq!(failure.status.code(), Some(1));
    assert_mentions(String::from_utf8_lossy(&failure.stderr), &["generated/catalog/toys.txt"]);
    assert_eq!(project.read("generated/catalog/toys.txt"), stale);

    assert!(codegen(&project, &["generate", "--specs", "upstream"]).status.success());
    assert!(check().status.success());
}

#[test]
fn survey_prints_a_line_for_each_type_and_warns_of_a_broken_document() {
    let output = codegen(&Project::new("faults"), &["survey", "upstream"]);
    assert!(output.status.success());
    let lines: Vec<Value> = String::from_utf8_lossy(&output.stdout)
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert!(
        lines.contains(
            &json!({"armType": "Microsoft.Toys/kites", "apiVersion": "2024-01-01", "skipped": null})
        )
    );
    let ghosts = lines.iter().find(|line| line["armType"] == "Microsoft.Toys/ghosts").unwrap();
    assert_mentions(&ghosts["skipped"], &["#/definitions/Missing"]);
    assert_mentions(String::from_utf8_lossy(&output.stderr), &["cut-short.json"]);
}

#[test]
fn survey_of_one_service_finds_the_common_types_beside_it() {
    let project = Project::new("references-across-files");
    std::fs::rename(project.upstream(), project.root().join("specification")).unwrap();
    let output = codegen(&project, &["survey", "specification/toys"]);
    let line: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(line, json!({"armType": "Microsoft.Toys/kites", "apiVersion": "2024-01-01", "skipped": null}));
}

#[test]
fn a_missing_folder_or_commit_is_named() {
    let project = Project::new("scopes");
    for (arguments, cause) in [
        (&["survey", "nowhere"][..], "nowhere"),
        (&["update", "upstream"], "--commit"),
        (&["generate"], "lock.toml"),
    ] {
        let output = codegen(&project, arguments);
        assert_eq!(output.status.code(), Some(1));
        assert_mentions(String::from_utf8_lossy(&output.stderr), &[cause]);
    }
}
