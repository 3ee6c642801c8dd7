# A tag such as v0.2.0 publishes the packages as a release, and the games and the manual on GitHub Pages. See docs/players/installing.md.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

concurrency: release

defaults:
  run:
    shell: bash

jobs:
  web-runtime:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Check that the tag is the crate's version
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: scripts/build-web
      - uses: actions/upload-artifact@v4
        with:
          name: web-runtime
          path: target/web-runtime
          if-no-files-found: error

  package:
    needs: web-runtime
    strategy:
      matrix:
        include:
          # A program runs on any glibc that is as new as the one that it was built with.
          - { system: linux, os: ubuntu-22.04, script: package-tar }
          - { system: macos, os: macos-latest, script: package-tar }
          - { system: windows, os: ubuntu-24.04, script: package-windows }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      GLASSHOUSE_WEB_RUNTIME: ${{ github.workspace }}/web-runtime
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          name: web-runtime
          path: web-runtime
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: scripts/${{ matrix.script }} dist
      - if: matrix.system != 'windows'
        name: Play a story to its end
        run: (target/release/glasshouse solve buzios; echo expect over true) | target/release/glasshouse run buzios
      - if: matrix.system == 'linux'
        run: scripts/package-deb dist && target/release/glasshouse export -o site
      - if: matrix.system == 'linux'
        run: GLASSHOUSE=target/release/glasshouse scripts/build-manual site/manual
      - if: matrix.system == 'linux'
        uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.system }}
          path: dist
          if-no-files-found: error

  try-on-windows:
    needs: package
    runs-on: windows-latest
    timeout-minutes: 10
    permissions: {}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: package-windows
      - name: Play a story to its end, and export a program
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          Expand-Archive (Get-Item *.zip) unzipped
          Set-Location unzipped/*
          @(.\glasshouse solve buzios) + 'expect over true' | .\glasshouse run buzios
          .\glasshouse new my-game
          .\glasshouse export my-game --program -o exported.exe
          if (-not (.\exported.exe list | Select-String my-game)) { throw 'the exported program does not list its game' }

  release:
    needs: try-on-windows
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: package-*
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum glasshouse* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" glasshouse* SHA256SUMS --verify-tag --title "Glasshouse ${GITHUB_REF_NAME#v}" \
            --notes "[What has changed]($GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/CHANGELOG.md)"

  site:
    needs: release
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
