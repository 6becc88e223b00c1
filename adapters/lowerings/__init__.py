"""One JAX function per op, named after it, in the module or package that is named after its family.

Positional parameters are the inputs that are traced. Keyword-only ones are attributes, and inputs that must be known
when compiling. A lowering neither checks its input nor works around JAX's numerics.
"""
