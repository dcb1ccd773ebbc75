# This workflow has not been run on GitHub. It only calls .ci/run, which is what checks every change.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: swift:6.3-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      # The checkout belongs to another user than the container's, and git refuses to read it without this.
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
