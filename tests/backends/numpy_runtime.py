"""A runtime that answers exported vectors."""

import json

import numpy as np

from opconform.adapters import Rejected
from opconform.cases.formats.vectors import read_groups, read_manifest
from opconform.spec import dtype_of, load


def answer(folder, run):
    """Writes the outputs as a runtime would."""
    manifest = read_manifest(folder)
    lines, tensors = [{"format": 1, "vectors": manifest.id, "traits": ["cpu-kernels"]}], bytearray(manifest.id.encode())
    for op in manifest.plan["ops"]:
        for group in read_groups(load(op), folder, [entry for entry in manifest.cases if entry["op"] == op]):
            for case in group.cases:
                lines.append({"id": case.number, "status": "returned", "outputs": []})
                try:
                    for array in map(np.asarray, run(op, dict(case.inputs), dict(case.attrs))):
                        lines[-1]["outputs"].append(
                            {"dtype": dtype_of(array).name, "shape": array.shape, "offset": len(tensors)}
                        )
                        tensors += array.tobytes()
                except Rejected:
                    lines[-1]["status"] = "rejected"
    (folder / "outputs.jsonl").write_text("\n".join(map(json.dumps, lines)))
    (folder / "outputs.bin").write_bytes(tensors)
