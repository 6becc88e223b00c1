"""The TensorFlow adapter. Importing this package does not import TensorFlow."""
