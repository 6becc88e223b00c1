/* The device: memory, streams and events. All work is done by the time that a call returns. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "hostdev.h"
#include "tensorflow/c/experimental/stream_executor/stream_executor.h"

typedef const SP_Device* Device;
typedef const SP_Platform* Platform;
typedef SP_DeviceMemoryBase Memory;

const char* hostdev_type(void) {
  const char* type = getenv("HOSTDEV_TYPE");
  return type ? type : "GPU";
}

static void log_event(const char* event) {
  const char* path = getenv("HOSTDEV_LOG");
  FILE* log = path ? fopen(path, "a") : NULL;
  if (log) {
    fprintf(log, "%s %d\n", event, getpid());
    fclose(log);
  }
}

/* Memory */

static void* allocate_host(Device device, uint64_t size) { return aligned_alloc(256, (size / 256 + 1) * 256); }
static void free_host(Device device, void* address) { free(address); }

static void allocate(Device device, uint64_t size, int64_t space, Memory* memory) {
  *memory = (Memory){.struct_size = SP_DEVICE_MEMORY_BASE_STRUCT_SIZE, .opaque = allocate_host(device, size), .size = size};
}

static void deallocate(Device device, Memory* memory) { free(memory->opaque); }
static TF_Bool no_statistics(Device device, SP_AllocatorStats* statistics) { return 0; }

static TF_Bool memory_usage(Device device, int64_t* available, int64_t* total) {
  *available = *total = (int64_t)1 << 32;
  return 1;
}

static void fetch_now(Device device, void* to, const Memory* from, uint64_t size, TF_Status* status) {
  if (size == sizeof(float)) log_event("fetch");
  memcpy(to, from->opaque, size);
}

static void store_now(Device device, Memory* to, const void* from, uint64_t size, TF_Status* status) {
  memcpy(to->opaque, from, size);
}

static void copy_now(Device device, Memory* to, const Memory* from, uint64_t size, TF_Status* status) {
  memcpy(to->opaque, from->opaque, size);
}

static void fetch(Device device, SP_Stream stream, void* to, const Memory* from, uint64_t size, TF_Status* status) {
  fetch_now(device, to, from, size, status);
}

static void store(Device device, SP_Stream stream, Memory* to, const void* from, uint64_t size, TF_Status* status) {
  store_now(device, to, from, size, status);
}

static void copy(Device device, SP_Stream stream, Memory* to, const Memory* from, uint64_t size, TF_Status* status) {
  copy_now(device, to, from, size, status);
}

static void fill_bytes(Device device, SP_Stream stream, Memory* memory, uint8_t byte, uint64_t size, TF_Status* status) {
  memset(memory->opaque, byte, size);
}

static void fill_zeros(Device device, SP_Stream stream, Memory* memory, uint64_t size, TF_Status* status) {
  fill_bytes(device, stream, memory, 0, size, status);
}

static void fill_words(Device device, SP_Stream stream, Memory* memory, uint32_t word, uint64_t size, TF_Status* status) {
  for (uint64_t k = 0; k < size / sizeof word; k++) ((uint32_t*)memory->opaque)[k] = word;
}

/* Streams, events and timers, which have nothing to wait for */

static void create_stream(Device device, SP_Stream* stream, TF_Status* status) { *stream = malloc(1); }
static void destroy_stream(Device device, SP_Stream stream) { free(stream); }
static void order_streams(Device device, SP_Stream later, SP_Stream earlier, TF_Status* status) {}
static void stream_is_done(Device device, SP_Stream stream, TF_Status* status) {}
static void device_is_done(Device device, TF_Status* status) {}
static void create_event(Device device, SP_Event* event, TF_Status* status) { *event = malloc(1); }
static void destroy_event(Device device, SP_Event event) { free(event); }
static SE_EventStatus event_status(Device device, SP_Event event) { return SE_EVENT_COMPLETE; }
static void use_event(Device device, SP_Stream stream, SP_Event event, TF_Status* status) {}
static void event_is_done(Device device, SP_Event event, TF_Status* status) {}
static void create_timer(Device device, SP_Timer* timer, TF_Status* status) { *timer = NULL; }
static void destroy_timer(Device device, SP_Timer timer) {}
static void use_timer(Device device, SP_Stream stream, SP_Timer timer, TF_Status* status) {}
static uint64_t timer_nanoseconds(SP_Timer timer) { return 0; }

static TF_Bool call_back(Device device, SP_Stream stream, SE_StatusCallbackFn callback, void* argument) {
  TF_Status* status = TF_NewStatus();
  callback(argument, status);
  TF_DeleteStatus(status);
  return 1;
}

/* The platform */

static void count_devices(Platform platform, int* count, TF_Status* status) { *count = 2; }

static void create_device(Platform platform, SE_CreateDeviceParams* params, TF_Status* status) {
  log_event("start");
  params->device->struct_size = SP_DEVICE_STRUCT_SIZE;
  params->device->ordinal = params->ordinal;
  params->device->hardware_name = params->ordinal ? "second hostdev" : "hostdev";
}

static void create_device_fns(Platform platform, SE_CreateDeviceFnsParams* params, TF_Status* status) {
  params->device_fns->struct_size = SP_DEVICE_FNS_STRUCT_SIZE;
}

static void create_executor(Platform platform, SE_CreateStreamExecutorParams* params, TF_Status* status) {
  *params->stream_executor = (SP_StreamExecutor){
      .struct_size = SP_STREAMEXECUTOR_STRUCT_SIZE,
      .allocate = allocate,
      .deallocate = deallocate,
      .host_memory_allocate = allocate_host,
      .host_memory_deallocate = free_host,
      .get_allocator_stats = no_statistics,
      .device_memory_usage = memory_usage,
      .memcpy_dtoh = fetch,
      .memcpy_htod = store,
      .memcpy_dtod = copy,
      .sync_memcpy_dtoh = fetch_now,
      .sync_memcpy_htod = store_now,
      .sync_memcpy_dtod = copy_now,
      .mem_zero = fill_zeros,
      .memset = fill_bytes,
      .memset32 = fill_words,
      .create_stream = create_stream,
      .destroy_stream = destroy_stream,
      .create_stream_dependency = order_streams,
      .get_stream_status = stream_is_done,
      .block_host_until_done = stream_is_done,
      .synchronize_all_activity = device_is_done,
      .host_callback = call_back,
      .create_event = create_event,
      .destroy_event = destroy_event,
      .get_event_status = event_status,
      .record_event = use_event,
      .wait_for_event = use_event,
      .block_host_for_event = event_is_done,
      .create_timer = create_timer,
      .destroy_timer = destroy_timer,
      .start_timer = use_timer,
      .stop_timer = use_timer,
  };
}

static void create_timer_fns(Platform platform, SP_TimerFns* fns, TF_Status* status) {
  fns->struct_size = SP_TIMER_FNS_STRUCT_SIZE;
  fns->nanoseconds = timer_nanoseconds;
}

static void destroy_device(Platform platform, SP_Device* device) {}
static void destroy_device_fns(Platform platform, SP_DeviceFns* fns) {}
static void destroy_executor(Platform platform, SP_StreamExecutor* executor) {}
static void destroy_timer_fns(Platform platform, SP_TimerFns* fns) {}
static void destroy_platform(SP_Platform* platform) {}
static void destroy_platform_fns(SP_PlatformFns* fns) {}

void SE_InitPlugin(SE_PlatformRegistrationParams* params, TF_Status* status) {
  *params->platform = (SP_Platform){
      .struct_size = SP_PLATFORM_STRUCT_SIZE,
      .name = "HOSTDEV_PLATFORM",
      .type = hostdev_type(),
      .use_bfc_allocator = 1,
      .force_memory_growth = 1,
  };
  *params->platform_fns = (SP_PlatformFns){
      .struct_size = SP_PLATFORM_FNS_STRUCT_SIZE,
      .get_device_count = count_devices,
      .create_device = create_device,
      .destroy_device = destroy_device,
      .create_device_fns = create_device_fns,
      .destroy_device_fns = destroy_device_fns,
      .create_stream_executor = create_executor,
      .destroy_stream_executor = destroy_executor,
      .create_timer_fns = create_timer_fns,
      .destroy_timer_fns = destroy_timer_fns,
  };
  params->destroy_platform = destroy_platform;
  params->destroy_platform_fns = destroy_platform_fns;
}
