name: cu2hip
on: [push, pull_request]
jobs:
  check:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      security-events: write
    steps:
      - uses: actions/checkout@v4
      - name: Install cu2hip
        env:
          CU2HIP_DEB_URL: ${{ vars.CU2HIP_DEB_URL }}
        run: |
          curl -fsSL "$CU2HIP_DEB_URL" -o /tmp/cu2hip.deb
          sudo apt-get update && sudo apt-get install -y /tmp/cu2hip.deb
      - name: Annotate unported CUDA
        run: cu2hip check --format github
      - name: Write SARIF
        if: ${{ !cancelled() }}
        run: cu2hip check --format sarif --findings cu2hip.sarif || test $? = 1
      - if: ${{ !cancelled() }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: cu2hip.sarif
