"""The Python package, against the command line."""

import json
import logging
import os
import re
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import networkx as nx
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
import trihop as package
from trihop import _answers, _http, _options, _server

EDGES = [("A", "B"), ("B", "C"), ("C", "D"), ("D", "E"), ("B", "é,x"), ("é,x", "D")]


@pytest.fixture(scope="module")
def files(launcher, tmp_path_factory):
    folder = tmp_path_factory.mktemp("python")
    subprocess.run([launcher, "generate", "--proteins", "900", "-q", "-o", folder / "net.tsv"], check=True)
    (folder / "symbols.tsv").write_text("".join(f"P{x}\tSym{x}\n" for x in range(100, 900)))
    (folder / "pairs.tsv").write_text("P101\tP102\nP300\tP200\n")
    (folder / "profiles.tsv").write_text("gene\ta\tb\tc\nX\t1\t2\t4\nY\t2\t4\t9\nZ\t3\t1\t1\n")
    return folder


@pytest.fixture(scope="module")
def net(files):
    with package.open(files / "net.tsv", labels=files / "symbols.tsv") as network:
        yield network


@pytest.fixture
def printed(trihop, files):
    def run(command, *arguments):
        line = [command, files / "net.tsv", *arguments, "--labels", files / "symbols.tsv", "--to", "arrow"]
        return pa.ipc.open_stream(trihop(*line, text=False).stdout).read_all()

    return run


def resident():
    return {each["id"] for each in _http.ask(_server.running(), "GET", "networks", [], json.load)}


def end_the_server():
    if server := _server.if_running():
        server.process.kill()
        server.process.wait()


def before_each_read(monkeypatch, action):
    """Acts in the midst of a large answer."""
    read_buffer = _answers._Chunks.read_buffer

    def read(chunks, size):
        action()
        return read_buffer(chunks, size)

    monkeypatch.setattr(_answers._Chunks, "read_buffer", read)


@pytest.mark.parametrize(
    ("command", "operands", "options", "line"),
    [
        ("predict", [], {}, ""),
        ("predict", [], {"all": True, "also": ["cn", "degree"]}, "--all --also cn,degree"),
        ("predict", [], {"method": "learned", "proteins": ["Sym101"]}, "--method learned --proteins Sym101"),
        ("predict", [], {"method": "katz", "param": {"beta": 0.002}, "all": False}, "--method katz --param beta=0.002"),
        ("predict", [], {"proteins": {"P101", "P400"}, "per_protein": 2}, "--proteins P101,P400 --per-protein 2"),
        ("explain", ["Sym101", "P102"], {}, ""),
        ("reconstruct", [], {"edges": 200}, "--edges 200"),
        ("cluster", [], {"inflation": 2.5}, "--inflation 2.5"),
        ("info", [], {}, ""),
        ("search", ["sym10"], {}, ""),
        ("partners", ["Sym101"], {}, ""),
    ],
)
def test_an_answer_equals_the_command_lines(net, printed, command, operands, options, line):
    table = getattr(net, command)(*operands, **options)
    assert table.num_rows > 0
    assert table.equals(printed(command, *operands, *line.split()), check_metadata=True)


def test_commands_with_further_files_equal_the_command_lines(net, printed, files, trihop):
    pairs = [("P101", "P102"), ("P300", "P200")]
    assert net.predict(pairs=pairs).equals(printed("predict", "--pairs", files / "pairs.tsv"))
    assert net.explain(pairs=pairs).equals(printed("explain", "--pairs", files / "pairs.tsv"))
    assert (
        net.evaluate(folds=2).drop_columns("seconds").equals(printed("evaluate", "--folds", 2).drop_columns("seconds"))
    )

    best = net.predict()
    trihop("predict", files / "net.tsv", "-o", files / "best.arrow")
    expected = printed("assess", files / "best.arrow", "--known", files / "net.tsv")
    assert net.assess(best, known=files / "net.tsv").equals(expected)

    correlated = trihop("correlate", files / "profiles.tsv", "--to", "arrow", text=False).stdout
    frame = pd.read_csv(files / "profiles.tsv", sep="\t", index_col=0)
    assert package.correlate(frame).equals(pa.ipc.open_stream(correlated).read_all())
    assert "learned" in package.methods()["method"].to_pylist()


@pytest.mark.parametrize(
    "source",
    [
        pd.DataFrame([("no", "edge"), *EDGES], columns=["a", "b"]).query("a != 'no'"),
        pl.DataFrame(EDGES, schema=["a", "b"], orient="row"),
        pa.table(dict(zip("ab", zip(*EDGES)))),
        nx.Graph(EDGES),
        nx.DiGraph(EDGES),
    ],
    ids=lambda source: type(source).__module__,
)
def test_every_kind_of_input_is_the_same_network(source):
    with package.open(source) as network, package.open(EDGES) as listed:
        assert (network.proteins, network.edges) == (6, 6)
        assert network.predict(all=True).equals(listed.predict(all=True), check_metadata=True)
        # By hand: A reaches D over B and C, and over B and the protein with the odd name.
        assert network.predict(method="a3", proteins=["A"], partners=["D", "é,x"]).to_pylist() == [
            {"source": "A", "target": "D", "score": 2}
        ]


def test_a_graph_keeps_its_weights_and_its_lone_nodes():
    graph = nx.Graph([(1, 2, {"confidence": 0.5, "notes": []}), (2, 3, {})])
    graph.add_node(4)
    with package.open(graph, weight="confidence", labels={1: "ONE"}) as network:
        assert network.proteins == 4
        assert network.partners(2).select(["protein", "label", "weight"]).to_pylist() == [
            {"protein": "1", "label": "ONE", "weight": 0.5},
            {"protein": "3", "label": "", "weight": 1},
        ]
    with pytest.raises(package.RefusedError, match="no edge"):
        package.open(graph, weight="misspelt")
    with pytest.raises(package.RefusedError, match="'notes' of the edge 1, 2 is not a number"):
        package.open(graph, weight="notes")


def test_a_graphs_numbers_are_named_as_a_lists_are():
    edges = [(1.0, 2.0), (2.0, 3.0), (3.0, 4.0)]
    for source in (edges, nx.Graph(edges)):
        assert package.open(source).predict(method="a3").to_pylist() == [{"source": "1", "target": "4", "score": 1}]


def test_a_list_of_names_or_a_column_may_stand_for_a_file(net):
    best = net.predict(top=1)["source"][0].as_py()
    assert best not in net.predict(exclude=[best])["source"].to_pylist()
    baits = pd.Series([f"P{x}" for x in range(100, 400)])
    assert set(net.predict(proteins=baits, method="pa", per_protein=1, quiet=True)["source"].to_pylist()) <= set(baits)
    with pytest.raises(package.RefusedError, match="proteins is an empty list"):
        net.predict(proteins=[])


def test_names_too_long_for_an_address_are_uploaded():
    names = [f"{number}{'x' * 500}" for number in range(150)]
    with package.open(zip(names, names[1:])) as chain:
        assert chain.predict(method="cn", proteins=names, top=500).num_rows == 148


def test_scalars_and_iterables_of_any_library_are_taken_as_pythons_own(net):
    best = net.predict(top=np.int64(3), method=np.str_("l3"), also=[], exclude=[])
    assert best.num_rows == 3
    assert net.predict(threshold=best["score"][2]).equals(best)
    assert net.predict(pairs=zip(best["source"], best["target"]))["score"].equals(best["score"])
    assert net.predict(proteins=best["source"][0], top=1)["score"][0] == best["score"][0]
    with pytest.raises(package.RefusedError, match="cannot be read as a table"):
        net.predict(pairs=3)


def test_numbers_as_names_and_missing_cells():
    labels = pd.Series(["A", pd.NA, "C"], index=[1, 2, 3], dtype="string")
    with package.open(np.array([[1, 2, 0.5], [2, 3, 2]]), weight="weight", labels=labels) as network:
        assert network.search("").select(["protein", "label"]).sort_by("protein").to_pydict() == {
            "protein": ["1", "2", "3"],
            "label": ["A", "", "C"],
        }
    counts = pd.DataFrame([[1, 2, 4], [2, 4, 8], [9, 3, 1]], index=[7157, 672, 5], columns=["a", "b", "c"])
    assert package.correlate(counts, top=1).select(["source", "target"]).to_pylist() == [
        {"source": "672", "target": "7157"}
    ]


def test_a_network_that_is_forgotten_is_freed():
    forgotten = package.open(EDGES)._id
    assert forgotten in resident()
    with package.open(EDGES):
        assert forgotten not in resident()


def test_outputs_go_to_their_paths_and_never_over_an_input(net, files, tmp_path):
    model, page = tmp_path / "model.arrow", tmp_path / "page.html"
    trained = net.predict(method="nnmf", save_model=model, report=page)
    assert net.predict(model=model).equals(trained)
    assert page.read_text().startswith("<!doctype html>")

    before = (files / "net.tsv").read_bytes()
    with pytest.raises(package.RefusedError, match="also an input"):
        net.reconstruct(removed=files / "net.tsv")
    with pytest.raises(package.RefusedError, match="cannot write"):
        net.reconstruct(removed=tmp_path / "absent/removed.tsv")
    assert (files / "net.tsv").read_bytes() == before


def test_refusals_raise_warnings_warn_and_notes_are_logged(net, caplog, tmp_path):
    with pytest.raises(package.RefusedError, match="unknown method 'l4'"):
        net.predict(method="l4")
    with pytest.raises(package.RefusedError, match="cannot read .*absent.tsv"):
        package.open(tmp_path / "absent.tsv")
    with pytest.warns(package.TrihopWarning, match="'nobody'") as caught:
        net.predict(proteins=["P101", "nobody"], quiet=True)
    assert caught[0].filename == __file__
    with caplog.at_level(logging.INFO, "trihop"):
        package.open(EDGES).close()
    assert "6 proteins, 6 edges" in caplog.text


@pytest.mark.filterwarnings("ignore:the network has no edge")
def test_threads_share_a_network_and_load_it_again_only_once(net):
    def partners(number):
        return net.predict(proteins=[f"P{number}"], method="pa")

    expected = list(map(partners, range(100, 300)))
    end_the_server()
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(partners, range(100, 300))) == expected
    assert len(resident()) == 1


def test_a_network_that_was_dropped_for_room_is_loaded_again(files, monkeypatch, request):
    monkeypatch.setenv("TRIHOP_SERVE_OPTS", "--memory 0.005")
    end_the_server()
    request.addfinalizer(end_the_server)
    first = package.open(files / "net.tsv")
    before = first.predict()
    others = [package.open(files / "net.tsv") for _ in range(40)]
    assert others[-1]._id in resident() and first._id not in resident()
    assert first.predict().equals(before)


def test_a_new_server_gets_the_network_again_unless_its_content_changed(tmp_path):
    chain = b"A\tB\nB\tC\nC\tD\n"
    touched, changed = tmp_path / "touched.tsv", tmp_path / "changed.tsv"
    touched.write_bytes(chain)
    changed.write_bytes(chain)
    pipe, writer = os.pipe()
    os.write(writer, chain)
    os.close(writer)
    networks = [package.open(source) for source in (touched, f"/dev/fd/{pipe}", EDGES)]
    os.close(pipe)
    before = [network.predict() for network in networks]

    with package.open(changed) as stale:
        # It keeps its size and its time.
        time = changed.stat().st_mtime_ns
        changed.write_bytes(chain.lower())
        os.utime(changed, ns=(time, time))
        os.utime(touched, (0, 0))
        end_the_server()
        assert [network.predict() for network in networks] == before
        with pytest.raises(package.RefusedError, match="has changed"):
            stale.predict()
    with pytest.raises(package.TrihopError, match="closed"):
        stale.predict()


def test_an_answer_that_is_cut_off_raises(monkeypatch):
    network = package.open("example")
    before_each_read(monkeypatch, end_the_server)
    with pytest.raises(package.TrihopError, match="cut off"):
        network.predict(all=True)


def test_ctrl_c_in_the_midst_of_an_answer_leaves_the_network_usable(monkeypatch):
    network = package.open("example")
    before = network.predict()
    before_each_read(monkeypatch, lambda: signal.raise_signal(signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        network.predict(all=True)
    assert network.predict().equals(before)


def test_a_notebook_shows_progress_while_a_large_answer_arrives_and_then_erases_it(monkeypatch):
    network = package.open("example")
    shown = []
    reading, shown_while_reading = threading.Event(), threading.Event()

    def write(text):
        shown.append(text)
        if reading.is_set() and "%" in text:
            shown_while_reading.set()

    def await_progress():
        reading.set()
        assert shown_while_reading.wait(60)

    monkeypatch.setitem(sys.modules, "ipykernel", None)
    monkeypatch.setattr(sys, "stderr", SimpleNamespace(write=write, flush=lambda: None, isatty=lambda: False))
    before_each_read(monkeypatch, await_progress)
    network.predict(all=True)
    assert re.fullmatch(r"(\r[\w ]+ \d+% *)+\r +\r", "".join(shown))


def test_the_package_knows_every_option_that_names_a_file(trihop):
    commands = ("predict", "evaluate", "explain", "reconstruct", "assess", "cluster", "correlate", "info")
    helps = "".join(trihop(command, "--help").stdout for command in commands)
    named = set(re.findall(r"(?m)^  --([a-z-]+) (?:FILE|NETWORK|FASTA|OBO|GAF|TABLE)", helps))
    known = _options.FILES | _options.PROTEINS | _options.OUTPUTS
    assert {name.replace("-", "_") for name in named} == known - {"network", "arg"}
