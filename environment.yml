# A JDK 25 and Maven: conda env create -f environment.yml && conda activate trihop
name: trihop
channels:
  - conda-forge
  - nodefaults
dependencies:
  - openjdk=25
  - maven
