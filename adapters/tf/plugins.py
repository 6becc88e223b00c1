"""The plugins that TensorFlow loads by itself."""

from __future__ import annotations

import os
import sys
from pathlib import Path


def loaded_on_import() -> list[Path]:
    places = [Path(entry, "tensorflow-plugins") for entry in sys.path]
    places += map(Path, filter(None, [os.environ.get("TF_PLUGGABLE_DEVICE_LIBRARY_PATH")]))
    files = (file for place in places for file in (sorted(place.glob("*.so*")) if place.is_dir() else [place]))
    return list(dict.fromkeys(file.resolve() for file in files if file.is_file()))
