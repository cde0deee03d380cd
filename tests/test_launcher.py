"""What only a real process shows: standard streams, signals, the JVM's own messages."""

import gzip
import os
import re
import select
import signal
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import pyarrow as pa
import pytest


def test_the_example_prints_500_pairs_and_only_its_own_notes(trihop):
    run = trihop("predict", "example")
    assert len(run.stdout.splitlines()) == 501
    assert all(line.startswith(("example", "the list ends")) for line in run.stderr.splitlines())


def test_vectors_load_silently_and_change_no_byte(trihop):
    def output(setting):
        environment = os.environ | {"TRIHOP_JAVA_OPTS": f"-Dtrihop.vectors={setting}"}
        run = trihop("predict", "example", "--per-protein", 5, "-q", "--to", "arrow", env=environment, text=False)
        assert run.stderr == b""
        return run.stdout

    assert output("off") == output(128)


def kernel_families(notes):
    """From --show-kernels: the families on vectors, and those on plain loops."""
    forms = re.findall(r"^kernels on (plain loops|\d+-bit vectors): (.*)$", notes, re.MULTILINE)
    return tuple(
        {family for form, families in forms if form.endswith(kind) for family in families.split(", ")}
        for kind in ("vectors", "loops")
    )


def has_thread(process, name):
    for thread in Path(f"/proc/{process.pid}/task").iterdir():
        # A thread may end while it is looked at.
        with suppress(FileNotFoundError, ProcessLookupError):
            if (thread / "comm").read_text().strip() == name:
                return True
    return False


def test_a_short_job_stays_on_plain_loops(trihop):
    vectors, plain = kernel_families(trihop("predict", "example", "-q", "--show-kernels").stderr)
    assert not vectors and "sparse" in plain


def test_a_long_job_changes_to_vectors_and_keeps_its_answer(trihop, launcher, tmp_path):
    trihop("generate", "--proteins", 30000, "-o", "large.tsv")

    def run(options):
        command = [launcher, "predict", "large.tsv", "--per-protein", "3", "-q", "--show-kernels"]
        environment = os.environ | {"TRIHOP_JAVA_OPTS": options}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, cwd=tmp_path, env=environment, **pipes) as child:
            # The output is larger than a pipe, so the process lasts until it is read, however long the warm-up takes.
            first = child.stdout.read(10000)
            while has_thread(child, "trihop-warm-up"):
                time.sleep(0.05)
            return first + child.stdout.read(), kernel_families(child.stderr.read())

    # With -Xbatch a method is compiled after a number of calls, however busy the machine is.
    swapped, (vectors, _) = run("-Xbatch")
    assert "sparse" in vectors
    unswapped, (vectors, plain) = run("-Dtrihop.vectors=off")
    assert not vectors and "sparse" in plain
    assert swapped == unswapped


def test_gzip_on_standard_input_and_arrow_on_standard_output(trihop):
    run = trihop("predict", "-", "--to", "arrow", input=gzip.compress(b"A,B\nB,C\nC,D\n"), text=False)
    (best,) = pa.ipc.open_stream(run.stdout).read_all().to_pylist()
    assert (best["source"], best["target"], round(best["score"], 6)) == ("A", "D", 0.5)


def test_a_closed_pipe_ends_quietly(launcher):
    command = ["sh", "-c", '"$0" predict example --all --quiet | head -n 2', launcher]
    run = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (len(run.stdout.splitlines()), run.stderr) == (2, "")


@pytest.mark.parametrize("command", ["predict example -q", "methods"])
def test_a_closed_pipe_is_recognised_in_another_language(trihop, command):
    german = os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": "de"}
    if "No space left" in trihop("predict", "example", "-q", "-o", "/dev/full", env=german, check=False).stderr:
        pytest.skip("needs the C library's German messages")
    reader, writer = os.pipe()
    os.close(reader)
    run = trihop(*command.split(), env=german, capture_output=False, stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (run.returncode, run.stderr) == (0, "")


def test_a_full_disk_is_one_line(trihop):
    run = trihop("predict", "example", "-q", "-o", "/dev/full", check=False)
    assert (run.returncode, run.stderr) == (2, "trihop: cannot write /dev/full: No space left on device\n")
    with open("/dev/full", "w") as full:
        run = trihop("methods", capture_output=False, stdout=full, stderr=subprocess.PIPE, check=False)
    assert (run.returncode, run.stderr) == (2, "trihop: cannot write standard output: No space left on device\n")


def test_pipes_and_devices_serve_as_files(launcher):
    script = """"$0" predict <(printf 'A,B\\nB,C\\nC,D\\n') -q -o /dev/stdout | "$0" info - -q -o >(grep edges)"""
    assert subprocess.check_output(["bash", "-c", script, launcher], text=True) == "edges\t1\n"


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_signal_leaves_the_earlier_output(launcher, tmp_path, stop):
    output = tmp_path / "out.tsv"
    output.write_text("earlier")
    # It waits for a network that never comes.
    command = ["env", "--default-signal=INT", launcher, "predict", "-", "-o", output]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as child:
        while len(list(tmp_path.iterdir())) < 2 and child.poll() is None:
            time.sleep(0.05)
        child.send_signal(stop)
        child.wait()
    assert output.read_text() == "earlier"
    assert len(list(tmp_path.iterdir())) == (2 if stop == signal.SIGKILL else 1)


def test_a_large_list_can_come_from_a_file_that_has_no_name(launcher):
    with tempfile.TemporaryFile("w+") as edges:
        edges.writelines(f"P{i},P{i + 1}\n" for i in range(20_000))
        edges.seek(0)
        facts = subprocess.check_output([launcher, "info", "/dev/stdin", "-q"], stdin=edges, text=True)
    assert "edges\t20000\n" in facts


def test_only_a_long_job_collects_its_garbage(launcher, trihop, tmp_path):
    log = tmp_path / "gc.log"
    environment = os.environ | {"TRIHOP_JAVA_OPTS": f"-Xlog:gc:file={log}"}
    trihop("info", "example", env=environment)
    assert "System.gc()" not in log.read_text()

    with subprocess.Popen([launcher, "info", "-"], stdin=subprocess.PIPE, env=environment) as child:
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline and not (log.exists() and "System.gc()" in log.read_text()):
            time.sleep(0.2)
        child.kill()
    assert "System.gc()" in log.read_text()


def test_a_signal_ends_a_call_into_lapack(launcher, tmp_path):
    (tmp_path / "chain.csv").write_text("".join(f"P{i},P{i + 1}\nP{i},P{i // 2}\n" for i in range(9000)))
    command = [launcher, "predict", "chain.csv", "--method", "rnm", "--threads", "2", "-q", "-o", "out.tsv"]
    with subprocess.Popen(command, cwd=tmp_path) as child:
        while "openblas" not in Path(f"/proc/{child.pid}/maps").read_text() and child.poll() is None:
            time.sleep(0.05)
        time.sleep(2)
        child.terminate()
        try:
            assert child.wait(timeout=60) in (0, 128 + signal.SIGTERM)
        finally:
            child.kill()
    assert not list(tmp_path.glob(".trihop*"))


def test_accented_paths_work_in_the_c_locale_and_with_another_collector(trihop, tmp_path):
    (tmp_path / "é.csv").write_text("A,B\nB,C\nC,D\n")
    trihop("predict", "é.csv", "-o", "ü.tsv", env=os.environ | {"LC_ALL": "C", "JAVA_TOOL_OPTIONS": "-XX:+UseG1GC"})
    assert "A\tD" in (tmp_path / "ü.tsv").read_text()


def test_a_terminal_gets_a_progress_bar(launcher):
    terminal, device = os.openpty()
    command = [launcher, "predict", "example", "--all"]
    environment = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=device, env=environment) as child:
        os.close(device)
        shown = b""
        # Reading slowly makes the job a long one on any machine.
        while b"%" not in shown and child.stdout.read(1 << 20):
            if select.select([terminal], [], [], 0.05)[0]:
                shown += os.read(terminal, 4096)
        child.kill()
    os.close(terminal)
    assert b"Scoring" in shown
    assert b"WARNING" not in shown


def test_without_a_jdk_it_says_how_to_get_one(trihop):
    run = trihop("methods", env=os.environ | {"TRIHOP_JDK": "/nowhere"}, check=False)
    assert run.returncode == 1
    assert "environment.yml" in run.stderr


def test_the_start_up_caches_are_recorded(launcher):
    """Without them trihop still works, but takes twice as long to start."""
    for cache in ("trihop.aot", "trihop.aot.arrow", "trihop.aot.server"):
        assert (launcher.parent / "target/current" / cache).stat().st_size > 0


@pytest.mark.parametrize("cache", ["trihop.aot", "trihop.aot.arrow", "trihop.aot.server"])
def test_the_start_up_caches_hold_no_machine_code(trihop, launcher, tmp_path, cache):
    """It would crash a lesser processor that shares the folder."""
    # The JVM looks for code only when it may use it.
    options = f"-XX:AOTCache={cache} -XX:+AOTAdapterCaching -Xlog:aot+codecache+init:file=log"
    (tmp_path / cache).symlink_to(launcher.parent / "target/current" / cache)
    trihop("--version", env=os.environ | {"TRIHOP_JAVA_OPTS": options})
    assert "AOT Code Cache is empty" in (tmp_path / "log").read_text()


@pytest.mark.parametrize(
    "command",
    [
        "reconstruct example --method cn --edges same --removed second.tsv",
        "predict example --top 20000 --report second.html",
        "evaluate example --method pa --folds 2 -o second.tsv",
    ],
)
def test_a_closed_pipe_loses_no_other_output(launcher, tmp_path, command):
    reader, writer = os.pipe()
    os.close(reader)
    run = subprocess.run([launcher, *command.split(), "-q"], cwd=tmp_path, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (0, b"")
    assert len((tmp_path / command.split()[-1]).read_text().splitlines()) > 2


def test_a_limit_on_addresses_changes_nothing(trihop, launcher, tmp_path):
    command = ["bash", "-c", 'ulimit -v 4000000 && "$0" predict example', launcher]
    assert subprocess.check_output(command, cwd=tmp_path, text=True) == trihop("predict", "example").stdout


def test_the_report_of_a_crash_stays_out_of_the_data(trihop, tmp_path):
    options = "-Xmx64m -XX:+CrashOnOutOfMemoryError -XX:-CreateCoredumpOnCrash"
    run = trihop("generate", "--proteins", 16_000_000, env=os.environ | {"TRIHOP_JAVA_OPTS": options}, check=False)
    assert "Aborting due to java.lang.OutOfMemoryError" in run.stderr
    assert (run.returncode, run.stdout) == (1, "")
    assert not list(tmp_path.iterdir())
