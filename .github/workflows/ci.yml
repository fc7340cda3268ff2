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

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      # The runner has Chrome, Firefox, g++ and a JDK. xtask is not root here, so it cannot add WebKit.
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver
      # This also leaves the tested editions in dist.
      - run: cargo xtask test
        env:
          SITE_URL: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site
      - uses: actions/upload-artifact@v4
        with:
          name: release-web
          path: |
            dist/tornado.html
            dist/*.tgz
          if-no-files-found: error

  binary:
    strategy:
      fail-fast: false
      matrix:
        system: [windows, macos, ubuntu]
    runs-on: ${{ matrix.system }}-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: cargo xtask binary
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.system }}
          path: dist/*
          if-no-files-found: error

  pages:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

  release:
    if: github.ref_type == 'tag'
    needs: [test, binary]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          merge-multiple: true
          path: dist
      - run: cargo xtask release "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
