use std::{fs, path::PathBuf};

use axum::{Router, extract::Path, http::StatusCode, routing::get};
use azure_native_codegen::{default_specs, generate, sync};
use reqwest::Url;

use crate::project::{COMMIT, Project, assert_mentions};

/// A loopback server that has each repository's folder at the pinned commit.
async fn serve(repositories: impl IntoIterator<Item = (&str, PathBuf)>) -> Url {
    let routes = repositories.into_iter().fold(Router::new(), |routes, (name, folder)| {
        let file = move |Path(path): Path<String>| {
            std::future::ready(fs::read(folder.join(path)).map_err(|_| StatusCode::NOT_FOUND))
        };
        routes.route(&format!("/Azure/{name}/{COMMIT}/{{*path}}"), get(file))
    });
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap()).parse().unwrap();
    tokio::spawn(axum::serve(listener, routes).into_future());
    url
}

/// A pinned project, and a server that has its upstream folder.
async fn served() -> (Project, Url) {
    let project = Project::new("references-across-files");
    project.update().unwrap();
    let url = serve([("azure-rest-api-specs", project.upstream())]).await;
    (project, url)
}

#[tokio::test]
async fn sync_fetches_what_is_missing_or_damaged_and_that_is_enough_to_generate() {
    let (project, url) = served().await;
    assert_eq!(sync(project.root(), &url).await.unwrap(), 2);
    assert_eq!(sync(project.root(), &url).await.unwrap(), 0);
    project.write("specs/documents/toys/kites.json", "{}");
    assert_eq!(sync(project.root(), &url).await.unwrap(), 1);
    assert!(generate(project.root(), &default_specs(project.root())).unwrap().changes().unwrap().is_empty());
}

#[tokio::test]
async fn sync_fetches_the_types_from_their_own_repository() {
    let project = Project::new("published-types");
    project.update().unwrap();
    let types = project.root().join("types");
    fs::rename(project.types(), &types).unwrap();
    let url = serve([("azure-rest-api-specs", project.upstream()), ("bicep-types-az", types)]).await;
    assert_mentions(project.generate().unwrap_err(), &["2026-01-01/types.json", "codegen sync"]);
    assert_eq!(sync(project.root(), &url).await.unwrap(), 2);
    assert!(project.generate().unwrap().is_empty());
}

#[tokio::test]
async fn a_wrong_or_absent_document_is_reported_and_not_written() {
    let (project, url) = served().await;
    project.write("upstream/toys/kites.json", "{}");
    fs::remove_file(project.upstream().join("common/types.json")).unwrap();
    assert_mentions(
        sync(project.root(), &url).await.unwrap_err(),
        &["toys/kites.json has the hash", "404", "common/types.json"],
    );
    assert!(!project.root().join("specs/documents").exists());
}

#[tokio::test]
async fn a_lock_cannot_send_a_document_out_of_its_folder() {
    let (project, url) = served().await;
    project.write(
        "specs/lock.toml",
        project.read("specs/lock.toml").replace("common/types.json", "../types.json"),
    );
    assert_mentions(
        sync(project.root(), &url).await.unwrap_err(),
        &["`../types.json` is not a path within the specs"],
    );
}
