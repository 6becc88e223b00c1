/* An op library that defines the custom op Twice. */
#include <stdbool.h>

/* The header declares these as C++ does. */
typedef struct TF_OpDefinitionBuilder TF_OpDefinitionBuilder;
typedef struct TF_DimensionHandle TF_DimensionHandle;
typedef struct TF_ShapeHandle TF_ShapeHandle;
typedef struct TF_ShapeInferenceContext TF_ShapeInferenceContext;

#include "tensorflow/c/ops.h"

__attribute__((constructor)) static void define_twice(void) {
  TF_Status* status = TF_NewStatus();
  TF_OpDefinitionBuilder* builder = TF_NewOpDefinitionBuilder("Twice");
  TF_OpDefinitionBuilderAddInput(builder, "x: T");
  TF_OpDefinitionBuilderAddOutput(builder, "y: T");
  TF_OpDefinitionBuilderAddAttr(builder, "T: {float, double}");
  TF_RegisterOpDefinition(builder, status);
  TF_DeleteStatus(status);
}
