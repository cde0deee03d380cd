"""A model file, as pyarrow and NumPy see it."""

import numpy as np
import pyarrow as pa
import pytest


def test_the_arrays_of_a_model_give_its_scores(trihop, tmp_path):
    trihop("generate", "--proteins", 60, "-o", "net.arrow")
    options = "--method sbm --param blocks=3 --seed 4 --all --save-model model.arrow -o scores.arrow"
    trihop("predict", "net.arrow", *options.split())
    trihop("predict", "net.arrow", "--model", "model.arrow", "--all", "-o", "again.arrow")
    model, scores, again, net = (
        pa.ipc.open_file(tmp_path / f"{name}.arrow").read_all() for name in ("model", "scores", "again", "net")
    )
    model.validate(full=True)
    facts = {key.decode(): value.decode() for key, value in model.schema.metadata.items()}
    assert (facts["trihop.method"], facts["trihop.seed"]) == ("sbm", "4")
    assert facts["trihop.parameters"] == "blocks=3.0,restarts=8.0"
    assert facts["trihop.network"] == scores.schema.metadata[b"trihop.network"].decode()
    assert facts["trihop.model"] == again.schema.metadata[b"trihop.model"].decode()
    assert again.equals(scores)

    (row,) = model.to_pylist()
    names = row["proteins"]
    edges = {(names[x], names[y]) for x, y in zip(row["sources"], row["targets"], strict=True)}
    assert edges == {tuple(sorted(edge.values())) for edge in net.to_pylist() if edge["source"] != edge["target"]}

    def array(name):
        return np.reshape(row[name], [int(size) for size in facts[f"trihop.shape.{name}"].split(",")])

    expected = array("memberships") @ array("densities") @ array("memberships").T
    sources, targets = ([names.index(name) for name in scores[end].to_pylist()] for end in ("source", "target"))
    assert scores["score"].to_numpy() == pytest.approx(expected[sources, targets], rel=1e-5)
