# The peers that trihop is measured against, and the tools of the checks outside Java.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - numpy
  - scipy
  - pandas
  - pyarrow
  - polars
  - pytest
  - ruff
  - mypy
  - shellcheck
  - biome
  - selenium
  - scikit-learn
  - threadpoolctl
  - networkx
  - hatchling
  - wheel
