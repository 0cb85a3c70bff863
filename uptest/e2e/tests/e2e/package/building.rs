use super::*;

#[tokio::test]
async fn the_same_inputs_give_the_same_bytes() {
    let sandbox = Sandbox::new().unwrap();
    let [first, second] = ["first", "second"].map(|name| sandbox.path().join(name));
    build_stand_in(&first).await;
    // An earlier package is replaced, and the binary's name, date and mode do not count.
    build(&second, "/bin/cat".as_ref()).await.unwrap();
    build(&second, &sandbox.write("copy", fs::read("/bin/sh").unwrap()).unwrap()).await.unwrap();
    assert!(files_in(&first) == files_in(&second), "{:?}", files_in(&second).keys());
}

#[tokio::test]
async fn bad_input_is_refused_and_nothing_is_written() {
    let sandbox = Sandbox::new().unwrap();
    let (out, foreign) = (sandbox.path().join("out"), sandbox.write("index.json", "{}").unwrap());
    let with =
        async |args: &[&str]| run(xpkg(&sandbox).await.args(["build", "--out"]).arg(&out).args(args)).await;
    for (result, expected) in [
        (build(&out, &foreign).await, "is not an executable for Linux"),
        (build(sandbox.path(), "/bin/sh".as_ref()).await, "not this package's"),
        (with(&["--binary=/bin/sh", "subnet.network.*"]).await, "no kind matches"),
        (
            with(&["--binary=/bin/sh", "--specs", sandbox.path().to_str().unwrap()]).await,
            "cargo codegen sync",
        ),
    ] {
        assert!(result.as_ref().is_err_and(|error| error.contains(expected)), "{result:?}");
    }
    assert!(!out.exists());
    assert_eq!(fs::read(foreign).unwrap(), b"{}");
}
