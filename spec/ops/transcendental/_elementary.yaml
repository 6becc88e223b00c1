like: unary
types: {T: [float, complex]}
accuracy: function
weight: 0.25
