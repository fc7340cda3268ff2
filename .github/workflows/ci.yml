# Tests every change, publishes main to Pages, and makes a release of a tag such as v1.2.3.
# The work itself is in xtask, where it can be run and tested without GitHub.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

# The runner images and Rust are pinned, since a newer one can rename a package or add a lint.
env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      # The runner has Chrome, Firefox, g++ and a JDK. xtask is not root here, so it cannot add WebKit.
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver
      # This also leaves the tested editions in dist.
      - run: cargo xtask test
        env:
          SITE_URL: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
      - uses: actions/upload-artifact@v7
        with:
          name: release-web
          path: |
            dist/tornado.html
            dist/*.tgz
          if-no-files-found: error

  # Builds everything with the `rust-version` that Cargo.toml declares.
  oldest-rust:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"$/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal --target wasm32-unknown-unknown
          cargo "+$version" check --locked --package sand-tornado --package xtask
          cargo "+$version" check --locked --lib --all-features --target wasm32-unknown-unknown

  binary:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2025, macos-15, ubuntu-24.04]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal
      - run: cargo xtask binary
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.system }}
          path: dist/*
          if-no-files-found: error

  pages:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: [test, oldest-rust, binary]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v7
        with:
          pattern: release-*
          merge-multiple: true
          path: dist
      - run: cargo xtask release "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
