"""One request to the server: its uploads, its progress, its messages and its errors."""

import itertools
import json
import logging
import secrets
import socket
import warnings
from collections.abc import Callable, Sequence
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPResponse
from urllib.parse import urlencode

from trihop._errors import RefusedError, TrihopError, TrihopWarning, UnknownNetworkError
from trihop._inputs import Upload
from trihop._progress import ProgressLine
from trihop._server import PACKAGE, Server

type Parameters = Sequence[tuple[str, str | Upload]]

LOG = logging.getLogger("trihop")
SECONDS_BETWEEN_POLLS = 0.4
ERRORS = {
    HTTPStatus.BAD_REQUEST: RefusedError,
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: RefusedError,
    HTTPStatus.NOT_FOUND: UnknownNetworkError,
}
_job_numbers = itertools.count()


def ask[T](server: Server, method: str, path: str, parameters: Parameters, read: Callable[[HTTPResponse], T]) -> T:
    """Whatever ends this early, Ctrl-C too, closes the connection, and so stops the job."""
    connection = server.connect()
    try:
        job = str(next(_job_numbers))
        _send(connection, method, path, parameters, {"Authorization": f"Bearer {server.token}", "Trihop-Job": job})
        if method == "POST" and ProgressLine.is_wanted():
            _show_progress_until_answered(server, connection.sock, job)
        response = connection.getresponse()
        if response.status >= HTTPStatus.BAD_REQUEST:
            message = json.load(response)["error"]
            _deliver_messages(response)
            raise ERRORS.get(HTTPStatus(response.status), TrihopError)(message)
        result = read(response)
        # Only HTTP's last chunk tells that the answer is whole.
        response.read()
    except (OSError, HTTPException) as error:
        connection.close()
        raise TrihopError(f"the answer from trihop was cut off: {error!r} {server.last_words()}".strip()) from error
    except BaseException:
        connection.close()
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


def _show_progress_until_answered(server: Server, line: socket.socket, job: str) -> None:
    progress = ProgressLine()
    line.settimeout(SECONDS_BETWEEN_POLLS)
    try:
        while True:
            try:
                line.recv(1, socket.MSG_PEEK)
                return
            except TimeoutError:
                try:
                    progress.show(**ask(server, "GET", f"jobs/{job}", [], json.load))
                except TrihopError:
                    LOG.debug("the job has just ended")
    finally:
        line.settimeout(None)
        progress.erase()


def _deliver_messages(response: HTTPResponse) -> None:
    for note in json.loads(response.getheader("Trihop-Notes", "[]")):
        LOG.info("%s", note)
    for warning in json.loads(response.getheader("Trihop-Warnings", "[]")):
        warnings.warn(warning, TrihopWarning, skip_file_prefixes=(str(PACKAGE),))
