//! Processes and a temporary folder that end with their owner, however it ends.
//!
//! Destructors do not run for a static or after a signal, but the kernel always closes a process's pipes.
//! So two small shells wait on pipes: one kills the processes when the owner is gone, and the other
//! removes the folder when the processes are gone.

use std::{
    fs::{self, File},
    io::{self, PipeWriter},
    os::unix::{fs::PermissionsExt, process::CommandExt},
    path::{Path, PathBuf},
    process::{Child, Command, ExitStatus, Stdio},
};

use anyhow::{Context, Result, bail};
use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};

const LINES_SHOWN: usize = 30;

pub struct Sandbox {
    folder: PathBuf,
    /// Leads the process group, which Ctrl-C in a terminal therefore does not reach.
    reaper: Child,
    sweeper: Child,
    /// Every process holds a copy of `in_use`, as its standard input.
    pipes: Option<Pipes>,
}

struct Pipes {
    _owner_alive: PipeWriter,
    in_use: PipeWriter,
}

/// Starts a shell that runs `script` once every copy of the returned pipe is closed.
fn on_close(script: &str, argument: &Path) -> Result<(Child, PipeWriter)> {
    let (reader, writer) = io::pipe()?;
    let shell = Command::new("/bin/sh")
        .args(["-c", &format!("trap '' HUP INT TERM; read -r _; {script}"), "azure-native-sandbox"])
        .arg(argument)
        .process_group(0)
        .stdin(reader)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn();
    Ok((shell.context("cannot start /bin/sh")?, writer))
}

impl Sandbox {
    pub fn new() -> Result<Self> {
        let private = fs::Permissions::from_mode(0o700);
        let folder = tempfile::Builder::new().prefix("azure-native-").permissions(private).tempdir()?;
        let (sweeper, in_use) = on_close(r#"rm -rf -- "$1""#, folder.path())?;
        let (reaper, _owner_alive) = on_close("kill -s KILL 0", folder.path())?;
        Ok(Self { folder: folder.keep(), reaper, sweeper, pipes: Some(Pipes { _owner_alive, in_use }) })
    }

    pub fn path(&self) -> &Path {
        &self.folder
    }

    /// Writes a file in the folder, and returns its path.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.folder.join(name);
        fs::write(&path, contents).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
    }

    /// Makes the command's process, and those that it starts, end with the sandbox.
    pub fn confine(&self, command: &mut Command) -> Result<()> {
        let pipes = self.pipes.as_ref().context("the sandbox has ended")?;
        command.process_group(self.reaper.id().cast_signed()).stdin(pipes.in_use.try_clone()?);
        Ok(())
    }

    /// Starts a confined process, with its output added to `<name>.log` in the folder.
    pub fn spawn(&self, name: &str, mut command: Command) -> Result<Process> {
        let log = self.folder.join(format!("{name}.log"));
        let output = File::options().create(true).append(true).open(&log)?;
        let earlier_output = output.metadata()?.len().try_into()?;
        self.confine(&mut command)?;
        let child = command.stdout(output.try_clone()?).stderr(output).spawn();
        let child = child.with_context(|| format!("cannot start {}", command.get_program().display()))?;
        Ok(Process { name: name.to_owned(), child, log, earlier_output })
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        self.pipes = None;
        let _ = self.reaper.wait();
        let _ = self.sweeper.wait();
    }
}

/// A process that is killed when this is dropped.
pub struct Process {
    name: String,
    child: Child,
    log: PathBuf,
    earlier_output: usize,
}

impl Process {
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn log_path(&self) -> &Path {
        &self.log
    }

    /// What this process has printed, without what an earlier one of its name did.
    pub fn output(&self) -> String {
        let log = fs::read(&self.log).unwrap_or_default();
        String::from_utf8_lossy(log.get(self.earlier_output..).unwrap_or_default()).into_owned()
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    /// Fails, with the end of its output, if the process has ended.
    pub fn check_running(&mut self) -> Result<()> {
        match self.exit_status() {
            Some(status) => bail!("{} ended ({status}):\n{}", self.name, last_lines(self.output().lines())),
            None => Ok(()),
        }
    }

    pub fn signal(&mut self, signal: Signal) -> Result<()> {
        // Once it has ended, its ID may be another process's.
        self.check_running()?;
        Ok(kill(Pid::from_raw(self.id().cast_signed()), signal)?)
    }

    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// As much of the end of a log as is worth showing in an error.
pub(crate) fn last_lines<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let lines: Vec<_> = lines.collect();
    lines[lines.len().saturating_sub(LINES_SHOWN)..].join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn its_processes_and_its_folder_end_with_it() {
        let sandbox = Sandbox::new().unwrap();
        let folder = sandbox.path().to_owned();
        let mut command = Command::new("/bin/sh");
        command.args(["-c", "sleep 600 & sleep 600"]);
        let mut process = sandbox.spawn("sleepers", command).unwrap();

        drop(sandbox);
        assert!(!folder.exists());
        assert!(!process.child.wait().unwrap().success());
    }
}
