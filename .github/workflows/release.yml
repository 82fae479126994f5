name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
          # The oldest runner, so that the program runs on older systems too.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/release-archive "$TARGET"
      - name: Try the program
        run: |
          "target/$TARGET/release/evenmatch" league --db try.db balance examples/signup.txt
          "target/$TARGET/release/evenmatch" sim hidden-mmr
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: target/dist/*

  wheels:
    strategy:
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      # The oldest Python that the wheel serves.
      - uses: actions/setup-python@v5
        with:
          python-version: "3.10"
      - uses: PyO3/maturin-action@v1
        with:
          rust-toolchain: "1.95"
          manylinux: auto
          args: --manifest-path bindings/python/Cargo.toml --profile wheel --out dist
      - name: Try the wheel
        run: |
          python -m pip install --no-index --find-links dist evenmatch
          python -c "import doctest, evenmatch; assert doctest.testmod(evenmatch).failed == 0"
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}
          path: dist/*.whl

  draft:
    if: github.ref_type == 'tag'
    needs: [build, wheels]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum evenmatch-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" evenmatch-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
