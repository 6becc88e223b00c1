"""TensorFlow with one op made slower, for alarms.py."""

from time import perf_counter

from opconform.adapters.tf.adapter import TensorFlowAdapter


class Slowed(TensorFlowAdapter):
    def __init__(self, op, factor):
        super().__init__()
        self._op, self._factor = op, factor

    def stages(self, op, inputs, attrs):
        stages = super().stages(op, inputs, attrs)

        def call(placed):
            start = perf_counter()
            result = stages.call(placed)
            end = start + (perf_counter() - start) * self._factor
            while perf_counter() < end:
                pass
            return result

        return stages._replace(call=call) if op == self._op else stages
