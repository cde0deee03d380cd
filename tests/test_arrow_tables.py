"""Tables that pass between trihop and pyarrow, pandas or polars."""

import hashlib
import struct

import polars as pl
import pyarrow as pa
import pyarrow.feather
import pytest


def read(path):
    table = pa.ipc.open_file(path).read_all()
    table.validate(full=True)
    return table


def test_labels_degrees_and_a_known_edge_without_a_score(trihop, tmp_path):
    (tmp_path / "path.csv").write_text("A,B\nB,C\nC,D\n")
    (tmp_path / "labels.csv").write_text("A,end\nD,end\nB,b\n")
    pyarrow.feather.write_feather(pa.table({"source": ["A", "A"], "target": ["B", "D"]}), tmp_path / "pairs.arrow")
    options = "--method mps-t --pairs pairs.arrow --labels labels.csv --also degree -o out.arrow"
    trihop("predict", "path.csv", *options.split())
    table = read(tmp_path / "out.arrow")
    assert table["score"].to_pylist() == [None, 1]
    assert table["target_degree"].to_pylist() == [2, 1]
    assert table.to_pandas()["target_label"].tolist() == ["b", "end"]


def test_a_methods_own_scores_get_its_metrics(trihop, tmp_path):
    trihop("generate", "--proteins", 300, "-o", "net.arrow")
    trihop("evaluate", "net.arrow", "--method", "pa", "--folds", 2, "--save-folds", "folds.arrow")
    net, folds = (read(tmp_path / name).to_pandas() for name in ("net.arrow", "folds.arrow"))
    parts = []
    for fold in (0, 1):
        training = folds[folds.fold != fold]
        pyarrow.feather.write_feather(training[["source", "target"]], tmp_path / "training.arrow")
        trihop("predict", "training.arrow", "--method", "a3", "--threshold", 1, "-o", "scores.arrow")
        parts.append(read(tmp_path / "scores.arrow").to_pandas().assign(fold=fold))
    pyarrow.feather.write_feather(pa.concat_tables(map(pa.table, parts)).unify_dictionaries(), tmp_path / "tool.arrow")
    options = "--method a3 --fold-file folds.arrow --scores tool.arrow -o out.arrow"
    trihop("evaluate", "net.arrow", *options.split())
    figures = read(tmp_path / "out.arrow").to_pandas().set_index("method")
    assert len(folds) == (net.source != net.target).sum()
    assert figures.loc["tool", "seconds"].isna().all()
    metrics = ["auroc", "auprc", "p_at_k", "ndcg"]
    assert figures.loc["tool", metrics].to_numpy() == pytest.approx(figures.loc["a3", metrics].to_numpy(), abs=1e-12)


NAMES = ["7", "8", "a name longer than twelve bytes", "β"]
EDGES = {"source": NAMES[:3], "target": NAMES[1:], "weight": [0.5, 0.25, 1.0]}


def fingerprint(edges):
    """As docs/arrow.md defines it."""
    names = sorted({str(name) for name in edges["source"] + edges["target"]})
    rows = [(*sorted([names.index(str(a)), names.index(str(b))]), w) for a, b, w in zip(*edges.values())]
    packed = b"".join(struct.pack("<iif", *row) for row in sorted(rows))
    return hashlib.sha256("".join(name + "\n" for name in names).encode() + packed).hexdigest()


def by_pyarrow(kind, opener, compression):
    def write(edges, path):
        table = pa.table(edges).cast(pa.schema({"source": kind, "target": kind, "weight": pa.float32()}))
        with opener(path, table.schema, options=pa.ipc.IpcWriteOptions(compression=compression)) as out:
            out.write_table(table, max_chunksize=2)

    return write


def categorical(edges):
    return pl.DataFrame(edges).with_columns(pl.col("source", "target").cast(pl.Categorical))


WRITERS = {
    "utf8": by_pyarrow(pa.utf8(), pa.ipc.new_file, None),
    "large, lz4": by_pyarrow(pa.large_utf8(), pa.ipc.new_stream, "lz4"),
    "view, zstd": by_pyarrow(pa.string_view(), pa.ipc.new_file, "zstd"),
    "dictionary": by_pyarrow(pa.dictionary(pa.int8(), pa.utf8()), pa.ipc.new_stream, "zstd"),
    "pandas": lambda edges, path: pa.table(edges).to_pandas().set_axis([9, 4, 7]).to_feather(path),
    "polars": lambda edges, path: pl.DataFrame(edges).write_ipc(path),
    "polars stream, lz4": lambda edges, path: pl.DataFrame(edges).write_ipc_stream(path, compression="lz4"),
    "polars categories": lambda edges, path: categorical(edges).write_ipc(path, compression="zstd"),
}
NUMBERED = EDGES | {"source": [7, 8, 9], "target": [8, 9, 10]}


@pytest.mark.parametrize(("writer", "edges"), [(name, EDGES) for name in WRITERS] + [("polars", NUMBERED)])
def test_every_writers_network_arrives_whole(trihop, tmp_path, writer, edges):
    WRITERS[writer](edges, tmp_path / "net.arrow")
    options = "--weight weight --method rws --param tau=0.1 --seed 5 --pairs net.arrow -o out.arrow"
    trihop("predict", "net.arrow", *options.split())
    metadata = {key.decode(): value.decode() for key, value in read(tmp_path / "out.arrow").schema.metadata.items()}
    assert metadata.pop("trihop.version")[0].isdigit()
    assert metadata == {
        "trihop.format": "1",
        "trihop.command": "predict",
        "trihop.method": "rws",
        "trihop.parameters": "tau=0.1",
        "trihop.seed": "5",
        "trihop.network": fingerprint(edges),
    }
    pairs = pl.read_ipc(tmp_path / "out.arrow").select("source", "target", "known").rows()
    assert pairs == [(str(a), str(b), True) for a, b in zip(edges["source"], edges["target"])]


def test_clusters_record_their_inflation(trihop, tmp_path):
    pl.DataFrame(EDGES).write_ipc(tmp_path / "net.arrow")
    trihop("cluster", "net.arrow", "--inflation", 2.5, "-o", "out.arrow")
    assert read(tmp_path / "out.arrow").schema.metadata[b"trihop.parameters"] == b"inflation=2.5"


def test_baits_and_labels_may_be_arrow_and_a_small_table_a_stream(trihop, tmp_path):
    pl.DataFrame(EDGES).write_ipc(tmp_path / "net.arrow")
    pl.DataFrame({"id": NAMES, "symbol": list("WXYZ")}).write_ipc(tmp_path / "labels.arrow")
    pl.DataFrame({"bait": ["W"]}).write_ipc(tmp_path / "baits.arrow")
    run = trihop("predict", "net.arrow", "--labels", "labels.arrow", "--proteins", "baits.arrow", "--method", "a3")
    assert run.stdout.splitlines()[1:] == ["7\tβ\t1\tW\tZ"]
    facts = pl.read_ipc_stream(trihop("info", "net.arrow", "--to", "arrow", text=False).stdout)
    assert facts.row(0) == ("proteins", "4")


@pytest.mark.parametrize("codec", ["none", "snappy", "zstd", "gzip"])
def test_parquet_gives_the_network_that_its_text_gives(trihop, tmp_path, codec):
    rows = range(3000)
    frame = pl.DataFrame(
        {
            "score": [0.5 + row % 7 / 16 for row in rows],
            "gene_b": [None if row == 5 else row * row % 401 for row in rows],
            "gene_a": pl.Series([f"P{row % 97}" for row in rows], dtype=pl.Categorical),
            "interacts": [row % 3 > 0 for row in rows],
            "methods": [["y2h"] for _ in rows],
        }
    )
    frame.drop("methods").write_csv(tmp_path / "net.csv")
    frame.write_parquet(tmp_path / "polars.parquet", compression=codec.replace("none", "uncompressed"))
    frame.to_pandas().to_parquet(tmp_path / "pandas.parquet", compression=codec, index=True, row_group_size=700)
    text, *others = (
        trihop("predict", name, "--weight", "score", "--quiet")
        for name in ("net.csv", "polars.parquet", "pandas.parquet")
    )
    assert len(text.stdout.splitlines()) == 501
    assert [(run.stdout, run.stderr) for run in others] == [(text.stdout, "")] * 2


@pytest.mark.parametrize("write", [pl.DataFrame.write_ipc, pl.DataFrame.write_parquet])
def test_types_tell_the_names_where_labels_do_not(trihop, tmp_path, write):
    write(pl.DataFrame({"n": [5, 2, 2], "kinase": ["1", "2", "3"], "substrate": ["2", "3", "4"]}), tmp_path / "text")
    write(pl.DataFrame({"w": [0.5, 0.25, 1], "kinase": [1, 2, 3], "substrate": [2, 3, 4]}), tmp_path / "integers")
    for name in ("text", "integers"):
        assert trihop("predict", name, "--method", "a3").stdout.splitlines()[1:] == ["1\t4\t1"]
    write(pl.DataFrame({"x": [5, 6], "who": ["1", "2"], "y": [7, 8]}), tmp_path / "profiles")
    assert trihop("correlate", "profiles").stdout.splitlines()[1].split("\t")[:2] == ["1", "2"]
