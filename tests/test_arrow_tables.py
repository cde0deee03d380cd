"""Tables that pass between trihop and pyarrow."""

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
