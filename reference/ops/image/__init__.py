"""The definitions of the ops in `spec/ops/image/`."""
