//! Runs one of the workspace's programs as a user would, and sees what it leaves behind.

use std::{fs, process::Command};

use azure_native_world::{
    PROVIDER_BINARY_VARIABLE, Process, Sandbox, Signal, binary, eventually, project_root, provider_binary,
    wait,
};

/// Longer than the program's own patience, so that a failure is told in its words.
const PATIENCE: std::time::Duration = wait::PATIENCE.saturating_mul(6);

pub struct Program {
    process: Process,
    sandbox: Sandbox,
}

impl Program {
    pub async fn start(name: &str, args: &[&str]) -> Self {
        let sandbox = Sandbox::new().unwrap();
        let temporary = sandbox.path().join("tmp");
        fs::create_dir(&temporary).unwrap();
        let mut command = Command::new(binary(name).await.unwrap());
        command.args(args).current_dir(project_root()).env("TMPDIR", temporary).env("NO_COLOR", "1");
        command.env(PROVIDER_BINARY_VARIABLE, provider_binary().await.unwrap());
        Self { process: sandbox.spawn(name, command).unwrap(), sandbox }
    }

    /// Waits until it has printed the text, and returns all that it has printed.
    pub async fn prints(&mut self, text: &str) -> String {
        let printed = wait::until(text, PATIENCE, || {
            let output = self.process.output();
            let look = if output.contains(text) {
                Ok(Ok(output))
            } else {
                self.process.check_running().map(|()| Err(output))
            };
            std::future::ready(look)
        });
        printed.await.unwrap()
    }

    pub fn signal(&mut self, signal: Signal) {
        self.process.signal(signal).unwrap();
    }

    /// Waits for this exit code (`None` after a signal), and returns the output.
    pub async fn exits(&mut self, code: Option<i32>) -> String {
        let status = wait::until("the program to end", PATIENCE, || {
            std::future::ready(Ok(self.process.exit_status().ok_or_else(|| self.process.output())))
        });
        let status = status.await.unwrap();
        let output = self.process.output();
        assert_eq!(status.code(), code, "{output}");
        output
    }

    /// Its temporary folders. A world's goes only once all of that world's processes have ended.
    pub fn leftovers(&self) -> usize {
        fs::read_dir(self.sandbox.path().join("tmp")).unwrap().count()
    }

    pub async fn leaves_nothing(&self) {
        let look =
            || async { if self.leftovers() == 0 { Ok(()) } else { Err("a folder is left".to_owned()) } };
        eventually("the program's world to go", look).await;
    }
}
