# Publishes the exported game. docs/hosting.md has the set-up.
name: Pages

on:
  workflow_run:
    workflows: [Tests]
    branches: [main]
    types: [completed]
  workflow_dispatch:

permissions: {}

jobs:
  export:
    # A pull request can come from a fork's own `main`, so only a push counts.
    if: >-
      github.event_name == 'workflow_dispatch' ||
      (github.event.workflow_run.event == 'push' && github.event.workflow_run.conclusion == 'success')
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.workflow_run.head_sha || github.sha }}
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - id: pages
        uses: actions/configure-pages@v6
      - run: pip install uv
      - env:
          PUBLIC_URL: ${{ steps.pages.outputs.base_url }}
          SERVER: ${{ vars.FOUR_RIVERS_SERVER }}
        run: >-
          uv run --no-dev four-rivers export dist/site --public-url "$PUBLIC_URL"
          ${SERVER:+--server "$SERVER"}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  publish:
    needs: export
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
