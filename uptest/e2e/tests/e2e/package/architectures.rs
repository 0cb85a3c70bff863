//! A package of two static binaries.

use super::*;

const AMD64: u16 = 62;
const ARM64: u16 = 183;

/// An ELF header and one segment that names no loader. Nothing runs it.
fn static_binary(machine: u16) -> Vec<u8> {
    let mut bytes = vec![0; 64 + 56];
    bytes[..7].copy_from_slice(b"\x7fELF\x02\x01\x01");
    // Its type, machine and version; where its segments are; the sizes of both, their count, and that one's type.
    for (at, value) in [(16, 2), (18, machine), (20, 1), (32, 64), (52, 64), (54, 56), (56, 1), (64, 1)] {
        bytes[at..at + 2].copy_from_slice(&value.to_le_bytes());
    }
    bytes
}

#[tokio::test]
async fn one_tag_serves_each_architecture_its_own_binary_and_nothing_of_this_machine() {
    let sandbox = Sandbox::new().unwrap();
    let (folder, machines) = (sandbox.path().join("package"), [("amd64", AMD64), ("arm64", ARM64)]);
    let [amd64, arm64] = machines.map(|(name, machine)| sandbox.write(name, static_binary(machine)).unwrap());
    let build_with = async |first: &Path, second: &Path| {
        let mut command = xpkg(&sandbox).await;
        command.args(["build", "--no-descriptions", PATTERNS[0], "--out"]).arg(&folder);
        run(command.arg("--binary").arg(first).arg("--binary").arg(second)).await
    };
    assert!(build_with(&arm64, &arm64).await.unwrap_err().contains("two binaries are for arm64"));
    build(&folder, &amd64).await.unwrap();
    let report = build_with(&arm64, &amd64).await.unwrap();
    assert_eq!(report, build_with(&amd64, &arm64).await.unwrap());
    assert!(!folder.join("provider-azure-native.xpkg").exists());

    let (_registry, port) = serve_registry(&sandbox).await;
    let reference = format!("127.0.0.1:{}/provider:v1", port.number);
    let by_digest = run(xpkg(&sandbox).await.arg("push").arg(&folder).arg(&reference)).await.unwrap();
    let digest = crane(&sandbox, ["digest", &reference]).await;
    assert!(by_digest.ends_with(&digest) && report.contains(&digest), "{digest}: {by_digest}\n{report}");
    assert!(crane(&sandbox, ["validate", "--remote", &reference]).await.starts_with("PASS"));

    for (name, machine) in machines {
        assert!(folder.join(format!("provider-azure-native-{name}.xpkg")).exists());
        let (platform, export) = (format!("--platform=linux/{name}"), sandbox.path().join("root.tar"));
        crane(&sandbox, ["export", &platform, &reference, export.to_str().unwrap()]).await;
        let root = sandbox.path().join(format!("root-{name}"));
        tar::Archive::new(fs::File::open(export).unwrap()).unpack(&root).unwrap();
        let files = files_in(&root);
        let expected = [
            ".up/examples.yaml",
            "etc/group",
            "etc/nsswitch.conf",
            "etc/passwd",
            "etc/ssl/certs/ca-certificates.crt",
            "package.yaml",
            "usr/local/bin/provider-azure-native",
            "usr/share/doc/provider-azure-native/LICENSE",
        ];
        assert_eq!(files.keys().map(|path| path.to_str().unwrap()).collect::<Vec<_>>(), expected);
        assert_eq!(files[Path::new(expected[6])], static_binary(machine));
    }
}
