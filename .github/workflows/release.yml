name: Release

# A tag publishes the archives and the site. A run by hand only builds them.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  # Shared links start with this. Set the repository's variable if Pages has another address.
  MANCALA_SITE: ${{ vars.MANCALA_SITE || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}

defaults:
  run:
    shell: bash

jobs:
  archive:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          # In an old Debian, so that the programs ask for an old glibc.
          - { system: linux, runner: ubuntu-latest, container: "rust:1-bookworm" }
          - { system: macos, runner: macos-latest }
          - { system: windows, runner: windows-latest }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install --no-self-update stable && rustup default stable
      - uses: actions/download-artifact@v5
        with:
          name: site
          path: dist
      - run: scripts/package-${{ matrix.system }}
        env:
          MANCALA_SITE_FOLDER: dist
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.system }}
          path: archives/*
          if-no-files-found: error

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup update --no-self-update stable && rustup default stable
      - run: scripts/build-web
      - run: scripts/test-web --no-build
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  publish-archives:
    if: github.event_name == 'push'
    needs: [archive, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: archive-*
          merge-multiple: true
          path: archives
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes archives/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  publish-site:
    if: github.event_name == 'push'
    needs: [archive, site]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
