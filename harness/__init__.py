"""An executable specification of TensorFlow's raw ops, and a conformance suite for anything that runs them."""
