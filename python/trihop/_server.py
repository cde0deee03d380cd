"""The one server of this process. It starts when it is first needed, and ends when this process does."""

import atexit
import os
import shlex
import shutil
import subprocess
import tempfile
import threading
import time
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from trihop._errors import TrihopError

PACKAGE = Path(__file__).resolve().parent
# The server closes a connection that has been idle for twice as long.
MAX_IDLE_SECONDS = 30


def launcher() -> list[str]:
    if named := os.environ.get("TRIHOP"):
        return [named]
    bundled = PACKAGE / "engine/bin/trihop"
    if bundled.is_file():
        # An installer may not keep the permission to execute.
        return [f"{bundled}.cmd"] if os.name == "nt" else ["/bin/sh", str(bundled)]
    if found := shutil.which(PACKAGE.parent.parent / "trihop") or shutil.which("trihop"):
        return [found]
    raise TrihopError("cannot find the program trihop; install the wheel, or set TRIHOP to its launcher")


class Server:
    def __init__(self) -> None:
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (it lives as long as the server)
        try:
            # The server ends when its input does, even if this process is killed. In a session of its own,
            # it does not get the Ctrl-C that is meant for one job.
            self.process = subprocess.Popen(
                [*launcher(), "serve", "--until-eof", "--quiet", *shlex.split(os.environ.get("TRIHOP_SERVE_OPTS", ""))],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._log,
                start_new_session=True,
            )
        except OSError as error:
            raise TrihopError(f"cannot start trihop: {error}") from None
        self._port = 0
        self._idle: list[tuple[HTTPConnection, float]] = []
        self.token = ""
        # Not on the caller's thread, where a Ctrl-C could lose the line.
        self._started = threading.Event()
        threading.Thread(target=self._read_address, daemon=True).start()

    def connect(self) -> HTTPConnection:
        """An idle connection, or else a new one. Waits until the server is ready."""
        while True:
            try:
                connection, since = self._idle.pop()
            except IndexError:
                break
            if time.time() - since < MAX_IDLE_SECONDS:
                return connection
            connection.close()
        self._started.wait()
        if not self._port:
            raise TrihopError(f"trihop did not start: {self.last_words()}")
        return HTTPConnection("127.0.0.1", self._port, timeout=None)

    def keep(self, connection: HTTPConnection) -> None:
        self._idle.append((connection, time.time()))

    def last_words(self) -> str:
        """The end of what it has written to standard error."""
        self._log.seek(0)
        return self._log.read()[-2000:].decode(errors="replace").strip()

    def _read_address(self) -> None:
        assert self.process.stdout
        try:
            address = urlsplit(self.process.stdout.readline().decode().strip())
            self.token = parse_qs(address.query).get("token", [""])[0]
            self._port = address.port or 0
        finally:
            self._started.set()

    def let_go(self) -> None:
        """Closes this process's ends of the pipes and connections."""
        assert self.process.stdin
        self.process.stdin.close()
        for connection, _ in self._idle:
            connection.close()


_current: Server | None = None
_lock = threading.Lock()


def running() -> Server:
    """The server, which may still be starting. One that has ended is replaced."""
    global _current
    with _lock:
        if _current is None or _current.process.poll() is not None:
            _current = Server()
        return _current


def if_running() -> Server | None:
    return _current if _current and _current.process.poll() is None else None


def _forget() -> None:
    """A forked child must neither share the parent's connections nor keep its server alive."""
    global _current, _lock
    if _current:
        _current.let_go()
    _current, _lock = None, threading.Lock()


atexit.register(_forget)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget)
