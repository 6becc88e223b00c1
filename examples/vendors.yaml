# The backends of docs/measurements.md. Each interpreter is a virtual environment beside this folder.
format: 1
backends:
  tf-2.15:
    python: ../tf215/bin/python
  no-onednn:
    environment: {TF_ENABLE_ONEDNN_OPTS: 0}
  zentf:
    python: ../zentf/bin/python
    mode: graph
    environment: {TF_ENABLE_ZENDNN_OPTS: 1, TF_ENABLE_ONEDNN_OPTS: 0}
  litert:
    adapter: litert_adapter.py:LiteRT
    python: ../litert/bin/python
