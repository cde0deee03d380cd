"""The server as a process that the test starts on loopback: many clients at once, and R."""

import http.client
import io
import os
import random
import re
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

import pyarrow as pa
import pytest
from conftest import ROOT

CLIENTS = 16
REQUESTS = 10_000


@pytest.fixture(scope="module")
def huri(shared):
    return shared / "data/networks/huri.csv"


@pytest.fixture(scope="module")
def server(launcher, huri):
    command = [launcher, "serve", huri, "--until-eof", "--quiet"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        process.address = process.stdout.readline().strip()
        yield process


def test_it_listens_on_loopback_alone(server):
    port = f":{urlsplit(server.address).port:04X}"
    tables = [Path(f"/proc/{server.pid}/net/{name}") for name in ("tcp", "tcp6")]
    rows = [line.split() for table in tables if table.exists() for line in table.read_text().splitlines()]
    listening = [row[1] for row in rows if row[1].endswith(port) and row[3] == "0A"]
    assert len(listening) == 1
    assert listening[0].endswith("0100007F" + port)


def test_the_r_example_prints_the_command_lines_rows(server, trihop, huri):
    gene = "ENSG00000072201"
    command = ["Rscript", ROOT / "examples/server.R", gene]
    shown = subprocess.check_output(command, env=os.environ | {"TRIHOP_URL": server.address}, text=True)
    expected = trihop("predict", huri, "--proteins", gene, "--per-protein", 3).stdout
    assert [line.split()[-3:] for line in shown.splitlines()] == [line.split() for line in expected.splitlines()]


def megabytes(server):
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{server.pid}/status").read_text())[1]) >> 10


def arrow(table):
    sink = io.BytesIO()
    with pa.ipc.new_stream(sink, table.schema) as writer:
        writer.write_table(table)
    return sink.getvalue()


def test_sixteen_clients_get_no_wrong_answer_and_memory_ends_level(server, trihop, huri, tmp_path):
    address = urlsplit(server.address)
    names = sorted(set(re.findall(r"ENSG\d+", huri.read_text())))
    a, b, c, d = random.Random(1).sample(names, 4)
    pairs = arrow(pa.table({"source": [a, b] * 500, "target": [c, d] * 500}))
    (tmp_path / "pairs.arrows").write_bytes(pairs)

    def printed(command, *arguments):
        return trihop(command, huri, *arguments, text=False).stdout

    # A request, its body, and the command line's answer.
    good = [
        (f"predict?proteins={a}&to=arrow", None, printed("predict", "--proteins", a, "--to", "arrow")),
        (f"predict?proteins={b}&to=json", None, printed("predict", "--proteins", b, "--to", "json")),
        (f"predict?proteins={c}&method=mps-t", None, printed("predict", "--proteins", c, "--method", "mps-t")),
        (
            f"predict?proteins={d}&method=cn&also=l3",
            None,
            printed("predict", "--proteins", d, "--method=cn", "--also=l3"),
        ),
        (f"explain?arg={a}&arg={b}&no-ranks", None, printed("explain", a, b, "--no-ranks")),
        (f"partners?arg={c}", None, printed("partners", c)),
        ("predict?pairs=-", pairs, printed("predict", "--pairs", "pairs.arrows")),
    ]
    top = ("predict?to=arrow", None, printed("predict", "--to", "arrow"))
    malformed = [
        ("predict?top=-1", None),
        ("predict?method=nothing", None),
        ("explain?arg=nobody&arg=none", None),
        ("predict?pairs=-", pairs[: len(pairs) // 2]),
        ("predict?network=-", b"\xff\xff\xff\xff\x00\x00\x00\x70"),
    ]

    def client(seed, count):
        choose = random.Random(seed)
        connection = http.client.HTTPConnection(address.hostname, address.port)

        def send(over, target, body):
            over.request("POST", f"/v1/{target}&{address.query}", body)

        for _ in range(count):
            kind = choose.random()
            if kind < 0.005:
                with socket.create_connection((address.hostname, address.port)) as line:
                    line.sendall(choose.randbytes(200))
            elif kind < 0.015:
                leaving = http.client.HTTPConnection(address.hostname, address.port)
                target = choose.choice(["predict?all&to=arrow", "evaluate?folds=10", "predict?method=learned"])
                send(leaving, target, None)
                if "all" in target:
                    assert len(leaving.getresponse().read(1 << 21)) == 1 << 21
                leaving.close()
            elif kind < 0.1:
                send(connection, *choose.choice(malformed))
                answer = connection.getresponse()
                assert (answer.status, answer.read()[:9]) == (400, b'{"error":')
            else:
                target, body, expected = top if kind < 0.12 else choose.choice(good)
                send(connection, target, body)
                assert connection.getresponse().read() == expected

    def settled_memory(seeds, count):
        with ThreadPoolExecutor(CLIENTS) as pool:
            list(pool.map(client, seeds, [count // CLIENTS] * CLIENTS))
        # Abandoned jobs end, and then the server collects its garbage; it looks once a second.
        readings = []
        while len(readings) < 4 or readings[-4] > readings[-1] + 2:
            time.sleep(1)
            readings.append(megabytes(server))
        return readings[-1]

    early = settled_memory(range(CLIENTS), REQUESTS // 4)
    late = settled_memory(range(CLIENTS, 2 * CLIENTS), REQUESTS * 3 // 4 + CLIENTS)
    print(f"{early} MB after a quarter of the requests, and {late} MB at the end")
    assert late < 1.25 * early
