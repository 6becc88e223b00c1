like: binary
types: {T: integer}
accuracy: logical
weight: 0.5
