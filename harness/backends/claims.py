"""What a backend says that it does not implement."""

from typing import Annotated

from pydantic import AfterValidator

from opconform.backends.fields import Labels, OpName, Words, has_dtype
from opconform.cases.classes import main_types
from opconform.spec import Call, select
from opconform.spec.schema import Strict


class NotClaimed(Strict):
    ops: Annotated[Words, AfterValidator(lambda patterns: select(patterns) if patterns else [])] = []
    dtypes: Labels = []
    op_dtypes: dict[OpName, Labels] = {}

    def covers(self, call: Call) -> bool:
        """The dtypes of indices and sizes do not count: a device without int64 arithmetic still takes int64 axes."""
        names = [call.types[name].name for name in main_types(call.spec)]
        allowed = [*self.dtypes, *self.op_dtypes.get(call.spec.op, ())]
        pairs = [label for label in allowed if ">" in label and len(names) > 1]
        return (
            call.spec.op in self.ops
            or any(has_dtype(set(allowed).difference(pairs), name) for name in names)
            or has_dtype(pairs, ">".join(names))
        )

    def __str__(self) -> str:
        pairs = (f"{op} in {' '.join(labels)}" for op, labels in self.op_dtypes.items())
        return ", ".join([*self.ops, *self.dtypes, *pairs])
