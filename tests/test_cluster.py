"""Clusters against van Dongen's mcl."""

import io
import subprocess

import pandas as pd
import pytest
from sklearn.metrics import fowlkes_mallows_score


@pytest.mark.parametrize(("network", "weighted"), [("krogan.tsv", False), ("krogan.tsv", True), ("huri.csv", False)])
def test_clusters_agree_with_mcl(trihop, shared, network, weighted):
    path = shared / "data/networks" / network
    edges = pd.read_csv(path) if network == "huri.csv" else pd.read_csv(path, sep="\t", header=None)
    links = edges.iloc[:, : 2 + weighted].to_csv(sep="\t", header=False, index=False)
    command = ["mcl", "-", "--abc", "-I", "1.8", "-te", "2", "-o", "-"]
    lines = subprocess.run(command, input=links, capture_output=True, text=True, check=True).stdout.splitlines()
    theirs = {protein: number for number, line in enumerate(lines) for protein in line.split("\t")}

    run = trihop("cluster", path, *(["--weight", 3] if weighted else []))
    ours = pd.read_csv(io.StringIO(run.stdout), sep="\t")
    assert sorted(ours["protein"]) == sorted(theirs)
    assert fowlkes_mallows_score(ours["protein"].map(theirs), ours["cluster"]) >= 0.98
