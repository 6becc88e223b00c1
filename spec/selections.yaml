# Named sets of ops that `--op` accepts beside the families.
founding: [ConcatOffset, DataFormatDimMap, InplaceSub, ShapeN, XlaConcatND]
