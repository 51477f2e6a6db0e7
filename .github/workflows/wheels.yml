name: Build the Python wheels

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheel:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      # The licences in python/ are symbolic links.
      - run: git config --global core.symlinks true
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          rust-toolchain: "1.95"
          manylinux: auto
          args: --release --locked --manifest-path python/Cargo.toml --out wheels
      - name: Run the example with the wheel
        shell: bash
        run: |
          pip install pandas wheels/*.whl
          cp python/example.py "$RUNNER_TEMP"
          cd "$RUNNER_TEMP"
          python -X utf8 example.py
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}
          path: wheels
