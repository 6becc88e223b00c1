"""The manual of the specs, and the checks of `spec lint`."""
