name: Slow tests

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Install micromamba, which fetches mdBook and other toolchains
        run: |
          "$CONDA/bin/conda" create --yes --prefix "$RUNNER_TEMP/tools" --override-channels -c conda-forge micromamba
          echo "MAMBA_EXE=$RUNNER_TEMP/tools/bin/micromamba" >> "$GITHUB_ENV"
      - run: npm run test:slow
