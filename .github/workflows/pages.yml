name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    outputs:
      pages: ${{ steps.pages.outcome }}
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # This fails while Pages is off, which should stop only the publishing.
      - id: pages
        if: github.ref == 'refs/heads/main'
        continue-on-error: true
        uses: actions/configure-pages@v6
      - if: steps.pages.outcome == 'failure'
        run: echo "::warning::Not publishing. In Settings, under Pages, set the source to GitHub Actions."
      - run: python3 noxfile.py -s lint test
        env:
          OWN_RULES: ${{ vars.OWN_RULES }}
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - if: steps.pages.outcome == 'success'
        uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    if: needs.test.outputs.pages == 'success'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
