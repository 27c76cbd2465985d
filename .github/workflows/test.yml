name: Test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install -e ".[lint,listen,train]"
      - run: .ci/lint

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
        python-version: ["3.11", "3.x"] # The oldest supported version, and the newest release.
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python-version }}
          check-latest: true
      - run: pip install -e ".[test]"
      - run: pytest

  download:
    if: github.ref_type == 'tag'
    needs: [lint, test]
    runs-on: windows-latest
    timeout-minutes: 30
    defaults:
      run:
        shell: bash -el {0} # A login shell activates the environment.
    steps:
      - uses: actions/checkout@v6
      # The pinned Python, with the Visual C++ runtime that the zip bundles.
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-file: .ci/windows/environment.yml
          init-shell: bash
      - run: python -m venv .venv
      - run: .venv/Scripts/pip install -c .ci/windows/constraints.txt -e ".[test,download]"
      - run: .venv/Scripts/pyinstaller .ci/windows/love-letter.spec
      - run: .venv/Scripts/python .ci/windows/smoke_test.py dist/love-letter-windows.zip
      - run: .venv/Scripts/pytest -n0 -m slow tests/windows/test_{notices,pins}.py
        env:
          WINDOWS_BUILD: dist
      - uses: actions/upload-artifact@v6
        with:
          name: love-letter-windows
          path: dist/love-letter-windows.zip
          if-no-files-found: error
