"""LiteRT as a backend. TensorFlow's converter turns each signature into a model of one op, and LiteRT runs that."""

import functools
import json
from importlib.metadata import version

import tensorflow as tf
from ai_edge_litert.interpreter import Interpreter

from opconform.adapters import Adapter, Fallback, Rejected, Unsupported

DTYPE_ATTRS = {"DstT", "out_type", "out_idx", "output_type", "index_type"}


@functools.lru_cache(maxsize=16)
def interpreter_for(op, structure, layouts, attrs):
    keywords = {name: tf.as_dtype(value) if name in DTYPE_ATTRS else value for name, value in json.loads(attrs).items()}

    @tf.function(autograph=False)
    def call(*tensors):
        inputs = tf.nest.pack_sequence_as(json.loads(structure), tensors)
        return tf.nest.flatten(getattr(tf.raw_ops, op)(**inputs, **keywords))

    try:
        function = call.get_concrete_function(*(tf.TensorSpec(shape, dtype) for dtype, shape in layouts))
        converter = tf.lite.TFLiteConverter.from_concrete_functions([function])
        interpreter = Interpreter(model_content=converter.convert())
        interpreter.allocate_tensors()
    except Exception as error:  # The converter has no one type of error for what it cannot express.
        return Unsupported(f"it cannot be converted or prepared ({type(error).__name__})")
    if not interpreter._get_ops_details():
        return Fallback("the converter folded the op away")
    return interpreter


class LiteRT(Adapter):
    validates = False  # Bad input would be refused by TensorFlow's tracing, and never reach LiteRT.
    compiles = True

    def describe(self):
        return {
            "framework": "LiteRT",
            "version": version("ai-edge-litert"),
            "converter": f"TensorFlow {tf.__version__}",
        }

    def run(self, op, inputs, attrs):
        arrays = tf.nest.flatten(inputs)
        structure = json.dumps(tf.nest.map_structure(lambda array: 0, inputs))
        interpreter = interpreter_for(op, structure, tuple((a.dtype, a.shape) for a in arrays), json.dumps(attrs))
        if isinstance(interpreter, Exception):
            raise interpreter.with_traceback(None)
        try:
            for details, array in zip(interpreter.get_input_details(), arrays):
                if array.size:
                    interpreter.set_tensor(details["index"], array)
            interpreter.invoke()
            return [interpreter.get_tensor(details["index"]) for details in interpreter.get_output_details()]
        except ValueError as error:  # The Python binding cannot carry this tensor.
            raise Unsupported(str(error)) from None
        except RuntimeError as error:
            raise (Unsupported if "support" in str(error) else Rejected)(str(error)) from None
