# A tag such as v0.2.0 makes a draft release, with the program and a wheel for each system, the site
# and the npm package. Nothing goes to a registry.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  native:
    strategy:
      matrix:
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup update stable && rustup default stable
      - uses: taiki-e/upload-rust-binary-action@v1
        id: program
        with:
          bin: unriddle
          include: README.md,LICENSE-MIT,LICENSE-APACHE
          locked: true
          # The last job uploads the archive.
          dry-run: true
          dry-run-intended: true
      - run: cargo run --release --locked -- paths count 8x8 | grep 789360053252
      - uses: PyO3/maturin-action@v1
        with:
          # On Linux it builds as another user, in a container.
          args: --release --locked --out dist --target-dir target/wheel
          manylinux: auto
      - run: python -m pip install dist/*.whl
      - run: python -c "import unriddle; assert unriddle.paths.count('8x8').count == 789360053252"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: |
            ${{ steps.program.outputs.tar || steps.program.outputs.zip }}
            dist/*.whl

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup update stable && rustup default stable
      - run: scripts/site
      - run: tar -czf target/unriddle-site.tar.gz -C target site
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: |
            target/unriddle-site.tar.gz
            target/unriddle.tgz

  release:
    needs: [native, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
      - run: find . -type f -exec gh release create "$GITHUB_REF_NAME" --draft --verify-tag {} +
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
