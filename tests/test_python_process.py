"""The Python package as a process: its server's life, Ctrl-C, progress, and the wheel."""

import os
import pty
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from conftest import ROOT

START = """
import os, signal, sys, trihop
net = trihop.open("example")
print(trihop._server.running().process.pid, flush=True)
"""
ENDLESS = "net.evaluate(method='simrank', param={'rounds': 50}, folds=5000)"


def python(code, **options):
    command = [sys.executable, "-c", START + code]
    child = subprocess.Popen(command, cwd=ROOT / "python", stdout=subprocess.PIPE, text=True, **options)
    return child, Path("/proc", child.stdout.readline().strip())


def until(condition):
    """The limit only ends a test that has failed."""
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("it never happened")


def state(process):
    """The fields of /proc/PID/stat after the name; a process that has gone counts as a zombie."""
    try:
        return (process / "stat").read_text().rpartition(")")[2].split()
    except (FileNotFoundError, ProcessLookupError):
        return ["Z"]


@pytest.mark.usefixtures("launcher")
def test_the_server_ends_when_python_is_killed_though_a_forked_child_lives_on():
    child, server = python(
        f"""
if os.fork() == 0:
    print(net.info().num_rows, flush=True)
    sys.stdin.read()
else:
    {ENDLESS}
""",
        stdin=subprocess.PIPE,
    )
    assert child.stdout.readline() == "11\n"
    assert not re.search(rb"[0-9a-f]{48}", (server / "cmdline").read_bytes())
    child.kill()
    until(lambda: state(server)[0] == "Z")
    child.communicate()


@pytest.mark.usefixtures("launcher")
def test_a_long_job_shows_progress_and_ctrl_c_stops_only_that_job():
    terminal, errors = pty.openpty()
    child, server = python(
        f"""
def fork(*_):
    if (forked := os.fork()) == 0:
        sys.stdin.read()
        os._exit(0)
    os.setpgid(forked, forked)
    print("forked", flush=True)

signal.signal(signal.SIGUSR1, fork)
try:
    {ENDLESS}
except KeyboardInterrupt:
    print(net.predict().num_rows, trihop._server.running().process.pid, flush=True)
    sys.stdin.read()
""",
        stdin=subprocess.PIPE,
        stderr=errors,
        start_new_session=True,
    )
    shown = b""
    while b"Evaluating 0%" not in shown:
        shown += os.read(terminal, 1000)
    # A process that is forked during the job has its connection too, and must not keep it running.
    child.send_signal(signal.SIGUSR1)
    assert child.stdout.readline() == "forked\n"
    os.killpg(child.pid, signal.SIGINT)
    assert child.stdout.readline().split() == ["500", server.name]

    def is_idle():
        ticks = state(server)[11]
        time.sleep(0.3)
        return int(state(server)[11]) - int(ticks) <= 2

    until(is_idle)
    child.communicate()


def test_the_wheel_runs_the_readmes_example_in_a_fresh_environment(tmp_path, shared):
    wheel = ROOT / subprocess.check_output([ROOT / "scripts/build-wheel"], text=True).strip()
    prefix = tmp_path / "env"
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))))
    create = [
        conda,
        "create",
        "--yes",
        "--quiet",
        "--prefix",
        prefix,
        "--override-channels",
        "--channel",
        "conda-forge",
    ]
    subprocess.run([*create, "python=3.13", "pip", "pyarrow"], check=True)
    subprocess.run([prefix / "bin/pip", "install", "--quiet", "--no-index", wheel], check=True)
    (tmp_path / "huri.csv").symlink_to(shared / "data/networks/huri.csv")

    example = re.search(r"(?s)```python\n(.*?)```", (ROOT / "README.md").read_text())[1]
    kept = {name: os.environ[name] for name in ("JAVA_HOME", "TRIHOP_JDK", "CONDA_PREFIX") if name in os.environ}
    environment = kept | {"HOME": str(tmp_path), "PATH": "/usr/bin:/bin"}
    printed = subprocess.check_output([prefix / "bin/python", "-c", example], cwd=tmp_path, env=environment, text=True)
    assert printed.splitlines() == re.findall(r"(?m)^# (.*)", example)
