"""The archive that `scripts/mvn package` builds, a fresh clone and the examples, as a new user meets them."""

import os
import re
import subprocess
import sys
import tarfile
import zipfile

import pytest
from conftest import ROOT


def newest(pattern):
    return max(ROOT.glob(pattern), key=lambda path: path.stat().st_mtime)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The unpacked archive, read-only, and an environment with an empty home and a link to it on the PATH."""
    folder = tmp_path_factory.mktemp("with spaces")
    with tarfile.open(newest("target/trihop-*.tar.gz")) as archive:
        archive.extractall(folder, filter="data")
    (root,) = folder.iterdir()
    subprocess.run(["chmod", "-R", "a-w", root], check=True)
    (folder / "home").mkdir()
    (folder / "trihop").symlink_to(root / "bin/trihop")
    kept = {name: os.environ[name] for name in ("JAVA_HOME", "TRIHOP_JDK", "CONDA_PREFIX") if name in os.environ}
    yield root, kept | {"HOME": str(folder / "home"), "PATH": f"{folder}:/usr/bin:/bin"}
    subprocess.run(["chmod", "-R", "u+w", root], check=True)


def run_twice_at_once(program, environment, folder):
    command = [program, "predict", "example"]
    runs = [subprocess.Popen(command, env=environment, cwd=folder, stdout=subprocess.PIPE) for _ in range(2)]
    first, second = (run.communicate()[0] for run in runs)
    assert [run.returncode for run in runs] == [0, 0]
    assert first == second == subprocess.check_output(command, env=environment, cwd=folder)
    assert len(first.splitlines()) == 501


def test_the_archive_runs_anywhere_and_writes_nothing_into_itself(installed, tmp_path):
    root, environment = installed
    before = set(root.rglob("*"))
    run_twice_at_once("trihop", environment, tmp_path)
    assert set(root.rglob("*")) == before
    subprocess.run(["trihop", "methods"], env=environment | {"HOME": "/dev/null"}, check=True)
    assert (root / "bin/trihop.cmd").read_bytes().startswith(b"@echo off\r\n")


def test_no_crash_report_or_other_ignored_file_is_committed():
    assert subprocess.check_output(["git", "ls-files", "--cached", "--ignored", "--exclude-standard"], cwd=ROOT) == b""


def test_a_fresh_clone_builds_itself(tmp_path):
    subprocess.run(["git", "clone", "-q", ROOT.as_uri(), tmp_path / "a clone"], check=True)
    (tmp_path / "home").mkdir()
    run_twice_at_once(tmp_path / "a clone/trihop", os.environ | {"HOME": str(tmp_path / "home")}, tmp_path)


@pytest.mark.parametrize(
    ("line", "completed"),
    [("pred", "predict"), ("predict --per", "--per-protein"), ("predict --method mps-b", "mps-bt")]
    + [("info --to a", "arrow"), ("predict --show-k", "--show-kernels")],
)
def test_completion(installed, line, completed):
    root, environment = installed
    script = f'. "$0"; COMP_WORDS=(trihop {line}); COMP_CWORD={len(line.split())}; _trihop; echo "${{COMPREPLY[@]}}"'
    command = ["bash", "-c", script, root / "completion/trihop.bash"]
    assert subprocess.check_output(command, env=environment, text=True).strip() == completed


def test_the_python_example(installed):
    root, environment = installed
    printed = subprocess.check_output([sys.executable, root / "examples/predict.py"], env=environment, text=True)
    assert re.fullmatch(r"\[\('A', 'D', 0\.\d+\), \('B', 'E', 0\.\d+\)]\nl3 2\n", printed)


def test_the_readmes_java_example(installed, tmp_path):
    root, environment = installed
    (source,) = re.findall(r"```java\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    (tmp_path / "Example.java").write_text(source)
    (tmp_path / "huri.csv").write_text("A,B\nB,C\nC,D\n")
    script = 'root=$0; . "$0/scripts/jdk.sh"; "$jdk/bin/java" -cp "$0/lib/*" Example.java'
    printed = subprocess.check_output(["sh", "-c", script, root], env=environment, cwd=tmp_path, text=True)
    assert printed.split()[:2] == ["A", "D"]


@pytest.mark.parametrize("module", ["engine", "io"])
def test_the_libraries_have_sources_and_javadoc(module):
    for kind, suffix in (("sources", "Network.java"), ("javadoc", "Network.html")):
        names = zipfile.ZipFile(newest(f"{module}/target/*-{kind}.jar")).namelist()
        assert any(name.replace("Reader", "").endswith("/" + suffix) for name in names)
