"""One request to the server: its uploads, its progress, its messages and its errors."""

import itertools
import json
import logging
import secrets
import socket
import warnings
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPResponse
from urllib.parse import urlencode

from trihop import _progress
from trihop._errors import RefusedError, TrihopError, TrihopWarning, UnknownNetworkError
from trihop._inputs import Upload
from trihop._server import PACKAGE, Server

type Parameters = Sequence[tuple[str, str | Upload]]

LOG = logging.getLogger("trihop")
SECONDS_OF_A_QUICK_JOB = 0.1
ERRORS = {
    HTTPStatus.BAD_REQUEST: RefusedError,
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: RefusedError,
    HTTPStatus.NOT_FOUND: UnknownNetworkError,
}
_job_numbers = itertools.count()


def ask[T](server: Server, method: str, path: str, parameters: Parameters, read: Callable[[HTTPResponse], T]) -> T:
    """Whatever ends this early, Ctrl-C too, closes the connection, and so stops the job."""
    connection = server.connect()
    job = str(next(_job_numbers))
    headers = {"Authorization": f"Bearer {server.token}", "Trihop-Job": job}
    shows_progress = method == "POST" and _progress.is_wanted()

    def progress(lasts: bool) -> AbstractContextManager[None]:
        """Starting a thread would add much to a quick job's time."""
        return _progress.showing(lambda: _progress_of(server, job)) if lasts else nullcontext()

    try:
        _send(connection, method, path, parameters, headers)
        with progress(shows_progress and not _answers_soon(connection.sock)):
            response = connection.getresponse()
        if response.status >= HTTPStatus.BAD_REQUEST:
            message = json.load(response)["error"]
            _deliver_messages(response)
            raise ERRORS.get(HTTPStatus(response.status), TrihopError)(message)
        with progress(shows_progress and response.chunked):
            result = read(response)
            # Only HTTP's last chunk tells that the answer is whole.
            response.read()
    except (OSError, HTTPException) as error:
        _abandon(connection)
        raise TrihopError(f"the answer from trihop was cut off: {error!r} {server.last_words()}".strip()) from error
    except BaseException:
        _abandon(connection)
        raise
    server.keep(connection)
    _deliver_messages(response)
    return result


def _send(connection: HTTPConnection, method: str, path: str, parameters: Parameters, headers: dict[str, str]) -> None:
    uploads = [(name, value) for name, value in parameters if isinstance(value, Upload)]
    target = f"/v1/{path}?{urlencode([each for each in parameters if isinstance(each[1], str)])}"
    if not uploads:
        connection.request(method, target, headers=headers)
        return
    boundary = secrets.token_hex()
    pieces: list[bytes] = []
    for name, upload in uploads:
        heading = f'--{boundary}\r\nContent-Disposition: form-data; name="{name}"; filename="{upload.filename}"'
        pieces += [f"{heading}\r\n\r\n".encode(), upload.read(), b"\r\n"]
    pieces.append(f"--{boundary}--\r\n".encode())
    headers["Content-Type"] = f"multipart/form-data; boundary={boundary}"
    headers["Content-Length"] = str(sum(map(len, pieces)))
    try:
        connection.request(method, target, pieces, headers)
    except (BrokenPipeError, ConnectionResetError):
        LOG.debug("the server refused the request without reading it all; its answer says why")


def _answers_soon(line: socket.socket) -> bool:
    line.settimeout(SECONDS_OF_A_QUICK_JOB)
    try:
        line.recv(1, socket.MSG_PEEK)
    except TimeoutError:
        return False
    finally:
        line.settimeout(None)
    return True


def _abandon(connection: HTTPConnection) -> None:
    # Closing alone would not tell the server, if a process that was forked meanwhile has the socket too.
    if connection.sock:
        with suppress(OSError):
            connection.sock.shutdown(socket.SHUT_RDWR)
    connection.close()


def _progress_of(server: Server, job: str) -> str:
    """Empty if the job has not begun, or has just ended."""
    try:
        state = ask(server, "GET", f"jobs/{job}", [], json.load)
    except TrihopError:
        return ""
    return f"{state['stage'] or 'Working'} {state['done'] / max(state['total'], 1):.0%}"


def _deliver_messages(response: HTTPResponse) -> None:
    for note in json.loads(response.getheader("Trihop-Notes", "[]")):
        LOG.info("%s", note)
    for warning in json.loads(response.getheader("Trihop-Warnings", "[]")):
        warnings.warn(warning, TrihopWarning, skip_file_prefixes=(str(PACKAGE),))
