//! The two promises, against each folder in `releases/`: its interface is kept, and what it stored opens whole.

mod interface;
mod recording;
mod scenes;
mod storage;
pub mod upgrade;

use std::path::PathBuf;

use azure_native_world::project_root;

const INTERFACE: &str = "interface.txt";
const OBJECTS: &str = "objects.json";

fn folder() -> PathBuf {
    project_root().join("releases")
}

/// The text of this file in each release's folder, with its path.
fn of_each_release(file: &str) -> Vec<(String, String)> {
    let paths = folder().read_dir().unwrap().map(|entry| entry.unwrap().path().join(file));
    let files: Vec<_> =
        paths.map(|path| (path.display().to_string(), std::fs::read_to_string(path).unwrap())).collect();
    assert!(!files.is_empty());
    files
}

/// Records the provider under test as the release that `RELEASE` names.
#[tokio::test]
#[ignore = "writes to releases/"]
async fn record() {
    let folder = folder().join(std::env::var("RELEASE").expect("RELEASE names the release"));
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join(INTERFACE), interface::Interface::of_provider().await.to_string()).unwrap();
    std::fs::write(folder.join(OBJECTS), scenes::record().await.to_text()).unwrap();
}
