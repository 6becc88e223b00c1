"""A fork server imports TensorFlow, unless that would start a plugin's runtime, which may not survive the fork."""

import importlib

from opconform.adapters.tf.plugins import loaded_on_import

if not loaded_on_import():
    importlib.import_module("opconform.adapters.tf.adapter")
