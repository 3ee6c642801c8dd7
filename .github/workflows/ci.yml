name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --component clippy,rustfmt && rustup default 1.95
      - run: .ci/run

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, program: glasshouse.exe }
          - { os: macos-latest, program: glasshouse }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo build --release --locked
      - name: Play a story to its end
        run: (target/release/glasshouse solve buzios; echo expect over true) | target/release/glasshouse run buzios
      - uses: actions/upload-artifact@v4
        with:
          name: glasshouse-${{ matrix.os }}
          path: target/release/${{ matrix.program }}

  deb:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: sudo apt-get install -y "$(scripts/package-deb)" && glasshouse list
      - uses: actions/upload-artifact@v4
        with:
          name: glasshouse-deb
          path: target/*.deb
