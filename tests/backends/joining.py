"""Backends that compile several signatures as one program."""

import os

from numpy_backend import NumPy

from opconform.adapters import Rejected
from opconform.adapters.worker.joint import JoiningAdapter


class Joining(NumPy, JoiningAdapter):
    """`jointly` and `alone` say how each way of running goes wrong. `log` gets a line for each program."""

    compiles = True

    def __init__(self, log, jointly="right", alone="right"):
        self.log, self.jointly, self.alone = log, jointly, alone

    def run(self, op, inputs, attrs):
        self.lower((op, inputs, attrs))
        return self.faulty(self.alone, op, inputs, attrs)

    def lower(self, call):
        if self.alone == "refuses" and call[1]["x"].dtype == "int8":
            raise Rejected("int8")

    def program(self, calls):
        list(map(self.lower, calls))
        with open(self.log, "a") as file:
            print(len(calls), file=file)
        return lambda cases: [self.faulty(self.jointly, op, x, attrs) for x, (op, _, attrs) in zip(cases, calls)]

    def faulty(self, fault, op, inputs, attrs):
        (y,) = super().run(op, inputs, attrs)
        if inputs["x"].dtype != "int8":
            return [y]
        if fault == "crashes":
            os._exit(1)
        if fault == "mutates":
            inputs["x"] += 1
        return [y + y.dtype.type(fault == "wrong")]


class Overriding(Joining):
    def run(self, op, inputs, attrs):
        return self.faulty("wrong", op, inputs, attrs)


class WrongAloneWhenLong(Joining):
    program = Joining.program

    def run(self, op, inputs, attrs):
        return [inputs["x"]] if 8 < inputs["x"].size < 2000 else super().run(op, inputs, attrs)
