"""How the two launchers build and record their start-up caches, with mocks for the slow `java` and `mvn`."""

import fcntl
import os
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from conftest import ROOT

# Each mock logs its step and its process, and hangs if $HANG matches the step.
STEP = """#!/bin/sh
step() {
    echo "$1 $$" >>"$LOG"
    case $1 in $HANG) exec sleep 60 ;; esac
}
"""
JAVA = """
case $* in
*AOTMode=record*training.for=arrow*) step record-arrow ;;
*AOTMode=record*training.for=server*) step record-server ;;
*AOTMode=record*) step record ;;
*AOTMode=create*) step create
    for option; do case $option in -XX:AOTCache=*) echo cache >"${option#*=}" ;; esac; done ;;
*) echo "$@" ;;
esac
"""
MVN = "step build; mkdir -p cli/target/lib; touch cli/target/trihop.jar"


class Site:
    """A checkout or an unpacked archive, with the real scripts."""

    def __init__(self, folder, kind):
        self.root, self.log, tools = folder / "with spaces", folder / "log", folder / "jdk"
        shutil.copytree(ROOT / "scripts", self.root / "scripts")
        (tools / "bin").mkdir(parents=True)
        (tools / "release").write_text('JAVA_VERSION="25"\n')
        for name, script in (("java", JAVA), ("javac", ""), ("mvn", MVN)):
            (tools / "bin" / name).write_text(STEP + script)
            (tools / "bin" / name).chmod(0o755)
        self.log.touch()
        if kind == "archive":
            self.launcher = shutil.copytree(ROOT / "cli/src/dist/bin", self.root / "bin") / "trihop"
            self.output = folder / "cache/trihop"
            files = ["trihop.jar", "lib/engine.jar"]
        else:
            self.launcher = shutil.copy(ROOT / "trihop", self.root)
            self.output = self.root / "target"
            files = ["pom.xml"] + [f"{m}/{f}" for m in ("engine", "io", "cli") for f in ("pom.xml", "src/main/A.java")]
        for name in files:
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_text("old")
        self.environment = {
            "PATH": f"{tools}/bin:{os.environ['PATH']}",
            "TRIHOP_JDK": tools,
            "XDG_CACHE_HOME": folder / "cache",
            "LOG": self.log,
        }

    def cache(self, *arguments):
        """Runs trihop, and returns the cache that the JVM was given."""
        printed = subprocess.check_output([self.launcher, *arguments], env=self.environment, text=True, timeout=20)
        return Path(printed.split("-XX:AOTCache=")[1].split(" -Dtrihop")[0])

    def processes(self, step=""):
        return [int(line.split()[1]) for line in self.log.read_text().splitlines() if line.startswith(step)]

    def leftovers(self):
        return {path.name for path in self.output.iterdir()} - {"build.lock", "build.log"}

    @contextmanager
    def hanging(self, step):
        command = ["env", "--default-signal=HUP,INT", self.launcher]
        environment = self.environment | {"HANG": step}
        with subprocess.Popen(command, env=environment, process_group=0, stdout=subprocess.PIPE) as run:
            try:
                yield run
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(run.pid, signal.SIGKILL)


def wait_until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def is_awaited(lock):
    inode = f":{os.fstat(lock.fileno()).st_ino} "
    return any("->" in line and inode in line for line in Path("/proc/locks").read_text().splitlines())


def assert_stopped(run, stop):
    assert run.wait(timeout=10) == 128 + stop
    # No process is left in its group.
    with pytest.raises(ProcessLookupError):
        os.killpg(run.pid, 0)
    assert run.stdout.read() == b""


# A terminal signals the whole group, and `kill` only the launcher.
@pytest.mark.parametrize("send", [os.kill, os.killpg])
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
@pytest.mark.parametrize(
    ("kind", "step"),
    [("checkout", "build")] + [(kind, step) for kind in ("checkout", "archive") for step in ("record", "create")],
)
def test_an_interrupted_first_run_leaves_nothing_behind(tmp_path, kind, step, stop, send):
    site = Site(tmp_path, kind)
    with site.hanging(step + "*") as run:
        wait_until(lambda: len(site.processes(step)) == (1 if step == "build" else 3))
        assert site.leftovers()
        send(run.pid, stop)
        assert_stopped(run, stop)
    assert not site.leftovers()
    assert site.cache().read_text() == "cache\n"


def test_a_run_that_waits_for_another_build_can_be_interrupted(tmp_path):
    site = Site(tmp_path, "checkout")
    site.output.mkdir()
    with open(site.output / "build.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        with site.hanging("") as run:
            wait_until(lambda: is_awaited(lock))
            run.terminate()
            assert_stopped(run, signal.SIGTERM)


@pytest.mark.parametrize(("use", "argument"), [("arrow", "network.arrow"), ("server", "serve")])
def test_the_next_run_records_a_cache_that_was_interrupted(tmp_path, use, argument):
    site = Site(tmp_path, "archive")
    with site.hanging(f"record-{use}") as run:
        wait_until(
            lambda: sum(path.is_file() for path in site.output.glob("*")) == 2 and site.processes(f"record-{use}")
        )
        run.terminate()
        assert_stopped(run, signal.SIGTERM)
    assert site.cache(argument).name.endswith(f".aot.{use}")


@pytest.mark.parametrize(
    ("name", "text", "later"),
    [
        ("lib/engine.jar", "new", 1),
        ("lib/engine.jar", "longer", 0),
        ("lib/added.jar", "new", 0),
        ("trihop.jar", "new", 0),
        ("scripts/jvm.options", "new", 0),
    ],
)
def test_the_archives_cache_lasts_until_a_file_changes(tmp_path, name, text, later):
    site = Site(tmp_path, "archive")
    first = site.cache()
    assert site.cache() == first
    assert len(site.processes("create")) == 3
    modified = (site.root / "lib/engine.jar").stat().st_mtime + later
    (site.root / name).write_text(text)
    os.utime(site.root / name, (modified, modified))
    assert site.cache() != first
