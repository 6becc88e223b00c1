/* The device's kernels: Neg, InplaceSub and the custom op Twice, all for float32. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "hostdev.h"
#include "tensorflow/c/kernels.h"

enum { MAX_RANK = 256 };

long hostdev_launches;
static int device_is_lost;

static int has_fault(const char* name) {
  const char* faults = getenv("HOSTDEV_FAULTS");
  return faults && strstr(faults, name);
}

/* One call of a kernel. */
typedef struct {
  TF_OpKernelContext* context;
  TF_Status* status;
  TF_Tensor* inputs[3];
  TF_Tensor* output;
} Call;

static Call begin(TF_OpKernelContext* context) {
  Call call = {.context = context, .status = TF_NewStatus()};
  for (int k = 0; k < TF_NumInputs(context); k++) TF_GetInput(context, k, &call.inputs[k], call.status);
  return call;
}

static void end(Call* call) {
  if (device_is_lost) TF_SetStatus(call->status, TF_INTERNAL, "hostdev is lost");
  if (TF_GetCode(call->status) != TF_OK) TF_OpKernelContext_Failure(call->context, call->status);
  for (int k = 0; k < 3; k++) TF_DeleteTensor(call->inputs[k]);
  TF_DeleteTensor(call->output);
  TF_DeleteStatus(call->status);
}

/* Allocates an output shaped like the first input. Like real kernels, these launch nothing for an empty one. */
static float* launch(Call* call) {
  TF_Tensor* x = call->inputs[0];
  int64_t shape[MAX_RANK];
  for (int d = 0; d < TF_NumDims(x); d++) shape[d] = TF_Dim(x, d);
  call->output = TF_AllocateOutput(call->context, 0, TF_FLOAT, shape, TF_NumDims(x), TF_TensorByteSize(x), call->status);
  if (!call->output || !TF_TensorElementCount(x)) return NULL;
  hostdev_launches += !has_fault("runs-on-host");
  return TF_TensorData(call->output);
}

static void neg(void* kernel, TF_OpKernelContext* context) {
  Call call = begin(context);
  const float* x = TF_TensorData(call.inputs[0]);
  float* y = launch(&call);
  int loses_zero = has_fault("zero-loses-sign"), dies = has_fault("infinity-kills-device");
  for (int64_t k = 0; y && k < TF_TensorElementCount(call.output); k++) {
    y[k] = loses_zero && x[k] == 0 ? 0.0f : -x[k];
    device_is_lost |= dies && isinf(x[k]);
  }
  end(&call);
}

static void twice(void* kernel, TF_OpKernelContext* context) {
  Call call = begin(context);
  const float* x = TF_TensorData(call.inputs[0]);
  float* y = launch(&call);
  for (int64_t k = 0; y && k < TF_TensorElementCount(call.output); k++) y[k] = 2 * x[k];
  end(&call);
}

static int rows_match(TF_Tensor* x, TF_Tensor* i, TF_Tensor* v) {
  if (TF_NumDims(x) == 0 || TF_NumDims(v) != TF_NumDims(x) || TF_NumDims(i) != 1) return 0;
  for (int d = 1; d < TF_NumDims(x); d++) {
    if (TF_Dim(x, d) != TF_Dim(v, d)) return 0;
  }
  return TF_Dim(v, 0) == TF_Dim(i, 0) || (has_fault("extra-rows-accepted") && TF_Dim(v, 0) > TF_Dim(i, 0));
}

static void inplace_sub(void* kernel, TF_OpKernelContext* context) {
  Call call = begin(context);
  TF_Tensor *x = call.inputs[0], *i = call.inputs[1], *v = call.inputs[2];
  float* y = NULL;
  if (!rows_match(x, i, v)) {
    TF_SetStatus(call.status, TF_INVALID_ARGUMENT, "the shapes of x, i and v do not match");
  } else if ((y = launch(&call))) {
    const int32_t* rows = TF_TensorData(i);
    const float* updates = TF_TensorData(v);
    int64_t height = TF_Dim(x, 0), width = TF_TensorElementCount(x) / height;
    int64_t done = has_fault("tail-dropped") && width > 8 ? width / 8 * 8 : width;
    memcpy(y, TF_TensorData(x), TF_TensorByteSize(x));
    for (int64_t k = 0; k < TF_Dim(i, 0); k++) {
      if (rows[k] < 0 || rows[k] >= height) continue;
      for (int64_t column = 0; column < done; column++) y[rows[k] * width + column] -= updates[k * width + column];
    }
  }
  end(&call);
}

static void register_kernel(const char* op, void (*compute)(void*, TF_OpKernelContext*)) {
  TF_Status* status = TF_NewStatus();
  TF_KernelBuilder* builder = TF_NewKernelBuilder(op, hostdev_type(), NULL, compute, NULL);
  TF_KernelBuilder_TypeConstraint(builder, "T", TF_FLOAT, status);
  TF_RegisterKernelBuilder(op, builder, status);
  TF_DeleteStatus(status);
}

void TF_InitKernel(void) {
  register_kernel("Neg", neg);
  register_kernel("InplaceSub", inplace_sub);
  register_kernel("Twice", twice);
}
