"""The lowerings of the family `array`, in one module for each topic."""
