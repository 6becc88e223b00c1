format: 1
ops: [custom_ops]
backends:
  neg:
    adapter: neg:Neg
    environment: {NEG_MODE: plain}
    not_claimed: {dtypes: [complex]}
