# Copy this to .github/workflows/. requirements.txt names opconform and your backend; known.yaml is your expectation file.
name: conformance
on: [pull_request]
permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install -r requirements.txt
      # Status 1 is left for the merged report to give.
      - run: opconform run -b tf-cpu --expect known.yaml --shard ${{ matrix.shard }}/3 --out shard || [ $? -eq 1 ]
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard/results.json

  gate:
    needs: shard
    # A skipped job counts as passed. Run it anyway, and merge will refuse a missing shard.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install -r requirements.txt
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - run: opconform merge shards/* --out opconform-out
      - if: ${{ !cancelled() }}
        run: cat opconform-out/summary.md >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: report
          path: opconform-out
